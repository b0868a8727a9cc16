import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findBrowser } from "../../cdp/find.ts";
import { open } from "../support/page.ts";
import { relayed } from "../support/relay.ts";
import { serve } from "../support/server.ts";
import { until } from "../support/stdio.ts";

const click = (page, name) => page.call("browser_click", { by: { role: "button", name } });

Deno.test("in the full browser, a link to an application or a passkey request leaves input alive", async () => {
  const starts = {
    "location = 'made-up://a'": /open made-up:\/\/a in another application: its prompt was cancelled/,
    "document.body.append(Object.assign(document.createElement('iframe'), { src: 'made-up://b' }))": /made-up:\/\/b/,
    "location = '/redirect'": /made-up:\/\/c/,
    "navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16) } }).catch(({ name }) => window.said = name)":
      /passkey: its prompt was cancelled/,
  };
  const browser = findBrowser({ headless: true, preferFull: true, downloads: join("no", "where") });
  await using page = await open({
    "/": `${Object.keys(starts).map((script, index) => `<button onclick="${script}">Start ${index}</button>`).join("")}
      <button onclick="value++" value=0 id=next>Next</button>`,
    "/redirect": { status: 302, headers: { location: "made-up://c" } },
  }, { flags: ["--browser", browser] });
  await page.call("browser_navigate", { url: page.site.other() });
  for (const [index, expected] of Object.values(starts).entries()) {
    assert.match((await click(page, `Start ${index}`)).text, expected);
    await sleep(500);
    await click(page, "Next");
  }
  assert.deepEqual(await page.evaluate("[next.value, said]"), ["4", "NotAllowedError"]);
});

Deno.test("a popup past the tab limit is named, and its opener goes on", async () => {
  await using page = await open(
    `<button onclick="for (let n = 0; n < 19; n++) window.open('')">All</button>
    <button onclick="window.open('/'); this.textContent = 'Went on'">More</button>`,
    {},
  );
  await click(page, "All");
  assert.match((await click(page, "More")).text, /limit is 20 tabs[^]*Went on/);
});

Deno.test("a page that keeps alerting can be left, for its own site or another", async () => {
  await using page = await open({
    "/": "Calm",
    "/noisy": `<script>setInterval(() => alert("You have won"), 5)</script>`,
  });
  for (const url of [page.site.url(), page.site.other(), page.site.url(), page.site.other()]) {
    await page.call("browser_navigate", { url: page.site.url("/noisy") });
    await sleep(100);
    assert.match((await page.call("browser_navigate", { url })).text, /text: Calm/);
  }
});

Deno.test("a page with scripts off and an animation settles, and takes clicks", async () => {
  await using page = await open({
    "/": {
      headers: { "content-security-policy": "sandbox" },
      body: `<style>@keyframes enter { from { translate: 40px } } h1 { animation: enter .5s }</style><h1>Report</h1>
        <div style="height: 3000px"></div><details><summary>More</summary>Details</details>`,
    },
  });
  assert.equal(page.first.settled, true);
  assert.match((await page.call("browser_click", { selector: "summary" })).text, /text: Details/);
});

const BUSY = {
  "a shared worker": `<script>new SharedWorker("/worker.js").port.start()</script>`,
  "a frame's heartbeat":
    `<iframe src="{{other}}/beat"></iframe><script>let dog; onmessage = () => (clearTimeout(dog), dog = setTimeout(() => {}, 600))</script>`,
  "a rotating frame":
    `<iframe id=ad></iframe><script>let n = 0; setInterval(() => ad.src = "/ad?" + n++, 200)</script>`,
  "frames that replace each other":
    `<div id=slot></div><script>setInterval(() => slot.innerHTML = "<iframe src=/ad?" + Date.now() + "></iframe>", 200)</script>`,
  "polling by script tag": `<script>(function poll() {
    document.head.append(Object.assign(document.createElement("script"), { src: "/poll.js?" + Date.now(), onload() { this.remove(); setTimeout(poll, 60) } }));
  })()</script>`,
  "a typewriter":
    `<p id=line></p><script>(function type(n) { line.textContent = "Welcome".slice(0, n % 8); setTimeout(() => type(n + 1), 60 + Math.random() * 200) })(0)</script>`,
  "an animation that restarts itself":
    `<style>@keyframes slide { to { translate: 9px } } .on { animation: slide .3s }</style>
    <p class=on onanimationend="className = ''; setTimeout(() => className = 'on', 60)">News</p>`,
};
for (const [name, busy] of Object.entries(BUSY)) {
  Deno.test(`${name} holds neither a navigation nor a click`, async () => {
    await using page = await open({
      "/":
        `<nav><button value=0 onclick="setTimeout(() => out.textContent = 'Counted ' + ++value, 200)">Count</button><p id=out></p></nav>${busy}`,
      "/worker.js": "onconnect = () => {}",
      "/beat": `<script>setInterval(() => parent.postMessage("beat", "*"), 50)</script>`,
      "/ad": { body: "Fine teas", delayMs: 300 },
      "/poll.js": { body: "", delayMs: 150 },
    });
    assert.equal(page.first.pending, undefined);
    await sleep(900);
    for (const count of [1, 2, 3]) {
      const { pending, text } = await click(page, "Count");
      assert.deepEqual([pending, text.includes(`Counted ${count}`)], [undefined, true], text);
    }
  });
}

/** Reports all that it can learn of the functions that axle wraps. */
async function probe() {
  const seen = {};
  const names = [
    "setTimeout",
    "setInterval",
    "clearTimeout",
    "requestAnimationFrame",
    "requestIdleCallback",
    "fetch",
    "print",
  ];
  const all = [
    ...names.map((name) => window[name]),
    XMLHttpRequest.prototype.send,
    Response.prototype.json,
    Function.prototype.toString,
  ];
  seen.texts = all.map((
    it,
  ) => [String(it), Function.prototype.toString.call(it), it.name, it.length, "prototype" in it]);
  seen.descriptors = names.map((name) => ({ ...Object.getOwnPropertyDescriptor(window, name), value: 0 }));
  seen.globals = Object.getOwnPropertyNames(window).filter((name) => /axle/i.test(name));
  const outcome = (work) => Promise.try(work).then((value) => typeof value, (error) => error.name);
  seen.outcomes = await Promise.all([
    () => setTimeout(),
    () => setTimeout.call({}, () => {}),
    () => fetch("http://"),
    () => fetch.call({}, "/"),
    () => new XMLHttpRequest().send(),
    () => navigator.geolocation.getCurrentPosition(),
    () => new setTimeout(() => {}),
  ].map(outcome));
  const order = [];
  const frame = document.body.appendChild(document.createElement("iframe"));
  const borrowed = {
    later: frame.contentWindow.setTimeout.bind(window),
    fetch: frame.contentWindow.fetch.bind(window),
  };
  borrowed.later(() => order.push("borrowed early"), 5);
  frame.remove();
  borrowed.later(() => order.push("borrowed"), 10);
  setTimeout(
    function (a, b) {
      order.push([this === window, a, b]);
    },
    0,
    1,
    2,
  );
  clearInterval(setTimeout(() => order.push("cleared")));
  const id = setInterval(() => order.push("interval") && clearTimeout(id), 40);
  seen.fetched = (await borrowed.fetch("/ok")).status;
  await new Promise((resolve) => setTimeout(resolve, 300));
  fetch("/seen", { method: "POST", body: JSON.stringify({ ...seen, order }) });
}

Deno.test("a page runs the same with and without the script in its world", async () => {
  const reports = [];
  const routes = {
    "/": `<body><script>(${probe})()</script>`,
    "/ok": "ok",
    "/seen": async (
      request,
      response,
    ) => (reports.push(JSON.parse((await Array.fromAsync(request)).join(""))), response.end()),
  };
  {
    await using site = await serve(routes);
    await using _plain = await relayed(site.url());
    await until("the plain browser's report", () => reports[0]);
  }
  await using _page = await open(routes);
  assert.deepEqual(await until("the report under axle", () => reports[1]), reports[0]);
  assert.ok(reports[0].order.includes("borrowed"));
});

Deno.test("a tab is found by its number, unless that is another's name", async () => {
  await using page = await open({ "/": "First", "/two": "Second" });
  await page.call("browser_navigate", { url: page.site.url("/two"), tab: "7" });
  assert.match((await page.call("browser_snapshot", { tab: "0" })).text, /First/);
  assert.match((await page.call("browser_snapshot", { tab: "1" })).text, /Second/);
  await page.call("browser_navigate", { url: page.site.url(), tab: "1" });
  assert.match((await page.call("browser_snapshot", { tab: "7" })).text, /Second/);
});
