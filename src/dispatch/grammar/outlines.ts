import type { Member } from "../schema.ts";
import type { Tool } from "../tool.ts";
// `deno task generate` writes it.
import generated from "./outlines.json" with { type: "text" };

/** A tool without its code. Loading all tools would double what a shell command costs. */
export interface Outline extends Pick<Tool, "name" | "scope" | "effect" | "own"> {
  members: Member[];
}

/** Tools share most of their arguments, so each names them by their places in one list. */
export interface Outlines {
  tools: (Omit<Outline, "members"> & { members: number[] })[];
  members: Member[];
}

const { tools, members }: Outlines = JSON.parse(generated);

export const outlines: ReadonlyMap<string, Outline> = new Map(
  tools.map((tool) => [tool.name, { ...tool, members: tool.members.map((at) => members[at] as Member) }]),
);
