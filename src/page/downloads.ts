import { constants, createWriteStream } from "node:fs";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Protocol } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { ignore } from "../../cdp/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { Ring } from "../base/ring.ts";
import { clip, quote } from "../base/text.ts";
import type { Config } from "../policy/config.ts";
import { isLoadedByName } from "../policy/file_kinds.ts";
import { claimName, partialPath, safeName } from "../policy/paths.ts";

const CHECK_MS = 20;

export interface Download {
  id: string;
  url: string;
  filename: string;
  state: "running" | "completed" | "failed";
  bytes: number;
  /** The tab that started it. A popup's download counts as its opener's. */
  targetId: string;
  path?: string;
  artifactId?: string;
  error?: string;
}

export function describeDownload({ filename, state, bytes, path, error }: Download): string {
  if (state === "completed") {
    return `downloaded ${quote(path ?? filename)} (${bytes} bytes)${path ? "" : " to the browser's own folder"}`;
  }
  if (state === "failed") return `download of ${quote(filename)} failed: ${error}`;
  return `downloading ${quote(filename)} (${bytes} bytes so far)`;
}

/** A session's downloads. Chrome writes them to a private folder, and only whole files reach the user's. */
export class Downloads {
  readonly history: Ring<Download> = new Ring(LIMITS.downloadHistory);
  readonly changed = new Emitter<Download>();
  readonly running = new Map<string, Download>();
  /** Why every download is turned down, where they are. */
  refusal: string | undefined;

  readonly #unasked = new WeakSet<Download>();

  /** `keep` makes an artifact of a finished file, and returns its id. `owned`: the file goes when that expires. */
  constructor(
    readonly config: Pick<Config, "home" | "downloadDir">,
    readonly keep: (path: string, owned: boolean) => Promise<string>,
  ) {}

  /** One that nobody has `asked` for stays out of the user's folder. */
  begin(
    { guid, url, suggestedFilename }: Protocol.Browser.DownloadWillBeginEvent,
    targetId: string,
    asked: boolean,
  ): void {
    const name = safeName(suggestedFilename);
    const filename = isLoadedByName(name) ? `${name}.download` : name;
    const download = this.history.add({
      id: guid,
      url: clip(url, 500),
      filename,
      state: "running",
      bytes: 0,
      targetId,
    });
    if (!asked) this.#unasked.add(download);
    this.running.set(guid, download);
    this.changed.emit(download);
  }

  async progress(
    { guid, state, receivedBytes }: Protocol.Browser.DownloadProgressEvent,
    staging: string | undefined,
  ): Promise<void> {
    const download = this.running.get(guid);
    if (!download) return;
    download.bytes = receivedBytes;
    if (state === "canceled") this.#end(download, { state: "failed", error: this.refusal ?? "it was interrupted" });
    if (state !== "completed") return;
    if (!staging) return this.#end(download, { state: "completed" });
    const staged = join(staging, guid);
    let partial: string | undefined;
    try {
      const unasked = this.#unasked.has(download);
      const folder = unasked ? join(this.config.home, "downloads") : this.config.downloadDir;
      partial = partialPath(join(folder, download.filename), unasked ? 0o700 : undefined);
      // A sandboxed browser that had been taken over could leave a link to one of our files.
      const source = await open(staged, constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0));
      await pipeline(source.createReadStream(), createWriteStream(partial));
      const path = await claimName(partial, download.filename);
      this.#end(download, { state: "completed", path, artifactId: await this.keep(path, unasked).catch(ignore) });
      await rm(staged).catch(ignore);
    } catch (error) {
      this.#end(download, { state: "failed", error: (error as Error).message });
      if (partial) await rm(partial).catch(ignore);
    }
  }

  /** Waits for those that are running, while they keep coming. Returns the ones that have not finished. */
  async finish(): Promise<Download[]> {
    const wanted = [...this.running.values().filter((it) => !this.#unasked.has(it))];
    const state = (): string => wanted.map(({ bytes, state }) => bytes + state).join();
    const end = Date.now() + LIMITS.maxTimeoutMs;
    for (let last = ""; last !== state() && Date.now() < end && wanted.some((it) => it.state === "running");) {
      last = state();
      await Deadline.run(LIMITS.downloadStallMs, async (deadline) => {
        while (last === state()) await deadline.sleep(CHECK_MS);
      }).catch(ignore);
    }
    return wanted.filter((it) => it.state !== "completed");
  }

  abandon(): void {
    for (const download of this.running.values()) this.#end(download, { state: "failed", error: "the browser closed" });
  }

  #end(download: Download, ending: Partial<Download>): void {
    this.running.delete(download.id);
    this.changed.emit(Object.assign(download, ending));
  }
}
