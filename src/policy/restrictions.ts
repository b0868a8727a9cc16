import type { Config } from "../config.ts";
import { isInside } from "./paths.ts";

// A session can be used by clients other than its creator, each with settings of its own.

/** How a client is fenced in more tightly than a session, if it is. Using the session would then get round its fence. */
export function stricter(client: Config, session: Config): string | undefined {
  const isOpenToClient = (root: string): boolean => client.fileRoots.some((own) => isInside(own, root));
  if (client.rootsGiven && !session.fileRoots.every(isOpenToClient)) return "its file roots are wider than yours";
  return undefined;
}

/** The settings for one call: the creator's restrictions, and the caller's working directory and folders. */
export function settingsFor(client: Config, session: Config): Config {
  if (client === session) return client;
  const { fileRoots, artifactDir } = session.rootsGiven ? session : client;
  return { ...session, fileRoots, artifactDir, cwd: client.cwd, timeoutMs: client.timeoutMs };
}
