import { delimiter } from "node:path";
import { parseArgs } from "node:util";
import { invalid } from "../base/errors.ts";
import { DETAILS, GROUPS } from "../policy/config.ts";

export interface Flag {
  help: string;
  /** What the value is called in help. Omitted: the flag is a switch. */
  value?: string;
  /** Present if the flag may be repeated: what separates the values in its variable. */
  separator?: string;
  /** A conventional variable that is read when the `AXLE_` one is not set. A leading `!` inverts a switch. */
  alias?: string;
  /** It belongs to one call: it has no variable, and its value may be empty. */
  argument?: boolean;
  /** Its value looks like a flag. */
  dashed?: boolean;
}

export type Flags = Record<string, Flag>;
export type Env = Record<string, string | undefined>;

export type Values<F extends Flags> = {
  [Name in keyof F]?: F[Name] extends { separator: string } ? string[]
    : F[Name] extends { value: string } ? string
    : boolean;
};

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

function variableOf(name: string): string {
  return `AXLE_${name.toUpperCase().replaceAll("-", "_")}`;
}

function toSwitch(text: string, source: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw invalid(`Cannot read ${source}: ${JSON.stringify(text)} is neither true nor false`, "Give true or false");
}

function fromEnv(
  name: string,
  { value, separator, alias = "" }: Flag,
  env: Env,
): string | string[] | boolean | undefined {
  const source = env[variableOf(name)] ? variableOf(name) : alias;
  const variable = source.replace("!", "");
  const text = env[variable];
  if (!text) return undefined;
  if (!value) return toSwitch(text, variable) !== source.startsWith("!");
  return separator ? text.split(separator).filter(Boolean) : text;
}

function tokenize(args: string[], flags: Flags): NonNullable<ReturnType<typeof parseArgs>["tokens"]> {
  const types = Object.entries(flags).map(([name, { value }]) =>
    [name, { type: value ? "string" : "boolean" }] as const
  );
  // No flag looks like `-5` or `- milk`, but parseArgs would take them for some. No real argument holds a NUL.
  const marked = args.map((arg) => /^-[^a-z-]|^-[^=\s]*\s|^---/i.test(arg) ? `\0${arg}` : arg);
  const options = Object.fromEntries(types);
  // Strict mode's messages differ between runtimes, and do not say what is valid.
  const { tokens } = parseArgs({ args: marked, options, strict: false, allowPositionals: true, tokens: true });
  for (const token of tokens) if ("value" in token && token.value?.[0] === "\0") token.value = token.value.slice(1);
  return tokens;
}

/** The words that are neither flags nor their values. */
export function wordsOf(args: string[], flags: Flags): string[] {
  return tokenize(args, flags).flatMap((token) => token.kind === "positional" ? [token.value] : []);
}

/** The flags that are most like a wrong one, and those that are the command's own. */
function adviceOn(wrong: string, flags: Flags): string {
  const pairsOf = (word: string): string[] => [...word].map((letter, at) => (word[at - 1] ?? "^") + letter);
  const likeness = (name: string): number =>
    2 * pairsOf(name).filter((pair) => pairsOf(wrong).includes(pair)).length / (name.length + wrong.length);
  const listed = (names: string[]): string => names.map((name) => `--${name}`).join(", ");
  const near = Object.keys(flags).filter((name) => likeness(name) >= 0.4).sort((a, b) => likeness(b) - likeness(a));
  const own = Object.keys(flags).filter((name) =>
    !(name in CONFIG_FLAGS || name in SHELL_FLAGS || /^(session|request)-id$/.test(name))
  );
  return [
    near.length > 0 && `The nearest: ${listed(near.slice(0, 3))}`,
    own.length > 0 && `This command takes ${listed(own)}`,
    "--help lists all",
    "stdin" in flags && "Put text that starts with a dash after --",
  ].filter(Boolean).join(". ");
}

/** Reads `flags` from the command line, and those that it does not give from the environment. */
export function readFlags<F extends Flags>(args: string[], flags: F, env: Env): Values<F> {
  const values: Record<string, string | string[] | boolean | undefined> = {};
  for (const token of tokenize(args, flags)) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag) {
      throw invalid(`Unknown flag ${rawName}`, adviceOn(name, flags));
    }
    if (!flag.value) values[name] = value === undefined || toSwitch(value, rawName);
    else if (
      value === undefined || (!value && !flag.argument) || (!inlineValue && !flag.dashed && value.startsWith("--"))
    ) {
      throw invalid(`${rawName} needs a value`, `Write ${rawName} ${flag.value}`);
    } else values[name] = flag.separator ? [...values[name] as string[] ?? [], value] : value;
  }
  for (const [name, flag] of Object.entries(flags)) if (!flag.argument) values[name] ??= fromEnv(name, flag, env);
  return values as Values<F>;
}
