import { Deadline } from "../../cdp/deadline.ts";
import { isFault } from "../../cdp/errors.ts";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { type Cut, endsAtLine, pageOpening, pageText, shrunk } from "../base/paging.ts";
import { clip, plural, squash } from "../base/text.ts";
import { listReply, type SharedArgs, type TabCall, usualLimit } from "../dispatch/tool.ts";
import type { Purpose } from "../injected/read/part.ts";
import { readContent, readHtml, type Rendered, type Scope } from "../page/content/content.ts";
import { render } from "../page/content/markdown/markdown.ts";
import { type Heading, headingLine, outline } from "../page/content/markdown/outline.ts";
import { pageType } from "../page/content/markdown/page_type.ts";
import { defuse, defuseJson, type Part } from "../page/content/markdown/parts.ts";
import { sectionLine, sections } from "../page/content/markdown/sections.ts";
import { gapIn } from "../page/gaps.ts";
import { inMetadata } from "../page/remote.ts";
import { readablePath } from "../policy/paths.ts";

// The reply of browser_read in each of its formats.

const SECTIONS_PER_PART = 50;
/** In budgets: how much of a long page is read for a first reply, and how much of that must be its main content. */
const OPENING = { read: 1.5, main: 1.2 };
const INCOMPLETE = `[The page holds more than the ${LIMITS.readChars} characters that one read takes. ` +
  "Give a target to read the rest.]";

export class Reading {
  readonly url: string;
  /** Why the page may lack some of its content. It is known once `checked` has resolved. */
  partial: string | undefined;

  constructor(
    readonly call: TabCall,
    readonly args: SharedArgs & { file?: string; pages?: string; screens?: number; largest?: boolean },
    readonly scope: Scope,
  ) {
    this.url = scope.doc.frame.url;
  }

  /** Asks whether the page is all there, in the same message as `content` is asked for. */
  async checked<T>(content: Promise<T>): Promise<T> {
    const [gap, found] = await Promise.all([gapIn(this.call.tab, this.call.deadline), content]);
    this.partial = gap?.reason;
    return found;
  }
}

const about = ({ url, partial }: Reading, title: string) => ({
  url: clip(url, 2000),
  title: clip(title, 500),
  partial,
});

function aboutContent(reading: Reading, { root, title, hasMore }: Rendered) {
  const type = reading.scope.element ? undefined : pageType(reading.url, root);
  return { ...about(reading, title), pageType: type, goesOn: hasMore || undefined };
}

/** Masking comes before paging, which could cut a secret in two. */
function finish({ call, partial }: Reading, text: string, complete: boolean): string {
  const noted = partial ? `${text}\n\n[This may be only a part: ${partial}]` : text;
  return defuse(call.session.secrets.mask(noted)) + (complete ? "" : `\n\n${INCOMPLETE}`);
}

const withType = (summary: string, type: string | undefined): string =>
  type ? `${summary}; page type: ${type}` : summary;

function textReply<D extends object>({ call }: Reading, text: string, data: D): D & Cut {
  return pageText(text, data, call.maxChars, call.session.cursors);
}

function contentOf(reading: Reading, purpose: Purpose, opening?: number): Promise<Rendered> {
  const { call, args: { screens }, scope } = reading;
  return reading.checked(readContent(call.tab, scope, { purpose, screens, opening }, call.deadline));
}

export async function readPdf(reading: Reading, format: string) {
  const { call, call: { tab, deadline, session }, args, url } = reading;
  if (format !== "markdown" && format !== "text" && format !== "outline") {
    throw invalid(`Cannot read a PDF as ${format}`, "Leave out format, or give outline");
  }
  const { pagesText, parsePdf, pdfAt, pdfIn, rangesOf } = await import("../page/content/pdf.ts");
  const wanted = { ranges: rangesOf(args.pages), outline: format === "outline" };
  const bytes = await (args.file ? pdfAt(readablePath(call.config, args.file)) : pdfIn(tab, deadline));
  const pdf = session.secrets.mask(await parsePdf(bytes, wanted, await session.tabs.openTarget(deadline), deadline));
  const data = {
    ...about(reading, pdf.title),
    url: args.file ?? tab.download?.url ?? clip(url, 2000),
    pageCount: pdf.count,
  };
  if (!wanted.outline) {
    const rest = pdf.complete ? "" : "\n\n[The PDF holds more than one read takes. Give pages to read the rest.]";
    return textReply(reading, defuse(pagesText(pdf)) + rest, data);
  }
  const items = pdf.bookmarks.map((it) => ({ ...it, text: clip(squash(it.text), 200) }));
  const head = `${plural(items.length, "bookmark")}; ${plural(pdf.count, "page")}`;
  const line = (bookmark: Heading): string => defuse(headingLine(bookmark));
  return listReply(reading.call, { items, head, line, data: (headings) => ({ ...data, headings }) });
}

export async function readLinks(reading: Reading) {
  const { call, call: { session: { secrets } }, scope } = reading;
  const page = inMetadata(scope.doc, call.deadline);
  const [metadata, links] = await reading.checked(Promise.all([page.read(), page.links()]));
  call.onLinks?.(links);
  const title = secrets.mask(metadata.title);
  const items = secrets.mask([...new Set(links.map(({ url }) => url))]);
  return listReply(reading.call, { items, line: defuse, data: (links) => ({ ...about(reading, title), links }) });
}

export async function readMetadata(reading: Reading) {
  const { call, scope } = reading;
  const metadata = call.session.secrets.mask(await reading.checked(inMetadata(scope.doc, call.deadline).read()));
  const data = { ...about(reading, metadata.title), metadata: shrunk({ ...metadata }, call.maxChars) };
  return textReply(reading, finish(reading, defuseJson(JSON.stringify(metadata, null, 1)), true), data);
}

export async function readMarkup(reading: Reading) {
  const { call, scope } = reading;
  const { html, title, complete } = await reading.checked(readHtml(call.tab, scope, call.deadline));
  return textReply(reading, finish(reading, html, complete), about(reading, title));
}

export async function readRecords(reading: Reading, format: "csv" | "json") {
  const { call, call: { session: { secrets, cursors } }, args } = reading;
  const content = await contentOf(reading, "data");
  const { title, complete } = content;
  const { recordsIn } = await import("../page/content/records/records.ts");
  const { pageRecords } = await import("../page/content/records/reply.ts");
  const records = secrets.mask(await recordsIn(call, content, args.largest === true));
  return pageRecords({ ...records, format, data: about(reading, title), complete }, call.maxChars, cursors);
}

export async function readOutline(reading: Reading) {
  const content = await contentOf(reading, "text");
  const data = aboutContent(reading, content);
  const items = outline(content.root);
  return listReply(reading.call, {
    items,
    head: finish(reading, withType(plural(items.length, "heading"), data.pageType), content.complete),
    line: (heading) => defuse(headingLine(heading)),
    data: (headings) => ({ ...data, headings }),
  });
}

export async function readSections(reading: Reading) {
  const content = await contentOf(reading, "measured");
  const data = aboutContent(reading, content);
  const items = sections(content.root, content.viewport);
  return listReply(reading.call, {
    items,
    head: finish(reading, withType(`${plural(items.length, "block")} by attention`, data.pageType), content.complete),
    limit: usualLimit(reading.args.detail, SECTIONS_PER_PART),
    line: (section) => defuse(sectionLine(section)),
    data: (sections) => ({ ...data, sections }),
  });
}

async function textOf(reading: Reading, content: Rendered, plain: boolean): Promise<string> {
  const { root, complete, unseen, hasMore } = content;
  const { renderPage } = await import("../page/content/main/page.ts");
  const write = (root: Part): string => renderPage({ ...content, root }, plain);
  const kept = reading.call.trim?.(root, (other) => finish(reading, write(other), complete)) ?? root;
  const text = reading.scope.element ? render([root], plain) : write(kept);
  const notes = [
    unseen && `[About ${unseen} more characters are hidden, and no control shows them. html has them]`,
    hasMore && "[The page goes on below]",
  ];
  return finish(reading, [text || "[No text is shown]", ...notes].filter(Boolean).join("\n\n"), complete);
}

/** The first part of a long page, if its opening has enough main content for that. The rest is read after the reply. */
async function fromOpening(reading: Reading, opening: Rendered, plain: boolean) {
  const { call: { tab, maxChars, session: { cursors, secrets } }, scope } = reading;
  const { renderMain } = await import("../page/content/main/page.ts");
  const start = defuse(secrets.mask(renderMain(opening, plain)));
  // A part that ended within a line could not be told in the whole text.
  if (start.length < maxChars * OPENING.main || !endsAtLine(start, maxChars)) return undefined;
  const readAll = (): Promise<Rendered> =>
    Deadline.run(LIMITS.defaultTimeoutMs, (own) => readContent(tab, scope, { purpose: "text" }, own)).catch((error) => {
      if (!isFault(error, "context", "detached", "crashed")) throw error;
      throw new Failure("STALE_REF", { message: "Cannot continue the text: its page is gone", hint: "Read it again" });
    });
  const rest = `over ${Math.floor(Number(opening.unread) * 100)}% of the page follows`;
  const content = cursors.owe(scope.doc, readAll);
  const whole = async (): Promise<string> => await textOf(reading, await content(), plain);
  return pageOpening({ start, rest, whole }, aboutContent(reading, opening), maxChars, cursors);
}

export async function readText(reading: Reading, plain: boolean) {
  const { call, args, scope } = reading;
  // A quiet caller is a program, which takes all of the text.
  const mayStop = !call.quiet && !scope.element && !args.screens;
  let content = await contentOf(reading, "text", mayStop ? call.maxChars * OPENING.read : undefined);
  if (content.unread) {
    const first = await fromOpening(reading, content, plain);
    if (first) return first;
    content = await contentOf(reading, "text");
  }
  return textReply(reading, await textOf(reading, content, plain), aboutContent(reading, content));
}
