import { mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, isAbsolute, join, relative } from "node:path";
import { LaunchError } from "./errors.ts";

// How Ubuntu confines browsers.

const WRAPPER_BYTES = 16_384;

export const APPARMOR = "AppArmor denies this build its sandbox. Install Google Chrome's package, or give the " +
  "executable a profile in /etc/apparmor.d that allows userns; failing that, pass --no-browser-sandbox";

function textOf(path: string): string {
  try {
    return statSync(path).size <= WRAPPER_BYTES ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}

export const restrictsNamespaces = (): boolean =>
  textOf("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").startsWith("1");

/** The name of the snap that an executable is, or is a wrapper for. */
function snapOf(executable: string): string | undefined {
  if (basename(realpathSync(executable)) === "snap") return basename(executable).split(".")[0];
  return /\/snap\/bin\/([\w-]+)/.exec(`${executable} ${textOf(executable)}`)?.[1];
}

/** A snap has a temporary folder of its own, and sees only those parts of the home that are not hidden. */
export function snapFolder(executable: string, dataDir: string | undefined): string | undefined {
  const snap = snapOf(executable);
  if (!snap) return undefined;
  const shared = join(homedir(), "snap", snap, "common");
  const way = dataDir && relative(homedir(), dataDir);
  if (way && (way.startsWith(".") || isAbsolute(way))) {
    const hint = `Get another browser with \`axle install --headed\`, or pass --home ${join(shared, "axle")}`;
    throw Object.assign(
      new LaunchError(false, `Cannot keep a profile in ${dataDir}: the snap ${snap} cannot see it`, hint),
      { unfit: true },
    );
  }
  mkdirSync(shared, { recursive: true });
  return shared;
}
