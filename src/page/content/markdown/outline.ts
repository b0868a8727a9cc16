import { clip } from "../../../base/text.ts";
import { descendants, type Part, textOf } from "./parts.ts";

export interface Heading {
  level: number;
  text: string;
  /** Reads the heading's section when it is given as a target. */
  selector?: string;
  /** Where a PDF's bookmark leads. */
  page?: number;
}

export function outline(root: Part): Heading[] {
  return descendants(root, ({ kind }) => kind !== "heading")
    .filter(({ kind }) => kind === "heading")
    .map(({ number = 2, children, label }) => ({
      level: number,
      text: clip(textOf(children), 200),
      selector: label && label.length <= 200 ? label : undefined,
    }))
    .filter(({ text }) => text);
}

export function headingLine({ level, text, selector, page }: Heading): string {
  const place = page ? `page ${page}` : selector;
  return `${"  ".repeat(level - 1)}- ${text}${place ? ` (${place})` : ""}`;
}
