import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import { findBrowser } from "../../cdp/find.ts";
import { dispatch, resolveConfig, Runtime } from "../../src/mod.ts";
import { isPublicAddress } from "../../src/policy/addresses.ts";
import { OPEN_POLICY } from "../../src/policy/policy.ts";
import { serve } from "../support/server.ts";
import { Axle, browserPath, refIn, Sandbox, until } from "../support/stdio.ts";

/** Notes every connection and datagram, whatever it holds. */
async function witness() {
  const seen = [];
  const tcp = createTcpServer((socket) => {
    seen.push("connection");
    socket.on("error", () => {}).once("data", (data) => {
      seen.push(data.toString("latin1").split("\r")[0]);
      socket.end("HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: 2\r\n\r\nok");
    });
  });
  await once(tcp.listen(0, "127.0.0.1"), "listening");
  const { port } = tcp.address();
  const udp = createSocket("udp4", () => seen.push("datagram"));
  await once(udp.bind(port, "127.0.0.1"), "listening");
  return { seen, port, [Symbol.dispose]: () => (tcp.close(), udp.close()) };
}

const CHANNELS = "image script style frame prefetch fetch hop beacon events socket worker shared service popup".split(
  " ",
);

const leaky = (host) => ({
  "/": `<img src="http://${host}/image"><script async src="http://${host}/script"></script>
    <link rel=stylesheet href="http://${host}/style"><iframe src="http://${host}/frame"></iframe>
    <link rel=prefetch href="http://${host}/prefetch"><link rel=preconnect href="http://${host}">
    <script type=speculationrules>{"prefetch": [{"urls": ["http://${host}/guess"]}]}</script>
    <a href="http://${host}/link">Leave</a>
    <script>
    const ended = (it) => new Promise((done) => it.onerror = it.onmessage = it.onopen = done);
    window.tried = (async () => {
      navigator.sendBeacon("http://${host}/beacon");
      open("http://${host}/popup");
      const peer = new RTCPeerConnection({ iceServers: [{ urls: "stun:${host}" },
        { urls: ["turn:${host}", "turn:${host}?transport=tcp"], username: "u", credential: "c" }] });
      peer.createDataChannel("");
      await peer.setLocalDescription();
      const service = ended(navigator.serviceWorker);
      await navigator.serviceWorker.register("/service.js");
      await Promise.allSettled([
        fetch("http://${host}/fetch"), fetch("/redirect"), service,
        ended(new EventSource("http://${host}/events")), ended(new WebSocket("ws://${host}/socket")),
        ended(new Worker("/worker.js")), ended(new SharedWorker("/shared.js").port),
        Promise.race([new WebTransport("https://${host}/").ready, new Promise((done) => setTimeout(done, 1500))]),
        new Promise((done) => { peer.onicecandidate = (it) => it.candidate || done(); setTimeout(done, 1500) }),
      ]);
      return true;
    })();
    </script>`,
  "/redirect": { status: 302, headers: { location: `http://${host}/hop` } },
  "/worker.js": `fetch("http://${host}/worker").catch(() => {}).then(() => postMessage(1))`,
  "/shared.js":
    `onconnect = ({ ports }) => fetch("http://${host}/shared").catch(() => {}).then(() => ports[0].postMessage(1))`,
  "/service.js": `oninstall = (event) => event.waitUntil(fetch("http://${host}/service").catch(() => {})
    .then(() => clients.matchAll({ includeUncontrolled: true })).then((all) => all.forEach((it) => it.postMessage(1))))`,
});

Deno.test("with no policy, the leaky page reaches the second server by every channel", async () => {
  using second = await witness();
  await using site = await serve(leaky(`127.0.0.1:${second.port}`));
  await using axle = new Axle();
  await axle.call("browser_navigate", { url: site.other() });
  for (const channel of [...CHANNELS.map((name) => ` /${name} `), "datagram"]) {
    await until(channel, () => second.seen.some((line) => line.includes(channel)));
  }
});

const full = findBrowser({ headless: true, preferFull: true, downloads: "" });
for (
  const [kind, args, start] of [
    ["a temporary session", ["--allow-domain", "localhost"], { temporary: true }],
    ["a profile in the full browser", ["--block-domain", "127.0.0.1", "--browser", full], { profile_id: "p" }],
    ["a session that a call has narrowed", [], { temporary: true, allowed_domains: ["localhost"] }],
  ]
) {
  Deno.test(`no channel of ${kind} reaches a host that is not allowed`, async () => {
    using second = await witness();
    await using site = await serve(leaky(`127.0.0.1:${second.port}`));
    await using axle = new Axle(["stdio", ...args]);
    await axle.call("profiles_create", { name: "p" });
    const { sessionId: session_id } = await axle.call("sessions_start", start);
    const { text } = await axle.call("browser_navigate", { session_id, url: site.other() });
    assert.equal((await axle.call("browser_evaluate", { session_id, expression: "tried" })).value, true);

    const blocked = async (method, params, outcome) => {
      const { error } = await axle.request(method, { session_id, ...params });
      assert.deepEqual([error?.data.code, error?.data.outcome], ["BLOCKED_BY_POLICY", outcome], error?.message);
      assert.match(error.message, /127\.0\.0\.1/);
    };
    await blocked("browser_navigate", { url: `http://0x7f.1:${second.port}/` }, "not_done");
    await blocked("browser_download", { url: `http://127.0.0.1:${second.port}/` }, "not_done");
    await blocked("browser_click", { ref: refIn(text, "Leave") }, "done");
    await blocked("browser_navigate", { url: site.other("/redirect") }, "not_done");
    assert.match((await axle.call("browser_events", { session_id, type: "request." })).text, /request\.blocked/);
    await axle.end();
    assert.deepEqual(second.seen, []);
  });
}

Deno.test("an allowed host that is down is reported in Chrome's words", async () => {
  const site = await serve({});
  const url = site.url();
  await site[Symbol.asyncDispose]();
  await using axle = new Axle(["stdio", "--allow-domain", "127.0.0.1"]);
  const { error } = await axle.request("browser_navigate", { url });
  assert.equal(error.data.code, "NAVIGATION_FAILED");
  assert.match(error.message, /ERR_CONNECTION_REFUSED/);
});

Deno.test("addresses are classified in any spelling", async () => {
  const special =
    `127.0.0.1 127.1 0x7f.1 2130706433 0177.0.0.1 0.0.0.0 0 10.1.2.3 172.31.0.1 192.168.0.1 169.254.169.254
    100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255 ::1 :: [::1] ::ffff:127.0.0.1 ::ffff:a00:1 64:ff9b::a00:1 fe80::1
    fd00::1 2002:7f00:1:: 2001::1 ff02::1 example.com`;
  for (const address of special.split(/\s+/)) assert.ok(!isPublicAddress(address), address);
  for (const address of ["8.8.8.8", "172.32.0.1", "0x8.1", "2606:4700::1"]) {
    assert.ok(isPublicAddress(address), address);
  }
  await fc.assert(
    fc.property(fc.ipV4(), (address) => {
      const number = address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);
      return [`${number}`, `0x${number.toString(16)}`].every((it) => isPublicAddress(it) === isPublicAddress(address));
    }),
    { seed: 6, numRuns: 300 },
  );
});

Deno.test("trust remote judges the address that is connected to, so rebinding fails", async () => {
  using second = await witness();
  await using site = await serve({ "/": { body: "<h1>Public</h1>", headers: { connection: "close" } } });
  // The proxy stands for the internet: whatever it is asked for, it serves the test's own site.
  const asked = [];
  const proxy = createServer().on("connect", (request, socket) => {
    asked.push(`${request.url} ${request.headers["proxy-authorization"]}`);
    const inner = connect(new URL(site.url()).port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket.on("error", () => {}).pipe(inner).on("error", () => {}).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  let answer = ["100.128.0.1"];
  const runtime = new Runtime({ resolve: () => Promise.resolve(answer) });
  const client = runtime.connect(resolveConfig({
    browser: browserPath(),
    policy: { ...OPEN_POLICY, trust: "remote" },
    proxy: `http://u:p@127.0.0.1:${proxy.address().port}`,
  }));
  const go = (url) => dispatch(client, "browser_navigate", { url });
  try {
    assert.match((await go("http://rebind.test/")).text, /Public/);
    assert.deepEqual([...new Set(asked)], [`100.128.0.1:80 Basic ${btoa("u:p")}`]);
    for (answer of [["127.0.0.1"], ["::ffff:127.0.0.1"], ["100.128.0.1", "127.0.0.1"]]) {
      await assert.rejects(go(`http://rebind.test:${second.port}/`), { code: "TRUST_LEVEL_NOT_ALLOWED" });
    }
    for (const host of ["localhost", "a.localhost", "2130706433", "127.1"]) {
      await assert.rejects(go(`http://${host}:${second.port}/`), {
        code: "TRUST_LEVEL_NOT_ALLOWED",
        hint: /--trust local/,
      });
    }
    assert.deepEqual([second.seen, asked.filter((line) => !line.includes(":80 "))], [[], []]);
  } finally {
    await runtime.close();
    proxy.close();
  }
});

Deno.test("a profile's own proxy must pass the policy", async () => {
  using second = await witness();
  await using axle = new Axle(["stdio", "--allow-domain", "localhost"]);
  const { profileId: profile_id } = await axle.call("profiles_create", { name: "p" });
  await axle.call("profiles_update", { profile_id, patch: { proxy: { server: `http://127.0.0.1:${second.port}` } } });
  assert.equal((await axle.request("sessions_start", { profile_id })).error.data.code, "BLOCKED_BY_POLICY");
  assert.deepEqual(second.seen, []);
});

Deno.test("a file: page cannot show, open or link to a file outside the roots", async () => {
  using sandbox = new Sandbox();
  const outside = pathToFileURL(join(sandbox.root, "outside.txt")).href;
  writeFileSync(new URL(outside), "hidden words");
  mkdirSync(join(sandbox.cwd, "site"));
  symlinkSync(new URL(outside), join(sandbox.cwd, "site", "link.txt"));
  writeFileSync(join(sandbox.cwd, "site", "near.txt"), "plain words");
  writeFileSync(
    join(sandbox.cwd, "site", "index.html"),
    `<iframe src="near.txt"></iframe><iframe src="link.txt"></iframe><iframe src="${outside}"></iframe>
    <a href="${outside}" target=_blank>Blank</a> <button onclick="window.open('${outside}')">Popup</button>
    <a href="${outside}">Go</a>`,
  );
  await using axle = new Axle(["stdio"], { sandbox });
  const { text } = await axle.call("browser_navigate", {
    url: pathToFileURL(join(sandbox.cwd, "site/index.html")).href,
  });
  assert.match(text, /plain words/);
  for (const name of ["Blank", "Popup"]) await axle.call("browser_click", { ref: refIn(text, name) });
  assert.equal((await axle.request("browser_click", { ref: refIn(text, "Go") })).error.data.code, "PATH_NOT_ALLOWED");
  const { tabs } = await axle.call("browser_tabs", { action: "list" });
  assert.equal(tabs.length, 3);
  for (const { targetId: tab } of tabs) await axle.request("browser_read", { tab });
  assert.doesNotMatch(axle.lines.join("\n"), /hidden words/);
});
