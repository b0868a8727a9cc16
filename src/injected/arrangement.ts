// How an element lies among its neighbours.

export interface Arrangement {
  /** It stands on one line with the sibling before it. */
  beside?: boolean;
}

const LINE_PX = 64;

export function arrangementOf(element: Element, style: CSSStyleDeclaration): Arrangement {
  const before = element.previousElementSibling;
  if (!before || style.display === "inline" || style.display === "table-cell") return {};
  const [own, other] = [element.getBoundingClientRect(), before.getBoundingClientRect()];
  const isLevel = own.top < other.bottom && other.top < own.bottom;
  return isLevel && Math.max(own.height, other.height) <= LINE_PX ? { beside: true } : {};
}
