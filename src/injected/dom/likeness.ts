// Whether elements are of one kind, by their markup.

/** The first class names a thing, and later ones its state. */
export const kindOf = (element: Element): string => `${element.localName} ${element.classList[0] ?? ""}`;

export const areOfAKind = (element: Element, other: Element | null | undefined): other is Element =>
  other?.localName === element.localName && other.classList[0] === element.classList[0];

/** Whether the next sibling has the same tag and all the same classes. */
export function isStyledAsNext(element: Element): boolean {
  const [next, classes] = [element.nextElementSibling, element.classList.value];
  return next?.localName === element.localName && classes !== "" && next.classList.value === classes;
}
