import { createRequire } from "node:module";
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
