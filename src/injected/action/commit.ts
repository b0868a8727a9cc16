import { current, take } from "./current.ts";
import * as dom from "../dom/dom.ts";
import * as suggestions from "./suggestions.ts";

// A person's typing counts once they leave the field. This does that for a fill, and keeps the focus where it was.

/** The field that was last given keys, and whether axle gave it the focus. */
let typed: { field: Element; isOurs: boolean } | undefined;
/** Chrome will still send its own `change` for this value, which the page has had. */
let announced: { field: Element; value: string } | undefined;
/** The fields that have shown a calendar, which may be closed the next time. */
const dated = new WeakSet<Element>();

function dropRepeat(event: Event): void {
  if (!announced || !event.isTrusted || event.composedPath()[0] !== announced.field) return;
  if ((announced.field as HTMLInputElement).value === announced.value) event.stopImmediatePropagation();
  announced = undefined;
}

addEventListener("change", dropRepeat, true);

export function noteTyping(field: Element, hadFocus: boolean): void {
  typed = { field, isOurs: !hadFocus || (typed?.field === field && typed.isOurs) };
}

/** The next wait for the page to settle ends by committing this field. */
export const expect = (field: Element): void => void (current().uncommitted = field);

function leaveAndReturn(field: HTMLElement): void {
  field.blur();
  if (dom.focused() === document.body) field.focus({ preventScroll: true });
  if (suggestions.hasCalendar(field)) pressBeside(field);
}

/** Closes a calendar, which would lie over what comes next. A press further out could close a dialog too. */
function pressBeside(field: HTMLElement): void {
  const around = dom.parentOf(field);
  const form = dom.closest(field, "form");
  const isFormInside = form && dom.closest(form, dom.DIALOG) === dom.closest(field, dom.DIALOG);
  for (const type of ["mousedown", "mouseup"]) {
    (isFormInside ? form : around)?.dispatchEvent(new MouseEvent(type, { bubbles: true, composed: true }));
  }
}

/** A field with a calendar judges its text as it is left. Says whether the focus was in one. */
export function commitDate(): boolean {
  const field = dom.focused();
  if (!(field instanceof HTMLInputElement)) return false;
  // A cell's editor may close when it is left.
  const isEditor = !(typed?.field === field && typed.isOurs) && dom.closest(field, "td,[role=gridcell]");
  if (isEditor || !(dated.has(field) || suggestions.hasCalendar(field))) return false;
  dated.add(field);
  leaveAndReturn(field);
  return true;
}

/** Commits the field that is due, and says whether the page has heard anything. `busy`: suggestions may be on their way. */
export function run(busy: boolean): boolean {
  const field = take("uncommitted");
  if (!(field instanceof HTMLElement) || dom.focused() !== field || current().wasHeldBack) return false;
  const [suggests, isOpen] = [suggestions.areOffered(field), busy || suggestions.areOpen(field)];
  // An editor that the page has opened and focused may close, or discard its text, when it is left.
  const isOurs = typed?.field === field && typed.isOurs;
  if (commitDate()) return true;
  if (isOurs && !suggests && !isOpen && !suggestions.mayCome(field)) {
    leaveAndReturn(field);
    return true;
  }
  if ((suggests && isOpen) || !dom.isInputOrTextarea(field)) {
    return false;
  }
  announced = { field, value: field.value };
  // The event does not leave a shadow root.
  field.getRootNode().addEventListener("change", dropRepeat, true);
  field.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}

/** Leaves the field that was last given keys, if it still has the focus. Says whether it had. */
export function leave(): boolean {
  if (!(typed?.field instanceof HTMLElement) || dom.focused() !== typed.field) return false;
  typed.field.blur();
  return true;
}
