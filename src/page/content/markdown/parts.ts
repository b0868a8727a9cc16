import { squash } from "../../../base/text.ts";
import type { Part } from "../../../injected/read/part.ts";

export type { Part };
export type Child = Part | string;

export function isPart(child: Child): child is Part {
  return typeof child !== "string";
}

export const isBlock = (child: Child): child is Part & { block: true } => isPart(child) && child.block === true;

export const isNavigation = ({ tag, role }: Part): boolean => tag === "nav" || role === "navigation";
/** Whether a part holds no blocks. */
export const isLine = ({ children }: Part): boolean => !children.some(isBlock);

/** `root` and the parts under it, in reading order. Parts that `enter` refuses are listed without their content. */
export function descendants(root: Part, enter: (part: Part) => boolean = () => true): Part[] {
  const found: Part[] = [];
  const visit = (part: Part): void => {
    found.push(part);
    if (enter(part)) { for (const child of part.children) if (isPart(child)) visit(child); }
  };
  visit(root);
  return found;
}

function rawText(child: Child): string {
  if (!isPart(child)) return child;
  const text = child.children.map(rawText).join("");
  return child.block || child.kind === "break" ? ` ${text} ` : text;
}

/** The words of some content, on one line. */
export function textOf(children: Child[]): string {
  return squash(children.map(rawText).join(""));
}

/** The page's main landmark, or else its only article. A frame's landmarks are not the page's. */
export function mainOf(root: Part): Part | undefined {
  const parts = descendants(root, ({ kind, tag }) => kind !== "frame" && tag !== "article");
  const articles = parts.filter(({ tag }) => tag === "article");
  return parts.find(({ role }) => role === "main") ?? (articles.length === 1 ? articles[0] : undefined);
}

/** Keeps page text from passing for a ref or a cursor, and leaves alone code that only resembles one. */
export function defuse(text: string, sign = "\\="): string {
  return text.replace(/\b(ref(?==e\d)|cursor(?==c\d))=/g, `$1${sign}`);
}

/** The same in a way that leaves JSON meaning what it did. */
export const defuseJson = (json: string): string => defuse(json, "\\u003d");
