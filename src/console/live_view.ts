import type { Fields, Kit, LiveFrame, LiveMessage, LiveState } from "./types.ts";

/** A session's screen, tabs and events, and the means to take it over. */
export function liveView(kit: Kit, sessionId: string): HTMLElement {
  const { h, fill, button } = kit;
  const LEAVE_MS = 700;
  const path = `/v1/live/${encodeURIComponent(sessionId)}`;
  const errors = h("div", { class: "errors" });
  const [tabs, dialog] = [
    h("div", { class: "tabs", role: "group", "aria-label": "Tabs" }),
    h("div", { class: "errors" }),
  ];
  const address = h("span", { class: "address" });
  const status = h("p", { class: "muted", role: "status", id: "live-status" });
  const image = h("img", { alt: "The tab as it is now", draggable: "false", hidden: true });
  const blank = kit.empty("Waiting for a picture…");
  // Keys go to a field, as only a field is given pasted and composed text.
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
  let [sending, closed, escapedAt] = [false, false, -Infinity];

  const report = (error: unknown): void => fill(errors, kit.problem(error));

  const paintTabs = kit.painter(tabs, (it: Pick<LiveState, "tabs" | "shown">) =>
    it.tabs.map(({ id, title, url }) => {
      const tab = button(title || url || "New tab", errors, () => void watch(id));
      tab.ariaPressed = String(id === it.shown);
      return tab;
    }));

  const paintDialog = kit.painter(dialog, ([asked, mine]: [LiveState["dialog"], boolean]) => {
    if (!asked) return [];
    const text = asked.type === "prompt" ? h("input", { value: asked.value }) : undefined;
    const answer = (accept: boolean) => (): void => (send({ type: "dialog", accept, text: text?.value }), keys.focus());
    return [h(
      "div",
      { class: "notice", role: "alert" },
      h("p", {}, h("strong", {}, "The page asks: "), asked.message || "Leave this page?"),
      mine && text && kit.field("Answer", text),
      mine
        ? h(
          "div",
          { class: "actions" },
          button("Accept", errors, answer(true)),
          button("Dismiss", errors, answer(false)),
        )
        : h("small", {}, "Take control to answer."),
    )];
  });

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
    const words = closed
      ? "The session has closed."
      : mine
      ? "You have control, and agents wait. Press Escape twice to get your keyboard back."
      : state?.controlled
      ? "Someone else has control."
      : "Watching. Take control to use the mouse and keyboard.";
    if (status.textContent !== words) status.textContent = words;
  }

  function hear(message: LiveMessage): void {
    if (message.type === "event") {
      const { type, ts, seq: _seq, page: _page, ...rest } = message.event;
      const words = Object.values(rest).map((it) => {
        const { role, name } = Object(it) as Fields;
        return typeof it === "object" ? [role, name].filter(Boolean).join(" ") : String(it);
      });
      return kit.logLine(log, ts, type, words.join(" "));
    }
    if (message.type === "frame") image.src = `data:image/jpeg;base64,${(frame = message).data}`;
    else if (message.type === "state") state = message;
    else closed = true;
    paint();
  }

  async function watch(tab = ""): Promise<void> {
    watching?.abort();
    const { signal } = watching = new AbortController();
    fill(log);
    try {
      await kit.stream(`GET ${path}?tab=${tab}`, hear, signal);
      if (!closed && !signal.aborted) report({ message: "The live view has stopped", hint: "Reload to try again" });
    } catch (error) {
      closed = (error as Fields).code === "SESSION_NOT_FOUND";
      if (!closed) report(error);
      paint();
    }
  }

  async function takeControl(): Promise<void> {
    control = new AbortController();
    await kit.stream<{ token: string }>(`POST ${path}/control`, (granted) => {
      token = granted.token;
      paint();
      keys.focus({ preventScroll: true });
    }, control.signal).catch(report);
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
      await kit.post(`${path}/input`, { token, tab: state?.shown, inputs: queue.splice(0, 200) })
        .catch((error) => token && report(error));
    }
    sending = false;
  }

  function modifiersOf(event: MouseEvent | KeyboardEvent): string[] {
    return ["Alt", "Control", "Meta", "Shift"].filter((name) => event.getModifierState(name));
  }

  function pointOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top, width, height } = image.getBoundingClientRect();
    return { x: (clientX - left) / width * (frame?.width ?? 0), y: (clientY - top) / height * (frame?.height ?? 0) };
  }

  function mouse(type: string, event: MouseEvent): void {
    if (!token || image.hidden) return;
    event.preventDefault();
    if (type === "down") keys.focus({ preventScroll: true });
    const pressed = type === "move" ? (event.buttons & 1 ? "left" : "none") : ["left", "middle", "right"][event.button];
    const count = Math.min(event.detail, 3);
    if (pressed) send({ type, ...pointOf(event), button: pressed, count, modifiers: modifiersOf(event) });
  }

  image.onpointerdown = ({ pointerId }) => token && image.setPointerCapture(pointerId);
  image.onmousedown = (event) => mouse("down", event);
  image.onmouseup = (event) => mouse("up", event);
  image.onmousemove = (event) => mouse("move", event);
  image.oncontextmenu = () => !token;
  image.addEventListener("wheel", (event) => {
    if (!token) return;
    event.preventDefault();
    const unit = event.deltaMode === 0 ? 1 : 16;
    send({ type: "wheel", ...pointOf(event), dx: event.deltaX * unit, dy: event.deltaY * unit });
  }, { passive: false });

  keys.onkeydown = (event) => {
    const { key, timeStamp } = event;
    const pastes = (event.ctrlKey || event.metaKey) && key.toLowerCase() === "v";
    if (pastes || event.isComposing || /^(Alt|AltGraph|Control|Meta|Shift|Dead|Process|Unidentified)$/.test(key)) {
      return;
    }
    // What AltGr or a Mac's Option key types arrives as text.
    if (key.length === 1 && (event.getModifierState("AltGraph") || (event.altKey && !/\w/.test(key)))) return;
    event.preventDefault();
    if (key === "Escape" && timeStamp - escapedAt < LEAVE_MS) return toggle.focus();
    escapedAt = key === "Escape" ? timeStamp : -Infinity;
    send({ type: "key", key, modifiers: modifiersOf(event) });
  };
  const sendText = (event: Event): void => {
    if ((event as InputEvent).isComposing || !keys.value) return;
    send({ type: "text", text: keys.value });
    keys.value = "";
  };
  keys.addEventListener("input", sendText);
  keys.addEventListener("compositionend", sendText);

  paint();
  watch();
  const bar = h("div", { class: "bar" }, address, toggle);
  return h(
    "div",
    { class: "live" },
    kit.card("Live view", tabs, bar, status, errors, dialog, screen),
    kit.card("Events", log),
  );
}
