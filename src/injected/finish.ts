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

async function run(since: number, end: number, afterFrame: boolean, acted: boolean): Promise<Finished> {
  const focus = dom.focused();
  if (!changes.isWatched(document)) messages.noteAnnounced();
  let settled = await settle.wait(since, end, afterFrame);
  if (commit.run(settled.pending.length + settled.late.length > 0)) settled = await settle.wait(since, end, false);
  settled.pending.push(...await terminal.awaitAnswer(end));
  timeline.provoke(0);
  messages.review(false);
  look.report();
  if (acted) {
    // Keys with no target went there.
    if (focus && focus !== document.body) identity.actOn(focus);
    identity.review("caller");
  }
  return { ...settled, document, small: isSmallDocument() };
}

/** A field as it is once the wait that is under way has ended. */
export async function readAfterwards(element: Element): Promise<fields.Field> {
  // The wait may come later in the same message.
  await Promise.resolve();
  await finishing;
  return fields.read(element);
}
