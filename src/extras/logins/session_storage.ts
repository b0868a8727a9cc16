import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import type { Frame } from "../../../cdp/frames.ts";
import { clip } from "../../base/text.ts";
import * as bundles from "../../injected/bundles.ts";
import type { Seed } from "../../injected/transfer/seed.ts";
import { StartScript } from "../../page/start_script.ts";
import type { Tab } from "../../page/tab.ts";
import { configureAll, type Renderer } from "../../session/renderers.ts";
import type { Session } from "../../session/session.ts";
import { WebStorage } from "./storage.ts";
import { type Area, areaOf, type Item } from "../../session/visited.ts";

// Session storage belongs to one tab, and Chrome reaches it only while that tab shows its origin.

export type Stored = Area & { items: Item[] };

const tolerateGone = tolerate("protocol", "context", "detached", "crashed");
const topOf = ({ origin, embeddedIn }: Area): string => embeddedIn[0] ?? origin;
const keyOf = (area: Area): string => `${topOf(area)} ${area.origin}`;

/** The storage of each frame that is open, the active tab's last. */
async function openStorages({ tabs }: Session, deadline: Deadline): Promise<{ area: Area; storage: WebStorage }[]> {
  const usable = tabs.all.filter((tab) => !tab.failure && !tab.dialogs.pending)
    .sort((a, b) => Number(a === tabs.active) - Number(b === tabs.active));
  const frames = (await Promise.all(usable.map((tab) => tab.observer.answering(deadline)))).flat();
  const found = await Promise.all(frames.map(async (frame) => {
    const area = areaOf(frame);
    const storage = area && await WebStorage.of(frame.session, frame.id, false, deadline).catch(tolerateGone);
    return area && storage?.origin === area.origin ? [{ area, storage }] : [];
  }));
  return found.flat();
}

/** What has been loaded for origins that no tab has shown since. The first document of each takes it, and no later one. */
class Waiting {
  static readonly #all = new WeakMap<Session, Waiting>();
  readonly areas = new Map<string, Stored>();
  readonly #script = new StartScript();

  private constructor(readonly session: Session) {
    const follow = (tab: Tab): unknown => tab.page.frames.committed.on((frame) => this.#arrived(frame));
    session.tabs.all.forEach(follow);
    session.tabs.added.on(follow);
    session.preparing.on((renderer) => this.configure(renderer));
  }

  static of(session: Session): Waiting {
    if (!this.#all.has(session)) this.#all.set(session, new Waiting(session));
    return this.#all.get(session) as Waiting;
  }

  configure({ session }: Pick<Renderer, "session">): Promise<unknown> {
    const seeds = [...this.areas.values()].map((it): Seed => ({ origin: it.origin, top: topOf(it), items: it.items }));
    return this.#script.set(session, seeds.length > 0 ? `${bundles.SEED}.plant(${JSON.stringify(seeds)});` : undefined);
  }

  #arrived(frame: Frame): void {
    const area = areaOf(frame);
    if (!area || !this.areas.delete(keyOf(area))) return;
    for (const { page } of this.session.tabs.all) for (const session of page.sessions) this.configure({ session });
  }
}

/** The origins in the tabs' histories. */
async function pastOrigins({ tabs }: Session, deadline: Deadline): Promise<Set<string>> {
  const histories = await Promise.all(
    tabs.all.filter((tab) => !tab.failure)
      .map(({ page }) => page.session.send("Page.getNavigationHistory", {}, deadline).catch(tolerateGone)),
  );
  const urls = histories.flatMap((it) => it?.entries ?? []).map(({ url }) => url).filter((it) => /^https?:/.test(it));
  return new Set(urls.map((url) => new URL(url).origin));
}

/** Of each origin that is open or waiting. Where tabs differ, the active one's is taken. */
export async function readSessionStorage(session: Session, lacks: Set<string>, deadline: Deadline): Promise<Stored[]> {
  const byKey = new Map(Waiting.of(session).areas);
  const [open, unread] = await Promise.all([openStorages(session, deadline), pastOrigins(session, deadline)]);
  for (const { area, storage } of open) {
    const items = await storage.items(deadline).catch(tolerateGone);
    if (!items) unread.add(area.origin);
    else unread.delete(area.origin);
    if (items?.length) byKey.set(keyOf(area), { ...area, items });
  }
  if (unread.size > 0) {
    lacks.add(`if ${clip([...unread].join(" or "), 300)} keeps its login in session storage, open it and save again`);
  }
  return [...byKey.values()];
}

/** Sets it in the tabs that show its origin, or else keeps it for the first that does. */
export async function writeSessionStorage(session: Session, areas: Stored[], deadline: Deadline): Promise<void> {
  if (areas.length === 0) return;
  const [waiting, open] = [Waiting.of(session), await openStorages(session, deadline)];
  for (const stored of areas) {
    const showing = open.filter(({ area }) => keyOf(area) === keyOf(stored));
    for (const { storage } of showing) await storage.set(stored.items, deadline);
    if (showing.length === 0) waiting.areas.set(keyOf(stored), stored);
  }
  await configureAll(session.tabs, (renderer) => waiting.configure(renderer), deadline);
}
