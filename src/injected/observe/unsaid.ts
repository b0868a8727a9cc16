import * as changes from "./changes.ts";
import * as dom from "../dom/dom.ts";
import { isLigature } from "../naming/icons.ts";
import { CELL } from "../dom/table.ts";

// What a page states or draws, and Chrome's tree leaves out.

export interface Unsaid {
  /** The words that it has for its value. */
  valueText?: string;
  /** It is the header of the column that its table is sorted by, or the control in that header. */
  sorted?: string;
  /** What the browser offers as a field is typed in, and how many more there are. */
  suggests?: { first: string[]; more: number };
}

const SORTED = "[aria-sort]:not([aria-sort=none],[aria-sort=''])";
const SUGGESTIONS_SHOWN = 25;
const SUGGESTION_CHARS = 200;
const SPINNER_PX = 120;

const directionOf = (header: Element): string => /^(a|de)scending$/.exec(header.ariaSort ?? "")?.[0] ?? "other";

/** What a header is pressed by, if anything. */
function sorterOf(header: Element): Element | undefined {
  const isPressed = dom.showsPointer(header) || header.matches("[onclick]");
  return header.querySelector("a[href],button,[role=button]") ?? (isPressed ? header : undefined);
}

/** Those that hold what is typed, as the browser narrows its list. */
function suggestionsOf({ list, value }: HTMLInputElement): Unsaid["suggests"] {
  const all = [...list?.options ?? []].filter((it) => !it.disabled && it.value)
    .map((it) => it.label && it.label !== it.value ? `${it.value} (${it.label})` : it.value);
  const offered = all.filter((it) => it.toLowerCase().includes(value.toLowerCase()));
  const first = offered.slice(0, SUGGESTIONS_SHOWN).map((it) => dom.squash(it).slice(0, SUGGESTION_CHARS));
  return first.length > 0 ? { first, more: offered.length - first.length } : undefined;
}

export function unsaidOf(element: Element): Unsaid {
  const found: Unsaid = {};
  if (element.ariaValueText) found.valueText = element.ariaValueText;
  if (element.hasAttribute("list") && element.matches("input:not([type=range],[type=color])")) {
    found.suggests = suggestionsOf(element as HTMLInputElement);
  }
  const header = element.matches(`${SORTED},a,button,[role=button]`) && element.closest(SORTED);
  if (header && sorterOf(header) === element) found.sorted = directionOf(header);
  return found;
}

/** The label of a cell that shows only a sign, or nothing. */
function labelOf(cell: Element): string | undefined {
  const label = dom.squash(cell.ariaLabel ?? cell.getAttribute("title"));
  const isMute = !/[\p{L}\p{N}]/u.test(cell.textContent) && !cell.querySelector(`${dom.CONTROL},img[alt],[aria-label]`);
  return label && isMute ? label : undefined;
}

function lastTextIn(element: Element): Node | null {
  return document.createTreeWalker(element, NodeFilter.SHOW_TEXT, (it) => it.textContent?.trim() ? 1 : 3).lastChild();
}

/** What a text says in place of `text`, by what it is in. */
export function textSays(node: Node, text: string): string | undefined {
  if (isLigature(node)) return "";
  const cell = node.parentElement?.closest(`:is(${CELL}):is([aria-label],[title],${SORTED})`);
  if (!cell || lastTextIn(cell) !== node) return undefined;
  if (cell.matches(SORTED)) return sorterOf(cell) ? undefined : `${text.trimEnd()} [sorted=${directionOf(cell)}]`;
  return labelOf(cell);
}

/** The label of a cell that has no text to say it in. */
export const emptyCellLabel = (element: Element): string | undefined =>
  element.hasAttributes() && element.matches(CELL) && !element.textContent.trim() ? labelOf(element) : undefined;

/** The small things with no words that turn without end. */
export function spinners(): Set<Element> {
  const turning = changes.animations().flatMap(({ effect, playState }) => {
    if (playState !== "running" || !(effect instanceof KeyframeEffect) || !effect.target) return [];
    if (effect.getTiming().iterations !== Infinity) return [];
    const turns = effect.getKeyframes().some(({ rotate, transform }) => rotate || /rotate/.test(String(transform)));
    return turns ? effect.target.closest("svg") ?? effect.target : [];
  });
  const isMute = (it: Element): boolean => !it.textContent.trim() && !it.closest("[role=progressbar],img[alt]");
  return new Set(turning.filter((it) => isMute(it) && it.clientWidth <= SPINNER_PX));
}
