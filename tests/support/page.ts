import assert from "node:assert/strict";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { Failure } from "../../src/base/errors.ts";
import { catalog } from "../../src/catalog.ts";
import { type Routes, serve } from "./server.ts";
import { Axle, INITIALIZE, type Options } from "./stdio.ts";

const HOME = ".home";
const INTERNAL_ERROR = -32603;

// Starting a browser takes longer than most tests, so one that has no settings hands its axle on to the next.
const spare: Axle[] = [];
Deno.test.afterAll(() => Promise.all(spare.splice(0).map((axle) => axle[Symbol.asyncDispose]())));

/** Leaves `axle` as the next test would start it. One that has stored anything may also remember it, and is ended. */
async function handOn(axle: Axle): Promise<void> {
  const { cwd } = axle.sandbox;
  if (axle.waiting > 0 || existsSync(join(cwd, HOME))) return await axle[Symbol.asyncDispose]();
  const { sessions } = await axle.call("sessions_list", { max_chars: 1e6 });
  await Promise.all(sessions.map(({ sessionId }) => axle.call("sessions_close", { session_id: sessionId })));
  for (const name of readdirSync(cwd)) rmSync(join(cwd, name), { recursive: true });
  spare.push(axle);
}

function checked(name: string, args: object, reply) {
  if (!("cursor" in args)) v.parse(catalog.get(name).output, reply);
  return reply;
}

function resultOf(axle: Axle, { result, error }) {
  if (!error) return result;
  assert.notEqual(error.code, INTERNAL_ERROR, `${error.message}\n${axle.stderr}`);
  throw new Failure(error.data.code, { ...error.data, message: error.message });
}

/**
 * Serves some pages, opens "/" in a new session of the executable, and gives the means to drive it and to ask it what
 * happened. With `settings`, the process is the test's own.
 */
export async function open(pages: string | Routes, settings?: Options & { flags?: string[] }) {
  await using ending = new AsyncDisposableStack();
  const site = ending.use(await serve(typeof pages === "string" ? { "/": pages } : pages));
  const start = () => new Axle(["stdio", "--structured", "--home", HOME, ...settings?.flags ?? []], settings);
  const axle = settings ? ending.use(start()) : ending.adopt(spare.pop() ?? start(), handOn);

  /** The call can be cancelled by its `id`. */
  function call(name: string, args = {}) {
    const response = axle.request(name, args);
    return Object.assign(response.then((it) => checked(name, args, resultOf(axle, it))), { id: axle.lastId });
  }

  const first = await call("browser_navigate", { url: site.url() });
  const owned = ending.move();
  return {
    site,
    dir: axle.sandbox.cwd,
    call,
    first,

    async fails(name: string, args = {}) {
      const result = await call(name, args).catch((error) => error);
      assert.ok(result instanceof Failure, `${name} should have failed, but gave: ${result.stack ?? result.text}`);
      return result;
    },

    cancel: (...calls) => axle.send(...calls.map(({ id }) => ({ method: "$/cancelRequest", params: { id } }))),

    evaluate: async (expression: string) => (await call("browser_evaluate", { expression, max_chars: 1e6 })).value,

    async ref(role: string, name: string, nth = 0) {
      const view = await call("browser_snapshot", { max_chars: 1e6 });
      return refIn(view, role, name, nth);
    },

    sessionId: async () => (await call("sessions_list")).sessions[0].sessionId,

    /** Goes through MCP, as plain JSON-RPC never attaches the picture. */
    async screenshot(args = {}) {
      const name = "browser_screenshot";
      await axle.call("initialize", INITIALIZE);
      const { content, structuredContent, isError } = await axle.call("tools/call", { name, arguments: args });
      assert.ok(!isError, content[0].text);
      const block = content.find(({ type }) => type === "image");
      const image = block && { data: block.data, mimeType: block.mimeType };
      return checked(name, args, { ...structuredContent, image });
    },

    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}

/** The ref that a reply gives for an element. */
export function refIn(reply, role: string, name: string | RegExp, nth = 0): string {
  const named = (it) => typeof name === "string" ? it.name === name : name.test(it.name);
  const element = reply.elements.filter((it) => it.role === role && named(it))[nth];
  assert.ok(element, `no ${role} ${name} in:\n${reply.text}`);
  return element.ref;
}
