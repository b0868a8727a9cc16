import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const namesIn = (reply, role?: string): string[] =>
  reply.elements.filter((it) => !role || it.role === role).map(({ name }) => name);
const PADDING = `<footer>${"<i></i>".repeat(1500)}</footer>`;
const svg = (path: string, more = ""): string =>
  `<svg width=16 height=16 viewBox="0 0 24 24" fill=none stroke=black ${more}><path d="${path}"/></svg>`;

Deno.test("a seen label outranks a placeholder, and a site's name, a heading or an error does not", async () => {
  await using page = await open(`<header><div>Acme</div><input placeholder="Search"></header>
    <div><h2>Parts</h2><input placeholder="Filter"></div>
    <div><div>Dose</div><div style="color: red">Required field</div><input id=dose placeholder="one a day"></div>
    <div><div>Town</div><small>As on your card</small><div><input></div></div>
    <div style="display: flex"><label>Height</label><div><input><select name=unit><option>cm</select></div></div>
    <div><span>Total:</span> <span>Nothing</span> <input name=coupon></div>`);
  assert.deepEqual(namesIn(page.first, "textbox"), ["Search", "Filter", "Dose", "Town", "Height", "coupon"]);
  const guessed = page.first.elements.filter(({ states }) => states.includes("guessed"));
  assert.deepEqual(guessed.map(({ name }) => name), ["unit", "coupon"]);
  await page.call("browser_fill", { by: { label: "Dose" }, text: "two" });
  await page.call("browser_type", { by: { role: "textbox", name: "one a day" }, text: "!" });
  assert.equal(await page.evaluate("dose.value"), "two!");
});

Deno.test("a check box takes the label on its own side, and one that leads a record selects it", async () => {
  const row = (name: string): string =>
    `<div style="display: flex"><input type=checkbox><div>${name[0]}X</div><div>${name}</div><div>Today</div></div>`;
  await using page = await open(`<div>Salt <input type=checkbox> Pepper <input type=checkbox></div>
    <div><input type=checkbox> Oil <input type=checkbox> Butter</div>${row("Ann")}${row("Bo")}`);
  assert.deepEqual(namesIn(page.first), ["Salt", "Pepper", "Oil", "Butter", "Select", "Select"]);
});

Deno.test("a field in a table is named by its column, and an empty cell by nothing", async () => {
  await using page = await open(`<table><tr><th>Artikel<th>Bestand<th>Notiz
    <tr><th>Lampe<td><input name=a><td class="figure nowrap" style="cursor: pointer">
    <tr><th>Vase<td><input name=b><td></table>`);
  assert.deepEqual(namesIn(page.first), ["Bestand", "", "Bestand"]);
  await page.call("browser_fill_form", { fields: [{ name: "Bestand", row: "Vase", value: "4" }] });
  assert.equal(await page.evaluate("document.querySelector('[name=b]').value"), "4");
});

Deno.test("an icon button goes by its title, its ligature, its shape or its colour", async () => {
  const swatch = (colour: string): string =>
    `<div style="width: 30px; height: 30px; cursor: pointer; background: ${colour}"></div>`;
  await using page = await open(`<button title="Unsubscribe">🚫</button><button>+</button>
    <button><span class=material-icons>more_vert</span></button>
    <button><i style="font-family: 'Material Icons'">add</i> New</button><h2><i class=material-icons>inbox</i>Mail</h2>
    <button>${svg("M6 6l12 12M18 6L6 18")}</button><button>${svg("m9 6 6 6-6 6", 'style="rotate: 90deg"')}</button>
    <div>${["red", "oklch(0.6 0.2 145)", "#00f", "#22e"].map(swatch).join("")}</div>`);
  assert.deepEqual(namesIn(page.first, "button"), ["Unsubscribe", "+", "more vert", "New", "cross", "arrow down"]);
  assert.deepEqual(namesIn(page.first).slice(-4), ["red", "green", "blue #0000ff", "blue #2222ee"]);
  assert.doesNotMatch(page.first.text, /_vert|add|inbox/);
});

Deno.test("an icon in a clickable box has a ref only if it may act alone", async () => {
  await using page = await open(`<style>div, .star { cursor: pointer }</style>
    <div>${svg("M2 2h20v20H2z")} Inbox ${svg("m9 6 6 6-6 6")}</div>
    <div><span class=star title=Star>☆</span> Memo</div><div>Oslo ${svg("M6 6l12 12M18 6L6 18")}</div>`);
  assert.equal(page.first.elements.length, 5);
  assert.ok(["Inbox", "Star", "cross"].every((it) => namesIn(page.first).includes(it)), page.first.text);
});

Deno.test("a page of any size takes the same roles and names", async () => {
  const controls = `<button onclick="hits.push('draft')">Save draft</button>
    <button title="Next page" onclick="hits.push('next')">›</button>
    <div style="cursor: pointer" onclick="hits.push('inbox')"><span>Inbox</span> <b>10</b></div>
    <input type=checkbox id=wrap hidden onclick="hits.push('wrap')"><label for=wrap>Gift wrap</label>
    <div><div>Pickup date</div><input placeholder=soon onclick="hits.push('date')"></div>
    <div><span style="display: inline-block; width: 14px; height: 14px; border: 1px solid; cursor: pointer"
      onclick="hits.push('tick')"></span> Urgent</div>
    <table><tr><th>Name<th>Town<tr><td onclick="hits.push('ann')">Ann Reed<td onclick="hits.push('ann')">Leith</table><script>hits = []</script>`;
  const far = `<p>${"Some words. ".repeat(3000)}</p>`;
  await using page = await open({ "/": controls, "/large": far + controls + PADDING });
  const ways = [
    [{ name: "DRAFT" }, "draft"],
    [{ role: "button", name: "next page" }, "next"],
    [{ role: "button", name: "›" }, "next"],
    [{ name: "Inbox 10" }, "inbox"],
    [{ role: "item", name: "Inbox" }, "inbox"],
    [{ role: "checkbox", name: "Gift wrap" }, "wrap"],
    [{ role: "textbox", name: "Pickup" }, "date"],
    [{ name: "Pickup date" }, "date"],
    [{ role: "checkbox", nth: 1 }, "tick"],
    [{ label: "Urgent" }, "tick"],
    [{ role: "row", name: "Ann Reed" }, "ann"],
  ];
  for (const path of ["/", "/large"]) {
    await page.call("browser_navigate", { url: page.site.url(path) });
    for (const [by] of ways) await page.call("browser_click", { by });
    assert.deepEqual(await page.evaluate("hits"), ways.map(([, hit]) => hit));
  }
});

Deno.test("a list is not named by the menu over it, a remark in its tooltip, or its chips", async () => {
  const tipped = (tip: string, caption: string): string =>
    `<div role=combobox tabindex=0 title="${tip}" aria-label="${tip}">${caption}
      <div hidden><div role=option>Ann</div><div role=option>Bo</div></div></div><hr>`;
  const chip = (text: string): string => `<span style="background: silver">${text}<button>×</button></span>`;
  await using page = await open(
    `<div><div role=menu aria-expanded=false style="cursor: pointer">Projects</div><div>None</div></div>
    <div><div role=combobox tabindex=0><b>Assignees</b></div></div>
    ${tipped("Shows at most thirty people", "Author")}${tipped("Who is to check the work", "Ann")}
    <div><label>Tools</label><div style="cursor: text" onclick="">${chip("Saw")}${
      chip("Axe")
    }<input role=combobox></div></div>
    <button role=menu aria-expanded=false>Add file</button>`,
  );
  assert.deepEqual(namesIn(page.first, "combobox"), ["Assignees", "Author", "Who is to check the work", "Tools"]);
  assert.deepEqual(namesIn(page.first, "menu"), ["Projects", "Add file"]);
  assert.deepEqual(namesIn(page.first, "item"), []);
});

Deno.test("far down a large table, a name and a row are enough", async () => {
  const row = (at: number): string =>
    `<tr><td>Chair ${at}. ${"Of oak. ".repeat(20)}<td><input id=p${at}><td><a href=#${at}>Open it</a>${
      "<i></i>".repeat(35)
    }`;
  const rows = Array.from({ length: 150 }, (_, at) => row(at)).join("");
  await using page = await open(
    `<table aria-label="Open prices"><tr><th>Name<th><a href=#sort>Price</a><th>More${rows}</table>`,
  );
  await page.call("browser_click", { by: { name: "Open" }, row: "Chair 100." });
  await page.call("browser_fill", { by: { name: "Price" }, row: "Chair 140.", text: "7" });
  assert.deepEqual(await page.evaluate("[p140.value, location.hash]"), ["7", "#100"]);
});
