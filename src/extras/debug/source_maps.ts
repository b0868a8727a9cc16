import {
  FlattenMap,
  isIgnored,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  type TraceMap,
} from "@jridgewell/trace-mapping";
import { Buffer } from "node:buffer";
import type { CdpSession } from "../../../cdp/connection.ts";
import { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { sizeOf } from "../../base/size.ts";
import { shortUrl } from "../../base/text.ts";
import { loadResource } from "../../page/resources.ts";
import type { Tab } from "../../page/tab.ts";

// From a place in what was served to the place in what was written.

/** A script or a style sheet. */
export interface Served {
  session: CdpSession;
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

/** The map under `key` always stays. */
function makeRoom(key: string): void {
  let bytes = maps.values().reduce((sum, it) => sum + it.bytes, 0);
  for (const [oldest, kept] of maps) {
    if (bytes <= LIMITS.keptMapBytes && maps.size <= MOST_KEPT) return;
    if (oldest === key) continue;
    bytes -= kept.bytes;
    maps.delete(oldest);
  }
}

function dropWith(tab: Tab): void {
  if (mapped.has(tab)) return;
  mapped.add(tab);
  tab.page.session.ended.on(() =>
    maps.keys().filter((key) => key.startsWith(tab.targetId)).forEach((key) => maps.delete(key))
  );
}

async function textAt(
  tab: Tab,
  url: URL,
  { session, frameId, url: served }: Served,
  deadline: Deadline,
): Promise<string> {
  if (url.protocol === "data:") {
    const [, head = "", body = ""] = /^([^,]*),(.*)$/s.exec(url.href) ?? [];
    return head.endsWith(";base64") ? Buffer.from(body, "base64").toString() : decodeURIComponent(body);
  }
  const includeCredentials = url.origin === URL.parse(served)?.origin;
  const wanted = { session, frameId, url: url.href, includeCredentials, mostBytes: LIMITS.sourceMapBytes };
  return String(await loadResource(tab, wanted, deadline));
}

/** Undefined if it has none that can be read. It goes on loading after its caller has given up, for the next. */
export function mapOf(tab: Tab, served: Served): Promise<TraceMap | undefined> {
  const { sourceMapURL = "", url, version } = served;
  const address = sourceMapURL && (URL.parse(sourceMapURL) ?? URL.parse(sourceMapURL, url));
  if (!address) return Promise.resolve(undefined);
  const key = `${tab.targetId} ${version} ${url}`;
  const load = async (deadline: Deadline): Promise<TraceMap> => {
    const json = (await textAt(tab, address, served, deadline)).replace(/^\ufeff?(\)\]\}'.*\n)?/, "");
    let mappings = 0;
    // The text of the sources is most of a map, and is never shown.
    const parsed = JSON.parse(json, (name, value) => {
      if (name === "mappings") mappings += value.length;
      return name === "sourcesContent" ? undefined : value;
    });
    kept.bytes = mappings * DECODED_BYTES + sizeOf(parsed);
    makeRoom(key);
    return new FlattenMap(parsed, address.protocol === "data:" ? url : address.href);
  };
  const kept = maps.get(key) ?? { map: Deadline.run(FETCH_MS, load).catch(ignore), bytes: 0 };
  maps.delete(key);
  maps.set(key, kept);
  makeRoom(key);
  dropWith(tab);
  return kept.map;
}

export const isLibrary = (map: TraceMap, source: string): boolean => LIBRARY.test(source) || isIgnored(map, source);

/** `line` and `column` count from 0, as Chrome gives them. */
export async function placeIn(tab: Tab, served: Served, line: number, column: number): Promise<Place> {
  const { url, startLine, startColumn, sourceMapURL } = served;
  const map = await mapOf(tab, served);
  const needle = { line: line - startLine + 1, column: line === startLine ? column - startColumn : column };
  const found = map && needle.line > 0 && needle.column >= 0
    ? [needle, { ...needle, bias: LEAST_UPPER_BOUND } as const].map((it) => originalPositionFor(map, it))
      .find(({ source }) => source !== null)
    : undefined;
  if (!map || !found?.source) {
    return { url, line: line + 1, column: column + 1, library: LIBRARY.test(url), unmapped: !!sourceMapURL };
  }
  const library = LIBRARY.test(url) || isLibrary(map, found.source);
  return { url: found.source, line: found.line, column: found.column + 1, library };
}

/** A file as a developer knows it: its path within the site or the project. */
export function fileName(url: string, pageUrl: string): string {
  const address = URL.parse(url);
  if (!address) return shortUrl(url, 150);
  const isForeign = /^https?:$/.test(address.protocol) && address.origin !== URL.parse(pageUrl)?.origin;
  const path = address.pathname.replace(/^\/(@fs(?=\/)|\([^/]*\)\/)?(\.\/)?/, "");
  return shortUrl(isForeign ? `${address.host}/${path}` : path || "index.html", 150);
}

export const describePlace = ({ url, line, unmapped }: Place, pageUrl: string): string =>
  `${fileName(url, pageUrl)}:${line}${unmapped ? " (as served)" : ""}`;
