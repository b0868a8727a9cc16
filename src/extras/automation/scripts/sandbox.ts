import { once } from "node:events";
import { Worker } from "node:worker_threads";
import ENGINE from "quickjs-wasi/quickjs.wasm" with { type: "bytes" };
import URL_EXTENSION from "quickjs-wasi/url.so" with { type: "bytes" };
import { Deadline } from "../../../../cdp/deadline.ts";
import { ignore } from "../../../../cdp/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { GUEST, THREAD } from "./bundles.ts";
import type { Given, Setup, Turn } from "./turns.ts";

/** How long a script that is told to stop has to say where it was. */
const LAST_WORD_MS = 300;

/** One script, in QuickJS on a thread of its own. */
export class Sandbox implements Disposable {
  readonly #stop = new Int32Array(new SharedArrayBuffer(4));
  readonly #worker: Worker;

  constructor(script: string, logChars: number) {
    const workerData: Setup = { script, logChars, guest: GUEST, engine: ENGINE, url: URL_EXTENSION, stop: this.#stop };
    // With Node's flags, such as --input-type, the thread's source would be read in another way.
    this.#worker = new Worker(THREAD, { eval: true, workerData, execArgv: [] }).on("error", ignore);
  }

  /** Lets the script run until it waits. Gives nothing if it had to be stopped and has not answered. */
  async turn(given: Given, deadline: Deadline): Promise<Turn | undefined> {
    const answer = once(this.#worker, "message").then(([turn]: Turn[]) => turn);
    this.#worker.postMessage(JSON.stringify(given));
    // The engine cannot be interrupted inside some of its own functions.
    const turn = await deadline.attempt(LIMITS.scriptBusyMs + 1000, () => answer).catch((error) => {
      if (error !== deadline.reason) throw error;
    });
    if (turn) return turn;
    Atomics.store(this.#stop, 0, 1);
    using grace = new Deadline(LAST_WORD_MS);
    return await grace.race(answer).catch(ignore);
  }

  [Symbol.dispose](): void {
    this.#worker.terminate().catch(ignore);
  }
}
