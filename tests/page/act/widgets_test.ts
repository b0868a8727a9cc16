import assert from "node:assert/strict";
import { load, openWith } from "../../support/packages.ts";
import { refIn } from "../../support/page.ts";

// Real libraries, driven only by refs from replies and judged by their own state.

Deno.test("quill: fill replaces the draft", async () => {
  await using page = await openWith(`${load("quill/dist/quill.snow.css", "quill/dist/quill.js")}
    <h1>Reply</h1><div id=draft><h2>Old title</h2><p>Old <b>draft</b></p><ul><li>Old point</ul></div>
    <script>quill = new Quill("#draft", { theme: "snow" })</script>`);
  assert.match(page.first.text, /Old draft/);

  await page.call("browser_fill", { ref: refIn(page.first, "textbox", /.*/), text: "Dear Ada,\nIt has shipped." });

  assert.equal(await page.evaluate("quill.getText()"), "Dear Ada,\nIt has shipped.\n");
});

Deno.test("monaco: the code is shown, and one value far down is changed", async () => {
  const lines = Array.from({ length: 200 }, (_, index) => `limit_${index + 1} = ${1001 + index}`);
  await using page = await openWith(`${load("monaco-editor/min/vs/loader.js")}
    <h1>Settings</h1><div id=code style="width:700px;height:400px"></div>
    <script>
      require.config({ paths: { vs: "/monaco-editor/min/vs" } });
      require(["vs/editor/editor.main"], () =>
        editor = monaco.editor.create(code, { value: ${JSON.stringify(lines.join("\n"))}, language: "c" }));
    </script>`);
  await page.call("browser_wait", { text: "limit_1" });
  const view = await page.call("browser_snapshot");
  assert.match(view.text, /1\| limit_1 = 1001\\n2\| limit_2 = 1002/);
  const ref = refIn(view, "code", /.*/);

  const scrolled = await page.call("browser_scroll", { ref, until: "limit_150 = 1150" });
  assert.match(scrolled.text, /150\| limit_150 = 1150/);
  await page.call("browser_press", { ref, key: "Control+Home" });
  await page.call("browser_press", { key: "ArrowDown", repeat: 149 });
  await page.call("browser_press", { key: "End" });
  await page.call("browser_press", { key: "Backspace", repeat: 4 });
  const typed = await page.call("browser_type", { text: "42" });

  assert.match(typed.text, /limit_150 = 42/);
  assert.equal(await page.evaluate("editor.getValue()"), lines.with(149, "limit_150 = 42").join("\n"));

  const program = "if (ready) {\n  go([1]);\n}";
  await page.call("browser_fill", { ref, text: program });
  assert.equal(await page.evaluate("editor.getValue()"), program);
});

Deno.test("ag-grid: a row far down is found and its cell edited", async () => {
  await using page = await openWith(`${load("ag-grid-community/dist/ag-grid-community.min.js")}
    <h1>Stock</h1><div id=stock style="height:500px"></div>
    <script>
      rows = Array.from({ length: 5000 }, (_, i) => ({ sku: "SKU-" + (i + 1), item: "Part " + (i + 1), qty: i % 7 }));
      grid = agGrid.createGrid(stock, {
        rowData: rows.map((row) => ({ ...row })),
        columnDefs: [{ field: "sku" }, { field: "item" }, { field: "qty", editable: true }],
      });
    </script>`);
  assert.match(page.first.text, /rows=\d+ of 5000\]/);

  const scrolled = await page.call("browser_scroll", {
    ref: refIn(page.first, "grid", /.*/),
    until: "SKU-4321",
    timeout_ms: 120_000,
  });
  const cells = scrolled.elements.filter(({ role }) => role === "gridcell");
  const { ref } = cells[cells.findIndex(({ name }) => name === "SKU-4321") + 2];
  const editing = await page.call("browser_click", { ref, count: 2 });
  const saved = await page.call("browser_fill", { ref: refIn(editing, "spinbutton", /.*/), text: "99", submit: true });

  assert.match(saved.text, /gridcell "99"/);
  const changed = `grid.getGridOption("rowData").filter((row, i) => row.qty !== rows[i].qty)`;
  assert.deepEqual(await page.evaluate(changed), [{ sku: "SKU-4321", item: "Part 4321", qty: 99 }]);
});

Deno.test("flatpickr: fill is refused and keeps the date, and a day can be picked", async () => {
  await using page = await openWith(`${load("flatpickr/dist/flatpickr.css", "flatpickr/dist/flatpickr.js")}
    <label>Pickup <input id=pickup></label>
    <script>picker = flatpickr("#pickup", { defaultDate: "2027-01-10" })</script>`);
  const ref = refIn(page.first, "textbox", "Pickup");
  const picked = () => page.evaluate(`picker.selectedDates.map((date) => picker.formatDate(date, "Y-m-d")).join()`);

  const failure = await page.fails("browser_fill", { ref, text: "2027-02-17" });
  assert.deepEqual([failure.code, failure.outcome], ["NOT_ACTIONABLE", "not_done"]);
  assert.match(failure.message, /read-only/);
  assert.equal(await picked(), "2027-01-10");

  const opened = await page.call("browser_click", { ref });
  const turned = await page.call("browser_click", { ref: refIn(opened, "item", /next/) });
  const chosen = await page.call("browser_click", { ref: refIn(turned, "item", "February 17, 2027") });

  assert.match(chosen.text, /value="2027-02-17"/);
  assert.equal(await picked(), "2027-02-17");
});

Deno.test("tom-select: two options are chosen, and the widget shows them", async () => {
  await using page = await openWith(`
    ${load("tom-select/dist/css/tom-select.css", "tom-select/dist/js/tom-select.complete.js")}
    <label for=tags>Tags</label>
    <select id=tags multiple><option value=f>Fragile<option value=h>Heavy<option value=c>Cold<option value=u>Urgent</select>
    <script>widget = new TomSelect("#tags")</script>`);

  const reply = await page.call("browser_select", {
    ref: refIn(page.first, "combobox", "Tags"),
    values: ["Heavy", "Urgent"],
  });

  assert.deepEqual(reply.value, ["Heavy", "Urgent"]);
  assert.deepEqual(await page.evaluate("widget.items"), ["h", "u"]);
  assert.match(await page.evaluate("widget.control.innerText"), /Heavy\s+Urgent/);
});

Deno.test("swagger-ui: the reply to Execute holds a slow response", async () => {
  const spec = {
    openapi: "3.0.0",
    info: { title: "Depot", version: "1" },
    paths: {
      "/parcel": {
        get: {
          summary: "Track a parcel",
          parameters: [{ name: "id", in: "query", required: true, schema: { type: "string" } }],
          responses: { 200: { description: "Where it is" } },
        },
      },
    },
  };
  await using page = await openWith(
    `${load("swagger-ui-dist/swagger-ui.css", "swagger-ui-dist/swagger-ui-bundle.js")}<div id=docs></div>
    <script>ui = SwaggerUIBundle({ url: "/spec.json", dom_id: "#docs", validatorUrl: null })</script>`,
    {
      "/spec.json": JSON.stringify(spec),
      "/parcel": { body: `{"place":"Rotterdam"}`, headers: { "content-type": "application/json" }, delayMs: 1200 },
    },
  );

  const opened = await page.call("browser_click", { ref: refIn(page.first, "button", /Track a parcel/) });
  const trying = await page.call("browser_click", { ref: refIn(opened, "button", "Try it out") });
  await page.call("browser_fill", { ref: refIn(opened, "textbox", "id"), text: "P7" });
  const sent = await page.call("browser_click", { ref: refIn(trying, "button", "Execute") });

  assert.match(sent.text, /GET \/parcel 200/);
  assert.match(sent.text, /Rotterdam/);
  assert.equal(await page.evaluate(`ui.specSelectors.responseFor("/parcel", "get").get("status")`), 200);
});

Deno.test("tom-select: a missing option takes nothing out, and a full choice swaps", async () => {
  await using page = await openWith(`
    ${load("tom-select/dist/css/tom-select.css", "tom-select/dist/js/tom-select.complete.js")}
    <label for=tags>Tags</label><select id=tags multiple><option selected>Cold<option>Heavy<option>Urgent</select>
    <script>widget = new TomSelect("#tags", { maxItems: 2 })</script>`);
  const items = () => page.evaluate("widget.items");
  const select = (...values) => ({ selector: "#tags", values });

  assert.equal((await page.fails("browser_select", select("Cold", "Wet"))).outcome, "not_done");
  assert.deepEqual(await items(), ["Cold"]);
  assert.match((await page.fails("browser_select", select("Heavy", "Wet"))).message, /the call selected "Heavy"/);
  assert.equal((await page.fails("browser_select", select("Cold", "Wet"))).outcome, "not_done");
  assert.deepEqual(await items(), ["Cold", "Heavy"]);

  await page.call("browser_select", select("Cold", "Urgent"));
  assert.deepEqual(await items(), ["Cold", "Urgent"]);
});
