import type { Alert } from "../../../injected/inspect/evidence.ts";
import type { Condition } from "./steps.ts";

// A template has no recording to say which alerts are normal, so it goes by their look, and then by their words.

const GOOD = /\b(thanks?|success(ful(ly)?)?|saved|sent|submitted|received|welcome|(signed|logged) in)\b/i;
const BAD =
  /\b(not?|never|cannot|unable|errors?|fail\w*|declined|denied|refused|rejected|invalid|incorrect|wrong|locked|expired|sorry|but)\b|n['’]t\b/i;

function toneOf({ text, tone }: Alert, entered: string[]): Alert["tone"] {
  const own = entered.reduce((rest, value) => value.length > 2 ? rest.replaceAll(value, " ") : rest, text);
  return tone ?? (BAD.test(own) ? "bad" : GOOD.test(own) ? "good" : undefined);
}

export const isProof = (indicator: Condition | undefined): boolean => !!indicator && indicator.type !== "stable";

/** With no proof of success an alert must be good news. With one, it must only not be bad. */
export function isHarmless(alert: Alert, entered: string[], indicator: Condition | undefined): boolean {
  if (!isProof(indicator)) return toneOf(alert, entered) === "good";
  const awaited = indicator?.type === "textIncludes" ? indicator.value ?? "" : undefined;
  if (awaited === undefined || !alert.text.toLowerCase().includes(awaited.toLowerCase())) {
    return toneOf(alert, entered) !== "bad";
  }
  return alert.tone !== undefined || toneOf(alert, [...entered, awaited]) !== "bad";
}
