// What the grammar of commands needs of each tool, as data, so that a shell command loads no tool.
import { catalog } from "../../src/catalog.ts";
import type { Outlines } from "../../src/dispatch/grammar/outlines.ts";
import { jsonSchemaOf, membersOf } from "../../src/dispatch/schema.ts";

const members = new Map<string, number>();
const tools = [...catalog.values()].map(({ name, scope, effect, own, input }) => {
  const given = membersOf(jsonSchemaOf(input)).map((it) => JSON.stringify(it));
  for (const member of given) if (!members.has(member)) members.set(member, members.size);
  return { name, scope, effect, own, members: given.map((it) => Number(members.get(it))) };
});
const outlines: Outlines = { tools, members: [...members.keys()].map((it) => JSON.parse(it)) };

export const files: Record<string, string> = { "src/dispatch/grammar/outlines.json": `${JSON.stringify(outlines)}\n` };
