import type { BoundSecret, Policy } from "./policy.ts";

export const VERSION = "0.3.0";

/** In a home: the folder that is there while `axle console` runs. */
export const CONSOLE_MARK = "console";

export const GROUPS = ["core", "inspect", "state", "tasks"] as const;
export type Group = typeof GROUPS[number];

export const DETAILS = ["brief", "normal", "full", "whole"] as const;

/** What a browser that runs apart from the host may use. */
export interface SandboxSettings {
  network: boolean;
  memoryMb: number;
  vcpus: number;
}

export const DEFAULT_SANDBOX: SandboxSettings = { network: true, memoryMb: 2048, vcpus: 2 };

/** An OpenAI-compatible API, for the agent. */
export interface ModelSettings {
  baseUrl?: string;
  apiKey?: string;
  model?: string;
  /** JSON: fields to add to each request. */
  extraBody?: string;
}

/** What `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY` come to. */
export interface ProxyVariables {
  http?: string;
  https?: string;
  none?: string;
}

/** What whoever started axle has set. Every path is absolute. */
export interface Config {
  /** What relative paths in calls are relative to. */
  cwd: string;
  /** Downloaded browsers are in its `browsers` folder. */
  home: string;
  /** A path or a command name. Omitted: search. */
  browser?: string;
  headless: boolean;
  /** Whether Chrome's own sandbox stays on. Omitted: unless axle starts the browser as root. */
  browserSandbox?: boolean;
  /** Added to the command line of a browser that axle starts. */
  browserArgs?: string[];
  /** The folders of unpacked extensions. */
  extensions?: string[];
  /** Their certificates are accepted, whoever has signed them. */
  insecureOrigins?: string[];
  /** Sessions get a virtual authenticator. Omitted: only those whose profile has passkeys. */
  passkeys?: boolean;
  /** Omitted: the browser sees what its user sees. */
  sandbox?: SandboxSettings;
  proxy?: string;
  /** For the model, and for a browser that axle starts with no `proxy`. Omitted: as this process has them. */
  proxyVariables?: ProxyVariables;
  connect?: string;
  /** Sent to the connected browser's address or to the grid, and never to pages. */
  connectHeaders?: Record<string, string>;
  /** There is no disk and no child process, and the link is the platform's own WebSocket. */
  edge?: boolean;
  /** In a connected browser, a session gets a context of its own, and not the user's logins. */
  fresh?: boolean;
  /** A Selenium Grid's address, which may hold a login. */
  grid?: string;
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
  /** The files that a command line names for its output. */
  outputs?: string[];
  /** The files that a program has named for upload in its own code. */
  offered?: string[];
  /** Files that are outside every root, wherever they lie. */
  privateFiles?: string[];
  /** Omitted: nothing is fenced in but files. */
  policy?: Policy;
  secrets?: BoundSecret[];
  llm?: ModelSettings;
  downloadDir: string;
  artifactDir: string;
  /** Replace how long runs and artifacts are kept, and the room that artifacts have. */
  keepMs?: number;
  artifactBytes?: number;
  /** Replaces the default deadline of a call. */
  timeoutMs?: number;
  /** For calls that give no `detail`. */
  detail?: typeof DETAILS[number];
}
