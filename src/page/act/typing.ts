import { ignore, tolerate } from "../../../cdp/errors.ts";
import { type Chord, parseChord } from "../../../cdp/keys.ts";
import { Handle } from "../../../cdp/world.ts";
import { clip } from "../../base/text.ts";
import { type Attempt, persist } from "../attempt.ts";
import { noteEntered } from "../content/bullets.ts";
import { readInternals } from "../observe/internals.ts";
import { type Found, identifyAll, notActionable, type Target } from "../refs/target.ts";
import { inBullets, inDom, inFields } from "../remote.ts";
import type { Action, FieldState } from "./action.ts";
import { type Delivery, type Intent, perform, prepare, type Prepared } from "./perform.ts";

// Finding fields, reading them, and sending them keys.

export interface Located {
  given: Found;
  /** The field itself, where the target was its label or a wrapper. */
  found: Found;
  field: FieldState;
  /** The events that the field itself listens to. */
  heard: Set<string>;
  /** Set if the field is ready for its first input. */
  prepared?: Prepared;
}

const graphemes = new Intl.Segmenter();
/** The pace of keys that are sent ahead of their answers. */
const KEY_MS = 1;

const chord = (name: string): Chord => parseChord(name) as Chord;

async function readField({ deadline }: Action, handle: Handle): Promise<FieldState> {
  const fields = inFields(handle.doc, deadline);
  const field = await fields.read(handle);
  if (!field.custom || !field.connected) return field;
  await readInternals([field.element], deadline);
  return await fields.read(handle);
}

/** A field as it is now, following it if it was re-rendered. Undefined if it has left the page. */
export async function readBack(action: Action, found: Found): Promise<FieldState | undefined> {
  const { entry, handle: { doc } } = found;
  const read = (): Promise<FieldState | undefined> =>
    readField(action, new Handle(doc, entry.id)).catch(tolerate("context", "node", "detached"));
  const early = action.settledField(found.handle);
  const field = early && !early.custom ? early : await read();
  if (field?.connected !== false) return field;
  await action.tab.observer.current(doc, action.deadline, true).catch(tolerate("context", "detached"));
  const successor = await read();
  if (successor?.connected) return successor;
  if (!entry.replaced) return undefined;
  throw notActionable(
    found,
    "the page drew it anew, and nothing shows that the value was kept",
    "Look at the page",
    "set",
  );
}

export function shownValue({ secret, value }: FieldState): string | undefined {
  return secret ? undefined : clip(value, 1000);
}

function purposeOf(input: Intent["field"]): Intent["purpose"] {
  if (typeof input === "object") return "press";
  return input === "text" ? "keys" : "check";
}

/** Finds the field that a target stands for. If it is one that takes `input`, that is prepared in the same round trip. */
export async function locateField(action: Action, target: Target, input: Intent["field"] = "read"): Promise<Located> {
  const wanted = action.humanize ? "read" : input;
  const intent = { purpose: purposeOf(wanted), field: wanted } as const;
  const prepared = await persist(action, () => prepare(action, target, intent));
  const { found: given, field: first } = prepared;
  const field = first && !first.custom ? first : await readField(action, given.handle);
  const [found = given] = field.element.id === given.handle.id ? [] : await identifyAll(action, [field.element]);
  await action.touch(found);
  const heard = new Set(action.tab.observer.lastCapture(found.handle.doc)?.tree.traits.get(found.handle.id)?.heard);
  return { given, found, field, heard, prepared: prepared.point && prepared };
}

/** Focuses an element that a person could reach, and sends keys that are sure to go to it. */
export function keysTo(
  action: Action,
  { target }: Found,
  send: () => Promise<unknown>,
  delivery?: Delivery,
): Promise<Prepared> {
  return perform(action, { ...delivery, target, purpose: "keys", send });
}

/** Sends one thing after another. Over a slow link it sends ahead, so that each does not cost a round trip. */
export async function inTurn(
  { tab, deadline, humanize, options: { isTraced } }: Action,
  sends: (() => Promise<void>)[],
): Promise<void> {
  const ahead = humanize || isTraced ? 0 : Math.floor(tab.page.session.connection.latencyMs / KEY_MS / 2) * 2;
  const sent: Promise<void>[] = [];
  for (const send of sends) {
    const answer = send();
    answer.catch(ignore);
    sent.push(answer);
    if (sent.length > ahead) await sent.shift();
    else await deadline.sleep(KEY_MS);
    // Chrome answers for a key as the debugger stops at it, and drops those that come before it has gone on.
    if (isTraced) await inDom(tab.doc, deadline).sleep(0).catch(tolerate("context"));
    if (humanize) await deadline.sleep(40 + Math.random() * 80);
  }
  await Promise.all(sent);
}

export function keysOf({ tab, deadline }: Action, text: string): (() => Promise<void>)[] {
  const characters = [...graphemes.segment(text.replace(/\r\n?/g, "\n"))];
  return characters.map(({ segment }) => () => tab.page.keyboard.typeCharacter(segment, deadline));
}

export const typeText = (action: Action, text: string): Promise<void> => inTurn(action, keysOf(action, text));

export const pressKey = ({ tab, deadline }: Action, name: string): Promise<void> =>
  tab.page.keyboard.press(chord(name), deadline);

export function requireWritable({ found, field }: Pick<Located, "found" | "field">, verb: string): void {
  if (field.readonly) throw notActionable(found, "it is read-only", "Click it to see whether it opens a picker", verb);
}

/** Fills in a text's placeholders for one field, if the field's own frame is on the secrets' domains. Keeps a secret out of pictures. */
export async function withSecrets(
  { tab, deadline }: Action,
  { found, field }: Pick<Located, "found" | "field">,
  text: string,
): Promise<string> {
  const { secrets } = tab.around;
  const { doc } = found.handle;
  if (!secrets.isWanted(text)) {
    if (text && (field.secret || secrets.has(text))) await noteEntered(tab, found.handle, text, deadline);
    if (!field.secret && secrets.has(text)) await inBullets(doc, deadline).expectSecret(found.handle);
    return text;
  }
  const expanded = await secrets.expand(text, (await doc.context("main", deadline)).origin);
  if (field.kind !== "text") {
    throw notActionable(found, "a secret goes only in a plain text field", "Use such a field", "fill");
  }
  await inFields(doc, deadline).conceal(found.handle);
  await noteEntered(tab, found.handle, expanded, deadline);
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
