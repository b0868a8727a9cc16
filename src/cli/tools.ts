import { invalid } from "../base/errors.ts";
import { catalog } from "../catalog.ts";
import { jsonSchemaOf, type Member, membersOf, typeOf } from "../dispatch/schema.ts";
import { columns } from "./output.ts";

export function listTools(): string {
  const groups = [...Map.groupBy(catalog.values(), ({ group }) => group)].map(([group, tools]) =>
    `${group}:\n${columns(tools.map(({ name, summary }) => [name, summary.replace(/(?<=\.) [A-Z].*/s, "")]))}`
  );
  return [...groups, "For a tool's arguments and result: axle tools NAME"].join("\n\n");
}

function section(title: string, members: Member[], mark: (member: Member) => string): string[] {
  const rows = members.map((member) => {
    const { description } = member.schema;
    return [member.name, `${typeOf(member.schema)}${mark(member)}${description ? `. ${description}` : ""}`] as const;
  });
  return rows.length > 0 ? [`${title}:\n${columns(rows)}`] : [];
}

export function describeTool(name: string): string {
  const tool = catalog.get(name) ?? catalog.get(`browser_${name}`);
  if (!tool) throw invalid(`Unknown tool ${JSON.stringify(name)}`, `The tools are ${[...catalog.keys()].join(", ")}`);
  const inputs = membersOf(jsonSchemaOf(tool.input));
  const ifRequired = ({ required }: Member): string => required ? " (required)" : "";
  return [
    `${tool.name} (${tool.group})\n${tool.summary}`,
    ...section("Arguments", inputs.filter((it) => tool.own.includes(it.name)), ifRequired),
    ...section("Shared arguments", inputs.filter((it) => !tool.own.includes(it.name)), ifRequired),
    ...section("Result", membersOf(jsonSchemaOf(tool.output)), ({ required }) => required ? "" : " (if it applies)"),
  ].join("\n\n");
}
