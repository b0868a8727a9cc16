import * as v from "valibot";
import type { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { squash } from "../../../base/text.ts";
import { integer, type Reply, Text } from "../../../dispatch/tool.ts";
import type { Ask } from "../request_context.ts";
import { controls, extracted, listed, look, pageInfo, snapshotText, targetOf } from "./browserwing_page.ts";
import { BRIEF, type DialogAnswer, matchesOf, pageText, picture, type TabInfo } from "./common.ts";

// BrowserWing's commands, as calls of axle's tools.

/** What one key has told the executor to remember. */
export interface Standing {
  dialog?: DialogAnswer;
}

export interface Done {
  message?: string;
  data?: object;
  /** Fields beside `success`, for the commands that answer with no envelope. */
  bare?: object;
}

export interface Command {
  method: "GET" | "POST";
  description: string;
  input: v.ObjectSchema<v.ObjectEntries, undefined>;
  run(args: never, ask: Ask, standing: Standing): Promise<Done>;
}

function command<E extends v.ObjectEntries>(
  method: Command["method"],
  description: string,
  input: E,
  run: (args: v.InferOutput<v.ObjectSchema<E, undefined>>, ask: Ask, standing: Standing) => Promise<Done>,
): Command {
  return { method, description, input: v.object(input), run };
}

const Flag = v.optional(v.boolean());
const seconds = (usual: number): v.GenericSchema<number | undefined, number> =>
  v.pipe(
    v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.maxTimeoutMs / 1000)), usual),
    v.transform((it) => it || usual),
  );
const On = { identifier: Text, timeout: seconds(10) };

export const said = ({ text, summary = text }: Reply, data?: object): Done => ({ message: String(summary), data });

async function on(
  ask: Ask,
  tool: string,
  { identifier, timeout }: { identifier: string; timeout: number },
  args: object = {},
): Promise<Reply> {
  const target = await targetOf(ask, identifier, timeout, tool === "browser_upload" || tool === "browser_select");
  return await ask(tool, { ...target, ...args, timeout_ms: Math.ceil(timeout * 1000), ...BRIEF });
}

async function withTree(ask: Ask, reply: Reply, data?: object): Promise<Done> {
  // The action has been done, whatever now keeps the page from being read.
  return said(reply, { ...data, semantic_tree: await snapshotText(ask).catch((failure) => failure.message) });
}

const travel = (description: string, action: string): Command =>
  command("POST", description, {}, async (_, ask) => said(await ask("browser_navigate", { action, ...BRIEF })));

const reading = (description: string, key: string, field: string): Command =>
  command("POST", description, On, async ({ identifier, timeout }, ask) => {
    const [match] = await matchesOf(ask, {
      ...await targetOf(ask, identifier, timeout, true),
      fields: [field],
      limit: 1,
    });
    return { data: { [key]: match?.fields?.[field] ?? "" } };
  });

const listing = (description: string, kind: "clickable" | "inputs"): Command =>
  command("GET", description, {}, async (_, ask) => {
    const elements = (await controls(ask))[kind].map(listed);
    return { bare: { elements, count: elements.length } };
  });

const snapshot = command("GET", "List the page's controls, with their refs", {}, async (_, ask) => {
  const text = await snapshotText(ask);
  return { message: text, bare: { snapshot: text, snapshot_text: text } };
});

export const COMMANDS: Record<string, Command> = {
  "navigate": command("POST", "Open an address", {
    url: Text,
    wait_until: v.optional(v.picklist(["load", "domcontentloaded", "networkidle"])),
    timeout: seconds(60),
  }, async ({ url, wait_until, timeout }, ask) => {
    const reply = await ask("browser_navigate", { url, wait_until, timeout_ms: Math.ceil(timeout * 1000), ...BRIEF });
    return said(reply, { url, accessibility_snapshot: await snapshotText(ask).catch(() => undefined) });
  }),
  "go-back": travel("Go back", "back"),
  "go-forward": travel("Go forward", "forward"),
  "reload": travel("Reload the page", "reload"),
  "click": command(
    "POST",
    "Click an element",
    { ...On, button: v.optional(v.picklist(["left", "right", "middle"])), click_count: v.optional(integer(0, 3)) },
    async (args, ask) =>
      withTree(
        ask,
        await on(ask, "browser_click", args, { button: args.button, count: args.click_count || undefined }),
      ),
  ),
  "type": command(
    "POST",
    "Add text to a field, or with clear replace its text",
    { ...On, text: v.string(), clear: Flag, delay: v.optional(v.number()) },
    async ({ text, clear, delay, ...args }, ask) =>
      withTree(ask, await on(ask, clear ? "browser_fill" : "browser_type", args, { text, humanize: Boolean(delay) }), {
        text,
      }),
  ),
  "select": command(
    "POST",
    "Choose an option by its text or value",
    { ...On, value: v.string() },
    async ({ value, ...args }, ask) =>
      withTree(ask, await on(ask, "browser_select", args, { values: [value] }), { value }),
  ),
  "hover": command(
    "POST",
    "Rest the pointer on an element",
    On,
    async (args, ask) => said(await on(ask, "browser_hover", args)),
  ),
  "wait": command("POST", "Wait for an element's state", {
    identifier: Text,
    state: v.optional(v.picklist(["visible", "hidden", "enabled"]), "visible"),
    timeout: seconds(30),
  }, async ({ identifier, state, timeout }, ask) => {
    const target = state === "hidden" ? await look(ask, identifier) : await targetOf(ask, identifier, timeout, true);
    const wanted = /^[#.[]/.test(identifier) ? { selector: identifier } : target;
    return wanted
      ? said(await ask("browser_wait", { ...wanted, state, timeout_ms: Math.ceil(timeout * 1000), ...BRIEF }))
      : { message: "It is not shown" };
  }),
  "press-key": command("POST", "Press a key, such as Enter or Ctrl+S", {
    key: Text,
    ctrl: Flag,
    shift: Flag,
    alt: Flag,
    meta: Flag,
  }, async ({ key, ...held }, ask) => {
    const modifiers = Object.entries(held).filter(([, down]) => down).map(([name]) => name);
    return said(await ask("browser_press", { key, modifiers, ...BRIEF }));
  }),
  "scroll-to-bottom": command(
    "POST",
    "Scroll to the end of the page",
    {},
    async (_, ask) => said(await ask("browser_scroll", { to: "bottom", ...BRIEF })),
  ),
  "resize": command(
    "POST",
    "Set the viewport",
    { width: v.number(), height: v.number() },
    async (viewport, ask) => said(await ask("browser_emulate", { viewport })),
  ),
  "drag": command(
    "POST",
    "Drag one element onto another",
    { from_identifier: Text, to_identifier: Text },
    async ({ from_identifier, to_identifier }, ask) => {
      const [to] = await matchesOf(ask, { ...await targetOf(ask, to_identifier, 10), limit: 1 });
      return said(await on(ask, "browser_drag", { identifier: from_identifier, timeout: 10 }, { to_ref: to?.ref }));
    },
  ),
  "file-upload": command(
    "POST",
    "Give files on the server to a file input",
    { ...On, file_paths: v.array(Text) },
    async (args, ask) => said(await on(ask, "browser_upload", args, { paths: args.file_paths })),
  ),
  "fill-form": command("POST", "Set several fields, and submit if every one took", {
    fields: v.array(v.object({ name: Text, value: v.string() })),
    submit: Flag,
  }, async ({ fields, submit = false }, ask) => {
    const reply = await ask("browser_fill_form", { fields, submit, ...BRIEF }).catch((failure: Failure) =>
      failure.details?.fields ? failure.details : Promise.reject(failure)
    );
    const errors = (reply.fields as { field: string; error?: { message: string } }[]).flatMap(({ field, error }) =>
      error ? `${field}: ${error.message}` : []
    );
    const data = {
      filled_count: fields.length - errors.length,
      total_fields: fields.length,
      errors,
      submitted: reply.submitted === true,
    };
    const message = `Filled ${data.filled_count}/${fields.length} fields${
      data.submitted ? " and submitted the form" : ""
    }`;
    return { message, data, bare: { success: data.filled_count > 0 } };
  }),
  "handle-dialog": command("POST", "Say how dialogs are to be answered from now on", {
    accept: v.boolean(),
    text: v.optional(v.string()),
  }, async ({ accept, text }, ask, standing) => {
    standing.dialog = { action: accept ? "accept" : "dismiss", text };
    if ((await ask("browser_dialog", { action: "status" })).dialog) {
      await ask("browser_dialog", { ...standing.dialog, ...BRIEF });
    }
    return { message: `Dialogs will be ${accept ? "accepted" : "dismissed"}` };
  }),
  "get-text": reading("Get an element's text", "text", ".innerText"),
  "get-value": reading("Get a field's value", "value", "value"),
  "extract": command("POST", "Get text, HTML, attributes or properties of elements", {
    selector: Text,
    type: v.optional(v.picklist(["text", "html", "attribute", "property"])),
    attr: v.optional(Text),
    fields: v.optional(v.array(Text)),
    multiple: Flag,
  }, async (args, ask) => ({ data: { result: await extracted(ask, args) } })),
  "page-info": command(
    "GET",
    "Get the address, title, sizes and metadata",
    {},
    async (_, ask) => ({ data: await pageInfo(ask) }),
  ),
  "page-text": command(
    "GET",
    "Get all of the page's text",
    {},
    async (_, ask) => ({ data: { text: await pageText(ask) } }),
  ),
  "page-content": command("GET", "Get the page's HTML", {}, async (_, ask) => {
    const [root] = await matchesOf(ask, { selector: ":root", include_html: true, limit: 1 });
    return { data: { html: root?.html ?? "" } };
  }),
  "snapshot": snapshot,
  "semantic-tree": snapshot,
  "clickable-elements": listing("List what can be clicked", "clickable"),
  "input-elements": listing("List the fields", "inputs"),
  "screenshot": command("POST", "Take a picture, in Base64", {
    full_page: Flag,
    format: v.optional(v.picklist(["png", "jpeg", "jpg"]), "png"),
    quality: v.optional(integer(0, 100)),
  }, async ({ full_page, format, quality }, ask) => {
    const shot = await picture(ask, {
      full_page,
      format: format.replace("jpg", "jpeg"),
      quality: quality || undefined,
    });
    return said(shot, { data: shot.data, format, size: shot.bytes, path: shot.path });
  }),
  "evaluate": command(
    "POST",
    "Run a script",
    { script: Text },
    async ({ script }, ask) => ({
      data: { result: (await ask("browser_evaluate", { expression: script })).value ?? null },
    }),
  ),
  "tabs": command("POST", "List, open, switch to or close tabs", {
    action: v.picklist(["list", "new", "switch", "close"]),
    url: v.optional(Text),
    index: v.optional(integer(0, 1000), 0),
  }, async ({ action, url, index }, ask) => {
    const tabsBy = async (args: object): Promise<TabInfo[]> =>
      (await ask("browser_tabs", { ...args, ...BRIEF })).tabs as TabInfo[];
    const closing = action === "close" ? (await tabsBy({}))[index] : undefined;
    const all = await tabsBy({ action, ...{ new: { url }, list: {}, switch: { index }, close: { index } }[action] });
    const tabs = all.map(({ index, title, url, active }) => ({ index, title, url, active, type: "page" }));
    const message = tabs.map((tab) =>
      `[${tab.index}] ${squash(tab.title)} - ${tab.url}${tab.active ? " (active)" : ""}`
    ).join("\n");
    const one = closing ?? tabs.find(({ active }) => active);
    return {
      message,
      data: action === "list" ? { tabs, count: tabs.length } : { index: one?.index, url: one?.url, title: one?.title },
    };
  }),
  "close-page": command(
    "POST",
    "Close the active tab",
    {},
    async (_, ask) => said(await ask("browser_tabs", { action: "close" })),
  ),
  "console-messages": command("GET", "List the console's messages", {}, async (_, ask) => {
    const entries = (await ask("browser_console", { limit: LIMITS.consoleEntries })).entries as {
      level: string;
      text: string;
      timestamp: number;
    }[];
    return {
      data: {
        messages: entries.reverse().map(({ level, text, timestamp }) => ({ type: level, timestamp, args: [text] })),
      },
    };
  }),
  "network-requests": command("GET", "List the page's requests", {}, async (_, ask) => {
    const all = (await ask("browser_network", { limit: LIMITS.networkEntries })).requests as Record<string, unknown>[];
    return {
      data: {
        requests: all.reverse().map(({ url, method, startedAt, type }) => ({
          url,
          method,
          timestamp: startedAt,
          type,
        })),
      },
    };
  }),
};
