import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

// Records that read the same: cards on a board, and the empty rows of a form.

const CARDS = [["Fix", 0], ["Write", 0], ["Review", 0], ["Review", 1], ["Ship", 1], ["Plan", 2]];
const LAYOUTS = {
  bare: (cards) => cards,
  wrapped: (cards) => `<div>${cards}</div>`,
};

const board = (cards, wrap) =>
  `<div id=app style="display: flex; gap: 2em"></div><script>const cards = ${JSON.stringify(cards)}, did = [];
  const card = ([name], at) => '<div class=card draggable=true><b>' + name + '</b><div>Ann</div>' +
    '<button onclick="cards[' + at + '][1]++; draw()">Move</button><button onclick="did.push(' + at + ')">Drop</button></div>';
  const draw = () => void (app.innerHTML = ["To do", "Doing", "Done"].map((title, column) =>
    '<div class=column><h3>' + title + ' (' + cards.filter((it) => it[1] === column).length + ')</h3>' +
    (${wrap})(cards.map((it, at) => it[1] === column ? card(it, at) : "").join("")) +
    '<button onclick="did.push(\\'' + title + '\\')">Add card</button></div>').join(""));
  draw()</script>`;

const target = (page, name: string, nth = 0, role = "button") => ({ ref: refIn(page.first, role, name, nth) });

for (const [layout, wrap] of Object.entries(LAYOUTS)) {
  Deno.test(`a ref does not pass to a ${layout} card that reads the same and takes its place`, async () => {
    for (const [cards, first] of [[CARDS, 2], [[["Review", 0], ["Review", 1]], 0]] as const) {
      for (const looks of [false, true]) {
        await using page = await open(board(cards, wrap));
        await page.evaluate("draw()");
        await page.call("browser_click", target(page, "Drop", first + 1));
        await page.evaluate(`cards[${first}][1]++; cards[${first + 1}][1]++; draw()`);
        if (looks) await page.call("browser_snapshot");
        assert.equal((await page.fails("browser_click", target(page, "Drop", first + 1))).code, "STALE_REF");
        assert.deepEqual(await page.evaluate("did"), [first + 1]);
      }
    }
  });

  Deno.test(`moving a ${layout} card keeps the refs of the other cards and of the columns`, async () => {
    for (const moved of [0, 4]) {
      await using page = await open(board(CARDS, wrap));
      await page.call("browser_click", target(page, "Move", moved));
      const others = [...CARDS.keys()].filter((it) => it !== moved);
      for (const nth of others) await page.call("browser_click", target(page, "Drop", nth));
      for (const nth of [0, 1, 2]) await page.call("browser_click", target(page, "Add card", nth));
      assert.deepEqual(await page.evaluate("did"), [...others, "To do", "Doing", "Done"]);
    }
  });
}

Deno.test("filling an empty row keeps its refs, and those of the other empty rows", async () => {
  for (const [empty, sum] of [[1, ""], [3, ""], [1, "0.00"], [3, "0.00"]] as const) {
    const row = (place = "") =>
      `<tr><td><input aria-label=Place value="${place}"><td><input aria-label=Amount
        oninput="const sum = closest('tr').cells[2]; sum.textContent &&= value + '.00'"><td>${sum}`;
    await using page = await open(`<form><h2>Stock</h2><table>${row("Bonn") + row().repeat(empty)}</table></form>`);
    const expected = ["Bonn", ""];
    for (let nth = 1; nth <= empty; nth++) {
      for (const [name, text] of [["Place", "Ulm"], ["Amount", `${nth}`], ["Place", "Kiel"]]) {
        await page.call("browser_fill", { ...target(page, name, nth, "textbox"), text });
      }
      expected.push("Kiel", `${nth}`);
    }
    assert.deepEqual(await page.evaluate("[...document.forms[0]].map((it) => it.value)"), expected);
  }
});

Deno.test("a row keeps its ref when an action elsewhere changes its status, but not its subject", async () => {
  for (const [text, isKept] of [["In stock", true], ["Blue", false]] as const) {
    const row = (name, status) => `<tr><td>${name}<td id=${name}>${status}<td><button>Edit</button>`;
    await using page = await open(`<button onclick="Rug.textContent = 'Sold out'">Sell</button>
      <table>${row("Lamp", "In stock") + row("Rug", text) + row("Vase", "In stock")}</table>`);
    await page.call("browser_click", target(page, "Sell"));
    await (isKept ? page.call : page.fails).call(page, "browser_click", target(page, "Edit", 1));
  }
});

Deno.test("search boxes keep their refs when they are drawn anew for another view", async () => {
  await using page = await open(`<div id=app></div><script>const draw = (title) => app.innerHTML =
    '<div><b>People: ' + title + '</b><input id=all placeholder="Search people"></div>' +
    '<div><h1>' + title + '</h1><input id=some placeholder="Search people"></div>';
    draw("Everyone")</script><button onclick="draw('Starred')">Starred</button>`);
  await page.call("browser_click", target(page, "Starred"));
  for (const nth of [0, 1]) {
    await page.call("browser_fill", { ...target(page, "Search people", nth, "textbox"), text: `${nth}` });
  }
  assert.deepEqual(await page.evaluate("[all.value, some.value]"), ["0", "1"]);
});
