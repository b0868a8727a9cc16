import assert from "node:assert/strict";
import { CORE } from "../../../src/injected/bundles.ts";
import { open } from "../../support/page.ts";

const cells = (role, texts) => texts.map((it) => `<div role="${role}" style="width: 80px">${it}</div>`).join("");
const row = (role, texts, more = "") =>
  `<div role="row" ${more} style="display: flex; height: 20px">${cells(role, texts)}</div>`;
const panes = (...sides) => `<div style="display: flex">${sides.map((it) => `<div>${it}</div>`).join("")}</div>`;
const ANN = ["Name=Ann", "Note=", "Age=31"];

/** In each, the row of Ann should read as given. */
const TABLES: Record<string, [html: string, wanted: string[]]> = {
  plain: ["<table><tr><th>Name<th>Note<th>Age<tr><th>Ann<td><td>31</table>", ANN],
  spans: [
    `<table><thead><tr><th rowspan=2>Team<th colspan=2>Who<th rowspan=2>Age<tr><th>Name<th>Note</thead>
      <tr><td rowspan=2>Red<td>Bo<td>x<td>5<tr><td>Ann<td><td>31</table>`,
    ANN,
  ],
  "a header of its own": [
    "<div><div><table><tr><th>Name<th>Note<th>Age</table></div><div><table><tr><td>Ann<td><td>31</table></div></div>",
    ANN,
  ],
  "level panes": [
    `<div role="grid">${
      panes(
        row("columnheader", ["Name"]) + row("gridcell", ["Bo"]) + row("gridcell", ["Ann"]),
        row("columnheader", ["Note", "Age"]) + row("gridcell", ["x", 5]) + row("gridcell", ["", 31]),
      )
    }</div>`,
    ANN,
  ],
  "numbered pieces": [
    `<div role="grid">${row("columnheader", ["Name", "Note", "Age"], "aria-rowindex=1")}${
      panes(
        row("gridcell", ["Bo"], "aria-rowindex=2") + row("gridcell", ["Ann"], "aria-rowindex=3"),
        row("gridcell", ["", 31], "aria-rowindex=3") + row("gridcell", ["x", 5], "aria-rowindex=2"),
      )
    }</div>`,
    ANN,
  ],
  "two tables that touch": [
    panes("<table><tr><th>Name<tr><td>Ann</table>", "<table><tr><th>Note<th>Age<tr><td><td>31</table>"),
    ANN,
  ],
  "two tables that stand apart": [
    panes("<table><tr><th>Name<tr><td>Ann</table>", "<table style='margin-left: 20px'><tr><th>Age<tr><td>31</table>"),
    ["Name=Ann"],
  ],
};

Deno.test("a row has all of its cells, each under its header", async () => {
  const sections = Object.values(TABLES).map(([html]) => `<section style="margin: 30px">${html}</section>`);
  await using page = await open({
    "/": `${sections.join("")}<script src="/core.js"></script>`,
    "/core.js": `core = ${CORE}`,
  });
  const read = await page.evaluate(`[...document.querySelectorAll("section")].map((section) => {
    const tables = new core.table.Tables();
    const ann = [...section.querySelectorAll(core.table.CELL)].find((it) => it.textContent === "Ann");
    return tables.cellsOf(core.table.rowAround(ann))
      .map((it) => tables.headerOf(it)?.textContent.trim() + "=" + it.textContent.trim());
  })`);
  Object.entries(TABLES).forEach(([name, [, wanted]], index) => assert.deepEqual(read[index], wanted, name));
});
