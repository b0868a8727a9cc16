import * as dom from "./dom.ts";
import { Namer } from "./fallback_name.ts";
import { formulaHolders } from "./maths.ts";
import { holding } from "./rows.ts";
import { isSecret } from "./secrecy.ts";
import { captionOf } from "./seen_label.ts";
import { isSmallDocument } from "./size.ts";
import { withAddedWords } from "./style_rules.ts";
import { holdsWords, presentText, renderedText, seenText } from "./text.ts";
import * as visibility from "./visibility.ts";

// Finds elements by selector or by their words, through shadow roots.

export interface Criteria {
  selector?: string;
  text?: string;
  label?: string;
  placeholder?: string;
  testId?: string;
  /** A form field's name, id, placeholder or label. */
  field?: string;
  /** Text that the element's record must hold. */
  row?: string;
  exact?: boolean;
  /** Keep only whole matches, if there are any. */
  preferWhole?: boolean;
}

export interface Matches {
  total: number;
  elements: Element[];
  /** Whether a snapshot would list each. */
  visible: boolean[];
  /** Why the selector could not be used. */
  invalid?: string;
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

const roots = (): (Document | ShadowRoot)[] => [
  document,
  ...dom.elements().map(dom.shadowOf).filter((root) => root !== undefined),
];
const all = (selector: string): Element[] => roots().flatMap((root) => [...root.querySelectorAll(selector)]);

function byXPath(path: string): Element[] {
  const result = document.evaluate(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index) as Node);
  return [
    ...new Set(nodes.map((node) => dom.isElement(node) ? node : (node as Attr).ownerElement ?? node.parentElement)),
  ]
    .filter((element) => element !== null);
}

function byCss(selector: string): Element[] {
  const found = all(selector);
  // A space in a selector may also step into a shadow root.
  const steps = selector.trim().match(/(?:\[[^\]]*\]|\([^)]*\)|\s*[>+~]\s*|[^\s[(])+/g) ?? [];
  if (found.length > 0 || steps.length < 2 || selector.includes(",")) return found;
  return all(steps.pop() as string).filter((element) => {
    const wanted = [...steps];
    for (const outer of dom.ancestry(element).drop(1)) {
      if (wanted.length > 0 && dom.is(outer, wanted.at(-1) as string)) wanted.pop();
    }
    return wanted.length === 0;
  });
}

function labelsOf(element: Element): string[] {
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
  wanted: string,
  read: (element: Element) => (string | null)[],
  criteria: Criteria,
): Element[] {
  const plain = dom.squash(wanted).toLowerCase();
  const where = (test: (text: string) => boolean): Element[] =>
    elements.filter((element) => read(element).some((text) => text && test(dom.squash(text))));
  if (criteria.exact) return where((text) => text === dom.squash(wanted));
  const whole = criteria.preferWhole ? where((text) => text.toLowerCase() === plain) : [];
  return whole.some((it) => visibility.of(it) !== "unseen")
    ? whole
    : where((text) => text.toLowerCase().includes(plain));
}

/** The innermost elements that hold a text. */
export function holders(wanted: string, scope: ParentNode[] = roots()): Element[] {
  const plain = dom.squash(wanted).toLowerCase();
  const holds = (element: Element): boolean =>
    !UNSHOWN.test(element.localName) && dom.squash(element.textContent).toLowerCase().includes(plain);
  const ownText = (element: Element): string =>
    [...element.childNodes].filter((node) => !UNSHOWN.test(node.nodeName.toLowerCase())).map((node) => node.textContent)
      .join("");
  // Two cells that read "Item 70" and "0" do not hold "Item 700".
  const isBridged = (element: Element): boolean => {
    const shown = element.firstElementChild ? renderedText(element).toLowerCase() : plain;
    return !shown.includes(plain) && shown.replaceAll(" ", "").includes(plain.replaceAll(" ", ""));
  };
  const descend = (parent: ParentNode): Element[] =>
    [...parent.children].filter(holds).flatMap((child) => {
      const inner = descend(child);
      if (inner.length > 0 || [...child.children].some(holds)) return inner;
      return dom.squash(ownText(child)).toLowerCase().includes(plain) && !isBridged(child) ? child : [];
    });
  return scope.flatMap(descend);
}

/** Custom elements that take part in a form. They come second, as many only wrap a field. */
const customFields = (): Element[] => all(":enabled,:disabled").filter(dom.isCustom);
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

function matching(criteria: Criteria, among: Element[] | undefined): Element[] {
  const { selector, text, label, placeholder, testId, field } = criteria;
  if (selector) {
    return /^(\(*\/|xpath=)/.test(selector)
      ? byXPath(selector.replace(/^xpath=/, ""))
      : byCss(selector.replace(/^css=/, ""));
  }
  const namer = new Namer();
  if (field) {
    const named = (elements: Element[]): Element[] => byField(elements, field, criteria, namer);
    const fields = orElse(named(withDrawn(dom.ANY_FIELD, namer)), () => named(customFields()));
    return orElse(fields, () => named(all("[role=radiogroup],fieldset")));
  }
  let found = among;
  if (testId) {
    const names = ["data-testid", "data-test-id", "data-test"];
    found = (found ?? all(names.map((name) => `[${name}]`).join())).filter((it) =>
      names.some((name) => it.getAttribute(name) === testId)
    );
  }
  if (placeholder) {
    found = having(found ?? all("[placeholder]"), placeholder, (it) => [it.getAttribute("placeholder")], criteria);
  }
  if (label) {
    const labelled = (elements: Element[]): Element[] => having(elements, label, namesBy(namer), criteria);
    found = found
      ? labelled(found)
      : orElse(labelled(withDrawn(`${dom.ANY_FIELD},[aria-label],[aria-labelledby]`, namer)), () =>
        labelled(customFields()));
  }
  if (text) {
    const buttons = "input[type=submit],input[type=button]";
    const read = (
      it: Element,
    ): (string | null)[] => [dom.is(it, buttons) ? it.getAttribute("value") : it.textContent];
    found = having(found ?? [...holders(text), ...all(buttons)], text, read, criteria);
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

/** Some of the matches, from `start`. With `visibleFirst`, the visible ones lead. */
export function matches(
  criteria: Criteria,
  among: Element[] | undefined,
  start: number,
  most: number,
  visibleFirst: boolean,
): Matches {
  try {
    const all = matching(criteria, among);
    const found = criteria.row ? holding(all, criteria.row, criteria.preferWhole === true) : all;
    const eye = new visibility.VisibilityCache();
    const isListed = (it: Element): boolean => eye.ofWhole(it) !== "unseen";
    const shown = visibleFirst ? [...found.values().filter(isListed).take(start + most)] : [];
    const elements = [...new Set([...shown, ...found.slice(0, start + most)])].slice(start, start + most);
    return { total: found.length, elements, visible: elements.map(isListed) };
  } catch (error) {
    if (!(error instanceof DOMException) && !(error instanceof TypeError)) throw error;
    return { total: 0, elements: [], visible: [], invalid: error.message.replace(/^Failed to execute.*?: /, "") };
  }
}

/** The one radio button or check box, among the matches, that has this value or label. */
export function groupMember(criteria: Criteria, wanted: string): Element | undefined {
  const group = matching(criteria, undefined).filter((it) =>
    dom.is(it, "[type=radio],[type=checkbox]") || dom.isCustom(it)
  );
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
  roots().flatMap((root) =>
    root instanceof ShadowRoot && renderedText(root.host).toLowerCase().includes(plain) ? root.host : []
  );

export const isEnabled = (element: Element): boolean =>
  !dom.is(element, ":disabled") && !dom.closest(element, "[aria-disabled=true]");

export function details(elements: Element[], names: string[] | undefined, chars: number, withHtml: boolean): Details[] {
  const cut = (text: string, most = chars): string =>
    text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
  const eye = new visibility.VisibilityCache();
  return elements.map((element) => {
    const secret = isSecret(element);
    const visible = visibility.isShown(eye.ofWhole(element));
    // What is asked for by name is given though it is not seen, and marked so.
    const textOf = (most: number): string => visible ? seenText(element, eye, most * 4) : renderedText(element);
    const field = (name: string): string | undefined => {
      if (secret && /^[@.]?(default)?value/i.test(name)) return undefined;
      if (/^[@.]/.test(name)) {
        // Markup comes only by way of `html`, which leaves out passwords.
        const raw = name[0] === "@"
          ? element.getAttribute(name.slice(1))
          : /HTML/.test(name)
          ? null
          : Reflect.get(element, name.slice(1));
        return /^(string|number|boolean)$/.test(typeof raw) ? cut(String(raw)) : undefined;
      }
      const live = name === "value" || name === "href" || name === "src" || name === "checked"
        ? Reflect.get(element, name)
        : undefined;
      const value = name === "text"
        ? textOf(chars)
        : typeof live === "object"
        ? undefined
        : live ?? element.getAttribute(name);
      return value === null || value === undefined ? undefined : cut(String(value));
    };
    const attributes = [...element.attributes].filter(({ name }) => !(secret && name === "value"))
      .slice(0, 30);
    return {
      tag: element.localName,
      text: cut(textOf(300), Math.min(chars, 300)),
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
