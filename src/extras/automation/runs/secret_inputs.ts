import { isRecord } from "../../../base/json.ts";
import { isCardNumber, isSecretName } from "../../../base/secret_names.ts";
import { MASK, maskFields } from "../../../policy/credentials.ts";

// Which of the things that a run is given are secret.

type Inputs = Record<string, unknown>;

/** These inputs of a template say where the field is, and not what goes into it. */
const LOCATOR = /^password_?(selector|query)$/i;
const PLACEHOLDER = /(\{\{(?:secret:)?\w+\}\})/;
const DIGITS = /\d{4}(?:[ -]?\d{2,6}){2,3}/g;

/** A form's field, as a template takes it, is described beside its value. */
function isSecretField({ name, locator }: Inputs): boolean {
  const words = [name, ...isRecord(locator) ? Object.values(locator) : []];
  return words.some((it) => typeof it === "string" && isSecretName(it));
}

/** A copy of the inputs in which `change` has been applied to each secret, at any depth, and to those `declared` so. */
export function withSecrets(inputs: Inputs, change: (value: string) => string, declared: string[] = []): Inputs {
  const visit = (value: unknown, path: string[], isKnown: boolean): unknown => {
    if (Array.isArray(value)) return value.map((item) => visit(item, path, isKnown));
    if (isRecord(value)) {
      const holdsSecret = (key: string): boolean => declared.includes(key) || (key === "value" && isSecretField(value));
      return Object.fromEntries(
        Object.entries(value).map(([key, item]) => [key, visit(item, [...path, key], isKnown || holdsSecret(key))]),
      );
    }
    const [name = "", text] = [
      path.at(-1),
      typeof value === "string" || typeof value === "number" ? String(value) : "",
    ];
    if (text === "" || PLACEHOLDER.test(text) || LOCATOR.test(name)) return value;
    // The `number` of a `card` is known only by both.
    const isSecret = isKnown || isSecretName(path.join(" ")) || isSecretName(name) || isCardNumber(text);
    return isSecret ? change(text) : value;
  };
  return visit(inputs, [], false) as Inputs;
}

/** Masks what a text gives away as secret by itself: a card's number, or a value after a secret's name. */
export function maskProse(text: string): string {
  const masked = (part: string): string => maskFields(part).replace(DIGITS, (it) => isCardNumber(it) ? MASK : it);
  return text.split(PLACEHOLDER).map((part, at) => at % 2 ? part : masked(part)).join("");
}
