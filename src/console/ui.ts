import type { Child, Problem } from "./types.ts";

type Attributes = Record<string, string | number | boolean | undefined>;
type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export interface Ui {
  /** An element. Strings become text nodes, which is what keeps a page's words from becoming markup. */
  h<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...of: Child[]): HTMLElementTagNameMap[K];
  fill(parent: Element, ...children: Child[]): void;
  /** Gives a function that refills `parent` only when its data has changed, so that focus and typing survive. */
  painter<T>(parent: Element, draw: (data: T) => Child[]): (data: T) => void;
  heading(title: string, lead: Child, ...actions: Child[]): HTMLElement;
  card(title: string, ...children: Child[]): HTMLElement;
  field(label: string, control: Control, help?: string): HTMLElement;
  select(options: [value: string, label: string][]): HTMLSelectElement;
  /** What `act` throws is shown in `errors`. */
  button(label: string, errors: Element, act: () => unknown, look?: string): HTMLButtonElement;
  form(submit: string, act: () => unknown, ...children: Child[]): HTMLFormElement;
  table(columns: string[], rows: Child[][], nothing: string): HTMLElement;
  empty(words: string): HTMLElement;
  problem(error: unknown): HTMLElement;
  badge(status: string): HTMLElement;
  code(value: unknown): HTMLElement;
  time(iso: string, withDate?: boolean): HTMLElement;
  /** Adds a line to a log, and follows it unless the person has scrolled back. */
  logLine(log: HTMLElement, ts: string, type: string, words: string): void;
  jsonIn(control: Control, what: string): unknown;
  numberIn(control: Control): number | undefined;
}

export function createUi(): Ui {
  const LOG_LINES = 1000;
  let fields = 0;

  const fill: Ui["fill"] = (parent, ...children) =>
    parent.replaceChildren(...children.filter((it): it is Node | string => Boolean(it)));

  const h: Ui["h"] = (tag, attributes = {}, ...children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
    }
    fill(element, ...children);
    return element;
  };

  function problem(error: unknown): HTMLElement {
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

  const empty: Ui["empty"] = (words) => h("p", { class: "empty" }, words);

  const time: Ui["time"] = (iso, withDate) =>
    h(
      "time",
      { datetime: iso },
      new Date(iso).toLocaleString(
        [],
        withDate ? { dateStyle: "medium", timeStyle: "short" } : {
          timeStyle: "medium",
          hourCycle: "h23",
        },
      ),
    );

  return {
    h,
    fill,
    problem,
    empty,
    time,
    painter(parent, draw) {
      let last: string | undefined;
      return (data) => {
        const now = JSON.stringify([data]);
        if (now !== last) fill(parent, ...draw(data));
        last = now;
      };
    },
    heading: (title, lead, ...actions) =>
      h(
        "div",
        { class: "heading" },
        h("div", {}, h("h1", { tabindex: -1 }, title), h("p", {}, lead)),
        h("div", { class: "actions" }, ...actions),
      ),
    card: (title, ...children) => h("section", { class: "card", "aria-label": title }, h("h2", {}, title), ...children),
    field(label, control, help) {
      const id = control.id = `field-${++fields}`;
      if (help) control.setAttribute("aria-describedby", `${id}-help`);
      const note = help && h("small", { id: `${id}-help` }, help);
      return h("div", { class: "field" }, h("label", { for: id }, label), control, note);
    },
    select: (options) => h("select", {}, ...options.map(([value, label]) => h("option", { value }, label))),
    button(label, errors, act, look) {
      const button = h("button", { type: "button", class: look }, label);
      button.onclick = () => attempt(button, errors, act);
      return button;
    },
    form(submit, act, ...children) {
      const [button, errors] = [h("button", { class: "primary" }, submit), h("div", { class: "errors" })];
      const form = h("form", {}, ...children, button, errors);
      form.onsubmit = (event) => {
        event.preventDefault();
        attempt(button, errors, act);
      };
      return form;
    },
    table: (columns, rows, nothing) =>
      rows.length === 0 ? empty(nothing) : h(
        "div",
        { class: "scroll" },
        h(
          "table",
          {},
          h("thead", {}, h("tr", {}, ...columns.map((it) => h("th", { scope: "col" }, it)))),
          h("tbody", {}, ...rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell))))),
        ),
      ),
    badge: (status) => h("span", { class: "badge", "data-kind": status }, status.replaceAll("_", " ")),
    code: (value) => h("pre", { tabindex: 0 }, typeof value === "string" ? value : JSON.stringify(value, null, 2)),
    logLine(log, ts, type, words) {
      const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
      const kind = h("b", { "data-kind": type }, type.replaceAll("_", " "));
      log.append(h("div", {}, time(ts), kind, h("span", {}, words)));
      if (log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
      if (following) log.scrollTop = log.scrollHeight;
    },
    jsonIn(control, what) {
      try {
        return control.value.trim() ? JSON.parse(control.value) : undefined;
      } catch (error) {
        throw Object.assign(new Error(`Cannot read ${what} as JSON`), { hint: (error as Error).message });
      }
    },
    numberIn: (control) => control.value ? Number(control.value) : undefined,
  };
}
