import type { Fields } from "./types.ts";

export interface Api {
  /** A POST that is finished even if the person leaves the page, so that what it starts can be closed. */
  post(path: string, body: object): Promise<Response>;
  call<T = Fields>(tool: string, args?: object): Promise<T>;
  /** Hears a stream's events, and resolves when it ends, the page is left or `stop` aborts. */
  stream<T>(route: string, hear: (event: T) => void, stop?: AbortSignal): Promise<void>;
  /** Runs `work` now and then every so often, until the page is left. What it throws goes to `report`. */
  poll(work: () => Promise<void>, report: (error?: unknown) => void): Promise<void>;
}

/** `refused` hears that the key is not accepted. */
export function createApi(signal: AbortSignal, refused: () => void): Api {
  const POLL_MS = 1500;

  async function request(path: string, init: RequestInit): Promise<Response> {
    const headers = { authorization: `Bearer ${sessionStorage.getItem("axle.key")}` };
    const response = await fetch(path, { ...init, headers }).catch(() => {
      throw Object.assign(new Error("Cannot reach axle"), { hint: "Check that `axle serve` is still running" });
    });
    if (response.ok) return response;
    if (response.status === 401) refused();
    const { error } = await response.json().catch(() => ({}));
    throw Object.assign(new Error(`The server answered ${response.status}`), error);
  }

  function post(path: string, body: object): Promise<Response> {
    // A session must be closed even when it is the console's tab that is closing.
    return request(path, { method: "POST", body: JSON.stringify(body), keepalive: path.endsWith("/sessions_close") });
  }

  return {
    post,
    call: async (tool, args) => await (await post(`/v1/tools/${tool}`, { max_chars: 1_000_000, ...args })).json(),
    async stream(route, hear, stop) {
      const [method, path = ""] = route.split(" ");
      const either = stop ? AbortSignal.any([signal, stop]) : signal;
      try {
        const { body } = await request(path, { method, signal: either });
        const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
        let rest = "";
        for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
          const lines = (rest + read.value).split("\n");
          rest = lines.pop() ?? "";
          for (const line of lines) if (line.startsWith("data: ")) hear(JSON.parse(line.slice(6)));
        }
      } catch (error) {
        if (!either.aborted) throw error;
      }
    },
    async poll(work, report) {
      const again = async (): Promise<void> => {
        if (signal.aborted) return;
        await work().then(() => report(), report);
        setTimeout(again, POLL_MS);
      };
      await again();
    },
  };
}
