import * as changes from "../observe/changes.ts";
import * as dom from "../dom/dom.ts";

// The suggestions that text brings up under a field, with roles or without.

const SUGGESTS = "[role=combobox],[aria-autocomplete]:not([aria-autocomplete=none]),[aria-expanded],[role=combobox] *";
const ITEM = "li,[role=option]";
const MOST_ELEMENTS = 2000;

/** Whether a field says that it has a list. */
export const areDeclared = (field: Element): boolean => dom.is(field, SUGGESTS);

/** A search's suggestions lead away from it, and its text counts without them. */
export const isSearch = (field: Element): boolean =>
  dom.closest(field, "search,[role=search],[role=searchbox]") !== null;

const floats = (element: Element, field: Element): boolean =>
  dom.ancestry(element).take(6).some((outer) => dom.isOutOfFlow(outer) && !dom.contains(outer, field));

/** Whether an element is, or starts with, one of several like lines. */
function isListed(element: Element): boolean {
  const isLike = (line: Element, other: Element | null): boolean =>
    other?.localName === line.localName && other.className === line.className && dom.takesRoom(other) &&
    dom.boxOf(other).top >= dom.boxOf(line).bottom - 1;
  return [element, element.firstElementChild].some((line) => {
    if (!line?.textContent.trim() || line.querySelector("input,select,textarea")) return false;
    return dom.showsPointer(line) || isLike(line, line.nextElementSibling);
  });
}

/** Whether an element lies where a list under the field would. */
function isUnder(element: Element, field: Element): boolean {
  const [box, above] = [dom.boxOf(element), dom.boxOf(field)];
  return box.top >= above.bottom - 2 && box.top < above.bottom + 40 && box.left < above.right && box.right > above.left;
}

const echoes = (element: Element, field: Element): boolean =>
  field instanceof HTMLInputElement && field.value !== "" &&
  element.textContent.toLowerCase().includes(field.value.toLowerCase());

/** The lists and pickers that have come up since the page was last read. */
function popups(field: Element): IteratorObject<Element> {
  return changes.recent().filter((it) => {
    if (!dom.takesRoom(it) || dom.contains(it, field)) return false;
    if (floats(it, field) || dom.is(it, `${ITEM},:has(${ITEM})`)) return true;
    return isUnder(it, field) && (isListed(it) || (it.childElementCount > 0 && echoes(it, field)));
  });
}

export const areOpen = (field: Element): boolean => field.ariaExpanded === "true" || popups(field).some(() => true);

/** Whether what has come up is surely suggestions, and no calendar or message. */
export const areOffered = (field: Element): boolean =>
  areDeclared(field) || popups(field).some((it) => floats(it, field) && isListed(it) && echoes(it, field));

/**
 * Whether a field is built for suggestions, as a search box or a typeahead is. They may come after the page settles.
 */
export function mayCome(field: Element): boolean {
  if (
    isSearch(field) || dom.is(field, "[type=search],[class*=autocomplete i],[class*=typeahead i],[class*=suggest i]")
  ) return true;
  const isWaiting = (box: Element | null | undefined): boolean =>
    !!box && !dom.takesRoom(box) && !box.textContent.trim() && getComputedStyle(box).position === "absolute";
  return dom.is(field, "[autocomplete=off]") &&
    [field, field.parentElement].some((it) => isWaiting(it?.nextElementSibling));
}

/** What a form sends in the place of a field that has no name, as a picker keeps its choice beside it. */
export function sentFor(field: Element): string | undefined {
  const twin = [field.nextElementSibling, field.previousElementSibling].find((it) => it?.matches("[type=hidden]"));
  return twin instanceof HTMLInputElement && !field.hasAttribute("name") ? twin.value : undefined;
}

/** The suggestion that reads as this text. A link would leave the page, and a list elsewhere may only echo the field. */
export function matching(field: Element, text: string): Element | undefined {
  if (isSearch(field)) return undefined;
  const wanted = dom.squash(text).toLowerCase();
  const leadsAway = (it: Element): boolean => dom.closest(it, "a[href]:not([href^='#'],[href^=javascript])") !== null;
  const isOffered = (it: Element): boolean =>
    floats(it, field) || dom.ancestry(it).take(4).some((outer) => isUnder(outer, field));
  return popups(field).flatMap((popup) => dom.elements(popup)).take(MOST_ELEMENTS).filter((it) =>
    dom.squash(it.textContent).toLowerCase() === wanted && dom.takesRoom(it) && isOffered(it)
  ).find((it) => !leadsAway(it) && ![...it.querySelectorAll("a")].some(leadsAway));
}

/** Whether a box shows the days of a month, or fields for a time. */
function picksDates(box: Element): boolean {
  const parts = [...dom.elements(box).take(MOST_ELEMENTS)];
  const figures = parts.filter((it) => it.childElementCount === 0).map((it) => Number(it.textContent));
  const hasDays = Array.from({ length: 28 }, (_, index) => index + 1).every((day) => figures.includes(day));
  return hasDays || parts.filter((it) => dom.is(it, "input[type=number]")).length > 1;
}

/** Whether a calendar floats by a field. One that was open before is found just below or above it. */
export function hasCalendar(field: Element): boolean {
  const { left, right, top, bottom } = dom.boxOf(field);
  const near = [bottom + 30, top - 30].flatMap((y) => dom.elementAt(Math.min(left + 40, right), y) ?? []);
  const layers = [...near, ...popups(field).take(20)].flatMap((it) =>
    dom.ancestry(it).filter((outer) => !dom.contains(outer, field)).find(dom.isOutOfFlow) ?? []
  );
  return [...new Set(layers)].some(picksDates);
}
