import type { Piece } from "./pdf/geometry.ts";
import { layOut } from "./pdf/layout.ts";

// Runs pdf.js in a tab of its own.

export interface Wanted {
  /** The first and last page of each range. */
  ranges: [number, number][];
  outline: boolean;
  /** How many characters may be read. */
  room: number;
}

export interface Bookmark {
  level: number;
  text: string;
  page?: number;
}

export interface PdfText {
  title: string;
  count: number;
  pages: { number: number; text: string }[];
  bookmarks: Bookmark[];
  /** False if the pages hold more than was allowed. */
  complete: boolean;
}

interface Item {
  str?: string;
  dir: string;
  width: number;
  height: number;
  transform: number[];
}

interface Entry {
  title: string;
  dest: string | unknown[] | null;
  items: Entry[];
}

interface Page {
  getViewport(options: { scale: number }): { transform: number[] };
  getTextContent(): Promise<{ items: Item[] }>;
  getAnnotations(): Promise<{ fieldName?: string; fieldValue?: unknown; password?: boolean }[]>;
  cleanup(): void;
}

interface Document {
  numPages: number;
  getMetadata(): Promise<{ info: { Title?: string } }>;
  getOutline(): Promise<Entry[] | null>;
  getDestination(name: string): Promise<unknown[] | null>;
  getPageIndex(reference: unknown): Promise<number>;
  getPage(number: number): Promise<Page>;
}

/** How many pages before a range are laid out, for the columns of a table that goes on in it. */
const LEAD_PAGES = 4;

const pieces: Uint8Array<ArrayBuffer>[] = [];

export function add(base64: string): void {
  pieces.push(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));
}

/** An item as it lies once the page is turned so that its text runs level. */
function pieceOf({ str = "", dir, width, height, transform }: Item, view: DOMMatrix): Piece & { angle: number } {
  const { a, b, c, d, e, f } = view.multiply(new DOMMatrix(transform));
  const isVertical = dir === "ttb";
  // A scan's hidden text is a few degrees askew.
  const angle = (Math.round(Math.atan2(b, a) * 12 / Math.PI) * 15 + (isVertical ? 450 : 360)) % 360;
  const { x, y } = new DOMMatrix().rotate(-angle).transformPoint({ x: e, y: f });
  const length = (isVertical ? height : width) * Math.hypot(view.a, view.b);
  return { text: str, left: x, right: x + length, base: y, size: Math.hypot(c, d) || 1, angle };
}

async function pageText(page: Page): Promise<string> {
  const view = new DOMMatrix(page.getViewport({ scale: 1 }).transform);
  const items = (await page.getTextContent()).items.filter(({ str }) => str?.trim());
  const lengthOf = (way: string): number =>
    items.reduce((sum, it) => sum + (it.dir === way ? Number(it.str?.length) : 0), 0);
  const isMirrored = lengthOf("rtl") > lengthOf("ltr");
  const all = items.map((it) => pieceOf(it, view)).map((it) =>
    isMirrored ? { ...it, left: -it.right, right: -it.left } : it
  );
  // Bold may be made by drawing a text twice.
  const once = new Map(all.map((it) => [`${it.text} ${Math.round(it.left)} ${Math.round(it.base)}`, it]));
  const ways = [...Map.groupBy(once.values(), ({ angle }) => angle).values()].sort((a, b) => b.length - a.length);
  const filled = (await page.getAnnotations()).filter((it) =>
    it.fieldName && !it.password && String(it.fieldValue ?? "")
  );
  page.cleanup();
  return [...ways.map(layOut), filled.map((it) => `${it.fieldName}: [${it.fieldValue}]`).join("\n")].filter(Boolean)
    .join("\n\n");
}

async function* bookmarksOf(pdf: Document, entries: Entry[], level: number): AsyncGenerator<Bookmark> {
  for (const { title, dest, items } of entries) {
    const [place] = (typeof dest === "string" ? await pdf.getDestination(dest) : dest) ?? [];
    // A bookmark may lead to an address, or to a page that has been taken out.
    const index = typeof place === "number" ? place : await pdf.getPageIndex(place).catch(() => undefined);
    yield { level, text: title.toWellFormed(), page: index === undefined ? undefined : index + 1 };
    yield* bookmarksOf(pdf, items, level + 1);
  }
}

/** `modules` are the library's worker, which then runs in this thread, and the library. */
export async function read(modules: string[], { ranges, outline, room }: Wanted): Promise<PdfText> {
  let library;
  for (const code of modules) {
    library = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  }
  const data = await new Blob(pieces.splice(0)).arrayBuffer();
  const pdf: Document = await library.getDocument({ data, disableFontFace: true, useSystemFonts: false, verbosity: 0 })
    .promise;
  const isWanted = (page: number): boolean => ranges.some(([first, last]) => first <= page && page <= last);
  const all = outline ? await Array.fromAsync(bookmarksOf(pdf, await pdf.getOutline() ?? [], 1)) : [];
  const pages: PdfText["pages"] = [];
  for (let number = 1; !outline && number <= pdf.numPages && room >= 0; number++) {
    if (!ranges.some(([first, last]) => first - LEAD_PAGES <= number && number <= last)) continue;
    const text = await pageText(await pdf.getPage(number));
    if (!isWanted(number)) continue;
    pages.push({ number, text: text.slice(0, room).toWellFormed() });
    room -= text.length;
  }
  const title = String((await pdf.getMetadata()).info.Title ?? "");
  return {
    title,
    count: pdf.numPages,
    pages,
    bookmarks: all.filter(({ page = 1 }) => isWanted(page)),
    complete: room >= 0,
  };
}
