import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { ignore } from "../../cdp/errors.ts";
import { sweepScratch } from "../../cdp/scratch.ts";
import { type Config, CONSOLE_MARK } from "../policy/config.ts";
import { Runtime } from "../session/runtime.ts";
import { Peer } from "./peer.ts";
import { ClientRoots } from "./roots.ts";
import { Router } from "./router.ts";
import { exitOnSignal } from "./signals.ts";

const LOOK_MS = 1000;

async function listen(runtime: Runtime, home: string): Promise<() => void> {
  const [{ Listener }, { approvalsFolder }] = await Promise.all([import("./listener.ts"), import("./address.ts")]);
  const folder = join(approvalsFolder(home), String(process.pid));
  const listener = await Listener.open(runtime, folder);
  return () => {
    listener.close();
    rmSync(folder, { recursive: true, force: true });
  };
}

/** Opens a way in if the policy may hold something for `axle confirm`, or once a console runs. Returns what closes it. */
async function admitPerson(runtime: Runtime, { policy, home }: Config): Promise<() => void> {
  const holds = policy?.actions.default === "confirm" || policy?.actions.confirm[0] ||
    policy?.writes?.ruling === "confirm";
  if (holds && policy?.confirmers.includes("shell")) return await listen(runtime, home);
  let close: (() => void) | undefined;
  const timer = setInterval(async () => {
    if (!existsSync(join(home, CONSOLE_MARK))) return;
    clearInterval(timer);
    close = await listen(runtime, home).catch(ignore);
  }, LOOK_MS);
  return () => (clearInterval(timer), close?.());
}

/** Serves standard input until it ends, and then closes the browser. Gives the exit status. */
export async function serveStdio(config: Config): Promise<number> {
  const runtime = new Runtime();
  const stopListening = await admitPerson(runtime, config);
  const peer = new Peer(process.stdin, process.stdout);
  const router = new Router(runtime.connect(config), peer, undefined, new ClientRoots(config, peer));
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => closing ??= (stopListening(), runtime.close());

  // One call's stray fault must not take every tab with it.
  process.on("unhandledRejection", (error) => console.error("axle:", error));
  exitOnSignal(() => {
    peer.abandon();
    return close();
  });

  const served = peer.serve(router);
  // Listing a crowded temporary folder would hold up the first answer.
  const sweep = setTimeout(sweepScratch, 200);
  await served;
  clearTimeout(sweep);
  const lost = await runtime.finishDownloads();
  for (const line of lost) console.error(`axle: ${line}`);
  await Promise.all([close(), sweepScratch()]);
  return lost.length > 0 ? 1 : 0;
}
