import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import type { EVERYDAY } from "./endpoint.ts";

// The browser that a person uses every day, which writes its address into its profile.

const FOLDERS: Record<typeof EVERYDAY[number], [linux: string, macos: string, windows: string]> = {
  "chrome": ["google-chrome", "Google/Chrome", "Google/Chrome"],
  "chrome-beta": ["google-chrome-beta", "Google/Chrome Beta", "Google/Chrome Beta"],
  "chrome-canary": ["google-chrome-canary", "Google/Chrome Canary", "Google/Chrome SxS"],
  "chromium": ["chromium", "Chromium", "Chromium"],
  "edge": ["microsoft-edge", "Microsoft Edge", "Microsoft/Edge"],
};

function folderOf(address: string): string {
  if (!Object.hasOwn(FOLDERS, address)) return address;
  const [linux, macos, windows] = FOLDERS[address as keyof typeof FOLDERS];
  const { platform, env } = process;
  if (platform === "darwin") return join(homedir(), "Library", "Application Support", macos);
  if (platform === "win32") return join(env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local"), windows, "User Data");
  return join(env.XDG_CONFIG_HOME || join(homedir(), ".config"), linux);
}

export async function socketIn(address: string): Promise<URL> {
  const file = join(folderOf(address), "DevToolsActivePort");
  const text = await readFile(file, "utf8").catch(({ code }) => {
    throw new Error(`${file} cannot be read (${code})`);
  });
  const [, port, path] = /^\s*(\d{1,5})\s+(\/\S*)\s*$/.exec(text) ?? [];
  if (!port) throw new Error(`${file} does not hold a port and a path`);
  return new URL(`ws://127.0.0.1:${port}${path}`);
}
