import type { Deadline } from "../../../../cdp/deadline.ts";
import { Emitter } from "../../../../cdp/emitter.ts";
import { ignore } from "../../../../cdp/errors.ts";
import { Failure, invalid } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { Call } from "../../../dispatch/tool.ts";
import { usable } from "../../../page/attempt.ts";
import { checkEnforceable } from "../../../policy/restrictions.ts";
import type { Runtime } from "../../../session/runtime.ts";
import { borrowedSession, Driver, type Place } from "./driver.ts";
import { interrupted, makeRoomForRuns, RunFolder } from "./folder.ts";
import { hasEnded, type Request, type RunRecord, type RunStatus } from "../../../tools/automation/run_record.ts";
import { requestOf } from "./request.ts";
import { canceled, Run } from "./run.ts";

/** Work that has been checked and is ready to run. */
export interface Job {
  kind: RunRecord["kind"];
  name: string;
  totalSteps: number;
  /** Whether `auto` should answer at once and not wait. */
  long?: boolean;
  /** The inputs that are secret whatever they are called. */
  secretInputs?: string[];
  /** It fails by throwing. */
  work(driver: Driver): Promise<RunStatus>;
}

export interface StartOptions extends Place {
  mode?: "sync" | "async" | "auto";
  time_limit_ms?: number;
  timeout_ms?: number;
}

/** How often the record of a run in another process is read, while it is waited for. */
const POLL_MS = 100;
/** What a call keeps of its deadline, for a run to stop and for the answer. */
const RESERVE_MS = 2000;
const SWEEP_MS = 60_000;

const ofRuntime = new WeakMap<Runtime, Runs>();

/** The runs of one process, and their queue. */
export class Runs {
  readonly live = new Map<string, Run>();
  /** For each caller and run, the last event that it was shown. */
  readonly seen = new Map<string, number>();
  /** The runs that have their turn, with the place that each works in. */
  readonly #working = new Map<Run, string>();
  readonly #freed = new Emitter();
  #sweptAt = 0;

  static of({ client: { runtime } }: Pick<Call, "client">): Runs {
    if (!ofRuntime.has(runtime)) ofRuntime.set(runtime, new Runs());
    return ofRuntime.get(runtime) as Runs;
  }

  /** Starts a run, waits for it if the mode says so, and returns its id. `args` are those that would start it again. */
  async start(call: Call, job: Job, options: StartOptions, args?: Request): Promise<string> {
    const { client: { config, runtime }, deadline } = call;
    const { mode = "auto", time_limit_ms, timeout_ms, profile_id } = options;
    if (profile_id) checkEnforceable({ ...config, profile: profile_id, connect: undefined });
    const borrowed = await borrowedSession(call, options);
    if (call.nested && borrowed) {
      throw invalid("Cannot run in a session from inside a batch", "Start the run by itself");
    }
    if (this.live.size >= LIMITS.runningRuns + LIMITS.queuedRuns) {
      const message = `Cannot queue more than ${LIMITS.queuedRuns} runs`;
      throw new Failure("LIMIT_EXCEEDED", { message, hint: "Wait for some to end, or cancel them with runs_cancel" });
    }
    makeRoomForRuns(config);
    const run = new Run(config, job.kind, job.name, job.totalSteps);
    run.request = args && requestOf(args, job.secretInputs);
    run.update({ profileId: profile_id ?? borrowed?.profile?.id });
    const { folder, folder: { id } } = run;
    this.live.set(id, run);
    const lock = await folder.lock().then((lock) => folder.write(run.record).then(() => lock)).catch((error) => {
      this.live.delete(id);
      throw error;
    });
    call.ledger.record("unknown");
    call.letPass();

    const waits = mode === "sync" || (mode === "auto" && !job.long);
    const patience = usable(deadline, RESERVE_MS);
    const limitMs = time_limit_ms ??
      (timeout_ms ? Math.min(timeout_ms, waits ? patience * 0.9 : Infinity) : LIMITS.runMs);
    const turn = (): Promise<Disposable> => this.#turn(run, borrowed?.id ?? profile_id ?? id);
    const ended = run.live(turn, limitMs, async () => {
      await using driver = Driver.open(run, call, options, borrowed);
      using _ = driver.session.use();
      return await job.work(driver).finally(() => run.request = driver.session.secrets.mask(run.request));
    }).finally(() => {
      lock?.[Symbol.dispose]();
      this.live.delete(id);
    });
    runtime.keepAlive(ended, () => run.stop.end(interrupted()));
    if (Date.now() - this.#sweptAt > SWEEP_MS) {
      this.#sweptAt = Date.now();
      RunFolder.sweep(config).catch(ignore);
    }

    if (!waits) return id;
    await this.wait(call, id, patience).catch((error) => {
      run.stop.end(canceled());
      throw error;
    });
    return id;
  }

  /** A few work at once, first come first served, except that those which need one place take turns in it. */
  async #turn(run: Run, place: string): Promise<Disposable> {
    const working = this.#working;
    using turn = new DisposableStack();
    turn.defer(() => {
      working.delete(run);
      this.#freed.emit();
    });
    const isFree = (): boolean => working.size < LIMITS.runningRuns && !working.values().some((it) => it === place);
    await this.#freed.until(() => isFree() && working.set(run, place), run.stop);
    return turn.move();
  }

  async read({ client: { config } }: Pick<Call, "client">, id: string): Promise<RunRecord> {
    return this.live.get(id)?.record ?? await new RunFolder(config, id).read();
  }

  /** Waits until a run ends or needs a person, or for `ms`, and tells the caller of its progress meanwhile. */
  async wait(
    call: Call,
    id: string,
    ms: number,
    ready = (it: RunRecord): unknown => hasEnded(it) || it.waiting,
  ): Promise<void> {
    let told = -1;
    const look = (record: RunRecord): unknown => {
      const { doneSteps, totalSteps, message } = record.progress;
      if (doneSteps > told) call.progress({ progress: told = doneSteps, total: totalSteps, message });
      return ready(record);
    };
    const run = this.live.get(id);
    await call.deadline.attempt(ms, async (deadline: Deadline) => {
      if (run) return await run.changed.until(() => look(run.record), deadline);
      while (!look(await this.read(call, id))) await deadline.sleep(POLL_MS);
    });
  }

  async cancel(call: Call, id: string): Promise<void> {
    if (hasEnded(await this.read(call, id))) return;
    const run = this.live.get(id);
    if (run) run.stop.end(canceled());
    else new RunFolder(call.client.config, id).askCancel();
    call.ledger.record("done");
    await this.wait(call, id, usable(call.deadline), hasEnded);
  }
}
