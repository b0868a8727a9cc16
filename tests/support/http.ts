import assert from "node:assert/strict";
import { Axle, type Json, type Options, until } from "./stdio.ts";

export const KEY = "the-owners-key";

/** A running `axle serve --port`. */
export class Server extends Axle {
  url = "";

  static async start(args = ["--trust", "local"], { env, ...options }: Options = {}): Promise<Server> {
    const server = new Server(["serve", "--port", "0", ...args], { ...options, env: { AXLE_API_KEY: KEY, ...env } });
    server.url = await until("it to listen", () => {
      assert.equal(server.child.exitCode, null, "axle has exited");
      return server.lines[0]?.split(" ").at(-1);
    });
    return server;
  }

  /** `route` is a method and a path. */
  fetch(route: string, body?: unknown, headers: Record<string, string> = {}, signal?: AbortSignal): Promise<Response> {
    const [method, path] = route.split(" ");
    const all = { "authorization": `Bearer ${KEY}`, "content-type": "application/json", ...headers };
    return fetch(this.url + path, {
      method,
      headers: all,
      body: typeof body === "string" ? body : JSON.stringify(body),
      signal,
    });
  }

  async json(route: string, body?: unknown, status = 200, headers?: Record<string, string>): Promise<Json> {
    const response = await this.fetch(route, body, headers);
    const text = await response.text();
    assert.equal(response.status, status, `${route}: ${text.slice(0, 500)}`);
    return JSON.parse(text);
  }

  override call(tool: string, args = {}, key = KEY): Promise<Json> {
    return this.json(`POST /v1/tools/${tool}`, args, 200, { authorization: `Bearer ${key}` });
  }
}

/** The events of a stream, as they come. */
export async function* eventsOf(response: Response): AsyncGenerator<Json> {
  assert.match(response.headers.get("content-type"), /text\/event-stream/);
  let rest = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    const frames = (rest + chunk).split("\n\n");
    rest = frames.pop();
    for (const frame of frames) if (/^data: /m.test(frame)) yield JSON.parse(/^data: (.*)/m.exec(frame)[1]);
  }
}
