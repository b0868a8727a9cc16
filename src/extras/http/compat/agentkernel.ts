import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { Failure, invalid } from "../../../base/errors.ts";
import type { Reply } from "../../../dispatch/tool.ts";
import { type App, type Ask, asker, type Exchange } from "../request_context.ts";
import type { Tenant } from "../tenants.ts";
import { bodyOf, BRIEF, describeFailure, pageText, picture, routesFailing, tabsOf, wholeAsker } from "./common.ts";

// agentkernel's browser routes. A sandbox is a session of that name, and a page is a named tab.

const Target = { ref: v.optional(v.string()), selector: v.optional(v.string()) };
const NAME = /^(?=.{1,63}$)[a-z\d]+([-_][a-z\d]+)*$/i;

/** For each key, the sessions that are starting, so that two requests do not both start one. */
const starting = new WeakMap<Tenant, Map<string, Promise<unknown>>>();

function sessionName(name = ""): string {
  if (NAME.test(name)) return `sandbox ${name}`;
  throw invalid("Cannot use that sandbox name", "Give up to 63 letters and digits, with single - or _ between them");
}

async function started(c: Exchange, name: string, sandbox?: object): Promise<Ask> {
  const { tenant } = c.var;
  const under = starting.get(tenant) ?? new Map<string, Promise<unknown>>();
  starting.set(tenant, under);
  if (!under.has(name) && !tenant.runtime.find(name)) {
    under.set(name, asker(c)("sessions_start", { temporary: true, name, sandbox }).finally(() => under.delete(name)));
  }
  await under.get(name);
  return wholeAsker(c, { session_id: name }, () => ({ action: "dismiss" }));
}

const pagesOf = async (ask: Ask): Promise<string[]> =>
  (await tabsOf(ask)).map(({ name, targetId }) => name ?? targetId);

async function ensurePage(ask: Ask, name: string): Promise<void> {
  if (!(await pagesOf(ask)).includes(name)) await ask("browser_navigate", { url: "about:blank", tab: name, ...BRIEF });
}

async function snap(ask: Ask, tab: string): Promise<object> {
  const { text, url, title, refs } = await ask("browser_snapshot", { tab, mode: "nodes" });
  return { snapshot: text.replace(/^[^]*?^page .*\n/m, ""), url, title, refs };
}

/** A target that is missing or unknown is no failure there, but an answer with `error`. */
async function acted(
  ask: Ask,
  tool: string,
  tab: string,
  { ref, selector, ...rest }: { ref?: string; selector?: string; text?: string },
): Promise<object> {
  try {
    await ask(tool, { ...ref ? { ref } : { selector }, ...rest, tab, ...BRIEF });
  } catch (error) {
    if (error instanceof Failure && /STALE_REF|INVALID_PARAMETER/.test(error.code)) {
      return { error: describeFailure(error) };
    }
    throw error;
  }
  return await snap(ask, tab);
}

async function content(ask: Ask, tab: string): Promise<object> {
  const { title, url, links } = await ask("browser_info", { tab, limit: 10_000 }) as Reply & {
    links: { text: string; url: string }[];
  };
  const web = links.filter((link) => /^https?:/.test(link.url)).map(({ text, url }) => ({ text, href: url }));
  return { title, url, text: await pageText(ask, tab), links: web };
}

const ROUTES: Record<string, (ask: Ask, page: string, c: Exchange) => Promise<object>> = {
  "POST /start": () => Promise.resolve({ success: true, data: "The browser is running" }),
  "GET /pages": async (ask) => ({ pages: await pagesOf(ask) }),
  "POST /pages": async (ask, _, c) => {
    const { name: page } = await bodyOf(c, v.object({ name: v.optional(v.pipe(v.string(), v.nonEmpty()), "default") }));
    await ensurePage(ask, page);
    return { page, pages: await pagesOf(ask) };
  },
  "DELETE /pages/:page": (ask, tab) => ask("browser_tabs", { action: "close", tab }).then(() => ({ closed: tab })),
  "POST /pages/:page/goto": async (ask, tab, c) => {
    await ask("browser_navigate", { ...await bodyOf(c, v.object({ url: v.string() })), tab, ...BRIEF });
    return await snap(ask, tab);
  },
  "GET /pages/:page/snapshot": snap,
  "POST /pages/:page/click": async (ask, tab, c) => acted(ask, "browser_click", tab, await bodyOf(c, v.object(Target))),
  "POST /pages/:page/fill": async (ask, tab, c) => {
    const { value: text, ...target } = await bodyOf(c, v.object({ ...Target, value: v.optional(v.string(), "") }));
    return await acted(ask, "browser_fill", tab, { ...target, text });
  },
  "POST /pages/:page/screenshot": async (ask, tab) => ({ screenshot: (await picture(ask, { tab })).data }),
  "POST /pages/:page/evaluate": async (ask, tab, c) => {
    const { expression } = await bodyOf(c, v.object({ expression: v.optional(v.string(), "null") }));
    return { result: (await ask("browser_evaluate", { expression, tab })).value ?? null };
  },
  "GET /pages/:page/content": content,
  "GET /events": async (ask, _, c) =>
    (await ask("browser_events", { offset: c.req.query("offset"), limit: c.req.query("limit") })).events as object,
};

function failed(c: Exchange, failure: Failure, status: ContentfulStatusCode): Response {
  const body = { success: false, error: describeFailure(failure), ...failure.data };
  return c.json(body, [400, 403, 404, 429].includes(status) ? status : 500);
}

export function addAgentkernel(server: App): void {
  const app = routesFailing(failed);
  for (const [route, handle] of Object.entries(ROUTES)) {
    const [method = "", path] = route.split(" ");
    app.on(method, `/sandboxes/:name/browser${path}`, async (c) => {
      const ask = await started(c, sessionName(c.req.param("name")));
      const page = c.req.param("page") ?? "";
      if (page && method === "POST" && !path?.endsWith("goto")) await ensurePage(ask, page);
      return c.json(await handle(ask, page, c));
    });
  }
  app.post("/sandboxes", async (c) => {
    const limit = v.optional(v.number());
    const { name, ...limits } = await bodyOf(c, v.object({ name: v.string(), memory_mb: limit, vcpus: limit }));
    await started(c, sessionName(name), c.var.tenant.config.sandbox && limits);
    return c.json({ success: true, data: { name, status: "running", backend: "axle" } }, 201);
  });
  app.delete("/sandboxes/:name", async (c) => {
    await asker(c)("sessions_close", { session_id: sessionName(c.req.param("name")) });
    return c.json({ success: true, data: "removed" });
  });
  server.route("/", app);
}
