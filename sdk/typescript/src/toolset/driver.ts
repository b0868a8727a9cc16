import { type BetaBrowserState, type BetaToolsetCallContext, ToolError } from "@anthropic-ai/sdk/helpers/beta/toolsets";
import type { BetaBrowserStateChange, BetaBrowserStateTabEntry } from "@anthropic-ai/sdk/resources/beta";
import { AxleError } from "../errors.ts";
import type { BrowserDialogResult, BrowserDownloadsResult, BrowserTabsResult, Tools } from "../generated.ts";
import { type Evidence, WHOLE } from "../tab.ts";
import { Fence, type Policies } from "./fence.ts";
import { failureFor, LINE_CHARS } from "./wording.ts";

export type InTab = { tab_id?: string | null };
/** Calls one of axle's browser tools, in the tab that a member is about. */
export type Call = <T = Evidence>(tool: string, args?: object) => Promise<T>;

/** A page may open one after another for ever. */
const MOST_DIALOGS = 10;

function changeOf(download: BrowserDownloadsResult["downloads"][number]): BetaBrowserStateChange {
  const { id: download_id, url, state, path, bytes } = download;
  if (state === "running") return { type: "download_started", download_id, url };
  if (state === "completed") return { type: "download_completed", download_id, url, path, size_bytes: bytes };
  // axle's own words may name a folder.
  return { type: "download_failed", download_id, url, error: "The download was interrupted, or could not be saved" };
}

/** A session as the toolset sees it: its tabs, what has changed in it, and no dialog left open. */
export class Driver {
  readonly fence: Fence;
  #tabs: BrowserTabsResult["tabs"] = [];
  readonly #changes: NonNullable<BetaBrowserState["state_changes"]> = [];
  /** The state in which each tab and download was last seen. What was there before the first look is no news. */
  #seen: Map<string, string> | undefined;

  constructor(readonly session: Tools, policies: Policies) {
    this.fence = new Fence(session, policies);
  }

  get tabs(): BetaBrowserStateTabEntry[] {
    const active = this.#tabs.find((it) => it.active) ?? this.#tabs.at(-1);
    return this.#tabs.map((it) => ({ tab_id: it.targetId, title: it.title, url: it.url, active: it === active }));
  }

  /** The SDK's `browserState`, which would end the run if it threw. */
  async report(): Promise<BetaBrowserState> {
    await this.look().catch(() => this.#tabs = []);
    if (this.fence.hasRefused) this.#changes.push({ type: "navigation_refused" });
    this.fence.hasRefused = false;
    return { tabs: this.tabs, state_changes: this.#changes.splice(0) };
  }

  async look(): Promise<void> {
    const list = async (): Promise<unknown> => this.#tabs = (await this.session.browserTabs(WHOLE)).tabs;
    const [downloads] = await Promise.all([
      // axle's policy may deny this tool alone.
      this.session.browserDownloads(WHOLE).then((it) => it.downloads.reverse(), () => []),
      list(),
    ]);
    const asking = this.#tabs.filter(({ hasDialog }) => hasDialog);
    for (const { targetId } of asking) await this.#answerDialogs(targetId, { quiet: true }).catch(() => {});
    if (asking.length > 0) await list();
    const now = [
      ...this.#tabs.map(({ targetId: id }) => [id, { type: "tab_opened", tab_id: id }] as const),
      ...downloads.map((it) => [it.id, changeOf(it)] as const),
    ];
    for (const [id, change] of now) if (this.#seen && this.#seen.get(id) !== change.type) this.#changes.push(change);
    this.#seen = new Map(now.map(([id, { type }]) => [id, type]));
  }

  /** Runs a member. Its tab is always named: axle would follow a ref to another tab than `confirm` was shown. */
  async run<T>(
    { signal }: BetaToolsetCallContext,
    { tab_id }: InTab,
    member: (call: Call, tab: string | undefined) => Promise<T>,
  ): Promise<T> {
    try {
      await this.look();
      await this.fence.raiseFor(this.#tabs.map(({ url }) => url));
      const tab = this.tabs.find((it) => tab_id ? it.tab_id === tab_id : it.active)?.tab_id;
      if (tab_id && !tab) throw new ToolError("Cannot find a tab with that tab_id. list_tabs gives the open ones");
      return await member((tool, args) => this.#call(tool, { tab, ...args }, signal ?? undefined) as never, tab);
    } catch (error) {
      throw error instanceof AxleError ? failureFor(error) : error;
    }
  }

  async #call(tool: string, args: { tab?: string }, signal?: AbortSignal): Promise<Evidence> {
    const send = (): Promise<Evidence> => this.session.call(`browser_${tool}`, args, { signal });
    const reply = await send().catch(async (error) => {
      if (!(error instanceof AxleError && error.code === "DIALOG_OPEN" && error.outcome === "not_done")) throw error;
      await this.#answerDialogs(error.details.tab ?? args.tab, { quiet: true });
      return await send();
    });
    if (!reply.dialog) return reply;
    // A model that asks for another page has answered whether to leave this one.
    const leaves = tool === "navigate" && reply.dialog.type === "beforeunload";
    const later = await this.#answerDialogs(askerIn(reply) ?? args.tab, leaves ? { action: "accept" } : {});
    const after = later.after ?? reply.after;
    const arrival = tool === "navigate" && { ...after, status: (later.navigation ?? reply.navigation)?.status };
    return { ...reply, ...arrival, text: `${reply.text}\n${later.text}` };
  }

  /** No member answers a dialog. Gives the reply to the last one. */
  async #answerDialogs(tab: unknown, manner: object, left = MOST_DIALOGS): Promise<BrowserDialogResult> {
    const args = { tab, action: "dismiss", max_chars: LINE_CHARS / 2, ...manner };
    const reply = await this.session.call<BrowserDialogResult>("browser_dialog", args);
    const { answered, dialog } = reply;
    if (answered && args.action === "dismiss") {
      this.#changes.push({ type: "dialog_dismissed", kind: answered.type, message: answered.message });
    }
    if (!dialog || left === 1) return reply;
    return await this.#answerDialogs(askerIn(reply) ?? tab, { ...manner, action: "dismiss" }, left - 1);
  }
}

/** The tab that has the dialog, if that is another than the one that was called. */
function askerIn({ nextActions }: Partial<Evidence>): unknown {
  return nextActions?.find(({ tool }) => tool === "browser_dialog")?.args.tab;
}
