import type { Fields } from "./types.ts";

/** The live view, as the person's mouse and keyboard meet it. */
export interface Screen {
  image: HTMLImageElement;
  /** Keys go to a field, as only a field is given pasted and composed text. */
  keys: HTMLTextAreaElement;
  /** The size of the tab's viewport, once a picture has come. */
  viewport(): { width?: number; height?: number } | undefined;
  inControl(): boolean;
  send(input: Fields): void;
  /** Takes the focus out of the page. */
  leave(): void;
  /** Aborted when the view is taken down. */
  left: AbortSignal;
}

/** Two presses of Escape within this time leave the page. */
const LEAVE_MS = 700;
/** A finger that moves less than this is tapping. */
const TAP_PX = 10;

function modifiersOf(event: MouseEvent | KeyboardEvent): string[] {
  return ["Alt", "Control", "Meta", "Shift"].filter((name) => event.getModifierState(name));
}

export function forwardMouse({ image, keys, viewport, inControl, send, left }: Screen): void {
  function pointOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top, width, height } = image.getBoundingClientRect();
    return {
      x: (clientX - left) / width * (viewport()?.width ?? 0),
      y: (clientY - top) / height * (viewport()?.height ?? 0),
    };
  }

  // The second press of a double click belongs with the first, which may have been on a list that has closed since.
  let beganHere = false;
  image.ownerDocument.addEventListener("mousedown", ({ detail, target }) => {
    if (detail < 2) beganHere = target === image;
  }, { capture: true, signal: left });

  function mouse(type: string, event: MouseEvent): void {
    if (!inControl() || image.hidden) return;
    event.preventDefault();
    if (type !== "move" && !beganHere) return;
    if (type === "down") keys.focus({ preventScroll: true });
    const pressed = type === "move" ? (event.buttons & 1 ? "left" : "none") : ["left", "middle", "right"][event.button];
    const count = Math.min(event.detail, 3);
    if (pressed) send({ type, ...pointOf(event), button: pressed, count, modifiers: modifiersOf(event) });
  }

  // A tap comes as the mouse's events. A swipe does not, and scrolls what it began on.
  let swipe: { from: { x: number; y: number }; last: { x: number; y: number } } | undefined;
  image.onpointerdown = (event) => {
    if (!inControl()) return;
    image.setPointerCapture(event.pointerId);
    const isFinger = event.pointerType === "touch" && event.isPrimary;
    swipe = isFinger ? { from: pointOf(event), last: pointOf(event) } : undefined;
  };
  image.onpointermove = (event) => {
    if (!swipe || event.pointerType !== "touch" || !inControl()) return;
    const [{ from, last }, now] = [swipe, pointOf(event)];
    const isTap = last.x === from.x && last.y === from.y &&
      Math.hypot(now.x - from.x, now.y - from.y) < TAP_PX * (viewport()?.width ?? 0) / image.clientWidth;
    if (isTap) return;
    swipe.last = now;
    send({ type: "wheel", ...from, dx: last.x - now.x, dy: last.y - now.y });
  };
  image.onmousedown = (event) => mouse("down", event);
  image.onmouseup = (event) => mouse("up", event);
  image.onmousemove = (event) => mouse("move", event);
  image.oncontextmenu = () => !inControl();
  image.addEventListener("wheel", (event) => {
    if (!inControl()) return;
    event.preventDefault();
    const unit = event.deltaMode === 0 ? 1 : 16;
    send({ type: "wheel", ...pointOf(event), dx: event.deltaX * unit, dy: event.deltaY * unit });
  }, { passive: false });
}

export function forwardKeys({ keys, send, leave }: Screen): void {
  let escapedAt = -Infinity;
  keys.onkeydown = (event) => {
    const { key, timeStamp } = event;
    const pastes = (event.ctrlKey || event.metaKey) && key.toLowerCase() === "v";
    if (pastes || event.isComposing || /^(Alt|AltGraph|Control|Meta|Shift|Dead|Process|Unidentified)$/.test(key)) {
      return;
    }
    // What AltGr or a Mac's Option key types arrives as text.
    if (key.length === 1 && (event.getModifierState("AltGraph") || (event.altKey && !/\w/.test(key)))) return;
    event.preventDefault();
    if (key === "Escape" && timeStamp - escapedAt < LEAVE_MS) return leave();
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
}
