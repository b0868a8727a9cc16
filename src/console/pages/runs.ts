import { call, poll } from "../api.ts";
import { runView } from "../run_view.ts";
import type { Child, Run } from "../types.ts";
import { badge, button, card, field, h, heading, painter, problem, select, table, time } from "../ui.ts";

const PAGE = 50;
const STATUSES = ["queued", "running", "succeeded", "partial_success", "failed", "canceled"];

function runsTable([runs, filtered]: [Run[], boolean]): Child[] {
  return [table(
    ["Run", "Kind", "Status", "Steps", "Started"],
    runs.map(({ runId, name, kind, status, waiting, progress, createdAt }) => [
      h("a", { href: `/console/runs/${runId}` }, name),
      kind,
      badge(waiting && status === "running" ? "waiting" : status),
      `${progress.doneSteps} of ${progress.totalSteps}`,
      time(createdAt, true),
    ]),
    filtered ? "No run has that status." : "No runs yet. Start one from Agent, Tasks or Skills.",
  )];
}

/** The runs, newest first, or one of them. */
export async function runsPage(signal: AbortSignal, id: string | undefined): Promise<Child[]> {
  if (id) return [heading((await call<Run>("runs_get", { run_id: id })).name, id), runView(signal, id)];

  const status = select([["", "Any"], ...STATUSES.map((it): [string, string] => [it, it.replace("_", " ")])]);
  const [errors, list, count] = [h("div", { class: "errors" }), h("div"), h("span", { class: "muted" })];
  let offset = 0;
  const turn = (by: number) => (): Promise<void> => (offset = Math.max(0, offset + by), refresh());
  const [newer, older] = [button("Newer", errors, turn(-PAGE)), button("Older", errors, turn(PAGE))];
  const paint = painter(list, runsTable);

  async function refresh(): Promise<void> {
    const args = { status: status.value || undefined, limit: PAGE, offset };
    const { runs, total } = await call<{ runs: Run[]; total: number }>("runs_list", args);
    if (args.offset !== offset || (args.status ?? "") !== status.value) return;
    paint([runs, Boolean(args.status)]);
    count.textContent = runs.length > 0 ? `${offset + 1} to ${offset + runs.length} of ${total}` : "";
    newer.hidden = offset === 0;
    older.hidden = offset + PAGE >= total;
  }
  const report = painter(errors, (error?: unknown) => [Boolean(error) && problem(error)]);
  status.onchange = () => turn(-offset)().catch(report);
  await poll(signal, refresh, report);
  return [
    heading("Runs", "What the agent, tasks, templates and skills have done.", field("Status", status)),
    errors,
    card("History", list, h("div", { class: "actions" }, count, newer, older)),
  ];
}
