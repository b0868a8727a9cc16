import * as v from "valibot";
import { ignore, isFault, tolerate } from "../../cdp/errors.ts";
import { World } from "../../cdp/world.ts";
import type { Continuation, Cursors } from "../base/cursors.ts";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { cut, FOOTER_CHARS, Paged, whole } from "../base/paging.ts";
import { bare, clip, plural, safeEnd, squash } from "../base/text.ts";
import { optional, type TabCall, Text, tool } from "../dispatch/tool.ts";
import { defuse } from "../page/content/markdown/parts.ts";
import { interrupt, type Kept, prepareScript } from "../page/content/script.ts";
import { findTarget, frameOf, hasTarget } from "../page/refs/target.ts";
import { inTimeline } from "../page/remote.ts";
import type { Session } from "../session/session.ts";
import { maskFields } from "../policy/credentials.ts";

const keptBySession = new WeakMap<Session, Kept[]>();

function keep(session: Session, kept: Kept): void {
  const all = keptBySession.get(session) ?? [];
  keptBySession.set(session, all);
  if (all.push(kept) > LIMITS.keptResults) all.shift()?.release();
}

const SCRIPT_EFFECT_MS = 100;

/** The part of a kept result that starts at `from`. Joined, the parts' values are the result's text. */
function partOf(kept: Kept, from: number, cursors: Cursors): Continuation {
  const length = Math.min(kept.length, LIMITS.resultChars);
  return async (maxChars, deadline) => {
    const room = maxChars - FOOTER_CHARS;
    const ahead = await kept.slice(from, Math.min(length, from + room + 1), deadline)
      .catch(tolerate("context", "detached", "crashed", "closed"));
    if (ahead === undefined) {
      const why = `its page has gone, or ${LIMITS.keptResults} newer results have replaced it`;
      throw invalid(`Cannot continue the result: ${why}`, "Run the script again if that is safe");
    }
    let value = ahead.slice(0, safeEnd(ahead, 0, room));
    // Escapes make the text longer than the value.
    const excess = defuse(value).length - room;
    if (excess > 0) value = value.slice(0, safeEnd(value, 0, value.length - excess));
    const [text, end] = [defuse(value), from + value.length];
    if (end < length) {
      const cursor = cursors.add(partOf(kept, end, cursors), maxChars);
      return { value, ...cut(text, plural(length - end, "more character"), cursor) };
    }
    if (kept.length === length) return { value, ...whole(text) };
    return { value, text: `${text}\n... the rest was not kept`, truncated: true, hasMore: false };
  };
}

function tooLarge(kept: Kept, { session, maxChars }: TabCall): Failure {
  keep(session, kept);
  const nextCursor = session.cursors.add(partOf(kept, 0, session.cursors), maxChars);
  const complete = kept.length <= LIMITS.resultChars;
  const size = complete ? kept.length : `more than ${LIMITS.resultChars}`;
  return new Failure("RESULT_TOO_LARGE", {
    message: `The script ran, and its result of ${size} characters is over the budget of ${maxChars}`,
    hint: `Return less, or page through the kept result with cursor=${nextCursor}`,
    details: { nextCursor, chars: Math.min(kept.length, LIMITS.resultChars), complete, encoding: kept.encoding },
  });
}

/** Puts a script that gave no result in the caller's terms, after making sure that it has let go of the page. */
async function explain(error: unknown, call: TabCall, stop: () => Promise<boolean>): Promise<unknown> {
  if (isFault(error, "context")) {
    const message = "The page navigated before the script finished";
    return new Failure("EXECUTION_ERROR", { message, hint: "Take a snapshot of the new page" });
  }
  const stopped = error === call.deadline.reason && await stop();
  const { navigation, frames } = call.tab.page;
  if (!isFault(error, "timeout") || navigation.of(frames.main)) return error;
  return new Failure("TIMEOUT", {
    message: `Cannot finish the script: ${error.message}. ${stopped ? "It was interrupted" : "Its promise is pending"}`,
    hint: "The tab is still usable. Raise timeout_ms if the script needs longer",
  });
}

export const evaluate = tool({
  name: "browser_evaluate",
  group: "core",
  summary: "Run JavaScript once in the page and return its value.",
  effect: "act",
  shared: ["target", "cursor"],
  event: "page.evaluated",
  input: {
    expression: v.pipe(Text, v.description("Expression, statements, or a function given the target. May await")),
    world: v.optional(v.picklist(["main", "isolated"])),
    preview: optional(v.boolean(), "Cut a large result instead of failing"),
  },
  output: { value: v.optional(v.unknown()), ...Paged },
  async run(args, call) {
    call.tab.ask();
    const { expression: source, world = "main", preview } = args;
    const { tab, deadline, maxChars } = call;
    const element = hasTarget(args) ? (await findTarget(call, args, { visible: false })).handle : undefined;
    const doc = element?.doc ?? frameOf(tab, args.frame_id).doc;
    const sizes = { headChars: maxChars, mostChars: preview ? maxChars : LIMITS.resultChars };
    const run = await prepareScript({ source, doc, world, element, ...sizes }, deadline);
    // What a script changes is no ticking of the page's own.
    inTimeline(doc, deadline).provoke(SCRIPT_EFFECT_MS).catch(ignore);
    await World.of(doc).sent();
    const kept = await call.ledger.send(run).catch(async (error) => {
      throw await explain(error, call, () => interrupt(tab, doc.session));
    });
    const { encoding, length, head } = kept;
    if (encoding === "threw") call.ledger.record("unknown");
    if (length > maxChars && !preview) throw tooLarge(kept, call);
    kept.release();
    if (encoding === "threw") {
      const message = `The script threw ${bare(clip(squash(call.session.secrets.mask(maskFields(head))), 250))}`;
      throw new Failure("EXECUTION_ERROR", { message, hint: "What it did before that stays done" });
    }
    if (length > maxChars) {
      const value = head.slice(0, safeEnd(head, 0, maxChars - FOOTER_CHARS));
      const text = `${clip(defuse(value), maxChars - FOOTER_CHARS)}\n... cut, as this is a preview`;
      return { value, text, truncated: true, hasMore: false };
    }
    const text = encoding === "string" ? head : undefined;
    const value: unknown = encoding === "json" ? JSON.parse(head) : text;
    return { value, ...whole(defuse(head) || '""') };
  },
});
