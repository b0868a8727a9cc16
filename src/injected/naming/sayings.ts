import * as dom from "../dom/dom.ts";
import { withContent } from "../dom/style_rules.ts";

// All that may go into an element's name, whether or not it does. On a large page, Chrome is asked only about those
// elements whose sayings have the words that are wanted.

export const NAMING_ATTRIBUTES = ["aria-label", "title", "alt", "placeholder"];
const BUTTON_INPUT = "input[type=submit],input[type=reset],input[type=button],input[type=image]";
/** A control with more nodes is a card, whose name is known by its start. */
const MOST_NODES = 200;

/** As names are compared: ß is drawn in capitals as SS, and a soft hyphen not at all. */
export const folded = (text: string): string => text.toUpperCase().toLowerCase().replaceAll("\u00ad", "");

export class Sayings {
  readonly #decorated = withContent();
  #left = 0;

  of(element: Element): string {
    this.#left = MOST_NODES;
    const others = element.hasAttribute("aria-labelledby") ? element.ariaLabelledByElements ?? [] : [];
    const owned = element.getAttribute("aria-owns")?.split(/\s+/).flatMap((id) => document.getElementById(id) ?? []);
    return folded([element, ...owned ?? [], ...others].map((it) => this.#within(it)).join(" "));
  }

  #within(node: Node): string {
    if (this.#left-- <= 0 || !dom.isElement(node)) return node.textContent ?? "";
    const inner = dom.childrenOf(node).map((child) => this.#within(child)).join("");
    const said = node.hasAttributes() ? NAMING_ATTRIBUTES.map((name) => node.getAttribute(name) ?? "") : [];
    // A button with no value is called by its type.
    if (node instanceof HTMLInputElement && node.matches(BUTTON_INPUT)) said.push(node.value || node.type);
    const own = said.some(Boolean) ? ` ${said.join(" ")} ` : "";
    return own + this.#added(node, "::before") + inner + this.#added(node, "::after");
  }

  #added(element: Element, side: string): string {
    // A shadow root has style sheets of its own.
    if (this.#decorated?.has(element) === false && element.getRootNode() === document) return "";
    const { content } = getComputedStyle(element, side);
    return content === "none" ? "" : content.replaceAll('"', "");
  }
}
