import { basename } from "node:path";
import * as v from "valibot";
import { clip, quote } from "../base/text.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { optional, Text, tool } from "../dispatch/tool.ts";
import { byPath, chooseFiles, dropFiles } from "../page/act/uploading.ts";
import { readablePath } from "../policy/paths.ts";

export const upload = tool({
  name: "browser_upload",
  group: "core",
  summary: "Give files to a file input, to the button that opens its chooser, or to the chooser that is open.",
  effect: "act",
  event: "page.uploaded",
  shared: ["target", "wait"],
  input: {
    paths: v.pipe(v.array(Text), v.maxLength(1000), v.description("Inside a file root")),
    drop: optional(v.boolean(), "Drag the files onto the target, for a drop zone with no chooser"),
  },
  output: ActionResult,
  async run(args, call) {
    const { deadline, config } = call;
    const { sandbox, browser } = await call.session.context(deadline);
    const files = args.paths.map((path) => readablePath(config, path, true));
    return act(call, args, "upload", async (action) => {
      const courier = browser.launched
        ? byPath(await sandbox?.stage(files) ?? files)
        : (await import("../page/act/parcels.ts")).throughLink(files);
      const taker = await (args.drop ? dropFiles : chooseFiles)(action, args, courier);
      const names = files.map((file) => basename(file));
      const what = clip(names.map(quote).join(", "), 300) || "no files";
      const where = taker?.label ?? "the file chooser";
      return { summary: args.drop ? `dropped ${what} on ${where}` : `gave ${what} to ${where}`, value: names };
    });
  },
});
