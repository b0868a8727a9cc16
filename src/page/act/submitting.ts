import { ignore, tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle, World } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import { type Found, identifyAll } from "../refs/target.ts";
import { inSubmission } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { click } from "./pressing.ts";
import { keysTo, pressKey } from "./typing.ts";

// Submitting a form. It is submitted when its `submit` event has fired.

const ifThere = tolerate("context", "node", "detached");

/** Once the page has settled, says whether the form was submitted. Fails if validation has refused it. */
async function judge(action: Action, doc: Doc, before: string): Promise<boolean> {
  const verdict = doc.current ? await inSubmission(doc, action.deadline).end().catch(ifThere) : undefined;
  if (!verdict || verdict.submitted || verdict.invalid.length === 0) return verdict?.submitted === true;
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
  const [verified, hasForm] = await Promise.all([
    done.verify?.(),
    doc.current && inSubmission(doc, action.deadline).watch().catch(ifThere),
  ]);
  const { summary, value } = { ...done, ...verified };
  await action.input(() => pressKey(action, "Enter"));
  return {
    summary: `${summary} and pressed Enter`,
    value,
    async verify() {
      if (hasForm) await judge(action, doc, `Set ${field?.label ?? "the field"} and pressed Enter`);
      return {};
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
  const [hasForm, element] = await Promise.all([page.watch(handle), page.submitter(handle)]);
  let submitted = false;
  const note = (fired: boolean): void => {
    submitted ||= fired;
    if (fired) onSubmitted();
  };
  page.whenSubmitted().then(note, ignore);
  // Calls that travel together are answered together.
  await World.of(doc).sent();
  const [button] = element ? await identifyAll(action, [element]) : [];
  if (button) await click(action, button.target, { last: true });
  else await keysTo(action, field, () => pressKey(action, "Enter"));
  const input = button ? `clicked ${button.label}` : `pressed Enter in ${field.label}`;
  const summary = (): string => `set ${set} and ${submitted ? "submitted the form" : input}`;
  return {
    summary: summary(),
    async verify() {
      if (!submitted) note(await judge(action, doc, `Set ${set}`));
      if (submitted) return { summary: summary() };
      return { summary: `${summary()}, which ${hasForm ? "fired no submit event" : "is in no form"}` };
    },
  };
}
