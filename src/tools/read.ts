import * as v from "valibot";
import { invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { Paged, pageList, pageText, shrunk } from "../base/paging.ts";
import { clip, plural, squash } from "../base/text.ts";
import { integer, optional, Text, tool, usualLimit } from "../dispatch/tool.ts";
import { readContent, readHtml, type Scope } from "../page/content/content.ts";
import { render } from "../page/content/markdown/markdown.ts";
import { type Heading, headingLine, outline } from "../page/content/markdown/outline.ts";
import { PAGE_TYPES, pageType } from "../page/content/markdown/page_type.ts";
import { defuse, defuseJson, type Part } from "../page/content/markdown/parts.ts";
import { sectionLine, sections } from "../page/content/markdown/sections.ts";
import { gapIn } from "../page/gaps.ts";
import { findTarget, frameOf, hasTarget } from "../page/refs/target.ts";
import { inMetadata } from "../page/remote.ts";
import { readablePath } from "../policy/paths.ts";

const SECTIONS_PER_PART = 50;
const INCOMPLETE = `[The page holds more than the ${LIMITS.readChars} characters that one read takes. ` +
  "Give a target to read the rest.]";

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
    const { tab, deadline, maxChars, session: { cursors, secrets } } = call;
    const element = hasTarget(args) ? (await findTarget(call, args, { visible: format !== "html" })).handle : undefined;
    const scope: Scope = { doc: element?.doc ?? frameOf(tab, args.frame_id).doc, element };
    const { url } = scope.doc.frame;
    const partial = args.file ? undefined : (await gapIn(tab, deadline))?.reason;
    const about = (title: string) => ({ url: clip(url, 2000), title: clip(title, 500), partial });
    // Masking comes before paging, which could cut a secret in two.
    const finish = (text: string, complete: boolean): string =>
      defuse(secrets.mask(partial ? `${text}\n\n[This may be only a part: ${partial}]` : text)) +
      (complete ? "" : `\n\n${INCOMPLETE}`);

    if (args.file || (tab.showsPdf && !element && !args.frame_id && format !== "html")) {
      if (format !== "markdown" && format !== "text" && format !== "outline") {
        throw invalid(`Cannot read a PDF as ${format}`, "Leave out format, or give outline");
      }
      const { pagesText, parsePdf, pdfAt, pdfIn, rangesOf } = await import("../page/content/pdf.ts");
      const wanted = { ranges: rangesOf(args.pages), outline: format === "outline" };
      const bytes = await (args.file ? pdfAt(readablePath(call.config, args.file)) : pdfIn(tab, deadline));
      const pdf = secrets.mask(await parsePdf(bytes, wanted, await call.session.tabs.openTarget(deadline), deadline));
      const data = {
        ...about(pdf.title),
        url: args.file ?? tab.download?.url ?? clip(url, 2000),
        pageCount: pdf.count,
      };
      if (!wanted.outline) {
        const rest = pdf.complete ? "" : "\n\n[The PDF holds more than one read takes. Give pages to read the rest.]";
        return pageText(defuse(pagesText(pdf)) + rest, data, maxChars, cursors);
      }
      const items = pdf.bookmarks.map((it) => ({ ...it, text: clip(squash(it.text), 200) }));
      const head = `${plural(items.length, "bookmark")}; ${plural(pdf.count, "page")}`;
      const line = (bookmark: Heading): string => defuse(headingLine(bookmark));
      return pageList({ items, head, line, data: (headings) => ({ ...data, headings }) }, maxChars, cursors);
    }
    if (args.pages) throw invalid("Cannot read pages of what is no PDF", "Leave out pages, or give screens");
    if (format === "links") {
      const page = inMetadata(scope.doc, deadline);
      const [metadata, links] = await Promise.all([page.read(), page.links()]);
      call.onLinks?.(links);
      const [title, items] = [secrets.mask(metadata.title), secrets.mask([...new Set(links.map(({ url }) => url))])];
      return pageList({ items, line: defuse, data: (links) => ({ ...about(title), links }) }, maxChars, cursors);
    }
    if (format === "metadata") {
      const metadata = secrets.mask(await inMetadata(scope.doc, deadline).read());
      const data = { ...about(metadata.title), metadata: shrunk({ ...metadata }, maxChars) };
      return pageText(finish(defuseJson(JSON.stringify(metadata, null, 1)), true), data, maxChars, cursors);
    }
    if (format === "html") {
      const { html, title, complete } = await readHtml(tab, scope, deadline);
      return pageText(finish(html, complete), about(title), maxChars, cursors);
    }
    const isData = format === "csv" || format === "json";
    const purpose = isData ? "data" : format === "sections" ? "measured" : "text";
    const options = { purpose, screens: args.screens, unobserved: call.quiet && !call.nested } as const;
    const content = await readContent(tab, scope, options, deadline);
    const { root, title, viewport, complete } = content;
    if (isData) {
      const { recordsIn } = await import("../page/content/records/records.ts");
      const { pageRecords } = await import("../page/content/records/reply.ts");
      const records = secrets.mask(await recordsIn(call, content, args.largest === true));
      return pageRecords({ ...records, format, data: about(title), complete }, maxChars, cursors);
    }
    const data = {
      ...about(title),
      pageType: element ? undefined : pageType(url, root),
      goesOn: content.hasMore || undefined,
    };
    const head = (summary: string): string =>
      finish(`${summary}${element ? "" : `; page type: ${data.pageType}`}`, complete);
    if (format === "outline") {
      const items = outline(root);
      return pageList(
        {
          items,
          head: head(plural(items.length, "heading")),
          line: (heading) => defuse(headingLine(heading)),
          data: (headings) => ({ ...data, headings }),
        },
        maxChars,
        cursors,
      );
    }
    if (format === "sections") {
      const items = sections(root, viewport);
      return pageList(
        {
          items,
          head: head(`${plural(items.length, "block")} by attention`),
          limit: usualLimit(args.detail, SECTIONS_PER_PART),
          line: (section) => defuse(sectionLine(section)),
          data: (sections) => ({ ...data, sections }),
        },
        maxChars,
        cursors,
      );
    }
    const { renderPage } = await import("../page/content/main/page.ts");
    const write = (root: Part): string => renderPage({ ...content, root }, format === "text");
    const kept = call.trim?.(root, (other) => finish(write(other), complete)) ?? root;
    const text = element ? render([root], format === "text") : write(kept);
    const notes = [
      content.unseen &&
      `[About ${content.unseen} more characters are hidden, and no control shows them. html has them]`,
      content.hasMore && "[The page goes on below]",
    ];
    const whole = [text || "[No text is shown]", ...notes].filter(Boolean).join("\n\n");
    return pageText(finish(whole, complete), data, maxChars, cursors);
  },
});
