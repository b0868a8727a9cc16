import { createHash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { verify } from "hono/jwt";
import { ignore } from "../../../cdp/errors.ts";
import { blocked, Failure } from "../../base/errors.ts";
import { bareHost, isLocalName } from "../../policy/addresses.ts";
import { clip } from "../../base/text.ts";
import type { Exchange } from "./request_context.ts";
import type { HttpSettings } from "./settings.ts";
import { digestOf, OWNER } from "./tenants.ts";

// Who may come in.

/** Hashing first makes the comparison take the same time whatever the lengths. */
const hashed = (text: string): Uint8Array => createHash("sha256").update(text).digest();

/** The name of the user that a request's key or token stands for. */
export async function userOf(c: Exchange, { keys, jwtSecret }: HttpSettings): Promise<string | undefined> {
  const bearer = c.req.header("authorization")?.replace(/^bearer\s+/i, "");
  const owner = keys.find(({ name }) => name === undefined);
  for (const given of [c.req.header("x-browserwing-key"), bearer]) {
    const [found] = given ? keys.filter(({ key }) => timingSafeEqual(hashed(key), hashed(given))) : [];
    if (found) return found === owner ? OWNER : `key:${found.name ?? digestOf(found.key)}`;
  }
  const claims = jwtSecret && bearer ? await verify(bearer, jwtSecret, "HS256").catch(ignore) : undefined;
  const subject = claims?.sub ?? claims?.user_id ?? claims?.username ?? "";
  return claims && `jwt:${subject}`;
}

/** Why a request seems to come from a web page that is not ours, if it does. */
export function foreignness(
  c: Exchange,
  { allowedHosts, corsOrigins, host: bound }: HttpSettings,
): Failure | undefined {
  const [host = "", origin] = [c.req.header("host"), c.req.header("origin")];
  const name = bareHost(host.replace(/:\d+$/, ""));
  const refusal = (what: string, flag: string): Failure =>
    blocked(`Cannot serve ${what}`, `Start the server with ${flag} to allow it`);
  // Only a name can be made to point here by someone else.
  if (
    !isIP(name) && !isLocalName(name) &&
    ![bound, hostname(), ...allowedHosts].some((it) => name && bareHost(it) === name)
  ) {
    return refusal(`the host ${JSON.stringify(clip(host, 100))}`, "--allow-host");
  }
  if (origin === undefined || URL.parse(origin)?.host === host || corsOrigins.includes(origin)) return undefined;
  return refusal(`a page of ${JSON.stringify(clip(origin, 100))}`, "--cors-origin");
}
