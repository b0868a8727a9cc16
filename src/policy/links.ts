import { existsSync } from "node:fs";
import { join } from "node:path";
import { isProfile } from "../../cdp/endpoint.ts";
import { invalid } from "../base/errors.ts";
import { absoluteFrom } from "./paths.ts";

// The settings of a link to a browser that someone else runs.

/** What `connect` names, with a folder's path made absolute. */
export function connectAddress(given: string, cwd: string): string {
  if (isProfile(given) || given.includes("://")) return given;
  const folder = absoluteFrom(cwd, given);
  return /^[.~]/.test(given) || existsSync(join(folder, "DevToolsActivePort")) ? folder : given;
}

/** An error never quotes a header, as it may hold a key. */
export function checkedHeaders(
  headers: Record<string, string> | undefined,
  address: string | undefined,
): Record<string, string> | undefined {
  if (!headers) return undefined;
  if (!address) throw invalid("Cannot send headers with no browser to connect to", "Give connect or a grid too");
  const isPlain = ([name, value]: [string, string]): boolean =>
    /^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t -~]*$/.test(value);
  if (Object.entries(headers).every(isPlain)) return headers;
  throw invalid("Cannot send a connect header", "Its name must be one word, and its value one line of ASCII");
}
