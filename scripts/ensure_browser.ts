// Makes sure that dist/axle has a browser: one that is there, else Debian's, else Chrome for Testing.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { findBrowser } from "../cdp/find.ts";
import { readFlags } from "../src/dispatch/grammar/flags.ts";
import { CONFIG_FLAGS } from "../src/cli/flags.ts";
import { configOf } from "../src/cli/settings.ts";
import { EXECUTABLE } from "./paths.ts";

const PACKAGE = "chromium-headless-shell";
const config = await configOf(readFlags([], CONFIG_FLAGS, process.env));

function hasBrowser(): boolean {
  try {
    findBrowser({ executable: config.browser, headless: true, downloads: join(config.home, "browsers") });
    return true;
  } catch {
    return false;
  }
}

function succeeds([command, ...args]: string[], stdio: "inherit" | "ignore" = "inherit"): boolean {
  return spawnSync(command!, args, { stdio }).status === 0;
}

function installWithApt(): boolean {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  const apt = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  if (process.platform !== "linux" || !succeeds([...apt, "--version"], "ignore")) return false;
  console.log(`No browser found: installing ${PACKAGE} with apt`);
  // One broken source fails the update, though the others may well have the package.
  succeeds([...apt, "update"]);
  // Without the helper, a user other than root has no sandbox where user namespaces are off.
  const packages = asRoot.length > 0 ? [PACKAGE, "chromium-sandbox"] : [PACKAGE];
  return succeeds([...apt, "install", "-y", "--no-install-recommends", ...packages]);
}

if (!hasBrowser()) {
  // A browser that the user named is not ours to replace. The doctor says what is wrong with it.
  if (!config.browser && !installWithApt()) succeeds([EXECUTABLE, "install"]);
  if (!succeeds([EXECUTABLE, "doctor"])) process.exit(1);
}
