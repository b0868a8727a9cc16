import type { CallOptions } from "./connection.ts";
import { AxleError, refusal } from "./errors.ts";
import { type BrowserTabsResult, type SessionsStartResult, Tools } from "./generated.ts";
import { Page } from "./page.ts";
import { lastCallers, WHOLE } from "./tab.ts";

/** The errors that mean there is nothing left to let go of. */
const GONE = ["SESSION_NOT_FOUND", "SESSION_OWNED", "DISCONNECTED", "CLIENT_CLOSED"];

const MASKING_MS = 5000;

/** Call it to list the tabs. */
export interface Tabs {
  (): Promise<BrowserTabsResult>;
  /** One tab, by its index, name or `targetId`, or the one that is active now. It stays that tab. */
  get(wanted?: number | string): Promise<Page>;
}

/** One identity in a browser. Every call adds its id. */
export class Session extends Tools implements AsyncDisposable {
  readonly id: string;
  /** Whichever tab is active. */
  readonly page: Page = new Page(this);
  readonly tabs: Tabs = Object.assign(() => this.browserTabs(), { get: this.#listed.bind(this) });
  readonly #client: Tools;
  readonly #onProfile: boolean;
  #released = false;

  constructor(client: Tools, { sessionId, kind }: SessionsStartResult) {
    super();
    this.id = sessionId;
    this.#client = client;
    this.#onProfile = kind === "profile";
  }

  call<T = Record<string, unknown>>(name: string, args: object = {}, options?: CallOptions): Promise<T> {
    lastCallers.delete(this);
    return this.#client.call(name, { session_id: this.id, ...args }, options);
  }

  override offer(paths: string[]): string[] {
    return this.#client.offer(paths);
  }

  /** These texts as axle would give them. The page's own scripts do not see them. */
  async masked(texts: string[], tab?: string): Promise<string[]> {
    const args = {
      ...WHOLE,
      tab,
      expression: JSON.stringify(texts),
      world: "isolated",
      timeoutMs: MASKING_MS,
    } as const;
    return (await this.browserEvaluate(args)).value as string[];
  }

  async #listed(wanted?: number | string): Promise<Page> {
    const { tabs } = await this.tabs();
    const found = tabs.find((it) =>
      wanted === undefined ? it.active : [it.index, it.name, it.targetId].includes(wanted)
    );
    if (found) return this.tab(found.targetId);
    throw refusal("TAB_NOT_FOUND", `Cannot find the tab ${wanted}`, "List them with tabs()");
  }

  /** One tab, by its name or `targetId`. Going to an address opens a tab of a new name. */
  tab(nameOrId: string): Page {
    return new Page(this, { tab: nameOrId });
  }

  /** Gives up control. The window, tabs and refs stay, for any client of the host to attach. */
  async detach(): Promise<void> {
    await this.sessionsDetach();
    this.#released = true;
  }

  /** Closes the browser. A profile keeps its logins. */
  async close(): Promise<void> {
    await this.sessionsClose();
    this.#released = true;
  }

  /** Detaches a session on a profile, and closes any other, unless either has been done. */
  async [Symbol.asyncDispose](): Promise<void> {
    if (this.#released) return;
    await (this.#onProfile ? this.detach() : this.close()).catch((error) => {
      if (!(error instanceof AxleError && GONE.includes(error.code))) throw error;
    });
  }
}
