import { useEffect, useState } from "preact/hooks";
import type { NativeOption } from "../../injected/action/fields.ts";
import { post, stream } from "./api.ts";
import type { Fields, Problem } from "./types.ts";

const MOST_INPUTS = 200;

/** What the person had before them as they gave an input. */
export interface Seen {
  tab: string;
  view: string;
  at: number;
}

const isTyping = ({ type }: Fields): boolean => type === "key" || type === "text";
const matters = ({ type }: Fields): boolean => type !== "move";
const RESUME = "Click in the page, or press Escape, to type again";

/** A person's hold on a session, and their input on its way there. */
export class Control {
  error: unknown;
  /** The options of the select that they have opened. */
  choices: NativeOption[] | undefined;
  /** They have handed back, and their last input is still on its way. */
  isLeaving = false;
  #token: string | undefined;
  #holding: AbortController | undefined;
  #queue: { input: Fields; seen: Seen }[] = [];
  #sent: Fields[] = [];
  #pressedOn: Seen | undefined;
  /** Keys have been lost. The rest would be half a text, perhaps in another field. */
  #isInterrupted = false;

  constructor(readonly path: string, readonly changed: () => void) {}

  get held(): boolean {
    return this.#token !== undefined;
  }

  async take(): Promise<void> {
    if (this.#holding) return;
    const { signal } = this.#holding = new AbortController();
    this.error = undefined;
    await stream<{ token: string }>(
      `${this.path}/control`,
      signal,
      ({ token }) => (this.#token = token, this.changed()),
    )
      .catch((error) =>
        signal.aborted ||
        (this.error = error instanceof TypeError ? { message: "Control was lost with the connection" } : error)
      );
    if (this.isSending) {
      this.error = { message: "Control ended before your last input was confirmed", hint: "Check what the page has" };
    }
    this.#holding = this.#token = this.choices = undefined;
    this.isLeaving = this.#isInterrupted = false;
    [this.#queue, this.#sent] = [[], []];
    this.changed();
  }

  get isSending(): boolean {
    return this.#sent.some(matters) || this.#queue.some(({ input }) => matters(input));
  }

  /** Lets go once what they have typed has landed. */
  handBack(): void {
    if (!this.isSending) return this.release();
    this.isLeaving = true;
    this.changed();
  }

  release(): void {
    this.#holding?.abort();
  }

  dismiss(): void {
    this.error = undefined;
    this.changed();
  }

  offer(choices: NativeOption[] | undefined): void {
    this.choices = choices;
    this.changed();
  }

  /** Without `seen`, they had no picture that input could name. */
  send(input: Fields, seen: Seen | undefined): void {
    if (!this.held || this.isLeaving) return;
    if (input.key === "Escape" || /^(down|dialog|choose)$/.test(String(input.type))) this.#isInterrupted = false;
    if (this.#isInterrupted && isTyping(input)) {
      return void (this.error || this.#fail({ message: "Your typing was not sent" }, [input]));
    }
    if (input.type === "up") seen ??= this.#pressedOn;
    // Both presses of a double click are aimed by the picture before the first.
    if (input.type === "down") seen = this.#pressedOn = input.count === 2 ? this.#pressedOn : seen;
    if (!seen) {
      if (!matters(input) || input.type === "up") return;
      return this.#fail({ message: "Your input was not sent: the picture is not live" }, [input]);
    }
    this.#enqueue(input, seen);
    if (this.#sent.length === 0) this.#flush();
  }

  /** A slow page need not hear every step of a movement. */
  #enqueue(input: Fields, seen: Seen): void {
    const last = this.#queue.at(-1)?.input;
    const continues = last !== undefined && last.type === input.type;
    if (continues && input.type === "move") this.#queue.pop();
    if (continues && input.type === "wheel" && last.x === input.x && last.y === input.y) {
      Object.assign(last, { dx: Number(last.dx) + Number(input.dx), dy: Number(last.dy) + Number(input.dy) });
    } else this.#queue.push({ input, seen });
  }

  /** What was queued after a refused input counted on it, and is dropped too. */
  #fail(error: Problem, inputs: Fields[]): void {
    const lost = [...inputs, ...this.#queue.splice(0).map(({ input }) => input)];
    // Keys that follow a refused click were meant for what it would have focused.
    this.#isInterrupted ||= lost.some((it) => isTyping(it) || it.type === "down");
    if (lost.some(matters)) this.error = { message: error.message, hint: this.#isInterrupted ? RESUME : error.hint };
    this.changed();
  }

  /** One request at a time keeps the order, and what piles up meanwhile goes together. */
  async #flush(): Promise<void> {
    const [token, signal] = [this.#token, this.#holding?.signal];
    for (let seen; (seen = this.#queue[0]?.seen);) {
      const { tab, view, at } = seen;
      const other = this.#queue.findIndex((it) => it.seen.tab !== tab || it.seen.view !== view || it.seen.at !== at);
      const count = Math.min(MOST_INPUTS, other < 0 ? Infinity : other);
      const inputs = this.#sent = this.#queue.splice(0, count).map(({ input }) => input);
      const reply: { choices?: NativeOption[]; error?: Problem } = await post<object>(
        `${this.path}/input`,
        { token, tab, view, at, inputs },
        signal,
      ).catch((error) => ({ error }));
      if (this.#token !== token || signal?.aborted) return;
      this.#sent = [];
      if (reply.error) this.#fail(reply.error, inputs);
      else this.#landed(inputs, reply.choices);
    }
    if (this.isLeaving) this.release();
  }

  #landed(inputs: Fields[], choices: NativeOption[] | undefined): void {
    const isFreshStart = inputs.some((it) => matters(it) && it.type !== "up" && it.type !== "wheel");
    if (isFreshStart && !this.#isInterrupted) this.error = undefined;
    // What follows was aimed at a page that the list now covers.
    if (choices) [this.#queue, this.choices] = [[], choices];
    if (isFreshStart) this.changed();
  }
}

export function useControl(path: string): Control {
  const [, redraw] = useState({});
  const [control] = useState(() => new Control(path, () => redraw({})));
  useEffect(() => {
    const left = new AbortController();
    addEventListener("pagehide", () => control.release(), left);
    addEventListener("beforeunload", (event) => control.isSending && event.preventDefault(), left);
    return () => (left.abort(), control.handBack());
  }, []);
  return control;
}
