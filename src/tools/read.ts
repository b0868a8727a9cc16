import * as v from "valibot";
import { LIMITS } from "../base/limits.ts";
import { readContent, readHtml, type Scope } from "../page/content/content.ts";
import { findTarget, frameOf, hasTarget } from "../page/refs/target.ts";
import { render, renderPage } from "../page/content/markdown/markdown.ts";
import { headingLine, outline } from "../page/content/markdown/outline.ts";
import { PAGE_TYPES, pageType } from "../page/content/markdown/page_type.ts";
import { defuse } from "../page/content/markdown/parts.ts";
import { sectionLine, sections } from "../page/content/markdown/sections.ts";
import { clip, plural } from "../base/text.ts";
import { Paged, pageList, pageText } from "../base/paging.ts";
import { optional, tool } from "../dispatch/tool.ts";

const SECTIONS_PER_PART = 50;
const INCOMPLETE = `[The page holds more than the ${LIMITS.readChars} characters that one read takes. ` +
  "Give a target to read the rest.]";

export const read = tool({
  name: "browser_read",
  group: "core",
  summary: "Read the page, an element, or a heading's section as Markdown. Main content comes first.",
  effect: "read",
  shared: ["target", "cursor"],
  input: {
    format: optional(v.picklist(["markdown", "text", "html", "outline", "sections"]), "sections: by prominence"),
  },
  output: {
    url: v.string(),
    title: v.string(),
    pageType: v.optional(v.picklist(PAGE_TYPES)),
    headings: v.optional(v.array(v.object({ level: v.number(), text: v.string(), selector: v.optional(v.string()) }))),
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
    ...Paged,
  },
  async run(args, call) {
    const { format = "markdown" } = args;
    const { tab, deadline, maxChars, session: { cursors, secrets } } = call;
    const element = hasTarget(args) ? (await findTarget(call, args, { visible: format !== "html" })).handle : undefined;
    const scope: Scope = { doc: element?.doc ?? frameOf(tab, args.frame_id).doc, element };
    const { url } = scope.doc.frame;
    const about = (title: string) => ({ url: clip(url, 2000), title: clip(title, 500) });
    // Masking comes before paging, which could cut a secret in two.
    const finish = (text: string, complete: boolean): string =>
      defuse(secrets.mask(text)) + (complete ? "" : `\n\n${INCOMPLETE}`);

    if (format === "html") {
      const { html, title, complete } = await readHtml(tab, scope, deadline);
      return pageText(finish(html, complete), about(title), maxChars, cursors);
    }
    const { root, title, viewport, complete } = await readContent(tab, scope, format === "sections", deadline);
    const data = { ...about(title), pageType: element ? undefined : pageType(url, root) };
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
          limit: SECTIONS_PER_PART,
          line: (section) => defuse(sectionLine(section)),
          data: (sections) => ({ ...data, sections }),
        },
        maxChars,
        cursors,
      );
    }
    const text = (element ? render : renderPage)(root, format === "text");
    return pageText(finish(text || "[No text is shown]", complete), data, maxChars, cursors);
  },
});
