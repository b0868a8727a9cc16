import { type Found, identifyAll, notActionable } from "../refs/target.ts";
import { inDrawnList } from "../remote.ts";
import type { Action } from "./action.ts";
import { choicesOf } from "./drawn_offer.ts";
import { clickOption, openList, seek } from "./drawn_picks.ts";
import { names, type Pick, unshownCount } from "./drawn_verdict.ts";
import { fold, list, match } from "./options.ts";
import { click } from "./pressing.ts";
import { pressKey } from "./typing.ts";

// Taking out of a multiple choice what it should no longer hold.

/** One call's work on a widget. */
export interface Choosing {
  widget: Found;
  /** What the widget was known to hold before, and what of that is to stay without being picked. */
  held: string[];
  kept: string[];
  /** It showed some of that only as a count, such as "+2". */
  isAbridged: boolean;
  picks: Pick[];
  dropped: string[];
}

/** Takes one thing out: by its chip's button, by its option, or else as a chip is by the keyboard. */
export async function drop(action: Action, { widget, dropped }: Choosing, label: string): Promise<void> {
  const chips = await inDrawnList(widget.handle.doc, action.deadline).chipsOf(widget.handle, [label]);
  const chip = chips.find((it) => it.label === label);
  const choices = await choicesOf(action, widget);
  const option = choices.options.find((it) => it.selected && it.label === label);
  const handle = chip?.remover ?? chip?.element;
  if (option && !chip?.remover) await clickOption(action, widget, option, choices);
  else {
    const [target] = handle ? await identifyAll(action, [handle]) : [];
    if (!target) return;
    await click(action, target.target);
    if (handle === chip?.element) await action.input(() => pressKey(action, "Delete"));
    await action.settle();
  }
  dropped.push(label);
}

const isMeant = ({ picks, kept }: Choosing, label: string): boolean =>
  [...picks.map((pick) => pick.label), ...kept].some((it) => fold(it) === fold(label));

/** What was ticked beside the picks, and has not been taken out. */
export const stillTicked = (choosing: Choosing): string[] =>
  [...new Set(choosing.picks.flatMap(({ ticked = [] }) => ticked))]
    .filter((label) => !isMeant(choosing, label) && !choosing.dropped.includes(label));

/** What the widget now shows that it holds besides what is meant. */
async function surplusOf(action: Action, choosing: Choosing): Promise<string[]> {
  const { widget, picks, held, isAbridged } = choosing;
  if (!widget.handle.doc.current) return [];
  const [{ options }, chips] = await Promise.all([
    choicesOf(action, widget),
    inDrawnList(widget.handle.doc, action.deadline).chipsOf(widget.handle, held),
  ]);
  // In a menu, only the ticks in a picked item's own group count. `tickedBeside` has noted those.
  const setsAll = picks.every(({ option }) => !option || (option.multiple && !option.menu));
  const isPicked = (id: number): boolean => picks.some(({ option }) => option?.element.id === id);
  const marked = setsAll ? options.filter((it) => it.multiple && it.selected && !isPicked(it.element.id)) : [];
  const wasCounted = (label: string): boolean =>
    isAbridged && unshownCount(label) === 0 && !picks.some((pick) => names(label, pick));
  const old = chips.filter(({ label }) => held.includes(label) || wasCounted(label));
  return [...new Set([...marked, ...old].map(({ label }) => label))].filter((label) => !isMeant(choosing, label));
}

function stillHolds(widget: Found, labels: string[]): Error {
  return notActionable(widget, `it still holds ${list(labels)}`, "Take that out as the page offers", "select in");
}

/** Takes out all that shows. Taking out one chip may bring another into view. */
export async function dropShown(action: Action, choosing: Choosing): Promise<void> {
  const tried = new Set<string>();
  for (let left = await surplusOf(action, choosing); left.length > 0; left = await surplusOf(action, choosing)) {
    const fresh = left.filter((label) => !tried.has(label));
    if (fresh.length === 0) throw stillHolds(choosing.widget, left);
    for (const label of fresh) {
      tried.add(label);
      await drop(action, choosing, label);
    }
  }
}

/** Unticks what was seen beside the picks, in a list that may close at each click. */
export async function untickRest(action: Action, choosing: Choosing): Promise<void> {
  const { widget, widget: { handle: { doc } } } = choosing;
  for (const label of stillTicked(choosing)) {
    if (!doc.current || !(await choicesOf(action, widget)).connected) return;
    const choices = await seek(action, widget, label, await openList(action, widget));
    const option = match(choices.options, label);
    if (option?.selected) {
      await clickOption(action, widget, option, choices);
      const [state] = doc.current ? await inDrawnList(doc, action.deadline).statesOf([option.element]) : [];
      if (state) throw stillHolds(widget, [label]);
    }
    choosing.dropped.push(label);
  }
}
