import process from "node:process";
import type { Config } from "../policy/config.ts";
import type { ClientOptions } from "../session/client.ts";

// A connection starts with one line each way. Every version must understand these two, so that it can name and stop
// a host of any other.

export interface Hello extends ClientOptions {
  version: string;
  want: "calls" | "status" | "stop" | "console";
  /** For `console`: the key of the HTTP door that is to be open while the connection lasts. */
  key?: string;
  /** Given for `calls` and `console`. It may hold secrets. */
  config?: Config;
}

export interface Welcome {
  version: string;
  pid: number;
  /** Not counting the one that asks. */
  connections: number;
  sessions: number;
  /** For `console`: where that door is. */
  url?: string;
}

/** A client's last notification. The socket closes once its sessions are released. */
export const LEAVE = "$/leave";

/** The variables that say where a window goes. Each connection brings its own. */
const DISPLAY_VARIABLES = ["DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY"];

export const ownDisplay = (): Config["display"] =>
  Object.fromEntries(DISPLAY_VARIABLES.map((name) => [name, process.env[name]]));

/** Whether a variable is one caller's setting, which a host must not keep for the others. */
export function isCallersOwn(variable: string): boolean {
  return /^(AXLE_.*|LLM_.*|PORT|HOST|CHROME_PATH|HEADLESS|PROXY_SERVER|PWD|OLDPWD)$/.test(variable) ||
    DISPLAY_VARIABLES.includes(variable);
}
