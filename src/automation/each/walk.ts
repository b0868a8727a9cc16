import { Handle } from "../../../cdp/world.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { toFailure } from "../../dispatch/failures.ts";
import type { TabCall } from "../../dispatch/tool.ts";
import { EITHER } from "../../page/refs/search.ts";
import { inDom } from "../../page/remote.ts";
import { hasFailed, isWrite } from "../../page/requests.ts";
import type { Tab } from "../../page/tab.ts";
import type { Line } from "../../snapshot/line.ts";
import { letters } from "../../base/text.ts";
import type { EachArgs, Step } from "../tools/each.ts";
import { brought, matches, parseSearch, type Sight, spanOf } from "./finding.ts";
import { List, noRows } from "./list.ts";
import { isExpander, type Opener, openersOf } from "./openers.ts";
import { Place } from "./place.ts";
import { type Outcome, type Report, report } from "./report.ts";
import { Roster, type Row } from "./roster.ts";
import { controlsOf, patternOf, Screen } from "./screen.ts";

// Listing the rows, and then visiting each.

/** Listing may take this share of the time. */
const LISTING_SHARE = 0.3;
const LEAST_RESERVE_MS = 1500;
const MOST_FAILURES = 3;
/** These are about one row. Any other failure would meet the next row too. */
const OF_ONE_ROW = /^(ELEMENT_|AMBIGUOUS_TARGET|STALE_REF|NOT_ACTIONABLE|NAVIGATION_FAILED|EXPECTATION_FAILED)/;

/** What a row has opened. */
interface Opened {
  tab: Tab;
  screen: Screen;
  lines: Line[];
  /** They stand in the row, or under it. */
  isUnfolded?: boolean;
}

const ticksOf = (screen: Screen, row: Line): string =>
  `${controlsOf(screen.within(row)).filter(({ item }) => item.states.checked).length} ${row.words.includes("~~")}`;

/** The words by which a step names its target, unless it also says where that is. */
function wordsOf({ args: { by, selector, row } = {} }: Step): string | undefined {
  if (row) return undefined;
  if (typeof selector === "string" && selector.startsWith(EITHER)) return selector.slice(EITHER.length);
  return typeof by === "string" ? by : undefined;
}

class Walk {
  outcomes: Outcome[] = [];
  /** Why the roster may not have every row. */
  lacking: string | undefined;
  /** The way that opened the last row is tried first. */
  #way: Opener["way"] | undefined;
  #rowsToggle = false;
  #slowestMs = 0;
  /** Those on which a click showed nothing, as it would if the row was open already. They get one more turn. */
  readonly #deferred = new Set<Row>();
  readonly #addresses = new Set<string>();

  constructor(readonly place: Place, readonly args: EachArgs) {}

  async enlist(): Promise<void> {
    const { place, place: { roster, list, call: { deadline } } } = this;
    const until = deadline.remaining * (1 - LISTING_SHARE);
    await place.start();
    const { from = 1, total = 0 } = place.pager;
    const seen = new Set<string>();
    for (let move: string | undefined = "turned"; move && !seen.has(place.signature); move = await place.forward()) {
      seen.add(place.signature);
      const known = roster.enlist(place.screen, place.rows, place.page, (it) => list.isWanted(place.screen, it));
      if (move === "scrolled" && known === 0) this.lacking = "the list jumped as it was scrolled";
      if (roster.wanted.length <= LIMITS.eachRows && deadline.remaining > until) continue;
      const isOver = roster.wanted.length > LIMITS.eachRows;
      for (const row of roster.wanted.slice(LIMITS.eachRows)) row.isWanted = false;
      if (isOver) this.lacking = `one call takes at most ${LIMITS.eachRows} rows`;
      else if (await place.forward()) this.lacking = "there was no time to list more of its pages";
      break;
    }
    if (from > 1) this.lacking ??= `there is no way to the rows before row ${from}`;
    if (total > roster.rows.length) this.lacking ??= `the page counts ${total}, and ${roster.rows.length} were reached`;
    await place.look();
    await place.rewind();
  }

  /** Goes through the list again while that finds rows, as steps may move them to pages that it has passed. */
  async visitAll(): Promise<void> {
    const { place, place: { roster } } = this;
    for (let left = Infinity, sweep = 0; roster.pending.length > 0; sweep++) {
      if (sweep > 1 && roster.pending.length === left) break;
      left = roster.pending.length;
      if (sweep > 0) await place.rewind();
      await this.#sweep();
    }
    for (const row of roster.pending) this.#end(row, { missed: "not found again in the list" });
  }

  async #sweep(): Promise<void> {
    const { place } = this;
    const [tried, seen] = [new Set<Row>(), new Set<string>()];
    while (place.roster.pending.some((it) => !tried.has(it))) {
      this.#checkTime();
      const row = place.known.keys().find((it) => it.isWanted && !it.isDone && !tried.has(it));
      if (row) {
        const start = performance.now();
        tried.add(row);
        seen.clear();
        await this.#visit(row);
        this.#slowestMs = Math.max(this.#slowestMs * 0.9, performance.now() - start);
      } else if (seen.has(place.signature) || !seen.add(place.signature) || !await place.forward()) return;
    }
  }

  #defer(row: Row): void {
    if (this.#deferred.add(row).size < MOST_FAILURES || this.#way) return;
    const message = `A click showed nothing new on each of the first ${MOST_FAILURES} rows`;
    throw new Failure("NOT_ACTIONABLE", { message, hint: "Give open, with the words of the control that opens a row" });
  }

  #checkTime(): void {
    if (this.place.call.deadline.remaining > LEAST_RESERVE_MS + 2 * this.#slowestMs) return;
    throw new Failure("TIMEOUT", { message: "The time was nearly up", hint: "Raise timeout_ms" });
  }

  #end(row: Row, outcome: Omit<Outcome, "row">): Outcome {
    row.isDone = true;
    return this.outcomes[this.outcomes.push({ row, ...outcome }) - 1] as Outcome;
  }

  async #press({ way, line, words }: Opener): Promise<void> {
    const { place, place: { screen, call: { deadline } } } = this;
    if (way !== "text") return await place.click(line);
    const text = screen.textsIn(line).find(({ name }) => name === words);
    const { doc } = line.handle;
    const handle = text && await inDom(doc, deadline).outerOf(new Handle(doc, text.id));
    if (handle) await place.click({ handle });
  }

  async #see(row: Row, before: Sight, was: Line, tab: Tab): Promise<Opened> {
    const { place } = this;
    if (tab !== place.call.tab) {
      const screen = await place.read(tab);
      return { tab, screen, lines: brought(before, { screen, rows: [] }, was, undefined) };
    }
    await place.look();
    // What a row opens may have rows of the same shape.
    const after = { screen: place.screen, rows: [...place.known.values()] };
    const [{ screen }, is] = [place, place.known.get(row)];
    const lines = brought(before, after, was, is, !!this.args.open);
    const [first] = lines;
    const isUnfolded = is && first && screen.url === before.screen.url && !screen.isBarred &&
      (first.key === is.key || (screen.distance(is, first) <= 1 && spanOf(after, is).includes(first)));
    return { tab, screen, lines, isUnfolded };
  }

  #openers(row: Row): Opener[] {
    const { screen, rows, known } = this.place;
    const line = known.get(row);
    return (line ? openersOf(screen, line, rows, this.args.open) : [])
      .filter(({ way }) => way === "control" || !this.#rowsToggle)
      .sort((a, b) => Number(b.way === this.#way) - Number(a.way === this.#way));
  }

  async #open(row: Row, before: Sight, was: Line): Promise<Opened | undefined> {
    const { place, place: { call, records } } = this;
    for (const { way } of this.#openers(row)) {
      const press = async (): Promise<void> => {
        const opener = this.#openers(row).find((it) => it.way === way);
        if (opener) await this.#press(opener);
      };
      if (!this.#openers(row).some((it) => it.way === way)) continue;
      const count = records.length;
      await press();
      const popup = records.slice(count).flatMap((it) => it.newTabs)[0];
      const opened = await this.#see(row, before, was, call.session.tabs.find(popup?.targetId ?? "") ?? call.tab);
      const is = place.known.get(row);
      if (
        !this.args.open && is && opened.lines.length < 2 && ticksOf(place.screen, is) !== ticksOf(before.screen, was)
      ) {
        await press();
        await place.look();
        this.#rowsToggle = true;
        continue;
      }
      const isSelected = !!this.args.steps && !!is?.item.states.selected;
      if (opened.lines.length === 0 && !isSelected && !this.args.open) continue;
      this.#way = way;
      return opened;
    }
    return undefined;
  }

  /** Words mean what the row has opened, or else the row, and never a control of the rows beside it. */
  async #aim(step: Step, words: string, row: Row, { lines }: Opened): Promise<Step> {
    const { place } = this;
    const { by: _, selector: __, ...rest } = step.args ?? {};
    const named = (among: Line[]): Line[] =>
      controlsOf(among).filter(({ item }) => letters(item.name) === letters(words));
    const [own, another] = named(lines);
    const rivals = controlsOf(place.rows.flatMap((it) => place.screen.within(it)));
    if (!rivals.some(({ item }) => patternOf(words).test(item.name))) return step;
    if (own && !another) return { ...step, args: { ...rest, ref: await place.refOf(own) } };
    const [anchor] = controlsOf([place.known.get(row) ?? []].flat());
    return { ...step, args: { ...step.args, row: anchor ? await place.refOf(anchor) : row.cells[0] } };
  }

  async #takeSteps(row: Row, before: Sight, was: Line, opened: Opened): Promise<Opened> {
    for (const [at, given] of (this.args.steps as Step[]).entries()) {
      const words = opened.tab === this.place.call.tab && wordsOf(given);
      if (words && at > 0) opened = await this.#see(row, before, was, opened.tab);
      const step = words ? await this.#aim(given, words, row, opened) : given;
      await this.place.act("browser_batch", { steps: [step] }, opened.tab).catch((failure: Failure) => {
        const [own] = failure.details?.results as { error?: Failure }[] | undefined ?? [];
        throw Object.assign(failure, { message: `step ${at + 1}: ${(own?.error ?? failure).message}` });
      });
    }
    return await this.#see(row, before, was, opened.tab);
  }

  /** Why what has opened is not to be trusted. */
  #flaw(row: Row, { screen }: Opened, before: Sight, since: number): string | undefined {
    const records = this.place.records.slice(since);
    const status = records.map((it) => it.navigation?.status ?? 0).find((it) => it >= 400);
    if (status) return `its page answered HTTP ${status}`;
    const address = `${row.key} ${screen.url}`;
    const isRepeat = this.args.steps && screen.url !== before.screen.url && this.#addresses.has(address);
    this.#addresses.add(address);
    return isRepeat ? "it opened the same page as a row that reads alike" : undefined;
  }

  #doubt(since: number, { url }: Screen): string | undefined {
    const records = this.place.records.slice(since);
    const isOwn = (address: string): boolean => URL.parse(address)?.origin === URL.parse(url)?.origin;
    const hasLost = records.flatMap((it) => it.requests).some((it) => !isWrite(it) && hasFailed(it) && isOwn(it.url));
    if (hasLost) return "a request of its own failed";
    return records.at(-1)?.pending.some(({ kind }) => kind !== "timer") ? "it was still loading" : undefined;
  }

  async #visit(row: Row): Promise<void> {
    const { place, place: { call, records }, args: { steps, search, open } } = this;
    if (this.#openers(row).length === 0) {
      return void this.#end(row, { missed: open ? "no control has the words of open" : NO_OPENER });
    }
    const [before, was, keys] = [place.sight, place.known.get(row) as Line, place.keys];
    const [entry, since] = [await place.entry(), records.length];
    let [opened, outcome]: [Opened?, Outcome?] = [];
    try {
      opened = await this.#open(row, before, was);
      const missed = opened ? this.#flaw(row, opened, before, since) : "a click showed nothing new";
      if (!opened && !this.#deferred.has(row)) return this.#defer(row);
      outcome = this.#end(row, { missed });
      if (opened && !missed) {
        outcome.failed = "it was not read to the end";
        const { isUnfolded } = opened;
        if (steps) opened = await this.#takeSteps(row, before, was, opened);
        opened.isUnfolded &&= isUnfolded;
        const mask = (text: string): string => call.session.secrets.mask(text);
        outcome.lines = search ? matches(opened.screen, opened.lines, parseSearch(search), mask) : [];
        outcome.failed = search && outcome.lines.length === 0 ? this.#doubt(since, opened.screen) : undefined;
      }
    } catch (error) {
      const failure = toFailure(error);
      const [why] = failure.message.split("\n");
      if (!outcome && this.#deferred.size >= MOST_FAILURES && !this.#way) throw failure;
      if (outcome) outcome.failed = why;
      else if (records.length > since || this.#deferred.has(row)) this.#end(row, { missed: why });
      else this.#deferred.add(row);
      if (!OF_ONE_ROW.test(failure.code)) throw failure;
      const isUnfolded = opened?.isUnfolded;
      opened = await this.#see(row, before, was, opened?.tab ?? call.tab);
      opened.isUnfolded &&= isUnfolded;
      if (outcome) outcome.failure = failure;
    }
    await this.#leave(row, opened, entry);
    place.roster.noteIfGone(row, keys, place.keys);
    if (row.isGone) place.known = place.roster.identify(place.screen, place.rows, place.page);
    const latest = this.outcomes.slice(-MOST_FAILURES).flatMap((it) => it.failure ?? []);
    if (latest.length === MOST_FAILURES && place.roster.pending.length > 0) throw latest[0];
  }

  async #leave(row: Row, opened: Opened | undefined, entry: number | undefined): Promise<void> {
    const { place, place: { call } } = this;
    if (opened && opened.tab !== call.tab) {
      if (!opened.tab.failure) await place.act("browser_tabs", { action: "close" }, opened.tab);
      return await place.look();
    }
    const [opener] = this.#openers(row);
    if (opened?.isUnfolded && opener && (!this.args.open || isExpander(opener.line))) {
      await this.#press(opener);
      return await place.look();
    }
    await place.comeBack(entry, opened?.lines ?? []);
  }
}

const NO_OPENER = "nothing in the row is sure to only open it";

/** A walk that has stopped, until it is resumed or another begins. */
const stopped = new WeakMap<Tab, Walk>();

async function begin(args: EachArgs, call: TabCall): Promise<Walk> {
  const screen = await Screen.read(call.tab, call.deadline);
  const walk = new Walk(new Place(call, screen, new List(screen, args.rows, args.open), new Roster()), args);
  await walk.enlist();
  if (walk.place.roster.wanted.length === 0 && !walk.lacking) throw noRows(args.rows);
  return walk;
}

async function resume(args: EachArgs, call: TabCall): Promise<Walk> {
  const walk = stopped.get(call.tab);
  if (walk?.args.rows !== args.rows) {
    throw invalid("Cannot resume: no call with these rows has stopped in this tab", "Leave out resume to start afresh");
  }
  Object.assign(walk.args, args);
  [walk.place.call, walk.outcomes, walk.place.records.length] = [call, [], 0];
  await walk.place.look();
  if (!walk.place.isAtList) await walk.place.comeBack(undefined, walk.place.screen.lines);
  return walk;
}

export async function each(args: EachArgs, call: TabCall): Promise<Report> {
  const walk = await (args.resume ? resume : begin)(args, call);
  const { place } = walk;
  let stop = await walk.visitAll().then(() => undefined, toFailure);
  const isFree = !stop || stop.code === "TIMEOUT" || OF_ONE_ROW.test(stop.code);
  if (isFree) await place.rewind().catch((error) => stop ??= toFailure(error));
  if (place.roster.pending.length > 0) stopped.set(call.tab, walk);
  else stopped.delete(call.tab);
  return await report(place, args, { outcomes: walk.outcomes, lacking: walk.lacking, stop, isFatal: !isFree });
}
