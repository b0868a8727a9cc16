import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, dirname, extname, isAbsolute, join } from "node:path";
import process from "node:process";

/** The executable of the platform's package that npm has installed beside this one, if it has. */
export function bundled(): string | undefined {
  const system = { darwin: "macos", win32: "windows" }[process.platform as string] ?? process.platform;
  for (const libc of ["", "-musl"]) {
    try {
      const path = `axle-browser-${system}-${process.arch}${libc}/axle${system === "windows" ? ".exe" : ""}`;
      return createRequire(import.meta.url).resolve(path);
    } catch {
      // npm installs only the one that fits.
    }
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
