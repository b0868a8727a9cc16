import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Alert } from "../../injected/evidence.ts";
import { inShownFrames } from "../../page/act/checks.ts";
import { headline, type Logs } from "../../page/logs.ts";
import { inEvidence } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";
import { general, generalRequest } from "./general.ts";
import type { Inputs } from "./pattern.ts";
import { type Answer, isTrouble, UNANSWERED } from "./requests.ts";
import type { Tolerances } from "./skill.ts";

// The signs that something has gone wrong, read in the same way while recording and while replaying.

export interface Troubles {
  alerts: Alert[];
  invalid: string[];
  errors: string[];
  requests: Answer[];
}

type Alarms = Pick<Troubles, "alerts" | "invalid"> & { refused?: string };

const ASK_MS = 3000;
const MOST_TOLERATED = 50;

/** What is in `now` more often than in `before`. */
function besides<T>(now: T[], before: T[], keyOf: (it: T) => string): T[] {
  const old = Map.groupBy(before, keyOf);
  return now.filter((it) => old.get(keyOf(it))?.pop() === undefined);
}

/** Undefined if the page cannot be asked now. */
async function alarmsOf(tab: Tab, deadline: Deadline): Promise<Alarms | undefined> {
  const { dialogs, page: { navigation, frames } } = tab;
  if (tab.failure || dialogs.pending || navigation.of(frames.main)) return undefined;
  const all = await deadline.attempt(ASK_MS, async (brief) => {
    using _ = dialogs.opened.on(() => brief.end(new Error("a dialog has opened")));
    return await inShownFrames(
      { tab, deadline: brief },
      ({ doc }) => doc.session === tab.page.session ? inEvidence(doc, brief).alarms() : undefined,
    );
  }).catch(ignore);
  return all && {
    alerts: all.flatMap(({ alerts }) => alerts),
    invalid: all.flatMap(({ invalid }) => invalid),
    refused: all.find(({ refused }) => refused)?.refused,
  };
}

/** Says each alarm and error of some tabs once. */
export class Lookout {
  readonly #marks = new WeakMap<Logs, number>();
  readonly #alarms = new WeakMap<object, Alarms>();

  /** Passes over what a tab has logged before this time. */
  skip({ logs }: Tab, time: number): void {
    this.#marks.set(logs, logs.console.after().findLast(({ timestamp }) => timestamp < time)?.seq ?? 0);
  }

  /** What is new since this was last asked. Alarms can be left for next time. */
  async news(tab: Tab, deadline: Deadline, alarmsLater = false): Promise<Troubles> {
    const before: Alarms = this.#alarms.get(tab.queue) ?? { alerts: [], invalid: [] };
    const now = (alarmsLater ? undefined : await alarmsOf(tab, deadline)) ?? { ...before, refused: undefined };
    this.#alarms.set(tab.queue, now);
    const logged = tab.logs.console.after(this.#marks.get(tab.logs));
    this.#marks.set(tab.logs, tab.logs.console.last);
    return {
      alerts: besides(now.alerts, before.alerts, ({ text }) => text),
      invalid: [...besides(now.invalid, before.invalid, String), ...now.refused ? [now.refused] : []],
      errors: logged.filter(({ source }) => source === "exception").map(({ text }) => headline(text)),
      requests: [],
    };
  }
}

/** The names of the requests that would have failed a step. */
export const failedRequests = (met: Troubles[]): string[] =>
  met.flatMap(({ requests }) => requests).filter(isTrouble).map(({ request }) => request);

/** What a recording has met, as patterns. Alerts that its steps expect need no mention. */
export function tolerancesOf(met: Troubles[], values: Inputs, shown: string[]): Tolerances | undefined {
  const slow = met.flatMap(({ requests }) => requests).filter(({ made, overdue }) => made && overdue);
  const all = {
    alerts: met.flatMap(({ alerts }) => alerts).map(({ text }) => general(text, values))
      .filter((it) => !shown.includes(it)),
    invalid: met.flatMap(({ invalid }) => invalid).map((name) => general(name, values)),
    errors: met.flatMap(({ errors }) => errors).map((text) => general(text, values)),
    requests: [
      ...failedRequests(met).map((request) => generalRequest(request, values)),
      ...slow.map(({ request }) => `${generalRequest(request, values)} ${UNANSWERED}`),
    ],
  };
  const some = Object.entries(all).filter(([, list]) => list.length > 0)
    .map(([kind, list]) => [kind, [...new Set(list)].slice(0, MOST_TOLERATED)]);
  return some.length > 0 ? Object.fromEntries(some) : undefined;
}
