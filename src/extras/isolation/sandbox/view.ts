import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Config } from "../../../policy/config.ts";
import { isInside } from "../../../policy/paths.ts";

// What a sandboxed browser sees of this machine's files, as arguments to bubblewrap.

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** Hiding one of these would hide the programs and libraries. */
const ESSENTIAL = /^(\/usr(\/local)?)?(\/(s?bin|lib\d*|share))?\/?$/;
/** Not all of /etc, which holds keys and passwords. */
const SETTINGS = [
  ...["alternatives", "ld.so.cache", "fonts", "localtime", "timezone"],
  ...["hosts", "host.conf", "resolv.conf", "nsswitch.conf", "gai.conf"],
  ...["ssl/certs", "ca-certificates", "pki/ca-trust", "pki/tls/certs"],
  ...["chromium", "chromium.d", "chromium-browser", "opt/chrome", "opt/edge"],
].map((name) => `/etc/${name}`);
const EXTRAS = ["/var/cache/fontconfig", "/sys/devices/system/cpu", "/opt/google/chrome", "/opt/microsoft/msedge"];

const real = (paths: string[]): string[] => paths.filter((path) => existsSync(path)).map((path) => realpathSync(path));
const isSystem = (path: string): boolean => SYSTEM.some((folder) => isInside(folder, path));

function system(path: string): string[] {
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return [];
  return entry.isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path];
}

/** A browser's folder is known by its resources. A wrapper script may lie among the user's files, so it comes alone. */
function installation(executable: string, personal: string[]): string {
  const folder = dirname(executable);
  const isOwn = existsSync(join(folder, "icudtl.dat")) && !personal.some((path) => isInside(folder, path));
  return isOwn ? folder : executable;
}

/** The read-only part of the view. `executable` has no links in it. */
export function systemView(config: Config, executable: string): string[] {
  const { home, cwd, fileRoots, downloadDir, artifactDir, privateFiles = [] } = config;
  const personal = real([homedir(), tmpdir(), home, cwd, downloadDir, artifactDir, ...fileRoots]);
  // Containers often keep a project in /usr/src.
  const hidden = personal.filter((path) => isSystem(path) && !ESSENTIAL.test(path));
  const browser = installation(executable, personal);
  return [
    ...SYSTEM.flatMap(system),
    ...[...SETTINGS, ...EXTRAS].flatMap((path) => ["--ro-bind-try", path, path]),
    ...real(privateFiles).filter(isSystem).flatMap((path) => ["--ro-bind", "/dev/null", path]),
    ...hidden.flatMap((path) => ["--tmpfs", path]),
    ...["--ro-bind", browser, browser],
  ];
}
