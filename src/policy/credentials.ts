export const MASK = "•••";

const SECRET_HEADER = /auth(?!ority)|cookie|token|secret|passw|session|api-?key|signature|[cx]srf/i;
const NAME = String
  .raw`[\w%.\[\]-]{0,60}?(?:passw(?:or)?d|pwd|secret|token|api[-_]?key|jwt|sess(?:ion)?[-_]?id|cv[cv]|card[-_]?(?:number|num|no))[\w%\]-]{0,20}`;
const JWT = /(\beyJ[\w-]{5,2000}\.)eyJ[\w-]+\.[\w-]*/g;
/** Narrower than `NAME`, as it applies to all text: the token of a next page is no credential. */
const IN_ADDRESS =
  /((?:[?&#;]|&amp;)(?:(?:(?:access|id|refresh|auth|o?auth2?|session|private|bearer|api)\\?[-_]?token|api\\?[-_]?key|client\\?[-_]?secret|passw(?:or)?d|jwt|j?sess(?:ion)?\\?[-_]?id)=|token=(?=[\w.%-]{16})))[^&#\s"'<>)\]]+/gi;
const LOGIN = /(:\/\/[^\s/:@"]{0,200}:)[^\s/"]{1,500}(?=@)/g;
const IN_FORM = new RegExp(`((?:^|[?&#])${NAME}=)[^&#\\s]+`, "gi");
const IN_JSON = new RegExp(String.raw`("${NAME}"\s{0,20}:\s{0,20}")(?:[^"\\]|\\.){1,10000}`, "gi");
const IN_MULTIPART = new RegExp(`(; name="${NAME}"\\r\\n\\r\\n)[^\\r]+`, "gi");

export function maskHeaders(headers: Record<string, string>): Record<string, string> {
  const masked = Object.entries(headers).map(([name, value]) => {
    return [name, SECRET_HEADER.test(name) && !/^(www|proxy)-authenticate$/i.test(name) ? MASK : maskFields(value)];
  });
  return Object.fromEntries(masked);
}

/** Masks the fields of a URL, a form or JSON whose names say that they are credentials. */
export function maskFields(text: string): string {
  return [IN_FORM, IN_JSON, IN_MULTIPART, LOGIN, JWT]
    .reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text);
}

/** Masks the credentials of the addresses in any text. */
export function maskAddresses(text: string): string {
  const masked = text.includes("=") ? text.replace(IN_ADDRESS, `$1${MASK}`) : text;
  return text.includes("@") ? masked.replace(LOGIN, `$1${MASK}`) : masked;
}
