import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { plural } from "../../base/text.ts";
import { type Call, optional } from "../../dispatch/tool.ts";
import type { Cookie } from "../../extras/logins/cookie.ts";
import type { Login } from "../../extras/logins/parse.ts";

export const Values = optional(v.boolean(), "Show values, which are otherwise left out");

/** What a reply says of cookies that were given, besides those that are now set. */
export const Loaded = {
  /** The first few. */
  expired: v.optional(v.array(v.string())),
  expiredCount: v.optional(v.number()),
  notes: v.optional(v.array(v.string())),
  originCount: v.optional(v.number()),
};
type Loaded = v.InferOutput<v.ObjectSchema<typeof Loaded, undefined>>;

const NAMED = 20;

/** Cookies belong to every tab, so earlier calls on any of them must finish first. A batch orders its own steps. */
export async function afterEarlierCalls({ nested, session, deadline }: Call): Promise<void> {
  if (!nested) await deadline.race(Promise.all(session.tabs.all.map(({ queue }) => queue.drained)));
}

/** An argument that an action would ignore is refused: a filter that is ignored clears too much. */
export function checkUse(args: object, action: string, uses: Record<string, string[]>): void {
  const own = uses[action] ?? [];
  const given = Object.entries(args).filter(([, value]) => value !== undefined).map(([name]) => name);
  const stray = given.find((name) => !own.includes(name) && Object.values(uses).flat().includes(name));
  if (!stray) return;
  const others = Object.keys(uses).filter((other) => uses[other]?.includes(stray));
  throw invalid(`Cannot use ${stray} with the action ${action}`, `It goes with action: ${others.join(" or ")}`);
}

export function firstFew(list: string[]): string[] {
  return list.length > NAMED ? [...list.slice(0, NAMED), `and ${list.length - NAMED} more`] : list;
}

export async function load(
  call: Call,
  login: Login,
  verb: string,
): Promise<{ stored: Cookie[]; head: string; data: Loaded }> {
  const { loadLogin } = await import("../../extras/logins/load.ts");
  const stored = await loadLogin(call.session, login, call.deadline);
  call.ledger.record("done");
  const shortened = stored.filter(({ expires }, index) => expires + 1 < (login.cookies[index]?.cookie.expires ?? 0));
  const capped = shortened.length > 0
    ? [`Chrome cut the life of ${plural(shortened.length, "cookie")} to 400 days`]
    : [];
  const [expired, notes] = [login.expired.map(({ label }) => label), firstFew([...capped, ...login.notes])];
  const originCount = new Set(login.areas.map(({ origin }) => origin)).size;
  const storage = originCount > 0 ? ` and the storage of ${plural(originCount, "origin")}` : "";
  const head = [
    `${verb} ${plural(stored.length, "cookie")}${storage}`,
    ...expired.length > 0 ? [`${expired.length} already expired, and left out: ${firstFew(expired).join(", ")}`] : [],
    ...notes.map((note) => `note: ${note}`),
  ].join("\n");
  return { stored, head, data: { expired: expired.slice(0, NAMED), expiredCount: expired.length, notes, originCount } };
}
