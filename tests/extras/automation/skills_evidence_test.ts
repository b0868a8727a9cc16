import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";

/** A site that a test can change between a recording and its replays. */
async function site(given) {
  const routes = { "*": "", ...given };
  const page = await open(routes, { flags: ["--timeout-ms", "2000"] });
  const verdict = ({ status, error }) => error ? error.message : status;
  return Object.assign(page, {
    routes,
    /** `steps` are commands, or a tool and its arguments. */
    async record(steps, parameters = {}) {
      await page.call("skills_record");
      await page.call("browser_navigate", { url: page.site.url() });
      await (typeof steps === "string" ? page.call("browser_batch", { steps: [steps] }) : page.call(...steps));
      const { path } = await page.call("skills_save", { name: "s", parameters, overwrite: true });
      return JSON.parse(readFileSync(path, "utf8"));
    },
    replay: async (inputs?, skill?) =>
      verdict(await page.call("skills_run", skill ? { skill, inputs } : { skill_id: "s", inputs })),
  });
}

const PEOPLE = ["Ann Lee", "Bo Marsh", "Cy Rowan"];
const json = (value, status = 200) => ({
  status,
  body: JSON.stringify(value),
  headers: { "access-control-allow-origin": "*", "content-type": "application/json" },
});

Deno.test("a step whose page depends on an input fails on an error screen or a logged error", async () => {
  await using page = await site({
    "/": "<a href=/item/1>Dill</a> <a href=/item/2>Kale</a>",
    "/item/1": "<h1>Herb</h1>",
  });
  await page.record("click Dill", { seed: "Dill" });
  for (
    const [html, verdict] of [
      ["<h1>Cabbage</h1><h2>500</h2><ul><li>Something went wrong</ul>", /^succeeded$/],
      ["<h1>500</h1><p>Interner Fehler</p>", /alert "500"/],
      ["<h1>Cabbage</h1><div>Oops! Something went wrong.</div>", /alert "Oops/],
      ["<h1>Cabbage</h1><p>Total: <b>€NaN</b></p>", /alert "€NaN/],
      ["<h1>Cabbage</h1><script>try { null.month } catch (it) { console.error(it) }</script>", /TypeError/],
    ]
  ) {
    page.routes["/item/2"] = html;
    assert.match(await page.replay({ seed: "Kale" }), verdict);
  }
});

Deno.test("a failed read of the site's API fails a step wherever that is, and a third party's does not", async () => {
  const near = { "/count": json(3) };
  await using port = await serve(near);
  const third = { "/api/1/flags": json({ mode: "quiet" }) };
  await using stranger = await serve(third);
  await using page = await site({
    "/api/1": json(["Lamp"]),
    "/me": json({}, 401),
    "/": `<p id=out></p><button>Go</button><script>fetch("/me"); fetch("${port.url("/count")}");
      fetch("${stranger.url("/api/1/flags").replace("127.0.0.1", "localhost")}").then((it) => it.json(), console.error);
      fetch("{{other}}/api/1").then((it) => it.json()).then((it) => out.append(it))</script>`,
  });
  const { reads, ...skill } = await page.record("click Go");
  for (const route of [json({}, 500), (request) => request.socket.destroy()]) {
    third["/api/1/flags"] = route;
    assert.equal(await page.replay(), "succeeded");
  }
  for (const status of [500, 403]) {
    page.routes["/api/1"] = json({}, status);
    assert.match(await page.replay(), /refused GET localhost:\d+\/api\/1/, String(reads));
  }
  near["/count"] = json({}, 503);
  assert.match(await page.replay({}, skill), /count \(503\)/);
});

Deno.test("a skill of version 1 fails on a refused write, but not on the analytics of a page that it opens", async () => {
  const post = (url) => `fetch('${url}', { method: 'POST' })`;
  await using page = await site({
    "/": `<button onclick="${post("{{other}}/save")}">Save</button><script>${post("{{other}}/visit")}; ${
      post("/start")
    }</script>`,
    "/visit": json({}, 403),
    "/save": json({}),
  });
  const steps = [
    { tool: "browser_navigate", args: { url: page.site.url() } },
    { tool: "browser_click", target: { role: "button", name: "Save" } },
  ];
  const replay = () => page.replay({}, { version: 1, name: "old", steps });
  assert.equal(await replay(), "succeeded");
  for (const path of ["/save", "/start"]) {
    page.routes[path] = json({}, 422);
    assert.match(await replay(), new RegExp(`${path} \\(422\\)`));
  }
});

Deno.test("a bulk button serves any row, and its notice must follow however that is marked up", async () => {
  const table = `<table>${
    PEOPLE.map((it) => `<tr><td><input type=checkbox aria-label=Pick><td>${it}`).join("")
  }</table>`;
  const boxes = PEOPLE.map((it) => `<div class=line><input type=checkbox aria-label=Pick> <b>${it}</b></div>`).join("");
  await using page = await site({});
  for (
    const [list, path, notice] of [
      [table, "/", (text) => `<ul><li>${text}<li>The log is kept</ul>`],
      [boxes, "/", (text) => `<div>${text}</div>`],
      [table, "/done/7", (text) => `<p class=flash>${text}</p>`],
    ]
  ) {
    const html = `<h1>Members</h1><form method=post action=${path}><div><button>Remove</button></div>${list}</form>`;
    let said = "Removed 1 member";
    page.routes["/"] = page.routes[path] = ({ method }, response) =>
      response.writeHead(200, { "content-type": "text/html" })
        .end(method === "POST" ? notice(said) + html : html.replace("<h1>Members</h1>", ""));
    await page.record(`check Pick --in "Cy Rowan"; click Remove`, { who: "Cy Rowan" });
    assert.equal(await page.replay({ who: "Ann Lee" }), "succeeded");
    said = "Nobody was removed";
    assert.match(await page.replay({ who: "Ann Lee" }), /did not show.*Removed/);
  }
});

Deno.test("the row that a write adds, edits or removes is checked, whatever the notice says", async () => {
  const club = (change) =>
    `<label>Name <input id=who></label><label>Town <input id=town></label><button onclick=act()>Add</button>
    <table id=list></table><p role=status id=said></p><script>const rows = ${
      JSON.stringify(PEOPLE)
    }.map((it) => [it, "Ely"]);
    const draw = () => list.innerHTML = "<tr><th>Name<th>Town<th>" +
      rows.map(([name, place], at) => \`<tr><td><a href=#>\${name}</a><td>\${place}<td><button onclick=act(\${at})>Go</button>\`).join("");
    async function act(at) { await fetch("/write", { method: "POST" }); ${change}; said.append("Done"); draw() } draw()</script>`;
  const add = "rows.push([who.value, town.value])";
  await using page = await site({});
  for (
    const [steps, recorded, inputs, right, wrong, reason] of [
      ["fill Name Dee Town Rye; click Add", { who: "Dee" }, { who: "Ann Lee" }, add, `${add}; ${add}`, /2 new rows/],
      ["fill Name Dee Town Rye; click Add", { who: "Dee" }, { who: "Ann Lee" }, add, "0", /no new row/],
      [
        "fill Name Dee Town 23.4; click Add",
        { who: "Dee", fee: "23.4" },
        { who: "Eve", fee: "1200" },
        "rows.push([who.value, '€' + Number(town.value).toLocaleString('en', { minimumFractionDigits: 2 })])",
        "rows.push([who.value, '€' + town.value / 100])",
        /no row has "Eve" and "1200"/,
      ],
      [
        `fill Town Rye; click Go --in "Bo Marsh"`,
        { who: "Bo Marsh", town: "Rye" },
        { who: "Ann Lee", town: "Ely" },
        "rows[at][1] = town.value",
        "rows[at][1] = ''",
        /no row has "Ann Lee" and "Ely"/,
      ],
      [
        `click Go --in "Bo Marsh"`,
        { who: "Bo Marsh" },
        { who: "Ann Lee" },
        "rows.splice(at, 1)",
        "rows.pop()",
        /still there/,
      ],
    ]
  ) {
    page.routes["/"] = club(right);
    await page.record(steps, recorded);
    assert.equal(await page.replay(inputs), "succeeded");
    page.routes["/"] = club(wrong);
    assert.match(await page.replay(inputs), reason);
  }
});

Deno.test("a record's own title is checked, and no input may leave an expectation empty", async () => {
  await using page = await site({ "/": "<a href=/item/1>Dill</a> <a href=/item/2>Kale</a>" });
  page.routes["/item/1"] = page.routes["/item/2"] = "<h1>Dill</h1><p>In stock</p>";
  await page.record("click Dill; expect h1 --text Dill", { seed: "Dill" });
  assert.match(await page.replay({ seed: "Kale" }), /step 2 .*did not show "Kale"/);
  const empty = await page.fails("skills_run", { skill_id: "s", inputs: { seed: "" } });
  assert.match(empty.message, /would check nothing/);
});

Deno.test("each way to act is recorded as a skill that serves another row", async () => {
  const row = (name) =>
    `<tr><td><a href=# onclick="act('${name}')">${name}</a><td>Born ${name.slice(-3)}
    <td><button onclick="sure.value = '${name}'; ask.showModal()"><svg width=9 height=9></svg><span>Delete</span></button>
    <td><div style="cursor: pointer" onclick="act('${name}')"><span>Pin</span></div>`;
  await using page = await site({
    "/": `<table>${PEOPLE.map(row).join("")}</table><label>Name <input id=who></label>
      <label>Plan <select id=plan><option><option>Gold</select></label><button onclick="plan.value && act(who.value)">Save</button>
      <dialog id=ask><p>Delete it?</p><button>Cancel</button><button id=sure onclick="ask.close(); act(value)">Yes</button></dialog>
      <script>const act = (name) => fetch("/act/" + name, { method: "POST" })</script>`,
  });
  const script = `await page.row("Ann Lee").getByText("Delete").click(); await page.getByText("Yes").click();
    for (const row of await page.getByRole("row").all()) await expect(row).toBeVisible()`;
  for (
    const steps of [
      `click "Ann Lee"; dialog confirm`,
      `click Delete --in "Ann Lee"; dialog confirm`,
      `click --selector svg --in "Ann Lee"; click Yes`,
      `fill Name "Ann Lee" Plan Gold; click Save`,
      ["browser_click", { by: { text: "Pin" }, row: "Ann Lee" }],
      ["browser_run", { script }],
    ]
  ) {
    assert.doesNotMatch(JSON.stringify(await page.record(steps, { who: "Ann Lee" })), /\be\d+\b/);
    page.site.requests.length = 0;
    assert.equal(await page.replay({ who: "Bo Marsh" }), "succeeded");
    assert.deepEqual(page.site.requests.filter((it) => it.startsWith("POST")), ["POST /act/Bo%20Marsh"]);
  }
});
