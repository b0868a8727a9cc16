import * as v from "valibot";
import { invalid, overLimit } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { plural } from "../../base/text.ts";
import { type Call, optional, sessionTool, Text } from "../../dispatch/tool.ts";
import { Vetter } from "../../session/vetting.ts";

const Ids = v.array(v.number());
const Question = v.object({ id: v.number(), url: v.string(), kind: v.picklist(["page", "frame", "resource"]) });

async function start(name: string, { session, deadline }: Call): Promise<void> {
  const { routes, secrets } = session;
  if (routes.vetters.size >= LIMITS.routes) {
    throw overLimit(`Cannot hold more than ${LIMITS.routes} vetters`, "Stop some with browser_vet");
  }
  await routes.vet(name, new Vetter((url) => secrets.mask(url)), deadline);
}

export const vet = sessionTool({
  name: "browser_vet",
  group: "inspect",
  summary: "For a program: hold each request of the session's pages and frames, and each redirect, until it is " +
    "allowed here. One that has no answer in 30 seconds is refused.",
  effect: "act",
  isUnordered: true,
  input: {
    action: v.pipe(
      v.picklist(["start", "next", "answer", "stop"]),
      v.description("next waits for new requests, for up to half of the call's deadline"),
    ),
    name: v.pipe(Text, v.maxLength(100), v.description("The vetter's. A request must pass all of them")),
    allow: optional(Ids, "For answer: the requests to send"),
    refuse: optional(Ids, "For answer: the requests to fail"),
  },
  output: { requests: v.array(Question) },
  async run({ action, name, allow = [], refuse = [] }, call) {
    const { session, session: { routes }, deadline } = call;
    if (action === "start") {
      await start(name, call);
      return { text: "requests now wait for an answer", requests: [] };
    }
    const vetter = routes.vetters.get(name);
    if (!vetter) throw invalid("Cannot find that vetter", 'Begin with action "start"');
    vetter.rule(refuse, false);
    vetter.rule(allow, true);
    if (action === "stop") await routes.vet(name, undefined, deadline);
    if (action !== "next") return { text: action === "stop" ? "stopped" : "answered", requests: [] };
    using _ = session.ended.on(() => vetter.end());
    const hasNews = (): boolean => vetter.hasEnded || vetter.unasked.size > 0;
    await deadline.attempt(deadline.remaining / 2, (brief) => vetter.changed.until(hasNews, brief));
    const requests = [...vetter.unasked];
    vetter.unasked.clear();
    return { text: `${plural(requests.length, "request")} to answer`, requests };
  },
});
