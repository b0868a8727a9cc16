import { fenceFor, foldMarks, inline, linesOf, linked } from "./inline.ts";
import { type Child, isBlock, isLine, isPart, type Part, textOf } from "./parts.ts";
import { dataTable, tableLines } from "./table.ts";

/** What would make a line of text start a heading, list, quotation or rule. */
const BLOCK_START = /^(?=#{1,6} |[-+*] |>|-{3,}$|={3,}$|~~~)|(?<=^\d{1,9})(?=[.)] )/;

const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };

function roman(number: number): string {
  const [sign, value] = Object.entries(ROMAN).find(([, value]) => value <= number) ?? [];
  return value ? sign + roman(number - value) : "";
}

const letters = (number: number): string =>
  number > 0 ? letters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + (number - 1) % 26) : "";

/** An item's number as the page shows it, since its text may speak of "clause b". */
function numeral(number: number, style: string): string {
  const [, size, kind] = /^(lower|upper)-(alpha|latin|roman)$/.exec(style) ?? [];
  if (!kind || number < 1 || number > 3999) return String(number);
  const text = kind === "roman" ? roman(number) : letters(number);
  return size === "upper" ? text.toUpperCase() : text;
}

interface Margin {
  /** Goes before the first line only. */
  marker: string | undefined;
  indent: string;
}

/** Writes each line once, with the margins of the lists and quotations around it. */
class Writer {
  readonly #lines: string[] = [];
  readonly #margins: Margin[] = [];
  /** Whether the next block follows without an empty line. */
  #tight = true;
  /** The address of a link that holds blocks. Its first text carries it. */
  #link: string | undefined;

  constructor(readonly plain: boolean, readonly skipsDialogs: boolean) {}

  get text(): string {
    return this.#lines.join("\n");
  }

  children(children: Child[], each: (part: Part) => void = (part) => this.#block(part)): void {
    let run: Child[] = [];
    for (const child of children) {
      if (isBlock(child)) {
        this.#paragraph(run);
        run = [];
        if (!child.floats || !this.skipsDialogs) each(child);
      } else {
        run.push(child);
      }
    }
    this.#paragraph(run);
  }

  #write(lines: string[]): void {
    if (lines.length === 0) return;
    if (!this.#tight) {
      this.#lines.push(
        this.#margins.map(({ marker, indent }) => marker === undefined ? indent : "").join("").trimEnd(),
      );
    }
    this.#tight = false;
    for (const line of lines) {
      const margin = this.#margins.map(({ marker, indent }) => marker ?? indent).join("");
      for (const used of this.#margins) used.marker = undefined;
      this.#lines.push(line ? margin + line : margin.trimEnd());
    }
  }

  #run(children: Child[]): string[] {
    const lines = linesOf(inline(children, this.plain));
    if (this.#link && lines[0]) [lines[0], this.#link] = [linked(lines[0], this.#link), undefined];
    return lines;
  }

  #paragraph(run: Child[]): void {
    const lines = this.#run(run);
    this.#write(this.plain ? lines : lines.map((line) => line.replace(BLOCK_START, "\\")));
  }

  #within(marker: string, indent: string, children: Child[]): void {
    this.#margins.push({ marker, indent });
    this.children(children);
    this.#margins.pop();
  }

  #list(list: Part): void {
    const start = this.#lines.length;
    const nested = this.#margins.at(-1)?.indent.trim() === "" && this.#margins.at(-1)?.marker === undefined;
    const { step = 1, style = "" } = list.counting ?? {};
    let number = list.number === undefined ? undefined : list.number - step;
    const each = (part: Part): void => {
      if (part.kind === "box") return this.children(part.children, each);
      const wasTight = this.#tight;
      const before = this.#lines.length;
      this.#tight ||= nested || before > start;
      if (part.kind === "item") {
        if (number !== undefined) number = part.number ?? number + step;
        const marker = number === undefined ? "- " : `${numeral(number, style)}. `;
        this.#within(marker, " ".repeat(marker.length), part.children);
      } else {
        this.#within("  ", "  ", [part]);
      }
      if (this.#lines.length === before) this.#tight = wasTight;
    };
    this.children(list.children, each);
  }

  #listing({ children, label = "" }: Part): void {
    const code = children.join("").replace(/^\n+/, "").trimEnd();
    if (!code) return;
    const fence = fenceFor(code, 3);
    this.#write(this.plain ? code.split("\n") : [fence + label, ...code.split("\n"), fence]);
  }

  #fold(part: Part): void {
    if (!textOf(part.children)) return;
    const [opening, closing] = foldMarks(part);
    this.#write([opening]);
    this.#tight = true;
    this.children(part.children);
    this.#tight = true;
    this.#write([closing]);
  }

  #block(part: Part): void {
    const { plain } = this;
    const { children } = part;
    if (part.folded !== undefined) return this.#fold(part);
    switch (part.kind) {
      case "heading": {
        const title = this.#run(children).join(" ");
        return this.#write(title ? [plain ? title : `${"#".repeat(part.number ?? 2)} ${title}`] : []);
      }
      case "list":
        return this.#list(part);
      case "item":
        return this.#within("- ", "  ", children);
      case "definition": {
        const [wasTight, before] = [this.#tight, this.#lines.length];
        this.#tight = true;
        this.#within(plain ? "  " : ": ", "  ", children);
        if (this.#lines.length === before) this.#tight = wasTight;
        return;
      }
      case "quote":
        return plain ? this.children(children) : this.#within("> ", "> ", children);
      case "listing":
        return this.#listing(part);
      case "rule":
        return this.#write(plain ? [] : ["---"]);
      case "table": {
        const table = dataTable(part);
        this.children(table?.loose ?? children);
        return this.#write(table ? tableLines(table, plain) : []);
      }
      case "row":
        // A row of a layout table is still one line, if its cells are no more than that.
        if (children.some((cell) => isPart(cell) && !isLine(cell))) break;
        return this.#paragraph(children.flatMap((cell) => isPart(cell) ? [...cell.children, " "] : cell));
      case "link":
        if (isLine(part)) return this.#paragraph([part]);
        this.#link = plain ? undefined : part.url;
        this.children(children);
        this.#link = undefined;
        return;
      case "image":
      case "field":
      case "code":
      case "strong":
      case "emphasis":
      case "deleted":
        if (isLine(part)) return this.#paragraph([part]);
    }
    this.children(children);
  }
}

/** Content as Markdown, or as plain text, in the order of the document. */
export function render(parts: Part[], plain: boolean, skipsDialogs = false): string {
  const writer = new Writer(plain, skipsDialogs);
  writer.children(parts);
  return writer.text;
}
