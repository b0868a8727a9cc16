import * as v from "valibot";
import { LIMITS } from "../../base/limits.ts";
import { type ConsoleEntry, LEVELS } from "../../page/logs.ts";
import { maskFields } from "../../policy/credentials.ts";
import { bare, clip, plural, shortUrl } from "../../base/text.ts";
import { Paged, pageList } from "../../base/paging.ts";
import { integer, optional, Text, tool } from "../../dispatch/tool.ts";
import { droppedNote, Issue, topIssues } from "./common.ts";

const Entry = v.object({
  seq: v.number(),
  level: v.picklist(LEVELS),
  text: v.string(),
  source: v.picklist(["console", "exception", "browser"]),
  timestamp: v.number(),
  url: v.optional(v.string()),
  line: v.optional(v.number()),
});

function entryLine({ seq, level, source, text, url, line }: ConsoleEntry & { seq: number }): string {
  const place = url && (level === "error" || level === "warn")
    ? ` (${shortUrl(url, 120)}${line ? `:${line}` : ""})`
    : "";
  return `${seq} ${level}${source === "exception" ? " uncaught" : ""}: ${bare(text)}${place}`;
}

export const consoleLog = tool({
  name: "browser_console",
  group: "inspect",
  summary: "List the tab's console messages and uncaught errors, newest first.",
  effect: "read",
  needs: "any",
  shared: ["cursor"],
  input: {
    level: optional(v.picklist([...LEVELS, "all"]), "The least severe level to list. Default: all"),
    search: optional(Text, "Only messages that contain this, in any case"),
    after: optional(integer(0, Number.MAX_SAFE_INTEGER), "Only messages whose seq is greater"),
    limit: optional(integer(1, LIMITS.consoleEntries), "The most messages in one reply. Default: 50"),
  },
  output: { entries: v.array(Entry), total: v.number(), dropped: v.number(), topIssues: v.array(Issue), ...Paged },
  run({ level = "all", search = "", after = 0, limit = 50 }, { tab, session, maxChars }) {
    const log = tab.logs.console;
    const least = level === "all" ? 0 : LEVELS.indexOf(level);
    const entries = session.secrets.mask(log.after(after))
      .filter((entry) =>
        LEVELS.indexOf(entry.level) >= least && entry.text.toLowerCase().includes(search.toLowerCase())
      )
      .map((entry) => ({ ...entry, text: clip(entry.text, maxChars / 2), url: entry.url && maskFields(entry.url) }));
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
    return pageList(
      {
        items: entries.reverse(),
        head: [`${plural(entries.length, "message")}, newest first${droppedNote(dropped)}`, ...repeated].join("\n"),
        limit,
        line: entryLine,
        data: (part) => ({ entries: part, total: entries.length, dropped, topIssues: issues }),
      },
      maxChars,
      session.cursors,
    );
  },
});
