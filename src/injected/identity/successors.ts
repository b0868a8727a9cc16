import { remembered } from "../../base/remembered.ts";
import * as changes from "../observe/changes.ts";
import * as dom from "../dom/dom.ts";
import { agelessText, compare, exactText, isWorded, type Piece, type Reader } from "./fingerprint.ts";
import * as inputs from "../action/inputs.ts";
import { columnNameOf, lookOf } from "./lookalikes.ts";
import { keyOf, placeOf } from "./namesakes.ts";
import { type Change, mayBeRenamed } from "./sameness.ts";
import { type Scope, scopeOf } from "./scope.ts";
import { isSameThing } from "./setting.ts";

// Finding the elements that a page has drawn in the place of others.

/** Enough of a watch to find its element again. */
export interface Sought {
  /** The scope's own, until the page draws it anew. */
  element: Element;
  scope: Scope;
  key: string;
  plain: boolean;
  isRendered: boolean;
}

const MOST_ARRIVED = 50_000;
/** How many like elements one is compared with. Among more, only the one in its place is. */
const MOST_TRIED = 8;
/** Namesakes that nobody has seen are read only while there are few. */
const SPARE_NAMESAKES = 300;
const CONTAINER_CHARS = 200;

/** The elements that have come since the last review, of the kinds that have gone. */
export function arrivalsLike(gone: Element[], isKnown: (element: Element) => boolean): Element[] {
  const tags = new Set(gone.map((it) => it.localName));
  const all = changes.arrivals().flatMap((root) => dom.elements(root));
  return [...new Set(all.filter((it) => tags.has(it.localName) && !isKnown(it)).take(MOST_ARRIVED))];
}

const pathOf = (place: string): string => place.replace(/:\d+/g, "");
const exactly = (key: string, { place, record }: Scope): string => `${key}\n${pathOf(place)}\n${exactText(record)}`;
function looking(key: string, scope: Scope): string {
  const look = lookOf(scope);
  return look && `${key}\n${look}`;
}
const controlKindOf = (it: Element): string => `${it.localName} ${it.role} ${it.getAttribute("type")}`;
const roughly = (_: string, { element, record }: Scope): string => {
  const texts = record.filter((it) => it.kind === "text" && isWorded(it));
  return `${controlKindOf(element)} ${element.classList[0]}\n${agelessText(texts).replace(/[\d\s|()]+/g, "")}`;
};

/** A control whose name has changed may be another one, as when a wizard's Next gives way to Pay. */
function isSameControl(change: Change, { plain }: Sought): boolean {
  const { then, now } = change;
  if (controlKindOf(then.element) !== controlKindOf(now.element) || now.element.matches("input,select,textarea")) {
    return false;
  }
  if (plain) return then.place === now.place && then.element.className === now.element.className;
  if (then.own.some(isWorded)) return mayBeRenamed(change) || compare(then.own, now.own) !== "changed";
  return !now.own.some(isWorded) && then.place === now.place && inputs.latelyWentInto(then.element);
}

/** Of records that read the same, each is known by its place, and only while the list is as it was. */
function isUnmoved({ then, now }: Change): boolean {
  return then.place === now.place && then.count === now.count &&
    compare(then.beside.flat(), now.beside.flat()) !== "changed";
}

/** Whether a record, its neighbours and the titles over it all read as they did. */
function isUndisturbed(change: Change): boolean {
  const readingOf = ({ record, titles, headings }: Scope): Piece[] => [...record, ...titles, ...headings.flat()];
  return isUnmoved(change) && compare(readingOf(change.then), readingOf(change.now)) !== "changed";
}

/** Finds the scope of the new element of each orphan that has been drawn anew. `staying` have not left the page. */
export class Successors<T extends Sought> {
  readonly found = new Map<T, Scope>();
  readonly #left: Set<T>;
  readonly #free: Set<Element>;
  /** Those that another element in their column read the same as. */
  readonly #alike = new Set<T>();
  /** The records of each name and look, anywhere on the page. */
  readonly #lookalikes: Map<string, T[]>;
  /** Those that only their column tells from another. */
  readonly #inColumns: Set<T>;
  #byPlace: Map<string, Element> | undefined;

  constructor(
    orphans: T[],
    staying: T[],
    arrived: Element[],
    readonly reader: Reader,
    readonly rivalsOf: (sought: T) => Piece[][],
  ) {
    [this.#left, this.#free] = [new Set(orphans), new Set(arrived)];
    const keys = new Set(orphans.map(({ key }) => key));
    const peers = [...orphans, ...staying.filter(({ key }) => keys.has(key))];
    this.#lookalikes = Map.groupBy(peers, ({ key, scope }) => looking(key, scope));
    this.#lookalikes.delete("");
    this.#inColumns = new Set(this.#lookalikes.values().filter((it) => it.length > 1).flatMap((it) => it));
    for (const group of Map.groupBy(peers, ({ key, scope }) => exactly(key, scope) + columnNameOf(scope)).values()) {
      for (const it of group) if (group.length > 1 || it.scope.kind === "twin") this.#alike.add(it);
    }
  }

  #scopeOf(element: Element, plain: boolean): Scope {
    return this.reader.once(`scope ${plain}`, element, () => scopeOf(element, this.reader, { plain }));
  }

  #atPlaceOf({ scope }: T): Element[] {
    this.#byPlace ??= new Map(this.#free.values().map((it) => [placeOf(it, this.reader), it]));
    const element = this.#byPlace.get(scope.place);
    return element && this.#free.has(element) ? [element] : [];
  }

  /** The scope of an element, if it stands for what the sought one did. */
  #fit(sought: T, element: Element): Scope | undefined {
    const { scope: then, plain, key } = sought;
    const usual = this.#scopeOf(element, plain);
    const now = usual.kind === then.kind ? usual : scopeOf(element, this.reader, { plain, earlier: then });
    const change = { then, now, rivals: () => this.rivalsOf(sought) };
    if (this.#alike.has(sought) && !isUnmoved(change)) return undefined;
    if (this.#inColumns.has(sought) && columnNameOf(then) !== columnNameOf(now) && !isUnmoved(change)) return undefined;
    if (keyOf(element, this.reader) !== key && !isSameControl(change, sought)) return undefined;
    return isSameThing(change, plain) ? now : undefined;
  }

  /** Pairs each with the one of its candidates that fits, if that fits no other. A doubt ends the search for it. */
  #pair(candidatesOf: (sought: T) => Element[]): void {
    const claims: { sought: T; now: Scope }[] = [];
    for (const sought of this.#left) {
      const all = this.#alike.has(sought) ? this.#atPlaceOf(sought) : candidatesOf(sought);
      const tried = all.length > MOST_TRIED ? this.#atPlaceOf(sought) : all.filter((it) => this.#free.has(it));
      const fits = tried.flatMap((it) => this.#fit(sought, it) ?? []);
      if (fits.length === 0) continue;
      this.#left.delete(sought);
      const now = fits.length === 1 ? fits[0] : bestOf(fits, sought);
      if (now) claims.push({ sought, now });
    }
    for (const [element, rivals] of Map.groupBy(claims, ({ now }) => now.element)) {
      const inPlace = rivals.filter(({ sought: { scope }, now }) => scope.kind === "lone" && scope.place === now.place);
      const [claim, another] = rivals.length > 1 ? inPlace : rivals;
      if (claim && !another) this.found.set(claim.sought, claim.now);
      this.#free.delete(element);
    }
  }

  #pairBy(sign: (key: string, scope: Scope) => string, namesakes: Map<string, Element[]>): void {
    const groups = new Map<string, Map<string, Element[]>>();
    this.#pair(({ key, plain, scope }) => {
      const signOf = (it: Element): string => sign(key, this.#scopeOf(it, plain));
      const bySign = remembered(groups, `${plain} ${key}`, () => Map.groupBy(namesakes.get(key) ?? [], signOf));
      return bySign.get(sign(key, scope)) ?? [];
    });
  }

  /** The new elements of each name. Of a long list that was seen in part, only those in rows that look as the seen did. */
  #namesakes(): Map<string, Element[]> {
    const byKey = Map.groupBy(this.#free, (it) => keyOf(it, this.reader));
    for (const [key, group] of Map.groupBy(this.#left, (it) => it.key)) {
      const all = byKey.get(key) ?? [];
      if (all.length <= group.length + SPARE_NAMESAKES) continue;
      const { depth } = (group[0] as T).scope;
      const rowText = (it: Element): string | undefined => dom.ancestry(it).drop(depth).next().value?.textContent;
      const seen = new Set(group.map(({ scope }) => rowText(scope.element)));
      const like = all.filter((it) => seen.has(rowText(it)));
      byKey.set(key, like.length <= group.length + SPARE_NAMESAKES ? like : []);
    }
    return byKey;
  }

  /** Whether records that read the same may have taken each other's places. `isJoined`: one more reads so now. */
  #mayHaveSwapped(group: T[], isJoined: boolean, isAnswer: boolean): boolean {
    const nowOf = (it: T): Scope | undefined =>
      it.element.isConnected ? this.#scopeOf(it.element, it.plain) : this.found.get(it);
    if (isAnswer) return isJoined && group.some((it) => !nowOf(it) && !inputs.wentInto(it.scope.element));
    // Twins are left out here, as `isDisplaced` compares all that is around them.
    if (isJoined && group.some(({ scope }) => scope.kind !== "twin")) return true;
    return group.length > 1 && group.some((it) => {
      const now = nowOf(it);
      return !now || !isUndisturbed({ then: it.scope, now, rivals: () => [] });
    });
  }

  #dropSwapped(namesakes: Map<string, Element[]>, isAnswer: boolean): void {
    const taken = new Set(this.found.values().map(({ element }) => element));
    const joined = new Set<string>();
    for (const [key, [first]] of Map.groupBy(this.found.keys(), (it) => it.key)) {
      for (const it of namesakes.get(key) ?? []) {
        if (!taken.has(it) && dom.isRendered(it)) joined.add(looking(key, this.#scopeOf(it, first?.plain ?? false)));
      }
    }
    for (const [look, group] of this.#lookalikes) {
      if (!group.some((it) => this.found.has(it)) || !this.#mayHaveSwapped(group, joined.has(look), isAnswer)) continue;
      for (const it of group) this.found.delete(it);
    }
  }

  /** `isAnswer`: the page has drawn them in answer to the caller's input. */
  find(isAnswer: boolean): Map<T, Scope> {
    const namesakes = this.#namesakes();
    // From the surest likeness to the loosest, so that a record that has moved is not taken for an edit of another.
    this.#pairBy(exactly, namesakes);
    this.#pairBy(roughly, namesakes);
    this.#pair(({ key }) => namesakes.get(key)?.filter((it) => this.#free.has(it)).slice(0, MOST_TRIED + 1) ?? []);
    this.#pair((sought) => this.#atPlaceOf(sought));
    this.#dropSwapped(namesakes, isAnswer);
    return this.found;
  }
}

/** A wrapper reads as what it holds, and a page may keep a hidden copy. Two records that read the same stay in doubt. */
function bestOf(fits: Scope[], { scope: then, isRendered }: Sought): Scope | undefined {
  const tests = [
    ({ element }: Scope) => dom.isRendered(element) === isRendered,
    ({ element }: Scope) => element.classList[0] === then.element.classList[0],
    ({ place }: Scope) => then.kind !== "listed" && place === then.place,
  ];
  return tests.map((_, at) => fits.filter((it) => tests.slice(0, at + 1).every((test) => test(it))))
    .find((left) => left.length === 1)?.[0];
}

/** As `Successors`, for containers, whose content comes and goes. `places` are where they stood. */
export function containersFor(places: Map<Element, string>, arrived: Element[], reader: Reader): Map<Element, Element> {
  const titleOf = (it: Element): string | undefined =>
    dom.is(it, dom.DIALOG) ? (it.querySelector(dom.HEADING) ?? it).textContent.slice(0, CONTAINER_CHARS) : undefined;
  const kindOf = (it: Element): string => `${controlKindOf(it)} ${it.classList[0]} ${it.ariaLabel} ${titleOf(it)}`;
  const placeNow = (it: Element): string => places.get(it) ?? placeOf(it, reader);
  const contentOf = (it: Element): string => it.textContent.slice(0, CONTAINER_CHARS);
  const [olds, news] = [Map.groupBy(places.keys(), kindOf), Map.groupBy(arrived, kindOf)];
  const pairs = new Map<Element, Element>();
  const taken = new Set<Element>();
  const signs = [
    (it: Element) => pathOf(placeNow(it)),
    (it: Element) => `${pathOf(placeNow(it))} ${contentOf(it)}`,
    (it: Element) => `${placeNow(it)} ${contentOf(it)}`,
  ];
  for (const [kind, old] of olds) {
    for (const sign of signs) {
      if (old.every((it) => pairs.has(it))) break;
      const fresh = Map.groupBy(news.get(kind) ?? [], sign);
      for (const [text, [from, rival]] of Map.groupBy(old, sign)) {
        const [to, another] = fresh.get(text) ?? [];
        if (!from || !to || rival || another) continue;
        if (pairs.has(from) || taken.has(to)) continue;
        pairs.set(from, to);
        taken.add(to);
      }
    }
  }
  return pairs;
}
