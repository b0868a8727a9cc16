import * as v from "valibot";
import { ERROR_CODES } from "../../src/base/errors.ts";
import { catalog } from "../../src/catalog.ts";
import { jsonSchemaOf, type Member, membersOf, typeOf } from "../../src/dispatch/schema.ts";
import { SHARED, type Tool } from "../../src/dispatch/tool.ts";

const EFFECTS = { read: "Changes nothing.", act: "Changes the page or the session.", write: "Writes a file." };

const code = (text: string): string => `\`${text}\``;

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

function argumentTable(members: Member[]): string {
  const rows = members.map(({ name, required, schema }) => {
    const { minimum, maximum = Infinity } = schema;
    const upper = maximum < Number.MAX_SAFE_INTEGER ? `to ${maximum}` : "or more";
    const range = minimum === undefined ? "" : `, ${minimum} ${upper}`;
    return [code(name) + (required ? " (required)" : ""), code(typeOf(schema)) + range, schema.description ?? ""];
  });
  return table(["Argument", "Type", "Meaning"], rows);
}

function toolSection({ name, summary, effect, input, output, own }: Tool): string[] {
  const inputs = membersOf(jsonSchemaOf(input));
  const shared = inputs.filter((it) => !own.includes(it.name)).map((it) => code(it.name));
  const fields = membersOf(jsonSchemaOf(output))
    .map((it) => code(`${it.name}${it.required ? "" : "?"}: ${typeOf(it.schema)}`));
  return [
    `### ${name}`,
    `${summary} ${EFFECTS[effect]}`,
    ...own.length > 0 ? [argumentTable(inputs.filter((it) => own.includes(it.name)))] : [],
    `Shared arguments: ${shared.join(", ")}.`,
    `Result: ${fields.join(", ")}.`,
  ];
}

const groups = [...Map.groupBy(catalog.values(), ({ group }) => group)];
const page = [
  "# Tools",
  "<!-- Generated from the catalog by `deno task generate`. -->",
  "Each tool is a JSON-RPC method and an MCP tool: see [the protocol](protocol.md). MCP lists the group `core` unless " +
  "`--tools` says otherwise. `axle tools NAME` prints one tool, and `rpc.discover` gives the full schemas.",
  table(
    ["Group", "Tools"],
    groups.map(([group, tools]) => [code(group), tools.map(({ name }) => `[${name}](#${name})`).join(", ")]),
  ),
  "## Shared arguments",
  "A target is exactly one of `ref`, `selector` and `by`.",
  argumentTable(membersOf(jsonSchemaOf(v.object(SHARED)))),
  ...groups.flatMap(([group, tools]) => [`## Group ${code(group)}`, ...tools.flatMap(toolSection)]),
  "## Error codes",
  table(["Code", "Meaning"], Object.entries(ERROR_CODES).map(([name, meaning]) => [code(name), meaning])),
].join("\n\n") + "\n";

export const files: Record<string, string> = { "docs/tools.md": page };
