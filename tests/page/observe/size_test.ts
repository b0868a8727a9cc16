import assert from "node:assert/strict";
import * as fc from "fast-check";
import { PADDING } from "../../support/layouts.ts";
import { open, refIn } from "../../support/page.ts";

const eachSize = (name, body, test) => {
  for (const [size, padding] of Object.entries(PADDING)) {
    Deno.test(`${name}, on a ${size} page`, async () => {
      await using page = await open(body + padding);
      await test(page);
    });
  }
};

const EDITS = {
  Append: "list.insertAdjacentHTML('beforeend', `<li>Item ${++n} <button>Open ${n}</button>`)",
  Prepend: "list.insertAdjacentHTML('afterbegin', `<li>Item ${++n}`)",
  Remove: "list.firstElementChild?.remove()",
  Rewrite: "note.textContent = `Note ${++n}`",
  Redraw: "box.innerHTML = `<h2>Box ${++n}</h2><p>Text ${n}</p>`",
  Hide: "box.hidden = !box.hidden",
  Restyle: "document.body.classList.toggle('alt')",
  Set: "far.value = `Value ${++n}`",
  Tick: "flag.checked = !flag.checked",
  Disable: "far.disabled = !far.disabled",
  Layer: "layer.open = !layer.open",
};

const EDITOR = `<style>.alt #extra, body:not(.alt) #plain { display: none }</style>
  <nav>${Object.entries(EDITS).map(([name, script]) => `<button onclick="${script}">${name}</button>`).join("")}</nav>
  <p id=note>Note</p><ul id=list><li>First</ul><div id=box><p>Box</p></div><p id=extra>Extra</p><p id=plain>Plain</p>
  <div style="height: 3000px"></div><input id=far aria-label=Far><input id=flag type=checkbox aria-label=Flag>
  <dialog id=layer aria-label=Layer><p>Layer text</p><button>Fine</button></dialog><script>n = 0</script>`;

eachSize("the first view and every diff give the lines of a fresh view", EDITOR, async (page) => {
  const bare = (line) => line.trim().replace(" [focused]", "").replace(/:$/, "");
  const linesOf = ({ text }) => text.split("\n").filter((line) => /^\s*- /.test(line)).map(bare);
  // An updated line takes the place of the one with its ref, or else with its words.
  const keyOf = (line) => /ref=e\d+/.exec(line)?.[0] ?? line.replace(/ \d+/g, "");
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...Object.keys(EDITS)), { minLength: 8, maxLength: 12 }),
    async (edits) => {
      await page.call("browser_navigate", { url: page.site.url() });
      const view = await page.call("browser_snapshot", { mode: "nodes" });
      const lines = linesOf(view);
      for (const name of edits) {
        const { diff } = await page.call("browser_click", { ref: refIn(view, "button", name) });
        for (const line of diff.removed.map(bare)) {
          assert.ok(lines.includes(line), `${name} removed ${line}, which was not shown`);
          lines.splice(lines.indexOf(line), 1);
        }
        for (const line of diff.updated.map(bare).filter((it) => !lines.includes(it))) {
          const at = lines.findIndex((it) => keyOf(it) === keyOf(line));
          assert.ok(at >= 0, `${name} updated ${line}, which was not shown`);
          lines[at] = line;
        }
        lines.push(...diff.added.map(bare));
      }
      assert.deepEqual(lines.sort(), linesOf(await page.call("browser_snapshot", { mode: "nodes" })).sort());
    },
  );
  await fc.assert(property, { seed: 20261231, numRuns: 25, endOnFailure: true });
});

eachSize(
  "a box that a redraw replaces or undoes is not counted as set",
  `<div id=a onchange="setTimeout(() => a.innerHTML = a.innerHTML, 30)"><label><input type=checkbox> Replaced</label></div>
  <label><input type=checkbox onchange="setTimeout(() => checked = false, 30)"> Undone</label>
  <div id=b oninput="setTimeout(() => b.innerHTML = b.innerHTML, 30)"><input aria-label=Lost></div>
  <div id=c onchange="c.innerHTML = '<label><input type=checkbox checked> Kept</label>'"><label><input type=checkbox> Kept</label></div>`,
  async (page) => {
    const ref = (role, name) => ({ ref: refIn(page.first, role, name) });
    for (const name of ["Replaced", "Undone"]) {
      assert.equal((await page.fails("browser_check", ref("checkbox", name))).outcome, "done");
    }
    assert.equal((await page.fails("browser_fill", { ...ref("textbox", "Lost"), text: "Blue" })).outcome, "done");
    assert.equal((await page.call("browser_check", ref("checkbox", "Kept"))).value, true);
  },
);

eachSize(
  "a dialog is shown whole, inside its line",
  `<button onclick="ask.hidden = false">Delete</button>
  <div id=ask hidden role=dialog aria-label=Sure aria-describedby=body><div id=body><p>All 12 files go.</p></div><button>Yes</button></div>`,
  async (page) => {
    const { text } = await page.call("browser_click", { ref: refIn(page.first, "button", "Delete") });
    assert.match(text, /opened dialog "Sure".*:\n {2}- text: All 12 files go\.\n {2}- button "Yes"/);
  },
);

Deno.test("a first view that runs out of time gives the part that it has", async () => {
  const rows = Array.from({ length: 12_000 }, (_, n) => `<p>Entry ${n} <a href="/${n}">Open</a>`).join("");
  await using page = await open(rows);
  const { text, hasMore } = await page.call("browser_snapshot", { max_chars: 5e6, timeout_ms: 8000 });
  assert.match(text, /Entry 0/);
  assert.equal(hasMore, !text.includes("Entry 11999"));
});
