import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Session } from "../../session/session.ts";
import { Stored } from "../../session/stored.ts";
import { keyOf } from "../logins/cookie.ts";

type Cookie = Protocol.Network.Cookie;

const JAR = new Stored(
  1,
  v.object({ cookies: v.array(v.looseObject({ name: v.string(), value: v.string(), domain: v.string() })) }),
);
/** A person may close the window, or axle may be killed, with no time for a last save. */
const SAVE_MS = 1000;
const CALL_MS = 5000;
const DYING_MS = 500;

/**
 * A profile's cookies, kept by axle. Chrome drops session cookies when it exits, writes the others only now and then,
 * and its headless shell does not read the full browser's.
 */
export class Jar {
  readonly #path: string;
  #kept: Cookie[] = [];
  #saving: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setInterval> | undefined;
  /** Chrome also drops session cookies when its last window closes. */
  #windowless = false;
  #complaint: string | undefined;

  constructor(folder: string, readonly browser: CdpSession) {
    this.#path = join(folder, "cookies.json");
  }

  /** Gives the browser the cookies, and keeps saving them until it ends. */
  async restore(deadline: Deadline): Promise<void> {
    const stored = JAR.read(this.#path)?.cookies as Cookie[] | undefined;
    if (stored) {
      await this.browser.send("Storage.clearCookies", {}, deadline);
      await this.#give(this.#kept = stored, deadline);
    }
    this.#timer = setInterval(() => this.save(), SAVE_MS);
    this.browser.ended.on(() => clearInterval(this.#timer));
  }

  /** Saves at each new page, as a login ends with one, and the person may close the window at once. */
  follow({ tabs, preparing }: Session): Disposable[] {
    return [
      preparing.on(({ session }) => session.on("Page.frameNavigated", ({ frame }) => frame.parentId || this.save())),
      tabs.removed.on(() => this.#windowless ||= tabs.all.length === 0),
    ];
  }

  /** Before a tab opens, gives back what Chrome dropped with its last window. */
  async resume(deadline: Deadline): Promise<void> {
    if (!this.#windowless) return;
    await deadline.race(this.save());
    await this.#give(this.#kept.filter(({ session }) => session), deadline);
    this.#windowless = false;
  }

  /** Rejects if the cookies cannot be written. */
  flush(): Promise<void> {
    const flushed = this.#saving.then(async () => {
      let all = await this.#current();
      const present = new Set(all.map(keyOf));
      // A browser that is being ended loses its cookies a moment before it stops answering.
      if (this.#kept.some((it) => !present.has(keyOf(it)))) {
        await sleep(DYING_MS);
        all = await this.#current();
      }
      if (JSON.stringify(all) !== JSON.stringify(this.#kept)) {
        await JAR.write(this.#path, { cookies: all.map((it) => ({ ...it })) });
      }
      this.#kept = all;
      this.#complaint = undefined;
    }).catch((error) => this.browser.failure ? undefined : Promise.reject(error));
    this.#saving = flushed.catch(ignore);
    return flushed;
  }

  save(): Promise<void> {
    return this.flush().catch(({ code, message }) => {
      if (this.#complaint !== (code ?? message)) console.error(`axle: cannot save ${this.#path}: ${message}`);
      this.#complaint = code ?? message;
    });
  }

  async #current(): Promise<Cookie[]> {
    const { cookies } = await Deadline.run(CALL_MS, (own) => this.browser.send("Storage.getCookies", {}, own));
    const present = new Set(cookies.map(keyOf));
    return [...cookies, ...this.#windowless ? this.#kept.filter((it) => it.session && !present.has(keyOf(it))) : []];
  }

  /** The origins that have set the cookies. */
  get origins(): string[] {
    return this.#kept.flatMap(({ domain, sourceScheme, sourcePort }) =>
      URL.parse(
        `${sourceScheme === "NonSecure" ? "http" : "https"}://${domain.replace(/^\./, "")}${
          sourcePort > 0 ? `:${sourcePort}` : ""
        }`,
      )?.origin ?? []
    );
  }

  /** Saves for the last time. A browser that is closing has already lost its session cookies. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.save();
  }

  async #give(stored: Cookie[], deadline: Deadline): Promise<void> {
    const cookies = stored.filter(({ session, expires }) => session || expires > Date.now() / 1000)
      .map(({ session, expires, ...cookie }) => ({ ...cookie, ...!session && { expires } }));
    const set = (some: typeof cookies): Promise<void> =>
      this.browser.send("Storage.setCookies", { cookies: some }, deadline);
    // One cookie that this browser will not take must not cost the rest.
    await set(cookies).catch(() => Promise.all(cookies.map((cookie) => set([cookie]).catch(ignore))));
    deadline.check();
  }
}
