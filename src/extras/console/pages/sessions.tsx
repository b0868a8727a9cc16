import { useState } from "preact/hooks";
import { call, callAsPerson } from "../api.ts";
import { Held } from "../held.tsx";
import { useAttempt, usePoll, useSteady } from "../hooks.ts";
import { LiveView } from "../live_view.tsx";
import { go } from "../navigation.ts";
import { ProfileField } from "../settings.tsx";
import type { PageProps } from "../types.ts";
import { Button, Card, Field, Form, Heading, Problem, Table, Time, type View } from "../ui.tsx";

interface Listed {
  sessionId: string;
  name?: string;
  kind: string;
  headless: boolean;
  owner: "you" | "another" | "nobody";
  client?: string;
  title?: string;
  url?: string;
  tabCount: number;
  createdAt: string;
}

const NOTHING =
  "No session is open. Those of your shell and your MCP clients appear here if you start the console with axle console, and with their home.";

const addressOf = (sessionId: string): string => `/console/sessions/${encodeURIComponent(sessionId)}`;

const userOf = ({ owner, client = "Nobody" }: Listed): string => owner === "you" ? "This key" : client;

const PageOf = ({ title, url }: Listed): View => (
  <div class="page">
    <span>{title}</span>
    <small title={url}>{url}</small>
  </div>
);

async function start({ url = "", profile }: Record<string, string>): Promise<void> {
  const { sessionId: session_id } = await callAsPerson<Listed>(
    "sessions_start",
    profile ? { profile_id: profile } : { temporary: true },
  );
  await callAsPerson("browser_navigate", { session_id, url: url.trim() || "about:blank" }).catch(async (error) => {
    await callAsPerson("sessions_close", { session_id });
    throw error;
  });
  if (location.pathname === "/console/sessions") go(addressOf(session_id));
}

/** The open sessions, or one of them, and the actions that wait for approval. */
export function SessionsPage({ id }: PageProps): View {
  const [sessions, setSessions] = useState<Listed[]>();
  const { busy, error, attempt } = useAttempt();
  const refresh = async (signal?: AbortSignal): Promise<void> =>
    setSessions((await call<{ sessions: Listed[] }>("sessions_list", {}, signal)).sessions);
  const trouble = usePoll(refresh, []);
  const close = (session_id: string, then: () => unknown) => (): Promise<void> =>
    attempt(() => callAsPerson("sessions_close", { session_id }).then(then));
  const rows = useSteady(
    sessions ?? [],
    (it) => it.sessionId,
    () => !sessions?.length || !document.querySelector("table:hover"),
  );

  if (id) {
    const session = sessions?.find(({ sessionId, name }) => sessionId === id || name === id);
    return (
      <>
        <Heading title={session?.name ?? "Session"} lead={id}>
          {session && session.owner !== "another" && (
            <Button
              look="danger"
              busy={busy}
              act={close(id, () => go("/console/sessions"))}
            >
              Close session
            </Button>
          )}
        </Heading>
        <Problem error={error} />
        <LiveView sessionId={id}>
          <Held session={id} />
        </LiveView>
      </>
    );
  }
  const cells = rows.map(({ item, item: { sessionId, name, kind, headless, owner, tabCount, createdAt }, gone }) => [
    <a key="name" href={addressOf(sessionId)}>{name ?? sessionId.slice(0, 10)}</a>,
    <PageOf key="page" {...item} />,
    headless ? kind : `${kind}, headed`,
    userOf(item),
    tabCount,
    <Time key="time" iso={createdAt} withDate />,
    gone
      ? <span key="gone" class="gone">Closed</span>
      : owner !== "another" && (
        <Button key="close" look="small" busy={busy} act={close(sessionId, () => refresh())}>Close</Button>
      ),
  ]);
  return (
    <>
      <Heading title="Sessions" lead="Watch a browser as it works, or take it over to log in." />
      <Problem error={trouble ?? error} />
      <Held />
      <Form label="Start session" act={start} look="card inline">
        <Field label="Address" name="url" placeholder="https://example.com" />
        <ProfileField form="session" />
      </Form>
      {sessions && (
        <Card title="Open sessions">
          <Table
            columns={["Session", "Page", "Kind", "Used by", "Tabs", "Started", "Actions"]}
            rows={cells}
            nothing={NOTHING}
          />
        </Card>
      )}
    </>
  );
}
