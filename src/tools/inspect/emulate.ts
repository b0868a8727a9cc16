import { Buffer } from "node:buffer";
import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, quote } from "../../base/text.ts";
import { integer, optional, type TabCall, Text, tool } from "../../dispatch/tool.ts";
import { inDom } from "../../page/remote.ts";
import { DEVICES, type Settings } from "../../session/emulation.ts";
import { setPermissions } from "../../session/permissions.ts";
import type { Credentials, Routes } from "../../session/routes.ts";
import { Headers } from "./common.ts";

const Side = integer(50, 8000);
const Line = v.pipe(v.string(), v.maxLength(LIMITS.secretChars));
const Media = v.picklist(["print", "screen"]);
const degrees = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(-most), v.maxValue(most));
const Position = v.strictObject({
  latitude: degrees(90),
  longitude: degrees(180),
  accuracy: v.optional(v.pipe(v.number(), v.minValue(0))),
});
const Scheme = v.picklist(["light", "dark"]);

/** Chrome accepts any locale, and would keep a bad time zone for tabs to come. */
function canonical(what: "locale" | "time zone", given: string): string {
  try {
    if (what === "locale") return new Intl.Locale(given.replaceAll("_", "-")).baseName;
    if (!/^[+-]/.test(given)) {
      const { timeZone } = new Intl.DateTimeFormat("en", { timeZone: given }).resolvedOptions();
      return timeZone;
    }
  } catch {
    // It is reported below.
  }
  const example = what === "locale" ? "de-DE" : "Europe/Berlin";
  throw invalid(`Cannot use the ${what} ${quote(clip(given, 60))}`, `Give one such as ${example}`);
}

function originOf(given: string): string {
  const origin = given === "*" ? given : URL.parse(given)?.origin;
  if (origin && origin !== "null") return origin;
  throw invalid(`Cannot use ${quote(clip(given, 60))} as an origin`, "Give one such as https://api.example.com");
}

function describe(settings: Settings, { headers, credentials }: Routes): string {
  const { screen, locale, timezone, colorScheme, userAgent, network, cpuSlowdown, geolocation, permissions } = settings;
  const facts = [
    screen && `${screen.mobile ? "mobile " : ""}viewport ${screen.width}x${screen.height} at ${screen.pixelRatio}x`,
    locale && `locale ${locale}`,
    timezone && `time zone ${timezone}`,
    colorScheme && `${colorScheme} colours`,
    userAgent && `user agent ${quote(userAgent)}`,
    settings.reducedMotion && "reduced motion",
    settings.media && `${settings.media} media`,
    settings.offline && "offline",
    network && `a ${network} network`,
    cpuSlowdown && `a processor ${cpuSlowdown} times slower`,
    geolocation && `position ${geolocation.latitude}, ${geolocation.longitude}`,
    permissions && `permission for ${permissions.join(", ")}`,
    settings.initScript && "a script for new documents",
    credentials[0] && `a login for ${credentials.map(({ origin }) => origin).join(", ")}`,
    headers &&
    `headers ${Object.keys(headers.values).join(", ")} for ${headers.origins.join(", ") || "the next page's origin"}`,
  ].filter(Boolean);
  return `emulating ${facts.join("; ") || "nothing"}`;
}

/** The values that turn a setting off. */
const OFF: Record<string, unknown> = {
  reducedMotion: false,
  media: "screen",
  offline: false,
  network: "full",
  cpuSlowdown: 1,
  initScript: "",
};

/** Undefined if they stay as they are. */
async function loginsAfter(
  given: Credentials | undefined,
  reset = false,
  { session }: TabCall,
): Promise<Credentials[] | undefined> {
  const { routes: { credentials }, secrets } = session;
  if (!given) return reset && credentials.length > 0 ? [] : undefined;
  const origin = originOf(given.origin === "*" ? "" : given.origin);
  const [username = "", password = ""] = await Promise.all(
    [given.username, given.password].map((it) => secrets.expand(it, origin)),
  );
  secrets.add(password);
  secrets.add(Buffer.from(`${username}:${password}`).toString("base64"));
  const others = reset ? [] : credentials.filter((it) => it.origin !== origin).slice(-LIMITS.routes);
  return [...others, { origin, username, password }];
}

/** Makes these the session's permissions. In a person's own browser, only the open page's origin gets them. */
async function permit(names: string[], { session, tab, deadline }: TabCall): Promise<string[] | undefined> {
  const context = await session.context(deadline);
  if (context.lends && !tab.url.startsWith("http")) {
    throw invalid("Cannot give permissions to every site of a connected browser", "Open the site first");
  }
  const origin = context.lends ? originOf(tab.url) : undefined;
  await setPermissions(context, names, { granted: true, origin }, deadline);
  const dropped = session.emulation.settings.permissions?.filter((it) => !names.includes(it)) ?? [];
  await setPermissions(context, dropped, { granted: false, origin }, deadline);
  return names.length > 0 ? names : undefined;
}

export const emulate = tool({
  name: "browser_emulate",
  group: "inspect",
  listedWithCore: true,
  summary: "Set a device, network, login or permissions for every tab of the session. Settings add up.",
  effect: "act",
  input: {
    device: v.optional(v.picklist(Object.keys(DEVICES) as (keyof typeof DEVICES)[])),
    viewport: v.optional(v.strictObject({ width: Side, height: Side })),
    locale: optional(Text, "Such as de-DE"),
    timezone: optional(Text, "Such as Europe/Berlin"),
    color_scheme: v.optional(Scheme),
    reduced_motion: v.optional(v.boolean()),
    media: v.optional(Media),
    user_agent: v.optional(v.pipe(Text, v.maxLength(1000), v.regex(/^[ -~]+$/, "must be printable ASCII"))),
    headers: optional(Headers, "For this page's origin, or header_origins"),
    header_origins: optional(v.pipe(v.array(Text), v.minLength(1), v.maxLength(100)), "* is all"),
    credentials: optional(v.strictObject({ origin: Text, username: Line, password: Line }), "For HTTP authentication"),
    permissions: optional(v.pipe(v.array(Text), v.maxLength(50)), "Such as notifications"),
    geolocation: v.optional(Position),
    offline: v.optional(v.boolean()),
    network: v.optional(v.picklist(["3g", "slow-4g", "fast-4g", "full"])),
    cpu_slowdown: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(20))),
    init_script: optional(v.pipe(v.string(), v.maxLength(LIMITS.mockBodyChars)), "Runs first in each new document"),
    reset: optional(v.boolean(), "Undo all first"),
  },
  output: {
    screen: v.optional(
      v.object({ width: v.number(), height: v.number(), pixelRatio: v.number(), mobile: v.boolean() }),
    ),
    locale: v.optional(v.string()),
    timezone: v.optional(v.string()),
    colorScheme: v.optional(Scheme),
    userAgent: v.optional(v.string()),
    headerNames: v.array(v.string()),
    reducedMotion: v.optional(v.boolean()),
    media: v.optional(Media),
    offline: v.optional(v.boolean()),
    network: v.optional(v.string()),
    cpuSlowdown: v.optional(v.number()),
    geolocation: v.optional(v.object(Position.entries)),
    permissions: v.optional(v.array(v.string())),
  },
  uses: ({ init_script }) => init_script ? ["script"] : [],
  async run(args, call) {
    const { device, viewport, locale, timezone, color_scheme, user_agent, headers, header_origins, reset } = args;
    const { tab, deadline, session: { emulation, routes } } = call;
    const origins = header_origins?.map(originOf) ?? (tab.url.startsWith("http") ? [originOf(tab.url)] : []);
    const values = headers ?? (reset ? undefined : routes.headers?.values);
    if (header_origins && !values) throw invalid("Cannot use header_origins with no headers", "Give headers too");
    const cleared = reset ? Object.fromEntries(Object.keys(emulation.settings).map((key) => [key, undefined])) : {};
    const changes: Settings = { ...cleared, ...device && DEVICES[device] };
    if (viewport) {
      changes.screen = { pixelRatio: 1, mobile: false, ...{ ...emulation.settings, ...changes }.screen, ...viewport };
    }
    if (locale) changes.locale = canonical("locale", locale);
    if (timezone) changes.timezone = canonical("time zone", timezone);
    if (color_scheme) changes.colorScheme = color_scheme;
    if (user_agent) changes.userAgent = user_agent;
    const { reduced_motion, media, offline, network, cpu_slowdown, geolocation, init_script } = args;
    const switches = { reducedMotion: reduced_motion, media, offline, network, cpuSlowdown: cpu_slowdown, geolocation };
    for (const [name, value] of Object.entries({ ...switches, initScript: init_script })) {
      if (value !== undefined) Object.assign(changes, { [name]: value === OFF[name] ? undefined : value });
    }
    const logins = await loginsAfter(args.credentials, reset, call);
    if (args.permissions || geolocation || "permissions" in changes) {
      const kept = args.permissions ?? (reset ? [] : emulation.settings.permissions ?? []);
      changes.permissions = await permit([...new Set([...kept, ...geolocation ? ["geolocation"] : []])], call);
    }
    if (logins) await call.ledger.send(() => routes.setCredentials(logins, deadline));
    const hasNewHeaders = headers !== undefined || header_origins !== undefined || (reset && routes.headers);
    const extra = values && Object.keys(values).length > 0 ? { values, origins } : undefined;
    if (hasNewHeaders) await call.ledger.send(() => routes.setHeaders(extra, deadline));
    await call.ledger.send(() => emulation.change(changes, deadline));
    // The page hears of a new size or scheme with its next frame.
    if ("screen" in changes || "colorScheme" in changes || "media" in changes || "reducedMotion" in changes) {
      await inDom(tab.doc, deadline).nextFrame();
    }
    const changesRequests = hasNewHeaders || "locale" in changes || "userAgent" in changes || args.credentials;
    const late = tab.url !== "about:blank" && (changesRequests || init_script);
    const advice = late ? "\nReload for the site to see the new settings." : "";
    const { initScript: _, ...shown } = emulation.settings;
    return {
      ...shown,
      headerNames: Object.keys(routes.headers?.values ?? {}),
      text: describe(emulation.settings, routes) + advice,
    };
  },
});
