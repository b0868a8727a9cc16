import type { Deadline } from "../../../cdp/deadline.ts";
import type { Doc } from "../../../cdp/frames.ts";
import type { Point } from "../../../cdp/geometry.ts";
import { Failure } from "../../base/errors.ts";
import { inPictured } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";
import type { Input } from "./live_input.ts";
import { frameIn, type Place, placeOf, recentUrls, type Sighting, sightingOf } from "./live_picture.ts";

// Input is for the picture that it was made on. It expires, and is refused if the page has changed under it.

/** The picture that input was made on, and when that was last known to be current. */
export interface Made {
  view: string;
  at?: number;
}

type Pointing = Extract<Input, { button: unknown }>;
type Page = Pick<Place, "doc" | "url">;
type Typing = Extract<Input, { type: "key" | "text" }>;

const EXPIRY_MS = 4000;
/** How long input may wait behind the person's earlier input, on a slow page. */
const QUEUED_MS = 60_000;
/** After a pause this long, typing is aimed anew. */
const TYPING_PAUSE_MS = 3000;
/** A release that comes this long after its press is checked again. */
const SLOW_RELEASE_MS = 500;
/** A query that has had this many forms in this time follows a clock or a feed, and names no record. */
const RESTLESS = { urls: 3, ms: 5000 };
const STILL_PX = 5;
const STAY: Point = { x: 0, y: 0 };

export const CHANGED = "the page has changed since that picture";
export const LATE = "the page or the connection was too slow";

export function refusal({ type }: Input, why: string): Failure {
  const names: Record<string, string> = { key: "typing", text: "typing", wheel: "scrolling", dialog: "answer" };
  return new Failure("STALE_REF", {
    message: `Your ${names[type] ?? "click"} was not sent: ${why}`,
    hint: "Look, and try again",
    outcome: "not_done",
  });
}

/** An address without its fragment, unless that is a route. */
const routeOf = (url: string): string => url.replace(/#(?![!/]).*/, "");
const pathOf = (url: string): string => routeOf(url).replace(/\?[^#]*/g, "");
const isSamePage = (then: Page, now: Page): boolean => then.doc === now.doc && pathOf(then.url) === pathOf(now.url);

/** A search may write what is typed into the address. Its field then still holds that. */
const isSamePlace = (then: Place, now: Place): boolean =>
  then.holder === now.holder && then.name === now.name && (isSamePage(then, now) || now.isFilled);

const isKey = (input: Input, name: string): boolean => input.type === "key" && input.key === name;
const isWriting = (input: Input): boolean => input.type === "text" || (input.type === "key" && input.key.length === 1);

async function shiftIn(
  doc: Doc,
  view: string,
  point: Point,
  hasActed: boolean,
  deadline: Deadline,
): Promise<Point | undefined> {
  const found = await inPictured(doc, deadline).find(view, point, hasActed);
  if (!found?.frame || !found.inside) return found?.shift;
  const frame = await frameIn(found.frame, deadline);
  const inner = frame && await shiftIn(frame.doc, view, found.inside, hasActed, deadline);
  return inner && { x: found.shift.x + inner.x, y: found.shift.y + inner.y };
}

/** One person's input during one hold. What they have done themselves is no change under them. */
export class InputCheck {
  #landedAt = -Infinity;
  /** Where their last input left the focus. While they are `writing`, no newer picture moves it. */
  #left: { place: Place; writing: boolean } | undefined;
  /** The page that their last press or key was admitted to. */
  #aimedAt: Page | undefined;
  #press: Point & { shift: Point; at: number } | undefined;

  /** The input as it is to be performed, or nothing if it no longer matters. Throws if it is refused. */
  async admit(tab: Tab, input: Input, made: Made, deadline: Deadline): Promise<Input | undefined> {
    if (input.type === "dialog") return this.#inTime(input, made);
    const seen = sightingOf(tab, made.view);
    const isGone = seen?.place.doc !== tab.doc;
    if (isGone) this.#press = undefined;
    if (input.type === "move") return isGone || this.#isLate(made) ? undefined : this.#shifted(input);
    if (input.type === "up") return isGone ? undefined : await this.#release(tab, input, made, seen, deadline);
    if (isKey(input, "Escape")) this.#left = undefined;
    if (isGone) throw refusal(input, CHANGED);
    this.#inTime(input, made);
    if (input.type === "key" || input.type === "text") return await this.#type(tab, input, seen, deadline);
    if (input.type !== "down") return input;
    this.#press = undefined;
    const shift = await this.#aim(tab, input, made, seen, deadline);
    this.#press = { x: input.x, y: input.y, shift, at: performance.now() };
    return this.#shifted(input);
  }

  /** Notes that input has been performed. */
  async landed(tab: Tab, input: Input, deadline: Deadline): Promise<void> {
    if (input.type === "move") return;
    this.#landedAt = performance.now();
    if (input.type === "down" && this.#press) this.#press.at = this.#landedAt;
    if (input.type === "wheel" || isWriting(input)) return;
    this.#left = undefined;
    if (input.type === "dialog" || input.type === "down" || isKey(input, "Enter")) return;
    // A page that is leaving does not answer.
    const place = await deadline.attempt(SLOW_RELEASE_MS, (brief) => placeOf(tab, brief)).catch(() => undefined);
    // A page that their input has led to is one that they have yet to see.
    if (place && isSamePage(place, this.#aimedAt ?? place)) this.#left = { place, writing: place.isPassword };
  }

  /** Gives the release that ends a press without a click, if the button is still down. */
  letGo(): Input | undefined {
    const press = this.#press;
    this.#press = undefined;
    return press && { type: "up", x: -1, y: -1, button: "left", count: 1, modifiers: [] };
  }

  #isLate({ at }: Made): boolean {
    if (at === undefined) return false;
    const now = performance.now();
    return now - Math.max(at, this.#landedAt) > EXPIRY_MS || now - at > QUEUED_MS;
  }

  #inTime(input: Input, made: Made): Input {
    if (this.#isLate(made)) throw refusal(input, LATE);
    return input;
  }

  #shifted(input: Pointing): Pointing {
    const { x, y } = this.#press?.shift ?? STAY;
    return { ...input, x: input.x + x, y: input.y + y };
  }

  async #aim(tab: Tab, input: Pointing, made: Made, seen: Sighting, deadline: Deadline): Promise<Point> {
    const hasActed = this.#landedAt > seen.at;
    const shift = await shiftIn(tab.doc, made.view, { x: input.x, y: input.y }, hasActed, deadline);
    if (!shift || !this.#isOnRoute(tab, seen, hasActed)) throw refusal(input, CHANGED);
    // A busy page answers late.
    this.#inTime(input, made);
    this.#aimedAt = { doc: tab.doc, url: tab.url };
    return shift;
  }

  /** Typing and scrolling often rewrite the query, and a search may rewrite the path as it is typed. */
  #isOnRoute(tab: Tab, { place }: Sighting, hasActed: boolean): boolean {
    const forms = [...recentUrls(tab, RESTLESS.ms).add(tab.url)].filter((it) => pathOf(it) === pathOf(tab.url));
    if (forms.length >= RESTLESS.urls && isSamePage(place, tab)) return true;
    if (!hasActed) return routeOf(place.url) === routeOf(tab.url);
    return isSamePage(place, tab) || isSamePage(this.#aimedAt ?? place, tab);
  }

  async #release(
    tab: Tab,
    input: Pointing,
    made: Made,
    seen: Sighting,
    deadline: Deadline,
  ): Promise<Input | undefined> {
    const press = this.#press;
    if (!press) return undefined;
    this.#inTime(input, made);
    const isClick = Math.hypot(input.x - press.x, input.y - press.y) < STILL_PX;
    if (isClick && performance.now() - press.at > SLOW_RELEASE_MS) await this.#aim(tab, input, made, seen, deadline);
    // The place of a drop was chosen in a picture too.
    const isBlind = !isClick && seen.at < press.at;
    if (
      isBlind && !await inPictured(tab.doc, deadline).wasAsPictured(made.view, { x: input.x, y: input.y }, press.shift)
    ) {
      throw refusal(input, CHANGED);
    }
    const release = this.#shifted(input);
    this.#press = undefined;
    return release;
  }

  async #type(tab: Tab, input: Typing, seen: Sighting, deadline: Deadline): Promise<Input> {
    const isPaused = performance.now() - this.#landedAt > TYPING_PAUSE_MS;
    const now = await placeOf(tab, deadline);
    if (!this.#isAimedAt(now, input, seen.place, isPaused)) throw refusal(input, CHANGED);
    const isUnseen = this.#landedAt < seen.at && (now.subject !== seen.place.subject || !isSamePage(seen.place, now));
    if (isKey(input, "Enter") && isUnseen) throw refusal(input, CHANGED);
    this.#aimedAt = now;
    if (isWriting(input)) this.#left = { place: now, writing: true };
    return input;
  }

  #isAimedAt(now: Place, input: Typing, seen: Place, isPaused: boolean): boolean {
    const left = this.#left;
    // Whoever is typing may be looking at their keys, or at the note that has their password.
    if (left?.writing && (left.place.isPassword || (left.place.isField && !isPaused))) {
      return isSamePlace(left.place, now) || (left.place.advances && isSamePage(left.place, now));
    }
    if (isSamePlace(seen, now) || (left && isSamePlace(left.place, now))) return true;
    if (!isSamePage(seen, now)) return false;
    if (left?.writing && left.place.advances) return true;
    // Arrows and the like move among controls faster than pictures come.
    return !now.isField && !isWriting(input) && !isKey(input, "Enter");
  }
}
