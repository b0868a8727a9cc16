import { Failure, invalid } from "../../base/errors.ts";
import { clip, quote, squash } from "../../base/text.ts";
import { fit } from "../../injected/dom/wording.ts";
import type { Found } from "../refs/target.ts";

// Telling which of a list's options is meant.

export interface Option {
  label: string;
  value: string;
  hidden?: boolean;
  /** What else it may be called, such as its name in a snapshot. */
  aliases?: string[];
}

export const MOST_LISTED = 100;

export const fold = (text: string): string => squash(text).toLowerCase();
export const list = (labels: string[]): string =>
  labels.slice(0, 12).map((it) => quote(clip(it, 40))).join(", ") + (labels.length > 12 ? ", …" : "");

/** The option with this label, or else this value, or an alias that is its alone. A part of a label is not enough. */
export function match<T extends Option>(all: T[], wanted: string): T | undefined {
  const options = all.toSorted((a, b) => Number(a.hidden ?? false) - Number(b.hidden ?? false));
  const known = options.filter(({ aliases = [] }) => aliases.map(fold).includes(fold(wanted)));
  return options.find(({ label }) => label === wanted) ??
    options.find(({ value }) => value === wanted && value !== "") ??
    options.find(({ label }) => fold(label) === fold(wanted)) ??
    (known.every(({ label }) => label === known[0]?.label) ? known[0] : undefined);
}

/** The one label that is the words but for a note or a code, as "INV-7 - Due in May" or "Sales (200)". */
export function glossed(labels: string[], wanted: string): string | undefined {
  const namesOf = (label: string): string[] => fold(label).replace(/ \(.*\)$/, "").split(/ [-–—·|] /);
  const [only, another] = labels.filter((label) => fold(label).includes(fold(wanted)));
  return only && !another && namesOf(only).includes(fold(wanted)) ? only : undefined;
}

/** The one label that has the words. */
export function worded(labels: string[], wanted: string): string | undefined {
  const [only, another] = labels.filter((label) => fit([label], wanted));
  return another ? undefined : only;
}

export function requireOne(found: Found, values: string[]): void {
  if (values.length !== 1) throw invalid(`Cannot select ${values.length} options in ${found.label}`, "It takes one");
}

export function noOption(found: Found, wanted: string, options: Option[]): Failure {
  const labels = options.map(({ label }) => label);
  const close = labels.filter((label) => fold(label).includes(fold(wanted)));
  return new Failure("ELEMENT_NOT_FOUND", {
    message: `Cannot find the option ${quote(clip(wanted, 60))} in ${found.label}`,
    hint: labels.length > 0
      ? `It offers ${list(close.length > 0 ? close : labels)}`
      : "It shows no options: click it and look",
    details: { ref: found.ref, options: labels.slice(0, MOST_LISTED).map((label) => clip(label, 100)) },
  });
}
