// Fails if an import runs against the layers, closes a cycle, or ties the source to one runtime.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import process from "node:process";
import { ROOT } from "./paths.ts";

/** A module may import from its own layer and from those below. */
const LAYERS = [
  ["src/main.ts", "src/mod.ts"],
  ["src/cli/"],
  ["src/serve/"],
  ["src/console/"],
  ["src/tasks/", "src/tools/"],
  ["src/session/"],
  ["src/page/"],
  ["src/snapshot/", "src/inpage/"],
  ["src/policy/", "src/config.ts"],
  ["src/errors.ts", "src/json.ts", "src/limits.ts"],
  ["cdp/"],
];

const STATIC_IMPORT = /^(?:import|export)\s+(type\s)?(?:[^;"=()]*?\sfrom\s+)?"([^"]+)";/gm;
const DYNAMIC_IMPORT = /\bimport\(()"([^"]+)"\)/g;

const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
const layerOf = (path: string): number => LAYERS.findIndex((layer) => layer.some((start) => path.startsWith(start)));
const { dependencies, devDependencies } = JSON.parse(read("package.json"));
const problems: string[] = [];
/** What each module loads when it runs. Types load nothing. */
const loads = new Map<string, string[]>();

function checkPackage(file: string, specifier: string, typeOnly: boolean): void {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";
  if (specifier.startsWith("node:") || name in dependencies || (typeOnly && name in devDependencies)) return;
  problems.push(`${file} imports ${specifier}, which is neither a node: module nor a dependency`);
}

function checkFile(file: string): void {
  const source = read(file);
  const loaded: string[] = [];
  loads.set(file, loaded);
  if (layerOf(file) < 0) return void problems.push(`${file} is in no layer: add it to scripts/check_imports.ts`);
  if (/\b(Deno|Bun)\.[a-zA-Z]/.test(source)) problems.push(`${file} uses an API that only one runtime has`);
  for (const [, typeOnly, specifier = ""] of [...source.matchAll(STATIC_IMPORT), ...source.matchAll(DYNAMIC_IMPORT)]) {
    if (!specifier.startsWith(".")) {
      checkPackage(file, specifier, Boolean(typeOnly));
      continue;
    }
    const target = posix.join(posix.dirname(file), specifier);
    if (layerOf(target) < layerOf(file)) problems.push(`${file} imports ${target}, which is not in a layer below it`);
    if (!typeOnly) loaded.push(target);
  }
}

const visited = new Set<string>();

function checkCycles(file: string, trail: string[]): void {
  if (trail.includes(file)) problems.push(`Cycle: ${[...trail.slice(trail.indexOf(file)), file].join(" -> ")}`);
  if (visited.has(file)) return;
  visited.add(file);
  for (const next of loads.get(file) ?? []) checkCycles(next, [...trail, file]);
}

const files = ["src", "cdp"].flatMap((top) =>
  readdirSync(join(ROOT, top), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts")).map((name) => `${top}/${name.replaceAll("\\", "/")}`)
).sort();
files.forEach(checkFile);
files.forEach((file) => checkCycles(file, []));

if (problems.length > 0) {
  console.error(problems.join("\n"));
  process.exit(1);
}
console.log(`Imports run one way in ${files.length} files`);
