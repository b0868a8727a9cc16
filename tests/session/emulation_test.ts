import assert from "node:assert/strict";
import { open } from "../support/page.ts";

const script = (body) => ({ headers: { "content-type": "text/javascript" }, body });
const TRY = `fetch("/sync", { cache: "no-store" }).then(() => "sent", () => "kept")`;
const WORKERS = {
  "/": `<script>
    const ask = (target, from = target) => new Promise((done) => {
      from.onmessage = ({ data }) => done(data);
      target.postMessage(1);
    });
    const start = async (name) => {
      const [own, outer, { port }] = [new Worker("/own.js"), new Worker("/outer.js"), new SharedWorker("/shared.js", name)];
      const { installing } = await navigator.serviceWorker.register("/service.js", { scope: "/" + name });
      window.tries = async () => [await ask(own), await ask(outer), await ask(port), await ask(installing, navigator.serviceWorker)];
    };</script>`,
  "/own.js": script(`onmessage = async () => postMessage(await ${TRY})`),
  "/outer.js": script(`const inner = new Worker("/own.js");
    inner.onmessage = ({ data }) => postMessage(data); onmessage = () => inner.postMessage(1)`),
  "/shared.js": script(`onconnect = ({ ports: [it] }) => it.onmessage = async () => it.postMessage(await ${TRY})`),
  "/service.js": script(`onmessage = async ({ source }) => source.postMessage(await ${TRY})`),
  "/sync": "",
};

Deno.test("offline holds for every kind of worker, old and new, and for no other session's", async () => {
  await using page = await open(WORKERS, {});
  const { sessionId: session_id } = await page.call("sessions_start", { temporary: true });
  await page.call("browser_navigate", { session_id, url: page.site.url() });
  const other = async (expression) => (await page.call("browser_evaluate", { session_id, expression })).value;
  await other(`start("a")`);
  for (const name of ["old", "new"]) {
    assert.deepEqual(await page.evaluate(`start("${name}").then(() => tries())`), Array(4).fill("sent"));
    await page.call("browser_emulate", { offline: true });
    assert.deepEqual(await page.evaluate("tries()"), Array(4).fill("kept"));
    assert.deepEqual(await other("tries()"), Array(4).fill("sent"));
    await page.call("browser_emulate", { offline: false });
    assert.deepEqual(await page.evaluate("tries()"), Array(4).fill("sent"));
  }
});

Deno.test("Android sends its client hints, an iPhone none, and a locale leaves the browser's own", async () => {
  const echo = ({ headers }, response) =>
    response.end(`${headers["sec-ch-ua-mobile"]} ${headers["sec-ch-ua-platform"]}`);
  await using page = await open({ "/": "Shop", "/echo": echo });
  async function hints(settings) {
    await page.call("browser_emulate", settings);
    await page.call("browser_navigate", { action: "reload" });
    return await page.evaluate(`[await (await fetch("/echo")).text(), navigator.userAgentData.mobile]`);
  }
  assert.deepEqual(await hints({ locale: "de-DE" }), [`?0 "Linux"`, false]);
  assert.deepEqual(await hints({ device: "android" }), [`?1 "Android"`, true]);
  assert.deepEqual(await hints({ locale: "fr-FR" }), [`?1 "Android"`, true]);
  assert.deepEqual(await hints({ device: "iphone" }), ["undefined undefined", false]);
  assert.deepEqual(await hints({ reset: true }), [`?0 "Linux"`, false]);
});
