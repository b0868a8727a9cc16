import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { unescape } from "node:querystring";
import * as v from "valibot";
import { invalid } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { shortUrl } from "../../../base/text.ts";
import { safeName, writeAtomically } from "../../../policy/paths.ts";
import { Lock } from "../../../session/lock.ts";
import { Stored } from "../../../session/stored.ts";
import { Journal } from "../../runs/journal.ts";

/** What became of one address. */
export interface Entry {
  url: string;
  depth: number;
  outcome: "saved" | "redirected" | "disallowed" | "not_a_page" | "failed";
  status?: number;
  file?: string;
  title?: string;
  /** Where it led. */
  to?: string;
  error?: string;
}

/** `origin` is where the start has led, once that is known. */
const START = new Stored(1, v.object({ startUrl: v.string(), origin: v.optional(v.string()) }));
const [FOLDER_DEPTH, NAME_CHARS] = [6, 60];

const digestOf = (url: string): string => createHash("sha256").update(url).digest("hex");
/** A number takes a small part of the room of an address. */
export const keyOf = (url: string): number => parseInt(digestOf(url).slice(0, 13), 16);

/** A later crawl tries again what may have been a passing fault. */
const isFinal = ({ outcome, status = 500 }: Entry): boolean => outcome !== "failed" || (status < 500 && status !== 429);

/** The digest keeps apart addresses that differ in their query, their case or a slash. */
export function fileOf(url: string): string {
  const names = new URL(url).pathname.split("/").slice(1).map((it) =>
    safeName(unescape(it).slice(0, NAME_CHARS), "index")
  );
  const stem = (names.pop() ?? "").replace(/\.x?html?$/i, "");
  const folders = names.slice(0, FOLDER_DEPTH).map((it) => it.replace(/\.(md|json)$/i, "_$1"));
  return [...folders, `${stem}-${digestOf(url).slice(0, 10)}.md`].join("/");
}

/** A crawl on disk: its pages, the addresses that it has found at each depth, and what became of them. */
export class CrawlFolder implements Disposable {
  /** The addresses that have been found, and those that have been asked for. */
  readonly #found = new Set<number>();
  readonly taken = new Set<number>();
  readonly #done: Journal<Entry>;
  saved = 0;
  origin: string | undefined;

  private constructor(readonly path: string, readonly startUrl: string, readonly lock: Lock) {
    this.#done = new Journal(this.#own("done.jsonl"));
  }

  static check(path: string, startUrl: string): void {
    const earlier = START.read(join(path, ".crawl", "start.json"));
    if (earlier && earlier.startUrl !== startUrl) {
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

  static async open(path: string, startUrl: string): Promise<CrawlFolder> {
    mkdirSync(join(path, ".crawl"), { recursive: true });
    const lock = await Lock.take(join(path, ".crawl", "lock"), 0);
    if (!lock) throw invalid(`Cannot use ${path}: another crawl is writing to it`, "Wait for that to end");
    const folder = new CrawlFolder(path, startUrl, lock);
    await folder.#resume().catch((error) => {
      lock[Symbol.dispose]();
      throw error;
    });
    return folder;
  }

  async #resume(): Promise<void> {
    await this.settleOn(START.read(this.#own("start.json"))?.origin);
    this.#done.mend();
    for (const name of readdirSync(this.#own("")).filter((it) => it.startsWith("depth-"))) {
      const level = new Journal<string[]>(this.#own(name));
      level.mend();
      for (const [urls] of level.entries()) for (const url of urls) this.#found.add(keyOf(url));
    }
    for (const [entry] of this.#done.entries().filter(([it]) => isFinal(it))) {
      this.taken.add(keyOf(entry.url));
      if (entry.file) this.saved++;
    }
    this.queue([this.startUrl], 0);
  }

  #own(name: string): string {
    return join(this.path, ".crawl", name);
  }

  #level(depth: number): Journal<string[]> {
    return new Journal(this.#own(`depth-${depth}.jsonl`));
  }

  async settleOn(origin: string | undefined): Promise<void> {
    this.origin = origin;
    await START.write(this.#own("start.json"), { startUrl: this.startUrl, origin });
  }

  /** Returns those that are new. */
  queue(urls: string[], depth: number): string[] {
    const found = this.#found;
    const fresh = urls.filter((url) => found.size < LIMITS.crawlAddresses && found.size < found.add(keyOf(url)).size);
    if (fresh.length > 0) this.#level(depth).append(fresh);
    return fresh;
  }

  has(depth: number): boolean {
    return existsSync(this.#level(depth).path);
  }

  /** The addresses of one depth that are yet to be asked for. */
  waiting(depth: number): IteratorObject<string> {
    return this.#level(depth).entries().flatMap(([urls]) => urls).filter((url) => !this.taken.has(keyOf(url)));
  }

  /** Call it once the page's links are queued: a crash before then only has the page read again. */
  record(entry: Entry): void {
    this.#done.append(entry);
    if (entry.file) this.saved++;
  }

  /** Each address once, with what last became of it. */
  *entries(): Generator<Entry> {
    const retried = new Map<number, number>();
    for (const [entry, { start }] of this.#done.entries()) {
      if (entry.depth === 0 || !isFinal(entry) || retried.has(keyOf(entry.url))) retried.set(keyOf(entry.url), start);
    }
    for (const [entry, { start }] of this.#done.entries()) {
      if ((retried.get(keyOf(entry.url)) ?? start) === start) yield entry;
    }
  }

  writeIndex(complete: boolean): Promise<void> {
    const head = JSON.stringify({ version: 1, startUrl: this.startUrl, complete, pages: [] }).slice(0, -"]}".length);
    const lines = this.entries().map((entry, index) => `${index ? "," : ""}\n${JSON.stringify(entry)}`);
    return writeAtomically(join(this.path, "index.json"), [[head], lines, ["\n]}\n"]].values().flatMap((it) => it));
  }

  [Symbol.dispose](): void {
    this.lock[Symbol.dispose]();
  }
}
