import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { invalid } from "../../base/errors.ts";
import { CONSOLE_MARK } from "../../policy/config.ts";
import { makePrivate } from "../../serve/address.ts";
import { openFront } from "../http/front/front.ts";
import { Processes } from "../http/front/processes.ts";
import { exitOnSignal } from "../../serve/signals.ts";
import { Lock } from "../../session/lock.ts";
import type { Values } from "../../dispatch/grammar/flags.ts";
import type { CONSOLE_FLAGS } from "../../cli/flags.ts";
import { print } from "../../cli/output.ts";
import { configOf, toCount } from "../../cli/settings.ts";

/** Serves the console until it is told to stop. */
export async function runConsole(flags: Values<typeof CONSOLE_FLAGS>): Promise<void> {
  const [config, key] = [await configOf(flags), randomBytes(24).toString("base64url")];
  const port = toCount("port", flags.port, 65_535) ?? 0;
  const mark = join(config.home, CONSOLE_MARK);
  const { promise: stopped, resolve: stop } = Promise.withResolvers<void>();
  exitOnSignal(() => (stop(), new Promise(() => {})));
  makePrivate(mark);
  const lock = await Lock.take(mark, 0);
  if (!lock) {
    throw invalid(`Cannot start a second console: process ${Lock.holder(mark)} serves one`, "Use its link, or end it");
  }
  try {
    using processes = new Processes(config, key);
    await processes.host();
    const server = await openFront(processes, port);
    await print(
      `Open http://127.0.0.1:${
        (server.address() as AddressInfo).port
      }/#key=${key}\nThe link signs in. Ctrl-C ends the console. For a page's own log, run axle logs`,
    );
    await stopped;
    server.close().closeAllConnections();
    await print("The console has ended. Its sessions stay open until they expire, or until axle host stop");
  } finally {
    lock[Symbol.dispose]();
    rmSync(mark, { recursive: true, force: true });
  }
}
