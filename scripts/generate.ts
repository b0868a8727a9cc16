// Writes the files that derive from the catalog. With --check, fails if one is out of date instead.
// Each module in generate/ that exports `files` gives some, by their paths. Names given here pick the modules.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { ROOT } from "./paths.ts";

const chosen = process.argv.slice(2).filter((arg) => arg !== "--check").map((name) => `${name}.ts`);
for (const name of chosen.length > 0 ? chosen : readdirSync(join(ROOT, "scripts", "generate")).sort()) {
  const { files = {} }: { files?: Record<string, string> } = await import(`./generate/${name}`);
  for (const [file, text] of Object.entries(files)) {
    const path = join(ROOT, file);
    if (existsSync(path) && readFileSync(path, "utf8").replaceAll("\r\n", "\n") === text) continue;
    if (process.argv.includes("--check")) {
      console.error(`${file} is out of date: run \`deno task generate\``);
      process.exitCode = 1;
      continue;
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
