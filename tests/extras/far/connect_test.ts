import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runningBrowser } from "../../support/browser.ts";
import { gateway } from "../../support/gateway.ts";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";
import { Axle, run, Sandbox, until } from "../../support/stdio.ts";

const PAGES = {
  "/": `<h1>Visitor</h1><a href="/next" target=_blank>More</a><iframe src="{{other}}/frame"></iframe>`,
  "/frame": "<h1>Framed</h1>",
  "/next": `<h1>Next</h1><button onclick="this.after('Pressed')">Press</button>`,
  "/mine": `<title>Mine</title><button onclick="this.after('Saved')">Save</button><a href=/next target=_blank>More</a>`,
  "/hung": "<title>Hung</title><script>setTimeout(() => { for (;;); }, 50)</script>",
};

/** The error of a first navigation, if it has one. */
async function visit(flags, options?) {
  await using axle = new Axle(["stdio", ...flags], options);
  const { error } = await axle.request("browser_navigate", { url: "data:text/html,Hello" });
  const { stderr } = await axle.end();
  return error && `${error.message}. ${error.data.hint}. ${stderr}`;
}

Deno.test("--connect works in a running browser, follows popups, and leaves it as it was", async () => {
  await using site = await serve(PAGES);
  await using browser = await runningBrowser({ url: site.url("/mine") });
  await using axle = new Axle(["stdio", "--connect", browser.http]);
  assert.match((await axle.call("browser_navigate", { url: site.url() })).text, /Visitor/);
  // Such a browser may restore the page from its back-forward cache.
  await axle.call("browser_navigate", { url: site.url("/next") });
  assert.match((await axle.call("browser_navigate", { action: "back" })).text, /Visitor[^]*Framed/);
  assert.match((await axle.call("browser_click", { selector: "a" })).text, /new tab 1: .*\/next/);
  assert.match((await axle.call("browser_click", { tab: "1", selector: "button" })).text, /Pressed/);
  // A route must hold from a popup's first request.
  await axle.call("browser_route", { action: "mock", url_pattern: "**/next", body: "Mocked" });
  await axle.call("browser_click", { selector: "a" });
  assert.match((await axle.call("browser_snapshot", { tab: "2" })).text, /Mocked/);
  assert.equal((await axle.call("browser_tabs")).tabs.length, 3);
  assert.equal((await axle.end()).status, 0);
  assert.equal((await run(["doctor", "--connect", browser.http])).status, 0);
  await until("axle's tabs to close", async () => (await browser.tabs()).length === 1);
  assert.deepEqual(await browser.tabs(), [site.url("/mine")]);
});

Deno.test("keys reach the endpoint alone, and a refusal shows its status and body without them", async () => {
  await using browser = await runningBrowser();
  await using door = await gateway(browser, ({ url, headers }) => {
    if (url.startsWith("/moved")) return [302, "", { location: `http://localhost:${new URL(door.http).port}/team` }];
    const hasKey = headers["x-key"] === "sesame-1" || /^\/team\/.*token=sesame-2/.test(url) ||
      headers.authorization === `Basic ${btoa("ann:p@ss%")}`;
    return hasKey ? undefined : [403, `No such key: ${headers["x-key"] ?? url}`];
  });
  const header = ["--connect-header", "X-Key: sesame-1"];
  assert.equal(await visit(["--connect", door.http, ...header, "--connect-header", "X-Team: blue"]), undefined);
  assert.deepEqual(door.requests.map(({ headers }) => headers["x-team"]), ["blue", "blue"]);
  assert.equal(await visit(["--connect", `${door.http}/team/?token=sesame-2`]), undefined);
  assert.equal(await visit(["--connect", `http://ann:p%40ss%@${door.host}`]), undefined);
  const proxied = { env: { HTTP_PROXY: "http://127.0.0.1:9", http_proxy: "http://127.0.0.1:9" } };
  assert.equal(await visit(["--connect", door.ws, ...header], proxied), undefined);

  for (const address of [door.http, door.ws]) {
    assert.match(
      await visit(["--connect", address, "--connect-header", "X-Key: wrong-1"]),
      /HTTP 403: No such key: \*/,
    );
  }
  assert.doesNotMatch(await visit(["--connect", `${door.http}/?token=wrong-2`]), /wrong-2/);
  assert.match(await visit(["--connect", `${door.http}/moved`, ...header]), /HTTP 403/);
  const { status, stderr } = await run(["stdio", "--connect", door.http, "--connect-header", "sesame-1"]);
  assert.deepEqual([status, /Cannot read --connect-header/.test(stderr), /sesame/.test(stderr)], [2, true, false]);

  await using other = await gateway(browser);
  await using page = await open("Hello", { flags: ["--connect", door.http, ...header] });
  await page.call("sessions_start", { connect: other.http });
  await page.call("sessions_start", { connect: other.ws, connect_headers: { "X-Own": "1" } });
  assert.deepEqual(other.requests.map(({ headers }) => [headers["x-key"], headers["x-own"]]).at(-1), [undefined, "1"]);
  assert.doesNotMatch(JSON.stringify(other.requests), /sesame/);
});

Deno.test("an endpoint that, like Chrome, refuses its host's name is asked as localhost", async () => {
  await using browser = await runningBrowser();
  const words = "Host header is specified and is not an IP address or localhost.";
  await using door = await gateway(browser, ({ headers }) => headers.host === "localhost" ? undefined : [500, words]);
  for (const address of [door.host, door.ws]) assert.equal(await visit(["--connect", address]), undefined);
});

Deno.test("a person's browser is asked once, and lends the one tab that is chosen", async () => {
  await using site = await serve(PAGES);
  await using browser = await runningBrowser({ url: site.url("/mine") });
  await browser.open(site.other("/hung"));
  const { promise: allowed, resolve: allow } = Promise.withResolvers();
  await using door = await gateway(browser, ({ upgrade }) => upgrade ? allowed : [404]);
  using sandbox = new Sandbox();
  assert.match(
    await visit(["--connect", "chrome"], { sandbox }),
    /DevToolsActivePort cannot be read.*chrome:..inspect/,
  );
  const folder = join(sandbox.home, ".config", "google-chrome");
  mkdirSync(folder, { recursive: true });
  const { port, pathname } = new URL(door.ws);
  writeFileSync(join(folder, "DevToolsActivePort"), `${port}\r\n${pathname}\r\n`);

  await using axle = new Axle(["stdio", "--connect", "chrome"], { sandbox });
  assert.ok((await axle.request("browser_tabs", { action: "existing", timeout_ms: 1500 })).error);
  allow();
  const { existing } = await until("the titles", async () => {
    const list = await axle.call("browser_tabs", { action: "existing" });
    return list.existing.every(({ title }) => /^(Hung|Mine)$/.test(title)) && list;
  });
  const idOf = (wanted) => existing.find(({ title }) => title === wanted).targetId;
  const { error } = await axle.request("browser_tabs", { action: "switch", tab: idOf("Hung") });
  assert.match(error.message, /asleep, has hung/);
  assert.match((await axle.call("browser_tabs", { action: "switch", tab: idOf("Mine") })).text, /button "Save"/);
  assert.match((await axle.call("browser_click", { selector: "button" })).text, /Saved/);
  await axle.call("browser_click", { selector: "a" });
  assert.match((await axle.call("browser_tabs", { action: "close", index: 0 })).text, /stays open/);
  assert.match((await axle.call("browser_tabs", { action: "switch", tab: idOf("Mine") })).text, /Saved/);
  await axle.call("sessions_close");
  await axle.call("browser_navigate", { url: site.url() });
  await axle.end();
  assert.equal(door.requests.length, 1);
  await until("axle's own tab to close", async () => (await browser.tabs()).length === 3);
  assert.deepEqual(await browser.tabs(), [site.url("/mine"), site.url("/next"), site.other("/hung")]);
  assert.equal(await visit(["--connect", "../home/.config/google-chrome"], { sandbox }), undefined);
});

for (const how of ["drop", "silence"]) {
  Deno.test(`after a link's ${how}, a navigation gets a new one, and no tab is left`, async () => {
    await using site = await serve(PAGES);
    await using browser = await runningBrowser();
    await using door = await gateway(browser);
    await using axle = new Axle(["stdio", "--connect", door.ws]);
    await axle.call("browser_navigate", { url: site.url() });
    await axle.call("browser_click", { selector: "a" });
    door[how]();
    const { error } = await axle.request("browser_snapshot", { timeout_ms: 60_000 });
    assert.match(`${error.data.code}: ${error.message}`, /^BROWSER_FAILED: The link to the browser has/);
    assert.match((await axle.call("browser_navigate", { url: site.url("/mine") })).text, /Save/);
    await until("the old tabs to close", async () => (await browser.tabs()).length === 2);
    door[how]();
    assert.equal((await axle.end()).status, 0);
    await until("the last tab to close", async () => (await browser.tabs()).length === 1);
  });
}

Deno.test("with nowhere to write, a screenshot is attached and a skill runs", async () => {
  await using site = await serve(PAGES);
  await using browser = await runningBrowser();
  using sandbox = new Sandbox();
  writeFileSync(join(sandbox.root, "file"), "");
  const flags = ["--connect", browser.ws, "--home", join(sandbox.root, "file", "home")];
  await using axle = new Axle(["stdio", ...flags], { sandbox, cwd: sandbox.home });
  const { path, image } = await axle.call("browser_screenshot");
  assert.deepEqual([path, atob(image.data).slice(1, 4)], ["", "PNG"]);
  const steps = [{ tool: "browser_navigate", args: { url: site.url("/next") } }];
  writeFileSync(join(sandbox.cwd, "go.json"), JSON.stringify({ version: 2, name: "Go", steps }));
  assert.equal((await run(["skills", "run", "go.json", ...flags], { sandbox })).status, 0);
  assert.ok(site.requests.includes("GET /next"));
  assert.deepEqual(sandbox.tempFiles(), []);
});
