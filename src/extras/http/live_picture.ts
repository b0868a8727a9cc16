import { createHash, randomUUID } from "node:crypto";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Doc, Frame } from "../../../cdp/frames.ts";
import type { Handle } from "../../../cdp/world.ts";
import { setLatest } from "../../base/latest.ts";
import type { LiveFrame } from "../console/types.ts";
import type { Focus } from "../../injected/pictures/pictured.ts";
import { inPicture, inPictured } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";

// The pictures of a live view, and what the page was like in each.

/** Where keys would go in a tab. */
export interface Place extends Focus {
  /** The tab's document and address. */
  doc: Doc;
  url: string;
  /** The document that has the focus. */
  holder: Doc;
}

export interface Sighting {
  place: Place;
  /** When the page was last seen like this, by `performance.now`. */
  at: number;
}

const FRAME_MS = 3000;
/** A frame that hangs must not stop the picture of the page around it. */
const INNER_MS = 300;
const KEPT_SIGHTINGS = 1000;

const sightings = new WeakMap<Tab, Map<string, Sighting>>();

export const sightingOf = (tab: Tab, view: string): Sighting | undefined => sightings.get(tab)?.get(view);

/** The addresses that a tab was pictured at in the last `ms`. */
export function recentUrls(tab: Tab, ms: number): Set<string> {
  const recent = [...sightings.get(tab)?.values() ?? []].filter(({ at }) => performance.now() - at < ms);
  return new Set(recent.map(({ place }) => place.url));
}

function keep(tab: Tab, view: string, sighting: Sighting): void {
  const kept = sightings.get(tab) ?? new Map<string, Sighting>();
  setLatest(kept, view, sighting, KEPT_SIGHTINGS);
  sightings.set(tab, kept);
}

/** The frame that an `<iframe>` holds. */
export async function frameIn({ doc, id }: Handle, deadline: Deadline): Promise<Frame | undefined> {
  const frames = [...doc.frame.children];
  const owners = await Promise.all(frames.map((it) => it.owner(deadline).catch(ignore)));
  return frames[owners.indexOf(id)];
}

export async function placeOf(tab: Tab, deadline: Deadline, holder: Doc = tab.doc): Promise<Place> {
  const { doc } = tab;
  const { frame, ...focus } = await inPictured(holder, deadline).focus();
  const inner = frame && await frameIn(frame, deadline);
  return inner ? await placeOf(tab, deadline, inner.doc) : { ...focus, doc, url: tab.url, holder };
}

function inEachDoc(tab: Tab, deadline: Deadline, work: (doc: Doc, own: Deadline) => Promise<void>): Promise<unknown> {
  return Promise.all(
    tab.page.frames.all().map(({ doc, parent }) =>
      parent ? deadline.attempt(INNER_MS, (brief) => work(doc, brief)).catch(ignore) : work(doc, deadline)
    ),
  );
}

/**
 * A screencast would not do: a tab has only one, and there may be many viewers. A page that waits to navigate can be
 * pictured but not read. Its picture has no `view`, and takes no input.
 */
export async function pictureOf(tab: Tab, isWaiting: boolean, parent: Deadline): Promise<LiveFrame | undefined> {
  using deadline = parent.within(Infinity);
  using _ = tab.dialogs.opened.on(() => deadline.end(new Error("a dialog has opened")));
  // Chrome may never answer for a page that has been replaced meanwhile.
  using _left = tab.page.frames.committed.on(({ parent }) => parent || deadline.end(new Error("the page has gone")));
  const [draft, at] = [randomUUID(), performance.now()];
  // The page is read first, so that what input is checked against is never newer than the picture.
  const [place, size] = !isWaiting && await deadline.attempt(FRAME_MS, (own) =>
        Promise.all([
          placeOf(tab, own),
          inPicture(tab.doc, own).view(),
          inEachDoc(tab, own, (doc, brief) => inPictured(doc, brief).note(draft)),
        ])) || [];
  const shot = await deadline.attempt(
    FRAME_MS,
    (own) => tab.page.session.send("Page.captureScreenshot", { format: "jpeg", quality: 70 }, own),
  );
  if (!shot) return undefined;
  const id = createHash("sha256").update(`${tab.targetId} ${place?.doc.serial} ${place?.url} `).update(shot.data)
    .digest("base64url").slice(0, 16);
  const frame: LiveFrame = { type: "frame", id, tab: tab.targetId, data: shot.data };
  if (!place || !size) return frame;
  await deadline.attempt(FRAME_MS, (own) => inEachDoc(tab, own, (doc, it) => inPictured(doc, it).file(draft, id)));
  keep(tab, id, { place, at });
  return { ...frame, view: id, width: size.width, height: size.height };
}
