import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const PAGE = `<style>
    #panel, #working, .even tr:nth-child(even) { display: none }
    #more:checked ~ #panel, .busy #working { display: block }
  </style>
  <input type=checkbox id=more><input id=find oninput="rows().forEach((it) => it.hidden = !it.textContent.includes(value))">
  <button id=sort onclick="table.tBodies[0].append(...rows().reverse())">Sort</button>
  <button id=halve onclick="table.classList.toggle('even')">Halve</button>
  <button id=all onclick="rows().forEach((it) => it.querySelector('input').checked = true)">All</button>
  <button id=work onclick="document.body.classList.add('busy')">Work</button>
  <button id=mark onclick="document.body.classList.toggle('marked')">Mark</button>
  <p id=panel>Details</p>
  <table id=table><thead><tr><th>Pick<th>Name<tbody>${
  Array.from({ length: 700 }, (_, n) => `<tr><td><input type=checkbox aria-label="Pick ${n}"><td>Item ${n}.`).join("")
}</table>
  <p id=working style="position: fixed; top: 0; right: 0">Working</p>
  <script>const rows = () => [...table.tBodies[0].rows]</script>`;

const FILLER = Array.from({ length: 1500 }, (_, n) => `<p>Line ${n}`).join("");

const click = async (page, id) => (await page.call("browser_click", { selector: `#${id}` })).diff;
const has = (lines, text) => lines.some((line) => line.includes(text));

Deno.test("on a large page, what style or script shows without a mutation there is reported", async () => {
  await using page = await open(PAGE);
  assert.deepEqual((await click(page, "more")).added, ["- text: Details"]);
  assert.deepEqual((await click(page, "more")).removed, ["- text: Details"]);
  assert.deepEqual((await click(page, "work")).added, ["- text: Working"]);
  assert.ok(has((await click(page, "all")).updated, `"Pick 3" [checked]`));
  assert.equal((await click(page, "mark")).changed, false);
});

Deno.test("on a large page, sorting and filtering say what the screen has gained and lost", async () => {
  await using page = await open(PAGE);
  const halved = await click(page, "halve");
  assert.deepEqual([has(halved.removed, "Item 1."), has(halved.removed, "Item 2.")], [true, false]);
  assert.ok(has((await click(page, "halve")).added, "Item 1."));
  assert.ok(has((await click(page, "sort")).added, "Item 698."));
  assert.ok(has((await click(page, "sort")).updated, "Item 0."));
  const find = async (text) => (await page.call("browser_fill", { selector: "#find", text })).diff;
  assert.ok(has((await find("Item 555")).added, "Item 555."));
  assert.ok(has((await find("none")).removed, "Item 555."));
  assert.equal(await page.evaluate("rows().filter((it) => !it.hidden).length"), 0);
});

Deno.test("a second search of a large page finds what has changed far from the screen, by script or by style", async () => {
  await using page = await open(`<style id=sheet>#quince { display: none }</style><button>Top</button>${FILLER}
    <div><p id=quince>Quince jam</div><div><p id=pear>Pear tart</div><dialog id=ask>Plum pie</dialog>`);
  const found = async (search) => (await page.call("browser_query", { search })).elements.map(({ text }) => text);
  assert.deepEqual([await found("pear"), await found("quince")], [["Pear tart"], []]);
  await page.evaluate("pear.textContent = 'Medlar tart'");
  assert.deepEqual([await found("pear"), await found("medlar")], [[], ["Medlar tart"]]);
  await page.evaluate("sheet.sheet.deleteRule(0)");
  assert.deepEqual(await found("quince"), ["Quince jam"]);
  await page.evaluate("ask.showModal()");
  assert.deepEqual(new Set(await found("plum")), new Set(["Plum pie"]));
  await page.evaluate("ask.close()");
  assert.deepEqual([await found("plum"), await found("medlar")], [[], ["Medlar tart"]]);
});

Deno.test("on a large page, what a style slides in or opens out far from the target is reported each time", async () => {
  await using page = await open(`<style>#far { position: absolute; left: -900px; top: 300px }
    #shut { max-height: 0; overflow: hidden } body:has(#slide:checked) #far { left: 500px }
    body:has(#grow:checked) #shut { max-height: none }</style>
    <div><input type=checkbox id=slide><input type=checkbox id=grow>${"<i> </i>".repeat(80)}</div>
    <div><p id=far>Drawer</div><div id=shut>Notes</div>${FILLER}`);
  for (let round = 0; round < 2; round++) {
    assert.deepEqual((await click(page, "slide")).added, ["- text: Drawer"]);
    assert.deepEqual((await click(page, "slide")).removed, ["- text: Drawer"]);
    assert.ok(has((await click(page, "grow")).added, "Notes"));
    assert.deepEqual((await click(page, "grow")).removed, ["- text: Notes"]);
  }
});

Deno.test("a second search of a small page finds what a style alone has moved into view", async () => {
  await using page = await open(
    `<style id=sheet>#quince { position: absolute; left: -900px }</style><p id=quince>Quince jam<p>Pear tart`,
  );
  const total = async (search) => (await page.call("browser_query", { search })).total;
  assert.deepEqual([await total("pear"), await total("quince")], [1, 0]);
  await page.evaluate("sheet.sheet.cssRules[0].style.left = '10px'");
  assert.equal(await total("quince"), 1);
});

Deno.test("among very many buttons, a query by role finds each that has the name, whatever gives it that", async () => {
  await using page = await open(`<style>.worded::after { content: " invoice" }</style>
    ${"<button>Edit</button>".repeat(300)}${FILLER}
    <button>Send <b>invoice</b></button><button aria-label="Send invoice">Edit</button>
    <button class=worded>Send</button><button><img alt="Send invoice" width=9 height=9></button>
    <button><svg width=9 height=9><title>Send invoice</title></svg></button><input type=button value="Send invoice">
    <label for=go>Send invoice</label><button id=go>Go</button>`);
  const total = async (name) => (await page.call("browser_query", { by: { role: "button", name } })).total;
  assert.deepEqual([await total("Send invoice"), await total("invoice")], [7, 7]);
});

const define = (name, html, mode = "open") =>
  `customElements.define("${name}", class extends HTMLElement {
    constructor() { super(); this.attachShadow({ mode: "${mode}" }).innerHTML = "${html}" } });`;
/** Buttons whose names are not their text. */
const ODDLY_NAMED = {
  "Close": "<button><svg width=12 height=12><title>Close</title><rect width=12 height=12 /></svg></button>",
  "Submit": "<input type=submit>",
  "Delete draft": "<x-slot>draft</x-slot>",
  "Next page": `<style>.next::before { content: "Next " }</style><button class=next>page</button>`,
  "Halfway": "<button>Half<span hidden>zz</span>way</button>",
  "Sealed": "<x-closed></x-closed>",
  "bars":
    `<button><i class="fa fa-bars" style="display: inline-block; width: 20px; height: 20px; background: gray"></i></button>`,
};

Deno.test("on a large page, a whole name that is not a control's text wins over a part of another", async () => {
  const pairs = Object.entries(ODDLY_NAMED).map(([name, html]) =>
    `<div><span onclick="reached.push('${name}')">${html}</span> <button>${name} and more</button></div>`
  );
  await using page = await open(`${FILLER}${pairs.join("")}<script>var reached = [];
    ${define("x-slot", "<button>Delete <slot></slot></button>")} ${
    define("x-closed", "<button>Sealed</button>", "closed")
  }</script>`);
  for (const name of Object.keys(ODDLY_NAMED)) {
    for (const by of [name, { role: "button", name }]) {
      await page.call("browser_navigate", { action: "reload" });
      await page.call("browser_click", { by });
      assert.deepEqual(await page.evaluate("reached"), [name], JSON.stringify(by));
    }
  }
});

Deno.test("a repeated search of a large page follows changes that leave no mutation where they show", async () => {
  await using page = await open(`<span id=label hidden>Apple</span>${FILLER}<input id=field value=Pear>
    <button aria-labelledby=label>x</button><style>#late { visibility: hidden }</style><button id=late>Plum</button>`);
  const changes = {
    Zebra: `field.value = "Zebra"`,
    Walrus: `label.textContent = "Walrus"`,
    Plum: `late.animate({ visibility: ["visible", "visible"] }, { fill: "forwards" })`,
  };
  for (const [search, change] of Object.entries(changes)) {
    assert.equal((await page.call("browser_query", { search })).total, 0);
    await page.evaluate(`void (${change})`);
    assert.equal((await page.call("browser_query", { search })).total, 1, search);
  }
});
