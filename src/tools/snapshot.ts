import * as v from "valibot";
import { whole } from "../base/paging.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { integer, optional, tool } from "../dispatch/tool.ts";
import type { Notice } from "../page/notices.ts";
import { routeOf } from "../page/observe/baseline.ts";
import { formatDiff } from "../page/observe/format_diff.ts";
import { view, Viewed } from "../page/observe/view.ts";
import { findTarget, hasTarget } from "../page/refs/target.ts";
import { withoutTicks } from "../snapshot/diff.ts";
import type { Line } from "../snapshot/line.ts";

export const snapshot = tool({
  name: "browser_snapshot",
  group: "core",
  summary: "Show the page as an accessibility tree with refs. A target scopes it; a heading's ref starts it there. " +
    "Rarely needed after an action, whose reply says what changed.",
  effect: "read",
  shared: ["target", "cursor"],
  input: {
    mode: v.optional(v.picklist(["compact", "interactive", "nodes", "full"])),
    limit: optional(integer(1, 1_000_000), "Most refs"),
    viewport_only: v.optional(v.boolean()),
    urls: optional(v.boolean(), "Show link addresses"),
    positions: v.optional(v.boolean()),
    diff: optional(v.boolean(), "Only what changed since the last view"),
  },
  output: { ...Viewed, diff: v.optional(ActionResult.diff) },
  async run(args, call) {
    const { tab, tab: { observer }, session: { cursors }, maxChars, deadline } = call;
    const notices: Notice[] = [];
    const takeNotices = (): string[] => (notices.push(...tab.notices.take()), notices.map(({ line }) => line));
    const { baseline } = observer;
    const rerouted = routeOf(tab.url) !== routeOf(baseline.url);
    // Of a large page, only what has changed in place can be compared.
    if (args.diff && observer.hasShown && !(rerouted && observer.partial)) {
      const [title, all] = await observer.steady(
        deadline,
        () => Promise.all([observer.title(deadline), observer.changes({}, deadline)]),
      );
      // A page that a dialog has kept from view is all news once that has closed.
      if (!baseline.isWithheld || observer.isBarred || call.isJudged) {
        const [head, diff] = [takeNotices(), call.nested ? withoutTicks(all).diff : all];
        call.onView?.({ changes: { ...diff, ticks: 0 }, notices });
        const [short, waived] = [
          call.short ? observer.short() : undefined,
          call.quiet && call.short ? "diff" as const : undefined,
        ];
        const unchanged = head.length > 0 || waived ? undefined : "No change seen";
        const report = { head, diff, unchanged, rerouted, knowsRest: !baseline.hasGaps, short, waived };
        const changes = formatDiff(report, maxChars, cursors);
        Object.assign(baseline, {
          url: tab.url,
          hasGaps: baseline.hasGaps || changes.hasMore || call.quiet,
          isWaived: false,
        });
        return { ...changes, url: tab.url, title, refs: changes.elements.map(({ ref }) => ref) };
      }
    }
    if (args.diff && call.quiet && call.short) {
      await observer.steady(deadline, () => observer.refresh(deadline));
      Object.assign(baseline, { url: tab.url, hasGaps: true });
      return {
        ...whole(takeNotices().join("\n")),
        url: tab.url,
        title: await observer.title(deadline),
        refs: [],
        elements: [],
      };
    }
    const found = hasTarget(args) ? await findTarget(call, args, { visible: false }) : undefined;
    const scope = found?.role === "heading" ? { from: found.handle } : { root: found?.handle };
    const {
      detail,
      mode = detail === "brief" ? "interactive" : undefined,
      urls = detail === "full",
      limit,
      viewport_only: viewportOnly,
    } = args;
    const arrival = baseline.isLanding ? "asked" : "led";
    const arrived = args.diff && call.nested ? arrival : undefined;
    const onShown = (lines: Line[]): void => call.onView?.({ changes: { arrived: lines }, notices });
    return await view(
      tab,
      cursors,
      {
        mode,
        limit,
        urls,
        positions: args.positions,
        viewportOnly,
        head: takeNotices,
        onShown,
        arrived,
        short: call.short && call.nested,
        ...scope,
      },
      maxChars,
      deadline,
    );
  },
});
