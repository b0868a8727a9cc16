import type { CallOptions } from "./connection.ts";
import type { Clicking } from "./element.ts";
import { refusal } from "./errors.ts";
import { Frame, type Scope } from "./frame.ts";
import type {
  BrowserFramesResult,
  BrowserNavigateArgs,
  BrowserNavigateResult,
  BrowserScreenshotArgs,
  FrameInfo,
  Tools,
} from "./generated.ts";
import { type Dialog, type Evidence, type Listener, Tab, WHOLE } from "./tab.ts";
import { limitOf, type Timed, timed } from "./waiting.ts";

interface Events {
  dialog: Dialog;
  popup: Page;
}

type Going = BrowserNavigateArgs & Timed;

/** Sends keys to whatever has the focus. */
export class Keyboard {
  constructor(readonly tab: Tab) {}

  press(key: string, { delay: _, ...options }: Timed & { delay?: number } = {}): Promise<Evidence> {
    return this.tab.call("browser_press", { key, ...timed(options) });
  }

  type(text: string, { delay: _, ...options }: Timed & { delay?: number } = {}): Promise<Evidence> {
    return this.tab.call("browser_type", { text, ...timed(options) });
  }
}

export class Mouse {
  constructor(readonly tab: Tab) {}

  click(x: number, y: number, { clickCount, delay: _, ...extras }: Clicking = {}): Promise<Evidence> {
    return this.tab.call("browser_click", { count: clickCount, ...extras, x, y });
  }

  wheel(dx: number, dy: number, options?: Timed): Promise<Evidence> {
    return this.tab.call("browser_scroll", { ...options, dx, dy });
  }
}

/** A page, with those that it has opened. */
export class Context {
  readonly #own: Page;
  #pages: Page[];

  constructor(page: Page) {
    this.#own = page;
    this.#pages = [page];
  }

  pages(): Page[] {
    return [...this.#pages];
  }

  /** It does not become the active tab. */
  async newPage(): Promise<Page> {
    const { tools } = this.#own;
    const active = (await tools.browserTabs()).targetId;
    const { targetId } = await tools.browserTabs({ action: "new" });
    if (active) await tools.browserTabs({ action: "switch", tab: active });
    return this.add(targetId as string);
  }

  waitForEvent(event: "page", options?: Timed): Promise<Page> {
    return this.#own.waitForEvent(event === "page" ? "popup" : event, options);
  }

  add(tab: string): Page {
    const page = new Page(this.#own.tools, { tab }, this);
    this.#pages.push(page);
    return page;
  }

  remove(page: Page): void {
    this.#pages = this.#pages.filter((it) => it !== page);
  }
}

/** One tab, or whichever is active. */
export class Page extends Frame {
  readonly keyboard: Keyboard = new Keyboard(this.tab);
  readonly mouse: Mouse = new Mouse(this.tab);
  readonly #context: Context;

  constructor(tools: Tools, scope: Scope = {}, context?: Context) {
    super(tools, scope, new Tab(tools, scope.tab, (id) => this.#context.add(id)));
    this.#context = context ?? new Context(this);
  }

  goto(url: string, args: Going = {}, options?: CallOptions): Promise<BrowserNavigateResult> {
    return this.tab.call("browser_navigate", { ...args, ...options, url: this.tab.address(url) });
  }

  goBack(args?: Going): Promise<BrowserNavigateResult> {
    return this.tab.call("browser_navigate", { ...args, action: "back" });
  }

  goForward(args?: Going): Promise<BrowserNavigateResult> {
    return this.tab.call("browser_navigate", { ...args, action: "forward" });
  }

  reload(args?: Going): Promise<BrowserNavigateResult> {
    return this.tab.call("browser_navigate", { ...args, action: "reload" });
  }

  /** The picture, as PNG. With a `path`, it is also written there, in the format that its ending names. */
  screenshot(args: BrowserScreenshotArgs & Timed = {}, options?: CallOptions): Promise<Uint8Array> {
    return this.tab.picture({ ...args, ...options });
  }

  /** Every frame, the tab's own first. */
  async frames(options?: CallOptions): Promise<(Frame & { info: FrameInfo })[]> {
    const { frames } = await this.tab.call<BrowserFramesResult>("browser_frames", { ...WHOLE, ...options });
    return frames.map((info) =>
      Object.assign(new Frame(this.tools, { ...this.scope, frameId: info.frameId }, this.tab), { info })
    );
  }

  async setViewportSize(viewport: { width: number; height: number }): Promise<void> {
    await this.tab.call("browser_emulate", { viewport });
  }

  /** For each action, read and wait that gives no `timeout`. */
  setDefaultTimeout(ms: number): void {
    this.tab.timeout = ms;
  }

  context(): Context {
    return this.#context;
  }

  async bringToFront(): Promise<void> {
    if (this.scope.tab) await this.tab.call("browser_tabs", { action: "switch" });
  }

  async close(): Promise<void> {
    await this.tab.call("browser_tabs", { action: "close" });
    this.#context.remove(this);
  }

  /** Hears of each dialog that this page's calls meet, or each tab that its actions open. */
  on<E extends keyof Events>(event: E, listener: (it: Events[E]) => unknown): this {
    this.tab.listenersOf(event).add(listener);
    return this;
  }

  off(event: keyof Events, listener: Listener): this {
    this.tab.listenersOf(event).delete(listener);
    return this;
  }

  once<E extends keyof Events>(event: E, listener: (it: Events[E]) => unknown): this {
    const first = (it: Events[E]): unknown => (this.off(event, first), listener(it));
    return this.on(event, first);
  }

  /** Call it before the action, and await it after. */
  waitForEvent<E extends keyof Events>(event: E, options?: Timed): Promise<Events[E]> {
    const { timeout = this.tab.timeout } = timed(options);
    const [listeners, ms] = [this.tab.listenersOf(event), limitOf(timeout)];
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        listeners.delete(hear);
        reject(refusal("TIMEOUT", `Gave up waiting for a ${event}`, "Start to wait before the action that opens it"));
      }, ms);
      const hear = (it: Events[E]): void => {
        clearTimeout(timer);
        listeners.delete(hear);
        resolve(it);
      };
      listeners.add(hear);
    });
  }
}
