import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

const ROWS = {
  "list items": (label) => `<li><span>${label}</span> <button>Delete</button></li>`,
  "table rows": (label) => `<table><tr><td>Active<td><span>${label}</span><td><button>Delete</button></table>`,
  "plain blocks": (label) =>
    `<div style="display: flex"><div><span>${label}</span></div><div><button>Delete</button></div></div>`,
  "rows named by a link": (label) => `<li><a href=#><span>${label}</span></a> 3 days ago <button>Delete</button></li>`,
  "cards headed alike": (label) =>
    `<article><h3>Invoice</h3><p><span>${label}</span></p><p><button>Delete</button></p></article>`,
};
const PADDING = { small: "", large: `<div>${"<p>filler</p>".repeat(1500)}</div>` };

function list(row, labels, padding = "") {
  return open(`<main>${labels.map(row).join("")}</main>${padding}<script>
    window.deleted = [];
    const spans = () => [...document.querySelectorAll("main span")];
    onclick = ({ target }) => deleted.push(spans()[[...document.querySelectorAll("button")].indexOf(target)].textContent);
    window.relabel = (labels) => spans().forEach((span, index) => span.textContent = labels[index]);
  </script>`);
}

for (const [kind, row] of Object.entries(ROWS)) {
  for (const [size, padding] of Object.entries(PADDING)) {
    Deno.test(`on a ${size} page, a ref into recycled ${kind} is refused, and the error leads to the right one`, async () => {
      await using page = await list(row, ["Ann", "Bo", "Cy"], padding);
      await page.evaluate(`relabel(["Bo", "Cy", "Ann"])`);
      const failure = await page.fails("browser_click", { ref: refIn(page.first, "button", "Delete", 1) });
      assert.deepEqual([failure.code, failure.outcome, await page.evaluate("deleted")], ["STALE_REF", "not_done", []]);
      await page.call("browser_click", { ref: failure.details.candidates[0].ref });
      assert.deepEqual(await page.evaluate("deleted"), ["Bo"]);
    });
  }
}

const CHANGES = [
  [["Order 17", "Order 18"], ["Order 41", "Order 42"], "refused"],
  [["#7 Kettle", "#8 Lamp"], ["#7 Kettle", "#9 Lamp"], "refused"],
  [["Order 17 shipped", "Order 18 shipped"], ["Order 18 shipped", "Order 19 shipped"], "refused"],
  [["AAPL 189.20", "MSFT 411.02"], ["AAPL 189.31", "MSFT 410.77"], "refused"],
  [["Job 1, 59 seconds ago", "Job 2, 59 seconds ago"], ["Job 1, 1 minute ago", "Job 2, 1 minute ago"], "kept"],
  [["Ann 1 message", "Bo 1 message"], ["Ann 1 message", "Bo 2 messages"], "refused"],
];

Deno.test("a row that ages stays usable, and one whose figures change once does not", async () => {
  for (const [before, after, expected] of CHANGES) {
    await using page = await list(ROWS["list items"], before);
    await page.evaluate(`relabel(${JSON.stringify(after)})`);
    const ref = refIn(page.first, "button", "Delete", 1);
    await page.call("browser_click", { ref }).catch((failure) => assert.equal(failure.code, "STALE_REF"));
    assert.deepEqual(await page.evaluate("deleted"), expected === "kept" ? [after[1]] : [], before[1]);
  }
});

Deno.test("refs survive snapshots and hiding, and are never reused", async () => {
  await using page = await open(`<button id=a>Save</button><button id=b>Play</button>`);
  const [save, play] = page.first.refs;
  await page.evaluate(`a.hidden = true; b.textContent = "Pause"`);
  const renamed = await page.ref("button", "Pause");
  await page.evaluate(`a.hidden = false`);
  assert.equal(await page.ref("button", "Save"), save);
  assert.equal((await page.fails("browser_click", { ref: play })).code, "STALE_REF");
  const { refs } = await page.call("browser_navigate", { action: "reload" });
  assert.equal(new Set([save, play, renamed, ...refs]).size, 5);
  assert.match((await page.fails("browser_click", { ref: "e999" })).message, /no snapshot/);
});

Deno.test("a re-rendered element is followed only when it is the one match, and the reply says so", async () => {
  await using page = await open(
    `<div id=a><button>Save</button></div><div id=b><button>Twin</button><button>Twin</button></div>
    <div id=c><button>Next</button></div><div id=d hidden><button>Next</button></div>
    <script>window.clicks = 0; onclick = () => clicks++</script>`,
  );
  await page.evaluate(
    `a.innerHTML = a.innerHTML; b.innerHTML = "<button>Twin</button>"; c.hidden = true; d.hidden = false`,
  );
  assert.equal((await page.fails("browser_click", { ref: refIn(page.first, "button", "Twin") })).code, "STALE_REF");
  assert.equal(
    (await page.fails("browser_click", { ref: refIn(page.first, "button", "Next"), timeout_ms: 1500 })).code,
    "NOT_ACTIONABLE",
  );
  assert.equal(await page.evaluate("clicks"), 0);
  const reply = await page.call("browser_click", { ref: refIn(page.first, "button", "Save") });
  assert.ok(reply.target.followed && reply.text.includes("re-rendered"));
  assert.equal(await page.evaluate("clicks"), 1);
});

Deno.test("a toolbar that has moved to another row is refused", async () => {
  await using page = await open(
    `<ul><li id=a>Ann <button id=tool onclick="window.hit = 1">Delete</button><li id=b>Bo</ul>`,
  );
  await page.evaluate("b.append(tool)");
  assert.equal((await page.fails("browser_click", { ref: page.first.refs[0] })).code, "STALE_REF");
  assert.equal(await page.evaluate("'hit' in window"), false);
});

Deno.test("a field keeps its ref while live regions speak around it", async () => {
  await using page = await open(
    `<form><h2>Join</h2><p><label>Email <input></label> <span id=error role=alert></span></p><p id=note aria-live=polite>Fill it in</p></form>`,
  );
  await page.evaluate(`error.textContent = "Not an address"; note.textContent = "One mistake"`);
  assert.equal((await page.call("browser_fill", { ref: page.first.refs[0], text: "a@b.test" })).value, "a@b.test");
});

const ROWLESS = {
  "fields": (name) => `<div><input aria-label=Name data-set=value value=${name}><button>Delete</button></div>`,
  "buttons": (name) => `<li><button type=reset data-set=textContent>${name}</button><button>Delete</button></li>`,
  "siblings": (name) => `<span data-set=textContent>${name}</span><button>Delete</button><br>`,
  "siblings with the control first": (name) => `<button>Delete</button><span data-set=textContent>${name}</span><br>`,
  "pairs of table rows": (name) => `<table><tr><td data-set=textContent>${name}<tr><td><button>Delete</button></table>`,
};

function rowless(row, names) {
  return open(`<main>${names.map(row).join("")}</main><script>
    const labels = () => [...document.querySelectorAll("[data-set]")];
    const buttons = () => [...document.querySelectorAll("button:not([type])")];
    const relabel = (names) => labels().forEach((it, index) => it[it.dataset.set] = names[index]);
    const deleted = [];
    buttons().forEach((button, index) => {
      const label = labels()[index];
      button.onclick = () => deleted.push(label[label.dataset.set]);
    });
  </script>`);
}

for (const [kind, row] of Object.entries(ROWLESS)) {
  Deno.test(`in a list of ${kind}, with no row to go by, a ref is refused once its node is recycled`, async () => {
    await using page = await rowless(row, ["Ann", "Bo", "Cy", "Di"]);
    await page.evaluate(`relabel(["Bo", "Cy", "Di", "Ann"])`);
    for (const nth of [0, 1, 3]) {
      const failure = await page.fails("browser_click", { ref: refIn(page.first, "button", "Delete", nth) });
      assert.equal(failure.code, "STALE_REF");
    }
    assert.deepEqual(await page.evaluate("deleted"), []);
  });
}

Deno.test("with no row to go by, a ref survives an edit, ageing and a neighbour's removal", async () => {
  await using fields = await rowless(ROWLESS.fields, ["Ann", "Bo", "Cy"]);
  await fields.call("browser_fill", { ref: refIn(fields.first, "textbox", "Name", 1), text: "Bea" });
  await fields.evaluate(`document.querySelector("div").remove()`);
  await fields.call("browser_click", { ref: refIn(fields.first, "button", "Delete", 1) });
  assert.deepEqual(await fields.evaluate("deleted"), ["Bea"]);

  await using prices = await rowless(ROWLESS.siblings, ["Oak, now", "Ash, now", "Elm, now"]);
  await prices.evaluate(`relabel(["Oak, 1 min ago", "Ash, 1 min ago", "Elm, 1 min ago"])`);
  await prices.call("browser_click", { ref: refIn(prices.first, "button", "Delete", 1) });
  assert.deepEqual(await prices.evaluate("deleted"), ["Ash, 1 min ago"]);
});
