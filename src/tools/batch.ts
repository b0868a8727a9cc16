import * as v from "valibot";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { pageText } from "../base/paging.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { optional, type Reply, type TabCall, Text, tool } from "../dispatch/tool.ts";

const Step = v.strictObject({
  tool: Text,
  args: v.optional(v.record(v.string(), v.unknown())),
  stop_on_error: v.optional(v.boolean()),
});
/** A text is one or more commands, as a shell takes them. The dispatcher makes each a call. */
export const Steps = v.pipe(v.array(v.union([Text, Step])), v.minLength(1), v.maxLength(LIMITS.batchSteps));
const StepResult = v.object({
  tool: v.string(),
  ok: v.boolean(),
  result: v.optional(v.looseObject({ text: v.string() })),
  error: v.optional(v.looseObject({ code: v.string(), message: v.string() })),
});
type StepResult = v.InferOutput<typeof StepResult>;

const RESULTS_PER_BUDGET = 3;
const LOOKS = /^browser_(snapshot|query|read|each|run)$/;
const ONLY_IN_SUMMARY = new Set(["summary", "before", "diff", "truncated", "hasMore", "image"]);

function progressOf(step: number, { data: { outcome } }: Failure): string {
  const own = { not_done: "did nothing", done: "has acted", unknown: "may have acted" }[outcome];
  return step > 1
    ? `Step ${step} ${own}; the outcome also counts the steps before it, which have run`
    : `Step 1 ${own}`;
}

/** What changed over all the steps, or the page if it is a new one. `quiet`: only a dialog and messages. */
async function changes(
  call: TabCall,
  room: number,
  tab: string | undefined,
  quiet: boolean,
): Promise<Reply | undefined> {
  const args = { diff: true, tab, max_chars: Math.max(LIMITS.minChars, room) };
  return await call.step("browser_snapshot", args, { quiet }).catch(() => undefined);
}

export const batch = tool({
  name: "browser_batch",
  group: "core",
  summary:
    `Run steps in order, with one reply. A step is a command, as in: fill Name "Ann Reed" Country Norway, or: click Remove --in Ann`,
  effect: "act",
  needs: "any",
  shared: ["quiet"],
  input: {
    steps: Steps,
    stop_on_error: optional(v.boolean(), "For steps that do not say. Omitted: true"),
  },
  output: {
    results: v.array(StepResult),
    succeeded: v.number(),
    failed: v.number(),
    diff: v.optional(ActionResult.diff),
  },
  async run({ steps: given, stop_on_error: stopAll = true, tab }, call) {
    const steps = given as v.InferOutput<typeof Step>[];
    const tools = steps.map(({ tool: name, args }) => {
      if (name === "browser_batch") throw invalid("Cannot run a batch inside a batch", "List its steps in this one");
      // A mistake in a late step must not be found after the early ones have acted.
      return call.validate(name, args);
    });
    // An action's line takes next to no room.
    const readers = tools.filter(({ name, effect }) => effect === "read" || LOOKS.test(name)).length;
    const share = Math.max(LIMITS.minChars, Math.floor(call.maxChars / (readers + 0.25)));
    const results: StepResult[] = [];
    const lines: string[] = [];
    let stopped: Failure | undefined;
    for (const [index, { tool: name, args, stop_on_error: stops = stopAll }] of steps.entries()) {
      try {
        const inherited = tab && tools[index]?.scope === "tab" ? { tab } : {};
        // A step's own budget holds while the batch has room, and what it then cuts has a cursor.
        const room = Math.max(LIMITS.minChars, call.maxChars * RESULTS_PER_BUDGET - lines.join("").length);
        const budget = { max_chars: Math.min(Number(args?.max_chars || share), room) };
        const reply = await call.step(name, { ...inherited, ...args, ...budget }, { quiet: !LOOKS.test(name) });
        if (tools[index]?.effect !== "read") call.ledger.record("done");
        results.push({
          tool: name,
          ok: true,
          result: Object.fromEntries(
            Object.entries(reply).filter(([key]) => !reply.action || !ONLY_IN_SUMMARY.has(key)),
          ) as Reply,
        });
        delete results.at(-1)?.result?.image;
        lines.push(`${index + 1}. ${reply.text}`);
      } catch (error) {
        const failure = error as Failure;
        if (call.ledger.outcome === "not_done") call.ledger.record(failure.data.outcome);
        results.push({ tool: name, ok: false, error: { ...failure.data, message: failure.message } });
        // What follows a held step was meant to come after it.
        if (stops || call.deadline.reason || failure.code === "CONFIRMATION_REQUIRED") stopped = failure;
        if (stopped) break;
        lines.push(`${index + 1}. ${failure.text}`);
      }
    }
    const log = lines.join("\n");
    // Steps that end with a look have said what they want to be shown, unless it has found nothing.
    const lastFinder = results.findLast(({ tool, result }) => tool !== "browser_query" || result?.total !== 0)?.tool ??
      "";
    const endsInLook = call.short && !stopped && LOOKS.test(steps.at(-1)?.tool ?? "") && LOOKS.test(lastFinder);
    const room = call.maxChars - log.length - 100;
    const after = call.deadline.reason || call.quiet ? undefined : await changes(call, room, tab, endsInLook);
    // In the short form, a batch that only reads need not say that nothing has changed.
    const isNews = !call.short || tools.some(({ effect }) => effect === "act") ||
      (after as Partial<ActionResult>)?.diff?.changed !== false;
    const text = [log, isNews && after?.text].filter(Boolean).join("\n");
    const failed = results.filter(({ ok }) => !ok).length;
    if (call.quiet && !call.nested) call.tab.observer.baseline.isWaived = true;
    if (stopped) {
      const step = `step ${results.length} of ${steps.length}`;
      // The changes show the dialog whole.
      const isBarred = call.short && stopped.code === "ELEMENT_COVERED" && call.tab.observer.isBarred && !!after;
      const story = `The batch stopped at ${step}: ${isBarred ? "a dialog is in the way" : stopped.message}\n${text}`
        .trimEnd();
      throw new Failure(stopped.code, {
        message: pageText(story, {}, call.maxChars, call.session.cursors).text,
        hint: `${isBarred ? "Answer the dialog first" : stopped.hint}. ${progressOf(results.length, stopped)}`,
        details: { ...stopped.details, results, step: results.length },
      });
    }
    return {
      ...after,
      text,
      results,
      succeeded: results.length - failed,
      failed,
      diff: after?.diff as ActionResult["diff"] | undefined,
    };
  },
});
