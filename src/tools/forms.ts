import * as v from "valibot";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { clip, plural, quote } from "../base/text.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { optional, Ref, Text, tool } from "../dispatch/tool.ts";
import type { Action, Done } from "../page/act/action.ts";
import { select as selectIn, setChecked } from "../page/act/choosing.ts";
import { fill } from "../page/act/filling.ts";
import { selectPassage } from "../page/act/passages.ts";
import { click } from "../page/act/pressing.ts";
import { keysTo, type Located, locateField, pressKey } from "../page/act/typing.ts";
import { hasTarget, identifyAll, notActionable, type Target } from "../page/refs/target.ts";
import { inFields, inFind } from "../page/remote.ts";

export const select = tool({
  name: "browser_select",
  group: "core",
  summary: "Choose options of a select or combobox by label or value, or select a passage of text.",
  effect: "act",
  event: "page.selected",
  shared: ["target", "wait", "humanize"],
  input: { values: v.optional(v.pipe(v.array(v.string()), v.maxLength(1000))), text: v.optional(Text) },
  check({ values, text }) {
    if (!values === !text) throw invalid("Cannot tell what to select", "Give values for a list, or text for a passage");
  },
  output: ActionResult,
  run: (args, call) =>
    act(call, args, "select", async (action) => {
      const located = await locateField(action, args);
      return await (args.text
        ? selectPassage(action, located, args.text)
        : selectIn(action, located, args.values ?? []));
    }),
});

export const check = tool({
  name: "browser_check",
  group: "inspect",
  summary: "Set a check box, radio button or switch, clicking only if it is not in that state already.",
  effect: "act",
  event: "page.checked",
  shared: ["target", "wait", "humanize"],
  input: { checked: optional(v.boolean(), "Omitted: true") },
  output: ActionResult,
  run: (args, call) =>
    act(
      call,
      args,
      "check",
      async (action) => {
        const { checked = true } = args;
        return await setChecked(action, await locateField(action, args, { checked }), checked, true);
      },
    ),
});

const FormField = v.strictObject({
  ref: v.optional(Ref),
  selector: v.optional(Text),
  name: v.optional(Text),
  row: v.optional(Text),
  value: v.string(),
});
const FieldResult = v.object({
  field: v.string(),
  ok: v.boolean(),
  ref: v.optional(v.string()),
  value: ActionResult.value,
  error: v.optional(v.object({ code: v.string(), message: v.string() })),
});
type FieldResult = v.InferOutput<typeof FieldResult>;

/** Radio buttons and check boxes share a name, and the value says which one is meant. */
async function locateEntry(
  action: Action,
  target: Target,
  value: string,
): Promise<{ located: Located; chosen: boolean }> {
  try {
    return { located: await locateField(action, target, "text"), chosen: false };
  } catch (error) {
    if ((error as Failure).code !== "AMBIGUOUS_TARGET") throw error;
    const doc = action.tab.around.refs.get(((error as Failure).details?.refs as string[])[0] ?? "")?.doc;
    const member = doc &&
      await inFind(doc, action.deadline).groupMember({ selector: target.selector, field: target.field }, value);
    const [found] = member ? await identifyAll(action, [member]) : [];
    if (!found) throw error;
    return { located: await locateField(action, found.target), chosen: true };
  }
}

async function setField(action: Action, located: Located, value: string, chosen: boolean): Promise<Done> {
  const { kind } = located.field;
  if (kind === "select" || kind === "combobox") return await selectIn(action, located, [value]);
  if (kind !== "toggle") return await fill(action, located, value, true);
  const on = chosen || /^(true|1|yes|on|checked)$/i.test(value);
  if (!on && !/^(false|0|no|off|unchecked|)$/i.test(value)) {
    throw notActionable(
      located.found,
      `${quote(clip(value, 40))} is neither true nor false`,
      "Give true or false",
      "set",
    );
  }
  return await setChecked(action, located, on, true);
}

async function submitForm(action: Action, { found }: Located): Promise<void> {
  const button = await inFields(found.handle.doc, action.deadline).submitter(found.handle);
  const [submitter] = button ? await identifyAll(action, [button]) : [];
  if (submitter) await click(action, submitter.target, { last: true });
  else await keysTo(action, found, () => pressKey(action, "Enter"));
}

export const fillForm = tool({
  name: "browser_fill_form",
  group: "core",
  summary: "Set several fields at once: text, check boxes (true or false), radio buttons and selects. " +
    "name is a field's name, id, placeholder or label. Submits only if every field took.",
  effect: "act",
  event: "page.filled",
  shared: ["wait", "humanize"],
  input: {
    fields: v.pipe(v.array(FormField), v.minLength(1), v.maxLength(LIMITS.formFields)),
    submit: v.optional(v.boolean()),
  },
  output: { ...ActionResult, fields: v.array(FieldResult), submitted: v.boolean() },
  async run(args, call) {
    const entries = args.fields.map(({ ref, selector, name, row, value }) => ({
      target: { ref, selector, field: name, row },
      key: ref ?? selector ?? name ?? "",
      value,
    }));
    if (!entries.every(({ target }) => hasTarget(target))) {
      throw invalid("Cannot tell which field is meant", "Give each a ref, selector or name");
    }
    const results: FieldResult[] = [];
    let submitted = false;
    const result = await act(call, args, "fill_form", async (action) => {
      let last: Located | undefined;
      for (const { target, key: field, value } of entries) {
        try {
          const { located, chosen } = await locateEntry(action, target, value);
          const done = await setField(action, located, value, chosen);
          // One field often decides what the next one offers.
          await action.settle();
          results.push({ field, ok: true, ref: located.found.ref, value: { ...done, ...await done.verify?.() }.value });
          last = located;
        } catch (error) {
          if (!(error instanceof Failure) || call.deadline.reason) throw error;
          results.push({ field, ok: false, error: { code: error.code, message: `${error.message}. ${error.hint}` } });
          // The page has had its time to appear.
          action.reachMs = Math.min(action.reachMs, 500);
        }
      }
      const failed = results.filter(({ ok }) => !ok);
      if (failed.length > 0 || !last) {
        const problems = failed.slice(0, 5).map(({ error }) => error?.message).join("\n");
        throw new Failure((failed[0]?.error?.code ?? "NOT_ACTIONABLE") as Failure["code"], {
          message: `Set ${results.length - failed.length} of ${plural(results.length, "field")}${
            args.submit ? ", and did not submit" : ""
          }.\n${problems}`,
          hint: "Repeat the call for the fields that failed",
          details: { fields: results },
        });
      }
      if (args.submit) await submitForm(action, last);
      submitted = args.submit === true;
      return { summary: `set ${plural(results.length, "field")}${submitted ? " and submitted the form" : ""}` };
    });
    return { ...result, target: undefined, fields: results, submitted };
  },
});
