import type { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import { type Found, identifyAll } from "../refs/target.ts";
import { inDrawnList } from "../remote.ts";
import type { Action } from "./action.ts";
import { choicesOf, type Offer, type Option } from "./drawn_offer.ts";
import { fold, list, match } from "./options.ts";
import { reach } from "./perform.ts";
import { click } from "./pressing.ts";
import { keysTo, pressKey } from "./typing.ts";

// Opening submenus and the branches of trees.

/** What parts the steps of a path, as in "File > Export > PDF". */
export const PATH_MARK = " > ";
const MOST_OPENED = 50;

/** A click comes last, as it may also choose the branch, or shut what pointing has opened. */
export async function openBranch(action: Action, widget: Found, option: Option, under?: Handle): Promise<void> {
  const [found] = option.branch?.open ? [] : await identifyAll(action, [option.element]);
  if (!found) return;
  const known = new Set((await choicesOf(action, widget, under)).options.map(({ element }) => element.id));
  const point = async (): Promise<void> => {
    await inDrawnList(found.handle.doc, action.deadline).makeRoom(found.handle);
    const { point } = await reach(action, found.target, "rest");
    await action.input(() => action.tab.page.mouse.move(point, action.deadline));
  };
  const arrow = (): Promise<unknown> => keysTo(action, found, () => pressKey(action, "ArrowRight"));
  const press = (): Promise<unknown> => click(action, found.target);
  const inTree = option.branch?.focusable
    ? [arrow, press]
    : [press, () => action.input(() => pressKey(action, "ArrowRight"))];
  for (const send of option.kind === "node" ? inTree : [point, press]) {
    // Scrolling may bring the branch under the pointer, which opens it and so changes what its ref stood for.
    const failure = await send().then(() => undefined, (error: unknown) => error);
    if (failure && !(failure instanceof Failure && failure.code === "STALE_REF")) throw failure;
    await action.settle();
    const { options } = await choicesOf(action, widget, under);
    if (options.some(({ element: { id }, branch }) => id === option.element.id ? branch?.open : !known.has(id))) return;
    if (failure) throw failure;
  }
}

/** The closed branch to look in next: the one that holds the option, or else a submenu that is made only as it opens. */
function nextBranch(widget: Found, wanted: string, closed: Option[], fresh: Option[]): Option | undefined {
  const holders = closed.filter(({ branch }) => branch?.holds.some((label) => fold(label) === fold(wanted)));
  if (holders.length > 1) {
    throw new Failure("AMBIGUOUS_TARGET", {
      message: `Cannot choose among ${holders.length} options called ${quote(clip(wanted, 60))} in ${widget.label}`,
      hint: `Give its path: ${list(holders.map(({ label }) => label + PATH_MARK + wanted))}`,
    });
  }
  const isUnmade = (it: Option): boolean => it.kind === "command" && it.branch?.holds.length === 0;
  return holders[0] ?? fresh.find(isUnmade) ?? closed.findLast(isUnmade);
}

/** Opens branches until the option is offered, or none is left that may hold it. */
export async function reveal(
  action: Action,
  widget: Found,
  wanted: string,
  first: Offer,
  under?: Handle,
): Promise<Offer> {
  const [tried, met] = [new Set<number>(), new Set<number>()];
  let choices = first;
  while (!match(choices.options, wanted) && tried.size < MOST_OPENED) {
    const closed = choices.options.filter(({ element, branch }) => branch && !branch.open && !tried.has(element.id));
    const branch = nextBranch(widget, wanted, closed, closed.filter(({ element }) => !met.has(element.id)));
    if (!branch) break;
    for (const { element } of closed) met.add(element.id);
    tried.add(branch.element.id);
    await openBranch(action, widget, branch, under);
    choices = await choicesOf(action, widget, under);
  }
  return choices;
}
