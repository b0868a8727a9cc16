import * as v from "valibot";
import { Failure, invalid } from "../base/errors.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult, DialogData } from "../dispatch/action_result.ts";
import { optional, type Reply, type TabCall, tool } from "../dispatch/tool.ts";
import { describeDialog } from "../page/dialogs.ts";
import { identifyAll } from "../page/refs/target.ts";
import { inWords } from "../page/remote.ts";

/** A step that is added in case the page asks, so that no dialog is no failure. */
async function confirmDrawn(call: TabCall, wait: unknown): Promise<Reply> {
  const { tab, deadline, quiet } = call;
  const { doc } = await tab.observer.current(tab.page.frames.main.doc, deadline);
  const buttons = await inWords(doc, deadline).agreeing();
  if (!buttons) return { text: "no dialog to confirm" };
  const [yes, ...others] = await identifyAll({ ...call, reachMs: 0 }, buttons.slice(0, 5), true);
  if (yes && others.length === 0) {
    return await call.step("browser_click", { ref: yes.ref, tab: tab.targetId, wait }, { quiet });
  }
  throw new Failure(yes ? "AMBIGUOUS_TARGET" : "NOT_ACTIONABLE", {
    message: `Cannot confirm: the open dialog ${
      yes ? `offers ${[yes, ...others].map(({ label }) => label).join(", ")}` : "is no plain question"
    }`,
    hint: "Click the button that is meant",
  });
}

export const dialog = tool({
  name: "browser_dialog",
  group: "core",
  summary:
    "Answer the open alert, confirm, prompt or leave-page dialog. confirm also says yes to a drawn one, if any is open.",
  effect: "act",
  // With a dialog open, the calls ahead of this one fail at once, so it never waits behind them.
  needs: "dialog",
  followsDialog: true,
  shared: ["wait"],
  input: {
    action: v.picklist(["accept", "dismiss", "confirm", "status"]),
    text: optional(v.string(), "A prompt's answer"),
  },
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
    if (!pending && args.action === "confirm") return await confirmDrawn(call, args.wait);
    if (!pending) {
      throw invalid(
        `Cannot ${args.action}: no dialog is open`,
        "A dialog that the page draws itself is clicked like any element",
      );
    }
    if (args.action === "confirm" && pending.type === "prompt" && args.text === undefined) {
      throw invalid("Cannot confirm: the dialog asks for text", "Give text");
    }
    const text = args.text && await call.session.secrets.expand(args.text, pending.url);
    const accepts = args.action !== "dismiss";
    const result = await act(call, args, "dialog", async (action) => {
      await action.input(() => dialogs.answer(accepts, text, call.deadline));
      return { summary: `${accepts ? "accepted" : "dismissed"} ${describeDialog(pending, 200)}` };
    }, { start: "resumed" });
    return { ...result, answered: { ...pending } };
  },
});
