import type { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, quote } from "../../base/text.ts";
import { type Found, identifyAll, notActionable } from "../refs/target.ts";
import { inDrawnList, inFields } from "../remote.ts";
import type { Action } from "./action.ts";
import { openBranch, PATH_MARK, reveal } from "./branches.ts";
import { choicesOf, type Offer, type Option } from "./drawn_offer.ts";
import { names, type Pick } from "./drawn_verdict.ts";
import { fold, list, match, noOption } from "./options.ts";
import { click } from "./pressing.ts";
import { keysTo, pressKey, typeText } from "./typing.ts";

// Finding one option in a drawn list, menu or tree, and clicking it.

/** Scrolls through a list, which may draw only the options near its view, until it offers one or ends. */
async function scrollTo(
  action: Action,
  widget: Found,
  wanted: string,
  first: Offer,
): Promise<Offer> {
  const widgets = inDrawnList(widget.handle.doc, action.deadline);
  let choices = first;
  for (let turn = 0; turn <= LIMITS.listScreens && !match(choices.options, wanted); turn++) {
    const last = choices.options.at(-1);
    if (!last) break;
    if (await widgets.scrollList(last.element, turn === 0)) {
      await action.settle(true);
      choices = await choicesOf(action, widget);
    } else if (turn > 0) break;
  }
  return choices;
}

/** A button that is named by its choice has a new ref once this call has changed that. */
async function clickOpener(action: Action, opener: Found): Promise<void> {
  const hasActed = action.ledger.outcome === "done";
  try {
    await click(action, opener.target);
  } catch (error) {
    const isRenamed = hasActed && error instanceof Failure && error.code === "STALE_REF" && opener.handle.doc.current;
    const [renamed] = isRenamed ? await identifyAll(action, [opener.handle]) : [];
    if (!renamed) throw error;
    await click(action, renamed.target);
  }
}

/** What a widget offers, once it has been opened if need be. */
export async function openList(action: Action, widget: Found): Promise<Offer> {
  const widgets = inDrawnList(widget.handle.doc, action.deadline);
  let choices = await choicesOf(action, widget);
  // An open list that is not tied to its widget is known only by appearing, so it is closed and opened again.
  for (let clicks = choices.expanded ? 2 : 1; clicks > 0 && choices.options.length === 0; clicks--) {
    const inner = await widgets.fieldIn(widget.handle);
    const [opener = widget] = inner && inner.id !== widget.handle.id ? await identifyAll(action, [inner]) : [];
    await clickOpener(action, opener);
    await action.settle();
    choices = await choicesOf(action, widget);
    if (choices.expanded) break;
    if (clicks > 1) await widgets.begin(widget.handle);
  }
  return choices;
}

/** Returns the text that it replaced. In an empty field, selecting all and Backspace would go to the chips beside it. */
async function retype(action: Action, filter: Found, text: string): Promise<string> {
  const { value } = await inFields(filter.handle.doc, action.deadline).read(filter.handle);
  if (value === text) return value;
  const send = (): Promise<void> => text === "" ? pressKey(action, "Backspace") : typeText(action, text);
  if (value === "") await keysTo(action, filter, send);
  else {
    await keysTo(action, filter, () => action.tab.page.keyboard.selectAll(action.deadline));
    await action.input(send);
  }
  await action.settle();
  return value;
}

/** Brings an option into its list as a person would: by opening branches, typing or scrolling. */
export async function seek(
  action: Action,
  widget: Found,
  wanted: string,
  offered: Offer,
  under?: Handle,
): Promise<Offer> {
  let choices = await reveal(action, widget, wanted, offered, under);
  if (match(choices.options, wanted)) return choices;
  // Beside a list that is always open, the focused field may be an unrelated one and not the list's filter.
  const filters = choices.filter && (choices.form !== "list" || choices.options.length === 0);
  const [filter] = filters && choices.filter ? await identifyAll(action, [choices.filter]) : [];
  const typedBefore = filter ? await retype(action, filter, wanted) : "";
  if (filter) choices = await choicesOf(action, widget);
  if (!under) choices = await scrollTo(action, widget, wanted, choices);
  if (match(choices.options, wanted)) return choices;
  if (filter) await retype(action, filter, typedBefore);
  await inDrawnList(widget.handle.doc, action.deadline).leave(widget.handle);
  const isNarrowed = filter !== undefined && choices.options.length > 0;
  throw noOption(widget, wanted, isNarrowed || offered.options.length === 0 ? choices.options : offered.options);
}

/** Whether a click is needless, or would drop the option. A list that opens may call its highlighted one selected. */
function isChosen(pick: Pick, { selected, multiple, kind }: Option, choices: Offer): boolean {
  if (!selected || kind === "command") return false;
  if (choices.form === "list" || kind === "setting" || choices.chips.map(fold).includes(fold(pick.label))) return true;
  return !choices.filter && (multiple || names(choices.shown, pick));
}

export async function clickOption(
  action: Action,
  widget: Found,
  option: Option,
  choices: Offer,
): Promise<void> {
  const [found] = await identifyAll(action, [option.face]);
  if (!found) throw noOption(widget, option.label, []);
  if (option.disabled && option.kind === "command") {
    throw notActionable(widget, `${list([option.label])} is disabled`, "Choose another", "select in");
  }
  // In a standing list a plain click may drop the rest of the choice.
  const keepsOthers = choices.form === "list" && option.multiple && choices.options.some(({ selected }) => selected);
  const modifiers = keepsOthers ? [await action.tab.page.keyboard.shortcutKey(action.deadline)] : [];
  await click(action, found.target, { modifiers });
  await action.settle();
}

/** A multiple choice may stop offering what it holds. The words beside a menu's button are no choice. */
function heldChip({ form, options, chips }: Offer, wanted: string): string | undefined {
  if (form === "list" || match(options, wanted) || options.some(({ kind }) => kind === "command")) return undefined;
  return chips.find((chip) => fold(chip) === fold(wanted));
}

/** Whether an option is named as a step on the way. A tree's branch can also be chosen. */
function leadsOn({ branch, kind, multiple }: Option, moreFollow: boolean): boolean {
  return branch !== undefined && (kind === "command" || (moreFollow && !multiple));
}

/** What a multiple choice holds along with an option. A list with a filter may call its highlighted one selected. */
function tickedBeside(option: Option, { options, filter }: Offer): string[] {
  if (!option.multiple || filter) return [];
  return options.filter((it) => it !== option && it.multiple && it.selected && it.menu?.id === option.menu?.id)
    .map(({ label }) => label);
}

/** Picks the option that `steps` start with, going through the branches that they name. Takes those steps out. */
export async function pickDrawn(action: Action, widget: Found, steps: string[]): Promise<Pick> {
  let choices = await openList(action, widget);
  for (let under: Handle | undefined;;) {
    const step = steps.shift() ?? "";
    const isPath = !match(choices.options, step) && choices.options.some(({ branch }) => branch);
    const [wanted = "", ...rest] = isPath ? step.split(PATH_MARK) : [step];
    const held = heldChip(choices, wanted);
    if (held) return { label: held, others: [] };
    choices = await seek(action, widget, wanted, choices, under);
    const option = match(choices.options, wanted) as Option;
    if (rest.length === 0 && !leadsOn(option, steps.length > 0)) {
      const others = choices.options.map(({ label }) => label);
      const pick = { label: option.label, option, others, ticked: tickedBeside(option, choices) };
      if (!isChosen(pick, option, choices)) await clickOption(action, widget, option, choices);
      return pick;
    }
    if (!option.branch) throw noOption(widget, step, choices.options);
    await openBranch(action, widget, option);
    choices = await choicesOf(action, widget, under = option.element);
    if (rest.length > 0) steps.unshift(rest.join(PATH_MARK));
    if (steps.length > 0) continue;
    throw new Failure("ELEMENT_NOT_FOUND", {
      message: `Cannot choose ${quote(clip(wanted, 60))} in ${widget.label}: it opens a submenu`,
      hint: `It offers ${list(choices.options.map(({ label }) => label))}`,
    });
  }
}
