import * as dom from "../dom/dom.ts";
import { wholeText } from "../widgets/code_document.ts";
import * as editor from "../widgets/editor.ts";
import * as terminal from "../widgets/terminal.ts";

/** The text that stands for the parts of editors and terminals. `null` for those that say nothing, such as a gutter. */
export type Listings = Map<Element, string | null>;

const IN_EDITORS = "textarea,[role=textbox],canvas";

/** An editor that was not asked for, and that draws all of its text, is not disturbed. */
export function noteListings(within: Element | Document | ShadowRoot, listings: Listings, isTargeted: boolean): void {
  for (
    const element of [
      ...dom.isElement(within) && dom.is(within, IN_EDITORS) ? [within] : [],
      ...within.querySelectorAll(IN_EDITORS),
    ]
  ) {
    const shell = element.localName === "canvas" && terminal.terminalOf(element);
    if (shell) listings.set(element, terminal.screenOf(shell) ?? "[The terminal cannot be read now]").set(shell, null);
    const code = editor.codeAt(element);
    if (code?.input !== element || !dom.takesRoom(code.lines)) continue;
    const { root, lines } = code;
    const isShell = editor.isTerminal(element);
    const partial = isShell ? undefined : editor.partialCode(code);
    let whole: string | undefined;
    if (isShell) whole = terminal.screenOf(element);
    else if (isTargeted || partial) whole = wholeText(element);
    for (const part of [element, ...(root.parentElement ?? root).querySelectorAll("[aria-hidden=true]")]) {
      if (!part.contains(lines) && (root.contains(part) || /^[\d\s]*$/.test(part.textContent))) {
        listings.set(part, null);
      }
    }
    listings.set(lines, whole ?? (partial ? `[Only the lines that are drawn]\n${partial}` : editor.drawnCode(code)));
  }
}
