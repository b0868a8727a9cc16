import { execFileSync } from "node:child_process";
import { bunPath } from "../paths.ts";

const bun = bunPath();

/** A module and all that it imports, as one minified module for a browser. */
export function bundle(entry: string, cwd: string, ...flags: string[]): string {
  return execFileSync(bun, ["build", entry, "--minify", "--target=browser", ...flags], { cwd, encoding: "utf8" })
    .trim();
}

/** The text of a module that exports each script as a string. */
export function moduleOf(scripts: Record<string, string>): string {
  const lines = Object.entries(scripts).map(([name, text]) =>
    `export const ${name}: string = ${JSON.stringify(text)};`
  );
  return `// Code generated from the modules beside it by \`deno task generate\`. DO NOT EDIT.\n${lines.join("\n")}\n`;
}
