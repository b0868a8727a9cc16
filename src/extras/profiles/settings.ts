import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip } from "../../base/text.ts";
import type { Settings } from "../../session/emulation.ts";
import { parseProxy } from "../../session/proxy.ts";
import { Language, TimeZone } from "../../session/locale.ts";
import { problemOf } from "../../policy/files.ts";

const Header = v.pipe(v.string(), v.maxLength(1000), v.regex(/^[ -~]*$/, "must be plain ASCII on one line"));
const Side = v.pipe(v.number(), v.integer(), v.minValue(100), v.maxValue(10_000));
/** What a profile sets. Whatever is absent is the browser's own. */
export const ProfileSettings = v.strictObject({
  locale: v.optional(
    v.strictObject({
      language: v.optional(Language),
      accept_languages: v.optional(Header),
      timezone: v.optional(TimeZone),
    }),
  ),
  viewport: v.optional(v.strictObject({ width: Side, height: Side })),
  user_agent: v.optional(Header),
  proxy: v.optional(v.strictObject({
    server: v.string(),
    username: v.optional(v.string()),
    password: v.optional(v.string()),
    bypass: v.optional(v.array(v.pipe(v.string(), v.regex(/^[^\s,;]+$/, "must be one host or pattern")))),
  })),
  tags: v.optional(v.array(v.string())),
  /** The user's own data, which axle only keeps. */
  notes: v.optional(v.record(v.string(), v.unknown())),
});
export type ProfileSettings = v.InferOutput<typeof ProfileSettings>;

/** Objects merge, `null` removes, and anything else replaces. */
export function merge(base: unknown, patch: unknown, depth = 0): unknown {
  if (!isRecord(patch)) return patch;
  if (depth >= LIMITS.patchDepth) {
    throw invalid(`Cannot apply a patch deeper than ${LIMITS.patchDepth} levels`, "Flatten it");
  }
  const merged = new Map(Object.entries(isRecord(base) ? base : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, merge(merged.get(key), value, depth + 1));
  }
  return Object.fromEntries(merged);
}

export function patched(settings: ProfileSettings, patch: Record<string, unknown>): ProfileSettings {
  const spelt = typeof patch.proxy === "string"
    ? { ...patch, proxy: { username: null, password: null, server: patch.proxy } }
    : patch;
  const merged = merge(settings, spelt);
  if (JSON.stringify(merged).length > LIMITS.profileChars) {
    throw invalid(`Cannot keep settings of over ${LIMITS.profileChars} characters`, "Keep less in notes");
  }
  const result = v.safeParse(ProfileSettings, merged);
  if (!result.success) {
    const [issue] = result.issues;
    throw invalid(
      `Cannot apply the patch: ${clip(v.getDotPath(issue) ?? "it", 80)} ${problemOf(issue)}`,
      "The settings are locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags and notes",
    );
  }
  const { proxy } = result.output;
  // Credentials in the address move to the fields that are never shown.
  return proxy ? { ...result.output, proxy: { ...proxy, ...parseProxy(proxy.server) } } : result.output;
}

export function emulationOf({ locale, viewport, user_agent }: ProfileSettings): Settings {
  const settings = {
    screen: viewport && { ...viewport, pixelRatio: 1, mobile: false },
    locale: locale?.language,
    // Chrome adds the weights itself.
    acceptLanguages: locale?.accept_languages?.replace(/;q=[\d.]+|\s/g, ""),
    timezone: locale?.timezone,
    userAgent: user_agent,
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
