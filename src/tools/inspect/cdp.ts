import * as v from "valibot";
import { CdpError, isFault } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import { Paged, pageText } from "../../base/paging.ts";
import { clip, squash } from "../../base/text.ts";
import { optional, Text, tool } from "../../dispatch/tool.ts";
import { defuse } from "../../page/content/markdown/parts.ts";
import { frameOf } from "../../page/refs/target.ts";

export const cdp = tool({
  name: "browser_cdp",
  group: "inspect",
  summary: "Send one raw Chrome DevTools Protocol command. It is not held to the file roots.",
  effect: "act",
  needs: "dialog",
  uses: () => ["cdp"],
  shared: ["cursor"],
  event: "page.cdp",
  input: {
    method: v.pipe(v.string(), v.regex(/^\w+\.\w+$/, "must be like Page.reload"), v.description("Such as Page.reload")),
    params: optional(v.record(v.string(), v.unknown()), "The command's parameters"),
    to: optional(v.picklist(["tab", "browser"]), "Who gets it. Default: tab"),
    frame_id: optional(Text, "Send it to this frame's process"),
  },
  output: { result: v.optional(v.unknown()), ...Paged },
  async run({ method, params = {}, to, frame_id }, call) {
    const { tab, session: { cursors, secrets }, deadline, maxChars } = call;
    const { session } = frameOf(tab, frame_id);
    const { connection } = session;
    const answer = await call.ledger.send(() =>
      connection.call(to === "browser" ? connection.root : session, method, params, deadline)
    )
      .catch((error) => {
        // Chrome's own words are what a caller of the raw protocol needs.
        if (!(error instanceof CdpError) || !isFault(error, "protocol", "node", "context")) throw error;
        throw new Failure("EXECUTION_ERROR", {
          message: `Chrome refused ${clip(squash(error.message), 250)}`,
          hint: "Check the method and its parameters against the protocol",
          outcome: /wasn't found|Invalid parameters/.test(error.message) ? "not_done" : "unknown",
        });
      });
    const result = secrets.mask(answer);
    const json = defuse(JSON.stringify(result ?? {}));
    return pageText(json, json.length <= maxChars ? { result } : {}, maxChars, cursors);
  },
});
