import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { serve } from "./support/server.ts";
import { Axle, browserPath, type Json, run, Sandbox, until } from "./support/stdio.ts";

const FOREVER = { id: 1, method: "browser_evaluate", params: { expression: "new Promise(() => {})" } };

async function withBrowser(): Promise<Axle> {
  const axle = new Axle();
  try {
    await axle.call("browser_evaluate", { expression: "1" });
    assert.ok(axle.sandbox.browsers().length > 0 && axle.sandbox.tempFiles().length > 0);
    return axle;
  } catch (error) {
    await axle[Symbol.asyncDispose]();
    throw error;
  }
}

async function assertNothingLeft(sandbox: Sandbox): Promise<void> {
  // A killed process takes a moment to leave the table.
  await until("the browser to end", () => sandbox.browsers().length === 0);
  assert.deepEqual(sandbox.tempFiles(), []);
}

Deno.test("the end of input leaves no browser and no temporary folder", async () => {
  await using axle = await withBrowser();
  assert.equal((await axle.end()).status, 0);
  await assertNothingLeft(axle.sandbox);
});

for (const [signal, status] of [["SIGHUP", 129], ["SIGINT", 130], ["SIGTERM", 143]] as const) {
  Deno.test(`${signal} during a call leaves nothing behind`, async () => {
    await using axle = await withBrowser();
    axle.send(FOREVER);
    axle.signal(signal);
    assert.equal((await axle.ended).status, status);
    await assertNothingLeft(axle.sandbox);
  });
}

Deno.test("a signal while the browser is starting leaves nothing behind", async () => {
  await using axle = new Axle();
  axle.send(FOREVER);
  await until("the launch to begin", () => axle.sandbox.tempFiles().length > 0);
  axle.signal("SIGTERM");
  assert.equal((await axle.ended).status, 143);
  await assertNothingLeft(axle.sandbox);
});

Deno.test("it exits and leaves nothing behind when nobody reads its output", async () => {
  await using axle = await withBrowser();
  axle.child.stdout.destroy();
  await once(axle.child.stdout, "close");
  axle.send(FOREVER, { id: 2, method: "rpc.discover" });
  const { status, stderr } = await axle.ended;
  assert.deepEqual([status, stderr], [0, ""]);
  await assertNothingLeft(axle.sandbox);
});

Deno.test("after SIGKILL the browser ends, and the next start sweeps the folder", async () => {
  await using axle = await withBrowser();
  const { sandbox } = axle;
  const folders = sandbox.tempFiles();
  assert.equal(folders.length, 2, "one for the browser's profile and one for downloads");
  await run(["stdio"], { sandbox });
  assert.deepEqual(sandbox.tempFiles(), folders, "a running axle's folders must be left alone");

  axle.signal("SIGKILL");
  await axle.ended;
  await until("the browser to end", () => sandbox.browsers().length === 0);
  assert.deepEqual(sandbox.tempFiles(), folders);
  await run(["stdio"], { sandbox });
  await assertNothingLeft(sandbox);
});

Deno.test("--connect works in a running browser and leaves it as it was", async () => {
  await using site = await serve({
    "/": `<h1>Visitor</h1><iframe src="{{other}}/frame"></iframe>`,
    "/frame": "<h1>Framed</h1>",
    "/next": "<h1>Next</h1>",
    "/mine": "<h1>Mine</h1>",
  });
  using sandbox = new Sandbox();
  const profile = join(sandbox.root, "profile");
  const flags = ["--headless", "--remote-debugging-port=0", `--user-data-dir=${profile}`, "--no-first-run"];
  const quiet = ["--disable-background-networking", "--disable-component-update"];
  if (sandbox.env.AXLE_NO_BROWSER_SANDBOX === "true") flags.push("--no-sandbox");
  const options = { stdio: "ignore", detached: true, env: sandbox.env } as const;
  const browser = spawn(browserPath(), [...flags, ...quiet, site.url("/mine")], options);
  try {
    const file = join(profile, "DevToolsActivePort");
    const port = await until("the port", () => existsSync(file) && readFileSync(file, "utf8").split("\n")[0]);
    const address = `http://127.0.0.1:${port}`;
    const tabs = async (): Promise<string[]> =>
      (await (await fetch(`${address}/json/list`)).json()).filter((it: Json) => it.type === "page")
        .map(({ url }: Json) => url);
    await until("the browser's own tab", async () => (await tabs()).includes(site.url("/mine")));

    await using axle = new Axle(["stdio", "--connect", address], { sandbox });
    assert.match((await axle.call("browser_navigate", { url: site.url() })).text, /Visitor/);
    // Such a browser may restore the page from its back-forward cache.
    await axle.call("browser_navigate", { url: site.url("/next") });
    assert.match((await axle.call("browser_navigate", { action: "back" })).text, /Visitor[^]*Framed/);
    assert.ok((await tabs()).includes(site.url()));
    assert.equal((await axle.end()).status, 0);
    assert.equal((await run(["doctor", "--connect", address], { sandbox })).status, 0);

    await until("axle's tabs to close", async () => (await tabs()).length === 1);
    assert.deepEqual(await tabs(), [site.url("/mine")]);
  } finally {
    process.kill(-browser.pid!, "SIGKILL");
    await once(browser, "exit");
  }
});
