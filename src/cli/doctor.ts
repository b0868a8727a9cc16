import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import type { Browser } from "../../cdp/browser.ts";
import { APPARMOR, restrictsNamespaces, snapFolder } from "../../cdp/confinement.ts";
import type { CdpSession } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { LaunchError } from "../../cdp/errors.ts";
import { findBrowser, findBrowsers, findProgram } from "../../cdp/find.ts";
import { makeScratch, removeScratch } from "../../cdp/scratch.ts";
import { LIMITS } from "../base/limits.ts";
import { GLYPHS } from "../injected/bundles.ts";
import { type Config, VERSION } from "../policy/config.ts";
import { exitOnSignal } from "../serve/signals.ts";
import { connectTo, keepsSandbox, launchBrowser } from "../session/browsers.ts";
import { print } from "./output.ts";

interface Finding {
  text: string;
  /** Present if something is wrong. */
  remedy?: string;
  /** Only some pages suffer from it. */
  isMinor?: boolean;
}

/** A common character of each of the most used scripts. */
const SCRIPTS = {
  Latin: "a",
  Cyrillic: "ж",
  Chinese: "这",
  Japanese: "の",
  Korean: "한",
  Arabic: "ع",
  Hebrew: "ש",
  Devanagari: "क",
  Bengali: "ক",
  Thai: "ก",
  emoji: "🚀",
};

/** Folders are made on first use, so what counts is the nearest one that exists. */
function writable(folder: string, remedy: string): Finding {
  let existing = folder;
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  try {
    if (!statSync(existing).isDirectory()) return { text: `${existing} is not a folder`, remedy };
    accessSync(existing, constants.W_OK);
    return { text: folder };
  } catch {
    return { text: `${existing} is not writable`, remedy };
  }
}

function display({ headless }: Config): Finding {
  if (headless) return { text: "not needed without --headed" };
  const name = process.platform === "linux" ? process.env.DISPLAY || process.env.WAYLAND_DISPLAY : "the desktop";
  if (name) return { text: name };
  return { text: "neither DISPLAY nor WAYLAND_DISPLAY is set", remedy: "Set one, use xvfb-run, or leave out --headed" };
}

/** `undefined` where the loader cannot be asked, as for a wrapper script. Starting the browser then tells. */
function libraries(executable: string): Finding | undefined {
  const ldd = process.platform === "linux" && findProgram("ldd");
  if (!ldd) return undefined;
  const { status, stdout } = spawnSync(ldd, [realpathSync(executable)], { encoding: "utf8", timeout: 10_000 });
  if (status !== 0) return undefined;
  const missing = new Set([...stdout.matchAll(/(\S+) => not found/g)].map(([, name]) => name));
  if (missing.size === 0) return { text: "all found" };
  return {
    text: `missing ${[...missing].join(", ")}`,
    remedy: "Install their packages. On Debian, `apt-get install chromium-headless-shell` brings them all",
  };
}

function sandbox(config: Config, start: Finding): Finding {
  const root = process.getuid?.() === 0;
  if (!keepsSandbox(config)) return { text: root ? "off: Chrome cannot use it as root" : "off, as asked" };
  if (!start.remedy) return { text: "on" };
  if (!/sandbox/i.test(start.remedy)) return { text: "on, but not tried" };
  if (restrictsNamespaces() && !root) return { text: "it cannot start here", remedy: APPARMOR };
  const mend = root ? "Run as another user" : "Allow user namespaces or install Debian's chromium-sandbox";
  return { text: "it cannot start here", remedy: `${mend}; failing that, pass --no-browser-sandbox` };
}

function findingOf(error: unknown): Finding {
  if (!(error instanceof LaunchError)) {
    return { text: (error as Error).message, remedy: "Try another browser: `axle install`, or --browser PATH" };
  }
  // The user is running the doctor already.
  const advice = error.hint.split("; ").filter((part) => !part.includes("axle doctor")).join("; ");
  return { text: error.message, remedy: advice || "Mend what it names, or get a browser with `axle install`" };
}

/** A confined browser may write to a temporary folder that is not the one that we see. */
async function tryDownload(
  { root, launched }: Browser,
  tab: CdpSession,
  deadline: Deadline,
): Promise<Finding | undefined> {
  const downloadPath = makeScratch(launched?.shared);
  try {
    const ended = new Promise((resolve) =>
      root.on("Browser.downloadProgress", ({ state }) => state !== "inProgress" && resolve(state))
    );
    await root.send(
      "Browser.setDownloadBehavior",
      { behavior: "allowAndName", downloadPath, eventsEnabled: true },
      deadline,
    );
    tab.post("Runtime.runIfWaitingForDebugger", {});
    tab.post("Page.navigate", { url: "data:application/octet-stream,axle" });
    await deadline.race(ended);
    if (readdirSync(downloadPath).length > 0) return undefined;
    return {
      text: `the browser's downloads do not arrive in ${dirname(downloadPath)}, as it is confined`,
      remedy: "Get another with `axle install`, or set TMPDIR to a folder that it shares",
    };
  } finally {
    await removeScratch(downloadPath);
  }
}

function fontsFinding(undrawn: string[]): Finding {
  const missing = Object.entries(SCRIPTS).filter(([, sample]) => undrawn.includes(sample)).map(([name]) => name);
  if (missing.length === 0) return { text: "found for the common scripts" };
  return {
    text: `none for ${missing.join(", ")}, which pictures and PDFs show as empty boxes`,
    remedy: "On Debian, `apt-get install fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji`",
    isMinor: !missing.includes("Latin"),
  };
}

/** Opens a tab and runs a script in it, since a browser may start and still be unable to render. */
async function trial(
  open: (deadline: Deadline) => Promise<Browser>,
  { timeoutMs }: Config,
): Promise<{ start: Finding; fonts?: Finding }> {
  const began = performance.now();
  using deadline = new Deadline(timeoutMs ?? LIMITS.defaultTimeoutMs);
  let browser: Browser | undefined;
  try {
    browser = await open(deadline);
    const { product } = await browser.root.send("Browser.getVersion", {}, deadline);
    const { session, info } = await browser.openTab({ background: true }, deadline);
    const expression = `${GLYPHS}.undrawn(${JSON.stringify(Object.values(SCRIPTS))}, "sans-serif")`;
    const { result } = await session.send("Runtime.evaluate", { expression, returnByValue: true }, deadline);
    const lost = browser.launched && await tryDownload(browser, session, deadline);
    if (lost) return { start: lost };
    await browser.root.send("Target.closeTarget", { targetId: info.targetId }, deadline);
    const text = `${product} ran a page in ${Math.round(performance.now() - began)} ms`;
    return { start: { text }, fonts: result.value && fontsFinding(result.value) };
  } catch (error) {
    return { start: findingOf(error) };
  } finally {
    await browser?.close();
  }
}

async function* examine(config: Config): AsyncGenerator<[string, Finding | undefined]> {
  const { home, headless, connect } = config;
  yield ["home", writable(home, "Make it writable, or choose another with --home")];
  yield ["files", writable(config.artifactDir, "Start axle in a writable folder, or pass --file-root")];
  if (connect) {
    const { start, fonts } = await trial((deadline) => connectTo(config, deadline), config);
    yield ["connect", start];
    return yield ["fonts", fonts];
  }

  const missingTemp = { text: `${tmpdir()} does not exist`, remedy: "Create it, or correct TMPDIR" };
  yield ["temp", existsSync(tmpdir()) ? writable(tmpdir(), "Set TMPDIR to a writable folder") : missingTemp];
  yield ["display", display(config)];
  let executable: string;
  try {
    executable = findBrowser({ executable: config.browser, headless, downloads: join(home, "browsers") });
  } catch (error) {
    return yield ["browser", findingOf(error)];
  }
  yield ["browser", { text: executable }];
  yield ["libraries", libraries(executable)];
  const { start, fonts } = await trial((deadline) => launchBrowser(config, {}, deadline), config);
  yield ["sandbox", sandbox(config, start)];
  yield ["launch", start];
  yield ["fonts", fonts];
  yield ["profiles", profiles(config)];
}

/** A profile takes the first browser that can see its folder. */
function profiles({ browser, headless, home }: Config): Finding | undefined {
  const problems = findBrowsers({ executable: browser, headless, preferFull: true, downloads: join(home, "browsers") })
    .map((it) => {
      try {
        return void snapFolder(it, join(home, "profiles"));
      } catch (error) {
        return findingOf(error);
      }
    });
  return problems.includes(undefined) ? undefined : problems[0];
}

/** Prints a line for each check, and resolves to whether all passed. */
export async function doctor(config: Config): Promise<boolean> {
  exitOnSignal();
  await print(`axle ${VERSION} on ${process.platform} ${process.arch}`);
  let problems = 0;
  for await (const [name, finding] of examine(config)) {
    if (!finding) continue;
    const { text, remedy, isMinor } = finding;
    const fault = isMinor ? "note" : "FAIL";
    await print(
      `${remedy ? fault : "ok  "}  ${name.padEnd(9)}  ${text}${remedy ? `\n${" ".repeat(17)}${remedy}` : ""}`,
    );
    if (remedy && !isMinor) problems++;
  }
  await print(problems === 0 ? "Ready." : `${problems} ${problems === 1 ? "problem" : "problems"} to mend.`);
  return problems === 0;
}
