import type { Deadline } from "../../../../cdp/deadline.ts";
import { squash } from "../../../base/text.ts";
import { NEGATION } from "../../../injected/dom/wording.ts";
import type { Tab } from "../../../page/tab.ts";
import { isControl, type Line, nodesOf } from "../../../snapshot/line.ts";
import { screenOf } from "../../../snapshot/screen.ts";
import type { AxNode } from "../../../snapshot/tree.ts";

// A tab's lines, with how they lie in the tree.

export class Screen {
  readonly url: string;
  readonly isBarred: boolean;
  readonly #paths = new Map<string, AxNode[]>();

  private constructor(readonly tab: Tab, readonly lines: Line[]) {
    this.url = tab.url;
    this.isBarred = tab.observer.isBarred;
    for (const { key, handle: { doc, id } } of lines) {
      const tree = tab.observer.lastCapture(doc)?.tree;
      const own = tree?.nodes.get(id);
      this.#paths.set(key, tree && own ? [own, ...tree.ancestors(id)] : []);
    }
  }

  /** Nothing that it reads counts as shown to the caller. */
  static read(tab: Tab, deadline: Deadline): Promise<Screen> {
    const { observer } = tab;
    return observer.steady(deadline, async () => {
      const frames = await observer.answering(deadline);
      await Promise.all(frames.map((it) => observer.inFrame(it, () => observer.current(it.doc, deadline, true))));
      const { lines } = await observer.look({ chars: Infinity, urls: true }, deadline);
      return new Screen(tab, screenOf(lines));
    });
  }

  /** A line's node, and then those around it. */
  path(line: Line): AxNode[] {
    return this.#paths.get(line.key) ?? [];
  }

  /** What the rows of one list have in common, however often it is drawn. */
  shape(line: Line): string {
    return this.path(line).map(({ role }) => role).join(" ");
  }

  /** How many boxes lie between a line and the first that also holds another. */
  distance(from: Line, to: Line): number {
    const ids = new Set(this.path(to).map(({ id }) => id));
    const at = from.handle.doc === to.handle.doc ? this.path(from).findIndex(({ id }) => ids.has(id)) : -1;
    return at < 0 ? Infinity : at;
  }

  /** A line, and those that it holds. */
  within(line: Line): Line[] {
    const start = this.lines.indexOf(line);
    let end = start + 1;
    while ((this.lines[end]?.depth ?? -1) > line.depth) end++;
    return this.lines.slice(start, end);
  }

  /** The plain texts that a node shows, outside the controls in it. */
  textsIn(line: Line): AxNode[] {
    const { doc, id } = line.handle;
    const controls = new Set(controlsOf(this.within(line)).map(({ handle }) => handle.id));
    const tree = this.tab.observer.lastCapture(doc)?.tree;
    const below = (at: number): AxNode[] => {
      const node = tree?.nodes.get(at);
      if (!node || (at !== id && controls.has(at))) return [];
      return node.role === "StaticText" ? [node] : node.children.flatMap(below);
    };
    return below(id).filter((it) => it.id > 0 && /[\p{L}\p{N}]{2}/u.test(it.name));
  }
}

export const controlsOf = (lines: Line[]): Line[] => lines.flatMap(nodesOf).filter((it) => isControl(it) && it.element);

/** A line's texts and the names of its controls, in order. */
export function cellsOf(line: Line, keeps: (control: Line) => boolean = () => true): string[] {
  const cells = line.parts?.flat().map((it) => it.line ? (keeps(it.line) ? it.line.item.name : "") : it.text);
  return (cells ?? [line.words]).map((it) => squash(it.replaceAll("[hidden] ", ""))).filter(Boolean);
}

/** Finds some words in any case, from the start of a word: "paid" is not in "Unpaid" nor, if `isAffirmed`, "Not paid". */
export function patternOf(words: string, isAffirmed = false): RegExp {
  const isSpaced = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u.test(words);
  const edge = /^\p{N}/u.test(words) ? "(?<!\\p{N})" : "(?<!\\p{L})";
  const affirmed = isAffirmed ? `(?<!${NEGATION}[ -])` : "";
  return new RegExp(affirmed + (isSpaced ? edge : "") + RegExp.escape(words), "iu");
}
