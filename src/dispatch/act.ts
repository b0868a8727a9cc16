import { ignore, isFault } from "../../cdp/errors.ts";
import type { Exchange } from "../../cdp/network.ts";
import { Failure, invalid } from "../base/errors.ts";
import { whole } from "../base/paging.ts";
import { bare, clip, plural, quote, shortUrl } from "../base/text.ts";
import { Action, type Done, type Manner } from "../page/act/action.ts";
import { awaitConditions, checksFor } from "../page/act/conditions.ts";
import { navigationFailed } from "../page/act/navigating.ts";
import { STILL_LOADING } from "../page/act/settler.ts";
import { describeDialog } from "../page/dialogs.ts";
import { describeDownload } from "../page/downloads.ts";
import { headline } from "../page/logs.ts";
import { describeRequests, formatDiff } from "../page/observe/format_diff.ts";
import { isOverBudget, view } from "../page/observe/view.ts";
import type { Found } from "../page/refs/target.ts";
import { inDom } from "../page/remote.ts";
import { askingTab } from "../session/blocking.ts";
import { isChanged } from "../snapshot/diff.ts";
import { ActionResult, type NextAction } from "./action_result.ts";
import type { Causes } from "./causes.ts";
import { OpenerWatch } from "./opener.ts";
import type { SharedArgs, TabCall } from "./tool.ts";

// Running an action for a tool, and putting what came of it into a reply.

export interface ActOptions extends Pick<Manner, "start"> {
  /** `view` answers with the page; `screen` with what is on screen, if the page is too long to have been shown. */
  shows?: "view" | "screen";
  /** Whether it is normal for nothing to change. */
  passive?: boolean;
}

/** How long an action that is not to wait may be held back by the navigation that it has begun. */
const HELD_MS = 150;
const PASSIVE = /^(hover|scroll|wait)$/;
const HELD_WRITE = "a write that is held";
const LEAVING = new Error("the page is being left");
/** What `detail` means for the view of a page, besides its budget. */
const VIEWS = { brief: { mode: "interactive" }, normal: {}, full: { urls: true } } as const;

/** A search or a filter changes the query, and stays on the page. */
const placeOf = (url: string): string => url.replace(/\?[^#]*/, "");

/** What the first refusal that wants a user name and a password says. A page handles other kinds by itself. */
function challengeIn(exchanges: (Exchange | undefined)[]): string | undefined {
  return exchanges.flatMap((it) => it?.status === 401 ? Object.entries(it.responseHeaders ?? {}) : [])
    .find(([name, value]) => /^www-authenticate$/i.test(name) && /^(basic|digest|ntlm|negotiate)\b/i.test(value))?.[1];
}

/** One action, from its start to its reply. */
class ActionRun {
  #done: Done | undefined;
  #followed = false;
  /** Whether the page stopped answering before the action was over. */
  #blocked = false;
  #pending: string[] = [];
  #causes: Causes | undefined;

  constructor(
    readonly call: TabCall,
    readonly args: SharedArgs,
    readonly name: string,
    readonly options: ActOptions,
    readonly action: Action,
  ) {}

  get #target(): Found | undefined {
    return this.action.touched[0];
  }

  async run(perform: (action: Action) => Promise<Done>): Promise<ActionResult> {
    const { call, args: { wait }, action } = this;
    const { tab, deadline } = call;
    using _ = wait === "none" && !this.options.start ? this.#endIfHeld() : undefined;
    const { promise: held, resolve: hold } = Promise.withResolvers<string[]>();
    using _writes = call.session.writes?.held.on(({ tab: its, kind }) => {
      if (its === tab && kind === "page") deadline.end(LEAVING);
      // The page would wait for its answer for as long as it is held.
      else if (its === tab && kind === "script" && !this.options.start) hold([HELD_WRITE]);
    });
    const isTraced = this.args.detail === "full" && !call.quiet && !this.options.start && !PASSIVE.test(this.name);
    using handlers = isTraced
      ? await (await import("../page/debug/handlers.ts")).Handlers.watch(tab, deadline)
      : undefined;
    try {
      const done = this.#done = await perform(action);
      if (wait !== "none") {
        const settled = action.settle(done.afterFrame);
        this.#pending = await Promise.race([settled, held.then((it) => (settled.catch(ignore), it))]);
      }
      Object.assign(done, await done.verify?.());
      if (wait && wait !== "none" && !this.#pending.includes(HELD_WRITE)) await awaitConditions(call, wait);
      if (handlers || (!call.quiet && action.settler.errors.length > 0)) {
        this.#causes = await (await import("./causes.ts")).causesOf(action, handlers);
      }
      return await tab.observer.steady(deadline, () => this.#observe());
    } catch (error) {
      const interrupted = error === LEAVING || (error instanceof Failure && error.code === "DIALOG_OPEN") ||
        (isFault(error, "detached") && tab.failure);
      if (!interrupted || call.ledger.outcome === "not_done") throw error;
      this.#blocked = true;
      const { head, data } = this.#facts();
      return { ...whole([...head, ...this.#noticed(data)].join("\n")), ...data };
    }
  }

  /** What has happened that no capture shows. A quiet step leaves it for a later one to say. */
  #noticed(data: Pick<ActionResult, "notices">): string[] {
    const notices = this.call.quiet ? [] : this.call.tab.notices.take();
    if (notices.length > 0) data.notices = [...data.notices ?? [], ...notices];
    return data.notices ?? [];
  }

  /** Until a navigation commits, Chrome answers nothing about the page, not even whether the input landed. */
  #endIfHeld(): Disposable {
    const { call } = this;
    const { navigation, frames } = call.tab.page;
    const timer = setInterval(() => {
      if (call.ledger.outcome === "done" && navigation.of(frames.main)) call.deadline.end(LEAVING);
    }, HELD_MS);
    return { [Symbol.dispose]: () => clearInterval(timer) };
  }

  async #observe(): Promise<ActionResult> {
    const {
      call: { tab, deadline, session, maxChars, quiet },
      action,
      action: { settler },
      options: { shows, passive },
    } = this;
    const { frames, navigation } = tab.page;
    const isNew = tab.doc !== settler.doc || !tab.observer.hasShown;
    if (tab.doc !== settler.doc && frames.main.unreachableUrl && !navigation.status) {
      throw navigationFailed(tab.url, navigation.error);
    }
    const { head, data } = this.#facts();
    const heading = (): string[] => [...head, ...this.#noticed(data)];
    const look = tab.notices.takeLook();
    if (quiet || navigation.of(frames.main)) return { ...whole(heading().join("\n")), ...data };

    const long = isOverBudget(tab, maxChars);
    if (isNew || shows === "view" || (long && (shows === "screen" || placeOf(tab.url) !== placeOf(settler.url)))) {
      action.earlier = undefined;
      const viewportOnly = !isNew && shows === "screen";
      const options = {
        head: heading,
        viewportOnly,
        arrived: viewportOnly ? undefined : this.name === "navigate" ? "asked" as const : "led" as const,
        ...VIEWS[this.args.detail ?? "normal"],
      };
      const { url, title, ...page } = await view(tab, session.cursors, options, maxChars, deadline);
      return { ...data, ...page, after: { url, title }, diff: { ...data.diff, changed: !viewportOnly } };
    }
    const { title, diff, earlier, ticks } = await action.changes(this.#done?.typed);
    const ref = this.#target?.ref;
    if (diff.focused?.element?.ref === ref) diff.focused = undefined;
    const isListed = [...diff.updated, ...diff.removed].some(({ element }) => element?.ref === ref);
    const restyled = look && this.name === "click" && !isListed ? [`it looks different: it ${bare(look)}`] : [];
    const lines = [...heading(), ...restyled];
    const eventful = passive || lines.length > (data.chain ? 2 : 1) || tab.url !== settler.url;
    const unchanged = eventful
      ? undefined
      : !isChanged(diff) && await this.#isOnCanvas()
      ? "No change seen outside the canvas; a screenshot shows what that draws"
      : `No change seen${tab.observer.partial ? " where this large page was read again" : ""}`;
    const foot = ticks > 0 ? [`ticking by itself: ${plural(ticks, "line")}`] : [];
    const changes = formatDiff({ head: lines, diff, earlier, unchanged, foot }, maxChars, session.cursors);
    changes.diff.changed ||= tab.url !== settler.url || restyled.length > 0;
    return { ...data, ...changes, after: { url: tab.url, title } };
  }

  async #isOnCanvas(): Promise<boolean> {
    const { role = "", handle } = this.#target ?? {};
    return !!handle?.doc.current && /^(generic|canvas)$/i.test(role) &&
      await inDom(handle.doc, this.call.deadline).is(handle, "canvas").catch(() => false);
  }

  #unfinished(): string {
    const label = this.#target?.label;
    // A click is whole once it is sent, unlike typing or dragging.
    if (this.name === "click" && label) return `clicked ${label}`;
    return `${this.name}${label ? ` on ${label}` : ""} was interrupted`;
  }

  /** What is known without asking the page. */
  #facts(): { head: string[]; data: Omit<ActionResult, "text"> } {
    const { call: { tab, session }, action: { settler, title } } = this;
    const { url } = tab;
    const related = askingTab(session.tabs, tab);
    const asking = related && (related === tab || this.#blocked || settler.popups.includes(related))
      ? related
      : undefined;
    const dialog = asking?.dialogs.pending;
    const elsewhere = asking === tab ? undefined : asking;
    const target = this.#target;
    this.#followed ||= target?.entry.followed === true;
    if (target) target.entry.followed = false;
    const sameDocument = tab.doc === settler.doc;
    const navigation = sameDocument && url === settler.url
      ? undefined
      : { url, status: sameDocument ? undefined : tab.page.navigation.status, sameDocument };
    const { downloads, errors } = settler;
    // A tab that only started a download shows nothing.
    const opened = settler.popups.filter((popup) =>
      !popup.failure && !(downloads.length > 0 && popup.url === "about:blank")
    );
    const newTabs = opened.map((popup) => ({
      index: session.tabs.all.indexOf(popup),
      targetId: popup.targetId,
      url: popup.page.navigation.of(popup.page.frames.main)?.url ?? popup.url,
    }));
    const [closed, fileChooser] = [tab.failure !== undefined, tab.chooser !== undefined];
    const underway = !dialog && !closed && tab.page.navigation.of(tab.page.frames.main);
    const pending = underway ? [`the navigation to ${shortUrl(underway.url, 100)}`] : this.#pending;

    const asksToStay = dialog?.type === "beforeunload" && this.options.start === "leaving";
    const summary = asksToStay ? "the page has not been left yet" : this.#done?.summary ?? this.#unfinished();
    const arrival = navigation &&
      (sameDocument ? `now at ${shortUrl(url)}` : navigation.status ? `HTTP ${navigation.status}` : "");
    const first = [
      summary + (this.#followed ? " (re-rendered, and followed)" : ""),
      arrival,
      ...sameDocument ? describeRequests(settler.requests, url) : [],
    ];
    const challenge = challengeIn(sameDocument ? settler.requests : [tab.page.navigation.answer]);
    const head = [
      first.filter(Boolean).join("; "),
      challenge &&
      `the site asks for a login: ${bare(clip(challenge, 200))}. browser_emulate takes its credentials`,
      dialog &&
      `dialog open${elsewhere ? ` in tab ${session.tabs.all.indexOf(elsewhere)}` : ""}: ${
        describeDialog(dialog)
      }. Answer it with browser_dialog`,
      ...newTabs.map((it) => `new tab ${it.index}: ${shortUrl(it.url)}. Switch to it with browser_tabs`),
      ...downloads.slice(0, 10).map(describeDownload),
      fileChooser && "a file chooser is open. Give it files with browser_upload",
      closed && "the tab has closed",
      ...errors.map((error) => {
        const place = this.#causes?.places.get(error);
        return `page error: ${quote(headline(error.text))}${place ? ` at ${place}` : ""}`;
      }),
      this.#causes?.chain && `chain: ${this.#causes.chain}`,
      pending.length > 0 && `still busy with ${bare(pending.join(", "))}`,
    ].filter((line) => typeof line === "string");
    const timerMs = Math.max(0, ...pending.map((it) => Number(/^a (\d+) ms timer$/.exec(it)?.[1] ?? 0)));
    const nextActions = [
      dialog &&
      {
        tool: "browser_dialog",
        args: { action: "accept", ...elsewhere && { tab: elsewhere.targetId } },
        reason: "A dialog blocks the page; dismiss is the other answer",
      },
      ...newTabs.map(({ targetId }) => ({
        tool: "browser_tabs",
        args: { action: "switch", tab: targetId },
        reason: "The action opened a tab",
      })),
      fileChooser && { tool: "browser_upload", args: { paths: [] }, reason: "A file chooser is open" },
      closed && { tool: "browser_tabs", args: { action: "list" }, reason: "The tab has closed" },
      pending.length > 0 &&
      {
        tool: "browser_wait",
        args: timerMs > 0 ? { ms: timerMs } : { load: underway || pending.includes(STILL_LOADING) ? "load" : "stable" },
        reason: "The page is still busy",
      },
    ].filter((next) => typeof next === "object") as NextAction[];

    const some = <T>(list: T[]): T[] | undefined => list.length > 0 ? list : undefined;
    const data = {
      action: this.name,
      target: target &&
        { ref: target.ref, role: target.role, name: target.name, followed: this.#followed || undefined },
      before: { url: settler.url, title },
      after: { url, title: sameDocument ? title : "" },
      diff: { changed: navigation !== undefined, added: [], updated: [], removed: [] },
      elements: [],
      settled: pending.length === 0 && !dialog && this.args.wait !== "none",
      value: this.#done?.value,
      navigation,
      dialog: dialog && { ...dialog },
      newTabs: some(newTabs),
      downloads: some(downloads.map((download) => ({ ...download }))),
      fileChooser: fileChooser || undefined,
      closed: closed || undefined,
      pageErrors: some(errors.map(({ text }) => headline(text))),
      chain: this.#causes?.chain,
      pending: some(pending),
      nextActions: some(nextActions),
      truncated: false,
      hasMore: false,
    };
    return { head, data };
  }
}

/** Performs an action, waits for what it caused, and answers with what changed. */
export async function act(
  call: TabCall,
  args: SharedArgs,
  name: string,
  perform: (action: Action) => Promise<Done>,
  options: ActOptions = {},
): Promise<ActionResult> {
  if (typeof args.wait === "object" && checksFor(call, args.wait).length === 0) {
    throw invalid("Cannot wait for nothing", "Give wait a url, text, selector or load");
  }
  if (!PASSIVE.test(name)) call.tab.ask();
  if (name !== "upload") call.tab.chooser = undefined;
  const manner = {
    humanize: args.humanize === true,
    quiet: call.quiet,
    settles: args.wait !== "none",
    start: options.start,
  };
  using action = new Action(call, manner);
  using opener = manner.settles && !call.quiet ? OpenerWatch.of(call.tab) : undefined;
  const result = await new ActionRun(call, args, name, options, action).run(perform);
  return await opener?.addTo(result, call, action.settler.since) ?? result;
}
