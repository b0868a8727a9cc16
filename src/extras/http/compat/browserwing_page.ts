import { Failure } from "../../../base/errors.ts";
import type { ElementInfo } from "../../../snapshot/line.ts";
import { clip, squash } from "../../../base/text.ts";
import type { Ask } from "../request_context.ts";
import { BRIEF, type Match, matchesOf, shownValue } from "./common.ts";

// Elements and pages in BrowserWing's terms.

const INPUT = /^(textbox|searchbox|combobox|spinbutton|slider)$/;
const NOT_CONTROL = /^(heading|dialog|alertdialog)$/;
const RETRY_MS = 50;

/** What an identifier may mean, in the order in which they try it. */
function readingsOf(identifier: string): object[] {
  if (/^@?e\d+$/.test(identifier)) return [{ ref: identifier }];
  const [, kind, rest] = /^(css|xpath):(.*)$/s.exec(identifier) ?? [];
  if (kind) return [{ selector: `${kind}=${rest}` }];
  if (/^([#.][a-z_-]|\[|\(*\/)/i.test(identifier)) return [{ selector: identifier }];
  const named = [true, false].flatMap((exact) => ["button", "link"].map((role) => ({ role, name: identifier, exact })));
  return [
    { selector: identifier },
    ...[...named, { label: identifier }, { placeholder: identifier }, { text: identifier }].map((by) => ({ by })),
  ];
}

/** The first reading that something fits. A selector takes its first visible match; words must fit only one thing. */
export async function look(ask: Ask, identifier: string, hidden = false): Promise<object | undefined> {
  const readings = readingsOf(identifier);
  for (const reading of readings) {
    if ("ref" in reading) return reading;
    const matches = await matchesOf(ask, { ...reading, limit: 50 }).catch((failure: Failure) => {
      // Words need not be a selector.
      if (failure.code === "INVALID_PARAMETER" && readings.length > 1) return [];
      throw failure;
    });
    const first = matches.find(({ states }) => !states.includes("hidden")) ?? (hidden ? matches[0] : undefined);
    if (first) return "by" in reading ? reading : { ref: first.ref };
  }
}

export async function targetOf(ask: Ask, identifier: string, seconds: number, hidden = false): Promise<object> {
  for (const end = Date.now() + seconds * 1000;; await ask("browser_wait", { ms: RETRY_MS, ...BRIEF })) {
    const target = await look(ask, identifier, hidden) ??
      // A styled control hides the native one that a selector names.
      (Date.now() >= end ? await look(ask, identifier, true) : undefined);
    if (target) return target;
    if (Date.now() < end) continue;
    throw new Failure("ELEMENT_NOT_FOUND", {
      message: `Cannot find ${JSON.stringify(clip(identifier, 100))}`,
      hint: "GET /snapshot lists the elements",
    });
  }
}

export async function controls(
  ask: Ask,
): Promise<Record<"clickable" | "inputs", (ElementInfo & { placeholder?: string })[]>> {
  const { elements } = await ask("browser_snapshot", { mode: "interactive" });
  const hinted = new Map(
    (await matchesOf(ask, { selector: "[placeholder]" })).map(({ ref, attributes }) => [ref, attributes.placeholder]),
  );
  const all = (elements as ElementInfo[]).filter(({ role }) => !NOT_CONTROL.test(role)).map((it) => ({
    ...it,
    placeholder: hinted.get(it.ref),
  }));
  return { clickable: all.filter(({ role }) => !INPUT.test(role)), inputs: all.filter(({ role }) => INPUT.test(role)) };
}

export async function snapshotText(ask: Ask): Promise<string> {
  const { clickable, inputs } = await controls(ask);
  // A page's words must not pass for a ref.
  const plain = (text: string): string => squash(text).replace(/@(?=e\d)/g, "@ ");
  const lines = (elements: typeof inputs): string[] =>
    elements.map(({ ref, name, role, placeholder, states }) => {
      const notes = Object.entries({ placeholder, value: shownValue(states) }).map(([key, text]) =>
        text ? ` [${key}: ${plain(text)}]` : ""
      );
      return `  @${ref} ${plain(name)} (role: ${role})${notes.join("")}`;
    });
  return ["Clickable Elements:", ...lines(clickable), "", "Input Elements:", ...lines(inputs)].join("\n");
}

export function listed({ ref, role, name, states, placeholder = "" }: ElementInfo & { placeholder?: string }): object {
  const described = { ID: ref, RefID: ref, Role: role, Type: role, Label: name, Text: name, Description: "" };
  const state = {
    Value: shownValue(states) ?? "",
    IsInteractive: true,
    IsEnabled: !states.includes("disabled"),
    IsVisible: true,
  };
  const unused = {
    AXNodeID: "",
    BackendNodeID: 0,
    Attributes: {},
    Children: [],
    Metadata: {},
    XPath: "",
    Position: { X: 0, Y: 0, Width: 0, Height: 0 },
  };
  return { ...described, ...state, Placeholder: placeholder, Selector: `@${ref}`, ...unused };
}

export interface Extraction {
  selector: string;
  type?: string;
  attr?: string;
  fields?: string[];
  multiple?: boolean;
}

export async function extracted(
  ask: Ask,
  { selector, type, attr = "", fields = ["text"], multiple }: Extraction,
): Promise<unknown> {
  const prefix = { attribute: "@", property: "." }[type ?? ""];
  const named = type ? [type] : fields;
  const keys = prefix ? [attr] : named;
  const fieldOf = (key: string): string =>
    prefix ? prefix + key : { text: ".innerText", value: "value" }[key] ?? `@${key}`;
  const withHtml = keys.includes("html");
  const matches = await matchesOf(ask, {
    selector,
    fields: keys.map(fieldOf),
    include_html: withHtml,
    ...!multiple && { limit: 1 },
  });
  const results = matches.map((it: Match) =>
    Object.fromEntries(keys.map((key) => [key, key === "html" ? it.html : it.fields?.[fieldOf(key)]]))
  );
  if (multiple || results[0]) return multiple ? results : results[0];
  throw new Failure("ELEMENT_NOT_FOUND", {
    message: `Cannot find ${JSON.stringify(clip(selector, 100))}`,
    hint: "Wait for it first",
  });
}

export async function pageInfo(ask: Ask): Promise<object> {
  const info = await ask("browser_info", { limit: 0 });
  const { url, title, readyState, language, direction } = info;
  const { viewport, scroll, timing, counts: { controls, visibleInputs, ...counts } } = info as unknown as Record<
    "viewport" | "scroll" | "timing" | "counts",
    Record<string, number>
  >;
  const camel = (key: string): string => key.replace(/:(\w)/, (_, letter: string) => letter.toUpperCase());
  return {
    url,
    title,
    viewport,
    documentState: { readyState, documentElement: true, body: true },
    elementCounts: counts,
    scroll: {
      scrollX: scroll.x,
      scrollY: scroll.y,
      scrollWidth: scroll.width,
      scrollHeight: scroll.height,
      isScrollable: Number(scroll.height) > Number(viewport.height),
    },
    metadata: Object.fromEntries(Object.entries(info.metadata as object).map(([key, value]) => [camel(key), value])),
    performance: {
      navigationStart: timing.startedAt,
      domContentLoadedTime: timing.domContentLoaded,
      loadTime: timing.load,
      domInteractive: timing.domInteractive,
      domComplete: timing.domComplete,
    },
    interactive: { clickableElements: controls, inputElements: counts.inputs, visibleInputs },
    language: { language, direction },
  };
}
