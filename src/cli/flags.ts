import { delimiter } from "node:path";
import type { Flags } from "../dispatch/grammar/flags.ts";
import { DETAILS, GROUPS } from "../policy/config.ts";

/** The flags that make a `Config`. */
export const CONFIG_FLAGS = {
  "browser": { value: "PATH", alias: "CHROME_PATH", help: "The browser's path or command name. Default: search" },
  "headed": { alias: "!HEADLESS", help: "Use a browser with a window" },
  "no-browser-sandbox": { help: "Turn off Chrome's sandbox, where it cannot start. Default: only for root" },
  "browser-arg": {
    value: "ARG",
    separator: "\n",
    dashed: true,
    help: "Added to the browser's command line; repeatable",
  },
  "extension": { value: "DIR", separator: delimiter, help: "An unpacked extension to load; repeatable" },
  "insecure-origin": {
    value: "ORIGIN",
    separator: ",",
    help: "Accept a self-signed certificate from this origin alone; repeatable",
  },
  "proxy": { value: "URL", alias: "PROXY_SERVER", help: "The proxy for the browser's traffic" },
  "connect": {
    value: "URL",
    help: "Use a running browser: its http:// or ws:// address, a local port, its profile's folder, or chrome",
  },
  "connect-header": {
    value: "'NAME: VALUE'",
    separator: "\n",
    help: "Sent to that browser's address or to the grid, and never to pages; repeatable",
  },
  "grid": { value: "URL", help: "Take each session's browser from this Selenium Grid" },
  "profile": { value: "NAME", help: "The default session's profile. Default: a temporary session" },
  "session-idle-ms": {
    value: "MS",
    help: "How long an unused session lasts. Default: 30 minutes; a day with a profile or a window",
  },
  "tools": { value: "GROUPS", help: `What MCP lists: all, or some of ${GROUPS.join(",")}. Default: core` },
  "structured": { help: "Add structuredContent to MCP results" },
  "file-root": {
    value: "DIR",
    separator: delimiter,
    help: "A folder that tools may read and write; repeatable. Default: the working directory",
  },
  "allow-domain": {
    value: "PATTERN",
    separator: ",",
    help: "A host that pages may reach, as example.com or *.example.com; repeatable. Default: any",
  },
  "block-domain": { value: "PATTERN", separator: ",", help: "A host that pages may not reach; repeatable" },
  "trust": { value: "LEVEL", help: "remote refuses private addresses, scripts and paths. Default: local" },
  "writes": { value: "RULING", help: "What becomes of a page's POST, PUT, PATCH or DELETE: allow, confirm or refuse" },
  "passkeys": { help: "Give sessions a virtual passkey authenticator, which a profile keeps" },
  "policy": { value: "FILE", help: "Rules for domains, tools and confirmation" },
  "secrets": { value: "FILE", help: "Values that are typed for placeholders, and never shown" },
  "sandbox": { help: "Run every browser apart from this machine's files and processes, with bubblewrap" },
  "download-dir": { value: "DIR", help: "Where downloads go. Default: axle-downloads in the first root" },
  "artifact-dir": { value: "DIR", help: "Where screenshots go. Default: axle-artifacts in the first root" },
  "keep-ms": { value: "MS", help: "How long runs and artifacts are kept. Default: 7 days" },
  "artifact-bytes": { value: "N", help: "The room for artifacts, past which the oldest go. Default: 2 GiB" },
  "timeout-ms": { value: "MS", help: "Replaces the default deadline of a call" },
  "detail": { value: "LEVEL", help: `How much replies say: ${DETAILS.join(", ")}. Default: normal` },
  "home": { value: "DIR", help: "Where axle keeps its own files. Default: ~/.axle" },
} as const satisfies Flags;

export const HOST_FLAGS = {
  "host-idle-ms": {
    value: "MS",
    help: "How long a host that this starts outlasts its use; 0: for ever. Default: 60000",
  },
} as const satisfies Flags;

/** With a port, the settings are those of the HTTP door. The socket's clients bring their own. */
export const SERVE_FLAGS = {
  "port": { value: "N", alias: "PORT", help: "Serve HTTP too, with the key in AXLE_API_KEY or else a new one" },
  "host": { value: "ADDRESS", alias: "HOST", help: "The address to listen on. Default: 127.0.0.1" },
  "allow-host": { value: "NAME", separator: ",", help: "A name that clients reach the server by; repeatable" },
  "cors-origin": { value: "ORIGIN", separator: ",", help: "A site whose pages may call the server; repeatable" },
  "max-body-bytes": { value: "N", help: "The largest request. Default: 16 MiB" },
  "max-sessions": { value: "N", help: "The most sessions for each key. Default: 100" },
  "rate-limit": { value: "N", help: "The most requests a second for each key. Default: 1000" },
  ...CONFIG_FLAGS,
  "trust": { value: "LEVEL", help: "local allows private addresses, scripts and paths. Default: remote" },
  ...HOST_FLAGS,
} as const satisfies Flags;

const { profile: _profile, tools: _tools, structured: _structured, detail: _detail, ...BROWSING_FLAGS } = CONFIG_FLAGS;

export const TEST_FLAGS = {
  "base-url": { value: "URL", help: "Replaces the recorded origin" },
  "compare": {
    value: "URL_A URL_B",
    argument: true,
    help: "Replay on two builds, and give the first step that differs",
  },
  "data": { value: "FILE", argument: true, help: "A CSV file of inputs: a skill runs once for each row" },
  "jobs": { value: "N", help: "How many tests run at once. Default: 1" },
  "shard": { value: "I/N", help: "Run only this share of the tests, from 1" },
  "junit": { value: "FILE", help: "Write the results as JUnit XML" },
  "report": { value: "FILE", help: "Write them as one HTML page" },
  "video": { value: "DIR", help: "Keep a video of each test that fails, in this folder" },
  "update-baselines": { argument: true, help: "Keep each screenshot step's picture as its baseline" },
  "json": { argument: true, help: "Print the results as one line of JSON" },
  ...BROWSING_FLAGS,
} as const satisfies Flags;

export const CONSOLE_FLAGS = {
  "port": { value: "N", argument: true, help: "Default: any that is free" },
  ...BROWSING_FLAGS,
} as const satisfies Flags;

export const CRAWL_FLAGS = {
  "out": { value: "DIR", argument: true, help: "Where the pages and index.json go. A crawl that is there goes on" },
  "depth": { value: "N", argument: true, help: "How many links away from URL to go. Default: 3" },
  "max-pages": { value: "N", argument: true, help: "The most pages to save. Default: 10000" },
  "include": { value: "PATTERN", separator: ",", argument: true, help: "Follow only addresses that match. Repeatable" },
  "exclude": { value: "PATTERN", separator: ",", argument: true, help: "Follow no address that matches. Repeatable" },
  "per-second": { value: "N", argument: true, help: "The most pages to ask for in a second. Default: 5" },
  "jobs": { value: "N", help: "How many pages are read at once. Default: 3" },
  "json": { help: "Print the result, or the error, as one line of JSON" },
  "profile": { ...CONFIG_FLAGS.profile, help: "A profile whose login to use" },
  ...BROWSING_FLAGS,
} as const satisfies Flags;

/** What a tool's command takes besides its arguments and the flags that make a `Config`. */
export const SHELL_FLAGS = {
  "session": { value: "NAME", help: "The session's name or id. A new name starts one. Default: default" },
  "json": { help: "Print the result, or the error, as one line of JSON" },
  "stdin": { argument: true, help: "Read the last argument from standard input, as for a password" },
  ...HOST_FLAGS,
} as const satisfies Flags;

const { tools: _listed, structured: _forMcp, ...TOOL_SETTINGS } = CONFIG_FLAGS;

/** Every flag of a tool's command. Where a setting and an argument share a name, the flag is the argument. */
export const withSettings = (own: Flags): Flags => ({ ...TOOL_SETTINGS, ...SHELL_FLAGS, ...own });
