import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as v from "valibot";
import { Failure } from "../../../base/errors.ts";
import { integer, type Reply, Text } from "../../../dispatch/tool.ts";
import { type App, type Ask, asker, type Exchange } from "../request_context.ts";
import { content, idOf, refOf, semantic } from "./ai_browser_page.ts";
import { addAiBrowserTasks } from "./ai_browser_tasks.ts";
import {
  bodyOf,
  BRIEF,
  describeFailure,
  matchesOf,
  picture,
  routesFailing,
  type TabInfo,
  tabsOf,
  wholeAsker,
} from "./common.ts";

// ai-browser's routes for sessions.

const TabId = { tabId: v.optional(Text) };
const Action = {
  action: v.picklist(["click", "type", "select", "hover", "scroll", "back", "forward"]),
  elementId: v.optional(Text),
  value: v.optional(v.string()),
};
const Options = v.object({
  headless: v.optional(v.boolean()),
  viewport: v.optional(v.object({ width: v.number(), height: v.number() })),
  userAgent: v.optional(Text),
  timeout: v.optional(integer(1, 86_400)),
  /** Not theirs: it stands in for their one store of cookies. */
  profile: v.optional(Text),
});

type Body<E extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<E, undefined>>;

const tabIdOf = ({ name, targetId }: TabInfo): string => name ?? targetId;
const activeOf = (tabs: TabInfo[]): string | undefined => tabs.filter(({ active }) => active).map(tabIdOf)[0];

async function tabFor(ask: Ask, given: string | undefined): Promise<string> {
  return given ?? activeOf(await tabsOf(ask)) ?? (await newTab(ask)).tabId;
}

let lastTab = 0;

async function newTab(ask: Ask, url?: string): Promise<{ tabId: string; url: unknown; title: unknown }> {
  const tabId = `tab_${++lastTab}`;
  const reply = await ask("browser_tabs", { action: "new", name: tabId, url, ...BRIEF });
  return { tabId, url: reply.url ?? "about:blank", title: reply.title ?? "" };
}

function act(
  ask: Ask,
  tab: string,
  { action, elementId, value }: Body<typeof Action>,
): Promise<Reply> {
  const ref = refOf(elementId);
  const [tool, args] = ({
    click: ["click", { ref }],
    type: ["type", { ref: ref ?? "", text: value }],
    select: ["select", { ref, values: value }],
    hover: ["hover", { ref }],
    scroll: ["scroll", { dy: value === "up" ? -300 : 300 }],
    back: ["navigate", { action }],
    forward: ["navigate", { action }],
  } as const)[action];
  return ask(`browser_${tool}`, { ...args, tab, ...BRIEF });
}

/** A request's body, with the tab that it is for. */
async function inTab<E extends v.ObjectEntries>(
  ask: Ask,
  c: Exchange,
  entries: E,
): Promise<Body<E> & { tabId: string }> {
  const body = await bodyOf(c, v.object({ ...entries, ...TabId })) as Body<E> & { tabId?: string };
  return { ...body, tabId: await tabFor(ask, body.tabId) };
}

const ROUTES: Record<string, (ask: Ask, c: Exchange) => Promise<object>> = {
  "GET ": async (ask, c) => {
    const [tabs, sessionId] = [await tabsOf(ask), c.req.param("id")];
    const { createdAt, usedAt: lastActivityAt, expiresAt } = c.var.tenant.client.session(sessionId);
    const listed = tabs.map((tab) => ({ id: tabIdOf(tab), url: tab.url }));
    return {
      sessionId,
      status: "active",
      activeTabId: activeOf(tabs),
      tabs: listed,
      createdAt,
      lastActivityAt,
      expiresAt,
    };
  },
  "DELETE ": (ask) => ask("sessions_close").then(() => ({ success: true })),
  "POST /navigate": async (ask, c) => {
    const { url, tabId: given } = await bodyOf(c, v.object({ url: Text, ...TabId }));
    const tabId = await tabFor(ask, given);
    // An unknown name would open a tab.
    if (given) {
      await ask("browser_frames", { tab: given }).catch((failure) =>
        failure.code === "TAB_NOT_FOUND" && Promise.reject(failure)
      );
    }
    return { success: true, tabId, page: (await ask("browser_navigate", { url, tab: tabId, ...BRIEF })).after };
  },
  "GET /semantic": async (ask, c) => {
    const tabId = await tabFor(ask, c.req.query("tabId"));
    return { tabId, ...await semantic(ask, tabId) };
  },
  "GET /content": async (ask, c) => {
    const tabId = await tabFor(ask, c.req.query("tabId"));
    return { tabId, ...await content(ask, tabId) };
  },
  "POST /action": async (ask, c) => {
    const { tabId, ...action } = await inTab(ask, c, Action);
    const { after: page, dialog } = await act(ask, tabId, action);
    return { success: true, tabId, page, dialog };
  },
  "POST /actions": async (ask, c) => {
    const Actions = v.pipe(v.array(v.object(Action)), v.minLength(1), v.maxLength(50));
    const { actions, tabId } = await inTab(ask, c, { actions: Actions });
    const results = [];
    for (const action of actions) {
      results.push(
        await act(ask, tabId, action).then(
          () => ({ success: true }),
          (failure) => ({ success: false, error: failure.message }),
        ),
      );
    }
    const { url, title } = await ask("browser_snapshot", { tab: tabId, ...BRIEF });
    return { results, tabId, page: { url, title } };
  },
  "GET /screenshot": async (ask) => ({ image: `data:image/png;base64,${(await picture(ask, {})).data}` }),
  "POST /tabs": async (ask, c) => newTab(ask, (await bodyOf(c, v.object({ url: v.optional(Text) }))).url),
  "GET /tabs": async (ask) => {
    const tabs = await tabsOf(ask);
    return {
      tabs: tabs.map((tab) => ({ id: tabIdOf(tab), url: tab.url, title: tab.title, isActive: tab.active })),
      activeTabId: activeOf(tabs),
    };
  },
  "DELETE /tabs/:tab": (ask, c) =>
    ask("browser_tabs", { action: "close", tab: c.req.param("tab") }).then(() => ({ success: true })),
  "POST /tabs/:tab/activate": async (ask, c) => {
    const { tabs } = await ask("browser_tabs", { action: "switch", tab: c.req.param("tab"), ...BRIEF });
    return { success: true, activeTabId: activeOf(tabs as TabInfo[]) };
  },
  "POST /match": async (ask, c) => {
    const { query, limit, tabId } = await inTab(ask, c, { query: Text, limit: v.optional(integer(1, 100), 5) });
    const matches = await matchesOf(ask, { search: query, limit, tab: tabId });
    return {
      tabId,
      query,
      candidates: matches.map((it) => ({
        id: idOf(it),
        label: it.name,
        type: it.role,
        score: it.score,
        matchReason: "partial_match",
      })),
    };
  },
  "POST /wait": async (ask, c) => {
    const Wait = { selector: v.optional(Text), milliseconds: v.optional(integer(1, 30_000)) };
    const { selector, milliseconds, tabId } = await inTab(ask, c, Wait);
    await ask("browser_wait", {
      ...selector ? { selector, timeout_ms: milliseconds ?? 10_000 } : { ms: milliseconds ?? 1000, timeout_ms: 60_000 },
      tab: tabId,
      ...BRIEF,
    });
    return { success: true, tabId };
  },
};

/** Answers a failure in their form, with axle's own code among the details. */
function failed(c: Exchange, failure: Failure, own: ContentfulStatusCode): Response {
  const answer = (code: string, status: ContentfulStatusCode): Response =>
    c.json({ error: { code, message: describeFailure(failure), details: failure.data } }, status);
  if (failure.code === "SESSION_NOT_FOUND") return answer(failure.code, 404);
  if ([400, 403, 404, 429].includes(own)) return answer("INVALID_REQUEST", own);
  if (c.req.path.endsWith("/action")) return answer("ACTION_FAILED", 400);
  return own === 504 ? answer("PAGE_LOAD_TIMEOUT", 504) : answer("INTERNAL_ERROR", 500);
}

async function createSession(c: Exchange): Promise<Response> {
  const { options: { headless, viewport, userAgent, timeout, profile } } = await bodyOf(
    c,
    v.object({ options: v.optional(Options, {}) }),
  );
  const sessionId = `sess_${crypto.randomUUID()}`;
  const source = profile ? { profile_id: profile } : { temporary: true };
  await asker(c)("sessions_start", { ...source, headless, name: sessionId, idle_ms: timeout && timeout * 1000 });
  const ask = asker(c, { session_id: sessionId });
  try {
    await tabFor(ask, undefined);
    if (viewport || userAgent) await ask("browser_emulate", { viewport, user_agent: userAgent });
  } catch (error) {
    if (error instanceof Failure) await c.var.tenant.runtime.find(sessionId)?.close();
    throw error;
  }
  return c.json({ sessionId, status: "created" });
}

export function addAiBrowser(server: App): void {
  const app = routesFailing(failed);
  app.post("/v1/sessions", createSession);
  for (const [route, handle] of Object.entries(ROUTES)) {
    const [method = "", path] = route.split(" ");
    app.on(method, `/v1/sessions/:id${path}`, async (c) => {
      return c.json(await handle(wholeAsker(c, { session_id: c.req.param("id") }, () => ({ action: "accept" })), c));
    });
  }
  addAiBrowserTasks(app);
  server.route("/", app);
}
