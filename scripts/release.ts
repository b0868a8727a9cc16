// Builds dist/release for each platform, or for those named as arguments: archives, wheels, npm packages and MCP bundles.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { compile } from "./build.ts";
import { bunPath } from "./paths.ts";
import { digestOf, lay, RELEASE, source, WORK, zip } from "./release/files.ts";
import { writeBundle, writeServerJson } from "./release/mcp.ts";
import { writeMainPackage, writePlatformPackage } from "./release/npm.ts";
import { type Build, type Platform, PLATFORMS } from "./release/platforms.ts";
import { writeWheel } from "./release/wheel.ts";

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

function tar(folder: string, ...args: string[]): Uint8Array {
  return execFileSync("tar", args, { cwd: folder, maxBuffer: Infinity });
}

/** Bun for another platform. npm knows the user's registry and checks the download, and `pack` takes any platform. */
function fetchBun(target: string, suffix: string, folder: string): string {
  const version: string = JSON.parse(source("package.json")).devDependencies.bun;
  execFileSync("npm", ["pack", "--loglevel=error", "--prefer-offline", `@oven/${target}@${version}`], { cwd: folder });
  tar(folder, "-xzf", `oven-${target}-${version}.tgz`);
  return join(folder, "package", "bin", `bun${suffix}`);
}

/** Compiles one platform's executable, and writes its archive. */
function build(platform: Platform): Build {
  const { name, bun, os } = platform;
  const suffix = os === "win32" ? ".exe" : "";
  const [folder, program] = [join(WORK, name), `axle${suffix}`];
  lay(folder, { LICENSE: source("LICENSE") });

  // --aot refuses to compile for any platform but its own, even for the other C library.
  const flags = bunPath().endsWith(join(bun, "bin", `bun${suffix}`))
    ? ["--aot"]
    : ["--bytecode", `--target=${bun}`, `--compile-executable-path=${fetchBun(bun, suffix, folder)}`];
  compile(join(folder, program), flags);
  const bytes = readFileSync(join(folder, program));

  // xz would be smaller, but slim Linux images cannot unpack it.
  const archive = suffix
    ? zip({ [program]: bytes, LICENSE: source("LICENSE") })
    : gzipSync(tar(folder, "--numeric-owner", "-cf", "-", program, "LICENSE"));
  lay(RELEASE, { [`axle-${name}.${suffix ? "zip" : "tar.gz"}`]: archive });
  console.log(
    `${name.padEnd(20)}${flags[0]!.padEnd(12)}${megabytes(archive.length)}, ${megabytes(bytes.length)} unpacked`,
  );
  rmSync(folder, { recursive: true });
  return { ...platform, program, bytes };
}

const [asked, names] = [process.argv.slice(2), PLATFORMS.map(({ name }) => name)];
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no platform ${unknown}. Choose from ${names.join(", ")}`);
  process.exit(2);
}

for (const folder of [RELEASE, WORK]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
try {
  writeServerJson(
    PLATFORMS.filter(({ name }) => asked.length === 0 || asked.includes(name)).flatMap((platform) => {
      const built = build(platform);
      writeWheel(built);
      writePlatformPackage(built);
      return writeBundle(built);
    }),
  );
  writeMainPackage();
  const sums = readdirSync(RELEASE).sort().map((name) =>
    `${digestOf(readFileSync(join(RELEASE, name)), "hex")}  ${name}\n`
  );
  lay(RELEASE, { SHA256SUMS: sums.join("") });
} finally {
  rmSync(WORK, { recursive: true, force: true });
}
