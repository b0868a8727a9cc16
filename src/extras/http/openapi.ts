import { VERSION } from "../../policy/config.ts";
import { ERROR_CODES } from "../../base/errors.ts";
import { catalog } from "../../catalog.ts";
import { jsonSchemaOf } from "../../dispatch/schema.ts";

const content = (schema: object, type = "application/json"): object => ({ content: { [type]: { schema } } });
const TEXT = { type: "string" };

function operation(operationId: string, summary: string, answer: object, more: object = {}): object {
  const responses = { 200: { description: "Done", ...answer }, default: { $ref: "#/components/responses/Failure" } };
  return { operationId, summary, responses, ...more };
}

function stream(operationId: string, summary: string, subject: object): object {
  const resuming = [["Last-Event-ID", "header"], ["offset", "query"]].map(([name, place]) => ({
    name,
    in: place,
    schema: { type: "integer", minimum: 0 },
  }));
  return {
    get: operation(operationId, summary, content(TEXT, "text/event-stream"), {
      parameters: [{ ...subject, schema: TEXT }, ...resuming],
    }),
  };
}

const FAILURE = {
  type: "object",
  required: ["code", "message", "hint", "outcome"],
  properties: {
    code: { type: "string", enum: Object.keys(ERROR_CODES) },
    message: TEXT,
    hint: TEXT,
    outcome: { type: "string", enum: ["not_done", "done", "unknown"] },
    details: { type: "object" },
  },
};

/** axle's own routes as an OpenAPI document. */
export function openApi(): object {
  const tools = [...catalog.values()].map(({ name, group, summary, input, output }) => [`/v1/tools/${name}`, {
    post: operation(name, summary, content(jsonSchemaOf(output)), {
      tags: [group],
      requestBody: content(jsonSchemaOf(input)),
    }),
  }]);
  return {
    openapi: "3.1.0",
    info: { title: "axle", version: VERSION, description: "A browser runtime for AI agents" },
    security: [{ bearer: [] }],
    paths: {
      ...Object.fromEntries(tools),
      "/rpc": {
        post: operation("rpc", "JSON-RPC 2.0: one call or a batch", content({}), { requestBody: content({}) }),
      },
      "/v1/events": stream("events", "A session's events", { name: "session_id", in: "query" }),
      "/v1/runs/{id}/events": stream("run_events", "A run's events, to its end", {
        name: "id",
        in: "path",
        required: true,
      }),
      "/health": {
        get: operation("health", "Whether the server is up", content({ type: "object" }), { security: [] }),
      },
      "/metrics": { get: operation("metrics", "Figures for Prometheus", content(TEXT, "text/plain")) },
    },
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      responses: {
        Failure: {
          description: "Refused or failed",
          ...content({ type: "object", required: ["error"], properties: { error: FAILURE } }),
        },
      },
    },
  };
}
