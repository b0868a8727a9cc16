import * as dom from "../dom/dom.ts";
import * as visibility from "../dom/visibility.ts";

// An element's box and styles, and why nobody sees it.

export interface Styles {
  box: { x: number; y: number; width: number; height: number };
  /** The properties asked for, each with the longhands that set it. No value: it is no property. */
  properties: { name: string; value?: string; longhands: [name: string, value: string][] }[];
  /** What keeps it from being seen: some words about an element, and the property to blame. */
  hidden?: { element: Element; why: string; property?: string };
  rightToLeft: boolean;
}

type Reason = [why: string, property?: string];

function ownReason(element: Element, inner: Element): Reason | undefined {
  const style = getComputedStyle(element);
  const parent = dom.parentOf(element);
  if (style.display === "none") return ["has display: none", "display"];
  if (element !== inner && element.matches("details:not([open])") && !inner.checkVisibility()) return ["is closed"];
  if (element !== inner && style.contentVisibility === "hidden") return ["hides its content", "content-visibility"];
  if (Number(style.opacity) < 0.05) return [`has opacity: ${style.opacity}`, "opacity"];
  const isFirstHidden = style.visibility !== "visible" &&
    (!parent || getComputedStyle(parent).visibility === "visible");
  if (isFirstHidden && getComputedStyle(inner).visibility !== "visible") {
    return [`has visibility: ${style.visibility}`, "visibility"];
  }
  return undefined;
}

function geometricReason(element: Element, inner: Element): Reason | undefined {
  const [style, box, own] = [getComputedStyle(element), element.getBoundingClientRect(), dom.boxOf(inner)];
  const clips = style.overflow !== "visible" && !element.matches("html,body");
  if (style.transform !== "none" && box.width * box.height === 0) return ["is scaled to nothing", "transform"];
  if ((clips || element === inner) && style.display !== "contents" && Math.min(box.width, box.height) <= 1) {
    return box.height <= 1
      ? ["has no height", style.maxHeight === "none" ? "height" : "max-height"]
      : ["has no width", "width"];
  }
  const isApart = own.right <= box.left || own.left >= box.right || own.bottom <= box.top || own.top >= box.bottom;
  if (clips && element !== inner && isApart && !dom.scrolls(element)) {
    return ["cuts off what overflows it", "overflow-x"];
  }
  if (style.clipPath !== "none") return ["is clipped", "clip-path"];
  return style.clip !== "auto" ? ["is clipped", "clip"] : undefined;
}

function whyHidden(element: Element): Styles["hidden"] {
  const around = [...dom.ancestry(element)].reverse();
  const isUnseen = visibility.of(element) !== "seen";
  for (const reasonOf of isUnseen ? [ownReason, geometricReason] : []) {
    for (const outer of around) {
      const [why, property] = reasonOf(outer, element) ?? [];
      if (why) return { element: outer, why, property };
    }
  }
  const box = element.getBoundingClientRect();
  if (isUnseen && visibility.isShown(new visibility.VisibilityCache().of(element))) {
    const isTiny = parseFloat(getComputedStyle(element).fontSize) < 3;
    return {
      element,
      why: isTiny ? "has text of no size" : "has text in the colour of its background",
      property: isTiny ? "font-size" : "color",
    };
  }
  if (isUnseen) {
    const moved = around.findLast((it) =>
      getComputedStyle(it).position !== "static" || getComputedStyle(it).transform !== "none"
    );
    const side = box.bottom <= 0 ? "top" : "left";
    const property = moved && getComputedStyle(moved).transform !== "none" ? "transform" : side;
    return { element: moved ?? element, why: "lies outside the page", property };
  }
  if (!dom.inViewport(box)) return { element, why: "is outside the viewport until it is scrolled to" };
  const over = dom.elementAt(box.left + box.width / 2, box.top + box.height / 2);
  const covers = over && !dom.contains(element, over) && !dom.contains(over, element) &&
    getComputedStyle(element).pointerEvents !== "none";
  return covers ? { element: over, why: "lies over it", property: "z-index" } : undefined;
}

export function of(element: Element, names: string[]): Styles {
  const [{ x, y, width, height }, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
  const properties = names.map((name) => {
    const { style: probe } = document.createElement("span");
    probe.setProperty(name, "inherit");
    const longhands = [...probe].map((it): [string, string] => [it, style.getPropertyValue(it)]);
    return { name, value: longhands.length > 0 ? style.getPropertyValue(name).slice(0, 500) : undefined, longhands };
  });
  return {
    box: { x, y, width, height },
    properties,
    hidden: whyHidden(element),
    rightToLeft: style.direction === "rtl",
  };
}

/** As in `div#banner.wide`, for an element that has no name. */
export const signs = (elements: Element[]): string[] =>
  elements.map((it) =>
    `${it.localName}${it.id && `#${it.id}`}${[...it.classList].slice(0, 2).map((name) => `.${name}`).join("")}`.slice(
      0,
      80,
    )
  );
