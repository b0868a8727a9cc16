import { camel, errorCodes, type Method, methods, NOTICE, type Shape, shapes, type Type } from "./model.ts";

const comment = (text: string, indent = ""): string => `${indent}/** ${text.replaceAll("*/", "*\\/")} */`;

function typeOf(type: Type): string {
  switch (type.kind) {
    case "shape":
      return type.name;
    case "enum":
      return type.values.map((value) => JSON.stringify(value)).join(" | ");
    case "union":
      return type.of.map(typeOf).join(" | ");
    case "list":
      return typeOf(type.of).includes("|") ? `(${typeOf(type.of)})[]` : `${typeOf(type.of)}[]`;
    case "map":
      return `Record<string, ${typeOf(type.of)}>`;
    default:
      return { integer: "number", any: "unknown" }[type.kind as string] ?? type.kind;
  }
}

function declaration({ name, fields }: Shape): string {
  const members = fields.flatMap(({ name, required, description, type }) => [
    ...description ? [comment(description, "  ")] : [],
    `  ${name}${required ? "" : "?"}: ${typeOf(type)};`,
  ]);
  return [`export interface ${name} {`, ...members, "}"].join("\n");
}

function method({ name, summary, args, result }: Method): string {
  const continues = args.fields.some((field) => field.name === "cursor");
  const given = args.fields.some(({ required }) => required)
    ? `${args.name}${continues ? " | { cursor: string }" : ""}`
    : `${args.name} = {}`;
  return [
    comment(summary, "  "),
    `  ${camel(name)}(args: ${given}, options?: CallOptions): Promise<${result.name}> {`,
    `    return this.call("${name}", args, options);`,
    "  }",
  ].join("\n");
}

const tools = `export abstract class Tools {
  /** Calls any tool by its name, with its raw arguments. */
  abstract call<T = Record<string, unknown>>(name: string, args?: object, options?: CallOptions): Promise<T>;

${methods.map(method).join("\n\n")}
}`;

const parts = [
  `// ${NOTICE}\nimport type { CallOptions } from "./connection.ts";`,
  `export type ToolErrorCode =\n${errorCodes.map(([code]) => `  | "${code}"`).join("\n")};`,
  ...shapes.map(declaration),
  `${comment("A method for each tool.")}\n${tools}`,
];

export const files: Record<string, string> = { "sdk/typescript/src/generated.ts": `${parts.join("\n\n")}\n` };
