// Reads one cookie's fields, however an exporter has spelt them. No message repeats a field, which may be a value.
import { Buffer } from "node:buffer";
import { isRecord } from "../../base/json.ts";
import type { Cookie, SameSite } from "./cookie.ts";
import { hostIn, webUrl } from "../../policy/domains.ts";

/** Says what is wrong with an entry. Whoever catches it knows which entry that is. */
export class Unreadable extends Error {}

/** Each field's names without case or punctuation, the most exact first. Cookie Quick Manager's end in "raw". */
const NAMES = {
  name: ["name", "nameraw", "key"],
  value: ["value", "contentraw", "content"],
  domain: ["domain", "hostraw", "host", "hostkey"],
  url: ["url"],
  path: ["path", "pathraw"],
  hostOnly: ["hostonly", "thisdomainonlyraw"],
  secure: ["secure", "issecure", "sendforraw"],
  httpOnly: ["httponly", "ishttponly", "httponlyraw"],
  sameSite: ["samesite", "samesiteraw", "samesitepolicy"],
  session: ["session", "issession"],
  expires: ["expiresraw", "expirationdate", "expires", "expiry", "expiresutc", "expiration", "expirydate", "expiresat"],
  maxAge: ["maxage"],
  partitionKey: ["partitionkey", "topframesitekey"],
  crossSite: ["crhascrosssiteancestor", "hascrosssiteancestor"],
};

export type Fields = Partial<Record<keyof typeof NAMES, unknown>>;

/** The numbers are those of Chrome's and Firefox's databases. */
const SAME_SITE: [RegExp, SameSite | undefined][] = [
  [/^(strict|2)$/, "Strict"],
  [/^(lax|1)$/, "Lax"],
  [/^(none|no[ _-]?restriction|0)$/, "None"],
  [/^(|unspecified|unset|default|null|-1|256)$/, undefined],
];

const SECONDS_1601_TO_1970 = 11_644_473_600;
const END_OF_9999 = 253_402_300_799;
const PAIR_BYTES = 4096;
const PATH_BYTES = 1024;

export function fieldsOf(entry: unknown): Fields {
  if (!isRecord(entry)) throw new Unreadable("it is not an object");
  const given = new Map(Object.entries(entry).map(([key, value]) => [key.toLowerCase().replace(/[^a-z]/g, ""), value]));
  const first = (names: string[]): unknown => names.map((name) => given.get(name)).find((it) => it != null);
  return Object.fromEntries(Object.entries(NAMES).map(([field, names]) => [field, first(names)]));
}

function textOf(given: unknown, field: string): string | undefined {
  if (given === undefined) return undefined;
  if (typeof given === "string") return given.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, "");
  // A longer number has lost digits on the way here.
  if (typeof given === "boolean" || Number.isSafeInteger(given)) return String(given);
  throw new Unreadable(`its ${field} is not text`);
}

export function flagOf(given: unknown, field: string): boolean | undefined {
  const text = textOf(given, field)?.toLowerCase();
  if (!text) return undefined;
  if (/^(true|yes|1|false|no|0)$/.test(text)) return /^[ty1]/.test(text);
  throw new Unreadable(`its ${field} is neither true nor false`);
}

/** The units' ranges overlap only for dates before 2001 or after the year 30,000. */
function secondsOf(count: number): number {
  if (count <= 0) return -1;
  if (count < 1e12) return count;
  if (count < 1e15) return count / 1e3;
  return count < 1.2e16 ? count / 1e6 : count / 1e6 - SECONDS_1601_TO_1970;
}

function dateOf(text: string): number {
  const iso = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|GMT|[+-]\d\d:?\d\d)?)?$/i.exec(text);
  if (iso) {
    const [, day = "", time = "00:00", zone = "Z"] = iso;
    // Date.parse would take 30 February for a day in March.
    if (new Date(day).getUTCDate() !== Number(day.slice(-2))) return NaN;
    return Date.parse(`${day}T${time}${zone.replace(/^[a-z]+$/i, "Z").replace(/(\d\d)(\d\d)$/, "$1:$2")}`);
  }
  // Only a month's name settles which number is the day.
  if (!/\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.*\d\d/i.test(text)) return NaN;
  return Date.parse(/GMT|UTC|\b[ECMP][SD]T\b|:\d\d ?[+-]\d{4}/i.test(text) ? text : `${text} GMT`);
}

function expiryOf({ session, expires = "", maxAge }: Fields, now: number): number {
  if (flagOf(session, "session")) return -1;
  const text = typeof expires === "number" ? String(expires) : textOf(expires, "expiry") ?? "";
  if (!text && typeof maxAge === "number") return Math.max(1, now + maxAge);
  if (/^(|session|infinity)$/i.test(text)) return -1;
  const isCount = /^[+-]?\d+(\.\d+)?(e\+?\d+)?$/i.test(text);
  const seconds = isCount ? secondsOf(Number(text)) : Math.max(1, dateOf(text.slice(0, 100)) / 1000);
  if (Number.isNaN(seconds)) throw new Unreadable("its expiry is neither a Unix time nor a date like 2030-12-31");
  return Math.min(seconds, END_OF_9999);
}

function sameSiteOf(given: unknown): SameSite | undefined {
  const text = textOf(given, "SameSite")?.toLowerCase() ?? "";
  const found = SAME_SITE.find(([pattern]) => pattern.test(text));
  if (!found) throw new Unreadable("its SameSite is not Strict, Lax, None or unspecified");
  return found[1];
}

function domainOf(fields: Fields): string {
  const text = textOf(fields.domain, "domain") || webUrl(fields.url)?.hostname;
  if (!text) throw new Unreadable("it has no domain, and no http or https url");
  const found = hostIn(text);
  if (!found) throw new Unreadable("its domain is not a host name");
  const hostOnly = flagOf(fields.hostOnly, "hostOnly") ?? !found.dotted;
  // Chrome gives no subdomains to an IP address or a name such as localhost.
  return hostOnly || /^[^.]*$|^[\d.]+$/.test(found.host) ? found.host : `.${found.host}`;
}

function partitionOf({ partitionKey: key, crossSite }: Fields, domain: string): Cookie["partitionKey"] {
  const site = isRecord(key) ? key.topLevelSite ?? key.sourceOrigin : key;
  if (!site) return undefined;
  // Firefox writes (https,example.com).
  const url = typeof site === "string" && webUrl(site.replace(/^\((https?),([^,)]+)(?:,.*)?\)$/, "$1://$2"));
  if (!url) throw new Unreadable("its partition key is not a site such as https://example.com");
  const flag = flagOf((isRecord(key) ? key.hasCrossSiteAncestor : crossSite) ?? undefined, "hasCrossSiteAncestor");
  // Where the file does not say, a site's own cookie was set by its own page.
  const isOwnSite = `.${domain.replace(/^\./, "")}`.endsWith(`.${url.hostname}`);
  return { topLevelSite: `${url.protocol}//${url.hostname}`, hasCrossSiteAncestor: flag ?? !isOwnSite };
}

function checkText({ name, value, path }: Cookie): void {
  if (!name && !value) throw new Unreadable("it has neither name nor value");
  for (const [field, text] of Object.entries({ name, value, path })) {
    // deno-lint-ignore no-control-regex
    if (/[\u0000-\u001f\u007f;]/.test(text) || !text.isWellFormed()) {
      throw new Unreadable(`its ${field} holds a semicolon or a control character`);
    }
  }
  if (name.includes("=")) throw new Unreadable("its name holds an equals sign");
  if (Buffer.byteLength(name + value) > PAIR_BYTES) throw new Unreadable(`it is over ${PAIR_BYTES} bytes`);
  if (!path.startsWith("/")) throw new Unreadable("its path does not start with /");
  if (Buffer.byteLength(path) > PATH_BYTES) throw new Unreadable(`its path is over ${PATH_BYTES} bytes`);
}

/** Restores what a name's prefix implies and an exporter has lost, since Chrome takes the cookie in no other form. */
function mend(cookie: Cookie, note: (text: string) => void): void {
  if (/^__Host-/i.test(cookie.name)) {
    if (cookie.path !== "/") throw new Unreadable("a __Host- cookie must have the path /");
    if (cookie.domain.startsWith(".")) note("made host-only, as its prefix requires");
    cookie.domain = cookie.domain.replace(/^\./, "");
  }
  if (!cookie.secure && (cookie.partitionKey || /^__(Host|Secure|Http)-/i.test(cookie.name))) {
    note("made Secure, as its prefix or partition requires");
    cookie.secure = true;
  }
  if (cookie.sameSite === "None" && !cookie.secure) {
    note("SameSite left unspecified, as Chrome refuses None without Secure");
    delete cookie.sameSite;
  }
}

export function cookieOf(fields: Fields, now: number, note: (text: string) => void): Cookie {
  const [name, value] = [textOf(fields.name, "name"), textOf(fields.value, "value")];
  if (name === undefined) throw new Unreadable("it has no name");
  if (value === undefined) throw new Unreadable("it has no value");
  const [sameSite, partitionKey] = [sameSiteOf(fields.sameSite), partitionOf(fields, domainOf(fields))];
  const cookie: Cookie = {
    name,
    value,
    domain: domainOf(fields),
    path: textOf(fields.path, "path") || "/",
    expires: expiryOf(fields, now),
    httpOnly: flagOf(fields.httpOnly, "httpOnly") ?? false,
    secure: flagOf(fields.secure, "secure") ?? webUrl(fields.url)?.protocol === "https:",
    ...sameSite && { sameSite },
    ...partitionKey && { partitionKey },
  };
  checkText(cookie);
  mend(cookie, note);
  return cookie;
}
