import { type Attached, letGo } from "../../cdp/browser.ts";
import type { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { ignore, tolerate } from "../../cdp/errors.ts";
import { Failure, overLimit } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { type Surroundings, Tab } from "../page/tab.ts";

/** A session's tabs, in the order in which they opened, and which of them is active. */
export class Tabs {
  readonly all: Tab[] = [];
  /** It stays set to a tab that closed by itself until a call has been told so. */
  active: Tab | undefined;
  readonly added = new Emitter<Tab>();
  readonly removed = new Emitter<Tab>();
  /** A tab has opened a dialog. */
  readonly asked = new Emitter<Tab>();
  /** They have been given a setting, which new ones must have before their first request. */
  readonly configured = new Emitter();
  areConfigured = false;
  readonly #successors = new WeakMap<Tab, Tab>();

  constructor(readonly around: Surroundings, readonly openTarget: (deadline: Deadline) => Promise<Attached>) {}

  find(idOrName: string): Tab | undefined {
    return this.all.find((tab) => tab.name === idOrName) ?? this.all.find((tab) => tab.targetId === idOrName);
  }

  /** As a caller names one: also by its number. `opens`: an unknown name would open a tab, so a named one is not taken for it. */
  choose(wanted: string, opens = false): Tab | undefined {
    const numbered = /^\d+$/.test(wanted) ? this.all[Number(wanted)] : undefined;
    return this.find(wanted) ?? (opens && numbered?.name !== undefined ? undefined : numbered);
  }

  missing(wanted: string | number): Failure {
    const open = this.all.map((tab, index) => `${index}${tab.name ? ` ${JSON.stringify(tab.name)}` : ""}`).join(", ");
    const message = `Cannot find tab ${JSON.stringify(wanted)}; ${open ? `the open ones are ${open}` : "none is open"}`;
    return new Failure("TAB_NOT_FOUND", { message, hint: "browser_tabs lists them with their targetId" });
  }

  async open(name: string | undefined, deadline: Deadline, openTarget = this.openTarget): Promise<Tab> {
    if (this.all.length >= LIMITS.tabsPerSession) {
      const message = `Cannot open more than ${LIMITS.tabsPerSession} tabs in one session`;
      throw overLimit(message, "Close one with browser_tabs");
    }
    const tab = new Tab(await openTarget(deadline), this.around);
    this.#add(Object.assign(tab, { name }), this.all.length);
    if (!this.active || this.active.failure?.fault === "closed") this.active = tab;
    await deadline.race(tab.page.ready);
    return tab;
  }

  /** Takes a tab that a page has opened. */
  adopt(target: Attached, opener: Tab | undefined): void {
    if (this.all.length >= LIMITS.tabsPerSession) {
      if (target.lent) return letGo(target.session);
      // It is held at its start, and so is an opener that shares its process.
      target.session.post("Runtime.runIfWaitingForDebugger", {});
      target.session.connection.root.post("Target.closeTarget", { targetId: target.info.targetId });
      opener?.notices.add(
        `a new tab was closed: a session's limit is ${LIMITS.tabsPerSession} tabs. Close one with browser_tabs`,
      );
      return opener?.opened.emit(undefined);
    }
    const tab = new Tab(target, this.around);
    this.#add(Object.assign(tab, { opener }), this.all.length);
    opener?.opened.emit(tab);
  }

  /** Puts a new tab in the place of one that has crashed, hung or gone. Calls that were queued on it carry over. */
  async replace(old: Tab, deadline: Deadline): Promise<Tab> {
    const tab = new Tab(await this.openTarget(deadline), this.around, old.queue);
    const index = this.all.indexOf(old);
    this.#add(Object.assign(tab, { name: old.name }), index < 0 ? this.all.length : index);
    this.#successors.set(old, tab);
    if ((this.active ?? old) === old) this.active = tab;
    this.#remove(old);
    if (old.lent) letGo(old.page.session);
    else old.page.session.connection.root.post("Target.closeTarget", { targetId: old.targetId });
    await deadline.race(tab.page.ready);
    return tab;
  }

  /** The tab that now stands for `tab`. */
  latest(tab: Tab): Tab {
    const successor = this.#successors.get(tab);
    return successor ? this.latest(successor) : tab;
  }

  async close(tab: Tab, deadline: Deadline): Promise<void> {
    this.#remove(tab);
    this.leave(tab);
    const { id: sessionId, connection: { root } } = tab.page.session;
    if (tab.lent) return void await root.send("Target.detachFromTarget", { sessionId }, deadline).catch(ignore);
    await root.send("Target.closeTarget", { targetId: tab.targetId }, deadline).catch(tolerate("detached", "closed"));
  }

  /** Once a caller knows that the active tab has gone, its opener or the newest tab becomes active. */
  leave(gone: Tab): void {
    if (this.active !== gone || this.all.includes(gone)) return;
    // After the browser's death an empty tab would pass for the page, so calls fail until one navigates.
    if (gone.failure?.fault === "closed" && this.all.length === 0) return;
    this.active = gone.opener && this.all.includes(gone.opener) ? gone.opener : this.all.at(-1);
  }

  #add(tab: Tab, index: number): void {
    this.all.splice(index, 0, tab);
    tab.page.session.ended.on(({ fault }) => fault !== "crashed" && this.#remove(tab));
    tab.dialogs.opened.on(() => this.asked.emit(tab));
    tab.start();
    this.added.emit(tab);
  }

  #remove(tab: Tab): void {
    if (!this.all.includes(tab)) return;
    this.all.splice(this.all.indexOf(tab), 1);
    this.removed.emit(tab);
  }
}
