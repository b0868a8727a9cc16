import * as v from "valibot";
import { invalid } from "../base/errors.ts";
import { Paged } from "../base/paging.ts";
import { integer, optional, Text, tool } from "../dispatch/tool.ts";
import type { Scope } from "../page/content/content.ts";
import { PAGE_TYPES } from "../page/content/markdown/page_type.ts";
import { findTarget, frameOf, hasTarget } from "../page/refs/target.ts";
import {
  Reading,
  readLinks,
  readMarkup,
  readMetadata,
  readOutline,
  readPdf,
  readRecords,
  readSections,
  readText,
} from "./read_formats.ts";

export const read = tool({
  name: "browser_read",
  group: "core",
  summary: "Read a page, element, heading's section or PDF.",
  effect: "read",
  shared: ["target", "cursor"],
  input: {
    format: optional(
      v.picklist(["markdown", "text", "html", "outline", "sections", "csv", "json", "metadata", "links"]),
      "csv, json: table rows",
    ),
    file: optional(Text, "A PDF's path"),
    pages: v.optional(Text),
    screens: v.optional(integer(1, 1000)),
    largest: v.optional(v.boolean()),
  },
  uses: ({ file }) => file ? ["paths"] : [],
  output: {
    url: v.string(),
    title: v.string(),
    pageType: v.optional(v.picklist(PAGE_TYPES)),
    headings: v.optional(
      v.array(
        v.object({
          level: v.number(),
          text: v.string(),
          selector: v.optional(v.string()),
          page: v.optional(v.number()),
        }),
      ),
    ),
    sections: v.optional(
      v.array(
        v.object({
          tag: v.string(),
          text: v.string(),
          attention: v.number(),
          heading: v.optional(v.string()),
          order: v.number(),
        }),
      ),
    ),
    goesOn: v.optional(v.boolean()),
    partial: v.optional(v.string()),
    pageCount: v.optional(v.number()),
    columns: v.optional(v.array(v.string())),
    rows: v.optional(v.array(v.record(v.string(), v.string()))),
    table: v.optional(v.object({
      selector: v.optional(v.string()),
      total: v.optional(v.number()),
      places: v.optional(v.array(v.number())),
      footer: v.optional(v.number()),
      height: v.number(),
    })),
    links: v.optional(v.array(v.string())),
    metadata: v.optional(v.record(v.string(), v.unknown())),
    ...Paged,
  },
  async run(args, call) {
    const { format = "markdown" } = args;
    const { tab } = call;
    const element = hasTarget(args) ? (await findTarget(call, args, { visible: format !== "html" })).handle : undefined;
    const scope: Scope = { doc: element?.doc ?? frameOf(tab, args.frame_id).doc, element };
    const reading = new Reading(call, args, scope);

    const isWholeTab = !element && !args.frame_id;
    if (args.file || (tab.showsPdf && isWholeTab && format !== "html")) return await readPdf(reading, format);
    if (args.pages) throw invalid("Cannot read pages of what is no PDF", "Leave out pages, or give screens");
    switch (format) {
      case "links":
        return await readLinks(reading);
      case "metadata":
        return await readMetadata(reading);
      case "html":
        return await readMarkup(reading);
      case "csv":
      case "json":
        return await readRecords(reading, format);
      case "outline":
        return await readOutline(reading);
      case "sections":
        return await readSections(reading);
      default:
        return await readText(reading, format === "text");
    }
  },
});
