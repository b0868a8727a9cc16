import { existsSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { Failure, invalid, overLimit } from "../../base/errors.ts";
import { rename } from "../../base/rename.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip } from "../../base/text.ts";
import { Lock } from "../../session/lock.ts";
import { patched, ProfileSettings } from "./settings.ts";
import { Stored } from "../../session/stored.ts";

const Profile = v.object({
  id: v.string(),
  name: v.string(),
  groupName: v.optional(v.string()),
  createdAt: v.string(),
  updatedAt: v.string(),
  settings: ProfileSettings,
});
export type Profile = v.InferOutput<typeof Profile>;

export interface Changes {
  name?: string;
  /** Empty: in no group. */
  groupName?: string;
  isDefault?: boolean;
  patch?: Record<string, unknown>;
}

const PROFILE = new Stored(1, Profile);
const DEFAULT = new Stored(1, v.object({ profileId: v.optional(v.string()) }));
const ID = /^p-[\da-f]{12}$/;
const STORE_PATIENCE_MS = 10_000;
/** Long enough for two contenders who met to take turns. */
const PROFILE_PATIENCE_MS = 150;

const folded = (name: string): string => name.normalize("NFKC").trim().toUpperCase().toLowerCase();
const shown = (name: string): string => JSON.stringify(clip(name, 60));

/** The saved profiles under one home. Each is a folder, named by its id so that any name is safe. */
export class Profiles {
  readonly #root: string;

  constructor(home: string) {
    this.#root = join(home, "profiles");
  }

  folder(id: string): string {
    return join(this.#root, id);
  }

  get defaultId(): string | undefined {
    return DEFAULT.read(join(this.#root, "default.json"))?.profileId;
  }

  /** Every profile that can be read, and why the others cannot. One damaged file does not hide the rest. */
  list(): { profiles: Profile[]; unreadable: string[] } {
    const all = { profiles: [] as Profile[], unreadable: [] as string[] };
    for (const id of existsSync(this.#root) ? readdirSync(this.#root).filter((name) => ID.test(name)) : []) {
      try {
        const profile = this.#read(id);
        if (profile) all.profiles.push(profile);
      } catch (error) {
        all.unreadable.push((error as Error).message);
      }
    }
    all.profiles.sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.name.localeCompare(b.name));
    return all;
  }

  /** By id or by name. With neither, the default one. */
  get(wanted: string | undefined): Profile {
    const key = wanted ?? this.defaultId;
    const found = key &&
      (ID.test(key) && this.#read(key) || this.list().profiles.find(({ name }) => folded(name) === folded(key)));
    if (found) return found;
    throw new Failure("PROFILE_NOT_FOUND", {
      message: wanted === undefined
        ? "Cannot start: no profile is marked as the default"
        : `Cannot find the profile ${shown(wanted)}`,
      hint: wanted === undefined
        ? "Pass temporary: true or a profile_id, or make a default with profiles_create {name, default: true}"
        : "profiles_list shows them, and profiles_create makes one",
    });
  }

  /** The process that has the profile open. */
  holder({ id }: Profile): number | undefined {
    return Lock.holder(join(this.folder(id), "lock"));
  }

  /** Takes a profile for this process alone, and reads it again, as it may have changed until then. */
  async take({ id, name }: Profile): Promise<{ profile: Profile; lock: Lock }> {
    const folder = join(this.folder(id), "lock");
    const lock = await Lock.take(folder, PROFILE_PATIENCE_MS);
    if (!lock) {
      const message = `Cannot use the profile ${shown(name)}: it is open in process ${
        Lock.holder(folder) ?? "unknown"
      }`;
      throw new Failure("PROFILE_IN_USE", {
        message,
        hint: "Close its session first; sessions_list shows those of this process",
      });
    }
    try {
      return { profile: this.get(id), lock };
    } catch (error) {
      lock[Symbol.dispose]();
      throw error;
    }
  }

  async create(name: string, { groupName, isDefault, patch = {} }: Changes): Promise<Profile> {
    const settings = patched({}, patch);
    using _store = await this.#lockStore();
    const { profiles } = this.list();
    if (profiles.length >= LIMITS.profiles) {
      throw overLimit(`Cannot keep more than ${LIMITS.profiles} profiles`, "Delete some");
    }
    const now = new Date().toISOString();
    const id = `p-${crypto.randomUUID().slice(-12)}`;
    const profile = {
      id,
      name: this.#freeName(name, profiles),
      groupName: this.#group(groupName, profiles),
      createdAt: now,
      updatedAt: now,
      settings,
    };
    await this.#write(profile);
    await this.#mark(id, isDefault);
    return profile;
  }

  async update(wanted: Profile, { name, groupName, isDefault, patch = {} }: Changes): Promise<Profile> {
    using _store = await this.#lockStore();
    const { profile, lock } = await this.take(wanted);
    using _profile = lock;
    const others = name === undefined && !groupName ? [] : this.list().profiles.filter(({ id }) => id !== profile.id);
    const updated = {
      ...profile,
      name: name === undefined ? profile.name : this.#freeName(name, others),
      groupName: groupName === undefined ? profile.groupName : this.#group(groupName, others),
      updatedAt: new Date().toISOString(),
      settings: patched(profile.settings, patch),
    };
    await this.#write(updated);
    await this.#mark(profile.id, isDefault);
    return updated;
  }

  async delete(wanted: Profile): Promise<void> {
    using _store = await this.#lockStore();
    using _profile = (await this.take(wanted)).lock;
    // Renamed first, so that a crash leaves no half of a profile.
    await rename(this.folder(wanted.id), this.folder(`deleted-${wanted.id}`));
    await this.#mark(wanted.id, false);
    const leftovers = readdirSync(this.#root).filter((name) => name.startsWith("deleted-"));
    await Promise.all(leftovers.map((name) => rm(this.folder(name), { recursive: true, force: true })));
  }

  #read(id: string): Profile | undefined {
    const profile = PROFILE.read(join(this.folder(id), "profile.json"));
    return profile && { ...profile, id };
  }

  #write(profile: Profile): Promise<void> {
    return PROFILE.write(join(this.folder(profile.id), "profile.json"), profile);
  }

  async #mark(id: string, isDefault: boolean | undefined): Promise<void> {
    if (isDefault === undefined || isDefault === (this.defaultId === id)) return;
    await DEFAULT.write(join(this.#root, "default.json"), { profileId: isDefault ? id : undefined });
  }

  #freeName(given: string, others: Profile[]): string {
    const name = given.trim().toWellFormed();
    if (!name || /\p{Cc}/u.test(name) || ID.test(name)) {
      throw invalid(`Cannot name a profile ${shown(given)}`, "Give some text on one line that is not like an id");
    }
    const taken = others.find((other) => folded(other.name) === folded(name));
    if (taken) {
      throw invalid(
        `Cannot name a profile ${shown(name)}: ${taken.id} has that name`,
        "Names are unique, whatever their case",
      );
    }
    return name;
  }

  /** A group keeps the spelling that it was first given. */
  #group(name: string | undefined, others: Profile[]): string | undefined {
    return others.find(({ groupName }) => name && groupName && folded(groupName) === folded(name))?.groupName ??
      (name?.trim() || undefined);
  }

  /** Names must be unique, so one writer goes at a time. */
  async #lockStore(): Promise<Lock> {
    const lock = await Lock.take(join(this.#root, "lock"), STORE_PATIENCE_MS);
    if (lock) return lock;
    throw new Failure("PROFILE_IN_USE", {
      message: "Cannot change profiles: another process keeps doing so",
      hint: "Try again",
    });
  }
}
