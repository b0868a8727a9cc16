import { ignore } from "../../../cdp/errors.ts";
import type { Handle } from "../../../cdp/world.ts";
import { clip, quote } from "../../base/text.ts";
import { type Found, identifyAll, notActionable } from "../refs/target.ts";
import { inDrawnList } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import type { Offer, Option } from "./drawn_offer.ts";
import { fold, list, match } from "./options.ts";
import { UNREAD } from "./reloads.ts";
import { readBack } from "./typing.ts";

// Whether a choice in a drawn list took, by what the page says.

/** What was chosen. One that a multiple choice held already may have no option. */
export interface Pick {
  label: string;
  option?: Option;
  /** The labels that were offered along with it. */
  others: string[];
  /** Those of them that a multiple choice held then. */
  ticked?: string[];
}

export interface Choice {
  widget: Found;
  picks: Pick[];
  /** The widget before anything was chosen. */
  before: Offer;
  /** The widget after the last click, before it was closed. */
  open?: Offer;
  /** It is a multiple choice that shows some of what it holds only as a count. */
  mayCount?: boolean;
}

/** How many values a caption only counts, as in "+2" or "and 2 more". */
export function unshownCount(caption: string): number {
  const [, afterPlus, beforeMore] = /(?:^|\s)\+ ?(\d+)(?!\d)|\b(\d+) (?:more|others?)\b/i.exec(caption) ?? [];
  return Number(afterPlus ?? beforeMore ?? 0);
}

function requireNoneUnshown(widget: Found, picks: Pick[], shown: string): void {
  const rest = picks.reduce((text, { label }) => text.replace(fold(label), ""), fold(shown));
  if (unshownCount(rest) <= picks.filter((pick) => !names(shown, pick)).length) return;
  const why = `it holds more than was given, and shows ${quote(clip(shown, 80))}`;
  throw notActionable(widget, why, "Take the rest out as the page offers", "select in");
}

/** Whether a caption names an option, whole or cut short. "Oslo East" does not name "Oslo" if both are offered. */
export function names(caption: string, { label, others }: Pick): boolean {
  const [shown, meant] = [fold(caption), fold(label)];
  const rivals = others.map(fold).filter((it) => it !== meant);
  const rest = rivals.filter((it) => it.includes(meant)).reduce((text, it) => text.replaceAll(it, ""), shown);
  return rest.includes(meant) || (shown !== "" && meant.includes(shown) && !rivals.includes(shown));
}

/** Whether a widget's caption is one that shows its choice, and has not moved. */
function isStuck(pick: Pick, before: Offer, now: Offer): boolean {
  if (pick.option?.multiple || now.form === "list" || now.shown !== before.shown) return false;
  const namesAnother = pick.others.some((label) => label !== "" && fold(now.shown).includes(fold(label)));
  return now.form === "box" || (namesAnother && pick.option?.kind === "option");
}

/** `state` is what the option says of itself. Undefined if neither it nor the caption settles the matter. */
function hasTaken(
  pick: Pick,
  state: boolean | undefined,
  before: Offer,
  now: Offer,
): boolean | undefined {
  const kind = now.form === "box" ? "option" : pick.option?.kind;
  if (kind === "command") return true;
  // Some trees never mark a node as selected. In one that marks another node, the click has failed.
  if (kind === "node" && state === undefined) return !now.options.some(({ selected }) => selected);
  // A menu may close on the click, or show no state. Only an item that still reads as unchosen has failed.
  if (kind === "setting" || kind === "node") return state !== false || (now.form !== "list" && names(now.shown, pick));
  if (now.form === "list" && state !== undefined) return state;
  // A list that opens may call its highlighted option selected, so the caption comes first.
  if (names(now.shown, pick)) return true;
  return state && !isStuck(pick, before, now) || undefined;
}

async function requireNoDialog(action: Action, widget: Found, labels: string[], option: Handle): Promise<void> {
  const handles = await inDrawnList(option.doc, action.deadline).confirmers(widget.handle, option);
  const buttons = await identifyAll(action, handles);
  if (buttons.length === 0) return;
  const why = `${list(labels)} is marked in a dialog that is still open`;
  throw notActionable(widget, why, `Finish with ${buttons.map(({ label }) => label).join(" or ")}`, "select in");
}

/** The widget as it is now, following it if it was re-rendered. Undefined if it has left the page. */
async function readWidget(action: Action, widget: Found): Promise<Offer | undefined> {
  if (!widget.handle.doc.current) return undefined;
  const page = inDrawnList(widget.handle.doc, action.deadline);
  const choices = await page.choices(widget.handle);
  if (choices.connected) return choices;
  const successor = await readBack(action, widget).catch(ignore);
  return successor && await page.choices(successor.element);
}

/** Gives the means to verify a choice. Asked again, it fails only if the widget has changed since. */
export function verifierOf(action: Action, choice: Choice): NonNullable<Done["verify"]> {
  const { widget, picks, before, open, mayCount } = choice;
  const page = inDrawnList(widget.handle.doc, action.deadline);
  let verified: string | undefined;
  return async () => {
    const now = await readWidget(action, widget);
    const labels = list(picks.map(({ label }) => label));
    if (!widget.handle.doc.current) return { summary: `selected ${labels || "nothing"} in ${widget.label}${UNREAD}` };
    if (!now) return {};
    if (mayCount) requireNoneUnshown(widget, picks, now.shown);
    const own = await page.statesOf(picks.map(({ option }) => option?.element ?? widget.handle));
    const reading = now.form === "list" ? own.join() : now.shown;
    if (reading === verified) return {};
    const isFirst = verified === undefined;
    // Some multiple choices show what they hold only while their list is open.
    const hasClosed = now.options.length === 0 || (open?.expanded && !now.expanded);
    const stateOf = ({ label, option }: Pick, index: number): boolean | undefined => {
      if (hasClosed && option?.multiple && isFirst) return match(open?.options ?? [], label)?.selected ?? own[index];
      return own[index] ?? match(now.options, label)?.selected;
    };
    const unshown = picks.filter((pick) => !names(now.shown, pick)).map(({ label }) => label);
    const marked = unshown.map((label) => match(now.options, label)).find((option) => option?.selected);
    if (marked) await requireNoDialog(action, widget, unshown, marked.element);

    const verdicts = picks.map((pick, index) => hasTaken(pick, stateOf(pick, index), before, now));
    const beside = verdicts.includes(undefined) && isFirst ? (await page.newBeside(widget.handle)).map(fold) : [];
    const lost = picks.filter(({ label }, index) => !(verdicts[index] ?? beside.includes(fold(label))));
    if (lost.length === 0) {
      verified = reading;
      const isMute = now.form === "list" &&
        picks.some(({ option }, at) => option?.kind === "node" && own[at] === undefined);
      return isMute ? { summary: `clicked ${labels} in ${widget.label}, which does not say what is selected` } : {};
    }
    const hasCaption = now.form !== "list" && lost[0]?.option?.kind !== "setting";
    const why = hasCaption ? `it shows ${quote(clip(now.shown, 80))}` : "is not marked as chosen";
    const missing = list(lost.map(({ label }) => label));
    throw notActionable(
      widget,
      `${missing} was clicked, but ${why}`,
      "Another way to choose would do the same. Save, and see whether the page has kept it",
      "select in",
    );
  };
}
