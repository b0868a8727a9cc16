import { squash, withoutGlyphs } from "../../../base/text.ts";
import { type Child, descendants, isPart, type Part, textOf } from "../markdown/parts.ts";

// A cell's content as a bare value, with none of the marks that a reader gets.

const WORDY = /[\p{L}\p{N}]/u;
const SORT_ARROWS = /[↑↓↕⇅⇵⇡⇣⬆⬇⬍▲△▴▵▼▽▾▿⏶⏷˄˅⌃⌄🔼🔽]\p{VS}?/gu;

const isButton = ({ tag, role = "" }: Part): boolean => tag === "button" || /^(button|submit|reset)$/.test(role);
const isTick = ({ kind, role }: Part): boolean => kind === "field" && (role === "checkbox" || role === "radio");
const isTicked = ({ children }: Part): boolean => children[0] === "x";
const partsIn = (children: Child[]): Part[] => children.filter(isPart).flatMap((it) => descendants(it));

/** The mark of a footnote would pass for a part of the figure before it. */
const isFootnote = (part: Part): boolean =>
  (part.tag === "sup" || (part.kind === "link" && part.children.every((it) => isPart(it) && it.tag === "sup"))) &&
  descendants(part).some(({ url }) => url?.includes("#"));

/** The lines of some content, without the parts that `omits` names. `tick` stands for a check box. */
function write(children: Child[], omits: (part: Part) => boolean, tick = (_: Part): string => " "): string {
  const lines = [{ text: "", isVerbatim: false }];
  const add = (text: string): void => void (lines[lines.length - 1]!.text += text);
  const endLine = (): void => void lines.push({ text: "", isVerbatim: false });
  const visit = (child: Child): void => {
    if (!isPart(child)) return add(withoutGlyphs(child));
    if (omits(child) || isFootnote(child)) return add(" ");
    if (isTick(child)) return add(tick(child));
    // An emoji may be drawn as a picture.
    if (child.kind === "image") return add(WORDY.test(child.label ?? "") ? "" : child.label ?? "");
    if (child.kind === "listing" || child.tag === "textarea") {
      lines.push({ text: child.children.join("").replace(/^\n+/, "").trimEnd(), isVerbatim: true });
      return endLine();
    }
    const part = child.block || child.kind === "break" ? endLine : () => add(isButton(child) ? " " : "");
    part();
    child.children.forEach(visit);
    part();
  };
  children.forEach(visit);
  return lines.map(({ text, isVerbatim }) => isVerbatim ? text : squash(text)).filter(Boolean).join("\n");
}

/** What pictures, icons and bare links stand for. */
function meaningOf(children: Child[], omits: (part: Part) => boolean): string {
  return children.filter(isPart).filter((it) => !omits(it)).map((part) => {
    const address = part.kind === "link" ? part.url : undefined;
    return part.label || meaningOf(part.children, omits) || address;
  }).filter(Boolean).join(" ");
}

/** Of several boxes that each have words after them, the words of those that are ticked. */
function chosenIn(children: Child[], omits: (part: Part) => boolean): string | undefined {
  const [before, ...choices] = write(children, omits, (it) => isTicked(it) ? "\uffff+" : "\uffff-").split("\uffff");
  if (before || !choices.every((it) => WORDY.test(it))) return undefined;
  return choices.filter((it) => it.startsWith("+")).map((it) => squash(it.slice(1))).join(", ");
}

export interface Value {
  text: string;
  /** The state of a check box that stands beside the text. */
  checked?: string;
  /** What is struck out. It is no part of the text, unless it is all of it. */
  struck?: string;
}

/** What a value has beside its text. Each gets a column of its own. */
export const ASIDES = ["checked", "struck"] as const;

export const isStruck = ({ kind }: Part): boolean => kind === "deleted";

export function valueOf(children: Child[], isAction: (part: Part) => boolean): Value {
  const gone = children.filter(isPart).flatMap((it) => descendants(it, (part) => !isStruck(part))).filter(isStruck);
  const struck = gone.map((it) => write([it], isAction)).join(" ").trim();
  const omits = (part: Part): boolean => isAction(part) || isStruck(part);
  return { ...shownIn(children, struck && write(children, omits) ? omits : isAction), struck };
}

function shownIn(children: Child[], isAction: (part: Part) => boolean): Value {
  const text = write(children, isAction);
  const ticks = partsIn(children).filter(isTick);
  if (ticks.length === 0) return { text: text || meaningOf(children, isAction) };
  const checked = ticks.map(isTicked).join(", ");
  if (!text) return { text: checked };
  const chosen = ticks.length > 1 ? chosenIn(children, isAction) : undefined;
  return chosen === undefined ? { text, checked } : { text: chosen };
}

/** Tells the buttons that do something to a record from those that show a value: they are signs, or the same in each. */
export function actionsIn(records: Part[]): (part: Part) => boolean {
  const labels = records.map((it) => descendants(it).filter(isButton).map(({ children }) => textOf(children)))
    .filter((it) => it.length > 0);
  const shared = new Set(
    labels.length > 1 ? labels[0]?.filter((label) => labels.every((it) => it.includes(label))) : [],
  );
  return (part) => isButton(part) && (shared.has(textOf(part.children)) || !WORDY.test(textOf(part.children)));
}

/** A header's words, without what sorts and filters its column. */
export function nameOf({ children }: Part): string {
  const isField = ({ kind }: Part): boolean => kind === "field";
  const words = (omits: (part: Part) => boolean): string => squash(write(children, omits).replace(SORT_ARROWS, ""));
  return words((it) => isField(it) || isButton(it)) || words(isField) || meaningOf(children, isField) ||
    textOf(children.filter((it) => !isPart(it)));
}
