import { Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type * as v from "valibot";
import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { parseGiven } from "../../../dispatch/arguments.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import type { Reply } from "../../../dispatch/tool.ts";
import { type App, type Ask, asker, type Exchange, jsonBody, statusOf } from "../request_context.ts";

// What the compatible routes share.

/** An element as `browser_query` gives it. */
export interface Match {
  ref: string;
  role: string;
  name: string;
  tag: string;
  text: string;
  states: string[];
  attributes: Record<string, string>;
  bounds: { x: number; y: number; width: number; height: number };
  fields?: Record<string, string | undefined>;
  html?: string;
  score?: number;
}

export interface TabInfo {
  index: number;
  targetId: string;
  name?: string;
  url: string;
  title: string;
  active: boolean;
}

export interface DialogAnswer {
  action: "accept" | "dismiss";
  text?: string;
}

/** For an action whose own view of the page the route has no place for. */
export const BRIEF = { max_chars: 1000 };
const MOST_DIALOGS = 10;

/**
 * Calls tools with no budget, as those systems return a page whole. They answer dialogs by a standing rule, and
 * `answer` is that rule.
 */
export function wholeAsker(c: Exchange, always: object, answer: () => DialogAnswer | undefined): Ask {
  const ask = asker(c, { max_chars: LIMITS.maxChars, ...always });
  return async (tool, args = {}) => {
    const { tab } = args as { tab?: string };
    const rule = tool === "browser_dialog" ? undefined : answer();
    const settle = (): Promise<Reply> => ask("browser_dialog", { ...rule, tab, ...BRIEF });
    const reply = await ask(tool, args).catch(async (failure: Failure) => {
      if (!rule || failure.code !== "DIALOG_OPEN" || failure.outcome !== "not_done") throw failure;
      await settle();
      return await ask(tool, args);
    });
    let latest = reply;
    for (let count = 0; rule && latest.dialog && count < MOST_DIALOGS; count++) latest = await settle();
    return { ...reply, after: latest.after };
  };
}

export async function bodyOf<S extends v.GenericSchema>(c: Exchange, schema: S): Promise<v.InferOutput<S>> {
  return parseGiven(schema, await jsonBody(c), "read the request", "Check its fields");
}

/** Every match of a query. */
export async function matchesOf(ask: Ask, args: object): Promise<Match[]> {
  const { elements, truncated, total } = await ask("browser_query", { limit: 10_000, ...args });
  if (!truncated || "limit" in args) return elements as Match[];
  throw new Failure("RESULT_TOO_LARGE", {
    message: `Cannot give all of ${total} matches at once`,
    hint: "Narrow the selector",
  });
}

export async function tabsOf(ask: Ask): Promise<TabInfo[]> {
  return (await ask("browser_tabs", { action: "list" })).tabs as TabInfo[];
}

/** The page's text, as `innerText` has it. */
export async function pageText(ask: Ask, tab?: string): Promise<string> {
  const [body] = await matchesOf(ask, { selector: ":root > body", fields: [".innerText"], limit: 1, tab });
  return body?.fields?.[".innerText"] ?? "";
}

/** A screenshot, with its bytes in Base64. */
export async function picture(ask: Ask, args: object): Promise<Reply & { data: string }> {
  const shot = await ask("browser_screenshot", args);
  const { data } = shot.image ?? await ask("artifacts_get", { artifact_id: shot.artifactId, tab: undefined });
  return { ...shot, data: data as string };
}

/** The value that a snapshot's line shows. */
export function shownValue(states: string[]): string | undefined {
  const quoted = states.find((state) => state.startsWith("value="))?.slice("value=".length);
  return quoted ? JSON.parse(quoted) : states.includes("filled") ? "********" : undefined;
}

/** A system's routes, which answer failures in its own form. `status` is the one that axle would give. */
export function routesFailing(answer: (c: Exchange, failure: Failure, status: ContentfulStatusCode) => Response): App {
  const app: App = new Hono();
  return app.onError((error, c) => {
    const failure = toFailure(error);
    c.set("code", failure.code);
    return answer(c, failure, statusOf(failure.code));
  });
}

export const describeFailure = ({ message, hint }: Failure): string => `${message}. ${hint}`;
