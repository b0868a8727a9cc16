import { historyEntry } from "../../../../cdp/travel.ts";
import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { Reply, TabCall } from "../../../dispatch/tool.ts";
import type { ActionRecord } from "../../../page/act/record.ts";
import { dialogOpen } from "../../../page/dialogs.ts";
import type { Tab } from "../../../page/tab.ts";
import { type ElementInfo, type Line, nodesOf, outerOf } from "../../../snapshot/line.ts";
import { isField } from "../../../snapshot/record.ts";
import { besideRows, type ListView } from "./finding.ts";
import type { List } from "./list.ts";
import { Pager, usable } from "./pager.ts";
import { keyOf, type Roster, type Row } from "./roster.ts";
import { cellsOf, controlsOf, Screen } from "./screen.ts";

// Moving about a list: on to more rows, to its start, and back to it from a row.

const BACK = /^\W*((go |arrow[ _-]?)?back|(back|return) to .*|[←‹❮]|(chevron|arrow)[ _-]left)$/i;
const CLOSE = /^([×✕✖✗╳x]|close( (panel|dialog|details?|modal|drawer|preview))?|dismiss|hide details?)( \(.*\))?$/i;
const SCROLLS = [300, 600, 1200];
const MOST_BACK = 5;
const MOST_MESSAGES = 2;

const isChosen = ({ item: { states } }: Line): boolean =>
  !!(states.selected || states.current || states.pressed || states.checked);

export class Place implements ListView {
  screen: Screen;
  rows: Line[];
  known = new Map<Row, Line>();
  page = 1;
  /** The last try to go on met a control that could be told to be out of use, was not, and yet led nowhere. */
  isStuck = false;
  /** What came of each action so far. */
  readonly records: ActionRecord[] = [];
  #home: ListView;
  /** Scrolling has brought other rows. */
  #hasSlid = false;
  /** What the last row opened, and whether such a panel has been found to cover the list. */
  #panel: Line[] = [];
  #isInWay = false;
  /** Its pager has been seen to disable a control at the list's start. */
  #marksEnds = false;

  constructor(public call: TabCall, screen: Screen, readonly list: List, readonly roster: Roster) {
    [this.screen, this.rows] = [screen, list.first];
    this.#home = this.sight;
  }

  get sight(): ListView {
    return { screen: this.screen, rows: this.rows };
  }

  get keys(): string[] {
    return this.rows.map((it) => keyOf(this.screen, it));
  }

  get pager(): Pager {
    return new Pager(this.screen, this.rows, this.page);
  }

  /** The same for the same rows of the same page. */
  get signature(): string {
    return JSON.stringify([this.pager.from, this.keys]);
  }

  get isAtList(): boolean {
    if (this.screen.isBarred !== this.#home.screen.isBarred) return false;
    if (this.known.size > 0 || this.rows.length === 0) return this.known.size > 0;
    // Steps may have edited every row in sight. What a row opens may have like rows, but among other things.
    const around = (sight: ListView): string[] => besideRows(sight).map(({ words }) => words.replace(/\d/g, ""));
    const usual = new Set(around(this.#home));
    return around(this).filter((it) => !usual.has(it)).length <= MOST_MESSAGES;
  }

  async act(name: string, args: object, tab: Tab = this.call.tab): Promise<Reply> {
    const since = this.records.length;
    const onRecord = (record: ActionRecord): void => {
      this.records.push(record);
      this.call.ledger.record("done");
    };
    const reply = await this.call.step(name, { ...args, tab: tab.targetId }, { quiet: true, onRecord });
    // A write can be held before Chrome has told of its request.
    const isHeld = ({ requests, pending }: ActionRecord): boolean =>
      requests.some((it) => it.held) || pending.some(({ kind }) => kind === "write");
    if (!this.records.slice(since).some(isHeld)) return reply;
    // Leaving the row would abandon the write.
    throw new Failure("CONFIRMATION_REQUIRED", {
      message: "A write is held",
      hint: "Resume once a person has answered",
    });
  }

  async read(tab: Tab): Promise<Screen> {
    if (tab.dialogs.pending) throw dialogOpen(tab.dialogs.pending);
    const obstacle = this.call.session.writes?.obstacle(tab);
    if (obstacle) throw obstacle;
    const isLoading = this.records.at(-1)?.pending.some(({ kind }) => kind !== "timer");
    if (isLoading || tab.page.navigation.of(tab.page.frames.main) || tab.url === "about:blank") {
      await this.#try(this.act("browser_wait", { load: "stable", timeout_ms: LIMITS.eachLoadMs }, tab));
    }
    return await Screen.read(tab, this.call.deadline);
  }

  async look(): Promise<void> {
    const screen = this.screen = await this.read(this.call.tab);
    const keys = new Set(this.roster.rows.map(({ key }) => key));
    const rows = new Set(this.list.rowsOn(screen, (it) => keys.has(keyOf(screen, it))));
    // A row that unfolds may become part of another line.
    const refs = new Set(screen.url === this.#home.screen.url ? this.roster.rows.map(({ ref }) => ref ?? "") : []);
    const hasGrown = (line: Line): boolean => !!line.parts && refs.has(controlsOf([line])[0]?.element?.ref ?? "none");
    this.rows = screen.lines.filter((it) =>
      rows.has(it) || (hasGrown(it) && !outerOf(it, ({ element }) => refs.has(element?.ref ?? "none")))
    );
    this.known = this.roster.identify(screen, this.rows, this.page);
  }

  /** The caller has not been shown this reading, so a line that has changed since it was gets a ref of its own. */
  async refOf({ handle }: Pick<Line, "handle">): Promise<string | undefined> {
    return (await this.call.tab.observer.show([handle], this.call.deadline))[0]?.element?.ref;
  }

  async click(line: Pick<Line, "handle">): Promise<void> {
    const click = async (): Promise<Reply> => await this.act("browser_click", { ref: await this.refOf(line) });
    await click().catch(async (failure: Failure) => {
      if (failure.code !== "ELEMENT_COVERED" || this.#isInWay || this.#panel.length === 0) throw failure;
      this.#isInWay = true;
      await this.comeBack(await this.entry(), this.#panel);
      await click();
    });
  }

  /** For a way that may not be open. What a policy or the deadline has stopped is still an error. */
  async #try(work: Promise<unknown>): Promise<boolean> {
    return await work.then(() => true, (failure: Failure) => {
      const isMiss = /^(ELEMENT_|STALE_REF|NOT_ACTIONABLE|NAVIGATION_FAILED|TIMEOUT)/.test(failure.code);
      if (!isMiss || this.call.deadline.reason) throw failure;
      return false;
    });
  }

  /** True if the list then shows other rows. */
  async #moves(work: Promise<unknown>): Promise<boolean> {
    const before = this.signature;
    await work;
    await this.look();
    return this.rows.length > 0 && this.signature !== before;
  }

  async #scrollOn(): Promise<boolean> {
    for (const dy of [undefined, ...SCROLLS]) {
      const last = this.rows.at(-1);
      if (!last) return false;
      const scrolling = this.act("browser_scroll", { ref: await this.refOf(last), dy });
      if (await this.#moves(scrolling)) return this.#hasSlid = true;
      const { from, to } = await scrolling as Reply & Record<"from" | "to", { y: number; maxY: number }>;
      if (to.y >= to.maxY || (dy && to.y === from.y)) return false;
    }
    return false;
  }

  /** A link may say that it is the next in its markup alone. */
  async #markedNext(): Promise<string | undefined> {
    const asked = { selector: "a[rel~=next]", tab: this.call.tab.targetId };
    const { elements } = await this.call.step("browser_query", asked);
    return (elements as ElementInfo[]).find(({ states }) => !states.includes("hidden"))?.ref;
  }

  /** Goes on to more rows, if there are any. */
  async forward(): Promise<"scrolled" | "turned" | undefined> {
    if (this.pager.isVirtual && await this.#scrollOn()) return "scrolled";
    const { more, next, isVirtual } = this.pager;
    if (more && await this.#moves(this.click(more))) return "scrolled";
    const way = usable(next);
    const ref = next ? undefined : await this.#markedNext();
    if (!way && !ref) return !next && !isVirtual && await this.#scrollOn() ? "scrolled" : undefined;
    const entry = await this.entry();
    this.page++;
    // A drawn button may be out of use without saying so.
    if (await this.#moves(this.#try(way ? this.click(way) : this.act("browser_click", { ref })))) return "turned";
    this.page--;
    this.isStuck = !!way && this.#marksEnds;
    if (this.rows.length === 0) await this.comeBack(entry, []);
    return undefined;
  }

  async #turnBack(): Promise<void> {
    const seen = new Set<string>();
    for (let back = this.pager.back; back && !seen.has(this.signature); back = this.pager.back) {
      seen.add(this.signature);
      if (!await this.#moves(this.#try(this.click(back)))) break;
    }
    const [first] = this.rows;
    if (first && (this.pager.isVirtual || this.#hasSlid)) {
      await this.#moves(this.act("browser_scroll", { ref: await this.refOf(first), to: "top" }));
    }
    this.page = 1;
  }

  /** Goes to the first page, which is home from then on. */
  async start(): Promise<void> {
    await this.#turnBack();
    [this.#home, this.#marksEnds] = [this.sight, this.pager.marksEnds];
  }

  /** Loading the list again may lose what only the page holds, so that is the last way. */
  async rewind(): Promise<void> {
    const { back, isFirst, isVirtual } = this.pager;
    const isElsewhere = this.screen.url !== this.#home.screen.url;
    const isLost = this.rows.length === 0 && this.roster.pending.length > 0;
    if (isElsewhere || isLost || (this.page > 1 && !back && !isFirst)) await this.#reopen();
    if (back || isVirtual || this.#hasSlid) await this.#turnBack();
    this.page = 1;
  }

  async #reopen(): Promise<void> {
    const { url } = this.#home.screen;
    await this.act("browser_navigate", url === this.call.tab.url ? { action: "reload" } : { url });
    this.page = 1;
    await this.look();
    await this.#restore();
  }

  /** Whether the list shows rows that it did not have, or none that it had. */
  get #isOther(): boolean {
    return this.known.size === 0 ||
      this.rows.length - this.known.size > this.roster.rows.filter((it) => it.isDone).length;
  }

  /** Sets the tabs and filters above the list as they were. */
  async #restore(): Promise<void> {
    const { screen: { lines }, rows: [first] } = this.#home;
    for (const was of controlsOf(lines.slice(0, first && lines.indexOf(first)))) {
      if (!this.#isOther) return;
      const { role, name, states: { value } } = was.item;
      const now = controlsOf(this.screen.lines).find(({ item }) =>
        item.role === role && item.name.replace(/\W*\d+\W*$/, "") === name.replace(/\W*\d+\W*$/, "")
      );
      if (!now) continue;
      if (isChosen(was) && !isChosen(now) && role !== "switch") await this.#try(this.click(now));
      else if (isField(was.item) && value && value !== now.item.states.value) await this.#try(this.#set(now, value));
      else continue;
      await this.look();
    }
  }

  async #set(field: Line, value: string): Promise<void> {
    const ref = await this.refOf(field);
    if (field.item.role === "combobox") await this.act("browser_select", { ref, values: [value] });
    else await this.act("browser_fill", { ref, text: value });
  }

  async entry(): Promise<number | undefined> {
    return (await historyEntry(this.call.tab.page, 0, this.call.deadline))?.id;
  }

  async #goBack(entry: number | undefined): Promise<void> {
    const { tab: { page }, deadline } = this.call;
    const ids = await Promise.all(Array.from({ length: MOST_BACK + 1 }, (_, at) => historyEntry(page, -at, deadline)));
    for (let left = ids.findIndex((it) => it?.id === entry); left > 0; left--) {
      if (!await this.#try(this.act("browser_navigate", { action: "back" }))) break;
    }
    await this.look();
  }

  /** "Close" on a ticket's own page closes the ticket, and a "×" beside a label removes the label. */
  #closer(shown: Line[]): Line | undefined {
    const { screen } = this;
    const alone = shown.filter((it, at) => at < 2 || cellsOf(it, () => false).length === 0 || !it.parts);
    const controls = controlsOf(alone);
    const isSure = (it: Line): boolean =>
      screen.isBarred || this.#isInWay || !/^close$/i.test(it.item.name) ||
      screen.textsIn(it).every(({ name }) => name.trim() !== it.item.name);
    const isForm = screen.isBarred && shown.flatMap(nodesOf).some(({ item }) => isField(item));
    return controls.find((it) => CLOSE.test(it.item.name) && isSure(it)) ??
      controls.find(({ item }) => isForm && /^cancel$/i.test(item.name));
  }

  /** Comes back by the gentlest way that works. `entry` is the list's in the history, and `shown` what has opened. */
  async comeBack(entry: number | undefined, shown: Line[]): Promise<void> {
    const said = new Set(shown.flatMap(({ key, words }) => [key, words]));
    const left = (): Line[] =>
      this.screen.lines.filter((it) => (said.has(it.key) || said.has(it.words)) && !this.rows.includes(it));
    const press = (line: Line | undefined): Promise<void> | undefined => line && this.click(line);
    const named = (test: (name: string) => boolean): Line | undefined =>
      controlsOf(left()).find(({ item }) => test(item.name));
    const escape = (): Promise<unknown> => this.act("browser_press", { key: "Escape" });
    const close = (): Promise<void> | undefined => press(this.#closer(left()));
    const back = (): Promise<void> | undefined =>
      press(named((it) => BACK.test(it)) ?? named((it) => it.replace(/^\W+/, "") === this.list.heading));
    const take = async (way: () => Promise<unknown> | undefined): Promise<void> => {
      const work = way();
      if (work) await this.#try(work).then(() => this.look());
    };
    const { url } = this.#home.screen;
    if (await this.entry() !== entry && !(this.isAtList && this.screen.url === url)) await this.#goBack(entry);
    else if (this.isAtList) {
      if (this.#isInWay) await take(escape);
      await take(close);
    }
    this.#panel = shown;
    for (const way of this.screen.isBarred ? [escape, close, back] : [back, close, escape]) {
      if (!this.isAtList && left().length > 0) await take(way);
    }
    const isCovered = (): boolean => this.screen.isBarred !== this.#home.screen.isBarred;
    if (!isCovered()) await this.#restore();
    const isEmptied = this.roster.pending.length === 0 && left().length <= MOST_MESSAGES && this.screen.url === url;
    if (!this.isAtList && (isCovered() || !isEmptied)) await this.#reopen();
    this.page = Math.min(this.page, ...[...this.known.keys()].map((it) => it.page));
  }
}
