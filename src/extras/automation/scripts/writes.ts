import type { Deadline } from "../../../../cdp/deadline.ts";
import type { Exchange } from "../../../../cdp/network.ts";
import { LIMITS } from "../../../base/limits.ts";
import { plural } from "../../../base/text.ts";
import { describeRequest, hasFailed, isWrite } from "../../../page/requests.ts";
import type { Tab } from "../../../page/tab.ts";
import type { Session } from "../../../session/session.ts";
import type { Write } from "../../../tools/automation/script.ts";

interface Sent {
  exchange: Exchange;
  /** The script's line at the time. */
  line?: number;
}

const MOST_GROUPS = 8;
const MOST_PLACES = 10;
const LOOK_MS = 25;
/** A part of a path that looks like a record's id. */
const ID = /(?<=\/)[^/\s]*\d[^/\s]*/g;

/** The writes that the pages of a script send while it runs, whichever step has caused them. */
export class WriteWatch implements Disposable {
  line: number | undefined;
  readonly #sent: Sent[] = [];
  readonly #tabs = new Set<Tab>();
  readonly #listening = new DisposableStack();
  #unkept = 0;

  constructor(readonly session: Session) {
    this.#listening.use(session.tabs.added.on((tab) => tab.opener && this.#tabs.has(tab.opener) && this.watch(tab)));
  }

  get tabs(): Tab[] {
    return [...this.#tabs];
  }

  watch(tab: Tab | undefined): void {
    if (!tab || this.#tabs.has(tab)) return;
    this.#tabs.add(tab);
    this.#listening.use(tab.page.network.started.on((exchange) => {
      if (!isWrite(exchange) || /^(Ping|CSPViolationReport)$/.test(exchange.type)) return;
      if (this.#sent.length < LIMITS.scriptWrites) this.#sent.push({ exchange, line: this.line });
      else this.#unkept++;
    }));
  }

  /** Gives those that are on their way a moment to be answered. */
  async settle(deadline: Deadline): Promise<void> {
    const isOpen = ({ exchange: { id, status, error, durationMs } }: Sent): boolean =>
      (status ?? error ?? durationMs ?? this.session.writes?.stopped.get(id)) === undefined;
    await deadline.attempt(Math.min(LIMITS.settleMs, deadline.remaining / 2), async (inner) => {
      while (this.#sent.some(isOpen)) await inner.sleep(LOOK_MS);
    });
  }

  /** Like ones are counted together, and those that did not succeed come first. */
  report(pageUrl: string): { writes: Write[]; lines: string[] } {
    const all = this.#sent.map(({ exchange, line }, index) => {
      const ruling = this.session.writes?.stopped.get(exchange.id);
      const isKept = ruling !== undefined && exchange.status === undefined;
      const error = isKept ? `${ruling} by the policy` : exchange.error;
      const request = describeRequest({ ...exchange, error }, pageUrl);
      return { request, line, place: index + 1, failed: isKept || hasFailed(exchange) };
    });
    const groups = [...Map.groupBy(all, ({ request }) => request.replace(ID, "*"))].map(([pattern, like]) => {
      const { request, failed, line } = like[0] as typeof all[number];
      const places = like.slice(0, MOST_PLACES + 1).map(({ place }, index) => index < MOST_PLACES ? place : "…");
      const which = like.length < all.length ? `write ${places.join(", ")} of ${all.length}` : undefined;
      const where = [which, line && `line ${line}`].filter(Boolean).join("; ");
      return {
        request: like.every((it) => it.request === request) ? request : pattern,
        count: like.length,
        failed,
        where,
      };
    }).sort((a, b) => Number(b.failed) - Number(a.failed));

    const named = groups.slice(0, MOST_GROUPS);
    const rest = groups.slice(MOST_GROUPS);
    const sum = (list: Write[]): number => list.reduce((total, { count }) => total + count, 0);
    const counted = ({ request, count }: Write): string => count > 1 ? `${request} (${count} times)` : request;
    const [more, moreFailed] = [sum(rest) + this.#unkept, sum(rest.filter(({ failed }) => failed))];
    const sent = [
      ...named.filter(({ failed }) => !failed).map(counted),
      ...more > 0 ? [plural(more, "more write") + (moreFailed > 0 ? `, of which ${moreFailed} failed` : "")] : [],
    ];
    const lines = [
      ...named.filter(({ failed }) => failed).map((it) => `failed: ${counted(it)}${it.where && ` at ${it.where}`}`),
      ...sent.length > 0 ? [`sent: ${sent.join("; ")}`] : [],
    ];
    return { writes: named.map(({ where: _, ...write }) => write), lines };
  }

  [Symbol.dispose](): void {
    this.#listening.dispose();
  }
}
