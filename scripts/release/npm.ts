import { execFileSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { ROOT } from "../paths.ts";
import { asJson, type Files, lay, MCP_NAME, RELEASE, REPOSITORY, source, WORK } from "./files.ts";
import { type Build, PLATFORMS } from "./platforms.ts";

const { scripts: _forClones, ...SDK } = JSON.parse(source("sdk/typescript/package.json"));
const repository = { type: "git", url: `git+https://github.com/${REPOSITORY}.git` };

export const NPM_NAME: string = SDK.name;

function pack(manifest: { name: string }, files: Files): void {
  const cwd = join(WORK, manifest.name);
  lay(cwd, { ...files, "package.json": asJson({ ...manifest, repository }), LICENSE: source("LICENSE") });
  execFileSync("npm", ["pack", "--loglevel=error", "--pack-destination", RELEASE], { cwd });
}

export function writePlatformPackage({ name, os, cpu, libc, program, bytes }: Build): void {
  const { version, license } = SDK;
  const about = { name: `${NPM_NAME}-${name}`, version, license, description: `The axle executable for ${name}` };
  const manifest = { ...about, os: [os], cpu: [cpu], libc: libc && [libc] };
  pack(manifest, { [program]: bytes });
}

/** The TypeScript SDK and the command. npm picks the one platform's package that fits, and runs no script. */
export function writeMainPackage(): void {
  const flags = ["--project", "sdk/typescript", "--outDir", join(WORK, NPM_NAME, "dist")];
  execFileSync(process.execPath, ["run", "-A", "npm:typescript/tsc", ...flags], { cwd: ROOT, stdio: "inherit" });
  const optionalDependencies = Object.fromEntries(PLATFORMS.map(({ name }) => [`${NPM_NAME}-${name}`, SDK.version]));
  pack({ ...SDK, mcpName: MCP_NAME, bin: { axle: "dist/command.js" }, optionalDependencies }, {
    "README.md": source("sdk/typescript/README.md"),
  });
}
