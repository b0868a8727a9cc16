import { useState } from "preact/hooks";
import { call } from "../api.ts";
import { useDraft, usePoll } from "../hooks.ts";
import { RunView } from "../run_view.tsx";
import type { PageProps, Run } from "../types.ts";
import { Badge, Button, Card, Field, Heading, Problem, Table, Time, type View } from "../ui.tsx";

const PAGE = 50;
const STATUSES = ["queued", "running", "succeeded", "partial_success", "failed", "canceled"];

function RunList(): View {
  const [[status, setStatus], [skipped, setSkipped]] = [useDraft("runs.status"), useDraft("runs.offset")];
  const [listed, setListed] = useState<{ runs: Run[]; total: number }>();
  const offset = Number(skipped);
  const error = usePoll(
    async (signal) => setListed(await call("runs_list", { status: status || undefined, limit: PAGE, offset }, signal)),
    [status, offset],
  );
  const rows = listed?.runs.map(({ runId, name, kind, status, waiting, progress, createdAt }) => [
    <a key="name" href={`/console/runs/${runId}`}>{name}</a>,
    kind,
    <Badge key="status" status={waiting && status === "running" ? "waiting" : status} />,
    `${progress.doneSteps} of ${progress.totalSteps}`,
    <Time key="time" iso={createdAt} withDate />,
  ]);
  const options = STATUSES.map((it): [string, string] => [it, it.replace("_", " ")]);
  return (
    <>
      <Heading title="Runs" lead="What the agent, tasks, templates and skills have done.">
        <Field
          label="Status"
          draft="runs.status"
          options={[["", "Any"], ...options]}
          changed={(it) => (setStatus(it), setSkipped(""))}
        />
      </Heading>
      <Problem error={error} />
      {listed && rows && (
        <Card title="History">
          <Table
            columns={["Run", "Kind", "Status", "Steps", "Started"]}
            rows={rows}
            nothing={status ? "No run has that status." : "No runs yet. Start one from Agent, Tasks or Skills."}
          />
          <div class="actions">
            {rows.length > 0 && <span class="muted">{offset + 1} to {offset + rows.length} of {listed.total}</span>}
            {offset > 0 && <Button act={() => setSkipped(String(offset - PAGE))}>Newer</Button>}
            {offset + PAGE < listed.total && <Button act={() => setSkipped(String(offset + PAGE))}>Older</Button>}
          </div>
        </Card>
      )}
    </>
  );
}

/** The runs, newest first, or one of them. */
export const RunsPage = ({ id }: PageProps): View => id ? <RunView runId={id} /> : <RunList />;
