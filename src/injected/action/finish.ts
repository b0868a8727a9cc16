import * as changes from "../observe/changes.ts";
import * as commit from "./commit.ts";
import { current, take, type Verdict } from "./current.ts";
import * as dom from "../dom/dom.ts";
import * as fields from "./fields.ts";
import * as identity from "../identity/identity.ts";
import * as inputs from "./inputs.ts";
import * as look from "./look.ts";
import * as messages from "./messages.ts";
import * as settle from "./settle.ts";
import * as suggestions from "./suggestions.ts";
import { isSmallDocument } from "../observe/size.ts";
import * as timeline from "../observe/timeline.ts";
import * as terminal from "../widgets/terminal.ts";

// The third phase of an action: all that happens in the page after input, in one call.

export interface Wait {
  /** What began then or later is awaited, for at most `ms`. */
  since: number;
  ms: number;
  afterFrame?: boolean;
  /** There has been input, so what changes is the caller's doing. */
  acted: boolean;
}

export interface Received {
  /** Undefined if no input was prepared here. */
  verdict?: Verdict;
  /** The field, straight after the input. */
  field?: fields.Field;
}

export interface Finished extends Received, settle.Settled {
  /** The field, once the wait has ended. */
  settledField?: fields.Field;
  /** Whether that field has brought up suggestions, or may yet. */
  suggests?: boolean;
  document: Node;
  /** Whether the document can be captured whole. */
  small: boolean;
}

const CHECK_MS = 10;

/** What became of the input that was prepared. */
export function receive(field?: Element): Received {
  const guard = take("guard");
  if (guard) current().wasHeldBack = guard.verdict === "blocked" || guard.verdict === "unseen";
  if (guard?.target && !current().wasHeldBack) inputs.noteTarget(guard.target);
  return { verdict: guard?.verdict, field: field && fields.read(field) };
}

/** As `receive`, and then waits for what the input has caused. */
export async function finish({ since, ms, afterFrame = false, acted }: Wait, field?: Element): Promise<Finished> {
  const [received, focus] = [receive(field), dom.focused()];
  const { wasHeldBack } = current();
  const end = performance.now() + (wasHeldBack ? 0 : ms);
  if (!changes.isWatched(document)) messages.noteAnnounced();
  let settled = await settle.wait(since, end, afterFrame);
  if (commit.run(settled.pending.length + settled.late.length > 0)) settled = await settle.wait(since, end, false);
  for (const label of await terminal.awaitAnswer(end)) settled.pending.push({ kind: "work", label });
  timeline.provoke(0);
  messages.review(false);
  // A drag is waited for twice, before its release and after.
  look.report(current().look?.place ? current().look : take("look"));
  if (acted && !wasHeldBack) {
    // Keys with no target went there.
    if (focus && focus !== document.body) inputs.noteTarget(focus);
    identity.review("caller");
  }
  const left = field && {
    settledField: fields.read(field),
    suggests: suggestions.areOpen(field) || suggestions.mayCome(field),
  };
  return { ...received, ...settled, ...left, document, small: isSmallDocument(true) };
}

async function waitUntil(isSo: () => boolean, end: number): Promise<boolean> {
  while (!isSo() && performance.now() < end) {
    await Promise.race([
      dom.sleep(CHECK_MS),
      new Promise((resolve) => addEventListener("load", resolve, { once: true })),
    ]);
  }
  return isSo();
}

/** As `finish`, asked of a new document before it is parsed, so that the question need not travel afterwards. */
export async function onceParsed(wait: Wait, parseMs: number, mostMs: number): Promise<Finished | undefined> {
  const began = performance.now();
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isLoaded = (): boolean => document.readyState === "complete";
  if (!await waitUntil(() => isLoaded() || timing?.domContentLoadedEventStart !== 0, began + parseMs)) return undefined;
  const end = Math.min(performance.now() + wait.ms, began + mostMs);
  // A frame may hold back the load for ever, and the other end knows which do.
  await waitUntil(() => isLoaded() || window.length > 0, end);
  return await finish({ ...wait, ms: end - performance.now() });
}
