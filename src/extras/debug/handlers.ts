import { decodedMappings, type TraceMap } from "@jridgewell/trace-mapping";
import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Tab } from "../../page/tab.ts";
import { describePlace, isLibrary, LIBRARY, mapOf, placeIn } from "./source_maps.ts";
import { type Script, toScript } from "./stacks.ts";

// Which of the application's functions an input ran. The debugger stops at each listener, passes over libraries as
// DevTools does, and so arrives at the handler however a framework has delegated it.

const EVENTS = [
  ...["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick", "auxclick", "contextmenu"],
  ...["keydown", "keyup", "beforeinput", "input", "change", "submit", "reset", "drop"],
];
/** Typing would otherwise stop at every key. */
const MOST_STOPS = 4;
const MOST_NAMED = 4;
/** A smaller script holds no framework. */
const BUNDLE_CHARS = 4000;

/** Where a bundle passes from the application to a library, and back. */
function libraryRanges(map: TraceMap, { startLine, startColumn }: Script): Protocol.Debugger.ScriptPosition[] {
  const libraries = map.resolvedSources.map((source) => isLibrary(map, source));
  const edges: Protocol.Debugger.ScriptPosition[] = [];
  decodedMappings(map).forEach((segments, line) => {
    for (const [column, source] of segments) {
      if (source === undefined || libraries[source] === (edges.length % 2 === 1)) continue;
      const edge = { lineNumber: line + startLine, columnNumber: line === 0 ? column + startColumn : column };
      const last = edges.at(-1);
      if (last?.lineNumber === edge.lineNumber && last.columnNumber === edge.columnNumber) edges.pop();
      else edges.push(edge);
    }
  });
  return edges;
}

export class Handlers implements Disposable {
  readonly #ran: { event: string; script: Script; at: Protocol.Debugger.Location }[] = [];
  readonly #listeners: Disposable[] = [];
  readonly #sessions: CdpSession[] = [];
  /** Whether every frame was watched, so that no handler can have been missed. */
  #whole = true;

  private constructor(readonly tab: Tab) {}

  static async watch(tab: Tab, deadline: Deadline): Promise<Handlers> {
    const handlers = new Handlers(tab);
    const sessions = new Set((await tab.observer.answering(deadline)).map(({ session }) => session));
    const all = Promise.all([...sessions].map((session) => handlers.#watch(session, deadline)));
    handlers.#whole = await all.then(() => true, () => false);
    return handlers;
  }

  async #watch(session: CdpSession, deadline: Deadline): Promise<void> {
    const [scripts, stops] = [new Map<string, Script>(), new Map<string, number>()];
    this.#sessions.push(session);
    this.#listeners.push(
      session.on("Debugger.scriptParsed", (it) => it.url && scripts.set(it.scriptId, toScript(it))),
      session.on("Debugger.paused", ({ callFrames: [frame], data }) => {
        // A `debugger` statement in the same place is a second reason.
        const reasons: { auxData?: { eventName?: string } }[] = data?.reasons ?? [{ auxData: data }];
        const event = (reasons.map(({ auxData }) => auxData?.eventName).find(Boolean) ?? "").replace("listener:", "");
        const script = scripts.get(frame?.location.scriptId ?? "");
        if (event && frame && script) this.#ran.push({ event, script, at: frame.functionLocation ?? frame.location });
        stops.set(event, (stops.get(event) ?? 0) + 1);
        if (stops.get(event) === MOST_STOPS) {
          session.post("DOMDebugger.removeEventListenerBreakpoint", { eventName: event });
        }
        session.post("Debugger.resume", {});
      }),
    );
    await session.send("Debugger.enable", {}, deadline);
    // axle's own scripts have no address.
    session.post("Debugger.setBlackboxPatterns", { patterns: [LIBRARY.source], skipAnonymous: true });
    const bundles = [...scripts.values()].filter(({ url, sourceMapURL, length = 0 }) =>
      sourceMapURL && length > BUNDLE_CHARS && !LIBRARY.test(url)
    );
    await deadline.attempt(
      Math.min(LIMITS.consoleMappingMs, deadline.remaining / 3),
      (brief) =>
        Promise.all(bundles.map(async (script) => {
          const map = await mapOf(this.tab, script);
          const positions = map ? libraryRanges(map, script) : [];
          if (positions.length === 0) return;
          await session.send("Debugger.setBlackboxedRanges", { scriptId: script.scriptId, positions }, brief).catch(
            ignore,
          );
        })),
    );
    await Promise.all(
      EVENTS.map((eventName) => session.send("DOMDebugger.setEventListenerBreakpoint", { eventName }, deadline)),
    );
  }

  /** Stops watching, and names the handlers in the order in which they ran. */
  async describe(deadline: Deadline): Promise<string> {
    this[Symbol.dispose]();
    const events = new Map<string, string>();
    for (const { event, script, at: { lineNumber, columnNumber = 0 } } of this.#ran) {
      const place = await deadline.attempt(LIMITS.mappingMs, () =>
        placeIn(this.tab, script, lineNumber, columnNumber)) ??
        { url: script.url, line: lineNumber + 1, column: 0, library: false, unmapped: true };
      const where = describePlace(place, this.tab.url);
      if (!place.library && !events.has(where)) events.set(where, event);
    }
    const named = [...events].map(([where, event]) => event === "click" ? where : `${where} on ${event}`);
    const none = this.#whole ? "no handler of the application's ran" : "its handlers could not be watched";
    return named.slice(0, MOST_NAMED).join(", ") || none;
  }

  [Symbol.dispose](): void {
    for (const listener of this.#listeners.splice(0)) listener[Symbol.dispose]();
    for (const session of this.#sessions.splice(0)) {
      for (const eventName of EVENTS) session.post("DOMDebugger.removeEventListenerBreakpoint", { eventName });
      session.post("Debugger.disable", {});
    }
  }
}
