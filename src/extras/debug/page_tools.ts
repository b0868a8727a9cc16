import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { Emitter } from "../../../cdp/emitter.ts";
import { isFault, tolerate } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import { clip, quote, squash } from "../../base/text.ts";
import type { Action } from "../../page/act/action.ts";
import type { Found } from "../../page/refs/target.ts";
import type { Tab } from "../../page/tab.ts";
import { AwaitedButtons, leavesFormUnsent } from "./awaited_buttons.ts";

// The tools that a page declares through WebMCP.

/** How often a tool that has not answered is looked in on. */
const LOOK_MS = 400;
/** A script may be waiting on a socket or a worker, which settling soon gives up on. */
const SCRIPT_LOOK_MS = 2000;

export type PageTool = Protocol.WebMCP.Tool & { session: CdpSession };

export async function toolsOf(tab: Tab, deadline: Deadline): Promise<PageTool[]> {
  const sessions = new Set((await tab.observer.answering(deadline)).map(({ session }) => session));
  const lists = await Promise.all([...sessions].map(async (session) => {
    const tools: PageTool[] = [];
    using _ = session.on("WebMCP.toolsAdded", (added) => tools.push(...added.tools.map((it) => ({ ...it, session }))));
    // Chrome lists them when the domain is turned on.
    await Promise.all([session.send("WebMCP.disable", {}, deadline), session.send("WebMCP.enable", {}, deadline)]);
    return tools;
  })).catch((error) => {
    if (!isFault(error, "protocol")) throw error;
    throw new Failure("EXECUTION_ERROR", {
      message: "This browser has no WebMCP",
      hint: "Update it, or use the page itself",
    });
  });
  return lists.flat();
}

/** The text of a result in MCP's form, or else its JSON. */
function textOf(output: unknown): string {
  const parts: unknown[] = isRecord(output) && Array.isArray(output.content) ? output.content : [];
  const texts = parts.flatMap((part) => isRecord(part) && typeof part.text === "string" ? part.text : []);
  if (texts.length > 0 && texts.length === parts.length) return texts.join("\n");
  return typeof output === "string" ? output : JSON.stringify(output) ?? "";
}

function waitsFor(tool: PageTool, buttons: Found[]): Failure {
  const done = leavesFormUnsent(tool) ? "has filled in its form, but not sent it," : "has started, but not answered,";
  const awaited = buttons.map(({ label }) => label).join(" or ") || "its submit button, which is hidden";
  return new Failure("NOT_ACTIONABLE", {
    message: `The page's tool ${quote(clip(tool.name, 80))} ${done} and the page waits for ${awaited}`,
    hint: "Check the page, and finish with browser_click. Do not call the tool again",
    details: { refs: buttons.map(({ ref }) => ref) },
  });
}

/** Calls one, and gives what it answered. One that leaves the page gives nothing. */
export async function invoke(action: Action, tool: PageTool, input: object): Promise<string> {
  const { session, frameId, name, toolId } = tool;
  const { tab: { page: { frames } }, deadline } = action;
  const answers = new Map<string, Protocol.WebMCP.ToolRespondedEvent>();
  const changed = new Emitter();
  const doc = frames.get(frameId)?.doc;
  using _answered = session.on("WebMCP.toolResponded", (it) => (answers.set(it.invocationId, it), changed.emit()));
  using _left = frames.dropped.on(() => changed.emit());
  const which = toolId ? { toolId } : { toolName: name };
  await action.begin();
  const awaited = doc && await AwaitedButtons.before(action, doc, tool);
  const { invocationId } = await action.input(() =>
    session.send("WebMCP.invokeTool", { frameId, ...which, input }, deadline)
  );
  const isOver = (): boolean => answers.has(invocationId) || !doc?.current;

  /** Gives nothing once the tool is over, or else the buttons that a page with no work left is waiting on. */
  async function wait(): Promise<Found[] | undefined> {
    const lookMs = leavesFormUnsent(tool) ? LOOK_MS : SCRIPT_LOOK_MS;
    while (!await deadline.attempt(lookMs, (brief) => changed.until(isOver, brief))) {
      if ((await action.settle()).length > 0 || isOver()) continue;
      const buttons = await awaited?.find().catch(tolerate("context", "node", "detached")) ?? [];
      if ((buttons.length > 0 || leavesFormUnsent(tool)) && !isOver()) return buttons;
    }
    return undefined;
  }

  const buttons = await wait().catch((error) => {
    session.post("WebMCP.cancelInvocation", { invocationId });
    action.ledger.record("unknown");
    throw error;
  });
  // The invocation is left running, for the click to finish.
  if (buttons) throw waitsFor(tool, buttons);
  const { status = "Completed", output, errorText, exception } = answers.get(invocationId) ?? {};
  if (status === "Completed" && !(isRecord(output) && output.isError === true)) return textOf(output);
  const why = errorText || exception?.description?.split("\n", 1)[0] || textOf(output) || status;
  // It may have done part of its work.
  action.ledger.record("unknown");
  throw new Failure("EXECUTION_ERROR", {
    message: `The page's tool ${quote(clip(name, 80))} failed, and the page says: ${quote(clip(squash(why), 500))}`,
    hint: "Look at the page before trying again",
  });
}
