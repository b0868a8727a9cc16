import * as dom from "../dom/dom.ts";
import * as paint from "../dom/paint.ts";
import { presentText, renderedText, seenText, withoutLabels } from "../dom/text.ts";
import * as visibility from "../dom/visibility.ts";

// What a run is judged by: a page's alarms and messages.

export interface Alert {
  text: string;
  /** What its class or colour says that it is. */
  tone?: "good" | "bad";
  /** Only its words say that it is one: it is an error screen. */
  isScreen?: boolean;
}

const ALERT = "[role=alert],[aria-live=assertive]";
const ERROR_CLASS = /(^|[\s_-])(errors?|failure|alert-danger|invalid-feedback)($|[\s_-])/i;
const NOTICE_CLASS = /(^|[\s_-])(success|notice|flash|toast|snackbar)($|[\s_-])/i;
/** All that a framework's error screen may say. */
const ERROR_SCREEN = new RegExp(
  String.raw`^\W*(error\W+)?([45]\d\d\W+)?(oops\W+)?(something went wrong|internal error|(internal )?server error|` +
    String.raw`(unexpected )?application error\b.*|an (unexpected )?error (has )?occurred|bad gateway|` +
    String.raw`service unavailable|page not found|this page could not be found|error [45]\d\d)\W*$`,
  "i",
);
/** What a script writes for a value that it has failed to work out. */
const NO_VALUE = /\p{Sc} ?NaN\b|\bNaN ?[%\p{Sc}]|\[object Object\]/u;
const BUTTON = "button,[role=button]";
const MOST_ALARMS = 50;
const MOST_MESSAGES = 500;
const MESSAGE_CHARS = 2000;
const STILL_MS = 1000;

/** A message's "Undo" or "Close" is no part of what it says. */
const withoutButtons = (element: Element, text: string): string =>
  dom.squash(withoutLabels(text, [...element.querySelectorAll(BUTTON)].map((it) => renderedText(it))));

function toneOf(alert: Element): Alert["tone"] {
  const parts = [...dom.elements(alert).take(5), ...dom.ancestry(alert).drop(1).take(1)];
  const marks = parts.flatMap((it) => [...it.attributes].filter(({ name }) => /^(class|data-|variant)/.test(name)))
    .map(({ value }) => value).join(" ");
  if (/error|danger|failure|negative|destructive/i.test(marks)) return "bad";
  if (/success|positive/i.test(marks)) return "good";
  const { color, backgroundColor } = getComputedStyle(alert);
  for (const [red, green, blue] of [backgroundColor, color].map(paint.parse)) {
    if (green > red + 15 && green > blue + 5) return "good";
    if (red > green + 20 && Math.abs(green - blue) < 30) return "bad";
  }
}

const nameOf = (field: Element): string =>
  dom.squash(
    field.ariaLabel ?? [...dom.labelsOf(field), ...field.ariaLabelledByElements ?? []][0]?.textContent ??
      field.getAttribute("placeholder") ?? field.getAttribute("name") ?? field.localName,
  ).slice(0, 200);

function isErrorScreen(element: Element): boolean {
  if (element.firstElementChild && !dom.is(element, dom.HEADING)) return false;
  const text = element.textContent.trim();
  const says = ERROR_SCREEN.test(text) || (element.localName === "h1" && /^(40[0134]|50[0234])$/.test(text));
  return says && !dom.closest(element, `${ALERT},${dom.CONTROL},${dom.ROW},pre,code`);
}

/**
 * The alerts that are seen, with error screens and what is only styled as an error, the notices, and the names of the fields that are invalid.
 * A browser that refuses a form only moves the focus to such a field, which is the one `refused`.
 */
export function alarms(): { alerts: Alert[]; notices: string[]; invalid: string[]; refused?: string } {
  const eye = new visibility.VisibilityCache();
  const roots = dom.roots();
  const everywhere = (selector: string): Element[] => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const announced = everywhere(ALERT).filter((it) => !it.querySelector(ALERT));
  const isStyled = (style: RegExp) => (it: Element): boolean =>
    style.test(it.getAttribute("class") ?? "") && !dom.closest(it, `${ALERT},${dom.CONTROL},td,label,pre,code`) &&
    !it.querySelector(`${ALERT},${dom.ANY_FIELD},table`) && it.textContent.length < MESSAGE_CHARS;
  const styled = everywhere("[class*=error i],[class*=failure i],.alert-danger,.invalid-feedback").filter(
    isStyled(ERROR_CLASS),
  );
  const notices = everywhere("[class]").filter(isStyled(NOTICE_CLASS)).slice(0, MOST_ALARMS);
  const garbled = NO_VALUE.test(document.body?.textContent ?? "")
    ? everywhere("body *").filter((it) =>
      !it.firstElementChild && NO_VALUE.test(it.textContent) && !dom.closest(it, "pre,code")
    )
    : [];
  const alerts = new Set([...announced, ...styled, ...garbled, ...everywhere("h1,h2,h3,p,div").filter(isErrorScreen)])
    .values()
    .map((it) => ({ it, text: withoutButtons(it, seenText(it, eye, MESSAGE_CHARS)).slice(0, MESSAGE_CHARS) }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text)).take(MOST_ALARMS)
    .map(({ it, text }) => ({ text: text.toWellFormed(), tone: toneOf(it), isScreen: isErrorScreen(it) }));
  const invalid = everywhere("[aria-invalid=true],:is(input,select,textarea):user-invalid").filter(dom.takesRoom);
  const refused = invalid.find((it) => it.matches(":user-invalid:focus"));
  return {
    alerts: [...alerts],
    notices: notices.map((it) => seenText(it, eye, MESSAGE_CHARS).toWellFormed()),
    invalid: invalid.slice(0, MOST_ALARMS).map(nameOf),
    refused: refused && nameOf(refused),
  };
}

/** The seen text of an element and of each part of it that stands alone, among those that hold `needle`. */
export function messages(given: Element | undefined, needle: string): string[] {
  const root = given ?? document.body ?? document.documentElement;
  const eye = new visibility.VisibilityCache();
  const standsAlone = (it: Element): boolean =>
    getComputedStyle(it).display !== "inline" ||
    ![...it.parentNode?.childNodes ?? []].some((node) =>
      node instanceof Text && /[\p{L}\p{N}\p{Sc}−-]/u.test(node.data)
    );
  const mayHold = (it: Element): boolean => {
    const text = (dom.shadowOf(it) ?? it).textContent ?? "";
    return text.length < MESSAGE_CHARS * 5 && text.toLowerCase().includes(needle) && dom.isRendered(it);
  };
  const parts = dom.elements(root).drop(1).filter((it) => mayHold(it) && standsAlone(it)).take(MOST_MESSAGES);
  return [root, ...parts].flatMap((it, index) => {
    const text = presentText(it, eye, MESSAGE_CHARS);
    return text || index === 0 ? [...new Set([text, withoutButtons(it, text)])] : [];
  });
}

/** Readies the page for a picture that is compared: no caret, and no animation under way. */
export async function holdStill(): Promise<void> {
  dom.focused()?.animate({ caretColor: ["transparent", "transparent"] }, { fill: "forwards" });
  const ending = document.getAnimations().filter((it) => it.effect?.getComputedTiming().endTime !== Infinity);
  await Promise.race([Promise.allSettled(ending.map((it) => it.finished)), dom.sleep(STILL_MS)]);
}
