import * as v from "valibot";
import { LIMITS } from "../../base/limits.ts";
import type { SessionEvent } from "../../session/session.ts";
import { bare, clip, plural } from "../../base/text.ts";
import { Paged } from "../../base/paging.ts";
import { integer, listReply, optional, sessionTool, Text, usualLimit } from "../../dispatch/tool.ts";
import { afterEarlierCalls, droppedNote } from "./common.ts";

function eventLine({ seq, type, page, ts, ...fields }: SessionEvent & { seq: number }): string {
  const details = Object.values(fields).some((value) => value !== undefined)
    ? ` ${clip(JSON.stringify(fields), 300)}`
    : "";
  return `${seq} ${ts.slice(11, 23)} ${type} ${bare(page + details)}`;
}

export const events = sessionTool({
  name: "browser_events",
  group: "inspect",
  summary: "List what has happened in the session, oldest first: navigations, actions, dialogs, tabs and downloads.",
  effect: "read",
  shared: ["cursor"],
  input: {
    offset: optional(
      integer(0, Number.MAX_SAFE_INTEGER),
      "Only events whose seq is greater. Pass nextOffset to resume",
    ),
    limit: optional(integer(1, LIMITS.events), "The most events in one reply. Default: 100"),
    type: optional(Text, "Only types that start with this, such as page. or download."),
  },
  output: {
    events: v.array(v.looseObject({ seq: v.number(), type: v.string(), page: v.string(), ts: v.string() })),
    nextOffset: v.number(),
    dropped: v.number(),
    ...Paged,
  },
  async run({ offset = 0, detail, limit = usualLimit(detail, 100), type = "" }, call) {
    await afterEarlierCalls(call);
    const log = call.session.events;
    const { last } = log;
    const items = log.after(offset).filter((event) => event.type.startsWith(type));
    const dropped = Math.max(0, log.dropped - offset);
    return listReply(call, {
      items,
      head: `${plural(items.length, "event")} after ${offset}${droppedNote(dropped)}`,
      limit,
      line: eventLine,
      data: (events) => ({
        events,
        dropped,
        nextOffset: events.at(-1) === items.at(-1) ? last : events.at(-1)?.seq ?? last,
      }),
    });
  },
});
