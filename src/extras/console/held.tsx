import { useState } from "preact/hooks";
import type { Ending } from "../../session/confirmations.ts";
import { call, request } from "./api.ts";
import { useAttempt, usePoll, useSteady } from "./hooks.ts";
import type { Problem as Trouble } from "./types.ts";
import { Button, Problem, type View } from "./ui.tsx";

interface Pending {
  confirmationId: string;
  summary: string;
  sessionId?: string;
  sessionName?: string;
}

type Standing = Ending | { how: "waiting" };

const BEGINNINGS = { done: "Approved:", failed: "Failed:", withdrawn: "Nothing was done, as" };
const FORGOTTEN = "It no longer waits, and axle does not know what came of it.";
/** A reply that takes longer is asked for again. */
const REPLY_MS = 10_000;

function HeldCard(
  { held: { confirmationId, summary, sessionId, sessionName }, gone }: { held: Pending; gone: boolean },
): View {
  const { busy, error, attempt } = useAttempt();
  const [said, setSaid] = useState("");
  // A failed reply does not say whether the action was done: the link may have been lost either way.
  const [isUnsure, setUnsure] = useState(false);

  async function learn(signal: AbortSignal): Promise<false> {
    const standing: Standing = await (await request(`/v1/console/held/${confirmationId}`, { signal })).json();
    if (standing.how !== "waiting") setSaid((own) => own || `${BEGINNINGS[standing.how]} ${standing.words}`);
    setUnsure(false);
    return false;
  }
  const mustAsk = !said && !busy && (gone || isUnsure);
  usePoll(async (signal) =>
    mustAsk && await learn(signal).catch((failure: Trouble) => {
      if (failure.code !== "INVALID_PARAMETER") throw failure;
      setSaid(FORGOTTEN);
      return false;
    }), [mustAsk]);

  const decide = (approve: boolean) => (): Promise<void> =>
    attempt(async () => {
      const [args, signal] = [{ confirmation_id: confirmationId, approve }, AbortSignal.timeout(REPLY_MS)];
      const reply = await call<{ text: string; summary?: string }>("actions_confirm", args, signal).catch((failure) => {
        setUnsure(true);
        throw failure;
      });
      setSaid(approve ? `${BEGINNINGS.done} ${reply.summary ?? reply.text}` : "Dropped. Nothing was done.");
    });
  const note = said || (isUnsure && "No reply has come. Asking axle what became of it…");
  return (
    <div class={said ? "decided" : "notice"} role={said ? "status" : "alert"}>
      <h2>
        {said ? "No longer waiting" : "Waiting for your approval"}
        {sessionId && " in "}
        {sessionId && <a href={`/console/sessions/${sessionId}`}>{sessionName ?? sessionId.slice(0, 10)}</a>}
      </h2>
      <p class="mono">{summary}</p>
      <div class="actions verdict">
        {note ? <span>{note}</span> : (
          <>
            <Button look="primary" busy={busy} act={decide(true)}>Approve</Button>
            <Button busy={busy} act={decide(false)}>Drop</Button>
          </>
        )}
      </div>
      <Problem error={!note && error} />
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
