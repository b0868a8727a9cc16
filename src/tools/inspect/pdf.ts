import * as v from "valibot";
import { isFault } from "../../../cdp/errors.ts";
import { gather, readStream } from "../../../cdp/streams.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { quote } from "../../base/text.ts";
import { optional, Text, tool } from "../../dispatch/tool.ts";
import { Bullets } from "../../page/content/bullets.ts";
import { lackedFonts } from "../../page/content/screenshot.ts";
import { Artifact, planArtifact } from "../../session/artifacts.ts";

/** Width and height in inches. */
const PAPERS = {
  a3: [11.69, 16.54],
  a4: [8.27, 11.69],
  a5: [5.83, 8.27],
  letter: [8.5, 11],
  legal: [8.5, 14],
} as const;

export const pdf = tool({
  name: "browser_pdf",
  group: "inspect",
  summary: "Print the page to a PDF file.",
  effect: "write",
  input: {
    path: optional(Text, "Inside a file root. Default: a new file in the artifact folder"),
    overwrite: optional(v.boolean(), "Replace the file if it exists"),
    paper: optional(
      v.picklist(["a3", "a4", "a5", "letter", "legal"]),
      "Default: what the page's CSS asks for, else a4",
    ),
    landscape: optional(v.boolean(), "Turn the paper on its side"),
    background: optional(v.boolean(), "Print background colours and images. Default: true"),
    scale: optional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(2)), "Default: 1"),
    pages: optional(v.pipe(v.string(), v.regex(/^[\d ,-]+$/, "must be like 1-3,7")), "Such as 1-3,7. Default: all"),
  },
  output: { ...Artifact.entries, data: v.optional(v.string()) },
  async run(args, call) {
    const { tab, deadline } = call;
    const { paper, landscape, background = true, scale, pages } = args;
    const save = planArtifact(call.config, args, "page", "pdf");
    const [paperWidth, paperHeight] = PAPERS[paper ?? "a4"];
    await using _bullets = await Bullets.draw(tab, "still", [], deadline);
    const fonts = await lackedFonts(tab, true, deadline);
    const { stream = "" } = await tab.page.session.send("Page.printToPDF", {
      paperWidth,
      paperHeight,
      preferCSSPageSize: paper === undefined,
      landscape,
      printBackground: background,
      scale,
      pageRanges: pages,
      transferMode: "ReturnAsStream",
    }, deadline).catch((error) => {
      if (!isFault(error, "protocol") || !/page range/i.test(error.message)) throw error;
      throw invalid(`Cannot print pages ${pages}: the document has no such pages`, "Pages count from 1");
    });
    const bytes = await gather(readStream(tab.page.session, stream, deadline), LIMITS.pdfBytes);
    if (!bytes) {
      const message = `Cannot save a PDF of more than ${LIMITS.pdfBytes} bytes`;
      throw new Failure("LIMIT_EXCEEDED", { message, hint: "Print it in parts with pages" });
    }
    const artifact = await save(bytes);
    const lacks = fonts.map((what) => `\nIt lacks ${what}.`).join("");
    const what = `a PDF of ${artifact.bytes} bytes`;
    if (!artifact.path) return { ...artifact, text: `made ${what}${lacks}`, data: bytes.toString("base64") };
    return { ...artifact, text: `saved ${what} to ${quote(artifact.path)}${lacks}` };
  },
});
