import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { open } from "../../support/page.ts";
import { Sandbox, until } from "../../support/stdio.ts";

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

const mapped = (fields) => ({
  ...loading(bundle("maps/app.json")),
  "/maps/app.json": JSON.stringify({ ...JSON.parse(mapOf("a.ts")), ...fields }),
});
const section = (line, name) => ({
  offset: { line, column: 0 },
  map: { version: 3, sources: [name], mappings: "AAAA;AACA" },
});

const CASES = {
  "a root of sources": [mapped({ sourceRoot: "../src" }), "src/a.ts:2"],
  "the site as that root": [mapped({ sourceRoot: "/", sources: ["src/a.ts"] }), "src/a.ts:2"],
  "a name as on disk": [mapped({ sources: ["/my shop/caf%C3%A9/100%.ts"] }), "my shop/café/100%.ts:2"],
  "a source that has no name": [mapped({ sources: [null] }), "app.js:52 (as served)"],
  "code that was generated": [mapped({ mappings: `${";".repeat(51)}A,oBAAA` }), "app.js:52 (as served)"],
  "an index map": [mapped({ sections: [section(0, "a.ts"), section(50, "b.ts")] }), "maps/b.ts:2"],
  "an endless index map": [mapped({ sections: [section(1e10, "a.ts")] }), "app.js:52 (as served)"],
  "a header that overrules the comment": [
    { ...mapped({}), "/app.js": { body: bundle("gone.map"), headers: { sourcemap: "/maps/app.json" } } },
    "maps/a.ts:2",
  ],
  "evaluated code of a relative name": [
    { ...mapped({}), "/app.js": `eval(${JSON.stringify(`${bundle("maps/app.json")}\n//# sourceURL=made.js`)})` },
    "maps/a.ts:2",
  ],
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

for (const header of ["content-security-policy", "content-security-policy-report-only"]) {
  Deno.test(`under a ${header}, a map is fetched with the login, and the page hears nothing of it`, async () => {
    const policy = "default-src 'none'; script-src 'self'; img-src 'self'; report-uri /report";
    await using page = await open({
      "/": {
        headers: { [header]: policy, "set-cookie": "sid=1; SameSite=Strict" },
        body: `${BUTTON}<script src=/app.js></script>`,
      },
      "/app.js": bundle("app.map"),
      "/app.map": ({ headers }, response) => response.end(headers.cookie ? mapOf("a.ts") : ""),
    });
    await page.call("browser_click", { selector: "#go" });
    const { entries, browserIssues } = await page.call("browser_console");
    assert.deepEqual([entries.map(({ place }) => place), browserIssues], [["a.ts:2"], []]);
    assert.doesNotMatch((await page.call("browser_network")).text, /app\.map/);
    assert.deepEqual(page.site.requests.filter((it) => !it.includes("favicon")), [
      "GET /",
      "GET /app.js",
      "GET /app.map",
    ]);
  });
}

Deno.test("under a content policy, a map's redirect cannot leave the allowed domains", async () => {
  await using page = await open({
    "/": `<meta http-equiv=content-security-policy content="connect-src 'none'">${BUTTON}<script src=/app.js></script>`,
    "/app.js": bundle("moved.map"),
    "/moved.map": { status: 302, headers: { location: "{{other}}/a.map" } },
    "/a.map": mapOf("a.ts"),
  }, { flags: ["--allow-domain", "127.0.0.1"] });
  await page.call("browser_click", { selector: "#go" });
  assert.equal((await page.call("browser_console")).entries[0].place, "app.js:52 (as served)");
  assert.deepEqual(page.site.requests.filter((it) => it.endsWith(".map")), ["GET /moved.map"]);
});

Deno.test("a map on disk is read for a file: page, inside the file roots only", async () => {
  using outside = new Sandbox();
  await using page = await open({ "/": BUTTON }, {});
  const folder = join(page.dir, "my shop");
  const address = (...parts) => pathToFileURL(join(...parts)).href;
  mkdirSync(folder);
  for (const it of [folder, outside.cwd]) writeFileSync(join(it, "app.map"), mapOf("src/a.ts"));
  symlinkSync(join(outside.cwd, "app.map"), join(folder, "link.map"));
  writeFileSync(join(folder, "index.html"), `${BUTTON}<script src=app.js></script>`);
  async function place() {
    await page.call("browser_click", { selector: "#go" });
    return (await page.call("browser_console", { search: "boom", limit: 1 })).entries[0].place;
  }
  const places = [];
  for (const map of ["app.map", "link.map", address(outside.cwd, "app.map")]) {
    writeFileSync(join(folder, "app.js"), bundle(map));
    await page.call("browser_navigate", { url: address(folder, "index.html") });
    places.push(await place());
  }
  const served = `${folder}/app.js:52 (as served)`;
  assert.deepEqual(places, [`${folder}/src/a.ts:2`, served, served]);
  await page.call("browser_navigate", { url: page.site.url() });
  await page.evaluate(
    `(0, eval)(${JSON.stringify(`${bundle("app.map")}\n//# sourceURL=${address(folder, "web.js")}`)}), 0`,
  );
  assert.match(await place(), /web\.js:52 \(as served\)/);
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
