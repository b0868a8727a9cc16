import { ignore } from "../../../../cdp/errors.ts";
import { ERROR_CODES, type ErrorCode, Failure } from "../../../base/errors.ts";
import { isRecord } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import { type Cut, pageText, whole } from "../../../base/paging.ts";
import { bare, clip, plural, shortUrl } from "../../../base/text.ts";
import type { ActionResult } from "../../../dispatch/action_result.ts";
import { defuse, defuseJson } from "../../../page/content/markdown/parts.ts";
import { describeDialog } from "../../../page/dialogs.ts";
import type { Secrets } from "../../../policy/secrets.ts";
import type { Write } from "../../../tools/automation/script.ts";
import { Log } from "./log.ts";
import type { Steps } from "./steps.ts";
import type { Fault } from "./turns.ts";

// Puts what came of a script into words. The value and the log come before the page for room.

export type Ending = { fault: Fault } | { value?: string };
export type ScriptReply = Cut & { value?: unknown; log: string[]; writes: Write[]; diff?: ActionResult["diff"] };

const MESSAGE_CHARS = 1000;
/** The most of the budget that the page takes, and the least that is kept for the log. */
const [PAGE_SHARE, LOG_SHARE] = [0.3, 0.2];

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join("\n");

/** A script can also make a key or a number of a secret. */
function masked(json: string, secrets: Secrets): unknown {
  return JSON.parse(json, (_, it) => {
    if (typeof it === "number") return secrets.mask(`${it}`) === `${it}` ? it : secrets.mask(`${it}`);
    if (!isRecord(it)) return typeof it === "string" ? secrets.mask(it) : it;
    return Object.fromEntries(Object.entries(it).map(([key, item]) => [secrets.mask(key), item]));
  });
}

/** A part of a value would pass for all of it, so one that is over the budget is given only as text, with a cursor. */
function valueOf(json: string | undefined, maxChars: number, secrets: Secrets): { value?: unknown; printed: string } {
  if (json === undefined) return { printed: "" };
  if (json.length > maxChars) return { printed: defuseJson(secrets.mask(json)) };
  const value = masked(json, secrets);
  return { value, printed: typeof value === "string" && value ? defuse(value) : defuseJson(JSON.stringify(value)) };
}

function linesOf({ entries }: Log, chars: number, secrets: Secrets): string[] {
  const log = new Log(Math.floor(chars));
  for (const entry of entries) log.add(typeof entry === "string" ? defuse(secrets.mask(entry)) : entry);
  return log.entries.map((it) => typeof it === "string" ? it : `... ${plural(it, "line")} left out`);
}

/** The tabs that the script has left open, and what would block the next call. */
function leftOpen({ tab: own, writes, call: { session: { tabs } } }: Steps): string[] {
  return writes.tabs.filter((tab) => tabs.all.includes(tab)).flatMap((tab) => [
    ...tab === own ? [] : [`tab ${tabs.all.indexOf(tab)} is open: ${shortUrl(tab.url)}`],
    ...tab.dialogs.pending
      ? [`dialog open: ${describeDialog(tab.dialogs.pending)}. Answer it with browser_dialog`]
      : [],
  ]);
}

function eventsOf(steps: Steps): { writes: Write[]; events: string } {
  const { writes, lines } = steps.writes.report(steps.tab.url);
  return { writes, events: joined(...lines, ...steps.notes, ...leftOpen(steps)) };
}

/** What has changed in the tab that the next call will go to, or else only what it has to tell. */
async function lookAt(steps: Steps, room: number): Promise<{ text: string; diff?: ActionResult["diff"] }> {
  const { call, call: { session: { tabs }, deadline }, writes } = steps;
  const tab = tabs.active !== steps.activeAtStart || !tabs.all.includes(steps.tab) ? tabs.active : steps.tab;
  const args = {
    diff: !steps.hasLooked || steps.actions === 0,
    tab: tab?.targetId,
    max_chars: Math.max(LIMITS.minChars, Math.floor(room)),
  };
  const notices = writes.tabs.flatMap((it) => it.notices.take()).map(({ line }) => line);
  const seen = tab && !deadline.reason && !call.quiet
    ? await call.step("browser_snapshot", args).catch(ignore)
    : undefined;
  const diff = seen?.diff as ActionResult["diff"] | undefined;
  // That a script which only read has changed nothing is no news.
  const isNews = call.ledger.outcome !== "not_done" || diff?.changed !== false;
  return { text: joined(...notices, isNews ? seen?.text : undefined), diff };
}

function failureOf(fault: Fault, story: string, data: object, { call, actions, lastAction, writes }: Steps): Failure {
  const { secrets, cursors } = call.session;
  const code = Object.hasOwn(ERROR_CODES, String(fault.code)) ? fault.code as ErrorCode : "EXECUTION_ERROR";
  const words = secrets.mask(String(fault.message));
  // A step's own message is safe to print, and may name refs.
  const cause = fault.code ? clip(words, call.maxChars) : bare(clip(words, MESSAGE_CHARS));
  const message = joined(
    `The script stopped${fault.line ? ` ${fault.isNear ? "near" : "at"} line ${fault.line}` : ""}: ${cause}`,
    lastAction && `done: ${actions > 1 ? `${actions} actions, the last of which ` : ""}${lastAction}`,
    story,
  );
  const isBlocked = code === "DIALOG_OPEN" && writes.tabs.some(({ dialogs }) => dialogs.pending);
  const advice = isBlocked ? 'Before the action, add page.on("dialog", (it) => it.accept())' : fault.hint;
  const isOwnDone = fault.outcome === "done" || fault.outcome === "unknown";
  const hint = [
    advice ?? "Mend the script",
    call.ledger.outcome !== "not_done" && "What it did stays done, so do not repeat that",
    isOwnDone && `The last step's own outcome is ${fault.outcome}`,
  ].filter(Boolean).join(". ");
  return new Failure(code, {
    message: pageText(secrets.mask(message), {}, call.maxChars, cursors).text,
    hint: clip(hint, MESSAGE_CHARS),
    details: { ...fault.details, ...data, line: fault.line, actions },
  });
}

/** Throws if the script has stopped. */
export async function answer(ending: Ending, steps: Steps, log: Log): Promise<ScriptReply> {
  const { call: { deadline, maxChars, session: { secrets, cursors } } } = steps;
  await steps.writes.settle(deadline).catch(ignore);
  const { value, printed } = valueOf("fault" in ending ? undefined : ending.value, maxChars, secrets);
  const room = maxChars - eventsOf(steps).events.length - ("fault" in ending ? MESSAGE_CHARS / 2 : printed.length) -
    100;
  const logged = linesOf(log, Math.max(room - maxChars * PAGE_SHARE / 2, maxChars * LOG_SHARE), secrets);
  const said = joined(...logged);
  const page = await lookAt(steps, Math.min(room - said.length, maxChars * PAGE_SHARE));
  // Chrome may tell of a held write only now.
  const { writes, events } = eventsOf(steps);
  if ("fault" in ending) throw failureOf(ending.fault, joined(events, said, page.text), { writes, log: logged }, steps);

  const data = { log: logged, writes, diff: page.diff };
  const result = printed && `returned: ${printed}`;
  const text = joined(events, said, result, page.text) || "The script has returned nothing";
  if (text.length <= maxChars) return { value, ...data, ...whole(text) };
  return pageText(secrets.mask(joined(events, said, page.text, result)), { value, ...data }, maxChars, cursors);
}
