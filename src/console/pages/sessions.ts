import { call, poll } from "../api.ts";
import { liveView } from "../live_view.ts";
import { go } from "../navigation.ts";
import { profileSelect } from "../profile_select.ts";
import type { Child } from "../types.ts";
import { approval, button, card, field, form, h, heading, notice, painter, problem, slot, table, time } from "../ui.ts";

interface Listed {
  sessionId: string;
  name?: string;
  kind: string;
  headless: boolean;
  owner: "you" | "another" | "nobody";
  tabCount: number;
  createdAt: string;
}
interface Pending {
  confirmationId: string;
  summary: string;
}

const addressOf = (sessionId: string): string => `/console/sessions/${encodeURIComponent(sessionId)}`;
const listed = async (): Promise<Listed[]> => (await call<{ sessions: Listed[] }>("sessions_list")).sessions;

function heldNotice({ confirmationId, summary }: Pending, errors: Element, refresh: () => Promise<void>): HTMLElement {
  const decide = (approve: boolean): Promise<unknown> =>
    call("actions_confirm", { confirmation_id: confirmationId, approve }).finally(refresh);
  return notice(h("h2", {}, "Waiting for your approval"), h("p", { class: "mono" }, summary), approval(errors, decide));
}

function sessionsTable(sessions: Listed[], errors: Element, refresh: () => Promise<void>): HTMLElement {
  const close = (session_id: string): Promise<void> => call("sessions_close", { session_id }).then(refresh);
  return table(
    ["Session", "Kind", "Used by", "Tabs", "Started", "Actions"],
    sessions.map(({ sessionId, name, kind, headless, owner, tabCount, createdAt }) => [
      h("a", { href: addressOf(sessionId) }, name ?? sessionId.slice(0, 10)),
      headless ? kind : `${kind}, headed`,
      { you: "This key", another: "A run or another client", nobody: "Nobody" }[owner],
      String(tabCount),
      time(createdAt, true),
      owner !== "another" &&
      button("Close", errors, () => close(sessionId), "small"),
    ]),
    "No session is open. Those that agents start will appear here.",
  );
}

async function startForm(signal: AbortSignal): Promise<HTMLElement> {
  const profile = await profileSelect();
  const url = h("input", { placeholder: "https://example.com", inputmode: "url", spellcheck: "false" });
  async function start(): Promise<void> {
    const source = profile.value ? { profile_id: profile.value } : { temporary: true };
    const { sessionId: session_id } = await call<{ sessionId: string }>("sessions_start", source);
    try {
      await call("browser_navigate", { session_id, url: url.value.trim() || "about:blank" });
    } catch (error) {
      // A held navigation is approved on the session's own page.
      if ((error as { code?: string }).code !== "CONFIRMATION_REQUIRED") {
        await call("sessions_close", { session_id });
        throw error;
      }
    }
    if (!signal.aborted) go(addressOf(session_id));
  }
  const element = form("Start session", start, field("Address", url), field("Profile", profile));
  element.className = "card inline";
  return element;
}

/** The open sessions, or one of them, and the actions that wait for approval. */
export async function sessionsPage(signal: AbortSignal, id: string | undefined): Promise<Child[]> {
  const [errors, trouble, held, list] = [slot(), slot(), slot(), slot()];
  const paintHeld = painter(held, (pending: Pending[]) => pending.map((it) => heldNotice(it, errors, refresh)));
  const paintList = painter(list, (sessions: Listed[]) => [sessionsTable(sessions, errors, refresh)]);

  async function refresh(): Promise<void> {
    paintHeld((await call<{ pending: Pending[] }>("actions_confirm")).pending);
    if (!id) paintList((await listed()).map((it) => ({ ...it, lastUsedAt: undefined, expiresAt: undefined })));
  }
  await poll(signal, refresh, painter(trouble, (error?: unknown) => [Boolean(error) && problem(error)]));

  if (id) {
    const session = (await listed().catch(() => [])).find(({ sessionId, name }) => sessionId === id || name === id);
    const close = async (): Promise<void> => {
      await call("sessions_close", { session_id: id });
      go("/console/sessions");
    };
    const closing = session && session.owner !== "another" && button("Close session", errors, close, "danger");
    return [heading(session?.name ?? "Session", id, closing), trouble, errors, held, liveView(signal, id)];
  }

  const lead = "Watch a browser as it works, or take it over to log in.";
  return [heading("Sessions", lead), trouble, errors, held, await startForm(signal), card("Open sessions", list)];
}
