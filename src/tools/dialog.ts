import * as v from "valibot";
import { invalid } from "../base/errors.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult, DialogData } from "../dispatch/action_result.ts";
import { optional, tool } from "../dispatch/tool.ts";
import { describeDialog } from "../page/dialogs.ts";

export const dialog = tool({
  name: "browser_dialog",
  group: "core",
  summary: "Accept or dismiss the open alert, confirm, prompt or leave-page dialog, or list recent ones.",
  effect: "act",
  // With a dialog open, the calls ahead of this one fail at once, so it never waits behind them.
  needs: "dialog",
  followsDialog: true,
  shared: ["wait"],
  input: { action: v.picklist(["accept", "dismiss", "status"]), text: optional(v.string(), "A prompt's answer") },
  output: {
    ...v.partial(v.object(ActionResult)).entries,
    history: v.optional(v.array(DialogData)),
    answered: v.optional(DialogData),
  },
  async run(args, call) {
    const { dialogs } = call.tab;
    const { pending } = dialogs;
    if (args.action === "status") {
      const history = dialogs.history.after().map((it) => ({ ...it }));
      const past = history.filter(({ answer }) => answer).map((it) => `- ${describeDialog(it, 200)} [${it.answer}]`);
      const text = [pending ? `dialog open: ${describeDialog(pending)}` : "No dialog is open", ...past].join("\n");
      return { text, dialog: pending && { ...pending }, history };
    }
    if (!pending) {
      throw invalid(
        `Cannot ${args.action}: no dialog is open`,
        "A dialog that the page draws itself is clicked like any element",
      );
    }
    const text = args.text && await call.session.secrets.expand(args.text, pending.url);
    const result = await act(call, args, "dialog", async (action) => {
      await action.input(() => dialogs.answer(args.action === "accept", text, call.deadline));
      return { summary: `${args.action}ed ${describeDialog(pending, 200)}` };
    }, { start: "resumed" });
    return { ...result, answered: { ...pending } };
  },
});
