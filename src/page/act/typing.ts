import { ignore, tolerate } from "../../../cdp/errors.ts";
import { type Chord, parseChord } from "../../../cdp/keys.ts";
import { type Handle, World } from "../../../cdp/world.ts";
import type { Field } from "../../injected/fields.ts";
import { clip } from "../../base/text.ts";
import type { Action } from "./action.ts";
import { type Attempt, Obstacle, persist } from "../attempt.ts";
import type { Crossed } from "../remote.ts";
import { readInternals } from "../observe/internals.ts";
import { inFields, inGuard } from "../remote.ts";
import { aim, guardedInput, type Reached } from "./actionability.ts";
import { confirm, type Found, identifyAll, locate, notActionable, type Target } from "../refs/target.ts";

// Finding fields, reading them, and sending them keys.

export type FieldState = Crossed<Field>;

export interface Located {
  given: Found;
  /** The field itself, where the target was its label or a wrapper. */
  found: Found;
  field: FieldState;
  /** The events that the field itself listens to. */
  heard: Set<string>;
}

const graphemes = new Intl.Segmenter();

export const chord = (name: string): Chord => parseChord(name) as Chord;

async function readField({ deadline }: Action, handle: Handle): Promise<FieldState> {
  const fields = inFields(handle.doc, deadline);
  const field = await fields.read(handle);
  if (!field.custom || !field.connected) return field;
  await readInternals([field.element], deadline);
  return await fields.read(handle);
}

/** A field as it is now, following it if it was re-rendered. Undefined if it has gone. */
export async function readBack(action: Action, found: Found): Promise<FieldState | undefined> {
  const read = async ({ handle }: Found): Promise<FieldState | undefined> =>
    await readField(action, handle).catch(tolerate("context", "node", "detached"));
  const field = await read(found);
  if (field?.connected !== false) return field;
  const successor = await confirm(action, found, true).catch(() => undefined);
  return successor && await read(successor);
}

export function shownValue({ secret, value }: FieldState): string | undefined {
  return secret ? undefined : clip(value, 1000);
}

export async function locateField(action: Action, target: Target): Promise<Located> {
  return await persist(action, async () => {
    let given = await locate(action, target);
    if (given instanceof Obstacle) return given;
    const first = given.handle;
    const listening = heardBy(action, first).catch(ignore);
    let field = await readField(action, first).catch(tolerate("node"));
    if (!field?.connected || field.element.id !== given.handle.id) {
      given = await confirm(action, given, !field?.connected);
      field = await readField(action, given.handle);
    }
    const [found = given] = field.element.id === given.handle.id ? [] : await identifyAll(action, [field.element]);
    await action.touch(found);
    const heard = (found.handle.id === first.id && await listening) || await heardBy(action, found.handle);
    return { given, found, field, heard };
  });
}

/** An editor's field lies under its lines, so it is as reachable as they are. */
async function aimKeys(action: Action, found: Found, tries: number): Promise<Reached | Obstacle> {
  const reached = await aim(action, { ref: found.ref }, "keys", tries);
  if (!(reached instanceof Obstacle) || reached.passed) return reached;
  const drawn = await inFields(found.handle.doc, action.deadline).linesOf(found.handle);
  const [lines] = drawn ? await identifyAll(action, [drawn]) : [];
  if (!lines) return reached;
  const instead = await aim(action, { ref: lines.ref }, "keys", tries);
  return instead instanceof Obstacle ? instead : { ...instead, found };
}

/** Focuses an element that a person could reach, and sends keys that are sure to go to it. */
export function keysTo(
  action: Action,
  field: Found,
  send: () => Promise<unknown>,
  alongside?: (found: Found) => Promise<unknown>,
): Promise<Found> {
  const { deadline, tab } = action;
  return persist(action, async (tries) => {
    const reached = await aimKeys(action, field, tries);
    if (reached instanceof Obstacle) return reached;
    const { found, found: { handle, handle: { doc } } } = reached;
    if (action.humanize) await tab.page.mouse.glide(reached.point, deadline);
    const refusal = new Obstacle(() =>
      notActionable(found, "it does not keep the focus", "Click it, and use the field that appears", "type in")
    );
    const [focused] = await Promise.all([
      inFields(doc, deadline).focus(handle),
      inGuard(doc, deadline).expectKeys(handle),
    ]);
    if (!focused) {
      await inGuard(doc, deadline).verdict();
      return refusal;
    }
    return await guardedInput(action, found, [doc], send, alongside && (() => alongside(found))) ? found : refusal;
  });
}

export async function typeText({ tab, deadline, humanize }: Action, text: string): Promise<void> {
  for (const { segment } of graphemes.segment(text.replace(/\r\n?/g, "\n"))) {
    await tab.page.keyboard.typeCharacter(segment, deadline);
    if (humanize) await deadline.sleep(40 + Math.random() * 80);
  }
}

/** The events that an element itself listens to. */
async function heardBy({ deadline }: Action, { doc, id }: Handle): Promise<Set<string>> {
  const listeners = await World.of(doc).listeners(id, false, deadline);
  return new Set(listeners.filter(({ backendNodeId }) => (backendNodeId ?? id) === id).map(({ type }) => type));
}

export function requireWritable({ found, field }: Pick<Located, "found" | "field">, verb: string): void {
  if (field.readonly) throw notActionable(found, "it is read-only", "Click it to see whether it opens a picker", verb);
}

/** Fills in a text's placeholders for one field, if the field's own frame is on the secrets' domains. */
export async function withSecrets(
  { tab, deadline }: Action,
  { found, field }: Pick<Located, "found" | "field">,
  text: string,
): Promise<string> {
  const { secrets } = tab.around;
  if (!secrets.isWanted(text)) return text;
  const { doc } = found.handle;
  const expanded = secrets.expand(text, (await doc.context("main", deadline)).origin);
  if (field.kind !== "text") {
    throw notActionable(found, "a secret goes only in a plain text field", "Use such a field", "fill");
  }
  await inFields(doc, deadline).conceal(found.handle);
  return expanded;
}

/** The field that has the focus, in whichever frame. */
export async function focusedField({ tab: { observer }, deadline }: Attempt): Promise<FieldState | undefined> {
  const frames = await observer.answering(deadline);
  const fields = await Promise.all(
    frames.map((frame) => observer.inFrame(frame, () => inFields(frame.doc, deadline).focused())),
  );
  return fields.findLast((field) => field !== undefined);
}
