// Builds dist/release: an archive for each platform, or for those named as arguments, and their checksums.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { compile } from "./build.ts";
import { bunPath, ROOT } from "./paths.ts";

/** Each platform, with Bun's name for it. */
const TARGETS = new Map([
  ["linux-x64", "bun-linux-x64"],
  ["linux-x64-musl", "bun-linux-x64-musl"],
  ["linux-arm64", "bun-linux-aarch64"],
  ["linux-arm64-musl", "bun-linux-aarch64-musl"],
  ["macos-x64", "bun-darwin-x64"],
  ["macos-arm64", "bun-darwin-aarch64"],
  ["windows-x64", "bun-windows-x64"],
]);
const RELEASE = join(ROOT, "dist", "release");
const WORK = join(ROOT, "dist", ".release");

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

function tar(folder: string, ...args: string[]): Uint8Array {
  return execFileSync("tar", args, { cwd: folder, maxBuffer: Infinity });
}

/** Bun for another platform. npm knows the user's registry and checks the download, and `pack` takes any platform. */
function fetchBun(target: string, suffix: string, folder: string): string {
  const version: string = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).devDependencies.bun;
  execFileSync("npm", ["pack", "--loglevel=error", "--prefer-offline", `@oven/${target}@${version}`], { cwd: folder });
  tar(folder, "-xzf", `oven-${target}-${version}.tgz`);
  return join(folder, "package", "bin", `bun${suffix}`);
}

/** Writes one platform's archive, and returns its line of SHA256SUMS. */
function release(platform: string, target: string): string {
  const windows = platform.startsWith("windows");
  const suffix = windows ? ".exe" : "";
  const folder = join(WORK, platform);
  const program = `axle${suffix}`;
  mkdirSync(folder);

  // --aot refuses to compile for any platform but its own, even for the other C library.
  const flags = bunPath().endsWith(join(target, "bin", `bun${suffix}`))
    ? ["--aot"]
    : ["--bytecode", `--target=${target}`, `--compile-executable-path=${fetchBun(target, suffix, folder)}`];
  compile(join(folder, program), flags);
  copyFileSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));

  // xz would be smaller, but slim Linux images cannot unpack it.
  const files = [program, "LICENSE"];
  const name = `axle-${platform}.${windows ? "zip" : "tar.gz"}`;
  const archive = windows
    ? zipSync(Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file))])), { level: 9 })
    : gzipSync(tar(folder, "--numeric-owner", "-cf", "-", ...files), { level: 9 });
  writeFileSync(join(RELEASE, name), archive);

  const { size } = statSync(join(folder, program));
  console.log(`${name.padEnd(30)}${flags[0]!.padEnd(12)}${megabytes(archive.length)}, ${megabytes(size)} unpacked`);
  rmSync(folder, { recursive: true });
  return `${createHash("sha256").update(archive).digest("hex")}  ${name}\n`;
}

const asked = process.argv.slice(2);
const unknown = asked.find((platform) => !TARGETS.has(platform));
if (unknown !== undefined) {
  console.error(`There is no platform ${unknown}. Choose from ${[...TARGETS.keys()].join(", ")}`);
  process.exit(2);
}

for (const folder of [RELEASE, WORK]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
try {
  const sums = [...TARGETS].filter(([platform]) => asked.length === 0 || asked.includes(platform))
    .map(([platform, target]) => release(platform, target));
  writeFileSync(join(RELEASE, "SHA256SUMS"), sums.join(""));
} finally {
  rmSync(WORK, { recursive: true, force: true });
}
