import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const card = (n) => `<article class=card><h3>A${n}</h3><p class=price>$${n}</p><button>Buy</button></article>`;
const cards = (...numbers) => numbers.map(card).join("");
const row = (...numbers) => `<div class=row>${numbers.map((n) => `<div class=col-4>${card(n)}</div>`).join("")}</div>`;
const lines = (...numbers) => numbers.map((n) => `\nA${n},$${n}`).join("");
const priced = (price) => `<li><h3>A</h3><span class=price>${price}</span>`;
const specs = (n) =>
  `<li><h3>A${n}</h3>${["Size", "Age"].map((it) => `<div><b class=k>${it}</b> <i class=v>${n}</i></div>`).join("")}`;

const LISTS = {
  "/headings": [
    `<h2>New</h2><div>${cards(1, 2, 3)}</div><h2>Old</h2><div>${cards(4)}</div>`,
    "title,price,group\nA1,$1,New\nA2,$2,New\nA3,$3,New\nA4,$4,Old",
  ],
  "/sections": [
    `<section><p>May</p><div>${cards(1, 2)}</div></section><section><p>June</p><div>${cards(3, 4)}</div></section>`,
    "title,price,group\nA1,$1,May\nA2,$2,May\nA3,$3,June\nA4,$4,June",
  ],
  "/rows": [row(1, 2, 3) + row(4, 5, 6) + row(7), `title,price${lines(1, 2, 3, 4, 5, 6, 7)}`],
  "/specs": [`<ul>${[1, 2, 3].map(specs).join("")}</ul>`, /^title,k,v,k 2,v 2\nA1,Size,1,Age,1\n/],
  "/prices": [
    `<ul>${
      ["$49<sup>99</sup>", "<del>$80</del> <ins>$60</ins>", "<span>$7.<sup>50</sup></span>"].map(priced).join("")
    }</ul>`,
    "title,price,price struck\nA,$49.99,\nA,$60,$80\nA,$7.50,",
  ],
  "/pane": [`<div style="height:99px;overflow:auto">${cards(1, 2, 3)}</div>`, `title,price${lines(1, 2, 3)}`],
  "/placed": [
    `<div style="height:300px;overflow:auto"><div style="height:9000px">${cards(1, 2, 3)}</div></div>`,
    /drawn 3 of its rows/,
  ],
  "/spaced": [`<div>${cards(1, 2, 3)}<div style="height:9000px"></div></div>`, /drawn 3 of its rows/],
  "/table": [`<table><tr><th>A<th>B<tr><td>1<td>2<tr style="height:9000px"></table>`, /drawn 1 of its rows/],
};

Deno.test("a list of cards is read whole, a card to a row, or says that it is not", async () => {
  await using page = await open(Object.fromEntries(Object.entries(LISTS).map(([path, [html]]) => [path, html])), {});
  for (const [path, [, wanted]] of Object.entries(LISTS)) {
    await page.call("browser_navigate", { url: page.site.url(path) });
    const { text } = await page.call("browser_read", { format: "csv" });
    typeof wanted === "string" ? assert.equal(text, wanted) : assert.match(text, wanted);
  }
});

Deno.test("a last page's lone card is a row like the others", async () => {
  const pager = "<ul><li>Page 1<li>Page 2</ul>";
  await using page = await open({
    "/": `<div id=l>${cards(1, 2, 3)}</div>${pager}<a href=/2>Next</a>`,
    "/2": `<div id=l>${cards(4)}</div>${pager}`,
  }, {});
  for (const list of [undefined, "#l"]) {
    const inputs = { startUrl: page.site.url(), list, pagination: { next: { selector: "a" } } };
    const { result } = await page.call("templates_run", { template_id: "paginated_extract", inputs });
    assert.deepEqual(result.pages[1].rows, [{ title: "A4", price: "$4" }]);
  }
});

Deno.test("items keep the numbers that the page shows, and styles strike text out", async () => {
  await using page = await open(`<main><ol start=4><li>a<li value=9>b<li>c</ol><ol reversed><li>d<li>e</ol>
    <ol type=a start=26><li>f<li>g</ol><ol type=I start=14><li>h</ol>
    <p><span style="text-decoration:line-through">$10</span> $8</main>`);
  assert.equal(
    (await page.call("browser_read")).text,
    "4. a\n9. b\n10. c\n\n2. d\n1. e\n\nz. f\naa. g\n\nXIV. h\n\n~~$10~~ $8",
  );
});
