import { join } from "node:path";
import { Emitter } from "../../../../../cdp/emitter.ts";
import { Failure } from "../../../../base/errors.ts";
import { LIMITS } from "../../../../base/limits.ts";
import { shortUrl } from "../../../../base/text.ts";
import { toFailure } from "../../../../dispatch/failures.ts";
import type { Call } from "../../../../dispatch/tool.ts";
import type { Link } from "../../../../injected/read/links.ts";
import { type Gap, isLoginAddress } from "../../../../page/gaps.ts";
import { mayPass } from "../../../../page/requests.ts";
import { writeAtomically } from "../../../../policy/paths.ts";
import type { Run } from "../../runs/run.ts";
import { Pace } from "../pace.ts";
import { type AskInTab, PASSING, type Reader, type Reading } from "../readers.ts";
import type { Caution } from "./caution.ts";
import { type CrawlFolder, type Entry, fileOf, isUnread, keyOf } from "./folder.ts";
import { tokensIn } from "./seal.ts";
import { SharedParts } from "./shared.ts";
import { filterOf, Site } from "./site.ts";
import { Sitemaps } from "./sitemaps.ts";
import { Twins } from "./twins.ts";
import { type Go, type Visit, Visitor } from "./visitor.ts";

export interface Bounds {
  depth: number;
  maxPages: number;
  perSecond: number;
  include: string[];
  exclude: string[];
}

/** `mark` writes the page's file again, as partial. */
type Ending = Partial<Entry> & { mark?(reason: string): Promise<void> };

const TRIES = 5;
const MOVES = 5;
const WANTS_LOGIN = "it asks for a login";
const IS_TWIN = "several addresses give this same answer, so the login may be lost";
const FOR_NOW = new Set([302, 303, 307]);

/** Reads a site one depth after another, so that each page is reached by its shortest way. */
export class Crawler implements Reading {
  /** Sitemaps that could not be read. */
  readonly warnings: string[] = [];
  /** Whether the page limit has left some unread. */
  isCut = false;
  readonly shared: SharedParts;
  readonly #changed = new Emitter();
  readonly #twins = new Twins();
  readonly #pace: Pace;
  readonly #isWanted: (url: string) => boolean;
  #site: Site | undefined;
  /** The pages that this run has read, and that asked for no login. */
  readonly #open = new Set<number>();
  #depth = 0;
  #waiting: Iterator<string>;
  #busy = 0;
  #isOver = false;

  constructor(readonly run: Run, readonly folder: CrawlFolder, readonly bounds: Bounds, readonly caution: Caution) {
    this.shared = new SharedParts(folder.shared, folder.discretion.mask);
    this.#pace = new Pace(1000 / bounds.perSecond);
    this.#isWanted = filterOf(bounds.include, bounds.exclude);
    this.#waiting = [folder.startUrl].values();
  }

  isOver(): boolean {
    return this.#isOver;
  }

  reader(): Reader {
    const visitor = new Visitor(this.run.stop);
    return {
      skim: visitor,
      readNext: async (ask, look) => {
        const url = await this.#take();
        if (url === undefined) return;
        const go: Go = (address, wish) => this.#persist(() => visitor.go(ask, look, address, wish));
        try {
          await (this.#depth === 0 ? this.#begin(ask, go) : this.#read(ask, go, url));
        } catch (error) {
          this.#isOver = true;
          throw error;
        } finally {
          this.#busy--;
          this.#changed.emit();
        }
      },
    };
  }

  async #take(): Promise<string | undefined> {
    const { folder, bounds } = this;
    while (!this.#isOver) {
      const isFull = this.#depth > 0 && folder.saved + this.#busy >= bounds.maxPages;
      const { value: url } = isFull && this.#busy > 0 ? { value: undefined } : this.#waiting.next();
      if (url !== undefined && !isFull) {
        this.#busy++;
        if (this.#depth > 0) folder.taken.add(keyOf(url));
        return url;
      }
      const busy = this.#busy;
      if (busy > 0) await this.#changed.until(() => this.#busy !== busy || this.#isOver, this.run.stop);
      else if (url !== undefined) this.isCut = this.#isOver = true;
      else if (this.#depth >= bounds.depth || !folder.has(this.#depth + 1)) this.#isOver = true;
      else this.#waiting = folder.waiting(++this.#depth).filter(this.#isWanted);
    }
    this.#changed.emit();
  }

  async #persist(go: () => Promise<Visit>): Promise<Visit> {
    for (let tries = 0;; tries++) {
      await this.#pace.turn(this.run.stop);
      const visit = await go();
      const { hops, failure, gap, retryAfter = gap?.retryAfter } = visit;
      const status = hops.at(-1)?.status;
      const isBusy = status === 429 || (retryAfter !== undefined && (status === 503 || gap?.mayPass));
      const mayMend = gap?.mayPass || mayPass({ status, error: failure?.message }) || PASSING.has(failure?.code ?? "");
      if (isBusy) this.#pace.backOff(retryAfter, tries);
      if (isBusy ? tries === TRIES - 1 : tries > 0 || !mayMend) return visit;
    }
  }

  /** The start may lead to another origin, such as that with `www`, which is then the site. */
  async #begin(ask: AskInTab, go: Go): Promise<void> {
    const { folder } = this;
    let url: string | undefined = folder.origin ?? folder.startUrl;
    for (let moves = 0; url !== undefined && moves < MOVES; moves++) {
      const { origin } = new URL(url);
      this.#site = await Site.at(origin, go, this.#isHarmless);
      this.#pace.gapMs = Math.max(this.#pace.gapMs, this.#site.robots.gapMs);
      if (folder.origin) break;
      folder.taken.add(keyOf(url));
      const { outcome, to, error, reason, status }: Entry = await this.#read(ask, go, url);
      // A start that is not all there is read again by the next crawl.
      if (outcome === "saved" && !reason) await folder.settleOn(origin);
      else if (outcome !== "saved" && outcome !== "partial" && outcome !== "redirected") {
        const why = {
          disallowed: "robots.txt disallows it",
          skipped: `it may change something, as ${reason}`,
          not_a_page: "it is not a page",
          failed: error ?? `HTTP ${status}`,
        };
        throw new Failure("NAVIGATION_FAILED", {
          message: `Cannot crawl ${shortUrl(url, 150)}: ${why[outcome]}`,
          hint: "Start at another address",
        });
      }
      url = to;
    }
    if (this.bounds.depth > 0) await this.#readSitemaps(go, this.#site as Site);
    let left = 0;
    for (let depth = 1; depth <= this.bounds.depth && folder.has(depth); depth++) {
      for (const waiting of folder.waiting(depth)) if (this.#isWanted(waiting)) left++;
    }
    this.#expect(left, true);
  }

  readonly #isHarmless = (url: string): boolean => this.caution.reasonToSkip(url) === undefined;

  /** What a sitemap names counts as linked from the start. */
  async #readSitemaps(go: Go, site: Site): Promise<void> {
    let wanted = 0;
    for await (const { pages, warning, isLast } of new Sitemaps(site, go, this.#isHarmless)) {
      this.run.stop.check();
      if (warning) this.warnings.push(warning);
      wanted += this.#queue(pages);
      // More pages are known than this crawl may read.
      if (wanted > this.bounds.maxPages && !isLast) return void (this.isCut = true);
    }
  }

  /** Returns how many are new and wanted. */
  #queue(urls: string[]): number {
    const own = urls.filter((url) => this.#site?.has(url));
    const { length } = this.folder.queue(own, this.#depth + 1).filter(this.#isWanted);
    if (this.#depth < this.bounds.depth) this.#expect(length);
    return length;
  }

  #expect(more: number, afresh = false): void {
    const { progress } = this.run.record;
    const totalSteps = Math.min((afresh ? progress.doneSteps : progress.totalSteps) + more, this.bounds.maxPages);
    this.run.update({ progress: { ...progress, totalSteps: Math.max(totalSteps, progress.doneSteps) } });
  }

  /** Returns the entry of the last address that it came to. */
  async #read(ask: AskInTab, go: Go, url: string): Promise<Entry> {
    const [{ folder: { taken } }, site, depth] = [this, this.#site as Site, this.#depth];
    if (!site.allows(url)) return this.#record([{ url, depth, outcome: "disallowed" }]);
    const reason = this.caution.reasonToSkip(url);
    if (reason) return this.#record([{ url, depth, outcome: "skipped", reason }]);
    const own = new Set<string>();
    const skipped: Entry[] = [];
    const { isSignedIn } = this.caution;
    let repeat: string | undefined;
    const follows = (next: string): boolean => {
      if (own.has(next) || keyOf(next) === keyOf(url)) return true;
      if (!site.has(next) || !site.allows(next) || (depth > 0 && !this.#isWanted(next))) return false;
      if (repeat || (depth > 0 && taken.has(keyOf(next)))) {
        // Only a look tells whether it is where a lost login leads.
        const mayBeLogin = isSignedIn && !this.#open.has(keyOf(next)) && !isLoginAddress(next);
        if (!mayBeLogin || !this.#isHarmless(next)) return false;
        repeat ??= next;
        return true;
      }
      taken.add(keyOf(next));
      const reason = this.caution.reasonToSkip(next);
      if (reason) skipped.push({ url: next, depth, outcome: "skipped", reason });
      else own.add(next);
      return !reason;
    };
    const { hops, unfollowed: away, isShown: isOpen, failure, gap, gist } = await go(url, {
      follows,
      wantsGist: isSignedIn,
    });
    const end = away ?? hops.at(-1)?.url ?? url;
    const isLedToLogin = keyOf(end) !== keyOf(url.split("#")[0] ?? "") &&
      (gap?.kind === "login" || isLoginAddress(end));
    const wantsLogin = !isLoginAddress(url) && (isLedToLogin || gap?.kind === "login");
    if (isLedToLogin && wantsLogin && isSignedIn) {
      for (const hop of own) taken.delete(keyOf(hop));
      return this.#record([{ url, depth, outcome: "failed", error: WANTS_LOGIN }]);
    }
    if (isOpen && gap?.kind !== "login") this.#open.add(keyOf(end));
    if (repeat) hops.length = hops.findIndex((hop) => hop.url === repeat);
    const [unfollowed, isShown] = [repeat ?? away, isOpen && !repeat];
    const chain = [...new Map(hops.map((hop, index) => [hop.url, { ...hop, index }])).values()].sort((a, b) =>
      a.index - b.index
    );
    const nameOf = (hop?: { url: string }): string => !hop || hop.url === url.split("#")[0] ? url : hop.url;
    const last = { url: nameOf(chain.at(-1)), depth, status: chain.pop()?.status };
    const passed = chain.map((hop): Entry => ({
      url: nameOf(hop),
      depth,
      outcome: "redirected",
      status: hop.status,
      to: last.url,
    }));
    const error = failure?.message ?? (isShown && gap?.kind === "wall" ? gap.reason : undefined);
    const conclude = async (): Promise<Ending> => {
      if (error) return { outcome: "failed", status: undefined, error };
      const isExcused = gap?.kind === "login" && !(wantsLogin && isSignedIn);
      if (isShown) return await this.#save(ask, last.url, isExcused ? undefined : gap);
      if (unfollowed) return { outcome: "redirected", to: unfollowed };
      return { outcome: (last.status ?? 0) >= 400 ? "failed" : "not_a_page" };
    };
    const { mark, ...ending } = await conclude();
    const entries: [Entry, ...Entry[]] = [{ ...last, outcome: "saved", ...ending }, ...passed, ...skipped];
    // With no login it is no fault, but a later crawl may have one.
    const asked = entries.find((it) => it.url === url);
    if (wantsLogin && asked) asked.reason ??= WANTS_LOGIN;
    // No link may lead straight to where a redirect has ended, and the next crawl must find it.
    if (depth > 0 && isUnread(entries[0])) this.folder.queue([last.url], depth);
    const entry = this.#record(entries);
    if (!isSignedIn || depth === 0 || !asked || asked.reason) return entry;
    if (asked.to && FOR_NOW.has(asked.status ?? 0)) {
      const doubt = (): void => this.folder.record({ ...asked, outcome: "failed", error: IS_TWIN });
      await this.#twins.note(url, asked.to.replace(/\?.*/s, ""), doubt);
    } else if (gist && asked.file && !/not found|\b404\b/i.test(gist)) {
      await this.#twins.note(url, gist, () => {
        this.folder.record({ ...asked, outcome: "partial", reason: IS_TWIN }, false);
        return mark?.(IS_TWIN);
      });
    }
    return entry;
  }

  async #save(ask: AskInTab, url: string, gap: Gap | undefined): Promise<Ending> {
    const whole = { max_chars: LIMITS.maxChars };
    let links: Link[] = [];
    const onLinks = (found: Link[]): void => void (links = found.filter((it) => this.#site?.has(it.url)));
    let hold: ((save: (text: string) => Promise<void>) => Promise<void>) | undefined;
    const trim: Call["trim"] = (root, write) => {
      const trimmed = this.shared.trim(root);
      hold = (save) => trimmed.hold((other) => save(write(other)));
      return trimmed.root;
    };
    const read = await Promise.all([
      ask("browser_read", whole, { trim }),
      ask("browser_read", { format: "links" }, { onLinks }),
    ])
      .catch((error) => toFailure(error));
    this.run.stop.check();
    if (read instanceof Failure) return { outcome: "failed", status: undefined, error: read.message };
    const shown = this.folder.discretion.mask(url);
    // A page may repeat its own token, under any name.
    for (const token of tokensIn(url, shown)) this.run.secrets.add(token);
    const { title, partial } = this.run.secrets.mask(read[0]);
    let reason = gap ? this.folder.discretion.mask(gap.reason) : partial as string | undefined;
    const file = fileOf(url, shown);
    let body = read[0].text;
    const save = (text = body): Promise<void> => {
      const fields = Object.entries({ url: shown, title, ...reason && { partial: reason } });
      const head = `---\n${fields.map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`).join("")}---`;
      return writeAtomically(join(this.folder.path, file), `${head}\n\n${this.run.secrets.mask(body = text)}\n`);
    };
    await save();
    await hold?.(save);
    this.caution.hear(links);
    this.#queue(links.map((it) => it.url));
    return {
      outcome: reason ? "partial" : "saved",
      file,
      title: title as string,
      reason,
      mark: (why) => (reason = why, save()),
    };
  }

  #record(entries: [Entry, ...Entry[]]): Entry {
    const [{ outcome, url, status }] = entries;
    for (const entry of entries) this.folder.record(entry);
    this.run.advance(`${outcome.replaceAll("_", " ")} ${shortUrl(this.folder.discretion.mask(url), 150)}`, { status });
    return entries[0];
  }
}
