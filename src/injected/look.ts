import * as channel from "./channel.ts";
import * as dom from "./dom.ts";

// Whether a press has changed how its target looks, as choosing a seat does, where no state of the tree says so.

const PROPERTIES = [
  ...["color", "background-color", "background-image", "border-top-color", "border-bottom-color", "border-left-width"],
  ...["box-shadow", "outline-color", "outline-style", "font-weight", "font-style", "text-decoration-line", "opacity"],
  ...["fill", "transform", "filter"],
];
/** Pages mirror the pointer and the focus in classes. */
const PASSING = /focus|hover|ripple|wave|touched|dirty|pristine|animat/i;

export interface Look {
  parts: Element[];
  marks: string[][];
  styles: string;
}

function marksOf(element: Element): string[] {
  const data = [...element.attributes].filter(({ name }) => name === "style" || name.startsWith("data-"));
  return [...[...element.classList].map((it) => `class ${it}`), ...data.map(({ name, value }) => `${name}=${value}`)]
    .filter((it) => !PASSING.test(it));
}

function stylesOf(parts: Element[]): string {
  const [target] = parts as [Element];
  const added = ["::before", "::after"].map((side) => getComputedStyle(target, side));
  return [...parts.map((it) => getComputedStyle(it)), ...added.filter(({ content }) => content !== "none")]
    .map((style) => PROPERTIES.map((name) => style.getPropertyValue(name)).join()).join();
}

/** To be called as the press lands, when the pointer's own effect on the look has begun. */
export function of(target: Element): Look {
  const around = dom.ancestry(target).drop(1).take(2).filter((it) => !it.matches("html,body,main,form"));
  const parts = [...dom.elements(target).take(4), ...around];
  return { parts, marks: parts.map(marksOf), styles: stylesOf(parts) };
}

export function report(before: Look | undefined): void {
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
