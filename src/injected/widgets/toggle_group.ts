import * as dom from "../dom/dom.ts";
import { renderedText, seenText } from "../dom/text.ts";

// Radio buttons and check boxes that make one choice together.

export interface Member {
  element: Element;
  label: string;
  aliases: string[];
  value: string;
  selected: boolean;
  multiple: boolean;
  /** It is a button that stays pressed. */
  isButton: boolean;
}

const RADIO = "[type=radio],[role=radio]";
const BOX = "[type=checkbox],[role=checkbox],[role=switch]";
const BUTTON = "[aria-pressed]";
const LIST = "[role=combobox],[role=listbox],[role^=menu],[role=tree],[aria-haspopup]:not([aria-haspopup=false])";
const MOST_ELEMENTS = 5000;

/** The drawn toggle that a form's hidden input stands beside. A row of them pairs off in order. */
export function drawnToggleFor(input: Element): Element | undefined {
  const hidden = "input:is([type=checkbox],[type=radio]):is([aria-hidden=true],[hidden])";
  if (!dom.is(input, hidden)) return undefined;
  const near = [...input.parentElement?.children ?? []];
  const inputs = near.filter((it) => dom.is(it, hidden));
  const drawn = near.filter((it) => dom.is(it, "[role=checkbox],[role=radio],[role=switch]") && !inputs.includes(it));
  return drawn.length === inputs.length ? drawn[inputs.indexOf(input)] : undefined;
}

function togglesIn(root: Node, selector: string): Element[] {
  const all = [...dom.elements(root).take(MOST_ELEMENTS).filter((it) => dom.is(it, selector) && !drawnToggleFor(it))];
  // A drawn one may keep a native one inside it.
  return all.filter((it) => !all.some((outer) => outer !== it && dom.contains(outer, it)));
}

function groupOf(target: Element): Element[] {
  if (target instanceof HTMLInputElement && target.name && dom.is(target, `${RADIO},${BOX}`)) {
    const root = target.getRootNode() as ParentNode;
    return [...root.querySelectorAll("input")].filter(({ name, type, form }) =>
      name === target.name && type === target.type && form === target.form
    );
  }
  if (dom.is(target, RADIO)) {
    return togglesIn(dom.ancestry(target).find((it) => dom.is(it, "[role=radiogroup],fieldset")) ?? target, RADIO);
  }
  // The boxes in a list are its options' ticks.
  if (dom.elements(target).take(MOST_ELEMENTS).some((it) => dom.is(it, LIST))) return [];
  const radios = togglesIn(target, RADIO);
  if (radios.length > 0) return radios;
  if (!dom.is(target, "fieldset,[role=group]")) return [...target.children].filter((it) => dom.is(it, BUTTON));
  const boxes = togglesIn(target, BOX);
  return boxes.length > 0 ? boxes : togglesIn(target, BUTTON);
}

function namesOf(toggle: Element): string[] {
  const labels = [...toggle.ariaLabelledByElements ?? [], ...dom.labelsOf(toggle)].map(renderedText);
  const after = toggle.nextSibling instanceof Text ? toggle.nextSibling.data : "";
  return [
    toggle.ariaLabel,
    ...labels,
    seenText(toggle),
    renderedText(toggle),
    toggle.getAttribute("title"),
    after,
  ]
    .map(dom.squash).filter(Boolean);
}

/** The members of the group that an element is, holds or belongs to. */
export function members(target: Element): Member[] {
  return groupOf(target).filter((it) => [it, ...dom.labelsOf(it), dom.parentOf(it) ?? it].some(dom.isRendered)).map(
    (element) => {
      const value = element.getAttribute("value") ?? element.getAttribute("data-value") ?? "";
      const [label = value, ...aliases] = namesOf(element);
      const selected = element instanceof HTMLInputElement
        ? element.checked
        : (dom.aria(element, "checked") ?? dom.aria(element, "pressed")) === "true";
      const isButton = !dom.is(element, `${RADIO},${BOX}`);
      return { element, label, aliases, value, selected, isButton, multiple: !dom.is(element, RADIO) };
    },
  );
}
