import { type Failure, invalid } from "../../../base/errors.ts";
import { clip, quote, shortUrl } from "../../../base/text.ts";
import type { ActionResult } from "../../../dispatch/action_result.ts";
import { recorders, type Reply, type TabCall } from "../../../dispatch/tool.ts";

import { describeDownload, type Download } from "../../../page/downloads.ts";
import type { Tab } from "../../../page/tab.ts";
import type { Step } from "./turns.ts";
import { WriteWatch } from "./writes.ts";

/** Those that work on the session's pages. None reaches another session, a login, a run or a confirmation. */
const ALLOWED = new Set([
  ...["navigate", "snapshot", "read", "query", "info", "frames", "wait", "expect", "evaluate", "screenshot", "pdf"],
  ...["click", "fill", "type", "fill_form", "press", "select", "check", "hover", "drag", "scroll", "upload"],
  ...["tabs", "dialog", "emulate", "download", "downloads", "console", "network"],
].map((name) => `browser_${name}`));
/** These belong to the script's own call. */
const REFUSED_ARGS = ["session_id", "request_id"];
const MOST_NOTES = 8;

type Answer = Reply & Partial<ActionResult> & { answered?: ActionResult["dialog"] };

/** Takes a script's steps through the dispatcher, and keeps what its reply must say of them. */
export class Steps implements Disposable {
  readonly writes: WriteWatch;
  readonly activeAtStart: Tab | undefined;
  /** How many steps have acted. */
  actions = 0;
  lastAction: string | undefined;
  /** A step has been shown the page, so a diff would leave out what the caller has not seen. */
  hasLooked = false;
  readonly #notes = new Map<string, number>();
  #unnoted = 0;

  constructor(readonly call: TabCall) {
    this.activeAtStart = call.session.tabs.active;
    this.writes = new WriteWatch(call.session);
    this.writes.watch(call.tab);
  }

  /** The script's own tab. Another stands in for one that has crashed. */
  get tab(): Tab {
    return this.call.session.tabs.latest(this.call.tab);
  }

  get addresses(): Record<string, string> {
    const { tabs, secrets } = this.call.session;
    return secrets.mask({ ...Object.fromEntries(tabs.all.map((it) => [it.targetId, it.url])), "": this.tab.url });
  }

  /** What has happened on the way that no diff shows. */
  get notes(): string[] {
    const lines = [...this.#notes].map(([line, count]) => count > 1 ? `${line} (${count} times)` : line);
    return [...lines, ...this.#unnoted > 0 ? [`and ${this.#unnoted} more events`] : []];
  }

  async take({ tool, args, line }: Step): Promise<Reply> {
    const { call, call: { ledger, session: { tabs } } } = this;
    if (!ALLOWED.has(tool)) {
      throw invalid(`Cannot use ${quote(clip(String(tool), 60))} in a script`, "Call it by itself, after the script");
    }
    const refused = REFUSED_ARGS.find((name) => args?.[name] !== undefined);
    if (refused) throw invalid(`Cannot give ${refused} to a step of a script`, "Give it to browser_run");
    const { scope, effect } = call.tools.catalog.get(tool) ?? {};
    const isOwn = scope === "tab" || (args?.action === "close" && (args.index ?? args.name) === undefined);
    const tab = args?.tab ?? (isOwn ? this.tab.targetId : undefined);
    this.writes.line = line;
    this.writes.watch(typeof tab === "string" ? tabs.choose(tab) : undefined);
    try {
      const { image: _, ...reply }: Answer = await call.step(tool, { ...args, tab }, { quiet: true, whole: true });
      if (effect !== "read") ledger.record("done");
      if (effect !== "read" && reply.summary) [this.actions, this.lastAction] = [this.actions + 1, reply.summary];
      this.hasLooked ||= reply.refs !== undefined || (effect === "act" && recorders.has(call.session));
      this.#noteEvents(reply);
      return reply;
    } catch (error) {
      if (ledger.outcome === "not_done") ledger.record((error as Failure).data.outcome);
      throw error;
    }
  }

  note(line: string): void {
    if (this.#notes.size < MOST_NOTES || this.#notes.has(line)) this.#notes.set(line, (this.#notes.get(line) ?? 0) + 1);
    else this.#unnoted++;
  }

  #noteEvents({ answered, summary, pageErrors = [], downloads = [], path, navigation }: Answer): void {
    if (answered && summary) this.note(summary);
    if (Number(navigation?.status) >= 400) this.note(`HTTP ${navigation?.status} at ${shortUrl(`${navigation?.url}`)}`);
    for (const text of pageErrors) this.note(`page error: ${quote(clip(text, 200))}`);
    for (const download of downloads) this.note(describeDownload(download as Download));
    if (typeof path === "string") this.note(`saved ${quote(path)}`);
  }

  [Symbol.dispose](): void {
    this.writes[Symbol.dispose]();
  }
}
