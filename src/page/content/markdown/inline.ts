import { type Child, isPart, type Part, textOf } from "./parts.ts";

const MARKS: Partial<Record<Part["kind"], string>> = { strong: "**", emphasis: "*", deleted: "~~" };

/** Escapes only what would change the meaning, as most readers see the source. */
function escape(text: string): string {
  return text.replace(/`|\\(?=[\\`*\]|])|\](?=\()|<(?=[a-z/!])|\*(?! )|(?<! )\*/gi, "\\$&");
}

/** A run of backticks that is longer than any in `text`. */
export function fenceFor(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** Markdown ignores marks that have a space on their inner side. */
function around(text: string, wrap: (core: string) => string): string {
  const core = text.trim();
  if (!core) return text;
  const start = text.length - text.trimStart().length;
  return text.slice(0, start) + wrap(core) + text.slice(start + core.length);
}

export function linked(text: string, url: string): string {
  const destination = url.replace(/[()\s]/g, (found) => ({ "(": "%28", ")": "%29" })[found] ?? "%20");
  return around(text, (core) => `[${core.replaceAll("\n", " ")}](${destination})`);
}

export const foldMarks = (
  { folded }: Part,
): [string, string] => [folded ? `[folded: ${folded}]` : "[folded]", "[/folded]"];

function field({ role, children }: Part): string {
  if (role === "checkbox" || role === "radio") return `[${children.join("")}]`;
  const value = textOf(children);
  return value && `[${value}]`;
}

function marked(part: Part, inside: ReadonlySet<string>): string {
  const { kind, url, label, children } = part;
  if (kind === "image") return label ? `!${url ? linked(escape(label), url) : `[${escape(label)}]`}` : "";
  if (kind === "listing" || (kind === "code" && children.every((child) => !isPart(child) || child.kind !== "link"))) {
    return around(inline(children, true).replaceAll("\n", " "), (code) => {
      const [fence, pad] = [fenceFor(code, 1), code.includes("`") ? " " : ""];
      return fence + pad + code + pad + fence;
    });
  }
  const mark = inside.has(kind) ? undefined : MARKS[kind];
  const text = inline(children, false, mark ? new Set(inside).add(kind) : inside);
  if (kind === "link" && url) return linked(text.trim() ? text : escape(label ?? ""), url);
  return mark && !text.includes("\n") ? around(text, (core) => mark + core + mark) : text;
}

function contentOf(part: Part, plain: boolean, inside: ReadonlySet<string>): string {
  if (part.kind === "field") return field(part);
  return plain ? inline(part.children, true) : marked(part, inside);
}

function inlinePart(part: Part, plain: boolean, inside: ReadonlySet<string>): string {
  if (part.kind === "break") return "\n";
  const own = contentOf(part, plain, inside);
  const whole = part.folded !== undefined && own.trim() ? foldMarks(part).join(` ${own.trim()} `) : own;
  return part.block ? `\n${whole}\n` : whole;
}

/** Content as one run of Markdown or plain text. Blocks and breaks within it become `\n`. */
export function inline(children: Child[], plain: boolean, inside: ReadonlySet<string> = new Set()): string {
  let [done, text] = ["", ""];
  // Neighbouring strings are escaped together, as what is special depends on what comes next.
  const flush = (): string => done + (plain ? text : escape(text));
  for (const child of children) {
    if (!isPart(child)) {
      text += child;
      continue;
    }
    [done, text] = [flush() + inlinePart(child, plain, inside), ""];
  }
  return flush();
}

/** The lines of a run, without the spaces that the browser would not show. */
export function linesOf(run: string): string[] {
  return run.split("\n").map((line) => line.replace(/ {2,}/g, " ").trim()).filter(Boolean);
}
