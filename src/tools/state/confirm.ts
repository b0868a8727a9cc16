import * as v from "valibot";
import { quote, squash } from "../../base/text.ts";
import { clientTool, optional, Text } from "../../dispatch/tool.ts";

const Pending = v.object({
  confirmationId: v.string(),
  action: v.string(),
  summary: v.string(),
  sessionId: v.optional(v.string()),
  sessionName: v.optional(v.string()),
  expiresAt: v.string(),
});

export const confirm = clientTool({
  name: "actions_confirm",
  group: "state",
  summary: "Finish or drop an action that the policy is holding, or list those that it holds. " +
    "By default an MCP client may drop one but not approve it.",
  effect: "act",
  input: {
    confirmation_id: optional(Text, "From CONFIRMATION_REQUIRED. Omitted: list"),
    approve: optional(v.boolean(), "false drops the action. Omitted: true"),
  },
  output: { approved: v.optional(v.boolean()), pending: v.optional(v.array(Pending)) },
  async run({ confirmation_id: id, approve = true }, call) {
    const { confirmations } = call.client.runtime;
    if (id === undefined) {
      const pending = confirmations.all.map(({ id, tool, summary, session, expiresAt }) => {
        return {
          confirmationId: id,
          action: tool,
          summary,
          sessionId: session?.id,
          sessionName: session?.name,
          expiresAt: new Date(expiresAt).toISOString(),
        };
      });
      return {
        pending,
        text: pending.map((it) =>
          `${it.confirmationId}: ${squash(it.summary)}${it.sessionName ? ` (session ${quote(it.sessionName)})` : ""}`
        ).join("\n") || "Nothing is waiting",
      };
    }
    if (!approve) {
      const { summary } = confirmations.get(id);
      confirmations.drop(id);
      return { approved: false, text: `dropped ${summary}` };
    }
    // The action takes its place in its session's queues before later calls do.
    const finished = confirmations.approve(id, call.door, call.deadline);
    call.letPass();
    return { ...await finished, approved: true };
  },
});
