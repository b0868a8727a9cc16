import { post, stream } from "./api.ts";
import { forwardKeys, forwardMouse } from "./live_input.ts";
import type { Fields, LiveEvent, LiveFrame, LiveMessage, LiveState } from "./types.ts";
import { button, card, empty, field, fill, h, logLine, notice, painter, problem } from "./ui.ts";

function statusOf(closed: boolean, mine: boolean, state: LiveState | undefined): string {
  if (closed) return "The session has closed.";
  if (mine) return "You have control, and agents wait. Press Escape twice to get your keyboard back.";
  return state?.controlled ? "Someone else has control." : "Watching. Take control to use the mouse and keyboard.";
}

function logEvent(log: HTMLElement, { type, ts, seq: _seq, page: _page, ...rest }: LiveEvent): void {
  const words = Object.values(rest).map((it) => {
    const { role, name } = Object(it) as Fields;
    return typeof it === "object" ? [role, name].filter(Boolean).join(" ") : String(it);
  });
  logLine(log, ts, type, words.join(" "));
}

/** Without `answer`, the dialog is only shown. */
function dialogNotice(
  asked: NonNullable<LiveState["dialog"]>,
  errors: Element,
  answer?: (accept: boolean, text?: string) => void,
): HTMLElement {
  const question = h("p", {}, h("strong", {}, "The page asks: "), asked.message || "Leave this page?");
  if (!answer) return notice(question, h("small", {}, "Take control to answer."));
  const text = asked.type === "prompt" ? h("input", { value: asked.value }) : undefined;
  const choice = (label: string, accept: boolean): HTMLElement =>
    button(label, errors, () => answer(accept, text?.value));
  const actions = h("div", { class: "actions" }, choice("Accept", true), choice("Dismiss", false));
  return notice(question, text && field("Answer", text), actions);
}

/** A session's screen, tabs and events, and the means to take it over. */
export function liveView(signal: AbortSignal, sessionId: string): HTMLElement {
  const path = `/v1/live/${encodeURIComponent(sessionId)}`;
  const errors = h("div", { class: "errors" });
  const [tabs, dialog] = [
    h("div", { class: "tabs", role: "group", "aria-label": "Tabs" }),
    h("div", { class: "errors" }),
  ];
  const address = h("span", { class: "address" });
  const status = h("p", { class: "muted", role: "status", id: "live-status" });
  const image = h("img", { alt: "The tab as it is now", draggable: "false", hidden: true });
  const blank = empty("Waiting for a picture…");
  const keys = h("textarea", { "aria-label": "Keyboard of the page", "aria-describedby": "live-status", hidden: true });
  const screen = h("div", { class: "screen" }, image, blank, keys);
  const log = h("div", { class: "log", role: "log", "aria-label": "Session events", tabindex: 0 });
  const toggle = button("Take control", errors, () => control ? control.abort() : void takeControl(), "primary");
  const queue: Fields[] = [];
  let state: LiveState | undefined;
  let frame: LiveFrame | undefined;
  let watching: AbortController | undefined;
  let control: AbortController | undefined;
  let token: string | undefined;
  let [sending, closed] = [false, false];

  const report = (error: unknown): void => fill(errors, problem(error));

  const paintTabs = painter(tabs, (it: Pick<LiveState, "tabs" | "shown">) =>
    it.tabs.map(({ id, title, url }) => {
      const tab = button(title || url || "New tab", errors, () => void watch(id));
      tab.ariaPressed = String(id === it.shown);
      return tab;
    }));

  const paintDialog = painter(dialog, ([asked, mine]: [LiveState["dialog"], boolean]) => {
    return asked ? [dialogNotice(asked, errors, mine ? answer : undefined)] : [];
  });

  function answer(accept: boolean, text?: string): void {
    send({ type: "dialog", accept, text });
    keys.focus();
  }

  function paint(): void {
    const mine = token !== undefined;
    const focused = [...tabs.children].indexOf(document.activeElement as Element);
    paintTabs({ tabs: state?.tabs ?? [], shown: state?.shown });
    (tabs.children[focused] as HTMLElement | undefined)?.focus();
    paintDialog([state?.dialog, mine]);
    address.textContent = state?.tabs.find(({ id }) => id === state?.shown)?.url ?? "";
    toggle.textContent = mine ? "Hand back" : "Take control";
    toggle.hidden = closed;
    keys.hidden = !mine;
    screen.classList.toggle("mine", mine);
    image.hidden = !frame || (!closed && frame.tab !== state?.shown);
    blank.hidden = !image.hidden;
    blank.textContent = closed || (state && !state.shown) ? "No tab is open." : "Waiting for a picture…";
    const words = statusOf(closed, mine, state);
    if (status.textContent !== words) status.textContent = words;
  }

  function hear(message: LiveMessage): void {
    if (message.type === "event") return logEvent(log, message.event);
    if (message.type === "frame") image.src = `data:image/jpeg;base64,${(frame = message).data}`;
    else if (message.type === "state") state = message;
    else closed = true;
    paint();
  }

  async function watch(tab = ""): Promise<void> {
    watching?.abort();
    watching = new AbortController();
    const either = AbortSignal.any([signal, watching.signal]);
    fill(log);
    try {
      await stream(`GET ${path}?tab=${tab}`, either, hear);
      if (!closed && !either.aborted) report({ message: "The live view has stopped", hint: "Reload to try again" });
    } catch (error) {
      closed = (error as Fields).code === "SESSION_NOT_FOUND";
      if (!closed) report(error);
      paint();
    }
  }

  async function takeControl(): Promise<void> {
    control = new AbortController();
    const either = AbortSignal.any([signal, control.signal]);
    await stream<{ token: string }>(`POST ${path}/control`, either, (granted) => {
      token = granted.token;
      paint();
      keys.focus({ preventScroll: true });
    }).catch(report);
    control = token = undefined;
    queue.length = 0;
    paint();
  }

  /** One request at a time keeps the order, and what piles up meanwhile goes together. */
  async function send(input: Fields): Promise<void> {
    if (!token) return;
    if (input.type === "move" && queue.at(-1)?.type === "move") queue.pop();
    queue.push(input);
    if (sending) return;
    sending = true;
    while (token && queue.length > 0) {
      await post(`${path}/input`, { token, tab: state?.shown, inputs: queue.splice(0, 200) })
        .catch((error) => token && report(error));
    }
    sending = false;
  }

  const input = {
    image,
    keys,
    send,
    viewport: () => frame,
    inControl: () => token !== undefined,
    leave: () => toggle.focus(),
  };
  forwardMouse(input);
  forwardKeys(input);
  paint();
  watch();
  const bar = h("div", { class: "bar" }, address, toggle);
  return h(
    "div",
    { class: "live" },
    card("Live view", tabs, bar, status, errors, dialog, screen),
    card("Events", log),
  );
}
