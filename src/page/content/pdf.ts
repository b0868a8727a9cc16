import type { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import { fileURLToPath } from "node:url";
import PDFJS from "pdfjs-dist/legacy/build/pdf.min.mjs" with { type: "text" };
import WORKER from "pdfjs-dist/legacy/build/pdf.worker.min.mjs" with { type: "text" };
import type { Attached } from "../../../cdp/browser.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { gather, readStream } from "../../../cdp/streams.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip } from "../../base/text.ts";
import { PDF_TEXT } from "../../injected/bundles.ts";
import type { PdfText } from "../../injected/main_world/pdf_text.ts";
import { isGuarded } from "../resources.ts";
import type { Tab } from "../tab.ts";

const PIECE_BYTES = 3_000_000;

const unreadable = (why: string, hint = "browser_download saves it"): Failure =>
  new Failure("EXECUTION_ERROR", { message: `Cannot read the PDF: ${why}`, hint });

async function bounded(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const bytes = await gather(chunks, LIMITS.pdfBytes);
  if (bytes) return bytes;
  throw new Failure("LIMIT_EXCEEDED", {
    message: `Cannot read a PDF of over ${LIMITS.pdfBytes} bytes`,
    hint: "Split it",
  });
}

export const pdfAt = (path: string): Promise<Buffer> => bounded(createReadStream(path));

/** The PDF that a tab shows, or was last sent to. */
export async function pdfIn(tab: Tab, deadline: Deadline): Promise<Buffer> {
  const { download, url, page: { session, frames, posts } } = tab;
  if (download) {
    await tab.around.downloads.changed.until(() => download.state !== "running", deadline);
    if (!download.path) throw unreadable(download.error ?? "it was not saved", "Open its address again");
    return await pdfAt(download.path);
  }
  if (url.startsWith("file:")) return await pdfAt(fileURLToPath(url));
  // The viewer keeps its bytes to itself, so they come from the cache or the server.
  if (posts.isPosted) throw unreadable("it is the answer to a form, which would be sent again", "Take a screenshot");
  if (isGuarded(tab, url)) throw unreadable("asking for it again counts as a write", "Take a screenshot");
  const asked = { frameId: frames.main.id, url, options: { disableCache: false, includeCredentials: true } };
  const { resource: { stream, httpStatusCode, netErrorName } } = await session.send(
    "Network.loadNetworkResource",
    asked,
    deadline,
  );
  if (!stream) throw unreadable(`asking for it again gave ${httpStatusCode ? `HTTP ${httpStatusCode}` : netErrorName}`);
  return await bounded(readStream(session, stream, deadline));
}

/** A PDF is parsed in an empty tab, which is then closed: a hostile one meets Chrome's sandbox, and cannot hold axle up. */
export async function textOfPdf(
  bytes: Buffer,
  { session, info }: Attached,
  deadline: Deadline,
): Promise<PdfText & { text: string }> {
  async function run(expression: string): Promise<PdfText> {
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    }, deadline);
    if (!exceptionDetails) return result.value;
    const why = clip(exceptionDetails.exception?.description?.split("\n")[0] ?? exceptionDetails.text, 200);
    throw unreadable(
      /password/i.test(why) ? "it needs a password" : `it is damaged, or is no PDF (${why})`,
      "Check the file",
    );
  }
  try {
    session.post("Runtime.runIfWaitingForDebugger", {});
    await run(`globalThis.pdf = ${PDF_TEXT}; 0`);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      await run(`pdf.add("${bytes.toString("base64", at, at + PIECE_BYTES)}")`);
    }
    const found = await run(`pdf.read(${JSON.stringify([WORKER, PDFJS])}, ${LIMITS.readChars})`);
    const { pages, count } = found;
    const text = pages.some(Boolean)
      ? pages.map((page, index) => `[Page ${index + 1} of ${count}]\n${page || "[No text; it may be a scan]"}`).join(
        "\n\n",
      )
      : `[This PDF has no text on its ${count === 1 ? "page" : `${count} pages`}. It may be a scan]`;
    return { ...found, text };
  } finally {
    session.connection.root.post("Target.closeTarget", { targetId: info.targetId });
  }
}
