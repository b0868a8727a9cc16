import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { isRunning, pidNamespace } from "../../cdp/scratch.ts";
import { rename } from "../base/rename.ts";

// A listener is found through a private folder, whose `address` file names its socket.

/** The system's limit is 104 bytes on macOS and 108 on Linux. */
const SOCKET_BYTES = 100;
const WINDOWS = process.platform === "win32";

const fits = (path: string): boolean => new TextEncoder().encode(path).length <= SOCKET_BYTES;

export function hostFolder(home: string): string {
  return join(home, "host");
}

/** Holds a folder for each private axle that `axle confirm` or `axle console` can reach. */
export function approvalsFolder(home: string): string {
  return join(home, "approvals");
}

/** The folders at which the host and the private axles of a home may listen. */
export function listenersOf(home: string): string[] {
  const others = approvalsFolder(home);
  return [hostFolder(home), ...existsSync(others) ? readdirSync(others).map((name) => join(others, name)) : []];
}

export function makePrivate(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  chmodSync(folder, 0o700);
  if (!isPrivate(folder)) throw new Error(`${folder} is a link, or belongs to another user`);
}

function isPrivate(folder: string): boolean {
  const stats = lstatSync(folder);
  return WINDOWS || (stats.isDirectory() && stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0);
}

function socketPath(folder: string): string {
  if (WINDOWS) return `\\\\.\\pipe\\axle-${crypto.randomUUID()}`;
  if (fits(join(folder, "socket"))) return join(folder, "socket");
  // Named as scratch folders are, so that one left by a crash is swept.
  const prefix = `axle-${pidNamespace()}-${process.pid}-`;
  const temp = fits(join(tmpdir(), `${prefix}XXXXXXXX`, "socket")) ? tmpdir() : "/tmp";
  return join(mkdtempSync(join(temp, prefix)), "socket");
}

/** A place for a socket. Only one process at a time may have that of a folder. */
export class Address implements Disposable {
  readonly path: string;

  constructor(readonly folder: string) {
    makePrivate(folder);
    this.path = socketPath(folder);
    if (!WINDOWS) rmSync(this.path, { force: true });
  }

  /** Call it once the socket listens. */
  async publish(): Promise<void> {
    const file = join(this.folder, "address");
    if (!WINDOWS) chmodSync(this.path, 0o600);
    writeFileSync(`${file}.new`, JSON.stringify({ path: this.path, pid: process.pid }), { mode: 0o600 });
    await rename(`${file}.new`, file);
  }

  [Symbol.dispose](): void {
    rmSync(join(this.folder, "address"), { force: true });
    if (WINDOWS) return;
    rmSync(dirname(this.path) === this.folder ? this.path : dirname(this.path), { recursive: true, force: true });
  }
}

/** The socket that a folder names, unless another user could have taken that name since its listener died. */
export function publishedIn(folder: string): string | undefined {
  try {
    const { path, pid } = JSON.parse(readFileSync(join(folder, "address"), "utf8")) as { path: string; pid: number };
    return isPrivate(folder) && (WINDOWS ? isRunning(pid) : isPrivate(dirname(path))) ? path : undefined;
  } catch {
    return undefined;
  }
}
