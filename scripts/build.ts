// Compiles dist/axle with the Bun that package.json pins.
import { spawnSync } from "node:child_process";
import { mkdirSync, renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import process from "node:process";
import { bunPath, EXECUTABLE, ROOT } from "./paths.ts";

const FLAGS = [
  "--compile",
  "--minify",
  "--format=esm",
  // Drops the APIs that axle never calls, and other languages' formats: only the browser is ever given a locale.
  "--trim",
  "--trim-locales=en",
  // Under this condition the MCP SDK leaves out Ajv, which it would load at every start and axle never uses.
  "--conditions=browser",
  // axle often starts inside someone else's repository, whose files must not configure it.
  "--no-compile-autoload-dotenv",
  "--no-compile-autoload-bunfig",
];

export function compile(outfile: string, flags: string[]): void {
  const args = ["build", ...FLAGS, ...flags, `--outfile=${outfile}`, "src/main.ts"];
  const { status, stdout, stderr } = spawnSync(bunPath(), args, { cwd: ROOT, encoding: "utf8" });
  if (status !== 0) throw new Error(`Bun could not compile ${basename(outfile)}:\n${stdout}${stderr}`);
}

if (import.meta.main) {
  // Built aside and renamed, because a running executable cannot be overwritten.
  const fresh = join(dirname(EXECUTABLE), `.${process.pid}-${basename(EXECUTABLE)}`);
  mkdirSync(dirname(fresh), { recursive: true });
  // Machine code halves the time of a call, the memory and the file, against --bytecode.
  compile(fresh, ["--aot"]);
  renameSync(fresh, EXECUTABLE);
  console.log(`Built ${EXECUTABLE}`);
}
