import { VERSION } from "../policy/config.ts";
import { ERROR_CODES, type ErrorCode } from "../base/errors.ts";
import { catalog } from "../catalog.ts";
import { jsonSchemaOf, membersOf } from "../dispatch/schema.ts";
import { numberOf } from "./jsonrpc.ts";

/** The catalog as an OpenRPC document. */
export function openRpc(): object {
  const codes = Object.keys(ERROR_CODES) as ErrorCode[];
  const methods = [...catalog.values()].map(({ name, group, summary, effect, input, output }) => ({
    name,
    summary,
    tags: [{ name: group }],
    "x-effect": effect,
    paramStructure: "by-name",
    // OpenRPC wants the required ones first.
    params: membersOf(jsonSchemaOf(input)).sort((a, b) => Number(b.required) - Number(a.required))
      .map((member) => ({ ...member, description: member.schema.description })),
    result: { name: "result", schema: jsonSchemaOf(output) },
    errors: [...new Set(codes.map(numberOf))].map((code) => ({ $ref: `#/components/errors/${code}` })),
  }));
  // A method's errors must differ in number, so each number lists the codes that share it.
  const errors = [...Map.groupBy(codes, numberOf)].map(([code, names]) => [code, {
    code,
    message: "The error's data.code is one of these",
    data: Object.fromEntries(names.map((name) => [name, ERROR_CODES[name]])),
  }]);
  return {
    openrpc: "1.3.2",
    info: { title: "axle", version: VERSION, description: "A browser runtime for AI agents" },
    methods,
    components: { errors: Object.fromEntries(errors) },
  };
}
