import { basename } from "node:path";
import * as v from "valibot";
import { clip, plural, quote } from "../base/text.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { optional, type TabCall, Text, tool } from "../dispatch/tool.ts";
import { byPath, chooseFiles, type Courier, dropFiles } from "../page/act/uploading.ts";
import { copyInto, type Upload, uploadAt } from "../policy/uploads.ts";

function describe({ path, files }: Upload): string {
  const name = quote(basename(path));
  return files ? `the folder ${name} (${plural(files.size, "file")})` : name;
}

async function courierFor(uploads: Upload[], { session, deadline }: TabCall): Promise<Courier> {
  const { sandbox, staging, browser } = await session.context(deadline);
  if (!browser.launched || !staging) return (await import("../page/act/parcels.ts")).throughLink(uploads);
  const paths: string[] = [];
  for (const upload of uploads) {
    // A folder goes as a copy: Chrome would leave out its links, and a page could read what is put in it later.
    const isCopied = sandbox || upload.files;
    paths.push(isCopied ? await copyInto(sandbox?.uploads ?? staging, upload, deadline) : upload.path);
  }
  return byPath(uploads, paths);
}

export const upload = tool({
  name: "browser_upload",
  group: "core",
  summary: "Give files or a folder to a file input, its button, or the chooser that is open.",
  effect: "act",
  event: "page.uploaded",
  shared: ["target", "wait"],
  input: {
    paths: v.pipe(v.array(Text), v.maxLength(1000), v.description("Inside a file root")),
    drop: optional(v.boolean(), "Drag the files onto the target, for a drop zone with no chooser"),
  },
  output: ActionResult,
  async run(args, call) {
    const uploads: Upload[] = [];
    for (const path of args.paths) uploads.push(await uploadAt(call.config, path, call.deadline));
    const courier = await courierFor(uploads, call);
    return act(call, args, "upload", async (action) => {
      const taker = await (args.drop ? dropFiles : chooseFiles)(action, args, courier);
      const what = clip(uploads.map(describe).join(", "), 300) || "no files";
      const where = taker?.label ?? "the file chooser";
      return {
        summary: args.drop ? `dropped ${what} on ${where}` : `gave ${what} to ${where}`,
        value: uploads.map(({ path }) => basename(path)),
      };
    });
  },
});
