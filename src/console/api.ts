import type { Fields } from "./types.ts";

/** Where `sessionStorage` has the API key. */
export const KEY = "axle.key";
/** The window's event for a key that the server does not accept. */
export const KEY_REFUSED = "axle.refused";
const POLL_MS = 1500;

async function request(path: string, init: RequestInit): Promise<Response> {
  const headers = { authorization: `Bearer ${sessionStorage.getItem(KEY)}` };
  const response = await fetch(path, { ...init, headers }).catch(() => {
    throw Object.assign(new Error("Cannot reach axle"), { hint: "Check that `axle serve` is still running" });
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(KEY_REFUSED));
  const { error } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(`The server answered ${response.status}`), error);
}

/** It is finished even if the person leaves the page, so that what it starts can be closed. */
export function post(path: string, body: object): Promise<Response> {
  // A session must be closed even when it is the console's tab that is closing.
  return request(path, { method: "POST", body: JSON.stringify(body), keepalive: path.endsWith("/sessions_close") });
}

export async function call<T = Fields>(tool: string, args?: object): Promise<T> {
  return await (await post(`/v1/tools/${tool}`, { max_chars: 1_000_000, ...args })).json();
}

/** Hears a stream's events, and resolves when it ends or `signal` aborts. */
export async function stream<T>(route: string, signal: AbortSignal, hear: (event: T) => void): Promise<void> {
  const [method, path = ""] = route.split(" ");
  try {
    const { body } = await request(path, { method, signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
      const lines = (rest + read.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data: ")) hear(JSON.parse(line.slice(6)));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Runs `work` now and then every so often, until `signal` aborts. What it throws goes to `report`. */
export async function poll(
  signal: AbortSignal,
  work: () => Promise<void>,
  report: (error?: unknown) => void,
): Promise<void> {
  if (signal.aborted) return;
  await work().then(() => report(), report);
  setTimeout(() => poll(signal, work, report), POLL_MS);
}
