import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LISTS, PADDING, pageOf, PANES } from "../../support/layouts.ts";
import { open, refIn } from "../../support/page.ts";

const OTHER_RECORD = {
  recycled: "patch([...records.slice(1), fresh()])",
  rebuilt: "rebuild([...records.slice(1), fresh()])",
  "recycled, with a new route": "patch([...records.slice(1), fresh()]); history.pushState(null, '', '/other')",
};
const HARMLESS = {
  banner: `document.querySelector("main").insertAdjacentHTML("afterbegin", "<div>Sale ends soon</div>")`,
  aged: `patch(records.map((it) => ({ ...it, ago: "1 minute ago" })))`,
  header: `document.querySelector("header").textContent = "3 unread"`,
  rerendered: "rebuild(records)",
};
/** Their controls have nothing of their own to be followed by. */
const UNFOLLOWED = ["columns that are apart", "a record to each column"];

/** Clicks, and says which record the click reached, or else why it was refused. */
async function attempt(page, target) {
  const failure = await page.call("browser_click", target).then(() => undefined, (error) => error);
  const reached = await page.evaluate("reached.splice(0)");
  assert.equal(reached.length, failure ? 0 : 1, failure?.message);
  if (failure) assert.deepEqual([failure.code, failure.outcome], ["STALE_REF", "not_done"], failure.message);
  return failure ? "refused" : reached[0];
}

for (const [name, render] of Object.entries({ ...LISTS, ...PANES })) {
  const [count, nth] = name in PANES ? [1, 0] : [4, 1];
  Deno.test(`in ${name}, a ref reaches its record or is refused, and outlasts harmless changes`, async () => {
    await using page = await open({
      "/": "",
      "/small": pageOf(render, count),
      "/large": pageOf(render, count, PADDING.large),
    });
    for (const size of ["small", "large"]) {
      for (const [change, script] of Object.entries({ ...OTHER_RECORD, ...HARMLESS })) {
        const view = await page.call("browser_navigate", { url: page.site.url(`/${size}`) });
        await page.evaluate(`void (() => { ${script} })()`);
        const result = await attempt(page, { ref: refIn(view, "button", "Delete", nth) });
        const mayRefuse = change in OTHER_RECORD || (change === "rerendered" && UNFOLLOWED.includes(name));
        assert.ok(result === nth || (mayRefuse && result === "refused"), `${size}, ${change}: ${result}`);
      }
    }
  });
}

const Step = fc.oneof(
  fc.record({
    does: fc.constant("change"),
    how: fc.constantFrom("patch", "rebuild"),
    list: fc.constantFrom(
      "[...records.slice(1), fresh()]",
      "[fresh(), ...records].slice(0, 6)",
      "records.toReversed()",
      "records.length > 2 ? records.toSpliced(1, 1) : records",
      "records.with(-1, fresh())",
      "records",
    ),
  }),
  fc.record({ does: fc.constant("look") }),
  // The page may drop the record that is clicked, so that the caller's own action recycles the list.
  fc.record({ does: fc.constant("click"), which: fc.nat(), drops: fc.constantFrom("void", "patch", "rebuild") }),
);

Deno.test("whatever a list does, the record clicked is the one that was shown, or the call is refused", async () => {
  const layouts = Object.entries(LISTS);
  const routes = layouts.flatMap(([, render], index) =>
    Object.entries(PADDING).map(([size, padding]) => [`/${index}/${size}`, pageOf(render, 4, padding)])
  );
  await using page = await open({ "/": "", ...Object.fromEntries(routes) });
  let delivered = 0;
  const property = fc.asyncProperty(
    fc.nat(layouts.length - 1),
    fc.constantFrom("small", "large"),
    fc.array(Step, { minLength: 6, maxLength: 12 }),
    async (layout, size, steps) => {
      /** The model: every ref that a view has given, with the record that it was first shown for. */
      const shown = new Map();
      async function note({ elements }) {
        const ids = await page.evaluate("records.map(({ id }) => id)");
        elements.filter(({ name }) => name === "Delete").forEach(({ ref }, index) => {
          assert.equal(
            shown.get(ref) ?? ids[index],
            ids[index],
            `${ref} is shown for another record in ${layouts[layout][0]}`,
          );
          shown.set(ref, ids[index]);
        });
      }
      await note(await page.call("browser_navigate", { url: page.site.url(`/${layout}/${size}`) }));
      for (const step of steps) {
        if (step.does === "look") await note(await page.call("browser_snapshot"));
        if (step.does === "change") await page.evaluate(`void ${step.how}(${step.list})`);
        if (step.does !== "click") continue;
        const [ref, id] = [...shown][step.which % shown.size];
        await page.evaluate(
          `void (window.onreached = (it) => ${step.drops}([...records.filter((r) => r !== it), fresh()]))`,
        );
        const result = await attempt(page, { ref });
        assert.ok(result === id || result === "refused", `${ref} of ${id} reached ${result} in ${layouts[layout][0]}`);
        delivered += Number(result === id);
      }
    },
  );
  await fc.assert(property, { seed: 20261230, numRuns: 120, endOnFailure: true });
  assert.ok(delivered > 60, `only ${delivered} clicks were delivered`);
});

const ROWS = {
  "a table": "Bo Lind",
  "rows told apart by a number in a sentence": "1078",
  "rows told apart by an amount": "$13.50",
  "rows told apart by a field's value": "bo lind",
  "rows told apart by a button": "Bo Lind",
  "rows whose words are a subset of the next": "Lee admin",
  "records with no container": "Bo Lind",
  "records with no container and the control first": "Bo Lind",
  "records that span two rows": "Bo Lind",
  "terms and definitions": "Bo",
  "cards with a menu": "Bo Lind",
  "a record to each column": "Bo Lind",
};

Deno.test("row narrows by and selector to one record", async () => {
  for (const [name, row] of Object.entries(ROWS)) {
    for (const padding of Object.values(PADDING)) {
      await using page = await open(pageOf(LISTS[name], 4, padding));
      assert.equal(await attempt(page, { by: { role: "button", name: "Delete" }, row }), 1, name);
      await page.evaluate("void patch(records.toReversed())");
      assert.equal(await attempt(page, { selector: ".go", row }), 1, name);
    }
  }
});

Deno.test("row takes whole words, prefers a whole text, and never lends a record its neighbour's control", async () => {
  const row = (name, control = "<button>Delete</button>") => `<tr><td>${name}<td>${control}`;
  await using page = await open(
    `<table onclick="window.hit = event.target.closest('tr').cells[0].textContent"><tr><th>Name<th>Action${
      row("Ann Lee Jr") + row("main", "") + row("Ann Lee") + row("Order 10412")
    }</table><div><div class=r>Cy</div><div class=r>Di <button>Retry</button></div></div>`,
  );
  const by = { role: "button", name: "Delete" };
  await page.call("browser_click", { by, row: "Ann Lee" });
  assert.equal(await page.evaluate("hit"), "Ann Lee");
  assert.equal((await page.fails("browser_click", { by, row: "Ann" })).code, "AMBIGUOUS_TARGET");
  for (const target of [{ by, row: "1041" }, { by, row: "main" }, { by: { text: "Retry" }, row: "Cy" }]) {
    assert.equal(
      (await page.fails("browser_click", { ...target, timeout_ms: 1500 })).code,
      "ELEMENT_NOT_FOUND",
      target.row,
    );
  }
  assert.equal((await page.call("browser_query", { selector: "button", row: "Ann" })).total, 2);
  assert.equal((await page.fails("browser_press", { key: "a", row: "Ann" })).code, "INVALID_PARAMETER");
});

Deno.test("with row, a ref's record must hold that text, and its other changes do not count", async () => {
  await using page = await open(pageOf(LISTS["a table"], 4));
  const ref = refIn(page.first, "button", "Delete", 1);
  for (const ago of ["Sold", "Gone"]) {
    await page.evaluate(`void patch(records.map((it) => ({ ...it, ago: "${ago}" })))`);
    assert.equal(await attempt(page, { ref, row: "Bo Lind" }), 1);
  }
  await page.evaluate("void patch(records.toReversed())");
  const failure = await page.fails("browser_click", { ref, row: "Bo Lind" });
  assert.match(failure.message, /does not hold "Bo Lind", but reads "Cy Okada/);
  assert.equal(await attempt(page, { ref: failure.details.candidates[0].ref }), 1);
  await page.evaluate(`void rebuild(records.map((it) => ({ ...it, ago: "Back" })))`);
  assert.equal(await attempt(page, { ref: failure.details.candidates[0].ref, row: "Bo Lind" }), 1);
});

Deno.test("a refusal gives the old text, the new text and a fresh ref", async () => {
  for (const padding of Object.values(PADDING)) {
    await using page = await open(pageOf(PANES["a queue under a constant heading"], 1, padding));
    await page.evaluate("void patch([fresh()])");
    const { message, hint, details } = await page.fails("browser_click", {
      ref: refIn(page.first, "button", "Delete"),
    });
    assert.match(message, /read ".*\$12.50.*", and now reads ".*\$13.50/);
    assert.ok(hint.includes(`[ref=${details.freshRef}]`));
    assert.equal(await attempt(page, { ref: details.freshRef }), 1);
  }
});

Deno.test("a route that changes unseen is another page, though it reads the same", async () => {
  await using page = await open(pageOf(PANES["a dialog"], 1));
  await page.evaluate("history.pushState(null, '', '#top')");
  assert.equal(await attempt(page, { ref: refIn(page.first, "button", "Delete") }), 0);
  await page.evaluate("history.pushState(null, '', '/orders/2')");
  assert.equal(await attempt(page, { ref: refIn(page.first, "button", "Delete") }), "refused");
});

Deno.test("a record that is swapped as the pointer arrives is not pressed", async () => {
  for (const render of [LISTS["a table"], PANES["a page with a heading"]]) {
    await using page = await open(pageOf(render, 3));
    await page.evaluate(`addEventListener("pointermove", () => patch(records.toReversed()), { once: true })`);
    assert.equal(await attempt(page, { ref: refIn(page.first, "button", "Delete") }), "refused");
  }
});

Deno.test("figures that tick by themselves may differ, unless only they tell the records apart", async () => {
  const TICK =
    "void setInterval(() => patch(records.map((it) => ({ ...it, amount: `$${(Math.random() * 1e6).toFixed(2)}` }))), 30)";
  const quotes = (list) => list.map((r) => `<p>${r.name} at ${r.amount} <button class=go>Delete</button></p>`).join("");
  for (
    const [render, expected] of [[quotes, 0], [PANES["a queue under a constant heading"], 0], [
      LISTS["rows told apart by an amount"],
      "refused",
    ]]
  ) {
    await using page = await open(pageOf(render, 3));
    await page.evaluate(TICK);
    await page.call("browser_evaluate", { expression: "new Promise((resolve) => setTimeout(resolve, 400))" });
    assert.equal(await attempt(page, { ref: refIn(page.first, "button", "Delete") }), expected);
  }
});

Deno.test("the caller's own edits, and buttons that come with the pointer, leave a ref usable", async () => {
  const line = (name) =>
    `<li onmouseenter="lastChild.hidden = false" onmouseleave="lastChild.hidden = true">${name} × <b>1</b>
    <input aria-label=Note> <button onclick="parentNode.children[0].textContent++; total.textContent++">More</button><button hidden>Hide</button></li>`;
  for (const padding of Object.values(PADDING)) {
    await using page = await open(`<h1>Basket of <span id=total>2</span></h1><ul>${line("Kettle") + line("Lamp")}</ul>
      <button onclick="window.paid = total.textContent">Pay</button>${padding}`);
    const ref = (role, name, nth = 0) => ({ ref: refIn(page.first, role, name, nth) });
    for (const nth of [0, 0, 1, 0, 1]) await page.call("browser_click", ref("button", "More", nth));
    await page.call("browser_batch", {
      steps: [
        { tool: "browser_fill", args: { ...ref("textbox", "Note", 1), text: "Blue" } },
        { tool: "browser_click", args: ref("button", "More", 1) },
        { tool: "browser_click", args: ref("button", "Pay") },
      ],
    });
    assert.deepEqual(
      await page.evaluate(`[paid, ...[...document.querySelectorAll("b")].map((it) => it.textContent)]`),
      ["8", "4", "4"],
    );
  }
});

Deno.test("choosing another record in a list ends the refs of its detail pane", async () => {
  await using page = await open(`<nav><button onclick="who.textContent = 'Bo'">Show Bo</button></nav>
    <section><h2 id=who>Ann</h2><button onclick="window.deleted = who.textContent">Delete</button></section>`);
  const reply = await page.call("browser_click", { ref: refIn(page.first, "button", "Show Bo") });
  assert.equal((await page.fails("browser_click", { ref: refIn(page.first, "button", "Delete") })).code, "STALE_REF");
  await page.call("browser_click", { ref: refIn(reply, "button", "Delete") });
  assert.equal(await page.evaluate("deleted"), "Bo");
});

Deno.test("a batch does not take what the page changed by itself for seen", async () => {
  await using page = await open(pageOf(PANES["a queue under a constant heading"], 1));
  await page.evaluate("void patch([fresh()])");
  const steps = [{ tool: "browser_press", args: { key: "Tab" } }, {
    tool: "browser_click",
    args: { ref: refIn(page.first, "button", "Delete") },
  }];
  assert.equal((await page.fails("browser_batch", { steps })).code, "STALE_REF");
  assert.deepEqual(await page.evaluate("reached"), []);
});

Deno.test("words that a style adds to a row name it, and a tip that comes with the pointer does not change it", async () => {
  const row = (name, team) =>
    `<li data-tip="More"><b data-name="${name}"></b> <span data-team="${team}">team</span> <button onclick="reached.push('${name}')">Delete</button>`;
  await using page = await open(
    `<style>b::before { content: attr(data-name) } span::after { content: " " attr(data-team) }
    li:hover::after { content: attr(data-tip) }</style><script>var reached = []</script>
    <ul>${row("Ann", "red")}${row("Bob", "blue")}${row("Cy", "green")}</ul>`,
  );
  const [first, second] = [0, 1].map((nth) => ({ ref: refIn(page.first, "button", "Delete", nth) }));
  await page.call("browser_hover", first);
  assert.equal(await attempt(page, first), "Ann");
  assert.equal(await attempt(page, { by: { role: "button", name: "Delete" }, row: "Cy" }), "Cy");
  await page.evaluate(
    `document.querySelector("b").dataset.name = "Dee"; document.querySelectorAll("span")[1].dataset.team = "grey"`,
  );
  assert.deepEqual([await attempt(page, first), await attempt(page, second)], ["refused", "refused"]);
});
