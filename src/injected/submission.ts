import * as dom from "./dom.ts";

// Whether a form was submitted, or refused.

export interface Verdict {
  submitted: boolean;
  /** The fields that validation refused, each with the browser's reason. */
  invalid: { element: Element; why: string }[];
}

let watched: { verdict: Verdict; submitted: Promise<boolean>; listening: AbortController } | undefined;

const formOf = (field: Element): HTMLFormElement | undefined =>
  (field as HTMLInputElement).form ?? dom.ancestry(field).find((it) => it instanceof HTMLFormElement);

/** The button that submits a field's form. */
export function submitter(field: Element): Element | undefined {
  const form = formOf(field);
  const buttons = (form?.getRootNode() as ParentNode | undefined)?.querySelectorAll<HTMLButtonElement>("button,input");
  return [...buttons ?? []].find((it) => it.form === form && /^(submit|image)$/.test(it.type) && dom.takesRoom(it));
}

/** Starts to listen to the form of a field, or of the focus. Says whether there is one. */
export function watch(field: Element | undefined = dom.focused()): boolean {
  end();
  const form = field && formOf(field);
  if (!form) return false;
  const verdict: Verdict = { submitted: false, invalid: [] };
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  // Neither event leaves a shadow root.
  const root = form.getRootNode() === document ? window : form.getRootNode();
  root.addEventListener("submit", ({ target }) => {
    // The page may have drawn the form anew.
    if (target === form || !form.isConnected) resolve(verdict.submitted = true);
  }, options);
  root.addEventListener("invalid", ({ target: element }) => {
    if (!(element instanceof Element) || verdict.invalid.some((it) => it.element === element)) return;
    const why = (element as HTMLInputElement).validationMessage || "It is not valid.";
    if (formOf(element) === form) verdict.invalid.push({ element, why });
  }, options);
  listening.signal.onabort = () => resolve(false);
  watched = { verdict, submitted: promise, listening };
  return true;
}

/** Resolves as the event fires, which is before the navigation that would take the answer with it. */
export const whenSubmitted = (): Promise<boolean> | false => watched?.submitted ?? false;

export function end(): Verdict | undefined {
  const ended = watched;
  watched = undefined;
  ended?.listening.abort();
  return ended?.verdict;
}
