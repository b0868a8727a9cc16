import type { Doc } from "../../../cdp/frames.ts";
import { type Diff, diffLines, followedBy, mergeDiffs, noDiff } from "../../snapshot/diff.ts";
import { isDialog, type Line, outerOf } from "../../snapshot/line.ts";

/** For each document, its lines if all were read. One that was read in part is compared with its capture. */
export type Shown = Map<Doc, Line[] | undefined>;

/** A search or a filter changes the query, and stays on the page. */
export const placeOf = (url: string): string => url.replace(/\?[^#]*/, "");

/** A fragment is a place on the page, unless it is a path. */
export const routeOf = (url: string): string => placeOf(url).replace(/#(?![!/]).*|\?.*/, "");

const isInDialog = (line: Line): boolean => isDialog(line) || outerOf(line, isDialog) !== undefined;

/** What the caller has been shown of a tab, and what it has yet to be told. */
export class Baseline {
  shown: Shown = new Map();
  /** Where the tab was when it was last shown. */
  url = "";
  /** The last action opened an address. */
  isLanding = false;
  /** A dialog has kept the page from being shown since it came. */
  isWithheld = false;
  /** Some of the page was cut from its view, or from a reply since. */
  hasGaps = false;
  /** The caller has asked not to be told what its last action changed. */
  isWaived = false;
  /** How the lines read that replies have given in the short form. */
  readonly said = new Set<string>();
  /** Changes that have been captured, and that no reply has reported yet. */
  #unreported: Diff = noDiff();
  /** The lines that a dialog took out of Chrome's tree as it opened. They have not gone, and will not be new. */
  #covered: Line[] = [];

  /** The caller is about to be shown the page afresh. */
  restart(shown: Shown, isBarred: boolean): void {
    const isSamePage = this.shown.has(shown.keys().next().value as Doc);
    if (!isBarred || !isSamePage) this.#covered = [];
    this.isWithheld = isBarred && (this.isWithheld || !isSamePage);
    this.shown = shown;
    this.isWaived = false;
    this.#unreported = noDiff();
  }

  /** Keeps changes for the next reply to report. */
  keep(diff: Diff): void {
    this.#unreported = followedBy(this.#unreported, diff);
  }

  take(): Diff {
    const diff = this.#unreported;
    this.#unreported = noDiff();
    return diff;
  }

  /** Keeps what has been captured. `isWhole`: the diff is of all of the page. */
  advance(diff: Diff, isBarred: boolean, isWhole: boolean): void {
    if (isBarred && diff.added.some(isDialog)) {
      this.#covered.push(...diff.removed.filter((line) => !isInDialog(line)));
      return this.keep({ ...diff, removed: diff.removed.filter(isInDialog) });
    }
    if (isBarred || this.#covered.length === 0) return this.keep(diff);
    const uncovered = diffLines(this.#covered, diff.added);
    this.#covered = [];
    this.keep(mergeDiffs([{ ...uncovered, removed: isWhole ? uncovered.removed : [] }, { ...diff, added: [] }]));
  }
}
