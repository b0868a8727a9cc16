import type { ActionResult } from "../../dispatch/action_result.ts";
import type { Reply } from "../../dispatch/tool.ts";
import { AMOUNT, pathOf } from "./sighting.ts";

// The parts of a reply that are evidence.

export interface Message {
  /** Within a status or an alert, the role is that. */
  role: string;
  words: string;
  /** The name and the text, where it has both. */
  parts?: string[];
  /** It is one of several of its kind, and so is data rather than a remark on the step. */
  listed?: boolean;
}

export interface Effect {
  path?: string;
  /** Whether the lines are those of a new page, and not of a change. */
  arrived: boolean;
  status?: number;
  dialog?: string;
  lines: Message[];
  changed: boolean;
  requests: { request: string; failed: boolean }[];
  download: boolean;
}

const LINE = /^\s*- (\w+)(?: ("(?:[^"\\]|\\.)*"))?((?: \[(?:[^\]"]|"(?:[^"\\]|\\.)*")*\])*)(?:: (.*)|:)?$/;
const ITEM = /^(listitem|row|article|option)$/;

/** The messages in the lines of a view. */
export function linesOf(texts: string[]): Message[] {
  const open: { role: string; indent: number }[] = [];
  const found = texts.flatMap((line) => {
    const [, role, quoted = '""', marks = "", rest = ""] = LINE.exec(line) ?? [];
    if (!role) return [];
    const indent = line.indexOf("-");
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    open.push({ role, indent });
    const parts: string[] = [JSON.parse(quoted), rest.replaceAll("\\n", " ")].filter(Boolean);
    return parts.length === 0 ? [] : {
      role: open.find((it) => it.role === "status" || it.role === "alert")?.role ?? role,
      words: parts.join(" "),
      parts: parts.length > 1 ? parts : undefined,
      listed: open.some((it) => ITEM.test(it.role)),
      level: /\[level=\d+\]/.exec(marks)?.[0],
    };
  });
  const levels = Map.groupBy(found, ({ level }) => level);
  return found.map(({ level, listed, ...line }) => ({
    ...line,
    listed: listed || (level !== undefined && levels.get(level)?.length !== 1) || undefined,
  }));
}

/** `ref` is the target, whose own line says nothing of what the step caused. */
export function effectOf(reply: Reply, ref?: string): Effect {
  const { navigation, dialog, diff, downloads, text } = reply as Reply & Partial<ActionResult>;
  const [summary = "", ...rest] = text.split("\n");
  const arrived = rest.some((line) => line.startsWith('page "'));
  const earlier = rest.indexOf("changed before this action:");
  const own = rest.slice(0, earlier < 0 ? undefined : earlier).filter((line) =>
    arrived || !line.includes(`[ref=${ref}]`)
  );
  const passed = rest.flatMap((line) => /^came and went: (".*")$/.exec(line)?.[1] ?? []);
  return {
    path: navigation && pathOf(navigation.url),
    arrived,
    status: navigation?.status,
    dialog: dialog?.message,
    lines: [...linesOf(own), ...passed.map((words) => ({ role: "passed", words: JSON.parse(words) }))],
    changed: diff?.changed === true || navigation !== undefined || passed.length > 0,
    requests: [...summary.matchAll(/; ((?:POST|PUT|PATCH|DELETE) \/\S*) (\d+|net::\w+)/g)]
      .map(([, request = "", status]) => ({ request, failed: !(Number(status) < 400) })),
    download: (downloads?.length ?? 0) > 0,
  };
}

/** The same for a step that only reads: all that it has read. */
export function readingOf(reply: Reply): Effect {
  const { value, text } = reply;
  const lines = ("value" in reply ? typeof value === "string" ? value : JSON.stringify(value) ?? "" : text).split("\n");
  const plain = lines.map((line) =>
    line.replace(/\]\([^)]*\)|^\s*\d+\. /g, " ").replaceAll("\\", "").replace(/^\| /, "")
  );
  const read = plain.map((words) => ({ role: "text", words }));
  return { arrived: false, lines: [...linesOf(lines), ...read], changed: true, requests: [], download: false };
}

/** Each whole message. A cell is one, and so is what a list's item says beside its amounts. */
export function messagesIn(lines: Message[]): string[] {
  const cells = lines.flatMap(({ words, parts = [words] }) => parts.flatMap((part) => part.split(" | ")));
  const items = lines.filter(({ listed }) => listed).flatMap(({ words }) =>
    words.replace(AMOUNT, "|").split(/[|·•]|\s\d+ ?[×x]\s|\s[×x] ?\d+\b/).map((part) =>
      part.replace(/^\d+ ?[×x]\s/, "")
    )
  );
  return [...cells, ...items];
}
