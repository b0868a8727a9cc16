import type { CdpSession, Protocol } from "./connection.ts";
import type { Deadline } from "./deadline.ts";
import { Emitter } from "./emitter.ts";
import type { Point } from "./geometry.ts";
import { type Modifier, modifierMask } from "./keys.ts";

export type Button = "left" | "right" | "middle";

export interface ClickOptions {
  button?: Button;
  count?: number;
  modifiers?: Modifier[];
}

type MouseEvent = Protocol.Input.DispatchMouseEventRequest;

const BUTTON_BITS: Record<Button, number> = { left: 1, right: 2, middle: 4 };
const COPY = 1;
const HELD = { button: "left", buttons: 1, force: 0.5 } as const;

/** Trusted pointer input, in the top frame's viewport coordinates. */
export class Mouse {
  position: Point = { x: 0, y: 0 };
  readonly moved = new Emitter<Point>();
  #held = false;
  /** Set while Chrome's own drag-and-drop has taken over from mouse events. */
  #drag: Protocol.Input.DragData | undefined;
  #entered = false;
  /** The keys that are held with the button. */
  #modifiers = 0;

  constructor(readonly session: CdpSession) {
    session.on("Input.dragIntercepted", ({ data }) => this.#drag = data);
  }

  /** Whether it is anywhere but in the corner where it starts. */
  get hasMoved(): boolean {
    return this.position.x !== 0 || this.position.y !== 0;
  }

  /** Sends the move, presses and releases together: an awaited move costs a whole frame. */
  async click(
    at: Point,
    { button = "left", count = 1, modifiers = [] }: ClickOptions,
    deadline: Deadline,
  ): Promise<void> {
    const shared = { ...at, modifiers: modifierMask(modifiers) };
    const events: MouseEvent[] = [{ type: "mouseMoved", ...shared }];
    for (let clickCount = 1; clickCount <= count; clickCount++) {
      events.push({ type: "mousePressed", ...shared, button, buttons: BUTTON_BITS[button], clickCount, force: 0.5 });
      events.push({ type: "mouseReleased", ...shared, button, buttons: 0, clickCount });
    }
    await Promise.all(events.map((event) => this.#send(event, deadline)));
  }

  async move(to: Point, deadline: Deadline): Promise<void> {
    if (!this.#drag) return await this.#send({ type: "mouseMoved", ...to, ...this.#held && HELD }, deadline);
    this.moved.emit(this.position = to);
    if (!this.#entered) await this.#sendDrag("dragEnter", this.#drag, deadline);
    this.#entered = true;
    await this.#sendDrag("dragOver", this.#drag, deadline);
  }

  /** Moves along a gentle arc at a person's pace, for pages that follow the pointer on its way. */
  async glide(to: Point, deadline: Deadline): Promise<void> {
    const from = this.position;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.min(30, 6 + Math.round(Math.hypot(dx, dy) / 40));
    for (let step = 1; step <= steps; step++) {
      const along = (1 - Math.cos(Math.PI * step / steps)) / 2;
      const aside = 0.4 * along * (1 - along);
      await this.move({ x: from.x + dx * along - dy * aside, y: from.y + dy * along + dx * aside }, deadline);
    }
  }

  wheel(at: Point, deltaX: number, deltaY: number, deadline: Deadline): Promise<void> {
    return this.#send({ type: "mouseWheel", ...at, deltaX, deltaY }, deadline);
  }

  /** Presses the left button, and keeps it down until `release` or `abandon`. */
  async hold(at: Point, deadline: Deadline, modifiers: Modifier[] = []): Promise<void> {
    this.#modifiers = modifierMask(modifiers);
    this.session.post("Input.setInterceptDrags", { enabled: true });
    const moved = this.move(at, deadline);
    this.#held = true;
    await Promise.all([moved, this.#send({ type: "mousePressed", ...at, ...HELD, clickCount: 1 }, deadline)]);
  }

  /** Takes up files as if from outside the browser, until `release` or `abandon`. */
  carry(files: string[]): void {
    this.#held = true;
    this.#drag = { items: [], files, dragOperationsMask: COPY };
  }

  async release(deadline: Deadline): Promise<void> {
    const [drag, modifiers] = [this.#drag, this.#modifiers];
    this.#reset();
    if (drag) await this.#sendDrag("drop", drag, deadline, modifiers);
    else {await this.#send(
        { type: "mouseReleased", ...this.position, button: "left", clickCount: 1, modifiers },
        deadline,
      );}
  }

  /** Lets go after a failure, without waiting for a page that may not answer. */
  abandon(): void {
    if (!this.#held) return;
    const data = this.#drag;
    if (data?.files?.length) {
      this.session.post("Input.dispatchDragEvent", { type: "dragCancel", ...this.position, data });
    } else if (data) this.session.post("Input.cancelDragging", {});
    else this.session.post("Input.dispatchMouseEvent", { type: "mouseReleased", ...this.position, button: "left" });
    this.#reset();
  }

  #reset(): void {
    this.#held = this.#entered = false;
    this.#drag = undefined;
    this.#modifiers = 0;
    this.session.post("Input.setInterceptDrags", { enabled: false });
  }

  #send(event: MouseEvent, deadline: Deadline): Promise<void> {
    this.moved.emit(this.position = { x: event.x, y: event.y });
    return this.session.send("Input.dispatchMouseEvent", { modifiers: this.#modifiers, ...event }, deadline);
  }

  #sendDrag(
    type: "dragEnter" | "dragOver" | "drop",
    data: Protocol.Input.DragData,
    deadline: Deadline,
    modifiers = this.#modifiers,
  ): Promise<void> {
    return this.session.send("Input.dispatchDragEvent", { type, ...this.position, data, modifiers }, deadline);
  }
}
