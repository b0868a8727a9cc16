import { safeEnd, squash } from "../base/text.ts";
import { bareItem, isText, type Item } from "./line.ts";

// Joining inline text into lines.

/** Inline text that has not been joined into a line yet. */
export interface Run {
  id: number;
  run: string;
  hidden?: boolean;
}

/** `null` ends a line of text. */
export type Piece = Item | Run | null;

const SEPARATOR = /^[|»«›·•.,;:()/]{1,2}$/;
const TEXT_LINE_CHARS = 1500;

export const isItem = (piece: Piece): piece is Item => piece !== null && "role" in piece;

/** Items that have been laid out, and that the box around them must not join. */
export const apart = (items: Item[]): Piece[] => [...items.flatMap((item) => [null, item]), null];

export function textItems({ id, run, hidden }: Run, block: number): Item[] {
  // Chrome keeps line breaks only in preformatted text, where they and the indentation mean something.
  const text = /\S\s*\n\s*\S/.test(run) ? run.replace(/^\s*\n|\s+$/g, "").replace(/\u00a0/g, " ") : squash(run);
  const items: Item[] = [];
  for (let start = 0; start < text.length;) {
    let end = safeEnd(text, start, TEXT_LINE_CHARS);
    const space = end < text.length ? text.slice(start, end).lastIndexOf(" ") : -1;
    if (space > TEXT_LINE_CHARS / 2) end = start + space + 1;
    // The mark is in the text, as that may become part of another line.
    const part = (hidden ? "[hidden] " : "") + text.slice(start, end);
    items.push(bareItem(id, "text", { text: part, block }));
    start = end;
  }
  return items;
}

/** Joins runs of inline text into lines. */
export function join(pieces: Piece[], block: number): Item[] {
  const items: Item[] = [];
  let open: Run | undefined;
  let isUnbroken = false;
  const add = (item: Item): void => {
    if (isUnbroken) item.beside = true;
    isUnbroken = items.push(item) > 0;
  };
  for (const piece of [...pieces, null]) {
    if (piece && !isItem(piece)) {
      if (open?.run.trim() && piece.run.trim() && !open.hidden !== !piece.hidden) {
        textItems(open, block).forEach(add);
        open = undefined;
      }
      open = open?.run.trim() ? { ...open, run: open.run + piece.run } : piece;
      continue;
    }
    if (open) textItems(open, block).forEach(add);
    if (piece) add(piece);
    else isUnbroken = false;
    open = undefined;
  }
  // The marks between links would cost a line each.
  return items.filter((it, index) =>
    !isText(it) || !SEPARATOR.test(it.text ?? "") || !(items[index - 1]?.kind ?? items[index + 1]?.kind)
  );
}

/** Keeps what plain text would lose: an old price from the new one, and 10³ from 103. */
export function marked(pieces: Piece[], role: string): Piece[] {
  if (role !== "deletion" && role !== "superscript") return pieces;
  const runs = pieces.filter((piece): piece is Run => piece !== null && !isItem(piece));
  const text = runs.map(({ run }) => run).join("");
  if (!runs[0] || runs.length < pieces.length) return pieces;
  const run = role === "deletion" ? text.replace(/\S(.*\S)?/s, "~~$&~~") : text.replace(/^(?=[-−]?\d)/, "^");
  return [{ ...runs[0], run }];
}
