export const VERSION = "0.1.0";

export const GROUPS = ["core", "inspect", "state"] as const;
export type Group = typeof GROUPS[number];

/** What whoever started axle has set. Every path is absolute. */
export interface Config {
  /** What relative paths in calls are relative to. */
  cwd: string;
  /** Downloaded browsers are in its `browsers` folder. */
  home: string;
  /** A path or a command name. Omitted: search. */
  browser?: string;
  headless: boolean;
  /** Whether Chrome's own sandbox stays on. */
  browserSandbox: boolean;
  proxy?: string;
  connect?: string;
  /** The id or name of the default session's profile. Omitted: it is temporary. */
  profile?: string;
  /** The variables that say where a window goes, as the client has them. Omitted: as this process has them. */
  display?: Record<string, string | undefined>;
  /** Replaces the time after which an unused session closes. */
  sessionIdleMs?: number;
  /** The groups that MCP lists. */
  groups: Group[];
  /** Whether MCP results carry `structuredContent`. */
  structured: boolean;
  /** At least one. */
  fileRoots: string[];
  /** Whether the roots were chosen, and so are a restriction, rather than being the working directory. */
  rootsGiven: boolean;
  downloadDir: string;
  artifactDir: string;
  /** Replaces the default deadline of a call. */
  timeoutMs?: number;
}
