import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ToolError } from "@anthropic-ai/sdk/helpers/beta/toolsets";
import { BetaNodeFilePolicy } from "@anthropic-ai/sdk/helpers/beta/toolsets/node";
import { findBrowser } from "../../cdp/find.ts";
import { until } from "../support/stdio.ts";
import { bench, Model } from "../support/toolset.ts";

const REFUSED = /A navigation was refused/;

Deno.test("urlPolicy holds for redirects, links, forms, frames, popups, downloads and a page's own requests", async (t) => {
  await using it = await bench({
    "/": `<title>Home</title><a href=/private/link>Link</a> <a href=/hop>Hop</a> <a href=/open>Open</a>
      <a href=/private/tab target=_blank>Tab</a> <a href=/private/file download>File</a>
      <a href=/hop target=_blank rel=noopener>Apart</a> <button onclick="window.open('/private/popup')">Popup</button>
      <form method=post action=/private/form><button>Send</button></form>`,
    "/hop": { status: 302, headers: { location: "{{other}}/private/hop" } },
    "/frames": `<iframe src=/private/frame></iframe><iframe src={{other}}/inner></iframe><img src=/private/image>
      <script>fetch("/private/fetch"); navigator.sendBeacon("/private/beacon"); new Worker("/worker.js")</script>`,
    "/worker.js": `fetch("/private/worker").catch(() => fetch("/worker-done"))`,
    "/inner": `<iframe src={{self}}/private/nested></iframe><img src=/private/inner onerror="fetch('/inner-done')">`,
    "/ahead":
      `<script type=speculationrules>{"prefetch": [{"urls": ["/private/ahead"]}], "prerender": [{"urls": ["/private/drawn"]}]}</script>
      <a href=/private/ahead>Ahead</a> <a href=/private/drawn>Drawn</a>`,
    "/many": Array.from({ length: 200 }, (_, n) => `<img src=/picture${n}>`).join(""),
    "*": "<title>Other</title>Other",
  });
  const { site, session } = it;
  async function urlPolicy(_: unknown, url: string): Promise<void> {
    await Promise.resolve();
    if (url.includes("/private")) throw new ToolError("Not that folder");
  }
  const model = new Model(session, { urlPolicy });
  const leaked = (): string[] => site.requests.filter((line) => line.includes("/private"));
  const home = (await model.use("navigate", { url: site.url() })).tabs[0].tab_id;

  await t.step("a redirect", async () => {
    assert.match(await model.fails("navigate", { url: site.url("/hop") }), /^Not that folder/);
    assert.equal(await session.page.title(), "Home");
  });
  for (const name of ["Link", "Hop", "Send", "Tab", "Popup", "Apart", "File"]) {
    await t.step(name, async () => {
      const { text, tabs } = await model.use("left_click", await model.on(name, home));
      assert.equal(tabs[0].title, "Home");
      assert.deepEqual(leaked(), []);
      if (!REFUSED.test(text)) await until(name, async () => REFUSED.test((await model.use("screenshot")).text));
    });
  }
  await t.step("a page of many requests loads whole", async () => {
    await model.use("navigate", { url: site.url("/many") });
    await until("all", () => site.requests.filter((line) => line.includes("/picture")).length === 200);
  });
  await t.step("frames and resources", async () => {
    assert.match((await model.use("navigate", { url: site.url("/frames") })).text, REFUSED);
    await until("both", () => site.requests.filter((line) => line.endsWith("-done")).length === 2);
    assert.deepEqual(leaked(), []);
  });
  await t.step("a page that was fetched ahead", async () => {
    await model.use("navigate", { url: site.url("/ahead") });
    await model.use("wait", { duration: 0.3 });
    for (const name of ["Ahead", "Drawn"]) {
      assert.equal((await model.use("left_click", await model.on(name))).tabs[0].url, site.url("/ahead"));
    }
    assert.deepEqual(leaked(), []);
  });
  await t.step("what is allowed opens, and closing the toolset frees the session", async () => {
    await model.use("navigate", { url: site.url() });
    assert.equal((await model.use("left_click", await model.on("Open"))).tabs[0].url, site.url("/open"));
    await model.toolset.close();
    await session.page.goto(site.url("/private/own"));
    assert.ok(leaked().includes("GET /private/own"));
  });
  await t.step("a policy that throws anything, or gives a value, refuses", async () => {
    for (const refuse of [() => false, () => assert.fail("a secret reason")]) {
      const other = new Model(session, {
        urlPolicy: (_: unknown, url: string) => /private/.test(url) ? refuse() : undefined,
      });
      assert.match(await other.fails("navigate", { url: site.url("/hop") }), /^refused by the URL policy/);
      await other.toolset.close();
    }
    assert.ok(!leaked().includes("GET /private/hop"));
  });
});

Deno.test("only the file policy opens a file, and other schemes do not open", async () => {
  await using it = await bench({ "/": `<input type=file aria-label=File>` });
  const { site, session, sandbox: { cwd, root } } = it;
  const [shared, outside] = [join(cwd, "shared"), join(root, "uploads")];
  for (const folder of [shared, outside]) mkdirSync(folder);
  writeFileSync(join(cwd, "notes.html"), "Private notes");
  writeFileSync(join(shared, "a.html"), `Shared <a href=../notes.html>Notes</a><iframe src=../notes.html></iframe>`);
  writeFileSync(join(outside, "cv.txt"), "My life");
  const [page, notes] = ["shared/a.html", "notes.html"].map((name) => pathToFileURL(join(cwd, name)).href);

  const bare = new Model(session);
  for (
    const url of [
      page,
      ` ${page}`,
      `FI\tLE${page?.slice(4)}`,
      "data:text/html,a",
      "javascript:1",
      `view-source:${page}`,
    ]
  ) {
    assert.match(await bare.fails("navigate", { url }), /^Cannot /);
  }
  await session.page.goto(page as string);
  assert.match((await bare.use("left_click", await bare.on("Notes"))).text, REFUSED);
  await bare.toolset.close();

  const model = new Model(session, { filePolicy: new BetaNodeFilePolicy({ uploadRoots: [shared, outside] }) });
  await model.use("navigate", { url: site.url() });
  assert.match(await model.fails("navigate", { url: notes }), /file policy/);
  assert.match((await model.use("navigate", { url: page })).text, REFUSED);
  assert.match((await model.use("left_click", await model.on("Notes"))).text, REFUSED);
  const { text } = await model.use("read_page");
  assert.ok(text.includes("Shared") && !text.includes("Private"), text);

  await model.use("navigate", { url: site.url() });
  const field = await model.on("File");
  await model.fails("file_upload", { ...field, paths: [join(cwd, "notes.html")] });
  await model.use("file_upload", { ...field, paths: [join(outside, "cv.txt")] });
  assert.equal(await session.page.evaluate(`document.querySelector("input").files[0].text()`), "My life");
});

Deno.test("a request that a vetter has not allowed is never sent", async () => {
  await using it = await bench({ "*": "<title>Page</title>" });
  const { site, session } = it;
  await session.browserVet({ action: "start", name: "mine" });
  const going = assert.rejects(session.page.goto(site.url("/held")), { code: "NAVIGATION_FAILED" });
  const { requests } = await session.browserVet({ action: "next", name: "mine" });
  assert.deepEqual(requests, [{ id: 1, url: site.url("/held"), kind: "page" }]);
  await session.browserVet({ action: "stop", name: "mine" });
  await going;
  assert.deepEqual(site.requests, []);
  await assert.rejects(session.browserVet({ action: "next", name: "mine" }), { code: "INVALID_PARAMETER" });
});

Deno.test("a vetter ends when its program lets go of the session, and the toolset's next call starts another", async () => {
  await using it = await bench({ "/hop": { status: 302, headers: { location: "/private" } }, "*": "Page" });
  const { site, axle, session } = it;
  const model = new Model(session, { urlPolicy: (_: unknown, url: string) => assert.doesNotMatch(url, /private/) });
  await model.use("navigate", { url: site.url() });
  await session.detach();
  await (await axle.attach(session.id)).page.goto(site.url("/private/own"));
  await model.fails("navigate", { url: site.url("/hop") });
  assert.deepEqual(site.requests.filter((line) => line.includes("/private")), ["GET /private/own"]);
});

Deno.test("urlPolicy holds for a tab that the full browser opens in the background", async () => {
  const full = findBrowser({ headless: true, preferFull: true, downloads: "" });
  await using it = await bench({
    "/": "<a href=/private>Link</a> <a href=/hop>Hop</a> <a href=/open>Open</a>",
    "/hop": { status: 302, headers: { location: "/private" } },
    "*": "Page",
  }, ["--browser", full]);
  const { site, session } = it;
  const model = new Model(session, { urlPolicy: (_: unknown, url: string) => assert.doesNotMatch(url, /private/) });
  await model.use("navigate", { url: site.url() });
  for (const name of ["Link", "Hop"]) {
    const { text } = await model.use("middle_click", await model.on(name));
    if (!REFUSED.test(text)) {
      await until(name, async () => REFUSED.test((await model.use("wait", { duration: 0 })).text));
    }
  }
  await model.use("middle_click", await model.on("Open"));
  await until("the page", () => site.requests.includes("GET /open"));
  assert.ok(!site.requests.includes("GET /private"));
});
