import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Exchange } from "../../../cdp/network.ts";
import { clip, quote } from "../../base/text.ts";
import type { Alert } from "../../injected/evidence.ts";
import { headline, type Logs } from "../../page/logs.ts";
import { isFrameShown } from "../../page/refs/search.ts";
import { inEvidence } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";
import { general, generalPath } from "./general.ts";
import { type Inputs, matches } from "./pattern.ts";
import { pathOf } from "./sighting.ts";
import type { Tolerances } from "./skill.ts";

// The signs that something has gone wrong, read in the same way while recording and while replaying.

export interface Troubles {
  alerts: Alert[];
  invalid: string[];
  errors: string[];
  /** The page's requests to its own origin, as `POST /cart`, each with its latest answer. */
  requests: { request: string; status?: number; error?: string }[];
}

type Alarms = Pick<Troubles, "alerts" | "invalid">;

const ASK_MS = 3000;
const MOST_TOLERATED = 50;

/** Whether the page gave a request up, or left, before it was answered. */
export const isDropped = ({ status, error, durationMs }: Exchange): boolean =>
  status === undefined && (error ? error === "net::ERR_ABORTED" : durationMs !== undefined);

/** What is in `now` more often than in `before`. */
function besides<T>(now: T[], before: T[], keyOf: (it: T) => string): T[] {
  const old = Map.groupBy(before, keyOf);
  return now.filter((it) => old.get(keyOf(it))?.pop() === undefined);
}

/** Undefined if the page cannot be asked now. */
async function alarmsOf(tab: Tab, deadline: Deadline): Promise<Alarms | undefined> {
  const { observer, dialogs, page: { navigation, frames } } = tab;
  if (tab.failure || dialogs.pending || navigation.of(frames.main)) return undefined;
  const all = await deadline.attempt(ASK_MS, async (brief) => {
    using _ = dialogs.opened.on(() => brief.end(new Error("a dialog has opened")));
    const own = (await observer.answering(brief)).filter(({ doc }) => doc.session === tab.page.session);
    return await Promise.all(own.map((frame) =>
      observer.inFrame(frame, async () => {
        const [found, shown] = await Promise.all([inEvidence(frame.doc, brief).alarms(), isFrameShown(frame, brief)]);
        return shown ? found : undefined;
      })
    ));
  }).catch(ignore);
  return all && { alerts: all.flatMap((it) => it?.alerts ?? []), invalid: all.flatMap((it) => it?.invalid ?? []) };
}

/** Says each trouble of some tabs once. */
export class Lookout {
  readonly #marks = new WeakMap<Logs, { log: number; request: number; open: Exchange[] }>();
  readonly #alarms = new WeakMap<object, Alarms>();

  /** Passes over what a tab has logged before this time. */
  skip({ logs }: Tab, time = Infinity): void {
    const log = logs.console.after().findLast(({ timestamp }) => timestamp < time)?.seq ?? 0;
    const request = logs.network.after().findLast(({ startedAt }) => startedAt < time)?.seq ?? 0;
    this.#marks.set(logs, { log, request, open: [] });
  }

  /** What is new since this was last asked, and the requests that still have no answer. */
  async news(tab: Tab, deadline: Deadline): Promise<Troubles> {
    const before = this.#alarms.get(tab.queue) ?? { alerts: [], invalid: [] };
    const now = await alarmsOf(tab, deadline) ?? before;
    this.#alarms.set(tab.queue, now);
    const { console, network } = tab.logs;
    const { log = 0, request = 0, open = [] } = this.#marks.get(tab.logs) ?? {};
    const { origin } = URL.parse(tab.url) ?? {};
    const own = [...open, ...network.after(request)]
      .filter((it) => /^(Fetch|XHR)$/.test(it.type) && it.url.startsWith(`${origin}/`) && !isDropped(it));
    const waiting = own.filter(({ status, error }) => status === undefined && !error);
    this.#marks.set(tab.logs, { log: console.last, request: network.last, open: waiting });
    // A request that has been repeated with success has not failed.
    const latest = new Map(own.map((it) => [`${it.method} ${pathOf(it.url)}`, it]));
    return {
      alerts: besides(now.alerts, before.alerts, ({ text }) => text),
      invalid: besides(now.invalid, before.invalid, String),
      errors: console.after(log).filter(({ source }) => source === "exception").map(({ text }) => headline(text)),
      requests: [...latest].map(([request, { status, error }]) => ({ request, status, error })),
    };
  }
}

const isBroken = ({ status, error }: Troubles["requests"][number]): boolean => status ? status >= 500 : !!error;

/** What a recording has met, as patterns. Alerts that its steps expect need no mention. */
export function tolerancesOf(met: Troubles[], values: Inputs, shown: string[]): Tolerances | undefined {
  const all = {
    alerts: met.flatMap(({ alerts }) => alerts).map(({ text }) => general(text, values))
      .filter((it) => !shown.includes(it)),
    invalid: met.flatMap(({ invalid }) => invalid).map((name) => general(name, values)),
    errors: met.flatMap(({ errors }) => errors).map((text) => general(text, values)),
    requests: met.flatMap(({ requests }) => requests).filter(isBroken).map(({ request }) =>
      generalPath(request, values)
    ),
  };
  const some = Object.entries(all).filter(([, list]) => list.length > 0)
    .map(([kind, list]) => [kind, [...new Set(list)].slice(0, MOST_TOLERATED)]);
  return some.length > 0 ? Object.fromEntries(some) : undefined;
}

/** The first trouble that is not tolerated, in words. Of the `needed` requests, any refusal is one. */
export function untolerated(
  { alerts, invalid, errors, requests }: Troubles,
  tolerated: Tolerances[],
  needed: string[],
  inputs: Inputs,
): string | undefined {
  const isAmong = (patterns: string[], text: string): boolean => patterns.some((it) => matches(it, inputs, text));
  const isNew = (kind: keyof Tolerances) => (text: string): boolean =>
    !isAmong(tolerated.flatMap((it) => it[kind] ?? []), text);
  const refused = requests.find((it) =>
    isAmong(needed, it.request)
      ? isBroken(it) || (it.status ?? 0) >= 400
      : isBroken(it) && isNew("requests")(it.request)
  );
  if (refused) return `the server refused ${clip(refused.request, 100)} (${refused.status ?? refused.error})`;
  const error = errors.find(isNew("errors"));
  if (error !== undefined) return `the page threw ${quote(error)}`;
  const alert = alerts.map(({ text }) => text).find(isNew("alerts"));
  if (alert !== undefined) return `the page showed the alert ${quote(clip(alert, 200))}`;
  const field = invalid.find(isNew("invalid"));
  return field === undefined ? undefined : `the field ${quote(field)} is not valid`;
}
