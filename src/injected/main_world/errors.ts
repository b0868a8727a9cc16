import { causeOfNow, isLeftAlone, now, type Work } from "./work.ts";
import { addEventListener, apply, emit, wrap } from "./wrap.ts";

// Tells axle the cause of each error, just before Chrome tells of the error itself.

/** An error of unknown cause, as a rejection is, counts as the page's habit once it has come this often by itself. */
const TIMES = 2;
const MOST_REMEMBERED = 200;

function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message;
  return typeof error === "string" ? error : "";
}

export function watchErrors(channel: string): void {
  const counts = new Map<string, number>();

  function tell(error: unknown, cause?: Work): void {
    const text = messageOf(error);
    const count = (counts.get(text) ?? 0) + Number(isLeftAlone());
    if (counts.size < MOST_REMEMBERED || counts.has(text)) counts.set(text, count);
    emit(`${channel}:caused`, `${cause?.since ?? (count >= TIMES ? 0 : now())} error`);
  }

  apply(addEventListener, globalThis, ["error", ({ message }: ErrorEvent) => tell(message, causeOfNow())]);
  // A rejection is reported in a later task, when other work may have begun.
  apply(addEventListener, globalThis, ["unhandledrejection", ({ reason }: PromiseRejectionEvent) => tell(reason)]);
  wrap(console, "error", (native, self, args) => {
    tell(args.find((it) => it instanceof Error) ?? args[0], causeOfNow());
    return apply(native, self, args);
  });
}
