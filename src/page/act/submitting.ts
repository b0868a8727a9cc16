import { Deadline } from "../../../cdp/deadline.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle, World } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import { type Found, identifyAll } from "../refs/target.ts";
import { inCommit, inSubmission } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { click } from "./pressing.ts";
import { keysTo, pressKey } from "./typing.ts";

// Submitting a form. It is submitted when its `submit` event has fired, unless the page then refuses its fields.

const MOST_NAMED = 12;
/** Chrome may tell of a dialog before it passes on what the page said just before opening it. */
const OVERTAKEN_MS = 250;
const ifThere = tolerate("context", "node", "detached");

async function whichButton(action: Action, rivals: Handle[], before: string): Promise<Failure> {
  const buttons = await identifyAll(action, rivals.slice(0, MOST_NAMED));
  const labels = buttons.map(({ label }) => label).join(", ") + (rivals.length > MOST_NAMED ? ", …" : "");
  return new Failure("AMBIGUOUS_TARGET", {
    message: `${before}, but did not submit, as the form has ${rivals.length} buttons for that: ${labels}`,
    hint: "Click the one that is meant",
    details: { count: rivals.length, refs: buttons.map(({ ref }) => ref) },
  });
}

/**
 * Once the page has settled, says whether the form was submitted. Fails if validation has refused it. `earlier` is how
 * many requests the action had caused before it tried.
 */
async function judge(action: Action, doc: Doc, before: string, earlier: number): Promise<boolean> {
  const verdict = doc.current ? await inSubmission(doc, action.deadline).end().catch(ifThere) : undefined;
  if (!verdict) return false;
  if (verdict.rivals.length > 0) throw await whichButton(action, verdict.rivals, before);
  const mayHaveSent = verdict.submitted && (!action.options.settles || action.effects.requests.length > earlier);
  if (mayHaveSent || verdict.invalid.length === 0) return verdict.submitted;
  const fields = await identifyAll(action, verdict.invalid.map(({ element }) => element));
  const invalid = verdict.invalid.map(({ element, why }) => {
    const found = fields.find(({ handle }) => handle.id === element.id);
    return { ref: found?.ref, field: found?.label ?? "a hidden field", message: clip(why, 200) };
  });
  const problems = invalid.map(({ field, message }) => `${field}: ${message}`).join("\n");
  throw new Failure("NOT_ACTIONABLE", {
    message: `${before}, but the form refused to be submitted.\n${problems}`,
    hint: "Correct these fields, and submit again",
    details: { invalid },
  });
}

/** Reads the value back while it is still there, then presses Enter. */
export async function thenEnter(action: Action, done: Done, field: Found | undefined): Promise<Done> {
  await action.settle();
  const doc = field?.handle.doc ?? action.tab.doc;
  const [first, isDate, hasForm] = await Promise.all([
    done.verify?.(),
    doc.current && inCommit(doc, action.deadline).commitDate().catch(ifThere),
    doc.current && inSubmission(doc, action.deadline).watch().catch(ifThere),
  ]);
  if (isDate) await action.settle();
  const { summary, value } = { ...done, ...isDate ? await done.verify?.() : first };
  let button: string | undefined;
  if (hasForm) {
    inSubmission(doc, action.deadline).whenSubmitted().then((it) => button = it?.button, ignore);
    await World.of(doc).sent();
  }
  const earlier = action.effects.requests.length;
  await action.input(() => pressKey(action, "Enter"));
  return {
    summary: `${summary} and pressed Enter`,
    value,
    async verify() {
      if (hasForm) await judge(action, doc, `Set ${field?.label ?? "the field"} and pressed Enter`, earlier);
      return button ? { summary: `${summary} and pressed Enter, which pressed ${quote(clip(button, 80))}` } : {};
    },
  };
}

/**
 * Clicks the button of a field's form, or else presses Enter in the field. `set` says what came before, as in
 * "2 fields". `onSubmitted` is called as the event fires, since a dialog or a held write may end the action there.
 */
export async function submit(action: Action, field: Found, set: string, onSubmitted: () => void): Promise<Done> {
  const { doc } = field.handle;
  const [page, handle] = [inSubmission(doc, action.deadline), new Handle(doc, field.entry.id)];
  const [hasForm, elements] = await Promise.all([page.watch(handle), page.submitters(handle)]);
  if (elements.length > 1) throw await whichButton(action, elements, `Set ${set}`);
  let submitted = false;
  const note = (fired: boolean): void => {
    submitted ||= fired;
    if (fired) onSubmitted();
  };
  // A dialog ends the action's deadline, and this answer may yet be on its way.
  const heard = Deadline.run(action.deadline.remaining, (own) => inSubmission(doc, own).whenSubmitted())
    .then((it) => note(it !== undefined), ignore);
  // Calls that travel together are answered together.
  await World.of(doc).sent();
  const [button] = await identifyAll(action, elements);
  const earlier = action.effects.requests.length;
  try {
    if (button) await click(action, button.target, { last: true });
    else await keysTo(action, field, () => pressKey(action, "Enter"));
  } finally {
    if (action.tab.dialogs.pending) await Deadline.run(OVERTAKEN_MS, (brief) => brief.race(heard)).catch(ignore);
  }
  const input = button ? `clicked ${button.label}` : `pressed Enter in ${field.label}`;
  const sent = `submitted the form with ${button?.label ?? "Enter"}`;
  const summary = (): string => `set ${set} and ${submitted ? sent : input}`;
  return {
    summary: summary(),
    async verify() {
      note(await judge(action, doc, `Set ${set}`, earlier));
      if (submitted) return { summary: summary() };
      return { summary: `${summary()}, which ${hasForm ? "fired no submit event" : "is in no form"}` };
    },
  };
}
