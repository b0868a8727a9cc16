import { existsSync, lstatSync, mkdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { link, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { Failure, invalid } from "../base/errors.ts";
import { rename } from "../base/rename.ts";
import type { Config } from "./config.ts";
import { type FileKind, holdsCredentials, isLoadedByName, isOfKind } from "./file_kinds.ts";

const MAX_LINKS = 40;
const NAME_BYTES = 200;

/** An MCP client's configuration passes through no shell, so nothing else expands `~`. */
export function absoluteFrom(start: string, path: string): string {
  return resolve(start, path.replace(/^~(?=$|[\\/])/, () => homedir()));
}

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

/** MCP clients often start a server in `/` or the user's home, which nobody means to hand over. */
export const isTooWide = (folder: string): boolean => dirname(folder) === folder || isInside(folder, homedir());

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

/** As `allowedPath`, for a file that a page will get. A root that the user has named is the user's choice. */
export function pagePath(config: Config, path: string): string {
  const real = allowedPath(config, path);
  const parts = config.fileRoots.map((root) => below(root, real)).find(Boolean) ?? [];
  if (config.rootsGiven || !holdsCredentials(real, parts)) return real;
  throw refuse(
    `Cannot give ${JSON.stringify(path)} to a page: it seems to hold credentials, keys or a saved login`,
    "Tell the person, who can allow it by naming its folder with --file-root",
  );
}

/** An existing file inside a file root. */
export function readablePath(config: Config, path: string, forPage = false): string {
  const real = (forPage ? pagePath : allowedPath)(config, path);
  const stats = existsSync(real) ? statSync(real) : undefined;
  if (stats?.isFile()) return real;
  const why = stats ? "it is not a regular file" : "there is no such file";
  throw invalid(`Cannot read ${JSON.stringify(path)}: ${why}`, `Relative paths start at ${config.cwd}`);
}

function exists(path: string, why = "the file exists", hint = "Choose another name"): Failure {
  return new Failure("FILE_EXISTS", { message: `Cannot write ${JSON.stringify(path)}: ${why}`, hint });
}

export const isNamedOutput = ({ outputs, cwd }: Config, path: string): boolean =>
  outputs?.includes(resolve(cwd, path)) === true;

/** A path that may be written. Only a file of the same kind is ever replaced. */
export function writablePath(config: Config, path: string, kind: FileKind, overwrite = false): string {
  const isFree = isNamedOutput(config, path) && !config.policy && !config.rootsGiven &&
    !isInside(config.home, resolve(config.cwd, path));
  const real = isFree ? realPath(resolve(config.cwd, path)) : allowedPath(config, path);
  if (!existsSync(real)) {
    if (!isLoadedByName(basename(real))) return real;
    throw invalid(`Cannot write ${JSON.stringify(path)}: other tools load a file of that name`, "Choose another name");
  }
  if (!statSync(real).isFile() || !isOfKind(real, kind)) throw exists(path, `it exists, and is no ${kind}`);
  if (overwrite) return real;
  throw exists(path, `it is a ${kind} already`, "Choose another name, or pass overwrite: true");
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

/** Renames a file within its folder, unless the name is taken. */
async function claim(temporary: string, path: string): Promise<boolean> {
  if (lstatSync(path, { throwIfNoEntry: false })) return false;
  try {
    await link(temporary, path);
    await rm(temporary);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    // Some file systems have no hard links.
    await rename(temporary, path);
  }
  return true;
}

/** Moves a file within its folder to `name`, or to `name (2)` and so on. It never replaces a file. */
export async function claimName(temporary: string, name: string): Promise<string> {
  const extension = extname(name);
  for (let copy = 1;; copy++) {
    const path = join(dirname(temporary), copy === 1 ? name : `${basename(name, extension)} (${copy})${extension}`);
    if (await claim(temporary, path)) return path;
  }
}

/** A name beside `path` for a file that is still being written. */
export function partialPath(path: string, mode?: number): string {
  mkdirSync(dirname(path), { recursive: true, mode });
  return join(dirname(path), `.${crypto.randomUUID()}.part`);
}

/** Writes a file whole or not at all. Without `replace`, only one of several writers succeeds. */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array | Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>,
  mode?: number,
  replace = true,
): Promise<void> {
  const temporary = partialPath(path, mode && 0o700);
  try {
    await writeFile(temporary, data, { mode, flush: true });
    if (replace) await rename(temporary, path);
    else if (!await claim(temporary, path)) throw exists(path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}
