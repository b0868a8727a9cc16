import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { clip, plural, quote } from "../../../base/text.ts";
import type { Attempt } from "../../attempt.ts";
import { identifyAll } from "../../refs/target.ts";
import type { Rendered } from "../content.ts";
import { descendants, type Part, textOf } from "../markdown/parts.ts";
import { cardsIn, type ListMemory } from "./cards.ts";
import { gridOf } from "./grid.ts";
import type { Records } from "./sheet.ts";
import { undrawn } from "./undrawn.ts";

type Call = Attempt & { listMemory?: ListMemory; session: { secrets: { mask<T>(value: T): T } } };
type Table = [Part, Records];

const sizeOf = ({ rows, columns }: Records): number => rows.length * columns.length;

/** Offers each table by a ref, with its caption, its name, or else the heading before it. */
async function ambiguous(call: Call, { root, tables: handles }: Rendered, all: Table[]): Promise<Failure> {
  const offered = all.slice(0, LIMITS.tablesOffered);
  const found = await identifyAll(call, offered.flatMap(([part]) => handles.get(part) ?? []));
  const parts = descendants(root).filter(({ kind }) => kind === "heading" || kind === "table");
  const tables = offered.flatMap(([part, { columns: names, rows }]) => {
    const handle = handles.get(part);
    const own = found.find((it) => it.handle.doc === handle?.doc && it.handle.id === handle.id);
    const before = parts[parts.indexOf(part) - 1];
    const heading = before?.kind === "heading" ? textOf(before.children) : "";
    // Masking comes before clipping, which could cut a secret in two.
    const { caption, columns } = call.session.secrets.mask({ caption: part.caption || heading, columns: names });
    return own ? { ref: own.ref, caption: clip(caption, 60), columns: columns.slice(0, 20), rows: rows.length } : [];
  });
  const named = tables.map(({ ref, caption, columns, rows }) =>
    `${caption && `${quote(caption)}, `}${plural(rows, "row")} of ${quote(clip(columns.join(", "), 60))} at ref=${ref}`
  );
  const rest = all.length > tables.length ? `; and ${all.length - tables.length} smaller` : "";
  return new Failure("AMBIGUOUS_TARGET", {
    message: `Cannot choose among ${all.length} tables: ${named.join("; ")}${rest}`,
    hint: "Give one's ref, or largest: true",
    details: { count: all.length, refs: tables.map(({ ref }) => ref), tables },
  });
}

/** The records that a page or a target holds. Of several tables, `largest` takes that one. */
export async function recordsIn(call: Call, content: Rendered, largest: boolean): Promise<Records> {
  const { root } = content;
  const parts = descendants(root);
  const tables = parts.filter(({ kind }) => kind === "table");
  // A target may be the body of a table.
  const isLoose = tables.length === 0 && parts.some(({ kind }) => kind === "row");
  const all = (isLoose ? [root] : tables).map((table) => [table, gridOf(table)])
    .filter((it): it is Table => it[1] !== undefined).sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
  const asked = all.find(([table]) => root.children.includes(table));
  if (!asked && all.length > 1 && !largest) throw await ambiguous(call, content, all);
  const [table, grid] = asked ?? all[0] ?? [];
  if (table && grid) {
    const rows = descendants(table).filter(({ kind }) => kind === "row");
    return { ...grid, total: grid.total ?? undrawn(root, rows)?.total };
  }
  const records = cardsIn(root, call.listMemory);
  if (records) return records;
  throw new Failure("ELEMENT_NOT_FOUND", {
    message: "Cannot find a table, a grid or a list of like items",
    hint: "Give the list as a target, or use browser_query with fields",
  });
}
