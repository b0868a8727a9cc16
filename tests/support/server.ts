import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

export interface Resource {
  body?: string | Uint8Array;
  headers?: Record<string, string | string[]>;
  status?: number;
  delayMs?: number;
}

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/** A string is a body. The route `*` answers every path that has none of its own. */
export type Routes = Record<string, string | Resource | Handler>;

export interface Site extends AsyncDisposable {
  /** An address on 127.0.0.1. */
  url(path?: string): string;
  /** The same server as localhost, which Chrome treats as another site. */
  other(path?: string): string;
  /** Every request so far, as `GET /path?query`. */
  requests: string[];
}

const HTML = "text/html; charset=utf-8";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".zip": "application/zip",
};

export function contentType(path: string): string {
  return TYPES[extname(path)] ?? HTML;
}

/** Serves `routes` on loopback. In text bodies and in headers, `{{self}}` and `{{other}}` become the two origins. */
export async function serve(routes: Routes): Promise<Site> {
  const requests: string[] = [];
  const timers = new Set<ReturnType<typeof setTimeout>>();
  const origin = (host: string): string => `http://${host}:${(server.address() as AddressInfo).port}`;
  const fill = (text: string): string =>
    text.replaceAll("{{self}}", origin("127.0.0.1")).replaceAll("{{other}}", origin("localhost"));

  function send({ body = "", headers = {}, status = 200 }: Resource, path: string, response: ServerResponse): void {
    response.statusCode = status;
    response.setHeader("content-type", contentType(path));
    for (const [name, value] of Object.entries(headers)) {
      response.setHeader(name, Array.isArray(value) ? value.map(fill) : fill(value));
    }
    if (typeof body !== "string") return void response.end(body);
    const bare = String(response.getHeader("content-type")).startsWith("text/html") && !/^\s*<!doctype/i.test(body);
    response.end((bare && body ? "<!doctype html>" : "") + fill(body));
  }

  const server = createServer((request, response) => {
    const path = (request.url ?? "/").replace(/\?.*/, "");
    requests.push(`${request.method} ${request.url}`);
    // A missing icon would be a console error on every page.
    const route = routes[path] ?? (path === "/favicon.ico" ? { status: 204 } : routes["*"]) ??
      { status: 404, body: "<title>Not found</title><h1>Not found</h1>" };
    if (typeof route === "function") return void route(request, response);
    const resource = typeof route === "string" ? { body: route } : route;
    if (resource.delayMs) timers.add(setTimeout(() => send(resource, path, response), resource.delayMs));
    else send(resource, path, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));

  return {
    url: (path = "/") => origin("127.0.0.1") + path,
    other: (path = "/") => origin("localhost") + path,
    requests,
    async [Symbol.asyncDispose]() {
      timers.forEach((timer) => clearTimeout(timer));
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
