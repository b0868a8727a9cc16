export const VERSION = "0.1.0";

export const GROUPS = ["core", "inspect"] as const;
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
  /** The groups that MCP lists. */
  groups: Group[];
  /** Whether MCP results carry `structuredContent`. */
  structured: boolean;
  /** At least one. */
  fileRoots: string[];
  downloadDir: string;
  artifactDir: string;
  /** Replaces the default deadline of a call. */
  timeoutMs?: number;
}
