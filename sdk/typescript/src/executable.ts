import { accessSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, dirname, extname, isAbsolute, join } from "node:path";
import process from "node:process";

export const ALPINE = "/etc/alpine-release";

/** Alpine may have glibc added, and Debian musl, so neither the runtime nor a loader tells which the system has. */
export function isMusl(): boolean {
  try {
    return existsSync(ALPINE) || readFileSync("/usr/bin/ldd", "latin1").includes("musl");
  } catch {
    return false;
  }
}

/** The package that has this system's executable. Some installers add that of the other C library too. */
export function platformPackage(): string {
  const system = { darwin: "macos", win32: "windows" }[process.platform as string] ?? process.platform;
  return `axle-browser-${system}-${process.arch}${system === "linux" && isMusl() ? "-musl" : ""}`;
}

/** The executable of the platform's package, if that is installed beside this one. */
export function bundled(): string | undefined {
  try {
    const program = process.platform === "win32" ? "axle.exe" : "axle";
    return createRequire(import.meta.url).resolve(`${platformPackage()}/${program}`);
  } catch {
    return undefined;
  }
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Looks for a bare name in the absolute entries of `PATH`, and else beside the runtime, where npm puts commands. The
 * system would also look in the working directory.
 */
export function locate(executable: string, path: string = process.env.PATH ?? ""): string {
  if (basename(executable) !== executable) return executable;
  const name = process.platform === "win32" && !extname(executable) ? `${executable}.exe` : executable;
  const files = path.split(delimiter).filter((it) => isAbsolute(it)).map((it) => join(it, name));
  return files.find(isExecutable) ?? join(dirname(process.execPath), name);
}
