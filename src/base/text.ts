// Page text is untrusted: these keep it on its line, and unable to pass for a ref or a cursor.

// deno-lint-ignore no-control-regex
const INVISIBLE = /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff]/g;
const MARKER = /\b(ref|cursor)=/g;

/** One line, with single spaces. */
export function squash(text: string): string {
  return text.replace(INVISIBLE, "").replace(/\s+/g, " ").trim();
}

/** Drops an icon font's private characters, which mean nothing without the font. */
export function withoutGlyphs(text: string): string {
  const kept = text.replace(/[\ue000-\uf8ff]|[\udb80-\udbff][\udc00-\udfff]/g, "");
  return kept.length < text.length && !kept.trim() ? "" : kept;
}

/** The end of the longest part of `text` from `start` that fits `length` and splits no character. */
export function safeEnd(text: string, start: number, length: number): number {
  const end = Math.min(text.length, start + Math.max(0, length));
  const splits = end > start && end < text.length && /[\ud800-\udbff]/.test(text.charAt(end - 1));
  return splits ? end - 1 : end;
}

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  // A slice alone would keep the whole text alive.
  return structuredClone(`${text.slice(0, safeEnd(text, 0, length - 1))}…`);
}

/** A JSON string, which keeps line breaks as `\n`. */
export function quote(text: string): string {
  const plain = text.replace(INVISIBLE, "").replace(/[\u2028\u2029]/g, "\n").toWellFormed();
  return JSON.stringify(plain).replace(MARKER, "$1\\u003d");
}

/** Text for the end of a line, where it needs no quotes. */
export function bare(text: string): string {
  return text.replace(INVISIBLE, "").replace(/\r\n|[\n\r\v\f\u2028\u2029]/g, "\\n").replace(MARKER, "$1\\=");
}

/** An address for a line of its own. Whatever is cut from it is still in the reply's data. */
export function shortUrl(url: string, length = 200): string {
  return clip(url, length).replace(/\s/g, "%20").replace(MARKER, "$1%3D");
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Without its spaces, which editors add and drop. */
export const solid = (text: string): string => text.replace(/[\s\u200b\ufeff]/g, "");

/** For telling whether two texts say the same. */
export const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
