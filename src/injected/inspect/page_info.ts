import { isCredentialName } from "../../base/secret_names.ts";
import * as dom from "../dom/dom.ts";
import * as visibility from "../dom/visibility.ts";

// What a page says of itself, and what it holds.

const cut = (text: string | null, most: number): string => dom.squash(text).slice(0, most).toWellFormed();
const count = (selector: string): number => document.querySelectorAll(selector).length;
let eye: visibility.VisibilityCache;
const isShown = (element: Element): boolean => visibility.isShown(eye.ofWhole(element));
const visible = <E extends Element>(selector: string, most: number): E[] => [
  ...document.querySelectorAll<E>(selector).values().filter(isShown).take(most),
];
const SCROLL_BAR_PX = 20;
const LANDMARKS = {
  header: "banner",
  nav: "navigation",
  main: "main",
  aside: "complementary",
  footer: "contentinfo",
  search: "search",
};

function metadata(): Record<string, string> {
  const pairs = [...document.querySelectorAll<HTMLMetaElement>("meta[content]:is([name],[property])")]
    .map((meta) => [cut(meta.getAttribute("property") ?? meta.name, 50).toLowerCase(), cut(meta.content, 300)])
    // Frameworks keep their forgery tokens here.
    .filter(([name = ""]) => !isCredentialName(name) && !name.includes("nonce"));
  return { ...Object.fromEntries(pairs.slice(0, 30)), charset: document.characterSet };
}

function timing() {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const ms = (time = 0): number => Math.round(time);
  return {
    startedAt: ms(performance.timeOrigin),
    domInteractive: ms(entry?.domInteractive),
    domContentLoaded: ms(entry?.domContentLoadedEventEnd),
    domComplete: ms(entry?.domComplete),
    load: ms(entry?.loadEventEnd),
  };
}

/** A phone zooms out to fit a page that is too wide, and the window grows with that. */
function screenSize(): { width: number; height: number } {
  const share = (visualViewport?.scale ?? 1) < 1 || document.documentElement.clientWidth + SCROLL_BAR_PX < innerWidth
    ? document.documentElement.clientWidth / innerWidth
    : 1;
  return { width: Math.round(innerWidth * share), height: Math.round(innerHeight * share) };
}

const ROLES: Record<string, string> = {
  a: "link",
  select: "combobox",
  button: "button",
  summary: "button",
  submit: "button",
  reset: "button",
  image: "button",
  checkbox: "checkbox",
  radio: "radio",
  range: "slider",
  number: "spinbutton",
  search: "searchbox",
};
const STATES = {
  disabled: ":disabled,[aria-disabled=true]",
  checked: ":checked,[aria-checked=true]",
  required: ":required",
  expanded: "[aria-expanded=true]",
};

/** From the markup, at a small part of the cost of Chrome's tree. */
function describe(control: HTMLInputElement): { role: string; name: string; states: string[] } {
  const isField = dom.is(control, "input,select,textarea");
  const role = control.role ?? ROLES[control.localName === "input" ? control.type : control.localName] ?? "textbox";
  const name = [
    control.ariaLabelledByElements?.map((it) => it.textContent).join(" "),
    control.ariaLabel,
    dom.labelsOf(control)[0]?.innerText,
    isField ? role === "button" && control.value : control.innerText,
    control.querySelector("img[alt]")?.getAttribute("alt"),
    control.getAttribute("title"),
    control.getAttribute("placeholder"),
  ].find((it) => it && it.trim());
  return {
    role,
    name: cut(name || "", 200),
    states: Object.entries(STATES).flatMap(([state, it]) => dom.is(control, it) ? state : []),
  };
}

export function read(most: number, controls = 0) {
  const root = document.documentElement;
  eye = new visibility.VisibilityCache();
  return {
    title: cut(document.title, 500),
    readyState: document.readyState as string,
    language: cut(root.lang, 50),
    direction: getComputedStyle(root).direction,
    viewport: { ...screenSize(), devicePixelRatio },
    scroll: { x: scrollX, y: scrollY, width: root.scrollWidth, height: root.scrollHeight },
    counts: {
      links: count("a[href]"),
      buttons: count("button,[role=button],input:is([type=button],[type=submit])"),
      inputs: count("input,textarea,select"),
      visibleInputs: visible("input,textarea,select", Infinity).length,
      controls: count(dom.CONTROL),
      images: count("img"),
      scripts: count("script"),
      forms: count("form"),
      iframes: count("iframe"),
      headings: count("h1,h2,h3,h4,h5,h6"),
    },
    metadata: metadata(),
    timing: timing(),
    landmarks: Object.entries(LANDMARKS).flatMap(([tag, role]) =>
      visible(`${tag},[role=${role}]`, 1).map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { role, bounds: { x, y, width, height } };
      })
    ),
    links: visible<HTMLAnchorElement>("a[href]:not(svg *)", most)
      .map((link) => ({ text: cut(link.innerText || link.ariaLabel, 200), url: cut(link.href, 2000) })),
    controls: visible<HTMLInputElement>(dom.CONTROL, controls).map(describe),
    // One that has not been loaded may take no room.
    images: [
      ...document.querySelectorAll<HTMLImageElement>("img[src]:not([src^='data:'])").values()
        .filter((it) => it.naturalWidth ? isShown(it) : it.checkVisibility()).take(most),
    ]
      .map((image) => ({ alt: cut(image.alt, 200), src: cut(image.currentSrc || image.src, 2000) })),
  };
}
