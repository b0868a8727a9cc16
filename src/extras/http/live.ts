import * as v from "valibot";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore, isFault } from "../../../cdp/errors.ts";
import { blocked, Failure, invalid } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import type { LiveState, Look } from "../console/types.ts";
import type { NativeOption } from "../../injected/action/fields.ts";
import type { Tab } from "../../page/tab.ts";
import type { Config } from "../../policy/config.ts";
import { isDenied, judge } from "../../policy/permissions.ts";
import { stricter } from "../../policy/restrictions.ts";
import type { Session } from "../../session/session.ts";
import { CHANGED, InputCheck, LATE, type Made, refusal } from "./live_check.ts";
import { type Input, Inputs, perform } from "./live_input.ts";
import { pictureOf } from "./live_picture.ts";
import { type App, type Exchange, jsonBody } from "./request_context.ts";
import { eventStream, offsetOf, type Send } from "./sse.ts";

// Watching a session and taking it over. These routes reach every session of a key, whichever client owns it.

const WATCHED_PAUSE_MS = 300;
const CONTROLLED_PAUSE_MS = 80;
const TITLE_MS = 3000;
const INPUT_MS = 10_000;
const FIRST_EVENTS = 200;
const INPUT_TOOLS = ["browser_click", "browser_press", "browser_type"];

/** For each session under control, what its holder has done. */
const checks = new WeakMap<Session, InputCheck>();

/** The number of a tab's open dialog. The next may read the same. */
const dialogIdOf = ({ dialogs }: Tab): number | undefined => dialogs.pending && dialogs.history.last;

function configsOf(c: Exchange, session: Session): Config[] {
  return [c.var.tenant.config, session.config];
}

function viewable(c: Exchange): Session {
  const { runtime, config } = c.var.tenant;
  const session = runtime.get(c.req.param("id") ?? "");
  const why = stricter(config, session.config);
  if (why) throw blocked(`Cannot view session ${session.id}: ${why}`);
  judge("browser_screenshot", [], {}, configsOf(c, session));
  return session;
}

/** A person's own input is its own confirmation, but only where this door may confirm. */
export function checkMayUse(c: Exchange, tool: string, session: Session): void {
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
      session.secrets.mask(await deadline.attempt(TITLE_MS, (own) => tab.title(own)).catch(ignore) ?? ""),
      200,
    ),
  })));
  const asked = shown?.dialogs.pending;
  const dialog = asked && {
    id: dialogIdOf(shown) as number,
    ...session.secrets.mask({ type: asked.type, message: asked.message, value: asked.defaultValue }),
  };
  return {
    type: "state",
    tabs,
    shown: shown?.targetId,
    active: session.tabs.active?.targetId,
    dialog,
    controlled: session.takeover.held,
    awaitsApproval: Boolean(shown && session.writes?.obstacle(shown)),
  };
}

function endIfHeld({ writes }: Session, tab: Tab | undefined, deadline: Deadline): Disposable | undefined {
  return tab && writes?.held.on(() => writes.obstacle(tab) && deadline.end(new Error("a write is held")));
}

/** What is new since the event `offset` and the picture `drawn`. */
async function look(
  c: Exchange,
  session: Session,
  offset: number,
  drawn: string | undefined,
  deadline: Deadline,
): Promise<Look> {
  const { tabs, events } = session;
  const hears = !isDenied("browser_events", configsOf(c, session));
  const tab = tabs.find(c.req.query("tab") ?? "") ?? tabs.all.find((it) => it === tabs.active) ?? tabs.all.at(-1);
  const isWaiting = Boolean(tab && session.writes?.obstacle(tab));
  using quiet = deadline.within(Infinity);
  using _ = endIfHeld(session, isWaiting ? undefined : tab, quiet);
  const frame = tab && !tab.dialogs.pending ? await pictureOf(tab, isWaiting, quiet).catch(ignore) : undefined;
  const state = await stateOf(session, tab, deadline);
  return {
    state,
    events: hears ? events.after(Math.max(offset, events.last - FIRST_EVENTS)) : [],
    frame: frame?.id === drawn ? undefined : frame,
    at: frame?.view || state.dialog ? performance.now() : undefined,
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

/** Why a tab cannot take this input now, if it cannot. */
function obstacleTo(input: Input, session: Session, tab: Tab): string | undefined {
  if (input.type === "dialog") {
    return tab.dialogs.pending && (input.id ?? dialogIdOf(tab)) === dialogIdOf(tab) ? undefined : CHANGED;
  }
  if (tab.dialogs.pending) return "the page waits for an answer to its dialog";
  return session.writes?.obstacle(tab) && "the page waits for its write to be approved or dropped";
}

/** Performs one input, unless it is refused. With no `made`, it is for the page as it is. */
async function deliver(
  session: Session,
  tab: Tab,
  input: Input,
  made: Made | undefined,
  parent: Deadline,
): Promise<NativeOption[] | undefined> {
  const check = made && checks.get(session);
  const refuse = (why: string): undefined => {
    // Nobody misses a movement, or the release of a press that has done its work.
    if (check && input.type !== "move" && input.type !== "up") throw refusal(input, why);
  };
  const obstacle = obstacleTo(input, session, tab);
  if (obstacle) return refuse(obstacle);
  using deadline = parent.within(INPUT_MS);
  // Chrome does not answer for input that opens a dialog, or closes its tab.
  using _ = tab.dialogs.opened.on(() => deadline.end(new Error("a dialog has opened")));
  using _held = endIfHeld(session, tab, deadline);
  const admitted = !check ? input : await check.admit(tab, input, made, deadline).catch((error) => {
    const release = check.letGo();
    if (release) {
      // The browser's own drag would drop where it last was, wherever the button comes up.
      tab.page.session.post("Input.cancelDragging", {});
      perform(tab, release, parent).catch(ignore);
    }
    if (error instanceof Failure) throw error;
    return refuse(obstacleTo(input, session, tab) ?? (isFault(error, "timeout") ? LATE : CHANGED));
  });
  if (!admitted) return undefined;
  const choices = await perform(tab, admitted, deadline).catch((error) => {
    const isStopped = tab.dialogs.pending || tab.failure || session.writes?.obstacle(tab);
    if (!isStopped && input.type !== "move") throw error;
    return undefined;
  });
  await check?.landed(tab, admitted, deadline);
  // The release of the press that has opened a list never comes.
  if (choices) check?.letGo();
  return choices;
}

async function takeInput(c: Exchange): Promise<Response> {
  const session = viewable(c);
  const parsed = v.safeParse(Inputs, await jsonBody(c));
  // The parser's message would quote the input, which may be a password.
  if (!parsed.success) throw invalid("Cannot read the input", "docs/console.md gives its form");
  const { token, tab: wanted, view, at, inputs } = parsed.output;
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
    const choices = await deliver(session, tab, input, view === undefined ? undefined : { view, at }, c.var.deadline);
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
    checks.set(session, new InputCheck());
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
