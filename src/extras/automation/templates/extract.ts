import * as v from "valibot";
import { LIMITS } from "../../../base/limits.ts";
import { clip } from "../../../base/text.ts";
import { integer, type Reply } from "../../../dispatch/tool.ts";
import type { Section } from "../../../page/content/markdown/sections.ts";
import type { Ask } from "../runs/driver.ts";

export const Extract = v.optional(
  v.strictObject({
    pageInfo: v.optional(v.boolean(), true),
    content: v.optional(v.boolean(), true),
    maxElements: v.optional(integer(1, 1000), 50),
    maxContentLength: v.optional(integer(1, 50_000), 4000),
  }),
  {},
);
export type Extract = v.InferOutput<typeof Extract>;

export interface Extracted {
  page: { url: string; title: string; type?: string };
  elementCount: number;
  /** Most prominent first. */
  sections: Section[];
  data: { pageInfo?: object; content?: { truncated: boolean } };
}

/** For a call whose view of the page nobody will read. */
export const UNREAD = { max_chars: LIMITS.minChars };
const CHARS_PER_ELEMENT = 200;
/** What lies far down is seldom prominent, so it is read only if the first screens do not fill the room. */
const CHARS_PER_SCREEN = 1500;

/** The most prominent blocks that fit `room`, and whether that is all of them. */
async function readSections(
  ask: Ask,
  most: number,
  screens?: number,
): Promise<{ first: Reply; sections: Section[]; truncated: boolean }> {
  const first = await ask("browser_read", { format: "sections", screens, max_chars: 50_000 });
  let room = most;
  const sections: Section[] = [];
  for (let part = first;; part = await ask("browser_read", { cursor: part.nextCursor })) {
    for (const section of part.sections as Section[]) {
      if (section.text.length > room) {
        if (sections.length === 0) sections.push({ ...section, text: clip(section.text, room) });
        return { first, sections, truncated: true };
      }
      sections.push(section);
      room -= section.text.length;
    }
    if (!part.nextCursor) return first.goesOn ? await readSections(ask, most) : { first, sections, truncated: false };
  }
}

export async function extract(ask: Ask, wanted: Extract): Promise<Extracted> {
  const { maxElements: limit, maxContentLength } = wanted;
  const controls = wanted.pageInfo ? limit + 1 : 0;
  const [{ first, sections, truncated }, { counts, links, images, metadata, controls: listed }] = await Promise.all([
    readSections(ask, maxContentLength, Math.ceil(maxContentLength / CHARS_PER_SCREEN) + 1),
    ask("browser_info", {
      limit: wanted.content ? 20 : 0,
      controls,
      max_chars: LIMITS.defaultChars + limit * CHARS_PER_ELEMENT,
    }),
  ]);
  const { url, title, pageType: type } = first as Reply & Record<"url" | "title" | "pageType", string>;
  const elementCount = (counts as { controls: number }).controls;
  const page = { url, title, type };
  const elements = listed as object[];
  const inOrder = sections.toSorted((a, b) => a.order - b.order).map(({ order: _, ...section }) => section);
  const data = {
    pageInfo: wanted.pageInfo
      ? { page, elements: elements.slice(0, limit), totalElements: elementCount, truncated: elements.length > limit }
      : undefined,
    content: wanted.content ? { title, sections: inOrder, links, images, metadata, truncated } : undefined,
  };
  return { page, elementCount, sections, data };
}
