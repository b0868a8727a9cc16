import type { Field } from "../inpage/fields.ts";

const NUMBER = /^-?\d+(\.\d+)?$/;
/** Digits and separators, as in a telephone or card number, or a date. */
const GROUPED = /^[\d\s()+./-]+$/;

const digits = (text: string): string => text.replace(/\D/g, "");
const solid = (text: string): string => text.replace(/[\s\u200b\ufeff]/g, "");
const alphanumeric = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

function isSubsequence(few: string, many: string): boolean {
  let next = 0;
  for (let at = 0; at < many.length; at++) if (many[at] === few[next]) next++;
  return next >= few.length;
}

/** A number as an amount is written, with either mark for the decimal point. */
function showsAmount(wanted: number, shown: string): boolean {
  const figure = /^[^\d-]{0,4}(-?)[^\d]{0,3}(\d[\d.,'\s]*)[^\d]{0,5}$/.exec(shown);
  if (!figure) return false;
  const plain = `${figure[1]}${figure[2]?.replace(/['\s]/g, "")}`;
  return [plain.replaceAll(",", ""), plain.replaceAll(".", "").replace(",", ".")].some((reading) =>
    Number(reading) === wanted
  );
}

/** Whether a field holds what was meant. A mask may add its own formatting, but may not lose or change anything. */
export function took(wanted: string, { value, kind }: Pick<Field, "value" | "kind">): boolean {
  if (value === wanted) return true;
  // An editor shows only the lines in view.
  if (kind === "code") {
    return solid(wanted) === "" ? solid(value) === "" : solid(value) !== "" && solid(wanted).includes(solid(value));
  }
  if (solid(value) === solid(wanted)) return true;
  if (kind === "rich") return false;
  if (wanted === "") {
    return alphanumeric(value) === "" || /^(\+\d{1,3}\W*|\D*0([.,]0+)?\D*)$/.test(value.replaceAll("_", ""));
  }
  if (NUMBER.test(wanted)) {
    if (showsAmount(Number(wanted), value)) return true;
    // 1250 must not pass as 12.50, nor 12.5 as 125.
    if (!/^\d+$/.test(wanted) || /^\D*[\d,]+[.,]\d{1,2}\D*$/.test(value)) return false;
  }
  if (GROUPED.test(wanted) && digits(wanted) !== "" && !/\p{L}/u.test(value)) {
    const country = /^\+(\d{1,3})\D/.exec(value)?.[1] ?? "";
    return digits(value) === digits(wanted) || digits(value) === country + digits(wanted);
  }
  const [meant, shown] = [solid(wanted).toLowerCase(), solid(value).toLowerCase()];
  return alphanumeric(meant) === alphanumeric(shown) && isSubsequence(meant, shown);
}
