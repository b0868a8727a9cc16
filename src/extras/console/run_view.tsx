import { useRef, useState } from "preact/hooks";
import type { RunEvent, Waiting } from "../../tools/automation/run_record.ts";
import { runAgain } from "./again.tsx";
import { call, callAsPerson } from "./api.ts";
import { Held } from "./held.tsx";
import { setDraft, useAttempt, usePoll } from "./hooks.ts";
import { LiveView } from "./live_view.tsx";
import { go } from "./navigation.ts";
import { Result, withAllPages } from "./run_result.tsx";
import type { Fields, Run } from "./types.ts";
import {
  Badge,
  Button,
  Card,
  Field,
  Form,
  Heading,
  jsonIn,
  type Line,
  Log,
  LOG_LINES,
  Problem,
  Time,
  Unread,
  type View,
} from "./ui.tsx";

const POLL_MS = 400;

function Question({ runId, waiting: { summary, questionId, fields = [] } }: { runId: string; waiting: Waiting }): View {
  const { error, attempt } = useAttempt();
  const answer = (answers: Fields): Promise<unknown> =>
    callAsPerson("runs_answer", { run_id: runId, question_id: questionId, answers });
  return (
    <div class="notice" role="alert">
      <h2>The agent asks</h2>
      <p>{summary}</p>
      <Form label="Answer" act={answer} beside={<Button act={() => attempt(() => answer({}))}>Skip</Button>}>
        {fields.map((it) => (
          <Field
            key={it.name}
            {...it}
            help={it.type === "password" ? "The model never sees it." : undefined}
          />
        ))}
      </Form>
      <Problem error={error} />
    </div>
  );
}

function SaveAsSkill({ runId, profileId = "" }: Run): View {
  async function save({ name, parameters }: Record<string, string>): Promise<void> {
    const args = { run_id: runId, name, parameters: jsonIn(parameters, "the parameters") };
    const { skillId } = await callAsPerson<{ skillId: string }>("skills_save", args);
    setDraft(`profile.skill.${skillId}`, profileId);
    go(`/console/skills/${encodeURIComponent(skillId)}`);
  }
  return (
    <Card title="Keep it">
      <Form label="Save as a skill" act={save}>
        <div class="row">
          <Field label="Skill name" name="name" required help="A skill repeats these steps with no model." />
          <Field
            label="Parameters"
            name="parameters"
            mono
            placeholder='{"product": "Lamp"}'
            help="Optional: each name, with the value that it had in this run."
          />
        </div>
      </Form>
    </Card>
  );
}

function useRun(runId: string): [Run | undefined, Line[], unknown] {
  const [[run, lines], setSeen] = useState<[Run | undefined, Line[]]>([undefined, []]);
  const last = useRef<RunEvent>(undefined);
  const error = usePoll(
    async (signal) => {
      const args = { run_id: runId, offset: last.current?.seq ?? 0, outline: true };
      const now = await withAllPages(await call<Run & { changes: RunEvent[] }>("runs_get", args, signal), signal);
      // The step that follows a tool's result only names the tool again.
      const news = now.changes.filter(({ type }, at) =>
        type !== "step" || (now.changes[at - 1] ?? last.current)?.type !== "tool_result"
      )
        .map(({ seq, ts, type, message }) => ({ seq, ts, type, words: message === type ? "" : message }));
      last.current = now.changes.at(-1) ?? last.current;
      setSeen(([, known]) => [now, [...known, ...news].slice(-LOG_LINES)]);
      return !now.endedAt || now.changes.length > 0;
    },
    [],
    POLL_MS,
  );
  return [run, lines, error];
}

/** One run as it goes: its progress, steps, questions, screen and result. */
export function RunView({ runId }: { runId: string }): View {
  const [run, lines, error] = useRun(runId);
  const { busy, error: refusal, attempt } = useAttempt();
  if (!run) return <Unread what="run" error={error} />;
  const { status, waiting, kind, progress: { doneSteps, totalSteps }, endedAt, sessionId, artifactIds } = run;
  return (
    <>
      <Heading title={run.name} lead={runId}>{kind === "agent" && <a href="/console/agent">New task</a>}</Heading>
      <div class="card bar">
        <div class="facts">
          <span role="status">
            <Badge status={waiting && !endedAt ? "waiting" : status} />
          </span>
          <span>{kind}</span>
          <Time iso={run.createdAt} withDate />
          <progress
            aria-label="Progress"
            max={1}
            value={status === "succeeded" ? 1 : doneSteps / Math.max(1, totalSteps)}
          />
          <span>{doneSteps} {doneSteps === 1 ? "step" : "steps"} done</span>
        </div>
        {!endedAt && (
          <Button
            look="danger"
            busy={busy}
            act={() => attempt(() => callAsPerson("runs_cancel", { run_id: runId }))}
          >
            Stop
          </Button>
        )}
        {endedAt && status !== "succeeded" && (
          <Button busy={busy} act={() => attempt(() => runAgain(run))}>Run again</Button>
        )}
      </div>
      <Problem error={error ?? refusal} />
      <div class="run">
        <div class="stack">
          {sessionId && <Held session={sessionId} />}
          {waiting?.for === "answer" && !endedAt && (
            <Question key={waiting.questionId} runId={runId} waiting={waiting} />
          )}
          <Problem error={run.error} />
          <Result run={run} />
          {endedAt && artifactIds.length > 0 && (
            <Card title="Artifacts">
              <ul class="links">
                {artifactIds.map((id) => (
                  <li key={id}>
                    <a href={`/console/artifacts/${encodeURIComponent(id)}`}>{run.filenames?.[id] ?? id}</a>
                  </li>
                ))}
              </ul>
            </Card>
          )}
          {endedAt && status === "succeeded" && run.recorded && <SaveAsSkill {...run} />}
          <Card title="Steps">
            <Log label="Steps" lines={lines} />
          </Card>
        </div>
        {sessionId && <LiveView sessionId={sessionId} />}
      </div>
    </>
  );
}
