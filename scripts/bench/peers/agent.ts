import type { Client } from "@modelcontextprotocol/client";
import type { Racer, Request } from "./tools.ts";

const MOST_SNAPSHOTS = 500;

/** Drives a tool as a careful model would: it takes a snapshot only when the replies so far do not tell it enough. */
export class Agent {
  calls = 0;
  chars = 0;
  /** The lines that it has been shown of the present page, newest first. */
  #lines: string[] = [];

  constructor(readonly client: Client, readonly racer: Racer) {}

  async ask([name, args]: Request): Promise<void> {
    const { content, isError } = await this.client.callTool({ name, arguments: args });
    const text = content.flatMap((part) => part.type === "text" ? part.text : []).join("\n");
    if (isError) throw new Error(`${name}: ${text.slice(0, 300)}`);
    this.calls++;
    this.chars += text.length;
    // One tool wraps its snapshot in JSON.
    this.#lines = [...text.replaceAll('\\"', '"').split(/\n|\\n/), ...this.#lines];
  }

  async open(url: string): Promise<void> {
    this.#lines = [];
    await this.ask(this.racer.open(url));
  }

  /** The newest line that holds some words. */
  async see(words: string, pattern = /./): Promise<string> {
    for (let count = 0; count < MOST_SNAPSHOTS; count++) {
      const line = this.#lines.find((it) => it.includes(words) && pattern.test(it));
      if (line) return line;
      this.#lines = [];
      await this.ask(this.racer.snapshot());
    }
    throw new Error(`It never showed ${words}`);
  }

  async #ref(role: string, name: string): Promise<string> {
    const pattern = /\b(?:ref|uid)=(\w+)/;
    return pattern.exec(await this.see(`${role} "${name}"`, pattern))?.[1] ?? "";
  }

  async click(name: string, shows: string): Promise<void> {
    await this.ask(this.racer.click(await this.#ref("button", name)));
    await this.see(shows);
  }

  async fill(name: string, text: string): Promise<void> {
    await this.ask(this.racer.fill(await this.#ref("textbox", name), text));
  }
}
