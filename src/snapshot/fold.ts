import type { Line } from "./line.ts";

/** A shorter run costs little, and each of its lines may be wanted. */
const LEAST_RUN = 12;
const KEPT = 3;

const shapeOf = ({ element, isParent, depth, text }: Line): string | undefined =>
  element && !isParent ? `${depth} ${text.replace(` [ref=${element.ref}]`, "")}` : undefined;

/** Folds each run of lines that differ in nothing but their refs into its first few and a note. */
export function folded(lines: Line[]): Line[] {
  const kept: Line[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    const shape = shapeOf(lines[start] as Line);
    for (end = start + 1; shape && end < lines.length && shapeOf(lines[end] as Line) === shape;) end++;
    const isLong = end - start >= LEAST_RUN;
    kept.push(...lines.slice(start, isLong ? start + KEPT : end));
    if (!isLong) continue;
    const [first, last] = [lines[start + KEPT] as Line, lines[end - 1] as Line];
    const text = `... ${end - start - KEPT} more like it, from ${first.element?.ref} to ${last.element?.ref}`;
    kept.push({ ...first, role: "note", text, element: undefined });
  }
  return kept;
}
