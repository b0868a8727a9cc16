import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { open, refIn } from "../../support/page.ts";

const OPTIONS = "<option value=f>Fragile<option value=h>Heavy<option value=c>Cold<option disabled>Urgent";

Deno.test("select chooses by label or value in a native list, and names what is on offer", async () => {
  await using page = await open(`<select id=one onchange="window.changed = value">${OPTIONS}</select>
    <select id=many multiple>${OPTIONS}</select>`);
  await page.call("browser_select", { selector: "#one", values: ["Heavy"] });
  await page.call("browser_select", { selector: "#many", values: ["Heavy"] });
  assert.deepEqual((await page.call("browser_select", { selector: "#many", values: ["f", "Cold"] })).value, [
    "Fragile",
    "Cold",
  ]);
  assert.match(
    (await page.fails("browser_select", { selector: "#one", values: ["Light"] })).hint,
    /"Fragile", "Heavy"/,
  );
  assert.match((await page.fails("browser_select", { selector: "#one", values: ["Urgent"] })).message, /disabled/);
  assert.equal(
    (await page.fails("browser_select", { selector: "#one", values: ["f", "c"] })).code,
    "INVALID_PARAMETER",
  );
  assert.deepEqual(await page.evaluate("[changed, [...many.selectedOptions].map((it) => it.value)]"), ["h", [
    "f",
    "c",
  ]]);
});

Deno.test("select types to find an option, and clears what it typed if there is none", async () => {
  await using page = await open(`<input id=f role=combobox aria-controls=offers><ul id=offers role=listbox></ul><script>
    f.oninput = () => setTimeout(() => offers.innerHTML = ["Oslo East", "Oslo", "Osaka"]
      .filter((it) => f.value && it.startsWith(f.value)).map((it) => "<li role=option>" + it).join(""), 50);
    offers.onclick = ({ target }) => { f.value = window.chosen = target.textContent; offers.innerHTML = "" };
  </script>`);
  const failure = await page.fails("browser_select", { selector: "#f", values: ["Paris"] });
  assert.deepEqual([failure.code, failure.outcome, await page.evaluate("f.value")], [
    "ELEMENT_NOT_FOUND",
    "not_done",
    "",
  ]);
  await page.call("browser_select", { selector: "#f", values: ["Oslo"] });
  assert.equal(await page.evaluate("chosen"), "Oslo");
});

Deno.test("select leaves a listbox's chosen option chosen", async () => {
  await using page = await open(`<ul role=listbox aria-multiselectable=true
    onclick="event.target.ariaSelected = event.target.ariaSelected !== 'true'">
    <li role=option aria-selected=true>Red<li role=option>Green<li role=option>Blue</ul>`);
  await page.call("browser_select", { selector: "ul", values: ["Red", "Blue"] });
  const chosen = `[...document.querySelectorAll("[aria-selected=true]")].map((it) => it.textContent)`;
  assert.deepEqual(await page.evaluate(chosen), ["Red", "Blue"]);
});

/** A multiple choice whose chips fill its middle and go when pressed, and whose list stays open until it is left. */
const chips = (native: string): string =>
  `${native}
  <div id=box role=combobox aria-label=Tags aria-expanded=false aria-controls=offers style="display:flex;width:300px">
    <div id=held style="display:flex;flex:1"></div><input id=search size=3></div>
  <div id=offers role=listbox style="position:absolute" hidden></div><script>
  let chosen = ["Fragile"];
  const items = (labels, more) => labels.map((it) => "<div role=option " + more + ">" + it + "</div>").join("");
  function draw() {
    held.innerHTML = items(chosen, "aria-selected=true style=flex:1");
    offers.innerHTML = items(["Fragile", "Heavy", "Cold"].filter((it) => !chosen.includes(it)), "");
    for (const option of document.querySelectorAll("option")) option.selected = chosen.includes(option.label);
  }
  search.onfocus = search.onblur = ({ type }) => box.ariaExpanded = !(offers.hidden = type === "blur");
  held.onclick = ({ target }) => draw(chosen = chosen.filter((it) => it !== target.textContent));
  offers.onmousedown = (event) => event.preventDefault();
  offers.onclick = ({ target }) => draw(chosen.push(target.textContent));
  draw();
  </script>`;

Deno.test("select keeps a widget's chips, and closes its list", async () => {
  await using page = await open(chips(""));
  await page.call("browser_select", { ref: refIn(page.first, "combobox", "Tags"), values: ["Fragile", "Cold"] });
  assert.deepEqual(await page.evaluate("[chosen, offers.hidden]"), [["Fragile", "Cold"], true]);

  const failure = await page.fails("browser_select", { selector: "#box", values: ["Heavy", "Wet"] });
  assert.equal(failure.outcome, "done");
  assert.match(failure.message, /Before that, the call selected "Heavy"/);
});

Deno.test("select on a hidden native list goes through its widget, and leaves only what was given", async () => {
  await using page = await open(chips(`<select multiple tabindex=-1 style="opacity:0">${OPTIONS}</select>`));
  const reply = await page.call("browser_select", { selector: "select", values: ["h"] });
  assert.deepEqual([reply.value, await page.evaluate("chosen")], [["Heavy"], ["Heavy"]]);
  await page.call("browser_select", { selector: "#box", values: ["c"] });
  assert.deepEqual(await page.evaluate("chosen"), ["Cold"]);
});

Deno.test("check clicks only when it must, and fails if the page refuses", async () => {
  await using page = await open(`<label><input id=terms type=checkbox hidden onclick="clicks++">Terms</label>
    <input id=locked type=checkbox onclick="return false"><script>clicks = 0</script>`);
  const ref = refIn(page.first, "checkbox", "Terms");
  await page.call("browser_check", { ref });
  assert.match((await page.call("browser_check", { ref })).text, /already checked/);
  assert.deepEqual(await page.evaluate("[terms.checked, clicks]"), [true, 1]);
  assert.match((await page.fails("browser_check", { selector: "#locked" })).message, /still unchecked/);
});

const ORDER = `<form action=/sent><label>Customer <input name=who></label><select name=tag>${OPTIONS}</select>
  <label><input type=radio name=ship value=road checked>Road</label><label><input type=radio name=ship value=air>By air</label>
  <input type=checkbox name=gift><button>Send</button></form>`;

Deno.test("fill_form sets every kind of field, and submits", async () => {
  await using page = await open({ "/": ORDER, "/sent": "<h1>Sent</h1>" });
  const values = { Customer: "Ada", tag: "Cold", ship: "By air", gift: "true" };
  const fields = Object.entries(values).map(([name, value]) => ({ name, value }));
  assert.match((await page.call("browser_fill_form", { fields, submit: true })).text, /heading "Sent"/);
  assert.ok(page.site.requests.includes("GET /sent?who=Ada&tag=c&ship=air&gift=on"), page.site.requests.join());
});

Deno.test("fill_form does not submit when a field fails, and says which", async () => {
  await using page = await open(ORDER);
  const fields = [{ name: "tag", value: "Wet" }, { name: "ship", value: "sea" }, { name: "who", value: "Ada" }];
  const failure = await page.fails("browser_fill_form", { fields, submit: true });
  assert.deepEqual(failure.details.fields.map(({ ok }) => ok), [false, false, true]);
  assert.deepEqual(await page.evaluate("[location.pathname, document.forms[0].who.value]"), ["/", "Ada"]);
});

Deno.test("upload goes through an input or its button, and only from a file root", async () => {
  await using page = await open(`<input id=shown type=file multiple><input id=unseen type=file hidden>
    <button onclick="unseen.click()">Attach</button>`);
  const paths = ["a.txt", "b.txt"];
  for (const name of paths) writeFileSync(join(page.dir, name), `in ${name}`);
  await page.call("browser_upload", { selector: "#shown", paths });
  assert.match((await page.fails("browser_upload", { selector: "#unseen", paths })).message, /takes one file/);
  await page.call("browser_upload", { ref: refIn(page.first, "button", "Attach"), paths: ["b.txt"] });
  assert.equal(
    (await page.fails("browser_upload", { selector: "#shown", paths: ["../c.txt"] })).code,
    "PATH_NOT_ALLOWED",
  );
  const contents = "Promise.all([...shown.files, ...unseen.files].map((file) => file.text()))";
  assert.deepEqual(await page.evaluate(contents), ["in a.txt", "in b.txt", "in b.txt"]);
});

Deno.test("select scrolls a virtual list whose options have no roles, down or back up", async () => {
  await using page = await open(`<input id=city role=combobox readonly onclick="menu.hidden = false; draw()">
    <div id=menu hidden style="height: 100px; overflow: hidden" onscroll="draw()">
      <div style="height: 2000px"><div id=rows></div></div></div>
    <style>.list-option { height: 20px; cursor: pointer }</style><script>
    function draw() {
      const first = Math.floor(menu.scrollTop / 20);
      rows.style.transform = "translateY(" + first * 20 + "px)";
      rows.innerHTML = [0, 1, 2, 3, 4, 5].filter((n) => first + n < 100)
        .map((n) => "<div class=list-option><div class=option-text>City " + (first + n) + "</div></div>").join("");
    }
    rows.onclick = ({ target }) => { city.value = target.textContent; menu.style.visibility = "hidden" };
    city.onmousedown = () => menu.style.visibility = "";
  </script>`);
  for (const wanted of ["City 83", "City 7", "City 99"]) {
    await page.call("browser_select", { selector: "#city", values: [wanted] });
    assert.equal(await page.evaluate("city.value"), wanted);
  }
  assert.equal((await page.fails("browser_select", { selector: "#city", values: ["City 100"] })).outcome, "not_done");
});

Deno.test("select reads options whose text is slotted, and a press on a host goes to its one control", async () => {
  const option = (text) =>
    `<x-option><template shadowrootmode=open><div role=option><slot></slot></div></template>${text}</x-option>`;
  await using page = await open(`<x-select id=fruit style="display: block"><template shadowrootmode=open>
      <div role=combobox tabindex=0 style="height: 20px"></div><div role=listbox hidden><slot></slot></div></template>
      ${option("Apple")}${option("Pear")}</x-select>
    <p style="margin-top: 200px"><x-box id=box style="display: block"><template shadowrootmode=open>
      <label><input type=checkbox><slot></slot></label></template>Ripe</x-box></p><script>
    const [field, menu] = fruit.shadowRoot.children;
    field.onclick = () => menu.hidden = false;
    menu.onclick = ({ target }) => { field.textContent = window.chosen = target.textContent; menu.hidden = true };
  </script>`);
  await page.call("browser_select", { ref: await page.ref("combobox", /.*/), values: ["Pear"] });
  assert.equal(await page.evaluate("chosen"), "Pear");
  await page.call("browser_select", { selector: "#fruit", values: ["Apple"] });
  await page.call("browser_click", { selector: "#box" });
  assert.deepEqual(await page.evaluate("[chosen, box.shadowRoot.querySelector('input').checked]"), ["Apple", true]);
});

Deno.test("select says when a choice waits in a dialog for its button", async () => {
  await using page = await open(`<button id=fruit aria-haspopup=dialog onclick="sheet.showModal()">Fruit</button>
    <dialog id=sheet><div role=option onclick="this.ariaSelected = true">Pear</div>
      <button onclick="fruit.textContent = 'Pear'; sheet.close()">OK</button></dialog>`);
  const error = await page.fails("browser_select", { selector: "#fruit", values: ["Pear"] });
  assert.deepEqual([error.outcome, await page.evaluate("fruit.textContent")], ["done", "Fruit"]);
  await page.call("browser_click", { ref: /button "OK" \[ref=(e\d+)/.exec(error.hint)[1] });
  assert.equal(await page.evaluate("fruit.textContent"), "Pear");
});

Deno.test("select goes through a widget whose hidden list has values and no labels", async () => {
  await using page = await open(`<div role=combobox id=town onclick="menu.hidden = false" style="height: 20px">
      <select id=native hidden><option value=Oslo></option><option value=Lima></option></select></div>
    <div id=menu role=listbox hidden onclick="native.value = event.target.textContent; this.hidden = true">
      <div role=option>Oslo</div><div role=option>Lima</div></div>`);
  assert.deepEqual((await page.call("browser_select", { selector: "#town", values: ["Lima"] })).value, ["Lima"]);
  assert.equal(await page.evaluate("native.value"), "Lima");
});

Deno.test("select tells chips from options, and reopens a list that was closed by clipping", async () => {
  await using page = await open(`<div style="position: relative"><div id=box><input id=colours></div>
      <ul id=menu style="position: absolute; clip: rect(0, 0, 0, 0)"><li>Red</li><li>Green</li><li>Blue</li></ul></div>
    <script>
    colours.onclick = () => menu.style.clip = "auto";
    menu.onclick = ({ target }) => {
      colours.insertAdjacentHTML("beforebegin", "<b data-value onclick='this.remove()'>" + target.textContent + "</b>");
      menu.style.clip = "rect(0, 0, 0, 0)";
    };
  </script>`);
  await page.call("browser_select", { selector: "#colours", values: ["Green", "Blue"] });
  assert.equal(await page.evaluate("box.textContent"), "GreenBlue");
});

Deno.test("select accepts a multiple choice that shows what it holds only while it is open", async () => {
  await using page = await open(`<input id=ports role=combobox aria-controls=menu aria-expanded=false
      onclick="show(true)" onblur="show(false)">
    <div id=menu role=listbox aria-multiselectable=true hidden onmousedown="return false"
      onclick="event.target.ariaSelected = true">
      <div role=option>Oslo</div><div role=option>Rome</div><div role=option>Lima</div></div>
    <script>const show = (open) => { ports.ariaExpanded = open; menu.hidden = !open }</script>`);
  await page.call("browser_select", { selector: "#ports", values: ["Oslo", "Lima"] });
  const state = "[menu.hidden, ...[...menu.children].map((it) => it.ariaSelected)]";
  assert.deepEqual(await page.evaluate(state), [true, "true", null, "true"]);
});

Deno.test("select enters one of a field's suggestions, and names them if it is none", async () => {
  await using page = await open(`<input id=port list=ports>
    <datalist id=ports><option value=OSL label=Oslo><option value=Lima></datalist>`);
  assert.match((await page.fails("browser_select", { selector: "#port", values: ["Rome"] })).hint, /"Oslo", "Lima"/);
  await page.call("browser_select", { selector: "#port", values: ["Oslo"] });
  assert.equal(await page.evaluate("port.value"), "OSL");
});

Deno.test("check takes a mixed box to either state", async () => {
  await using page = await open(`<input type=checkbox id=all>`);
  for (const checked of [false, true]) {
    await page.evaluate("all.checked = false; all.indeterminate = true");
    await page.call("browser_check", { selector: "#all", checked });
    assert.deepEqual(await page.evaluate("[all.checked, all.indeterminate]"), [checked, false]);
  }
});

Deno.test("select refuses a label that two options share, and an option that is hidden", async () => {
  await using page = await open(`<select id=town><option>None<option hidden>Lima<option hidden value=old>Rome
    <option value=it>Rome<optgroup label=France><option value=fr>Paris<optgroup label=Texas><option value=tx>Paris</select>`);
  assert.match(
    (await page.fails("browser_select", { selector: "#town", values: ["Paris"] })).hint,
    /"France: Paris", "Texas: Paris"/,
  );
  assert.match((await page.fails("browser_select", { selector: "#town", values: ["Lima"] })).message, /is hidden/);
  assert.equal(await page.evaluate("town.value"), "None");
  for (const [wanted, value] of [["tx", "tx"], ["Rome", "it"]]) {
    await page.call("browser_select", { selector: "#town", values: [wanted] });
    assert.equal(await page.evaluate("town.value"), value);
  }
});

Deno.test("a form is read and filled though its fields are named like its own properties", async () => {
  const names = ("children contains attributes elements localName nodeType parentNode childNodes matches closest " +
    "assignedSlot shadowRoot outerHTML parentElement").split(" ");
  await using page = await open(
    `<form id=trip style="height: 0; cursor: pointer" onsubmit="window.sent = true; return false">
    <h2>Booking</h2>${names.map((name) => `<input name=${name}>`).join("")}<button>Book</button></form>`,
  );
  for (const format of ["markdown", "html"]) {
    assert.match((await page.call("browser_read", { format })).text, /Booking/);
  }
  assert.equal((await page.call("browser_query", { selector: "form", include_html: true })).total, 1);
  await page.call("browser_hover", { selector: "h2" });
  await page.call("browser_fill_form", { fields: names.map((name) => ({ name, value: "2" })), submit: true });
  assert.deepEqual(await page.evaluate("[sent, [...new FormData(trip).values()].join('')]"), [
    true,
    "2".repeat(names.length),
  ]);
});

Deno.test("no name of a field breaks a tool", async () => {
  await using page = await open({
    "/": `<main><form id=trip onsubmit="window.sent = true; return false"><h2>Booking</h2>
      <label>Town <input name=town></label><label><input type=checkbox> Pets</label><button>Book</button></form></main>
      <script>
        const form = document.querySelector("form"), names = [];
        for (const name in form) names.push(name);
        for (const name of names) Element.prototype.append.call(form, Object.assign(document.createElement("input"), { name, type: "hidden" }));
      </script>`,
  });
  const calls = [
    ["browser_snapshot", { mode: "full" }],
    ["browser_read", {}],
    ["browser_read", { format: "html" }],
    ["browser_query", { selector: "form", include_html: true }],
    ["browser_query", { search: "Booking" }],
    ["browser_wait", { text: "Booking" }],
    ["browser_hover", { selector: "form" }],
    ["browser_scroll", { selector: "form" }],
    ["browser_screenshot", { selector: "form" }],
    ["browser_info", {}],
    ["browser_check", { by: { label: "Pets" }, row: "Booking" }],
    ["browser_fill_form", { fields: [{ name: "town", value: "Oslo" }], submit: true }],
  ];
  for (const [tool, args] of calls) await page.call(tool, args);
  assert.deepEqual(await page.evaluate("[sent, new FormData(form).get('town')]"), [true, "Oslo"]);
});
