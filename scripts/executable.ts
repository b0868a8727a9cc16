import { type ChildProcessByStdio, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { RunRecord } from "../src/tools/automation/run_record.ts";
import { EXECUTABLE } from "./paths.ts";

export interface Answer {
  result?:
    & { text: string; nextCursor?: string; elements?: { ref: string; name: string }[]; value?: unknown }
    & Partial<RunRecord>;
  error?: { message: string; data: { code: string; hint: string; outcome: string } };
}

const EXITED = {
  error: { message: "axle exited without an answer", data: { code: "EXITED", hint: "", outcome: "unknown" } },
};

/** `dist/axle stdio`, driven as a program would drive it. */
export class Executable implements AsyncDisposable {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #exited: Promise<unknown>;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #lastId = 0;
  #ended = false;

  constructor(flags: string[] = []) {
    this.#child = spawn(EXECUTABLE, ["stdio", ...flags], { stdio: ["pipe", "pipe", "inherit"] });
    this.#exited = once(this.#child, "exit").then(() => {
      this.#ended = true;
      for (const resolve of this.#waiting.values()) resolve(EXITED);
    });
    // A broken pipe is reported by the exit that caused it.
    this.#child.stdin.on("error", () => {});
    createInterface({ input: this.#child.stdout }).on("line", (line) => {
      // A process that is killed may leave half a line.
      if (!line.endsWith("}")) return;
      const { id, ...answer } = JSON.parse(line);
      this.#waiting.get(id)?.(answer);
      this.#waiting.delete(id);
    });
  }

  get pid(): number {
    return this.#child.pid as number;
  }

  /** Its own resident memory, without the browser's. */
  get megabytes(): number {
    return Number(execFileSync("ps", ["-o", "rss=", "-p", `${this.#child.pid}`], { encoding: "utf8" })) / 1024;
  }

  ask(method: string, params: object): Promise<Answer> {
    this.#child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++this.#lastId, method, params })}\n`);
    return new Promise((resolve) => this.#ended ? resolve(EXITED) : this.#waiting.set(this.#lastId, resolve));
  }

  /** Makes a call that must succeed. */
  async call(method: string, params: object = {}): Promise<NonNullable<Answer["result"]>> {
    const { result, error } = await this.ask(method, params);
    if (!result) throw new Error(`${method}: ${error?.data.code}: ${error?.message}`);
    return result;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.stdin.end();
    await this.#exited;
  }
}
