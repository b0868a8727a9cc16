import { isRecord, label, type Line, type Part, printRecord } from "./line.ts";

// Naming once the controls that every row of a list has.

const LEAST_ROWS = 8;
/** These say how a control is found, and not what it is set to. */
const NO_STATE = /^(hidden|guessed|clickable|collapsed)$/;

/** A control's label, if all that it has to say besides is its ref. */
function labelOf({ line }: Part): string | undefined {
  const { element, item } = line ?? {};
  if (!element?.name || item?.text || !element.states.every((state) => NO_STATE.test(state))) return undefined;
  return label({ role: element.role, name: element.name });
}

const nameOf = ({ line }: Part): string | undefined =>
  line?.element && label({ role: line.element.role, name: line.element.name });

/** The names of the controls that a row has one of. */
function namesIn({ parts = [] }: Line): string[] {
  const names = parts.flat().flatMap((part) => nameOf(part) ?? []);
  return names.filter((name) => names.indexOf(name) === names.lastIndexOf(name));
}

function shortened(line: Line, shared: string[], legend: string): Line {
  const { parts = [], item } = line;
  const own = shared.map((name) => parts.flat().find((part) => labelOf(part) === name));
  if (own.includes(undefined)) return { ...line, legend };
  const others = parts.map((cell) => cell.filter((part) => !own.includes(part)))
    .filter((cell) => item.tabular || cell.length > 0);
  const refs = own.map((part) => `@${part?.line?.element?.ref}`).join(" ");
  return { ...line, legend, text: printRecord(line, others, refs) };
}

export function withSharedControls(lines: Line[]): Line[] {
  const names = lines.map((line) => isRecord(line) ? namesIn(line) : []);
  const kept = [...lines];
  for (let start = 0; start + LEAST_ROWS <= lines.length; start++) {
    const has = (at: number, name: string): boolean =>
      lines[at]?.depth === lines[start]?.depth && names[at]?.includes(name) === true;
    const first = Array.from({ length: names[start]?.length ? LEAST_ROWS : 0 }, (_, step) => start + step);
    const isMostlyPlain = (name: string): boolean =>
      first.filter((at) => lines[at]?.parts?.flat().some((part) => labelOf(part) === name)).length > LEAST_ROWS / 2;
    const shared = names[start]?.filter((name) => first.every((at) => has(at, name)) && isMostlyPlain(name)) ?? [];
    if (shared.length === 0) continue;
    const legend = shared.join(", ");
    let end = start;
    for (; shared.every((name) => has(end, name)); end++) kept[end] = shortened(lines[end] as Line, shared, legend);
    start = end - 1;
  }
  return kept;
}
