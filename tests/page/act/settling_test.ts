import assert from "node:assert/strict";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { open } from "../../support/page.ts";
import { until } from "../../support/stdio.ts";

const WORDS = "The ferry leaves at nine from the pier".split(" ");
const click = (page, name) => page.call("browser_click", { by: { role: "button", name } });
const asking = (script) =>
  `<p id=answer></p><button id=ask>Ask</button><script>const say = (text) => answer.textContent += " " + text.replace(/data:|\\n/g, "");
  ask.onclick = async () => { ${script} }</script>`;

const trickle = (gapMs) => async (_, response) => {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const word of WORDS) response.write(`data: ${word}\n\n`), await sleep(gapMs);
  response.end();
};

async function socketServer(onMessage) {
  const server = createServer();
  const sockets = new WebSocketServer({ server });
  sockets.on("connection", (socket) => socket.on("message", () => onMessage(socket)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `ws://127.0.0.1:${server.address().port}`,
    async [Symbol.asyncDispose]() {
      for (const socket of sockets.clients) socket.terminate();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

const TEXTS = `(await fetch("/answer", { method: "POST" })).body.pipeThrough(new TextDecoderStream())`;
const STREAMS = {
  "a reader": `for (let reader = ${TEXTS}.getReader(), part; !(part = await reader.read()).done;) say(part.value)`,
  "an iterator": `for await (const text of ${TEXTS}) say(text)`,
  "a pipe": `${TEXTS}.pipeTo(new WritableStream({ write: say }))`,
  "an event source":
    `const source = new EventSource("/answer"); source.onmessage = ({ data }) => say(data); source.onerror = () => source.close()`,
  "a worker": `const worker = new Worker(window.URL.createObjectURL(new Blob([
    'onmessage = async ({ data }) => { for (const word of data) postMessage(word), await new Promise((go) => setTimeout(go, 100)) }'])));
    worker.onmessage = ({ data }) => say(data); worker.postMessage(${JSON.stringify(WORDS)})`,
  "an interval": `const words = ${
    JSON.stringify(WORDS)
  }, id = setInterval(() => words.length ? say(words.shift()) : clearInterval(id), 120)`,
  "a loop of timers": `for (const word of ${
    JSON.stringify(WORDS)
  }) await new Promise((go) => setTimeout(go, 120)), say(word)`,
};
for (const [how, script] of Object.entries(STREAMS)) {
  Deno.test(`an answer that is written by ${how} is whole or pending`, async () => {
    await using page = await open({ "/": asking(script), "/answer": trickle(120) });
    const { text, settled } = await click(page, "Ask");
    assert.ok(settled ? text.includes("pier") : text.includes("nine"), text);
  });
}

Deno.test("an answer over a socket is whole or pending, whether or not the socket was open", async () => {
  await using server = await socketServer(async (socket) => {
    for (const word of ["", ...WORDS]) socket.send(word), await sleep(100);
  });
  await using page = await open(
    asking(
      `window.link ??= await new Promise((go) => new WebSocket("${server.url}").onopen = ({ target }) => go(target));
    answer.textContent = ""; link.onmessage = ({ data }) => data && say(data + " " + ++ask.value); link.send("go")`,
    ),
  );
  for (const last of ["pier 8", "pier 16"]) {
    const { text, settled } = await click(page, "Ask");
    assert.ok(text.includes(last) || !settled, text);
    await page.call("browser_wait", { text: last });
  }
});

Deno.test("an answer that a page streams as it loads is whole", async () => {
  await using page = await open({
    "/": `${asking(STREAMS["a reader"])}<script>ask.click()</script>`,
    "/answer": trickle(120),
  });
  assert.match(page.first.text, /from the pier/);
});

Deno.test("a failure is named though the page's own loop has sent the request", async () => {
  await using page = await open({
    "/": `<button onclick="queue.push('/items'); setTimeout(() => {}, 500)">More</button>
      <script>const queue = []; setInterval(() => queue.splice(0).map((it) => fetch(it)), 30)</script>`,
    "/items": { status: 500 },
  });
  assert.match((await click(page, "More")).text, /GET \/items 500/);
});

Deno.test("a stream that pauses is pending", async () => {
  await using page = await open({
    "/": asking(STREAMS["a reader"]),
    "/answer": (_, response) => response.write("The"),
  });
  const { settled, pending } = await click(page, "Ask");
  assert.deepEqual([settled, pending], [false, ["the rest of POST /answer"]]);
});

Deno.test("an empty shell is awaited while a socket may fill it, and a finished page is not", async () => {
  await using server = await socketServer((socket) => setTimeout(() => socket.send("<h1>Claims</h1>"), 900));
  await using silent = await socketServer(() => {});
  const link = ({ url }) =>
    `<script>const link = new WebSocket("${url}"); link.onopen = () => link.send("run"); link.onmessage = ({ data }) => app.innerHTML = data</script>`;
  await using page = await open({
    "/": `<h2>Travel</h2><div id=app style="height: 300px"></div>${link(server)}`,
    "/loading": `<div id=app>Connecting…</div>${link(silent)}`,
    "/done": `<h1>Chat</h1><p>Nobody has written yet.</p>${link(silent)}`,
  });
  assert.match(page.first.text, /heading "Claims"/);
  assert.equal((await page.call("browser_navigate", { url: page.site.url("/loading") })).settled, false);
  assert.equal((await page.call("browser_navigate", { url: page.site.url("/done") })).settled, true);
});

Deno.test("a page is not settled between two waves of imports", async () => {
  const modules = Object.fromEntries(Array.from({ length: 25 }, (_, n) => [`/${n}.js`, `import "./${n + 1}.js"`]));
  await using page = await open({
    "/": `<p id=state>Starting</p><script>import("/0.js")</script>`,
    ...modules,
    "/25.js": `state.textContent = "Ready"`,
  });
  for (let load = 0; load < 15; load++) {
    assert.match((await page.call("browser_navigate", { url: page.site.url(`/?${load}`) })).text, /Ready/);
  }
});

Deno.test("a reply has the requests and errors that its action caused, and not the like ones of a poll", async () => {
  await using page = await open({
    "/":
      `<button onclick="setTimeout(() => fetch('/items?page=2'), 400); fetch('{{other}}/save', { method: 'POST' })">Next</button>
      <script>setInterval(() => (fetch("/items?page=1"), Promise.reject(new Error("poll")), console.error(new Error("logged"))), 100)</script>`,
    "/items": (request, response) => response.writeHead(request.url.endsWith("2") ? 500 : 200).end(),
    "/save": { status: 422, headers: { "access-control-allow-origin": "*" } },
  });
  await sleep(800);
  const { requests, text, pageErrors } = await click(page, "Next");
  assert.deepEqual(requests, [
    { method: "POST", url: page.site.other("/save"), status: 422 },
    { method: "GET", url: page.site.url("/items?page=2"), status: 500 },
  ]);
  assert.match(text, /POST localhost:\d+\/save 422; GET \/items 500/);
  assert.equal(pageErrors, undefined);
});

Deno.test("a write that failed is named though the page then goes elsewhere", async () => {
  await using page = await open({
    "/": `<button onclick="fetch('/save', { method: 'POST' }).then(() => location = '/thanks')">Save</button>`,
    "/save": { status: 500 },
    "/thanks": "Thanks",
  });
  assert.match((await click(page, "Save")).text, /^clicked.*HTTP 200; POST \/save 500/);
});

Deno.test("an error that the page catches and logs is reported, and a plain log is not", async () => {
  await using page = await open(
    `<button onclick="try { null.month } catch (error) { console.error('ERROR', error) }">Draw</button>
    <button onclick="console.error('Deprecated')">Warn</button>`,
  );
  assert.match((await click(page, "Draw")).text, /page error: "TypeError: Cannot read properties of null/);
  assert.equal((await click(page, "Warn")).pageErrors, undefined);
});

Deno.test("a download or a failed write that comes after its reply is in the next one, once", async () => {
  await using page = await open({
    "/":
      `<button onclick="this.textContent = 'Soon'; setTimeout(() => (file.click(), fetch('/save', { method: 'PUT' })), 1200)">Export</button>
      <a id=file href=/lines download=lines.csv></a><button>Help</button>`,
    "/lines": "a,b",
    "/save": { status: 409 },
  });
  await click(page, "Export");
  await until("the download", async () => (await page.call("browser_downloads")).downloads[0]?.state === "completed");
  await until("the write", async () => (await page.call("browser_network")).text.includes("409"));
  const { text } = await click(page, "Help");
  assert.match(text, /downloaded ".*lines\.csv"/);
  assert.match(text, /a request has failed: PUT \/save 409/);
  assert.doesNotMatch((await click(page, "Help")).text, /lines|save/);
});

Deno.test("uploads in a row are awaited and counted, and a poll that a click starts is pending", async () => {
  await using page = await open({
    "/": `<p id=state></p><button onclick="(async () => {
        for (const part of 'abcdef') await fetch('/part', { method: 'POST', body: new Blob([part]) });
        state.append('Done') })()">Upload</button>
      <button onclick="(async function ask() { await fetch('/job'); setTimeout(ask, 200) })()">Export</button>`,
    "/part": { delayMs: 30 },
    "/job": { delayMs: 100 },
  });
  assert.match((await click(page, "Upload")).text, /POST \/part 200 \(6 times\)[^]*Done/);
  assert.deepEqual((await click(page, "Export")).pending, ["a poll of GET /job"]);
});

Deno.test("a body that is cut, a script that is missing and a write that undoes a tick are named", async () => {
  await using page = await open({
    "/": `<button onclick="fetch('/cut').then((it) => it.text()).catch(() => {})">Read</button>
      <button onclick="import('/gone.js').catch(() => {})">Load</button>
      <button onclick="fetch('/cut', { signal: AbortSignal.abort() }).catch(() => {})">Cancel</button>
      <input type=checkbox onchange="fetch('/save', { method: 'PUT' }).then(() => checked = false)">`,
    "/cut": (_, response) => response.write("Half", () => setTimeout(() => response.destroy(), 50)),
    "/save": { status: 500 },
  });
  assert.match((await click(page, "Read")).text, /GET \/cut 200, cut short/);
  assert.match((await click(page, "Load")).text, /GET \/gone.js 404/);
  assert.doesNotMatch((await click(page, "Cancel")).text, /GET/);
  assert.match((await page.fails("browser_check", { selector: "input" })).message, /PUT \/save 500/);
});

Deno.test("a worker's request is among its action's", async () => {
  await using page = await open({
    "/":
      `<button onclick="worker.postMessage(1)">Save</button><script>const worker = new Worker("/worker.js")</script>`,
    "/worker.js": `onmessage = () => fetch("/save", { method: "POST" }).then(() => postMessage(1))`,
    "/save": { status: 500 },
  });
  assert.match((await click(page, "Save")).text, /POST \/save 500/);
});
