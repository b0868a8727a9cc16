import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { Emitter } from "../../../cdp/emitter.ts";
import { isFault } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import { clip, quote, squash } from "../../base/text.ts";
import type { Action } from "../act/action.ts";
import type { Tab } from "../tab.ts";

// The tools that a page declares through WebMCP.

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

/** Calls one, and gives what it answered. One that leaves the page gives nothing. */
export async function invoke(
  action: Action,
  { session, frameId, name, toolId }: PageTool,
  input: object,
): Promise<string> {
  const { tab: { page: { frames } }, deadline } = action;
  const [answers, changed, doc] = [
    new Map<string, Protocol.WebMCP.ToolRespondedEvent>(),
    new Emitter(),
    frames.get(frameId)?.doc,
  ];
  using _answered = session.on("WebMCP.toolResponded", (it) => (answers.set(it.invocationId, it), changed.emit()));
  using _left = frames.dropped.on(() => changed.emit());
  const which = toolId ? { toolId } : { toolName: name };
  const { invocationId } = await action.input(() =>
    session.send("WebMCP.invokeTool", { frameId, ...which, input }, deadline)
  );
  await changed.until(() => answers.has(invocationId) || !doc?.current, deadline).catch((error) => {
    session.post("WebMCP.cancelInvocation", { invocationId });
    action.ledger.record("unknown");
    throw error;
  });
  const { status = "Completed", output, errorText, exception } = answers.get(invocationId) ?? {};
  if (status === "Completed" && !(isRecord(output) && output.isError === true)) return textOf(output);
  const why = errorText || exception?.description?.split("\n", 1)[0] || textOf(output) || status;
  throw new Failure("EXECUTION_ERROR", {
    message: `The page's tool ${quote(clip(name, 80))} failed, and the page says: ${quote(clip(squash(why), 500))}`,
    hint: "Look at the page before trying again",
    outcome: "unknown",
  });
}
