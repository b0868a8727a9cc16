import type { CallOptions } from "./connection.ts";
import type { Element } from "./element.ts";
import { refusal } from "./errors.ts";
import type { BrowserQueryResult, MatchInfo } from "./generated.ts";
import { WHOLE } from "./tab.ts";

// Reading what axle says of the elements that a target matches.

const MOST_MATCHES = 10_000;

/** A hidden element has no states in the accessibility tree, so these are read too. */
export const STATE_FIELDS: string[] = [".checked", ".disabled", ".readOnly", ".isContentEditable"];

export async function countOf({ frame, target }: Element<unknown>, { signal }: CallOptions = {}): Promise<number> {
  const args = { ...target, limit: 1, signal, timeout: null };
  return (await frame.tab.call<BrowserQueryResult>("browser_query", args)).total;
}

/** Every match as it is now, with all of each field. */
export async function matchesOf(
  element: Element<unknown>,
  fields: string[],
  { signal }: CallOptions = {},
): Promise<MatchInfo[]> {
  const args = { ...element.target, ...WHOLE, fields, limit: MOST_MATCHES, signal, timeout: null };
  const { elements, truncated, total } = await element.frame.tab.call<BrowserQueryResult>("browser_query", args);
  const longest = Math.floor(WHOLE.maxChars / (3 * (fields.length + 1)));
  const isCut = elements.some((it) => Object.values(it.fields ?? {}).some((text) => text?.length >= longest));
  if (!truncated && !isCut) return elements;
  throw refusal("LIMIT_EXCEEDED", `Cannot read all of the ${total} matches for ${element}`, "Narrow the query");
}

export const isVisible = ({ states }: MatchInfo): boolean => !states.includes("hidden");

export const isEnabled = ({ states, fields, attributes }: MatchInfo): boolean =>
  !states.includes("disabled") && fields?.[".disabled"] !== "true" && attributes["aria-disabled"] !== "true";

export function isChecked({ tag, states, fields, attributes }: MatchInfo): boolean {
  if (tag === "input" && /^(checkbox|radio)$/i.test(attributes.type ?? "")) return fields?.[".checked"] === "true";
  return states.includes("checked") || attributes["aria-checked"] === "true";
}

export function isEditable(match: MatchInfo): boolean {
  const { tag, states, fields = {} } = match;
  const isField = /^(input|textarea|select)$/.test(tag) || fields[".isContentEditable"] === "true";
  return isField && isEnabled(match) && !states.includes("readonly") && fields[".readOnly"] !== "true";
}

/** As for an action, hidden matches count only where none is visible. */
export function candidatesIn(matches: MatchInfo[]): MatchInfo[] {
  return matches.some(isVisible) ? matches.filter(isVisible) : matches;
}

/** The one that is meant, if there is any. */
export function choose(element: Element<unknown>, matches: MatchInfo[]): MatchInfo | undefined {
  const candidates = candidatesIn(matches);
  if (candidates.length <= 1) return candidates[0];
  const message = `Cannot choose among ${candidates.length} matches for ${element}`;
  throw refusal("AMBIGUOUS_TARGET", message, "Narrow it with filter, or use first, nth or all");
}
