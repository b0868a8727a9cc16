import process from "node:process";

const STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;
const GRACE_MS = 6000;

/**
 * Turns the signals that ask a process to end into an exit, which runs the "exit" hooks that dying would skip.
 * `tidy` gets a few seconds first, unless a second signal comes.
 */
export function exitOnSignal(tidy?: () => Promise<void>, graceMs: number = GRACE_MS): void {
  let signalled = false;
  for (const [signal, status] of Object.entries(STATUS)) {
    const exit = (): never => process.exit(status);
    process.on(signal, () => {
      if (signalled || !tidy) return exit();
      signalled = true;
      setTimeout(exit, graceMs);
      tidy().then(exit, exit);
    });
  }
}
