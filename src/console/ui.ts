import type { Child, Problem } from "./types.ts";

type Attributes = Record<string, string | number | boolean | undefined>;
type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const LOG_LINES = 1000;
let fieldCount = 0;

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((it): it is Node | string => Boolean(it)));
}

/** An element. Strings become text nodes, which is what keeps a page's words from becoming markup. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** Gives a function that refills `parent` only when its data has changed, so that focus and typing survive. */
export function painter<T>(parent: Element, draw: (data: T) => Child[]): (data: T) => void {
  let last: string | undefined;
  return (data) => {
    const now = JSON.stringify([data]);
    if (now !== last) fill(parent, ...draw(data));
    last = now;
  };
}

export function problem(error: unknown): HTMLElement {
  const { message, hint, code } = error as Problem;
  return h(
    "div",
    { class: "problem", role: "alert" },
    h("strong", {}, message),
    hint && h("span", {}, hint),
    typeof code === "string" && h("code", {}, code),
  );
}

/** A disabled button would lose the focus, so a busy one only says so. */
async function attempt(button: HTMLElement, errors: Element, act: () => unknown): Promise<void> {
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  fill(errors);
  try {
    await act();
  } catch (error) {
    fill(errors, problem(error));
  }
  button.ariaDisabled = null;
}

export const empty = (words: string): HTMLElement => h("p", { class: "empty" }, words);

/** A place for content that comes and goes. */
export const slot = (): HTMLElement => h("div", { class: "slot" });

export function time(iso: string, withDate?: boolean): HTMLElement {
  const format: Intl.DateTimeFormatOptions = withDate
    ? { dateStyle: "medium", timeStyle: "short" }
    : { timeStyle: "medium", hourCycle: "h23" };
  return h("time", { datetime: iso }, new Date(iso).toLocaleString([], format));
}

export function heading(title: string, lead: Child, ...actions: Child[]): HTMLElement {
  const words = h("div", {}, h("h1", { tabindex: -1 }, title), h("p", {}, lead));
  return h("div", { class: "heading" }, words, h("div", { class: "actions" }, ...actions));
}

export function card(title: string, ...children: Child[]): HTMLElement {
  return h("section", { class: "card", "aria-label": title }, h("h2", {}, title), ...children);
}

/** Something that waits for the person. */
export const notice = (...children: Child[]): HTMLElement => h("div", { class: "notice", role: "alert" }, ...children);

export function field(label: string, control: Control, help?: string): HTMLElement {
  const id = control.id = `field-${++fieldCount}`;
  if (help) control.setAttribute("aria-describedby", `${id}-help`);
  const note = help && h("small", { id: `${id}-help` }, help);
  return h("div", { class: "field" }, h("label", { for: id }, label), control, note);
}

export function select(options: [value: string, label: string][]): HTMLSelectElement {
  return h("select", {}, ...options.map(([value, label]) => h("option", { value }, label)));
}

export function limitInput(min = 1): HTMLInputElement {
  return h("input", { type: "number", min, placeholder: "Default" });
}

/** What `act` throws is shown in `errors`. */
export function button(label: string, errors: Element, act: () => unknown, look?: string): HTMLButtonElement {
  const element = h("button", { type: "button", class: look }, label);
  element.onclick = () => attempt(element, errors, act);
  return element;
}

/** The two answers to a held action. */
export function approval(errors: Element, decide: (approve: boolean) => unknown): HTMLElement {
  const approve = button("Approve", errors, () => decide(true), "primary");
  return h("div", { class: "actions" }, approve, button("Drop", errors, () => decide(false)));
}

export function form(label: string, act: () => unknown, ...children: Child[]): HTMLFormElement {
  const [submit, errors] = [h("button", { class: "primary" }, label), h("div", { class: "errors" })];
  const element = h("form", {}, ...children, submit, errors);
  element.onsubmit = (event) => {
    event.preventDefault();
    attempt(submit, errors, act);
  };
  return element;
}

export function table(columns: string[], rows: Child[][], nothing: string): HTMLElement {
  if (rows.length === 0) return empty(nothing);
  const head = h("thead", {}, h("tr", {}, ...columns.map((it) => h("th", { scope: "col" }, it))));
  const body = h("tbody", {}, ...rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell)))));
  return h("div", { class: "scroll" }, h("table", {}, head, body));
}

export function badge(status: string): HTMLElement {
  return h("span", { class: "badge", "data-kind": status }, status.replaceAll("_", " "));
}

export function code(value: unknown): HTMLElement {
  return h("pre", { tabindex: 0 }, typeof value === "string" ? value : JSON.stringify(value, null, 2));
}

/** Adds a line to a log, and follows it unless the person has scrolled back. */
export function logLine(log: HTMLElement, ts: string, type: string, words: string): void {
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  const kind = h("b", { "data-kind": type }, type.replaceAll("_", " "));
  log.append(h("div", {}, time(ts), kind, h("span", {}, words)));
  if (log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
  if (following) log.scrollTop = log.scrollHeight;
}

export function jsonIn(control: Control, what: string): unknown {
  try {
    return control.value.trim() ? JSON.parse(control.value) : undefined;
  } catch (error) {
    throw Object.assign(new Error(`Cannot read ${what} as JSON`), { hint: (error as Error).message });
  }
}

export const numberIn = (control: Control): number | undefined => control.value ? Number(control.value) : undefined;
