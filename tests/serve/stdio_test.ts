import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { ERROR_CODES } from "../../src/base/errors.ts";
import { LIMITS } from "../../src/base/limits.ts";
import { catalog } from "../../src/catalog.ts";
import { contentType, serve } from "../support/server.ts";
import { Axle, INITIALIZE, type Json, until } from "../support/stdio.ts";

const DOCS = process.env.PYTHON_DOCS ?? "/usr/share/doc/python3.11/html";

Deno.test("bad lines get their errors, start no browser, and leave the process serving", async () => {
  await using axle = new Axle();
  axle.child.stdin.write('\uFEFF{"jsonrpc":\r\n\r\n{"id":1}\r\n');
  assert.equal((await axle.response(1)).error.code, -32600);
  assert.equal(axle.messages[0].error.code, -32700);

  const unknown = (await axle.request("browser_clik")).error;
  assert.equal(unknown.code, -32601);
  assert.match(unknown.data.hint, /browser_click/);

  const wrong = (await axle.request("browser_navigate", { link: "x" })).error;
  assert.deepEqual([wrong.code, wrong.data.code, wrong.data.outcome], [-32602, "INVALID_PARAMETER", "not_done"]);
  assert.match(wrong.message + wrong.data.hint, /link.*url/s);
  assert.equal((await axle.request("browser_navigate", ["x"])).error.code, -32602);

  assert.deepEqual(axle.sandbox.tempFiles(), []);
  const { status, stderr } = await axle.end();
  assert.deepEqual([status, stderr], [0, ""]);
});

Deno.test("a message over the limit is refused and the next is served", async () => {
  await using axle = new Axle();
  axle.send({ id: 1, method: "browser_evaluate", params: { expression: "x".repeat(LIMITS.messageBytes) } });
  assert.equal((await axle.response(1)).error.data.code, "LIMIT_EXCEEDED");
  assert.equal((await axle.call("rpc.discover")).info.title, "axle");
});

Deno.test("rpc.discover gives every tool's arguments, result and errors", async () => {
  await using axle = new Axle();
  const { methods, components } = await axle.call("rpc.discover");
  assert.deepEqual(methods.map(({ name }: Json) => name), [...catalog.keys()]);
  for (const { name, params, result, errors } of methods) {
    assert.deepEqual(params.map((it: Json) => it.name).sort(), Object.keys(catalog.get(name)!.input.entries).sort());
    assert.equal(result.schema.properties.text.type, "string");
    const codes = errors.flatMap(({ $ref }: Json) => Object.keys(components.errors[$ref.split("/").at(-1)].data));
    assert.deepEqual(codes.sort(), Object.keys(ERROR_CODES).sort());
  }
});

Deno.test("plain and MCP calls in one pipeline run in order, and all are answered after the end of input", async () => {
  await using site = await serve({ "/": "<script>order = []</script>" });
  await using axle = new Axle();
  const pushes = Array.from({ length: 30 }, (_, id) => {
    const params = { expression: `order.push(${id})` };
    return id % 3 === 0
      ? { id, method: "tools/call", params: { name: "browser_evaluate", arguments: params } }
      : { id, method: "browser_evaluate", params };
  });
  axle.send(
    { method: "browser_navigate", params: { url: site.url() } },
    { id: "hello", method: "initialize", params: INITIALIZE },
    ...pushes,
  );
  const last = { jsonrpc: "2.0", id: "last", method: "browser_evaluate", params: { expression: "order" } };
  assert.equal((await axle.end(JSON.stringify(last))).status, 0);
  assert.equal(axle.lines.length, 32);
  assert.deepEqual((await axle.response("last")).result.value, pushes.map(({ id }) => id));
});

Deno.test("cancelling a call frees its tab", async () => {
  await using site = await serve({ "/": "<h1>Here</h1>" });
  await using axle = new Axle();
  await axle.call("browser_navigate", { url: site.url() });
  const expression = "fetch('/began').then(() => new Promise(() => {}))";
  axle.send({ id: 1, method: "browser_evaluate", params: { expression, timeout_ms: 600_000 } });
  await until("the call to begin", () => site.requests.includes("GET /began"));
  axle.send({ method: "$/cancelRequest", params: { id: 1 } });
  const { error } = await axle.response(1);
  assert.deepEqual([error.code, error.data.code], [-32800, "CANCELED"]);
  assert.match((await axle.call("browser_snapshot")).text, /Here/);
});

Deno.test("a very large last reply reaches a reader that is slow to take it", async () => {
  await using axle = new Axle();
  await axle.call("browser_evaluate", { expression: "1" });
  const stalled = once(axle.child.stdout, "data").then(() => axle.child.stdout.pause());
  const params = { expression: "'x'.repeat(25e6)", max_chars: LIMITS.maxChars, timeout_ms: 120_000 };
  axle.send({ id: 1, method: "browser_evaluate", params });
  axle.child.stdin.end();
  await stalled;
  await sleep(500);
  axle.child.stdout.resume();
  assert.equal((await axle.ended).status, 0);
  assert.equal((await axle.response(1)).result.value.length, 25e6);
});

Deno.test("a screenshot is a path over plain JSON-RPC and an image block over MCP", async () => {
  await using site = await serve({ "/": "<h1>Smile</h1>" });
  await using axle = new Axle(["stdio", "--structured"]);
  await axle.call("browser_navigate", { url: site.url() });
  const plain = await axle.call("browser_screenshot");
  assert.equal(plain.image, undefined);
  assert.ok(existsSync(plain.path) && plain.path.startsWith(join(axle.sandbox.cwd, "axle-artifacts")));

  await axle.call("initialize", INITIALIZE);
  const { content, structuredContent } = await axle.call("tools/call", { name: "browser_screenshot" });
  assert.deepEqual(content.map(({ type }: Json) => type), ["text", "image"]);
  assert.deepEqual([structuredContent.image, structuredContent.width], [undefined, plain.width]);
});

Deno.test("piped lines search Python's documentation and read the answer", { ignore: !existsSync(DOCS) }, async () => {
  await using site = await serve({
    "*": (request, response) => {
      const path = join(DOCS, new URL(request.url!, "http://docs").pathname);
      if (!existsSync(path)) return response.writeHead(404).end();
      response.writeHead(200, { "content-type": contentType(path) }).end(readFileSync(path));
    },
  });
  await using axle = new Axle();
  const link = { role: "link", name: "str.casefold", exact: true };
  const steps: [string, object][] = [
    ["browser_navigate", { url: site.url("/index.html") }],
    ["browser_fill", { by: { role: "textbox", name: "Quick search", nth: 0 }, text: "casefold", submit: true }],
    ["browser_click", { by: link, timeout_ms: 60_000 }],
    ["browser_read", { selector: "dl:has(> #str\\.casefold)" }],
    ["browser_navigate", { url: site.url("/library/stdtypes.html"), tab: "second" }],
  ];
  axle.send(...steps.map(([method, params], id) => ({ id, method, params })));
  assert.equal((await axle.end()).status, 0);

  assert.deepEqual(axle.messages.filter(({ error }) => error), []);
  assert.match((await axle.response(2)).result.after.url, /stdtypes\.html.*#str\.casefold$/);
  assert.match((await axle.response(3)).result.text, /Return a casefolded copy of the string/);
  const { text } = (await axle.response(4)).result;
  assert.ok(text.length <= LIMITS.defaultChars);
  assert.match(text, /Built-in Types.*cursor=\S+$/s);
});
