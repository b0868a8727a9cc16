import type { Fields } from "./types.ts";

/** The live view, as the person's mouse and keyboard meet it. */
export interface Screen {
  image: HTMLImageElement;
  /** Keys go to a field, as only a field is given pasted and composed text. */
  keys: HTMLTextAreaElement;
  /** The size of the tab's viewport, once a picture has come. */
  viewport(): { width: number; height: number } | undefined;
  inControl(): boolean;
  send(input: Fields): void;
  /** Takes the focus out of the page. */
  leave(): void;
}

/** Two presses of Escape within this time leave the page. */
const LEAVE_MS = 700;

function modifiersOf(event: MouseEvent | KeyboardEvent): string[] {
  return ["Alt", "Control", "Meta", "Shift"].filter((name) => event.getModifierState(name));
}

export function forwardMouse({ image, keys, viewport, inControl, send }: Screen): void {
  function pointOf({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top, width, height } = image.getBoundingClientRect();
    return {
      x: (clientX - left) / width * (viewport()?.width ?? 0),
      y: (clientY - top) / height * (viewport()?.height ?? 0),
    };
  }

  function mouse(type: string, event: MouseEvent): void {
    if (!inControl() || image.hidden) return;
    event.preventDefault();
    if (type === "down") keys.focus({ preventScroll: true });
    const pressed = type === "move" ? (event.buttons & 1 ? "left" : "none") : ["left", "middle", "right"][event.button];
    const count = Math.min(event.detail, 3);
    if (pressed) send({ type, ...pointOf(event), button: pressed, count, modifiers: modifiersOf(event) });
  }

  image.onpointerdown = ({ pointerId }) => inControl() && image.setPointerCapture(pointerId);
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
