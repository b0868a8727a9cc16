import { Deadline } from "../../cdp/deadline.ts";
import { type Failure, invalid } from "../base/errors.ts";
import { Ledger } from "../base/ledger.ts";
import { LIMITS } from "../base/limits.ts";
import { bounded, boundedData } from "../base/paging.ts";
import { clip } from "../base/text.ts";
import { dialogOpen } from "../page/dialogs.ts";
import { hasTarget } from "../page/refs/target.ts";
import type { Tab } from "../page/tab.ts";
import { settingsFor } from "../policy/restrictions.ts";
import { askingTab, endIfBlocked } from "../session/blocking.ts";
import { dismissWhileLeaving, endIfHung, HUNG, revive } from "../session/recovery.ts";
import type { Client } from "../session/runtime.ts";
import type { Session } from "../session/session.ts";
import { checkSubject, hold, needsDisk, reloaded, rule, type Subject } from "./approval.ts";
import { parseArguments } from "./arguments.ts";
import { areCommands, expandSteps } from "./grammar/command.ts";
import { toFailure } from "./failures.ts";
import {
  type Call,
  type Catalog,
  type Dispatch,
  type DispatchOptions,
  recorders,
  type Reply,
  type SharedArgs,
  type TabCall,
  type Tool,
} from "./tool.ts";

/** A held action is run again with what it was about, once it has been approved. */
type Options = DispatchOptions & { catalog: Catalog; approved?: Subject & { asGiven: SharedArgs } };

/** How a call that runs inside another differs. */
interface Nesting {
  session: Session;
  /** The tab whose turn the outer call holds. */
  tab?: Tab;
  quiet?: boolean;
  short: boolean;
  /** Tells the outer call that this one has its place in a queue. */
  queued(): void;
}

const DETAIL_SCALE = { brief: 0.2, normal: 1, full: 4, whole: Infinity };

/** One call, from its arrival to its reply. */
class Invocation {
  #tab: Tab | undefined;
  #call: Call | undefined;
  #arrival: Disposable | undefined;

  constructor(
    readonly client: Client,
    readonly session: Session,
    readonly tool: Tool,
    readonly args: SharedArgs,
    readonly options: Options,
    readonly outer?: Nesting,
  ) {}

  async run(): Promise<Reply> {
    const { session, args, options } = this;
    // The default deadline starts with the call's turn, so that a long pipeline does not time out its own tail.
    using whole = new Deadline(
      Math.min(args.timeout_ms ?? Infinity, options.maxTimeoutMs ?? Infinity),
      options.deadline,
    );
    try {
      using _use = session.use();
      if (this.#mustYield()) await this.#yieldToPerson(whole);
      if (!this.outer && !this.tool.isUnordered) this.#arrival = await session.arrivals.turn(whole);
      // An earlier call may have closed or detached the session while this one waited.
      const now = this.outer ? session : sessionFor(this.client, this.tool, args);
      if (now !== session) {
        const moved = new Invocation(this.client, now, this.tool, args, options).run();
        this.#leaveArrivals();
        return await moved;
      }
      const { image, ...reply } =
        await (this.tool.scope === "tab" && !args.cursor ? this.#inTab(whole) : this.#handle(whole));
      const masked = session.secrets.mask(reply) as Reply;
      const { text, ...data } = bounded(masked, this.#maxChars(), session.cursors);
      // A script's value, a table's rows and an unsaved file have bounds of their own. Other tools answer with what the caller has stored.
      const ofPage = this.tool.scope === "tab" && data.path !== "" && !("columns" in data) &&
        !("value" in data && "expression" in this.tool.input.entries);
      return { text, ...ofPage ? boundedData(data, this.#maxChars()) : data, ...image ? { image } : {} };
    } catch (error) {
      throw this.#failure(error);
    } finally {
      this.#leaveArrivals();
      if (this.#tab?.failure) session.tabs.leave(this.#tab);
    }
  }

  #leaveArrivals(): void {
    this.#arrival?.[Symbol.dispose]();
    this.outer?.queued();
  }

  /** Whether a person has control of the tabs that this call would work in. */
  #mustYield(): boolean {
    const { session, tool: { scope, disturbsTabs }, args } = this;
    return session.takeover.held && !args.cursor && (scope === "tab" || disturbsTabs === true);
  }

  /** It waits outside the arrivals, where it would hold back calls that need no tab. */
  async #yieldToPerson(whole: Deadline): Promise<void> {
    this.#leaveArrivals();
    using deadline = whole.within(this.#limitMs());
    await this.session.takeover.handedBack(deadline);
  }

  #maxChars(): number {
    const { max_chars = this.tool.budget?.(this.args), detail = "normal" } = this.args;
    return Math.min(max_chars ?? LIMITS.defaultChars * DETAIL_SCALE[detail], this.options.maxChars ?? LIMITS.maxChars);
  }

  #limitMs(): number {
    return this.args.timeout_ms ?? this.tool.defaultMs ?? this.client.config.timeoutMs ?? LIMITS.defaultTimeoutMs;
  }

  async #chooseTab(whole: Deadline): Promise<Tab> {
    const { tabs, refs } = this.session;
    const { tab: wanted, ref } = this.args;
    const opens = this.tool.needs === "fresh" && "url" in this.args;
    const home = ref && refs.frameOf(ref);
    const found = wanted === undefined
      ? tabs.all.find(({ page }) => home && page.frames.get(home.id)) ?? tabs.active
      : tabs.choose(wanted, opens);
    if (found && wanted === undefined && this.tool.followsDialog) return askingTab(tabs, found) ?? found;
    if (found) return found;
    if (wanted !== undefined && !opens) throw tabs.missing(wanted);
    using deadline = whole.within(LIMITS.defaultTimeoutMs);
    return await tabs.open(wanted, deadline);
  }

  async #inTab(whole: Deadline): Promise<Reply> {
    const { session } = this;
    const chosen = await this.#chooseTab(whole);
    const place = chosen.queue === this.outer?.tab?.queue ? undefined : chosen.queue.turn(whole);
    this.#leaveArrivals();
    using _turn = await place?.catch((error) => session.takeover.blame(error));
    // Control may have been taken while this call was queued.
    if (this.#mustYield()) await this.#yieldToPerson(whole);
    return await this.#inTurn(session.tabs.latest(chosen), whole).catch((error) => {
      if (error !== HUNG) throw error;
      return this.#inTurn(session.tabs.latest(chosen), whole);
    });
  }

  async #inTurn(chosen: Tab, whole: Deadline): Promise<Reply> {
    const { session, tool } = this;
    let tab = this.#tab = chosen;
    using _leaving = tool.needs === "fresh" && !this.#mustAsk() ? dismissWhileLeaving(chosen) : undefined;
    if (tool.needs === "fresh" && !this.#mustAsk()) {
      using deadline = whole.within(LIMITS.defaultTimeoutMs);
      tab = this.#tab = await revive(session.tabs, tab, deadline);
    }
    if (tab.failure && tool.needs !== "fresh" && !(tool.needs === "any" && tab.failure.fault === "crashed")) {
      throw tab.failure;
    }
    if (tab.dialogs.pending && tool.needs === "live") throw dialogOpen(tab.dialogs.pending);
    const unconfirmed = tool.needs === "live" && session.writes?.obstacle(tab);
    if (unconfirmed) throw unconfirmed;

    using attention = whole.within(Infinity);
    using _dialog = tab.dialogs.opened.on((dialog) => tool.needs !== "any" && attention.end(dialogOpen(dialog)));
    using _related = tool.needs === "live" ? endIfBlocked(session.tabs, tab, attention) : undefined;
    using _end = tab.page.session.ended.on((failure) => tool.needs !== "any" && attention.end(failure));
    if (tool.needs === "fresh" && !this.#mustAsk()) endIfHung(tab, attention);
    try {
      const reply = await this.#handle(attention, tab);
      if (reply.artifactId) session.record("artifact.saved", tab, { artifactId: reply.artifactId, path: reply.path });
      if (tool.event) session.record(tool.event, tab, { target: reply.target });
      return reply;
    } finally {
      tab.release();
    }
  }

  async #handle(parent: Deadline, tab?: Tab): Promise<Reply> {
    const { client, session, tool, args, options } = this;
    using deadline = parent.within(this.#limitMs());
    if (args.cursor) {
      this.#leaveArrivals();
      return await session.cursors.follow(args.cursor, args.max_chars && this.#maxChars(), deadline);
    }
    const owed = tool.effect === "read" ? undefined : session.cursors.catchUp();
    if (owed && !tab?.dialogs.pending) await deadline.attempt(LIMITS.settleMs, () => owed);
    const given = args.timeout_ms ?? client.config.timeoutMs;
    if (!this.outer && options.congestion?.()) await deadline.race(options.congestion() as Promise<void>);
    const { isJudged, onRecord, onView, onLinks, trim, listMemory } = options;
    const isCommand = (client.options.shell && !options.door) || ("steps" in args && areCommands(args.steps));
    const short = !args.detail && !isJudged && (this.outer?.short || isCommand);
    const call: Call & Partial<TabCall> = this.#call = {
      client,
      session,
      config: settingsFor(client.config, session.config),
      ...tab && { tab },
      deadline,
      maxChars: this.#maxChars(),
      reachMs: Math.min(given ?? LIMITS.reachTimeoutMs, deadline.remaining),
      isBrisk: given === undefined && !isJudged,
      ledger: new Ledger(),
      // A recorded step needs evidence of its own.
      quiet: (args.quiet || (this.outer?.quiet ?? options.quiet)) === true && !recorders.has(session),
      short,
      tools: { catalog: options.catalog, dispatch: dispatcherFor(options.catalog) },
      progress: (progress) => options.onProgress?.(progress),
      isJudged,
      onRecord,
      onView,
      onLinks,
      trim,
      listMemory,
      door: options.door ?? (client.options.shell ? "shell" : "program"),
      nested: this.outer !== undefined,
      letPass: () => this.#leaveArrivals(),
      validate: (name, stepArgs) => prepare(options.catalog, client, name, stepArgs, session).tool,
      step: (name, stepArgs, { quiet, whole, onRecord = options.onRecord } = {}) => {
        const outer = { session, tab: tab ?? this.outer?.tab, quiet, short, queued: () => this.#leaveArrivals() };
        const maxChars = whole ? undefined : options.maxChars;
        return invoke(client, name, stepArgs, { ...options, onRecord, deadline, maxChars, approved: undefined }, outer);
      },
    };
    if (this.#mustAsk()) {
      throw await hold(
        call,
        tool,
        args,
        (pinned, subject, later) =>
          invoke(client, tool.name, pinned, { ...options, deadline: later, approved: { ...subject, asGiven: args } }),
      );
    }
    if (options.approved) {
      rule(tool, args, [client.config, session.config].map(reloaded));
      await checkSubject(call, tool, args, options.approved);
    }
    const recorder = recorders.get(session);
    return await (recorder ? recorder.around(tool, args, call) : tool.run(args, call));
  }

  #mustAsk(): boolean {
    return !this.options.approved && !this.options.confirmed &&
      rule(this.tool, this.args, [this.client.config, this.session.config]) === "confirm";
  }

  #failure(error: unknown): Failure {
    const { secrets } = this.session;
    const failure = this.session.explain(toFailure(error, this.#tab), this.#tab);
    failure.outcome ??= this.#call?.ledger.outcome ?? "not_done";
    // A navigation that nobody waits for any more would hold back every later call to the tab.
    if (failure.code === "CANCELED" && failure.outcome !== "not_done") {
      this.#tab?.page.stopNavigating(this.tool.needs === "fresh" && failure.outcome === "unknown");
    }
    failure.message = secrets.mask(failure.message).toWellFormed();
    failure.hint = secrets.mask(failure.hint).toWellFormed();
    failure.details = failure.details && boundedData(secrets.mask(failure.details), this.#maxChars());
    return failure;
  }
}

function sessionFor(client: Client, tool: Tool, { session_id: id }: SharedArgs, outer?: Session): Session {
  if (tool.scope === "client") return outer ?? client.desk;
  return id === undefined && outer ? outer : client.session(id);
}

function prepare(
  catalog: Catalog,
  client: Client,
  name: string,
  given: unknown,
  outer?: Session,
): { tool: Tool; args: SharedArgs; session: Session } {
  const tool = catalog.get(name);
  if (!tool) throw invalid(`Cannot find the tool ${JSON.stringify(clip(name, 60))}`, "`axle tools` lists them");
  const args = parseArguments(tool, given);
  // Rules and confirmations must meet a step as the call that it is.
  if ("steps" in args && Array.isArray(args.steps) && tool.scope === "tab") {
    args.steps = expandSteps(args.steps);
  }
  if (args.row && !tool.own.includes("row") && !hasTarget(args)) {
    throw invalid("Cannot use row alone", "Give it with a ref, a selector or by");
  }
  if (client.config.edge && needsDisk(tool, args)) {
    throw invalid(
      `Cannot use ${name} like this here: it needs a disk`,
      "Leave out paths, or run axle where it has one",
    );
  }
  if (client.config.detail) args.detail ??= client.config.detail;
  const session = sessionFor(client, tool, args, outer);
  rule(tool, args, [client.config, session.config]);
  tool.check?.(args, settingsFor(client.config, session.config));
  return { tool, args, session };
}

async function invoke(
  client: Client,
  name: string,
  given: unknown,
  options: Options,
  outer?: Nesting,
): Promise<Reply> {
  try {
    const { tool, args, session } = prepare(options.catalog, client, name, given, outer?.session);
    const run = (): Promise<Reply> => new Invocation(client, session, tool, args, options, outer).run();
    const remembered = args.request_id !== undefined && !tool.own.includes("request_id");
    return await (remembered
      ? session.requests.once(
        args.request_id as string,
        name,
        options.approved?.asGiven ?? args,
        run,
        (failure) => client.runtime.confirmations.standing(failure),
      )
      : run());
  } catch (error) {
    throw Object.assign(toFailure(error), { outcome: (error as Failure).outcome ?? "not_done" });
  }
}

export function dispatcherFor(catalog: Catalog): Dispatch {
  return (client, name, args, options) => invoke(client, name, args, { ...options, catalog, approved: undefined });
}
