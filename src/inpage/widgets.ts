import type { Dom } from "./dom.ts";

export interface Choices {
  options: { element: Element; label: string; value: string; selected: boolean }[];
  /** The field that filters the options. */
  filter?: Element;
  /** What the widget shows as chosen. */
  shown: string;
}

/** Drop-down lists that pages draw themselves. */
export function widgets(dom: Dom) {
  const OPTION = "[role=option],[role=menuitem],[role=menuitemradio],[role=menuitemcheckbox],[role=treeitem]";
  const OPENER = "[role=combobox],[aria-haspopup],[role=listbox]";
  /** What was shown before the list was opened, to tell a list that has no roles by. */
  let before = new WeakSet<Element>();

  const everywhere = (
    selector: string,
    root: Node = document,
  ): Element[] => [...dom.elements(root).filter((it) => it.matches(selector))];
  const plainItems = (): Element[] =>
    everywhere("li,[data-value]").filter((it) => !it.querySelector("li,input") && dom.isVisible(it));

  /** The box that holds a widget's field and what it shows as chosen, but no other field. */
  function frameOf(widget: Element): Element {
    const others = (outer: Element): boolean =>
      everywhere("input:not([type=hidden]),textarea,[role=combobox]", outer).some((it) =>
        dom.isVisible(it) && !it.contains(widget) && !widget.contains(it)
      );
    const isCompact = (outer: Element): boolean =>
      outer !== document.body && outer.getBoundingClientRect().height < 130 && !others(outer);
    return [...dom.ancestry(widget).take(4)].findLast((outer) => outer === widget || isCompact(outer)) as Element;
  }

  function linked(widget: Element): Element[] {
    const ids = [widget, ...widget.querySelectorAll("[aria-controls],[aria-owns]")]
      .flatMap((it) => `${it.getAttribute("aria-controls") ?? ""} ${it.getAttribute("aria-owns") ?? ""}`.split(/\s+/));
    return ids.flatMap((id) => id && (widget.getRootNode() as Document).getElementById(id) || []);
  }

  return {
    /** The widget that is drawn in the place of a hidden native select. */
    drawnFor(select: Element): Element | undefined {
      const { width, height } = select.getBoundingClientRect();
      if (
        width > 2 && height > 2 && select.checkVisibility({ visibilityProperty: true }) && select.ariaHidden !== "true"
      ) return undefined;
      const beside = [
        select.nextElementSibling,
        select.previousElementSibling,
        select.parentElement?.nextElementSibling,
      ]
        .filter((it): it is Element => !!it && it.localName !== "label" && dom.isVisible(it));
      const opener = [
        ...dom.ancestry(select).drop(1).take(2).filter((it) => it.matches(OPENER)),
        ...beside.flatMap((it) => everywhere(OPENER, it)),
      ]
        .find(dom.isVisible);
      return opener ?? beside.find((it) => /select|dropdown|chosen|choice|combo/i.test(it.getAttribute("class") ?? ""));
    },

    /** Notes what is on the page before a list opens. */
    begin(): void {
      before = new WeakSet([...everywhere(OPTION).filter(dom.isVisible), ...plainItems()]);
    },

    choices(widget: Element): Choices {
      const own = [widget, ...linked(widget)].flatMap((root) => everywhere(OPTION, root)).filter(dom.isVisible);
      const fresh = (elements: Element[]): Element[] => elements.filter((it) => !before.has(it) && dom.isVisible(it));
      const withRoles = own.length > 0 ? own : fresh(everywhere(OPTION));
      const frame = frameOf(widget);
      const found = withRoles.length > 0 ? withRoles : fresh(plainItems());
      const focus = dom.focused();
      const filter = [widget, focus].find((it): it is HTMLInputElement =>
        it instanceof HTMLInputElement && !it.readOnly && /^(text|search)$/.test(it.type)
      );
      const walker = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
      const shown = widget instanceof HTMLInputElement ? [widget.value] : [];
      while (walker.nextNode()) {
        const { parentElement: parent, textContent } = walker.currentNode;
        const isOffer = parent?.closest("label,select,[aria-live]") || found.some((option) => option.contains(parent));
        if (parent && !isOffer && dom.isVisible(walker.currentNode)) shown.push(textContent ?? "");
      }
      return {
        filter,
        shown: dom.squash(shown.join(" ")),
        options: [...new Set(found)].slice(0, 1000).map((element) => ({
          element,
          label: dom.textOf(element) || (element.ariaLabel ?? ""),
          value: element.getAttribute("data-value") ?? element.getAttribute("value") ?? "",
          selected: element.ariaSelected === "true" || element.ariaChecked === "true",
        })),
      };
    },
  };
}
