import * as v from "valibot";
import { ignore } from "../../cdp/errors.ts";
import { invalid } from "../base/errors.ts";
import { clip, quote, shortUrl } from "../base/text.ts";
import { type Call, integer, optional, sessionTool, Text } from "../dispatch/tool.ts";
import { resolveAddress } from "../page/address.ts";
import { describeDialog } from "../page/dialogs.ts";
import type { Tab } from "../page/tab.ts";

const TabData = v.object({
  index: v.number(),
  targetId: v.string(),
  name: v.optional(v.string()),
  url: v.string(),
  title: v.string(),
  active: v.boolean(),
  hasDialog: v.optional(v.boolean()),
});
/** How long a list waits for the active tab's calls, which may be about to open or change a tab. */
const CATCH_UP_MS = 3000;

async function listing(
  { session: { tabs }, deadline }: Call,
): Promise<{ text: string; tabs: v.InferOutput<typeof TabData>[] }> {
  const open = [...tabs.all];
  const titles = await Promise.all(open.map((tab) => tab.title(deadline).catch(ignore)));
  const data = open.map((tab, index) => {
    return {
      index,
      targetId: tab.targetId,
      name: tab.name,
      url: clip(tab.url, 2000),
      title: clip(titles[index] ?? "", 200),
      active: tab === tabs.active,
      hasDialog: tab.dialogs.pending && true,
    };
  });
  const lines = data.map(({ index, name, url, title, active }) => {
    const { failure, dialogs: { pending } } = open[index] as Tab;
    const states = [
      name && `name=${quote(name)}`,
      active && "active",
      failure && "crashed",
      pending && describeDialog(pending, 40),
    ];
    return `${index}: ${quote(clip(title, 80))} ${shortUrl(url)}${
      states.map((state) => state ? ` [${state}]` : "").join("")
    }`;
  });
  return { text: lines.join("\n") || "No tab is open", tabs: data };
}

function catchUp({ session: { tabs }, deadline, nested }: Call): Promise<unknown> {
  return deadline.attempt(CATCH_UP_MS, async () => nested || await tabs.active?.queue.drained);
}

async function choose(call: Call, wanted: string | number | undefined): Promise<Tab> {
  const { tabs } = call.session;
  function find(): Tab | undefined {
    if (wanted === undefined) return tabs.active;
    return typeof wanted === "number" ? tabs.all[wanted] : tabs.choose(wanted);
  }
  if (!find()) await catchUp(call);
  const tab = find();
  if (!tab) throw tabs.missing(wanted ?? "active");
  return tab;
}

export const tabs = sessionTool({
  name: "browser_tabs",
  group: "core",
  summary: "List, open, switch to or close tabs. existing lists a connected browser's own, to switch to.",
  effect: "act",
  disturbsTabs: true,
  shared: ["tab"],
  input: {
    action: v.optional(v.picklist(["list", "new", "switch", "close", "existing"])),
    url: v.optional(Text),
    name: optional(v.pipe(Text, v.maxLength(100)), "For a new tab"),
    index: v.optional(integer(0, 1000)),
  },
  output: {
    tabs: v.array(TabData),
    targetId: v.optional(v.string()),
    existing: v.optional(v.array(v.object({ targetId: v.string(), url: v.string(), title: v.string() }))),
  },
  async run({ action = "list", url, name, tab: id, index }, call) {
    const { session: { tabs }, config, deadline, maxChars } = call;
    if (id !== undefined && index !== undefined) throw invalid("Cannot use both tab and index", "Give one");
    if (action === "existing") {
      return { ...await listing(call), ...await (await import("./existing_tabs.ts")).listExisting(call) };
    }
    if (action === "list" || action === "close") {
      const closing = action === "close" ? await choose(call, index ?? id ?? name) : undefined;
      await (closing ? tabs.close(closing, deadline) : catchUp(call));
      if (tabs.active) tabs.leave(tabs.active);
      const list = await listing(call);
      const closed = closing?.lent ? "let go of the tab, which is the user's and stays open" : "closed the tab";
      return {
        ...list,
        text: closing ? `${closed}\n${list.text}` : list.text,
        targetId: (closing ?? list.tabs.find(({ active }) => active))?.targetId,
      };
    }

    if (action === "switch" && (index ?? id ?? name) === undefined) {
      throw invalid("Cannot tell which tab to switch to", "Give tab or index");
    }
    if (action === "new" && name && tabs.find(name)) {
      throw invalid(`Cannot open a second tab named ${quote(name)}`, "Switch to it, or choose another name");
    }
    if (action === "new" && url) resolveAddress(url, config);
    const isExisting = config.connect && id && /^[\dA-F]{32}$/.test(id) && !tabs.find(id);
    let tab: Tab;
    if (action === "new") tab = await tabs.open(name, deadline);
    else if (isExisting) tab = await (await import("./existing_tabs.ts")).attachExisting(call, id);
    else tab = await choose(call, index ?? id ?? name);
    tabs.active = tab;
    call.ledger.record("done");
    if (!config.headless && !config.connect) tab.page.session.post("Page.bringToFront", {});
    const shared = { tab: tab.targetId, max_chars: Math.max(200, maxChars - 300 * tabs.all.length) };
    const shown = action === "new"
      ? url && await call.step("browser_navigate", { url, ...shared })
      : await call.step("browser_snapshot", shared).catch((failure) => ({ text: failure.text }));
    const list = await listing(call);
    return { ...shown || {}, ...list, text: shown ? `${list.text}\n${shown.text}` : list.text, targetId: tab.targetId };
  },
});
