import { LIMITS } from "../../../../base/limits.ts";
import {
  descendants,
  isBlock,
  isNavigation,
  isPart,
  type Part,
  textOf,
} from "../../../../page/content/markdown/parts.ts";
import type { Journal } from "../../runs/journal.ts";

// Leaves out of each page what the site puts around all of them.

/** A block's own words, without those of the blocks in it. */
export interface Line {
  text: string;
  /** Where it leads, if it is mostly links. */
  url?: string;
  /** For a heading. */
  level?: number;
}

interface Placed extends Line {
  /** The blocks that it is in, outermost first. */
  path: Part[];
}

interface Held {
  root: Part;
  lines: Placed[];
  /** The blocks that its file lacks. */
  cuts: Set<Part>;
  rewrite(root: Part): Promise<void>;
}

/** How many of the pages must have a line. A value such as "In stock" may well be on half of them. */
const LEAST = { link: { share: 0.5, count: 2 }, words: { share: 0.9, count: 3 } };
const [MENU_LINKS, CAPTION_CHARS] = [3, 40];
const NEIGHBOUR = /^\W*(next|prev(ious)?)\b/i;

const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
/** A page's title is its own, though every page's menu has those words. */
const keyOf = ({ text, level }: Line): string => `${level ?? ""} ${text}`;
const distinct = <T extends Line>(lines: T[]): T[] => [...new Map(lines.map((it) => [keyOf(it), it])).values()];

function linesIn(part: Part, above: Part[] = []): Placed[] {
  const path = [...above, part];
  const inline = part.children.filter((it) => !isBlock(it));
  const links = inline.filter(isPart).flatMap((it) => descendants(it)).filter(({ kind }) => kind === "link");
  const text = textOf(inline);
  const link = textOf(links).length > text.length / 2 ? links[0] : path.find(({ kind }) => kind === "link");
  const line = { text, url: link?.url, level: path.find(({ kind }) => kind === "heading")?.number, path };
  return [...text ? [line] : [], ...part.children.filter(isBlock).flatMap((it) => linesIn(it, path))];
}

function without(part: Part, cuts: Set<Part>): Part {
  const kept = part.children.filter((it) => !isPart(it) || !cuts.has(it));
  return { ...part, children: kept.map((it) => isBlock(it) ? without(it, cuts) : it) };
}

/** One page, told apart into what is its own and what is the site's. */
class Layout {
  readonly cuts = new Set<Part>();
  readonly #inside = new Map<Part, Placed[]>();
  readonly #titles: Set<string>;

  constructor(readonly lines: Placed[], readonly isShared: (line: Line) => boolean) {
    this.#titles = new Set(lines.filter(({ level }) => level).map(({ text }) => text.replace(/ ?[¶#§]$/, "")));
    for (const line of lines) {
      for (const part of line.path) this.#inside.get(part)?.push(line) ?? this.#inside.set(part, [line]);
    }
    const [spine, path] = this.#spine();
    spine.forEach((part, depth) => {
      const isContent = depth === spine.length - 1;
      // With no wrapper, the menu stands in one row with the paragraphs.
      if (isContent && !/^(html|body)$/.test(part.tag)) return;
      const isInMain = spine.slice(0, depth + 1).some(({ role, tag }) => role === "main" || tag === "article");
      const blocks = part.children.filter(isBlock);
      const titleAt = blocks.findIndex((it) => path.includes(it));
      blocks.forEach((it, at) => {
        const mayBeContent = at === titleAt || (isContent && at > titleAt && !isNavigation(it) && it.tag !== "footer");
        if (!mayBeContent) this.#judge(it, !isContent && !isInMain);
      });
    });
  }

  /** A table of contents, the last crumb of a trail, or the way to the next page. */
  #isEcho({ text, url, level }: Line): boolean {
    return !level && (this.#titles.has(text) || (url !== undefined && NEIGHBOUR.test(text)));
  }

  /** The blocks down to the one that holds the title and most of the page's own words, and those down to the title. */
  #spine(): [Part[], Part[]] {
    const own = this.lines.filter((it) => !this.isShared(it) && !it.path.some(isNavigation));
    const prose = new Set(own.filter((it) => !it.url && !this.#isEcho(it)));
    const [title] = own.toSorted((a, b) =>
      (a.level ?? 7) - (b.level ?? 7) || (a.level ? 0 : lengthOf([b]) - lengthOf([a]))
    );
    const { path = [] } = title ?? {};
    const half = lengthOf([...prose]) / 2;
    const last = path.findLastIndex((part) => {
      const lines = this.#inside.get(part) ?? [];
      return lines.length > 1 && lengthOf(lines.filter((it) => prose.has(it))) >= half;
    });
    return [path.slice(0, last + 1), path];
  }

  /** `takesWords`: shared words are the site's here, and not only shared menus. */
  #judge(part: Part, takesWords: boolean): void {
    const all = distinct(this.#inside.get(part) ?? []);
    if (all.length === 0) return;
    const shared = all.filter(this.isShared);
    const own = all.filter((it) => !this.isShared(it) && !this.#isEcho(it));
    const isFrame = /^(header|footer)$/.test(part.tag);
    const isMarked = isNavigation(part) && (shared.length > 0 || own.length < MENU_LINKS);
    const isMenu = shared.filter(({ url }) => url).length >= MENU_LINKS && own.length <= shared.length / 2;
    const hasOwnWords = own.some(({ url, text }) => !url && (!isMarked || text.length > CAPTION_CHARS));
    const hasCode = all.some(({ path }) => path.at(-1)?.kind === "listing");
    const isAround = isMarked || isMenu || ((takesWords || isFrame) && own.length === 0);
    if (isAround && !hasOwnWords && !hasCode) return void this.cuts.add(part);
    for (const child of part.children.filter(isBlock)) this.#judge(child, isFrame);
  }
}

/** Learns from the latest pages, and writes one again if those after it have shown more of it to be the site's. */
export class SharedParts {
  readonly #held: Held[] = [];
  readonly #noted: Set<string>;
  readonly #shared: Set<string>;

  /** `journal` has each shared line that has been left out, once. */
  constructor(readonly journal: Journal<Line>, readonly mask: (line: Line) => Line) {
    this.#noted = new Set(journal.entries().map(([line]) => keyOf(line)));
    this.#shared = new Set(this.#noted);
  }

  /** A page without what is known by now to be shared. Call `hold` once that has been written. */
  trim(root: Part): { root: Part; hold(rewrite: Held["rewrite"]): Promise<void> } {
    const lines = linesIn(root);
    const cuts = this.#cutsIn(lines);
    const hold = async (rewrite: Held["rewrite"]): Promise<void> => {
      const count = this.#held.push({ root, lines, cuts, rewrite });
      if (count >= LIMITS.comparedPages) await this.release(count / 2);
    };
    return { root: without(root, cuts), hold };
  }

  /** Compares the pages that are held, and lets the oldest go. */
  async release(count: number = Infinity): Promise<void> {
    // Pages with the same headings may be one page, sorted in several ways.
    const nameOf = (lines: Line[]): string =>
      lines.filter((it) => it.level).map(keyOf).join() || lines.map(keyOf).sort().join();
    const pages = new Map(this.#held.map(({ lines }) => [nameOf(lines), lines]));
    for (const [key, all] of Map.groupBy([...pages.values()].flatMap(distinct), keyOf)) {
      const { share, count } = LEAST[all.some(({ url }) => url) ? "link" : "words"];
      const least = Math.max(count, pages.size * share);
      if (all.length >= least && this.#shared.size < LIMITS.sharedLines) this.#shared.add(key);
    }
    for (const page of this.#held.splice(0, count)) {
      const cuts = this.#cutsIn(page.lines);
      if (cuts.symmetricDifference(page.cuts).size > 0) await page.rewrite(without(page.root, cuts));
    }
  }

  #cutsIn(lines: Placed[]): Set<Part> {
    if (this.#shared.size === 0) return new Set();
    const { cuts } = new Layout(lines, (line) => this.#shared.has(keyOf(line)));
    for (const { path, ...line } of lines) {
      const key = keyOf(line);
      if (!this.#shared.has(key) || this.#noted.has(key) || !path.some((it) => cuts.has(it))) continue;
      this.#noted.add(key);
      this.journal.append(this.mask(line));
    }
    return cuts;
  }
}
