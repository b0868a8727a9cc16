// Builds lib/, which is what npm installs: the library and the command for Node, with their types.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { buildEdge } from "./bundle/edge.ts";
import { bunPath, ROOT } from "./paths.ts";

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd: ROOT, stdio: ["ignore", "ignore", "inherit"] });
}

const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
rmSync(join(ROOT, "lib"), { recursive: true, force: true });
run(
  bunPath(),
  ...["build", "scripts/node/mod.js", "scripts/node/main.js", "--target=node", "--splitting", "--outdir=lib"],
  ...Object.keys(dependencies).map((name) => `--external=${name}`),
);
buildEdge(join(ROOT, "lib", "edge.js"));
run(
  process.execPath,
  ...["run", "-A", "npm:typescript/tsc", "src/mod.ts", "src/edge.ts", "--rootDir", ".", "--outDir", "lib/types"],
  ...["--declaration", "--emitDeclarationOnly", "--noCheck", "--strict", "--target", "esnext", "--module", "nodenext"],
);
