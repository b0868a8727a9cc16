import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning, pidNamespace } from "../../cdp/scratch.ts";

// A lock between processes that a crash cannot leave shut. Each contender adds a file of its own and then looks for
// others, so clearing a dead process's file can never remove a live one's.

const HEARTBEAT_MS = 3000;
/** A holder in another container cannot be looked up, so it is judged by its heartbeat. */
const SILENCE_MS = 15_000;
/** Only Linux says when a process started. Elsewhere, one that has been silent this long has only the holder's id. */
const REUSED_MS = 60_000;
/** How long the browser of a killed process may take to let go of its files. */
const ORPHAN_MS = 3000;

/** When a process started, which tells it from a later one with the same id. Undefined if it has ended. */
function birth(pid: number): string | undefined {
  if (process.platform !== "linux") return isRunning(pid) ? "0" : undefined;
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/^.*\) /s, "").split(" ");
    return state === "Z" ? undefined : fields[18];
  } catch {
    return undefined;
  }
}

interface Claim {
  path: string;
  pid: number;
  local: boolean;
  alive: boolean;
}

function claims(folder: string): Claim[] {
  let names: string[] = [];
  try {
    names = readdirSync(folder);
  } catch {
    // Nobody has locked it yet.
  }
  return names.map((name) => {
    const [namespace, pid, born] = name.split("-");
    const path = join(folder, name);
    const local = namespace === pidNamespace();
    const beat = (): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return {
      path,
      pid: Number(pid),
      local,
      alive: local
        ? birth(Number(pid)) === (born ?? "") && (process.platform === "linux" || Date.now() - beat() < REUSED_MS)
        : Date.now() - beat() < SILENCE_MS,
    };
  });
}

async function clear({ path, local }: Claim): Promise<void> {
  let child = 0;
  try {
    child = local ? Number(readFileSync(path, "utf8")) : 0;
  } catch {
    // Another contender has cleared it.
  }
  for (const end = Date.now() + ORPHAN_MS; child > 0 && birth(child) !== undefined && Date.now() < end;) {
    await sleep(20);
  }
  rmSync(path, { force: true });
}

export class Lock implements Disposable {
  readonly #heartbeat: ReturnType<typeof setInterval>;

  private constructor(readonly path: string) {
    this.#heartbeat = setInterval(() => {
      try {
        utimesSync(path, new Date(), new Date());
      } catch {
        // Its folder has been deleted.
      }
    }, HEARTBEAT_MS);
  }

  /** The id of the process that holds the lock, if one does. */
  static holder(folder: string): number | undefined {
    return claims(folder).find(({ alive }) => alive)?.pid;
  }

  /** Resolves to `undefined` if another still holds the lock after `patienceMs`. */
  static async take(folder: string, patienceMs: number): Promise<Lock | undefined> {
    const path = join(
      folder,
      `${pidNamespace()}-${process.pid}-${birth(process.pid)}-${crypto.randomUUID().slice(0, 8)}`,
    );
    for (const end = Date.now() + patienceMs;; await sleep(2 + Math.random() * 20)) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(path, "", { mode: 0o600 });
      const others = claims(folder).filter((claim) => claim.path !== path);
      if (!others.some(({ alive }) => alive)) {
        await Promise.all(others.map(clear));
        return new Lock(path);
      }
      rmSync(path, { force: true });
      if (Date.now() >= end) return undefined;
    }
  }

  /** Names a child process that the next holder must outwait, should this one be killed. */
  covers(pid: number | undefined): void {
    writeFileSync(this.path, `${pid ?? ""}`);
  }

  [Symbol.dispose](): void {
    clearInterval(this.#heartbeat);
    rmSync(this.path, { force: true });
  }
}
