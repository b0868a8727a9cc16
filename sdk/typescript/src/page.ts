import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { CallOptions } from "./connection.ts";
import type {
  BrowserNavigateArgs,
  BrowserNavigateResult,
  BrowserScreenshotArgs,
  BrowserWaitArgs,
  BySpec,
  FrameInfo,
  Tools,
} from "./generated.ts";
import { Query } from "./query.ts";
import { Snapshot, type SnapshotSpec, WHOLE } from "./snapshot.ts";

/** A tab, and a frame of it. */
export interface Scope {
  tab?: string;
  frameId?: string;
}

/** One document: a tab's own, or a frame's. */
export class Frame {
  constructor(readonly tools: Tools, readonly scope: Scope = {}) {}

  /** Takes a whole snapshot, of controls only unless `interactive` is false. */
  async observe(spec: SnapshotSpec = {}, options?: CallOptions): Promise<Snapshot> {
    const { interactive = true, urls, selector = this.scope.frameId && "body" } = spec;
    const mode = interactive ? "interactive" : "compact";
    return new Snapshot(
      this,
      spec,
      await this.tools.browserSnapshot({ ...this.scope, ...WHOLE, mode, urls, selector }, options),
    );
  }

  /** An element that is looked for again at each use: by CSS or XPath, or by its role, name, text, label or test id. */
  find(wanted: string | BySpec): Query {
    return new Query(this.tools, {
      ...this.scope,
      ...typeof wanted === "string" ? { selector: wanted } : { by: wanted },
    });
  }

  /** The content as Markdown. */
  async read(options?: CallOptions): Promise<string> {
    return (await this.tools.browserRead({ ...this.scope, ...WHOLE }, options)).text;
  }

  async url(): Promise<string> {
    return (await this.#place()).url;
  }

  async title(): Promise<string> {
    return (await this.#place()).title;
  }

  /** Runs an expression in the page, or a function with arguments that JSON can carry. */
  evaluate<T = unknown>(expression: string, options?: CallOptions): Promise<T>;
  evaluate<A extends unknown[], T>(work: (...args: A) => T, ...args: A): Promise<Awaited<T>>;
  async evaluate(script: string | ((...args: never[]) => unknown), ...rest: unknown[]): Promise<unknown> {
    const given = rest.map((it) =>
      it === undefined ? "undefined" : `JSON.parse(${JSON.stringify(JSON.stringify(it))})`
    );
    const [expression, options] = typeof script === "string"
      ? [script, rest[0] as CallOptions]
      : [`(${script})(${given})`];
    return (await this.tools.browserEvaluate({ ...this.scope, ...WHOLE, expression }, options)).value;
  }

  #place(): Promise<{ url: string; title: string }> {
    return this.scope.frameId
      ? this.evaluate("({ url: location.href, title: document.title })")
      : this.tools.browserInfo({ tab: this.scope.tab, limit: 0 });
  }

  async waitFor(conditions: BrowserWaitArgs, options?: CallOptions): Promise<void> {
    await this.tools.browserWait({ ...this.scope, ...conditions }, options);
  }
}

/** One tab, or whichever is active. */
export class Page extends Frame {
  goto(url: string, args: BrowserNavigateArgs = {}, options?: CallOptions): Promise<BrowserNavigateResult> {
    return this.tools.browserNavigate({ ...this.scope, ...args, url }, options);
  }

  /** The picture, as PNG. With a `path`, it is also written there, in the format that its ending names. */
  async screenshot({ path, ...args }: BrowserScreenshotArgs = {}, options?: CallOptions): Promise<Uint8Array> {
    const format = /\.jpe?g$/i.test(path ?? "") ? "jpeg" : /\.webp$/i.test(path ?? "") ? "webp" : "png";
    const shot = await this.tools.browserScreenshot({ ...this.scope, format, ...args }, options);
    const picture = await readFile(shot.path);
    await rm(shot.path);
    if (path) await mkdir(dirname(path), { recursive: true }).then(() => writeFile(path, picture));
    return picture;
  }

  /** Every frame, the tab's own first. */
  async frames(options?: CallOptions): Promise<(Frame & { info: FrameInfo })[]> {
    const { frames } = await this.tools.browserFrames({ ...this.scope, ...WHOLE }, options);
    return frames.map((info) =>
      Object.assign(new Frame(this.tools, { ...this.scope, frameId: info.frameId }), { info })
    );
  }
}
