import * as dom from "../dom/dom.ts";
import * as paint from "../dom/paint.ts";

// A conversation, whose speakers are told apart only by the side that their bubbles keep to.

const MESSAGE = /^(div|li|p|article)$/;
const MOST_KINDS = 6;
const MOST_SAMPLED = 40;
const MOST_DEPTH = 4;
/** How much nearer to one side than to the other a bubble must be. */
const LEAN_PX = 24;

const kindOf = (message: Element): string => `${message.getAttribute("class")} ${message.getAttribute("style")}`;

/** The filled box that holds most of a message's words. */
function bubbleOf(message: Element): Element | undefined {
  let box: Element | undefined = message;
  for (let depth = 0; box && depth < MOST_DEPTH && !dom.is(box, dom.CONTROL); depth++) {
    if (paint.parse(getComputedStyle(box).backgroundColor)[3] > 0) return box.textContent.trim() ? box : undefined;
    const least: number = box.textContent.trim().length / 4;
    const parts: Element[] = [...box.children].filter((it) => it.textContent.trim().length >= least);
    box = parts.find((it) => paint.parse(getComputedStyle(it).backgroundColor)[3] > 0) ?? parts.at(-1);
  }
}

/** The latest messages of each kind, if the markup of a list allows that it is a conversation. */
function kindsIn(list: Element): Element[][] {
  const latest: Element[] = [];
  for (let it = list.lastElementChild; it && latest.length < MOST_SAMPLED; it = it.previousElementSibling) {
    if (MESSAGE.test(it.localName)) latest.push(it);
  }
  const kinds = [...Map.groupBy(latest, kindOf).values()];
  if (kinds.length < 2 || kinds.length > MOST_KINDS) return [];
  const stems = new Set(latest.map((it) => it.classList[0]));
  return stems.size < latest.length ? kinds : [];
}

/** The kinds of message that keep to the right, where others keep to the left. */
function kindsOnRight(list: Element): Set<string> | undefined {
  const kinds = kindsIn(list);
  if (kinds.length === 0) return undefined;
  const frame = list.getBoundingClientRect();
  const placed = kinds.flatMap((messages) => {
    // A long message fills the width.
    const shortest = messages.reduce((a, b) => b.textContent.length < a.textContent.length ? b : a);
    const bubble = bubbleOf(shortest);
    if (!bubble || !dom.takesRoom(bubble)) return [];
    const { left, right } = bubble.getBoundingClientRect();
    return { kind: kindOf(shortest), lean: (left - frame.left) - (frame.right - right) };
  });
  const [lefts, rights] = [placed.filter(({ lean }) => lean < -LEAN_PX), placed.filter(({ lean }) => lean > LEAN_PX)];
  if (lefts.length === 0 || rights.length === 0) return undefined;
  // In a conversation each message has the line to itself.
  const { display, flexDirection } = getComputedStyle(list);
  const isAcross = display.endsWith("flex") && flexDirection.startsWith("row");
  const boxes = kinds.flat().map((it) => it.getBoundingClientRect()).sort((a, b) => a.top - b.top);
  const isStacked = boxes.every((it, at) => it.top + 2 >= (boxes[at - 1]?.bottom ?? -Infinity));
  return isStacked && !isAcross ? new Set(rights.map(({ kind }) => kind)) : undefined;
}

/** Judges elements, each box before what it holds. Make a new one when the document may have changed. */
export class Sides {
  readonly #lists = new Map<Element, Set<string> | undefined>();
  readonly #marked = new Set<Node | null>();

  note(element: Element): void {
    const list = element.parentElement;
    if (!list || !MESSAGE.test(element.localName)) return;
    if (!element.previousElementSibling && !element.nextElementSibling) return;
    if (!this.#lists.has(list)) this.#lists.set(list, kindsOnRight(list));
    const bubble = this.#lists.get(list)?.has(kindOf(element)) && bubbleOf(element);
    if (!bubble) return;
    const isWords = (it: Node): number =>
      it.nodeValue?.trim() && !it.parentElement?.closest(dom.CONTROL)
        ? NodeFilter.FILTER_ACCEPT
        : NodeFilter.FILTER_SKIP;
    this.#marked.add(document.createTreeWalker(bubble, NodeFilter.SHOW_TEXT, isWords).nextNode());
  }

  /** What a text says in place of `text`, if it starts a message on the right. */
  says(node: Node, text: string): string | undefined {
    return this.#marked.has(node) ? `[right] ${text.trimStart()}` : undefined;
  }
}
