import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const rows = (count) =>
  Array.from(
    { length: count },
    (_, n) => `<tr><td>Person ${n}<td>${"Lives by the harbour. ".repeat(5)}<td><button>Remove</button>`,
  ).join("");
const APP =
  `<nav><a href="#/people">People</a> <a href="#/about">About</a> <button>Help</button> <button>Help</button></nav><main id=view></main>
  <div id=toasts></div><dialog id=ask>Sure? <button onclick="ask.close()">Yes</button></dialog><script>
  const toast = (text) => { toasts.innerHTML = '<p style="position: fixed; bottom: 0">' + text; setTimeout(() => toasts.innerHTML = "", 3000) };
  (onhashchange = () => view.innerHTML = location.hash === "#/about"
    ? '<h1>About</h1><label>Name <input value=Ann></label><button onclick="toast(\\'Kept\\')">Save</button><button onclick="ask.showModal()">Ask</button><p>a | &lt;Pay&gt; @e1'
    : '<h1>People</h1><table>${rows(30)}</table>')()</script>`;

const steps = async (page, text) => (await page.call("browser_batch", { steps: text })).text;

Deno.test("commands are answered in the short form, with refs only where words would not do", async () => {
  await using page = await open(APP);
  const landing = await steps(page, `open ${page.site.url("/?again")}`);
  assert.match(landing, /28 more rows: Person 2; Person 3;/);
  const about = await steps(page, "click About");
  assert.match(about, /^# About\ntextbox: Name="Ann"\nbutton: Save \| Ask$/m);
  assert.doesNotMatch(about, /ref=/);
  assert.match(await steps(page, "snapshot"), /Help @e\d+ \| Help @e\d+/);
  const found = await steps(page, "click People; find 'Person 27'");
  assert.match(found, /Person 27 \| (Lives by the harbour. ?){5} \| <Remove>/);
  assert.doesNotMatch(found, /Person 26/);
  assert.match(
    (await page.call("browser_batch", { steps: [{ tool: "browser_click", args: { by: "About" } }] })).text,
    /ref=/,
  );
});

Deno.test("steps that end in a search still give messages, and what they took away has not come and gone", async () => {
  await using page = await open(APP);
  const text = await steps(page, "click About Ask; wait 200; click Yes Save; find Name");
  assert.match(text, /message:\ntext: Kept/);
  assert.doesNotMatch(text, /came and went/);
  assert.doesNotMatch(await steps(page, "hover Save"), /About/);
});

Deno.test("a small dialog is no toast, however long the step that opens it takes", async () => {
  await using page = await open(APP.replace("ask.showModal()", "ask.showModal(); setTimeout(() => {}, 400)"));
  assert.doesNotMatch(await steps(page, "click About Ask; wait 200; click Yes Save; find Name"), /came and went/);
});

Deno.test("a list that the caller has been given is folded when it comes back", async () => {
  await using page = await open(APP);
  await steps(page, "click About");
  assert.match(await steps(page, "click People"), /Person 9 /);
  await steps(page, "click About");
  assert.match(await steps(page, "click People"), /lines as before: "Person 0.* to "Person 9/);
});

Deno.test("a field's ref outlasts a toast, and a row is clicked on its title", async () => {
  await using page = await open(`<div><div id=toasts><p style="position: fixed; bottom: 0">Removed</div>
    <section><h2>Invite</h2><label>Mail <input></label></section></div>
    <table width=100%><tr style="cursor: pointer"><td onclick="document.title = 'opened'">INV-1<td width=90%>Kettles</table>`);
  const [field, row] = page.first.elements.map(({ ref }) => ref);
  await page.evaluate("toasts.innerHTML = ''");
  await page.call("browser_fill", { ref: field, text: "a" });
  await page.call("browser_click", { ref: row });
  assert.equal(await page.evaluate("document.title"), "opened");
});
