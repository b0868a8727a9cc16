import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import {
  type BetaBrowserToolsetOptions,
  type BetaURLContext,
  ToolError,
} from "@anthropic-ai/sdk/helpers/beta/toolsets";
import type { BrowserVetResult, Tools } from "../generated.ts";

export type Policies = Pick<BetaBrowserToolsetOptions, "urlPolicy" | "filePolicy">;

/** Digits after a colon are a port. */
const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i;

/** What the model means by an address. Other schemes make no request, so no policy would hear of what they show. */
export function addressOf(written: string): string {
  const text = written.trim();
  const address = SCHEME.test(text) ? text : `https://${text}`;
  if (!URL.canParse(address)) throw new ToolError("Cannot open that: it is not an address. Give a whole URL");
  const { href } = new URL(address);
  if (/^(https?:|file:|about:blank$)/.test(href)) return href;
  throw new ToolError("Cannot open an address of that scheme. Use http or https");
}

/** Puts every request of a session to the toolset's policies, which the SDK asks only about what the model writes. */
export class Fence {
  /** A page or a frame has been refused since the last report. */
  hasRefused = false;
  /** Why the latest page was refused. */
  refusal: ToolError | undefined;
  readonly #name = randomUUID();
  #isUp = false;

  constructor(readonly session: Tools, readonly policies: Policies) {}

  /** With no `urlPolicy` only files are fenced, and only a `file:` page can ask for one. */
  async raiseFor(urls: string[]): Promise<void> {
    if (this.#isUp || !(this.policies.urlPolicy || urls.some((url) => url.startsWith("file:")))) return;
    await this.session.browserVet({ action: "start", name: this.#name });
    this.#isUp = true;
    // axle refuses what gets no answer, until the next call raises the fence again.
    this.#serve().catch(() => this.#isUp = false);
  }

  async lower(): Promise<void> {
    this.#isUp = false;
    // It may never have been up, or the session may have gone first.
    await this.session.browserVet({ action: "stop", name: this.#name }).catch(() => {});
  }

  /** A page may show the files that the model may upload. */
  async checkFile(context: BetaURLContext, url: string): Promise<void> {
    if (!url.startsWith("file:")) return;
    try {
      if ((await this.policies.filePolicy?.resolveUploadPaths(context, [fileURLToPath(url)]))?.length) return;
    } catch {
      // Its words are about uploads.
    }
    throw new ToolError("Cannot open this file: the file policy does not allow it");
  }

  async #serve(): Promise<void> {
    while (this.#isUp) {
      const { requests } = await this.session.browserVet({ action: "next", name: this.#name });
      for (const request of requests) this.#answer(request).catch(() => {});
    }
  }

  async #answer({ id, url, kind }: BrowserVetResult["requests"][number]): Promise<void> {
    let verdict = "allow";
    try {
      // One that is written as a predicate must not let everything through.
      if (await this.policies.urlPolicy?.({}, url) !== undefined) throw new TypeError("urlPolicy gave a value");
      await this.checkFile({}, url);
    } catch (thrown) {
      verdict = "refuse";
      if (kind !== "resource") this.hasRefused = true;
      if (kind === "page") {
        this.refusal = thrown instanceof ToolError ? thrown : new ToolError("refused by the URL policy");
      }
    }
    await this.session.browserVet({ action: "answer", name: this.#name, [verdict]: [id] });
  }
}
