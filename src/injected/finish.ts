import * as changes from "./changes.ts";
import * as commit from "./commit.ts";
import * as dom from "./dom.ts";
import * as fields from "./fields.ts";
import * as guard from "./guard.ts";
import * as identity from "./identity.ts";
import * as look from "./look.ts";
import * as messages from "./messages.ts";
import * as settle from "./settle.ts";
import { isSmallDocument } from "./size.ts";
import * as timeline from "./timeline.ts";
import * as terminal from "./widgets/terminal.ts";

// The third phase of an action: all that happens in the page after input, in one message.

export interface Finished extends settle.Settled {
  document: Node;
  /** Whether the document can be captured whole. */
  small: boolean;
}

const CHECK_MS = 10;

let finishing: Promise<unknown> = Promise.resolve();

/** Waits for what began at `since` or later. `acted`: there has been input, so what changed is the caller's doing. */
export function finish(since: number, ms: number, afterFrame: boolean, acted: boolean): Promise<Finished> {
  return finishing = run(
    since,
    performance.now() + (guard.hasHeldBack() ? 0 : ms),
    afterFrame,
    acted && !guard.hasHeldBack(),
  );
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
export async function onceParsed(
  parseMs: number,
  ms: number,
  mostMs: number,
  acted: boolean,
): Promise<Finished | undefined> {
  const began = performance.now();
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isLoaded = (): boolean => document.readyState === "complete";
  if (!await waitUntil(() => isLoaded() || timing?.domContentLoadedEventStart !== 0, began + parseMs)) return undefined;
  const end = Math.min(performance.now() + ms, began + mostMs);
  // A frame may hold back the load for ever, and the other end knows which do.
  await waitUntil(() => isLoaded() || window.length > 0, end);
  return await finish(1, end - performance.now(), false, acted);
}

async function run(since: number, end: number, afterFrame: boolean, acted: boolean): Promise<Finished> {
  const focus = dom.focused();
  if (!changes.isWatched(document)) messages.noteAnnounced();
  let settled = await settle.wait(since, end, afterFrame);
  if (commit.run(settled.pending.length + settled.late.length > 0)) settled = await settle.wait(since, end, false);
  settled.pending.push(...(await terminal.awaitAnswer(end)).map((label) => ({ kind: "work" as const, label })));
  timeline.provoke(0);
  messages.review(false);
  look.report();
  if (acted) {
    // Keys with no target went there.
    if (focus && focus !== document.body) identity.actOn(focus);
    identity.review("caller");
  }
  return { ...settled, document, small: isSmallDocument(true) };
}

/** A field as it is once the wait that is under way has ended. */
export async function readAfterwards(element: Element): Promise<fields.Field> {
  // The wait may come later in the same message.
  await Promise.resolve();
  await finishing;
  return fields.read(element);
}
