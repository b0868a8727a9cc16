import { remembered } from "../../base/remembered.ts";
import * as dom from "../dom/dom.ts";
import { isSymbol, ligatureOf } from "./icons.ts";
import { areOfAKind, kindOf } from "../dom/likeness.ts";
import * as paint from "../dom/paint.ts";
import { chainOf, CLEAR, markupOf, MOST_PARTS, PRESSED, type Profile, profileOf, tokensOf } from "./profile.ts";

// How one of several like things looks different from the rest, in a word or two.
//
// A look is what a thing has more of than its plainest sibling, so it does not depend on which are in the majority.
// It must also have a cause in the markup, which the pointer, the focus and stripes by position have not.

interface Kin {
  members: Element[];
  /** Those that the others are compared with. */
  sample: Element[];
  /** They are the same control in different rows. */
  areCousins?: boolean;
}

const MOST_SAMPLED = 60;
const MOST_REMEMBERED = 500;
const MOST_MARKS = 3;
/** The least distance between two fills that is seen. */
const TINT = 9;
/** The most that a stripe differs from the row next to it. */
const STRIPE = 50;
const ACCENT_PX = 3;
const STATED = "[aria-selected=true],[aria-pressed=true],[aria-checked=true],[aria-expanded=true],:disabled," +
  "[aria-disabled=true],[aria-current]:not([aria-current=false])";
const SELECTED = /^(selected|active|current|chosen|checked|on)$/;
const LENT = new RegExp(
  "^(unread|starred|flagged|pinned|locked|hidden|muted|archived|done|completed|overdue|expired|today|" +
    "inactive|unavailable|error|invalid|warning)$",
);
/** These give a button its rank, or a row its stripe. */
const NO_STATE = /(^|[-_])(primary|secondary|danger|success|cta|odd|even|striped?|alt|first|last)$/;
const SOLID = /^[★♥❤●◉■⚑]\ufe0f?$/u;

/** For each kind of thing, the classes that have been seen to lend a word. They still do where all or none have them. */
const lenders = new Map<string, Map<string, string>>();

/** How each thing looked when the pointer was last not on it. */
const atRest = new WeakMap<Element, Profile>();

const isHovered = (element: Element): boolean => element.matches(":hover,:focus-visible");

function wordLentBy(token: string): string | undefined {
  const words = token.toLowerCase().replace(/=(true)?$/, "").split(/[^a-z]+/);
  const word = words.at(-1) ?? "";
  // A class such as `hover:active` or `not-selected` says nothing of now.
  if (token.includes(":") || /^(not?|non|un|btn)$/.test(words.at(-2) ?? "")) return undefined;
  return SELECTED.test(word) ? "selected" : LENT.exec(word)?.[0];
}

const mostCommon = <T>(things: T[], keyOf: (thing: T) => string): T[] =>
  [...Map.groupBy(things, keyOf).values()].reduce((most, it) => it.length > most.length ? it : most, []);

/** Several like things, and what is plain among them. */
class Family {
  readonly #profiles = new Map<Element, Profile>();
  readonly #ground: paint.Colour;
  readonly #sample: Profile[];
  /** The pointer's own effect is no part of what is plain. */
  readonly #resting: Profile[];
  /** The classes that only stripe the rows. */
  readonly #stripes: Set<string>;

  constructor(readonly kin: Kin) {
    this.#ground = paint.groundOf(kin.sample[0] as Element);
    this.#sample = kin.sample.map((it) => this.#profileOf(it));
    this.#resting = kin.sample.filter((it) => this.#isAtRest(it)).map((it) => this.#profileOf(it));
    const alternates = (token: string): boolean =>
      this.#sample.every(({ tokens }, at, [first]) =>
        (tokens.includes(token) === first?.tokens.includes(token)) === (at % 2 === 0)
      );
    const candidates = this.#sample.length >= 4 ? this.#sample.slice(0, 2).flatMap(({ tokens }) => tokens) : [];
    this.#stripes = new Set(candidates.filter((it) => alternates(it) && !wordLentBy(it)));
  }

  #profileOf(member: Element): Profile {
    return remembered(this.#profiles, member, () => {
      const [profile, earlier] = [profileOf(member, this.#ground), atRest.get(member)];
      if (isHovered(member)) return earlier?.markup === profile.markup ? earlier : profile;
      atRest.set(member, profile);
      return profile;
    });
  }

  #isAtRest(member: Element): boolean {
    return this.#profileOf(member) === atRest.get(member);
  }

  #isDim({ opacity, tokens }: Profile): boolean {
    return opacity > 0.1 &&
      this.#resting.some((it) => it.opacity >= opacity + 0.2 && it.tokens.join() !== tokens.join());
  }

  #isBold({ weights }: Profile): boolean {
    return weights.entries().some(([place, { weight, kind }]) => {
      const others = weight < 500 ? [] : this.#resting.flatMap((it) => it.weights.get(place) ?? []);
      // Where some rows lack a text, a badge may stand in the place of another thing.
      const isInAll = others.length === this.#resting.length;
      return others.some((it) => it.weight <= weight - 100 && (isInAll || (it.kind === kind && !kind.endsWith(" "))));
    });
  }

  /** A menu has another icon for each entry, and says nothing by them. */
  #marksOf({ marks }: Profile): string[] {
    const all = this.#sample.map((it) => new Set(it.marks));
    const uncommon = new Set(all.flatMap((it) => [...it]).filter((mark) => !all.every((it) => it.has(mark))));
    const isOneEach = new Set(all.map(({ size }) => size)).size === 1 && uncommon.size >= all.length;
    return uncommon.size > MOST_MARKS || isOneEach ? [] : [...new Set(marks)].filter((it) => uncommon.has(it));
  }

  /** Those that are drawn most plainly: least filled, least framed and least coloured, or else as most are. */
  #plainest(): Profile[] {
    const strength = ({ fill, edges, ink }: Profile): number =>
      paint.distance(fill, this.#ground) + (ink ? paint.chroma(ink) : 0) +
      edges.reduce((sum, it) => sum + paint.distance(it, this.#ground), 0);
    const keyOf = ({ tokens }: Profile): string =>
      tokens.filter((it) => !this.#stripes.has(it) && !NO_STATE.test(it)).join();
    const silent = this.#resting.filter(({ tokens }) => !tokens.some((it) => this.#lends(it)));
    const groups = [...Map.groupBy(silent, keyOf).values()];
    const [weakest = []] = groups.toSorted(([a], [b]) => strength(a as Profile) - strength(b as Profile));
    const common = mostCommon(silent, keyOf);
    // A chosen tab may be the one with no fill, among grey ones.
    if (weakest.length === 1 && common.length > 2) return common;
    return weakest.length > 1 || groups.length <= 2 ? weakest : [];
  }

  #lends(token: string): boolean {
    return wordLentBy(token) !== undefined && !this.#sample.every(({ tokens }) => tokens.includes(token));
  }

  #plain: Profile[] | undefined;

  /** Whether a row's fill goes with its place, whatever classes of its own it has. */
  #isStripe(member: Element, own: Profile): boolean {
    if (this.kin.areCousins || dom.is(member, PRESSED)) return false;
    const { members, sample } = this.kin;
    const isInStep = (it: Element): boolean => (members.indexOf(it) - members.indexOf(member)) % 2 === 0;
    const gapTo = (it: Element): number => paint.distance(this.#profileOf(it).fill, own.fill);
    const others = sample.filter((it) => it !== member && this.#isAtRest(it));
    const [inStep, between] = [others.filter(isInStep), others.filter((it) => !isInStep(it))];
    if (between.some((it) => gapTo(it) === 0)) return false;
    const same = inStep.filter((it) => gapTo(it) === 0);
    if (sample.length >= 4) return same.length > 0 && same.length * 2 >= inStep.length;
    // Too few for a pattern: a faint fill says nothing where each row has a class of its own.
    const hasOwnClass = (it: Element): boolean =>
      this.#profileOf(it).tokens.some((token) => !own.tokens.includes(token));
    return dom.is(member, dom.ROW) && between.every((it) => hasOwnClass(it) && gapTo(it) <= STRIPE);
  }

  /** The classes that a thing has and the plain ones lack, and how it stands out by them. */
  #standing(member: Element, own: Profile): { causes: string[]; word?: string } {
    const plain = this.#plain ??= this.#plainest();
    const causes = own.tokens.filter((it) =>
      !plain.some(({ tokens }) => tokens.includes(it)) && !this.#stripes.has(it)
    );
    const isStyledOnHover = !this.#isAtRest(member) && causes.every((it) => it.startsWith("style="));
    if (plain.length === 0 || causes.length === 0 || isStyledOnHover) return { causes: [] };
    const differs = (read: (it: Profile) => number, least: number): boolean => plain.every((it) => read(it) >= least);
    const isFilled = differs(({ fill }) => paint.distance(fill, own.fill), TINT) &&
      (causes.some(wordLentBy) || !this.#isStripe(member, own));
    const edgeOf = ({ edges }: Profile): number =>
      Math.max(...edges.map((it, at) => paint.distance(it, own.edges[at] ?? it)));
    const isInked = differs(({ ink }) => ink && own.ink ? paint.distance(ink, own.ink) : 0, CLEAR);
    if (isFilled || differs(edgeOf, CLEAR)) return { causes, word: "highlighted" };
    return { causes, word: isInked && own.ink ? paint.nameOf(own.ink) : undefined };
  }

  /** A primary button beside a secondary one is not chosen, and nor is one of a set in many colours. */
  #isVaried(member: Element, causes: string[]): boolean {
    const colours = new Set(this.#resting.map(({ fill }) => paint.hexOf(fill)));
    const arePair = this.#sample.length < 3 && dom.is(member, PRESSED) && !this.kin.areCousins;
    return causes.some((it) => NO_STATE.test(it)) || colours.size > 3 || arePair;
  }

  lookOf(member: Element): string[] {
    const own = this.#profileOf(member);
    const standing = this.#standing(member, own);
    const [causes, word] = [standing.causes, this.#isDim(own) ? "dim" : standing.word];
    const isBold = this.#isBold(own) && (causes.length > 0 || this.#isAtRest(member) || !dom.is(member, PRESSED));
    const marks = this.#marksOf(own);
    const lending = word || isBold || marks.length > 0 ? causes.filter(wordLentBy) : [];
    for (const token of lending) remember(member, token);
    if (lending.length > 0) return marks.filter((it) => !it.endsWith(" dot"));
    const isVaried = this.#isVaried(member, causes);
    if (isBold && !(isVaried && dom.is(member, PRESSED))) return ["bold", ...marks];
    return word && !isVaried ? [word, ...marks] : marks;
  }
}

function remember(member: Element, token: string): void {
  if (lenders.size > MOST_REMEMBERED) lenders.clear();
  remembered(lenders, kindOf(member), () => new Map()).set(token, wordLentBy(token) as string);
}

function lentTo(member: Element): string[] {
  const known = lenders.get(kindOf(member));
  return known ? tokensOf(member).flatMap((it) => known.get(it) ?? []) : [];
}

const isWrapper = (element: Element | null): boolean =>
  element?.childElementCount === 1 && element.textContent.trim() === element.firstElementChild?.textContent.trim();

/** A number to press in a row of a week's length. */
function isDay(cell: Element): boolean {
  if (cell.localName !== "td" || !/^[78]$/.test(String(cell.parentElement?.childElementCount))) return false;
  return /^\s*\d\d?\s*$/.test(cell.textContent) && !!cell.firstElementChild?.matches(PRESSED) &&
    !/\p{L}/u.test(cell.parentElement?.textContent ?? "");
}

/** Where a thing's like are: a day's in all the weeks, and a card's in all the lists that it can be dragged to. */
function comparedWith(member: Element): Iterable<Element> {
  if (isDay(member)) return member.parentElement?.parentElement?.querySelectorAll("td") ?? [];
  const isCard = member.getAttribute("draggable") === "true" && member.classList.length > 0;
  return isCard ? namesakesOf(member) : member.parentElement?.children ?? [];
}

const namesakesOf = (member: Element): Iterable<Element> =>
  (member.getRootNode() as ParentNode).querySelectorAll(`${member.localName}.${CSS.escape(member.classList[0] ?? "")}`);

/** The colour of a bar down one side of a box. */
function accentOf(style: CSSStyleDeclaration): string | undefined {
  const lead = parseFloat(style.borderInlineStartWidth);
  if (lead < ACCENT_PX || lead <= parseFloat(style.borderInlineEndWidth)) return undefined;
  const colour = paint.parse(style.borderInlineStartColor);
  return colour[3] > 0.5 && paint.chroma(colour) > CLEAR / 2 ? paint.nameOf(colour) : undefined;
}

function areAlike(a: Element, b: Element): boolean {
  if (isDay(a)) return isDay(b);
  if (a.localName !== b.localName || a.role !== b.role) return false;
  if (a.localName === "tr") return !a.querySelector("td") === !b.querySelector("td");
  const isListed = dom.is(a, `${dom.ROW},${PRESSED}`);
  const hasClasses = a.classList.length > 0 && b.classList.length > 0;
  if (hasClasses) return isListed ? [...a.classList].some((it) => b.classList.contains(it)) : areOfAKind(a, b);
  return isListed || dom.showsPointer(a) && dom.showsPointer(b);
}

/** Says how elements stand out. Make a new one when the document may have changed. */
export class OddOnes {
  readonly #kin = new Map<Element, Kin | undefined>();
  readonly #families = new Map<Kin, Family | undefined>();
  readonly #cousins = new Map<Kin, Map<string, Kin>>();
  readonly #accentsVary = new Map<string, boolean>();

  #kinOf(member: Element): Kin | undefined {
    if (this.#kin.has(member)) return this.#kin.get(member);
    const siblings = [...comparedWith(member)];
    const members = siblings.filter((it) => !this.#kin.has(it) && (it === member || areAlike(member, it)));
    const sample = [
      ...members.values().filter((it) => it.checkVisibility({ contentVisibilityAuto: true })).take(MOST_SAMPLED),
    ];
    const kin = sample.length > 1 ? { members, sample } : undefined;
    for (const it of members) this.#kin.set(it, kin);
    return kin;
  }

  /** The controls that stand in the same place in the other rows, as stars do. */
  #cousinsOf(control: Element): Kin | undefined {
    const row = dom.ancestry(control).drop(1).take(5).find((it) => this.#kin.get(it));
    const rows = row && this.#kin.get(row);
    if (!row || !rows) return undefined;
    const iconsIn = (
      it: Element,
    ): Element[] => [...dom.elements(it).take(MOST_PARTS * 2).filter((part) => areOfAKind(control, part))];
    const [own, places] = [iconsIn(row), remembered(this.#cousins, rows, () => new Map<string, Kin>())];
    const kin = remembered(places, `${kindOf(control)} ${own.indexOf(control)} ${own.length}`, () => {
      const sample = rows.sample.map(iconsIn).filter(({ length }) => length === own.length)
        .flatMap((it) => it[own.indexOf(control)] ?? []);
      return { members: sample, sample, areCousins: true };
    });
    return kin.sample.length > 1 ? kin : undefined;
  }

  #among(kin: Kin, member: Element): string[] {
    const isUniform = (): boolean => kin.members.length <= MOST_SAMPLED && new Set(kin.sample.map(markupOf)).size === 1;
    return remembered(this.#families, kin, () => isUniform() ? undefined : new Family(kin))?.lookOf(member) ?? [];
  }

  /** A card keeps its coloured edge from list to list, so it is compared with all of its kind. */
  #edgeOf(card: Element, style: CSSStyleDeclaration): string | undefined {
    const accent = card.classList.length > 0 && card.childElementCount > 1 && accentOf(style);
    if (!accent) return undefined;
    const varies = (): boolean =>
      Iterator.from(namesakesOf(card)).take(MOST_REMEMBERED).filter(dom.isRendered)
        .some((it) => accentOf(getComputedStyle(it)) !== accent);
    return remembered(this.#accentsVary, kindOf(card), varies) ? `${accent} edge` : undefined;
  }

  /** `acts`: it can be clicked, though it has no control's role. */
  of(element: Element, style: CSSStyleDeclaration, acts: boolean): string[] {
    const isPressed = acts || dom.is(element, PRESSED);
    const isBox = element.childElementCount > 1 && element.classList.length > 0 && style.display !== "inline";
    const isRow = isBox || dom.is(element, dom.ROW);
    if ((!isPressed && !isRow) || element instanceof SVGElement && !acts) return [];
    const isSign = isPressed &&
      (isSymbol(element.textContent.trim()) || !!ligatureOf(chainOf(element).at(-1) ?? element));
    // A link in running text is not one of a set, so its look is no state.
    if (style.display === "inline" && !isSign && element.previousSibling?.nodeValue?.trim()) return [];
    if (!isPressed && isWrapper(element) && dom.is(element.firstElementChild as Element, PRESSED)) return [];
    const member = isPressed && isWrapper(element.parentElement) ? element.parentElement as Element : element;
    // The head of a section that folds is like those of the other sections.
    const isHead = acts && !element.previousElementSibling && !this.#kinOf(member);
    const kin = (isSign || isHead ? this.#cousinsOf(element) : undefined) ?? this.#kinOf(member);
    const isList = !!kin && (isPressed || dom.is(element, dom.ROW) || kin.sample.length > 2);
    const subject = kin?.areCousins ? element : member;
    const words = isList ? this.#among(kin, subject) : [];
    if (chainOf(member).some((it) => dom.is(it, STATED))) return [];
    // A symbol button with a `title` is named by that, so the filled symbol is given as its look.
    const sign = isSign && element.hasAttribute("title") ? SOLID.exec(element.textContent.trim()) : null;
    if (sign) return [sign[0]];
    const isOwnName = (word: string): boolean =>
      isSign && !kin?.areCousins && word === ligatureOf(chainOf(element).at(-1) ?? element);
    const isStruck = isPressed && !acts && style.textDecorationLine === "line-through";
    const lent = lentTo(subject);
    const edge = lent.length === 0 ? this.#edgeOf(element, style) : undefined;
    const drawn = words.filter((it) => !isOwnName(it) && !(edge && it === "highlighted"));
    return [...new Set([...lent, ...edge ? [edge] : [], ...drawn, ...isStruck ? ["struck"] : []])];
  }
}
