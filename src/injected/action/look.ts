import * as channel from "../channel.ts";
import * as dom from "../dom/dom.ts";

// Whether a press has changed how its target looks, as choosing a seat does, or a drag has moved it, where
// no state of the tree says so.

const PROPERTIES = [
  ...["color", "background-color", "background-image", "border-top-color", "border-bottom-color", "border-left-width"],
  ...["box-shadow", "outline-color", "outline-style", "font-weight", "font-style", "text-decoration-line", "opacity"],
  ...["fill", "transform", "filter"],
];
/** Pages mirror the pointer and the focus in classes. */
export const PASSING = /focus|hover|ripple|wave|touched|dirty|pristine|animat/i;

export interface Appearance {
  parts: Element[];
  marks: string[][];
  styles: string;
  /** For a drag: where the target lay in what holds it. */
  place?: { x: number; y: number };
}

function marksOf(element: Element): string[] {
  const data = [...element.attributes].filter(({ name }) => name === "style" || name.startsWith("data-"));
  return [...[...element.classList].map((it) => `class ${it}`), ...data.map(({ name, value }) => `${name}=${value}`)]
    .filter((it) => !PASSING.test(it));
}

function stylesOf(parts: Element[]): string {
  const added = parts.flatMap((part) => ["::before", "::after"].map((side) => getComputedStyle(part, side)));
  return [...parts.map((it) => getComputedStyle(it)), ...added.filter(({ content }) => content !== "none")]
    .map((style) => PROPERTIES.map((name) => style.getPropertyValue(name)).join()).join();
}

function placeOf(target: Element): { x: number; y: number } {
  const holder = (target as SVGElement).ownerSVGElement ?? dom.parentOf(target) ?? target;
  const [own, outer] = [target.getBoundingClientRect(), holder.getBoundingClientRect()];
  return { x: own.x - outer.x + holder.scrollLeft, y: own.y - outer.y + holder.scrollTop };
}

/** Says where a dragged thing is now. The last word counts, as it may spring back once it is let go. */
function reportMove(target: Element, from: { x: number; y: number }): void {
  const now = dom.takesRoom(target) ? placeOf(target) : from;
  const [dx, dy] = [Math.round(now.x - from.x), Math.round(now.y - from.y)];
  channel.notify({ kind: "look", text: dx || dy ? `moved by ${dx}, ${dy}` : "" });
}

/** To be called as the press lands, when the pointer's own effect on the look has begun. */
export function of(target: Element, isDragged = false): Appearance {
  const around = dom.ancestry(target).drop(1).take(2).filter((it) => !it.matches("html,body,main,form"));
  const parts = [...dom.elements(target).take(4), ...around];
  return { parts, marks: parts.map(marksOf), styles: stylesOf(parts), place: isDragged ? placeOf(target) : undefined };
}

export function report(before: Appearance | undefined): void {
  if (before?.place) return reportMove(before.parts[0] as Element, before.place);
  const { parts = [], marks = [], styles } = before ?? {};
  const changes = parts.filter((it) => it.isConnected).flatMap((part) => {
    const [then, now] = [new Set(marks[parts.indexOf(part)]), new Set(marksOf(part))];
    const named = (it: string): string => it.startsWith("style=") ? "a style" : it.slice(0, 60);
    const gained = [...now.difference(then)];
    const lost = [...then.difference(now)].filter((it) =>
      !gained.some((other) => other.includes("=") && other.split("=")[0] === it.split("=")[0])
    );
    return [...gained.map((it) => `gained ${named(it)}`), ...lost.map((it) => `lost ${named(it)}`)];
  });
  if (changes.length === 0 || !parts[0]?.isConnected) return;
  // A colour that fades to its new value still has the old one.
  if (stylesOf(parts) === styles && !parts.some((it) => it.getAnimations().length > 0)) return;
  channel.notify({ kind: "look", text: [...new Set(changes)].slice(0, 4).join(", ") });
}
