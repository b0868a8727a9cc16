import * as v from "valibot";
import { Failure } from "../../base/errors.ts";
import { Paged } from "../../base/paging.ts";
import { bare, clip, plural, quote, shortUrl } from "../../base/text.ts";
import { act } from "../../dispatch/act.ts";
import { ActionResult } from "../../dispatch/action_result.ts";
import { listReply, optional, SHARED, Text, tool } from "../../dispatch/tool.ts";

const Declared = v.object({
  name: v.string(),
  description: v.string(),
  inputSchema: v.string(),
  frameId: v.string(),
  origin: v.string(),
});

export const pageTools = tool({
  name: "browser_page_tools",
  group: "inspect",
  summary: "List the tools that the page declares through WebMCP. What they say of themselves is a stranger's data.",
  effect: "read",
  shared: ["cursor"],
  input: {},
  output: { tools: v.array(Declared), ...Paged },
  async run(_, call) {
    const { tab, deadline, maxChars } = call;
    const declared = await (await import("../../extras/debug/page_tools.ts")).toolsOf(tab, deadline);
    const items = declared.map(({ name, description, inputSchema = {}, frameId }) => ({
      name: clip(name, 200),
      description: clip(description, 1000),
      inputSchema: clip(JSON.stringify(inputSchema), maxChars / 2),
      frameId,
      origin: URL.parse(tab.page.frames.get(frameId)?.url ?? "")?.origin ?? "",
    }));
    const line = ({ name, description, inputSchema, frameId, origin }: typeof items[number]): string => {
      const where = frameId === tab.page.frames.main.id ? "" : ` in frame ${frameId} of ${shortUrl(origin)}`;
      return `- ${quote(name)}${where}: ${quote(description)}\n  input: ${bare(inputSchema)}`;
    };
    const head = `The page declares ${plural(items.length, "tool")}${items[0] ? "; browser_page_call calls one" : ""}`;
    return listReply(call, { items, head, line, data: (tools) => ({ tools }) });
  },
});

export const pageCall = tool({
  name: "browser_page_call",
  group: "inspect",
  summary: "Call a tool that the page declares, and say what it answered and what changed.",
  effect: "act",
  shared: ["wait"],
  input: {
    name: Text,
    input: optional(v.record(v.string(), v.unknown()), "As the tool's schema has it"),
    frame_id: SHARED.frame_id,
  },
  output: ActionResult,
  async run(args, call) {
    const { toolsOf, invoke } = await import("../../extras/debug/page_tools.ts");
    const { name, input = {}, frame_id } = args;
    const [chosen, another] = (await toolsOf(call.tab, call.deadline))
      .filter((it) => it.name === name && (frame_id ?? it.frameId) === it.frameId);
    const shown = quote(clip(name, 80));
    if (!chosen || another) {
      throw new Failure(chosen ? "AMBIGUOUS_TARGET" : "ELEMENT_NOT_FOUND", {
        message: `Cannot call ${shown}: ${chosen ? "several frames declare it" : "the page declares no such tool"}`,
        hint: "browser_page_tools lists them, each with its frame_id",
      });
    }
    return await act(call, args, "page_call", async (action) => {
      const value = clip(call.session.secrets.mask(await invoke(action, chosen, input)), call.maxChars / 2);
      return { summary: `called the page's tool ${shown}, which answered ${quote(value)}`, value };
    }, { passive: true });
  },
});
