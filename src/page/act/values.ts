import { solid } from "../../base/text.ts";
import type { Field } from "../../injected/action/fields.ts";
import { fold } from "./options.ts";

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
/** Digits and separators, as in a telephone or card number, or a date. */
const GROUPED = /^[\d\s()+./-]+$/;
/** Fewer lines than this do not fill an editor, unless they are the last. */
const SCREEN_LINES = 8;

const digits = (text: string): string => text.replace(/\D/g, "");
const indents = (text: string): number[] => text.split("\n").map((line) => line.search(/\S/)).filter((at) => at >= 0);
const alphanumeric = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

function isSubsequence(few: string, many: string): boolean {
  let next = 0;
  for (let at = 0; at < many.length; at++) if (many[at] === few[next]) next++;
  return next >= few.length;
}

/** Writes ".5" as "0.5". */
const withZero = (text: string): string => text.replace(/^([^\p{L}\d.]*)\.(?=\d+\D*$)/u, (_, lead) => `${lead}0.`);

/** What an amount may stand for, with either mark for the decimal point. Other marks must part thousands. */
function readAmount(shown: string): number[] {
  const [, sign = "", figure = ""] = /^[^\d-]{0,4}(-?)\D{0,3}?(\d[\d.,'\s]*)\D{0,5}$/.exec(withZero(shown)) ?? [];
  return [
    /^(\d+|[1-9]\d{0,2}(?:[,'\s]\d{2,3})*[,'\s]\d{3})(?:\.(\d*))?$/,
    /^(\d+|[1-9]\d{0,2}(?:[.'\s]\d{3})+)(?:,(\d*))?$/,
  ]
    .flatMap((form) => {
      const [, whole, fraction = ""] = form.exec(figure.trim()) ?? [];
      return whole ? Number(`${sign}${digits(whole)}.${fraction}`) : [];
    });
}

const partsOf = (text: string): string[] => text.match(/\d+/g) ?? [];

/** Whether it matters where the digits are parted, as in a date or a time, and not in a telephone or card number. */
function hasParts(text: string): boolean {
  const parts = partsOf(text);
  if (parts.length < 2 || parts.some(({ length }) => length > 4) || /^\s*[+(]/.test(text)) return false;
  if (/\d[:/]\d/.test(text) || /^\d{1,3}(\.\d{1,3}){3}$/.test(text)) return true;
  return digits(text).length <= 8 && (/\d[.-]\d/.test(text) || parts.some(({ length }) => length === 1));
}

/** A day or an hour may gain or lose its zero. The marks may go only if no part needs them to show where it ends. */
function keepsParts(wanted: string, shown: string): boolean {
  const [meant, held] = [partsOf(wanted), partsOf(shown)];
  if (/^\d+$/.test(shown)) return shown === meant.map((part) => part.padStart(2, "0")).join("");
  return String(meant.map((part) => part.padStart(2, "0"))) === String(held.map((part) => part.padStart(2, "0")));
}

/** A mask may add a currency or a unit to bare figures. It may not turn "am" into "pm". */
function keepsLetters(wanted: string, shown: string): boolean {
  const [meant, held] = [wanted, shown].map((text) => text.replace(/\P{L}/gu, "").toLowerCase());
  return meant === held || (meant === "" && !/^[ap]m$|[dmyh]{2}/.test(held ?? ""));
}

/** A long text is drawn only where the editor looks, so its lines may have gaps. A short one must be there whole. */
function showsPartOf(wanted: string, shown: string): boolean {
  const whole = solid(wanted);
  if (solid(shown) === whole) {
    // Indentation is part of code. Tabs are drawn as spaces, and wrapping adds lines.
    const [meant, drawn] = [indents(wanted), indents(shown)];
    return wanted.includes("\t") || meant.length !== drawn.length || meant.join() === drawn.join();
  }
  const lines = shown.split("\n").map(solid).filter(Boolean);
  let at = 0;
  for (const line of lines) {
    at = whole.indexOf(line, at);
    if (at < 0) return false;
    at += line.length;
  }
  return lines.length >= SCREEN_LINES || (lines.length > 1 && whole.endsWith(lines.join("")));
}

/** Whether a field holds what was meant. A mask may add its own formatting, but may not lose or change anything. */
export function took(
  wanted: string,
  { value, kind, spread, words }: Pick<Field, "value" | "kind" | "spread" | "words">,
): boolean {
  if (kind === "slider" || kind === "stepper") {
    return fold(words ?? "") === fold(wanted) || Math.abs(Number(value) - Number(wanted)) < 1e-9;
  }
  if (value === wanted || (wanted !== "" && spread === wanted)) return true;
  if (kind === "segment" && wanted === "") return digits(value) === "";
  if (kind === "code") return showsPartOf(wanted, value);
  if (solid(value) === solid(wanted)) return true;
  if (kind === "rich") return false;
  if (wanted === "") {
    return alphanumeric(value) === "" || /^(\+\d{1,3}\W*|\D*0([.,]0+)?\D*)$/.test(value.replaceAll("_", ""));
  }
  if (NUMBER.test(wanted)) {
    const amounts = readAmount(value);
    if (amounts.includes(Number(wanted))) return true;
    // 1250 must not pass as 12.50, nor 12.5 as 125.
    if (!/^\+?\d+$/.test(wanted) || (amounts.length > 0 && /^\D*-|[.,]\d{1,2}\D*$/.test(value))) return false;
  }
  const amount = /\d[.,]\d/.test(wanted) ? readAmount(wanted) : [];
  // A mark before three digits parts thousands.
  if (amount.length > 0) {
    return readAmount(value).includes(amount.find(Number.isInteger) ?? amount[0] ?? NaN) && keepsLetters(wanted, value);
  }
  if (hasParts(wanted)) return keepsParts(wanted, value) && keepsLetters(wanted, value);
  if (GROUPED.test(wanted) && digits(wanted) !== "" && !/\p{L}/u.test(value)) {
    const country = /^\+(\d{1,3})\D/.exec(value)?.[1] ?? "";
    return digits(value) === digits(wanted) || digits(value) === country + digits(wanted);
  }
  const [meant, shown] = [solid(wanted).toLowerCase(), solid(value).toLowerCase()];
  return alphanumeric(meant) === alphanumeric(shown) && isSubsequence(meant, shown);
}

/** Whether all of a typed text has reached a field that held `before`. The caret may have been anywhere in that. */
export function tookKeys(text: string, before: string, now: Pick<Field, "value" | "kind" | "spread">): boolean {
  const { value, kind } = now;
  if (kind !== "text" || /[\r\n]/.test(text) || took(before + text, now) || took(text, now)) return true;
  // A field of tags turns what comes before a separator into a chip.
  if (text.endsWith(value) && /[,; ]$/.test(text.slice(0, text.length - value.length))) return true;
  if ((before + text).startsWith(value)) return false;
  const bare = (it: string): string => before === "" ? fold(it) : alphanumeric(fold(it));
  return value !== before && bare(value).includes(bare(text));
}
