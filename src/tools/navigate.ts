import * as v from "valibot";
import { Failure, invalid } from "../base/errors.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { optional, Text, tool } from "../dispatch/tool.ts";
import { awaitConditions } from "../page/act/conditions.ts";
import { open, travel } from "../page/act/navigating.ts";
import type { ActionRecord } from "../page/act/record.ts";
import { resolveAddress } from "../page/address.ts";
import { usable } from "../page/attempt.ts";

export const navigate = tool({
  name: "browser_navigate",
  group: "core",
  summary:
    "Open a URL, or go back, forward or reload. Answers with the page's snapshot. An unknown tab name opens a tab.",
  effect: "act",
  needs: "fresh",
  shared: ["wait"],
  input: {
    url: v.optional(Text),
    action: v.optional(v.picklist(["back", "forward", "reload"])),
    resubmit: optional(v.boolean(), "Allow sending a form again"),
    wait_until: optional(
      v.picklist(["load", "domcontentloaded", "networkidle", "stable"]),
      "Omitted: until the page has settled",
    ),
  },
  output: {
    ...ActionResult,
    url: v.string(),
    title: v.string(),
    status: v.optional(v.number()),
    partial: v.boolean(),
    refs: v.optional(v.array(v.string())),
  },
  check({ url, action }, config) {
    if ((url === undefined) === (action === undefined)) {
      throw invalid("Cannot tell where to go", "Give either url or action");
    }
    if (url) resolveAddress(url, config);
  },
  async run(args, call) {
    const { tab, deadline } = call;
    const { url, action, wait_until: load } = args;
    const reloaded = action === "reload" ? tab.replacedUrl : undefined;
    const address = url ? resolveAddress(url, call.config) : reloaded;
    tab.replacedUrl = undefined;
    if (address?.startsWith("file:")) await call.session.routes.holdFiles(call.config, deadline);
    let [late, partial] = [false, false];
    const early = load === "domcontentloaded" && !args.wait ? { wait: "none" } as const : {};
    const onRecord = (record: ActionRecord): void => {
      partial = late || record.pending.some(({ kind }) => kind === "load") || record.dialog !== undefined;
      call.onRecord?.(record);
    };
    const result = await act({ ...call, onRecord }, { ...args, ...early }, action ?? "navigate", async (acting) => {
      const done = await (address ? open(acting, address) : travel(acting, action ?? "reload", args.resubmit === true));
      if (!load) return done;
      await tab.page.frames.changed.until(() => !tab.page.navigation.of(tab.page.frames.main), deadline);
      using sooner = deadline.within(usable(deadline, 1500));
      await awaitConditions({ ...call, deadline: sooner }, { load }).catch((error) => {
        if (!sooner.expired && (error as Failure).code !== "TIMEOUT") throw error;
        late = true;
      });
      return late ? { summary: `${done.summary}, but the page has not reached ${load}` } : done;
    }, { start: "leaving", shows: "view" });
    return { ...result, ...result.after, status: tab.page.navigation.status, partial };
  },
});
