import type { CallOptions } from "./connection.ts";
import { AxleError, refusal } from "./errors.ts";
import { type BrowserClickResult, type BrowserScreenshotArgs, onWire, type Tools } from "./generated.ts";
import type { Masker } from "./masking.ts";
import { limitOf, type Timed } from "./waiting.ts";

/** What an action did and what changed, as axle reports it. */
export type Evidence = BrowserClickResult;

/** A program wants all of a page, where a model wants a part. */
export const WHOLE: { maxChars: number } = { maxChars: 50_000_000 };

/** An alert, a confirm, a prompt or a page's question before it is left. */
export interface Dialog {
  type(): string;
  message(): string;
  defaultValue(): string;
  accept(text?: string): Promise<void>;
  dismiss(): Promise<void>;
}

export type Listener = (event: never) => unknown;
export type PictureOptions = Pick<BrowserScreenshotArgs, "path"> & Timed;
type Asked = NonNullable<Evidence["dialog"]>;

/** The tab that made a session's last call. After anyone else's, its address may have changed unheard. */
export const lastCallers: WeakMap<Tools, Tab> = new WeakMap();

/** What a page, its frames and their elements share: the way to axle, and what its replies have said. */
export class Tab {
  timeout: number | undefined;
  readonly listeners: Record<"dialog" | "popup", Set<Listener>> = { dialog: new Set(), popup: new Set() };
  #url: string | undefined;
  #asking: { timestamp: number; heard: Promise<void> } | undefined;

  /** `opened` makes the page of a tab that an action has opened. */
  constructor(readonly tools: Tools, readonly id?: string, readonly opened?: (id: string) => unknown) {}

  /** As of the last reply, if that is sure. */
  get url(): string | undefined {
    return lastCallers.get(this.tools) === this ? this.#url : undefined;
  }

  /** A relative address starts from the session's `baseURL`. */
  address(url: string): string {
    const { baseURL } = this.tools;
    return baseURL && url ? new URL(url, baseURL).href : url;
  }

  /** A `timeout` of null is axle's own, for a look that is part of a wait. */
  async call<T = Evidence>(tool: string, args: object): Promise<T> {
    const { signal, timeout = this.timeout, ...rest }: CallOptions & { timeout?: number | null } = args;
    if ("mask" in rest) {
      throw refusal(
        "INVALID_PARAMETER",
        "Cannot use the option mask",
        "Secrets are masked. Hide the rest with a style",
      );
    }
    const limit = timeout === undefined || timeout === null ? {} : { timeoutMs: limitOf(timeout) };
    const send = (): Promise<T & Partial<Evidence> & { url?: string }> => {
      this.#url = this.url;
      const sent = this.tools.call<never>(tool, onWire(tool, { tab: this.id, ...limit, ...rest }), { signal });
      lastCallers.set(this.tools, this);
      return sent;
    };
    const reply = await send().catch(async (error) => {
      if (!(error instanceof AxleError && error.code === "DIALOG_OPEN" && error.details.dialog)) throw error;
      if (!await this.#ask(error.details.dialog as Asked, error.details.tab)) throw error;
      if (error.outcome !== "not_done") {
        throw new AxleError("A dialog has cut the call short, and its listeners have heard of it", {
          ...error,
          hint: "Open the dialog with an action, such as click",
        });
      }
      return await send();
    });
    this.#url = tool === "browser_info" ? reply.url : reply.after?.url ?? this.#url;
    for (const { targetId } of reply.newTabs ?? []) {
      const page = this.opened?.(targetId);
      for (const listener of [...this.listeners.popup]) listener(page as never);
    }
    const answer = reply.nextActions?.find((it) => it.tool === "browser_dialog");
    if (reply.dialog) await this.#ask(reply.dialog, answer?.args.tab);
    return reply;
  }

  /** The picture, as PNG. With a `path`, it is also written there, in the format that its ending names. */
  async picture({ path, ...args }: PictureOptions): Promise<Uint8Array> {
    const [{ mkdir, readFile, rm, writeFile }, { dirname }] = await Promise.all([
      import("node:fs/promises"),
      import("node:path"),
    ]);
    const format = /\.jpe?g$/i.test(path ?? "") ? "jpeg" : /\.webp$/i.test(path ?? "") ? "webp" : "png";
    const shot = await this.call<{ path: string }>("browser_screenshot", { format, ...args });
    const picture = await readFile(shot.path);
    await rm(shot.path);
    if (path) await mkdir(dirname(path), { recursive: true }).then(() => writeFile(path, picture));
    return picture;
  }

  /** These texts without their secrets, or none of them if axle cannot say. */
  async masked(texts: string[]): Promise<string[]> {
    if (!("masked" in this.tools)) return texts;
    return await (this.tools as Masker).masked(texts, this.id).catch(() => []);
  }

  /** Hears of an expectation that has held, as `browser_expect` would take it. */
  held(_expected: object): Promise<void> {
    return Promise.resolve();
  }

  listenersOf(event: string): Set<Listener> {
    if (event === "dialog" || event === "popup") return this.listeners[event];
    const hint = "The events are dialog and popup. An action waits for what it causes, and its result names that";
    throw refusal("INVALID_PARAMETER", `Cannot listen for ${JSON.stringify(event)}`, hint);
  }

  /** Who is to hear of a dialog. With nobody, it stays open. */
  answerers(_type: string): Listener[] {
    return [...this.listeners.dialog];
  }

  /** Several calls may meet one dialog, whose listeners hear of it once. Gives whether it has any. */
  async #ask(asked: Asked, tab: unknown = this.id): Promise<boolean> {
    const { timestamp, type } = asked;
    if (this.#asking?.timestamp !== timestamp) {
      if (this.answerers(type).length === 0) return false;
      this.#asking = { timestamp, heard: this.#show(asked, tab) };
    }
    await this.#asking.heard;
    return true;
  }

  async #show({ type, message, defaultValue = "" }: Asked, tab: unknown): Promise<void> {
    let answered: Promise<void> | undefined;
    const answer = (action: string, text?: string): Promise<void> =>
      answered = this.call("browser_dialog", { action, text, tab }).then(() => {});
    const dialog: Dialog = {
      type: () => type,
      message: () => message,
      defaultValue: () => defaultValue,
      accept: (text) => answer("accept", text),
      dismiss: () => answer("dismiss"),
    };
    for (const listener of this.answerers(type)) await listener(dialog as never);
    await answered;
  }
}
