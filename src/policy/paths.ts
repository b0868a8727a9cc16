import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { link, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Config } from "./config.ts";
import { Failure, invalid } from "../base/errors.ts";

const MAX_LINKS = 40;
const NAME_BYTES = 200;

/** Where a path really leads, though its last parts may not exist yet. */
export function realPath(path: string, links = 0): string {
  try {
    return realpathSync(path);
  } catch {
    if (dirname(path) === path) return path;
    const resolved = join(realPath(dirname(path), links), basename(path));
    try {
      // Writing through a dangling link would create its target.
      if (links < MAX_LINKS && lstatSync(resolved).isSymbolicLink()) {
        return realPath(resolve(dirname(resolved), readlinkSync(resolved)), links + 1);
      }
    } catch {
      // Nothing is there.
    }
    return resolved;
  }
}

/** The parts of `path` below `folder`, if it is inside. */
function below(folder: string, path: string): string[] | undefined {
  const rest = relative(realPath(folder), path);
  const parts = rest.split(sep);
  return parts[0] === ".." || isAbsolute(rest) ? undefined : parts;
}

export function isInside(folder: string, path: string): boolean {
  return below(folder, realPath(path)) !== undefined;
}

/** By identity where it exists, which also sees through hard links and a file system that ignores case. */
function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => existsSync(path) ? statSync(path, { bigint: true }) : undefined);
  return a && b ? a.dev === b.dev && a.ino === b.ino : realPath(one) === other;
}

function refuse(message: string, hint: string): Failure {
  return new Failure("PATH_NOT_ALLOWED", { message, hint });
}

/** Resolves a caller's path, and refuses it unless it is inside a file root. */
export function allowedPath(config: Config, path: string): string {
  if (path.includes("\0")) throw invalid("Cannot use a path that holds a zero byte", "Give a plain path");
  const real = realPath(resolve(config.cwd, path));
  const roots = [...config.fileRoots, config.downloadDir, config.artifactDir]
    .filter((root) => below(root, real)?.every((part) => !part.startsWith(".")));
  // axle's home holds profiles. Only a root that lies within it opens any part of it.
  const inHome = below(config.home, real) !== undefined;
  const isPrivate = config.privateFiles?.some((file) => isSameFile(file, real));
  if (!isPrivate && roots.some((root) => !inHome || below(config.home, realPath(root))?.[0])) return real;
  throw refuse(
    `Cannot use ${JSON.stringify(path)}: it is outside the file roots, a dot-file, or private to axle`,
    `Use a path inside ${config.fileRoots.join(" or ")}, or start axle with --file-root`,
  );
}

/** An existing file, or folder if asked, inside a file root. */
export function readablePath(config: Config, path: string, folders = false): string {
  const real = allowedPath(config, path);
  const stats = existsSync(real) ? statSync(real) : undefined;
  if (stats?.isFile() || (folders && stats?.isDirectory())) return real;
  const why = stats ? "it is not a regular file" : "there is no such file";
  throw invalid(`Cannot read ${JSON.stringify(path)}: ${why}`, `Relative paths start at ${config.cwd}`);
}

/** A path inside a file root that may be written. */
export function writablePath(config: Config, path: string, overwrite = false): string {
  const real = allowedPath(config, path);
  if (!existsSync(real)) return real;
  if (!statSync(real).isFile()) throw refuse(`Cannot write ${JSON.stringify(path)}: it is not a file`, "Name a file");
  if (overwrite) return real;
  throw refuse(`Cannot write ${JSON.stringify(path)}: the file exists`, "Pass overwrite: true, or choose another name");
}

/** Reduces a site's text to a file name that is harmless on every platform. */
export function safeName(suggested: string, fallback = "download"): string {
  const plain = (suggested.split(/[\\/]/).pop() ?? "").replace(
    /[\p{Cc}<>:"|?*\u202a-\u202e\u2066-\u2069]/gu,
    "_",
  )
    .slice(-1000).toWellFormed().replace(/^[.\s-]+|[.\s]+$/g, "");
  const extension = extname(plain).length <= 16 ? extname(plain) : "";
  const stem = [...plain.slice(0, plain.length - extension.length)];
  while (new TextEncoder().encode(stem.join("") + extension).length > NAME_BYTES) stem.pop();
  const name = (stem.join("") || fallback) + extension;
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name;
}

/** Moves a file within its folder to `name`, or to `name (2)` and so on. It never replaces a file. */
export async function claimName(temporary: string, name: string): Promise<string> {
  const extension = extname(name);
  for (let copy = 1;; copy++) {
    const path = join(dirname(temporary), copy === 1 ? name : `${basename(name, extension)} (${copy})${extension}`);
    if (lstatSync(path, { throwIfNoEntry: false })) continue;
    try {
      await link(temporary, path);
      await rm(temporary);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
      // Some file systems have no hard links.
      await rename(temporary, path);
    }
    return path;
  }
}

/** A name beside `path` for a file that is still being written. */
export function partialPath(path: string, mode?: number): string {
  mkdirSync(dirname(path), { recursive: true, mode });
  return join(dirname(path), `.${crypto.randomUUID()}.part`);
}

/** Writes a file whole or not at all. */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array | Iterable<string>,
  mode?: number,
): Promise<void> {
  const temporary = partialPath(path, mode && 0o700);
  try {
    await writeFile(temporary, data, { mode, flush: true });
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}
