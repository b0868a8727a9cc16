import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import { integer, optional, Text, tool } from "../../dispatch/tool.ts";
import { inDom } from "../../page/remote.ts";
import { DEVICES, type Settings } from "../../session/emulation.ts";
import type { ExtraHeaders } from "../../session/routes.ts";
import { Headers } from "./common.ts";

const Side = integer(50, 8000);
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

function describe(
  { screen, locale, timezone, colorScheme, userAgent }: Settings,
  headers: ExtraHeaders | undefined,
): string {
  const facts = [
    screen && `${screen.mobile ? "mobile " : ""}viewport ${screen.width}x${screen.height} at ${screen.pixelRatio}x`,
    locale && `locale ${locale}`,
    timezone && `time zone ${timezone}`,
    colorScheme && `${colorScheme} colours`,
    userAgent && `user agent ${quote(userAgent)}`,
    headers &&
    `headers ${Object.keys(headers.values).join(", ")} for ${headers.origins.join(", ") || "the next page's origin"}`,
  ].filter(Boolean);
  return `emulating ${facts.join("; ") || "nothing"}`;
}

export const emulate = tool({
  name: "browser_emulate",
  group: "inspect",
  summary: "Set the viewport, device, locale, time zone, colours or headers for every tab of the session.",
  effect: "act",
  input: {
    device: optional(
      v.picklist(Object.keys(DEVICES) as (keyof typeof DEVICES)[]),
      "Sets the screen and the user agent",
    ),
    viewport: optional(v.strictObject({ width: Side, height: Side }), "In CSS pixels"),
    locale: optional(Text, "Such as de-DE. Sets Accept-Language too"),
    timezone: optional(Text, "Such as Europe/Berlin"),
    color_scheme: optional(Scheme, "What prefers-color-scheme matches"),
    user_agent: optional(
      v.pipe(Text, v.maxLength(1000), v.regex(/^[ -~]+$/, "must be printable ASCII")),
      "The User-Agent",
    ),
    headers: optional(Headers, "Sent to the origin of this page, or with none open of the next. Replaces earlier ones"),
    header_origins: optional(
      v.pipe(v.array(Text), v.minLength(1), v.maxLength(100)),
      "The origins that get the headers instead; * is all",
    ),
    reset: optional(v.boolean(), "Undo all earlier emulation first"),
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
  },
  async run({ device, viewport, locale, timezone, color_scheme, user_agent, headers, header_origins, reset }, call) {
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
    const hasNewHeaders = headers !== undefined || header_origins !== undefined || (reset && routes.headers);
    const extra = values && Object.keys(values).length > 0 ? { values, origins } : undefined;
    if (hasNewHeaders) await call.ledger.send(() => routes.setHeaders(extra, deadline));
    await call.ledger.send(() => emulation.change(changes, deadline));
    // The page hears of a new size or scheme with its next frame.
    if ("screen" in changes || "colorScheme" in changes) await inDom(tab.doc, deadline).nextFrame();
    const late = tab.url !== "about:blank" && (hasNewHeaders || "locale" in changes || "userAgent" in changes);
    const advice = late ? "\nReload for the site to see the new language, user agent or headers." : "";
    return {
      ...emulation.settings,
      headerNames: Object.keys(routes.headers?.values ?? {}),
      text: describe(emulation.settings, routes.headers) + advice,
    };
  },
});
