import * as v from "valibot";
import { CdpError, isFault } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import { Paged, pageText } from "../../base/paging.ts";
import { clip, squash } from "../../base/text.ts";
import { optional, type TabCall, Text, tool } from "../../dispatch/tool.ts";
import { resolveAddress } from "../../page/address.ts";
import { defuse } from "../../page/content/markdown/parts.ts";
import { frameOf } from "../../page/refs/target.ts";
import { allowedPath, readablePath } from "../../policy/paths.ts";

/** They carry commands of their own, which could not be checked. */
const TUNNELS = /^Target\.(sendMessageToTarget|exposeDevToolsProtocol|openDevTools)$/;
const FOLDER_METHODS = /^(Browser|Page)\.setDownloadBehavior$|^Extensions\./;

/** A command's parameters, with each path resolved inside the file roots. */
async function heldToRoots(method: string, params: object, { config, session, deadline }: TabCall): Promise<object> {
  const refuse = (why: string): Failure =>
    new Failure("PATH_NOT_ALLOWED", { message: `Cannot send ${method}: ${why}`, hint: "Use the tool that does this" });
  if (TUNNELS.test(method)) throw refuse("what it carries could not be held to the file roots");
  if (/^Fetch\.(en|dis)able$/.test(method) && session.routes.holdsFiles) {
    throw refuse("it would free file: pages from the file roots");
  }
  let opensFile = false;
  const held = JSON.parse(JSON.stringify(params), (key, value) => {
    if (key === "files" && Array.isArray(value)) return value.map((path) => readablePath(config, String(path), true));
    if (typeof value !== "string") return value;
    if (/^(path|downloadPath)$/.test(key) && FOLDER_METHODS.test(method)) return allowedPath(config, value);
    if (!/url$/i.test(key) || !/^(view-source:)*\s*file:/i.test(URL.parse(value)?.href ?? "")) return value;
    if (method !== "Page.navigate") throw refuse("only a navigation of this tab can open a file");
    opensFile = true;
    return resolveAddress(value, config);
  });
  if (opensFile) await session.routes.holdFiles(config, deadline);
  return held;
}

export const cdp = tool({
  name: "browser_cdp",
  group: "inspect",
  summary: "Send one raw Chrome DevTools Protocol command. Its paths are held to the file roots.",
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
    const held = await heldToRoots(method, params, call);
    tab.ask();
    const answer = await call.ledger.send(() =>
      connection.call(to === "browser" ? connection.root : session, method, held, deadline)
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
