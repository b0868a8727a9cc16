import * as v from "valibot";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { keyFor, modifierMask, parseChord } from "../../../cdp/keys.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import type { LiveFrame, LiveState } from "../../console/types.ts";
import { inPicture } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";
import type { Config } from "../../policy/config.ts";
import { judge } from "../../policy/permissions.ts";
import { rulingOf } from "../../policy/policy.ts";
import { stricter } from "../../policy/restrictions.ts";
import type { Session } from "../../session/session.ts";
import { type App, type Exchange, jsonBody } from "./request_context.ts";
import { eventStream, type Send } from "./sse.ts";

// Watching a session and taking it over. These routes reach every session of a key, whichever client owns it.

const WATCHED_PAUSE_MS = 300;
const CONTROLLED_PAUSE_MS = 80;
const FRAME_MS = 3000;
const INPUT_MS = 10_000;
const FIRST_EVENTS = 200;
const INPUT_TOOLS = ["browser_click", "browser_press", "browser_type"];

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const Pixels = between(-100_000, 100_000);
const Words = v.pipe(v.string(), v.maxLength(100_000));
const Modifiers = v.optional(v.pipe(v.array(v.picklist(["Alt", "Control", "Meta", "Shift"])), v.maxLength(4)), []);
const Input = v.variant("type", [
  v.strictObject({
    type: v.picklist(["move", "down", "up"]),
    x: Pixels,
    y: Pixels,
    button: v.optional(v.picklist(["none", "left", "middle", "right"]), "none"),
    count: v.optional(v.picklist([0, 1, 2, 3]), 1),
    modifiers: Modifiers,
  }),
  v.strictObject({ type: v.literal("wheel"), x: Pixels, y: Pixels, dx: Pixels, dy: Pixels }),
  v.strictObject({
    type: v.literal("key"),
    key: v.pipe(v.string(), v.nonEmpty(), v.maxLength(30)),
    modifiers: Modifiers,
  }),
  v.strictObject({ type: v.literal("text"), text: Words }),
  v.strictObject({ type: v.literal("dialog"), accept: v.boolean(), text: v.optional(Words) }),
]);
const Inputs = v.strictObject({
  token: v.string(),
  tab: v.optional(v.string()),
  inputs: v.pipe(v.array(Input), v.maxLength(200)),
});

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
function checkMayUse(tool: string, configs: Config[]): void {
  if (judge(tool, [], {}, configs) === "allow") return;
  if (configs.every(({ policy }) => !policy || policy.confirmers.includes("program"))) return;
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
  return { type: "state", tabs, shown: shown?.targetId, dialog, controlled: session.takeover.held };
}

/** Nothing, if it looks as it did. A screencast would not do: a tab has only one, and there may be many viewers. */
async function frameOf(tab: Tab, last: string | undefined, deadline: Deadline): Promise<LiveFrame | undefined> {
  using _ = tab.dialogs.opened.on(() => deadline.end(new Error("a dialog has opened")));
  // Chrome may never answer for a page that has been replaced meanwhile.
  using _left = tab.page.frames.committed.on(({ parent }) => parent || deadline.end(new Error("the page has gone")));
  const { data } = await tab.page.session.send("Page.captureScreenshot", { format: "jpeg", quality: 70 }, deadline);
  if (data === last) return undefined;
  const { width, height } = await inPicture(tab.doc, deadline).view();
  return { type: "frame", tab: tab.targetId, data, width, height };
}

async function watch(c: Exchange, session: Session, send: Send, open: Deadline): Promise<void> {
  const { tabs, events, takeover } = session;
  const hears = configsOf(c, session).every(({ policy }) =>
    !policy || rulingOf(policy.actions, "browser_events") !== "deny"
  );
  let offset = Math.max(0, events.last - FIRST_EVENTS);
  let said = "";
  let drawn: LiveFrame | undefined;
  while (!session.closed) {
    const tab = tabs.find(c.req.query("tab") ?? "") ?? tabs.all.find((it) => it === tabs.active) ?? tabs.all.at(-1);
    const state = JSON.stringify(await stateOf(session, tab, open));
    if (state !== said) await send(said = state);
    for (const event of hears ? events.after(offset) : []) {
      offset = event.seq;
      await send({ type: "event", event });
    }
    if (tab && !tab.dialogs.pending) {
      const last: string | undefined = drawn?.tab === tab.targetId ? drawn.data : undefined;
      const frame = await open.attempt(FRAME_MS, (own) => frameOf(tab, last, own)).catch(ignore);
      if (frame) await send(drawn = frame);
    }
    await open.sleep(takeover.held ? CONTROLLED_PAUSE_MS : WATCHED_PAUSE_MS);
  }
  await send({ type: "closed" });
}

async function perform(tab: Tab, input: v.InferOutput<typeof Input>, deadline: Deadline): Promise<void> {
  const { session, mouse, keyboard } = tab.page;
  if (input.type === "dialog") {
    return tab.dialogs.pending && await tab.dialogs.answer(input.accept, input.text, deadline);
  }
  if (tab.dialogs.pending) return;
  if (input.type === "text") return await keyboard.insert(input.text, deadline);
  if (input.type === "wheel") return await mouse.wheel({ x: input.x, y: input.y }, input.dx, input.dy, deadline);
  if (input.type === "key") {
    // A key that we have no name for must not lose the keys after it.
    const key = input.key.length === 1 ? keyFor(input.key) : parseChord(input.key)?.key;
    return key && await keyboard.press({ key, modifiers: input.modifiers }, deadline);
  }
  const { x, y, button, count: clickCount } = input;
  const type = ({ move: "mouseMoved", down: "mousePressed", up: "mouseReleased" } as const)[input.type];
  const buttons = input.type === "up" ? 0 : { none: 0, left: 1, right: 2, middle: 4 }[button];
  const modifiers = modifierMask(input.modifiers);
  await session.send("Input.dispatchMouseEvent", { type, x, y, button, buttons, clickCount, modifiers }, deadline);
}

async function takeInput(c: Exchange): Promise<Response> {
  const session = viewable(c);
  const parsed = v.safeParse(Inputs, await jsonBody(c));
  // The parser's message would quote the input, which may be a password.
  if (!parsed.success) throw invalid("Cannot read the input", "docs/console.md gives its form");
  const { token, tab: wanted, inputs } = parsed.output;
  const checkHeld = (): void => {
    if (session.takeover.isHeldBy(token)) return;
    const message = "Cannot take input: you do not have control of the session";
    throw new Failure("SESSION_OWNED", { message, hint: "Take control first", outcome: "not_done" });
  };
  checkHeld();
  if (inputs.some(({ type }) => type === "dialog")) checkMayUse("browser_dialog", configsOf(c, session));
  const tab = wanted === undefined ? session.tabs.active : session.tabs.find(wanted);
  if (!tab) throw session.tabs.missing(wanted ?? 0);
  for (const input of inputs) {
    checkHeld();
    using deadline = c.var.deadline.within(INPUT_MS);
    // Chrome does not answer for input that opens a dialog, or closes its tab.
    using _ = tab.dialogs.opened.on(() => deadline.end(new Error("a dialog has opened")));
    await perform(tab, input, deadline).catch((error) => {
      if (!tab.dialogs.pending && !tab.failure) throw error;
    });
  }
  return c.json({ accepted: inputs.length });
}

export function addLive(app: App): void {
  app.get("/v1/live/:id", (c) => {
    const session = viewable(c);
    return eventStream(c, (send, open) => watch(c, session, send, open));
  });

  app.post("/v1/live/:id/control", (c) => {
    const session = viewable(c);
    for (const tool of INPUT_TOOLS) checkMayUse(tool, configsOf(c, session));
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
