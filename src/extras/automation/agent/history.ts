import { randomBytes } from "node:crypto";
import { clip, squash } from "../../../base/text.ts";
import type { Message } from "./dialects.ts";

/** One reply of the model's, with all that answers it. They stay together or go together. */
interface Turn {
  messages: Message[];
  /** What is kept of it once it has gone. */
  digest: string[];
}

const [ROOM_CHARS, LEAST_ROOM_CHARS] = [60_000, 3000];
const MOST_TURNS = 15;

/** A provider's signed thoughts are long, and take little of the model's room. */
const sizeOf = (messages: Message[]): number =>
  JSON.stringify(messages, (key, value) => /^(extra_content|encrypted_content)$/.test(key) ? undefined : value).length;

/** The conversation with the model. Old turns shrink to a line each, but the task and the person's words never do. */
export class History {
  /** A page cannot guess it, and so cannot pretend that its own words have ended. */
  readonly tag: string = `untrusted-${randomBytes(4).toString("hex")}`;
  readonly #turns: Turn[] = [];
  readonly #digest: string[] = [];
  readonly #pinned: string[] = [];
  #room = ROOM_CHARS;

  constructor(readonly instructions: (tag: string) => string, readonly task: string) {}

  untrusted(text: string): string {
    return `<${this.tag}>\n${text.replace(new RegExp(`</?${this.tag}>`, "g"), "")}\n</${this.tag}>`;
  }

  get messages(): Message[] {
    const earlier = this.#digest.length === 0
      ? []
      : [...this.#pinned, `Your earlier steps, in short:\n${this.untrusted(this.#digest.join("\n"))}`];
    // One message, as some models insist that the roles take turns.
    const opening = [this.task, ...earlier].join("\n\n");
    const all: Message[] = [{ role: "system", content: this.instructions(this.tag) }, {
      role: "user",
      content: opening,
    }];
    for (const message of this.#turns.flatMap(({ messages }) => messages)) {
      const isSecond = message.role === "user" && all.at(-1)?.role === "user";
      all.push(isSecond ? { role: "user", content: `${all.pop()?.content}\n\n${message.content}` } : message);
    }
    return all;
  }

  add(turn: Turn): void {
    this.#turns.push(turn);
    this.#fit();
  }

  pin(words: string): void {
    this.#pinned.push(words);
  }

  /** Halves the room, for a model that takes less. False once there is no less to be had. */
  tighten(): boolean {
    const before = sizeOf(this.messages);
    this.#room = Math.max(LEAST_ROOM_CHARS, Math.floor(Math.min(this.#room, this.#size) / 2));
    this.#fit();
    return sizeOf(this.messages) < before;
  }

  get #size(): number {
    return sizeOf(this.#turns.flatMap(({ messages }) => messages));
  }

  #fit(): void {
    const turns = this.#turns;
    // Going well below the limit keeps the start the same for many turns, which providers cache.
    if (this.#size > this.#room || turns.length > MOST_TURNS) {
      while (turns.length > 1 && (this.#size > this.#room / 2 || turns.length > MOST_TURNS / 2)) {
        this.#digest.push(...turns.shift()?.digest.map((line) => clip(squash(line), 400)) ?? []);
      }
    }
    while (this.#digest.length > 1 && this.#digest.join("\n").length > this.#room / 4) this.#digest.shift();
    if (this.#size <= this.#room) return;
    const results = turns.flatMap(({ messages }) => messages).filter(({ role }) => role === "tool");
    const share = Math.floor(this.#room / results.length / 1.5);
    for (const result of results) {
      if (result.content && result.content.length > share) result.content = this.untrusted(clip(result.content, share));
    }
  }
}
