import { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import type { Found } from "../refs/target.ts";
import { inDrawnList } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { choicesOf, type Offer } from "./drawn_offer.ts";
import { openList, pickDrawn } from "./drawn_picks.ts";
import { type Choosing, drop, dropShown, stillTicked, untickRest } from "./drawn_surplus.ts";
import { names, type Pick, unshownCount, verifierOf } from "./drawn_verdict.ts";
import { fold, list, match } from "./options.ts";
import { pressKey } from "./typing.ts";

// Choosing from lists, menus and trees that pages draw themselves.

/** What a hidden select says: the chosen labels to keep, the other chosen ones, and all that it has. */
interface Native {
  kept: string[];
  others: string[];
  offered: string[];
}

/** A full choice disables its other options, or shows at most a message. Room is made only for one that surely exists. */
async function isFull(action: Action, widget: Found, wanted: string, native?: Native): Promise<boolean> {
  const { options } = await openList(action, widget);
  const option = match(options, wanted);
  if (option) return !option.selected && options.every(({ selected, disabled }) => selected || disabled);
  return options.length <= 1 && native?.offered.includes(wanted) === true;
}

async function pickAll(action: Action, choosing: Choosing, values: string[], native?: Native): Promise<void> {
  const { widget, held, picks, dropped } = choosing;
  const steps = [...values];
  const spareOf = (labels: string[]): string | undefined =>
    labels.find((label) => !dropped.includes(label) && !values.map(fold).includes(fold(label)));
  while (steps.length > 0) {
    const spare = spareOf(held);
    if (spare && await isFull(action, widget, steps[0] as string, native)) await drop(action, choosing, spare);
    picks.push(await pickDrawn(action, widget, steps));
  }
}

/** Picks again what a full choice has ignored, now that it has room. */
async function pickIgnored(action: Action, { widget, picks, dropped }: Choosing): Promise<void> {
  if (dropped.length === 0 || !widget.handle.doc.current) return;
  const { options, shown } = await choicesOf(action, widget);
  for (const [index, pick] of picks.entries()) {
    const isIgnored = pick.option?.multiple && match(options, pick.label)?.selected === false && !names(shown, pick);
    if (isIgnored) picks[index] = await pickDrawn(action, widget, [pick.label]);
  }
}

/** What a call that has failed has changed, in words. Undefined if the widget is as it was. */
async function changesIn(
  action: Action,
  { widget, picks, dropped }: Choosing,
  chips: string[],
): Promise<string | undefined> {
  const deeds = [
    ...dropped.length > 0 ? [`took out ${list(dropped)}`] : [],
    ...picks.length > 0 ? [`selected ${list(picks.map(({ label }) => label))}`] : [],
  ];
  if (deeds.length > 0) return `Before that, the call ${deeds.join(" and ")}`;
  if (chips.length === 0 || !widget.handle.doc.current) return undefined;
  const { shown } = await choicesOf(action, widget);
  return chips.every((chip) => shown.includes(chip)) ? undefined : `It now shows ${quote(clip(shown, 80))}`;
}

/** Closes a list that losing the focus has not closed, where that is safe. Says whether it pressed the key. */
async function escape(action: Action, { handle }: Found): Promise<boolean> {
  await action.settle();
  if (!handle.doc.current || !await inDrawnList(handle.doc, action.deadline).readyForEscape(handle)) return false;
  await action.input(() => pressKey(action, "Escape"));
  return true;
}

/** Closes a list that has stayed open, and returns it as it was. Undefined if it has gone, or Escape may have changed it. */
async function close(
  action: Action,
  widget: Found,
  picks: Pick[],
  wasOpen: boolean,
): Promise<Offer | undefined> {
  if (!widget.handle.doc.current) return undefined;
  const widgets = inDrawnList(widget.handle.doc, action.deadline);
  const open = await choicesOf(action, widget);
  const isShown = picks.every(({ label }) => fold(open.shown).includes(fold(label)));
  // Escape would discard a choice that waits for a button. With none, closing the list is what shows it.
  const awaitsClosing = !isShown && open.expanded && !await widgets.mayNeedApplying(widget.handle);
  const hadFocus = await widgets.leave(widget.handle);
  // A chip that is taken out takes the focus with it.
  const lingers = hadFocus || (open.expanded && picks.some(({ option }) => option?.multiple));
  const needsClosing = awaitsClosing || (lingers && isShown);
  const escaped = !wasOpen && needsClosing && await escape(action, widget);
  return escaped ? await lookAgain(action, widget, picks) : open;
}

/** Where a multiple choice's caption is a count or a title, only its list shows what Escape has left of it. */
async function lookAgain(action: Action, widget: Found, picks: Pick[]): Promise<Offer | undefined> {
  if (!picks.some(({ option }) => option?.multiple && !option.menu)) return undefined;
  await action.settle();
  if (!widget.handle.doc.current) return undefined;
  const { shown, connected } = await choicesOf(action, widget);
  if (!connected || picks.every((pick) => names(shown, pick))) return undefined;
  const open = await openList(action, widget);
  await inDrawnList(widget.handle.doc, action.deadline).leave(widget.handle);
  await escape(action, widget);
  return open;
}

/** A menu bar holds a whole application's settings, so one of them is no choice against the others. */
const isInMenuBar = ({ role }: Found): boolean => role === "menubar" || role === "menuitem";

function summaryOf(choosing: Choosing): string {
  const { widget, picks, dropped } = choosing;
  const chosen = `selected ${list(picks.map(({ label }) => label)) || "nothing"} in ${widget.label}`;
  if (!picks.some(({ option }) => option?.menu)) return chosen;
  const ticked = stillTicked(choosing);
  if (ticked.length > 0) return `${chosen}, and left ${list(ticked)} ticked`;
  return dropped.length > 0 ? `${chosen}, and unticked ${list(dropped)}` : chosen;
}

export async function selectDrawn(action: Action, widget: Found, values: string[], native?: Native): Promise<Done> {
  const widgets = inDrawnList(widget.handle.doc, action.deadline);
  const [wasOpen, chips, before] = await Promise.all([
    widgets.begin(widget.handle),
    widgets.chipsOf(widget.handle, []),
    widgets.choices(widget.handle),
  ]);
  const shownChips = chips.map(({ label }) => label);
  const [held, kept] = [native?.others ?? shownChips, native?.kept ?? []];
  const isAbridged = !native && unshownCount(before.shown) > 0;
  const picks: Pick[] = [];
  const choosing: Choosing = { widget, held, kept, isAbridged, picks, dropped: [] };
  const done = (): Done => ({ summary: summaryOf(choosing), value: picks.map(({ label }) => label) });
  const takeBack = action.ledger.checkpoint();
  try {
    await pickAll(action, choosing, values, native);
    // A command has run, and what it has opened or focused is not the menu's to close.
    const ranCommands = picks.length > 0 && picks.every(({ option }) => option?.kind === "command");
    if (ranCommands && before.form !== "box" && !native) return done();

    if (values.length === 0 && !native && (held.length === 0 || isAbridged)) await openList(action, widget);
    await dropShown(action, choosing);
    if (!isInMenuBar(widget)) await untickRest(action, choosing);
    await pickIgnored(action, choosing);
  } catch (error) {
    if (!(error instanceof Failure) || action.deadline.reason || error.code === "DIALOG_OPEN") throw error;
    const changes = await changesIn(action, choosing, shownChips);
    if (changes) error.message += `. ${changes}`;
    else if (/^(ELEMENT_NOT_FOUND|AMBIGUOUS_TARGET)$/.test(error.code)) takeBack();
    throw error;
  }
  const open = await close(action, widget, picks, wasOpen);
  const mayCount = isAbridged && (chips.some(({ label }) => unshownCount(label) === 0) || picks[0]?.option?.multiple);
  return { ...done(), verify: verifierOf(action, { widget, picks, before, open, mayCount }) };
}
