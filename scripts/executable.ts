import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { RunRecord } from "../src/tasks/runs/record.ts";
import { EXECUTABLE } from "./paths.ts";

export interface Answer {
  result?:
    & { text: string; nextCursor?: string; elements?: { ref: string; name: string }[]; value?: unknown }
    & Partial<RunRecord>;
  error?: { message: string; data: { code: string; hint: string } };
}

/** `dist/axle stdio`, driven as a program would drive it. */
export class Executable implements AsyncDisposable {
  readonly #child = spawn(EXECUTABLE, ["stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #lastId = 0;

  constructor() {
    createInterface({ input: this.#child.stdout }).on("line", (line) => {
      const { id, ...answer } = JSON.parse(line);
      this.#waiting.get(id)?.(answer);
      this.#waiting.delete(id);
    });
    this.#child.on("exit", () => {
      const error = { message: "axle exited without an answer", data: { code: "EXITED", hint: "" } };
      for (const resolve of this.#waiting.values()) resolve({ error });
    });
  }

  /** Its own resident memory, without the browser's. */
  get megabytes(): number {
    return Number(execFileSync("ps", ["-o", "rss=", "-p", `${this.#child.pid}`], { encoding: "utf8" })) / 1024;
  }

  ask(method: string, params: object): Promise<Answer> {
    this.#child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++this.#lastId, method, params })}\n`);
    return new Promise((resolve) => this.#waiting.set(this.#lastId, resolve));
  }

  /** Makes a call that must succeed. */
  async call(method: string, params: object = {}): Promise<NonNullable<Answer["result"]>> {
    const { result, error } = await this.ask(method, params);
    if (!result) throw new Error(`${method}: ${error?.data.code}: ${error?.message}`);
    return result;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.stdin.end();
    if (this.#child.exitCode === null) await once(this.#child, "exit");
  }
}
