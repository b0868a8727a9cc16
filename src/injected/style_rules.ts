// Finding elements by what the page's style sheets say, where asking each element would cost too much.

let known = { sheets: -1, hovered: [] as string[], worded: [] as string[] };

/** Another site's style sheet cannot be read, and half of a selector list may not parse. */
function orNone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

const styleRules = (rules: CSSRuleList): CSSStyleRule[] =>
  [...rules].flatMap((rule) =>
    rule instanceof CSSStyleRule ? rule : rule instanceof CSSGroupingRule ? styleRules(rule.cssRules) : []
  );

function matching(kind: "hovered" | "worded"): Set<Element> {
  if (known.sheets !== document.styleSheets.length) {
    const rules = [...document.styleSheets].flatMap((sheet) => orNone(() => styleRules(sheet.cssRules)));
    const subjects = (test: (style: CSSStyleDeclaration) => boolean, ending: RegExp): string[] =>
      rules.filter(({ style }) => test(style)).flatMap(({ selectorText }) => selectorText.split(","))
        .filter((part) => ending.test(part)).map((part) => part.replace(ending, ""));
    known = {
      sheets: document.styleSheets.length,
      hovered: subjects(({ cursor }) => cursor === "pointer", /:hover$/),
      worded: subjects(
        ({ content }) => /attr\(|"[^"]*\p{L}{2}/u.test(content) && !content.startsWith("url"),
        /::(before|after)$/,
      ),
    };
  }
  return new Set(known[kind].flatMap((selector) => orNone(() => [...document.querySelectorAll(selector)])));
}

/** Elements whose pointer cursor appears only under the pointer. */
export const pointerOnHover = (): Set<Element> => matching("hovered");

/** Elements that a style may add words to. */
export const withAddedWords = (): Set<Element> => matching("worded");
