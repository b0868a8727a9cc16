import * as dom from "../dom/dom.ts";
import { isSecret } from "../dom/secrecy.ts";
import * as suggestions from "./suggestions.ts";
import { renderedText } from "../dom/text.ts";
import { drawnAs } from "../widgets/drawn_control.ts";
import { drawnCode, editorAt, isEditableCode, isTerminal } from "../widgets/editor.ts";
import { drawnToggleFor } from "../widgets/toggle_group.ts";

// Reads form fields, and readies them for input.

/**
 * `picked` is set as a whole, like a date. `code` is an editor that draws its own text. `segment` is a date's month, say.
 * A `slider` or a `stepper` is drawn, and moves only by its arrow keys.
 */
export type FieldKind =
  | "text"
  | "rich"
  | "code"
  | "segment"
  | "picked"
  | "toggle"
  | "select"
  | "combobox"
  | "slider"
  | "stepper"
  | "file"
  | "none";

export interface Field {
  element: Element;
  kind: FieldKind;
  /** An input's type, or else the tag. */
  type: string;
  value: string;
  /** Where a code has a box for each character: what this box and those after it hold. */
  spread?: string;
  /** A drawn slider's or a segment's least and greatest values, if it gives both. */
  range?: [number, number];
  /** The words that a drawn slider or stepper has for its value. */
  words?: string;
  /** What comes before the selected end of the text, as after inline completion. */
  beforeSelection?: string;
  /** It is a text field that says it has a list of options. */
  hasList: boolean;
  checked: boolean | "mixed";
  readonly: boolean;
  secret: boolean;
  connected: boolean;
  terminal: boolean;
  /** A custom element, whose attributes may not say all. */
  custom: boolean;
}

export interface NativeOption {
  label: string;
  value: string;
  disabled?: boolean;
  hidden?: boolean;
  selected?: boolean;
  group?: string;
  /** Its label after its group's, as a view gives it. */
  aliases?: string[];
}

const TOGGLE = "[type=checkbox],[type=radio],[role=checkbox],[role=radio],[role=switch],[role=menuitemcheckbox]," +
  "[role=menuitemradio],[aria-pressed]";
/** These stand for their options, though they may hold a field too. */
const OF_CHOICES = "[role=radiogroup],[role=tree],[role=menubar],[role=tablist]";
const DRAWN = `${TOGGLE},[role=slider],[role=combobox],[aria-haspopup=listbox]`;

function kindOf(element: Element): FieldKind {
  if (dom.is(element, TOGGLE)) return "toggle";
  if (element instanceof HTMLSelectElement) return "select";
  if (editorAt(element)?.input === element || isEditableCode(element) || isTerminal(element)) return "code";
  if (element instanceof HTMLInputElement) {
    if (/^(date|time|datetime-local|month|week|color|range)$/.test(element.type)) return "picked";
    if (element.type === "file") return "file";
    return /^(button|submit|reset|image)$/.test(element.type) ? "none" : "text";
  }
  if (element instanceof HTMLTextAreaElement) return "text";
  if ((element as HTMLElement).isContentEditable) return element.role === "spinbutton" ? "segment" : "rich";
  if (dom.is(element, "[role=combobox],[role=listbox]")) return "combobox";
  if (dom.is(element, "[role=spinbutton]")) return "stepper";
  if (dom.is(element, "[role=slider]")) return "slider";
  const drawn = drawnAs(element);
  if (!drawn) return "none";
  return drawn.role === "combobox" ? "combobox" : "toggle";
}

/** The field that a label, a wrapper or a part of an editor stands for. */
function fieldOf(element: Element): Element {
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  const toggle = drawnToggleFor(element);
  if (toggle) return toggle;
  const editor = editorAt(element);
  if (editor) return editor.input;
  // A page may hide its textarea, and draw an editor as the next sibling.
  const drawn = element.localName === "textarea" && !dom.takesRoom(element) && element.nextElementSibling;
  const standIn = drawn && drawn.querySelector("textarea,[contenteditable=true]");
  if (standIn && dom.takesRoom(drawn)) return standIn;
  const editing = (it: Element | undefined): boolean => (it as HTMLElement | undefined)?.isContentEditable === true;
  if (editing(element) && !dom.isInputOrTextarea(element)) {
    return dom.ancestry(element).find((outer) => outer === document.body || !editing(dom.parentOf(outer))) ?? element;
  }
  const kind = kindOf(element);
  if (!/^(none|combobox|stepper)$/.test(kind) || dom.is(element, OF_CHOICES)) return element;
  // A combobox may call its caption a text box, though it takes no text.
  const captioned = kind === "none" && element.role === "textbox" && element.closest("[role=combobox]");
  if (captioned) return captioned;
  const inside = (
    selector: string,
  ): Element[] => [
    ...dom.elements(element).take(2000).filter((it) =>
      dom.is(it, selector) && it.ariaHidden !== "true" && it.checkVisibility()
    ),
  ];
  const typed = inside(`${dom.FIELD},${dom.EDITABLE}`).filter((it) => kind === "none" || kindOf(it) !== "none");
  const wraps = typed.length === 0 && dom.isCustom(element) && !element.hasAttribute("tabindex");
  const [inner, another] = wraps ? inside(DRAWN) : typed;
  return inner && !another ? inner : element;
}

function valueOf(element: Element, kind: FieldKind): string {
  const editor = kind === "code" && editorAt(element);
  if (editor) return drawnCode(editor);
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(", ");
  if (kind === "file") return [...(element as HTMLInputElement).files ?? []].map(({ name }) => name).join(", ");
  if (kind === "slider" || kind === "stepper") return dom.aria(element, "valuenow") ?? "";
  if (dom.isInputOrTextarea(element)) return element.value;
  if (kind === "none") return "";
  const caption = kind === "combobox" ? drawnAs(element)?.value : undefined;
  if (caption !== undefined) return caption;
  return element instanceof HTMLElement ? element.innerText.replace(/\n+$/, "") : renderedText(element);
}

function beforeSelection(field: Element): string | undefined {
  if (!(field instanceof HTMLInputElement)) return undefined;
  const { value, selectionStart: start, selectionEnd: end } = field;
  return start && start !== end && end === value.length ? value.slice(0, start) : undefined;
}

/** A date's calendar is no list, and a search needs no choice. */
const hasList = (field: Element): boolean =>
  suggestions.areDeclared(field) && !suggestions.isSearch(field) && !dom.is(field, "[aria-haspopup=dialog],[list]");

function spreadFrom(first: Element): string | undefined {
  if (!(first instanceof HTMLInputElement) || first.value.length !== 1) return undefined;
  const isLike = (it: Element): it is HTMLInputElement =>
    it instanceof HTMLInputElement && it.type === first.type && it.clientWidth === first.clientWidth;
  const boxes = dom.ancestry(first).drop(1).take(4).map((outer) => [...dom.elements(outer).take(200).filter(isLike)])
    .filter((all) => all.length > 2 && all.every(({ value }) => value.length <= 1)).toArray().at(-1);
  return boxes?.slice(boxes.indexOf(first)).map(({ value }) => value).join("");
}

function checkedState(element: Element): string {
  if (element instanceof HTMLInputElement) {
    return element.type === "checkbox" && element.indeterminate ? "mixed" : String(element.checked);
  }
  return dom.aria(element, "checked") ?? dom.aria(element, "pressed") ?? String(drawnAs(element)?.checked);
}

export function read(given: Element): Field {
  const element = fieldOf(given);
  const kind = kindOf(element);
  const native = element instanceof HTMLInputElement;
  const [least, most] = [dom.aria(element, "valuemin"), dom.aria(element, "valuemax")];
  const state = checkedState(element);
  return {
    element,
    kind,
    type: native ? element.type : element.localName,
    value: valueOf(element, kind),
    spread: spreadFrom(element),
    range: least && most ? [Number(least), Number(most)] : undefined,
    words: dom.aria(element, "valuetext") ?? undefined,
    beforeSelection: beforeSelection(element),
    hasList: kind === "text" && hasList(element),
    checked: state === "mixed" ? state : state === "true",
    readonly: (dom.isInputOrTextarea(element) && element.readOnly && kind !== "toggle") ||
      dom.aria(element, "readonly") === "true",
    secret: isSecret(element, true),
    connected: element.isConnected,
    terminal: kind === "code" && isTerminal(element),
    custom: dom.isCustom(element),
  };
}

function announce(element: Element): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Where a code editor draws the text of this field. */
export const linesOf = (element: Element): Element | undefined => editorAt(element)?.lines;

/** The field that has the focus, if the focus is in this document and not in a frame of it. */
export function focused(): Field | undefined {
  const element = dom.focused();
  return element && document.hasFocus() && !dom.is(element, "iframe,frame") ? read(element) : undefined;
}

/** Shows a field as bullets for good, which keeps its text off the clipboard and off a person's screen. */
export const conceal = (element: Element): void =>
  (element as HTMLElement).style.setProperty("-webkit-text-security", "disc", "important");

/** Gives an element the focus, with the caret at the end unless it had the focus already. */
export function focus(element: Element): boolean {
  const holds = (): boolean => dom.contains(element, dom.focused() ?? document);
  if (holds() && document.hasFocus()) return true;
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
  if ((element as HTMLElement).isContentEditable && !dom.isInputOrTextarea(element)) {
    let last = element;
    while (last.lastChild instanceof HTMLElement && last.lastChild.firstChild && last.lastChild.isContentEditable) {
      last = last.lastChild;
    }
    getSelection()?.collapse(last, last.childNodes.length - (last.lastChild instanceof HTMLBRElement ? 1 : 0));
  } else if (dom.isInputOrTextarea(element) && kindOf(element) === "text") {
    // Email and number fields have no selection range.
    if (element.selectionStart === null) getSelection()?.modify("move", "forward", "documentboundary");
    else element.setSelectionRange(element.value.length, element.value.length);
  }
  return holds();
}

/** Sets a date, colour or range. If the browser would not keep the value, changes nothing and says what it would keep. */
export function pick(input: Element, value: string): string | undefined {
  if (!(input instanceof HTMLInputElement)) return undefined;
  const trial = input.cloneNode() as HTMLInputElement;
  trial.value = value;
  const same = input.type === "range"
    ? Number(trial.value) === Number(value)
    : trial.value.toLowerCase() === value.toLowerCase();
  if (!same && !(input.type === "datetime-local" && trial.value)) return trial.value;
  input.focus({ preventScroll: true });
  input.value = value;
  announce(input);
  return undefined;
}

/** For a range that is hidden behind a drawn slider: the value one step short of `value`, and the key for that step. */
export function stepShortOf(element: Element, value: string): { value: string; key: string } | undefined {
  if (!(element instanceof HTMLInputElement)) return undefined;
  const trial = element.cloneNode() as HTMLInputElement;
  trial.value = value;
  if (!dom.isClipped(element) || trial.step === "any" || Number(trial.value) !== Number(value)) return undefined;
  const rises = Number(value) > Number(element.value);
  trial.stepUp(rises ? -1 : 1);
  return Number(trial.value) === Number(value)
    ? undefined
    : { value: trial.value, key: rises ? "ArrowUp" : "ArrowDown" };
}

/** A native select's options, or a text field's suggestions. */
export const options = (select: Element): NativeOption[] =>
  [...((select as HTMLInputElement).list ?? select as HTMLSelectElement).options ?? []].map((option) => {
    const [label, group] = [dom.squash(option.label) || option.value, option.closest("optgroup")?.label];
    return {
      label,
      value: option.value,
      disabled: option.matches(":disabled"),
      hidden: getComputedStyle(option).display === "none",
      selected: option.selected,
      group,
      aliases: group ? [`${group}: ${label}`] : undefined,
    };
  });

/** The focused select, if the browser's own list of it is open or, with `pressed`, has just been asked for. */
export function dropDown(pressed: boolean): { select: Element; isOpen: boolean } | undefined {
  const select = dom.focused();
  if (!(select instanceof HTMLSelectElement) || select.multiple || select.size > 1) return undefined;
  const isOpen = dom.is(select, ":open");
  const isOwn = getComputedStyle(select, "::picker(select)").appearance !== "base-select";
  return isOwn && (isOpen || (pressed && dom.is(select, ":hover"))) ? { select, isOpen } : undefined;
}

export function takes({ webkitdirectory, multiple }: HTMLInputElement): "a folder" | "files" | "one file" {
  if (webkitdirectory) return "a folder";
  return multiple ? "files" : "one file";
}

export const isMultiple = (select: Element): boolean => (select as HTMLSelectElement).multiple;

/** A native list opens outside the page, where no input can be sent, so its options are selected by script. */
export function choose(select: Element, indexes: number[]): void {
  if (!(select instanceof HTMLSelectElement)) return;
  select.focus({ preventScroll: true });
  [...select.options].forEach((option, index) => option.selected = indexes.includes(index));
  announce(select);
}
