import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { serve } from "../../support/server.ts";
import { Axle, until } from "../../support/stdio.ts";

const test = (name, fn) => Deno.test({ name, fn, ignore: process.platform !== "linux" });

async function sandboxed(axle, sandbox = {}, source = { temporary: true }) {
  const { sessionId: session_id } = await axle.call("sessions_start", { ...source, sandbox });
  return {
    call: (method, params) => axle.call(method, { session_id, ...params }),
    error: async (method, params) => (await axle.request(method, { session_id, ...params })).error,
  };
}

test("a sandboxed browser sees no file and no process of the host, but uploads and downloads work", async () => {
  await using site = await serve({
    "/": `<input type=file><a href="/note.txt" download>Get</a>`,
    "/note.txt": "fetched",
  });
  await using axle = new Axle(["stdio", ...[".", "/proc", "/etc"].flatMap((root) => ["--file-root", root])]);
  const file = join(axle.sandbox.cwd, "mine.txt");
  writeFileSync(file, "private words");
  assert.match((await axle.call("browser_navigate", { url: pathToFileURL(file).href })).text, /private words/);

  const inside = await sandboxed(axle, { vcpus: 1 });
  // These are inside the file roots, so only the sandbox stands in the way.
  for (const url of [pathToFileURL(file).href, `file:///proc/${axle.child.pid}/cmdline`, "file:///etc/passwd"]) {
    const { result } = await inside.call("browser_cdp", { method: "Page.navigate", params: { url } });
    assert.equal(result.errorText, "net::ERR_FILE_NOT_FOUND", url);
  }
  await inside.call("browser_navigate", { url: site.url() });
  assert.equal((await inside.call("browser_evaluate", { expression: "navigator.hardwareConcurrency" })).value, 1);
  await inside.call("browser_upload", { selector: "input", paths: ["mine.txt"] });
  const expression = "document.querySelector('input').files[0].text()";
  assert.equal((await inside.call("browser_evaluate", { expression })).value, "private words");
  assert.equal(readFileSync((await inside.call("browser_download", { selector: "a" })).path, "utf8"), "fetched");
  await axle.end();
  assert.deepEqual([axle.sandbox.browsers(), axle.sandbox.tempFiles()], [[], []]);
});

test("a file on PATH that cannot be run does not hide the sandbox's programs", async () => {
  const folder = Deno.makeTempDirSync();
  for (const name of ["env", "bwrap"]) writeFileSync(join(folder, name), "");
  await using axle = new Axle(["stdio"], { env: { PATH: `${folder}:${process.env.PATH}` } });
  const page = await sandboxed(axle).finally(() => Deno.removeSync(folder, { recursive: true }));
  assert.equal((await page.call("browser_evaluate", { expression: "6 * 7" })).value, 42);
});

test("a sandbox with no network reaches not even loopback", async () => {
  await using site = await serve({ "/": "Hello" });
  await using axle = new Axle();
  const inside = await sandboxed(axle, { network: false });
  const error = await inside.error("browser_navigate", { url: site.url() });
  assert.equal(error.data.code, "BLOCKED_BY_POLICY");
  assert.match((await inside.call("browser_navigate", { url: "data:text/html,<h1>Here</h1>" })).text, /Here/);
  assert.deepEqual(site.requests, []);
});

test("a browser that passes its memory limit ends with a clear error, and other sessions go on", async () => {
  await using site = await serve({ "/": "<h1>Hello</h1>" });
  await using axle = new Axle();
  const [greedy, modest] = [await sandboxed(axle, { memory_mb: 600 }), await sandboxed(axle)];
  for (const session of [greedy, modest, axle]) await session.call("browser_navigate", { url: site.url() });
  const error = await greedy.error("browser_evaluate", {
    expression: `new Promise(() => {
      window.kept = [];
      setInterval(() => kept.length < 30 && kept.push(new Uint8Array(50e6).fill(1)), 20);
    })`,
  });
  assert.equal(error.data.code, "LIMIT_EXCEEDED");
  assert.match(error.message, /its limit is 600 MB/);
  for (const session of [modest, axle]) assert.match((await session.call("browser_snapshot")).text, /Hello/);
  assert.match((await greedy.call("browser_navigate", { url: site.url() })).text, /Hello/);
});

test("a sandboxed profile keeps its cookies, obeys the domains, and dies with axle", async () => {
  await using site = await serve({
    "/": { body: "Hello", headers: { "set-cookie": "a=1; Max-Age=600" } },
    "/plain": "Hi",
  });
  await using axle = new Axle(["stdio", "--allow-domain", "localhost"]);
  await axle.call("profiles_create", { name: "p" });
  const first = await sandboxed(axle, true, { profile_id: "p" });
  await first.call("browser_navigate", { url: site.other() });
  assert.equal((await first.error("browser_navigate", { url: site.url() })).data.code, "BLOCKED_BY_POLICY");
  await first.call("sessions_close");
  const second = await sandboxed(axle, true, { profile_id: "p" });
  await second.call("browser_navigate", { url: site.other("/plain") });
  assert.equal((await second.call("browser_evaluate", { expression: "document.cookie" })).value, "a=1");
  await sandboxed(axle);
  assert.notDeepEqual(axle.sandbox.browsers(), []);
  axle.signal("SIGKILL");
  await until("the browser to end", () => axle.sandbox.browsers().length === 0);
});

test("what cannot be sandboxed is refused, and --sandbox cannot be loosened", async () => {
  await using axle = new Axle(["stdio", "--sandbox"], { env: { PATH: "/nonexistent" } });
  const refusal = async (params) => (await axle.request("sessions_start", { temporary: true, ...params })).error;
  assert.match((await refusal({})).message, /Cannot start a sandbox: bwrap is not on PATH/);
  assert.match((await axle.request("browser_navigate", { url: "about:blank" })).error.message, /bwrap/);
  assert.match((await refusal({ headless: false })).message, /Cannot show a window/);
  assert.match((await refusal({ temporary: undefined, connect: "ws://127.0.0.1:1" })).message, /Cannot sandbox/);
  for (const sandbox of [false, { memory_mb: 4096 }]) {
    assert.equal((await refusal({ sandbox })).data.code, "BLOCKED_BY_POLICY");
  }
  assert.deepEqual(axle.sandbox.browsers(), []);
});
