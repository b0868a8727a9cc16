import { Failure, invalid } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import type { TabCall } from "../../../dispatch/tool.ts";
import { describeRequest, hasFailed } from "../../../page/requests.ts";
import type { Tab } from "../../../page/tab.ts";
import type { EachArgs, Step } from "../../../tools/automation/each.ts";
import { matches, parseSearch, sampleOf } from "./finding.ts";
import { List, noRows } from "./list.ts";
import { Place } from "./place.ts";
import { type Outcome, type Report, report } from "./report.ts";
import { Roster, type Row } from "./roster.ts";
import { Screen } from "./screen.ts";
import { type Lessons, Visit } from "./visit.ts";

// Listing the rows, and then visiting each.

/** Listing may take this share of the time. */
const LISTING_SHARE = 0.3;
const LEAST_RESERVE_MS = 1500;
const MOST_FAILURES = 3;
/** These are about one row. Any other failure would meet the next row too. */
const OF_ONE_ROW = /^(ELEMENT_|AMBIGUOUS_TARGET|STALE_REF|NOT_ACTIONABLE|NAVIGATION_FAILED|EXPECTATION_FAILED)/;

class Walk {
  outcomes: Outcome[] = [];
  /** Why the roster may not have every row. */
  lacking: string | undefined;
  readonly #lessons: Lessons = {};
  #slowestMs = 0;
  /** Those on which a click showed nothing, as it would if the row was open already. They get one more turn. */
  readonly #deferred = new Set<Row>();
  readonly #addresses = new Set<string>();

  constructor(readonly place: Place, public args: EachArgs) {}

  async enlist(): Promise<void> {
    const { place, place: { roster, list, call: { deadline } } } = this;
    const until = deadline.remaining * (1 - LISTING_SHARE);
    await place.start();
    const { from = 1, total = 0, pages = 0 } = place.pager;
    const seen = new Set<string>();
    let since = 0;
    for (let move: string | undefined = "turned"; move && !seen.has(place.signature); move = await place.forward()) {
      seen.add(place.signature);
      since = place.records.length;
      const known = roster.enlist(place.screen, place.rows, place.page, (it) => list.isWanted(place.screen, it));
      if (move === "scrolled" && known === 0) this.lacking = "the list jumped as it was scrolled";
      if (roster.wanted.length <= LIMITS.eachRows && deadline.remaining > until) continue;
      const isOver = roster.wanted.length > LIMITS.eachRows;
      for (const row of roster.wanted.slice(LIMITS.eachRows)) row.isWanted = false;
      if (isOver) this.lacking = `one call takes at most ${LIMITS.eachRows} rows`;
      else if (await place.forward()) this.lacking = "there was no time to list more of its pages";
      break;
    }
    const failed = place.records.slice(since).flatMap((it) => it.requests).find(hasFailed);
    if (failed) this.lacking ??= `asking for more rows failed: ${describeRequest(failed, place.screen.url)}`;
    if (pages > place.page) {
      this.lacking ??= `the page counts ${pages} pages, and page ${place.page} was the last reached`;
    } else if (place.isStuck) this.lacking ??= "its control for the next page is in use, and brought no other rows";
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

  #checkTime(): void {
    if (this.place.call.deadline.remaining > LEAST_RESERVE_MS + 2 * this.#slowestMs) return;
    throw new Failure("TIMEOUT", { message: "The time was nearly up", hint: "Raise timeout_ms" });
  }

  #end(row: Row, outcome: Omit<Outcome, "row">): Outcome {
    row.isDone = true;
    return this.outcomes[this.outcomes.push({ row, ...outcome }) - 1] as Outcome;
  }

  /** A row that has not opened gets one more turn, unless none has. */
  #miss(row: Row, missed: string, mayRetry: boolean): void {
    if (!mayRetry || this.#deferred.has(row)) return void this.#end(row, { missed });
    if (this.#deferred.add(row).size < MOST_FAILURES || this.#lessons.way) return;
    const message = `None of the first ${MOST_FAILURES} rows opened: ${missed}`;
    throw new Failure("NOT_ACTIONABLE", { message, hint: "Give open, with the words of the control that opens a row" });
  }

  /** Why what has opened is not to be used. */
  #flaw({ row, records, screen: { url }, before }: Visit): string | undefined {
    const status = records.map((it) => it.navigation?.status ?? 0).find((it) => it >= 400);
    if (status) return `its page answered HTTP ${status}`;
    const address = `${row.key} ${url}`;
    const isRepeat = this.args.steps && url !== before.screen.url && this.#addresses.has(address);
    this.#addresses.add(address);
    return isRepeat ? "it opened the same page as a row that reads alike" : undefined;
  }

  async #work(visit: Visit, outcome: Outcome): Promise<void> {
    const { steps, search } = this.args;
    const mask = (text: string): string => this.place.call.session.secrets.mask(text);
    if (steps) await visit.takeSteps(steps as Step[]);
    outcome.lines = search ? matches(visit.screen, visit.lines, parseSearch(search), mask) : [];
    outcome.failed = visit.doubt(!!search && outcome.lines.length === 0);
    outcome.sample = sampleOf(visit.lines, mask);
    outcome.messages = steps && visit.lines.filter(({ item }) => item.isMessage).map((it) => sampleOf([it], mask));
  }

  async #visit(row: Row): Promise<void> {
    const { place, place: { roster, keys }, args: { open } } = this;
    const visit = new Visit(place, row, this.args, this.#lessons);
    if (!visit.hasWay) {
      return this.#miss(
        row,
        open ? "nothing in it has the words of open" : "nothing in it is sure to only open it",
        false,
      );
    }
    const entry = await place.entry();
    let outcome: Outcome | undefined;
    let missed = "a click showed nothing new";
    try {
      if (await visit.open()) outcome = this.#end(row, { missed: this.#flaw(visit) });
      if (outcome && !outcome.missed) await this.#work(visit, outcome);
    } catch (error) {
      const failure = toFailure(error);
      const mayHaveActed = visit.records.length > 0 || failure.outcome !== "not_done";
      missed = failure.message.split("\n")[0] as string;
      if (outcome) Object.assign(outcome, { failed: missed, failure });
      else if (mayHaveActed) outcome = this.#end(row, { missed });
      if (!OF_ONE_ROW.test(failure.code)) throw failure;
      await visit.see();
    }
    if (outcome || !place.isAtList) await visit.leave(entry);
    if (!outcome) return this.#miss(row, missed, true);
    roster.noteIfGone(row, keys, place.keys);
    if (row.isGone) place.known = roster.identify(place.screen, place.rows, place.page);
    const latest = this.outcomes.slice(-MOST_FAILURES).flatMap((it) => it.failure ?? []);
    if (latest.length === MOST_FAILURES && roster.pending.length > 0) throw latest[0];
  }
}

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
  walk.args = { ...walk.args, ...args };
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
