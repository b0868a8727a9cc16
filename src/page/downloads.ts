import { constants } from "node:fs";
import { open, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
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

type Progress = Protocol.Browser.DownloadProgressEvent;

/** Takes a download that has ended from where the browser has put it. */
export type Collect = (event: Progress) => AsyncIterable<Uint8Array>;

export function fromFolder(staging: string): Collect {
  return async function* ({ guid }) {
    const staged = join(staging, guid);
    // A sandboxed browser that had been taken over could leave a link to one of our files.
    yield* (await open(staged, constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0))).createReadStream();
    await rm(staged).catch(ignore);
  };
}

async function* counted(chunks: AsyncIterable<Uint8Array>, download: Download): AsyncGenerator<Uint8Array> {
  download.bytes = 0;
  for await (const chunk of chunks) {
    download.bytes += chunk.length;
    yield chunk;
  }
}

/** A session's downloads. Chrome writes them to a private folder, and only whole files reach the user's. */
export class Downloads {
  readonly history: Ring<Download> = new Ring(LIMITS.downloadHistory);
  readonly changed = new Emitter<Download>();
  readonly running = new Map<string, Download>();
  readonly #unasked = new WeakSet<Download>();
  readonly #collected = new WeakSet<Download>();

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

  /** With no `collect`, the file stays where the browser has put it. */
  async progress(event: Progress, collect: Collect | undefined): Promise<void> {
    const { guid, state, receivedBytes } = event;
    const download = this.running.get(guid);
    if (!download || this.#collected.has(download)) return;
    download.bytes = receivedBytes;
    if (state === "canceled") {
      this.#end(download, {
        state: "failed",
        error: collect ? "it was interrupted" : "there is no disk to save it on",
      });
    }
    if (state !== "completed") return;
    if (!collect) return this.#end(download, { state: "completed" });
    this.#collected.add(download);
    let partial: string | undefined;
    try {
      const unasked = this.#unasked.has(download);
      const folder = unasked ? join(this.config.home, "downloads") : this.config.downloadDir;
      partial = partialPath(join(folder, download.filename), unasked ? 0o700 : undefined);
      await writeFile(partial, counted(collect(event), download));
      if (download.bytes !== receivedBytes) throw new Error(`only ${download.bytes} of ${receivedBytes} bytes arrived`);
      const path = await claimName(partial, download.filename);
      this.#end(download, { state: "completed", path, artifactId: await this.keep(path, unasked).catch(ignore) });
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
