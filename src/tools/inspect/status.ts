import process from "node:process";
import * as v from "valibot";
import { VERSION } from "../../policy/config.ts";
import { LIMITS } from "../../base/limits.ts";
import { OPEN_POLICY } from "../../policy/policy.ts";
import { clip, quote } from "../../base/text.ts";
import { sessionTool, Text } from "../../dispatch/tool.ts";

export const requestsStatus = sessionTool({
  name: "requests_status",
  group: "inspect",
  summary: "Say what became of a call that carried a request_id, without repeating it.",
  effect: "read",
  input: { request_id: v.pipe(Text, v.maxLength(200), v.description("The id that the call carried")) },
  output: {
    status: v.picklist(["running", "succeeded", "failed", "unknown"]),
    outcome: v.picklist(["not_done", "done", "unknown"]),
    tool: v.optional(v.string()),
    result: v.optional(v.unknown()),
    error: v.optional(v.object({ code: v.string(), message: v.string(), hint: v.string() })),
  },
  run({ request_id }, { session, maxChars }) {
    const found = session.requests.get(request_id);
    const head = `request ${quote(request_id)}`;
    if (!found) {
      const text = `${head} is unknown: it never arrived, or is older than the last ${LIMITS.rememberedRequests}`;
      return { status: "unknown", outcome: "unknown", text } as const;
    }
    const { tool, status, reply, failure } = found;
    const say = (more = ""): string => clip(`${head}: ${tool} ${status}\n${more}`.trimEnd(), maxChars);
    if (failure) {
      const { code, message, hint, outcome = "not_done" } = failure;
      return { status, tool, outcome, error: { code, message, hint }, text: say(failure.text) };
    }
    if (!reply) return { status, tool, outcome: status === "succeeded" ? "done" : "unknown", text: say() } as const;
    const { image: _, ...data } = reply;
    const result = JSON.stringify({ ...data, text: "" }).length <= maxChars
      ? { ...data, text: clip(data.text, maxChars) }
      : undefined;
    return { status, tool, outcome: "done", result, text: say(reply.text) } as const;
  },
});

export const runtimeInfo = sessionTool({
  name: "runtime_info",
  group: "inspect",
  summary: "Report axle's version, limits, trust level and folders. It starts no browser.",
  effect: "read",
  input: {},
  output: {
    version: v.string(),
    platform: v.string(),
    trust: v.picklist(["local", "remote"]),
    domains: v.array(v.object({ allowed: v.optional(v.array(v.string())), blocked: v.array(v.string()) })),
    secrets: v.array(v.object({ name: v.string(), domains: v.array(v.string()) })),
    sessionId: v.string(),
    tabs: v.number(),
    fileRoots: v.array(v.string()),
    downloadDir: v.string(),
    artifactDir: v.string(),
    limits: v.record(v.string(), v.number()),
  },
  run(_, { session, config }) {
    const { fileRoots, downloadDir, artifactDir } = config;
    const { trust, domains } = config.policy ?? OPEN_POLICY;
    const secrets = config.secrets?.map(({ name, domains }) => ({ name, domains })) ?? [];
    const platform = `${process.platform}-${process.arch}`;
    const text = [
      `axle ${VERSION} on ${platform}; trust ${trust}; session ${session.id}`,
      ...domains.map(({ allowed, blocked }) =>
        `domains: ${allowed?.join(", ") ?? "any"}${blocked.length > 0 ? `, but not ${blocked.join(", ")}` : ""}`
      ),
      ...secrets.map(({ name, domains }) => `secret {{${name}}}: for ${domains.join(", ")}`),
      `file roots: ${fileRoots.map(quote).join(", ")}`,
      `downloads: ${quote(downloadDir)}; artifacts: ${quote(artifactDir)}`,
      `limits: ${Object.entries(LIMITS).map(([name, value]) => `${name} ${value}`).join(", ")}`,
    ].join("\n");
    const folders = { fileRoots, downloadDir, artifactDir };
    const state = { sessionId: session.id, tabs: session.tabs.all.length };
    return { text, version: VERSION, platform, trust, domains, secrets, ...state, ...folders, limits: LIMITS };
  },
});
