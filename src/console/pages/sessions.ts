import type { Child, Kit } from "../types.ts";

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

/** The open sessions, or one of them, and the actions that wait for approval. */
export async function sessionsPage(kit: Kit, id: string | undefined): Promise<Child[]> {
  const { h, button, card, call } = kit;
  const slot = (): HTMLElement => h("div", { class: "slot" });
  const [errors, trouble, held, list] = [slot(), slot(), slot(), slot()];
  const addressOf = (sessionId: string): string => `/console/sessions/${encodeURIComponent(sessionId)}`;
  const listed = async (): Promise<Listed[]> => (await call<{ sessions: Listed[] }>("sessions_list")).sessions;

  const paintHeld = kit.painter(held, (pending: Pending[]) =>
    pending.map(({ confirmationId, summary }) => {
      const decide = (approve: boolean) => async (): Promise<void> => {
        await call("actions_confirm", { confirmation_id: confirmationId, approve }).finally(refresh);
      };
      return h(
        "div",
        { class: "notice", role: "alert" },
        h("h2", {}, "Waiting for your approval"),
        h("p", { class: "mono" }, summary),
        h(
          "div",
          { class: "actions" },
          button("Approve", errors, decide(true), "primary"),
          button("Drop", errors, decide(false)),
        ),
      );
    }));

  const paintList = kit.painter(list, (sessions: Listed[]) => [kit.table(
    ["Session", "Kind", "Used by", "Tabs", "Started", "Actions"],
    sessions.map(({ sessionId, name, kind, headless, owner, tabCount, createdAt }) => [
      h("a", { href: addressOf(sessionId) }, name ?? sessionId.slice(0, 10)),
      headless ? kind : `${kind}, headed`,
      { you: "This key", another: "A run or another client", nobody: "Nobody" }[owner],
      String(tabCount),
      kit.time(createdAt, true),
      owner !== "another" &&
      button("Close", errors, () => call("sessions_close", { session_id: sessionId }).then(refresh), "small"),
    ]),
    "No session is open. Those that agents start will appear here.",
  )]);

  async function refresh(): Promise<void> {
    paintHeld((await call<{ pending: Pending[] }>("actions_confirm")).pending);
    if (!id) paintList((await listed()).map((it) => ({ ...it, lastUsedAt: undefined, expiresAt: undefined })));
  }
  await kit.poll(refresh, kit.painter(trouble, (error?: unknown) => [Boolean(error) && kit.problem(error)]));

  if (id) {
    const session = (await listed().catch(() => [])).find(({ sessionId, name }) => sessionId === id || name === id);
    const close = async (): Promise<void> => {
      await call("sessions_close", { session_id: id });
      kit.go("/console/sessions");
    };
    const closing = session && session.owner !== "another" && button("Close session", errors, close, "danger");
    return [kit.heading(session?.name ?? "Session", id, closing), trouble, errors, held, kit.liveView(kit, id)];
  }

  const { profiles } = await call<{ profiles: { profileId: string; name: string }[] }>("profiles_list")
    .catch(() => ({ profiles: [] }));
  const profile = kit.select([["", "Temporary"], ...profiles.map((it): [string, string] => [it.profileId, it.name])]);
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
    if (!kit.signal.aborted) kit.go(addressOf(session_id));
  }
  const form = kit.form("Start session", start, kit.field("Address", url), kit.field("Profile", profile));
  form.className = "card inline";
  const lead = "Watch a browser as it works, or take it over to log in.";
  return [kit.heading("Sessions", lead), trouble, errors, held, form, card("Open sessions", list)];
}
