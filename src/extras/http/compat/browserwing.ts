import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { VERSION } from "../../../policy/config.ts";
import { type Failure, invalid } from "../../../base/errors.ts";
import { isRecord } from "../../../base/json.ts";
import { parseGiven } from "../../../dispatch/arguments.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import { jsonSchemaOf, membersOf } from "../../../dispatch/schema.ts";
import { Text } from "../../../dispatch/tool.ts";
import { METHOD_NOT_FOUND } from "../../../serve/jsonrpc.ts";
import { type App, type Exchange, jsonBody } from "../request_context.ts";
import type { Tenant } from "../tenants.ts";
import { type Command, COMMANDS, type Done, said, type Standing } from "./browserwing_commands.ts";
import { targetOf } from "./browserwing_page.ts";
import { bodyOf, BRIEF, describeFailure, routesFailing, wholeAsker } from "./common.ts";

// BrowserWing's three ways to its commands: a route each, a batch, and MCP. All work in the key's default session.

const BASE = "/api/v1/executor";
const Batch = v.object({
  operations: v.pipe(
    v.array(
      v.object({
        type: Text,
        params: v.optional(v.record(v.string(), v.unknown()), {}),
        stop_on_error: v.optional(v.boolean()),
      }),
    ),
    v.maxLength(1000),
  ),
});

const scroll: Command = {
  method: "POST",
  description: "Scroll to the top, to the bottom or to an element",
  input: v.object({ direction: v.optional(Text, "bottom") }),
  async run({ direction }: { direction: string }, ask) {
    const where = /^(top|bottom)$/.test(direction) ? { to: direction } : await targetOf(ask, direction, 10);
    return said(await ask("browser_scroll", { ...where, ...BRIEF }));
  },
};

const MCP_NAMES: Record<string, string> = {
  "wait": "wait_for",
  "screenshot": "take_screenshot",
  "page-info": "get_page_info",
  "close-page": "close",
};
const MCP_TOOLS = new Map(
  Object.entries({ ...COMMANDS, scroll }).map((
    [name, it],
  ) => [`browser_${MCP_NAMES[name] ?? name.replaceAll("-", "_")}`, it]),
);

const standings = new WeakMap<Tenant, Standing>();

function perform(c: Exchange, command: Command, given: unknown): Promise<Done> {
  const standing = standings.get(c.var.tenant) ?? {};
  standings.set(c.var.tenant, standing);
  const args = parseGiven(command.input, given, "read the request", `See ${BASE}/help`);
  return command.run(args as never, wholeAsker(c, {}, () => standing.dialog), standing);
}

/** In a batch and over MCP, typing replaces unless it is told not to. */
const replacing = (params: unknown): object => ({ clear: true, ...isRecord(params) && params });

function envelope({ message, data, bare }: Done): object {
  return { success: true, message: message || "Done", data, timestamp: new Date().toISOString(), ...bare };
}

function failed(c: Exchange, failure: Failure, status: ContentfulStatusCode): Response {
  const body = {
    error: status === 400 ? "error.invalidRequest" : "error.operationFailed",
    detail: describeFailure(failure),
    ...failure.data,
  };
  return c.json(body, [400, 403, 429].includes(status) ? status : 500);
}

async function batch(c: Exchange): Promise<Response> {
  const start = new Date();
  const operations: { success: boolean }[] = [];
  for (const { type, params, stop_on_error } of (await bodyOf(c, Batch)).operations) {
    try {
      if (!Object.hasOwn(COMMANDS, type)) {
        throw invalid(`Cannot find the operation ${JSON.stringify(type)}`, `See ${BASE}/help`);
      }
      operations.push(envelope(await perform(c, COMMANDS[type] as Command, replacing(params))) as { success: boolean });
    } catch (error) {
      const message = describeFailure(error as Failure);
      operations.push({ ...envelope({ message }), success: false, ...{ error: message } });
      if (stop_on_error || (error as Failure).code === "CONFIRMATION_REQUIRED" || c.var.deadline.reason) break;
    }
  }
  const [success, end] = [operations.filter((it) => it.success).length, new Date()];
  return c.json({
    operations,
    success,
    failed: operations.length - success,
    start_time: start,
    end_time: end,
    duration: (+end - +start) * 1e6,
  });
}

function help(c: Exchange): Response {
  const all = { ...COMMANDS, batch: { method: "POST", description: "Run several commands in order", input: Batch } };
  const commands = Object.entries(all).map(([name, { method, description, input }]) => {
    const parameters = membersOf(jsonSchemaOf(input)).map((
      { name, required, schema },
    ) => [name, { type: "number", description: "", ...schema, required }]);
    return {
      name,
      method,
      endpoint: `${BASE}/${name}`,
      description,
      parameters: Object.fromEntries(parameters),
      returns: "success, message, and any data",
    };
  });
  const wanted = c.req.query("command");
  const command = commands.find(({ name }) => name === wanted);
  if (wanted) return command ? c.json({ command }) : c.json({ error: "There is no such command" }, 404);
  return c.json({
    total_commands: commands.length,
    base_url: BASE,
    authentication: { methods: ["X-BrowserWing-Key: KEY", "Authorization: Bearer KEY or JWT"] },
    workflow: ["POST /navigate", "GET /snapshot, for refs", "Act by ref, such as @e1", "POST /extract"],
    element_identifiers: {
      ref: "@e1",
      css: "#login",
      xpath: "//button",
      text: "The words of a button or a link, a label or a placeholder",
    },
    commands,
    examples: { navigate: { url: "https://example.com" }, click: { identifier: "@e1" } },
  });
}

async function callTool(c: Exchange, { name, arguments: args }: Record<string, unknown>): Promise<object> {
  try {
    const command = MCP_TOOLS.get(String(name));
    if (!command) throw invalid("Cannot find that tool", "tools/list gives them");
    const { message, data } = await perform(c, command, replacing(args));
    const tree = Object.entries(data ?? {}).find(([key]) => /semantic_tree|accessibility_snapshot|errors/.test(key))
      ?.[1];
    return { content: [{ type: "text", text: message ? `${message}\n${tree ?? ""}`.trim() : JSON.stringify(data) }] };
  } catch (error) {
    return { isError: true, content: [{ type: "text", text: toFailure(error).text }] };
  }
}

/** Their examples send a bare call, with no handshake and no id, which MCP's own library would refuse. */
async function mcp(c: Exchange): Promise<Response> {
  const body = await jsonBody(c);
  const { id = null, method, params } = isRecord(body) ? body : {} as Record<string, unknown>;
  const given = isRecord(params) ? params : {};
  if (String(method).startsWith("notifications/")) return c.body(null, 202);
  const answers: Record<string, () => object> = {
    "initialize": () => ({
      protocolVersion: /^202[45]-/.test(String(given.protocolVersion)) ? given.protocolVersion : "2025-06-18",
      capabilities: { tools: {} },
      serverInfo: { name: "axle", version: VERSION },
    }),
    "ping": () => ({}),
    "tools/list": () => ({
      tools: [...MCP_TOOLS].map(([name, { description, input }]) => ({
        name,
        description,
        inputSchema: jsonSchemaOf(input),
      })),
    }),
    "tools/call": () => callTool(c, given),
  };
  const result = Object.hasOwn(answers, String(method)) && await answers[String(method)]?.();
  return c.json({
    jsonrpc: "2.0",
    id,
    ...result ? { result } : { error: { code: METHOD_NOT_FOUND, message: "Unknown method" } },
  });
}

export function addBrowserWing(server: App): void {
  const app = routesFailing(failed);
  for (const [name, command] of Object.entries(COMMANDS)) {
    app.on(
      command.method,
      `${BASE}/${name}`,
      async (c) => c.json(envelope(await perform(c, command, await jsonBody(c)))),
    );
  }
  app.post(`${BASE}/batch`, batch);
  app.get(`${BASE}/help`, help);
  server.route("/", app);
  server.post("/api/v1/mcp/message", mcp);
  server.on(["GET", "DELETE"], "/api/v1/mcp/message", (c) => c.body(null, 405, { allow: "POST" }));
}
