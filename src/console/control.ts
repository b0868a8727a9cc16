import { useEffect, useState } from "preact/hooks";
import type { NativeOption } from "../injected/fields.ts";
import { post, stream } from "./api.ts";
import type { Fields, LiveFrame } from "./types.ts";

const MOST_INPUTS = 200;

/** A person's hold on a session, and their input on its way there. */
export class Control {
  error: unknown;
  /** The options of the select that they have opened. */
  choices: NativeOption[] | undefined;
  #token: string | undefined;
  #holding: AbortController | undefined;
  #queue: { input: Fields; frame: Pick<LiveFrame, "tab"> & Partial<LiveFrame> }[] = [];
  #sending = false;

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
    this.#holding = this.#token = this.choices = undefined;
    this.#queue = [];
    this.changed();
  }

  release(): void {
    this.#holding?.abort();
  }

  offer(choices: NativeOption[] | undefined): void {
    this.choices = choices;
    this.changed();
  }

  /** One request at a time keeps the order, and what piles up meanwhile goes together. `frame` is what they saw. */
  async send(input: Fields, frame: Pick<LiveFrame, "tab"> & Partial<LiveFrame>): Promise<void> {
    if (!this.held) return;
    if (input.type === "move" && this.#queue.at(-1)?.input.type === "move") this.#queue.pop();
    this.#queue.push({ input, frame });
    if (this.#sending) return;
    this.#sending = true;
    for (let first; (first = this.#queue[0]?.frame);) {
      const { tab, view } = first;
      const other = this.#queue.findIndex((it) => it.frame.tab !== tab || it.frame.view !== view);
      const inputs = this.#queue.splice(0, Math.min(MOST_INPUTS, other < 0 ? Infinity : other)).map((it) => it.input);
      try {
        const { choices } = await post<Partial<Control>>(`${this.path}/input`, {
          token: this.#token,
          tab,
          view,
          inputs,
        });
        if (inputs.some(({ type }) => type === "down")) this.error = undefined;
        if (!choices) continue;
        this.#queue = [];
        this.offer(choices);
      } catch (error) {
        if (this.held) this.error = error;
        this.changed();
      }
    }
    this.#sending = false;
  }
}

export function useControl(path: string): Control {
  const [, redraw] = useState({});
  const [control] = useState(() => new Control(path, () => redraw({})));
  useEffect(() => {
    const release = (): void => control.release();
    addEventListener("pagehide", release);
    return () => (removeEventListener("pagehide", release), release());
  }, []);
  return control;
}
