import type { Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { isFault } from "../../../cdp/errors.ts";
import { type Failure, invalid } from "../../base/errors.ts";
import type { BrowserContext } from "../../session/browser_context.ts";
import { type Cookie, type Filter, type Given, hostOf, keyOf, matches } from "./cookie.ts";

function refused({ label, cookie }: Given, why: string): Failure {
  return invalid(`Cannot set ${label} for ${cookie.domain}: ${why}`, "Mend or remove it. Nothing was changed");
}

/** At least as wide as the group that Chrome evicts cookies from. */
const siteOf = ({ domain }: Cookie): string => hostOf(domain).split(".").slice(-2).join(".");

/** The cookies of one context. It needs no tab. */
export class CookieStore {
  constructor(readonly context: BrowserContext) {}

  async all(deadline: Deadline, filter: Filter = {}): Promise<Cookie[]> {
    const { browser: { root }, id: browserContextId } = this.context;
    const { cookies } = await root.send("Storage.getCookies", { browserContextId }, deadline);
    // An opaque partition ends with its page, and cannot be written.
    return cookies.filter((cookie) => !cookie.partitionKeyOpaque && matches(cookie, filter))
      .map((cookie) => ({ ...cookie, expires: cookie.session ? -1 : cookie.expires }))
      .sort((a, b) =>
        hostOf(a.domain).localeCompare(hostOf(b.domain)) || a.name.localeCompare(b.name) || a.path.localeCompare(b.path)
      );
  }

  /** Only a tab has a command that deletes. Writing a cookie as expired does the same. */
  remove(cookies: Cookie[], deadline: Deadline): Promise<void> {
    return this.#write(cookies.map((cookie) => ({ ...cookie, expires: 1 })), deadline);
  }

  /** Returns the cookies as Chrome has stored them. After a failure, some may be set: `restore` undoes that. */
  async set(given: Given[], deadline: Deadline): Promise<Cookie[]> {
    await this.#writeNaming(given, deadline);
    const stored = new Map((await this.all(deadline)).map((cookie) => [keyOf(cookie), cookie]));
    return given.map((it) => {
      const cookie = stored.get(keyOf(it.cookie));
      if (cookie?.value === it.cookie.value) return cookie;
      throw refused(it, "Chrome did not keep it. It keeps 180 cookies for a site, and none for a public suffix");
    });
  }

  /** Puts the sites of `given` back as they were, with whatever Chrome evicted to make room. */
  async restore(before: Cookie[], given: Given[], deadline: Deadline): Promise<void> {
    const sites = new Set(given.map(({ cookie }) => siteOf(cookie)));
    const names = new Set(given.map(({ cookie }) => cookie.name));
    const known = new Set(before.map(keyOf));
    const now = await this.all(deadline);
    const present = new Set(now.map(keyOf));
    await this.remove(
      now.filter((it) => sites.has(siteOf(it)) && names.has(it.name) && !known.has(keyOf(it))),
      deadline,
    );
    const lost = before.filter((it) => sites.has(siteOf(it)) && (names.has(it.name) || !present.has(keyOf(it))));
    await this.#write(lost, deadline);
  }

  /** Chrome refuses a list without saying which cookie it dislikes, so this halves the list until it knows. */
  async #writeNaming(given: Given[], deadline: Deadline): Promise<void> {
    try {
      await this.#write(given.map(({ cookie }) => cookie), deadline);
    } catch (error) {
      if (!isFault(error, "protocol")) throw error;
      if (given.length === 1) throw refused(given[0] as Given, "Chrome rejects it");
      await this.#writeNaming(given.slice(0, given.length >> 1), deadline);
      await this.#writeNaming(given.slice(given.length >> 1), deadline);
    }
  }

  async #write(list: Cookie[], deadline: Deadline): Promise<void> {
    if (list.length === 0) return;
    const { browser: { root }, id: browserContextId } = this.context;
    const cookies = list.map(({ expires, ...rest }): Protocol.Network.CookieParam => ({
      ...rest,
      ...expires !== -1 && { expires },
    }));
    await root.send("Storage.setCookies", { cookies, browserContextId }, deadline);
  }
}
