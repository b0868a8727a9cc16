import { recordAround } from "../observe/arrangement.ts";
import * as dom from "../dom/dom.ts";
import { Namer } from "../naming/fallback_name.ts";
import { folded, NAMING_ATTRIBUTES, Sayings } from "../naming/sayings.ts";
import { holders } from "./find.ts";
import { isSmall } from "../observe/size.ts";
import { rowAround } from "../dom/table.ts";
import { renderedText } from "../dom/text.ts";

// Which elements of a large document may have a name, so that only their nodes need be fetched.

export interface Candidate {
  element: Element;
  /** For an element whose role is Chrome's: the name that a view gives it, if that is not Chrome's. */
  name?: string;
  /** It holds too much to be fetched for its name. */
  isLarge: boolean;
}

const NAMED = `${dom.CONTROL},${dom.HEADING},[role],[aria-label],[aria-labelledby],[title],img,fieldset,table`;
const HOLDER = "table,fieldset,[role=table],[role$=grid],[role=rowgroup],[role=list],[role=region],[role=main]";
const FIELD = "input:not([type=button],[type=submit],[type=image],[type=file],[role]),textarea";
const FIELD_ROLES = /box$|^(radio|slider|spinbutton)$|^[A-Z]/;
const DRAWN_ROLES = /^(switch|checkbox|radio|combobox|option)$/;
/** The roles that views give to a plain box that takes clicks. */
const BOXES = /^(generic|item)$/;
/** How far out from its words the element that they name may be. */
const LEVELS = 6;

const isBlock = (element: Element): boolean => !/^(inline|contents)$/.test(getComputedStyle(element).display);

const longestOf = (words: string[]): string => words.reduce((most, it) => it.length > most.length ? it : most);

/** Those whose own text, or whose label's, has the words. */
function* byText(words: string[], has: (text: string) => boolean, acting: Set<Element>): Generator<Element> {
  for (const holder of holders(longestOf(words))) {
    for (const outer of dom.ancestry(holder).take(LEVELS).filter((it) => !it.matches("html,body"))) {
      const isNamed = acting.has(outer) || dom.isCustom(outer) || dom.is(outer, `${NAMED},label`);
      if (!isNamed || !has(outer.textContent)) continue;
      // A table or a region does not go by all that it holds.
      const isHolder = dom.is(outer, HOLDER) || !isSmall(outer);
      if (isHolder && !holder.closest("caption,legend")) continue;
      yield outer;
      if (outer instanceof HTMLLabelElement && outer.control) yield outer.control;
    }
  }
}

function* byAttribute(has: (text: string) => boolean): Generator<Element> {
  for (const element of dom.elements().filter((it) => it.hasAttributes())) {
    const value = element.matches("input[type=submit],input[type=button]") ? element.getAttribute("value") : "";
    const labels = element.hasAttribute("aria-labelledby") ? element.ariaLabelledByElements ?? [] : [];
    const texts = [
      value,
      ...NAMING_ATTRIBUTES.map((it) => element.getAttribute(it)),
      ...labels.map((it) => it.textContent),
    ];
    if (has(texts.join(" "))) yield* [element, element.closest(dom.CONTROL) ?? element];
  }
}

/** The tags that can have a role without saying so. A player has buttons of its own. */
const TAGS = new Map(Object.entries({
  button: "button,input:not([type=checkbox],[type=radio]),summary,video,audio",
  link: "a,area",
  heading: dom.HEADING,
  checkbox: "input",
  radio: "input",
  searchbox: "input",
  textbox: "input,textarea,[contenteditable]",
  combobox: "input,select",
}));
const MOST_BEARERS = 60;

/** What Chrome may name by something that no script can read, or by a label or a value. */
const OPAQUE = "input,select,textarea,video,audio,button[id],label *";

/** Whether a text has the letters of a word in their order. A name leaves out what is hidden between them. */
function spells(text: string, word: string): boolean {
  let at = -1;
  return [...word].every((letter) => (at = text.indexOf(letter, at + 1)) >= 0);
}

/** Tells the elements that cannot have a name. */
function strangersTo(name: string): (element: Element) => boolean {
  const words = folded(name).match(/\p{L}{2,}/gu) ?? [];
  const sayings = words.length > 0 ? new Sayings() : undefined;
  const namer = new Namer();
  return (element) => {
    if (!sayings || element.matches(OPAQUE) || element.ariaLabelledByElements?.length) return false;
    // A view may guess its name.
    if (namer.needsName(element)) return false;
    const text = sayings.of(element);
    const has = (word: string): boolean => element.firstElementChild ? spells(text, word) : text.includes(word);
    return !words.every(has) && !dom.elements(element).some((it) => dom.isCustom(it) || it.matches(OPAQUE));
  };
}

/** The few parts of the document that hold all that has a role and may have a name. Undefined if they are not few. */
export function bearersOf(role: string, name = ""): Element[] | undefined {
  if (!TAGS.has(role)) return undefined;
  const isStranger = strangersTo(/^(button|link|heading)$/.test(role) ? name : "");
  const found = new Set<Element>();
  const customs = [...dom.elements().filter(dom.isCustom)];
  for (const element of [...dom.all(`${TAGS.get(role)},[role~="${role}" i]`), ...customs]) {
    if (!isStranger(element) && dom.isRendered(element) && found.add(element).size > MOST_BEARERS) return undefined;
  }
  // Chrome may have no node for a custom element, and then finds nothing under it.
  const blocks = new Set([...found].map((it) => dom.isCustom(it) ? dom.ancestry(it).find(isBlock) ?? it : it));
  return dom.inOrder([...blocks]).filter((it) => !dom.ancestry(it).drop(1).some((outer) => blocks.has(outer)));
}

/**
 * In document order. With a `role`, Chrome can be asked for its own, and these are only what it would miss. `listening`
 * are the elements that have a listener for clicks.
 */
export function candidates(role: string | undefined, name: string, listening: Element[]): Candidate[] {
  const words = dom.squash(name).toLowerCase().split(" ").filter(Boolean);
  const has = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const [sayings, letters] = [!role && words.length > 0 ? new Sayings() : undefined, words.map(folded)];
  const said: Element[] = [];
  const namer = new Namer();
  const mayBeDrawn = !role || DRAWN_ROLES.test(role);
  const mayBeBox = !role || BOXES.test(role);
  const acting = new Set(listening);
  const found = new Map<Element, string | undefined>();
  for (const element of mayBeDrawn || mayBeBox ? dom.elements() : dom.all(`${dom.CONTROL},label`)) {
    // Naming costs, and a link has no other role.
    if (role && role !== "link" && !mayBeDrawn && element.matches("a[href]:not([role])")) continue;
    const isControl = dom.is(element, dom.CONTROL);
    const isKnown = isControl || element.localName === "label" || acting.has(element);
    // Any other is a control only by its cursor or its handler, or as an entry of a drawn list.
    const mayAct = isKnown || element.hasAttribute("onclick") || namer.drawn.isListed(element) ||
      dom.showsPointer(element);
    if (!mayAct || !dom.isRendered(element)) continue;
    const text = isControl && sayings?.of(element);
    if (text && letters.every((word) => text.includes(word))) said.push(element);
    // Naming costs, and a field has no other role.
    if (role && dom.is(element, FIELD) && !FIELD_ROLES.test(role)) continue;
    if (!isControl && mayBeBox && dom.startsPointer(element)) acting.add(element);
    const isDrawn = mayBeDrawn && !!namer.drawn.orEntry(element, getComputedStyle(element), false);
    const standsIn = element instanceof HTMLLabelElement && !!element.control && !dom.takesRoom(element.control);
    const acts = isControl || (mayBeBox && acting.has(element));
    const isNamedByUs = acts && (words.length > 0 ? namer.needsName(element) : !isControl);
    if (!isDrawn && !standsIn && !isNamedByUs) continue;
    const ours = words.length > 0 ? namer.nameOf(element).name : "";
    if (has(ours)) found.set(element, isControl && !isDrawn ? ours : undefined);
  }
  const worded = words.length > 0 && mayBeBox ? byText(words, has, acting) : [];
  for (const element of [...worded, ...role || words.length === 0 ? [] : byAttribute(has)]) {
    if (dom.isRendered(element) && (!role || acting.has(element))) found.set(element, undefined);
  }
  for (const element of said) if (!found.has(element)) found.set(element, undefined);
  for (const holder of role === "row" && words.length > 0 ? holders(longestOf(words)) : []) {
    const row = rowAround(holder) ?? recordAround(holder);
    if (row && has(row.textContent)) found.set(row, undefined);
  }
  return dom.inOrder([...found.keys()]).map((element) => ({
    element,
    name: found.get(element),
    isLarge: !isSmall(element),
  }));
}

/** What elements that have no name go by. A dialog goes by its title, and not by the buttons in it. */
export function saidBy(elements: Element[]): string[] {
  return elements.map((element) => {
    if (!dom.is(element, "dialog,[role=dialog]")) return renderedText(element);
    const title = element.querySelector(dom.HEADING);
    return title ? renderedText(title) : (element as HTMLElement).innerText.trim().split("\n")[0] ?? "";
  });
}
