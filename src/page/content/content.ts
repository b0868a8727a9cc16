import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import type { Doc, Frame } from "../../../cdp/frames.ts";
import type { Handle } from "../../../cdp/world.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Content, Extent, Part, Purpose } from "../../injected/read/part.ts";
import { enterClosedRoots } from "../observe/closed_roots.ts";
import { inContent, inMarkup } from "../remote.ts";
import type { Tab } from "../tab.ts";
import { descendants } from "./markdown/parts.ts";

const tolerateLeaving = tolerate("context", "node", "detached", "crashed");

export interface Scope {
  doc: Doc;
  /** Omitted: the whole document. */
  element?: Handle;
}

export interface ReadOptions extends Omit<Extent, "allowance"> {
  purpose: Purpose;
}

export interface Rendered
  extends Pick<Content, "root" | "title" | "declared" | "viewport" | "hasMore" | "unseen" | "unread"> {
  /** False if the page holds more than one read takes. */
  complete: boolean;
  /** The element of each table, when data is read. */
  tables: Map<Part, Handle | undefined>;
}

/** What a scope shows, with the content of its frames in their places. */
export async function readContent(
  tab: Tab,
  scope: Scope,
  { purpose, screens, opening }: ReadOptions,
  deadline: Deadline,
): Promise<Rendered> {
  const answering = new Set(await tab.observer.answering(deadline));
  let room: number = LIMITS.readChars;
  const tables: Rendered["tables"] = new Map();

  async function framesByOwner(parent: Frame): Promise<Map<number | undefined, Frame>> {
    const children = [...parent.children];
    const owners = await Promise.all(children.map((child) => child.owner(deadline).catch(tolerateLeaving)));
    return new Map(children.map((child, index) => [owners[index], child]));
  }

  async function graft(part: Part, frame: Frame | undefined): Promise<void> {
    const inner = frame && answering.has(frame) ? await read({ doc: frame.doc }).catch(tolerateLeaving) : undefined;
    part.children = inner ? [inner.root] : ["[unresponsive frame]"];
    if (!inner || !part.measure) return;
    for (const { measure } of descendants(inner.root)) if (measure) measure.top += part.measure.top;
  }

  async function read({ doc, element }: Scope): Promise<Omit<Rendered, "complete" | "tables">> {
    const extent = { allowance: room, screens, opening: doc === scope.doc ? opening : undefined };
    const { json, ...rest } = await inContent(doc, deadline).read(element, purpose, extent);
    if (await enterClosedRoots(doc, rest.hosts, deadline)) return await read({ doc, element });
    const found = { ...rest, root: JSON.parse(json) as Part };
    room = found.room;
    for (const part of found.tables.length > 0 ? descendants(found.root) : []) {
      if (part.table !== undefined) tables.set(part, found.tables[part.table]);
    }
    if (found.frames.length === 0) return found;
    const frames = await framesByOwner(doc.frame);
    for (const part of descendants(found.root)) {
      if (part.frame !== undefined && room >= 0) await graft(part, frames.get(found.frames[part.frame]?.id));
    }
    return found;
  }

  const { root, title, declared, viewport, hasMore, unseen, unread } = await read(scope);
  return { root, title, declared, viewport, hasMore, unseen, unread, tables, complete: room >= 0 };
}

export async function readHtml(
  tab: Tab,
  { doc, element }: Scope,
  deadline: Deadline,
): Promise<{ html: string; title: string; complete: boolean }> {
  // This makes closed shadow roots known.
  await tab.observer.frames(deadline);
  return await inMarkup(doc, deadline).html(element, LIMITS.readChars);
}
