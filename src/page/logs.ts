import type { CdpSession, Protocol } from "../../cdp/connection.ts";
import { Emitter } from "../../cdp/emitter.ts";
import type { Exchange, Network } from "../../cdp/network.ts";
import { LIMITS } from "../base/limits.ts";
import { Ring } from "../base/ring.ts";
import { clip } from "../base/text.ts";

export const LEVELS = ["debug", "log", "info", "warn", "error"] as const;
export type Level = typeof LEVELS[number];

export interface ConsoleEntry {
  level: Level;
  text: string;
  /** `exception` is an error that nothing caught; `browser` is Chrome's own remark, such as a blocked request. */
  source: "console" | "exception" | "browser";
  timestamp: number;
  url?: string;
  line?: number;
}

const LEVEL_OF: Record<string, Level> = {
  debug: "debug",
  verbose: "debug",
  info: "info",
  warning: "warn",
  error: "error",
  assert: "error",
};

function show(
  { value, unserializableValue, description, preview, subtype, type }: Protocol.Runtime.RemoteObject,
): string {
  if (value !== undefined) return String(value);
  if (!preview || (subtype && subtype !== "array")) return unserializableValue ?? description ?? type;
  const parts = preview.properties.map((property) => {
    const shown = property.type === "string" ? JSON.stringify(property.value) : property.value || property.type;
    return subtype === "array" ? shown : `${property.name}: ${shown}`;
  });
  const inside = [...parts, ...preview.overflow ? ["…"] : []].join(", ");
  return subtype === "array" ? `[${inside}]` : `{${inside}}`;
}

/** Applies `console.log`'s format specifiers. */
function format(args: Protocol.Runtime.RemoteObject[]): string {
  const [first = "", ...rest] = args.map(show);
  if (args[0]?.type !== "string") return [first, ...rest].join(" ");
  const head = first.replace(/%[sdifoOc]/g, (specifier) => {
    const next = rest.shift();
    return next === undefined ? specifier : specifier === "%c" ? "" : next;
  });
  return [head, ...rest].join(" ");
}

export const headline = (error: string): string => clip(error.split("\n", 1)[0] ?? "", 200);

/** What one tab has logged and requested. */
export class Logs {
  readonly console: Ring<ConsoleEntry> = new Ring(LIMITS.consoleEntries);
  readonly network: Ring<Exchange> = new Ring(LIMITS.networkEntries);
  /** An error that nothing has caught, by its `headline`. */
  readonly thrown = new Emitter<string>();

  constructor(network: Network) {
    network.started.on((exchange) => this.network.add(exchange));
  }

  watch(session: CdpSession): void {
    let holding = 0;
    session.on("Runtime.consoleAPICalled", ({ type, args, stackTrace, executionContextId }) => {
      if (executionContextId === 0) return;
      this.#add(LEVEL_OF[type] ?? "log", "console", format(args), stackTrace?.callFrames[0]);
      // Logged objects stay alive for as long as we could still ask about them.
      if (++holding % 100 === 0) session.post("Runtime.releaseObjectGroup", { objectGroup: "console" });
    });
    session.on("Runtime.exceptionThrown", ({ exceptionDetails: details }) => {
      const text = details.exception ? show(details.exception) : details.text;
      this.#add("error", "exception", text, details);
      this.thrown.emit(headline(text));
    });
    session.on(
      "Log.entryAdded",
      ({ entry }) => this.#add(LEVEL_OF[entry.level] ?? "log", "browser", entry.text, entry),
    );
    session.post("Log.enable", {});
  }

  #add(level: Level, source: ConsoleEntry["source"], text: string, at?: { url?: string; lineNumber?: number }): void {
    // A slice would keep the whole of a huge message alive.
    const kept = structuredClone(clip(text, LIMITS.consoleChars));
    const line = at?.lineNumber === undefined ? undefined : at.lineNumber + 1;
    this.console.add({
      level,
      source,
      text: kept,
      timestamp: Date.now(),
      url: clip(at?.url ?? "", 500) || undefined,
      line,
    });
  }
}
