import { createHash } from "node:crypto";
import * as v from "valibot";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import type { LiveFrame, LiveState, Look } from "../../console/types.ts";
import { inPicture } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";
import type { Config } from "../../policy/config.ts";
import { judge } from "../../policy/permissions.ts";
import { rulingOf } from "../../policy/policy.ts";
import { stricter } from "../../policy/restrictions.ts";
import type { Session } from "../../session/session.ts";
import { Inputs, perform } from "./live_input.ts";
import { type App, type Exchange, jsonBody } from "./request_context.ts";
import { eventStream, offsetOf, type Send } from "./sse.ts";

// Watching a session and taking it over. These routes reach every session of a key, whichever client owns it.

const WATCHED_PAUSE_MS = 300;
const CONTROLLED_PAUSE_MS = 80;
const FRAME_MS = 3000;
const INPUT_MS = 10_000;
const FIRST_EVENTS = 200;
const INPUT_TOOLS = ["browser_click", "browser_press", "browser_type"];

/** Names the document that a picture shows. */
const viewOf = ({ targetId, doc }: Tab): string => `${targetId} ${doc.loaderId}`;

function configsOf(c: Exchange, session: Session): Config[] {
  return [c.var.tenant.config, session.config];
}

function blocked(message: string): Failure {
  return new Failure("BLOCKED_BY_POLICY", { message, hint: "Only whoever starts axle can change that" });
}

function viewable(c: Exchange): Session {
  const { runtime, config } = c.var.tenant;
  const session = runtime.get(c.req.param("id") ?? "");
  const why = session.config === config ? undefined : stricter(config, session.config);
  if (why) throw blocked(`Cannot view session ${session.id}: ${why}`);
  judge("browser_screenshot", [], {}, configsOf(c, session));
  return session;
}

/** A person's own input is its own confirmation, but only where this door may confirm. */
function checkMayUse(c: Exchange, tool: string, session: Session): void {
  const configs = configsOf(c, session);
  if (judge(tool, [], {}, configs) === "allow") return;
  if (configs.every(({ policy }) => !policy || policy.confirmers.includes(c.var.tenant.door))) return;
  throw blocked(`Cannot act for a person: ${tool} must be confirmed, and the policy does not let the console confirm`);
}

async function stateOf(session: Session, shown: Tab | undefined, deadline: Deadline): Promise<LiveState> {
  const tabs = await Promise.all(session.tabs.all.map(async (tab) => ({
    id: tab.targetId,
    url: clip(session.secrets.mask(tab.url), 2000),
    title: clip(
      session.secrets.mask(await deadline.attempt(FRAME_MS, (own) => tab.title(own)).catch(ignore) ?? ""),
      200,
    ),
  })));
  const asked = shown?.dialogs.pending;
  const dialog = asked && session.secrets.mask({ type: asked.type, message: asked.message, value: asked.defaultValue });
  return {
    type: "state",
    tabs,
    shown: shown?.targetId,
    active: session.tabs.active?.targetId,
    dialog,
    controlled: session.takeover.held,
  };
}

/** Nothing, if it looks as it did. A screencast would not do: a tab has only one, and there may be many viewers. */
async function frameOf(tab: Tab, last: string | undefined, deadline: Deadline): Promise<LiveFrame | undefined> {
  using _ = tab.dialogs.opened.on(() => deadline.end(new Error("a dialog has opened")));
  // Chrome may never answer for a page that has been replaced meanwhile.
  using _left = tab.page.frames.committed.on(({ parent }) => parent || deadline.end(new Error("the page has gone")));
  const view = viewOf(tab);
  const { data } = await tab.page.session.send("Page.captureScreenshot", { format: "jpeg", quality: 70 }, deadline);
  const id = createHash("sha256").update(view).update(data).digest("base64url").slice(0, 16);
  if (id === last) return undefined;
  const { width, height } = await inPicture(tab.doc, deadline).view();
  return { type: "frame", id, view, tab: tab.targetId, data, width, height };
}

/** What is new since the event `offset` and the picture `frame`. */
async function look(
  c: Exchange,
  session: Session,
  offset: number,
  frame: string | undefined,
  deadline: Deadline,
): Promise<Look> {
  const { tabs, events } = session;
  const hears = configsOf(c, session).every(({ policy }) =>
    !policy || rulingOf(policy.actions, "browser_events") !== "deny"
  );
  const tab = tabs.find(c.req.query("tab") ?? "") ?? tabs.all.find((it) => it === tabs.active) ?? tabs.all.at(-1);
  const isStill = !tab || tab.dialogs.pending || session.writes?.obstacle(tab);
  return {
    state: await stateOf(session, tab, deadline),
    events: hears ? events.after(Math.max(offset, events.last - FIRST_EVENTS)) : [],
    frame: isStill ? undefined : await deadline.attempt(FRAME_MS, (own) => frameOf(tab, frame, own)).catch(ignore),
  };
}

async function watch(c: Exchange, session: Session, send: Send, open: Deadline): Promise<void> {
  let [offset, said, drawn] = [0, "", ""];
  while (!session.closed) {
    const { state, events, frame } = await look(c, session, offset, drawn, open);
    if (JSON.stringify(state) !== said) await send(said = JSON.stringify(state));
    for (const event of events) await send({ type: "event", event });
    if (frame) await send(frame);
    [offset, drawn] = [events.at(-1)?.seq ?? offset, frame?.id ?? drawn];
    await open.sleep(session.takeover.held ? CONTROLLED_PAUSE_MS : WATCHED_PAUSE_MS);
  }
  await send({ type: "closed" });
}

async function takeInput(c: Exchange): Promise<Response> {
  const session = viewable(c);
  const parsed = v.safeParse(Inputs, await jsonBody(c));
  // The parser's message would quote the input, which may be a password.
  if (!parsed.success) throw invalid("Cannot read the input", "docs/console.md gives its form");
  const { token, tab: wanted, view, inputs } = parsed.output;
  const checkHeld = (): void => {
    if (session.takeover.isHeldBy(token)) return;
    const message = "Cannot take input: you do not have control of the session";
    throw new Failure("SESSION_OWNED", { message, hint: "Take control first", outcome: "not_done" });
  };
  checkHeld();
  if (inputs.some(({ type }) => type === "dialog")) checkMayUse(c, "browser_dialog", session);
  const tab = wanted === undefined ? session.tabs.active : session.tabs.find(wanted);
  if (!tab) throw session.tabs.missing(wanted ?? 0);
  for (const [index, input] of inputs.entries()) {
    checkHeld();
    if (view !== undefined && view !== viewOf(tab) && /^(down|choose)$/.test(input.type)) {
      throw new Failure("STALE_REF", {
        message: "The click was not sent: the page has changed since that picture",
        hint: "Look, and click again",
      });
    }
    using deadline = c.var.deadline.within(INPUT_MS);
    // Chrome does not answer for input that opens a dialog, or closes its tab.
    using _ = tab.dialogs.opened.on(() => deadline.end(new Error("a dialog has opened")));
    using _held = session.writes?.held.on(() =>
      session.writes?.obstacle(tab) && deadline.end(new Error("a write is held"))
    );
    const choices = await perform(tab, input, deadline).catch((error) => {
      if (!tab.dialogs.pending && !tab.failure && !session.writes?.obstacle(tab)) throw error;
    });
    // What follows was aimed at a page that the list now covers.
    if (choices) return c.json({ accepted: index + 1, choices: session.secrets.mask(choices) });
  }
  return c.json({ accepted: inputs.length });
}

export function addLive(app: App): void {
  app.get("/v1/live/:id", (c) => {
    const session = viewable(c);
    return eventStream(c, (send, open) => watch(c, session, send, open));
  });

  app.get(
    "/v1/live/:id/look",
    async (c) => c.json(await look(c, viewable(c), offsetOf(c), c.req.query("frame"), c.var.deadline)),
  );

  app.post("/v1/live/:id/control", (c) => {
    const session = viewable(c);
    for (const tool of INPUT_TOOLS) checkMayUse(c, tool, session);
    const control = session.takeover.take();
    // The connection is the hold, so a console that is closed or lost leaves nothing stuck.
    c.var.deadline.onEnd(() => control[Symbol.dispose]());
    return eventStream(c, async (send, open) => {
      using _control = control;
      using _use = session.use();
      await send({ type: "control", token: control.token });
      await session.ended.until(() => session.closed, open);
    });
  });

  app.post("/v1/live/:id/input", takeInput);
}
