// How each tool in the race is started and asked for the same four things.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { EXECUTABLE, ROOT } from "../../paths.ts";

/** The versions that docs/performance.md gives figures for. They are fetched when the race runs. */
const PACKAGES = ["@playwright/mcp@0.0.86", "chrome-devtools-mcp@1.13.0", "agent-browser@0.41.2"];

/** Gives the folder of their packages. */
export function installPeers(): string {
  const peers = join(ROOT, "dist", "peers");
  mkdirSync(peers, { recursive: true });
  execFileSync("npm", ["install", "--prefix", peers, "--no-audit", "--no-fund", ...PACKAGES], { stdio: "ignore" });
  return join(peers, "node_modules");
}

export interface Place {
  /** Where the packages are installed. */
  modules: string;
  scratch: string;
  browser: string;
  /** A running browser, in place of starting one. */
  connect?: string;
}

export type Request = [tool: string, args: Record<string, unknown>];

export interface Racer {
  start(place: Place): { command: string; args: string[]; env?: Record<string, string> };
  open(url: string): Request;
  snapshot(): Request;
  click(ref: string): Request;
  fill(ref: string, text: string): Request;
  /** What must be asked last, for it to leave nothing running. */
  close?: Request;
}

const asRoot = process.getuid?.() === 0;
const pageId = 1;

export const RACERS: Record<string, Racer> = {
  "axle": {
    start: ({ browser, connect }) => ({
      command: EXECUTABLE,
      args: ["stdio", ...connect ? ["--connect", connect] : ["--browser", browser]],
    }),
    open: (url) => ["browser_navigate", { url }],
    snapshot: () => ["browser_snapshot", {}],
    click: (ref) => ["browser_click", { ref }],
    fill: (ref, text) => ["browser_fill", { ref, text }],
  },
  "Playwright MCP": {
    start: ({ modules, browser, connect }) => ({
      command: join(modules, ".bin", "playwright-mcp"),
      args: connect
        ? ["--cdp-endpoint", connect]
        : ["--headless", "--isolated", "--executable-path", browser, ...asRoot ? ["--no-sandbox"] : []],
    }),
    open: (url) => ["browser_navigate", { url }],
    snapshot: () => ["browser_snapshot", {}],
    click: (target) => ["browser_click", { target }],
    fill: (target, text) => ["browser_type", { target, text }],
  },
  "Chrome DevTools MCP": {
    start: ({ modules, browser, connect }) => ({
      command: join(modules, ".bin", "chrome-devtools-mcp"),
      args: [
        ...connect ? ["--wsEndpoint", connect] : ["--headless", "--isolated", "--executablePath", browser],
        ...asRoot && !connect ? ["--chromeArg=--no-sandbox"] : [],
        ...["--no-usage-statistics", "--no-performance-crux"],
      ],
      env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1" },
    }),
    open: (url) => ["navigate_page", { pageId, type: "url", url }],
    snapshot: () => ["take_snapshot", { pageId }],
    click: (uid) => ["click", { pageId, uid }],
    fill: (uid, value) => ["fill", { pageId, uid, value }],
  },
  "agent-browser": {
    start: ({ modules, scratch, browser, connect }) => ({
      command: join(modules, "agent-browser", "bin", `agent-browser-${process.platform}-${process.arch}`),
      args: ["mcp", "--tools", "all"],
      env: {
        AGENT_BROWSER_SOCKET_DIR: scratch,
        AGENT_BROWSER_NO_VERSION_CHECK: "1",
        ...connect ? { AGENT_BROWSER_CDP: connect } : { AGENT_BROWSER_EXECUTABLE_PATH: browser },
        ...asRoot && !connect && { AGENT_BROWSER_ARGS: "--no-sandbox" },
      },
    }),
    open: (url) => ["agent_browser_open", { url }],
    snapshot: () => ["agent_browser_snapshot", { interactive: false }],
    click: (ref) => ["agent_browser_click", { selector: `@${ref}` }],
    fill: (ref, text) => ["agent_browser_fill", { selector: `@${ref}`, text }],
    close: ["agent_browser_close", {}],
  },
};
