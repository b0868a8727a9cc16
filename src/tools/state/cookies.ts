import * as v from "valibot";
import { blocked, invalid } from "../../base/errors.ts";
import { type Cut, Paged } from "../../base/paging.ts";
import { bare, plural, quote } from "../../base/text.ts";
import { type Call, listReply, optional, sessionTool, Text } from "../../dispatch/tool.ts";
import type { Cookie, Filter } from "../../extras/logins/cookie.ts";
import { hostIn, webUrl } from "../../policy/domains.ts";
import { afterEarlierCalls, checkUse, load, Loaded, Values } from "./login_common.ts";

const Shown = v.object({
  name: v.string(),
  value: v.optional(v.string()),
  domain: v.string(),
  hostOnly: v.boolean(),
  path: v.string(),
  expires: v.number(),
  session: v.boolean(),
  httpOnly: v.boolean(),
  secure: v.boolean(),
  sameSite: v.optional(v.string()),
  partitionKey: v.optional(v.string()),
});
type Shown = v.InferOutput<typeof Shown>;

const USES = {
  list: ["name", "domain", "url", "values"],
  set: ["cookies", "name", "value", "domain", "url", "values"],
  clear: ["name", "domain", "url"],
  import: ["path", "values"],
};

function shown(cookie: Cookie, values: boolean): Shown {
  const { name, value, domain, path, expires, httpOnly, secure, sameSite, partitionKey } = cookie;
  return {
    name,
    ...values && { value },
    domain,
    hostOnly: !domain.startsWith("."),
    path,
    expires,
    session: expires === -1,
    httpOnly,
    secure,
    ...sameSite && { sameSite },
    ...partitionKey && { partitionKey: partitionKey.topLevelSite },
  };
}

function lineOf(
  { name, value, domain, path, expires, session, httpOnly, secure, sameSite, partitionKey }: Shown,
): string {
  const states = [
    value !== undefined && `value=${quote(value)}`,
    session ? "session" : `expires=${new Date(expires * 1000).toISOString().slice(0, 16)}Z`,
    httpOnly && "HttpOnly",
    secure && "Secure",
    sameSite && `SameSite=${sameSite}`,
    partitionKey && `partition=${partitionKey}`,
  ];
  return `- ${quote(name)} ${bare(domain + path)}${states.map((state) => state ? ` [${state}]` : "").join("")}`;
}

function filterOf({ name, domain, url }: { name?: string; domain?: string; url?: string }): Filter {
  const filter = {
    name,
    domain: domain && hostIn(domain)?.host,
    url: url ? webUrl(url.includes("://") ? url : `https://${url}`) : undefined,
  };
  if (domain && !filter.domain) throw invalid("Cannot use domain: it is not a host", "Give one such as example.com");
  if (url && !filter.url) throw invalid("Cannot use url: it is not a web address", "Give an http or https URL");
  return filter;
}

function listing(
  call: Call,
  head: string,
  cookies: Cookie[],
  values = false,
): Cut & { cookies: Shown[]; count: number } {
  const items = cookies.map((cookie) => shown(cookie, values));
  const data = (part: Shown[]): { cookies: Shown[]; count: number } => ({ cookies: part, count: items.length });
  return listReply(call, { items, head, line: lineOf, data });
}

export const cookies = sessionTool({
  name: "browser_cookies",
  group: "state",
  summary: "List, set or clear the session's cookies, or import a file of them. Values are shown only on request.",
  effect: "act",
  disturbsTabs: true,
  shared: ["cursor"],
  input: {
    action: optional(v.picklist(["list", "set", "clear", "import"]), "Omitted: list"),
    name: optional(v.string(), "Only cookies of this name; or the one to set"),
    domain: optional(Text, "Only this host's and its subdomains'. To set: the host, after a dot to include subdomains"),
    url: optional(Text, "Only cookies that are sent to this address. To set: whose cookie it is; omitted, the page's"),
    value: optional(v.string(), "To set one cookie, with name"),
    cookies: optional(
      v.array(v.record(v.string(), v.unknown())),
      "To set: [{name, value, domain or url, path, expires, httpOnly, secure, sameSite, partitionKey}]",
    ),
    path: optional(Text, "To import: storage-state JSON, a JSON list of cookies, or Netscape cookies.txt"),
    values: Values,
  },
  output: { cookies: v.array(Shown), count: v.number(), ...Loaded, ...Paged },
  check(args) {
    const { action = "list", path, cookies, name, value } = args;
    if (args.cursor) return;
    checkUse(args, action, USES);
    filterOf(args);
    if (action === "import" && !path) throw invalid("Cannot import without a path", "Give the file's path");
    const pair = [name, value].filter((it) => it !== undefined).length;
    if (action === "set" && pair !== (cookies ? 0 : 2)) {
      throw invalid("Cannot tell which cookies to set", "Give either name and value, or cookies");
    }
  },
  async run(args, call) {
    const { action = "list", name, value, domain, values } = args;
    const { session, deadline } = call;
    const filter = filterOf(args);
    await afterEarlierCalls(call);
    if (action === "set" || action === "import") {
      const home = domain ? { domain } : { url: filter.url?.href ?? session.tabs.active?.url };
      const { parseCookiesFor, readLogin } = await import("../../extras/logins/parse.ts");
      const list = args.cookies ?? [{ name, value }];
      const login = args.path ? await readLogin(call.config, args.path) : parseCookiesFor(home, list);
      const { stored, head, data } = await load(call, login, args.path ? "imported" : "set");
      return { ...listing(call, head, stored, values), ...data };
    }
    const context = await session.context(deadline);
    if (action === "clear" && !context.browser.launched && !Object.values(filter).some((it) => it !== undefined)) {
      const message = "Cannot clear every cookie of a connected browser: that would log its user out everywhere";
      throw blocked(message, "Give domain, url or name");
    }
    const { CookieStore } = await import("../../extras/logins/cookie_store.ts");
    const store = new CookieStore(context);
    const found = await store.all(deadline, filter);
    if (action === "list") return listing(call, plural(found.length, "cookie"), found, values);
    await call.ledger.send(() => store.remove(found, deadline));
    return listing(call, `cleared ${plural(found.length, "cookie")}`, found);
  },
});
