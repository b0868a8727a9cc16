import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const PEOPLE = [["Mara Quinn", "June"], ["Omar Vale", "March"], ["Ivo Marsh", "March"], ["Una Frost", "May"], [
  "Tess Adler",
  "March",
]];
const MARCH = ["Omar Vale", "Ivo Marsh", "Tess Adler"];
const names = (reply) => reply.matched.map(({ row }) => row);

/** A page that draws itself again from `people`, `at` and `page`. `view` gives its markup. */
const app = (view: string, script = "") =>
  `<style>.row { cursor: pointer; display: flex; gap: 1em }</style><nav><a href="#">March offers</a></nav><div id="root"></div>
  <script>
    let people = ${JSON.stringify(PEOPLE)}.map(([name, month], id) => ({ id, name, month })), at, page = 0, did = [];
    const rows = (list, more = () => "") => "<div>" + list.map((it) =>
      '<div class="row" onclick="show(' + it.id + ')"><span>' + it.name + '</span><span>Member</span>' +
      '<button onclick="did.push(0); event.stopPropagation()">Delete</button></div>' + more(it)).join("") + "</div>";
    const paged = (list = people) => rows(list.slice(page * 2, page * 2 + 2));
    const turn = (to, label, list = people) =>
      '<button onclick="page = ' + to + '; draw()" ' + (to < 0 || to * 2 >= list.length ? "disabled" : "") + ">" + label + "</button>";
    const arrows = (list) => "<div>" + turn(page - 1, "‹", list) + turn(page + 1, "›", list) + "</div>";
    const card = () => "<h2>" + at.name + "</h2><p>Birthday: " + at.month + "</p>";
    let show = (id) => { at = people.find((it) => it.id === id); draw(); };
    const leave = () => { at = undefined; draw(); };
    const draw = () => root.innerHTML = ${view};
    ${script};
    draw();
  </script>`;
const BACK = `'<button onclick="leave()">Back</button>'`;

const WAYS = {
  "a panel that stays, whose lines the last row had too": app(
    `rows(people) + "<aside>" + (at ? card() : "") + "</aside>"`,
  ),
  "a panel that is open on a row already": app(`rows(people) + "<aside>" + card() + "</aside>"`, "at = people[0]"),
  "a panel whose Close would close the record": app(
    `rows(people) + (at ? '<aside><button onclick="did.push(1)">Close</button>' + card() + "</aside>" : "")`,
  ),
  "a panel that covers the list": app(
    `rows(people) + (at ? '<aside style="position: fixed; inset: 0; background: white">' + card() + '<button onclick="leave()">Close</button></aside>' : "")`,
  ),
  "a panel that loads late": app(
    `rows(people) + "<aside>" + (at ? card() : page ? "Loading…" : "") + "</aside>"`,
    "show = (id) => { page = 1; leave(); setTimeout(() => { at = people[id]; draw(); }, id === 2 ? 3000 : 0); }",
  ),
  "a row that unfolds": app(
    `rows(people, (it) => it.open ? "<p>Birthday: " + it.month + "</p>" : "")`,
    "show = (id) => { people[id].open = !people[id].open; draw(); }",
  ),
  "a dialog": app(
    `rows(people) + "<dialog></dialog>"`,
    `show = (id) => { at = people[id]; const box = root.lastChild; box.innerHTML = card(); box.showModal(); }`,
  ),
  "a view with its own way back, to the first page": app(
    `at ? ${BACK} + card() : paged() + arrows()`,
    "show = (id) => { at = people[id]; page = 0; draw(); }",
  ),
  "a view with no way back": app(`at ? card() : paged() + "<div>" + turn(page + 1, "Next") + "</div>"`),
  "a route, and a pager of numbers": app(
    `at ? card() : paged() + "<div>" + [0, 1, 2].map((it) => it === page ? " <b>" + (it + 1) + "</b> " : turn(it, it + 1)).join("") + "</div>"`,
    `show = (id) => location.hash = "/" + id; onhashchange = () => { at = people[location.hash.slice(2)]; draw(); }`,
  ),
  "a list that loads more, and forgets that": app(
    `at ? ${BACK} + card() : rows(people.slice(0, page * 2 + 2)) + (page < 2 ? turn(page + 1, "Load more") : "")`,
    "show = (id) => { at = people[id]; page = 0; draw(); }",
  ),
};

for (const [way, html] of Object.entries(WAYS)) {
  Deno.test(`each reads every row through ${way}`, async () => {
    await using page = await open(html);
    const reply = await page.call("browser_each", { rows: "member", search: "march" });
    assert.deepEqual([names(reply), reply.opened, reply.complete], [MARCH, 5, true], reply.text);
    assert.deepEqual(reply.matched[0].lines, ["Birthday: March"]);
    assert.deepEqual(await page.evaluate("did"), []);
    await page.call("browser_click", { ref: reply.matched[0].ref });
    assert.match(await page.evaluate("root.innerText"), /Birthday: March/);
  });
}

const cards = Object.fromEntries(PEOPLE.map(([name, month], id) => [
  `/card/${id}`,
  `<h1>${name}</h1><dl><dt>Birthday<dd>${month}<dt>Town<dd>Leith</dl><label>Plan <input value="Plan ${id}"></label>
  <label><input type="checkbox" ${id === 3 ? "checked" : ""}> Newsletter</label>`,
]));
const table = (link: string, people = PEOPLE) =>
  `<table><tr><th>Act<th>Name<th>Kind${
    people.map(([name], id) =>
      `<tr><td><a href="/drop/${id}">Delete</a> <input type="checkbox" aria-label="Pick"><td><a ${link} href="/card/${id}">${name}</a><td>Member`
    ).join("")
  }</table>`;

Deno.test("each opens a row by its main link, in a new tab too, and reads labels, values and states", async () => {
  await using page = await open({ "/": table(`target="_blank"`), ...cards });
  const reply = await page.call("browser_each", {
    rows: await page.ref("checkbox", "Pick"),
    search: "birthday june | plan 1 | newsletter checked",
  });
  assert.deepEqual(reply.matched.map(({ row, lines }) => [row, ...lines]), [
    ["Mara Quinn", "Birthday | June"],
    ["Omar Vale", `textbox "Plan" [value="Plan 1"]`],
    ["Una Frost", `checkbox "Newsletter" [checked]`],
  ]);
  assert.equal((await page.call("browser_tabs")).tabs.length, 1);
  assert.deepEqual(page.site.requests.filter((it) => it.includes("drop")), []);
});

Deno.test("each says which rows it could not open, and clicks no action to open one", async () => {
  await using page = await open({
    "/": `${table("")}<h2>Keys</h2><ul>${
      ["Red", "Blue"].map((it) => `<li>${it} key <button onclick="did = 1">Revoke</button> <a href="/drop">Renew</a>`)
        .join("")
    }</ul>`,
    ...cards,
    "/card/1": { status: 500, body: "Sorry" },
  });
  const people = await page.call("browser_each", { rows: "Member", search: "March" });
  assert.match(people.text, /^opened 4 of 5 rows; 2 matched\nNot opened \(its page answered HTTP 500\): Omar Vale/);
  const keys = await page.call("browser_each", { rows: "key", search: "March" });
  assert.deepEqual([keys.opened, keys.complete, await page.evaluate("window.did ?? 0")], [0, false, 0]);
  assert.match(keys.text, /Give open, with the words of a control: "Revoke", "Renew"/);
  assert.equal((await page.fails("browser_each", { rows: "Nobody", search: "March" })).code, "ELEMENT_NOT_FOUND");
  assert.equal((await page.fails("browser_each", { rows: "Member" })).code, "INVALID_PARAMETER");
});

Deno.test("a row that nothing opens takes steps on its own controls", async () => {
  const row = (it) => `<li>${it} key <button onclick="did.push('${it}')">Revoke</button>`;
  await using page = await open({
    "/": `<script>did = []</script><ul>${["Old red", "New", "Old blue"].map(row).join("")}</ul>`,
  });
  const { complete } = await page.call("browser_each", { rows: "Old", steps: ["click Revoke"] });
  assert.deepEqual([complete, await page.evaluate("did")], [true, ["Old red", "Old blue"]]);
});

const EDITS = {
  removes: "people = people.filter((it) => it !== at)",
  "renames and moves": "people = [...people.filter((it) => it !== at), at]; at.name = 'Done ' + did.length",
  copies: "people.unshift({ ...at, id: 10 + did.length, name: 'Copy of ' + at.name })",
  "removes, of rows that read alike,": "people = people.filter((it) => it !== at)",
};

for (const [verb, edit] of Object.entries(EDITS)) {
  Deno.test(`a step that ${verb} its row is taken once in each`, async () => {
    await using page = await open({
      "/": app(
        `at ? '<button onclick="go()">Go</button>' + card() : ${
          verb.includes("alike") ? "rows(people)" : "paged() + arrows()"
        }`,
        `function go() { did.push(at.id); fetch("/save", { method: "POST" }); ${edit}; leave(); }
        ${verb.includes("alike") ? "for (const it of people) it.name = 'Guest'" : ""}`,
      ),
      "/save": "ok",
    });
    const { text } = await page.call("browser_each", { rows: "Member", steps: ["click Go"] });
    assert.deepEqual(await page.evaluate("did.sort()"), [0, 1, 2, 3, 4], text);
    assert.match(text, /took the steps in 5; POST \/save 200 \(5 times\)/);
  });
}

Deno.test("each starts from the first page, and sets a filter again that coming back has lost", async () => {
  await using page = await open(app(
    `at ? ${BACK} + card() : '<div role="tablist"><button role="tab" aria-selected="' + !old + '">New</button>' +
      '<button role="tab" aria-selected="' + old + '" onclick="old = true; draw()">Old</button></div>' +
      (old ? paged() + arrows() : rows([{ id: 9, name: "Zed Young" }, { id: 8, name: "Ada Young" }]))`,
    "let old = true; page = 1; show = (id) => { at = people[id]; page = 0; old = false; draw(); }",
  ));
  const reply = await page.call("browser_each", { rows: "Member", search: "march" });
  assert.deepEqual([names(reply), reply.total, await page.evaluate("old")], [MARCH, 5, true], reply.text);
});

Deno.test("each scrolls through a virtual list", async () => {
  await using page = await open(app(
    `'<div id="pane" style="height: 150px; overflow: auto" onscroll="fill()"><div id="all" style="height: 900px; box-sizing: border-box"></div></div><aside id="side"></aside>'`,
    `people = Array.from({ length: 18 }, (_, id) => ({ id, name: "Guest " + id, month: id % 8 ? "May" : "March" }));
    function fill() {
      const first = Math.floor(pane.scrollTop / 50);
      all.style.paddingTop = first * 50 + "px";
      all.innerHTML = rows(people.slice(first, first + 5)).replaceAll('class="row"', 'class="row" style="height: 50px"');
    }
    show = (id) => { at = people[id]; side.innerHTML = card(); };
    onload = fill`,
  ));
  const reply = await page.call("browser_each", { rows: "Member", search: "march" });
  assert.deepEqual(
    [names(reply), reply.opened, reply.complete],
    [["Guest 0", "Guest 8", "Guest 16"], 18, true],
    reply.text,
  );
});

Deno.test("each keeps its findings when it stops, and resumes with the rows that are left", async () => {
  await using page = await open(app(
    `at ? ${BACK} + card() + '<button onclick="did.push(at.id); if (at.id === 2) alert(1)">Go</button>' : rows(people)`,
  ));
  const args = { rows: "Member", search: "march", steps: ["click Go"] };
  const stop = await page.fails("browser_each", args);
  assert.equal(stop.code, "DIALOG_OPEN");
  assert.match(stop.message, /^opened 3 of 5 rows[^]*2 rows not opened yet[^]*Omar Vale: Birthday: March/);
  await page.call("browser_dialog", { action: "accept" });
  assert.deepEqual(names(await page.call("browser_each", { ...args, resume: true })), ["Tess Adler"]);
  assert.deepEqual(await page.evaluate("did"), [0, 1, 2, 3, 4]);
});

Deno.test("each answers before its deadline, and does not call part of a list the whole", async () => {
  await using page = await open({
    "/": `${table("")}<p>1-5 of 80</p>`,
    ...Object.fromEntries(Object.entries(cards).map(([path, body]) => [path, { body, delayMs: 1000 }])),
  });
  const reply = await page.call("browser_each", { rows: "Member", search: "June", timeout_ms: 5000 });
  assert.deepEqual([names(reply), reply.complete], [["Mara Quinn"], false]);
  assert.match(reply.text, /not opened yet[^]*not the whole list: the page counts 80, and 5 were reached/);
});

Deno.test("the words of a step mean the opened row's control, though every row has one like it", async () => {
  await using page = await open(app(
    `rows(people) + (at ? '<aside>' + card() + '<button onclick="did.push(at.name)">Delete</button></aside>' : "")`,
  ));
  const { text } = await page.call("browser_each", { rows: "Mar", steps: ["click Delete"] });
  assert.deepEqual(await page.evaluate("did"), ["Mara Quinn", "Ivo Marsh"], text);
});

Deno.test("each opens an accordion and the titles of long cards, and leaves a list of ticks alone", async () => {
  const all = (draw) => PEOPLE.map(([name, month], id) => draw(name, month, id)).join("");
  const fold = "const it = this.parentNode.nextSibling; this.ariaExpanded = it.hidden; it.hidden = !it.hidden";
  await using page = await open({
    "/": all((name, month) =>
      `<div><h3><button aria-expanded="false" onclick="${fold}">${name}</button></h3><p hidden>Born in ${month}</p></div>`
    ),
    "/cards": all((name, _, id) =>
      `<article><h2><a href="/card/${id}">${name}</a></h2><p>Member</p><p>${"Long text. ".repeat(40)}</p></article>`
    ),
    "/ticks": `<ul>${
      all((name) =>
        `<li style="cursor: pointer" onclick="did = 1"><input type="checkbox"><span>${name}</span> <span>Member</span>`
      )
    }</ul>`,
    ...cards,
  });
  const folded = await page.call("browser_each", { rows: await page.ref("button", "Una Frost"), search: "march" });
  assert.deepEqual(
    folded.matched.map(({ row, lines }) => `${row}: ${lines}`),
    MARCH.map((it) => `${it}: Born in March`),
  );
  assert.equal(await page.evaluate("document.querySelectorAll('p[hidden]').length"), 5);
  await page.call("browser_navigate", { url: page.site.url("/cards") });
  assert.deepEqual(names(await page.call("browser_each", { rows: "Member", search: "march" })), MARCH);
  const none = await page.call("browser_each", { rows: "Member", search: "october" });
  assert.match(none.text, /0 matched\nThe first showed: Mara Quinn; Birthday/);
  await page.call("browser_navigate", { url: page.site.url("/ticks") });
  const ticks = await page.call("browser_each", { rows: "Member", search: "march" });
  assert.deepEqual([ticks.opened, await page.evaluate("window.did ?? 0")], [0, 0]);
});

Deno.test("a row that steps have edited is not found in the rows after it", async () => {
  await using page = await open(app(
    `rows(people) + (at ? '<aside>' + card() + '<button onclick="go()">Go</button></aside>' : "")`,
    `function go() { if (at.id === 0) at.name = "Renamed"; draw(); }`,
  ));
  const reply = await page.call("browser_each", { rows: "Member", steps: ["click Go"], search: "renamed" });
  assert.deepEqual(names(reply), ["Mara Quinn"], reply.text);
});

Deno.test("each goes no further than a write that is held", async () => {
  await using page = await open({
    "/": app(
      `at ? ${BACK} + card() + '<button onclick="go()">Go</button>' : rows(people)`,
      `
      function go() { did.push(at.id); fetch("/save", { method: "POST" }); }`,
    ),
    "/save": "ok",
  }, { flags: ["--writes", "confirm"] });
  const stop = await page.fails("browser_each", { rows: "Member", steps: ["click Go"] });
  assert.equal(stop.code, "CONFIRMATION_REQUIRED");
  assert.match(stop.message, /^opened 1 of 5 rows/);
  assert.ok(!page.site.requests.includes("POST /save"));
});

Deno.test("each does not call a list whole whose next page does not come", async () => {
  const panel = `+ "<aside>" + (at ? card() : "") + "</aside>"`;
  await using page = await open({
    "/failing": app(`paged() + '<button onclick="fetch(\\'/more\\')">Load more</button>' ${panel}`),
    "/stuck": app(`paged() + '<div><button disabled>Previous</button><button>Next</button></div>' ${panel}`),
    "/counted": app(`paged() + "<label>Page <select><option>1<option>2<option>3</select> of 3</label>" ${panel}`),
    "/more": { status: 500, body: "" },
    "/": "",
  });
  for (const [path, why] of [["failing", /500/], ["stuck", /no other rows/], ["counted", /3 pages/]]) {
    await page.call("browser_navigate", { url: await page.evaluate(`location.origin + "/${path}"`) });
    const { complete, text } = await page.call("browser_each", { rows: "Member", search: "March" });
    assert.equal(complete, false, path);
    assert.match(text, why);
  }
});
