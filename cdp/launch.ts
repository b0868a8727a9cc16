import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import type { Readable, Writable } from "node:stream";
import { APPARMOR, restrictsNamespaces, snapFolder } from "./confinement.ts";
import { Connection } from "./connection.ts";
import { Deadline } from "./deadline.ts";
import { ignore, LaunchError } from "./errors.ts";
import { findProgram, searchedFolders } from "./find.ts";
import { makeScratch, removeAllScratch, removeScratch } from "./scratch.ts";
import { MOUSE_FLAG } from "./touch.ts";
import { pipeTransport } from "./transport.ts";
import { checkVersion } from "./version.ts";

/** Turns the browser's command line into the one to run. `folders` are those that the browser must write. */
export type Wrapper = (command: string[], folders: string[]) => string[];

export interface LaunchOptions {
  executable: string;
  headless: boolean;
  /** Whether Chrome's own sandbox stays on. */
  sandbox: boolean;
  /** Omitted: a temporary folder. */
  dataDir?: string;
  args?: string[];
  /** The folders of unpacked extensions. */
  extensions?: string[];
  /** Variables to set or, if undefined, to leave out. */
  env?: Record<string, string | undefined>;
  wrap?: Wrapper;
}

/** A browser that we started. */
export interface Launched {
  connection: Connection;
  pid: number | undefined;
  executable: string;
  /** A folder that both we and a confined browser can see. Undefined: the temporary folder is one. */
  shared: string | undefined;
  /** Resolves once the processes have ended and the temporary folder is gone. */
  exited: Promise<void>;
  close(): Promise<void>;
  kill(): void;
}

const GRACE_MS = 5000;
const STDERR_KEPT = 4000;

const DISABLED_FEATURES = [
  ...["Translate", "MediaRouter", "OptimizationHints", "AutofillServerCommunication", "PaintHolding", "HttpsUpgrades"],
  // It holds back every task after a click or a key until the next frame is drawn.
  "DeferRendererTasksAfterInput",
  // It builds a new frame and compositor for each navigation within a site.
  "RenderDocument",
];

/** How a browser should behave, whoever starts it. */
export const PAGE_FLAGS: string[] = [
  "--no-first-run",
  "--no-default-browser-check",
  "--allow-pre-commit-input",
  "--password-store=basic",
  "--use-mock-keychain",
  "--force-color-profile=srgb",
  "--disable-dev-shm-usage",
  "--disable-hang-monitor",
  "--disable-popup-blocking",
  "--disable-prompt-on-repost",
  "--disable-ipc-flooding-protection",
  "--disable-smooth-scrolling",
  "--disable-search-engine-choice-screen",
  MOUSE_FLAG,
  // The headless shell would keep all sites in one process, where one hung frame stops the page.
  "--site-per-process",
  // A restored page fires no load event and bypasses interception.
  "--disable-back-forward-cache",
  // Tabs that are not in front must run as fast as the one that is.
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  // No traffic but the pages' own.
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-component-extensions-with-background-pages",
  "--disable-default-apps",
  "--disable-extensions",
  "--disable-sync",
  "--disable-breakpad",
  "--disable-field-trial-config",
  `--disable-features=${DISABLED_FEATURES.join()}`,
  // Pages declare their tools only where the browser has this.
  "--enable-features=WebMCP",
  // What speculation rules fetch ahead bypasses interception, and has the login. No switch stops it, but no turn does.
  "--enable-features=PrefetchSchedulerTesting:kPrefetchSchedulerTestingActiveSetSizeLimitForBase/0" +
  "/kPrefetchSchedulerTestingActiveSetSizeLimitForBurst/0",
];

/** Chrome sends the requests of these features itself, where no interception sees them. */
const UNSEEN_FEATURES = [
  ...["BackgroundFetch", "Prerender2", "Reporting", "NetworkErrorLogging", "DeviceBoundSessions"],
  ...["FedCm", "EmailVerificationProtocol", "WebPayments", "ServiceWorkerPaymentApps"],
  // Advertising's reports and auctions, in the versions that have them.
  ...["ConversionMeasurement", "PrivateAggregationApi", "InterestGroupStorage", "SharedStorageAPI", "FencedFrames"],
];

/** For a browser all of whose requests must be intercepted. */
export const INTERCEPTED_FLAGS: string[] = [`--disable-features=${UNSEEN_FEATURES.join()}`];

/** Chrome obeys only the last of each of these lists. */
export function merged(args: string[]): string[] {
  const lists = ["--enable-features=", "--disable-features=", "--blink-settings="];
  return [
    ...args.filter((arg) => !lists.some((list) => arg.startsWith(list))),
    ...lists.map((list) =>
      list + args.filter((arg) => arg.startsWith(list)).map((arg) => arg.slice(list.length)).join()
    ),
  ];
}

const isShell = (executable: string): boolean => /headless.shell/.test(executable);

const running = new Set<ChildProcess>();

function killGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== "win32") return void process.kill(-pid, "SIGKILL");
    const taskkill = findProgram("taskkill");
    if (taskkill) spawnSync(taskkill, ["/pid", String(pid), "/T", "/F"], { windowsHide: true });
  } catch {
    // It has ended already.
  }
}

function killAll(): void {
  running.forEach(killGroup);
  removeAllScratch();
}

function explain(stderr: string, ending: string): LaunchError {
  const lines = stderr.split("\n").map((line) => line.replace(/^\[[^\]]*\]\s*/, "").trim());
  const words = lines.filter((line) => line && !/dbus|^#\d+ /i.test(line)).slice(0, 4).join(" ").slice(0, 500);
  let hint = "Run `axle doctor`";
  const unfit = /sandbox|namespace/i.test(stderr);
  if (unfit) {
    hint = restrictsNamespaces() ? APPARMOR : "If Chrome's sandbox cannot start here, pass --no-browser-sandbox";
  } else if (/X server|\$DISPLAY/i.test(stderr)) hint = "A window needs a display: set DISPLAY, or leave out --headed";
  else if (/shared libraries/.test(stderr)) hint = "Install the missing library; `axle doctor` lists them all";
  else if (/ProcessSingleton|SingletonLock/.test(stderr)) hint = "Another browser is using this profile: close it";
  return Object.assign(
    new LaunchError(false, `Cannot start the browser (${ending})${words ? `: ${words}` : ""}`, hint),
    { unfit },
  );
}

function launchArguments(options: LaunchOptions, dataDir: string): string[] {
  const { executable, headless, sandbox, args = [], dataDir: kept, extensions } = options;
  return merged([
    "--remote-debugging-pipe",
    "--no-startup-window",
    ...PAGE_FLAGS.filter((flag) => !extensions || flag !== "--disable-extensions"),
    ...extensions ? ["--enable-unsafe-extension-debugging"] : [],
    // Local storage would otherwise reach the disk five seconds late, or later.
    ...kept ? ["--enable-aggressive-domstorage-flushing"] : [],
    // Each of these would start another process, which has no pipe.
    ...process.platform === "win32" ? ["--do-not-de-elevate", "--edge-skip-compat-layer-relaunch"] : [],
    `--user-data-dir=${dataDir}`,
    ...headless ? ["--headless", "--hide-scrollbars", "--mute-audio"] : [],
    // The shell would send no Accept-Language. Its shared and service workers tell pages this one, whatever is given.
    ...isShell(executable) ? ["--accept-lang=en-US"] : [],
    ...sandbox ? [] : ["--no-sandbox"],
    ...args,
  ]);
}

/**
 * A link to an application makes Chrome show a prompt that blocks all input, and that no command closes. On Linux it
 * drops the link instead if `xdg-settings` says that Chrome itself handles the scheme.
 */
function noApplications({ headless, executable }: LaunchOptions, scratch: string): string[] {
  if (!headless || process.platform !== "linux" || isShell(executable)) return [];
  writeFileSync(join(scratch, "xdg-settings"), "#!/bin/sh\necho yes\n", { mode: 0o700 });
  return [scratch];
}

/** Chrome and the scripts that start it run programs by name. An empty `PATH` would mean the working directory. */
function pathVariable(options: LaunchOptions, scratch: string): { PATH?: string } {
  if (process.platform === "win32") return {};
  return { PATH: [...noApplications(options, scratch), ...searchedFolders(), "/usr/bin", "/bin"].join(":") };
}

/**
 * On Linux, Chrome cannot open a file whose name is not ASCII unless its locale is UTF-8 and is installed, and in a
 * container it seldom is. `LANGUAGE` keeps the language that the user's locale names.
 */
export function localeVariables(): Record<string, string> {
  const { LANGUAGE, LC_ALL, LC_MESSAGES, LANG } = process.env;
  if (process.platform !== "linux") return {};
  return { LC_ALL: "C.UTF-8", LANGUAGE: LANGUAGE || LC_ALL || LC_MESSAGES || LANG || "C" };
}

/** Starts a browser on a pipe. When the pipe closes, even because we were killed, Chrome exits. */
export async function launch(options: LaunchOptions, deadline: Deadline): Promise<Launched> {
  const shared = snapFolder(options.executable, options.dataDir);
  const scratch = makeScratch(shared);
  const dataDir = options.dataDir ?? join(scratch, "profile");
  const command = [options.executable, ...launchArguments(options, dataDir)];
  const [program = "", ...args] = options.wrap?.(command, [dataDir]) ?? command;
  const child = spawn(program, args, {
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    detached: process.platform !== "win32",
    windowsHide: options.headless,
    // Chrome's own temporary files go where we will remove them. Its lock socket needs a short path.
    env: {
      ...process.env,
      ...localeVariables(),
      ...options.env,
      ...scratch.length < 60 && { TMPDIR: scratch },
      ...pathVariable(options, scratch),
    },
  });
  if (!process.listeners("exit").includes(killAll)) process.on("exit", killAll);
  running.add(child);

  let stderr = "";
  let ending = "no answer in time";
  child.stderr?.on("data", (chunk: Uint8Array) => stderr = stderr.length < STDERR_KEPT ? stderr + chunk : stderr);
  const drained = new Promise((resolve) => child.stderr?.on("close", resolve));
  const connection = new Connection(pipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable));
  const exited = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(error.message));
    child.on("exit", (code, signal) => resolve(signal ?? `exit code ${code}`));
  }).then(async (how) => {
    if (!deadline.reason) ending = how;
    killGroup(child);
    running.delete(child);
    connection.close();
    await removeScratch(scratch);
  });
  const endWithin = async (ms: number): Promise<void> => {
    await Deadline.run(ms, (grace) => grace.race(exited)).catch(() => killGroup(child));
    await exited;
  };

  try {
    checkVersion((await connection.root.send("Browser.getVersion", {}, deadline)).product);
    for (const path of options.extensions ?? []) {
      await connection.root.send("Extensions.loadUnpacked", { path }, deadline).catch(({ message }) => {
        throw new LaunchError(false, `Cannot load the extension in ${path}: ${message}`, "Check its manifest.json");
      });
    }
  } catch (error) {
    if (error instanceof LaunchError) throw (await endWithin(0), error);
    await endWithin(deadline.reason ? 0 : 500);
    await Deadline.run(200, (brief) => brief.race(drained)).catch(ignore);
    throw explain(stderr, ending);
  }
  connection.root.ended.on(() => void endWithin(GRACE_MS));
  return {
    connection,
    pid: child.pid,
    executable: options.executable,
    shared,
    exited,
    kill: () => killGroup(child),
    // Only a profile that is kept needs an orderly exit, which writes its cookies.
    close() {
      connection.root.post("Browser.close", {});
      return endWithin(options.dataDir ? GRACE_MS : 0);
    },
  };
}
