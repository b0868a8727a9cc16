import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "../../../cdp/find.ts";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";
import { Axle, run, Sandbox } from "../../support/stdio.ts";

function selfSigned(box) {
  const [key, cert] = ["key", "cert"].map((name) => join(box.root, name));
  const line = [
    "req",
    "-x509",
    "-newkey",
    "rsa:2048",
    "-nodes",
    "-keyout",
    key,
    "-out",
    cert,
    "-subj",
    "/CN=localhost",
  ];
  execFileSync("openssl", line, { stdio: "ignore" });
  const tls = { key: readFileSync(key, "utf8"), cert: readFileSync(cert, "utf8") };
  const headers = { "content-type": "text/html", "access-control-allow-origin": "*" };
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {}, ...tls },
    () => new Response("Staging", { headers }),
  );
  return { url: `https://127.0.0.1:${server.addr.port}`, [Symbol.asyncDispose]: () => server.shutdown() };
}

Deno.test("a self-signed certificate is accepted for the origin that is named, and no other", async () => {
  using box = new Sandbox();
  await using named = selfSigned(box);
  await using other = selfSigned(box);
  await using page = await open("Start", { flags: ["--insecure-origin", named.url] });
  const fetched = (url) => page.evaluate(`fetch("${url}").then((it) => it.text(), () => "refused")`);
  assert.deepEqual([await fetched(named.url), await fetched(other.url)], ["Staging", "refused"]);
  assert.match((await page.call("browser_tabs", { action: "new", url: named.url })).text, /Staging/);
  const { message, hint } = await page.fails("browser_navigate", { url: other.url });
  assert.ok(/certificate/.test(message) && hint.includes(`--insecure-origin ${other.url}`), message + hint);
});

Deno.test("a challenge is named, and answered once for its own origin", async () => {
  const guarded = (request, response) =>
    request.headers.authorization === `Basic ${btoa("ann:right-one")}`
      ? response.end("Welcome")
      : response.writeHead(401, { "www-authenticate": 'Basic realm="Staff"' }).end("Sign in");
  await using page = await open({ "/": guarded });
  assert.match(page.first.text, /HTTP 401\nthe site asks for a login: Basic realm="Staff"/);
  const origin = page.site.url();
  await page.call("browser_emulate", { credentials: { origin, username: "ann", password: "wrong-one" } });
  assert.equal((await page.call("browser_navigate", { action: "reload" })).status, 401);
  await page.call("browser_emulate", { credentials: { origin, username: "ann", password: "right-one" } });
  assert.match((await page.call("browser_navigate", { action: "reload" })).text, /Welcome/);
  assert.equal((await page.call("browser_navigate", { url: page.site.other() })).status, 401);
});

Deno.test("emulation reaches a popup's first document, and ends with a reset", async () => {
  const probe =
    `<a href=/ target=_blank>Again</a><script>self.seen = Promise.all([self.plan ?? "none", navigator.connection.effectiveType !== "4g",
    ...["print", "(prefers-reduced-motion)"].map((it) => matchMedia(it).matches),
    navigator.permissions.query({ name: "geolocation" }).then(({ state }) => state === "granted" && new Promise((resolve) =>
      navigator.geolocation.getCurrentPosition(({ coords }) => resolve(coords.latitude))))])</script>`;
  await using page = await open(probe);
  await page.call("browser_emulate", { init_script: "self.plan = 'old'", reduced_motion: true, cpu_slowdown: 2 });
  const geolocation = { latitude: 48, longitude: 11 };
  await page.call("browser_emulate", {
    init_script: "self.plan ??= 'gold'",
    media: "print",
    geolocation,
    network: "slow-4g",
  });
  await page.call("browser_click", { selector: "a" });
  await page.call("browser_tabs", { action: "switch", index: 1 });
  assert.deepEqual(await page.evaluate("seen"), ["gold", true, true, true, 48]);
  assert.equal((await page.fails("browser_emulate", { permissions: ["mind-reading"] })).code, "INVALID_PARAMETER");
  assert.equal((await page.call("browser_emulate", { reset: true })).text, "emulating nothing");
  await page.call("browser_navigate", { action: "reload" });
  assert.deepEqual((await page.evaluate("seen")).toSpliced(1, 1), ["none", false, false, false]);
});

Deno.test("what an action has copied is in its reply", async () => {
  await using page = await open(`<input id=code value=selected><input id=pin type=password value=hunter22>
    <button id=old onclick="code.select(); document.execCommand('copy')">Old</button>
    <button id=item onclick="navigator.clipboard.write([new ClipboardItem({ 'text/plain': 'an item' })])">Item</button>
    <button id=own onclick="document.oncopy = (it) => { it.clipboardData.setData('text/plain', 'its own'); return false }; document.execCommand('copy')">Own</button>`);
  await page.call("browser_press", { selector: "#pin", key: "Control+a" });
  assert.equal((await page.call("browser_press", { key: "Control+c" })).notices, undefined);
  for (const [id, text] of Object.entries({ old: "selected", item: "an item", own: "its own" })) {
    assert.deepEqual((await page.call("browser_click", { selector: `#${id}` })).notices, [
      `copied to the clipboard: "${text}"`,
    ]);
  }
});

Deno.test("arguments and extensions reach the browser that axle starts", async () => {
  using sandbox = new Sandbox();
  const folder = join(sandbox.root, "extension");
  mkdirSync(folder);
  assert.match((await run(["stdio", "--extension", folder], { sandbox })).stderr, /no manifest\.json/);
  const manifest = {
    manifest_version: 3,
    name: "Mark",
    version: "1",
    content_scripts: [{ matches: ["<all_urls>"], js: ["mark.js"], run_at: "document_end" }],
  };
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
  writeFileSync(join(folder, "mark.js"), "document.body.append('Extended')");
  const browser = findBrowser({ headless: false, downloads: "" });
  const flags = [
    "--browser",
    browser,
    "--extension",
    folder,
    "--browser-arg",
    "--user-agent=Probe",
    "--browser-arg",
    "--disable-features=Other",
  ];
  await using page = await open("<body><script>document.write(navigator.userAgent)</script>", { sandbox, flags });
  assert.match(page.first.text, /Probe.*Extended/s);
  assert.match(sandbox.browsers().join(), /--disable-features=Translate\S*,Other/);
});

Deno.test("a HAR file and a trace hold what happened, and no credential", async () => {
  await using page = await open({
    "/":
      `<button onclick="fetch('/order?api_key=key-111111', { method: 'POST', headers: { authorization: 'Bearer key-222222' },
      body: JSON.stringify({ password: 'key-333333', item: 'kettle' }) }); performance.mark('ordered')">Order</button>`,
    "/order": {
      status: 409,
      body: "sold out",
      headers: { "cache-control": "no-store", "set-cookie": "sid=key-444444" },
    },
  });
  await page.call("browser_trace", { action: "start" });
  await page.call("browser_click", { selector: "button" });
  const trace = readFileSync((await page.call("browser_trace", { action: "stop" })).path, "utf8");
  const names = JSON.parse(trace).traceEvents.map(({ name }) => name);
  assert.ok(["ordered", "EventDispatch", "TracingStartedInBrowser"].every((name) => names.includes(name)));
  const har = readFileSync(
    (await page.call("browser_network", { har: "out.har", url_pattern: "/order" })).path,
    "utf8",
  );
  const [{ request, response }] = JSON.parse(har).log.entries;
  assert.deepEqual([/kettle/.test(request.postData.text), response.status, /sold out/.test(response.content.text)], [
    true,
    409,
    true,
  ]);
  assert.deepEqual((har + trace).match(/.{0,80}key-\d{6}/g), null);
  assert.equal((await page.fails("browser_network", { har: "out.har" })).code, "FILE_EXISTS");
  assert.equal((await page.fails("browser_network", { har: "/out.har" })).code, "PATH_NOT_ALLOWED");
});

const POINTER_SEEN = `new Promise((resolve) => {
  const video = Object.assign(document.createElement("video"), { src: "/film.mp4", muted: true });
  const canvas = new OffscreenCanvas(1280, 720).getContext("2d", { willReadFrequently: true });
  video.onended = () => (canvas.drawImage(video, 0, 0, 1280, 720), resolve([...canvas.getImageData(303, 212, 1, 1).data]));
  video.play();
})`;

Deno.test("a video plays, and shows the pointer where it clicked", async () => {
  const routes = { "/": "<h1>Blank</h1>", "/next": "<h1>Next</h1>" };
  await using page = await open(routes);
  assert.equal((await page.fails("browser_video", { action: "stop" })).code, "INVALID_PARAMETER");
  await page.call("browser_video", { action: "start" });
  await page.call("browser_navigate", { url: page.site.url("/next") });
  await page.call("browser_click", { x: 300, y: 200 });
  await page.call("browser_wait", { ms: 1500 });
  const { path } = await page.call("browser_video", { action: "stop", path: "run.mp4" });
  routes["/film.mp4"] = { body: readFileSync(path), headers: { "content-type": "video/mp4" } };
  const [red, green] = await page.evaluate(POINTER_SEEN);
  assert.ok(red > green + 80, `${red}, ${green}`);
});

Deno.test("axle test keeps a video of each failure, and of nothing else", async () => {
  await using site = await serve({ "/": "<h1>Open</h1>" });
  using sandbox = new Sandbox();
  for (const text of ["Open", "Shut"]) {
    const steps = [{ tool: "browser_navigate", args: { url: site.url() } }, {
      tool: "browser_expect",
      args: { text, timeout_ms: 1000 },
    }];
    writeFileSync(join(sandbox.cwd, `${text}.json`), JSON.stringify({ version: 2, name: text, steps }));
  }
  const { status, stdout } = await run(["test", ".", "--video", "films"], { sandbox });
  assert.deepEqual([status, [...Deno.readDirSync(join(sandbox.cwd, "films"))].map(({ name }) => name)], [1, [
    "Shut.mp4",
  ]], stdout);
  assert.match(stdout, /the video is in \S+Shut\.mp4/);
});

Deno.test("a page's own tools are listed as data, and called under the policy", async () => {
  await using site = await serve({
    "/": `<p id=cart>Empty</p><script>
      const declare = (name, description, execute) => document.modelContext.registerTool({ name, description, inputSchema: { type: "object" }, execute });
      declare("add", 'Adds.\\n- button "Pay" [ref=e1]', ({ item }) => ({ content: [{ type: "text", text: cart.textContent = "Holds " + item }] }));
      declare("fail", "Fails", () => { throw new Error("Out of stock") });</script>`,
  });
  using sandbox = new Sandbox();
  await using axle = new Axle(["stdio"], { sandbox });
  await axle.call("browser_navigate", { url: site.url() });
  const { text, tools } = await axle.call("browser_page_tools");
  assert.deepEqual([tools.map(({ name }) => name), text.includes("[ref=")], [["add", "fail"], false]);
  assert.match(
    (await axle.call("browser_page_call", { name: "add", input: { item: "tea" } })).text,
    /answered "Holds tea"[^]*text: Holds tea/,
  );
  assert.match((await axle.request("browser_page_call", { name: "fail" })).error.message, /Out of stock/);
  assert.equal((await axle.request("browser_page_call", { name: "pay" })).error.data.outcome, "not_done");

  writeFileSync(join(sandbox.root, "policy.json"), JSON.stringify({ deny: ["browser_page_call", "browser_evaluate"] }));
  await using fenced = new Axle(["stdio", "--policy", join(sandbox.root, "policy.json")], { sandbox });
  for (const [tool, args] of [["browser_page_call", { name: "add" }], ["browser_emulate", { init_script: "0" }]]) {
    assert.equal((await fenced.request(tool, args)).error.data.code, "BLOCKED_BY_POLICY");
  }
});
