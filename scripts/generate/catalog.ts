// The list of tools, from the declarations that src/tools exports. Its name makes it come before the other generators.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";

const FOLDER = join(ROOT, "src");
const DECLARATION = /^export const (\w+) = (?:tool|sessionTool|clientTool)\(\{[^]*?^ {2}name: "(\w+)"/gm;

const read = (file: string): string => readFileSync(join(FOLDER, file), "utf8");
const declared = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => /^tools\b.*\.ts$/.test(file)).sort()
  .flatMap((file) =>
    [...read(file).matchAll(DECLARATION)].map(([, symbol, name = ""]) => ({
      file: file.replaceAll("\\", "/"),
      symbol,
      name,
    }))
  );

// A new tool goes last. Models see the tools in this order, and the SDKs' types are named by their first use in it.
const earlier = read("catalog.ts").match(/(?<=^ {2})\w+(?=,\r?$)/gm) ?? [];
const names = declared.map(({ name }) => name);
const order = new Set([...earlier.filter((name) => names.includes(name)), ...names]);

const source = `// Code generated from the tools' declarations by \`deno task generate\`. DO NOT EDIT.
${declared.map(({ file, symbol, name }) => `import { ${symbol} as ${name} } from "./${file}";`).join("\n")}
import { dispatcherFor } from "./dispatch/dispatcher.ts";
import type { Catalog, Dispatch, Tool } from "./dispatch/tool.ts";

const tools: Tool[] = [
${[...order].map((name) => `  ${name},`).join("\n")}
];

/** Every tool by name, in the order in which they are listed. */
export const catalog: Catalog = new Map(tools.map((tool) => [tool.name, tool]));

export const dispatch: Dispatch = dispatcherFor(catalog);
`;

export const files: Record<string, string> = { "src/catalog.ts": source };
