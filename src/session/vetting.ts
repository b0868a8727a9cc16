import { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { LIMITS } from "../base/limits.ts";

export interface Question {
  id: number;
  url: string;
  /** `page` is a tab's own document. */
  kind: "page" | "frame" | "resource";
}

/** Holds each request until a program has ruled on it. One that gets no answer in time is refused. */
export class Vetter {
  /** Those that the program has yet to be given. */
  readonly unasked = new Set<Question>();
  readonly changed = new Emitter();
  hasEnded = false;
  readonly #verdicts = new Map<number, (isAllowed: boolean) => void>();
  #last = 0;

  constructor(readonly mask: (url: string) => string) {}

  async allows(url: string, kind: Question["kind"]): Promise<boolean> {
    // A page could otherwise hide a host from the program, by passing its name off as a password.
    if (URL.parse(this.mask(url))?.origin !== URL.parse(url)?.origin) return false;
    const question = { id: ++this.#last, url, kind };
    const verdict = new Promise<boolean>((resolve) => this.#verdicts.set(question.id, resolve));
    this.unasked.add(question);
    this.changed.emit();
    const isAllowed = await Deadline.run(LIMITS.defaultTimeoutMs, (own) => own.race(verdict)).catch(() => false);
    this.unasked.delete(question);
    this.#verdicts.delete(question.id);
    return isAllowed;
  }

  rule(ids: number[], isAllowed: boolean): void {
    for (const id of ids) this.#verdicts.get(id)?.(isAllowed);
  }

  end(): void {
    this.hasEnded = true;
    this.rule([...this.#verdicts.keys()], false);
    this.changed.emit();
  }
}
