import * as v from "valibot";
import { shrunk } from "../../base/paging.ts";
import { bare, clip, quote, shortUrl } from "../../base/text.ts";
import { integer, optional, tool, usualLimit } from "../../dispatch/tool.ts";
import { inPageInfo } from "../../page/remote.ts";
import { label } from "../../snapshot/line.ts";

const Numbers = v.record(v.string(), v.number());

const pairs = (record: object): string => Object.entries(record).map((pair) => pair.join(" ")).join(", ");

export const info = tool({
  name: "browser_info",
  group: "inspect",
  summary: "Report the page's metadata, sizes, timing, counts of elements, and its first links and images.",
  effect: "read",
  input: {
    limit: optional(integer(0, 10_000), "The most links, and the most images. Default: 20"),
    controls: optional(integer(0, 10_000), "How many controls to list, without refs"),
  },
  output: {
    url: v.string(),
    title: v.string(),
    readyState: v.string(),
    language: v.string(),
    direction: v.string(),
    viewport: Numbers,
    scroll: Numbers,
    counts: Numbers,
    metadata: v.record(v.string(), v.string()),
    timing: Numbers,
    landmarks: v.array(v.object({ role: v.string(), bounds: Numbers })),
    links: v.array(v.object({ text: v.string(), url: v.string() })),
    images: v.array(v.object({ alt: v.string(), src: v.string() })),
    controls: v.array(v.object({ role: v.string(), name: v.string(), states: v.array(v.string()) })),
    truncated: v.boolean(),
  },
  async run({ detail, limit = usualLimit(detail, 20), controls }, { tab, deadline, maxChars }) {
    const page = await tab.observer.steady(deadline, () => inPageInfo(tab.doc, deadline).read(limit, controls));
    const [links, images] = [shrunk(page.links, maxChars), shrunk(page.images, maxChars)];
    const overflow = page.scroll.width - page.viewport.width;
    const text = [
      `page ${quote(page.title)} ${shortUrl(tab.url)}; ${page.readyState}; language ${quote(page.language)}`,
      ...(["viewport", "scroll", "counts", "timing", "metadata"] as const).map((key) =>
        `${key}: ${bare(pairs(page[key]))}`
      ),
      ...overflow > 0 ? [`the page overflows sideways by ${overflow} px`] : [],
      ...page.controls.map((control) => `- ${label(control)}`),
      ...links.map(({ text, url }) => `- link ${quote(text)} ${shortUrl(url)}`),
      ...images.map(({ alt, src }) => `- image ${quote(alt)} ${shortUrl(src)}`),
    ].join("\n");
    const truncated = links !== page.links || images !== page.images;
    return { ...page, url: clip(tab.url, 2000), links, images, truncated, text };
  },
});
