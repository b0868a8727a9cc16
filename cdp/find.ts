import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import process from "node:process";
import { LaunchError } from "./errors.ts";

export interface Search {
  /** A path or command name that the user gave. */
  executable?: string;
  headless: boolean;
  /** Take the headless shell only if there is no full browser. */
  preferFull?: boolean;
  /** The folder that downloaded builds are kept in, one subfolder each. */
  downloads: string;
}

export interface Machine {
  platform: string;
  env: Record<string, string | undefined>;
  home: string;
}

const SHELLS = ["chrome-headless-shell", "chromium-headless-shell"];
const BROWSERS = ["google-chrome-stable", "google-chrome", "chromium", "chromium-browser", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Google\\Chrome\\Application\\chrome.exe",
  "Chromium\\Application\\chrome.exe",
  "Microsoft\\Edge\\Application\\msedge.exe",
];
const TESTING_APP = "Google Chrome for Testing";

const thisMachine = (): Machine => ({ platform: process.platform, env: process.env, home: homedir() });
const pathsOf = ({ platform }: Machine): typeof posix => platform === "win32" ? win32 : posix;

/** The entries of `PATH`, less the empty and relative ones, which would run whatever the working directory holds. */
export function searchedFolders(machine: Machine = thisMachine()): string[] {
  const { delimiter, isAbsolute } = pathsOf(machine);
  return (machine.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
}

function onPath(names: string[], machine: Machine): string[] {
  const suffix = machine.platform === "win32" ? ".exe" : "";
  const folders = searchedFolders(machine);
  return names.flatMap((name) => folders.map((folder) => pathsOf(machine).join(folder, name + suffix)));
}

/** Where a system program may be, best first. */
export function programCandidates(name: string, machine: Machine = thisMachine()): string[] {
  if (machine.platform !== "win32") return onPath([name], machine);
  const { SYSTEMROOT: root = "" } = machine.env;
  const system = win32.join(win32.isAbsolute(root) ? root : "C:\\Windows", "System32");
  return [system, win32.join(system, "WindowsPowerShell\\v1.0")].map((folder) => win32.join(folder, `${name}.exe`));
}

function systemBrowsers(machine: Machine): string[] {
  const { platform, env, home } = machine;
  if (platform === "darwin") {
    const folders = ["/Applications", `${home}/Applications`];
    return MAC_APPS.flatMap((app) => folders.map((folder) => `${folder}/${app}.app/Contents/MacOS/${app}`));
  }
  if (platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]].filter((root) => root !== undefined);
    return WINDOWS_APPS.flatMap((app) => roots.map((root) => win32.join(root, app)));
  }
  return ["/opt/google/chrome/chrome", "/snap/bin/chromium", "/opt/microsoft/msedge/msedge"];
}

/** The executable inside an unpacked Chrome for Testing archive. */
export function downloadedExecutable(folder: string, shell: boolean, machine: Machine = thisMachine()): string {
  const { join } = pathsOf(machine);
  const suffix = machine.platform === "win32" ? ".exe" : "";
  if (shell) return join(folder, `chrome-headless-shell${suffix}`);
  if (machine.platform === "darwin") return join(folder, `${TESTING_APP}.app/Contents/MacOS/${TESTING_APP}`);
  return join(folder, `chrome${suffix}`);
}

function downloaded(root: string, shell: boolean, machine: Machine): string[] {
  const pattern = shell ? /^chrome-headless-shell-\d/ : /^chrome-\d/;
  try {
    return readdirSync(root).filter((name) => pattern.test(name))
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => downloadedExecutable(pathsOf(machine).join(root, name), shell, machine));
  } catch {
    return [];
  }
}

/** Where a browser may be, best first. The headless shell starts several times faster than a full browser. */
export function candidates(
  { executable, headless, preferFull, downloads }: Search,
  machine: Machine = thisMachine(),
): string[] {
  if (executable) return /[\\/]/.test(executable) ? [executable] : onPath([executable], machine);
  const shells = headless ? [...downloaded(downloads, true, machine), ...onPath(SHELLS, machine)] : [];
  const full = [...downloaded(downloads, false, machine), ...onPath(BROWSERS, machine), ...systemBrowsers(machine)];
  return preferFull ? [...full, ...shells] : [...shells, ...full];
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A system program's absolute path. Given a bare name, Windows would look in the working directory first. */
export const findProgram = (name: string): string | undefined => programCandidates(name).find(isExecutable);

export const findBrowser = (search: Search): string => findBrowsers(search)[0] as string;

/** At least one, best first. */
export function findBrowsers(search: Search): string[] {
  const found = [...new Set(candidates(search).filter(isExecutable))];
  if (found.length > 0) return search.executable ? found.slice(0, 1) : found;
  if (search.executable) {
    const message = `Cannot start the browser: ${search.executable} is not an executable file`;
    throw new LaunchError(true, message, "Correct --browser or CHROME_PATH, or unset it to search");
  }
  const install = search.headless ? "axle install" : "axle install --headed";
  throw new LaunchError(true, "Cannot find Chrome, Chromium or Edge", `Run \`${install}\`, or pass --browser PATH`);
}
