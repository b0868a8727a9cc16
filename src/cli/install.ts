import { Buffer } from "node:buffer";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { downloadedExecutable } from "../../cdp/find.ts";
import { isRunning } from "../../cdp/scratch.ts";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { rename } from "../base/rename.ts";
import type { Config } from "../policy/config.ts";
import { exitOnSignal } from "../serve/signals.ts";
import { download } from "./download.ts";
import { print } from "./output.ts";
import { unzip } from "./unzip.ts";

export interface Wanted {
  version?: string;
  source?: string;
}

const VERSIONS = "https://googlechromelabs.github.io/chrome-for-testing";
const ARCHIVES = "https://storage.googleapis.com/chrome-for-testing-public";
const VERSION_FORM = /^\d+(\.\d+){3}$/;
const OTHER_WAYS = "install Chromium with the system's package manager, or pass --browser PATH";

const PLATFORMS: Record<string, string> = {
  "linux-x64": "linux64",
  "linux-arm64": "linux-arm64",
  "darwin-x64": "mac-x64",
  "darwin-arm64": "mac-arm64",
  "win32-ia32": "win32",
  "win32-x64": "win64",
  "win32-arm64": "win64",
};

/** Chrome for Testing's name for this kind of machine. */
export function platformName(): string {
  // Its Linux builds need glibc.
  const machine = existsSync("/etc/alpine-release") ? "Alpine" : `${process.platform}-${process.arch}`;
  const name = PLATFORMS[machine];
  if (name) return name;
  throw new Failure("BROWSER_NOT_FOUND", {
    message: `Chrome for Testing has no build for ${machine}`,
    hint: `Instead, ${OTHER_WAYS}`,
  });
}

/** Runs one step, and words its failure. */
async function step<T>(what: string, hint: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Failure("BROWSER_NOT_FOUND", { message: `Cannot ${what}: ${(error as Error).message}`, hint });
  }
}

function fetching<T>(url: string, work: () => Promise<T>): Promise<T> {
  const { origin, pathname } = new URL(url);
  return step(`download ${origin}${pathname}`, `Try again, name a mirror with --download-source, ${OTHER_WAYS}`, work);
}

function latestVersion(source: string, stallMs: number): Promise<string> {
  const url = `${source}/LATEST_RELEASE_STABLE`;
  return fetching(url, async () => {
    let text = "";
    const wrong = new Error("the answer is not a version");
    const onChunk = (chunk: Uint8Array): void => {
      text += Buffer.from(chunk).toString();
      if (text.length > 100) throw wrong;
    };
    await download(url, { stallMs, onChunk });
    if (!VERSION_FORM.test(text.trim())) throw wrong;
    return text.trim();
  });
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}

/** A folder beside the final one, so that one rename puts the browser in place. It goes when the process exits. */
function makeStage(browsers: string): string {
  mkdirSync(browsers, { recursive: true });
  for (const name of readdirSync(browsers)) {
    const pid = /^\.partial-(\d+)-/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) remove(join(browsers, name));
  }
  const stage = mkdtempSync(join(browsers, `.partial-${process.pid}-`));
  process.on("exit", () => remove(stage));
  return stage;
}

function check({ version, source }: Wanted): void {
  if (version !== undefined && !VERSION_FORM.test(version)) {
    throw invalid(`Cannot install version ${JSON.stringify(version)}`, "Give all four parts, such as 156.0.8078.159");
  }
  if (source !== undefined && !/^https?:$/.test(URL.parse(source)?.protocol ?? "")) {
    throw invalid(`Cannot download from ${JSON.stringify(source)}`, "Give --download-source an http(s) address");
  }
}

/** Puts Chrome for Testing where the search for a browser looks first. It arrives whole or not at all. */
export async function install({ home, headless, timeoutMs }: Config, wanted: Wanted): Promise<void> {
  check(wanted);
  exitOnSignal();
  const stallMs = timeoutMs ?? LIMITS.defaultTimeoutMs;
  const source = wanted.source?.replace(/\/+$/, "");
  const product = headless ? "chrome-headless-shell" : "chrome";
  const platform = platformName();
  const version = wanted.version ?? await latestVersion(source ?? VERSIONS, stallMs);
  const browsers = join(home, "browsers");
  const folder = join(browsers, `${product}-${version}`);
  const executable = downloadedExecutable(folder, headless);
  if (existsSync(executable)) return await print(`${product} ${version} is already installed: ${executable}`);

  const writeHint = "Make it writable, or choose another with --home";
  const stage = await step(`write to ${home}`, writeHint, () => makeStage(browsers));
  const top = `${product}-${platform}`;
  const archive = join(stage, `${top}.zip`);
  const url = `${source ?? ARCHIVES}/${version}/${platform}/${top}.zip`;
  await print(`Downloading ${product} ${version} for ${platform}`, process.stderr);
  const onChunk = (chunk: Uint8Array): void => appendFileSync(archive, chunk);
  await fetching(url, () => download(url, { stallMs, progress: true, onChunk }));

  await step(`unpack ${top}.zip`, "Nothing was installed. Try again, or check the source", async () => {
    await unzip(archive, top, stage);
    if (!existsSync(downloadedExecutable(join(stage, top), headless))) throw new Error("it holds no browser");
  });
  await step(`write to ${folder}`, writeHint, async () => {
    try {
      if (!existsSync(executable)) remove(folder);
      await rename(join(stage, top), folder);
    } catch (error) {
      // Another install may have finished first.
      if (!existsSync(executable)) throw error;
    }
  });
  await print(`Installed ${product} ${version}: ${executable}\nCheck that it starts with: axle doctor`);
}
