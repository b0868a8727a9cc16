import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { Language } from "../../session/locale.ts";
import type { Profile, Profiles } from "../../extras/profiles/profiles.ts";
import { quote } from "../../base/text.ts";
import { Paged } from "../../base/paging.ts";
import { clientTool, listReply, optional, Text } from "../../dispatch/tool.ts";

const Name = v.pipe(Text, v.maxLength(200));
const Id = v.pipe(Text, v.description("A profile's id or name"));
const Group = optional(v.pipe(v.string(), v.maxLength(200)), "Its group, which is made if it is new. Empty: none");
const Default = optional(v.boolean(), "Whether sessions_start takes it when given no other");
const Patch = optional(
  v.record(v.string(), v.unknown()),
  "Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, " +
    "viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes",
);

const Summary = {
  profileId: v.string(),
  name: v.string(),
  groupName: v.optional(v.string()),
  default: v.boolean(),
  open: v.boolean(),
  createdAt: v.string(),
  updatedAt: v.string(),
};
type Summary = v.InferOutput<v.ObjectSchema<typeof Summary, undefined>>;
const Whole = { ...Summary, settings: v.record(v.string(), v.unknown()) };

function summaryOf(store: Profiles, profile: Profile, defaultId = store.defaultId): Summary {
  const { id, settings: _, ...rest } = profile;
  return { profileId: id, ...rest, default: id === defaultId, open: store.holder(profile) !== undefined };
}

function lineOf({ profileId, name, groupName, default: isDefault, open }: Summary): string {
  const states = [groupName && `group=${quote(groupName)}`, isDefault && "default", open && "open"];
  return `${profileId} ${quote(name)}${states.map((state) => state ? ` [${state}]` : "").join("")}`;
}

/** The settings as a caller may see them. */
function shownSettings({ proxy, ...rest }: Profile["settings"]): Record<string, unknown> {
  return {
    ...rest,
    ...proxy && { proxy: { server: proxy.server, bypass: proxy.bypass, hasCredentials: proxy.username !== undefined } },
  };
}

function describe(
  store: Profiles,
  profile: Profile,
  verb = "",
): Summary & { text: string; settings: Record<string, unknown> } {
  const [summary, settings] = [summaryOf(store, profile), shownSettings(profile.settings)];
  const lines = Object.entries(settings).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return { ...summary, settings, text: [verb + lineOf(summary), ...lines].join("\n") };
}

export const list = clientTool({
  name: "profiles_list",
  group: "state",
  summary: "List the saved profiles and their groups.",
  effect: "read",
  shared: ["cursor"],
  input: { group_name: optional(Text, "Only this group") },
  output: {
    profiles: v.array(v.object(Summary)),
    groups: v.array(v.string()),
    unreadable: v.array(v.string()),
    ...Paged,
  },
  async run({ group_name: group }, call) {
    const store = await call.client.profiles();
    const { defaultId } = store;
    const { profiles, unreadable } = store.list();
    const groups = [...new Set(profiles.flatMap(({ groupName }) => groupName ?? []))];
    const chosen = profiles.filter(({ groupName }) => !group || groupName?.toLowerCase() === group.toLowerCase());
    const items = chosen.map((profile) => summaryOf(store, profile, defaultId));
    const head = [...unreadable, ...items.length === 0 ? ["No profiles"] : []].join("\n");
    return listReply(call, { items, head, line: lineOf, data: (part) => ({ profiles: part, groups, unreadable }) });
  },
});

export const get = clientTool({
  name: "profiles_get",
  group: "state",
  summary: "Show a profile's settings. A proxy's credentials are never shown.",
  effect: "read",
  input: { profile_id: Id },
  output: Whole,
  async run({ profile_id }, call) {
    const store = await call.client.profiles();
    return describe(store, store.get(profile_id));
  },
});

export const create = clientTool({
  name: "profiles_create",
  group: "state",
  summary: "Make a profile, which keeps logins and settings between sessions. It starts no browser.",
  effect: "write",
  input: {
    name: Name,
    language: optional(Language, "Such as de-DE"),
    group_name: Group,
    default: Default,
    patch: Patch,
  },
  output: Whole,
  async run({ name, language, group_name: groupName, default: isDefault, patch = {} }, call) {
    const store = await call.client.profiles();
    const settings = language ? { ...patch, locale: { language, ...patch.locale as object } } : patch;
    return describe(store, await store.create(name, { groupName, isDefault, patch: settings }), "created ");
  },
});

export const update = clientTool({
  name: "profiles_update",
  group: "state",
  summary: "Change a closed profile's name, group or settings, or mark it as the default.",
  effect: "write",
  input: { profile_id: Id, name: v.optional(Name), group_name: Group, default: Default, patch: Patch },
  output: { ...Whole, updated: v.boolean() },
  async run({ profile_id, name, group_name: groupName, default: isDefault, patch }, call) {
    const store = await call.client.profiles();
    return {
      ...describe(store, await store.update(store.get(profile_id), { name, groupName, isDefault, patch }), "updated "),
      updated: true,
    };
  },
});

export const remove = clientTool({
  name: "profiles_delete",
  group: "state",
  summary: "Delete a closed profile for good, with its logins.",
  effect: "write",
  input: { profile_id: Id, confirm: optional(v.boolean(), "Must be true") },
  output: { profileId: v.string(), deleted: v.boolean() },
  async run({ profile_id, confirm }, call) {
    const store = await call.client.profiles();
    const profile = store.get(profile_id);
    if (!confirm) {
      throw invalid(
        `Cannot delete ${quote(profile.name)} without confirm`,
        "Pass confirm: true. Its logins cannot be brought back",
      );
    }
    await store.delete(profile);
    return { text: `deleted ${profile.id} ${quote(profile.name)}`, profileId: profile.id, deleted: true };
  },
});
