import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const NOTE =
  `<script>window.did = []; addEventListener("click", ({ target }) => did.push(target.closest("[id]")?.id))</script>`;
const FILLER = `<div>${"<p><i></i><i></i></p>".repeat(700)}</div>`;

async function clicked(page, target) {
  await page.call("browser_click", target);
  return await page.evaluate("did.pop()");
}

for (const [size, filler] of [["small", ""], ["large", FILLER]]) {
  Deno.test(`on a ${size} page, words mean the control, the whole match and the dialog`, async () => {
    await using page = await open(`<h1>Inbox</h1>
      <nav><div id=inbox style="cursor: pointer"><span>Inbox</span> <b style="float: right">10</b></div></nav>
      <button id=all>Save all</button> <button id=save>Save</button> <button id=new>+ New invoice</button>
      <button id=copy>New invoice from a copy</button> <button id=stay>Don’t leave</button>
      <a id=help href="#/help">Help</a> <a id=again href="#/help">Help</a> <button id=unpaid>Unpaid</button>
      <button id=ask onclick="sure.showModal()">Ask</button>
      <dialog id=sure><button id=inner onclick="sure.close()">Save changes</button></dialog>${filler}${NOTE}`);
    const wanted = {
      Inbox: "inbox",
      save: "save",
      "New invoice": "new",
      "Don't leave": "stay",
      Help: "help",
      "invoice from copy": "copy",
    };
    for (const [by, id] of Object.entries(wanted)) assert.equal(await clicked(page, { by }), id, by);
    assert.equal(await clicked(page, { by: 'button "Save all"' }), "all");
    const part = await page.fails("browser_click", { by: "paid" });
    assert.match(part.hint, /Unpaid/);
    await clicked(page, { by: "Ask" });
    assert.match((await page.fails("browser_click", { by: "Keep" })).hint, /is open.*Save changes/);
    assert.equal(await clicked(page, { by: "Save" }), "inner");
  });

  Deno.test(`on a ${size} page, row takes text, a heading, a ref and a printed line`, async () => {
    const row = (name, town) =>
      `<tr><td><input type=checkbox id=pick${name}><td>${name}<td>${town}<td>
      ${name === "Cy" ? "" : `<button id=${name}>Remove</button>`}`;
    await using page = await open(`<h2>Billing</h2><p>Cards<p><button id=billing>Edit</button>
      <h2>Delivery</h2><p>Vans<p><button id=delivery>Edit</button>
      <h2>People</h2><table>${row("Ann", "Leith")}${row("Bo", "Oslo")}${row("Cy", "Oslo")}</table>${filler}${NOTE}`);
    const line = page.first.text.split("\n").find((it) => it.includes("Leith"));
    const box = page.first.elements.filter(({ role }) => role === "checkbox")[1].ref;
    assert.equal(await clicked(page, { by: "Edit", row: "Delivery" }), "delivery");
    assert.equal(await clicked(page, { by: "Edit", row: 'heading "Billing"' }), "billing");
    assert.equal(await clicked(page, { by: "Remove", row: line }), "Ann");
    assert.equal(await clicked(page, { by: "Remove", row: box }), "Bo");
    assert.equal(await clicked(page, { selector: "button", row: "Oslo | Bo" }), "Bo");
    const none = await page.fails("browser_click", { by: "Remove", row: "Cy" });
    assert.match(none.hint, /nearest row: .*Cy \| Oslo/);
    await page.call("browser_check", { by: "Cy" });
    assert.equal(await page.evaluate("pickCy.checked"), true);

    await page.evaluate("pickBo.closest('tr').cells[1].textContent = 'Di'");
    assert.equal((await page.fails("browser_click", { by: "Remove", row: box })).code, "STALE_REF");
  });

  Deno.test(`on a ${size} page, Playwright's selectors and locators find what they do there`, async () => {
    const row = (id, name, on) =>
      `<tr id=${id}><td><input type=checkbox id=c${id} ${on}><td id=n${id}>${name}<td>
      <button id=b${id} title="Drop ${id}">Remove</button>`;
    await using page = await open({
      "/": `<table>${row("a", "Ann", "")}${row("b", "Bo", "checked")}${row("c", "Bob", "")}</table>
        <button id=unseen hidden>Remove</button><iframe src="{{other}}/frame"></iframe>${filler}`,
      "/frame": `<button id=framed>Remove</button>`,
    });
    const cases = {
      'text="Bo"': "nb",
      "text=/^bo/i": "nb nc",
      'tr:has-text("Ann") > td > button': "ba",
      'tr:has(td:text-is("Bo")) button, #na': "na bb",
      'tr:not(:has-text("Bo"))': "a",
      'td:has-text("Ann") + td button': "ba",
      "button:visible >> nth=-1": "framed",
      "tr >> nth=1 >> xpath=.//button": "bb",
      "role=checkbox[checked]": "cb",
      "getByRole('row', { name: /Bo\\b/ }).getByRole('button')": "bb",
      'page.get_by_role("row").filter(has_text="Bo").last.get_by_text("Remove")': "bc",
      'getByRole("row").filter({ hasNot: getByRole("checkbox", { checked: true }) })': "a c",
      'getByText("Ann").locator("..")': "a",
      'getByTitle("Drop a").or(getByTitle(/c$/))': "ba bc",
      'getByRole("button").and(getByTitle("Drop b"))': "bb",
      'getByRole("button").row("Bob")': "bc",
      'frameLocator("iframe").getByRole("button")': "framed",
      'getByRole("button").nth(9)': "",
    };
    for (const [selector, ids] of Object.entries(cases)) {
      const { elements } = await page.call("browser_query", { selector });
      assert.equal(elements.map(({ attributes }) => attributes.id).join(" "), ids, selector);
    }
    for (
      const selector of ["getByRole('row').filtre()", "getByRole('row', { nam: 'x' })", "text=/(/", "nth=0", "a >>"]
    ) {
      assert.equal((await page.fails("browser_query", { selector })).code, "INVALID_PARAMETER", selector);
    }
  });
}

Deno.test("a field is meant by its label before a button, a heading or a placeholder", async () => {
  await using page = await open(`<h2>Name</h2><button>Search</button><input id=q aria-label="Search mail">
    <label>Surname <input id=last></label> <label>Name * <input id=first></label> <label>Nick <input id=nick placeholder=Name></label>
    <label>Country <select id=land><option>Chile<option>Norway</select></label> <label><input id=gift type=checkbox> Gift</label>
    <fieldset><legend>Plan</legend><label><input type=radio name=p> Free</label><label><input id=pro type=radio name=p> Pro</label></fieldset>`);
  await page.call("browser_batch", {
    steps: ["fill Search x; fill Name Ann", "fill Country Norway; fill Gift yes Plan Pro"],
  });
  const values = await page.evaluate(
    "[q.value, last.value, first.value, nick.value, land.value, gift.checked, pro.checked]",
  );
  assert.deepEqual(values, ["x", "", "Ann", "", "Norway", true, true]);
});

Deno.test("a bare word that is a selector of one thing and the name of another is refused", async () => {
  await using page = await open(`<p>Press the button</p><details id=folded><summary>More</summary></details>
    <a id=link href="#">Details</a><label>Body <input id=field></label>${NOTE}`);
  const both = await page.fails("browser_batch", { steps: ["click Details"] });
  assert.equal(both.code, "AMBIGUOUS_TARGET");
  assert.equal(
    (await page.fails("browser_batch", { steps: ["click button"] })).code,
    "ELEMENT_NOT_FOUND",
  );
  await page.call("browser_batch", { steps: ["click summary", "fill Body text"] });
  assert.deepEqual(await page.evaluate("[did, field.value]"), [["folded"], "text"]);
});

Deno.test("a missing target is awaited while a timer or a worker may yet bring it", async () => {
  const bring = `document.body.innerHTML = "<button>Go</button>"`;
  await using page = await open({
    "/": `<p>Soon<script>setTimeout(() => ${bring}, 2200)</script>`,
    "/channel": `<p>Soon<script>new Worker("/late.js").onmessage = () => ${bring}</script>`,
    "/late.js": "setTimeout(() => postMessage(1), 2200)",
  });
  assert.doesNotMatch(page.first.text, /Go/);
  assert.match((await page.call("browser_click", { by: "Go" })).text, /^clicked/);
  await page.call("browser_navigate", { url: page.site.url("/channel") });
  assert.match((await page.call("browser_click", { by: "Go" })).text, /^clicked/);
});

Deno.test("words reach the row that they are all of, and the part of a row that takes its clicks", async () => {
  const mail = (name, tag) =>
    `<div data-id=1 onclick="" style="display: flex; padding: 20px"><i>AB</i><div id="${name}" style="flex: 1"><div>${name}</div><div>News of the week</div><b>${tag}</b></div></div>`;
  await using page = await open(
    `<div id=label onclick=""><span>Urgent</span> <b style="float: right">2</b><button>Edit</button></div>
    ${mail("Ann", "Urgent") + mail("Bo", "Urgent")}
    <table><tr style="cursor: pointer"><td><a id=note>CN-1</a><td>Pacific Freight<td>Draft
    <tr style="cursor: pointer"><td><a>CN-2</a><td>Coastal<td>Paid</table>${NOTE}`,
  );
  assert.equal(await clicked(page, { by: "Urgent" }), "label");
  assert.equal(await clicked(page, { by: "Bo" }), "Bo");
  assert.equal(await clicked(page, { by: "Pacific" }), "note");
});

Deno.test("a fill takes an option without its note, but no part of its name, and a search finds the value", async () => {
  await using page = await open(`<label>Drug-to-Drug Interaction Alerts <select id=list><option>None
    <option>INV-7 - Due in May<option>Not paid<option>Congo (East)<option>Congo (West)</select></label>
    <input aria-label=Month value=June>`);
  await page.call("browser_fill", { by: "Drug interaction", text: "INV-7" });
  for (const text of ["paid", "Congo", "INV"]) await page.fails("browser_fill", { selector: "#list", text });
  await page.fails("browser_fill", { selector: "#list", text: "West" });
  assert.equal(await page.evaluate("list.value"), "INV-7 - Due in May");
  await page.call("browser_batch", { steps: ["fill Alerts West"] });
  await page.fails("browser_batch", { steps: ["fill Alerts paid"] });
  assert.equal(await page.evaluate("list.value"), "Congo (West)");
  assert.match((await page.call("browser_batch", { steps: ["find June"] })).text, /^1\. textbox: Month="June"/);
});

Deno.test("confirm says yes to a plain question of either kind, and to nothing else", async () => {
  const ask = (name, body) =>
    `<button onclick="this.nextSibling.showModal()">${name}</button><dialog onclick="this.close()">Cancel this order? ${body}</dialog>`;
  await using page = await open(
    ask("Plain", "<button>×</button><button>Keep it</button><button id=yes>Cancel order</button>") +
      ask("Two", "<button>Cancel</button><button>OK</button><button>Yes, all</button>") +
      ask("Notice", "<button>Close</button><button>Undo</button>") +
      ask("Form", "<input aria-label=Name><button>Save</button>") +
      `<button onclick="did.push(confirm('Sure?'))">Native</button>${NOTE}`,
  );
  await page.call("browser_batch", {
    steps: ["click Plain; dialog confirm; dialog confirm; click Native; dialog confirm"],
  });
  assert.deepEqual(await page.evaluate("did.filter(Boolean)"), ["yes", true]);
  for (const [name, code] of [["Two", "AMBIGUOUS_TARGET"], ["Notice", "NOT_ACTIONABLE"], ["Form", "NOT_ACTIONABLE"]]) {
    assert.equal((await page.fails("browser_batch", { steps: [`click ${name}; dialog confirm`] })).code, code);
    assert.equal(await page.evaluate("!!document.querySelector(':modal')"), true);
    await page.call("browser_press", { key: "Escape" });
  }
});

Deno.test("words are not found in their negation, in a longer code, or in the row of a longer name", async () => {
  const remove = "<button>Remove</button>";
  await using page = await open(`<button>Don't save</button><table><tr><th>Name<th>Code<th>
    <tr><td>Ann Lee<td>A-1<td>Owner<tr><td>Bo<td>jo.ann@x.example<td>${remove}<tr><td>Cy<td>Not paid<td>${remove}
    <tr id=jr><td>Ann Lee Jr<td>INV-7-B<td>${remove}</table>${NOTE}`);
  await page.fails("browser_click", { by: "Save" });
  for (const row of ["Ann Lee", "ann@x.example", "INV-7", "Paid"]) {
    await page.fails("browser_click", { by: "Remove", row });
  }
  assert.deepEqual(await page.evaluate("did"), []);
  assert.equal(await clicked(page, { by: "Remove", row: "Lee Jr" }), "jr");
});

Deno.test("a row's words give the field or the box that an action needs, and a sign goes by its word", async () => {
  const row = (id, name) =>
    `<tr><td><input type=checkbox id=${id}><td>${name}<td><input type=number value=1 id=${id}Qty style="width: 28px"><td><button id=${id}Bin>🗑</button>`;
  await using page = await open(
    `<table><tr><th><th>Name<th>Qty<th>${row("lamp", "Lamp, brass") + row("mug", "Mug, white")}</table>${NOTE}`,
  );
  await page.call("browser_batch", {
    steps: ["check Mug; fill Qty 3 --in Lamp; click Qty --in Mug; click Delete --in Lamp"],
  });
  const state = await page.evaluate("[lamp.checked, mug.checked, lampQty.value, mugQty.value, did.pop()]");
  assert.deepEqual(state, [false, true, "3", "1", "lampBin"]);
});

for (const [size, filler] of [["small", ""], ["large", FILLER]]) {
  Deno.test(`on a ${size} page, what a view shows is not said to be absent, and no unknown role is`, async () => {
    await using page = await open(
      `<div role=alert><b>Card</b> declined</div><output>2 saved</output><ul><li>Oat milk</ul>
      <table><tr><th>Title<th>Price<tr><td>Book 17<td>$4</table><table><tr><td>Tea<td>Green</table><dialog open><p>Leave?</p><button>Stay</button></dialog>${filler}`,
    );
    const shown = {
      alert: "Card declined",
      status: "2 saved",
      listitem: "Oat milk",
      row: "Book 17 | $4",
      dialog: "Leave?",
      cell: "Green",
    };
    for (const [role, name] of Object.entries(shown)) {
      await page.call("browser_expect", { by: { role, name, exact: true }, count: 1 });
      await page.call("browser_expect", {
        selector: `getByRole("${role}", { name: /${name.slice(0, 4)}/ })`,
        count: 1,
      });
      await page.call("browser_expect", { by: { role, name: "Stay" }, state: "hidden" });
    }
    await page.call("browser_expect", { by: { role: "row", name: "Tea" }, count: 1 });
    for (
      const target of [{ by: { role: "buton" } }, { by: { role: "text", name: "Oat" } }, { selector: "role=buton" }]
    ) {
      assert.equal((await page.fails("browser_expect", { ...target, state: "hidden" })).code, "INVALID_PARAMETER");
    }
  });
}

Deno.test("a switch that its label draws is ticked by the caption beside it", async () => {
  await using page = await open(
    `<style>label { position: relative; display: inline-block; width: 44px; height: 24px; cursor: pointer }
    input { opacity: 0; width: 0; height: 0 } span { position: absolute; inset: 0; background: #ccc; border-radius: 24px }</style>
    <p>Levels <select><option>All</select></p>
    <div><div style="display: flex"><div style="flex: 1"><div>Allergy Alerts</div><div>Show alerts on prescribing</div></div>
    <label><input type=checkbox id=box checked><span></span></label></div></div>`,
  );
  await page.call("browser_check", { by: "Allergy Alerts", checked: false });
  assert.equal(await page.evaluate("box.checked"), false);
});
