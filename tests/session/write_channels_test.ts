import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createRelay } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { findBrowser } from "../../cdp/find.ts";
import { open } from "../support/page.ts";
import { browserPath, run, Sandbox, until } from "../support/stdio.ts";

const BROWSERS = { "the shell": browserPath(), "a full browser": findBrowser({ headless: false, downloads: "" }) };

/** Refuses writes, and counts every GET under /w/ as one. */
function guarded(sandbox, browser = browserPath()) {
  const policy = join(sandbox.root, "policy.json");
  writeFileSync(policy, JSON.stringify({ writes: "refuse", write_requests: ["/w/*"] }));
  return { sandbox, flags: ["--policy", policy, "--browser", browser] };
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { host: `127.0.0.1:${server.address().port}`, [Symbol.dispose]: () => void server.close() };
}

const moved = (location) => ({ status: 302, headers: { location } });
const logging = (map) => `console.error("Oops")\n//# sourceMappingURL=${map}`;
const CHANNELS = {
  "/": `<link rel=prefetch href=/w/link><link rel=prerender href=/w/link><link rel=icon href=/w/icon>
    <script type=speculationrules>{"prefetch": [{"urls": ["/w/ahead", "/next"]}], "prerender": [{"urls": ["/w/drawn"]}]}</script>
    <script src=/listed.js></script><script src=/moved.js></script><script src=/mapped.js></script>
    <a id=pinging href=/empty ping=/ping>Ping</a><a id=saving href=/to-write download>Save</a><a id=next href=/next>Next</a>
    <button onclick=tryAll()>Try</button><script>
    async function tryAll() {
      await navigator.serviceWorker.register("/worker.js");
      const worker = await navigator.serviceWorker.ready;
      const total = { label: "Lamp", amount: { currency: "USD", value: "1" } };
      const peer = window.peer = new RTCPeerConnection({ iceServers: [{ urls: relay, username: "a", credential: "b" }] });
      for (const way of [
        () => worker.backgroundFetch.fetch("a", new Request("/background", { method: "POST", body: "1" })),
        () => worker.sync.register("a"),
        () => fetchLater("/later", { method: "POST", activateAfter: 0 }),
        () => navigator.credentials.get({ identity: { providers: [{ configURL: location.origin + "/w/id", clientId: "a" }] } }),
        () => new PaymentRequest([{ supportedMethods: location.origin + "/w/pay" }], { total }).canMakePayment(),
        () => [new Worker("/worker.js"), new SharedWorker("/worker.js"), new Worker("/w/worker")],
        () => CSS.paintWorklet.addModule("/w/worklet"),
        () => (peer.createDataChannel("a"), peer.setLocalDescription()),
        () => saving.click(),
        () => pinging.click(),
      ]) Promise.try(way).catch(() => {});
      setTimeout(() => document.body.append("Tried"), 1500);
    }</script>`,
  "/worker.js":
    `for (const way of [() => importScripts("/w/import"), () => fetch("/w/fetch")]) Promise.try(way).catch(() => {});
    onsync = () => fetch("/sync", { method: "POST" })`,
  "/listed.js": logging("/w/map"),
  "/moved.js": logging("/to-write"),
  "/mapped.js": logging("/map.json"),
  "/map.json": JSON.stringify({ version: 3, sources: ["written.ts"], names: [], mappings: "AAAA" }),
  "/to-write": moved("/w/moved"),
  "/empty": { status: 204 },
  "/next": "<h1>Arrived</h1>",
};

for (const [name, browser] of Object.entries(BROWSERS)) {
  Deno.test(`in ${name}, no write leaves by a channel of the browser's own, or of axle's`, async () => {
    using sandbox = new Sandbox();
    let relayed = 0;
    using relay = await listen(createRelay((socket) => socket.on("error", () => {}).on("data", () => relayed++)));
    const html = `<script>const relay = "turn:${relay.host}?transport=tcp"</script>${CHANNELS["/"]}`;
    await using page = await open({ ...CHANNELS, "/": html }, guarded(sandbox, browser));
    await page.call("browser_click", { selector: "button", wait: { text: "Tried" } });
    assert.match((await page.call("browser_console")).text, /written\.ts/);
    assert.doesNotMatch((await page.call("browser_network")).text, /map\.json/);
    for (const url of ["/w/file", "/to-write"]) await page.fails("browser_download", { url });
    assert.match((await page.call("browser_click", { selector: "#next" })).text, /Arrived/);
    assert.deepEqual([page.site.requests.filter((it) => !/^GET \/(?!w\/|\.well-known)/.test(it)), relayed], [[], 0]);
  });
}

Deno.test("a download link is judged while another download is under way, and an ordinary one is saved", async () => {
  using sandbox = new Sandbox();
  const paths = ["/slow", "/w/file", "/to-write", "/notes.txt"];
  await using page = await open({
    "/": paths.map((path, at) => `<a id=a${at} href=${path} download>Save</a>`).join(""),
    "/slow": (_, response) => response.writeHead(200).write("Start"),
    "/to-write": moved("/w/moved"),
    "/notes.txt": "Beans",
  }, guarded(sandbox));
  await page.call("browser_click", { selector: "#a0", wait: "none" });
  await until("the slow one", () => page.site.requests.includes("GET /slow"));
  for (const selector of ["#a1", "#a2"]) await page.call("browser_click", { selector });
  const { filename, bytes } = await page.call("browser_download", { selector: "#a3" });
  assert.deepEqual([filename, bytes, page.site.requests.filter((it) => it.includes("/w/"))], ["notes.txt", 5, []]);
});

Deno.test("a socket's message is reported whichever worker sends it, and none opens at a listed address", async () => {
  using sandbox = new Sandbox();
  const [server, opened, heard] = [createServer(), [], []];
  new WebSocketServer({ server }).on("connection", (socket, { url }) => {
    opened.push(url);
    socket.on("error", () => {}).on("message", () => (heard.push(url), socket.close()));
  });
  using sockets = await listen(server);
  const starts = [
    `new Worker("/send.js")`,
    `new Worker("/outer.js")`,
    // The second starts after the first has ended.
    ...Array(2).fill(`new SharedWorker("/send.js")`),
    `navigator.serviceWorker.register("/send.js")`,
  ];
  await using page = await open({
    "/": starts.map((code, at) => `<button id=b${at} onclick='${code}'>Start</button>`).join(""),
    "/outer.js": `new Worker("/send.js")`,
    "/send.js": `new WebSocket("ws://${sockets.host}/w/socket").onclose = () => {
      const socket = new WebSocket("ws://${sockets.host}/sync");
      socket.onopen = () => socket.send("delete 7");
      socket.onclose = () => self.close?.();
    }`,
  }, guarded(sandbox));
  for (const at of starts.keys()) {
    let { text } = await page.call("browser_click", { selector: `#b${at}` });
    await until("the message", () => heard.length > at);
    await until(
      "its report",
      async () => /worker of the page sent a WebSocket/.test(text += (await page.call("browser_snapshot")).text),
    );
    await page.call("browser_evaluate", { expression: "new Promise((done) => setTimeout(done, 300))" });
  }
  assert.deepEqual(opened, starts.map(() => "/sync"));
});

Deno.test("beacons wait together and are dropped together, and bury no order", async () => {
  using sandbox = new Sandbox();
  await using page = await open({
    "/":
      `<button id=noise onclick=chatter()>Chatter</button><button id=order onclick="post({ item: 7 })">Order</button><script>
      const post = (body) => fetch("/api", { method: "POST", body: JSON.stringify(body) }).catch(() => {});
      function chatter() {
        for (let n = 0; n < 120; n++) navigator.sendBeacon("/collect/" + n, "n=" + n), post({ seen: n });
      }</script>`,
    "*": "",
  }, { sandbox, flags: ["--writes", "confirm"] });
  const waiting = async (pattern) =>
    (await page.call("actions_confirm")).pending.filter((it) => pattern.test(it.summary));
  await page.call("browser_click", { selector: "#noise" });
  const [beacons] = await until(
    "the beacons",
    async () => (await waiting(/collect.*and 119 more like it/))[0] && waiting(/collect/),
  );
  const posts = await until("the posts", async () => (await waiting(/seen.*and 115 more like it/))[0]);
  assert.match((await page.call("browser_click", { selector: "#order" })).text, /write held, .*"item":7/);
  assert.equal((await waiting(/./)).length, 7);

  await page.call("actions_confirm", { confirmation_id: beacons.confirmationId });
  const [next] = await waiting(/collect.*and 118 more like it/);
  const { stdout } = await run(["confirm", next.confirmationId, "--deny", "--home", ".home"], { sandbox });
  assert.match(stdout, /dropped .*118 more/);
  await page.call("actions_confirm", { confirmation_id: posts.confirmationId, approve: false });
  await page.call("actions_confirm", { confirmation_id: (await waiting(/item/))[0].confirmationId });
  assert.equal((await waiting(/./)).length, 4);
  assert.deepEqual(page.site.requests.filter((it) => it.startsWith("POST")).map((it) => it.replace(/\d+/, "")), [
    "POST /collect/",
    "POST /api",
  ]);
});
