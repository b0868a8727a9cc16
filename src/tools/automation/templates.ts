import * as v from "valibot";
import { clientTool, optional, Text } from "../../dispatch/tool.ts";
import { RUN_OPTIONS, startRun, STARTS_RUN } from "./runs.ts";

const Fields = v.record(v.string(), v.unknown());

export const list = clientTool({
  name: "templates_list",
  group: "tasks",
  summary: "List the templates, which do common work with no model, with the inputs of each.",
  effect: "read",
  input: {},
  output: {
    templates: v.array(v.object({
      templateId: v.string(),
      description: v.string(),
      inputSchema: Fields,
      exampleInputs: Fields,
      trustLevels: v.array(v.string()),
    })),
  },
  async run() {
    const { TEMPLATES } = await import("../../extras/automation/templates/index.ts");
    const { jsonSchemaOf, membersOf, typeOf } = await import("../../dispatch/schema.ts");
    const templates = TEMPLATES.map(({ id, description, inputs, example, localOnly }) => ({
      templateId: id,
      description,
      inputSchema: { ...jsonSchemaOf(inputs) },
      exampleInputs: { ...example },
      trustLevels: localOnly ? ["local"] : ["local", "remote"],
    }));
    const lines = templates.flatMap(({ templateId, description, inputSchema, exampleInputs }) => [
      `${templateId}: ${description}`,
      ...membersOf(inputSchema).map((it) => `  ${it.name}${it.required ? "" : "?"}: ${typeOf(it.schema)}`),
      `  Example: ${JSON.stringify(exampleInputs)}`,
    ]);
    return { templates, text: lines.join("\n") };
  },
});

export const run = clientTool({
  ...STARTS_RUN,
  name: "templates_run",
  summary: "Run a template. Bad inputs are refused before anything starts.",
  input: { template_id: Text, inputs: optional(Fields, "As templates_list describes them"), ...RUN_OPTIONS },
  async run(args, call) {
    const { template_id, inputs, ...options } = args;
    const { templateOf } = await import("../../extras/automation/templates/index.ts");
    return await startRun(call, templateOf(template_id).plan(inputs, call.client.config), options, args);
  },
});
