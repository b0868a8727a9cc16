import { randomBytes } from "node:crypto";
import { clip, squash } from "../../../base/text.ts";
import { type Message, sizeOf } from "./dialects.ts";

/** One reply of the model's, with all that answers it. They stay together or go together. */
interface Turn {
  messages: Message[];
  /** What is kept of it once it has gone. */
  digest: string[];
  /** It is told to the model as text, and no longer stands as a reply of its own. */
  isRetold?: boolean;
}

const [ROOM_CHARS, LEAST_ROOM_CHARS] = [60_000, 3000];
const MOST_TURNS = 15;
const RECALLED_CHARS = 2000;
/** A provider that has refused its own replies this often is taken never to want more than their text. */
const MOST_REFUSALS = 2;

/** The conversation with the model. Old turns shrink to a line each, but the task and the person's words never do. */
export class History {
  /** A page cannot guess it, and so cannot pretend that its own words have ended. */
  readonly tag: string = `untrusted-${randomBytes(4).toString("hex")}`;
  readonly #turns: Turn[] = [];
  readonly #digest: string[] = [];
  readonly #pinned: string[] = [];
  #room = ROOM_CHARS;
  /** What stands for the turns that have gone. It changes only when more go, as thoughts are bound to all before them. */
  #earlier = "";
  #refusals = 0;

  constructor(readonly instructions: (tag: string) => string, readonly task: string) {}

  untrusted(text: string): string {
    return `<${this.tag}>\n${text.replace(new RegExp(`</?${this.tag}>`, "g"), "")}\n</${this.tag}>`;
  }

  get messages(): Message[] {
    const all: Message[] = [
      // Ollama drops the oldest messages of a long prompt without a word, but never this one.
      {
        role: "system",
        content: `${this.instructions(this.tag)}\n\nThe task begins: ${clip(this.task, RECALLED_CHARS)}`,
      },
      { role: "user", content: this.task + this.#earlier },
    ];
    for (const { messages, isRetold } of this.#turns) {
      for (const message of isRetold ? messages.map((it) => this.#retold(it)) : messages) {
        const last = all.at(-1) as Message;
        // Some models insist that the user speaks only after them.
        if (message.role !== "user" || last.role === "assistant") all.push(message);
        else all[all.length - 1] = { ...last, content: `${last.content}\n\n${message.content}` };
      }
    }
    return all;
  }

  #retold({ role, content, tool_calls = [] }: Message): Message {
    if (role !== "assistant") return { role: "user", content: role === "tool" ? `Result:\n${content}` : content };
    const calls = tool_calls.map(({ function: { name, arguments: args } }) => `Called ${name} ${args}`);
    return { role: "user", content: `Your step:\n${this.untrusted([content ?? "", ...calls].join("\n").trim())}` };
  }

  add(turn: Turn): void {
    this.#turns.push(turn);
    if (this.#refusals >= MOST_REFUSALS) this.#dropOriginals();
    this.#fit();
  }

  /** Leaves only the text and calls of the model's replies, which it has refused. False if there was no more to them. */
  simplify(): boolean {
    if (!this.#all.some(({ original }) => original)) return false;
    this.#refusals++;
    this.#dropOriginals();
    return true;
  }

  /**
   * Drops the thoughts in the one way that every provider takes. Some refuse a thought after any change before it, and
   * others a call without its thought, so the calls become text too. False if there was nothing to retell.
   */
  retell(): boolean {
    if (this.#turns.every(({ isRetold }) => isRetold)) return false;
    for (const turn of this.#turns) turn.isRetold = true;
    this.#refusals = 0;
    this.#dropOriginals();
    return true;
  }

  #dropOriginals(): void {
    for (const message of this.#all) delete message.original;
  }

  pin(words: string): void {
    this.#pinned.push(words);
  }

  /** Halves the room, for a model that takes less. False once there is no less to be had. */
  tighten(): boolean {
    const [size, hadThoughts] = [(): number => this.#size + this.#earlier.length, this.#hasThoughts];
    const before = size();
    this.#room = Math.max(LEAST_ROOM_CHARS, Math.floor(Math.min(this.#room, this.#size) / 2));
    this.#fit();
    if (hadThoughts) this.retell();
    return hadThoughts || size() < before;
  }

  get #all(): Message[] {
    return this.#turns.flatMap(({ messages }) => messages);
  }

  get #size(): number {
    return sizeOf(this.#all);
  }

  get #hasThoughts(): boolean {
    return this.#all.some(({ original }) => original?.hasThoughts);
  }

  #fit(): void {
    const turns = this.#turns;
    const [count, lines] = [turns.length, this.#digest.length];
    // Going well below the limit keeps the start the same for many turns, which providers cache.
    if (this.#size > this.#room || turns.length > MOST_TURNS) {
      while (turns.length > 1 && (this.#size > this.#room / 2 || turns.length > MOST_TURNS / 2)) {
        this.#digest.push(...turns.shift()?.digest.map((line) => clip(squash(line), 400)) ?? []);
      }
    }
    while (this.#digest.length > 1 && this.#digest.join("\n").length > this.#room / 4) this.#digest.shift();
    if (turns.length < count || this.#digest.length < lines) {
      const steps = `Your earlier steps, in short:\n${this.untrusted(this.#digest.join("\n"))}`;
      this.#earlier = ["", ...this.#pinned, steps].join("\n\n");
      if (this.#hasThoughts) this.retell();
    }
    if (this.#size <= this.#room) return;
    const results = this.#all.filter(({ role }) => role === "tool");
    const share = Math.floor(this.#room / results.length / 1.5);
    for (const result of results) {
      if (result.content && result.content.length > share) result.content = this.untrusted(clip(result.content, share));
    }
  }
}
