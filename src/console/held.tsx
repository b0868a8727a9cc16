import { useState } from "preact/hooks";
import { call } from "./api.ts";
import { useAttempt, usePoll, useSteady } from "./hooks.ts";
import type { Problem as Trouble } from "./types.ts";
import { Button, Problem, type View } from "./ui.tsx";

interface Pending {
  confirmationId: string;
  summary: string;
  sessionId?: string;
  sessionName?: string;
}

/** The refusals after which the action is still waiting. */
const STILL_HELD = /^Cannot (approve|reach)/;

function HeldCard(
  { held: { confirmationId, summary, sessionId, sessionName }, gone }: { held: Pending; gone: boolean },
): View {
  const { busy, error, attempt } = useAttempt();
  const [outcome, setOutcome] = useState("");
  const decide = (approve: boolean) => (): Promise<void> =>
    attempt(async () => {
      try {
        const reply = await call<{ text: string; summary?: string }>("actions_confirm", {
          confirmation_id: confirmationId,
          approve,
        });
        setOutcome(approve ? `Approved: ${reply.summary ?? reply.text}` : "Dropped. Nothing was done.");
      } catch (failure) {
        if (STILL_HELD.test((failure as Trouble).message)) throw failure;
        setOutcome(`Failed: ${(failure as Trouble).message}`);
      }
    });
  const said = outcome || (gone && !busy && "It has expired, or was decided elsewhere.");
  return (
    <div class={said ? "decided" : "notice"} role={said ? "status" : "alert"}>
      <h2>
        {said ? "No longer waiting" : "Waiting for your approval"}
        {sessionId && " in "}
        {sessionId && <a href={`/console/sessions/${sessionId}`}>{sessionName ?? sessionId.slice(0, 10)}</a>}
      </h2>
      <p class="mono">{summary}</p>
      <div class="actions choice">
        {said ? <span title={said}>{said}</span> : (
          <>
            <Button look="primary" busy={busy} act={decide(true)}>Approve</Button>
            <Button busy={busy} act={decide(false)}>Drop</Button>
          </>
        )}
      </div>
      <Problem error={!said && error} />
    </div>
  );
}

/** What waits for approval, in one session or in all. A card stays where it is, so that none moves under the pointer. */
export function Held({ session }: { session?: string }): View {
  const [pending, setPending] = useState<Pending[]>([]);
  usePoll(
    async (signal) => setPending((await call<{ pending: Pending[] }>("actions_confirm", {}, signal)).pending),
    [],
  );
  const own = pending.filter(({ sessionId, sessionName }) =>
    !session || sessionId === session || sessionName === session
  );
  const cards = useSteady(own, (it) => it.confirmationId, () => false);
  return (
    <div class="slot">
      {cards.map(({ item, gone }) => <HeldCard key={item.confirmationId} held={item} gone={gone} />)}
    </div>
  );
}
