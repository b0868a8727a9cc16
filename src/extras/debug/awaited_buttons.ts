import type { Protocol } from "../../../cdp/connection.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle, World } from "../../../cdp/world.ts";
import type { Action } from "../../page/act/action.ts";
import { type Found, identifyAll } from "../../page/refs/target.ts";
import { inButtons } from "../../page/remote.ts";

const MOST_NAMED = 5;

/** A form that is a tool is only filled in, unless it has `toolautosubmit`. */
export const leavesFormUnsent = ({ backendNodeId, annotations }: Protocol.WebMCP.Tool): boolean =>
  backendNodeId !== undefined && !annotations?.autosubmit;

/** Each listener for a click or a form's sending, as a key, with its node. */
async function listenersOf({ deadline }: Action, doc: Doc): Promise<Map<string, number>> {
  const all = await World.of(doc).listeners("document", deadline);
  const counts = new Map<string, number>();
  return new Map(
    all.filter(({ type }) => type === "click" || type === "submit").map((it) => {
      const key = [it.backendNodeId, it.scriptId, it.lineNumber, it.columnNumber].join();
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${key},${counts.get(key)}`, it.backendNodeId ?? 0];
    }),
  );
}

/** The buttons that a page's tool may be waiting on: its form's, or those that it has offered or begun to listen to. */
export class AwaitedButtons {
  private constructor(
    readonly action: Action,
    readonly doc: Doc,
    readonly tool: Protocol.WebMCP.Tool,
    readonly listeners: Map<string, number>,
  ) {}

  static async before(action: Action, doc: Doc, tool: Protocol.WebMCP.Tool): Promise<AwaitedButtons> {
    const [listeners] = await Promise.all([listenersOf(action, doc), inButtons(doc, action.deadline).remember()]);
    return new AwaitedButtons(action, doc, tool, listeners);
  }

  async find(): Promise<Found[]> {
    const { action, doc, tool } = this;
    const ids = leavesFormUnsent(tool)
      ? [tool.backendNodeId ?? 0]
      : [...await listenersOf(action, doc)].filter(([key]) => !this.listeners.has(key)).map(([, id]) => id);
    const buttons = await inButtons(doc, action.deadline).offered(ids.map((id) => new Handle(doc, id)));
    return await identifyAll(action, buttons.slice(0, MOST_NAMED));
  }
}
