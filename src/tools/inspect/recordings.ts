import { Readable } from "node:stream";
import * as v from "valibot";
import type { Deadline } from "../../../cdp/deadline.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { quote } from "../../base/text.ts";
import { optional, type TabCall, Text, tool } from "../../dispatch/tool.ts";
import type { Tab } from "../../page/tab.ts";
import { planArtifact } from "../../session/artifacts.ts";

// Tools that record a tab from one call to a later one, and then write a file.

interface Recording {
  bytes(deadline: Deadline): AsyncIterable<Uint8Array | string>;
}

const INPUT = {
  action: v.picklist(["start", "stop"]),
  path: optional(Text, "For stop. Default: a new file in the artifact folder"),
  overwrite: v.optional(v.boolean()),
};
const OUTPUT = { artifactId: v.optional(v.string()), path: v.optional(v.string()), bytes: v.optional(v.number()) };

type Args = v.InferOutput<v.ObjectSchema<typeof INPUT, undefined>>;
type Saved = v.InferOutput<v.ObjectSchema<typeof OUTPUT, undefined>> & { text: string };

function recorder(
  kind: string,
  extension: string,
  start: (tab: Tab, deadline: Deadline) => Promise<Recording>,
): (args: Args, call: TabCall) => Promise<Saved> {
  const running = new WeakMap<Tab, Recording>();
  /** Chrome hands a recording over only once, and it must outlast a write that fails. */
  const unsaved = new WeakMap<Recording, (Uint8Array | string)[]>();
  return async (args, { tab, session, config, deadline, ledger }) => {
    // The active tab may have changed meanwhile.
    const recorded = [tab, ...session.tabs.all].find((it) => running.has(it));
    if (args.action === "start") {
      if (recorded === tab) throw invalid(`Cannot start a second ${kind} of this tab`, "Stop the first");
      if (args.path) throw invalid("Cannot use path with start", "Give it with stop");
      running.set(tab, await start(tab, deadline));
      return { text: `started a ${kind} of this tab; stop saves it` };
    }
    const recording = recorded && running.get(recorded);
    if (!recording) throw invalid(`Cannot stop: no open tab has a ${kind} running`, "Start one first");
    const save = planArtifact(config, args, kind, extension);
    running.delete(recorded);
    const chunks = unsaved.get(recording) ??
      await ledger.send(() => Readable.from(recording.bytes(deadline)).toArray());
    const artifact = await save(chunks).catch((error) => {
      unsaved.set(recording, chunks);
      running.set(recorded, recording);
      const why = error instanceof Failure
        ? error.message
        : `Cannot write ${quote(args.path ?? config.artifactDir)} (${error.code})`;
      throw new Failure(error instanceof Failure ? error.code : "EXECUTION_ERROR", {
        message: why,
        hint: `The ${kind} is kept: stop again, with another path`,
        outcome: "not_done",
      });
    });
    return { ...artifact, text: `saved a ${kind} of ${artifact.bytes} bytes to ${quote(artifact.path)}` };
  };
}

export const video = tool({
  name: "browser_video",
  group: "inspect",
  summary: "Film the tab, with its pointer, from start to stop, as an MP4.",
  effect: "write",
  input: INPUT,
  output: OUTPUT,
  run: recorder(
    "video",
    "mp4",
    async (...given) => (await import("../../extras/debug/video.ts")).Video.start(...given),
  ),
});

export const trace = tool({
  name: "browser_trace",
  group: "inspect",
  summary: "Record a performance trace of the tab from start to stop, as a file that DevTools opens.",
  effect: "write",
  input: INPUT,
  output: OUTPUT,
  uses: () => ["bodies"],
  run: recorder(
    "trace",
    "json",
    async (...given) => (await import("../../extras/debug/trace.ts")).Trace.start(...given),
  ),
});
