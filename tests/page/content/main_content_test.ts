import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const prose = (word, count = 6) =>
  Array.from(
    { length: count },
    (_, at) =>
      `<p>${word} ${at}: the harbour was dredged again this spring, and the ferries have since kept to their timetable on all but the very lowest of the tides.</p>`,
  ).join("");
const menu = (count) =>
  `<div>${
    Array.from({ length: count }, (_, at) => `<div><a href=/${at}>Section number ${at}</a></div>`).join("")
  }</div>`;
const ARTICLE = '<meta property="og:type" content="article">';

async function read(html) {
  await using page = await open(html);
  const { text } = await page.call("browser_read", { format: "text", max_chars: 1e6 });
  const [main, rest = ""] = text.split("[Outside the main content]");
  return { main, rest, view: page.first.text };
}

Deno.test("an article with no landmarks comes first, in the view too, and nothing around it is lost", async () => {
  const { main, rest, view } = await read(`${ARTICLE}${menu(400)}<div><h1>Tides</h1><div>${prose("Story")}
    <div class=share-bar>Tell a friend</div></div><div id=comments>${prose("Reader", 9)}</div></div>`);
  assert.match(main, /^Tides\s+Story 0.*Story 5/s);
  assert.doesNotMatch(main, /Section|Reader|friend/);
  for (const word of ["Section number 399", "Reader 8", "Tell a friend"]) assert.ok(rest.includes(word), word);
  assert.match(view, /Story 0/);
});

const OTHERS = {
  shop: [
    `<meta property="og:type" content="product">${menu(9)}<div><h1>Lamp</h1><div class=price>$19</div><div>${
      prose("About")
    }</div>
    <div class=rating>4.5 stars</div></div>`,
    ["$19", "4.5 stars", "About 5"],
  ],
  "shop that does not say so": [
    `${menu(9)}<div><div><h1>Lamp</h1><b>$19</b><button>Add to basket</button></div><div>${prose("About")}</div></div>`,
    ["$19", "Add to basket", "About 5"],
  ],
  forum: [
    `${menu(9)}<div><h1>Late ferries</h1><div class=post>${
      prose("Asked")
    }</div><div class="post reply"><b class=author>skipper</b>${prose("Answered", 2)}</div>
    <div class="post reply">Thanks</div></div>`,
    ["Asked 0", "skipper", "Answered 1", "Thanks"],
  ],
  manual: [
    `${ARTICLE}${menu(9)}<main><h1>tide()</h1>${
      prose("Said")
    }<pre>tide(port)</pre><table class=meta><tr><th>Name<th>Type<tr><td>port<td>string</table></main>`,
    ["tide(port)", "port\tstring", "Said 5"],
  ],
  dashboard: [
    `<nav>${menu(9)}</nav><main><h1>Today</h1><div class=meta>41 crossings</div><aside>3 late</aside><div>${
      prose("Note")
    }</div></main>`,
    ["41 crossings", "3 late", "Note 5"],
  ],
};

for (const [kind, [html, kept]] of Object.entries(OTHERS)) {
  Deno.test(`a ${kind} keeps its content in the main part`, async () => {
    const { main } = await read(html);
    for (const words of kept) assert.ok(main.includes(words), `${words} is not in:\n${main}`);
  });
}

Deno.test("a manual's sidebar is outside its content, even within the landmark", async () => {
  for (const count of [1, 12]) {
    const { main, rest } = await read(`<main><nav>${menu(12)}</nav><article><h1>Tides</h1>${prose("Said", count)}
      <h2>See also</h2><ul><li><a href=/a>Ferries</a><li><a href=/b>Fares</a></ul>${prose("End", 1)}</article></main>`);
    assert.match(main, /^Tides.*Said 0.*See also.*Fares.*End 0/s);
    assert.match(rest, /Section number 11/);
    assert.doesNotMatch(main, /Section/);
  }
});

Deno.test("every word is on one side or the other, once", async () => {
  const mark = (html) =>
    html.replace(/(Section number|Story|Reader) (\d+)/g, (_, name, at) => `${name} w${name[1]}${at}w`);
  const html = mark(`${menu(30)}<div>Loose wa0w${prose("Story")}wa1w<ol><li>wa2w<li><a href=/x>wa3w</a></ol>
    <div class=comments>${prose("Reader", 4)}</div></div><footer><table><tr><td>wa4w<td>wa5w</table></footer>`);
  const { main, rest } = await read(html);
  const marks = (text) => text.match(/w[a-z]\d+w/g).sort();
  assert.deepEqual(marks(main + rest), marks(html));
});
