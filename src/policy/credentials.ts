import { isCardNumber, isCredentialName, isSecretParameter } from "../base/secret_names.ts";

// Masks values by the names that they stand under. It scans text and does not parse it, as logs and sockets carry
// JSON that is cut short, escaped, or inside something else.

export const MASK = "•••";

/** A quotation mark, at any depth of escaping. */
const QUOTE = String.raw`(?:\\{0,15}["'\x60]|&quot;|&#0?34;|\\{1,8}u0022)`;
const NAME_CHAR = String.raw`[\w$.%\[\]-]`;
const BLANK = String.raw`(?:\s|\\{1,8}[nrt]){0,200}`;
/** A name, its closing quote if it has one, and what parts it from its value. */
const PAIR = new RegExp(
  String
    .raw`(?:(?<=["'])(?<spaced>[\p{L}\w][\p{L}\w -]{0,79})(?=\\{0,15}["']\s?:)|(?<!${NAME_CHAR}|/)(?<name>${NAME_CHAR}{1,100}))` +
    String.raw`(?<quote>${QUOTE})?(?<joint>[ \t]{0,20}(?:=>|[:=])${BLANK}| (?=[\w.~+/=-]{16}))`,
  "gu",
);
/** As in `{"name": "Cookie", "value": …}`, and in `["cookie", …]`. */
const LISTED = new RegExp(
  String
    .raw`(?:\b(?:name|key)${QUOTE}?\s?:\s?${QUOTE}(?<name>[\w -]{1,80})(?<quote>${QUOTE}),${BLANK}${QUOTE}?value${QUOTE}?\s?:` +
    String.raw`|\[${QUOTE}(?<spaced>[\w-]{1,80})${QUOTE},(?=\s?${QUOTE}[^"\]]{1,5000}"\]))(?<joint>\s?)`,
  "gu",
);
const OPENING_QUOTE = new RegExp(QUOTE, "y");
const PART = new RegExp(`${QUOTE}|[[\\]{}]|(?<![\\w.])-?\\d[\\d.e]*`, "g");
const NUMBER = /-?\d[\d.e]*(?![\w-])/y;
const FORM_VALUE = /[^&#\s"'<>]+/y;
/** As a header has it: after the name of its scheme, or as cookies. */
const HEADER_VALUE = /(?:Bearer|Basic|Token) [\w.~+/=-]+|[\w.-]+=[^\s;"'\\]+(?:; ?[\w.-]+=[^\s;"'\\]*)*/y;
const WORD = /[^\s"'<>,;&(){}[\]\\]+/y;
const TAG = /<(?:input|meta|param|add|property)\s[^<>]{1,10000}/gi;
const ELEMENT =
  /(<(?:[\w.-]{1,50}:)?([\w.-]{1,80})(?:\s[^<>]{0,500})?(?<!\/)>)(<!\[CDATA\[[^]{0,1000}?\]\]>|[^<]+)(?=<\/)/g;
const MULTIPART = /(; name="([^"]{1,100})"\r\n\r\n)[^\r]+/g;
const ENCODED = /(?<![\w%.~+*-])[\w%.~+*-]*?%(?:22|3D)[\w%.~+*-]+/gi;
const PARAMETER = /((?:[?&#;]|&amp;)([\w\\.%[\]-]{1,80})=)([^&#\s"'<>)\]]+)/g;
const LOGIN = /(:\/\/[^\s/:@"]{0,200}:)[^\s/"]{1,500}(?=@)/g;
const JWT = /(\beyJ[\w-]{5,2000}\.)eyJ[\w-]+\.[\w-]*/g;
const BEARER = /(\bBearer )(?=[a-z.~+/-]*[\dA-Z_])[\w.~+/=-]{8,}/g;
/** These are also ordinary words, so in a link their values must be as long as a key is. */
const ALSO_ORDINARY = /^(token|pin|pass)$/i;
/** An object under one of these is a thing with many fields, such as a talk or a payment. */
const ALSO_A_THING = /^(session|auth|authorization|pin|signature)s?$/i;
/** An object under one of these holds what is said of each field. */
const REMARKS = /^(\w*errors?|labels|messages|validation)$/i;
const MAY_BE_CARD = /(number|num|no|pan|card)$/i;
const KEY_CHARS = 16;
const MOST_ENCODINGS = 3;

/** A value as it is to be shown, and where it ended. */
type Masked = [shown: string, end: number];
/** Whether a string or a number is to be left as it is. */
type Spares = (value: string) => boolean;

const isSentence: Spares = (value) => /^\p{L}[\p{L}'’]*,? \p{L}/u.test(value);
const isNoKey: Spares = (value) => !/^(?=.*[a-z])(?=.*\d)\S{8}|^\S{20}/i.test(value);

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** Where a string that `quote` has opened ends: at its closing quote, or with the text if that was cut. */
function endOfString(text: string, start: number, quote: string): number {
  const mark = quote.replace(/^\\+/, "");
  const escapes = quote.length - mark.length;
  for (let at = text.indexOf(mark, start); at >= 0; at = text.indexOf(mark, at + 1)) {
    let before = 0;
    while (at - before > start && text[at - before - 1] === "\\") before++;
    // Each level of escaping doubles the backslashes.
    if (before % (2 * escapes + 2) === escapes) return at - escapes;
  }
  return text.length;
}

function maskString(text: string, at: number, quote: string, spares: Spares): Masked {
  const start = at + quote.length;
  const end = endOfString(text, start, quote);
  const closing = text.slice(end, end + quote.length);
  const value = text.slice(start, end);
  return [quote + (value === "" || spares(value) ? value : MASK) + closing, end + closing.length];
}

/** Masks every string and number in an object or a list, and keeps its keys. */
function maskNested(text: string, start: number, quote: string, spares: Spares): Masked {
  let [shown, at, depth] = ["", start, 0];
  do {
    PART.lastIndex = at;
    const { 0: part = "", index = text.length } = PART.exec(text) ?? {};
    shown += text.slice(at, index);
    let masked: Masked = [part, index + part.length];
    if (/^[[{]/.test(part)) depth++;
    else if (/^[\]}]/.test(part)) depth--;
    else if (/^-?\d/.test(part)) masked[0] = spares(part) ? part : quote + MASK + quote;
    else if (part) masked = maskString(text, index, part, spares);
    const isKey = text[masked[1]] === ":";
    shown += isKey ? text.slice(index, masked[1]) : masked[0];
    at = masked[1];
  } while (depth > 0 && at < text.length);
  return [shown, at];
}

/** Words follow "Invalid token:" more often than a token does, and code follows `token =`. */
function looksMade(word: string): boolean {
  return /^[\w.~+/=@!#$%^*: -]+$/.test(word) && (/\d/.test(word) ? word.length >= 3 : /^[^.]{16}/.test(word));
}

function maskValue(text: string, pair: RegExpExecArray, spares: Spares): Masked | undefined {
  const { name = "", spaced = name, quote = "", joint } = pair.groups ?? {};
  const at = pair.index + pair[0].length;
  const opening = matchAt(OPENING_QUOTE, text, at);
  if (opening) return maskString(text, at, opening, spares);
  const isForm = joint === "=" && /^[?&#;]?$/.test(text[pair.index - 1] ?? "");
  if (!isForm && /[[{]/.test(text[at] ?? "")) return maskNested(text, at, quote, spares);
  const number = !isForm && matchAt(NUMBER, text, at);
  // A model's "tokens" are counted.
  if (number) return /tokens/i.test(spaced) || spares(number) ? undefined : [quote + MASK + quote, at + number.length];
  const sure = matchAt(isForm ? FORM_VALUE : HEADER_VALUE, text, at);
  const value = sure ?? matchAt(WORD, text, at);
  return value && (sure || looksMade(value)) && !spares(value) ? [MASK, at + value.length] : undefined;
}

function maskPairs(text: string, pattern: RegExp, isInThing = false): string {
  const verdicts = new Map<string, boolean>();
  let [shown, done, remarksEnd] = ["", 0, 0];
  for (const pair of text.matchAll(pattern)) {
    const [name, at] = [pair.groups?.spaced ?? pair.groups?.name ?? "", pair.index + pair[0].length];
    const isObject = text[at] === "{";
    if (isObject && at > remarksEnd && REMARKS.test(name)) remarksEnd = maskNested(text, at, "", () => true)[1];
    if (!verdicts.has(name)) verdicts.set(name, isCredentialName(name));
    const isNamed = verdicts.get(name);
    if (pair.index < done || (!isNamed && (isObject || !MAY_BE_CARD.test(name)))) continue;
    const isThing = isObject && !isInThing && ALSO_A_THING.test(name);
    const spares: Spares = (value) => {
      if (!isNamed) return !isCardNumber(value);
      return (at < remarksEnd && isSentence(value)) || (isThing && isNoKey(value));
    };
    const masked = maskValue(text, pair, spares);
    if (!masked) continue;
    // What is spared as a part of a thing may still have a credential's name of its own.
    shown += text.slice(done, at) + (isThing ? maskPairs(masked[0], pattern, true) : masked[0]);
    done = masked[1];
  }
  return shown + text.slice(done);
}

const namesCredential = (tag: string): boolean =>
  tag.matchAll(/\s(?:name|id|key|property|type)=\\?["']?([^"'\\\s]+)/gi).some(([, name = ""]) =>
    isCredentialName(name)
  );

/** A field or a setting of HTML or XML has its name in one attribute, and its value in another. */
function maskTag(tag: string): string {
  if (!namesCredential(tag)) return tag;
  return tag.replace(/(\s(?:value|content)=)(?:(\\?["']).+?\2|[^\s"'\\]+)/gis, `$1$2${MASK}$2`);
}

/** A form's field or an address's parameter may hold JSON, or another address. */
function maskEncoded(encoded: string, depth: number): string {
  const plain = new URLSearchParams(`v=${encoded}`).get("v") ?? "";
  const masked = maskFields(plain, depth + 1);
  return masked === plain ? encoded : masked.split(MASK).map(encodeURIComponent).join(MASK);
}

/** Masks what stands under a credential's name in what programs send and log: addresses, forms, JSON, code and markup. */
export function maskFields(text: string, depth = 0): string {
  const underName = (whole: string, before: string, name: string): string =>
    isCredentialName(name) || (/^textarea$/i.test(name) && namesCredential(before)) ? before + MASK : whole;
  const decoded = depth < MOST_ENCODINGS ? text.replace(ENCODED, (it) => maskEncoded(it, depth)) : text;
  const marked = decoded.replace(TAG, maskTag).replace(ELEMENT, underName).replace(MULTIPART, underName);
  const named = maskPairs(maskPairs(marked, PAIR), LISTED);
  return [LOGIN, JWT, BEARER].reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), named);
}

/** A header that is repeated has a line for each value. `hidden` names more to mask, in lower case. */
export function maskHeaders(headers: Record<string, string>, hidden: ReadonlySet<string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, values]) => {
      const isSecret = isCredentialName(name) || hidden.has(name.toLowerCase());
      return [name, values.split("\n").map((value) => isSecret ? MASK : maskFields(value)).join("\n")];
    }),
  );
}

function maskParameter(whole: string, before: string, name: string, value: string): string {
  return isSecretParameter(name) && (!ALSO_ORDINARY.test(name) || value.length >= KEY_CHARS) ? before + MASK : whole;
}

/** Masks the credentials of the addresses in any text, and leaves the rest of it as a person would read it. */
export function maskAddresses(text: string): string {
  const masked = text.includes("=") ? text.replace(PARAMETER, maskParameter) : text;
  return text.includes("@") ? masked.replace(LOGIN, `$1${MASK}`) : masked;
}
