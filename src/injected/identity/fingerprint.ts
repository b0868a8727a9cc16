import { hasAged, timePattern } from "./ageing.ts";
import * as changes from "../observe/changes.ts";
import * as dom from "../dom/dom.ts";
import { isSecret } from "../dom/secrecy.ts";
import { withLastingWords } from "../dom/style_rules.ts";
import { Tables } from "../dom/table.ts";
import { drawnChildren, isText, saidBy, spelled } from "../dom/text.ts";
import * as timeline from "../observe/timeline.ts";
import { isShown, VisibilityCache } from "../dom/visibility.ts";
import { drawnCode, knownEditor } from "../widgets/editor.ts";

// How a part of the page reads, and whether two readings are of the same thing.

export interface Piece {
  /** A `label` is on a control that is no link. What is `live` is in a live region. */
  kind: "text" | "label" | "value" | "address" | "live";
  text: string;
  node: Node;
  /** The element that is or held the node. */
  holder: Element;
  /** It goes on with the word of the piece before, as after a highlight. */
  isJoined?: boolean;
  /** The text with `TICK` before each figure that ticks. */
  marked: string;
  /** What of it had changed since the caller's view was taken. */
  doubt?: "words" | "figures";
  /** When it was read, by `Date.now`. */
  readAt: number;
  parts?: string[];
}

/** `aged`: only relative times, live regions and ticking figures differ. */
export type Likeness = "same" | "aged" | "changed";

const FIRST_NODES = 20;
const MOST_NODES = 1500;
const LONG_READING = 20;
const PIECE_CHARS = 500;
const TICK = "\u0001";
const UNREAD = /^(script|style|template|noscript|datalist|defs)$/;
const DRAWN_FIELD =
  "[contenteditable]:not([contenteditable=false]),[role=textbox],[role=combobox],[role=listbox],[role=slider],[role=spinbutton]";

const TOKEN = new RegExp(`(${timePattern(TICK)}|${TICK}?${timeline.FIGURE.source})`, "i");

const bounded = (text: string): string =>
  text.length <= PIECE_CHARS ? text : `${text.slice(0, PIECE_CHARS - 100)}…${text.length}…${text.slice(-100)}`;

function markedText(node: Text): string {
  const [text, ticking] = [spelled(node), timeline.ticking(node)];
  let index = 0;
  return ticking ? text.replace(timeline.FIGURE, (it) => ticking[index++] ? TICK + it : it) : bounded(text);
}

/** What a native field holds. A secret stays out of fingerprints, as they are quoted in errors. */
export function valueOf(field: Element): string | undefined {
  if (field instanceof HTMLSelectElement) return field.selectedOptions[0]?.label ?? "";
  if (!dom.isInputOrTextarea(field)) return undefined;
  const isBare = /^(checkbox|radio)$/.test(field.type) && !field.hasAttribute("value");
  return isBare || isSecret(field) ? "" : dom.squash(bounded(field.value));
}

/** Reads nodes, each of them once. Make a new one when the document may have changed. */
export class Reader {
  readonly #memos = new Map<unknown, Map<Node, unknown>>();
  readonly #readAt = Date.now();
  readonly #eye: VisibilityCache;
  readonly tables = new Tables();
  #left = 0;
  /** Whether a space or the edge of a block has come since the last text. */
  #isParted = true;

  /** What was written after `since` is marked as doubtful. */
  constructor(readonly since: number = Infinity, eye: VisibilityCache = new VisibilityCache()) {
    this.#eye = eye;
  }

  /** The result of `work` for a node, computed once for each `topic`. */
  once<T>(topic: string, node: Node, work: () => T): T {
    let memo = this.#memos.get(topic);
    if (!memo) this.#memos.set(topic, memo = new Map());
    if (!memo.has(node)) memo.set(node, work());
    return memo.get(node) as T;
  }

  /** The text, field values and link addresses that a person sees in a node, as far as its first `most` nodes. */
  read(node: Node, most: number = MOST_NODES): Piece[] {
    return this.once(`read ${most}`, node, () => this.rendered(node, most).filter((it) => this.#isSeen(it)));
  }

  /** The first piece that a person sees in a node. It looks no further than it must. */
  first(node: Node): Piece | undefined {
    const among = (pieces: Piece[]): Piece | undefined => pieces.find((it) => this.#isSeen(it));
    // The last of a few pieces may be cut short.
    return this.once(
      "first",
      node,
      () => among(this.rendered(node, FIRST_NODES).slice(0, -1)) ?? among(this.rendered(node)),
    );
  }

  #isSeen({ node, holder, kind }: Piece): boolean {
    return this.once("seen", node, () => {
      if (!isText(node)) return this.#eye.of(node) !== "unseen";
      // A button that waits for the pointer is shown with its words.
      const control = kind === "label" && dom.closest(holder, dom.CONTROL);
      return isShown(this.#eye.of(node)) || (!!control && this.#eye.of(control) === "hidden");
    });
  }

  /** The same with what is rendered but not seen, which stays as it is while the pointer moves. */
  rendered(node: Node, most: number = MOST_NODES): Piece[] {
    return this.once(`rendered ${most}`, node, () => {
      const pieces: Piece[] = [];
      [this.#left, this.#isParted] = [most, true];
      this.#visit(node, "text", false, pieces);
      for (const piece of pieces) {
        piece.marked = dom.squash(piece.marked);
        piece.text = piece.marked.replaceAll(TICK, "");
      }
      return pieces.filter(({ kind, text }) => text !== "" || kind === "value");
    });
  }

  #piece(kind: Piece["kind"], text: string, node: Node, doubt: Piece["doubt"]): Piece {
    const holder = dom.isElement(node) ? node : dom.parentOf(node) as Element;
    return { kind, text, marked: text, node, holder, doubt, readAt: this.#readAt };
  }

  #text(node: Text, kind: Piece["kind"], doubt: Piece["doubt"], pieces: Piece[]): void {
    const [last, text] = [pieces.at(-1), this.once("text", node, () => markedText(node))];
    const isJoined = !this.#isParted && !/^\s/.test(text);
    if (text) this.#isParted = /\s$/.test(text);
    // Frameworks write "5 minutes ago" as several nodes.
    if (!last || !isText(last.node) || last.node.parentNode !== node.parentNode) {
      if (/\S/.test(text)) pieces.push(Object.assign(this.#piece(kind, text, node, doubt), { isJoined }));
      return;
    }
    last.marked += text;
    if (/\S/.test(text) && (doubt || timeline.mayTick(node))) {
      Object.assign(last, { node, doubt: last.doubt === "words" ? "words" : doubt });
    }
  }

  #visit(node: Node, kind: Piece["kind"], arrived: boolean, pieces: Piece[]): void {
    this.#left--;
    const doubt = arrived ? "words" : timeline.writtenSince(node, this.since);
    if (isText(node)) return this.#text(node, kind, doubt, pieces);
    if (!dom.isElement(node) || UNREAD.test(node.localName) || !dom.isRendered(node)) return;
    const add = (as: Piece["kind"], text: string): void => {
      pieces.push(this.#piece(as, text, node, doubt));
      this.#isParted ||= as !== "address";
    };
    const formula = this.once("formula", node, () => saidBy(node));
    if (formula !== undefined) return add(kind, bounded(formula));
    // An editor splits its lines anew as it colours them, and numbers them anew as it scrolls.
    const editor = knownEditor(node);
    if (editor && editor.input !== node) return add("value", bounded(drawnCode(editor)));
    const isLink = node.localName === "a" && node.hasAttribute("href");
    if (kind !== "live" && node.hasAttributes() && dom.is(node, DRAWN_FIELD) && valueOf(node) === undefined) {
      const held: Piece[] = [];
      if (node.role !== "listbox") this.#children(node, kind, false, held);
      return add("value", bounded(held.map(({ marked }) => marked).join(" ").replaceAll(TICK, "")));
    }
    // A list of results is often a live region as a whole.
    if (dom.is(node, dom.LIVE) && !node.querySelector(`${dom.CONTROL},${dom.HEADING}`)) kind = "live";
    else if (kind === "text" && !isLink && dom.is(node, dom.CONTROL)) kind = "label";
    const name = node.getAttribute("aria-label") ?? node.getAttribute("alt");
    const isControl = isLink || kind === "label";
    if (name && (!node.firstChild || isControl || node.role === "img")) add(kind, bounded(name));
    if (isLink) add("address", bounded(node.getAttribute("href") ?? ""));
    const value = valueOf(node);
    if (value !== undefined) add(node.matches("[type=button],[type=submit],[type=reset]") ? "label" : "value", value);
    else this.#children(node, kind, doubt === "words" && !isLink, pieces);
    const added = value === undefined && this.#addedTo(node);
    if (added) add(kind, bounded(added));
  }

  /** The words that a style adds. Those before a text are its label, as in a stacked table, and floating ones a tip. */
  #addedTo(element: Element): string {
    const worded = this.once("worded", document, withLastingWords);
    if (!worded || !element.matches(worded)) return "";
    const sides = element.textContent.trim() ? ["::after"] as const : ["::before", "::after"] as const;
    return sides.filter((side) => getComputedStyle(element, side).position === "static")
      .map((side) => this.#eye.generated(element, side)).join(" ").trim();
  }

  #children(element: Element, kind: Piece["kind"], arrived: boolean, pieces: Piece[]): void {
    // Each level around an element reads it again.
    const { isBlock, children } = this.once("drawn", element, () => {
      const [style, shadow] = [this.#eye.styleOf(element), dom.shadowOf(element)];
      if (shadow) changes.watch(shadow);
      const isInline = element.localName !== "br" && /^(inline|contents)$/.test(style.display);
      return { isBlock: !isInline, children: drawnChildren(element, style) };
    });
    this.#isParted ||= isBlock;
    for (const child of children) {
      if (this.#left <= 0) break;
      this.#visit(child, kind, arrived, pieces);
    }
    this.#isParted ||= isBlock;
  }
}

const isTime = (token: string): boolean => /[a-z]/i.test(token);
/** Words at the even places, and relative times and figures at the odd ones. */
const partsOf = (piece: Piece): string[] => piece.parts ??= piece.marked.split(TOKEN);

function comparePiece(then: Piece, now: Piece): Likeness {
  if (then.doubt === "words") return "changed";
  if (then.text === now.text && !then.doubt) return "same";
  if (then.kind === "value" || then.kind === "address") return "changed";
  const [old, fresh] = [partsOf(then), partsOf(now)];
  const ticks = fresh.some((part) => part.startsWith(TICK));
  const fits = (part: string, index: number): boolean => {
    const was = old[index]?.replace(TICK, "") ?? "";
    if (index % 2 === 0) return part === was;
    // A countdown is a figure that ticks, whatever its words.
    if (part.includes(TICK) && part.replace(TICK, "").replace(/\d+/, "") === was.replace(/\d+/, "")) return true;
    if (isTime(part) || isTime(was)) {
      return isTime(part) && isTime(was) && hasAged(was, part, now.readAt - then.readAt);
    }
    return part.startsWith(TICK) || (part === was && (!then.doubt || ticks));
  };
  return old.length === fresh.length && fresh.every(fits) ? "aged" : "changed";
}

const lasting = (pieces: Piece[]): Piece[] => pieces.filter(({ kind }) => kind !== "live");

/** Neighbours share their surroundings, which are long, so the last answer about a long reading is kept. */
function remembering<T>(work: (then: Piece[], now: Piece[]) => T): typeof work {
  const answers = new WeakMap<Piece[], { now: WeakRef<Piece[]>; answer: T }>();
  return (then, now) => {
    if (then.length < LONG_READING) return work(then, now);
    if (answers.get(then)?.now.deref() !== now) answers.set(then, { now: new WeakRef(now), answer: work(then, now) });
    return answers.get(then)?.answer as T;
  };
}

export const compare = remembering((then, now): Likeness => {
  if (then.length === now.length && then.every((it, index) => it.text === now[index]?.text && !it.doubt)) return "same";
  const [old, fresh] = [lasting(then), lasting(now)];
  const fits = old.length === fresh.length &&
    old.every((it, index) => comparePiece(it, fresh[index] as Piece) !== "changed");
  return fits ? "aged" : "changed";
});

export interface Difference {
  gone: Piece[];
  came: Piece[];
}

/** The pieces of each reading that the other lacks, apart from ageing and order. */
export const difference = remembering((then, now): Difference => {
  const [old, fresh] = [lasting(then), lasting(now)];
  // Of two empty fields, the one that has been filled is the one whose reading has gone.
  const values = new Map(fresh.filter(({ kind }) => kind === "value").map((it) => [it.node, it]));
  const kept = new Set<Piece>();
  for (const [at, piece] of old.entries()) {
    if (piece.kind !== "value" || piece.doubt) continue;
    const same = values.get(piece.node) ?? (old.length === fresh.length ? fresh[at] : undefined);
    if (same?.text === piece.text && !kept.has(same)) kept.add(piece).add(same);
  }
  const waiting = Map.groupBy(fresh.filter((it) => !kept.has(it)), ({ text }) => text);
  const unpaired = old.filter((it) => !kept.has(it) && (it.doubt || !waiting.get(it.text)?.shift()));
  const left = new Set([...waiting.values()].flat());
  const gone = unpaired.filter((it) => {
    const aged = left.values().take(100).find((other) => comparePiece(it, other) !== "changed");
    return !aged || !left.delete(aged);
  });
  return { gone, came: now.filter((it) => left.has(it)) };
});

export const isWorded = ({ kind, text }: Piece): boolean => kind !== "address" && /[\p{L}\p{N}]/u.test(text);

/** As a person would quote it. */
export const quotedText = (pieces: Piece[]): string => pieces.filter(isWorded).map(({ text }) => text).join(" | ");

/** For comparing: with the addresses and symbols that a quote leaves out. */
export const exactText = (pieces: Piece[]): string => pieces.map(({ text }) => text).join("\n");

/** A text that stays the same while a reading only ages. */
export const agelessText = (pieces: Piece[]): string =>
  lasting(pieces).map((it) =>
    partsOf(it).map((part, index) => index % 2 === 1 && (isTime(part) || part.startsWith(TICK)) ? "#" : part).join("")
  ).join(" | ");
