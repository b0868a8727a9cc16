import type { Config } from "../policy/config.ts";
import type { ClientOptions } from "../session/client.ts";
import { hostFolder } from "./address.ts";
import { ownDisplay } from "./greeting.ts";
import { Link } from "./link.ts";

export interface HostOptions extends ClientOptions {
  /** The idle time of the host, if this caller is the one to start it. */
  idleMs?: number;
}

/** Connects to the host of `config.home`, and starts it if there is none. */
export async function connectHost(config: Config, { shell, idleMs }: HostOptions = {}): Promise<Link> {
  const display = config.display ?? ownDisplay();
  const open = (): Promise<Link | undefined> =>
    Link.open(hostFolder(config.home), { want: "calls", config: { ...config, display }, shell });
  return await open() ?? await (await import("./start.ts")).startHost(config.home, idleMs, open);
}
