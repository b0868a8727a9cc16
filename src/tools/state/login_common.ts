import { readFile, stat } from "node:fs/promises";
import * as v from "valibot";
import { Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { plural } from "../../base/text.ts";
import { type Call, optional } from "../../dispatch/tool.ts";
import { readablePath } from "../../policy/paths.ts";
import type { Cookie } from "../../session/login/cookie.ts";
import { loadLogin } from "../../session/login/load.ts";
import { type Login, parseLogin } from "../../session/login/parse.ts";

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

export async function readLogin({ config }: Call, path: string): Promise<Login> {
  const real = readablePath(config, path);
  if ((await stat(real)).size <= LIMITS.loginFileBytes) return parseLogin(await readFile(real));
  const message = `Cannot import a file of more than ${LIMITS.loginFileBytes / 2 ** 20} MiB`;
  throw new Failure("LIMIT_EXCEEDED", { message, hint: "Export only the sites that you need" });
}

export function firstFew(list: string[]): string[] {
  return list.length > NAMED ? [...list.slice(0, NAMED), `and ${list.length - NAMED} more`] : list;
}

export async function load(
  call: Call,
  login: Login,
  verb: string,
): Promise<{ stored: Cookie[]; head: string; data: Loaded }> {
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
