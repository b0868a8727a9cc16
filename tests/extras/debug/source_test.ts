import assert from "node:assert/strict";
import { open } from "../../support/page.ts";
import { until } from "../../support/stdio.ts";

const SOURCE = ["function fail() {", "  null.boom;", "}", "go.onclick = () => fail();"];
const mapOf = (name, lines = SOURCE.length) =>
  JSON.stringify({
    version: 3,
    sources: [name],
    names: [],
    mappings: `${";".repeat(50)}AAAA${";AACA".repeat(lines - 1)}`,
  });
const bundle = (map) => `${"\n".repeat(50)}${SOURCE.join("\n")}${map ? `\n//# sourceMappingURL=${map}` : ""}`;
const BUTTON = "<button id=go>Go</button>";
const loading = (script) => ({ "/": `${BUTTON}<script src=/app.js></script>`, "/app.js": script });

const CASES = {
  "an inline map": [loading(bundle(`data:application/json;base64,${btoa(mapOf("src/a.ts"))}`)), "src/a.ts:2"],
  "a map in a header": [
    {
      ...loading({ body: bundle(), headers: { sourcemap: "/maps/b" } }),
      "/maps/b": { body: new TextEncoder().encode(`)]}'\n${mapOf("../b.ts")}`) },
    },
    "b.ts:2",
  ],
  "evaluated code": [
    loading(
      `eval(${
        JSON.stringify(
          `${
            bundle(`data:,${encodeURIComponent(mapOf("webpack://shop/./src/c.ts"))}`)
          }\n//# sourceURL=webpack-internal:///(app)/./c.js`,
        )
      })`,
    ),
    "src/c.ts:2",
  ],
  "no map": [loading(bundle()), "app.js:52"],
  "a missing map": [loading(bundle("gone.map")), "app.js:52 (as served)"],
  "a script in the page": [{ "/": `${BUTTON}\n<script>\n${SOURCE.join("\n")}</script>` }, "index.html:4"],
};

for (const [what, [pages, place]] of Object.entries(CASES)) {
  Deno.test(`an error is placed with ${what}`, async () => {
    await using page = await open(pages);
    const { text } = await page.call("browser_click", { selector: "#go" });
    assert.ok(text.includes(`'boom')" at ${place}`), text);
    assert.equal((await page.call("browser_console", { search: "boom" })).entries[0].place, place);
  });
}

Deno.test("a map that never comes holds no reply, and one outside the policy is not fetched", async () => {
  await using slow = await open({ ...loading(bundle("slow.map")), "/slow.map": () => {} });
  assert.match((await slow.call("browser_click", { selector: "#go" })).text, /'boom'\)"$/m);
  const pages = { ...loading(bundle("{{other}}/a.map")), "/a.map": mapOf("a.ts") };
  await using fenced = await open(pages, { flags: ["--allow-domain", "127.0.0.1"] });
  assert.match((await fenced.call("browser_click", { selector: "#go" })).text, /app\.js:52 \(as served\)/);
  assert.ok(!fenced.site.requests.includes("GET /a.map"));
});

Deno.test("a chain names the application's handlers, however they are reached, and a debugger statement stops nothing", async () => {
  await using page = await open({
    "/": `<ul id=list><li><button>Delegated</button></ul>
      <button onclick="debugger; document.title = 'a'">Attribute</button>
      <form id=form><input aria-label=Word><button>Send</button></form><button>Dead</button><iframe src="{{other}}/frame"></iframe>
      <script src=/node_modules/on.js></script><script src=/app.js></script>`,
    "/node_modules/on.js": `function on(type, selector, handler) {
      document.addEventListener(type, (event) => event.target.closest(selector) && handler(event));
    }`,
    "/app.js": `on("click", "li", () => fetch("/gone", { method: "DELETE" }));\n\non("submit", "form", (event) => {
      event.preventDefault();\n});\non("keydown", "input", () => document.title = "typed");`,
    "/frame": `\n\n<button onclick="alert('Sure?')">Framed</button>`,
  });
  const chain = async (name) =>
    (await page.call("browser_click", { by: { role: "button", name }, detail: "full" })).chain;
  assert.equal(await chain("Delegated"), '"Delegated" → app.js:1 → DELETE /gone 404');
  assert.equal(await chain("Attribute"), '"Attribute" → index.html:2');
  assert.equal(await chain("Send"), '"Send" → app.js:3 on submit');
  assert.equal(await chain("Dead"), `"Dead" → no handler of the application's ran`);
  const typed = await page.call("browser_type", { selector: "input", text: "twelve keys.", detail: "full" });
  assert.deepEqual([typed.chain, typed.value], ['"Word" → app.js:6 on keydown', "twelve keys."]);
  assert.equal((await page.call("browser_click", { by: { text: "Framed" }, detail: "full" })).dialog.message, "Sure?");
  await page.call("browser_dialog", { action: "accept" });
  assert.equal((await page.call("browser_click", { by: { text: "Attribute" } })).chain, undefined);
});

Deno.test("the console gives objects whole when asked, and Chrome's issues without a cookie's value", async () => {
  await using page = await open({
    "/": {
      headers: {
        "content-security-policy": "img-src 'self'",
        "set-cookie": "sid=opensesame; SameSite=None",
      },
      body: `<img src="{{other}}/a.png"><script>
        const loop = { deep: { er: { still: [new Map([["key", "found"]])] } } };
        loop.self = loop;
        document.cookie = "own=opensesame; SameSite=None";
        console.log("state %o", loop, Array.from({ length: 1e5 }, (_, n) => n));
        fetch("{{other}}/data").catch(() => document.body.append("Refused"));</script>`,
    },
    "/data": "data",
  });
  await page.call("browser_wait", { text: "Refused" });
  assert.doesNotMatch((await page.call("browser_console", { search: "state" })).text, /found/);
  const full = await page.call("browser_console", { search: "state", detail: "full", max_chars: 2000 });
  assert.ok(/state \{"deep".*found.*\[0,1,2/.test(full.text) && full.text.length <= 2000, full.text);
  const { text, browserIssues } = await until(
    "the cookie's issue",
    () => page.call("browser_console").then((it) => it.browserIssues[2] && it),
  );
  assert.deepEqual(browserIssues.map(({ kind }) => kind).sort(), ["CORS", "CSP", "cookie"]);
  assert.match(text, /CORS issue: missing allow origin header, for http:\S+\/data/);
  assert.match(text, /cookie sid was not stored: SameSiteNoneInsecure/);
  assert.doesNotMatch(text, /opensesame/);
});
