import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { isMusl } from "../sdk/typescript/src/executable.ts";

const SUFFIX = process.platform === "win32" ? ".exe" : "";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const EXECUTABLE = join(ROOT, "dist", `axle${SUFFIX}`);

/** The pinned Bun. Deno skips the install script that would pick its build, so take the first that runs here. */
export function bunPath(): string {
  const bun = join(ROOT, "node_modules", "bun");
  if (!existsSync(bun)) spawnSync(process.execPath, ["install"], { cwd: ROOT, stdio: "inherit" });
  const builds = join(realpathSync(bun), "..", "@oven");
  // The plain build's name is the shortest; that for older processors adds to it.
  const found = readdirSync(builds).filter((name) => name.includes("musl") === isMusl()).sort((a, b) =>
    a.length - b.length
  )
    .map((name) => join(builds, name, "bin", `bun${SUFFIX}`))
    .find((path) => spawnSync(path, ["--version"]).status === 0);
  if (!found) throw new Error(`None of the builds of Bun in ${builds} runs on this machine`);
  return found;
}
