import { MASK } from "./secrets.ts";

const SECRET_HEADER = /auth(?!ority)|cookie|token|secret|passw|session|api-?key|signature|[cx]srf/i;
const NAME = String.raw`[\w%.\[\]-]{0,60}?(?:passw(?:or)?d|pwd|secret|token|api[-_]?key)[\w%\]-]{0,20}`;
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
  return [IN_FORM, IN_JSON, IN_MULTIPART, /^(\w+:\/\/[^/:@]*:)[^/@]+(?=@)/]
    .reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text);
}
