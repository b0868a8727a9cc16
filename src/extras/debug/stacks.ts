import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { type ConsoleEntry, errorIn, type Frame, originOf } from "../../page/logs.ts";
import type { Tab } from "../../page/tab.ts";
import { describePlace, fileName, LIBRARY, type Place, placeIn, type Served } from "./source_maps.ts";

// Puts the console's stacks in terms of the source.

export type Script = Served & Protocol.Debugger.ScriptParsedEvent;

const IN_STACK = /\b([a-z][a-z-]*:\/\/\S+?):(\d+):(\d+)(?=\)?$)/gm;
/** What axle's own wrappers of timers and requests add to a stack. */
const WRAPPER = /\n +at (?:\S+ \()?<anonymous>:\d+:\d+\)?$/gm;

/** Where each entry that has been traced came from. */
const places = new WeakMap<ConsoleEntry, Place | undefined>();

export function toScript(event: Protocol.Debugger.ScriptParsedEvent): Script {
  const { frameId } = event.executionContextAuxData as { frameId?: string } ?? {};
  return { ...event, frameId, version: event.hash };
}

/** The debugger names every script and its map. It is on for no longer than that takes, as it slows a page. */
async function scriptsAt(session: CdpSession, urls: Set<string>, deadline: Deadline): Promise<Script[]> {
  // Another caller may turn it on meanwhile, and each script is then named twice.
  const scripts = new Map<string, Script>();
  using _ = session.on(
    "Debugger.scriptParsed",
    (it) => urls.has(it.url) && scripts.set(it.scriptId, toScript(it)),
  );
  const listed = session.send("Debugger.enable", {}, deadline);
  session.post("Debugger.disable", {});
  await listed;
  return [...scripts.values()].sort((a, b) => Number(a.scriptId) - Number(b.scriptId));
}

const framesIn = (text: string): Frame[] =>
  [...text.matchAll(IN_STACK)].map(([, url = "", line, column]) => ({
    url,
    lineNumber: Number(line) - 1,
    columnNumber: Number(column) - 1,
  }));

async function placeOf(tab: Tab, { url, lineNumber, columnNumber }: Frame, scripts: Script[]): Promise<Place> {
  const script = scripts.findLast((it) => it.url === url && it.startLine <= lineNumber && lineNumber <= it.endLine);
  // A library's map is large, and says nothing about the application.
  if (script && !LIBRARY.test(url)) return await placeIn(tab, script, lineNumber, columnNumber);
  return { url, line: lineNumber + 1, column: columnNumber + 1, library: LIBRARY.test(url), unmapped: !script };
}

async function traceOne(tab: Tab, entry: ConsoleEntry, scripts: Script[]): Promise<void> {
  const all = (frames: Frame[]): Promise<Place[]> => Promise.all(frames.map((it) => placeOf(tab, it, scripts)));
  const [written, called] = await Promise.all([all(framesIn(entry.text)), all(originOf(entry)?.frames ?? [])]);
  if (places.has(entry)) return;
  const stack = errorIn(entry) || called[0]?.library ? [...written, ...called] : called;
  const place = stack.find(({ library }) => !library) ?? stack[0];
  entry.text = entry.text.replace(WRAPPER, "").replace(IN_STACK, () => {
    const { url, line, column, unmapped } = written.shift() as Place;
    return `${fileName(url, tab.url)}:${line}:${column}${unmapped ? " as served" : ""}`;
  });
  places.set(Object.assign(entry, place && { url: place.url, line: place.line }), place);
}

/** Rewrites the stacks and places of some entries, as far as there is time. */
export async function trace(tab: Tab, entries: ConsoleEntry[], ms: number, deadline: Deadline): Promise<void> {
  if (tab.dialogs.pending || tab.page.navigation.of(tab.page.frames.main)) return;
  const groups = Map.groupBy(entries.filter((it) => !places.has(it) && originOf(it)), (it) => {
    const { session, doc } = originOf(it) ?? {};
    // The same address may hold other code by now.
    return doc?.current && !session?.failure ? session : undefined;
  });
  await deadline.attempt(ms, (brief) =>
    Promise.all([...groups].map(async ([session, group]) => {
      const frames = group.flatMap((it) => [...framesIn(it.text), ...originOf(it)?.frames ?? []]);
      const urls = new Set(frames.map(({ url }) => url));
      const scripts = session && urls.size > 0 ? await scriptsAt(session, urls, brief).catch(ignore) : [];
      if (scripts) await Promise.all(group.map((entry) => traceOne(tab, entry, scripts)));
    })));
}

/** As in `src/cart.ts:4`, for an entry that has been traced. */
export function whereFrom(tab: Tab, entry: ConsoleEntry): string | undefined {
  const place = places.get(entry);
  return place && describePlace(place, tab.url);
}

/** The place of a character of one of the main frame's scripts. */
export async function placeAtOffset(
  tab: Tab,
  url: string,
  offset: number,
  deadline: Deadline,
): Promise<Place | undefined> {
  if (!url || offset < 0 || LIBRARY.test(url)) return undefined;
  const { session, frames } = tab.page;
  const [script, another] = await scriptsAt(session, new Set([url]), deadline);
  // Of the scripts inside HTML, nothing says which it was.
  if (!script || another || script.startLine + script.startColumn > 0) return undefined;
  const { content } = await session.send("Page.getResourceContent", { frameId: frames.main.id, url }, deadline);
  const lines = content.slice(0, offset).split("\n");
  return await placeIn(tab, script, lines.length - 1, lines.at(-1)?.length ?? 0);
}
