import { withoutFigures } from "./general.ts";
import {
  FIGURE,
  filled,
  fixedWords,
  holdsInput,
  type Inputs,
  matches,
  parameterised,
  placeholdersIn,
} from "./pattern.ts";
import { type Cell, isField, type Sighting } from "./sighting.ts";
import { ANY, type Likeness } from "../../../tools/automation/skill_format.ts";

// Which record a step is about. An input must fill the place that the recorded value filled.

type Row = Pick<Sighting, "row" | "cells">;

const cellsOf = ({ row, cells }: Row): Cell[] => cells ?? row.map((text) => ({ text, places: [] }));
const cellsFor = (row: Row, key: string, inputs: Inputs): Cell[] =>
  cellsOf(row).filter(({ text }) => matches(key, inputs, text));
const isAt = (cell: Cell, places: string[]): boolean => cell.places.some((place) => places.includes(place));

export const inRow = (keys: string[], inputs: Inputs, row: Row): boolean =>
  keys.every((key) => cellsFor(row, key, inputs).length > 0);

/** The strictest form of a text with an input in it that most of the other rows have too. */
function formOf(subject: string, values: Inputs, others: Cell[]): string {
  const [, before = "", input = "", after = ""] = /^(.*?)(\{\{\w+\}\})(.*)$/s.exec(withoutFigures(subject)) ?? [];
  const [last, first] = [/\S*\s*\S+\s*$/.exec(before)?.[0] ?? "", /^\P{L}*\p{L}+/u.exec(after)?.[0] ?? ""];
  const starts = fixedWords(before) > 0 ? [before, `${ANY} ${last}`, `${ANY} `] : [before];
  const ends = fixedWords(after) > 0 ? [after, `${first} ${ANY}`, ` ${ANY}`] : [after];
  const forms = starts.flatMap((start) => ends.map((end) => start + input + end));
  const isCommon = (form: string): boolean => {
    const open = form.replace(/\{\{(\w+)\}\}/g, (_, name) => /^\S*\d\S*$/.test(values[name] ?? "") ? FIGURE : ANY);
    return others.filter(({ text }) => matches(open, {}, text)).length * 2 >= others.length;
  };
  return forms.find(isCommon) ?? forms[0] as string;
}

/** Whether a text stands in a list: its place leads through a row, or `others` have the same. */
function isListed(cell: Cell, others: Cell[]): boolean {
  const pathOf = ({ places: [place = ""] }: Cell): string => place.replace(/ \(\d+\).*|\/.*/, "");
  const like = others.filter((it) => pathOf(it) === pathOf(cell));
  return /\b(tr|li)\b/.test(pathOf(cell)) || like.some(({ places }) => places[0]?.endsWith(" (2)"));
}

/** As few of a row's texts as tell it from the others. One that holds a parameter says what the row is for. */
export function rowKeys(
  seen: Row & { role: string; name: string; inItem: boolean },
  rivals: Row[],
  values: Inputs,
): { row: string[]; place?: string[] } {
  const stands = (keys: string[]): boolean => !rivals.some((rival) => inRow(keys, values, rival));
  // A button over a list, as for the rows that are ticked, belongs to none of them.
  const isOthers = (cell: Cell): boolean => !seen.inItem && isListed(cell, rivals.length === 0 ? cellsOf(seen) : []);
  const own = cellsOf(seen).filter((it) => !isOthers(it));
  const given = own.map((cell) => ({ ...cell, key: parameterised(cell.text, values, "i") }))
    .filter(({ key }) => holdsInput(key) && (!/^\d+$/.test(filled(key, values)) || filled(key, values).length > 2))
    .sort((a, b) =>
      fixedWords(withoutFigures(a.key)) - fixedWords(withoutFigures(b.key)) || a.key.length - b.key.length
    );
  const [subject] = given.filter(({ key }) => fixedWords(key) === 0 || seen.inItem || rivals.length > 0);
  if (subject && (rivals.length > 0 || !isField(seen.role))) {
    const { key, places } = subject;
    const others = rivals.flatMap(cellsOf).filter((cell) => isAt(cell, places));
    const form = [formOf(key, values, others), key].find((it) =>
      matches(it, values, subject.text) &&
      (places.length > 0 ? !others.some(({ text }) => matches(it, values, text)) : stands([it]))
    );
    if (form) return { row: [form], place: places.length > 0 ? places : undefined };
  }
  const pieces = seen.row.filter((piece) => own.some(({ text }) => text === piece)).map((piece) =>
    parameterised(piece, values, "i")
  );
  const worded = pieces.filter((piece) => /\p{L}{2}/u.test(piece));
  // A name that holds an input says which row is meant, and the next input's row has other texts.
  const isFree = !seen.inItem || isField(seen.role) || holdsInput(parameterised(seen.name, values, "i"));
  if (rivals.length === 0) return { row: isFree ? [] : worded.slice(0, 1) };
  const one = [...worded, ...pieces].find((piece) => stands([piece]));
  return { row: one ? [one] : stands(pieces) ? pieces : [] };
}

/** How many words a text has before and after a key's input, on the sides where the key leaves that open. */
function shapeOf(key: string, inputs: Inputs, text: string): string {
  const [name = ""] = placeholdersIn(key);
  const [before = "", after = ""] = parameterised(text, { [name]: inputs[name] ?? "" }, "i").split(`{{${name}}}`);
  // A name may go on where a number cannot.
  const goesOn = key.includes(`{{${name}}} ${ANY}`) && /\p{L}$/u.test(inputs[name] ?? "");
  return `${key.includes(`${ANY} {{${name}}}`) ? fixedWords(before) : 0} ${goesOn ? fixedWords(after) : 0}`;
}

/** Those of some rows that have the keys, with the input in its place. `examples` are the recorded values. */
export function rowsFor<R extends Row>(
  rows: R[],
  { row: keys = [], place }: Pick<Likeness, "row" | "place">,
  inputs: Inputs,
  examples: Inputs,
): R[] {
  const holding = rows.filter((row) => inRow(keys, inputs, row));
  const key = keys.find(holdsInput);
  if (!key || holding.length === 0) return holding;
  const all = rows.flatMap(cellsOf);
  // While the recorded record is there, it shows the place in whatever design the page now has.
  const recorded = placeholdersIn(key).every((name) => name in examples)
    ? rows.flatMap((row) => cellsFor(row, key, examples))
    : [];
  const stillHolds = place && (recorded.length > 0 ? recorded : all).some((cell) => isAt(cell, place));
  const lead = recorded.find(({ places }) => places.some((it) => /^(first|column 1)\b/.test(it))) ?? recorded[0];
  const ofLead = recorded.filter(({ places }) => places[0]?.split("/")[0] === lead?.places[0]?.split("/")[0]);
  const places = stillHolds ? place : ofLead.flatMap((cell) => cell.places);
  const isPlaced = (cell: Cell, row: R): boolean =>
    places.length > 0
      ? isAt(cell, places)
      : !place || row.row.find((it) => /\p{L}/u.test(it))?.startsWith(cell.text) === true;
  const models = recorded.filter((cell) => isAt(cell, places)).map(({ text }) => shapeOf(key, examples, text));
  const isShaped = (cell: Cell): boolean => {
    const shape = shapeOf(key, inputs, cell.text);
    if (models.length > 0) return shape === models.at(-1);
    if (shape === "0 0") return true;
    // With no model, it may have no more words than the rows beside it.
    const beside = all.filter((it) => it !== cell && isAt(it, cell.places));
    return beside.length === 0 || beside.some(({ text }) => fixedWords(text) === fixedWords(cell.text));
  };
  const placed = holding.filter((row) => cellsFor(row, key, inputs).some((it) => isPlaced(it, row) && isShaped(it)));
  // "Ann Lee" passes over "Ann Lee (former)".
  const whole = placed.filter((row) => cellsFor(row, key, inputs).some(({ places }) => !places[0]?.includes("/")));
  return whole.length > 0 && !key.includes(ANY) && placed.length > 1 && !place?.[0]?.includes("/") ? whole : placed;
}
