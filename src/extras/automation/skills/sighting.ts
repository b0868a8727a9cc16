import type { Frame } from "../../../../cdp/frames.ts";
import { Handle } from "../../../../cdp/world.ts";
import { squash } from "../../../base/text.ts";
import type { Context } from "../../../injected/identity/context.ts";
import type { Attempt } from "../../../page/attempt.ts";
import { type Query, search } from "../../../page/refs/search.ts";
import { type Found, identifyAll } from "../../../page/refs/target.ts";
import { inContext } from "../../../page/remote.ts";

// Looking at elements, in the same way while recording and while replaying.

const MOST_CANDIDATES = 5000;

/** A text of a row, or a part of one. */
export interface Cell {
  text: string;
  /** For a part, each ends in its number within the text, as in `column Name/0/1`. */
  places: string[];
}

export interface Sighting extends Omit<Context, "places"> {
  /** A kept recording of version 1 has none. */
  cells?: Cell[];
  found: Found;
  frame?: { title?: string; path: string };
}

/** Roles that a redesign may exchange for one another without changing what the element is for. */
export const TEXT_ROLES = ["textbox", "searchbox", "combobox", "spinbutton"];
export const isField = (role: string): boolean =>
  /^(checkbox|radio|switch|slider|listbox)$/.test(role) || TEXT_ROLES.includes(role);

/** The part of an address that says which page it is: its path, and a fragment that is a route. */
export function pathOf(address: string): string {
  const url = URL.parse(address);
  const path = url ? url.pathname + (/^#!?\/[^?]*/.exec(url.hash)?.[0] ?? "") : address;
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

async function frameOf(frame: Frame, { deadline }: Attempt): Promise<Sighting["frame"]> {
  if (!frame.parent) return undefined;
  const owner = new Handle(frame.parent.doc, await frame.owner(deadline));
  return {
    title: await inContext(owner.doc, deadline).frameTitle(owner) || undefined,
    path: pathOf(frame.url).slice(0, 500),
  };
}

/** The elements that any of the queries finds. Hidden ones count only if `hidden` and no other is found. */
export async function gather(attempt: Attempt, queries: Query[], hidden = false): Promise<Found[]> {
  const range = { start: 0, most: MOST_CANDIDATES, choosing: false };
  const all = [];
  for (const query of queries) all.push(...(await search(attempt.tab, query, range, attempt.deadline)).matches);
  const visible = all.filter((match) => match.visible);
  const found = await identifyAll(
    attempt,
    (hidden && visible.length === 0 ? all : visible).map(({ handle }) => handle),
  );
  return [...new Map(found.map((it) => [it.ref, it])).values()];
}

/** Describes elements that could be taken for one another. */
export async function sight(attempt: Attempt, elements: Found[]): Promise<Sighting[]> {
  const sightings: Sighting[] = [];
  for (const [doc, group] of Map.groupBy(elements, ({ handle }) => handle.doc)) {
    const contexts = await inContext(doc, attempt.deadline).of(group.map(({ handle }) => handle));
    const frame = await frameOf(doc.frame, attempt);
    sightings.push(
      ...contexts.map(({ places, ...it }, index) => ({
        ...it,
        row: it.row.flatMap(piecesOf),
        cells: it.row.flatMap((text, at) => cellsOf({ text, places: places[at] ?? [] })),
        found: group[index] as Found,
        frame,
      })),
    );
  }
  return sightings;
}

export const AMOUNT = /\p{Sc}\s?\d[\d.,]*|\d[\d.,]*\s?\p{Sc}|\(\d+\)/gu;

/** One design writes a row as one text and another as several, so texts are cut at their separators and amounts. */
function piecesOf(text: string): string[] {
  return text.replace(AMOUNT, "|$&|").split(/\s[-–—/]\s|[|·•]|[:,]\s/).map((it) => it.trim()).filter((it) =>
    /[\p{L}\p{N}]/u.test(it)
  );
}

/** A text, its pieces, and what those say before and between brackets. */
function cellsOf(whole: Cell): Cell[] {
  const split = ({ text, places }: Cell, cut: (text: string) => string[]): Cell[] =>
    cut(text).map((part, index) => ({ text: part, places: places.map((place) => `${place}/${index}`) }));
  const pieces = split(whole, piecesOf);
  const inner = pieces.flatMap((it) => split(it, (text) => text.split(/\s[([]|[)\]]/).map(squash).filter(Boolean)));
  return [whole, ...pieces, ...inner];
}
