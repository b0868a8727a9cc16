import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unescape } from "node:querystring";
import * as v from "valibot";
import { invalid } from "../../../../base/errors.ts";
import { LIMITS } from "../../../../base/limits.ts";
import { shortUrl } from "../../../../base/text.ts";
import { MASK } from "../../../../policy/credentials.ts";
import { safeName, writeAtomically } from "../../../../policy/paths.ts";
import { Lock } from "../../../../session/lock.ts";
import { Stored } from "../../../../session/stored.ts";
import { Journal, jsonPieces } from "../../runs/journal.ts";
import type { Doubt } from "./doubts.ts";
import type { Seal } from "./seal.ts";
import type { Line } from "./shared.ts";
import { normalised } from "./spelling.ts";

/** What became of one address. */
export interface Entry {
  url: string;
  depth: number;
  outcome: "saved" | "partial" | "redirected" | "disallowed" | "skipped" | "not_a_page" | "failed";
  status?: number;
  file?: string;
  title?: string;
  /** Where it led. */
  to?: string;
  error?: string;
  /** Why it was skipped, or is not all there. */
  reason?: string;
}

/** How the folder is kept free of secrets. */
export interface Discretion {
  mask<T>(value: T): T;
  seal: Seal;
}

/** An entry whose address is masked has the `key` of the real one. */
type Done = Entry & { key?: number };
type Queued = string | { sealed: string };

const Start = v.object({
  startUrl: v.string(),
  /** Version 1 has none, as it did not mask the address. */
  key: v.optional(v.number()),
  /** Where the start has led, once that is known. */
  origin: v.optional(v.string()),
});
const [START_1, START] = [new Stored(1, Start), new Stored(2, Start)];
const [FOLDER_DEPTH, NAME_CHARS] = [6, 60];

const digestOf = (url: string): string => createHash("sha256").update(url).digest("hex");
/** Version 0.2.0 made its keys from addresses as they were spelled. */
const keyAsSpelled = (url: string): number => parseInt(digestOf(url).slice(0, 13), 16);
/** A number takes a small part of the room of an address. All spellings of one have the same. */
export const keyOf = (url: string): number => keyAsSpelled(normalised(url));

const keyOfDone = ({ key, url }: Done): number => key ?? keyOf(url);

function startIn(folder: string): v.InferOutput<typeof Start> | undefined {
  const path = join(folder, ".crawl", "start.json");
  return START_1.peek(path) ?? START.read(path);
}

/** A site's dead links are no fault of the crawl's. */
export const isUnread = ({ outcome, status }: Entry): boolean =>
  outcome === "partial" || (outcome === "failed" && status !== 404 && status !== 410);

/** A later crawl tries again what was not read or asked for a login, and judges again what was left alone. */
const isFinal = (entry: Entry): boolean => !isUnread(entry) && !entry.reason && entry.outcome !== "disallowed";

/** It is named after the address as `shown`. The digest keeps apart those that differ in a query, a case or a slash. */
export function fileOf(url: string, shown: string = url): string {
  const path = shown.replace(/^[^/]*\/\/[^/]*|[?#].*/gs, "").replaceAll(MASK, "");
  const names = path.split("/").slice(1).map((it) => safeName(unescape(it).slice(0, NAME_CHARS), "index"));
  const stem = (names.pop() ?? "").replace(/\.x?html?$/i, "");
  const folders = names.slice(0, FOLDER_DEPTH).map((it) => it.replace(/\.(md|json)$/i, "_$1"));
  return [...folders, `${stem}-${digestOf(url).slice(0, 10)}.md`].join("/");
}

/** A crawl on disk: its pages, the addresses that it has found at each depth, and what became of them. */
export class CrawlFolder implements Disposable {
  /** The addresses that have been found, and those that have been asked for. */
  readonly #found = new Set<number>();
  readonly taken = new Set<number>();
  readonly #done: Journal<Done>;
  /** What links have said against addresses. In the journal, a key with no doubt has been cleared. */
  readonly #doubts = new Map<number, Doubt>();
  readonly #doubted: Journal<{ key: number; doubt?: Doubt }>;
  /** What has been left out of pages as the site's own. */
  readonly shared: Journal<Line>;
  saved = 0;
  origin: string | undefined;

  private constructor(
    readonly path: string,
    readonly startUrl: string,
    readonly lock: Lock,
    readonly discretion: Discretion,
  ) {
    this.#doubted = new Journal(this.#own("doubts.jsonl"));
    this.shared = new Journal(this.#own("shared.jsonl"));
    this.#done = new Journal(this.#own("done.jsonl"));
  }

  static check(path: string, startUrl: string): void {
    const earlier = startIn(path);
    if (earlier && ![keyOf(startUrl), keyAsSpelled(startUrl)].includes(earlier.key ?? keyOf(earlier.startUrl))) {
      throw invalid(`Cannot use ${path}: it holds a crawl of ${shortUrl(earlier.startUrl)}`, "Choose another folder");
    }
    const isFile = existsSync(path) && !existsSync(`${path}/.`);
    if (isFile || (!earlier && existsSync(join(path, "index.json")))) {
      throw invalid(
        `Cannot use ${path}: it ${isFile ? "is a file" : "has an index.json of its own"}`,
        "Choose another folder",
      );
    }
  }

  static async open(path: string, startUrl: string, discretion: Discretion): Promise<CrawlFolder> {
    mkdirSync(join(path, ".crawl"), { recursive: true });
    const lock = await Lock.take(join(path, ".crawl", "lock"), 0);
    if (!lock) throw invalid(`Cannot use ${path}: another crawl is writing to it`, "Wait for that to end");
    const folder = new CrawlFolder(path, startUrl, lock, discretion);
    await folder.#resume().catch((error) => {
      lock[Symbol.dispose]();
      throw error;
    });
    return folder;
  }

  async #resume(): Promise<void> {
    const journals = readdirSync(this.#own("")).filter((it) => it.endsWith(".jsonl"));
    for (const name of journals) new Journal(this.#own(name)).mend();
    const levels = journals.filter((it) => it.startsWith("depth-"));
    if (levels.every((name) => this.#recall(new Journal(this.#own(name))))) {
      await this.settleOn(startIn(this.path)?.origin);
    } else {
      // The site's pages give the addresses again. The queue goes last, so that a crash here changes nothing.
      await this.settleOn(undefined);
      for (const name of ["done.jsonl", "doubts.jsonl", ...levels.sort()]) rmSync(this.#own(name), { force: true });
      this.#found.clear();
    }
    for (const [{ key, doubt }] of this.#doubted.entries()) this.#setDoubt(key, doubt);
    for (const [entry] of this.#done.entries()) {
      // A later entry may take back an earlier one.
      if (this.taken.delete(keyOfDone(entry)) && entry.file) this.saved--;
      if (!isFinal(entry)) continue;
      this.taken.add(keyOfDone(entry));
      if (entry.file) this.saved++;
    }
    this.queue([this.startUrl], 0);
  }

  /** False if the queue is of no use: another home has sealed it, or version 1 has masked it or left a secret in it. */
  #recall(level: Journal<Queued[]>): boolean {
    for (const queued of level.entries().flatMap(([it]) => it)) {
      const url = this.#unsealed(queued);
      if (!url || (url === queued && (url.includes(MASK) || this.#isSecret(url)))) return false;
      this.#found.add(keyOf(url));
    }
    return true;
  }

  #isSecret(url: string): boolean {
    return this.discretion.mask(url) !== url;
  }

  #unsealed(queued: Queued): string | undefined {
    return typeof queued === "string" ? queued : this.discretion.seal.open(queued.sealed);
  }

  #own(name: string): string {
    return join(this.path, ".crawl", name);
  }

  #level(depth: number): Journal<Queued[]> {
    return new Journal(this.#own(`depth-${depth}.jsonl`));
  }

  async settleOn(origin: string | undefined): Promise<void> {
    this.origin = origin;
    const { startUrl, discretion } = this;
    await START.write(this.#own("start.json"), { startUrl: discretion.mask(startUrl), key: keyOf(startUrl), origin });
  }

  get isFull(): boolean {
    return this.#found.size >= LIMITS.crawlAddresses;
  }

  /** Returns those that are new. */
  queue(urls: string[], depth: number): string[] {
    const found = this.#found;
    const fresh = urls.filter((url) => !this.isFull && found.size < found.add(keyOf(url)).size);
    const queued = fresh.map((url) => this.#isSecret(url) ? { sealed: this.discretion.seal.close(url) } : url);
    if (fresh.length > 0) this.#level(depth).append(queued);
    return fresh;
  }

  doubtOf(url: string): Doubt | undefined {
    return this.#doubts.get(keyOf(url)) ?? this.#doubts.get(keyAsSpelled(url));
  }

  /** Call it before the address is queued, so that no crash leaves it there without its doubt. */
  doubt(url: string, doubt: Doubt | undefined): void {
    const key = keyOf(url);
    if (doubt && this.#doubts.size >= LIMITS.crawlAddresses) return;
    this.#doubted.append({ key, doubt: this.discretion.mask(doubt) });
    this.#setDoubt(key, doubt);
  }

  #setDoubt(key: number, doubt: Doubt | undefined): void {
    if (doubt) this.#doubts.set(key, doubt);
    else this.#doubts.delete(key);
  }

  /** Lets an address that was skipped be queued and taken again. */
  forget(url: string): void {
    this.#found.delete(keyOf(url));
    this.taken.delete(keyOf(url));
  }

  has(depth: number): boolean {
    return existsSync(this.#level(depth).path);
  }

  /** The addresses of one depth that are yet to be asked for. */
  waiting(depth: number): IteratorObject<string> {
    return this.#level(depth).entries().flatMap(([queued]) => queued.flatMap((it) => this.#unsealed(it) ?? [])).filter((
      url,
    ) => !this.taken.has(keyOf(url)));
  }

  /** Call it once the page's links are queued: a crash before then only has the page read again. */
  record(entry: Entry, isNew = true): void {
    const key = this.#isSecret(entry.url) ? keyOf(entry.url) : undefined;
    this.#done.append({ ...this.discretion.mask(entry), file: entry.file, key });
    if (entry.file && isNew) this.saved++;
  }

  /** Each address once, with what last became of it. */
  *entries(): Generator<Entry> {
    const retried = new Map<number, number>();
    for (const [entry, { start }] of this.#done.entries()) {
      const key = keyOfDone(entry);
      if (entry.depth === 0 || !isFinal(entry) || retried.has(key)) retried.set(key, start);
    }
    for (const [done, { start }] of this.#done.entries()) {
      const { key: _, ...entry } = done;
      if ((retried.get(keyOfDone(done)) ?? start) === start) yield entry;
    }
  }

  writeIndex(complete: boolean): Promise<void> {
    const startUrl = this.discretion.mask(this.startUrl);
    const shared = [...this.shared.entries().map(([line]) => line)];
    const json = jsonPieces({ version: 1, startUrl, complete, shared }, "pages", this.entries());
    return writeAtomically(join(this.path, "index.json"), json);
  }

  [Symbol.dispose](): void {
    this.lock[Symbol.dispose]();
  }
}
