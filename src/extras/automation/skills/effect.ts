import type { Reply } from "../../../dispatch/tool.ts";
import type { ActionRecord } from "../../../page/act/record.ts";
import { isWrite } from "../../../page/requests.ts";
import { byNode, isChanged } from "../../../snapshot/diff.ts";
import type { Line } from "../../../snapshot/line.ts";
import { isForeign, nameOf } from "./requests.ts";
import { AMOUNT, pathOf } from "./sighting.ts";

// The parts of a record that are evidence.

/** A tool that is no action fills in only some of a record. */
export type Evidence = Partial<ActionRecord>;

export interface Message {
  /** Within a status or an alert, the role is that. */
  role: string;
  words: string;
  /** The name and the text, where it has both. */
  parts?: string[];
  /** It is one of several of its kind, and so is data rather than a remark on the step. */
  listed?: boolean;
}

/** A kept recording holds these, once they are masked. */
export interface Effect {
  path?: string;
  /** Whether the lines are those of a new page, and not of a change. */
  arrived: boolean;
  status?: number;
  dialog?: string;
  lines: Message[];
  changed: boolean;
  /** The writes that the page's script has made. */
  requests: { request: string; failed: boolean; foreign?: boolean }[];
  download: boolean;
}

/** More texts than this are a page's content, and not what it says of a step. */
export const MOST_REMARKS = 3;
const ITEM = /^(listitem|row|article|option)$/;

/** The messages in some lines. What lies around a line counts only if it is among them. */
export function messagesOf(lines: Line[]): Message[] {
  const keys = new Set(lines.map(({ key }) => key));
  const rolesAround = (line: Line | undefined): string[] =>
    line && keys.has(line.key) ? [...rolesAround(line.outer), line.item.role] : [];
  const worded = lines.filter(({ item }) => item.name || item.text);
  const levels = Map.groupBy(worded, ({ item }) => item.states.level);
  return worded.map((line) => {
    const { role, name, text = "", states: { level } } = line.item;
    const [roles, parts] = [rolesAround(line), [name, text.replaceAll("\n", " ")].filter(Boolean)];
    const { texts = [] } = line.item;
    const hasPeers = level !== undefined && levels.get(level)?.length !== 1;
    return {
      role: roles.find((it) => it === "status" || it === "alert") ?? role,
      words: parts.join(" "),
      parts: texts.length > 1 ? [name, ...texts] : parts.length > 1 ? parts : undefined,
      listed: hasPeers || roles.some((it) => ITEM.test(it)) || undefined,
    };
  });
}

/**
 * Marks what a page says of a step though it has no role for it: what is styled as a notice, and after a write the
 * few sentences that are new to the recording, on a page that it knows or as a list of their own.
 */
export function withNotices(
  lines: Message[],
  { styled, isNew, isBack }: { styled: string[]; isNew(words: string): boolean; isBack: boolean },
): Message[] {
  const isPlain = ({ role, listed, parts, words }: Message): boolean =>
    !parts && !words.includes(" | ") && (role === "listitem" || (!listed && /^(text|paragraph)$/.test(role)));
  const fresh = lines.filter((it) => isPlain(it) && it.words.includes(" ") && isNew(it.words));
  const isAlone = lines.filter(({ role }) => role === "listitem").length === 1;
  return lines.map((line) => {
    const isRemark = fresh.length <= MOST_REMARKS && fresh.includes(line);
    const isStyled = isPlain(line) && styled.some((it) => it.includes(line.words));
    if (isStyled || (isRemark && isBack)) return { ...line, role: "status" };
    return isRemark && isAlone ? { role: "paragraph", words: line.words } : line;
  });
}

/** `ref` is the target, whose own line says nothing of what the step caused. */
export function effectOf(record: Evidence, ref?: string): Effect {
  const { navigation, changes, opener, notices = [], requests = [], downloads = [] } = record;
  const arrived = changes && "arrived" in changes ? changes.arrived : undefined;
  const own = changes && "added" in changes ? changes : undefined;
  const inOpener = opener && "diff" in opener ? opener : undefined;
  const changed = [own, inOpener?.diff].flatMap((diff) => diff ? byNode(diff) : [])
    .flatMap(({ added, updated }) => [...added, ...updated])
    .filter(({ element }) => !element || element.ref !== ref);
  const passed = [...notices, ...inOpener?.notices ?? []].filter(({ kind }) => kind === "message");
  return {
    path: navigation && pathOf(navigation.url),
    arrived: arrived !== undefined,
    status: navigation?.status,
    dialog: record.dialog?.message,
    lines: [
      ...messagesOf([...arrived ?? [], ...changed]),
      ...passed.map(({ text }) => ({ role: "passed", words: text })),
    ],
    changed: [navigation, arrived, opener, own?.look, own && isChanged(own), passed[0]].some(Boolean),
    requests: requests.filter((it) => isWrite(it) && it.exchange.type !== "Document").map((it) => ({
      request: nameOf(it, record),
      failed: !(Number(it.status) < 400),
      foreign: isForeign(it, record) || undefined,
    })),
    download: downloads.length > 0,
  };
}

interface Found {
  name: string;
  text?: string;
  fields?: Record<string, string | undefined>;
}

/** The same for a step that reads text, elements or a script's value: all that it has read. */
export function readingOf(reply: Reply): Effect {
  const { value = reply.text, elements, controls } = reply;
  const texts = (typeof value === "string" ? value : JSON.stringify(value)).split("\n")
    // A link's address and a list's numbers are no part of what Markdown says.
    .map((line) => line.replace(/\]\([^)]*\)|^\s*\d+\. /g, " ").replaceAll("\\", "").replace(/^\| /, ""));
  const found = ((elements ?? controls ?? []) as Found[]).flatMap(({ name, text, fields = {} }) => [
    name,
    text,
    ...Object.values(fields),
  ]);
  const lines = [...found, ...texts].flatMap((words) => words ? { role: "text", words } : []);
  return { arrived: false, lines, changed: true, requests: [], download: false };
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
