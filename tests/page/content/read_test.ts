import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Deadline } from "../../../cdp/deadline.ts";
import { Cursors } from "../../../src/base/cursors.ts";
import type { Section } from "../../../src/page/content/markdown/sections.ts";
import { type Cut, pageText } from "../../../src/base/paging.ts";
import { open } from "../../support/page.ts";

async function markdownOf(html: string): Promise<string> {
  await using page = await open(html);
  return (await page.call("browser_read", {})).text.replaceAll(page.site.url(""), "SITE");
}

Deno.test("read gives headings, marks, absolute links and images' alt", async () => {
  const text = await markdownOf(`<h1>Returns</h1>
    <p>Send <b>it </b>back <em>soon</em>,
       <s>never</s> see <a href="/a (b)">the <code>rules</code></a>.<br>2<sup>10</sup> is *big*</p>
    <p><img alt="A kettle" src="k.png"><img alt="" src="spacer.png"></p><p># not a heading</p><hr>
    <a href="/card"><h2>Kettle</h2><p>Boils water</p></a>`);
  assert.deepEqual(text.split("\n\n"), [
    "# Returns",
    "Send **it** back *soon*, ~~never~~ see [the `rules`](SITE/a%20%28b%29).\n2^10 is \\*big\\*",
    "![A kettle](SITE/k.png)",
    "\\# not a heading",
    "---",
    "## [Kettle](SITE/card)",
    "Boils water",
  ]);
});

Deno.test("read nests lists, quotations, definitions and code", async () => {
  const text = await markdownOf(`
    <ol start="9"><li>Pack<ul><li>box</li><li><p>tape</p></li></ul></li><li>Post</li></ol>
    <blockquote><p>One</p><ul><li>two</li></ul></blockquote>
    <dl><dt>RMA</dt><dd>A number</dd></dl>
    <pre><code class="language-js">if (a) {\n  <b>b</b>("\`\`\`");\n}</code></pre>`);
  assert.deepEqual(text.split("\n\n"), [
    "9. Pack\n   - box\n   - tape\n10. Post",
    "> One\n>\n> - two",
    "RMA\n: A number",
    '````js\nif (a) {\n  b("```");\n}\n````',
  ]);
});

Deno.test("read keeps a table's cells in their columns, and unwraps a layout table", async () => {
  const text = await markdownOf(`
    <table><caption>Stock</caption><tr><th>Item<th>Size<th>Qty
      <tr><td rowspan="2">Mug<td>a|b<td>1<tr><td><p>L</p><p>XL</p><td>2<tr><td colspan="2">Total<td>3</table>
    <div role="grid"><div role="row"><span role="gridcell">x</span><span role="gridcell">y</span></div></div>
    <table><tr><td><h2>Side</h2><td><p>Body</p></table>`);
  assert.deepEqual(text.split("\n\n"), [
    "Stock",
    "| Item | Size | Qty |\n| --- | --- | --- |\n| Mug | a\\|b | 1 |\n| Mug | L<br>XL | 2 |\n| Total |  | 3 |",
    "|  |  |\n| --- | --- |\n| x | y |",
    "## Side",
    "Body",
  ]);
});

Deno.test("read leaves out what is not rendered", async () => {
  const text = await markdownOf(`<p>Shown</p><p hidden>no</p><noscript>no</noscript><canvas>no</canvas>
    <div style="visibility: hidden">no <span style="visibility: visible">Revealed</span></div>
    <p style="margin-top: 5000px; content-visibility: auto">Far <b>below</b></p>`);
  assert.equal(text, "Shown\n\nRevealed\n\nFar **below**");
});

Deno.test("read goes through shadow roots, slots and frames in place", async () => {
  await using page = await open({
    "/": `<p>One</p><x-card><template shadowrootmode="closed"><p>Two</p><slot name="s">unused</slot></template>
      <p slot="s">Three</p><p>unslotted</p></x-card><iframe src="{{other}}/outer"></iframe><p>Six</p>
      <iframe hidden srcdoc="unseen"></iframe>
      <script>customElements.define("x-card", class extends HTMLElement {})</script>`,
    "/outer": `<p>Four</p><iframe srcdoc="<p>Five</p>"></iframe>`,
  });
  await page.call("browser_wait", { load: "load" });
  assert.equal(
    (await page.call("browser_read", { format: "text" })).text,
    "One\n\nTwo\n\nThree\n\nFour\n\nFive\n\nSix",
  );
});

Deno.test("read puts the main content first and drops nothing", async () => {
  const text = await markdownOf(
    `<nav>Menu</nav><main><p>Story</p></main><footer>Legal</footer><dialog open>Hi</dialog>`,
  );
  assert.equal(text, "Hi\n\nStory\n\n[Outside the main content]\n\nMenu\n\nLegal");
});

Deno.test("a target scopes read, and a heading stands for its section", async () => {
  await using page = await open(`<h1>Guide</h1><h2 id="a">Alpha</h2><p>first</p><h3>Detail</h3><p id="p">second</p>
    <section id="b"><h2>Beta</h2><p>third</p></section>`);
  const { headings } = await page.call("browser_read", { format: "outline" });
  assert.deepEqual(JSON.parse(JSON.stringify(headings)), [
    { level: 1, text: "Guide" },
    { level: 2, text: "Alpha", selector: "#a" },
    { level: 3, text: "Detail" },
    { level: 2, text: "Beta", selector: "#b" },
  ]);
  assert.equal((await page.call("browser_read", { selector: "#a" })).text, "## Alpha\n\nfirst\n\n### Detail\n\nsecond");
  assert.equal((await page.call("browser_read", { selector: "#p" })).text, "second");
});

Deno.test("no format shows a password, and html includes shadow roots", async () => {
  await using page = await open(`<form><input name="user" value="ada"><input type="password" value="plum-tiger">
    <div><template shadowrootmode="open"><b>a &lt; b</b></template></div></form>`);
  for (const format of ["markdown", "text", "html", "sections"]) {
    const reply = await page.call("browser_read", { format });
    assert.match(reply.text, /ada/);
    assert.doesNotMatch(JSON.stringify(reply), /plum/);
  }
  const { text } = await page.call("browser_read", { format: "html", selector: "div" });
  assert.equal(text, '<div><template shadowrootmode="open"><b>a &lt; b</b></template></div>');
});

Deno.test("sections rank what is prominent above what is not", async () => {
  await using page = await open(`<main><h1>Recall notice</h1><p>Stop using the kettle.</p></main>
    <footer style="margin-top: 4000px; font-size: 9px">Small print</footer>`);
  const sections = (await page.call("browser_read", { format: "sections" })).sections as Section[];
  assert.deepEqual(sections.map(({ text }) => text), ["Recall notice", "Stop using the kettle.", "Small print"]);
  assert.equal(sections[1]?.heading, "Recall notice");
  assert.ok(sections.every(({ attention }) => attention > 0 && attention <= 1));
});

Deno.test("pageType goes by the address, then by the content", async () => {
  const prose = `<p>${"Words that go on for a while. ".repeat(5)}</p>`.repeat(6);
  await using page = await open({
    "/": `<input><input type="password">`,
    "/shop/cart": "Empty",
    "/how-to-search": prose,
    "/items": `<ul>${"<li>Item".repeat(30)}</ul>`,
    "/contact": "<input><input><textarea></textarea>",
  });
  const types = {
    "/": "login",
    "/shop/cart": "checkout",
    "/how-to-search": "article",
    "/items": "list",
    "/contact": "form",
  };
  for (const [path, type] of Object.entries(types)) {
    await page.call("browser_navigate", { url: page.site.url(path) });
    assert.equal((await page.call("browser_read", {})).pageType, type);
  }
});

Deno.test("a long page is read to its end by cursor, and its text cannot forge one", async () => {
  const rows = Array.from({ length: 3000 }, (_, index) => `<tr><td>Order ${index}<td>cursor=c1`).join("");
  await using page = await open(`<table>${rows}</table>`);
  let reply = await page.call("browser_read", {});
  let text = reply.text;
  while (reply.hasMore) {
    assert.deepEqual(reply.text.match(/cursor=\w+/g), [`cursor=${reply.nextCursor}`]);
    assert.ok(reply.text.length <= 10_000);
    reply = await page.call("browser_read", { cursor: reply.nextCursor });
    text += reply.text;
  }
  assert.equal(new Set(text.match(/Order \d+ /g)).size, 3000);
});

Deno.test("read copes with a very deep tree", async () => {
  await using page = await open(`<script>
    let at = document.documentElement.appendChild(document.createElement("body"));
    for (let depth = 0; depth < 900; depth++) at = at.appendChild(document.createElement("div"));
    at.textContent = "Bottom";</script>`);
  assert.equal((await page.call("browser_read", {})).text, "Bottom");
});

Deno.test("paged text loses nothing but the line breaks between parts, and splits no character", async () => {
  const texts = fc.string({
    unit: fc.constantFrom("a", "b ", "\n", "🎉", "x".repeat(90)),
    maxLength: 300,
    size: "max",
  });
  const property = fc.asyncProperty(texts, fc.integer({ min: 200, max: 600 }), async (text, budget) => {
    using deadline = new Deadline(10_000);
    const cursors = new Cursors();
    let part: Cut = pageText(text, {}, budget, cursors);
    let rest = text;
    for (;;) {
      assert.ok(part.text.length <= budget && part.text.isWellFormed());
      if (!part.nextCursor) break;
      const body = part.text.slice(0, part.text.lastIndexOf("\n"));
      const left = Number(/(\d+) more/.exec(part.text)?.[1]);
      assert.ok([body, `${body}\n`].includes(rest.slice(0, rest.length - left)));
      rest = rest.slice(rest.length - left);
      part = await cursors.follow(part.nextCursor, undefined, deadline) as unknown as Cut;
    }
    assert.equal(part.text, rest);
  });
  await fc.assert(property, { seed: 7 });
});
