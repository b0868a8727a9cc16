import * as dom from "../dom/dom.ts";
import { renderedText } from "../dom/text.ts";

// Whether a form was submitted, or refused, and by which button.

export interface Verdict {
  submitted: boolean;
  /** The fields that validation refused, each with the reason. Of a submitted form, only if the page kept it back. */
  invalid: { element: Element; why: string }[];
  /** The buttons to choose among, if Enter was kept from pressing the first. */
  rivals: Element[];
}

export interface Submitted {
  /** The words of the button that did it, if any. */
  button: string;
}

interface Watch {
  form: HTMLFormElement;
  event?: SubmitEvent;
  /** The fields that were invalid as it was submitted, or were said to be by an event. */
  refused: Set<Element>;
  rivals: Element[];
  submitted: Promise<Submitted | undefined>;
  listening: AbortController;
}

const INVALID = ":invalid:not(form,fieldset)";
const PROCEEDS = new RegExp(
  "^(save( changes)?|submit|send|continue|next|(sign|log) ?(in|on|up)|register|ok|search|go|apply|update|create|" +
    "speichern|sichern|senden|weiter|suchen|anmelden|enregistrer|envoyer|suivant|rechercher|guardar|enviar|siguiente|" +
    "buscar|salvar|salva|opslaan|сохранить|保存|提交|送信|저장)$",
  "i",
);
const RETREATS = /^(cancel|(go )?back|previous|close|reset|clear|skip|(delete|remove|discard)\b.*)$/i;
let watched: Watch | undefined;

const formOf = (field: Element): HTMLFormElement | undefined =>
  (field as HTMLInputElement).form ?? dom.ancestry(field).find((it) => it instanceof HTMLFormElement);

function controlsOf<T extends Element>(form: HTMLFormElement, selector: string): T[] {
  return [...(form.getRootNode() as ParentNode).querySelectorAll<T>(selector)].filter((it) => formOf(it) === form);
}

const buttonsOf = (form: HTMLFormElement): HTMLButtonElement[] =>
  controlsOf<HTMLButtonElement>(form, "button,input").filter(({ type }) => /^(submit|image)$/.test(type));

function wordsOf(button: Element): string {
  const label = renderedText(button) || button.ariaLabel;
  return label || button.getAttribute("alt") || button.getAttribute("value") || "";
}

/** The first button, or else all that differ. `byDefault`: it is enough that nothing speaks against the first. */
function candidates(buttons: HTMLButtonElement[], byDefault: boolean): Element[] {
  const deedOf = (it: HTMLButtonElement): string =>
    [wordsOf(it), it.name, it.value, it.getAttribute("formaction")].join();
  const distinct = [...Map.groupBy(buttons, deedOf).values()].flatMap(([first]) => first ?? []);
  const [first, ...others] = distinct;
  if (!first) return [];
  const says = (words: RegExp, it: Element): boolean => words.test(dom.squash(wordsOf(it).replace(/\P{L}/gu, " ")));
  const retreats = (it: HTMLButtonElement): boolean => it.formNoValidate || says(RETREATS, it);
  if (retreats(first)) return distinct;
  const isUnrivalled = byDefault ? !others.some((it) => says(PROCEEDS, it)) : others.every(retreats);
  return says(PROCEEDS, first) || isUnrivalled ? [first] : distinct;
}

/** The button that submits a field's form. Several, if nothing says which is meant. */
export function submitters(field: Element, byDefault = false): Element[] {
  const form = formOf(field);
  return form ? candidates(buttonsOf(form).filter(dom.takesRoom), byDefault) : [];
}

/** Enter clicks a form's first button, unless the page takes the key. One that is hidden is there for just that. */
function guardEnter(watch: Watch, field: Element, root: EventTarget): void {
  const [first] = buttonsOf(watch.form);
  const rivals = submitters(field, true);
  if (rivals.length < 2 || rivals[0] !== first) return;
  const pressing = new AbortController();
  const options = { capture: true, signal: AbortSignal.any([pressing.signal, watch.listening.signal]) };
  root.addEventListener("keyup", () => pressing.abort(), options);
  root.addEventListener("click", (event) => {
    if (event.target !== first || !event.isTrusted || dom.focused() !== field) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    watch.rivals = rivals;
  }, options);
}

/** Starts to listen to the form of a field, or of the focus, which is about to get Enter. Says whether there is one. */
export function watch(given?: Element): boolean {
  end();
  const field = given ?? dom.focused();
  const form = field && formOf(field);
  if (!form) return false;
  const { promise, resolve } = Promise.withResolvers<Submitted | undefined>();
  const listening = new AbortController();
  const watch: Watch = watched = { form, refused: new Set(), rivals: [], submitted: promise, listening };
  const options = { capture: true, signal: listening.signal };
  // Neither event leaves a shadow root.
  const root = form.getRootNode() === document ? window : form.getRootNode();
  root.addEventListener("submit", (event) => {
    // The page may have drawn the form anew.
    if (event.target !== form && form.isConnected) return;
    const { submitter } = watch.event = event as SubmitEvent;
    resolve({ button: submitter ? wordsOf(submitter) : "" });
    if (submitter?.hasAttribute("formnovalidate")) return;
    for (const it of controlsOf(form, INVALID).filter(dom.takesRoom)) watch.refused.add(it);
  }, options);
  root.addEventListener("invalid", ({ target }) => {
    if (target instanceof Element && formOf(target) === form) watch.refused.add(target);
  }, options);
  listening.signal.onabort = () => resolve(undefined);
  if (!given) guardEnter(watch, field, root);
  return true;
}

/** Resolves as the event fires, which is before the navigation that would take the answer with it. */
export const whenSubmitted = (): Promise<Submitted | undefined> | undefined => watched?.submitted;

/** A page that validates by itself prevents the submission, and leaves the fields in view. */
function refusedIn({ form, event, refused }: Watch): Element[] {
  if (!event) return [...refused];
  if (!event.defaultPrevented || !form.isConnected) return [];
  const marked = controlsOf(form, "[aria-invalid=true]");
  const all = [...new Set([...refused.values().filter((it) => dom.is(it, INVALID)), ...marked])];
  return all.filter((it) => dom.takesRoom(it) || dom.labelsOf(it).some(dom.takesRoom));
}

function reasonOf(field: Element): string {
  const said = [...field.ariaErrorMessageElements ?? field.ariaDescribedByElements ?? []].map(renderedText).join(" ");
  return (field as HTMLInputElement).validationMessage || said || "It is not valid.";
}

export function end(): Verdict | undefined {
  const ended = watched;
  if (!ended) return undefined;
  watched = undefined;
  ended.listening.abort();
  const invalid = refusedIn(ended).map((element) => ({ element, why: reasonOf(element) }));
  return { submitted: ended.event !== undefined, invalid, rivals: ended.rivals };
}
