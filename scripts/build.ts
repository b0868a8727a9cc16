// Compiles dist/axle with the Bun that package.json pins.
import { spawnSync } from "node:child_process";
import { mkdirSync, renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import process from "node:process";
import { bunPath, EXECUTABLE, ROOT } from "./paths.ts";

// Built aside and renamed, because a running executable cannot be overwritten.
const fresh = join(dirname(EXECUTABLE), `.${process.pid}-${basename(EXECUTABLE)}`);
mkdirSync(dirname(fresh), { recursive: true });

const { status, stdout, stderr } = spawnSync(bunPath(), [
  "build",
  "--compile",
  "--minify",
  // Machine code halves the time of a call, the memory and the file, against --bytecode.
  "--aot",
  "--format=esm",
  // Under this condition the MCP SDK leaves out Ajv, which it would load at every start and axle never uses.
  "--conditions=browser",
  // axle often starts inside someone else's repository, whose files must not configure it.
  "--no-compile-autoload-dotenv",
  "--no-compile-autoload-bunfig",
  `--outfile=${fresh}`,
  "src/main.ts",
], { cwd: ROOT, encoding: "utf8" });

if (status !== 0) {
  console.error(stdout, stderr);
  process.exit(1);
}
renameSync(fresh, EXECUTABLE);
console.log(`Built ${EXECUTABLE}`);
