import { invalid } from "../base/errors.ts";
import type { Reply } from "../dispatch/tool.ts";
import type { Config } from "../policy/config.ts";
import { listenersOf } from "../serve/address.ts";
import { Link } from "../serve/link.ts";
import { replyOf } from "./call.ts";

/** Asks the host, and every private axle of this home that can hold actions, until one has the answer. */
export async function confirm(config: Config, id: string | undefined, approve: boolean): Promise<Reply> {
  const waiting: Reply[] = [];
  for (const folder of listenersOf(config.home)) {
    const link = await Link.open(folder, { want: "calls", config, shell: {} });
    if (!link) continue;
    try {
      const listing = replyOf(await link.request(1, "actions_confirm", {}));
      const pending = listing.pending as { confirmationId: string }[];
      if (pending.length > 0) waiting.push(listing);
      if (pending.some(({ confirmationId }) => confirmationId === id)) {
        return replyOf(await link.request(2, "actions_confirm", { confirmation_id: id, approve }));
      }
    } finally {
      await link.leave();
    }
  }
  if (id !== undefined) {
    throw invalid(
      `Cannot find the confirmation ${JSON.stringify(id)}: it has expired or been answered`,
      "`axle confirm` lists those that wait; give the agent's --home",
    );
  }
  return {
    text: waiting.map(({ text }) => text).join("\n") || "Nothing is waiting",
    pending: waiting.flatMap(({ pending }) => pending),
  };
}
