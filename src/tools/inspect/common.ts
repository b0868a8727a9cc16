import * as v from "valibot";
import { plural } from "../../base/text.ts";
import type { Call } from "../../dispatch/tool.ts";

const TOP_ISSUES = 5;

export const Issue = v.object({ kind: v.string(), count: v.number(), sample: v.string() });
export type Issue = v.InferOutput<typeof Issue>;

export const Headers = v.record(
  v.pipe(v.string(), v.regex(/^[\w!#$%&'*+.^`|~-]+$/, "must be a header's name")),
  v.pipe(v.string(), v.maxLength(8000), v.regex(/^[^\r\n\0]*$/, "must be one line")),
);

/** The commonest problems. Those with the same `key` are one issue, and its sample is the latest. */
export function topIssues(problems: { kind: string; key: string; sample: string }[]): Issue[] {
  const issues = new Map<string, Issue>();
  for (const { kind, key, sample } of problems) {
    issues.set(key, { kind, count: (issues.get(key)?.count ?? 0) + 1, sample });
  }
  return [...issues.values()].sort((a, b) => b.count - a.count).slice(0, TOP_ISSUES);
}

export function droppedNote(dropped: number): string {
  return dropped > 0 ? `; ${plural(dropped, "older one")} dropped from the log` : "";
}

/** Lets calls that were sent earlier finish, so that a pipelined reader sees what they did. */
export async function afterEarlierCalls({ session, deadline, nested }: Call): Promise<void> {
  // A batch holds its tab's turn while its steps run.
  if (nested) return;
  await deadline.attempt(deadline.remaining / 2, () => Promise.all(session.tabs.all.map(({ queue }) => queue.drained)));
}
