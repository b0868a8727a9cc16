import * as dom from "./dom.ts";
import { nearbyLabel } from "./fallback_name.ts";

// Which fields hold what must reach no reply.

const KINDS = /\b(current-password|new-password|one-time-code|cc-number|cc-csc)\b/;
/** Tested on the words of a label or a name. What is only about a secret, as "Token name" is, goes on after it. */
const NAMED = new RegExp(
  "(^| )(" + [
    "pass ?(word|wd|code|phrase)|pwd|pin( number)?|cvv2?|cvc2?|csc|otp|totp|secret|jwt",
    "(?<!(page|max|next|search) )token|(api|access|secret|private|licen[cs]e) ?key",
    "(credit ?card|debit ?card|card|cc) ?(number|num|no)|credit card|(security|verification|recovery|one time|2fa|card) code",
    "kartennummer|prüfnummer|passwort|numéro de carte|cryptogramme|mot de passe|número de (la )?tarjeta|contraseña",
  ].join("|") + ")( (again|confirmation|confirm|optional|required|\\d( digits)?))?$",
  "u",
);
const CARD = /^(4\d{15}|4\d{12}|5[1-5]\d{14}|2[2-7]\d{14}|3[47]\d{13}|6[025]\d{14})$/;

const secrets = new WeakSet<Element>();
const named = new WeakMap<Element, boolean>();

function isCardNumber(value: string): boolean {
  const digits = value.length < 30 ? value.replace(/[ -]/g, "") : "";
  const doubled = [...digits].reverse().map((it, index) => Number(it) * (1 + index % 2));
  return CARD.test(digits) && doubled.reduce((sum, it) => sum + (it > 9 ? it - 9 : it), 0) % 10 === 0;
}

function isNamedSecret(field: HTMLInputElement | HTMLTextAreaElement): boolean {
  const labels = [
    field.closest("label"),
    ...field.id ? dom.labelsOf(field) : [],
    ...field.ariaLabelledByElements ?? [],
  ];
  const texts = [field.ariaLabel, ...labels.map((it) => it?.textContent)].filter(Boolean);
  return [...texts.length > 0 ? texts : [nearbyLabel(field)], field.placeholder, field.name, field.id].some((text) => {
    const words = (text ?? "").slice(0, 100).replace(/\(.*?\)/g, "").replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
    return NAMED.test(words.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? "");
  });
}

/** A field stays secret when a "show password" switch changes its type. Labels are read only if it holds text, or is `about` to. */
export function isSecret(element: Element, about = false): boolean {
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return false;
  if (secrets.has(element)) return true;
  const { type, value, autocomplete } = element;
  if (!/^(text|password|tel|number|textarea)$/.test(type)) return false;
  if ((about || value) && !named.has(element)) named.set(element, isNamedSecret(element));
  if (type === "password" || KINDS.test(autocomplete) || named.get(element) || isCardNumber(value)) {
    secrets.add(element);
  }
  return secrets.has(element) || !/^(none)?$/.test(getComputedStyle(element).getPropertyValue("-webkit-text-security"));
}
