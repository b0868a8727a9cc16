import type { BrowserConsoleResult, BrowserNetworkResult } from "../generated.ts";
import type { Call } from "./driver.ts";
import { fitting } from "./wording.ts";

const URL_CHARS = 2000;

interface Unread {
  /** Newest first, each under its number. */
  entries: [number, string][];
  dropped: number;
}

async function messages(call: Call, args: object): Promise<Unread> {
  const { entries, dropped } = await call<BrowserConsoleResult>("console", args);
  return {
    dropped,
    entries: entries.map(({ seq, level, source, text, place }) => [
      seq,
      `${level}${source === "exception" ? " uncaught" : ""}: ${text}${place ? ` (${place})` : ""}`,
    ]),
  };
}

async function requests(call: Call, args: object): Promise<Unread> {
  const { requests, dropped } = await call<BrowserNetworkResult>("network", args);
  return {
    dropped,
    entries: requests.map(({ id, method, url, status, error, mimeType, durationMs }) => {
      const address = url.length > URL_CHARS ? `${url.slice(0, URL_CHARS)}…` : url;
      const timing = durationMs === undefined ? "pending" : `${durationMs} ms`;
      return [id, [method, address, status, error, mimeType, timing].filter(Boolean).join(" ")];
    }),
  };
}

/** Gives each entry of a tab's console and network once, oldest first. */
export class Logs {
  readonly #lastRead = new Map<string, number>();

  async read(call: Call, tab: string | undefined, log: "console" | "network"): Promise<string> {
    const key = `${log} ${tab}`;
    const args = { after: this.#lastRead.get(key), detail: "whole" };
    const { entries, dropped } = await (log === "console" ? messages : requests)(call, args);
    const lines = entries.reverse().map(([, line]) => line.replace(/\r\n|[\n\r\u2028\u2029]/g, "\\n"));
    const count = fitting(lines);
    const [last] = entries[count - 1] ?? [];
    if (last) this.#lastRead.set(key, last);
    return [
      ...dropped > 0 ? [`... ${dropped} older entries were not kept`] : [],
      ...lines.slice(0, count),
      ...count < lines.length ? [`... ${lines.length - count} more. Read again for them`] : [],
    ].join("\n");
  }
}
