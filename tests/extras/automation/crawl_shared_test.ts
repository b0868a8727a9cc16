import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../support/server.ts";
import { run, Sandbox } from "../../support/stdio.ts";

const NAMES = Array.from({ length: 20 }, (_, at) => `Topic ${at}`);
const links = (names, tag) =>
  names.map((name) => `<${tag}><a href=/${NAMES.indexOf(name) || ""}>${name}</a></${tag}>`).join("");
const OWN = { 1: "<p>Soon.", 2: `<ul>${links(NAMES.slice(3, 8), "li")}</ul>` };
const content = (at) =>
  `<h1>${NAMES[at]}</h1>${OWN[at] ?? `<p>All about number ${at}, and how it is set up.</p>`}<p>Needs version 2.</p>
  <h2>Example</h2><pre>if ready:\n    start()</pre>`;
const LAYOUTS = {
  landmarks: (at) =>
    `<header>Kettle works</header><main><nav><ul>${
      links(NAMES, "li")
    }</ul></nav><nav>On this page<p><a href=#a>Example</a></nav>
    <article>${content(at)}</article></main><footer>Made of tin</footer>`,
  boxes: (at) =>
    `<div>Kettle works</div><div><div>${links(NAMES, "div")}</div><div>${content(at)}</div></div>
    <div><a href=/>Next: ${NAMES[at + 1]}</a></div><div>Made of tin</div>`,
  "no wrapper": (at) => `<ul>${links(NAMES, "li")}</ul>${content(at)}<footer>Made of tin</footer>`,
};

for (const [name, layout] of Object.entries(LAYOUTS)) {
  Deno.test(`a crawl of a site with ${name} keeps each page's content and not its navigation, when resumed too`, async () => {
    using sandbox = new Sandbox();
    await using site = await serve(Object.fromEntries(NAMES.map((_, at) => [`/${at || ""}`, layout(at)])));
    for (const most of ["19", "20"]) {
      await run(["crawl", site.url(), "--out", "site", "--per-second", "100", "--max-pages", most], { sandbox });
    }
    const read = (file) => readFileSync(join(sandbox.cwd, "site", file), "utf8");
    const { pages, shared } = JSON.parse(read("index.json"));
    assert.equal(pages.length, 20);
    assert.ok(shared.some(({ text }) => text === "Made of tin"));
    for (const { url, file } of pages) {
      const at = Number(new URL(url).pathname.slice(1));
      const own = {
        1: "Soon.",
        2: NAMES.slice(3, 8).map((it, n) => `- [${it}](${site.url(`/${n + 3}`)})`).join("\n"),
      }[at];
      const blocks = [
        `# Topic ${at}`,
        own ?? `All about number ${at}, and how it is set up.`,
        "Needs version 2.",
        "## Example",
      ];
      const text = read(file).replace(/^---[^]*?---\n\n|\[Outside the main content\]\n\n/g, "").trim();
      assert.deepEqual(text.split("\n\n").sort(), [...blocks, "```\nif ready:\n    start()\n```"].sort());
    }
  });
}

Deno.test("a crawl keeps what pages only happen to have in common", async () => {
  using sandbox = new Sandbox();
  const product = (at) =>
    `<div><h1>${NAMES[at]}</h1><p>A kettle of the make number ${at}, which boils well.</div><div>${
      at % 3 ? "In stock" : "Sold out"
    }</div>
    <table><tr><th>Colour<td>Red<tr><th>Size<td>${at}</table><div>${
      links([NAMES[(at + 1) % 6]], "p")
    }<p>Add to cart</div>`;
  await using site = await serve(Object.fromEntries(NAMES.slice(0, 6).map((_, at) => [`/${at || ""}`, product(at)])));
  await run(["crawl", site.url(), "--out", "site", "--per-second", "100", "--depth", "9"], { sandbox });
  const read = (file) => readFileSync(join(sandbox.cwd, "site", file), "utf8");
  const { pages } = JSON.parse(read("index.json"));
  assert.equal(pages.length, 6);
  for (const { file } of pages) {
    for (const kept of [/In stock|Sold out/, /Colour.*Red/, /\[Topic/, /Add to cart/]) assert.match(read(file), kept);
  }
});

Deno.test("a crawl leaves out the navigation of pages that have no headings", async () => {
  using sandbox = new Sandbox();
  const names = NAMES.slice(0, 5);
  const page = (at) =>
    `<div>${links(names, "div")}</div><p>All about number ${at}, and how it is set up.<footer>Tin</footer>`;
  await using site = await serve(Object.fromEntries(names.map((_, at) => [`/${at || ""}`, page(at)])));
  await run(["crawl", site.url(), "--out", "site", "--per-second", "100"], { sandbox });
  const read = (file) => readFileSync(join(sandbox.cwd, "site", file), "utf8");
  for (const { file } of JSON.parse(read("index.json")).pages) {
    assert.match(read(file), /---\n\nAll about number \d, and how it is set up.\n$/);
  }
});
