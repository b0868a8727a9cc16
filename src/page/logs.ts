import type { CdpSession, Protocol } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import type { Doc } from "../../cdp/frames.ts";
import type { Exchange } from "../../cdp/network.ts";
import type { Page } from "../../cdp/page.ts";
import { LIMITS } from "../base/limits.ts";
import { Ring } from "../base/ring.ts";
import { sizeOf } from "../base/size.ts";
import { clip } from "../base/text.ts";
import { maskFields } from "../policy/credentials.ts";
import { Causes } from "./causes.ts";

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

export type Frame = Pick<Protocol.Runtime.CallFrame, "url" | "lineNumber" | "columnNumber">;

/** What is needed to say more of an entry, when that is asked for. */
interface Origin {
  session: CdpSession;
  doc: Doc;
  frames: Frame[];
  /** What was logged, while the page still holds it for us. */
  args?: Protocol.Runtime.RemoteObject[];
}

const origins = new WeakMap<ConsoleEntry, Origin>();
export const originOf = (entry: ConsoleEntry): Origin | undefined => origins.get(entry);

const errors = new WeakMap<ConsoleEntry, string>();
/** The first line of the error that an entry tells of: one that nothing caught, or one that the page caught and logged. */
export const errorIn = (entry: ConsoleEntry): string | undefined => errors.get(entry);

/** A logged value that is an `Error`, or the stack of one. */
function errorOf({ subtype, description, value }: Protocol.Runtime.RemoteObject): string | undefined {
  if (subtype === "error") return description;
  return typeof value === "string" && /^\w*Error\b.*\n +at /.test(value) ? value : undefined;
}

const KEPT_FRAMES = 12;
const KEPT_ARGUMENTS = 20;
/** A page that wants the body of a refusal has read it by then. */
const UNREAD_MS = 200;
const UNREAD_CHARS = 100_000;

const LEVEL_OF: Record<string, Level> = {
  debug: "debug",
  verbose: "debug",
  info: "info",
  warning: "warn",
  error: "error",
  assert: "error",
};

export function show(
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
export function format(args: Protocol.Runtime.RemoteObject[], texts: string[] = args.map(show)): string {
  const [first = "", ...rest] = texts;
  if (args[0]?.type !== "string") return [first, ...rest].join(" ");
  const head = first.replace(/%[sdifoOc]/g, (specifier) => {
    const next = rest.shift();
    if (next === undefined) return specifier;
    return specifier === "%c" ? "" : next;
  });
  return [head, ...rest].join(" ");
}

export const headline = (error: string): string => clip(error.split("\n", 1)[0] ?? "", 200);

/** What one tab has logged and requested. */
export class Logs {
  readonly console: Ring<ConsoleEntry> = new Ring(LIMITS.consoleEntries);
  readonly network: Ring<Exchange> = new Ring(LIMITS.networkEntries);
  readonly causes = new Causes();

  /** The bodies of refusals that the page has not read, which Chrome would drop. As base64. */
  readonly unread = new WeakMap<Exchange, string>();
  /** Those whose objects the page keeps alive for us, oldest first. */
  readonly #holding: Origin[] = [];

  constructor(readonly page: Page) {
    page.network.started.on((exchange) => {
      this.network.add(exchange);
      this.causes.noteRequest(exchange);
    });
    page.network.grew.on(({ exchange, chars }) => this.network.grow(exchange, chars));
    page.network.answered.on((exchange) => {
      if (exchange.type === "Fetch" && Number(exchange.status) >= 400) this.#keepBody(exchange).catch(ignore);
    });
  }

  watch(session: CdpSession): void {
    session.on("Runtime.consoleAPICalled", ({ type, args, stackTrace, executionContextId }) => {
      if (executionContextId === 0) return;
      const frames = stackTrace?.callFrames.filter(({ url }) => url) ?? [];
      const entry = this.#add(LEVEL_OF[type] ?? "log", "console", format(args), frames[0]);
      this.#noteOrigin(entry, session, frames, args);
      if (type !== "error") return;
      this.causes.noteError(entry, session);
      const error = args.map(errorOf).find(Boolean);
      if (error) errors.set(entry, headline(maskFields(clip(error, LIMITS.consoleChars))));
    });
    session.on("Runtime.exceptionThrown", ({ exceptionDetails: details }) => {
      const { exception, stackTrace, url = "", lineNumber, columnNumber } = details;
      const text = exception ? show(exception) : details.text;
      const frames = stackTrace?.callFrames ?? [{ url, lineNumber, columnNumber }];
      const entry = this.#add("error", "exception", text, details);
      this.#noteOrigin(entry, session, frames.filter(({ url }) => url), exception ? [exception] : []);
      this.causes.noteError(entry, session);
      errors.set(entry, headline(entry.text));
    });
    session.on(
      "Log.entryAdded",
      ({ entry }) => this.#add(LEVEL_OF[entry.level] ?? "log", "browser", entry.text, entry),
    );
    // Chrome keeps no issue from before a document, and a login's cookie comes then.
    session.on("Network.responseReceivedExtraInfo", ({ requestId, blockedCookies }) => {
      const request = this.page.network.open.get(requestId);
      if (request?.type !== "Document" || request.frameId !== this.page.frames.main.id) return;
      for (const { cookieLine, blockedReasons } of blockedCookies.slice(0, KEPT_ARGUMENTS)) {
        const name = clip(/^[^=;]*(?==)/.exec(cookieLine)?.[0] ?? "", 80);
        this.#add("warn", "browser", `The cookie ${name} was not stored: ${blockedReasons.join(", ")}`, request);
      }
    });
    session.post("Log.enable", {});
  }

  #noteOrigin(entry: ConsoleEntry, session: CdpSession, all: Frame[], args: Protocol.Runtime.RemoteObject[]): void {
    const frames = all.slice(0, KEPT_FRAMES).filter(({ url }) => url.length <= LIMITS.consoleChars);
    const origin: Origin = { session, doc: this.page.frames.main.doc, frames };
    origins.set(entry, origin);
    this.console.grow(entry, sizeOf(frames));
    if (!args.some(({ objectId }) => objectId)) return;
    const release = (some: typeof args = [], from = session): void =>
      some.forEach(({ objectId }) => objectId && from.post("Runtime.releaseObject", { objectId }));
    origin.args = args.slice(0, KEPT_ARGUMENTS).map(({ type, subtype, objectId }, index) => {
      return {
        type,
        subtype,
        objectId,
        description: clip(show(args[index] ?? { type }), LIMITS.consoleChars),
      };
    });
    release(args.slice(KEPT_ARGUMENTS));
    const oldest = this.#holding.push(origin) > LIMITS.loggedObjects ? this.#holding.shift() : undefined;
    if (oldest?.doc.current) release(oldest.args, oldest.session);
    if (oldest) oldest.args = undefined;
  }

  async #keepBody(exchange: Exchange): Promise<void> {
    using deadline = new Deadline(LIMITS.reachTimeoutMs);
    await deadline.sleep(UNREAD_MS);
    if (exchange.durationMs !== undefined) return;
    const { bufferedData } = await exchange.session.send(
      "Network.streamResourceContent",
      { requestId: exchange.id },
      deadline,
    );
    if (!bufferedData) return;
    this.unread.set(exchange, structuredClone(bufferedData.slice(0, UNREAD_CHARS)));
    this.network.grow(exchange, Math.min(bufferedData.length, UNREAD_CHARS));
  }

  #add(
    level: Level,
    source: ConsoleEntry["source"],
    text: string,
    at?: { url?: string; lineNumber?: number },
  ): ConsoleEntry {
    // Many outputs quote the log, and nothing in axle needs its credentials.
    const kept = maskFields(clip(text, LIMITS.consoleChars));
    const line = at?.lineNumber === undefined ? undefined : at.lineNumber + 1;
    const url = clip(at?.url ?? "", 500) || undefined;
    return this.console.add({ level, source, text: kept, timestamp: Date.now(), url, line });
  }
}
