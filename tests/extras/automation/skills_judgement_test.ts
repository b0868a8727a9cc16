import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { general } from "../../../src/extras/automation/skills/general.ts";
import { matches } from "../../../src/extras/automation/skills/pattern.ts";
import { open } from "../../support/page.ts";
import { Shell } from "../../support/host.ts";
import { serve } from "../../support/server.ts";

const QUICK = { flags: ["--timeout-ms", "1500"] };

/** A page that a test can change between a recording and its replays. */
async function site(html, more = {}) {
  const routes = { "/": html, "*": "", ...more };
  const page = await open(routes, QUICK);
  return Object.assign(page, {
    routes,
    acted: () => page.site.requests.flatMap((it) => /^POST \/act\/(.*)/.exec(it)?.[1] ?? []),
    async record(actions, parameters = {}) {
      await page.call("skills_record");
      for (const [tool, args] of actions) await page.call(tool, args).catch((error) => assert.ok(args.wait, error));
      const saved = await page.call("skills_save", { name: "s", parameters, overwrite: true });
      return { ...saved, skill: JSON.parse(readFileSync(saved.path, "utf8")) };
    },
    replay: (inputs?, skill?) => page.call("skills_run", skill ? { skill, inputs } : { skill_id: "s", inputs }),
  });
}

const press = (id) => `<button id="${id}" onclick="fetch('/act/${id}', {method: 'POST'})">Remove</button>`;
const table = (rows, head = "") =>
  `<table>${head}${rows.map(([id, ...cells]) => `<tr><td>${cells.join("<td>")}<td>${press(id)}`).join("")}</table>`;
const list = (rows) => `<ul>${rows.map(([id, html]) => `<li>${html} ${press(id)}`).join("")}</ul>`;

// The page, the recorded value, an input that is in its place, and one that is only mentioned.
const RECORDS = {
  "another column": [
    table([["a", "Ann Lee", "Cy Park"], ["b", "Cy Park", "Dee Fox"], ["x", "Eve Ng", "Bob Stone"]]),
    "Ann Lee",
    "Cy Park",
    "Bob Stone",
  ],
  "a card's second line": [
    list([["a", "<b>Ann Lee</b> <small>Dee Fox</small>"], ["b", "<i>New</i> <b>Cy Park</b>"], [
      "x",
      "<b>Eve Ng</b> <small>Bob Stone</small>",
    ]]),
    ...["Ann Lee", "Cy Park", "Bob Stone"],
  ],
  "brackets": [
    table([["a", "Ann Lee (staff)"], ["b", "Cy Park (team lead)"], ["x", "Eve Ng (Bob Stone)"]]),
    "Ann Lee",
    "Cy Park",
    "Bob Stone",
  ],
  "a sentence": [
    table([["a", "Order 1001 for Ann"], ["b", "Order 1002 for Mary Ann Smith"], ["x", "Order 1003 for 2040"], [
      "y",
      "Refund 2040 for Bo",
    ]]),
    ...["1001", "1002", "2040"],
  ],
};
for (const [kind, [html, recorded, placed, mentioned]] of Object.entries(RECORDS)) {
  Deno.test(`an input must fill the recorded value's place, and not ${kind}`, async () => {
    await using page = await site(html);
    await page.record([["browser_click", { selector: "#a" }]], { it: recorded });
    // With the recorded record, and once that is gone.
    for (const now of [html, html.replace(recorded, /\d/.test(recorded) ? "1777" : "Zed Orr")]) {
      page.routes["/"] = now;
      const [good, bad] = await Promise.all([page.replay({ it: placed }), page.replay({ it: mentioned })]);
      assert.deepEqual([good.status, bad.error?.code], ["succeeded", "ELEMENT_NOT_FOUND"], good.text + bad.text);
    }
    assert.deepEqual(page.acted(), ["a", "b", "b"]);
  });
}

Deno.test("a column is followed when it moves", async () => {
  await using page = await site(
    table([["a", "Ann Lee", "Bob Stone"], ["b", "Bob Stone", "Cy Park"]], "<tr><th>Name<th>Boss<th>"),
  );
  await page.record([["browser_click", { selector: "#a" }]], { it: "Ann Lee" });
  page.routes["/"] = table([["x", "Bob Stone", "Dee Fox"], ["b", "Cy Park", "Bob Stone"]], "<tr><th>Boss<th>Name<th>");
  assert.equal((await page.replay({ it: "Bob Stone" })).status, "succeeded");
  assert.deepEqual(page.acted(), ["a", "b"]);
});

Deno.test("the loose row of a version 1 skill finds other records, and none that only mentions the input", async () => {
  const rows = [["a", "Order 1001"], ["b", "Order 1002"], ["x", "Order 1003 replaces 2040"]];
  await using page = await site(table(rows));
  const steps = [
    { tool: "browser_navigate", args: { url: page.site.url() } },
    { tool: "browser_click", target: { role: "button", name: "Remove", row: ["{{*}} {{it}} {{*}}"] } },
  ];
  const skill = { version: 1, name: "old", parameters: { it: { example: "1001" } }, steps };
  for (const html of [table(rows), list([["c", "Order 1005"], ...rows.slice(1)])]) {
    page.routes["/"] = html;
    const [good, bad] = await Promise.all([page.replay({ it: "1002" }, skill), page.replay({ it: "2040" }, skill)]);
    assert.deepEqual([good.status, bad.status], ["succeeded", "failed"], good.text);
  }
  assert.deepEqual(page.acted(), ["b", "b"]);
});

const form = (then) =>
  `<h1>Club</h1><label>Name <input id=who></label><button id=go>Save</button><p id=out role=status></p><div id=rest></div>
  <script>go.onclick = async () => { await fetch("/save", {method: "POST"}); ${then} }</script>`;
const SAVING = [["browser_fill", { selector: "#who", text: "Ann" }], ["browser_click", { selector: "#go" }]];
const SAID = `out.textContent = "Order A" + Date.now() + " saved on Dec 31, 2026: -€5";`;

Deno.test("a step fails on each kind of trouble that its recording did not have", async (t) => {
  await using page = await site(form(SAID));
  await page.record(SAVING, { who: "Ann" });
  page.routes["/"] = form(SAID.replace("Dec 31", "Jan 2").replace("€5", "€1,250.00"));
  assert.equal((await page.replay({ who: "Bob" })).status, "succeeded");
  page.routes["/broken"] = { status: 503, body: "The stock service is down" };
  for (
    const [script, reason] of [
      [SAID.replace(" saved", " not saved"), /did not show/],
      [SAID.replace("-€", "€"), /did not show/],
      [`${SAID} rest.innerHTML = "<p role=alert>Speichern fehlgeschlagen</p>"`, /alert "Speichern fehlgeschlagen"/],
      [`${SAID} rest.innerHTML = "<p class=form-error>保存できません</p>"`, /alert "保存できません"/],
      [`${SAID} rest.attachShadow({mode: "open"}).innerHTML = "<p role=alert>No seats</p>"`, /alert "No seats"/],
      [`${SAID} who.ariaInvalid = true`, /field "Name" is not valid/],
      [`${SAID} Promise.reject(new RangeError("too far"))`, /threw "RangeError: too far"/],
      [`${SAID} await fetch("/broken")`, /GET \/broken \(503\).*The stock service is down/s],
    ]
  ) {
    await t.step(String(reason), async () => {
      page.routes["/"] = form(script);
      assert.match((await page.replay({ who: "Bob" })).error?.message ?? "it succeeded", reason);
    });
  }
});

Deno.test("what a page had when it was recorded fails no replay, nor any of a version 1 skill", async () => {
  const html = `<p role=alert>Closed on Sunday</p><input aria-invalid=true aria-label=Code><script>missing()</script>` +
    form(`out.textContent = "Balance: -$3"; fetch("/broken"); tracker.count()`);
  await using page = await site(html, { "/broken": { status: 500 } });
  const { skill: { tolerates, ...skill } } = await page.record(SAVING, { who: "Ann" });
  assert.deepEqual(Object.keys(tolerates), ["alerts", "invalid", "errors", "requests"]);
  assert.equal((await page.replay({ who: "Error: not found" })).status, "succeeded");
  assert.equal((await page.replay({ who: "Bob" }, skill)).status, "failed");
  skill.steps.at(-1).expect = { shows: ["Balance: {{#}}"] };
  assert.equal((await page.replay({ who: "Bob" }, { ...skill, version: 1 })).status, "succeeded");
});

Deno.test("only what a step has caused is its evidence, and all of that must follow", async () => {
  const around = (main) => `<h1>Bank</h1>${main}<footer>Since 1900</footer>`;
  await using page = await site(around(`<form method=post action=/done><button>Send</button></form>`), {
    "/done": around("<h2>Transfer</h2><p>It was sent</p>"),
  });
  const { skill } = await page.record([["browser_click", { selector: "button" }]]);
  assert.deepEqual(skill.steps[1].expect, { path: "/done", shows_all: ["Transfer", "It was sent"] });
  page.routes["/done"] = around("<h2>Transfer</h2><p>It was held</p>");
  assert.match((await page.replay()).error.message, /did not show "It was sent"/);
});

Deno.test("the recorder keeps a click whose wait ran out, and a mock, and says so", async () => {
  await using page = await site(`<button onclick="fetch('/act/a', {method: 'POST'})">Go</button>
    <a href=# onclick="fetch('/price').then((it) => it.text()).then((it) => this.after(it))">Price</a>`);
  const { notes, skill } = await page.record([
    ["browser_route", { action: "mock", url_pattern: "/price", body: "Mocked price" }],
    ["browser_route", {}],
    ["browser_click", { selector: "button", wait: { text: "Never" } }],
    ["browser_click", { selector: "a" }],
  ]);
  assert.deepEqual(skill.steps.map(({ tool }) => tool.slice(8)), ["navigate", "route", "click", "click"]);
  assert.match(notes.join(), /^step 3 is kept.*Never/);
  await page.call("browser_route", { action: "clear" });
  const { status, text } = await page.call("skills_run", { skill_id: "s", session_id: await page.sessionId() });
  assert.equal(status, "succeeded", text);
  assert.deepEqual([page.acted(), (await page.call("browser_route")).routes], [["a", "a"], []]);
});

Deno.test("a choice that shows beside its widget is selected, and one that is refused there is not", async () => {
  await using page = await open(
    `<aside><div><div id=w role=combobox tabindex=0 aria-expanded=false aria-controls=menu><a><b>Labels</b> <svg class=gear width=9 height=9></svg></a></div>
    <ul id=menu role=listbox hidden><li role=option>minor<li role=option>urgent</ul></div><input aria-label=Due><p id=chosen>None</p></aside>
    <script>const show = (on) => { menu.hidden = !on; w.ariaExpanded = on }; w.onclick = () => show(menu.hidden);
    menu.onclick = ({ target: { textContent: it } }) => { chosen.textContent = it === "minor" ? it : "Cannot add " + it; show(false) }</script>`,
  );
  await page.call("browser_select", { selector: "#w", values: ["minor"] });
  assert.equal((await page.fails("browser_select", { selector: "#w", values: ["urgent"] })).outcome, "done");
});

Deno.test("browser_expect takes whole messages and exact values, and says what is there", async () => {
  await using page = await open(
    `<section id=cart><p>Not <b>saved</b></p><p>Total: -$50</p><div>Added Lamp <button>Undo</button></div></section>
    <ul><li>Lamp<li>Lamp<li>Rug<li hidden>Lamp</ul><input id=box type=checkbox checked disabled><input id=pin type=password value=s3cret>
    <p style="opacity: 0">Paid</p>`,
  );
  const cart = { selector: "#cart" };
  for (
    const args of [
      { text: "not saved" },
      { ...cart, text: "Total: -${{#}}" },
      { ...cart, text: "Added Lamp" },
      { ...cart, text: "saved", contains: true },
      { selector: "li", count: 3 },
      { selector: "li", text: "Lamp", count: 2 },
      { selector: "#box", state: "checked" },
      { selector: "#box", state: "disabled", url: "/" },
      { selector: "#none", state: "detached" },
      { text: "Paid", state: "hidden" },
    ]
  ) await page.call("browser_expect", args);
  for (
    const [args, actual] of [
      [{ text: "Saved" }, /nearest text is "Not saved"/],
      [{ ...cart, text: "Total: $50" }, /it reads "Not saved Total: -\$50/],
      [{ ...cart, text: "Total: -$5", contains: true }, /it reads/],
      [{ text: "Paid" }, /the page reads/],
      [{ selector: "li", text: "Lamp" }, /3 elements match/],
      [{ selector: "li", count: 4 }, /there are 3/],
      [{ selector: "#pin", value: "other" }, /another value$/],
      [{ selector: "#box", state: "unchecked" }, /it is checked/],
      [{ url: "/cart" }, /it is http/],
    ]
  ) {
    const { code, message } = await page.fails("browser_expect", { ...args, timeout_ms: 1500 });
    assert.equal(code, "EXPECTATION_FAILED", message);
    assert.match(message, actual);
  }
  assert.equal((await page.fails("browser_expect", { count: 1 })).code, "INVALID_PARAMETER");
});

Deno.test("a template fails under a new alert unless that is known to be good news", async () => {
  await using page = await site("");
  for (
    const [alert, status, successIndicator] of [
      ["<p role=alert>Karte abgelehnt</p>", "failed"],
      ["<p role=alert>Your order was not sent</p>", "failed"],
      ["<p>Done</p><p role=alert style='color: #c00'>Karte abgelehnt</p>", "failed", {
        type: "textIncludes",
        value: "Done",
      }],
      ["<p role=alert class=alert-success>Vielen Dank</p>", "succeeded"],
      ["<p role=alert>Thank you, Ann Wrong</p>", "succeeded"],
      ["<p role=alert>Bestellt</p>", "succeeded", { type: "textIncludes", value: "Bestellt" }],
    ]
  ) {
    page.routes["/"] = `<p role=alert>Closed on Sunday</p>${form(`rest.innerHTML = "${alert}"`)}`;
    const fields = [{ name: "Name", value: "Ann Wrong" }];
    const inputs = { startUrl: page.site.url(), fields, submit: { selector: "#go" }, successIndicator };
    assert.equal(
      (await page.call("templates_run", { template_id: "submit_and_verify", inputs })).status,
      status,
      alert,
    );
  }
});

Deno.test("skills run starts a session of a new name", async () => {
  await using shell = new Shell();
  await using server = await serve({ "/": "<h1>Kept open</h1>" });
  const skill = { version: 2, name: "s", steps: [{ tool: "browser_navigate", args: { url: server.url() } }] };
  const ran = await shell.run(["skills", "run", "--skill", JSON.stringify(skill), "--session", "new"]);
  assert.equal(ran.status, 0, ran.stderr);
  assert.match((await shell.run(["snapshot", "--session", "new"])).stdout, /Kept open/);
});

Deno.test("a text's general form matches it, and not the text with its sign changed", async () => {
  const figure = fc.stringMatching(/^[$€]?\d{1,3}(\.\d\d)?%?$/);
  const word = fc.oneof(
    figure,
    fc.stringMatching(/^([a-cA-Cé中]{1,4}[,:.]?|[A-C]-?\d\d|2026-12-31|10:32|May|5kg|\(3\))$/u),
  );
  const words = fc.array(word, { maxLength: 8 }).map((all) => all.join(" "));
  await fc.assert(
    fc.property(words, figure, words, (before, amount, after) => {
      const text = `${before} is -${amount} so ${after}`;
      const pattern = general(text, {});
      return matches(pattern, {}, text) && !matches(pattern, {}, text.replace(" is -", " is "));
    }),
    { seed: 7, numRuns: 1000 },
  );
});
