import { LIMITS } from "../../../base/limits.ts";
import type { Config } from "../../../policy/config.ts";
import type { Runtime } from "../../../session/runtime.ts";
import { HttpServer } from "../server.ts";

/** An HTTP door on loopback, through which `axle console` sees this process. */
export async function openGuest(
  runtime: Runtime,
  config: Config,
  key: string,
): Promise<AsyncDisposable & { url: string }> {
  const server = await HttpServer.open(runtime, config, {
    port: 0,
    host: "127.0.0.1",
    keys: [{ key }],
    allowedHosts: [],
    corsOrigins: [],
    guest: true,
    bodyBytes: LIMITS.httpBodyBytes,
    requestsPerSecond: LIMITS.httpRequestsPerSecond,
    sessions: runtime.maxSessions,
  });
  return { url: server.url, [Symbol.asyncDispose]: () => server.close() };
}
