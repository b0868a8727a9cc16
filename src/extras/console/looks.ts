import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "./api.ts";
import { usePoll } from "./hooks.ts";
import type { Fields, LiveEvent, LiveFrame, LiveState, Look, Problem } from "./types.ts";
import { type Line, LOG_LINES } from "./ui.tsx";

/** A picture that has not been confirmed for this long is called stale. */
const STALE_MS = 1500;

interface Seen {
  state?: LiveState;
  frame?: LiveFrame;
  /** When the picture was last current, by the server's clock. */
  at?: number;
  lines: Line[];
  closed: boolean;
}

export interface Looks extends Seen {
  error: unknown;
  isStale: boolean;
  show(tab: string): void;
}

function lineOf({ type, ts, seq, page: _page, ...rest }: LiveEvent): Line {
  const words = Object.values(rest).map((it) => {
    const { role, name } = Object(it) as Fields;
    return typeof it === "object" ? [role, name].filter(Boolean).join(" ") : String(it);
  });
  return { seq, ts, type, words: words.join(" ") };
}

/** The session as it was last seen. A tab that opens, or that an agent turns to, takes the place of a chosen one. */
export function useLooks(path: string, pauseMs: number): Looks {
  const [seen, setSeen] = useState<Seen>({ lines: [], closed: false });
  const [staleAt, setStaleAt] = useState<number>();
  const chosen = useRef("");
  useEffect(() => {
    const timer = setTimeout(() => setStaleAt(seen.at ?? 0), STALE_MS);
    return () => clearTimeout(timer);
  }, [seen.at]);

  async function look(signal: AbortSignal): Promise<void> {
    const query = new URLSearchParams({
      tab: chosen.current,
      frame: seen.frame?.id ?? "",
      offset: String(seen.lines.at(-1)?.seq ?? 0),
    });
    const askedAt = performance.now();
    const reply = await request(`${path}/look?${query}`, { signal });
    const { state, events, frame = seen.frame, at = seen.at }: Look = await reply.json();
    // A reply that has been held up is old as it arrives.
    if (performance.now() - askedAt > STALE_MS) setStaleAt(at ?? 0);
    const opened = seen.state && state.tabs.findLast(({ id }) => seen.state?.tabs.every((it) => it.id !== id));
    if (opened || (seen.state && state.active !== seen.state.active)) chosen.current = opened ? opened.id : "";
    setSeen({ state, frame, at, lines: [...seen.lines, ...events.map(lineOf)].slice(-LOG_LINES), closed: false });
  }
  const error = usePoll(
    (signal) =>
      look(signal).catch((failure: Problem) => {
        if (failure.code !== "SESSION_NOT_FOUND") throw failure;
        setSeen({ ...seen, closed: true });
        return false;
      }),
    [],
    pauseMs,
  );
  return { ...seen, error, isStale: staleAt === (seen.at ?? 0), show: (tab) => chosen.current = tab };
}
