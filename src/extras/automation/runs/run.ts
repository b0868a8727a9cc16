import { randomBytes } from "node:crypto";
import { Deadline } from "../../../../cdp/deadline.ts";
import { Emitter } from "../../../../cdp/emitter.ts";
import { ignore } from "../../../../cdp/errors.ts";
import type { Config } from "../../../policy/config.ts";
import { Failure } from "../../../base/errors.ts";
import { Secrets } from "../../../policy/secrets.ts";
import { clip } from "../../../base/text.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import { type Fields, RunFolder } from "./folder.ts";
import type { Request, RunRecord, RunStatus, Waiting } from "../../../tools/automation/run_record.ts";

/** How often progress is saved, and a request to cancel from another process is looked for. */
const TICK_MS = 250;

export function canceled(): Failure {
  return new Failure("RUN_CANCELED", { message: "The run was cancelled", hint: "Its results so far are kept" });
}

/** A run in this process: its state, and the means for its work to say how it is going. */
export class Run {
  readonly folder: RunFolder;
  readonly changed = new Emitter();
  /** Ending it, with the reason, stops the run. */
  readonly stop: Deadline = new Deadline(Infinity);
  /** What must stay out of its files and events. */
  readonly secrets: Secrets;
  record: RunRecord;
  /** It is stored only at the end, when it is known which of its words went into secret fields. */
  request: Request | undefined;
  /** Takes the person's answer, while a question waits for one. */
  answer: ((answers: Record<string, string>) => void) | undefined;
  #unsaved = false;
  #saving: Promise<void> = Promise.resolve();

  constructor(config: Config, kind: RunRecord["kind"], name: string, totalSteps: number) {
    const runId = `run-${Date.now().toString(36)}-${randomBytes(4).toString("hex")}`;
    this.folder = new RunFolder(config, runId);
    this.secrets = new Secrets(config.secrets);
    const createdAt = new Date().toISOString();
    const progress = { doneSteps: 0, totalSteps };
    this.record = { runId, kind, name, status: "queued", progress, createdAt, changeCount: 0, artifactIds: [] };
  }

  update(changes: Partial<RunRecord>): void {
    this.record = { ...this.record, ...changes };
    this.#unsaved = true;
    this.changed.emit();
  }

  note(type: string, message: string, fields: Fields = {}): void {
    const words = this.secrets.mask({ ...fields, message });
    const seq = this.record.changeCount + 1;
    this.folder.events.append({ seq, ts: new Date().toISOString(), type, ...words });
    this.update({ changeCount: seq });
  }

  /** Counts a step as done. */
  advance(said: string, fields?: Fields): void {
    const { doneSteps, totalSteps } = this.record.progress;
    const message = clip(this.secrets.mask(said), 200);
    this.note("step", message, fields);
    this.update({ progress: { doneSteps: doneSteps + 1, totalSteps: Math.max(totalSteps, doneSteps + 1), message } });
  }

  /** Replaces the result's fields. `list` names the one that `addItem` fills. */
  setResult(fields: Fields, list?: string): void {
    this.folder.pieces.append({ fields: this.secrets.mask(fields), list });
  }

  addItem(index: number, item: Fields): void {
    this.folder.pieces.append({ index, item: this.secrets.mask(item) });
  }

  /** Says what the run waits for, until `work` ends. */
  async waitFor<T>(waiting: Waiting, work: Promise<T>): Promise<T> {
    this.note("waiting", waiting.summary, waiting);
    this.update({ waiting: this.secrets.mask(waiting) });
    try {
      return await work;
    } finally {
      this.update({ waiting: undefined });
    }
  }

  /** Stops the run after `ms`, unless this is disposed first. */
  limit(ms: number, what: "run" | "test", hint: string): Disposable {
    const message = `The ${what} passed its time limit of ${Math.round(ms)} ms`;
    const timer = setTimeout(() => this.stop.end(new Failure("RUN_TIMEOUT", { message, hint })), ms);
    return { [Symbol.dispose]: () => clearTimeout(timer) };
  }

  /** Takes the run from the queue to its last record. It never rejects. */
  async live(turn: () => Promise<Disposable>, limitMs: number, work: () => Promise<RunStatus>): Promise<void> {
    const tick = setInterval(() => {
      if (this.folder.cancelAsked) this.stop.end(canceled());
      if (this.#unsaved) this.#saving = this.#saving.then(() => this.folder.write(this.record)).catch(ignore);
      this.#unsaved = false;
    }, TICK_MS);
    const ending = await this.#perform(turn, limitMs, work);
    clearInterval(tick);
    await this.#saving;
    const record = { ...this.record, ...ending };
    try {
      this.note(record.status, record.error?.message ?? record.status);
      if (this.request && record.status !== "succeeded") await this.folder.keepRequest(this.secrets.mask(this.request));
      this.update(await this.folder.finish({ ...this.record, ...ending }));
    } catch (error) {
      this.update({ ...record, ...this.#endingOf(error) });
    }
  }

  async #perform(
    turn: () => Promise<Disposable>,
    limitMs: number,
    work: () => Promise<RunStatus>,
  ): Promise<Pick<RunRecord, "status" | "error">> {
    try {
      using _ = await turn();
      using _limit = this.limit(limitMs, "run", "Its results so far are kept. time_limit_ms allows more");
      this.update({ status: "running", startedAt: new Date().toISOString() });
      return { status: await work() };
    } catch (error) {
      return this.#endingOf(error);
    }
  }

  #endingOf(error: unknown): Pick<RunRecord, "status" | "error"> {
    const failure = toFailure(this.stop.reason ?? error);
    // Earlier steps have acted, whatever became of the last.
    const own = error instanceof Failure ? error.outcome : undefined;
    const outcome = own === "unknown" || this.record.progress.doneSteps === 0 ? own ?? "not_done" : "done";
    const data = this.secrets.mask({ ...failure.data, message: failure.message, outcome });
    return { status: failure.code === "RUN_CANCELED" ? "canceled" : "failed", error: data };
  }
}
