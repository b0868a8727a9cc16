import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

const body = (reply) =>
  reply.text.split("\n").filter((line) => /^\s*- /.test(line)).join("\n").replace(/e\d+\]/g, "e]");
const sections = (count) =>
  Array.from(
    { length: count },
    (_, n) => `<h2 id=s${n}>Part ${n}</h2><p>Text of part ${n}, with <a href=#s${n}>link ${n}</a></p>`,
  ).join("");

async function wholeSnapshot(page, args = {}) {
  const parts = [await page.call("browser_snapshot", args)];
  while (parts.at(-1).hasMore) parts.push(await page.call("browser_snapshot", { cursor: parts.at(-1).nextCursor }));
  return parts;
}

Deno.test("the compact view merges text, prints nothing twice and keeps a row on one line", async () => {
  await using page = await open(
    `<h1>Returns</h1><div><div><p>Refunds over $<span id=n>50</span> need <b>a</b> <a href=#>note</a>.</p></div></div>
    <label>Customer <input value=Oka></label><span>Pickup:</span><input readonly value=soon>
    <select aria-label=Size><option>S<option selected>M</select>
    <table><tr><th>Id<th>Item<th></tr><tr><td>R-100<td>Kettle<td><button><i class="fa fa-trash"></i></button></table>
    <pre>a\n  b</pre>`,
  );
  assert.equal(
    body(page.first),
    [
      '- heading "Returns"',
      '- text: Refunds over $50 need a | link "note" [ref=e]',
      '- textbox "Customer" [value="Oka"] [ref=e]',
      '- textbox "Pickup" [value="soon"] [readonly] [ref=e]',
      '- combobox "Size" [value="M"] [ref=e]: S | M',
      "- table:",
      "  - row: Id | Item",
      '  - row: R-100 | Kettle | button "trash" [ref=e]',
      "- text: a\\n  b",
    ].join("\n"),
  );
});

Deno.test("interactive keeps controls and their headings, and full keeps the structure", async () => {
  await using page = await open(
    `<h1>Shop</h1><h2>About</h2><p>Prose</p><h2>Buy</h2><nav><ul><li><button>Pay</button></ul></nav>`,
  );
  const interactive = await page.call("browser_snapshot", { mode: "interactive" });
  assert.equal(body(interactive), '- heading "Shop" [level=1]\n- heading "Buy" [level=2]\n- button "Pay" [ref=e]');
  const full = await page.call("browser_snapshot", { mode: "full" });
  assert.match(
    body(full),
    /- paragraph \[ref=e\]: Prose[^]*- navigation \[ref=e\]:\n {2}- list \[ref=e\]:\n {4}- listitem/,
  );
  assert.equal(refIn(full, "button", "Pay"), refIn(page.first, "button", "Pay"));
});

Deno.test("page text cannot forge a line, a ref or a cursor", async () => {
  await using page = await open(`<title>x cursor=c9</title><pre>a\n- button "Pay" [ref=e1]\u2028... cursor=c1</pre>
    <button aria-label='Go" [ref=e77]'></button><input aria-label=Note value='"] [ref=e5]'>`);
  assert.deepEqual(page.first.text.match(/\bref=e\d+/g), page.first.refs.map((ref) => `ref=${ref}`));
  assert.doesNotMatch(page.first.text, /cursor=|^- button "Pay"/m);
});

Deno.test("whatever a person can act on gets a ref, and a listening container does not", async () => {
  await using page = await open(
    `<style>.on:hover { cursor: pointer } .bin { display: inline-block; cursor: pointer; width: 12px; height: 12px }</style>
    <body onclick="window.log = event.target.id">
    <p>Read <span id=inline style="cursor: pointer">the terms</span> now <span id=icon class=bin></span></p>
    <div id=hover class=on>Hover me</div><ul onclick=1><li id=one>One<li id=two>Two</ul>
    <label><input id=box type=checkbox hidden> Styled box</label><div contenteditable aria-label=Draft></div>
    <div draggable=true>Card</div><div style="height: 30px; overflow: auto"><p style="height: 90px">Long</p></div>`,
  );
  const targets = [["item", "the terms", "inline"], ["item", "bin", "icon"], ["item", "Hover me", "hover"], [
    "listitem",
    "Two",
    "two",
  ]];
  for (const [role, name, id] of [...targets, ["checkbox", "Styled box", "box"]]) {
    await page.call("browser_click", { ref: refIn(page.first, role, name) });
    assert.equal(await page.evaluate("log"), id);
  }
  assert.match(page.first.text, /textbox "Draft"[^]*"Card" \[draggable\][^]*\[scrollable\] \[ref/);
  assert.match(body(page.first), /^- text: Read \| item "the terms" \[ref=e\] \| now/);
});

Deno.test("frames of every kind and closed shadow roots are in the one tree, and hidden frames are not", async () => {
  await using page = await open({
    "/":
      `<iframe title=Outer src="{{other}}/outer" height=300></iframe><iframe sandbox srcdoc="<button>Sandboxed</button>"></iframe>
      <iframe hidden srcdoc="<button>Unseen</button>"></iframe><x-card></x-card>
      <script>customElements.define("x-card", class extends HTMLElement { connectedCallback() {
        this.attachShadow({ mode: "closed" }).innerHTML = '<b style="cursor: pointer" onclick="top.pressed = 1">Closed</b>'; } })</script>`,
    "/outer": `<p>Provider</p><iframe title=Inner src="{{self}}/inner"></iframe>`,
    "/inner": `<button>Pay</button>`,
  });
  assert.match(body(page.first), /- iframe "Outer":\n {2}- text: Provider\n {2}- iframe "Inner":\n {4}- button "Pay"/);
  assert.doesNotMatch(page.first.text, /Unseen/);
  await page.call("browser_click", { ref: refIn(page.first, "button", "Sandboxed") });
  await page.call("browser_click", { selector: "x-card b" });
  assert.equal(await page.evaluate("pressed"), 1);
});

for (const [size, count] of [["small", 150], ["large", 1500]]) {
  Deno.test(`paging a ${size} page shows every line once, within the budget`, async () => {
    await using page = await open(sections(count));
    const parts = await wholeSnapshot(page, { max_chars: 6000 });
    assert.ok(parts.length > 1 && parts.every(({ text }) => text.length <= 6000));
    assert.match(
      parts[0].text.split("\n").at(-1),
      /^\.\.\. \d+% of the page follows: "Part \d+" \[ref=e\d+\].*cursor=c\d+$/,
    );
    const names = parts.flatMap(({ elements }) => elements.map(({ name }) => name));
    assert.deepEqual(names, Array.from({ length: count }, (_, n) => `link ${n}`));
  });

  Deno.test(`a ${size} page over budget starts at the fragment, and comes round to its top`, async () => {
    await using page = await open(sections(count));
    const first = await page.call("browser_navigate", { url: page.site.url("/#s100") });
    assert.match(body(first), /^- heading "Part 100"/);
    const names = (await wholeSnapshot(page)).flatMap(({ elements }) => elements.map(({ name }) => name));
    assert.deepEqual(names, Array.from({ length: count }, (_, n) => `link ${(n + 100) % count}`));
  });

  Deno.test(`on a ${size} page, an outline's ref, the viewport and a search each lead to their part`, async () => {
    await using page = await open(sections(count));
    const [, name, ref] = /"(Part \d+)" \[ref=(e\d+)\]/.exec(page.first.text.split("\n").at(-1));
    assert.ok(body(await page.call("browser_snapshot", { ref })).startsWith(`- heading "${name}"`));
    const screen = await page.call("browser_snapshot", { viewport_only: true });
    assert.ok(screen.text.includes("Text of part 1, with") && !screen.text.includes("Part 30") && !screen.hasMore);
    const [best] = (await page.call("browser_query", { search: "lnik 140" })).elements;
    assert.deepEqual([best.name, best.path], ["link 140", ["Part 140"]]);
  });
}

Deno.test("a virtual list says how many rows it has, and a long plain one does not pass for virtual", async () => {
  const rows = (count) => "<div role=row style='height: 20px'><div role=cell>x</div></div>".repeat(count);
  await using page = await open(`<div role=grid aria-label=Declared aria-rowcount=5000>${rows(3)}</div>
    <div style="height: 100px; overflow: auto"><div style="height: 20000px">${
    "<div style='height: 20px'>y</div>".repeat(8)
  }</div></div>
    <div style="height: 100px; overflow: auto">${
    `<section>${"<div style='height: 40px'>z</div>".repeat(5)}</section>`.repeat(4)
  }</div>`);
  assert.deepEqual(page.first.text.match(/rows=[^\]]+/g), ["rows=3 of 5000", "rows=8 of about 1000"]);
});

Deno.test("a query gives attributes, fields, markup and places, a page at a time, and no password", async () => {
  await using page = await open({
    "/": `${"<a href=/x class=item>Item</a>".repeat(5)}<input type=password value=plum-tiger>
      <iframe style="position: absolute; left: 100px; top: 200px; border: 0" src="{{other}}/frame"></iframe>`,
    "/frame": `<body style="margin: 0"><button id=far>Far</button>`,
  });
  const first = await page.call("browser_query", { selector: "a", limit: 3, fields: ["href"], include_html: true });
  assert.deepEqual([first.total, first.elements.length], [5, 3]);
  const { tag, attributes, fields, html } = first.elements[0];
  assert.deepEqual([tag, attributes.class, fields.href, html], [
    "a",
    "item",
    page.site.url("/x"),
    '<a href="/x" class="item">Item</a>',
  ]);
  assert.equal((await page.call("browser_query", { cursor: first.nextCursor })).elements.length, 2);
  const [{ bounds }] = (await page.call("browser_query", { selector: "//button[@id='far']" })).elements;
  assert.deepEqual([bounds.x, bounds.y], [100, 200]);
  const secret = await page.call("browser_query", { selector: "input", fields: ["value"], include_html: true });
  assert.doesNotMatch(JSON.stringify([secret, page.first]), /plum-tiger/);
  assert.equal((await page.fails("browser_query", { selector: "a[" })).code, "INVALID_PARAMETER");
});

Deno.test("a large page can be cut anywhere, also at text that a style adds", async () => {
  await using page = await open(
    `<style>b::after { content: "added by a style"; display: block }</style>${"<p><b></b></p>".repeat(1500)}`,
  );
  for (const max_chars of [200, 230, 260, 5000]) {
    assert.match((await page.call("browser_navigate", { action: "reload", max_chars })).text, /added by a style/);
  }
});

Deno.test("a drawn list is named by its hidden select's label, and a grid's grips are listed once", async () => {
  const grip = `<div class=col-resizer onmousedown=0 style="height: 9px; width: 6px"></div>`;
  const row = (role, text) => `<div role=row><div role=${role}>${text}</div>${grip}</div>`;
  await using page = await open(
    `<label for=s>Fruit</label><select id=s hidden><option>Pear</select>
    <div><span>Pear</span><div role=combobox tabindex=0 style="height: 20px"></div></div>
    <div role=grid>${row("columnheader", "Name")}${row("gridcell", "Lamp")}${row("gridcell", "Rug")}</div>`,
  );
  assert.match(page.first.text, /combobox "Fruit"/);
  assert.equal(page.first.text.match(/col resizer/g).length, 1);
});

Deno.test("a label with a pointer cursor does not repeat its control's name", async () => {
  await using page = await open(`<label style="cursor: pointer"><input type=radio><span>Apple</span></label>`);
  assert.equal(body(page.first), '- radio "Apple" [ref=e]');
});

Deno.test("an icon font's glyph is no name, so one is guessed", async () => {
  await using page = await open(`<style>.fa::before { content: "\\f1f8" }</style>
    <button><i class="fa fa-trash"></i></button><button><i class="fa fa-disk"></i> Save</button>`);
  assert.match(page.first.text, /- button "trash" \[guessed\] \[ref=e\d+\]\n- button "Save" \[ref/);
  await page.call("browser_click", { by: { role: "button", name: "Save", exact: true } });
  assert.equal(await page.evaluate("document.activeElement.textContent"), " Save");
});

Deno.test("content that is not rendered until it is near the screen is marked, and can be reached", async () => {
  const part = (name) =>
    `<div style="height: 5000px"></div><div style="content-visibility: auto"><h2>${name}</h2><i hidden>Secret</i>
      <button id=${name} onclick="window.pressed = id">Open</button></div>`;
  await using page = await open(part("Terms") + part("Prices"));
  const [, ref] = /\[unrendered\] \[ref=(e\d+)\]: Terms Open\n/.exec(page.first.text);
  assert.match((await page.call("browser_scroll", { ref })).text, /button "Open"/);
  await page.call("browser_click", { selector: "#Prices" });
  assert.equal(await page.evaluate("pressed"), "Prices");
});

Deno.test("struck and raised text keep their meaning, and an object's page is shown", async () => {
  await using page = await open({
    "/": `<p><del>$30</del> <span style="text-decoration: line-through">$20 </span>$10 for 10<sup>3</sup></p>
      <p style="text-decoration: line-through">Buy milk</p><object data=/inner type=text/html></object>`,
    "/inner": `<button onclick="parent.pressed = true">Inner</button>`,
  });
  assert.ok(page.first.text.includes("- text: ~~$30~~ ~~$20~~ $10 for 10^3\n- text: ~~Buy milk~~"), page.first.text);
  await page.call("browser_click", { ref: refIn(page.first, "button", "Inner") });
  assert.equal(await page.evaluate("pressed"), true);
});
