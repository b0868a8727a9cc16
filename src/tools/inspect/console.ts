import * as v from "valibot";
import { LIMITS } from "../../base/limits.ts";
import { Paged } from "../../base/paging.ts";
import { bare, clip, plural, shortUrl } from "../../base/text.ts";
import { integer, listReply, optional, type TabCall, Text, tool, usualLimit } from "../../dispatch/tool.ts";
import { type ConsoleEntry, LEVELS } from "../../page/logs.ts";
import { maskFields } from "../../policy/credentials.ts";
import { droppedNote, Issue, topIssues } from "./common.ts";

const Entry = v.object({
  seq: v.number(),
  level: v.picklist(LEVELS),
  text: v.string(),
  source: v.picklist(["console", "exception", "browser"]),
  timestamp: v.number(),
  url: v.optional(v.string()),
  line: v.optional(v.number()),
  place: v.optional(v.string()),
});

type Listed = ConsoleEntry & { seq: number; place?: string };

const entryLine = ({ seq, level, source, text, place }: Listed): string =>
  `${seq} ${level}${source === "exception" ? " uncaught" : ""}: ${bare(text)}${place ? ` (${bare(place)})` : ""}`;

/** The entries with their places in the source and, if `full`, their objects whole. */
async function explained(entries: Listed[], full: boolean, { tab, deadline, maxChars }: TabCall): Promise<Listed[]> {
  const [{ trace, whereFrom }, { inFull }] = await Promise.all([
    import("../../extras/debug/stacks.ts"),
    import("../../extras/debug/objects.ts"),
  ]);
  const isPlaced = ({ level }: Listed): boolean => full || level === "error" || level === "warn";
  const ms = Math.min(LIMITS.consoleMappingMs, deadline.remaining / 3);
  await trace(tab, entries.filter(isPlaced), ms, deadline);
  return await Promise.all(entries.map(async (entry) => {
    const { url, line } = entry;
    const whole = full && !tab.dialogs.pending &&
      await deadline.attempt(ms, (brief) => inFull(entry, maxChars / 2, brief));
    const served = url && `${shortUrl(maskFields(url), 120)}${line ? `:${line}` : ""}`;
    return {
      ...entry,
      text: whole || entry.text,
      place: isPlaced(entry) ? whereFrom(tab, entry) ?? served : undefined,
    };
  }));
}

export const consoleLog = tool({
  name: "browser_console",
  group: "inspect",
  listedWithCore: true,
  summary: "List console messages and uncaught errors at their source lines, and Chrome's CORS, CSP and cookie issues.",
  effect: "read",
  needs: "any",
  shared: ["cursor"],
  input: {
    level: optional(v.picklist([...LEVELS, "all"]), "And above"),
    search: v.optional(Text),
    after: optional(integer(0, Number.MAX_SAFE_INTEGER), "A seq"),
    limit: optional(integer(1, LIMITS.consoleEntries), "Default: 50"),
  },
  output: {
    entries: v.array(Entry),
    total: v.number(),
    dropped: v.number(),
    topIssues: v.array(Issue),
    browserIssues: v.array(Issue),
    ...Paged,
  },
  async run({ level = "all", search = "", after = 0, detail, limit = usualLimit(detail, 50) }, call) {
    const { tab, session, maxChars, deadline } = call;
    const log = tab.logs.console;
    const least = level === "all" ? 0 : LEVELS.indexOf(level);
    const chosen = log.after(after).filter((entry) =>
      LEVELS.indexOf(entry.level) >= least &&
      session.secrets.mask(entry.text).toLowerCase().includes(search.toLowerCase())
    );
    const entries = session.secrets.mask(await explained(chosen, detail === "full", call))
      .map((entry) => ({ ...entry, text: clip(entry.text, maxChars / 2), url: entry.url && maskFields(entry.url) }));
    const { issuesOf } = await import("../../extras/debug/issues.ts");
    const browserIssues = (tab.dialogs.pending || after > 0 ? [] : await issuesOf(tab, deadline))
      .filter(({ kind, sample }) => `${kind} ${sample}`.toLowerCase().includes(search.toLowerCase()));
    const issues = topIssues(
      entries.filter(({ level }) => level === "error" || level === "warn").map(({ level, text }) => {
        const sample = clip(text.split("\n", 1)[0] ?? "", 150);
        // Messages that differ only in their numbers have one cause.
        return { kind: level, key: level + sample.replace(/\d+/g, "0"), sample };
      }),
    );
    const dropped = Math.max(0, log.dropped - after);
    const repeated = issues.filter(({ count }) => count > 1)
      .map(({ kind, count, sample }) => `${kind} ${count} times: ${bare(sample)}`);
    return listReply(call, {
      items: entries.reverse(),
      head: [
        `${plural(entries.length, "message")}, newest first${droppedNote(dropped)}`,
        ...repeated,
        ...browserIssues.map(({ kind, sample }) => `${kind} issue: ${bare(sample)}`),
      ].join("\n"),
      limit,
      line: entryLine,
      data: (part) => ({ entries: part, total: entries.length, dropped, topIssues: issues, browserIssues }),
    });
  },
});
