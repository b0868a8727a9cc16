import * as v from "valibot";
import { invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { optional, Ref, Text, tool } from "../dispatch/tool.ts";
import { select as selectIn } from "../page/act/choosing.ts";
import { fillForm as fillEntries, type FormReport } from "../page/act/form_filling.ts";
import { selectPassage } from "../page/act/passages.ts";
import { setChecked } from "../page/act/toggles.ts";
import { locateField } from "../page/act/typing.ts";
import { hasTarget } from "../page/refs/target.ts";

export const select = tool({
  name: "browser_select",
  group: "core",
  summary: "Choose by label or value in a list, radio group, menu or tree, or select a passage of text.",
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
    const report: FormReport = { fields: [], submitted: false };
    const result = await act(
      call,
      args,
      "fill_form",
      (action) => fillEntries(action, entries, args.submit === true, report),
    );
    return { ...result, target: undefined, ...report };
  },
});
