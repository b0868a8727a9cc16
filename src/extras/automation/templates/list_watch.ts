import { tolerate } from "../../../../cdp/errors.ts";
import { Failure } from "../../../base/errors.ts";
import type { Vacancy } from "../../../injected/read/vacancy.ts";
import { awaitContent, type Expecting, type Gap, gapIn } from "../../../page/gaps.ts";
import { inVacancy } from "../../../page/remote.ts";
import type { Tab } from "../../../page/tab.ts";
import type { Driver } from "../runs/driver.ts";
import { Pace } from "./pace.ts";

/** One way of asking a list for more. */
export interface Turn {
  /** Asks, for the first time or again. False if there is no way to. */
  ask(isAgain: boolean): Promise<boolean>;
  hasMore(): Promise<boolean>;
  /** How much is missing if nothing has come. */
  vacancy: Vacancy;
  /** The first asking has been done. An empty answer to it may be the end or a slip, so it is repeated once. */
  isAsked?: boolean;
}

const TRIES = 4;
const LOADING_FAULT = /^(NAVIGATION_FAILED|NAVIGATION_TIMEOUT|TIMEOUT)$/;

/** Tells a list that has ended from one whose next rows are late or lost. */
export class ListWatch {
  /** Why rows may be missing. */
  lacking: string | undefined;
  /** Whether the list goes on, and no more of it can be had. */
  isStuck = false;
  readonly #pace = new Pace(0);
  #rows: { tab: Tab; at: number } | undefined;
  /** A field for a password that has stood beside the rows is in nobody's way. */
  #login: Expecting["login"];
  #notes: Expecting["notes"];

  constructor(readonly driver: Driver) {}

  get tab(): Tab {
    const { active } = this.driver.session.tabs;
    if (active) return active;
    throw new Failure("TAB_NOT_FOUND", { message: "Cannot read the list: its tab has closed", hint: "Run it again" });
  }

  #look(find: typeof gapIn, expecting: Expecting): Promise<Gap | undefined> {
    const { tab } = this;
    const rowsAt = this.#rows?.tab === tab ? this.#rows.at : 0;
    return this.driver.look(tab, ({ deadline }) => find(tab, deadline, { ...expecting, rowsAt }));
  }

  /** Call it when rows have come. It notes any that were passed over on the way, or `areLast`, that never came. */
  async noteRows(areLast = false): Promise<void> {
    this.#rows = { tab: this.tab, at: this.tab.page.network.serial };
    this.#notes = await this.driver.look(
      this.tab,
      ({ tab, deadline }) => inVacancy(tab.doc, deadline).failures().catch(tolerate("context")),
    );
    this.#login ??= (await this.#look(gapIn, { login: "field" }))?.kind === "login" ? "page" : "field";
    const gap = await this.#look(gapIn, {});
    if (areLast || gap?.isPassed) this.lacking ??= gap?.reason;
  }

  /** Waits for what a turn brings, and takes it again while that may help. False if nothing has come. */
  async take({ ask, hasMore, vacancy, isAsked }: Turn): Promise<boolean> {
    let failure: Failure | undefined;
    for (let tries = 0;; tries++) {
      const mayRepeat = (isAsked && tries === 0) ||
        await ask(tries > 0).then((it) => (failure = undefined, it), (error: Failure) => {
          if (!LOADING_FAULT.test(error.code)) throw error;
          return Boolean(failure = error);
        });
      let gap: Gap | undefined;
      for (
        const expecting of [{ login: "page" }, { login: this.#login ?? "page", vacancy, notes: this.#notes }] as const
      ) {
        gap = await this.#look(awaitContent, expecting);
        if (gap?.isOfPage) break;
        if (!failure && await hasMore()) return await this.noteRows().then(() => true);
      }
      if (isAsked && tries === 0 && !gap) continue;
      if (mayRepeat && gap?.mayPass && tries < TRIES - 1) {
        this.#pace.backOff(gap.retryAfter, tries);
        await this.#pace.turn(this.driver.run.stop);
        continue;
      }
      this.lacking ??= gap?.reason;
      if (failure) throw failure;
      this.isStuck = gap !== undefined;
      return false;
    }
  }
}
