import { isRecord, label, type Line, type Part, printItem, printRecord } from "./line.ts";

// Naming once the controls that every row of a list has.

const LEAST_ROWS = 8;
/** These say how a control is found, and not what it is set to. */
const NO_STATE = /^(hidden|guessed|clickable|collapsed)$/;

interface Control {
  part: Part;
  /** All that it has to say besides its name is its ref. */
  isPlain: boolean;
}

/** The controls that a row has one of, by role and name. */
function controlsOf(line: Line): Map<string, Control> {
  const parts = isRecord(line) ? line.parts?.flat().filter((it) => it.line?.element?.name) ?? [] : [];
  const named = Map.groupBy(parts, ({ line }) => label({ role: line?.item.role ?? "", name: line?.item.name ?? "" }));
  return new Map([...named].flatMap(([name, [part, twin]]) => {
    const isPlain = !part?.line?.item.text && !!part?.line?.element?.states.every((it) => NO_STATE.test(it));
    return part && !twin ? [[name, { part, isPlain }]] : [];
  }));
}

/** Refs are known by their order, so a control with a state is given in full, and so are those named after it. */
function shortened(line: Line, own: (Control | undefined)[], hasIcon: boolean): string {
  const stated = own.findIndex((it) => !it?.isPlain);
  const short = own.slice(0, stated < 0 ? undefined : stated).map((it) => it?.part);
  const others = (line.parts ?? []).slice(Number(hasIcon)).map((cell) => cell.filter((part) => !short.includes(part)))
    .filter((cell) => line.item.tabular || cell.length > 0);
  return printRecord(line, others, short.map((part) => `@${part?.line?.element?.ref}`).join(" "));
}

/** A letter or a sign that starts a row. One that all the rows have tells nothing of any. */
function iconOf(line: Line | undefined): string | undefined {
  const text = line?.item.tabular ? undefined : line?.parts?.[0]?.[0]?.text;
  return text && text.length <= 2 && !/\d/.test(text) ? text : undefined;
}

/** A heading or a caption between two groups of one list. */
function isCaption(line: Line | undefined): boolean {
  if (!line || !/^(heading|text)$/.test(line.item.role)) return false;
  return !line.element && !line.parts && !line.isParent;
}

/** Gives a list's options in the first of the rows that have it. */
function withOptionsOnce(lines: Line[]): Line[] {
  const optionsIn = (line: Line | undefined): (string | undefined)[] =>
    line?.parts?.flat().filter((it) => it.line?.item.role === "combobox").map((it) => it.line?.item.text) ?? [];
  return lines.map((line, at) => {
    const known = optionsIn(lines[at - 1]).filter(Boolean);
    if (!optionsIn(line).some((it) => known.includes(it))) return line;
    const without = (part: Part): Part =>
      part.line?.item.role === "combobox" && known.includes(part.line.item.text)
        ? { ...part, text: printItem({ ...part.line.item, text: undefined }, part.line.element?.ref) }
        : part;
    const parts = line.parts?.map((cell) => cell.map(without)) ?? [];
    return { ...line, parts, text: printRecord(line, parts) };
  });
}

export function withSharedControls(all: Line[]): Line[] {
  const lines = withOptionsOnce(all);
  const controls = lines.map(controlsOf);
  const has = (at: number, name: string): boolean => controls[at]?.has(name) === true;
  /** The rows from one on that have all of some controls, as far as `most`. */
  const rowsFrom = (start: number, names: string[], most = Infinity): number[] => {
    const rows: number[] = [];
    for (let at = start; rows.length < most && lines[at]?.depth === lines[start]?.depth; at++) {
      if (names.every((name) => has(at, name))) rows.push(at);
      else if (!isCaption(lines[at]) || rows.at(-1) !== at - 1) break;
    }
    return rows;
  };
  const kept = [...lines];
  for (let start = 0; start + LEAST_ROWS <= lines.length; start++) {
    const common = [...controls[start]?.keys() ?? []].filter((name) =>
      rowsFrom(start, [name], LEAST_ROWS).length === LEAST_ROWS
    );
    const rows = common.length > 0 ? rowsFrom(start, common) : [];
    const stated = (name: string): number => rows.filter((at) => !controls[at]?.get(name)?.isPlain).length;
    const shared = common.filter((name) => stated(name) < rows.length * 2 / 3).sort((a, b) => stated(a) - stated(b));
    if (shared.length === 0) {
      start = rows.at(-1) ?? start;
      continue;
    }
    const [legend, end] = [shared.join(", "), rows.at(-1) as number];
    const hasIcon = rows.every((at) => iconOf(lines[at]) && iconOf(lines[at]) === iconOf(lines[start]));
    for (let at = start; at <= end; at++) {
      const line = lines[at] as Line;
      const text = isRecord(line) ? shortened(line, shared.map((name) => controls[at]?.get(name)), hasIcon) : line.text;
      kept[at] = { ...line, legend, text };
    }
    start = end;
  }
  return kept;
}
