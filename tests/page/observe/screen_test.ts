import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

const PAD = "<i></i>".repeat(1500);
const linesOf = ({ text }) => text.replace(/e\d+/g, "e").split("\n");
const lineOf = (reply, words) => reply.text.split("\n").find((line) => line.includes(words)) ?? "";
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join("");
const named = (name) => ({ by: { role: "button", name } });

function eachSize(name, html, test) {
  for (const [size, pad] of [["small", ""], ["large", PAD]]) {
    Deno.test(`${name}, on a ${size} page`, async () => {
      await using page = await open(`${html}<footer>${pad}</footer>`);
      await test(page);
    });
  }
}

/** Draws all of itself again after each change. */
const members = (count) =>
  `<style>.m { display: flex; gap: 2em } .veil { position: fixed; inset: 0; background: #0008 }</style><div id=app></div>
  <script>
    let people = Array.from({ length: ${count} }, (_, n) => ["Member " + (100 + n), n % 3 ? "Leith" : "Oban"]), asking, town = "";
    const draw = () => app.innerHTML = "<h1>Harbour office</h1><button onclick='town = \\"Oban\\"; draw()'>Only Oban</button>" +
      people.filter((it) => it[1].includes(town)).map(([name, town]) =>
        "<div class=m><div>" + name + "</div><div>" + town + "</div><button onclick='asking = \\"" + name + "\\"; draw()'>Remove</button></div>").join("") +
      (asking ? "<div class=veil><div style='margin: 20vh; background: white'><h3>Remove " + asking + "?</h3><p>This is final.</p>" +
        "<button onclick='people = people.filter((it) => it[0] !== asking); asking = 0; draw()'>Yes</button></div></div>" : "");
    draw();
  </script>`;

eachSize(
  "a record is one line, and a form and prose are not records",
  `<style>.card { display: flex; gap: 1em } .card > * { width: 90px }</style>
  <div><div class=card><div>Ann</div><div></div><div>Leith</div><button>Call</button></div>
  <div class=card><div>Bo</div><div>Mate</div><div>Oban</div><button>Call</button></div></div>
  <dl style="display: grid; grid-template-columns: auto auto"><dt>Berth<dd>12<dt>Depth<dd>4 m</dl>
  <div class=field><div>Name</div><input></div><div class=field><div>Town</div><input></div>
  <table><tr><td><td><a href=#>1</a><td>a | b @e9</table>`,
  (page) => {
    assert.deepEqual(
      linesOf(page.first).slice(2).map((it) => it.replace(" [guessed]", "").trim()).filter((it) => it !== "- table:"),
      [
        '- row: Ann |  | Leith | button "Call" [ref=e]',
        '- row: Bo | Mate | Oban | button "Call" [ref=e]',
        "- text: Berth | 12",
        "- text: Depth | 4 m",
        '- textbox "Name" [ref=e]',
        '- textbox "Town" [ref=e]',
        '- row:  | link "1" [ref=e] | a \\| b \\@e',
      ],
    );
  },
);

Deno.test("nodes and full keep a line for each control", async () => {
  await using page = await open(members(9));
  for (const mode of ["nodes", "full"]) {
    const view = await page.call("browser_snapshot", { mode });
    assert.equal(linesOf(view).filter((line) => /^ *- button "Remove" \[ref=e\]$/.test(line)).length, 9, view.text);
  }
});

Deno.test("shared controls are named once in each part, and a row with a state gives its own", async () => {
  await using page = await open(
    times(
      60,
      (n) =>
        `<li>Parcel ${n} <input type=checkbox aria-label=Pick ${
          n === 3 ? "checked" : ""
        }><button onclick="sent = ${n}">Send</button>`,
    ),
  );
  const first = await page.call("browser_snapshot", { max_chars: 1200 });
  assert.match(lineOf(first, "Parcel 3 "), /checkbox "Pick" \[checked\] \[ref=e\d+\] \| @e\d+$/);
  const second = await page.call("browser_snapshot", { cursor: first.nextCursor });
  for (const { text } of [first, second]) {
    const [, count] = /each of the next (\d+) rows has: button "Send", checkbox "Pick"\n/.exec(text);
    assert.ok(text.length <= 1200 && Number(count) === text.match(/- row/g).length, text);
  }
  await page.call("browser_click", { ref: /@(e\d+)/.exec(lineOf(first, "Parcel 7 "))[1] });
  assert.equal(await page.evaluate("sent"), 7);
});

for (const count of [90, 3000]) {
  Deno.test(`arriving at ${count} rows gives the first, the count and the pager, and the cursor gives the rest`, async () => {
    await using page = await open(
      `<h1>Orders</h1><table>${
        times(count, (n) => `<tr><td><a href=#${n}>Order ${n}</a><td>A crate of rope for the north depot<td>Open`)
      }</table><button>Next page</button>`,
    );
    assert.match(
      page.first.text,
      new RegExp(`"Order 9".*\\n *\\.\\.\\. ${count - 10} more rows\\n- button "Next page"`),
    );
    const parts = [page.first];
    while (parts.at(-1).hasMore) {
      parts.push(await page.call("browser_snapshot", { cursor: parts.at(-1).nextCursor, max_chars: 100_000 }));
    }
    const links = parts.flatMap(({ elements }) => elements).filter(({ role }) => role === "link");
    assert.deepEqual(links.map(({ name }) => name), Array.from({ length: count }, (_, n) => `Order ${n}`));
    const found = await page.call("browser_query", { search: "order 77 depot" });
    assert.match(linesOf(found)[0], /link "Order 77" \[ref=e\] \| A crate of rope for the north depot \| Open/);
  });
}

eachSize("a dialog comes first and is the view, and closing it gives only the news", members(12), async (page) => {
  const opened = await page.call("browser_click", { ...named("Remove"), row: "Member 104" });
  assert.deepEqual(linesOf(opened).slice(1), [
    'opened dialog "Remove Member 104?" [modal] [ref=e]:',
    "  - text: This is final.",
    '  - button "Yes" [ref=e]',
  ]);
  const view = await page.call("browser_snapshot");
  assert.ok(!view.text.includes("Harbour") && view.hasMore, view.text);
  assert.match((await page.call("browser_snapshot", { cursor: view.nextCursor })).text, /Harbour office/);
  const closed = await page.call("browser_click", { ref: refIn(opened, "button", "Yes") });
  assert.deepEqual(linesOf(closed).slice(1), [
    'closed dialog "Remove Member 104?"',
    'removed: 1 line ("Member 104 | Leith")',
  ]);
});

eachSize(
  "a native dialog neither removes the page nor brings it back",
  `<p>Fees fall due each April.</p><p id=note>Unsigned</p><button onclick="box.showModal()">Sign</button>
  <dialog id=box><h2>Terms</h2><button onclick="box.close(); note.textContent = 'Signed today'">Agree</button></dialog>`,
  async (page) => {
    const opened = await page.call("browser_click", named("Sign"));
    assert.match(linesOf(opened)[1], /^opened dialog "Terms"/);
    assert.doesNotMatch(opened.text, /removed/);
    const closed = await page.call("browser_click", named("Agree"));
    assert.match(closed.text, /\nclosed dialog "Terms"\n[^]*Signed today/);
    assert.doesNotMatch(closed.text, /Fees/);
  },
);

Deno.test("a page that arrived behind a dialog is shown when that closes", async () => {
  await using page = await open(
    `<p>Tide tables</p><div style="position: fixed; inset: 0; background: #000a; color: white">
    We count visits. <button onclick="parentNode.remove()">Fine</button></div>`,
  );
  assert.doesNotMatch(page.first.text, /Tide/);
  assert.match((await page.call("browser_click", named("Fine"))).text, /Tide tables/);
});

eachSize("a filter is answered with the rows that are left", members(15), async (page) => {
  const reply = await page.call("browser_click", named("Only Oban"));
  assert.deepEqual(reply.text.match(/row: Member \d+/g), [100, 103, 106, 109, 112].map((n) => `row: Member ${n}`));
  assert.deepEqual([reply.diff.added, reply.text.includes("removed: 10 lines")], [[], true]);
});

const PROSE = times(
  300,
  (n) => `<p>Paragraph ${n} of a long report on the tides of the northern harbour, which goes on for a while.</p>`,
);
Deno.test("a change between 30,000 characters on each side is its record alone, under the name of its place", async () => {
  await using page = await open(`${PROSE}<p onclick="done.textContent = 'Paid'" style="cursor: pointer">Settle</p>
    <table aria-label=Invoices><tr><th>Number<th>State<tr><td>No. 7<td id=done>Due<tr><td>No. 8<td>Due</table>${
    PROSE.repeat(2)
  }`);
  await page.call("browser_query", { search: "Invoices" });
  const reply = await page.call("browser_click", { by: { text: "Settle" } });
  assert.match(linesOf(reply)[0], /; scrolled down \d+ px$/);
  assert.deepEqual(linesOf(reply).slice(1), ["updated:", 'in "Invoices":', "  - row: No. 7 | Paid"]);
});

Deno.test("a page that grows large during a click has lost nothing", async () => {
  await using page = await open(`<button onclick="add(200)">More</button><ul id=list></ul><script>let n = 0;
    const add = (count) => { while (count--) list.insertAdjacentHTML("beforeend", "<li><b>Order " + ++n + "</b> <a href=#>Open</a>") };
    add(330)</script>`);
  const { diff, text } = await page.call("browser_click", { ...named("More"), max_chars: 100_000 });
  assert.deepEqual([diff.removed, diff.updated, text.match(/Order \d+/)[0]], [[], [], "Order 331"]);
});

Deno.test("a message comes before other changes", async () => {
  await using page = await open(
    `<button onclick="list.innerHTML = '<li>Rope<li>Tar'; toast.textContent = 'Two were found'">Look</button>
    <ul id=list></ul><div id=toast style="position: fixed; bottom: 0"></div>`,
  );
  assert.deepEqual(linesOf(await page.call("browser_click", named("Look"))).slice(1, 4), [
    "message:",
    "- text: Two were found",
    "added:",
  ]);
});

Deno.test("a new page or route is shown without what the last one had", async () => {
  const menu = times(8, (n) => `<div><a href="/${n}">Section ${n}</a></div>`);
  await using page = await open({
    "/": `${menu}<h1>Home</h1>`,
    "/3":
      `${menu}<h1 id=top>Ropes</h1><button onclick="location.hash = '/tar'; document.querySelector('h1').textContent = 'Tar'">Tar</button>`,
  });
  const arrived = await page.call("browser_click", { by: { role: "link", name: "Section 3" } });
  assert.match(
    arrived.text,
    /\n\.\.\. as on the last page: "Section 0" to "Section 7", now e\d+ to e\d+\n- heading "Ropes"/,
  );
  assert.ok(refIn(arrived, "link", "Section 5"));
  assert.doesNotMatch((await page.call("browser_click", named("Tar"))).text, /Section|Ropes/);
});

Deno.test("a click at a point names the control that it hit, by the ref that it has", async () => {
  await using page = await open(
    `<div style="cursor: pointer; position: fixed; inset: 0 auto auto 0; display: flex"><div>Orders</div><div>7</div></div>`,
  );
  const { text } = await page.call("browser_click", { x: 5, y: 5 });
  assert.ok(text.includes(`on item "Orders 7" [ref=${page.first.refs[0]}]`), text);
});

const LISTS = {
  "a table": ["<table>", "<tr><td>NAME<td>Leith<td><button onclick='drop(N)'>Remove</button>", "</table>"],
  "plain rows": [
    "",
    "<div class=r style='display: flex'><div>NAME</div><div>Leith</div><button onclick='drop(N)'>Remove</button></div>",
    "",
  ],
};
for (const [kind, [top, row, end]] of Object.entries(LISTS)) {
  Deno.test(`a long list of ${kind} that is drawn anew has lost only what has gone`, async () => {
    await using page = await open(`<div id=app></div><script>
      let people = Array.from({ length: 600 }, (_, n) => n), note = "";
      const drop = (n) => (people = people.filter((it) => it !== n), note = "<p role=status>One has left", draw());
      const draw = () => app.innerHTML = "<button onclick=draw()>Again</button>${top}" +
        people.map((n) => "${row}".replace("NAME", "Member " + n).replace("(N)", "(" + n + ")")).join("") + "${end}" + note;
      draw()</script>`);
    for (const max_chars of [2000, 100_000]) {
      await page.call("browser_snapshot", { max_chars });
      const { diff, text } = await page.call("browser_click", named("Again"));
      assert.ok(!diff.changed, text);
    }
    for (const name of ["Member 3", "Member 520"]) {
      const { text } = await page.call("browser_click", { ...named("Remove"), row: name });
      assert.ok(text.includes(`removed: 1 line ("${name} | Leith`) && !text.includes("added"), text);
      assert.equal(text.includes("One has left"), name === "Member 3", text);
    }
  });
}

Deno.test("a dialog that another opens over stays open, and out of the view", async () => {
  const box = (id, body) =>
    `<div id=${id} hidden style="position: fixed; inset: 0; background: #0007"><div style="margin: 9em; background: white">${body}</div></div>`;
  await using page = await open(
    `<p>Ann <button onclick="a.hidden = false">Edit</button></p>` +
      box("a", `<h2>Edit Ann</h2><button onclick="b.hidden = false">Save</button>`) +
      box("b", `<h2>Sure?</h2><button onclick="b.hidden = true">No</button>`),
  );
  await page.call("browser_click", named("Edit"));
  const second = await page.call("browser_click", named("Save"));
  assert.deepEqual(linesOf(second).slice(1), ['opened dialog "Sure?" [modal] [ref=e]:', '  - button "No" [ref=e]']);
  assert.doesNotMatch((await page.call("browser_snapshot")).text, /Edit Ann/);
  assert.deepEqual(linesOf(await page.call("browser_click", named("No"))).slice(1), ['closed dialog "Sure?"']);
});

Deno.test("a long table of fields is mapped, and gives its lists' options once", async () => {
  const state = "<select aria-label=State><option>New<option>In stock<option>Sold out</select>";
  await using page = await open(
    `<table><tr><th>Item<th>Place<th>Price<th>State${
      times(60, (n) => `<tr><td>Chair ${n}<td>Leith<td><input value=${n}><td>${state}`)
    }</table><button>Save</button>`,
  );
  assert.equal(page.first.text.split("Sold out").length, 2, page.first.text);
  assert.match(page.first.text, /\.\.\. 51 more rows\n- button "Save"/);
});

Deno.test("a board's column with one card is no record", async () => {
  const card = (name) => `<div class=card draggable=true><b>${name}</b><div>Ann</div><button>Move</button></div>`;
  const column = (title, cards) =>
    `<div class=column><h3>${title}</h3>${cards.map(card).join("")}<button>Add</button></div>`;
  await using page = await open(column("To do", ["Paint", "Caulk"]) + column("Done", ["Sand"]));
  assert.match(page.first.text, /\n- heading "Done".*\n- .*Sand \| Ann \| button "Move".*\n- button "Add"/);
});

Deno.test("a menu's icons are no part of its names, and a sign that only some entries have is", async () => {
  const entry = (sign, name) =>
    `<div style="display: flex; cursor: pointer"><div>${sign}</div><div>${name}</div></div>`;
  await using page = await open(`<div>${entry("✉", "Inbox")}${entry("➤", "Sent")}${entry("🗑", "Bin")}</div>
    <div>${entry("🔒", "Accounts")}${entry("🔒", "Wages")}${entry("", "Notices")}</div>`);
  assert.deepEqual(page.first.elements.map(({ name }) => name), [
    "Inbox",
    "Sent",
    "Bin",
    "🔒 Accounts",
    "🔒 Wages",
    "Notices",
  ]);
});
