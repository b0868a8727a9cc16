import assert from "node:assert/strict";
import * as fc from "fast-check";
import { linesAfter, pageOpening } from "../../../src/base/paging.ts";
import { open } from "../../support/page.ts";

const paragraph = (at) => `<p>Paragraph ${at} tells of <b>the harbour</b>, its boats and the people who sail them.</p>`;
const many = (count, each) => Array.from({ length: count }, (_, at) => each(at)).join("");
const long = (before = "", after = "") =>
  `<title>Harbour</title>${before}<main><h1>Harbour</h1>${many(1200, paragraph)}</main>${after}`;

async function joined(page, first) {
  const parts = [];
  for (let part = first;; part = await page.call("browser_read", { cursor: part.nextCursor })) {
    parts.push(part.hasMore ? part.text.replace(/\n.*$/, "") : part.text);
    if (!part.hasMore) return parts.join("\n");
  }
}

Deno.test("a long page's first part comes from its opening, and the parts make the whole text", async () => {
  const menu = `<nav>${
    many(400, (at) => `<p><a href=/to/${at}>A way to the page that has the number ${at}</a>`)
  }</nav>`;
  await using page = await open({ "/": long(), "/menu": long(menu) });
  for (const path of ["/", "/menu"]) {
    await page.call("browser_navigate", { url: page.site.url(path) });
    const { text: whole } = await page.call("browser_read", { max_chars: 1e6 });
    const first = await page.call("browser_read", { max_chars: 4000 });
    assert.match(first.text, /^# Harbour\n\nParagraph 0 [^]*\n\.\.\. over \d\d% of the page follows\. cursor=c\d+$/);
    assert.equal(await joined(page, first), whole);
  }
});

Deno.test("its cursor goes on with the text as it was, whatever is done to the page next", async () => {
  await using page = await open({ "/": long(), "/other": "<p>Elsewhere" });
  const { text: whole } = await page.call("browser_read", { max_chars: 1e6 });
  const next = {
    browser_evaluate: { expression: "document.body.replaceChildren()" },
    browser_navigate: { url: page.site.url("/other") },
    browser_tabs: { action: "close" },
  };
  for (const [tool, args] of Object.entries(next)) {
    await page.call("browser_navigate", { url: page.site.url() });
    const first = await page.call("browser_read");
    await page.call(tool, args);
    assert.equal(await joined(page, first), whole, tool);
  }
});

Deno.test("a dialog at the end of a long page comes first, and a long table is written as one", async () => {
  const table = `<table><tr><th>Boat<th>Berth${
    many(2000, (at) => `<tr><td>Boat ${at}<td>Berth ${at}`)
  }<td>Sold</table>`;
  await using page = await open({ "/": long("", "<dialog open>Are you there?</dialog>"), "/table": table });
  assert.match((await page.call("browser_read")).text, /^Are you there\?\n/);
  await page.call("browser_navigate", { url: page.site.url("/table") });
  const { text: whole } = await page.call("browser_read", { max_chars: 1e6 });
  assert.equal(await joined(page, await page.call("browser_read")), whole);
});

Deno.test("text that a style adds is read on a long page, wherever its rule stands", async () => {
  const rules = `<style>@import "/more.css"; @media screen { .b > ::before { content: "Two " } }
    .a:after, h9 { content: " one" }</style>`;
  const added = `<p class=a>Number</p><p class=b><span>boats</span></p><p class=c data-n=Three>!</p>
    <div><template shadowrootmode=open><style>p::after { content: " four" }</style><p>Number</p></template></div>`;
  await using page = await open({ "/": long(rules, added), "/more.css": ".c::before { content: attr(data-n) }" });
  const { text } = await page.call("browser_read", { max_chars: 1e6 });
  for (const words of ["Number one", "Two boats", "Three!", "Number four"]) assert.ok(text.includes(words), words);
});

Deno.test("what follows a first part has each other line once, in whatever order the whole has them", () => {
  const line = fc.constantFrom("", "a", "b", "c", "d");
  const sorted = (text) => text.split("\n").filter(Boolean).sort();
  fc.assert(
    fc.property(fc.array(line).chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all))), ([all, some]) => {
      const [given, text] = [some.join("\n"), all.join("\n")];
      assert.deepEqual(sorted(`${given}\n${linesAfter(given, text)}`), sorted(text));
    }),
    { seed: 7 },
  );
});

Deno.test("its cursor refuses to go on with another text", async () => {
  const start = many(40, (at) => `Paragraph ${at} of the harbour\n`);
  async function restOf(text) {
    let next;
    pageOpening({ start, rest: "more", whole: () => Promise.resolve(text) }, {}, 400, {
      add: (it) => (next = it, "c1"),
    });
    return await next(1e6, { race: (it) => it });
  }
  assert.match((await restOf(`News\n${start}The end`)).text, /News\n[^]*Paragraph 39 .*\nThe end$/);
  await assert.rejects(restOf("Session expired"), { code: "STALE_REF" });
});
