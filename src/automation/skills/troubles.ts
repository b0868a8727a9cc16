import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Exchange } from "../../../cdp/network.ts";
import type { Alert } from "../../injected/evidence.ts";
import { inShownFrames } from "../../page/act/checks.ts";
import { headline, type Logs } from "../../page/logs.ts";
import { inEvidence } from "../../page/remote.ts";
import { hasFailed } from "../../page/requests.ts";
import type { Tab } from "../../page/tab.ts";
import { general, generalRequest } from "./general.ts";
import type { Inputs } from "./pattern.ts";
import { type Answer, isDropped, isOpen, UNANSWERED, type Write } from "./requests.ts";
import { pathOf } from "./sighting.ts";
import type { Tolerances } from "./skill.ts";

// The signs that something has gone wrong, read in the same way while recording and while replaying.

export interface Troubles {
  alerts: Alert[];
  invalid: string[];
  errors: string[];
  /** The page's requests to its own origin, each with its latest answer. */
  requests: Answer[];
  /** What the steps have written, to any origin. An older kept recording has none. */
  writes?: Write[];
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

/** Says each trouble of some tabs once. */
export class Lookout {
  readonly #marks = new WeakMap<Logs, { log: number; request: number; open: Exchange[] }>();
  readonly #alarms = new WeakMap<object, Alarms>();

  /** Passes over what a tab has logged before this time. */
  skip({ logs }: Tab, time: number): void {
    const log = logs.console.after().findLast(({ timestamp }) => timestamp < time)?.seq ?? 0;
    const request = logs.network.after().findLast(({ startedAt }) => startedAt < time)?.seq ?? 0;
    this.#marks.set(logs, { log, request, open: [] });
  }

  /** What is new since this was last asked, and the requests that still have no answer. Alarms can be left for next time. */
  async news(tab: Tab, deadline: Deadline, alarmsLater = false): Promise<Troubles> {
    const before: Alarms = this.#alarms.get(tab.queue) ?? { alerts: [], invalid: [] };
    const now = (alarmsLater ? undefined : await alarmsOf(tab, deadline)) ?? { ...before, refused: undefined };
    this.#alarms.set(tab.queue, now);
    const { console, network } = tab.logs;
    const { log = 0, request = 0, open = [] } = this.#marks.get(tab.logs) ?? {};
    const { origin } = URL.parse(tab.url) ?? {};
    const own = [...open, ...network.after(request)]
      .filter((it) => /^(Fetch|XHR)$/.test(it.type) && it.url.startsWith(`${origin}/`) && !isDropped(it));
    this.#marks.set(tab.logs, { log: console.last, request: network.last, open: own.filter(isOpen) });
    // A request that has been repeated with success has not failed.
    const latest = new Map(own.map((it) => [`${it.method} ${pathOf(it.url)}`, it]));
    return {
      alerts: besides(now.alerts, before.alerts, ({ text }) => text),
      invalid: [...besides(now.invalid, before.invalid, String), ...now.refused ? [now.refused] : []],
      errors: console.after(log).filter(({ source }) => source === "exception").map(({ text }) => headline(text)),
      requests: [...latest].map(([request, { status, error }]) => ({ request, status, error })),
    };
  }
}

export const isBroken = ({ status, error }: Answer): boolean => status ? status >= 500 : !!error;

/** The names of the requests that would have failed a step. */
export function failedRequests(met: Troubles[]): string[] {
  const writes = met.flatMap((it) => it.writes ?? []);
  return [...met.flatMap(({ requests }) => requests).filter(isBroken), ...writes.filter(hasFailed)].map(({ request }) =>
    request
  );
}

/** What a recording has met, as patterns. Alerts that its steps expect need no mention. */
export function tolerancesOf(met: Troubles[], values: Inputs, shown: string[]): Tolerances | undefined {
  const slow = met.flatMap(({ writes = [] }) => writes).filter(({ overdue }) => overdue);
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
