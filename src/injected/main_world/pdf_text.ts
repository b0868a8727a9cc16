// Runs pdf.js in a tab of its own.

export interface PdfText {
  title: string;
  count: number;
  /** Fewer than `count` if they hold more than was allowed. */
  pages: string[];
}

interface Document {
  numPages: number;
  getMetadata(): Promise<{ info: { Title?: string } }>;
  getPage(number: number): Promise<{
    getTextContent(): Promise<{ items: { str?: string; hasEOL?: boolean }[] }>;
    getAnnotations(): Promise<{ fieldName?: string; fieldValue?: unknown; password?: boolean }[]>;
    cleanup(): void;
  }>;
}

const pieces: Uint8Array<ArrayBuffer>[] = [];

export function add(base64: string): void {
  pieces.push(Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)));
}

/** `modules` are the library's worker, which then runs in this thread, and the library. */
export async function read(modules: string[], room: number): Promise<PdfText> {
  let library;
  for (const code of modules) {
    library = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  }
  const data = await new Blob(pieces.splice(0)).arrayBuffer();
  const pdf: Document = await library.getDocument({ data, disableFontFace: true, useSystemFonts: false, verbosity: 0 })
    .promise;
  const pages: string[] = [];
  while (pages.length < pdf.numPages && room > 0) {
    const page = await pdf.getPage(pages.length + 1);
    const lines = (await page.getTextContent()).items.map(({ str = "", hasEOL }) => hasEOL ? `${str}\n` : str).join("");
    const filled = (await page.getAnnotations()).filter((it) =>
      it.fieldName && !it.password && String(it.fieldValue ?? "")
    );
    const text = [lines, ...filled.map((it) => `${it.fieldName}: [${it.fieldValue}]`)].join("\n").trim();
    pages.push(text.slice(0, room).toWellFormed());
    room -= text.length;
    page.cleanup();
  }
  return { title: String((await pdf.getMetadata()).info.Title ?? ""), count: pdf.numPages, pages };
}
