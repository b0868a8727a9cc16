import { constants, createWriteStream } from "node:fs";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Protocol } from "../../cdp/connection.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { ignore } from "../../cdp/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { claimName, partialPath, safeName } from "../policy/paths.ts";
import { clip, quote } from "../base/text.ts";
import { Ring } from "../base/ring.ts";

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

  /** `keep` makes an artifact of a finished file, and returns its id. */
  constructor(readonly folder: string, readonly keep: (path: string) => Promise<string>) {}

  begin({ guid, url, suggestedFilename }: Protocol.Browser.DownloadWillBeginEvent, targetId: string): void {
    const filename = safeName(suggestedFilename);
    const download = this.history.add({
      id: guid,
      url: clip(url, 500),
      filename,
      state: "running",
      bytes: 0,
      targetId,
    });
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
      partial = partialPath(join(this.folder, download.filename));
      // A sandboxed browser that had been taken over could leave a link to one of our files.
      const source = await open(staged, constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0));
      await pipeline(source.createReadStream(), createWriteStream(partial));
      const path = await claimName(partial, download.filename);
      this.#end(download, { state: "completed", path, artifactId: await this.keep(path).catch(ignore) });
      await rm(staged).catch(ignore);
    } catch (error) {
      this.#end(download, { state: "failed", error: (error as Error).message });
      if (partial) await rm(partial).catch(ignore);
    }
  }

  abandon(): void {
    for (const download of this.running.values()) this.#end(download, { state: "failed", error: "the browser closed" });
  }

  #end(download: Download, ending: Partial<Download>): void {
    this.running.delete(download.id);
    this.changed.emit(Object.assign(download, ending));
  }
}
