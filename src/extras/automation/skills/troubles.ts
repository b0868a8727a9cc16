import type { Deadline } from "../../../../cdp/deadline.ts";
import { ignore } from "../../../../cdp/errors.ts";
import { besides } from "../../../base/besides.ts";
import type { Alert } from "../../../injected/inspect/evidence.ts";
import { inShownFrames } from "../../../page/act/checks.ts";
import { errorIn, type Logs } from "../../../page/logs.ts";
import { inEvidence } from "../../../page/remote.ts";
import { hasFailed } from "../../../page/requests.ts";
import type { Tab } from "../../../page/tab.ts";
import { general, generalRequest } from "./general.ts";
import { fixedWords, type Inputs } from "./pattern.ts";
import { type Answer, isRead, isTrouble } from "./requests.ts";
import { ANY, type Tolerances, UNANSWERED } from "../../../tools/automation/skill_format.ts";

// The signs that something has gone wrong, read in the same way while recording and while replaying.

export interface Troubles {
  alerts: Alert[];
  invalid: string[];
  errors: string[];
  requests: Answer[];
}

type Alarms = Pick<Troubles, "alerts" | "invalid"> & { refused?: string; notices?: string[] };

const ASK_MS = 3000;
const MOST_TOLERATED = 50;
/** A page that logs this has handled a request's failure, which is judged as that. */
const NOT_FETCHED = "TypeError: Failed to fetch";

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
    notices: all.flatMap(({ notices }) => notices),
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

  /** The texts that were styled as notices at the last look. */
  noticesIn({ queue }: Tab): string[] {
    return this.#alarms.get(queue)?.notices ?? [];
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
      invalid: [...besides(now.invalid, before.invalid), ...now.refused ? [now.refused] : []],
      errors: logged.filter((it) => it.source === "exception" || errorIn(it) !== NOT_FETCHED).flatMap((it) =>
        errorIn(it) ?? []
      ),
      requests: [],
    };
  }
}

/** The names of the requests that would have failed a step. */
export const failedRequests = (met: Troubles[]): string[] =>
  met.flatMap(({ requests }) => requests).filter(isTrouble).map(({ request }) => request);

/** The reads of the site's own API that always worked. They go by their paths, as each build may have its own host. */
export function readsOf(met: Troubles[], values: Inputs): string[] | undefined {
  const reads = met.flatMap(({ requests }) => requests).filter(({ made }) => !made);
  const patternOf = ({ request }: Answer): string =>
    generalRequest(request, values).replace(/ [^/]+(\/.*)/s, (all, path) => fixedWords(path) ? ` ${ANY}${path}` : all);
  const failed = reads.filter(hasFailed);
  const sound = reads.filter((it) => it.status && !it.isThirdParty).map(patternOf)
    .filter((it) => !failed.some(({ request }) => isRead(it, values, request)));
  return sound.length > 0 ? [...new Set(sound)].slice(0, MOST_TOLERATED) : undefined;
}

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
