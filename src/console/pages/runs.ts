import type { Child, Kit, Run } from "../types.ts";

/** The runs, newest first, or one of them. */
export async function runsPage(kit: Kit, id: string | undefined): Promise<Child[]> {
  const { h, call } = kit;
  if (id) return [kit.heading((await call<Run>("runs_get", { run_id: id })).name, id), kit.runView(kit, id)];

  const PAGE = 50;
  const statuses = ["queued", "running", "succeeded", "partial_success", "failed", "canceled"];
  const status = kit.select([["", "Any"], ...statuses.map((it): [string, string] => [it, it.replace("_", " ")])]);
  const [errors, list, count] = [h("div", { class: "errors" }), h("div"), h("span", { class: "muted" })];
  let offset = 0;
  const turn = (by: number) => (): Promise<void> => (offset = Math.max(0, offset + by), refresh());
  const [newer, older] = [kit.button("Newer", errors, turn(-PAGE)), kit.button("Older", errors, turn(PAGE))];
  const paint = kit.painter(list, ([runs, filtered]: [Run[], boolean]) => [kit.table(
    ["Run", "Kind", "Status", "Steps", "Started"],
    runs.map(({ runId, name, kind, status, waiting, progress, createdAt }) => [
      h("a", { href: `/console/runs/${runId}` }, name),
      kind,
      kit.badge(waiting && status === "running" ? "waiting" : status),
      `${progress.doneSteps} of ${progress.totalSteps}`,
      kit.time(createdAt, true),
    ]),
    filtered ? "No run has that status." : "No runs yet. Start one from Agent, Tasks or Skills.",
  )]);

  async function refresh(): Promise<void> {
    const args = { status: status.value || undefined, limit: PAGE, offset };
    const { runs, total } = await call<{ runs: Run[]; total: number }>("runs_list", args);
    if (args.offset !== offset || (args.status ?? "") !== status.value) return;
    paint([runs, Boolean(args.status)]);
    count.textContent = runs.length > 0 ? `${offset + 1} to ${offset + runs.length} of ${total}` : "";
    newer.hidden = offset === 0;
    older.hidden = offset + PAGE >= total;
  }
  const report = kit.painter(errors, (error?: unknown) => [Boolean(error) && kit.problem(error)]);
  status.onchange = () => turn(-offset)().catch(report);
  await kit.poll(refresh, report);
  return [
    kit.heading("Runs", "What the agent, tasks, templates and skills have done.", kit.field("Status", status)),
    errors,
    kit.card("History", list, h("div", { class: "actions" }, count, newer, older)),
  ];
}
