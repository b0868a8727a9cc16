import * as v from "valibot";
import type { Frame } from "../../../cdp/frames.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Attempt } from "../../page/attempt.ts";
import { findTarget, hasTarget, notActionable, type Target } from "../../page/refs/target.ts";
import { clip, quote, shortUrl } from "../../base/text.ts";
import { Paged } from "../../base/paging.ts";
import { listReply, tool } from "../../dispatch/tool.ts";

const Listed = v.object({
  frameId: v.string(),
  parentId: v.optional(v.string()),
  depth: v.number(),
  name: v.string(),
  url: v.string(),
  outOfProcess: v.boolean(),
  responsive: v.boolean(),
});

function depthOf({ parent }: Frame): number {
  return parent ? depthOf(parent) + 1 : 0;
}

function frameLine({ frameId, depth, name, url, outOfProcess, responsive }: v.InferOutput<typeof Listed>): string {
  const facts = [
    name && quote(name),
    shortUrl(url),
    outOfProcess && "[out of process]",
    !responsive && "[unresponsive]",
  ];
  return `${"  ".repeat(depth)}- ${frameId} ${facts.filter(Boolean).join(" ")}`;
}

async function heldBy(attempt: Attempt, target: Target): Promise<Frame> {
  const found = await findTarget(attempt, target, { visible: false });
  const { doc: { session }, id } = found.handle;
  const { node } = await session.send("DOM.describeNode", { backendNodeId: id }, attempt.deadline);
  // The root element is described with its own frame's id.
  const frame = [...found.handle.doc.frame.children].find((child) => child.id === node.frameId);
  if (frame) return frame;
  throw notActionable(found, "it holds no frame", "Target an iframe, or give no target", "list the frames of");
}

export const frames = tool({
  name: "browser_frames",
  group: "inspect",
  summary: "List the tab's frames, or with a target those of one iframe, with the ids that frame_id takes.",
  effect: "read",
  shared: ["target", "cursor"],
  input: {},
  output: { frames: v.array(Listed), ...Paged },
  async run(args, call) {
    const { tab: { page }, deadline } = call;
    const top = hasTarget(args) ? await heldBy(call, args) : page.frames.main;
    const items = await Promise.all(
      [...top.tree()].map(async (frame) => ({
        frameId: frame.id,
        parentId: frame.parent?.id,
        depth: depthOf(frame),
        name: clip(frame.name, 100),
        url: clip(frame.url, 1000),
        outOfProcess: frame.session !== page.session,
        responsive: await page.responds(frame.session, LIMITS.frameSilenceMs, deadline),
      })),
    );
    return listReply(call, { items, line: frameLine, data: (frames) => ({ frames }) });
  },
});
