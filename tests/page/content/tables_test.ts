import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import Papa from "papaparse";
import { overlap } from "../../../src/extras/automation/templates/row_collector.ts";
import { csvLine, distinct } from "../../../src/page/content/records/sheet.ts";
import { open } from "../../support/page.ts";

const seeded = { seed: 21, numRuns: 300 };
const json = { format: "json" };
const listOf = (page, inputs) =>
  page.call("templates_run", {
    template_id: "paginated_extract",
    inputs: { startUrl: page.site.url(), ...inputs },
    max_chars: 5e6,
  });
const rowsOf = (run) => run.result.pages.flatMap(({ rows }) => rows);

Deno.test("spans are repeated, headers are joined, and empty cells stay", async () => {
  await using page = await open(`<table><thead><tr><th colspan=9>Stock
    <tr><th rowspan=2>Shelf<th colspan=2>Count<th rowspan=2><tr><th>In<th>Out
    <tbody><tr><th rowspan=2>North<td>4<td><td><img alt=Sold src=x width=9 height=9><tr><td>-5<td>=1+2<td>a, "b"<br>c
    <tr hidden><td>Unseen<tr><td colspan=100>Closed</table>`);
  assert.deepEqual(
    (await page.call("browser_read", json)).rows.map(Object.entries),
    [
      ["North", "4", "", "Sold"],
      ["North", "-5", "=1+2", 'a, "b"\nc'],
      ["Closed", "Closed", "Closed", "Closed"],
    ].map((row) => ["Shelf", "Count In", "Count Out", "column 4"].map((name, at) => [name, row[at]])),
  );
  const { text } = await page.call("browser_read", { format: "csv" });
  assert.deepEqual(Papa.parse(text).data[2], ["North", "-5", "'=1+2", 'a, "b"\nc']);
});

Deno.test("several tables are named and not guessed at, and a long one comes in whole rows", async () => {
  const rows = Array.from({ length: 300 }, (_, at) => `<tr><td>P${at}<td>Fitting`).join("");
  await using page = await open(
    `<table><tr><th>Day<th>Open<tr><td>Mon<td>9</table><table><tr><th>Id<th>Name${rows}</table>`,
  );
  const { code, message } = await page.fails("browser_read", json);
  assert.equal(code, "AMBIGUOUS_TARGET");
  const [, selector] = /300 rows of "Id, Name" at (\S+);/.exec(message);
  const ids = [];
  for (let part = await page.call("browser_read", { ...json, selector, max_chars: 900 });;) {
    assert.ok(part.text.length <= 900);
    ids.push(...part.rows.map(({ Id }) => Id));
    if (!part.nextCursor) break;
    part = await page.call("browser_read", { cursor: part.nextCursor });
  }
  assert.deepEqual(ids, Array.from({ length: 300 }, (_, at) => `P${at}`));
});

Deno.test("like cards are rows, though one lacks a field, and a menu is not", async () => {
  const card = (name, price, more = "") =>
    `<li class=card><h3><a href=/${name}>${name}</a></h3>${more}<div><span class=price>${price}</span> <span class=stock>In stock</span></div>`;
  await using page = await open(`<nav><ul>${"<li><a href=/>A long entry of the menu</a>".repeat(20)}</ul></nav>
    <ul>${card("Lamp", "$5")}${card("Mug", "$2", "<p class=card__badge>New</p>")}${card("Jug", "$7")}</ul>`);
  const { rows } = await page.call("browser_read", json);
  assert.deepEqual(rows[1], {
    title: "Mug",
    link: page.site.url("/Mug"),
    price: "$2",
    stock: "In stock",
    badge: "New",
  });
  assert.deepEqual(rows.map(({ price, badge }) => price + badge), ["$5", "$2New", "$7"]);
});

Deno.test("metadata comes from JSON-LD and meta elements, and broken JSON-LD costs only itself", async () => {
  await using page = await open(`<link rel=canonical href=/story><script type=application/ld+json>{</script>
    <script type=application/ld+json>{"@graph":[{"@type":"NewsArticle","headline":"Tides","datePublished":"2020-01-02",
    "author":{"@id":"#a"}},{"@id":"#a","name":"The desk"}]}</script><a href=/b#x hidden>b</a><a href=mailto:a@b>c</a>`);
  const { metadata: { title, author, published, canonical, jsonLd } } = await page.call("browser_read", {
    format: "metadata",
  });
  assert.deepEqual([title, author, published, canonical, jsonLd.length], [
    "Tides",
    "The desk",
    "2020-01-02",
    page.site.url("/story"),
    1,
  ]);
  assert.equal((await page.call("browser_read", { format: "links" })).text, page.site.url("/b"));
});

/** 300 rows, of which a dozen are drawn in reused elements. */
const virtual = (aria, said = 301) =>
  `<div role=grid ${aria ? `aria-rowcount=${said}` : ""}><div role=row ${
    aria ? "aria-rowindex=1" : ""
  }><span role=columnheader>Id</span><span role=columnheader>Note</span></div>
  <div id=pane style="height:300px;overflow:auto"><div id=body style="height:9000px;position:relative"></div></div></div><script>
  const slots = Array.from({ length: 12 }, () => body.appendChild(Object.assign(document.createElement("div"), { role: "row" })));
  (pane.onscroll = () => {
    const first = Math.min(288, Math.floor(pane.scrollTop / 30));
    for (let at = first; at < first + 12; at++) {
      const row = slots[at % 12];
      row.style = "position:absolute;top:" + at * 30 + "px";
      if (${aria}) row.ariaRowIndex = at + 2;
      row.innerHTML = "<span role=gridcell>R" + at + "</span><span role=gridcell>" + (at % 2 ? "odd" : "") + "</span>";
    }
  })()</script>`;

for (const aria of [true, false]) {
  Deno.test(`a virtual grid ${aria ? "with" : "without"} row numbers is read whole, into a file`, async () => {
    await using page = await open(virtual(aria), {});
    if (aria) assert.match((await page.call("browser_read", json)).text, /drawn 12 of 300 rows/);
    const run = await listOf(page, { out: "rows.csv" });
    assert.deepEqual([run.status, run.result.truncated], ["succeeded", false]);
    const wanted = Array.from({ length: 300 }, (_, at) => ({ Id: `R${at}`, Note: at % 2 ? "odd" : "" }));
    assert.deepEqual(rowsOf(run), wanted);
    assert.deepEqual(
      Papa.parse(readFileSync(join(page.dir, "rows.csv"), "utf8").trim(), { header: true }).data,
      wanted,
    );
    const again = { template_id: "paginated_extract", inputs: { startUrl: page.site.url(), out: "rows.csv" } };
    assert.equal((await page.fails("templates_run", again)).code, "FILE_EXISTS");
  });
}

Deno.test("a list that was not read to its end says so", async () => {
  await using page = await open(virtual(true), {});
  const run = await listOf(page, { pagination: { maxPages: 3 } });
  assert.deepEqual([run.status, run.result.truncated, run.result.stoppedReason], [
    "partial_success",
    true,
    "max_pages",
  ]);
});

const growing = (trigger) =>
  `<table><thead><tr><th>Id<th>Kind<tbody id=body></table><button id=more>Load more</button><script>let count = 0;
  async function load() {
    if (count === 120) return;
    const from = (count += 40) - 40;
    await fetch("/slow");
    for (let at = from; at < from + 40; at++) body.insertRow().innerHTML = "<td>" + (at >> 1) + "<td>pair";
    more.disabled = count === 120;
  }
  load(); ${trigger}</script>`;

Deno.test("load more and endless scrolling give each row once, and keep rows that are alike", async () => {
  const wanted = Array.from({ length: 120 }, (_, at) => String(at >> 1));
  await using page = await open({
    "/": growing("more.onclick = load"),
    "/endless": growing(
      "onscroll = () => innerHeight + scrollY > document.body.offsetHeight - 9 && body.rows.length === count && load()",
    ),
    "/slow": { delayMs: 100 },
  }, {});
  const clicked = await listOf(page, { pagination: { next: { query: "Load more" } }, out: "rows.jsonl" });
  assert.deepEqual(rowsOf(clicked).map(({ Id }) => Id), wanted);
  assert.deepEqual(
    readFileSync(join(page.dir, "rows.jsonl"), "utf8").trim().split("\n").map((it) => JSON.parse(it).Id),
    wanted,
  );
  assert.deepEqual(rowsOf(await listOf(page, { startUrl: page.site.url("/endless") })).map(({ Id }) => Id), wanted);
});

Deno.test("CSV gives back every cell, as no formula; keys are distinct; an overlap is the longest", () => {
  const cell = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'=+-@",\n a1.') }),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
  );
  fc.assert(
    fc.property(fc.array(cell, { minLength: 2 }), (cells) => {
      Papa.parse(csvLine(cells), { delimiter: ",", newline: "\r\n" }).data[0].forEach((got, at) => {
        assert.equal(got.replace(/^'/, ""), cells[at]);
        assert.ok(!/^[=@]|^[-+].*[a=@]/s.test(got));
        if (/^-?\d+(\.\d+)?(e[-+]\d+)?$/.test(cells[at])) assert.equal(got, cells[at]);
      });
    }),
    seeded,
  );
  const words = fc.array(fc.constantFrom("", "a", "a 2", "column 1"));
  fc.assert(fc.property(words, (names) => new Set(distinct(names)).size === names.length), seeded);
  fc.assert(fc.property(words, words, words, (a, b, c) => overlap([...a, ...b], [...b, ...c]) >= b.length), seeded);
});
