import assert from "node:assert/strict";
import { PADDING } from "../../support/layouts.ts";
import { open, refIn } from "../../support/page.ts";

const row = (role, texts, more = "") =>
  `<div role=row ${more} style="display: flex; height: 20px; width: max-content">${
    texts.map((it) => `<div role=${role} style="width: 200px">${it}</div>`).join("")
  }</div>`;
const panes = (...sides) => `<div style="display: flex">${sides.map((it) => `<div>${it}</div>`).join("")}</div>`;
const HEAD = ["Name", "Note", "Age"];
const numbered = (...cells) =>
  `<div role=row style="display: flex">${
    cells.map(([column, text]) => `<div role=gridcell aria-colindex=${column}>${text}</div>`).join("")
  }</div>`;

const GRIDS = {
  pinned: `<div role=grid>${
    panes(
      row("columnheader", ["Name"]) + row("gridcell", ["Ann"]) + row("gridcell", ["Bo"]),
      row("columnheader", ["Note", "Age"]) + row("gridcell", ["", 31]) + row("gridcell", ["x", 5]),
    )
  }</div>`,
  touching: panes(
    "<table><tr><th>Name<tr><td>Ann<tr><td>Bo</table>",
    "<table><tr><th>Note<th>Age<tr><td><td>31<tr><td>x<td>5</table>",
  ),
  headed: `<div role=grid><table><tr><th>Name<th>Note<th>Age</table>
    <table><tr><td>Ann<td><td>31<tr><td>Bo<td>x<td>5</table></div>`,
  sparse: `<div role=grid>${numbered([1, "Name"], [2, "Note"], [3, "Age"]).replaceAll("gridcell", "columnheader")}${
    numbered([1, "Ann"], [3, 31])
  }${numbered([3, 5], [1, "Bo"], [2, "x"])}</div>`,
  wide: `<div role=grid style="width: 300px"><div style="overflow: hidden">${row("columnheader", HEAD)}</div>
    <div style="overflow: auto">${row("gridcell", ["Ann", "", 31])}${row("gridcell", ["Bo", "x", 5])}</div></div>`,
  painted: "<canvas><table><tr><th>Name<th>Note<th>Age<tr><td>Ann<td><td>31<tr><td>Bo<td>x<td>5</table></canvas>",
};

Deno.test("a grid is read in whole rows, however it is drawn", async () => {
  await using page = await open(
    Object.entries(GRIDS).map(([id, html]) => `<section id=${id} style="margin: 20px">${html}</section>`).join(""),
  );
  for (const id of Object.keys(GRIDS)) {
    const read = async (format) => (await page.call("browser_read", { selector: `#${id}`, format })).text;
    assert.match(await read("csv"), /^Name,Note,Age\r?\nAnn,,31\r?\nBo,x,5\s*$/, id);
    assert.match(
      await read("markdown"),
      /^\| Name \| Note \| Age \|\n.*\n\| Ann \| {2}\| 31 \|\n\| Bo \| x \| 5 \|$/,
      id,
    );
  }
  assert.doesNotMatch(page.first.text, /\[hidden\]/);
});

Deno.test("a painted grid is scrolled until a row is there", async () => {
  await using page = await open(`<div style="position: relative; width: 300px; height: 150px">
    <canvas><table role=grid><tbody id=rows></tbody></table></canvas>
    <div id=pane style="position: absolute; inset: 0; overflow: auto"><div style="height: 1200px"></div></div></div>
    <script>(pane.onscroll = () => rows.innerHTML = Array.from({ length: 8 },
      (_, n) => "<tr><td>Payee " + (n + Math.floor(pane.scrollTop / 20))).join(""))()</script>`);
  for (const [selector, until] of [["#pane", "Payee 20"], ["canvas", "Payee 45"]]) {
    await page.call("browser_scroll", { selector, until });
    assert.ok((await page.evaluate("rows.textContent")).includes(until));
  }
  await page.call("browser_wait", { text: "Payee 45" });
});

const HOVERS = {
  "off the page": ".do { position: relative; left: -9999em } tr:hover .do { position: static }",
  "not displayed": ".do { display: none } tr:hover .do { display: inline }",
  "invisible": "tr:not(:hover) .do { visibility: hidden }",
  "in a nested rule": "tr { .do { display: none } &:hover .do { display: inline } }",
};
for (const [how, style] of Object.entries(HOVERS)) {
  for (const [size, padding] of Object.entries(PADDING)) {
    Deno.test(`a row's actions that are ${how} until it is hovered are listed and work, on a ${size} page`, async () => {
      const rows = ["Kelp", "Limpet", "Mussel"].map((name) =>
        `<tr><td>${name} <span class=do><button>Edit</button> <button onclick="hits.push('${name}')">Discard</button>
          <button hidden>Restore</button></span><td>Monday`
      );
      await using page = await open(
        `<style>${style}</style><table>${rows.join("")}</table><script>hits = []</script>${padding}`,
      );
      const hidden = page.first.elements.filter(({ states }) => states.includes("hidden")).map(({ name }) => name);
      assert.deepEqual(hidden.slice(0, 2), ["Edit", "Discard"]);
      assert.deepEqual(page.first.elements.slice(0, 3).map(({ name }) => name), ["Edit", "Discard", "Edit"]);
      assert.doesNotMatch((await page.call("browser_read")).text, /Discard/);
      assert.match((await page.call("browser_query", { search: "Discard" })).text, /Discard/);
      for (const nth of [1, 2]) await page.call("browser_click", { ref: refIn(page.first, "button", "Discard", nth) });
      await page.call("browser_click", { by: { role: "button", name: "Discard" }, row: "Kelp" });
      assert.deepEqual(await page.evaluate("hits"), ["Limpet", "Mussel", "Kelp"]);
    });
  }
}
