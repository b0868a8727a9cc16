import { readFile, stat } from "node:fs/promises";
import * as v from "valibot";
import { decodeText } from "../../base/decode.ts";
import { Failure, invalid, overLimit } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import { whereBroken } from "../../base/json_fault.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, quote } from "../../base/text.ts";
import type { Database } from "../../injected/main_world/databases.ts";
import type { Config } from "../../policy/config.ts";
import { type Given, keyOf } from "./cookie.ts";
import { cookieOf, type Fields, fieldsOf, flagOf, Unreadable } from "./fields.ts";
import type { Area, Item } from "../../session/visited.ts";
import { webUrl } from "../../policy/domains.ts";
import { readablePath } from "../../policy/paths.ts";

export interface Login {
  cookies: Given[];
  expired: Given[];
  areas: (Area & { items: Item[]; sessionItems: Item[]; databases: Database[] })[];
  /** What was read otherwise than it was written. */
  notes: string[];
}

interface Entry {
  where: string;
  fields(): Fields;
}

const FORMATS = "Give storage-state JSON, a JSON list of cookies, or Netscape cookies.txt";
const NAMED_PROBLEMS = 20;

const Keyed = { name: v.string(), keyPath: v.optional(v.string()), keyPathArray: v.optional(v.array(v.string())) };
const Flag = v.optional(v.boolean(), false);
const Databases = v.array(v.object({
  name: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  stores: v.array(v.object({
    ...Keyed,
    autoIncrement: Flag,
    records: v.array(v.looseObject({})),
    indexes: v.optional(v.array(v.object({ ...Keyed, multiEntry: Flag, unique: Flag })), []),
  })),
}));

function lineFields(line: string): Fields {
  const httpOnly = /^#HttpOnly_/i.test(line);
  const text = line.replace(/^#HttpOnly_/i, "");
  // Pasting through a terminal or a chat turns tabs into spaces.
  const spaced = (): string[] => /^(\S+) +(\S+) +(\S+) +(\S+) +(\S+) +(\S+)(?: +(.*))?$/.exec(text)?.slice(1) ?? [];
  const parts = text.includes("\t") ? text.split("\t") : spaced();
  const [domain, subdomains, path, secure, expires = "", name, value, ...extra] = parts;
  // Editors trim the tab before an empty value. If another field is the missing one, the sixth is not the name.
  if (name === undefined || (value === undefined && !/^-?[\d.]*$/.test(expires)) || extra.join("").trim()) {
    throw new Unreadable("it is not 7 fields between tabs: domain, subdomains, path, secure, expiry, name, value");
  }
  const wide = flagOf(subdomains, "subdomains field");
  const hostOnly = wide === undefined ? undefined : !wide;
  return {
    domain,
    hostOnly,
    path,
    secure: flagOf(secure, "secure field"),
    expires,
    name,
    value: value ?? "",
    httpOnly,
  };
}

function lineEntries(text: string): Entry[] {
  const lines = text.split(/\r{0,3}\n|\r/);
  const entries = lines.flatMap((whole, index) => {
    const line = whole.trimStart();
    return /^(#(?!HttpOnly_)|$)/i.test(line) ? [] : [{ where: `line ${index + 1}`, fields: () => lineFields(line) }];
  });
  if (entries.length > 0 || lines.some((line) => /^\s*#.*cookie file/i.test(line))) return entries;
  throw invalid("Cannot import the file: it holds no cookies", FORMATS);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalid(`Cannot import the file: its JSON is broken or cut short${whereBroken(text)}`, "Export it again");
  }
}

function areaOf(entry: unknown, index: number): Login["areas"][number] {
  const refuse = (why: string): Failure =>
    invalid(`Cannot import origins[${index}]: ${why}`, "Mend or remove it. Nothing was imported");
  const originOf = (given: unknown): string => {
    const origin = webUrl(typeof given === "string" ? given.trim() : given)?.origin;
    if (!origin) throw refuse("it names no http or https origin");
    return origin;
  };
  if (!isRecord(entry)) throw refuse("it is not an object");
  const embedders = entry.embeddedIn ?? [];
  if (!Array.isArray(embedders)) throw refuse("its embeddedIn is not a list");
  const itemsOf = (kind: string): Item[] => {
    const stored = entry[kind] ?? [];
    const list = isRecord(stored) ? Object.entries(stored).map(([name, value]) => ({ name, value })) : stored;
    if (!Array.isArray(list)) throw refuse(`its ${kind} is not a list`);
    return list.map((item: Partial<Item> | null, at): Item => {
      const { name, value } = item ?? {};
      if (typeof name === "string" && typeof value === "string") return { name, value };
      throw refuse(`${kind}[${at}] needs a name and a value, both text`);
    });
  };
  const [items, sessionItems] = [itemsOf("localStorage"), itemsOf("sessionStorage")];
  const databases = v.safeParse(Databases, entry.indexedDB ?? []);
  if (!databases.success) {
    throw refuse(`its indexedDB.${v.getDotPath(databases.issues[0]) ?? ""} is not as the storage-state format has it`);
  }
  return {
    origin: originOf(entry.origin),
    embeddedIn: embedders.map(originOf),
    items,
    sessionItems,
    databases: databases.output,
  };
}

function unreadable(problems: string[]): Failure {
  const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : "";
  return new Failure("INVALID_PARAMETER", {
    message: `Cannot read ${problems[0]}${more}`,
    hint: `Mend or remove it. Nothing was changed${problems[0]?.startsWith("line 1:") ? `. ${FORMATS}` : ""}`,
    details: { count: problems.length, unreadable: problems.slice(0, NAMED_PROBLEMS) },
  });
}

function checkCount(count: number, limit: number, what: string): void {
  if (count <= limit) return;
  throw overLimit(`Cannot take ${count} ${what} at once: the limit is ${limit}`, "Export only the sites that you need");
}

function read(entries: Entry[], now: number): Login {
  checkCount(entries.length, LIMITS.importedCookies, "cookies");
  const live = new Map<string, Given>();
  const [expired, notes, problems]: [Given[], string[], string[]] = [[], [], []];
  for (const entry of entries) {
    let label = entry.where;
    try {
      const fields = entry.fields();
      // What follows an equals sign in a name is probably the value.
      if (typeof fields.name === "string") label += ` ${quote(clip(fields.name.replace(/=.*/s, "=…"), 60))}`;
      const cookie = cookieOf(fields, now, (text) => notes.push(`${label}: ${text}`));
      if (cookie.expires !== -1 && cookie.expires <= now) {
        expired.push({ cookie, label });
        continue;
      }
      const earlier = live.get(keyOf(cookie));
      if (earlier) notes.push(`${label}: replaces ${earlier.label}`);
      live.set(keyOf(cookie), { cookie, label });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      problems.push(`${label}: ${error.message}`);
    }
  }
  if (problems.length > 0) throw unreadable(problems);
  return { cookies: [...live.values()], expired, areas: [], notes };
}

export function parseCookies(list: unknown[], now: number = Date.now() / 1000): Login {
  return read(list.map((entry, index) => ({ where: `cookies[${index}]`, fields: () => fieldsOf(entry) })), now);
}

/** Those that name no place of their own are for `home`. */
export function parseCookiesFor(home: object, list: object[]): Login {
  return parseCookies(list.map((entry) => {
    const { domain, url } = fieldsOf(entry);
    return domain || url ? entry : { ...entry, ...home };
  }));
}

function decode(bytes: Uint8Array): string {
  try {
    const text = decodeText(bytes);
    if (!text.slice(0, 4).includes("\0")) return text;
  } catch {
    // Refused below.
  }
  throw invalid("Cannot import the file: it is not UTF-8, or UTF-16 with a byte-order mark", "Save it as UTF-8 text");
}

/** Reads a whole exported file, or refuses it and names the entries at fault. */
export function parseLogin(bytes: Uint8Array, now: number = Date.now() / 1000): Login {
  // A file pasted from a chat keeps its fence. The lines stay, so that their numbers hold.
  const text = decode(bytes).replace(/^```\w*$/gm, "");
  // A line of cookies.txt may start with an IPv6 address in brackets.
  if (!/^\s*(\{|\[(?![\da-f]*:))/i.test(text)) return read(lineEntries(text), now);
  const json = parseJson(text.replace(/^\ufeff+/, ""));
  if (!isRecord(json)) return parseCookies(json as unknown[], now);
  if (!("cookies" in json || "origins" in json)) {
    if (fieldsOf(json).name !== undefined) return parseCookies([json], now);
    throw invalid("Cannot import the file: its JSON has no list of cookies, and may be encrypted", FORMATS);
  }
  const [cookies, origins] = [json.cookies ?? [], json.origins ?? []];
  if (!Array.isArray(cookies) || !Array.isArray(origins)) {
    throw invalid("Cannot import the file: its cookies and origins must be lists", FORMATS);
  }
  checkCount(origins.length, LIMITS.storageOrigins, "origins");
  const login = parseCookies(cookies, now);
  const areas = origins.map(areaOf).filter((it) => it.items.length + it.sessionItems.length + it.databases.length > 0);
  return { ...login, areas };
}

export async function readLogin(config: Config, path: string): Promise<Login> {
  const real = readablePath(config, path);
  if ((await stat(real)).size <= LIMITS.loginFileBytes) return parseLogin(await readFile(real));
  const message = `Cannot import a file of more than ${LIMITS.loginFileBytes / 2 ** 20} MiB`;
  throw overLimit(message, "Export only the sites that you need");
}
