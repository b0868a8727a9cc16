import assert from "node:assert/strict";
import { decode } from "fast-png";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "../../cdp/find.ts";
import { open } from "../support/page.ts";
import { browserPath, until } from "../support/stdio.ts";

// What pages are told of the pointer and the language.

const POINTER = `["hover: hover", "pointer: fine", "pointer: coarse"].filter((it) => matchMedia("(" + it + ")").matches)
  .concat(navigator.maxTouchPoints > 0 ? "touch" : []).join()`;
const [MOUSE, TOUCH] = ["hover: hover,pointer: fine", "pointer: coarse,touch"];
const tell = (who) => `fetch("/told?" + new URLSearchParams({ who: "${who}", languages: navigator.languages }))`;
const ANSWERS = `<script>onmessage = ({ source }) => source.postMessage(${POINTER}, "*")</script>`;

const BROWSERS = {
  "the default browser": browserPath(),
  "a full browser": findBrowser({ headless: false, downloads: "" }),
};

for (const [name, CHROME_PATH] of Object.entries(BROWSERS)) {
  Deno.test(`${name} has a mouse in every frame and popup, but for while it is a phone`, async () => {
    await using page = await open({
      "/":
        `<style>body { height: 3000px; background: red } @media (pointer: coarse) { body { background: blue } }</style>
        <iframe src="{{other}}/frame"></iframe><script>
        const popup = open("{{other}}/popup", "", "width=300");
        const ask = (other) => new Promise((resolve) => {
          onmessage = ({ data, source }) => source === other && (clearInterval(timer), resolve(data));
          const timer = setInterval(() => other.postMessage(0, "*"), 50);
        });
        const pointers = async () => [await ask(frames[0]), await ask(popup), ${POINTER}];
      </script>`,
      "/frame": `${ANSWERS}<iframe src="{{self}}/popup"></iframe>`,
      "/popup": ANSWERS,
    }, { env: { CHROME_PATH }, flags: ["--browser-arg=--blink-settings=imagesEnabled=false"] });
    const has = async (pointer) => assert.deepEqual(await page.evaluate("pointers()"), [pointer, pointer, pointer]);
    await has(MOUSE);
    await page.call("browser_emulate", { viewport: { width: 900, height: 600 } });
    await has(MOUSE);
    for (const back of [{ device: "laptop" }, { reset: true }]) {
      await page.call("browser_emulate", { device: "iphone" });
      await has(TOUCH);
      await page.call("browser_screenshot", { full_page: true, path: "phone.png", overwrite: true });
      assert.deepEqual([...decode(readFileSync(join(page.dir, "phone.png"))).data.slice(0, 3)], [0, 0, 255]);
      await has(TOUCH);
      await page.call("browser_emulate", back);
      await has(MOUSE);
    }
    await page.evaluate(
      `document.querySelector("iframe").remove(), new Promise((resolve) => setTimeout(resolve, 300))`,
    );
    assert.equal(await page.evaluate(POINTER), MOUSE);
    await page.call("browser_navigate", { url: page.site.other("/popup") });
    assert.equal(await page.evaluate(POINTER), MOUSE);
  });

  Deno.test(`${name} tells servers the languages that it tells pages and workers`, async () => {
    const told = new Map();
    await using page = await open({
      "/": `<iframe src="{{other}}/frame"></iframe><script>${tell("top")}; open("{{other}}/popup");
        new Worker("/worker.js"); new SharedWorker("/shared.js"); navigator.serviceWorker.register("/service.js")</script>`,
      ...Object.fromEntries(["frame", "popup"].map((who) => [`/${who}`, `<script>${tell(who)}</script>`])),
      ...Object.fromEntries(["worker", "shared", "service"].map((who) => [`/${who}.js`, tell(who)])),
      "/told": ({ url, headers }, response) => {
        const query = new URLSearchParams(url.split("?")[1]);
        told.set(query.get("who"), [headers["accept-language"]?.replace(/;q=[\d.]+/g, ""), query.get("languages")]);
        response.end();
      },
    }, { env: { CHROME_PATH } });
    await until("all to ask", () => told.size === 6);
    for (const [who, [header, languages]] of told) assert.equal(header, languages, who);

    told.clear();
    await page.call("browser_emulate", { locale: "de-DE" });
    await page.call("browser_navigate", { url: page.site.url("/?again") });
    for (const who of ["top", "frame", "popup", "worker"]) {
      assert.deepEqual(await until(who, () => told.get(who)), ["de-DE", "de-DE"], who);
    }
  });
}
