import * as dom from "../dom/dom.ts";
import { Namer } from "../naming/fallback_name.ts";
import { formulaHolders } from "../dom/maths.ts";
import { isSecret } from "../dom/secrecy.ts";
import { captionOf } from "../naming/seen_label.ts";
import { isSmallDocument } from "../observe/size.ts";
import { withAddedWords } from "../dom/style_rules.ts";
import { holdsWords, presentText, renderedText, seenText } from "../dom/text.ts";
import * as visibility from "../dom/visibility.ts";

// Finds elements by selector or by their words, through shadow roots.

/** Words, or a regular expression. */
export type Pattern = string | { source: string; flags: string };

export interface Criteria {
  selector?: string;
  text?: Pattern;
  label?: Pattern;
  placeholder?: Pattern;
  alt?: Pattern;
  title?: Pattern;
  testId?: Pattern;
  /** A form field's name, id, placeholder or label. */
  field?: string;
  exact?: boolean;
  /** Keep only whole matches, if there are any. */
  preferWhole?: boolean;
}

export interface Details {
  tag: string;
  text: string;
  attributes: Record<string, string>;
  bounds: { x: number; y: number; width: number; height: number };
  visible: boolean;
  fields?: Record<string, string | undefined>;
  html?: string;
}

const UNSHOWN = /^(script|style|template|noscript|head|title)$/;

function byXPath(path: string, scope?: Element): Element[] {
  const relative = scope ? path.replace(/^(\(*)\//, "$1./") : path;
  const result = document.evaluate(relative, scope ?? document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index) as Node);
  return [
    ...new Set(nodes.map((node) => dom.isElement(node) ? node : (node as Attr).ownerElement ?? node.parentElement)),
  ]
    .filter((element) => element !== null);
}

function byCss(selector: string): Element[] {
  const found = dom.all(selector);
  // A space in a selector may also step into a shadow root.
  const steps = selector.trim().match(/(?:\[[^\]]*\]|\([^)]*\)|\s*[>+~]\s*|[^\s[(])+/g) ?? [];
  if (found.length > 0 || steps.length < 2 || selector.includes(",")) return found;
  return dom.all(steps.pop() as string).filter((element) => {
    const wanted = [...steps];
    for (const outer of dom.ancestry(element).drop(1)) {
      if (wanted.length > 0 && dom.is(outer, wanted.at(-1) as string)) wanted.pop();
    }
    return wanted.length === 0;
  });
}

function byCssIn(scope: Element, given: string): Element[] {
  const selector = given.trim();
  if (/^[+~]/.test(selector)) {
    const siblings = [...scope.parentElement?.children ?? []];
    const own = `:scope > :nth-child(${siblings.indexOf(scope) + 1})`;
    return [...scope.parentElement?.querySelectorAll(`${own} ${selector}`) ?? []];
  }
  if (selector === ":scope") return [scope];
  const shadows = dom.shadowsIn(scope);
  const deep = /^(>|:scope)/.test(selector) ? [] : shadows.flatMap((root) => [...root.querySelectorAll(selector)]);
  return [...scope.querySelectorAll(selector.startsWith(":scope") ? selector : `:scope ${selector}`), ...deep];
}

export function bySelector(selector: string, scope?: Element): Element[] {
  if (/^(\(*\.{0,2}\/|\.\.$|xpath=)/.test(selector)) return byXPath(selector.replace(/^xpath=/, ""), scope);
  const css = selector.replace(/^css=/, "");
  return scope ? byCssIn(scope, css) : byCss(css);
}

/** Words match in any case and in part, unless `exact`. */
export function matcher(pattern: Pattern, exact = false): (text: string) => boolean {
  if (typeof pattern !== "string") {
    const expression = new RegExp(pattern.source, pattern.flags.replace(/[gy]/g, ""));
    return (text) => expression.test(dom.squash(text));
  }
  const wanted = dom.squash(pattern);
  return (text) => exact ? dom.squash(text) === wanted : dom.squash(text).toLowerCase().includes(wanted.toLowerCase());
}

/** Which of some texts a pattern matches. An expression that never ends hangs only this page. */
export const matchEach = (pattern: Pattern, texts: string[]): boolean[] => texts.map(matcher(pattern));

export function labelsOf(element: Element): string[] {
  const withoutFields = (label: Element): string =>
    [...label.childNodes].filter((node) => !dom.isElement(node) || !dom.is(node, dom.ANY_FIELD)).map((node) =>
      node.textContent
    )
      .join("");
  const legends = element.localName === "fieldset" ? element.querySelectorAll(":scope > legend") : [];
  const labels = [...dom.labelsOf(element), ...element.ariaLabelledByElements ?? [], ...legends];
  return [element.ariaLabel ?? "", ...labels.map(withoutFields)].map((text) => text.replace(/[\s:*]+$/, ""));
}

/** Reads an element's labels, and the name that a view gives it if that is not Chrome's. */
function namesBy(namer: Namer): (element: Element) => string[] {
  const known = new Map<Element, string[]>();
  return (element) => {
    const isOurs = !known.has(element) && dom.isRendered(element) &&
      (dom.isCustom(element) || namer.needsName(element));
    const names = known.get(element) ?? [...labelsOf(element), ...isOurs ? [namer.nameOf(element).name] : []];
    known.set(element, names);
    return names;
  };
}

/** The fields that a selector finds, and those that only their looks make such. */
const withDrawn = (selector: string, namer: Namer): Element[] => [
  ...dom.elements().filter((it) => it.matches(selector) || (dom.isRendered(it) && namer.drawn.of(it))),
];

function having(
  elements: Element[],
  wanted: Pattern,
  read: (element: Element) => (string | null)[],
  { exact, preferWhole }: Criteria,
): Element[] {
  const where = (test: (text: string) => boolean): Element[] =>
    elements.filter((element) => read(element).some((text) => text && test(text)));
  const plain = typeof wanted === "string" && preferWhole && !exact && dom.squash(wanted).toLowerCase();
  const whole = plain ? where((text) => dom.squash(text).toLowerCase() === plain) : [];
  return whole.some((it) => visibility.of(it) !== "unseen") ? whole : where(matcher(wanted, exact));
}

/** The innermost elements whose text an expression matches. One that is anchored may match a part and not the whole. */
function matchingText(test: (text: string) => boolean): Element[] {
  const found = dom.elements(document.body).filter((it) => !UNSHOWN.test(it.localName) && test(wordsIn(it))).toArray();
  const outer = new Set(found.flatMap((it) => [...dom.ancestry(it).drop(1)]));
  return found.filter((it) => !outer.has(it));
}

const BUTTON_INPUT = "input[type=submit],input[type=button]";

/** An element's text, without that of scripts and styles. */
export function wordsIn(element: Element): string {
  if (dom.is(element, BUTTON_INPUT)) return element.getAttribute("value") ?? "";
  if (!dom.shadowOf(element) && !element.querySelector("script,style,noscript")) return element.textContent;
  return dom.childrenOf(element).filter((node) => !UNSHOWN.test(node.nodeName.toLowerCase()))
    .map((node) => dom.isElement(node) ? wordsIn(node) : node.textContent).join("");
}

/** The innermost elements that hold a text. */
export function holders(wanted: string, scope: ParentNode[] = dom.roots()): Element[] {
  const plain = dom.squash(wanted).toLowerCase();
  // Folding the text of each large element would cost several times as much.
  const pattern = new RegExp(dom.squash(wanted).split(" ").map(RegExp.escape).join("\\s+"), "iu");
  const holds = (element: Element): boolean => !UNSHOWN.test(element.localName) && pattern.test(element.textContent);
  const ownText = (element: Element): string =>
    [...element.childNodes].filter((node) => !UNSHOWN.test(node.nodeName.toLowerCase())).map((node) => node.textContent)
      .join("");
  // Two cells that read "Item 70" and "0" do not hold "Item 700".
  const isBridged = (element: Element): boolean => {
    const shown = element.firstElementChild ? renderedText(element).toLowerCase() : plain;
    return !shown.includes(plain) && shown.replaceAll(" ", "").includes(plain.replaceAll(" ", ""));
  };
  const holdersIn = (parent: ParentNode): Element[] => [...parent.children].filter(holds);
  const descend = (holder: Element): Element[] => {
    const inner = holdersIn(holder);
    if (inner.length > 0) return inner.flatMap(descend);
    return pattern.test(ownText(holder)) && !isBridged(holder) ? [holder] : [];
  };
  return scope.flatMap(holdersIn).flatMap(descend);
}

/** Custom elements that take part in a form. They come second, as many only wrap a field. */
const customFields = (): Element[] => dom.all(":enabled,:disabled").filter(dom.isCustom);
const orElse = (found: Element[], other: () => Element[]): Element[] => found.length > 0 ? found : other();

function byField(fields: Element[], name: string, criteria: Criteria, namer: Namer): Element[] {
  const namesOf = namesBy(namer);
  const attribute = (key: string) => (): Element[] => fields.filter((field) => field.getAttribute(key) === name);
  const worded = (): Element[] =>
    having(fields, name, (field) => [field.getAttribute("placeholder"), ...namesOf(field)], criteria);
  const captioned = (): Element[] =>
    having(
      fields.filter((it) => dom.is(it, "[contenteditable],[role=textbox],textarea")),
      name,
      (it) => [captionOf(it)],
      criteria,
    );
  const [keyed = []] = [attribute("name")(), attribute("id")()].filter((found) => found.length > 0);
  if (keyed.some(dom.isRendered)) return keyed;
  // A widget may be drawn for a hidden field, and have its name for a label.
  if (keyed.length > 0) {
    return orElse(having(fields.filter(dom.isRendered), name, namesOf, { exact: true }), () => keyed);
  }
  return orElse(worded(), captioned);
}

/** `among`: only these may match. */
export function matching(criteria: Criteria, among?: Element[]): Element[] {
  const { selector, text, label, placeholder, alt, title, testId, field } = criteria;
  if (selector) return bySelector(selector);
  const namer = new Namer();
  if (field) {
    const named = (elements: Element[]): Element[] => byField(elements, field, criteria, namer);
    const fields = orElse(named(withDrawn(dom.ANY_FIELD, namer)), () => named(customFields()));
    return orElse(fields, () => named(dom.all("[role=radiogroup],fieldset")));
  }
  let found = among;
  if (testId) {
    const names = ["data-testid", "data-test-id", "data-test"];
    const read = (it: Element): (string | null)[] => names.map((name) => it.getAttribute(name));
    found = having(found ?? dom.all(names.map((name) => `[${name}]`).join()), testId, read, { exact: true });
  }
  for (const [name, wanted] of Object.entries({ placeholder, alt, title })) {
    if (wanted) found = having(found ?? dom.all(`[${name}]`), wanted, (it) => [it.getAttribute(name)], criteria);
  }
  if (label) {
    const labelled = (elements: Element[]): Element[] => having(elements, label, namesBy(namer), criteria);
    found = found
      ? labelled(found)
      : orElse(labelled(withDrawn(`${dom.ANY_FIELD},[aria-label],[aria-labelledby]`, namer)), () =>
        labelled(customFields()));
  }
  if (text) {
    found ??= typeof text === "string" ? [...holders(text), ...dom.all(BUTTON_INPUT)] : matchingText(matcher(text));
    found = having(found, text, (it) => [wordsIn(it)], criteria);
  }
  return found ?? [];
}

function markup(element: Element): string {
  const secret = [...dom.elements(element)].filter((it) => isSecret(it)).map((input) => input.getAttribute("value"))
    .filter((
      it,
    ) => it !== null);
  const escaped = (value: string): string =>
    value.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return secret.reduce(
    (html, value) => html.replaceAll(` value="${escaped(value)}"`, ""),
    element.outerHTML,
  );
}

/** The one radio button or check box, among some, that has this value or label. */
export function groupMember(matches: Element[], wanted: string): Element | undefined {
  const group = matches.filter((it) => dom.is(it, "[type=radio],[type=checkbox]") || dom.isCustom(it));
  const byValue = group.filter((it) => it.getAttribute("value") === wanted);
  const named = byValue.length > 0
    ? byValue
    : group.filter((it) => labelsOf(it).some((text) => dom.squash(text).toLowerCase() === wanted.toLowerCase()));
  return named.length === 1 ? named[0] : undefined;
}

/** Whether a text is seen anywhere in the document. */
export function shows(text: string): boolean {
  const plain = dom.squash(text).toLowerCase();
  const eye = new visibility.VisibilityCache();
  // In a large document, only where the text is worth a look.
  const tops = isSmallDocument()
    ? [document.documentElement]
    : [...holders(text.replaceAll("^", "")), ...shadowHolders(plain), ...withAddedWords(), ...formulaHolders()];
  return tops.some((top) => holdsWords(presentText(top, eye), plain));
}

const shadowHolders = (plain: string): Element[] =>
  dom.roots().flatMap((root) =>
    root instanceof ShadowRoot && renderedText(root.host).toLowerCase().includes(plain) ? root.host : []
  );

export const isEnabled = (element: Element): boolean =>
  !dom.is(element, ":disabled") && !dom.closest(element, "[aria-disabled=true]");

/** `@name` is an attribute and `.name` a property. A bare name is an attribute, unless its property is more current. */
function namedValue(element: Element, name: string): unknown {
  if (name.startsWith("@")) return element.getAttribute(name.slice(1));
  if (name.startsWith(".")) {
    // Markup comes only by way of `html`, which leaves out passwords.
    if (/HTML/.test(name)) return undefined;
    const property = Reflect.get(element, name.slice(1));
    return /^(string|number|boolean)$/.test(typeof property) ? property : undefined;
  }
  const live = ["value", "href", "src", "checked"].includes(name) ? Reflect.get(element, name) : undefined;
  return typeof live === "object" ? undefined : live ?? element.getAttribute(name);
}

export function details(elements: Element[], names: string[] | undefined, chars: number, withHtml: boolean): Details[] {
  const cut = (text: string, most = chars): string =>
    text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
  const eye = new visibility.VisibilityCache();
  return elements.map((element) => {
    const secret = isSecret(element);
    const visible = visibility.isShown(eye.ofWhole(element));
    // What is asked for by name is given though it is not seen, and marked so.
    const shownText = (most: number): string => visible ? seenText(element, eye, most * 4) : renderedText(element);
    const field = (name: string): string | undefined => {
      if (secret && /^[@.]?(default)?value/i.test(name)) return undefined;
      const value = name === "text" ? shownText(chars) : namedValue(element, name);
      return value === null || value === undefined ? undefined : cut(String(value));
    };
    const attributes = [...element.attributes].filter(({ name }) => !(secret && name === "value"))
      .slice(0, 30);
    return {
      tag: element.localName,
      text: cut(shownText(300), Math.min(chars, 300)),
      attributes: Object.fromEntries(
        attributes.map(({ name, value }) => [cut(name, 100), cut(value, Math.min(chars, 300))]),
      ),
      bounds: dom.boxOf(element).toJSON(),
      visible,
      fields: names && Object.fromEntries(names.map((name) => [name, field(name)])),
      html: withHtml ? cut(markup(element)) : undefined,
    };
  });
}
