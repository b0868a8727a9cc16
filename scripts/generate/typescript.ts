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

/** For the arguments whose names differ on the wire, or that hold such: the wire's name, and those of their parts. */
function spellingOf(type: Type): Record<string, [string, object?]> {
  if (type.kind === "list") return spellingOf(type.of);
  if (type.kind === "union") return Object.assign({}, ...type.of.map(spellingOf));
  if (type.kind !== "shape") return {};
  return Object.fromEntries(type.fields.flatMap(({ name, type }): [string, [string, object?]][] => {
    const inner = spellingOf(type);
    return Object.keys(inner).length > 0
      ? [[camel(name), [name, inner]]]
      : name === camel(name)
      ? []
      : [[camel(name), [name]]];
  }));
}

function declaration({ name, fields, input }: Shape): string {
  const members = fields.flatMap(({ name, required, description, type }) => [
    ...description ? [comment(description, "  ")] : [],
    `  ${input ? camel(name) : name}${required ? "" : "?"}: ${typeOf(type)};`,
  ]);
  return [`export interface ${name} {`, ...members, "}"].join("\n");
}

function method({ name, summary, isWhole, args, result }: Method): string {
  const continues = args.fields.some((field) => field.name === "cursor");
  const given = args.fields.some(({ required }) => required)
    ? `${args.name}${continues ? " | { cursor: string }" : ""}`
    : `${args.name} = {}`;
  return [
    comment(summary, "  "),
    `  ${camel(name)}(args: ${given}, options?: CallOptions): Promise<${result.name}> {`,
    `    return this.call("${name}", onWire("${name}", ${isWhole ? "whole(args)" : "args"}), options);`,
    "  }",
  ].join("\n");
}

const tools = `export abstract class Tools {
  /** Calls any tool by its name, with its raw arguments. */
  abstract call<T = Record<string, unknown>>(name: string, args?: object, options?: CallOptions): Promise<T>;

  /** What a page's relative addresses start from. */
  baseURL: string | undefined;

  /** Names files that the program itself wants to upload, and gives their paths as axle takes them. */
  offer(paths: string[]): string[] {
    return paths;
  }

${methods.map(method).join("\n\n")}
}`;

const parts = [
  `// ${NOTICE}\nimport type { CallOptions } from "./connection.ts";\nimport { respelt, type Spelling } from "./spelling.ts";`,
  `export type ToolErrorCode =\n${errorCodes.map(([code]) => `  | "${code}"`).join("\n")};`,
  ...shapes.map(declaration),
  `const SPELLINGS: Record<string, Spelling> = {\n${
    methods.map(({ name, args }) => `  ${name}: ${JSON.stringify(spellingOf(args))},`).join("\n")
  }\n};`,
  `${comment("A tool's arguments under the names that `call` takes.")}
export const onWire = (tool: string, args: object): object => respelt(args, SPELLINGS[tool]) as object;`,
  `const whole = (args: { detail?: string; cursor?: string }): object => ({ ...args, detail: args.detail ?? "whole" });`,
  `${comment("A method for each tool.")}\n${tools}`,
];

export const files: Record<string, string> = { "sdk/typescript/src/generated.ts": `${parts.join("\n\n")}\n` };
