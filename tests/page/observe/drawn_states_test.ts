import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

const PASSING = /^(focused|clickable|guessed)$/;
const said = (reply, role?: string): string[] =>
  reply.elements.filter((it) => !role || it.role === role).map(({ role, name, states }) =>
    [role, name, ...states.filter((it) => !PASSING.test(it))].join(" ")
  );
const view = (page) => page.call("browser_snapshot");

const SWITCHES = `<style>.r { display: flex; gap: 1em } .t { position: relative; width: 40px; height: 20px; padding: 0;
    border: 0; border-radius: 10px; background: silver; cursor: pointer }
  .t i, .p::after { content: ""; position: absolute; top: 0; left: 0; width: 20px; height: 20px; border-radius: 50%;
    background: white; transition: transform 0.1s } .x i, .x.p::after { transform: translateX(100%) }</style>
  <div class=r><div>Digest<p>Sent on each Monday.</div><div class="t x" onclick="classList.toggle('x')"><i></i></div></div>
  <div class=r><span>Sounds</span><button id=sounds class="t p" onclick="classList.toggle('x')"></button></div>
  <div class=r><span>Stuck</span><div class=t><i></i></div></div>`;

Deno.test("a drawn switch has its state, and is set and verified by it", async () => {
  await using page = await open(SWITCHES);
  assert.deepEqual(said(page.first), ["switch Digest checked", "switch Sounds", "switch Stuck"]);
  await page.call("browser_check", { by: { label: "Digest" } });
  await page.call("browser_fill_form", { fields: [{ name: "Sounds", value: "true" }] });
  assert.equal(await page.evaluate("document.querySelectorAll('.x').length"), 2);
  assert.match((await page.fails("browser_check", { by: { name: "Stuck" } })).message, /still unchecked/);
});

Deno.test("a drawn box is ticked by its mark or its fill, and what only resembles one is none", async () => {
  const box = (kind: string, name: string, inner = ""): string =>
    `<div><span class="${kind}" onclick="classList.toggle('y')">${inner}</span> ${name}</div>`;
  const tick = `<svg viewBox="0 0 24 24" fill=none stroke=white><path d="M20 6 9 17l-5-5"/></svg>`;
  await using page = await open(`<style>span { display: inline-block; width: 16px; height: 16px; border: 1px solid;
      cursor: pointer } .a.y, .b.y { background: navy } .c { border-radius: 50% }
      .c.y::after { content: ""; display: block; margin: 4px; height: 8px; border-radius: 50%; background: navy }</style>
    ${box("a y", "Owner")}${box("a", "Date")}${box("b y", "Size", tick)}${box("b", "Kind", tick)}
    ${box("c y", "Aisle")}${box("c", "Window")}
    <p>${["white", "red", "blue"].map((it) => `<span class=d style="background: ${it}"></span>`).join("")}</p>
    <p><span class=e style="background: green" title=Online></span><span class=f title=Add>+</span>
    <span class=g title=Edit><i class="fa fa-pen"></i></span></p>`);
  assert.deepEqual(said(page.first, "checkbox"), [
    "checkbox Owner checked",
    "checkbox Date",
    "checkbox Size checked",
    "checkbox Kind",
  ]);
  assert.deepEqual(said(page.first, "radio"), ["radio Aisle checked", "radio Window"]);
  await page.call("browser_check", { ref: refIn(page.first, "checkbox", "Date") });
  await page.call("browser_check", { ref: refIn(page.first, "checkbox", "Size"), checked: false });
  assert.deepEqual(await page.evaluate("['.a.y', '.b.y'].map((it) => document.querySelectorAll(it).length)"), [2, 0]);
});

Deno.test("a drawn list has its label and value, and a caption that does not follow is reported", async () => {
  const list = (label: string, follows: boolean): string =>
    `<div><div>${label}</div><div class=box onclick="nextElementSibling.hidden ^= 1"><span>Oslo</span><span>▾</span></div>
    <div hidden onclick="hidden = true; ${follows} && (previousElementSibling.firstChild.innerText = event.target.innerText)">
    <div>Oslo</div><div>Bergen</div></div></div>`;
  await using page = await open(`<style>.box { cursor: pointer; border: 1px solid; width: 200px }</style>
    ${list("From", true)}${list("To", false)}
    <h2>Help</h2><div class=box>How do I pay? ▾</div><div hidden><p>By card.</p></div>
    <div><div>Website</div><div class=box><span>Visit</span><i class="fa fa-link"></i></div></div>`);
  assert.deepEqual(said(page.first, "combobox"), ['combobox From value="Oslo"', 'combobox To value="Oslo"']);
  await page.call("browser_select", { by: { label: "From" }, values: ["Bergen"] });
  const stuck = await page.fails("browser_select", { by: { label: "To" }, values: ["Bergen"] });
  assert.match(stuck.message, /was clicked, but it shows "Oslo/);
  await page.call("browser_click", { by: { role: "combobox", name: "From" } });
  assert.deepEqual(said(await view(page)).slice(0, 3), [
    'combobox From value="Bergen" expanded',
    "option Oslo",
    "option Bergen selected",
  ]);
});

const items = (kind: string, ...classes: string[]): string =>
  `<div>${classes.map((it, at) => `<div class="${kind} ${it}"><span>${kind}${at}</span></div>`).join("")}</div>`;

Deno.test("the odd ones among like things say how, and stripes and the pointer say nothing", async () => {
  await using page = await open(`<style>div div { cursor: pointer } div div:hover { background: gold; font-weight: 700 }
    .k { font-weight: 700 } .f, .is-active, .z, .d:nth-child(even) { background: #cde } .o { opacity: 0.5 }
    .n::before { content: ""; display: inline-block; width: 8px; height: 8px; border-radius: 50%; background: red }</style>
    ${items("a", "k", "k", "")}${items("b", "", "f", "", "o", "n")}${items("c", "is-active", "")}
    ${items("d", "", "", "", "")}${items("e", "", "z", "", "z")}${items("g", "", "active", "")}
    <p><button class="btn btn-primary f">Save</button><button class=btn>Copy</button><button class=btn>Cancel</button>`);
  const odd = (reply): string[] => said(reply).filter((it) => it.split(" ").length > 2).map((it) => it.slice(5));
  const expected = ["a0 bold", "a1 bold", "b1 highlighted", "b3 dim", "b4 red dot", "c0 selected"];
  assert.deepEqual(odd(page.first), expected);
  for (const name of ["a2", "b0", "d2", "b1"]) {
    await page.call("browser_hover", { by: { name } });
    assert.deepEqual(odd(await view(page)), expected, name);
  }
});

Deno.test("a word that a class has lent stays when all the rows come to have it", async () => {
  await using page = await open(
    `<style>.m { cursor: pointer } .unread { font-weight: 700 }</style>${items("m", "unread", "")}`,
  );
  assert.deepEqual(said(page.first), ["item m0 unread", "item m1"]);
  await page.evaluate("document.querySelectorAll('.m')[1].classList.add('unread')");
  assert.deepEqual(said(await view(page)), ["item m0 unread", "item m1 unread"]);
});

Deno.test("a star that differs from those of the other rows says so", async () => {
  const row = (name: string, kind: string): string =>
    `<li>${name} <button class="s ${kind}" aria-label=Star><svg width=9 height=9><path d="M0 0h9v9z"/></svg></button>`;
  await using page = await open(`<style>.s { fill: grey } .y { fill: gold }</style>
    <ul>${row("Ann", "")}${row("Bo", "y")}${row("Cy", "")}</ul>`);
  assert.deepEqual(said(page.first), ["button Star", "button Star yellow", "button Star"]);
});

Deno.test("a value's words, a sort, a cell's label, groups and suggestions are said", async () => {
  await using page = await open(`<div role=spinbutton aria-label=Day aria-valuenow=4 aria-valuetext=Friday>4</div>
    <table role=treegrid><tr><th aria-sort=descending><button>Room</button><th aria-sort=ascending>Monday
      <tr aria-expanded=false><td>Loft<td aria-label=Booked>●</table>
    <select aria-label=Town><optgroup label=Hill><option value=1>Newton</optgroup>
      <optgroup label=Lake><option value=2>Newton</optgroup></select>
    <input aria-label=Depot list=all><datalist id=all><option value="Birch Road"></datalist>`);
  const all = said(page.first);
  assert.ok(all.includes('spinbutton Day value="Friday"') && all.includes("button Room sorted=descending"), all.join());
  assert.ok(all.some((it) => /^row .*collapsed/.test(it)));
  for (const text of ["Monday [sorted=ascending]", "Booked", "Lake: Newton", "Birch Road"]) {
    assert.ok(page.first.text.includes(text), text);
  }
  await page.call("browser_select", { by: { label: "Town" }, values: ["Lake: Newton"] });
  assert.equal(await page.evaluate("document.querySelector('select').value"), "2");
});

Deno.test("a spinner and a dragged shape are changes, and a shape that springs back is none", async () => {
  await using page = await open(`<style>@keyframes turn { to { rotate: 1turn } }</style>
    <button onclick="wheel.hidden = false">Build</button>
    <div id=wheel hidden style="width: 20px; height: 20px; border: dotted; animation: turn 1s infinite"></div>
    <svg width=400 height=100 style="display: block" onpointermove="event.buttons && pin.setAttribute('cx', event.offsetX)"
      onpointerup="event.offsetX > 300 && pin.setAttribute('cx', 140)">
      <circle id=pin aria-label=Pin cx=40 cy=50 r=20 style="cursor: pointer"/></svg>`);
  assert.match((await page.call("browser_drag", { selector: "#pin", dx: 100 })).text, /moved by 100, 0/);
  assert.equal((await page.call("browser_drag", { selector: "#pin", dx: 200 })).diff.changed, false);
  assert.match((await page.call("browser_click", { by: { name: "Build" } })).text, /spinner/);
});

Deno.test("only a tick that is seen counts, and an untouched field is not invalid", async () => {
  const entry = (name: string, style: string): string =>
    `<a href=#${name} style="display: block"><span style="${style}"><svg class=icon-check width=9 height=9>
      <path d="M0 0h9v9z"/></svg></span> ${name}</a>`;
  await using page = await open(`<div>${entry("a", "")}${entry("b", "visibility: hidden")}
    ${entry("c", "fill: transparent")}${entry("d", "display: inline-block; scale: 0")}</div>
    <form><input type=date aria-label=Due required><input type=date aria-label=End required aria-invalid=true></form>`);
  assert.deepEqual(said(page.first, "link"), ["link a check", "link b", "link c", "link d"]);
  assert.deepEqual(said(page.first, "Date").map((it) => it.includes("invalid")), [false, true]);
});

Deno.test("a rating reads as it is lit", async () => {
  const each = (lit: number): string =>
    [0, 1, 2, 3, 4].map((at) => `<span class=${at < lit ? "y" : "n"}>★</span>`).join("");
  await using page = await open(`<style>.y { color: orange } .n { color: #ccc }</style>
    <p>A ${each(1)}<p>B ${each(0)}<p>C ${each(5)}<p>D ★★★<span class=n>★★</span><p>E ★★★★
    <p>F <span class=n style="position: relative; display: inline-block">★★★★★<span class=y
      style="position: absolute; left: 0; width: 70%; overflow: hidden">★★★★★</span></span>`);
  for (const text of ["A ★☆☆☆☆", "B ☆☆☆☆☆", "C ★★★★★", "D ★★★☆☆", "E ★★★★", "F ★★★½☆"]) {
    assert.ok(page.first.text.includes(text), page.first.text);
  }
  assert.equal(page.first.text.match(/★/g).length, 16);
});

Deno.test("a stripe is no state, a filled day is, and a card keeps its edge in any list", async () => {
  const table = (...classes: string[]): string =>
    `<table class=z>${classes.map((it) => `<tr class="${it}"><td>Row<td><a href=#>Edit</a>`).join("")}</table>`;
  const days = [1, 2, 3, 4, 5, 6, 7].map((day) => `<td class="${day === 5 ? "x" : ""}"><a href=#>${day}</a>`).join("");
  const card = (name: string, kind = ""): string =>
    `<div class="c ${kind}" draggable=true><b>${name}</b><div>Ann</div></div>`;
  await using page = await open(`<style>.z tr:nth-child(even) { background: #f4f4f4 } .x { background: gold }
    .c { border-left: 5px solid #ccc } .h { border-color: red }</style>
    ${table("r one", "r two")}${table("r", "r p", "r", "r q", "r", "r")}<table><tr>${days}</table>
    <section>${card("Fix", "h")}${card("Plan")}</section><section>${card("Ship", "h")}</section>`);
  assert.deepEqual(page.first.text.match(/\S+ \[highlighted\]/g), ['"5" [highlighted]']);
  const edged = page.first.text.split("\n").filter((it) => it.includes("[red edge]"));
  assert.deepEqual(edged.map((it) => /Fix|Plan|Ship/.exec(it)?.[0]), ["Fix", "Ship"]);
});

Deno.test("a conversation says which messages are on the right", async () => {
  await using page = await open(`<style>.l { display: flex; flex-direction: column; align-items: start }
    .a, .b, .w p { background: #eee } .b { align-self: end } .w { display: flex } .o { justify-content: end }</style>
    <div class=l><div class=a>Lunch?</div><div class=b>Yes</div><div class=a>Good</div></div>
    <div><div class=w><p>Where?</div><div class="w o"><p>Here</div></div>
    <div style="display: flex; justify-content: space-between"><div class=a>Back</div><div class="a n">Next</div></div>`);
  assert.deepEqual(page.first.text.match(/\[right\] \w+/g), ["[right] Yes", "[right] Here"]);
});
