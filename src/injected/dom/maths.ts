import * as dom from "./dom.ts";

// Writes a formula on one line, so that it keeps its value: 1/8, 10^4, √(x+1).

const MATHML = "http://www.w3.org/1998/Math/MathML";
const MOST_DEPTH = 60;
/** One number or one letter, or what brackets enclose already. */
const SINGLE = /^(\d+([.,]\d+)?|.|\([^()]*\))$/u;
/** Operators that are never drawn: function application, times, a separator and plus. */
const INVISIBLE = /[\u2061-\u2064]/g;

const grouped = (text = ""): string => SINGLE.test(text) ? text : `(${text})`;
const script = (sign: string, text = ""): string => text && sign + (/^[-−]\d+$/.test(text) ? text : grouped(text));
const isWordy = (char = ""): boolean => /[\p{L}\p{N}√]/u.test(char);

/** 2½ must not become 21/2, nor ½x 1/2x. */
function inRow(all: string[], children: Element[]): string {
  const [parts, elements] = [all.filter(Boolean), children.filter((_, at) => all[at])];
  const standsApart = (at: number): boolean =>
    !/^m[ino]$/.test(elements[at]?.localName ?? "") || /^\p{L}{2,}$/u.test(parts[at] ?? "");
  return parts.reduce((row, part, at) => {
    const wouldRun = (isWordy(row.at(-1)) || row.endsWith(")")) && isWordy(part[0]);
    const areFigures = /\d$/.test(row) && /^\d/.test(part);
    return row + (areFigures || (wouldRun && (standsApart(at - 1) || standsApart(at))) ? " " : "") + part;
  }, "");
}

function written(element: Element, depth: number): string {
  const name = element.localName;
  if (/^(annotation|annotation-xml|mphantom)$/.test(name)) return "";
  if (depth > 0 && element.checkVisibility() !== element.parentElement?.checkVisibility()) return "";
  const children = [...element.children];
  if (children.length === 0 || depth > MOST_DEPTH) return dom.squash(element.textContent.replace(INVISIBLE, ""));
  const parts = children.map((it) => written(it, depth + 1));
  const [first = "", second, third] = parts;
  const base = /^\p{L}+$/u.test(first) ? first : grouped(first);
  switch (name) {
    case "mfrac":
      return parseFloat(element.getAttribute("linethickness") ?? "") === 0
        ? `${first}; ${second}`
        : `${grouped(first)}/${grouped(second)}`;
    case "msqrt":
      return `√${grouped(inRow(parts, children))}`;
    case "mroot":
      return `${grouped(first)}^(1/${grouped(second)})`;
    case "msup":
    case "mover":
      return /^[′″‴]$/.test(second ?? "") ? base + second : base + script("^", second);
    case "msub":
    case "munder":
      return base + script("_", second);
    case "msubsup":
    case "munderover":
      return base + script("_", second) + script("^", third);
    case "mmultiscripts": {
      const split = children.findIndex((it) => it.localName === "mprescripts");
      const scripts = (some: string[]): string => some.map((it, at) => script(at % 2 ? "^" : "_", it)).join("");
      return split < 0
        ? base + scripts(parts.slice(1))
        : `${scripts(parts.slice(split + 1))} ${base}${scripts(parts.slice(1, split))}`;
    }
    case "mtable":
      return parts.join("; ");
    case "mtr":
      return parts.filter(Boolean).join(", ");
    case "mfenced":
      return `(${parts.join(", ")})`;
    case "semantics":
    case "maction":
      return first;
    default:
      return inRow(parts, children);
  }
}

const isMath = (element: Element | null): element is Element =>
  element?.localName === "math" && element.namespaceURI === MATHML;
const mathIn = (holder: Element | null): Element | undefined =>
  [holder, holder?.childElementCount === 1 ? holder.firstElementChild : null].find(isMath);
const partnerOf = (element: Element | null): Element | null =>
  element?.parentElement?.childElementCount === 2 ? element.previousElementSibling ?? element.nextElementSibling : null;

/** A typesetter hides the MathML from the eye, and draws a copy beside it that it hides from screen readers. */
function originalOf(copy: Element | null): Element | undefined {
  const holder = copy?.ariaHidden === "true" ? partnerOf(copy) : null;
  const math = mathIn(holder);
  return holder && math && (!math.checkVisibility() || getComputedStyle(holder).position === "absolute")
    ? math
    : undefined;
}

/** What a formula or its drawn copy says. Of a pair, the copy says it all. Undefined for any other element. */
export function formulaOf(element: Element): string | undefined {
  if (isMath(element) && [element, element.parentElement].some((it) => originalOf(partnerOf(it)) === element)) {
    return "";
  }
  const math = isMath(element) ? element : originalOf(element);
  return math && written(math, 0);
}

/** The blocks that hold formulas, whose markup does not say what they do. */
export const formulaHolders = (): Set<Element> =>
  new Set([...document.querySelectorAll("math")].map((it) => it.closest("p,li,td,div") ?? it));
