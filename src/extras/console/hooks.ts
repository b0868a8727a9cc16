import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "./api.ts";

const POLL_MS = 1000;
/** A request on a connection that has died unnoticed would otherwise wait for ever. */
const SILENCE_MS = 10_000;

/** Does `work` now and again, until it gives false. A failure is tried again, and is returned while it lasts. */
export function usePoll(
  work: (signal: AbortSignal) => Promise<unknown>,
  keys: unknown[],
  pauseMs: number = POLL_MS,
): unknown {
  const [error, setError] = useState<unknown>();
  const latest = useRef({ work, pauseMs });
  latest.current = { work, pauseMs };
  useEffect(() => {
    const left = new AbortController();
    (async () => {
      while (!left.signal.aborted) {
        const signal = AbortSignal.any([left.signal, AbortSignal.timeout(SILENCE_MS)]);
        const [more, failure] = await latest.current.work(signal).then((it) => [it], (it) => [true, it]);
        if (left.signal.aborted) return;
        setError(failure);
        if (more === false) return;
        await new Promise((resolve) => setTimeout(resolve, failure ? POLL_MS : latest.current.pauseMs));
      }
    })();
    return () => left.abort();
  }, keys);
  return error;
}

/** A tool's reply, once it has come. */
export function useCall<T>(tool: string, args?: object): [T | undefined, unknown] {
  const [state, setState] = useState<[T | undefined, unknown]>([undefined, undefined]);
  useEffect(
    () => void call<T>(tool, args).then((it) => setState([it, undefined]), (it) => setState([undefined, it])),
    [],
  );
  return state;
}

/** A value that outlasts the page, so that Back finds it. It goes when the browser's tab closes. */
export function useDraft(name: string, initial = ""): [string, (value: string) => void] {
  const [, redraw] = useState("");
  return [sessionStorage.getItem(`axle.${name}`) ?? initial, (value) => (setDraft(name, value), redraw(value))];
}

export const setDraft = (name: string, value: string): void => sessionStorage.setItem(`axle.${name}`, value);

/** Runs one piece of work at a time, and keeps its failure. */
export function useAttempt(): { busy: boolean; error: unknown; attempt(work: () => unknown): Promise<void> } {
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: undefined });
  const running = useRef(false);
  async function attempt(work: () => unknown): Promise<void> {
    if (running.current) return;
    setState({ busy: running.current = true, error: undefined });
    const error = await (async () => void await work())().catch((it) => it);
    setState({ busy: running.current = false, error });
  }
  return { ...state, attempt };
}

/** A list in which nothing moves: new items go last, and one that has gone keeps its place unless `mayGo`. */
export function useSteady<T>(
  items: T[],
  keyOf: (item: T) => string,
  mayGo: () => boolean,
): { item: T; gone: boolean }[] {
  const kept = useRef(new Map<string, T>()).current;
  const present = new Set(items.map(keyOf));
  for (const item of items) kept.set(keyOf(item), item);
  if (mayGo()) { for (const key of kept.keys()) if (!present.has(key)) kept.delete(key); }
  return [...kept].map(([key, item]) => ({ item, gone: !present.has(key) }));
}
