import { randomBytes } from "node:crypto";
import process from "node:process";
import { invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { serveHost, serveHttp } from "../serve/host.ts";
import type { HttpSettings } from "../extras/http/settings.ts";
import type { Env, Values } from "../dispatch/grammar/flags.ts";
import type { SERVE_FLAGS } from "./flags.ts";
import { print } from "./output.ts";
import { configOf, hostIdleMs, toCount } from "./settings.ts";

type ServeFlags = Values<typeof SERVE_FLAGS>;

/** Keys come only from variables, as any user of the machine can read a command line. */
function keysOf({ AXLE_API_KEY = "", AXLE_API_KEYS = "" }: Env): HttpSettings["keys"] {
  const split = (list: string): string[] => list.split(",").map((it) => it.trim()).filter(Boolean);
  const named = split(AXLE_API_KEYS).map((pair) => {
    const [, name, key] = /^([\w.@-]+):(.+)$/.exec(pair) ?? [];
    if (!key) throw invalid("Cannot read AXLE_API_KEYS", "Write it as name:key,name:key");
    return { name, key };
  });
  return [...split(AXLE_API_KEY).map((key) => ({ key })), ...named];
}

function settingsOf(flags: ServeFlags, env: Env): HttpSettings {
  const corsOrigins = flags["cors-origin"] ?? [];
  const wrong = corsOrigins.find((origin) => URL.parse(origin)?.origin !== origin);
  if (wrong) {
    throw invalid(
      `Cannot use ${JSON.stringify(wrong)} as an origin`,
      "Write it like https://app.example, with no path",
    );
  }
  return {
    port: flags.port === "0" ? 0 : toCount("port", flags.port, 65_535) as number,
    host: flags.host ?? "127.0.0.1",
    keys: keysOf(env),
    jwtSecret: env.AXLE_JWT_SECRET || undefined,
    allowedHosts: flags["allow-host"] ?? [],
    corsOrigins,
    bodyBytes: toCount("max-body-bytes", flags["max-body-bytes"], LIMITS.messageBytes) ?? LIMITS.httpBodyBytes,
    requestsPerSecond: toCount("rate-limit", flags["rate-limit"]) ?? LIMITS.httpRequestsPerSecond,
    sessions: toCount("max-sessions", flags["max-sessions"]) ?? LIMITS.sessions,
  };
}

export async function serve(flags: ServeFlags): Promise<void> {
  if (flags.port === undefined) return await serveHost((await configOf({ home: flags.home })).home, hostIdleMs(flags));
  const config = await configOf({ ...flags, trust: flags.trust ?? "remote" });
  const settings = settingsOf(flags, process.env);
  const made = settings.keys.length === 0 && !settings.jwtSecret && randomBytes(24).toString("base64url");
  if (made) settings.keys.push({ key: made });
  await serveHttp(
    config,
    settings,
    (url) => print(`axle serves ${url}${made ? `\nAPI key, shown only now: ${made}` : ""}`),
  );
}
