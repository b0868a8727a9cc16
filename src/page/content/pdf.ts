import type { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import { fileURLToPath } from "node:url";
import PDFJS from "pdfjs-dist/legacy/build/pdf.min.mjs" with { type: "text" };
import WORKER from "pdfjs-dist/legacy/build/pdf.worker.min.mjs" with { type: "text" };
import type { Attached } from "../../../cdp/browser.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { gather, readStream } from "../../../cdp/streams.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, plural } from "../../base/text.ts";
import { PDF_TEXT } from "../../injected/bundles.ts";
import type { PdfText, Wanted } from "../../injected/main_world/pdf_text.ts";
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

/** Pages as Chrome takes them for printing: `1-3,7`, and `5-` or `-5` for an open end. */
export function rangesOf(pages = "1-"): Wanted["ranges"] {
  return pages.replaceAll(/ *([,-]) */g, "$1").trim().split(",").map((range) => {
    const [, from, dash, to] = /^(\d*)(-?)(\d*)$/.exec(range) ?? [];
    const [first, last] = [Number(from || 1), Number((dash ? to : from) || Number.MAX_SAFE_INTEGER)];
    const isInOrder = first >= 1 && first <= last;
    if ((from || to) && isInOrder && Number.isSafeInteger(last)) return [first, last];
    throw invalid(`Cannot read pages ${clip(pages, 60)}`, "Write them like 1-3,7. Pages count from 1");
  });
}

export function pagesText({ pages, count }: PdfText): string {
  if (pages.length === count && !pages.some(({ text }) => text)) {
    return `[This PDF has no text on its ${count === 1 ? "page" : `${count} pages`}. It may be a scan]`;
  }
  return pages.map(({ number, text }) => `[Page ${number} of ${count}]\n${text || "[No text; it may be a scan]"}`).join(
    "\n\n",
  );
}

/** A PDF is parsed in an empty tab, which is then closed: a hostile one meets Chrome's sandbox, and cannot hold axle up. */
export async function parsePdf(
  bytes: Buffer,
  wanted: Omit<Wanted, "room">,
  { session, info }: Attached,
  deadline: Deadline,
): Promise<PdfText> {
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
    const asked = JSON.stringify({ ...wanted, room: LIMITS.readChars });
    const found = await run(`pdf.read(${JSON.stringify([WORKER, PDFJS])}, ${asked})`);
    const [missing] = wanted.ranges.find(([first]) => first > found.count) ?? [];
    if (missing) {
      throw invalid(
        `Cannot read page ${missing}: the PDF has ${plural(found.count, "page")}`,
        "Give pages that it has",
      );
    }
    return found;
  } finally {
    session.connection.root.post("Target.closeTarget", { targetId: info.targetId });
  }
}
