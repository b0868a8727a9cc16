import { Handle } from "../../../../cdp/world.ts";
import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { letters } from "../../../base/text.ts";
import type { ActionRecord } from "../../../page/act/record.ts";
import { usable } from "../../../page/attempt.ts";
import { type Query, wordsOf } from "../../../page/refs/search.ts";
import { inDom } from "../../../page/remote.ts";
import { describeRequest, hasFailed, isWrite } from "../../../page/requests.ts";
import type { Tab } from "../../../page/tab.ts";
import { type Line, nodesOf } from "../../../snapshot/line.ts";
import type { EachArgs, Step } from "../../../tools/automation/each.ts";
import { brought, type ListView, spanOf } from "./finding.ts";
import { isExpander, type Opener, openersOf } from "./openers.ts";
import type { Place } from "./place.ts";
import type { Row } from "./roster.ts";
import { controlsOf, patternOf, type Screen } from "./screen.ts";

// One row: opening it, its steps, and leaving it.

/** What earlier rows have taught. */
export interface Lessons {
  /** The way that opened the last row is tried first. */
  way?: Opener["way"];
  rowsToggle?: boolean;
}

const POLL_MS = 200;
const LOADING = /^(loading|fetching|please wait)( \w+)?\W*$/i;

const isLoading = ({ item: { role, states }, words }: Line): boolean =>
  !!states.busy || LOADING.test(words) || (role === "progressbar" && states.value === undefined);

const ticksOf = (screen: Screen, row: Line): string =>
  `${controlsOf(screen.within(row)).filter(({ item }) => item.states.checked).length} ${row.words.includes("~~")}`;

/** The words by which a step names its target, unless it also says where that is. */
const unplacedWords = ({ args = {} }: Step): string | undefined => args.row ? undefined : wordsOf(args as Query);

export class Visit {
  /** Where the row has opened, and the lines that it has brought. */
  tab: Tab;
  screen: Screen;
  lines: Line[] = [];
  readonly before: ListView;
  readonly #was: Line;
  readonly #since: number;
  #hasUnfolded = false;

  constructor(readonly place: Place, readonly row: Row, readonly args: EachArgs, readonly lessons: Lessons) {
    [this.tab, this.screen, this.before] = [place.call.tab, place.screen, place.sight];
    [this.#was, this.#since] = [place.known.get(row) as Line, place.records.length];
  }

  get records(): ActionRecord[] {
    return this.place.records.slice(this.#since);
  }

  get #line(): Line | undefined {
    return this.place.known.get(this.row);
  }

  /** What a row opens may have rows of the list's shape, which are not the list. */
  get #sight(): ListView {
    const { place } = this;
    const isBeside = this.tab === place.call.tab && (place.known.size > 0 || place.isAtList);
    return { screen: this.screen, rows: isBeside ? place.rows : [] };
  }

  get openers(): Opener[] {
    const { place: { screen, rows }, lessons } = this;
    return (this.#line ? openersOf(screen, this.#line, rows, this.args.open) : [])
      .filter(({ way }) => way === "control" || !lessons.rowsToggle)
      .sort((a, b) => Number(b.way === lessons.way) - Number(a.way === lessons.way));
  }

  /** A row that nothing opens still takes steps, if the first names one of its controls. */
  get hasWay(): boolean {
    const { place: { screen, rows }, args: { steps, open } } = this;
    const words = !open && steps?.[0] && unplacedWords(steps[0] as Step);
    return this.openers.length > 0 ||
      (!!words && !!this.#line && openersOf(screen, this.#line, rows, words).length > 0);
  }

  /** Whether what it has brought stands in the row, or under it. */
  get #isUnder(): boolean {
    const [{ screen, lines: [first] }, line] = [this, this.#line];
    if (!line || !first || screen.url !== this.before.screen.url || screen.isBarred) return false;
    return first.key === line.key || (screen.distance(line, first) <= 1 && spanOf(this.#sight, line).includes(first));
  }

  async #press(way: Opener["way"] | undefined): Promise<void> {
    const { place, place: { screen, call: { deadline } } } = this;
    const { line, words } = this.openers.find((it) => it.way === way) ?? {};
    if (!line) return;
    if (way !== "text") return await place.click(line);
    const text = screen.textsIn(line).find(({ name }) => name === words);
    const { doc } = line.handle;
    const handle = text && await inDom(doc, deadline).outerOf(new Handle(doc, text.id));
    if (handle) await place.click({ handle });
  }

  /** An action does not wait for a late timer, so a panel may still say that it is loading. */
  async see(): Promise<void> {
    const { place, place: { call: { tab, deadline } } } = this;
    const end = performance.now() + Math.min(LIMITS.eachLoadMs, usable(deadline, 3000));
    for (;; await deadline.sleep(POLL_MS)) {
      this.screen = this.tab === tab ? await place.look().then(() => place.screen) : await place.read(this.tab);
      this.lines = brought(this.before, this.#sight, this.#was, this.#line, !!this.args.open);
      if (!this.lines.flatMap(nodesOf).some(isLoading) || performance.now() > end) return;
    }
  }

  /** False if no click has shown anything. */
  async open(): Promise<boolean> {
    const { place, args: { open, steps }, before, lessons } = this;
    if (this.openers.length === 0) return true;
    for (const { way } of this.openers) {
      if (lessons.rowsToggle && way !== "control") continue;
      await this.#press(way);
      const [popup] = this.records.flatMap((it) => it.newTabs);
      this.tab = place.call.session.tabs.find(popup?.targetId ?? "") ?? this.tab;
      await this.see();
      const line = this.#line;
      const hasOnlyActed = !open && this.lines.length < 2 && this.screen.url === before.screen.url && place.isAtList;
      if (hasOnlyActed && !line) {
        const message = "A click on a row took it from the list, and opened nothing";
        throw new Failure("STEP_FAILED", { message, hint: "Look at what has become of that row" });
      }
      if (hasOnlyActed && line && ticksOf(this.screen, line) !== ticksOf(before.screen, this.#was)) {
        await this.#press(way);
        await this.see();
        lessons.rowsToggle = true;
      } else if (this.lines.length > 0 || open || (steps && line?.item.states.selected)) {
        [lessons.way, this.#hasUnfolded] = [way, this.#isUnder];
        return true;
      }
    }
    return false;
  }

  /** Words mean what the row has opened, or else the row, and never a control of the rows beside it. */
  async #aim(step: Step, words: string): Promise<Step> {
    const { place } = this;
    const like = (lines: Line[]): Line[] => controlsOf(lines).filter(({ item }) => patternOf(words).test(item.name));
    if (like(this.#sight.rows.flatMap((it) => this.screen.within(it))).length === 0) return step;
    const exact = like(this.lines).filter(({ item }) => letters(item.name) === letters(words));
    const [own, another] = exact.length > 0 ? exact : like(this.lines);
    const { by: _, selector: __, ...rest } = step.args ?? {};
    if (own && !another) return { ...step, args: { ...rest, ref: await place.refOf(own) } };
    const [anchor] = controlsOf(this.#line ? this.screen.within(this.#line) : []);
    return { ...step, args: { ...step.args, row: anchor ? await place.refOf(anchor) : this.row.cells.join(" | ") } };
  }

  async takeSteps(steps: Step[]): Promise<void> {
    for (const [at, given] of steps.entries()) {
      const words = unplacedWords(given);
      if (words && at > 0) await this.see();
      const step = words ? await this.#aim(given, words) : given;
      await this.place.act("browser_batch", { steps: [step] }, this.tab).catch((failure: Failure) => {
        const [own] = failure.details?.results as { error?: Failure }[] | undefined ?? [];
        throw Object.assign(failure, { message: `step ${at + 1}: ${(own?.error ?? failure).message}` });
      });
    }
    await this.see();
  }

  /** Why the row may not have come out right. `lacks`: the search has found nothing in it. */
  doubt(lacks: boolean): string | undefined {
    const { records, screen: { url } } = this;
    const failed = records.flatMap((it) => it.requests).find((it) =>
      hasFailed(it) && (isWrite(it) ? this.args.steps : lacks) && URL.parse(it.url)?.origin === URL.parse(url)?.origin
    );
    if (failed) return describeRequest(failed, url);
    const isLate = records.at(-1)?.pending.some(({ kind }) => kind !== "timer") ||
      this.lines.flatMap(nodesOf).some(isLoading);
    return lacks && isLate ? "it was still loading" : undefined;
  }

  /** `entry` is the list's in the history. */
  async leave(entry: number | undefined): Promise<void> {
    const { place, openers: [opener] } = this;
    if (this.tab !== place.call.tab) {
      if (!this.tab.failure) await place.act("browser_tabs", { action: "close" }, this.tab);
    } else if (this.#hasUnfolded && this.#isUnder && opener && (!this.args.open || isExpander(opener.line))) {
      await this.#press(opener.way);
    } else return await place.comeBack(entry, this.lines);
    await place.look();
  }
}
