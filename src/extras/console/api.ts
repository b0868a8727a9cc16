import type { Fields } from "./types.ts";

/** Where `sessionStorage` has the API key. */
export const KEY = "axle.key";
/** The window's event for a key that the server does not accept. */
export const KEY_REFUSED = "axle.refused";

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { authorization: `Bearer ${sessionStorage.getItem(KEY)}` };
  const response = await fetch(path, { ...init, headers }).catch(() => {
    throw Object.assign(new Error("Cannot reach axle"), { hint: "Check that it is still running" });
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(KEY_REFUSED));
  const { error } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(`The server answered ${response.status}`), error);
}

/** It is finished even if the person leaves the page, so that what it starts can be closed. */
export async function post<T = Fields>(path: string, body: object, signal?: AbortSignal): Promise<T> {
  // A session must be closed even when it is the console's tab that is closing.
  const keepalive = path.endsWith("/sessions_close");
  return await (await request(path, { method: "POST", body: JSON.stringify(body), keepalive, signal })).json();
}

export function call<T = Fields>(tool: string, args?: object, signal?: AbortSignal): Promise<T> {
  return post(`/v1/console/tools/${tool}`, { max_chars: 1_000_000, ...args }, signal);
}

/** A call that the person has just asked for needs no second word from them. */
export function callAsPerson<T = Fields>(tool: string, args: object): Promise<T> {
  return call<T>(tool, args).catch((error) => {
    if (error.code !== "CONFIRMATION_REQUIRED" || error.details.action !== tool) throw error;
    return call<T>("actions_confirm", { confirmation_id: error.details.confirmationId });
  });
}

/** Hears a stream's events until it ends. A browser has six connections to a server, so only control holds one. */
export async function stream<T>(path: string, signal: AbortSignal, hear: (event: T) => void): Promise<void> {
  const { body } = await request(path, { method: "POST", signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data: ")) hear(JSON.parse(line.slice(6)));
  }
}
