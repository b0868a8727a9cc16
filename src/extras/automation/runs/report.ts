import type { Cursors, Held } from "../../../base/cursors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { type Cut, cut, FOOTER_CHARS, shrunk, whole } from "../../../base/paging.ts";
import { sizeOf } from "../../../base/size.ts";
import { bare, clip, plural } from "../../../base/text.ts";
import type { Call } from "../../../dispatch/tool.ts";
import { hasEnded, type RunEvent, type RunRecord } from "../../../tools/automation/run_record.ts";
import { type Fields, isBatch, type Result, RunFolder } from "./folder.ts";
import { Runs } from "./runs.ts";

// A run as a reply, within a budget.

export { Runs };

export type Report = RunRecord & Cut & { result?: Fields; changes: RunEvent[]; nextOffset: number };

const CHANGES_IN_TEXT = 10;
const TITLE_CHARS = 200;

export function runLine({ runId, kind, name, status, progress: { doneSteps, totalSteps } }: RunRecord): string {
  return `${runId} ${kind} ${bare(clip(name, 80))}: ${status}, ${doneSteps} of ${plural(totalSteps, "step")}`;
}

function situation(record: RunRecord): string[] {
  const { waiting, error, artifactIds, runId } = record;
  return [
    runLine(record),
    waiting?.for === "confirmation" &&
    `waiting for \`axle confirm ${waiting.confirmationId}\`: ${bare(waiting.summary)}`,
    waiting?.for === "answer" &&
    `waiting for runs_answer with ${waiting.fields?.map(({ name }) => bare(name)).join(", ")}: ${
      bare(waiting.summary)
    }`,
    !hasEnded(record) && `runs_get with run_id ${runId} and wait_ms follows it`,
    error && `${error.code}: ${error.message}\n${error.hint}`,
    artifactIds.length > 0 && `artifacts: ${clip(artifactIds.join(", "), 300)}`,
  ].filter((line) => typeof line === "string");
}

/** As many as fit the room. The first always does, if need be by being shortened. */
function fitting<T>(all: Iterable<T>, room: number): { kept: T[]; isShortened: boolean } {
  const kept: T[] = [];
  let isShortened = false;
  for (const item of all) {
    const fitted = kept.length === 0 ? shrunk(item, room) : item;
    room -= JSON.stringify(fitted).length + 1;
    if (room < 0 && kept.length > 0) break;
    isShortened ||= fitted !== item;
    kept.push(fitted);
  }
  return { kept, isShortened };
}

/** The result with as many of its items as fit from `from`, and a cursor for the others. */
function resultPart(
  result: Result,
  head: string,
  from: number,
  maxChars: number,
  cursors: Cursors,
  held: Held = { chars: sizeOf(result.fields) },
): Cut & { result: Fields } {
  const { list, count } = result;
  const room = Math.max(LIMITS.minChars / 2, maxChars - head.length - 2 * FOOTER_CHARS);
  const fields = shrunk(result.fields, list ? room / 2 : room);
  const { kept: items, isShortened } = fitting(result.items(from), room - JSON.stringify(fields).length - 20);
  const shortened = isShortened || fields !== result.fields;
  const data = list ? { ...fields, [list]: items } : fields;
  // A skill's view of the page is a snapshot, whose lines are already safe to print.
  const { view, ...rest } = data as Fields;
  const isView = typeof view === "string" && "success" in data && "outputs" in data;
  const lines = [
    head,
    `result: ${bare(JSON.stringify(isView ? rest : data))}`,
    isView && view,
    shortened && "It is shortened; the first artifact has it whole",
  ];
  const text = lines.filter(Boolean).join("\n");
  const end = from + items.length;
  if (end === count) return { result: data, ...whole(text), truncated: shortened };
  const cursor = cursors.add((chars) => resultPart(result, "", end, chars, cursors, held), maxChars, held);
  return { result: data, ...cut(text, `${count - end} more ${list}`, cursor) };
}

/** A batch's result with the failures first, and with only how each page went. */
function outlined(result: Result): Result {
  const items = result.items().map(({ url, success, title, error, errorCode }) => (
    { url, success, title: typeof title === "string" ? clip(title, TITLE_CHARS) : undefined, error, errorCode }
  )).toArray().sort((a, b) => Number(a.success) - Number(b.success));
  return { ...result, items: (from) => items.slice(from).values() };
}

/** With no `offset`, the changes are the latest of those that this caller has not been shown. */
export async function report(call: Call, id: string, offset?: number, outline?: boolean): Promise<Report> {
  const { client, maxChars, session: { cursors } } = call;
  const runs = Runs.of(call);
  const record = await runs.read(call, id);
  const folder = new RunFolder(client.config, id);
  const key = `${client.owner} ${id}`;
  const after = offset ?? runs.seen.get(key) ?? 0;
  const fresh = [...folder.events.entries().map(([event]) => event).filter(({ seq }) => seq > after)];
  const { kept } = fitting(offset === undefined ? fresh.toReversed() : fresh, maxChars);
  const changes = kept.sort((a, b) => a.seq - b.seq);
  const nextOffset = changes.at(-1)?.seq ?? after;
  runs.seen.delete(key);
  runs.seen.set(key, nextOffset);
  for (const oldest of runs.seen.keys()) if (runs.seen.size > LIMITS.keptRuns) runs.seen.delete(oldest);

  const told = hasEnded(record) && offset === undefined ? [] : changes.slice(-CHANGES_IN_TEXT);
  const news = told.map(({ seq, type, message }) => `${seq} ${type}: ${bare(clip(message, 200))}`);
  const skipped = told.length > 0 && fresh.length > told.length ? [`${fresh.length} changes, of which:`] : [];
  const head = [...situation(record), ...skipped, ...news].join("\n");
  const stored = hasEnded(record) ? folder.result() : undefined;
  const result = stored && outline && isBatch(stored) ? outlined(stored) : stored;
  return { ...record, changes, nextOffset, ...result ? resultPart(result, head, 0, maxChars, cursors) : whole(head) };
}

/** A report with the arguments that started its run, if they are kept. */
export function withRequest({ client }: Call, told: Report): Report & { request?: Fields } {
  const request = new RunFolder(client.config, told.runId).request();
  return { ...told, request, text: `request: ${request ? bare(JSON.stringify(request)) : "not kept"}\n${told.text}` };
}

export async function listRuns(call: Call, wanted: (record: RunRecord) => boolean): Promise<RunRecord[]> {
  const runs = Runs.of(call);
  const records: RunRecord[] = [];
  for (const { id } of await RunFolder.all(call.client.config)) {
    // One that has expired or is damaged must not hide the others.
    const record = await runs.read(call, id).catch(() => undefined);
    if (record && wanted(record)) records.push(record);
  }
  return records;
}
