import { call } from "./api.ts";
import type { Fields, Run } from "./types.ts";
import { Badge, Card, Code, Table, type View } from "./ui.tsx";

type Page = { url: string; success: boolean; title?: string; error?: string };

interface Batch {
  total: number;
  succeeded: number;
  failed: number;
  /** The field of the result that has the pages. */
  list: string;
  pages: Page[];
}

function batchOf(result: Fields = {}): Batch | undefined {
  const summary = result.summary as Batch | undefined;
  const list = "snapshots" in result ? "snapshots" : "items";
  return summary?.total === undefined ? undefined : { ...summary, list, pages: result[list] as Page[] ?? [] };
}

/** The run with every page of its batch, however many replies they take. */
export async function withAllPages<T extends Run>(run: T, signal: AbortSignal): Promise<T> {
  const batch = batchOf(run.result);
  if (!batch) return run;
  const pages = [...batch.pages];
  for (let cursor = run.nextCursor; cursor;) {
    const next = await call<Run>("runs_get", { run_id: run.runId, cursor }, signal);
    pages.push(...next.result?.[batch.list] as Page[]);
    cursor = next.nextCursor;
  }
  return { ...run, truncated: false, result: { ...run.result, [batch.list]: pages } };
}

function Pages({ total, succeeded, failed, pages }: Batch): View {
  const unread = total - succeeded - failed;
  const rows = pages.map(({ url, success, title, error }) => [
    url,
    <Badge key="badge" status={success ? "succeeded" : "failed"} />,
    error ?? title,
  ]);
  return (
    <>
      <p class="answer">
        {total} {total === 1 ? "page" : "pages"}: {succeeded} succeeded,{" "}
        <span data-kind={failed > 0 ? "failed" : undefined}>{failed} failed</span>
        {unread > 0 && `, ${unread} not read`}
      </p>
      <Table columns={["Address", "Status", "Title or reason"]} rows={rows} nothing="No page was read." tall />
      <small>The first artifact has what each page said.</small>
    </>
  );
}

/** What a run has given: an answer, data, or a batch's counts and pages. */
export function Result({ run: { result = {}, truncated } }: { run: Run }): View {
  if (Object.keys(result).length === 0) return null;
  const { answer, usage, output, view, ...rest } = result;
  const tokens = usage as Record<string, number> | undefined;
  const batch = batchOf(result);
  const isTold = typeof answer === "string" || output !== undefined || view !== undefined || batch !== undefined;
  return (
    <Card title="Result">
      {typeof answer === "string" && <p class="answer">{answer}</p>}
      {output !== undefined && <Code value={output} />}
      {batch && <Pages {...batch} />}
      {typeof view === "string" && (
        <>
          <p class="muted">The page at the end</p>
          <Code value={view} />
        </>
      )}
      <details open={!isTold}>
        <summary>Details</summary>
        <Code value={batch ? { ...rest, [batch.list]: undefined } : rest} />
      </details>
      {tokens && <small>{tokens.total} tokens: {tokens.input} in, {tokens.output} out</small>}
      {truncated && <small>This is the start of the result. The first artifact has all of it.</small>}
    </Card>
  );
}
