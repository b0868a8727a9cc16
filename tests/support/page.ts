import assert from "node:assert/strict";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import * as v from "valibot";
import { catalog, dispatch, Failure, resolveConfig, Runtime } from "../../src/mod.ts";
import { type Routes, serve } from "./server.ts";

// The tests of one file share a browser, each in a session of its own.
const runtime = new Runtime();
let users = 0;
let idle;

/** Serves some pages, opens "/" in a new session, and gives the means to drive it and to ask it what happened. */
export async function open(pages: string | Routes, overrides = {}) {
  clearTimeout(idle);
  users++;
  const site = await serve(typeof pages === "string" ? { "/": pages } : pages);
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "axle-test-")));
  const folders = { downloadDir: join(dir, "axle-downloads"), artifactDir: join(dir, "axle-artifacts") };
  const client = runtime.connect({
    ...resolveConfig({ browser: process.env.CHROME_PATH }),
    cwd: dir,
    home: join(dir, ".home"),
    fileRoots: [dir],
    ...folders,
    ...overrides,
  });

  async function call(name: string, args = {}) {
    const reply = await dispatch(client, name, args);
    if (!("cursor" in args)) v.parse(catalog.get(name).output, reply);
    return reply;
  }

  const page = {
    site,
    dir,
    client,
    call,
    first: undefined,

    async fails(name: string, args = {}) {
      const result = await call(name, args).catch((error) => error);
      assert.ok(result instanceof Failure, `${name} should have failed, but gave: ${result.stack ?? result.text}`);
      return result;
    },

    evaluate: async (expression: string) => (await call("browser_evaluate", { expression, max_chars: 1e6 })).value,

    async ref(role: string, name: string, nth = 0) {
      const view = await call("browser_snapshot", { max_chars: 1e6 });
      return refIn(view, role, name, nth);
    },

    async [Symbol.asyncDispose]() {
      await client.close();
      await site[Symbol.asyncDispose]();
      rmSync(dir, { recursive: true, force: true });
      if (--users === 0) idle = setTimeout(() => runtime.close(), 200);
    },
  };
  page.first = await call("browser_navigate", { url: site.url() });
  return page;
}

/** The ref that a reply gives for an element. */
export function refIn(reply, role: string, name: string | RegExp, nth = 0): string {
  const named = (it) => typeof name === "string" ? it.name === name : name.test(it.name);
  const element = reply.elements.filter((it) => it.role === role && named(it))[nth];
  assert.ok(element, `no ${role} ${name} in:\n${reply.text}`);
  return element.ref;
}
