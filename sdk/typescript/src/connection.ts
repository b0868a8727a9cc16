import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import process from "node:process";
import { AxleError, type ErrorData, type Outcome } from "./errors.ts";
import { locate } from "./executable.ts";

export interface CallOptions {
  /** Aborting it cancels the call. `AbortSignal.timeout(ms)` makes a time-out. */
  signal?: AbortSignal;
}

export interface Command {
  executable: string;
  args: string[];
  env?: Record<string, string | undefined>;
  cwd?: string;
}

interface Answer {
  id?: number;
  result?: unknown;
  error?: { message: string; data?: ErrorData };
}

/** How long axle has to say what became of a cancelled call, and to exit. */
const [CANCEL_MS, EXIT_MS] = [2000, 15_000];
const STDERR_KEPT = 2000;

function aborted({ reason }: AbortSignal, outcome: Outcome): AxleError {
  const [code, message] = reason?.name === "TimeoutError"
    ? ["TIMEOUT", "The call timed out"] as const
    : ["CANCELED", "The call was cancelled"] as const;
  return new AxleError(message, { code, hint: "Look at the page to see how far it got", outcome }, { cause: reason });
}

/** JSON-RPC with one axle process. It never sends a call twice. */
export class Connection {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #open = new Map<number, (answer: Answer | AxleError) => void>();
  readonly #exited: Promise<void>;
  /** Why no more calls can be made. */
  #over: ((outcome: Outcome) => AxleError) | undefined;
  #lastId = 0;
  #answered = false;

  constructor({ executable, args, env, cwd }: Command) {
    const options = { env: { ...process.env, ...env }, cwd, windowsHide: true };
    const child = this.#child = spawn(locate(executable, env?.PATH), args, options);
    let [partial, stderr] = ["", ""];
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = chunk.split("\n");
      lines[0] = partial + lines[0];
      partial = lines.pop() as string;
      for (const line of lines) this.#receive(line);
    });
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => stderr = (stderr + chunk).slice(-STDERR_KEPT));
    // A broken pipe is reported by the exit that caused it.
    child.stdin.on("error", () => {});
    this.#exited = new Promise((resolve) => {
      const end = (why: string, neverRan: boolean): void => {
        this.#over ??= (outcome) =>
          neverRan
            ? new AxleError(`Cannot start ${executable}: ${why}`, {
              code: "START_FAILED",
              hint:
                "Install the package for your platform, which has the executable, or set AXLE_EXECUTABLE. Check the options",
              outcome: "not_done",
            })
            : new AxleError(`axle has exited: ${why}`, { code: "DISCONNECTED", hint: "Start a new client", outcome });
        for (const settle of [...this.#open.values()]) settle(this.#over("unknown"));
        resolve();
      };
      child.on("error", (error) => end(error.message, true));
      // It exits with 2 for a wrong flag, before it reads any call.
      child.on(
        "close",
        (status, signal) => end(stderr.trim() || `${signal ?? status}`, status === 2 && !this.#answered),
      );
    });
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  async call(method: string, params: object, { signal }: CallOptions = {}): Promise<unknown> {
    if (this.#over) throw this.#over("not_done");
    if (signal?.aborted) throw aborted(signal, "not_done");
    const id = ++this.#lastId;
    this.#send({ id, method, params });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => {
      this.#send({ method: "$/cancelRequest", params: { id } });
      timer = setTimeout(() => this.#open.get(id)?.(aborted(signal as AbortSignal, "unknown")), CANCEL_MS);
    };
    signal?.addEventListener("abort", cancel);
    const answer = await new Promise<Answer | AxleError>((settle) => this.#open.set(id, settle));
    this.#open.delete(id);
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);

    if (answer instanceof AxleError) throw answer;
    if (!answer.error) return answer.result;
    const { message, data = { code: "EXECUTION_ERROR", hint: "", outcome: "unknown" } as const } = answer.error;
    throw data.code === "CANCELED" && signal?.aborted ? aborted(signal, data.outcome) : new AxleError(message, data);
  }

  notify(method: string, params: object): void {
    this.#send({ method, params });
  }

  /** Cancels what is running, and resolves once axle has let go of its sessions and exited. */
  async close(): Promise<void> {
    this.#over ??= (outcome) =>
      new AxleError("The client has been closed", { code: "CLIENT_CLOSED", hint: "Start a new client", outcome });
    for (const id of this.#open.keys()) this.#send({ method: "$/cancelRequest", params: { id } });
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), EXIT_MS);
    await this.#exited;
    clearTimeout(timer);
  }

  #send(message: object): void {
    const line = `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
    if (this.#child.stdin.writable) this.#child.stdin.write(line);
  }

  #receive(line: string): void {
    let answer: Answer;
    try {
      answer = JSON.parse(line);
    } catch {
      // A wrapper script may print a line of its own.
      return;
    }
    this.#answered = true;
    this.#open.get(answer?.id ?? 0)?.(answer);
  }
}
