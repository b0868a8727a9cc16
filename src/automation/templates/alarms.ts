import type { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import type { Alert } from "../../injected/evidence.ts";
import type { Driver } from "../runs/driver.ts";
import { Lookout } from "../skills/troubles.ts";
import { type Condition, stepFailed } from "./steps.ts";

// A template has no recording to say which alerts are normal, so it goes by their look, and then by their words.

const GOOD = /\b(thanks?|success(ful(ly)?)?|saved|sent|submitted|received|welcome|(signed|logged) in)\b/i;
const BAD =
  /\b(not?|never|cannot|unable|errors?|fail\w*|declined|denied|refused|rejected|invalid|incorrect|wrong|locked|expired|sorry|but)\b|n['’]t\b/i;

function toneOf({ text, tone }: Alert, entered: string[]): Alert["tone"] {
  const own = entered.reduce((rest, value) => value.length > 2 ? rest.replaceAll(value, " ") : rest, text);
  return tone ?? (BAD.test(own) ? "bad" : GOOD.test(own) ? "good" : undefined);
}

/** Notes a form's alarms before it is submitted. What comes back says whether later ones speak against success. */
export async function watchAlarms(
  { session: { tabs }, run }: Driver,
  entered: string[],
  indicator: Condition | undefined,
): Promise<() => Promise<Failure | undefined>> {
  const lookout = new Lookout();
  if (tabs.active) await lookout.news(tabs.active, run.stop);
  const isProven = indicator !== undefined && indicator.type !== "stable";
  const isIndicator = ({ text }: Alert): boolean =>
    indicator?.type === "textIncludes" && text.toLowerCase().includes(indicator.value?.toLowerCase() ?? "");
  return async () => {
    const { alerts = [], invalid: [field] = [] } = tabs.active ? await lookout.news(tabs.active, run.stop) : {};
    const alert = alerts.find((it) => {
      const tone = toneOf(it, isIndicator(it) ? [...entered, indicator?.value ?? ""] : entered);
      return isProven ? tone === "bad" && !(isIndicator(it) && it.tone) : tone !== "good";
    });
    const hint = isProven ? "The result shows the page" : "If that means success, give it as successIndicator";
    if (alert) return stepFailed(`The form was submitted, but the page says ${quote(clip(alert.text, 200))}`, hint);
    return field && !isProven
      ? stepFailed(`The form was refused: ${quote(field)} is not valid`, "Check its value")
      : undefined;
  };
}
