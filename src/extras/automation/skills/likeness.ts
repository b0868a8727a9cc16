import { Failure } from "../../../base/errors.ts";
import { clip, quote } from "../../../base/text.ts";
import { type Attempt, Obstacle, persist } from "../../../page/attempt.ts";
import type { Query } from "../../../page/refs/search.ts";
import { labelInRow, placeAll } from "../../../page/refs/stale.ts";
import { type Found, identifyAll } from "../../../page/refs/target.ts";
import { inDom } from "../../../page/remote.ts";
import { label } from "../../../snapshot/line.ts";
import { FIGURE, filled, fixedWords, type Inputs, matches, parameterised, placeholdersIn } from "./pattern.ts";
import { inRow, rowKeys, rowsFor } from "./row_keys.ts";
import { AMOUNT, gather, isField, sight, type Sighting, TEXT_ROLES } from "./sighting.ts";
import { ANY, type Likeness } from "../../../tools/automation/skill_format.ts";

// From an element to its descriptions, and back.

type Plain = Omit<Sighting, "found">;

/** An element as it was when it was acted on, and those that had its role and name but for their amounts. */
export interface Seen extends Plain {
  ref: string;
  role: string;
  name: string;
  rivals: (Plain & { name: string })[];
  /** Among those of the very same name and surroundings, from 1. */
  position: number;
}

/** The inputs of a run, and the values that were recorded in their place. */
export interface Values {
  inputs: Inputs;
  examples: Inputs;
}

const rolesLike = (role: string): string[] => TEXT_ROLES.includes(role) ? TEXT_ROLES : [role];
const blind = (name: string): string => name.replace(AMOUNT, FIGURE);
const sameFrame = (a: Plain, b: Plain): boolean => JSON.stringify(a.frame) === JSON.stringify(b.frame);

/** A row's words are its record, which a likeness keeps apart from the name. */
const ownName = ({ name, role, entry }: Found): string => entry.isComposed && role !== "item" ? "" : name;

/** A skill may know an element by the name that a view gives it, or by Chrome's. */
const namesOf = ({ name, entry }: Found): string[] => [name, entry.isComposed ? "" : entry.name || name];

/** The longest stretch of a pattern that is plain text, which narrows a search before the pattern is tried. */
function plainPart(pattern: string): string {
  return pattern.split(/\{\{[*#]\}\}|[^\p{L}\p{N}\s]/u).reduce(
    (a, b) => b.trim().length > a.length ? b.trim() : a,
    "",
  );
}

/** Plain boxes go by their text, as Chrome's tree leaves most of them out. */
async function gatherLike(
  attempt: Attempt,
  role: string,
  name: string,
  more: Query[],
  hidden = false,
): Promise<Found[]> {
  const text = role === "generic" && plainPart(name);
  const boxes = text ? (await gather(attempt, [{ by: { text } }, ...more])).filter((it) => it.entry.role === role) : [];
  const byRole = rolesLike(role).map((it) => ({ by: { role: it, name: plainPart(name) || undefined } }));
  return boxes.length > 0 ? boxes : await gather(attempt, [...role ? byRole : [], ...more], hidden);
}

/** A button's icon, or the whole of its words, stands for the button. */
async function controlOf(attempt: Attempt, found: Found): Promise<Found> {
  const outer = /^(generic|image)$/.test(found.role) &&
    await inDom(found.handle.doc, attempt.deadline).closest(found.handle, "button,a[href]");
  const [control] = outer ? await identifyAll(attempt, [outer]) : [];
  return control && ["", control.name].includes(found.name) ? control : found;
}

export async function see(attempt: Attempt, touched: Found): Promise<Seen> {
  const found = await controlOf(attempt, touched);
  const [{ ref, role }, name] = [found, ownName(found)];
  const alike = (await gatherLike(attempt, role, blind(name), [])).filter((it) =>
    matches(blind(name), {}, ownName(it))
  );
  const all = await sight(attempt, alike.some((it) => it.ref === ref) ? alike : [...alike, found]);
  const { found: _, ...own } = all.find((it) => it.found.ref === ref) as Sighting;
  const peers = all.filter((it) => sameFrame(it, own));
  const twins = peers.filter((it) =>
    ownName(it.found) === name && `${it.row}${it.section}` === `${own.row}${own.section}`
  );
  const rivals = peers.filter((it) => it.found.ref !== ref).map(({ found, ...rest }) => ({
    ...rest,
    name: ownName(found),
  }));
  return { ...own, ref, role, name, rivals, position: twins.findIndex((it) => it.found.ref === ref) + 1 };
}

export function likenessOf(seen: Seen, values: Inputs): Likeness {
  const general = (text: string | undefined): string | undefined => text ? parameterised(text, values, "i") : undefined;
  // An amount is part of the name only where it is what tells one choice from another.
  const name = seen.rivals.every((it) => it.name === seen.name) && fixedWords(blind(seen.name)) > 0
    ? blind(seen.name)
    : seen.name;
  const rivals = seen.rivals.filter((it) => matches(name, {}, it.name));
  const { row, place } = rowKeys(seen, rivals, values);
  let left = place ? [] : rivals.filter((it) => inRow(row, values, it));
  const section = left.some((it) => it.section !== seen.section) ? seen.section : undefined;
  if (section) left = left.filter((it) => it.section === section);
  const tagged = (["testId", "field"] as const).some((key) => seen[key] && left.every((it) => it[key] !== seen[key]));
  return {
    role: seen.role,
    name: general(name),
    label: seen.label === seen.name && name !== seen.name ? undefined : general(seen.label),
    placeholder: seen.placeholder,
    test_id: general(seen.testId),
    field: seen.field,
    row: row.length > 0 ? row : undefined,
    place,
    section: general(section),
    frame: seen.frame &&
      { title: general(seen.frame.title), path: general(seen.frame.path)?.replace(/[^/]*\d[^/]*/g, ANY) },
    position: left.length > 0 && !tagged ? { number: seen.position, of: left.length + 1 } : undefined,
  };
}

export function describeLikeness({ role, name = "", test_id = "", row, frame }: Likeness, inputs: Inputs): string {
  const shown = (text: string): string => clip(filled(text, inputs).replaceAll(ANY, "…"), 60);
  return (role ? label({ role, name: shown(name) }) : `the test id ${quote(shown(test_id))}`) +
    (row ? ` in ${quote(shown(row.join(" | ")))}` : "") +
    (frame ? ` in the frame ${quote(shown(frame.title ?? frame.path ?? ""))}` : "");
}

function queriesFor({ role, label, placeholder, test_id, field }: Likeness, inputs: Inputs): Query[] {
  const exact = (key: string, text: string | undefined): Query[] =>
    text ? [{ by: { [key]: filled(text, inputs), exact: true } }] : [];
  return [
    ...exact("test_id", test_id),
    ...isField(role)
      ? [...exact("label", label), ...exact("placeholder", placeholder), ...field ? [{ field }] : []]
      : [],
  ];
}

/** Every element that the descriptions could mean. */
async function candidates(
  attempt: Attempt,
  wanted: Likeness,
  { inputs, examples }: Values,
  hidden: boolean,
): Promise<Found[]> {
  const { role = "", name = "", test_id, section, frame, position } = wanted;
  const fits = (pattern: string | undefined, text: string | undefined): boolean =>
    pattern !== undefined && text !== undefined && matches(pattern, inputs, text);
  const hasRole = (it: Found): boolean => rolesLike(role).some((like) => like === it.role || like === it.entry.role);
  const isNamed = (it: Sighting): boolean =>
    hasRole(it.found) && (namesOf(it.found).some((own) => matches(name, inputs, own)) || fits(wanted.label, it.label));
  const isTagged = (it: Sighting): boolean =>
    (test_id !== undefined && it.testId === filled(test_id, inputs)) ||
    (hasRole(it.found) && wanted.field !== undefined && it.field === wanted.field);
  // A name that holds an input says which of many is meant, so nothing may stand in for it.
  const mayStandIn = placeholdersIn(name).length === 0 || placeholdersIn(test_id ?? "").length > 0;
  const isLike = (it: Sighting): boolean =>
    isNamed(it) ||
    (mayStandIn && (isTagged(it) || (isField(it.found.role) && fits(wanted.placeholder, it.placeholder))));

  // A row ends where the next candidate's begins, so those that only a loose search found must be left out first.
  const loose = await gatherLike(attempt, role, filled(name, inputs), queriesFor(wanted, inputs), hidden);
  const alike = (await sight(attempt, loose)).filter(isLike);
  const around = (await sight(attempt, alike.map(({ found }) => found))).filter((it) =>
    (frame ? fits(frame.title, it.frame?.title) || fits(frame.path, it.frame?.path) : !it.frame) &&
    (!section || fits(section, it.section))
  );
  const placed = rowsFor(around, wanted, inputs, examples);
  const [named, tagged] = [placed.filter(isNamed), placed.filter(isTagged)];
  const both = named.filter(isTagged);
  // Where the name says one element and the test id another, neither is taken.
  const chosen = [both, [...named, ...tagged]].find(({ length }) => length > 0) ?? placed;
  const found = chosen.map((it) => it.found);
  if (found.length === position?.of) return found.slice(position.number - 1, position.number);
  return position && found.length === 1 ? [] : found;
}

/** The one element that the descriptions mean. It waits for there to be exactly one, and never settles for the nearest. */
export function findLike(attempt: Attempt, wanted: Likeness, values: Values, hidden = false): Promise<Found> {
  return persist(attempt, async () => {
    const found = await candidates(attempt, wanted, values, hidden);
    if (found.length === 1) return found[0] as Found;
    const what = describeLikeness(wanted, values.inputs);
    const hint = "Edit the step's target, or record the skill again";
    const placed = await placeAll(found.slice(0, 4).map(({ entry }) => entry), attempt.deadline);
    const some = placed.map((it) => labelInRow(it)).join(", ");
    return new Obstacle(() =>
      found.length === 0
        ? new Failure("ELEMENT_NOT_FOUND", { message: `Cannot find ${what}`, hint })
        : new Failure("AMBIGUOUS_TARGET", {
          message: `Cannot choose among ${found.length} like ${what}: ${some}`,
          hint,
        })
    );
  });
}
