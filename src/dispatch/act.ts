import { ignore, isFault } from "../../cdp/errors.ts";
import { Failure, invalid } from "../base/errors.ts";
import { Action, type ActionOptions, type Done } from "../page/act/action.ts";
import { awaitConditions, checksFor } from "../page/act/conditions.ts";
import { navigationFailed } from "../page/act/navigating.ts";
import type { ActionRecord, Changed, Pending } from "../page/act/record.ts";
import { placeOf, routeOf } from "../page/observe/baseline.ts";
import { isOverBudget, view } from "../page/observe/view.ts";
import { inDom, inScrolled } from "../page/remote.ts";
import { describeRequests, hasFailed, isWrite } from "../page/requests.ts";
import { isChanged } from "../snapshot/diff.ts";
import { elementsOf, type Line } from "../snapshot/line.ts";
import type { ActionResult } from "./action_result.ts";
import { OpenerWatch } from "./opener.ts";
import { type Budget, fieldsOf, headOf, printChanges, printUnseen } from "./print_action.ts";
import { type Ending, recordOf, showsBotWall } from "./record_action.ts";
import type { SharedArgs, TabCall } from "./tool.ts";

// Running an action for a tool: its input, the wait for its effects, a look at the page, and the reply.

export interface ActOptions extends Pick<ActionOptions, "start"> {
  /** `view` answers with the page; `screen` with what is on screen, if the page is too long to have been shown. */
  shows?: "view" | "screen";
  /** Whether it is normal for nothing to change. */
  passive?: boolean;
}

interface Run extends ActOptions {
  call: TabCall;
  args: SharedArgs;
  name: string;
  action: Action;
}

interface Answer {
  record: ActionRecord;
  result: ActionResult;
}

/** How long an action that is not to wait may be held back by the navigation that it has begun. */
const HELD_MS = 150;
const PASSIVE = /^(hover|scroll|wait)$/;
const LEAVING = new Error("the page is being left");
/** What `detail` means for the view of a page, besides its budget. */
const VIEWS = { brief: { mode: "interactive" }, normal: {}, full: { urls: true }, whole: {} } as const;

/** Until a navigation commits, Chrome answers nothing about the page, not even whether the input landed. */
function endIfHeld({ tab: { page: { navigation, frames } }, ledger, deadline }: TabCall): Disposable {
  const timer = setInterval(() => {
    if (ledger.outcome === "done" && navigation.of(frames.main)) deadline.end(LEAVING);
  }, HELD_MS);
  return { [Symbol.dispose]: () => clearInterval(timer) };
}

/** Whether an error only means that the page can be asked no more. */
function isInterruption(error: unknown, { tab }: TabCall): boolean {
  if (error instanceof Failure) return error.code === "DIALOG_OPEN";
  return error === LEAVING || (isFault(error, "detached") && tab.failure !== undefined);
}

/** A request that has failed, or is still unanswered, is often why a value did not take. */
function withRequests(error: unknown, { effects, tab }: Action): unknown {
  if (!(error instanceof Failure) || error.code !== "NOT_ACTIONABLE") return error;
  const unanswered = effects.requests.filter((it) => isWrite(it) && !it.status && !it.error);
  const named = describeRequests([...effects.requests.filter(hasFailed), ...unanswered], tab.url);
  if (named.length > 0) error.message += `; ${named.join("; ")}`;
  if (unanswered.length > 0) error.hint = "Wait for the answer with browser_wait before trying again";
  return error;
}

function unfinished({ name, action: { touched: [target] } }: Run): string {
  // A click is whole once it is sent, unlike typing or dragging.
  if (name === "click" && target) return `clicked ${target.label}`;
  return `${name}${target ? ` on ${target.label}` : ""} was interrupted`;
}

/** Adds what has happened that no capture shows. A quiet step leaves it for a later one to say. */
function withNotices(record: ActionRecord, { tab, quiet }: TabCall): ActionRecord {
  if (!quiet) record.notices.push(...tab.notices.take());
  return record;
}

const budgetOf = ({ maxChars, session: { cursors }, short, tab }: TabCall): Budget => ({
  maxChars,
  cursors,
  short: short ? tab.observer.short() : undefined,
});

function answerUnseen({ call }: Run, record: ActionRecord): Answer {
  if (call.quiet && !call.nested) call.tab.observer.baseline.isWaived = true;
  return { record, result: printUnseen(withNotices(record, call), budgetOf(call)) };
}

async function answerWithView(
  { call, args, name, action }: Run,
  record: ActionRecord,
  viewportOnly: boolean,
): Promise<Answer> {
  const { tab, deadline, maxChars, session: { cursors } } = call;
  const arrived = name === "navigate" ? "asked" : "led";
  const { url, title, ...page } = await view(
    tab,
    cursors,
    {
      head(title: string) {
        record.botWall = showsBotWall(tab, title);
        return headOf(withNotices(record, call), budgetOf(call));
      },
      short: call.short,
      onShown: (lines: Line[]) => record.changes ??= { arrived: lines },
      viewportOnly,
      expected: action.expected,
      arrived: viewportOnly ? undefined : arrived,
      mode: call.isJudged ? "nodes" : undefined,
      ...VIEWS[args.detail ?? "normal"],
    },
    maxChars,
    deadline,
  );
  record.after = { url, title };
  const fields = fieldsOf(record);
  return { record, result: { ...fields, ...page, diff: { ...fields.diff, changed: !viewportOnly } } };
}

async function blindSpotOf({ touched: [target], tab, deadline }: Action): Promise<Changed["blindTo"]> {
  const isOnCanvas = target?.handle.doc.current && /^(generic|item|canvas)$/i.test(target.role) &&
    await inDom(target.handle.doc, deadline).is(target.handle, "canvas").catch(ignore);
  if (isOnCanvas) return "canvas";
  return tab.observer.partial ? "far parts" : undefined;
}

async function answerWithChanges(run: Run, record: ActionRecord, look?: string, typed?: boolean): Promise<Answer> {
  const { call, call: { tab }, action } = run;
  const mayScroll = action.begun.has(tab.doc) && !/^(scroll|wait)$/.test(run.name);
  const [{ title, diff, earlier, ticks }, scrolled] = await Promise.all([
    action.changes(typed),
    mayScroll ? inScrolled(tab.doc, call.deadline).distance() : 0,
  ]);
  const { baseline } = tab.observer;
  if (baseline.isWithheld && !tab.observer.isBarred && !call.isJudged) return await answerWithView(run, record, false);
  const isTarget = (line: Line | undefined): boolean =>
    line !== undefined && elementsOf(line).some(({ ref }) => ref === record.target?.ref);
  const changed: Changed = {
    ...diff,
    updated: run.name === "hover" ? [...diff.updated, ...diff.revealed ?? []] : diff.updated,
    focused: isTarget(diff.focused) ? undefined : diff.focused,
    earlier,
    rerouted: routeOf(tab.url) !== routeOf(action.effects.url),
    knowsRest: !baseline.hasGaps,
    ticks,
    isWaived: baseline.isWaived,
    look: /^(click|drag)$/.test(run.name) && ![...diff.updated, ...diff.removed].some(isTarget) ? look : undefined,
    blindTo: isChanged(diff) ? undefined : await blindSpotOf(action),
  };
  Object.assign(withNotices(record, call), { changes: changed, scrolled, after: { url: tab.url, title } });
  const result = printChanges(record, changed, budgetOf(call), run.passive);
  baseline.hasGaps ||= result.hasMore || baseline.isWaived;
  Object.assign(baseline, { url: tab.url, isWaived: false });
  return { record, result };
}

async function observe(run: Run, ending: Ending, typed?: boolean): Promise<Answer> {
  const { call, call: { tab, tab: { page: { frames, navigation } } }, action, shows } = run;
  const hasArrived = tab.doc !== action.effects.doc;
  if (hasArrived && frames.main.unreachableUrl && !navigation.status) throw navigationFailed(tab.url, navigation.error);
  // What a proxy shows in a site's place must not pass for the site.
  if (hasArrived && navigation.status === 407) throw navigationFailed(tab.url, "HTTP 407");
  const record = recordOf(call, action, ending);
  const look = tab.notices.takeLook();
  if (call.quiet || navigation.of(frames.main)) return answerUnseen(run, record);

  const isNew = hasArrived || !tab.observer.hasShown;
  const hasMoved = shows === "screen" || placeOf(tab.url) !== placeOf(action.effects.url);
  // A single-page app that changes its route gets a diff, as long as the page is small enough to be read whole.
  const isTold = routeOf(tab.url) !== routeOf(action.effects.url) && !tab.observer.partial &&
    action.expected?.small !== false;
  const needsView = isNew || shows === "view";
  if (needsView || (hasMoved && !isTold && isOverBudget(tab, call.maxChars))) {
    action.earlier = undefined;
    return await answerWithView(run, record, !isNew && shows === "screen");
  }
  return await answerWithChanges(run, record, look, typed);
}

async function carryOut(run: Run, perform: (action: Action) => Promise<Done>): Promise<Answer> {
  const { call, call: { tab, deadline, session, quiet }, args: { wait }, name, action, start } = run;
  const waited = wait !== "none";
  using _held = !waited && !start ? endIfHeld(call) : undefined;
  using _writes = session.writes?.held.on(({ tab: its, kind }) => {
    const isFromHere = its === tab ? kind === "script" : kind === "page" && its?.opener === tab;
    if (its === tab && kind === "page") deadline.end(LEAVING);
    // The page, or the tab that it has opened, would wait for the answer for as long as it is held.
    else if (isFromHere && !start) {
      action.giveUpWaiting({ kind: "write", label: "a write that is held" });
    }
  });
  using opener = waited && !quiet ? OpenerWatch.of(tab) : undefined;
  using handlers = action.options.isTraced
    ? await (await import("../extras/debug/handlers.ts")).Handlers.watch(tab, deadline)
    : undefined;

  let done: Done | undefined;
  let pending: Pending[] = [];
  const known: Pick<Ending, "causes" | "opener"> = {};
  const ending = (blocked: boolean): Ending => {
    const asksToStay = start === "leaving" && tab.dialogs.pending?.type === "beforeunload";
    const summary = asksToStay ? "the page has not been left yet" : done?.summary ?? unfinished(run);
    return { action: name, summary, value: done?.value, pending, waited, blocked, ...known };
  };
  try {
    done = await perform(action);
    if (waited) pending = await action.settle(done.afterFrame);
    Object.assign(done, await done.verify?.());
    if (typeof wait === "object" && !pending.some(({ kind }) => kind === "write")) {
      action.expected = undefined;
      await awaitConditions(call, wait);
    }
    if (handlers || (!quiet && action.effects.errors.length > 0)) {
      known.causes = await (await import("./causes.ts")).causesOf(action, handlers);
    }
    known.opener = await opener?.news(call, action.effects.since);
    return await tab.observer.steady(deadline, () => observe(run, ending(false), done?.typed));
  } catch (error) {
    if (call.ledger.outcome === "not_done") throw error;
    if (!isInterruption(error, call)) throw withRequests(error, action);
    known.opener ??= await opener?.news(call, action.effects.since);
    return answerUnseen(run, recordOf(call, action, ending(true)));
  }
}

/** Performs an action, waits for what it caused, and answers with what changed. */
export async function act(
  call: TabCall,
  args: SharedArgs,
  name: string,
  perform: (action: Action) => Promise<Done>,
  options: ActOptions = {},
): Promise<ActionResult> {
  const { tab, quiet } = call;
  if (typeof args.wait === "object" && checksFor(call, args.wait).length === 0) {
    throw invalid("Cannot wait for nothing", "Give wait a url, text, selector or load");
  }
  if (!PASSIVE.test(name)) tab.ask();
  if (name !== "upload") tab.chooser = undefined;
  const { start } = options;
  const isTraced = args.detail === "full" && !quiet && !start && !PASSIVE.test(name);
  using action = new Action(call, {
    humanize: args.humanize === true,
    isTraced,
    quiet,
    settles: args.wait !== "none",
    start,
  });
  const { record, result } = await carryOut({ ...options, call, args, name, action }, perform);
  tab.observer.baseline.isLanding = name === "navigate";
  // Only the first reply says that a ref has followed its redrawn element.
  if (record.target?.followed) { for (const { entry } of action.touched) entry.followed = false; }
  call.onRecord?.(record);
  return result;
}
