import {
  FlattenMap,
  GREATEST_LOWER_BOUND,
  isIgnored,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  type Section,
  type TraceMap,
  traceSegment,
} from "@jridgewell/trace-mapping";
import { unescape } from "node:querystring";
import { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { sizeOf } from "../../base/size.ts";
import { bare, clip } from "../../base/text.ts";
import type { Tab } from "../../page/tab.ts";
import { loadMap } from "./map_files.ts";

// From a place in what was served to the place in what was written.

/** A script or a style sheet. */
export interface Served {
  frameId: string | undefined;
  url: string;
  sourceMapURL?: string;
  /** It changes with the content. */
  version: string;
  /** Where it starts within its address, which is not 0 for one inside HTML. */
  startLine: number;
  startColumn: number;
}

/** Lines and columns count from 1. */
export interface Place {
  url: string;
  line: number;
  column: number;
  /** It is in a framework or a package, and not in the application. */
  library: boolean;
  /** It may have been built from something else, by a map that could not be had. */
  unmapped?: boolean;
}

/** About what a character of `mappings` takes once it is decoded. */
const DECODED_BYTES = 20;
const MOST_KEPT = 500;
const NAME_CHARS = 250;
const FETCH_MS = 20_000;

/** Packages, the bundlers' own code, and frameworks that are served under their names. */
export const LIBRARY = new RegExp([
  String.raw`node_modules/|/@vite/|/@react-refresh|webpack/(runtime|bootstrap)|^chrome-extension:`,
  String.raw`//(unpkg\.com|esm\.sh|cdn\.jsdelivr\.net|cdnjs\.cloudflare\.com)/`,
  String.raw`/(jquery|react|react-dom|vue|angular|zone|preact|alpine|htmx|turbo|stimulus)` +
  String.raw`([.-](\d+|min|slim|development|production|global|prod|runtime|umd|esm))*\.js`,
].join("|"));

/** The maps of all tabs, least lately used first. */
const maps = new Map<string, { map: Promise<TraceMap | undefined>; bytes: number }>();
const mapped = new WeakSet<Tab>();
let droppedBytes = 0;

/** Left to itself, Bun lets dropped maps pile up to several times the limit. */
function drop(key: string): void {
  droppedBytes += maps.get(key)?.bytes ?? 0;
  maps.delete(key);
  if (droppedBytes < LIMITS.keptMapBytes / 4) return;
  droppedBytes = 0;
  // Later, when no caller holds the map any more.
  setTimeout(() => (globalThis as { Bun?: { gc(now: boolean): void } }).Bun?.gc(true));
}

/** The map under `key` always stays. */
function makeRoom(key: string): void {
  let bytes = maps.values().reduce((sum, it) => sum + it.bytes, 0);
  for (const [oldest, kept] of maps) {
    if (bytes <= LIMITS.keptMapBytes && maps.size <= MOST_KEPT) return;
    if (oldest === key) continue;
    bytes -= kept.bytes;
    drop(oldest);
  }
}

function dropWith(tab: Tab): void {
  if (mapped.has(tab)) return;
  mapped.add(tab);
  tab.page.session.ended.on(() => maps.keys().filter((key) => key.startsWith(tab.targetId)).forEach(drop));
}

/** `bytes` is about what it takes once it is decoded. */
function parse(text: string, base: string): { map: TraceMap; bytes: number } {
  let [mappings, lines] = [0, 0];
  const parsed = JSON.parse(text.replace(/^\ufeff?(\)\]\}'.*\r?\n?)?/, ""), (name, value) => {
    // The text of the sources is most of a map, and is never shown.
    if (name === "sourcesContent") return undefined;
    // The library adds a slash even after one, and two would begin a host's name.
    if (name === "sourceRoot" && value?.endsWith("/")) return `${value}.`;
    if (name === "mappings" && typeof value !== "string") throw new TypeError("The mappings are not text");
    if (name === "mappings") mappings += value.length;
    if (name === "sections") lines += value.reduce((most: number, it: Section) => Math.max(most, it.offset.line), 0);
    return value;
  });
  // The library makes a list for each line, also for those that an index map skips.
  if (!(lines <= LIMITS.indexMapLines)) throw new RangeError("The sections begin too far down");
  return { map: new FlattenMap(parsed, base), bytes: (mappings + lines) * DECODED_BYTES + sizeOf(parsed) };
}

/** Undefined if it has none that can be read. It goes on loading after its caller has given up, for the next. */
export function mapOf(tab: Tab, served: Served): Promise<TraceMap | undefined> {
  const { sourceMapURL, url, version, frameId = "" } = served;
  if (!sourceMapURL) return Promise.resolve(undefined);
  const key = `${tab.targetId} ${version} ${url}`;
  const load = async (deadline: Deadline): Promise<TraceMap | undefined> => {
    const frame = tab.page.frames.get(frameId) ?? tab.page.frames.main;
    // Evaluated code has no address, or a relative one of its own choosing.
    const source = URL.parse(url) ?? URL.parse(url, frame.url);
    const address = new URL(sourceMapURL, source ?? undefined);
    const bytes = await loadMap(tab, frame, address, source, deadline);
    if (!bytes) return undefined;
    const parsed = parse(String(bytes), address.protocol === "data:" ? source?.href ?? url : address.href);
    kept.bytes = parsed.bytes;
    makeRoom(key);
    return parsed.map;
  };
  const kept = maps.get(key) ?? { map: Deadline.run(FETCH_MS, load).catch(ignore), bytes: 0 };
  maps.delete(key);
  maps.set(key, kept);
  makeRoom(key);
  dropWith(tab);
  return kept.map;
}

export const isLibrary = (map: TraceMap, source: string): boolean => LIBRARY.test(source) || isIgnored(map, source);

function originalOf(map: TraceMap, line: number, column: number): Omit<Place, "library"> | undefined {
  if (line < 0 || column < 0) return undefined;
  // The next mapping stands in only before a line's first. One that names no source marks generated code.
  const bias = traceSegment(map, line, column) ? GREATEST_LOWER_BOUND : LEAST_UPPER_BOUND;
  const found = originalPositionFor(map, { line: line + 1, column, bias });
  // A source that is null resolves to a folder.
  return found.source?.match(/[^/]$/) ? { url: found.source, line: found.line, column: found.column + 1 } : undefined;
}

/** `line` and `column` count from 0, as Chrome gives them. */
export async function placeIn(tab: Tab, served: Served, line: number, column: number): Promise<Place> {
  const { url, startLine, startColumn, sourceMapURL } = served;
  const map = await mapOf(tab, served);
  const found = map && originalOf(map, line - startLine, line === startLine ? column - startColumn : column);
  if (!map || !found) {
    return { url, line: line + 1, column: column + 1, library: LIBRARY.test(url), unmapped: !!sourceMapURL };
  }
  return { ...found, library: LIBRARY.test(url) || isLibrary(map, found.url) };
}

function pathOf({ protocol, pathname, origin, host }: URL, pageUrl: string): string {
  if (protocol === "file:") return pathname.replace(/^\/(?=[a-z]:)/i, "");
  const path = pathname.replace(/^\/(@fs(?=\/)|\([^/]*\)\/)?(\.\/)?/, "");
  const isForeign = /^https?:$/.test(protocol) && origin !== URL.parse(pageUrl)?.origin;
  return isForeign ? `${host}/${path}` : path || "index.html";
}

/** A file as a developer knows it: its path within the site or the project, or on disk, with no escapes. */
export function fileName(url: string, pageUrl: string): string {
  const address = URL.parse(url);
  return bare(clip(unescape(address ? pathOf(address, pageUrl) : url), NAME_CHARS));
}

export const describePlace = ({ url, line, unmapped }: Place, pageUrl: string): string =>
  `${fileName(url, pageUrl)}:${line}${unmapped ? " (as served)" : ""}`;
