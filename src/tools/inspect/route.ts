import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { tryJson } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Mock, Route } from "../../session/routes.ts";
import { plural, quote } from "../../base/text.ts";
import { Paged } from "../../base/paging.ts";
import { integer, listReply, optional, Text, tool } from "../../dispatch/tool.ts";
import { Headers } from "./common.ts";

const Listed = v.object({
  id: v.string(),
  action: v.picklist(["block", "mock"]),
  urlPattern: v.string(),
  method: v.optional(v.string()),
  status: v.optional(v.number()),
  times: v.optional(v.number()),
  hits: v.number(),
});
type Listed = v.InferOutput<typeof Listed>;

function describe({ id, pattern, method, mock, times, hits }: Route): Listed {
  return { id, action: mock ? "mock" : "block", urlPattern: pattern, method, status: mock?.status, times, hits };
}

function routeLine({ id, action, urlPattern, method, status, times, hits }: Listed): string {
  const used = `(${plural(hits, "hit")}${times ? ` of ${times}` : ""})`;
  return [id, action, method, quote(urlPattern), status && `with ${status}`, used].filter(Boolean).join(" ");
}

function guessType(body: string): string {
  if (tryJson(body) !== undefined) return "application/json";
  return `text/${body.trimStart().startsWith("<") ? "html" : "plain"}; charset=utf-8`;
}

function mockOf(status = 200, body = "", contentType?: string, given: Record<string, string> = {}): Mock {
  const headers = Object.fromEntries(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value]));
  return {
    status,
    body,
    headers: { ...headers, "content-type": contentType ?? headers["content-type"] ?? guessType(body) },
  };
}

export const route = tool({
  name: "browser_route",
  group: "inspect",
  summary: "Block or mock requests in every tab and frame of the session. The newest matching route decides.",
  effect: "act",
  needs: "any",
  shared: ["cursor"],
  // A mock can be a script, served as the site's own.
  uses: ({ action }) => action === "mock" ? ["script"] : [],
  input: {
    action: optional(v.picklist(["block", "mock", "list", "clear"]), "Default: list"),
    url_pattern: optional(
      v.pipe(Text, v.maxLength(2000)),
      "Part of the URL, or a pattern for all of it with * for anything",
    ),
    method: optional(
      v.pipe(v.string(), v.regex(/^[a-zA-Z]{1,20}$/, "must be an HTTP method")),
      "Only this HTTP method",
    ),
    times: optional(integer(1, 1_000_000), "Only this many requests"),
    status: optional(integer(200, 599), "The mock's status. Default: 200"),
    body: optional(v.pipe(v.string(), v.maxLength(LIMITS.mockBodyChars)), "The mock's body"),
    content_type: optional(
      v.pipe(Text, v.regex(/^[ -~]+$/, "must be a media type")),
      "Default: JSON, HTML or text, by the body",
    ),
    headers: optional(Headers, "The mock's response headers"),
    id: optional(Text, "The route to clear. With neither this nor url_pattern, all are cleared"),
  },
  output: { id: v.optional(v.string()), routes: v.array(Listed), ...Paged },
  async run({ action = "list", url_pattern: pattern, method, times, status, body, content_type, headers, id }, call) {
    const { deadline, session: { routes } } = call;
    if (action !== "mock" && (status ?? body ?? content_type ?? headers) !== undefined) {
      throw invalid(`Cannot ${action} with a response`, 'status, body, content_type and headers need action "mock"');
    }
    let added: string | undefined;
    let done = "";
    if (action === "block" || action === "mock") {
      if (!pattern) throw invalid(`Cannot ${action} without url_pattern`, 'Give one such as "/api/items" or "*.png"');
      const mock = action === "mock" ? mockOf(status, body, content_type, headers) : undefined;
      added = (await routes.add({ pattern, method: method?.toUpperCase(), times, mock }, deadline)).id;
      done = `added ${added}; `;
    } else if (action === "clear") {
      const count = await routes.remove(
        (it) => (id ?? it.id) === it.id && (pattern ?? it.pattern) === it.pattern,
        deadline,
      );
      if (count === 0 && (id ?? pattern)) throw invalid("Cannot find that route", 'action "list" shows them');
      done = `cleared ${count}; `;
    }
    return listReply(call, {
      items: routes.all.map(describe).reverse(),
      head: `${done}${plural(routes.all.length, "route")} set`,
      line: routeLine,
      data: (part) => ({ id: added, routes: part }),
    });
  },
});
