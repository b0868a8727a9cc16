import * as v from "valibot";
import { Paged } from "../../base/paging.ts";
import { bare, plural } from "../../base/text.ts";
import { listReply, tool } from "../../dispatch/tool.ts";

const Finding = v.object({
  kind: v.string(),
  what: v.string(),
  count: v.number(),
  cases: v.array(v.object({ ref: v.optional(v.string()), text: v.string() })),
});
const Vitals = v.object({ lcpMs: v.optional(v.number()), cls: v.number(), inpMs: v.optional(v.number()) });

function findingLines({ kind, what, count, cases }: v.InferOutput<typeof Finding>): string {
  const more = cases.length > 0 && count > cases.length ? [`  - and ${count - cases.length} more`] : [];
  return [`${kind}: ${bare(what)}`, ...cases.map(({ text }) => `  - ${text}`), ...more].join("\n");
}

export const audit = tool({
  name: "browser_audit",
  group: "inspect",
  listedWithCore: true,
  summary:
    "Find a page's faults, with refs: accessibility, contrast, overflow, images, requests, long tasks and vitals.",
  effect: "read",
  shared: ["cursor"],
  input: {},
  output: { findings: v.array(Finding), vitals: Vitals, ...Paged },
  async run(_, call) {
    const { findings, vitals } = await (await import("../../extras/debug/audit.ts")).audit(call);
    const { lcpMs, cls, inpMs } = vitals;
    const figures = [lcpMs !== undefined && `LCP ${lcpMs} ms`, `CLS ${cls}`, inpMs !== undefined && `INP ${inpMs} ms`];
    const head = `${findings.length > 0 ? plural(findings.length, "fault") : "No fault"} found; ${
      figures.filter(Boolean).join(", ")
    }`;
    const data = (part: typeof findings) => ({ findings: part, vitals });
    return listReply(call, { items: findings, head, line: findingLines, data });
  },
});
