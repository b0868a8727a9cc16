import { Buffer } from "node:buffer";
import * as v from "valibot";
import { LIMITS } from "../../base/limits.ts";
import { plural } from "../../base/text.ts";
import { optional, sessionTool, Text } from "../../dispatch/tool.ts";
import { readablePath, writablePath, writeAtomically } from "../../policy/paths.ts";
import { afterEarlierCalls, checkUse, firstFew, load, Loaded } from "./login_common.ts";

export const state = sessionTool({
  name: "browser_state",
  group: "state",
  summary: "Save the session's cookies, web storage and IndexedDB to a storage-state file, or load them from one.",
  effect: "write",
  disturbsTabs: true,
  input: {
    action: v.picklist(["save", "load"]),
    path: v.pipe(Text, v.description("A file inside a file root")),
    overwrite: optional(v.boolean(), "Replace the file if it exists"),
  },
  output: { path: v.string(), cookieCount: v.number(), ...Loaded },
  check: (args) => checkUse(args, args.action, { save: ["overwrite"], load: [] }),
  async run({ action, path: given, overwrite }, call) {
    const { session, config, deadline } = call;
    await afterEarlierCalls(call);
    if (action === "load") {
      const path = readablePath(config, given);
      const { readLogin } = await import("../../extras/logins/parse.ts");
      const { stored, head, data } = await load(call, await readLogin(config, given), "loaded");
      return { text: head, path, cookieCount: stored.length, ...data };
    }
    const path = writablePath(config, given, "login state", overwrite);
    const { captureLogin } = await import("../../extras/logins/save.ts");
    const { state, lacks } = await captureLogin(session, deadline);
    const json = `${JSON.stringify(state, null, 2)}\n`;
    await writeAtomically(path, json, 0o600, overwrite === true);
    const [cookieCount, originCount] = [state.cookies.length, new Set(state.origins.map(({ origin }) => origin)).size];
    const tooLarge = Buffer.byteLength(json) > LIMITS.loginFileBytes || cookieCount > LIMITS.importedCookies;
    const notes = firstFew([
      ...tooLarge ? ["the file is larger than axle can load"] : [],
      ...session.visited.overflowed ? [`only the latest ${LIMITS.storageOrigins} origins were read`] : [],
      ...lacks,
    ]);
    const head = `saved ${plural(cookieCount, "cookie")} and the storage of ${plural(originCount, "origin")}`;
    const text = [`${head} to ${path}`, ...notes.map((note) => `note: ${note}`)].join("\n");
    return { text, path, cookieCount, originCount, notes };
  },
});
