import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { open, refIn } from "../../support/page.ts";
import { until } from "../../support/stdio.ts";

const click = (page, name, args = {}) => page.call("browser_click", { by: { role: "button", name }, ...args });
const requested = (page, request) => until(request, () => page.site.requests.includes(request));

Deno.test("a message that came and went during a call is reported once, and a spinner is not", async () => {
  await using page = await open({
    "/": `<style>#fade { opacity: 0; position: fixed; top: 0; right: 0 } #fade.on { opacity: 1 }</style>
      <button onclick="note.textContent = 'Code expired'; setTimeout(() => note.textContent = 'Ready', 600)">Text</button>
      <button onclick="fade.className = 'on'; setTimeout(() => fade.className = '', 600)">Class</button>
      <button onclick="note.textContent = 'Loading…'; setTimeout(() => note.textContent = 'Loaded', 600)">Spin</button>
      <button onclick="note.textContent = 'Card saved'; setTimeout(() => location = '/next', 600)">Leave</button>
      <p id=note>Ready</p><div id=fade>Copied</div>`,
    "/next": `<p role=alert id=flash>Welcome back</p><script>setTimeout(() => flash.remove(), 700)</script>`,
  });
  assert.deepEqual((await click(page, "Text")).notices, [`came and went: "Code expired"`]);
  const { text } = await click(page, "Class");
  assert.match(text, /came and went: "Copied"/);
  assert.doesNotMatch(text, /No change|Code expired/);
  assert.equal((await click(page, "Spin")).notices, undefined);
  assert.deepEqual((await click(page, "Leave")).notices, [
    `came and went: "Card saved"`,
    `came and went: "Welcome back"`,
  ]);
});

Deno.test("a message that came and went between calls is in the next reply, unless it had been shown", async () => {
  await using page = await open({
    "/gone": "",
    "/": `<button onclick="flash('Shown')">Go</button><script>
    function flash(text) {
      const toast = document.body.appendChild(Object.assign(document.createElement("div"), { textContent: text }));
      setTimeout(() => (toast.remove(), fetch("/gone?" + text)), 1100);
    }</script>`,
  });
  await page.evaluate("void setTimeout(flash, 50, 'Offline')");
  await requested(page, "GET /gone?Offline");
  assert.match((await page.call("browser_snapshot")).text, /^came and went: "Offline"/);
  await click(page, "Go");
  await requested(page, "GET /gone?Shown");
  assert.doesNotMatch((await page.call("browser_snapshot", { diff: true })).text, /came and went/);
});

Deno.test("a change of class is reported if it alters how the target looks", async () => {
  await using page = await open(
    `<style>.taken, [data-on] button { background: green } button:hover { color: red }</style>
    <button onclick="classList.toggle('taken')">14A</button><button onclick="classList.toggle('tracked')">14B</button>
    <p onclick="toggleAttribute('data-on')"><button>14C</button></p>`,
  );
  assert.match((await click(page, "14A")).text, /looks different: it gained class taken/);
  const again = await click(page, "14A");
  assert.ok(again.diff.changed && again.text.includes("lost class taken"));
  assert.match((await click(page, "14B")).text, /No change seen/);
  assert.match((await click(page, "14C")).text, /looks different/);
});

Deno.test("a long timer that the action started is awaited or named", async () => {
  await using page = await open(
    `<p id=out></p><button onclick="setTimeout(() => out.textContent = 'Placed', 1200)">Silent</button>
    <button onclick="out.textContent = 'Working'; window.id = setTimeout(() => {}, 4000)">Slow</button>
    <button onclick="clearTimeout(setTimeout(() => {}, 4000)); setTimeout(() => {}, 600000)">Idle</button>
    <button onclick="setInterval(() => {}, 3000)">Poll</button>`,
  );
  const silent = await click(page, "Silent");
  assert.ok(silent.settled && silent.text.includes("Placed"), silent.text);
  const slow = await click(page, "Slow");
  assert.deepEqual([slow.settled, slow.pending, slow.nextActions[0].args], [false, ["a 4000 ms timer"], { ms: 4000 }]);
  assert.equal((await click(page, "Idle")).settled, true);
  assert.deepEqual((await click(page, "Poll")).pending, ["a timer that repeats every 3000 ms"]);
});

Deno.test("a fill commits its value once, and keeps the focus", async () => {
  await using page = await open(
    `<input id=a aria-label=Plain><input id=b aria-label=Focused autofocus onblur="log.push('closed')"><button>Next</button>
    <script>log = []; addEventListener("change", ({ target }) => log.push(target.value)); onkeyup = ({ target }) => window.read = target.value</script>`,
  );
  await page.call("browser_fill", { selector: "#b", text: "one" });
  assert.deepEqual(await page.evaluate("[log, read]"), [["one"], "one"]);
  for (const text of ["two", "three"]) await page.call("browser_fill", { selector: "#a", text });
  assert.equal(await page.evaluate("document.activeElement.id"), "a");
  await page.call("browser_fill_form", { fields: [{ name: "b", value: "four" }, { name: "a", value: "five" }] });
  await click(page, "Next");
  assert.deepEqual(await page.evaluate("log.filter((it) => it !== 'closed')"), ["one", "two", "three", "four", "five"]);
});

Deno.test("suggestions stay open after a fill, with or without roles, and leaving the page leaves the field", async () => {
  await using page = await open({
    "/":
      `<input id=city oninput="setTimeout(() => cities.hidden = false, 50)" onblur="cities.hidden = true; navigator.sendBeacon('/left')">
      <div id=cities hidden style="position: absolute"><div>Lisbon</div></div>`,
    "/next": "Next",
  });
  assert.match((await page.call("browser_fill", { selector: "#city", text: "Lis" })).text, /added:\n- text: Lisbon/);
  await page.call("browser_navigate", { url: page.site.url("/next") });
  await requested(page, "POST /left");
});

Deno.test("a select leaves exactly the values given in a drawn list", async () => {
  await using page = await open(`
    <ul id=plain role=listbox aria-multiselectable=true tabindex=0 onclick="event.target.ariaSelected = event.target.ariaSelected !== 'true'">
      <li role=option aria-selected=true>Red<li role=option aria-selected=true>Green<li role=option aria-selected=false>Blue</ul>
    <div><div id=chips><span>Red <button aria-label=Remove onclick="parentNode.remove()">×</button></span></div>
      <input id=tags role=combobox aria-controls=menu onclick="menu.hidden = false"></div>
    <div id=menu role=listbox hidden onclick="chips.append(Object.assign(document.createElement('span'), { textContent: 'Blue' })); hidden = true">
      <div role=option>Blue</div></div>`);
  const chosen = () =>
    page.evaluate(`[...plain.querySelectorAll("[aria-selected=true]")].map((it) => it.textContent.trim())`);
  for (const values of [["Green", "Blue"], []]) {
    await page.call("browser_select", { selector: "#plain", values });
    assert.deepEqual(await chosen(), values);
  }
  await page.call("browser_select", { selector: "#tags", values: ["Blue"] });
  assert.equal(await page.evaluate("chips.textContent"), "Blue");
});

Deno.test("a form is sent again only with resubmit, by a reload or through the history", async () => {
  await using page = await open({
    "/": `<form method=post><button formaction=/order>Order</button><button formaction=/moved>Redirect</button></form>`,
    "/order": { body: "<a href=#end>Thanks</a>", headers: { "cache-control": "no-store" } },
    "/moved": { status: 303, headers: { location: "/" } },
  });
  const posts = () => page.site.requests.filter((it) => it === "POST /order").length;
  const go = (action, resubmit?) => page.call("browser_navigate", { action, resubmit });
  async function assertRefused(action) {
    const { hint, outcome } = await page.fails("browser_navigate", { action });
    assert.ok(hint.includes("resubmit: true") && outcome === "not_done");
  }
  await click(page, "Redirect");
  await go("reload");
  await click(page, "Order");
  await assertRefused("reload");
  await page.call("browser_click", { by: { text: "Thanks" } });
  await assertRefused("reload");
  await go("back");
  await go("back");
  await assertRefused("forward");
  assert.equal(posts(), 1);
  assert.match((await go("forward", true)).text, /Thanks/);
  await go("reload", true);
  assert.equal(posts(), 3);
  await page.call("browser_navigate", { url: page.site.url("/order") });
  await go("reload");
  assert.equal(posts(), 3);
});

Deno.test("what the page asks of the browser is named, with what became of it", async () => {
  const asks = {
    "showOpenFilePicker().catch(() => {})": /file picker: cancelled/,
    "navigator.geolocation.getCurrentPosition(() => {})": /location: refused/,
    "Notification.requestPermission()": /notify: refused/,
    "navigator.mediaDevices.getUserMedia({ video: true }).catch(() => {})": /camera or microphone: refused/,
    "print()": /printing: nothing was printed/,
  };
  await using page = await open(
    Object.keys(asks).map((script, index) => `<button onclick="${script}">Ask ${index}</button>`).join(""),
  );
  for (const [index, expected] of Object.values(asks).entries()) {
    assert.match((await click(page, `Ask ${index}`)).text, expected);
  }
});

const TICKERS = {
  "rewritten": "cells.forEach((it) => it.textContent = (Math.random() * 100).toFixed(2))",
  "drawn anew": "table.innerHTML = rows()",
  "in words": "cells.forEach((it) => it.textContent = Math.random().toString(36).slice(2))",
};
for (const [how, tick] of Object.entries(TICKERS)) {
  Deno.test(`text that ticks, ${how}, is not put down to a click, and hides nothing that the click did`, async () => {
    await using page = await open(
      `<nav><button>Nothing</button><button onclick="clearInterval(beat); table.rows[1].cells[1].textContent = 'Sold'">Sell</button></nav>
      <table id=table></table><script>
        const rows = () => "<tr><th>Fund<th>Price" + ["Oak", "Elm", "Ash"].map((it) => "<tr><td>" + it + "<td>" + (Math.random() * 100).toFixed(2)).join("");
        table.innerHTML = rows();
        const cells = [...table.rows].slice(1).map((row) => row.cells[1]);
        beat = setInterval(() => { ${tick} }, 20);
      </script>`,
    );
    await sleep(500);
    // The first ticks are changes like any other, until they have shown a beat.
    await page.call("browser_snapshot");
    const idle = await click(page, "Nothing");
    assert.deepEqual([idle.diff.changed, idle.settled], [false, true], idle.text);
    assert.match(idle.text, /No change seen\nticking by itself: 3 lines$/);
    assert.match((await click(page, "Sell")).text, /Oak \| Sold/);
  });
}

Deno.test("errors from the background are not the action's, and its own are reported each time", async () => {
  await using page = await open({
    "/":
      `<button onclick="fetch('/slow')">Ping</button><button onclick="throw new Error('basket is null')">Break</button>
      <script>setInterval(() => { throw new Error("tracker " + Date.now()) }, 100); setInterval(() => Promise.reject(new Error("ad failed")), 50)</script>`,
    "/slow": { delayMs: 300 },
  });
  await sleep(400);
  assert.equal((await click(page, "Ping")).pageErrors, undefined);
  for (const _ of [1, 2, 3]) assert.deepEqual((await click(page, "Break")).pageErrors, ["Error: basket is null"]);
});

Deno.test("what a popup does to its opener is in the reply, whether or not it closes", async () => {
  await using page = await open({
    "/": `<p id=who>Signed out</p><button onclick="window.open('{{other}}/popup')">Sign in</button>
      <script>onmessage = async ({ data }) => who.textContent = data + await (await fetch("/me")).text()</script>`,
    "/popup":
      `<button onclick="opener.postMessage('Chosen', '*')">Choose</button><button onclick="opener.postMessage('Approved', '*'); window.close()">Approve</button>`,
    "/me": { body: " as Mira", headers: { "content-type": "text/plain" }, delayMs: 300 },
  });
  await page.call("browser_click", { ref: refIn(page.first, "button", "Sign in") });
  assert.match((await click(page, "Choose", { tab: "1" })).text, /in tab 0, which opened it:[^]*Chosen as Mira/);
  assert.match((await click(page, "Approve", { tab: "1" })).text, /has closed[^]*Approved as Mira/);
});
