import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

const LOG = `<script>const log = []</script>`;
const SEND = `<button id=send onclick="log.push('sent')"><span>Send</span></button>`;
const form = (onblur, button = SEND) =>
  `${LOG}<input id=email aria-label=Email onblur="${onblur}"><p id=problem>Enter an address</p>
  <div id=bar>${button}</div><p>We never pass it on.</p><div id=veil hidden style="position: fixed; inset: 0">Check it</div>`;

async function typeAndSend(page, args = {}) {
  await page.call("browser_type", { ref: refIn(page.first, "textbox", "Email"), text: "ann@example.test" });
  return page.call("browser_click", { ref: refIn(page.first, "button", "Send"), ...args });
}

const ON_LEAVING = {
  "moves the button up": form("problem.remove()"),
  "moves the button down": form("problem.style.height = '200px'"),
  "draws the button anew": form("bar.innerHTML = bar.innerHTML"),
  "draws the button's face anew": form("send.innerHTML = send.innerHTML"),
  "enables the button": form("send.disabled = false", SEND.replace("id=send", "id=send disabled")),
  "moves the button by a style": form("") + `<style>input:not(:focus) + p { display: none }</style>`,
  "moves the button within a shadow root": `${LOG}<div><template shadowrootmode=open>
    <input aria-label=Email onblur="nextSibling.remove()"><p>Enter an address</p><div>${SEND}</div></template></div>`,
  "in a frame moves the button":
    `${LOG}<iframe srcdoc="<input aria-label=Email onblur='parent.problem.remove()'>"></iframe>
    <p id=problem>Enter an address</p><div onmousedown="event.stopPropagation()">${SEND}</div>`,
  "moves a button with no role": form(
    "problem.remove()",
    `<div role=button onmousedown="window.presses = (window.presses ?? 0) + 1" onclick="log.push('sent')">Send</div>`,
  ),
};
for (const [what, html] of Object.entries(ON_LEAVING)) {
  Deno.test(`a click arrives once though leaving the field ${what}`, async () => {
    await using page = await open(html);
    assert.match((await typeAndSend(page)).text, /^clicked button "Send"/);
    assert.deepEqual(await page.evaluate("[log, window.presses ?? 1]"), [["sent"], 1]);
  });
}

for (const [onblur, why] of [["veil.hidden = false", /lies over it/], ["send.disabled = true", /disabled/]]) {
  Deno.test(`a click that leaving the field has made impossible fails: ${onblur}`, async () => {
    await using page = await open(form(onblur));
    await assert.rejects(typeAndSend(page, { timeout_ms: 2500 }), { message: why, outcome: "not_done" });
    assert.deepEqual(await page.evaluate("log"), []);
  });
}

Deno.test("a button that keeps the focus in the field is clicked with the field still focused", async () => {
  await using page = await open(
    form("log.push('left')", SEND.replace("id=send", `onmousedown="event.preventDefault()"`)),
  );
  await typeAndSend(page);
  assert.deepEqual(await page.evaluate("log"), ["sent"]);
});

Deno.test("a press that no click follows is not called a click", async () => {
  await using page = await open(`${LOG}
    <p><button id=slides onmousedown="this.before(document.createElement('br'))" onclick="log.push(id)">Slides</button><br><button>Other</button>
    <p id=place><button id=redrawn onmousedown="place.innerHTML = place.innerHTML" onclick="log.push(id)">Redrawn</button>
    <p><button id=twice onclick="this.before(document.createElement('br'))" ondblclick="log.push(id)">Twice</button>
    <p><button id=closes onmousedown="this.remove()" onclick="log.push(id)">Closes</button>`);
  assert.match((await page.fails("browser_click", { selector: "#slides" })).message, /moved away/);
  assert.match((await page.fails("browser_click", { selector: "#redrawn" })).message, /got no click/);
  assert.match((await page.fails("browser_click", { selector: "#twice", count: 2 })).message, /moved away/);
  assert.match((await page.call("browser_click", { selector: "#closes" })).text, /^pressed button "Closes"/);
  assert.deepEqual(await page.evaluate("log"), []);
});

Deno.test("a click on something that holds others with refs goes to itself", async () => {
  const leaves = (tag, marks = "") =>
    ["Anise", "Mace", "Sumac"].map((it) => `<${tag} ${marks} data-name=${it}>${it}</${tag}>`).join("");
  await using page = await open(`${LOG}<style>[data-name] { cursor: pointer }</style>
    <body onclick="log.push(event.target.closest('[data-name]').dataset.name)">
    <ul role=tree><li id=a role=treeitem aria-expanded=true data-name=Tree>Tree<ul role=group>${
    leaves("li", "role=treeitem")
  }</ul></ul>
    <ul><li id=b data-name=List>List<ul>${leaves("li")}</ul></ul>
    <div id=c data-name=Box onclick=0>Box${leaves("div", "onclick=0")}</div>`);
  for (const selector of ["#a", "#b", "#c"]) await page.call("browser_click", { selector });
  assert.deepEqual(await page.evaluate("log"), ["Tree", "List", "Box"]);
});

const rows = (style, action, script = "") =>
  `${LOG}<style>${style}</style><table>${
    ["Kelp", "Limpet", "Mussel", "Mussel"].map((it) => `<tr><td>${it}<td>Monday ${action(it)}`).join("")
  }</table><script>${script}</script>`;
const discard = (name) => `<button onclick="log.push('${name}')">Discard</button>`;
const ON_HOVER = {
  "display": rows("tr:not(:hover) button { display: none }", discard),
  "visibility": rows("tr:not(:hover) button { visibility: hidden }", discard),
  "a place off the screen": rows("tr:not(:hover) button { position: relative; left: -9999em }", discard),
  "script": rows(
    "",
    () => "",
    `for (const row of document.querySelectorAll("tr")) {
      const button = Object.assign(document.createElement("button"), { textContent: "Discard", onclick: () => log.push(row.cells[0].textContent) });
      row.onmouseenter = () => setTimeout(() => row.cells[1].append(button), 100);
      row.onmouseleave = () => button.remove();
    }`,
  ),
};
for (const [how, html] of Object.entries(ON_HOVER)) {
  Deno.test(`a row's action that hovering shows by ${how} is clicked, unless two rows fit`, async () => {
    await using page = await open(html);
    await page.call("browser_click", { by: { text: "Discard" }, row: "Limpet" });
    await page.call("browser_click", { by: { role: "button", name: "Discard" }, row: "Kelp" });
    await page.fails("browser_click", { by: { text: "Discard" }, row: "Mussel", timeout_ms: 1500 });
    assert.deepEqual(await page.evaluate("log"), ["Limpet", "Kelp"]);
  });
}

const CARD =
  `${LOG}<style>#basket { position: relative; width: 80px; margin: 50px 300px 0 } #basket:hover div { display: block }
  #basket div { display: none; position: absolute; top: -4px; left: -150px; width: 260px; height: 200px; background: white }</style>
  <div id=basket><button>Basket</button><div><a href=# onclick="log.push('till')">Go to the till</a></div></div>
  <button style="margin: 40px 300px" onclick="log.push('help')">Help</button>`;

Deno.test("the pointer leaves a hover card that it holds over the target", async () => {
  await using page = await open(CARD);
  await page.call("browser_hover", { by: { name: "Basket" } });
  await page.call("browser_click", { ref: refIn(page.first, "button", "Help") });
  assert.deepEqual(await page.evaluate("log"), ["help"]);
});

Deno.test("a card that the pointer always brings over its trigger offers the way on", async () => {
  await using page = await open(CARD);
  const { message, details } = await page.fails("browser_click", { by: { name: "Basket" } });
  assert.match(message, /whenever the pointer arrives/);
  await page.call("browser_click", { ref: details.buttons[0] });
  assert.deepEqual(await page.evaluate("log"), ["till"]);
});

Deno.test("a target is scrolled into the gap between two frozen columns", async () => {
  const cells = Array.from({ length: 20 }, (_, n) => `<td><button id=c${n} onclick="log.push(id)">${n}</button>`);
  await using page = await open(`${LOG}<style>th { position: sticky; background: white } td { min-width: 90px }</style>
    <div style="width: 700px; overflow: auto"><table><tr><th style="left: 0; min-width: 400px">Name${cells.join("")}
    <th style="right: 0; min-width: 180px">Total</table></div>`);
  for (const selector of ["#c9", "#c2"]) await page.call("browser_click", { selector });
  assert.deepEqual(await page.evaluate("log"), ["c9", "c2"]);
});

Deno.test("an inert field is called that, unless a dialog is the reason or the page is about to free it", async () => {
  await using page = await open(`<form id=delivery inert><input id=street></form>
    <button id=free onclick="setTimeout(() => delivery.inert = false, 2900)">Free</button>
    <div id=ask role=dialog aria-label=Terms hidden><button>Agree</button></div>`);
  const fill = { selector: "#street", text: "4 Mill Lane" };
  assert.match((await page.fails("browser_fill", fill)).message, /inert/);
  await page.evaluate("ask.hidden = false");
  assert.match((await page.fails("browser_fill", { ...fill, timeout_ms: 1500 })).message, /dialog "Terms"/);
  await page.evaluate("ask.hidden = true");
  await page.call("browser_click", { selector: "#free" });
  await page.call("browser_fill", fill);
  assert.equal(await page.evaluate("street.value"), "4 Mill Lane");
});

Deno.test("a click on a row avoids an icon in its middle that only a handler far above knows of", async () => {
  await using page = await open(`${LOG}<body onclick="log.push(event.target.closest('.bin') ? 'deleted' : 'opened')">
    <table width=600 style="table-layout: fixed"><tr id=row><td>Kelp<td align=center>
    <svg class=bin width=40 height=30><rect width=40 height=30 /></svg><td>Monday</table>
    <div role=button id=card style="text-align: center">Kelp <span class=bin>Remove</span> Kelp</div>`);
  for (const selector of ["#row", "#card"]) await page.call("browser_click", { selector });
  assert.deepEqual(await page.evaluate("log"), ["opened", "opened"]);
});
