import * as v from "valibot";
import { Failure } from "../../../base/errors.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import { integer, type Reply, Text } from "../../../dispatch/tool.ts";
import { type App, type Ask, asker, type Exchange, statusOf } from "../request_context.ts";
import { content, idOf, refOf, semantic } from "./ai_browser_page.ts";
import { bodyOf, BRIEF, matchesOf, picture, type TabInfo, tabsOf, wholeAsker } from "./common.ts";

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
  { action, elementId, value }: v.InferOutput<v.ObjectSchema<typeof Action, undefined>>,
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
    const { tabId: given, ...action } = await bodyOf(c, v.object({ ...Action, ...TabId }));
    const tabId = await tabFor(ask, given);
    const { after: page, dialog } = await act(ask, tabId, action);
    return { success: true, tabId, page, dialog };
  },
  "POST /actions": async (ask, c) => {
    const body = await bodyOf(
      c,
      v.object({ actions: v.pipe(v.array(v.object(Action)), v.minLength(1), v.maxLength(50)), ...TabId }),
    );
    const tabId = await tabFor(ask, body.tabId);
    const results = [];
    for (const action of body.actions) {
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
    const { query, limit, tabId: given } = await bodyOf(
      c,
      v.object({ query: Text, limit: v.optional(integer(1, 100), 5), ...TabId }),
    );
    const tabId = await tabFor(ask, given);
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
    const { selector, milliseconds, tabId: given } = await bodyOf(
      c,
      v.object({ selector: v.optional(Text), milliseconds: v.optional(integer(1, 30_000)), ...TabId }),
    );
    const tabId = await tabFor(ask, given);
    await ask("browser_wait", {
      ...selector ? { selector, timeout_ms: milliseconds ?? 10_000 } : { ms: milliseconds ?? 1000, timeout_ms: 60_000 },
      tab: tabId,
      ...BRIEF,
    });
    return { success: true, tabId };
  },
};

/** Answers a failure in their form, with axle's own code among the details. */
export function inTheirTerms(handle: (c: Exchange) => Promise<Response>): (c: Exchange) => Promise<Response> {
  return (c) =>
    handle(c).catch((error) => {
      const failure = toFailure(error);
      const own = statusOf(failure.code);
      const [code, status] = failure.code === "SESSION_NOT_FOUND"
        ? ["SESSION_NOT_FOUND", 404] as const
        : [400, 403, 404, 429].includes(own)
        ? ["INVALID_REQUEST", own] as const
        : c.req.path.endsWith("/action")
        ? ["ACTION_FAILED", 400] as const
        : own === 504
        ? ["PAGE_LOAD_TIMEOUT", 504] as const
        : ["INTERNAL_ERROR", 500] as const;
      c.set("code", failure.code);
      return c.json({ error: { code, message: `${failure.message}. ${failure.hint}`, details: failure.data } }, status);
    });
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

export function addAiBrowser(app: App): void {
  app.post("/v1/sessions", inTheirTerms(createSession));
  for (const [route, handle] of Object.entries(ROUTES)) {
    const [method = "", path] = route.split(" ");
    app.on(
      method,
      `/v1/sessions/:id${path}`,
      inTheirTerms(async (c) => {
        return c.json(await handle(wholeAsker(c, { session_id: c.req.param("id") }, () => ({ action: "accept" })), c));
      }),
    );
  }
}
