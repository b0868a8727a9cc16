// Fails if an import runs upward, closes a cycle, loads an extra with the core, or ties the source to one runtime.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import process from "node:process";
import { ROOT } from "./paths.ts";

/** A module may import from its own part and from the parts below. No two parts share a rank, so none can form a loop. */
const PARTS = [
  ...["src/main.ts", "src/mod.ts", "src/edge.ts", "src/library.ts"],
  ...["src/cli/", "src/serve/", "src/catalog.ts", "src/tools/", "src/dispatch/"],
  ...["src/session/", "src/page/", "src/snapshot/", "src/injected/"],
  ...["src/policy/", "src/base/", "cdp/", "sdk/typescript/src/"],
];

/** Each extra ranks with the part that it adds to. The core loads one only when it is first used. */
const EXTRAS: Record<string, string> = {
  commands: "src/cli/",
  http: "src/serve/",
  console: "src/serve/",
  automation: "src/tools/",
  isolation: "src/session/",
  far: "src/session/",
  logins: "src/session/",
  profiles: "src/session/",
  writes: "src/session/",
  debug: "src/session/",
};

const STATIC_IMPORT = /^(?:import|export)\s+(type\s)?(?:[^;"=()]*?\sfrom\s+)?"([^"]+)";/gm;
const DYNAMIC_IMPORT = /\bimport\(()"([^"]+)"\)/g;

const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
const extraOf = (path: string): string | undefined => /^src\/extras\/(\w+)/.exec(path)?.[1];
const rankOf = (path: string): number =>
  PARTS.findIndex((start) => (EXTRAS[extraOf(path) ?? ""] ?? path).startsWith(start));
const { dependencies, devDependencies } = JSON.parse(read("package.json"));
const problems: string[] = [];
/** What each module loads when it runs. Types load nothing. */
const loads = new Map<string, string[]>();

function checkPackage(file: string, specifier: string, typeOnly: boolean): void {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";
  if (specifier.startsWith("node:") || name in dependencies || (typeOnly && name in devDependencies)) return;
  // Scripts that run in the browser are imported as text, which every build takes in.
  if (/\.min\.m?js$/.test(specifier) && name in devDependencies) return;
  // The engine of scripts is bundled ahead of time, and imported as bytes.
  if (name === "quickjs-wasi" && file.startsWith("src/extras/automation/scripts/")) return;
  // The console is bundled ahead of time.
  if (name === "preact" && file.startsWith("src/extras/console/")) return;
  problems.push(`${file} imports ${specifier}, which is neither a node: module nor a dependency`);
}

function checkFile(file: string): void {
  const source = read(file);
  const loaded: string[] = [];
  loads.set(file, loaded);
  if (rankOf(file) < 0) return void problems.push(`${file} is in no part: add it to scripts/check_imports.ts`);
  if (/\b(Deno|Bun)\.[a-zA-Z]/.test(source)) problems.push(`${file} uses an API that only one runtime has`);
  for (
    const [statement, typeOnly, specifier = ""] of [
      ...source.matchAll(STATIC_IMPORT),
      ...source.matchAll(DYNAMIC_IMPORT),
    ]
  ) {
    if (!specifier.startsWith(".")) {
      checkPackage(file, specifier, Boolean(typeOnly));
      continue;
    }
    if (specifier.endsWith(".md")) continue;
    const target = posix.join(posix.dirname(file), specifier);
    if (rankOf(target) < rankOf(file)) problems.push(`${file} imports ${target}, which is not below it`);
    const isEager = !typeOnly && !statement.startsWith("import(");
    if (isEager && extraOf(target) && !extraOf(file)) problems.push(`${file} loads the extra ${target} at its start`);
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
    .filter((name) => /\.tsx?$/.test(name)).map((name) => `${top}/${name.replaceAll("\\", "/")}`)
).sort();
files.forEach(checkFile);
files.forEach((file) => checkCycles(file, []));

if (problems.length > 0) {
  console.error(problems.join("\n"));
  process.exit(1);
}
console.log(`Imports run one way in ${files.length} files`);
