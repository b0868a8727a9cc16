import * as v from "valibot";
import { squash } from "../../base/text.ts";
import { clientTool, optional, Text } from "../../dispatch/tool.ts";

const Pending = v.object({
  confirmationId: v.string(),
  action: v.string(),
  summary: v.string(),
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
      const pending = confirmations.all.map(({ id, tool, summary, expiresAt }) => {
        return { confirmationId: id, action: tool, summary, expiresAt: new Date(expiresAt).toISOString() };
      });
      return {
        pending,
        text: pending.map((it) => `${it.confirmationId}: ${squash(it.summary)}`).join("\n") || "Nothing is waiting",
      };
    }
    const held = confirmations.take(id, approve ? call.door : undefined);
    if (!approve) return { approved: false, text: `dropped ${held.summary}` };
    // The action takes its place in its session's queues before later calls do.
    const finished = held.finish(call.deadline);
    call.letPass();
    return { ...await finished, approved: true };
  },
});
