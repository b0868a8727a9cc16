import { isCardNumber, isSecretLabel } from "../../base/secret_names.ts";
import * as channel from "../channel.ts";
import * as dom from "./dom.ts";
import { textsNear } from "../naming/seen_label.ts";

// Which fields hold what must reach no reply.

type TextField = HTMLInputElement | HTMLTextAreaElement;

const KINDS = /\b(current-password|new-password|one-time-code|cc-number|cc-csc)\b/;
const TOLD_CHARS = 4000;

const secrets = new WeakSet<Element>();
const named = new WeakMap<Element, boolean>();
/** What axle was last told that each field holds, and whether it was still being typed. */
const told = new WeakMap<Element, { text: string; isPart: boolean }>();

function isNamedSecret(field: TextField): boolean {
  const labels = [
    field.closest("label"),
    ...field.id ? dom.labelsOf(field) : [],
    ...field.ariaLabelledByElements ?? [],
  ];
  // A label around a textarea also holds the text that it came with.
  const texts = [field.ariaLabel, ...labels.map((it) => it?.textContent.replace(field.textContent, ""))].filter(
    Boolean,
  );
  // The boxes of a code are named together.
  const group = field.maxLength === 1 ? field.closest("fieldset,[role=group]") : null;
  const shared = group?.ariaLabel ??
    (group?.ariaLabelledByElements?.[0] ?? group?.querySelector("legend"))?.textContent;
  return [...texts.length > 0 ? texts : textsNear(field), shared, field.placeholder, field.name, field.id]
    .some((text) => isSecretLabel(text ?? ""));
}

/** A field stays secret when a "show password" switch changes its type. Labels are read only if it holds text, or is `about` to. */
export function isSecret(element: Element, about = false): boolean {
  if (!dom.isInputOrTextarea(element)) return false;
  if (secrets.has(element)) return true;
  const { type, value, autocomplete } = element;
  if (!/^(text|password|tel|number|textarea)$/.test(type)) return false;
  if ((about || value) && !named.has(element)) named.set(element, isNamedSecret(element));
  if (type === "password" || KINDS.test(autocomplete) || named.get(element) || isCardNumber(value)) {
    secrets.add(element);
  }
  return secrets.has(element) || !/^(none)?$/.test(getComputedStyle(element).getPropertyValue("-webkit-text-security"));
}

/** Tells axle what a secret field holds, so that it is masked wherever it turns up. `isPart`: more may be typed. */
export function tell(field: Element, isPart: boolean = dom.focused() === field): void {
  const [text, last] = [(field as TextField).value.slice(0, TOLD_CHARS), told.get(field)];
  if (last?.text === text && (isPart || !last.isPart)) return;
  told.set(field, { text, isPart });
  const continues = last?.isPart && text.startsWith(last.text);
  if (text) channel.notify({ kind: "secret", text, isPart, continues: continues ? last.text : undefined });
}

// A person may type too, and the page may send what they typed before axle next looks.
for (const type of ["input", "keyup", "change", "focusout"]) {
  addEventListener(type, (event) => {
    const [field] = event.composedPath();
    const isPart = type === "input" || (event instanceof KeyboardEvent && event.key !== "Enter");
    if (field instanceof Element && isSecret(field)) tell(field, isPart);
  }, true);
}
