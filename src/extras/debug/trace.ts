import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { Deadline } from "../../../cdp/deadline.ts";
import { isFault } from "../../../cdp/errors.ts";
import { readStream } from "../../../cdp/streams.ts";
import { invalid } from "../../base/errors.ts";
import { isCredentialName } from "../../base/secret_names.ts";
import { MASK, maskFields } from "../../policy/credentials.ts";
import type { Tab } from "../../page/tab.ts";

/** What the Performance panel of DevTools draws. Its film strip is left out, as a picture cannot be masked. */
const CATEGORIES = [
  ...["devtools.timeline", "blink.user_timing", "blink.console", "loading", "latencyInfo", "v8.execute", "v8"],
  ...["devtools.timeline", "devtools.timeline.frame", "devtools.timeline.stack", "v8.cpu_profiler"]
    .map((name) => `disabled-by-default-${name}`),
];
const NAMED_VALUE = /("name":"([^"]{1,100})","value":")(?:[^"\\]|\\.)*/g;

const maskHeader = (whole: string, before: string, name: string): string =>
  isCredentialName(name) ? before + MASK : whole;

/** A performance trace of one tab. */
export class Trace {
  private constructor(readonly tab: Tab) {}

  static async start(tab: Tab, deadline: Deadline): Promise<Trace> {
    const traceConfig = { includedCategories: CATEGORIES, excludedCategories: ["*"] };
    await tab.page.session.send("Tracing.start", { transferMode: "ReturnAsStream", traceConfig }, deadline).catch(
      (error) => {
        if (!isFault(error, "protocol")) throw error;
        throw invalid(`Cannot start a trace (${error.message})`, "A browser takes one at a time: stop the other first");
      },
    );
    return new Trace(tab);
  }

  /** Ends it, and gives its JSON with secrets masked. Chrome writes each event on a line. */
  async *bytes(deadline: Deadline): AsyncGenerator<string> {
    const { page: { session }, around: { secrets } } = this.tab;
    const { promise: complete, resolve } = Promise.withResolvers<string>();
    using _ = session.on("Tracing.tracingComplete", ({ stream = "" }) => resolve(stream));
    await session.send("Tracing.end", {}, deadline);
    const input = Readable.from(readStream(session, await deadline.race(complete), deadline));
    const mask = (text: string): string => JSON.stringify(secrets.mask(maskFields(JSON.parse(text))));
    for await (const line of createInterface({ input })) {
      // Only what is inside a string may change, or the file would not open.
      yield `${
        line.replace(NAMED_VALUE, maskHeader).replace(/"(?:[^"\\]|\\.)*"(:?)/g, (it, isKey) => isKey ? it : mask(it))
      }\n`;
    }
  }
}
