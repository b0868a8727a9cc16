import { randomBytes } from "node:crypto";
import { join } from "node:path";
import * as v from "valibot";
import type { Config } from "../config.ts";
import type { Tab } from "../page/tab.ts";
import { writablePath, writeAtomically } from "../policy/paths.ts";
import type { Session } from "./session.ts";

export const Artifact = v.object({ artifactId: v.string(), path: v.string(), bytes: v.number() });
export type Artifact = v.InferOutput<typeof Artifact>;

export interface Destination {
  /** Omitted: a new file in the artifact folder. */
  path?: string;
  overwrite?: boolean;
}

/** Refuses a bad destination before any work is done. The function that comes back writes the file. */
export function planArtifact(
  { session, tab, config }: { session: Session; tab: Tab; config: Config },
  { path: wanted, overwrite }: Destination,
  kind: string,
  extension: string,
): (data: Uint8Array) => Promise<Artifact> {
  const artifactId = `${kind}-${randomBytes(6).toString("hex")}`;
  const resolve = (): string =>
    wanted ? writablePath(config, wanted, overwrite) : join(config.artifactDir, `${artifactId}.${extension}`);
  resolve();
  return async (data) => {
    // A file may have appeared in the meantime.
    const path = resolve();
    await writeAtomically(path, data);
    session.record("artifact.saved", tab, { artifactId, path });
    return { artifactId, path, bytes: data.length };
  };
}
