import type { Deadline } from "../../../../cdp/deadline.ts";
import { Failure, invalid } from "../../../base/errors.ts";
import { Ledger } from "../../../base/ledger.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { Call, Hooks, Reply } from "../../../dispatch/tool.ts";
import type { Attempt } from "../../../page/attempt.ts";
import { dialogOpen } from "../../../page/dialogs.ts";
import type { Tab } from "../../../page/tab.ts";
import { nameClient } from "../../../session/client_names.ts";
import type { Client } from "../../../session/runtime.ts";
import type { Session } from "../../../session/session.ts";
import type { Run } from "./run.ts";

/** Where a run is to work. With neither, it gets a temporary session of its own. */
export interface Place {
  session_id?: string;
  profile_id?: string;
  headless?: boolean;
}

/** Makes a call in one tab. */
export type Ask = (tool: string, args?: object) => Promise<Reply>;
type CallOptions = Hooks & { quiet?: boolean };
export type Caller = Pick<Call, "client" | "door" | "tools">;

/** The session of the caller's that a run is to use, if any. It refuses a bad place before the run starts. */
export async function borrowedSession(
  { client }: Caller,
  { session_id, profile_id }: Place,
): Promise<Session | undefined> {
  if (session_id && profile_id) throw invalid("Cannot run in two places", "Give session_id or profile_id");
  if (session_id) return client.session(session_id);
  if (!profile_id) return client.config.profile || client.options.shell?.session ? client.session() : undefined;
  const { id } = (await client.profiles()).get(profile_id);
  const open = client.runtime.sessions.find(({ profile, owner }) => profile?.id === id && owner === client.owner);
  return open && client.session(open.id);
}

/** A run's hold on a session. Its calls go through the dispatcher, under the caller's policy. */
export class Driver implements AsyncDisposable {
  /** Set to hand the run's own session to the caller at the end, instead of closing it. */
  keeps = false;

  private constructor(
    readonly run: Run,
    readonly caller: Caller,
    readonly client: Client,
    readonly session: Session,
  ) {}

  static open(run: Run, caller: Caller, { profile_id, headless }: Place, borrowed: Session | undefined): Driver {
    const { runtime, config } = caller.client;
    // A client of its own, so that the run outlasts the one that asked for it.
    const client = borrowed ? caller.client : runtime.connect(config);
    const source = profile_id ? { profile: profile_id, connect: undefined } : {};
    const session = borrowed ?? client.start({ ...config, ...source, headless: headless ?? config.headless });
    if (!borrowed) nameClient(client, `Run ${run.record.runId}`);
    run.update({ sessionId: session.id });
    return new Driver(run, caller, client, session);
  }

  /** On a grid, another session for the same run, which may get another node. */
  fork(): Driver | undefined {
    const { run, caller, client, session: { config } } = this;
    return client !== caller.client && config.grid ? new Driver(run, caller, client, client.start(config)) : undefined;
  }

  /** A call that the policy holds makes the run wait for the decision. */
  async call(
    tool: string,
    args: object = {},
    deadline: Deadline = this.run.stop,
    options: CallOptions = {},
  ): Promise<Reply> {
    const { run, client, session, caller: { door, tools } } = this;
    deadline.check();
    await session.takeover.handedBack(deadline);
    // A run reads replies by itself, so the level that its owner likes to read must not change them.
    const given = { detail: "normal", ...args, session_id: session.id };
    const ask = (): Promise<Reply> =>
      tools.dispatch(client, tool, given, { deadline, door, ...options }).catch(async (failure: Failure) => {
        if (failure.code !== "CONFIRMATION_REQUIRED") throw failure;
        const { confirmationId = "", summary = "", action } = failure.details as Record<string, string>;
        const decided = await this.#decided(confirmationId, summary, deadline);
        // A write was only in this call's way.
        return action === "write" ? await ask() : decided;
      });
    const reply = await ask();
    for (const { id, summary, kind } of session.writes?.waiting.values() ?? []) {
      if (kind === "beacon" || deadline !== run.stop) continue;
      const decided = await this.#decided(id, summary, deadline).catch((
        failure: Failure,
      ) => (deadline.check(), failure));
      reply.text += `\n${decided.text}`;
    }
    if (reply.path === "") {
      throw new Failure("EXECUTION_ERROR", {
        message: "Cannot save the picture",
        hint: "Give a writable --artifact-dir",
      });
    }
    for (const { artifactId, filename } of [reply, ...reply.downloads as Reply[] ?? []]) {
      if (typeof artifactId !== "string") continue;
      run.update({ artifactIds: [...run.record.artifactIds, artifactId] });
      if (typeof filename === "string") run.update({ filenames: { ...run.record.filenames, [artifactId]: filename } });
    }
    return reply;
  }

  readonly ask: Ask = (tool, args) => this.call(tool, args);

  /** Runs work that only looks at a page, in the tab's turn. */
  async look<T>(tab: Tab, work: (attempt: Attempt) => Promise<T>, stop: Deadline = this.run.stop): Promise<T> {
    const reachMs = this.client.config.timeoutMs ?? LIMITS.reachTimeoutMs;
    using deadline = stop.within(reachMs + LIMITS.defaultTimeoutMs);
    using _turn = await tab.queue.turn(deadline);
    using _dialog = tab.dialogs.opened.on((dialog) => deadline.end(dialogOpen(dialog)));
    if (tab.dialogs.pending) throw dialogOpen(tab.dialogs.pending);
    try {
      return await work({ tab, deadline, reachMs, ledger: new Ledger() });
    } finally {
      tab.release();
    }
  }

  /** Without the secrets that the session or the run knows. */
  readonly mask = <T>(value: T): T => this.run.secrets.mask(this.session.secrets.mask(value));

  /** Keeps a value out of the session's replies and the run's files. */
  conceal(value: string): void {
    this.run.secrets.add(value);
    this.session.secrets.add(value);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const { client, session, caller } = this;
    if (client === caller.client) return;
    if (this.keeps && caller.client.isPresent && !this.run.stop.reason) session.owner = caller.client.owner;
    else await session.close();
  }

  #decided(confirmationId: string, summary: string, deadline: Deadline): Promise<Reply> {
    const decided = this.client.runtime.confirmations.outcome(confirmationId, deadline);
    return this.run.waitFor({ for: "confirmation", confirmationId, summary }, decided);
  }
}
