import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Database } from "../../injected/main_world/databases.ts";
import type { BrowserContext } from "../../session/browser_context.ts";
import type { Session } from "../../session/session.ts";
import { type Cookie, reaches } from "./cookie.ts";
import { CookieStore } from "./cookie_store.ts";
import { readSessionStorage, type Stored } from "./session_storage.ts";
import { StandIn } from "./stand_in.ts";
import type { Area, Item } from "../../session/visited.ts";

interface Origin {
  origin: string;
  embeddedIn?: string[];
  localStorage: Item[];
  sessionStorage?: Item[];
  indexedDB?: Database[];
}

export interface Captured {
  /** In the storage-state form that other tools read. */
  state: { cookies: object[]; origins: Origin[] };
  /** What it lacks, in words. */
  lacks: string[];
}

/** The format requires a SameSite, and Lax is how Chrome treats a cookie without one. */
function exported({ name, value, domain, path, expires, httpOnly, secure, sameSite, partitionKey }: Cookie): object {
  const partition = partitionKey &&
    { partitionKey: partitionKey.topLevelSite, _crHasCrossSiteAncestor: partitionKey.hasCrossSiteAncestor };
  return { name, value, domain, path, expires, httpOnly, secure, sameSite: sameSite ?? "Lax", ...partition };
}

async function readAreas(
  context: BrowserContext,
  areas: Area[],
  lacks: Set<string>,
  deadline: Deadline,
): Promise<Origin[]> {
  if (areas.length === 0) return [];
  await using tab = await StandIn.open(context, deadline);
  const byKey = new Map<string, Origin>();
  for (const area of areas) {
    const { origin, embeddedIn } = area;
    try {
      const storage = await tab.visit(area, deadline);
      const localStorage = await storage.items(deadline);
      const entry: Origin = { origin, ...storage.partitioned && { embeddedIn }, localStorage };
      byKey.set(storage.key, entry);
      const read = await tab.databases("read", LIMITS.databaseChars, deadline);
      if (read.databases.length > 0) entry.indexedDB = read.databases;
      for (const what of read.lacks) lacks.add(`left out of ${origin}: ${what}`);
    } catch (error) {
      if (!(error instanceof Failure && error.code === "NAVIGATION_FAILED")) tolerate("protocol", "script")(error);
      lacks.add(`Chrome would not give all the storage of ${origin}`);
    }
  }
  return [...byKey.values()].filter(({ localStorage, indexedDB }) => localStorage.length > 0 || indexedDB);
}

function withSessionStorage(origins: Origin[], stored: Stored[]): Origin[] {
  const all = [...origins];
  for (const { origin, embeddedIn, items: sessionStorage } of stored) {
    const entry = all.find((it) => it.origin === origin && String(it.embeddedIn ?? []) === String(embeddedIn));
    if (entry) entry.sessionStorage = sessionStorage;
    else all.push({ origin, ...embeddedIn.length > 0 && { embeddedIn }, localStorage: [], sessionStorage });
  }
  // A tool that knows nothing of partitions lets the last entry win, which should be the origin's own.
  return all.sort((a, b) => Number(!a.embeddedIn) - Number(!b.embeddedIn));
}

export async function captureLogin(session: Session, deadline: Deadline): Promise<Captured> {
  const context = await session.context(deadline);
  const { areas } = session.visited;
  const hosts = [...new Set(areas.map(({ origin }) => new URL(origin).hostname))];
  // A person's own browser holds all of their logins, and most are no part of this session.
  const cookies = (await new CookieStore(context).all(deadline))
    .filter((cookie) => context.browser.launched || hosts.some((host) => reaches(cookie, host)));
  const lacks = new Set<string>();
  const ofTabs = await readSessionStorage(session, lacks, deadline);
  const origins = withSessionStorage(await readAreas(context, areas, lacks, deadline), ofTabs);
  return { state: { cookies: cookies.map(exported), origins }, lacks: [...lacks] };
}
