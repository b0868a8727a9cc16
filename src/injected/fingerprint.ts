import * as changes from "./changes.ts";
import * as dom from "./dom.ts";
import { isSecret } from "./secrecy.ts";
import * as timeline from "./timeline.ts";
import { drawnCode, knownEditor } from "./widgets/editor.ts";

// How a part of the page reads, and whether two readings are of the same thing.

export interface Piece {
  /** A `label` is on a control that is no link. What is `live` is in a live region. */
  kind: "text" | "label" | "value" | "address" | "live";
  text: string;
  node: Node;
  /** The text with `TICK` before each figure that ticks. */
  marked: string;
  /** What of it had changed since the caller's view was taken. */
  doubt?: "words" | "figures";
  parts?: string[];
}

/** `aged`: only relative times, live regions and ticking figures differ. */
export type Likeness = "same" | "aged" | "changed";

const MOST_NODES = 1500;
const PIECE_CHARS = 500;
const TICK = "\u0001";
const UNREAD = /^(script|style|template|noscript|datalist|defs)$/;
const DRAWN_FIELD =
  "[contenteditable]:not([contenteditable=false]),[role=textbox],[role=combobox],[role=listbox],[role=slider],[role=spinbutton]";

// The only words that are known. A relative time that is not among them counts as a change, and so is refused.
const UNIT =
  "(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?|mos?|months?|y|yrs?|years?|moments?)";
const SPAN = `(?:(?:about|over|almost|less than) )?(?:an? |one |(?:a )?few |${TICK}?\\d+ ?)${UNIT}`;
const TIME =
  `(?<![\\w${TICK}])(?:(?:${SPAN}|seconds|moments) ago|in ${SPAN}|(?:just )?now|today|yesterday|last (?:week|month|year))\\b`;
const TOKEN = new RegExp(`(${TIME}|${TICK}?${timeline.FIGURE.source})`, "i");

const bounded = (text: string): string =>
  text.length <= PIECE_CHARS ? text : `${text.slice(0, PIECE_CHARS - 100)}…${text.length}…${text.slice(-100)}`;

function markedText(node: Text): string {
  const ticking = timeline.ticking(node);
  let index = 0;
  return ticking ? node.data.replace(timeline.FIGURE, (it) => ticking[index++] ? TICK + it : it) : bounded(node.data);
}

/** What a native field holds. A secret stays out of fingerprints, as they are quoted in errors. */
export function valueOf(field: Element): string | undefined {
  if (field instanceof HTMLSelectElement) return field.selectedOptions[0]?.label ?? "";
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return undefined;
  const isBare = /^(checkbox|radio)$/.test(field.type) && !field.hasAttribute("value");
  return isBare || isSecret(field) ? "" : dom.squash(bounded(field.value));
}

/** Reads nodes, each of them once. Make a new one when the document may have changed. */
export class Reader {
  readonly #memos = new Map<unknown, Map<Node, unknown>>();
  #left = 0;

  /** What was written after `since` is marked as doubtful. */
  constructor(readonly since: number = Infinity) {}

  /** The result of `work` for a node, computed once for each `topic`. */
  once<T>(topic: string, node: Node, work: () => T): T {
    let memo = this.#memos.get(topic);
    if (!memo) this.#memos.set(topic, memo = new Map());
    if (!memo.has(node)) memo.set(node, work());
    return memo.get(node) as T;
  }

  /** The text, field values and link addresses that a node shows, as far as its first `most` nodes. */
  read(node: Node, most: number = MOST_NODES): Piece[] {
    return this.once(`read ${most}`, node, () => {
      const pieces: Piece[] = [];
      this.#left = most;
      this.#visit(node, "text", false, pieces);
      for (const piece of pieces) {
        piece.marked = dom.squash(piece.marked);
        piece.text = piece.marked.replaceAll(TICK, "");
      }
      return pieces.filter(({ kind, text }) => text !== "" || kind === "value");
    });
  }

  #visit(node: Node, kind: Piece["kind"], arrived: boolean, pieces: Piece[]): void {
    this.#left--;
    const doubt = arrived ? "words" : timeline.writtenSince(node, this.since);
    const add = (as: Piece["kind"], text: string | null | undefined, holder = node): void =>
      void (typeof text === "string" && pieces.push({ kind: as, text, marked: text, node: holder, doubt }));
    if (node.nodeType === Node.TEXT_NODE) {
      const last = pieces.at(-1);
      // Frameworks write "5 minutes ago" as several nodes.
      const continues = last?.node.nodeType === Node.TEXT_NODE && last.node.parentNode === node.parentNode;
      if (!continues) return add(kind, markedText(node as Text));
      last.marked += markedText(node as Text);
      if (doubt || timeline.mayTick(node)) {
        Object.assign(last, { node, doubt: last.doubt === "words" ? "words" : doubt });
      }
      return;
    }
    if (!dom.isElement(node) || UNREAD.test(node.localName) || !dom.isRendered(node)) return;
    // An editor splits its lines anew as it colours them.
    const editor = knownEditor(node);
    if (editor?.lines === node) return add("value", bounded(drawnCode(editor)));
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
    if (name && (!node.firstChild || isLink || kind === "label" || node.role === "img")) add(kind, bounded(name));
    if (isLink) add("address", bounded(node.getAttribute("href") ?? ""));
    const value = valueOf(node);
    if (value !== undefined) add(node.matches("[type=button],[type=submit],[type=reset]") ? "label" : "value", value);
    else this.#children(node, kind, doubt === "words" && !isLink, pieces);
  }

  #children(element: Element, kind: Piece["kind"], arrived: boolean, pieces: Piece[]): void {
    const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    for (const child of slotted) if (this.#left > 0) this.#visit(child, kind, arrived, pieces);
    const shadow = dom.shadowOf(element);
    if (shadow) changes.watch(shadow);
    let child = slotted.length > 0 ? null : (shadow ?? element).firstChild;
    for (; child && this.#left > 0; child = child.nextSibling) this.#visit(child, kind, arrived, pieces);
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
    if (isTime(part) || isTime(was)) return isTime(part) && isTime(was);
    return part.startsWith(TICK) || (part === was && (!then.doubt || ticks));
  };
  return old.length === fresh.length && fresh.every(fits) ? "aged" : "changed";
}

const lasting = (pieces: Piece[]): Piece[] => pieces.filter(({ kind }) => kind !== "live");

export function compare(then: Piece[], now: Piece[]): Likeness {
  if (then.length === now.length && then.every((it, index) => it.text === now[index]?.text && !it.doubt)) return "same";
  const [old, fresh] = [lasting(then), lasting(now)];
  const fits = old.length === fresh.length &&
    old.every((it, index) => comparePiece(it, fresh[index] as Piece) !== "changed");
  return fits ? "aged" : "changed";
}

export interface Difference {
  gone: Piece[];
  came: Piece[];
}

/** The pieces of each reading that the other lacks, apart from ageing and order. */
export function difference(then: Piece[], now: Piece[]): Difference {
  const waiting = Map.groupBy(lasting(now), ({ text }) => text);
  const unpaired = lasting(then).filter((it) => it.doubt || !waiting.get(it.text)?.shift());
  const left = new Set([...waiting.values()].flat());
  const gone = unpaired.filter((it) => {
    const aged = left.values().take(100).find((other) => comparePiece(it, other) !== "changed");
    return !aged || !left.delete(aged);
  });
  return { gone, came: now.filter((it) => left.has(it)) };
}

export const isWorded = ({ kind, text }: Piece): boolean => kind !== "address" && /[\p{L}\p{N}]/u.test(text);

/** As a person would quote it. */
export const textOf = (pieces: Piece[]): string => pieces.filter(isWorded).map(({ text }) => text).join(" | ");

/** A text that stays the same while a reading only ages. */
export const agelessText = (pieces: Piece[]): string =>
  lasting(pieces).map((it) =>
    partsOf(it).map((part, index) => index % 2 === 1 && (isTime(part) || part.startsWith(TICK)) ? "#" : part).join("")
  ).join(" | ");
