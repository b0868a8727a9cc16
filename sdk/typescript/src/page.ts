import type { CallOptions } from "./connection.ts";
import type {
  BrowserNavigateArgs,
  BrowserNavigateResult,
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
  frame_id?: string;
}

/** One document: a tab's own, or a frame's. */
export class Frame {
  constructor(readonly tools: Tools, readonly scope: Scope = {}) {}

  /** Takes a whole snapshot, of controls only unless `interactive` is false. */
  async observe(spec: SnapshotSpec = {}, options?: CallOptions): Promise<Snapshot> {
    const { interactive = true, urls, selector = this.scope.frame_id && "body" } = spec;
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

  async evaluate<T = unknown>(expression: string, options?: CallOptions): Promise<T> {
    return (await this.tools.browserEvaluate({ ...this.scope, ...WHOLE, expression }, options)).value as T;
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

  /** Every frame, the tab's own first. */
  async frames(options?: CallOptions): Promise<(Frame & { info: FrameInfo })[]> {
    const { frames } = await this.tools.browserFrames({ ...this.scope, ...WHOLE }, options);
    return frames.map((info) =>
      Object.assign(new Frame(this.tools, { ...this.scope, frame_id: info.frameId }), { info })
    );
  }
}
