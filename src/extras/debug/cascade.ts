import type { Protocol } from "../../../cdp/connection.ts";

// Which declaration wins for a property, among those that Chrome says match an element.

type Matches = Pick<
  Protocol.CSS.GetMatchedStylesForNodeResponse,
  "inlineStyle" | "matchedCSSRules" | "attributesStyle"
>;

export interface Winner {
  /** The selector that matched, or words for a style with none. */
  selector: string;
  /** As it was written, such as `font: 12px serif`. */
  declared: string;
  inherited?: boolean;
  styleSheetId?: string;
  range?: Protocol.CSS.SourceRange;
}

const INHERITED = new RegExp(
  "^(--.*|color(-scheme)?|font-.*|line-(height|break)|letter-spacing|word-(spacing|break)|overflow-wrap|white-space.*|" +
    "text-(align.*|indent|transform|shadow|wrap.*|rendering|emphasis.*|underline.*)|visibility|cursor|direction|" +
    "writing-mode|list-style-.*|quotes|hyphens|tab-size|(caret|accent|scrollbar)-color|pointer-events|image-rendering|" +
    "border-(collapse|spacing)|caption-side|empty-cells|fill.*|stroke.*|-webkit-(text-(fill|stroke)|font|border-\\w+-spacing).*)$",
);

/** `margin-inline-start` is `margin-left`, where lines run from left to right. */
function physical(name: string, rightToLeft: boolean): string {
  const [start, end] = rightToLeft ? ["right", "left"] : ["left", "right"];
  const sides = { "inline-start": start, "inline-end": end, "block-start": "top", "block-end": "bottom" };
  const sizes = { "inline-size": "width", "block-size": "height" };
  return Object.entries({ ...sides, ...sizes }).reduce((it, [logical, side]) => it.replace(logical, side), name)
    .replace(/^inset-(?=top|bottom|left|right)/, "");
}

function winnerAmong(
  { inlineStyle, matchedCSSRules = [], attributesStyle }: Matches,
  sets: (name: string) => boolean,
): Winner | undefined {
  // Chrome lists the rules from the weakest to the strongest.
  const rules = matchedCSSRules.map(({ rule, matchingSelectors }) => {
    const { style, selectorList, origin, layers = [], nestingSelectors = [] } = rule;
    const matched = selectorList.selectors[matchingSelectors.at(-1) ?? 0]?.text ?? selectorList.text;
    const selector = [...nestingSelectors.toReversed(), matched].join(" { ") + " }".repeat(nestingSelectors.length);
    const isBrowsers = origin === "user-agent";
    const layer = isBrowsers ? "browser" : layers.map(({ text }) => `@${text}`).join();
    return { style, selector: isBrowsers ? `the browser's rule for ${selector}` : selector, layer };
  });
  const styles = [
    ...rules.filter(({ layer }) => layer === "browser"),
    { style: attributesStyle, selector: "an attribute", layer: "" },
    ...rules.filter(({ layer }) => layer !== "browser"),
    { style: inlineStyle, selector: "its style attribute", layer: "" },
  ];
  const candidates = styles.flatMap(({ style, selector, layer }) => {
    const all = style?.cssProperties.filter(({ disabled, parsedOk = true }) => !disabled && parsedOk) ?? [];
    // Chrome adds the longhands again, with no place in the text.
    const written = all.some(({ range }) => range) ? all.filter(({ range }) => range) : all;
    return written.filter(({ name, longhandProperties = [] }) =>
      sets(name) || longhandProperties.some((it) => sets(it.name))
    )
      .map(({ name, value, important, range }) => {
        const winner = { selector, declared: `${name}: ${value}`, styleSheetId: style?.styleSheetId, range };
        return {
          winner: style === inlineStyle ? { selector, declared: winner.declared } : winner,
          important,
          layer,
          style,
        };
      });
  });
  const important = candidates.filter((it) => it.important);
  const isFirst = important[0]?.layer === "browser" || important.at(-1)?.style !== inlineStyle;
  // Among important declarations, the earliest layer wins.
  const strongest = isFirst ? important.findLast(({ layer }) => layer === important[0]?.layer) : important.at(-1);
  return (strongest ?? candidates.at(-1))?.winner;
}

/** Undefined if nothing sets this longhand, so that it has its initial value. */
export function winnerOf(
  matches: Protocol.CSS.GetMatchedStylesForNodeResponse,
  longhand: string,
  rightToLeft: boolean,
): Winner | undefined {
  const sets = (name: string): boolean => physical(name, rightToLeft) === physical(longhand, rightToLeft);
  const own = winnerAmong(matches, sets);
  if (own || !INHERITED.test(longhand)) return own;
  const outer = matches.inherited?.values().map((it) => winnerAmong(it, sets)).find(Boolean);
  return outer && { ...outer, inherited: true };
}
