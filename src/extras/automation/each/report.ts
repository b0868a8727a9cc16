import { ignore } from "../../../../cdp/errors.ts";
import { Failure } from "../../../base/errors.ts";
import { pageText } from "../../../base/paging.ts";
import { bare, clip, plural, quote, shortUrl } from "../../../base/text.ts";
import { describeRequests, isWrite } from "../../../page/requests.ts";
import { isControl, type Line } from "../../../snapshot/line.ts";
import type { EachArgs, EachResult } from "../../../tools/automation/each.ts";
import { openersOf } from "./openers.ts";
import type { Place } from "./place.ts";
import type { Row } from "./roster.ts";
import { controlsOf } from "./screen.ts";

// The reply: the counts, what is not covered, and then the rows that matched.

export interface Outcome {
  row: Row;
  /** Why it was not opened. */
  missed?: string;
  /** Why it was opened and not finished. */
  failed?: string;
  failure?: Failure;
  lines?: string[];
  /** The start of what it showed, for a search that finds nothing. */
  sample?: string;
  /** What the page announced after the steps. */
  messages?: string[];
}

interface Ending {
  outcomes: Outcome[];
  lacking?: string;
  stop?: Failure;
  /** The caller must deal with what stopped it, such as a dialog or a held write. */
  isFatal: boolean;
}

export type Report = EachResult & { text: string };

const NAME_CHARS = 40;
const LINES_OF_A_ROW = 5;
const ROWS_NAMED = 5;

/** Its first words, and as many more as tell it from the other rows. */
function nameOf(row: Row, all: Row[]): string {
  // What every row starts with, such as an icon or a Delete link, names none.
  const { cells } = row;
  const isCommon = (cell: string, at: number): boolean => all.length > 1 && all.every((it) => it.cells[at] === cell);
  const start = Math.max(0, cells.findIndex((it, at) => (it.length > 2 || /\p{Lo}/u.test(it)) && !isCommon(it, at)));
  let count = start + 1;
  const lead = (it: Row): string => it.cells.slice(start, count).map((cell) => clip(cell, NAME_CHARS)).join(" | ");
  while (count < Math.min(start + 4, cells.length) && all.some((it) => it !== row && lead(it) === lead(row))) count++;
  const twins = all.filter((it) => lead(it) === lead(row));
  return bare(lead(row)) + (twins.length > 1 ? ` (row ${all.indexOf(row) + 1})` : "");
}

export async function report(place: Place, args: EachArgs, ending: Ending): Promise<Report> {
  const { outcomes, lacking, stop, isFatal } = ending;
  const { call, roster, screen, list } = place;
  // The ref that opens a row, and never its Delete.
  const refOf = async (line: Line | undefined): Promise<string | undefined> => {
    const own = line && (isControl(line) ? line : openersOf(screen, line, place.rows, args.open)[0]?.line);
    return own && !isFatal ? await place.refOf(own).catch(ignore) : undefined;
  };
  const describe = async ({ row }: Outcome): Promise<{ row: string; ref?: string; page: number }> => ({
    row: nameOf(row, roster.rows),
    ref: await refOf(place.known.get(row)),
    page: row.page,
  });
  const print = ({ row, ref, page }: { row: string; ref?: string; page: number }): string =>
    row + (ref ? ` [ref=${ref}]` : "") + (!ref && page > 1 ? ` (page ${page})` : "");
  const inOrder = outcomes.toSorted((a, b) => roster.rows.indexOf(a.row) - roster.rows.indexOf(b.row));
  const matched = await Promise.all(
    inOrder.filter((it) => it.lines?.length).map(async (it) => ({ ...await describe(it), lines: it.lines ?? [] })),
  );
  const problems = await Promise.all(
    inOrder.filter((it) => it.missed ?? it.failed).map(async (it) => ({
      ...await describe(it),
      opened: !it.missed,
      reason: clip(it.missed ?? it.failed ?? "", 300),
    })),
  );
  const opened = outcomes.filter((it) => !it.missed).length;
  const [total, left] = [roster.wanted.length, roster.pending.length];
  const pages = roster.rows.at(-1)?.page ?? 1;
  const writes = describeRequests(place.records.flatMap((it) => it.requests).filter(isWrite), screen.url);
  const earlier = total - left - outcomes.length;
  const head = [
    `opened ${opened === total ? "" : `${opened} of `}${plural(total, "row")}${pages > 1 ? ` on ${pages} pages` : ""}`,
    earlier > 0 && `${earlier} in earlier calls`,
    args.steps && `took the steps in ${outcomes.filter((it) => it.lines).length}`,
    args.search && `${matched.length} matched`,
    ...writes,
  ];
  const rivals = list.rivals.flatMap((it) => controlsOf([it])[0]?.element?.ref ?? []).slice(0, ROWS_NAMED);
  const mayHint = opened === 0 && place.known.entries().find(([row]) => row.isWanted)?.[1];
  const names = mayHint
    ? controlsOf(screen.within(mayHint)).filter(({ key }) => key !== mayHint.key).map(({ item }) =>
      quote(clip(item.name, 30))
    )
    : [];
  const sample = inOrder.find((it) => it.sample)?.sample;
  const messages = [...new Set(inOrder.flatMap((it) => it.messages ?? []).filter(Boolean))];
  // Much comes and goes as rows open, and a later reply would put it down to its own action.
  const notices = call.tab.notices.take().filter(({ kind }) => kind !== "message").map(({ line }) => line);
  const lines = [
    head.filter(Boolean).join("; "),
    stop && `Stopped: ${stop.message.split("\n")[0]}`,
    left > 0 && `${plural(left, "row")} not opened yet${opened > 0 ? ": resume: true goes on, and repeats none" : ""}`,
    lacking && `This is not the whole list: ${lacking}`,
    ...[...Map.groupBy(problems, (it) => `${it.opened ? "Not finished" : "Not opened"} (${it.reason})`)].map((
      [why, rows],
    ) =>
      `${why}: ${rows.slice(0, ROWS_NAMED).map(print).join("; ")}` +
      (rows.length > ROWS_NAMED ? `; and ${rows.length - ROWS_NAMED} more` : "")
    ),
    names.length > 0 && `Give open, with the words of a control: ${names.slice(0, ROWS_NAMED).join(", ")}`,
    list.rivals.length > 0 && !args.resume &&
    `Left out: ${plural(list.rivals.length, "other list")} on the page${rivals[0] ? `, at ${rivals.join(", ")}` : ""}`,
    !place.isAtList && place.rows.length === 0 && `Now at ${shortUrl(call.tab.url)}, with none of the rows shown`,
    messages.length > 0 && `The page said: ${messages.slice(0, ROWS_NAMED).map(quote).join(", ")}`,
    ...notices,
    args.search && matched.length === 0 && sample && `The first showed: ${sample}`,
    ...matched.map(({ lines, ...row }) =>
      `- ${print(row)}: ${lines.slice(0, LINES_OF_A_ROW).join("\n  ")}` +
      (lines.length > LINES_OF_A_ROW ? `\n  ... ${plural(lines.length - LINES_OF_A_ROW, "more line")}` : "")
    ),
  ];
  const text = lines.filter(Boolean).join("\n");
  const data = { total, opened, complete: !stop && !lacking && problems.length === 0, matched, problems };
  // Steps that were not all taken are a failure, as what follows the call counts on them.
  const isUndone = !!args.steps && problems.some(({ opened }) => opened);
  if (!isFatal && !isUndone) return { ...data, text };
  const cause = stop ?? inOrder.find((it) => it.failure)?.failure;
  throw new Failure(cause?.code ?? "STEP_FAILED", {
    message: pageText(text, {}, call.maxChars, call.session.cursors).text,
    hint: cause?.hint ?? "Look at the rows that were not finished",
    details: { ...cause?.details, ...data },
  });
}
