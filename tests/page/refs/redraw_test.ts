import assert from "node:assert/strict";
import * as fc from "fast-check";
import { PADDING } from "../../support/layouts.ts";
import { open, refIn } from "../../support/page.ts";

// Applications that draw their whole page again after every change.

const WORDS = ["Ann Reed", "Bo Lind", "Open", "Save", "Order 17", "Inbox", "5 minutes ago", "王芳", "$12.50", "★"];
const ICON = `<svg width=14 height=14><circle cx=7 cy=7 r=6 /></svg>`;
const word = fc.constantFrom(...WORDS);
const leaf = fc.tuple(
  fc.constantFrom(
    (it) => `<span>${it}</span> `,
    (it) => `<p>${it}</p>`,
    (it) => `<h2>${it}</h2>`,
    (it) => `<button>${it}</button>`,
    (it) => `<button aria-label="${it}">${ICON}</button>`,
    () => `<button>${ICON}</button>`,
    () => `<span class=go>${ICON}</span>`,
    (it) => `<div class=go><div>${it}</div></div>`,
    (it) => `<a href="/to/${it.length}">${it}</a>`,
    (it) => `<label>${it} <input value="${it}"></label>`,
    () => `<input type=checkbox>`,
    (it) => `<select><option>${it}<option>Other</select>`,
    (it) => `<button hidden>${it}</button>`,
  ),
  word,
).map(([draw, text]) => draw(text));
const each = (parts: string[], draw) => parts.map(draw).join("");
const { part } = fc.letrec((tie) => ({
  part: fc.oneof({ maxDepth: 3 }, leaf, tie("group"), tie("group")),
  group: fc.tuple(
    fc.constantFrom(
      (parts) => `<div>${parts.join("")}</div>`,
      (parts) => `<div>${parts[0].repeat(3)}</div>`,
      (parts) => `<nav>${parts.join("")}</nav>`,
      (parts) => `<div role=region aria-label=Part>${parts.join("")}</div>`,
      (parts) => `<ul aria-label=Things>${each(parts, (it) => `<li>${it} <button>Delete</button></li>`)}</ul>`,
      (parts) => `<table>${each(parts, (it) => `<tr><td>${it}</td><td><button>Edit</button></td></tr>`)}</table>`,
      (parts) => each(parts, (it, at) => `<div class="row go"><b>${WORDS[at]}</b><i>Leith</i>${it}</div>`),
      (parts) => `<div style="overflow: auto; height: 60px">${parts.join("")}<div style="height: 90px"></div></div>`,
      (parts) => `<div role=dialog aria-label=Note>${parts.join("")}</div>`,
    ),
    fc.array(tie("part"), { minLength: 1, maxLength: 4 }),
  ).map(([draw, parts]) => draw(parts)),
}));

const STYLE = "<style>.go { cursor: pointer } .row { display: flex; gap: 1em }</style>";

Deno.test("drawing any page again, unchanged, gives no change and keeps every ref", async () => {
  let html = "";
  await using page = await open({
    "/": "",
    "/app": (_, response) => response.setHeader("content-type", "text/html; charset=utf-8").end(html),
  });
  const refsNow = async () => (await page.call("browser_snapshot", { max_chars: 1e6 })).elements.map(({ ref }) => ref);
  const property = fc.asyncProperty(
    fc.array(part, { minLength: 2, maxLength: 4 }),
    fc.constantFrom("small", "large"),
    async (parts, size) => {
      html = `${STYLE}<div id=app></div>${PADDING[size]}<script>
        const draw = () => app.innerHTML = ${JSON.stringify(parts.join(""))};
        onkeydown = draw;
        draw()</script>`;
      await page.call("browser_navigate", { url: page.site.url("/app") });
      const before = await refsNow();
      const reply = await page.call("browser_press", { key: "F2" });
      assert.deepEqual(await refsNow(), before);
      assert.equal(reply.diff.changed, false, reply.text);
    },
  );
  await fc.assert(property, {
    seed: 20270102,
    numRuns: 40,
    endOnFailure: true,
  });
});

/** `view` and the handlers in `script` see `state`, and the page is drawn again after each click. */
const app = (state: object, view: (state) => string, script = "") =>
  `${STYLE}<div id=app></div><script>const state = ${JSON.stringify(state)}, did = [];
    const draw = () => app.innerHTML = (${view})(state);
    onclick = (event) => void (event.target.matches("input") || draw());
    ${script}; draw()</script>`;

const refsOf = async (page) => (await page.call("browser_snapshot", { max_chars: 1e6 })).elements.map(({ ref }) => ref);
const click = (page, name: string | RegExp, nth = 0) =>
  page.call("browser_click", { ref: refIn(page.first, "button", name, nth) });
const isRefused = async (page, name: string | RegExp, nth = 0) =>
  assert.equal((await page.fails("browser_click", { ref: refIn(page.first, "button", name, nth) })).code, "STALE_REF");

const MAIL = { box: "Inbox", mail: [["Tom Reed", "Plan"], ["Tom Reed", "Report"], ["Ivo Marsh", "Oban"]], starred: [] };
const mailbox = ({ box, mail, starred }) =>
  `<div><button>Compose</button>
    <div><button class=tab onclick="state.box = 'Inbox'; location.hash = '/inbox'">Inbox <b>${mail.length}</b></button>
    <button class=tab onclick="state.box = 'Sent'; location.hash = '/sent'">Sent</button></div></div>
  <div><h1>${box}</h1>${
    (box === "Inbox" ? mail : []).map(([from, subject], at) =>
      `<div class=row><span>${from}</span><span>${subject}</span>
      <button onclick="state.starred.push('${subject}')">${starred.includes(subject) ? "★" : "☆"}</button>
      <button onclick="did.push(state.mail.splice(${at}, 1)[0][1])">Done</button></div>`
    ).join("")
  }</div>`;

Deno.test("a sidebar keeps its refs while a count, the main part and the route change", async () => {
  await using page = await open(app(MAIL, mailbox));
  const sidebar = page.first.refs.slice(0, 3);
  for (const name of ["Done", "Sent", /Inbox/]) {
    await click(page, name);
    assert.deepEqual((await refsOf(page)).slice(0, 3), sidebar, String(name));
  }
});

Deno.test("a row keeps its refs when it is starred, and when it is the last one left", async () => {
  await using page = await open(app(MAIL, mailbox));
  await click(page, "☆", 1);
  assert.deepEqual(await refsOf(page), page.first.refs);
  for (const nth of [0, 2, 1]) await click(page, "Done", nth);
  assert.deepEqual(await page.evaluate("did"), ["Plan", "Oban", "Report"]);
});

Deno.test("rows keep their refs while a panel covers a part of them", async () => {
  const panel = `<div style="position: fixed; inset: 0 0 0 50%; background: white">Details</div>`;
  const view = `({ open }) => '<button onclick="state.open = true">Open</button>' + ["Ann", "Bo"].map((it) =>
    '<div class=row><button>Edit</button><b>' + it + '</b><i style="margin-left: auto">Note on ' + it + '</i></div>'
  ).join("") + (open ? '${panel}' : "")`;
  await using page = await open(app({}, view));
  await click(page, "Open");
  assert.deepEqual(await refsOf(page), page.first.refs);
});

Deno.test("a ref never passes to the record that takes its place", async () => {
  for (const mail of [MAIL.mail.slice(0, 1), MAIL.mail.slice(1).toReversed()]) {
    const refill = `addEventListener("click", () => state.mail.push(["Tom Reed", "Budget"]), true)`;
    await using page = await open(app({ ...MAIL, mail }, mailbox, refill));
    await click(page, "Done", mail.length - 1);
    await isRefused(page, "☆", mail.length - 1);
    await isRefused(page, "Done", mail.length - 1);
  }
});

Deno.test("a row's quantity may change under the caller's click, but not its number", async () => {
  for (const [start, isKept] of [["1", true], ["#17", false], ["Order 17", false]]) {
    const view = ({ figure }) =>
      `<p><b>Ann</b> <button>Go</button><p><b>Bo</b> <i>${figure}</i>
      <button onclick="state.figure = state.figure.replace(/\\d$/, (it) => ++it)">Go</button>`;
    await using page = await open(app({ figure: start }, view));
    await click(page, "Go", 1);
    await (isKept ? click : isRefused)(page, "Go", 1);
  }
});

Deno.test("a pane's refs end when it is drawn for another record", async () => {
  const PANES = [
    ({ who }) => `<h2>${who}</h2><button>Delete</button>`,
    ({ who }) => `<div>Details</div><div>${who}</div><div><button>Delete</button></div>`,
    ({ who }) => `<label>Name <input value=${who}></label><button>Delete</button>`,
    ({ who }) => `<h2>${who}</h2><p>Phone <button>Delete</button><p>Email <button>Delete</button>`,
    ({ who }) => `<button>Delete order <b>${who.length}</b></button>`,
  ];
  for (const pane of PANES) {
    const view =
      `(state) => '<div><button onclick="state.who = \\'Bo\\'">Show Bo</button></div><div>' + (${pane})(state) + '</div>'`;
    await using page = await open(app({ who: "Ann" }, view));
    await click(page, "Show Bo");
    await isRefused(page, /Delete/);
  }
});

Deno.test("a button that is drawn in another's place is another button", async () => {
  const view = ({ step }) => `<p>Checkout</p><button onclick="state.step++">${step ? "Pay now" : "Next"}</button>`;
  await using page = await open(app({ step: 0 }, view));
  await click(page, "Next");
  await isRefused(page, "Next");
});

Deno.test("a redraw that nobody has been shown is refused where it changes the record", async () => {
  await using page = await open(app(MAIL, mailbox));
  await page.evaluate(`state.mail[2][1] += " (cancelled)"; void draw()`);
  await isRefused(page, "Done", 2);
  await click(page, "Done", 0);
  assert.deepEqual(await page.evaluate("did"), ["Plan"]);
});

Deno.test("fields that are drawn anew are found again and read back", async () => {
  const view = ({ lines, done }) =>
    `<h1>${done.length} done, ${lines.join("")}</h1>${
      lines.map((it, at) =>
        `<div><input aria-label=Line value="${it}" onchange="state.lines[${at}] = value; setTimeout(draw)"></div>`
      )
        .join("")
    }${
      ["Wash", "Dry"].map((it) =>
        `<div class=row><input type=checkbox ${
          done.includes(it) ? "checked" : ""
        } onchange="state.done.push('${it}'); draw()">
        <span>${it}</span><span>${done.includes(it) ? "Finished" : "Open"}</span></div>`
      ).join("")
    }`;
  await using page = await open(app({ lines: ["", "", ""], done: [] }, view));
  const boxes = page.first.elements.filter((it) => it.role === "checkbox");
  for (const { ref } of boxes) assert.equal((await page.call("browser_check", { ref })).value, true);
  const fresh = (await page.call("browser_snapshot")).elements.filter((it) => it.role === "textbox");
  assert.equal((await page.call("browser_fill", { ref: fresh[1].ref, text: "b" })).value, "b");
  assert.deepEqual(await page.evaluate("state"), { lines: ["", "b", ""], done: ["Wash", "Dry"] });
});
