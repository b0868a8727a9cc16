import * as v from "valibot";
import { isFault } from "../../../cdp/errors.ts";
import { invalid } from "../../base/errors.ts";
import { Paged, pageText, whole } from "../../base/paging.ts";
import { clip, plural, quote, shortUrl } from "../../base/text.ts";
import { listReply, optional, type TabCall, Text, tool } from "../../dispatch/tool.ts";
import type { WebStorage } from "../../extras/logins/storage.ts";
import type { Item } from "../../session/visited.ts";
import { checkUse, Values } from "./login_common.ts";

const Shown = v.object({ key: v.string(), chars: v.number(), value: v.optional(v.string()) });
type Shown = v.InferOutput<typeof Shown>;

const USES = { list: ["key", "values"], get: ["key", "values"], set: ["key", "value"], clear: ["key"] };

function lineOf({ key, chars, value }: Shown): string {
  const size = value?.length === chars ? "" : ` [${plural(chars, "character")}]`;
  return `- ${quote(key)}${size}${value === undefined ? "" : ` [value=${quote(value)}]`}`;
}

async function open({ tab, deadline }: TabCall, local: boolean, frameId?: string): Promise<[WebStorage, Item[]]> {
  const frame = frameId ? tab.page.frames.get(frameId) : tab.page.frames.main;
  if (!frame) throw invalid("Cannot find that frame in the tab", "browser_frames lists them");
  const { WebStorage } = await import("../../extras/logins/storage.ts");
  try {
    const storage = await WebStorage.of(frame.session, frame.id, local, deadline);
    return [storage, await storage.items(deadline)];
  } catch (error) {
    if (!isFault(error, "protocol")) throw error;
    throw invalid(`Cannot use the storage of ${shortUrl(frame.url, 100)}: it has none`, "Navigate to the site first");
  }
}

export const storage = tool({
  name: "browser_storage",
  group: "state",
  summary: "List, get, set or clear a page's local or session storage. Values are shown only on request.",
  effect: "act",
  shared: ["cursor"],
  input: {
    action: optional(v.picklist(["list", "get", "set", "clear"]), "Omitted: list"),
    area: optional(v.picklist(["local", "session"]), "Omitted: local"),
    key: optional(v.string(), "The one item to get, set or clear. Omitted: all"),
    value: optional(v.string(), "What to set"),
    values: Values,
    frame_id: optional(Text, "The frame whose storage it is. Omitted: the page's"),
  },
  output: { origin: v.string(), area: v.string(), items: v.array(Shown), count: v.number(), ...Paged },
  check(args) {
    const { action = "list", key, value, cursor } = args;
    if (!cursor) checkUse(args, action, USES);
    if (!cursor && action === "set" && (key === undefined || value === undefined)) {
      throw invalid("Cannot set an item without key and value", "Give both");
    }
  },
  async run({ action = "list", area = "local", key, value = "", values, frame_id }, call) {
    const { deadline, maxChars, session: { cursors } } = call;
    const [store, all] = await open(call, area === "local", frame_id);
    const { origin } = store;
    const found = action === "set"
      ? [{ name: key ?? "", value }]
      : all.filter(({ name }) => key === undefined || name === key);
    if (action === "set" || action === "clear") {
      await call.ledger.send(() => {
        if (key === undefined) return store.clear(deadline);
        return action === "clear" ? store.remove(key, deadline) : store.set(found, deadline);
      });
    }
    const room = Math.floor(maxChars / 2);
    const items = found.map(({ name, value }): Shown => ({
      key: clip(name, room),
      chars: value.length,
      ...values && { value: clip(value, room) },
    }));
    const data = (part: Shown[]) => ({ origin, area, items: part, count: items.length });
    const verb = { list: "", get: "", set: "set ", clear: "cleared " }[action];
    const head = `${verb}${plural(items.length, "item")} in the ${area} storage of ${origin}`;
    const [only] = key === undefined ? [] : found;
    if (only && values) {
      const text = `${head}\n${lineOf({ key: only.name, chars: only.value.length, value: only.value })}`;
      if (text.length > maxChars) return pageText(text, data(items), maxChars, cursors);
      return { ...data([{ key: only.name, chars: only.value.length, value: only.value }]), ...whole(text) };
    }
    const hidden = action === "get" && !values ? "; values: true shows them" : "";
    const reply = listReply(call, { items, head: head + hidden, line: lineOf, data });
    return { ...reply, truncated: reply.truncated || reply.items.some((it) => it.value && it.value.length < it.chars) };
  },
});
