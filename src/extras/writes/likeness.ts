import { isRecord, tryJson } from "../../base/json.ts";
import type { Asking } from "../../policy/writes.ts";

/** At an address that takes every kind of call, these say which it is. */
const NAMES_CALL = /^(operationName|method|action|op|cmd|command)$/i;
const MOST_FIELDS = 50;

function fieldsOf(body: string): [string, unknown][] {
  const [json] = [tryJson(body)].flat();
  if (isRecord(json)) return Object.entries(json);
  return /^[\w.%[\]-]+=/.test(body) ? [...new URLSearchParams(body)] : [];
}

/** The same for requests that differ only in their ids and values, as a page's beacons do. */
export function likenessOf({ method, url, body }: Asking): string {
  const { origin, pathname, searchParams } = new URL(url);
  const path = pathname.split("/").map((it) => /\d/.test(it) ? "#" : it).join("/");
  const names = [...searchParams, ...fieldsOf(body)].slice(0, MOST_FIELDS)
    .map(([name, value]) => NAMES_CALL.test(name) ? `${name}=${value}` : name.replace(/.*\d.*/s, "#"));
  return `${method} ${origin}${path} ${[...new Set(names)].sort()}`.slice(0, 2000);
}
