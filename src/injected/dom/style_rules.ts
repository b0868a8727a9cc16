// Finding elements by what the page's style sheets say, where asking each element would cost too much.

type Kind = "hovered" | "worded" | "displayed" | "revealed" | "pointing";

interface Rule {
  selector: string;
  style: CSSStyleDeclaration;
}

const known = new WeakMap<CSSStyleSheet, { rules: number } & Record<Kind, string[]>>();
const HOVER = /:not\(:hover\)|(?<!\\):hover/g;
const UNDER_HOVER = /:hover\S* \S/;
const PSEUDO = /::(before|after)\b.*/;
/** Reading a rule costs about as much as asking so many elements. */
const ELEMENTS_PER_RULE = 2;
const PLACING = [
  "visibility",
  "opacity",
  "transform",
  "position",
  "left",
  "right",
  "top",
  "width",
  "max-width",
  "clip",
];

/** Another site's style sheet cannot be read, and a part of a selector list may not parse. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** Splits at the commas that are not in brackets. */
function partsOf(list: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const token of list.split(/(\\.|[(),])/)) {
    depth += Number(token === "(") - Number(token === ")");
    if (token === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts;
}

function flattened(rules: CSSRuleList, outer?: string): Rule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) {
      const selector = outer ? rule.selectorText.replace(/(?<!\\)&/g, () => `:is(${outer})`) : rule.selectorText;
      return [{ selector, style: rule.style }, ...flattened(rule.cssRules, selector)];
    }
    if (rule instanceof CSSImportRule) return orNone(() => flattened((rule.styleSheet as CSSStyleSheet).cssRules));
    if (rule instanceof CSSGroupingRule) return flattened(rule.cssRules, outer);
    return outer && "style" in rule ? { selector: outer, style: rule.style as CSSStyleDeclaration } : [];
  });
}

function selectorsIn(sheet: CSSStyleSheet, kind: Kind): string[] {
  // Styling libraries add rules to a sheet as they go.
  const count = sheet.cssRules.length;
  if (known.get(sheet)?.rules !== count) {
    const rules = flattened(sheet.cssRules);
    const subjects = (mark: RegExp, test: (style: CSSStyleDeclaration) => boolean, drop = mark): string[] =>
      rules.filter(({ selector, style }) => /:hover|::(before|after)/.test(selector) && test(style))
        .flatMap(({ selector }) => partsOf(selector)).filter((it) => mark.test(it)).map((it) => it.replace(drop, ""));
    known.set(sheet, {
      rules: count,
      hovered: subjects(/:hover$/, ({ cursor }) => cursor === "pointer"),
      pointing: rules.filter(({ style }) => style.cursor === "pointer").map(({ selector }) => selector),
      worded: subjects(
        /::(before|after)$/,
        ({ content }) => /attr\(|"[^"]*\p{L}{2}/u.test(content) && !content.startsWith("url"),
      ),
      displayed: subjects(UNDER_HOVER, ({ display }) => display !== "", HOVER),
      revealed: subjects(UNDER_HOVER, (style) => PLACING.some((it) => style.getPropertyValue(it)), HOVER),
    });
  }
  return known.get(sheet)?.[kind] ?? [];
}

const sheets = (): CSSStyleSheet[] => [...document.styleSheets, ...document.adoptedStyleSheets];

const selectors = (kind: Kind): string[] => sheets().flatMap((sheet) => orNone(() => selectorsIn(sheet, kind)));

/** The selectors that give some content, in sheets of at most `most` rules, if each says by itself what it is for. */
function selectorsWithContent(most: number): string[] | undefined {
  const [lists, found] = [sheets().map(({ cssRules }) => cssRules), [] as string[]];
  for (const rules of lists) {
    if ((most -= rules.length) < 0) return undefined;
    for (const rule of rules) {
      if (rule instanceof CSSImportRule && rule.styleSheet) lists.push(rule.styleSheet.cssRules);
      else if (rule instanceof CSSScopeRule) return undefined;
      else if (rule instanceof CSSStyleRule) {
        if (rule.cssRules.length > 0) return undefined;
        if (PSEUDO.test(rule.selectorText) && rule.style.content) found.push(...partsOf(rule.selectorText));
      } else if (rule instanceof CSSGroupingRule) lists.push(rule.cssRules);
    }
  }
  return found;
}

/** The elements that a style may put text before or after. Undefined if asking each is surer or costs less. */
export function withContent(): Set<Element> | undefined {
  // A rule for `.note > ::before` leaves its subject out.
  const subjectOf = (selector: string): string => selector.replace(PSEUDO, "").replace(/(^|\s)$/, "$1*");
  try {
    const found = selectorsWithContent(document.getElementsByTagName("*").length / ELEMENTS_PER_RULE);
    return found && new Set(found.flatMap((it) => [...document.querySelectorAll(subjectOf(it))]));
  } catch {
    return undefined;
  }
}

const matching = (kind: Kind): Set<Element> =>
  new Set(selectors(kind).flatMap((selector) => orNone(() => [...document.querySelectorAll(selector)])));

/** Elements whose pointer cursor appears only under the pointer. */
export const pointerOnHover = (): Set<Element> => matching("hovered");

/** A selector for what has the pointer cursor by a rule for itself, and not only from what is around it. */
export const withOwnPointer = (): string => `:is([style*=pointer],${selectors("pointing").join()})`;

/** Elements that a style may add words to. */
export const withAddedWords = (): Set<Element> => matching("worded");

/** A selector for those of them whose words do not come and go with the pointer or the focus, if there are any. */
export function withLastingWords(): string | undefined {
  const lasting = selectors("worded").filter((it) => !/:(hover|focus|active)/.test(it));
  return lasting.length > 0 ? `:is(${lasting.join()})` : undefined;
}

/**
 * Selectors for what is displayed, or is otherwise shown or moved, while the pointer is on something around it.
 * `:is` forgives a part that does not parse.
 */
export const changedOnHover = (): Record<"displayed" | "revealed", string> => ({
  displayed: `:is(${selectors("displayed").join()})`,
  revealed: `:is(${selectors("revealed").join()})`,
});
