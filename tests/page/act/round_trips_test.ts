import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PADDING } from "../../support/layouts.ts";
import { open, refIn } from "../../support/page.ts";
import { relayed } from "../../support/relay.ts";

const PAGE = `<h1>Counter</h1><button onclick="count.textContent++">Add</button><p id=count>0</p>
  <input aria-label=Note oninput="echo.textContent = 'Draft ' + value"><p id=echo>Draft</p>
  <label><input type=checkbox> Urgent</label>`;
const part = (n) =>
  `<section id=part${n}><h2>Part ${n}</h2>${
    "<div>".repeat(12)
  }<ul><li><p>On <a href=#${n}><code>topic ${n}</code></a>, <em>briefly</em>.</ul>
  <pre><span>let</span> <span>x</span> = ${n}</pre><table><tr><th>Key<td>${n}</table>${"</div>".repeat(12)}</section>`;
const DEEP = Array.from({ length: 400 }, (_, n) => part(n)).join("");
const PAGES = { "/": PAGE, "/large": PAGE + PADDING.large };

Deno.test("an action takes a fixed, small number of round trips in a row", async () => {
  await using relay = await relayed();
  await using page = await open({ ...PAGES, "/deep": DEEP }, { flags: ["--connect", relay.address] });
  relay.delayMs = 25;
  let view = page.first;
  /** A busy machine can only add to the count, so the least of a few tries is the true one. */
  async function assertTrips(most, tool, args) {
    let least = { trips: Infinity };
    for (let count = 0; count < 6 && least.trips > most; count++) {
      await sleep(4 * relay.delayMs);
      relay.restart();
      const reply = await page.call(tool, args(count));
      if (relay.trips < least.trips) least = { trips: relay.trips, calls: [...relay.calls] };
      if (tool === "browser_navigate") view = reply;
    }
    assert.ok(
      least.trips <= most,
      `${tool}: ${least.trips} trips: ${least.calls.map((it) => `${it.depth} ${it.method}`)}`,
    );
  }
  const [add, note] = [() => ({ ref: refIn(view, "button", "Add") }), () => ({ ref: refIn(view, "textbox", "Note") })];
  await assertTrips(3, "browser_navigate", (count) => ({ url: page.site.url(`/?${count}`) }));
  await assertTrips(4, "browser_click", add);
  await assertTrips(4, "browser_fill", (count) => ({ ...note(), text: `Words ${count}` }));
  await assertTrips(5, "browser_click", () => ({ by: { role: "button", name: "Add" } }));
  await assertTrips(5, "browser_fill", (count) => ({ selector: "[aria-label=Note]", text: `More ${count}` }));
  await assertTrips(8, "browser_type", () => ({ ...note(), text: "forty characters, one key after another." }));
  view = await page.call("browser_navigate", { url: page.site.url("/large") });
  await assertTrips(6, "browser_click", add);
  for (const place of ["", "#part200"]) {
    await assertTrips(
      5,
      "browser_navigate",
      (count) => ({ url: page.site.url(`/deep?${count}${place.length}${place}`) }),
    );
    await using near = await open({ ...PAGES, "/deep": DEEP });
    const body = ({ text }) => text.replace(/^page .*|ref=e\d+/gm, "").slice(0, 7500);
    assert.equal(body(view), body(await near.call("browser_navigate", { url: near.site.url(`/deep${place}`) })));
  }
  await assertTrips(7, "browser_snapshot", () => ({ cursor: view.nextCursor }));
});

const FAULTED = {
  "a click": ["browser_click", "button", "Add", {}, "count.textContent === '1'"],
  "a fill": ["browser_fill", "textbox", "Note", { text: "Blue" }, "echo.textContent === 'Draft Blue'"],
  "a check": ["browser_check", "checkbox", "Urgent", {}, "document.querySelector(':checked') !== null"],
};

for (const [what, [tool, role, name, args, happened]] of Object.entries(FAULTED)) {
  Deno.test(`whichever call of ${what} fails, its outcome is true and the tab stays usable`, async () => {
    await using relay = await relayed();
    await using page = await open(PAGES, { flags: ["--connect", relay.address] });
    const outcomes = new Set();
    for (const path of Object.keys(PAGES)) {
      for (let nth = -1, calls = 0; nth < calls; nth++) {
        const view = await page.call("browser_navigate", { url: page.site.url(`${path}?${nth}`) });
        await page.evaluate("0");
        relay.restart();
        relay.failing = nth;
        const outcome = await page.call(tool, { ref: refIn(view, role, name), ...args }).then(
          () => "done",
          (it) => it.outcome,
        );
        const context = `${path}, call ${nth}, ${relay.calls[nth]?.method}: ${outcome}`;
        [calls, relay.failing] = [Math.max(calls, relay.calls.length), -1];
        outcomes.add(outcome);
        if (outcome !== "unknown") assert.equal(await page.evaluate(happened), outcome === "done", context);
        const before = Number(await page.evaluate("count.textContent"));
        assert.ok(before <= 1, context);
        const { text } = await page.call("browser_click", { ref: await page.ref("button", "Add") });
        assert.equal(await page.evaluate("count.textContent"), String(before + 1), context);
        assert.match(text, new RegExp(`text: ${before + 1}`), context);
      }
    }
    assert.deepEqual([...outcomes].sort(), ["done", "not_done", "unknown"]);
  });
}
