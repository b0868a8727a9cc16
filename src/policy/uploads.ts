import { constants, statSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir, stat, utimes } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Deadline } from "../../cdp/deadline.ts";
import { invalid, overLimit } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { Config } from "./config.ts";
import { isInside, pagePath, readablePath } from "./paths.ts";

/** A file or folder that a page may be given. */
export interface Upload {
  /** With no links in it. */
  path: string;
  /** For a folder: where each of its files really is, by its path within the folder. */
  files?: Map<string, string>;
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

const unreadable = (path: string) => ({ code }: NodeJS.ErrnoException): never => {
  throw invalid(
    `Cannot copy ${JSON.stringify(path)} for the browser (${code})`,
    "Check that it can be read, and that the disk has room",
  );
};

/** Judges all that is in a folder, as if the caller had named each. */
async function filesIn(config: Config, folder: string, deadline: Deadline): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const shown = JSON.stringify(folder);
  let entries = 0;

  async function visit(within: string, above: string[]): Promise<void> {
    deadline.check();
    const path = join(folder, within);
    const real = pagePath(config, path);
    if (!isFolder(real)) return void files.set(within, readablePath(config, path));
    if (above.includes(real)) {
      throw invalid(`Cannot upload ${shown}: the link ${JSON.stringify(path)} leads in a circle`, "Remove the link");
    }
    const names = await readdir(real).catch(unreadable(path));
    entries += names.length;
    if (entries > LIMITS.folderEntries) {
      const message = `Cannot upload ${shown}: it holds more than ${LIMITS.folderEntries} files and folders`;
      throw overLimit(message, "Upload its folders one at a time");
    }
    for (const name of names) await visit(join(within, name), [...above, real]);
  }

  await visit("", []);
  if (files.size === 0) throw invalid(`Cannot upload ${shown}: the folder holds no files`, "Give another");
  return files;
}

const isFenced = ({ policy, rootsGiven }: Config): boolean => policy !== undefined || rootsGiven;

/** A program can read its own files anyway, so they may be uploaded unless it has asked for a fence. */
export function offer(config: Config, paths: string[]): void {
  if (isFenced(config)) return;
  config.offered = [...new Set([...config.offered ?? [], ...paths.filter((path) => !isInside(config.home, path))])];
}

export async function uploadAt(given: Config, path: string, deadline: Deadline): Promise<Upload> {
  const isOffered = !isFenced(given) && given.offered?.includes(path);
  const config = isOffered ? { ...given, fileRoots: [path, ...given.fileRoots], rootsGiven: true } : given;
  const real = pagePath(config, path);
  return isFolder(real)
    ? { path: real, files: await filesIn(config, path, deadline) }
    : { path: readablePath(config, path) };
}

/** Copies what was judged into a new folder in `place`, and gives the path of the copy. */
export async function copyInto(place: string, { path, files }: Upload, deadline: Deadline): Promise<string> {
  const copy = join(await mkdtemp(join(place, "u")), basename(path));
  for (const [within, source] of files ?? [["", path]]) {
    deadline.check();
    const to = join(copy, within);
    const [{ atime, mtime }] = await Promise.all([stat(source), mkdir(dirname(to), { recursive: true })]);
    await copyFile(source, to, constants.COPYFILE_FICLONE).catch(unreadable(source));
    await utimes(to, atime, mtime);
  }
  return copy;
}
