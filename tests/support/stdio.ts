import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { findBrowser } from "../../cdp/find.ts";
import { EXECUTABLE } from "../../scripts/paths.ts";
import { readFlags } from "../../src/dispatch/grammar/flags.ts";
import { CONFIG_FLAGS } from "../../src/cli/flags.ts";
import { configOf } from "../../src/cli/settings.ts";
import { keepsSandbox } from "../../src/session/browsers.ts";

export { EXECUTABLE };

// deno-lint-ignore no-explicit-any
export type Json = any;

/** Longer than any deadline that a test gives a call. */
const ANSWER_MS = 150_000;

const outside = await configOf(readFlags([], CONFIG_FLAGS, process.env));

export function browserPath(): string {
  return findBrowser({ executable: outside.browser, headless: true, downloads: join(outside.home, "browsers") });
}

export async function until<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (const end = Date.now() + 45_000; Date.now() < end; await sleep(10)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`Gave up waiting for ${what}`);
}

/** A home, a working directory and a temporary folder for one test, so that it can see all that axle leaves. */
export class Sandbox implements Disposable {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "t-")));
  readonly home = join(this.root, "home");
  readonly cwd = join(this.root, "work");
  readonly temp = join(this.root, "tmp");
  readonly env: Record<string, string> = {
    PATH: process.env.PATH ?? "",
    HOME: this.home,
    TMPDIR: this.temp,
    CHROME_PATH: browserPath(),
    AXLE_NO_BROWSER_SANDBOX: String(!keepsSandbox(outside)),
  };

  constructor() {
    for (const folder of [this.home, this.cwd, this.temp]) mkdirSync(folder);
  }

  /** The command lines of the browser processes whose profile is in here. */
  browsers(): string[] {
    const { stdout } = spawnSync("ps", ["-Aww", "-o", "args="], { encoding: "utf8" });
    return stdout.split("\n").filter((line) => line.includes(`--user-data-dir=${this.temp}`));
  }

  tempFiles(): string[] {
    return readdirSync(this.temp);
  }

  [Symbol.dispose](): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 10 });
  }
}

export interface Options {
  /** Omitted: one of its own. */
  sandbox?: Sandbox;
  env?: Record<string, string>;
  cwd?: string;
  /** What to run in place of the executable. */
  command?: string[];
}

export interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A running axle. */
export class Axle implements AsyncDisposable {
  readonly sandbox: Sandbox;
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ending>;
  /** Every line of its output so far. */
  readonly lines: string[] = [];
  readonly #ownsSandbox: boolean;
  /** The first answer to each id among the `#parsed` lines. They are parsed on demand, as not all output is JSON. */
  readonly #answers = new Map<Json, Json>();
  /** Each looks for its answer when output comes or ends. */
  readonly #waiters = new Set<() => void>();
  #parsed = 0;
  #closed = false;
  stderr = "";
  lastId = 1000;

  constructor(args: string[] = ["stdio"], { sandbox, env, cwd, command = [EXECUTABLE] }: Options = {}) {
    this.#ownsSandbox = !sandbox;
    this.sandbox = sandbox ?? new Sandbox();
    // Deno adds its own environment to a child's, whatever is passed.
    const variables = Object.entries({ ...this.sandbox.env, ...env }).map(([name, value]) => `${name}=${value}`);
    this.child = spawn("env", ["-i", ...variables, ...command, ...args], { cwd: cwd ?? this.sandbox.cwd });
    let partial = "";
    this.child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      const [first, ...rest] = chunk.split("\n");
      const pieces = [partial + first, ...rest];
      partial = pieces.pop()!;
      this.lines.push(...pieces);
      if (pieces.length > 0) this.#wake();
    });
    this.child.stderr.setEncoding("utf8").on("data", (chunk: string) => this.stderr += chunk);
    this.child.stdin.on("error", () => {});
    this.ended = new Promise((resolve) =>
      this.child.on("close", (status) => {
        this.#closed = true;
        this.#wake();
        resolve({ status, stdout: [...this.lines, partial].join("\n"), stderr: this.stderr });
      })
    );
  }

  get messages(): Json[] {
    return this.lines.map((line) => JSON.parse(line));
  }

  /** Writes the messages in one go. */
  send(...messages: object[]): void {
    this.child.stdin.write(messages.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join(""));
  }

  /** How many answers are still awaited. */
  get waiting(): number {
    return this.#waiters.size;
  }

  async response(id: number | string): Promise<Json> {
    const { promise, resolve, reject } = Promise.withResolvers();
    const timer = setTimeout(() => reject(new Error(`Gave up waiting for the answer to ${id}`)), ANSWER_MS);
    const look = () => {
      try {
        const answer = this.#answerTo(id);
        if (answer) resolve(answer);
        else assert.ok(!this.#closed, `axle has exited: ${this.stderr}`);
      } catch (error) {
        reject(error);
      }
    };
    this.#waiters.add(look);
    look();
    try {
      return await promise;
    } finally {
      clearTimeout(timer);
      this.#waiters.delete(look);
    }
  }

  #wake(): void {
    for (const look of this.#waiters) look();
  }

  #answerTo(id: number | string): Json {
    for (; this.#parsed < this.lines.length; this.#parsed++) {
      const message = JSON.parse(this.lines[this.#parsed]!);
      if (!this.#answers.has(message.id)) this.#answers.set(message.id, message);
    }
    return this.#answers.get(id);
  }

  request(method: string, params?: object): Promise<Json> {
    this.send({ id: ++this.lastId, method, params });
    return this.response(this.lastId);
  }

  /** The result of a request that must succeed. */
  async call(method: string, params?: object): Promise<Json> {
    const { result, error } = await this.request(method, params);
    assert.equal(error, undefined);
    return result;
  }

  /** Under Deno, `child.kill` reports the signal in place of the status that the child exits with. */
  signal(name: NodeJS.Signals): void {
    process.kill(this.child.pid!, name);
  }

  /** Ends its input and waits for it to exit. */
  end(input: string | Uint8Array = ""): Promise<Ending> {
    this.child.stdin.end(input);
    return this.ended;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (this.child.exitCode === null && this.child.signalCode === null) this.child.kill();
    await this.ended;
    this.child.stdin.destroy();
    if (this.#ownsSandbox) this.sandbox[Symbol.dispose]();
  }
}

/** Runs a command to its end. */
export async function run(args: string[], options: Options & { input?: string } = {}): Promise<Ending> {
  await using axle = new Axle(args, options);
  return await axle.end(options.input);
}

export const INITIALIZE = {
  protocolVersion: "2025-06-18",
  capabilities: {},
  clientInfo: { name: "test", version: "1" },
};

/** The ref on the first line of `text` that holds `words`. */
export function refIn(text: string, words: string): string {
  const ref = text.split("\n").find((line) => line.includes(words))?.match(/\[ref=(e\d+)\]/)?.[1];
  assert.ok(ref, `No ref for ${words} in:\n${text}`);
  return ref;
}
