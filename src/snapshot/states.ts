import { clip, quote, shortUrl } from "../base/text.ts";
import type { Traits } from "../injected/scan.ts";
import { type AxNode, TOGGLES } from "./tree.ts";

const VALUE_CHARS = 1000;
const FLAGS = ["selected", "disabled", "readonly", "required", "modal", "busy", "multiselectable"];

function valueOf({ value, role, name, properties }: AxNode, traits: Traits): string | undefined {
  if (traits.empty && !properties.valuetext) return undefined;
  const shown = String(properties.valuetext || (traits.drawn ? "" : traits.partial ?? value));
  if (!shown.trim() || TOGGLES.has(role) || role === "link" || (role === "button" && shown === name)) return undefined;
  // Even the number of bullets says something about a password.
  if (traits.secret || /^•+$/.test(shown)) return "filled";
  const text = properties.editable === "richtext" ? shown.trim().replace(/\n{2,}/g, "\n") : shown;
  return `value=${quote(clip(text, VALUE_CHARS))}`;
}

/** The bracketed states of a node's line. */
export function statesOf(node: AxNode, traits: Traits, urls: boolean): string[] {
  const { properties, role } = node;
  const states: (string | false | undefined)[] = [
    role === "heading" && `level=${properties.level}`,
    valueOf(node, traits),
    !!traits.partial && "partial",
    ...traits.marks?.map(([name, text]) => `${name}=${quote(text)}`) ?? [],
    ...["checked", "pressed"].map((name) => {
      const state = String(traits.standsFor && name === "checked" ? traits.standsFor.checked : properties[name]);
      return state === "true" ? name : state === "mixed" && `${name}=mixed`;
    }),
    properties.expanded === true ? "expanded" : properties.expanded === false && "collapsed",
    ...FLAGS.filter((name) => properties[name] && !(name === "readonly" && /grid|header/.test(role))),
    traits.standsFor?.disabled && "disabled",
    properties.invalid !== undefined && properties.invalid !== "false" && "invalid",
    traits.current && "current",
    traits.playing && "playing",
    traits.draggable && "draggable",
    traits.scrollable && "scrollable",
    urls && typeof properties.url === "string" && role !== "RootWebArea" &&
    `url=${quote(shortUrl(properties.url, 300))}`,
    properties.focused === true && "focused",
  ];
  return states.filter((state) => typeof state === "string");
}
