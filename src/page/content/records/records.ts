import { Failure } from "../../../base/errors.ts";
import { clip, plural, quote } from "../../../base/text.ts";
import { descendants, mainOf, type Part } from "../markdown/parts.ts";
import { cardsIn } from "./cards.ts";
import { gridOf } from "./grid.ts";
import type { Records } from "./sheet.ts";

const NAMED_RIVALS = 6;

const sizeOf = ({ rows, columns }: Records): number => rows.length * columns.length;

/** The records that a page or a target holds. Of several tables, `largest` takes that one. */
export function recordsIn(root: Part, largest: boolean): Records {
  const parts = descendants(root);
  const tables = parts.filter(({ kind }) => kind === "table");
  // A target may be the body of a table.
  const isLoose = tables.length === 0 && parts.some(({ kind }) => kind === "row");
  const found = new Map((isLoose ? [root] : tables).map((table) => [table, gridOf(table)]));
  const target = root.children.find((it): it is Part => found.has(it as Part));
  const all = [...found.values()].filter((it) => it !== undefined).sort((a, b) => sizeOf(b) - sizeOf(a));
  const asked = target && found.get(target);
  if (asked) return asked;
  if (all.length > 1 && !largest) {
    const named = all.slice(0, NAMED_RIVALS).map(({ columns, rows, selector }) =>
      `${plural(rows.length, "row")} of ${quote(clip(columns.join(", "), 60))}${selector ? ` at ${selector}` : ""}`
    );
    throw new Failure("AMBIGUOUS_TARGET", {
      message: `Cannot choose among ${all.length} tables: ${named.join("; ")}`,
      hint: "Give one's selector or ref",
    });
  }
  const records = all[0] ?? cardsIn(mainOf(root) ?? root);
  if (records) return records;
  throw new Failure("ELEMENT_NOT_FOUND", {
    message: "Cannot find a table, a grid or a list of like items",
    hint: "Give the list as a target, or use browser_query with fields",
  });
}
