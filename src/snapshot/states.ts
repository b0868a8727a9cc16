import { clip, quote, shortUrl } from "../base/text.ts";
import type { Traits } from "../injected/observe/traits.ts";
import { type AxNode, TOGGLES } from "./tree.ts";

type Flag =
  | "guessed"
  | "clickable"
  | "unrendered"
  | "filled"
  | "partial"
  | "expanded"
  | "collapsed"
  | "selected"
  | "disabled"
  | "readonly"
  | "required"
  | "modal"
  | "busy"
  | "multiselectable"
  | "invalid"
  | "current"
  | "playing"
  | "draggable"
  | "droppable"
  | "scrollable"
  | "focused"
  | "hidden"
  | "crashed"
  | "unresponsive";

/** What a line says of its node in brackets. */
export interface States extends Partial<Record<Flag, boolean>> {
  rows?: Traits["rows"];
  level?: number;
  value?: string;
  /** The formatting in an editor, each kind with the text that has it. */
  marks?: Traits["marks"];
  checked?: boolean | "mixed";
  pressed?: boolean | "mixed";
  /** How it looks different from those like it. */
  looks?: string[];
  sorted?: string;
  /** What an empty field shows, where that is not its name. */
  placeholder?: string;
  url?: string;
  /** The point at its middle. */
  at?: { x: number; y: number };
}

const toggled = (state: unknown): boolean | "mixed" => state === "mixed" ? state : String(state) === "true";

function valueOf({ value, role, name, properties }: AxNode, traits: Traits): string | undefined {
  if (traits.drawnAs) return traits.drawnAs.value || undefined;
  const words = traits.valueText ?? properties.valuetext;
  if (traits.empty && !words) return undefined;
  const shown = String(words || (traits.drawn ? "" : traits.partial ?? value));
  const repeatsName = role === "button" && shown === name;
  if (!shown.trim() || TOGGLES.has(role) || role === "link" || repeatsName) return undefined;
  if (!properties.editable) return shown.trim();
  return properties.editable === "richtext" ? shown.trim().replace(/\n{2,}/g, "\n") : shown;
}

export function statesOf(node: AxNode, traits: Traits, urls: boolean): States {
  const { properties, role } = node;
  const { drawnAs, looks } = traits;
  const value = valueOf(node, traits);
  const otherLooks = looks?.filter((it) => it !== "selected");
  // Even the number of bullets says something about a password.
  const filled = value !== undefined && (traits.secret || /^•+$/.test(value));
  return {
    level: role === "heading" ? Number(properties.level ?? 2) : undefined,
    value: filled ? undefined : value,
    filled,
    partial: !!traits.partial,
    marks: traits.marks,
    checked: toggled((drawnAs ?? traits.standsFor ?? properties).checked),
    pressed: toggled(properties.pressed),
    expanded: (drawnAs ?? properties).expanded === true,
    collapsed: properties.expanded === false,
    selected: !!(drawnAs ?? properties).selected || looks?.includes("selected") === true,
    looks: otherLooks?.length ? otherLooks : undefined,
    sorted: traits.sorted,
    disabled: !!properties.disabled || traits.standsFor?.disabled,
    readonly: !!properties.readonly && !/grid|header/.test(role),
    required: !!properties.required,
    modal: !!properties.modal,
    busy: !!properties.busy,
    multiselectable: !!properties.multiselectable,
    invalid: properties.invalid !== undefined && properties.invalid !== "false" && !traits.untouched,
    current: traits.current,
    playing: traits.playing,
    draggable: traits.draggable,
    // It says why a plain box has a ref.
    droppable: traits.dropZone && role === "generic" && !node.name && !traits.draggable,
    scrollable: traits.scrollable,
    url: urls && typeof properties.url === "string" && role !== "RootWebArea" ? properties.url : undefined,
    focused: properties.focused === true,
  };
}

const VALUE_CHARS = 1000;
const PLACEHOLDER_CHARS = 60;
const URL_CHARS = 300;

export function printStates(states: States): string[] {
  const { rows, level, value, marks = [], checked, pressed, looks = [], sorted, placeholder, url, at } = states;
  const flags = (...names: (keyof States)[]): string[] => names.filter((name) => states[name]);
  return [
    ...flags("guessed", "clickable", "unrendered"),
    rows && `rows=${rows.shown} of ${rows.estimated ? "about " : ""}${rows.total}`,
    level !== undefined && `level=${level}`,
    value !== undefined && `value=${quote(clip(value, VALUE_CHARS))}`,
    placeholder !== undefined && `placeholder=${quote(clip(placeholder, PLACEHOLDER_CHARS))}`,
    ...flags("filled", "partial"),
    ...marks.map(([name, text]) => `${name}=${quote(text)}`),
    checked === "mixed" ? "checked=mixed" : checked && "checked",
    pressed === "mixed" ? "pressed=mixed" : pressed && "pressed",
    ...flags("expanded", "collapsed", "selected", "disabled", "readonly", "required", "modal", "busy"),
    ...flags("multiselectable", "invalid", "current", "playing", "draggable", "droppable", "scrollable"),
    ...looks,
    sorted !== undefined && `sorted=${sorted}`,
    url !== undefined && `url=${quote(shortUrl(url, URL_CHARS))}`,
    ...flags("focused", "hidden", "crashed", "unresponsive"),
    at && `at=${at.x},${at.y}`,
  ].filter((state) => typeof state === "string");
}
