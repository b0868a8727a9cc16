import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { filled, matches, parameterised } from "../../../src/extras/automation/skills/pattern.ts";
import { parseSkill } from "../../../src/tools/automation/skill_format.ts";
import { open } from "../../support/page.ts";
import { buyLamp, inputsFor, PRODUCTS, RECORDED_WITH, serveShop } from "../../support/shop.ts";
import { Axle, run, Sandbox, until } from "../../support/stdio.ts";

const SEEDED = { seed: 7, numRuns: 300 };

async function record(axle, shop) {
  await axle.call("skills_record");
  await buyLamp(axle.call.bind(axle), shop);
  const saved = await axle.call("skills_save", { name: "Buy one thing", parameters: RECORDED_WITH, path: "buy.json" });
  shop.orders.length = 0;
  return saved;
}

const replay = (axle, inputs, more) => axle.call("skills_run", { skill_id: "Buy one thing", inputs, ...more });

/** Records `actions` on a page, and gives the means to replay them. */
async function skillOn(page, parameters, actions) {
  await page.call("skills_record");
  for (const [tool, args] of actions) await page.call(tool, args);
  const { skillId: skill_id } = await page.call("skills_save", { name: "s", parameters, overwrite: true });
  const session_id = await page.sessionId();
  return (inputs) => page.call("skills_run", { skill_id, inputs, session_id });
}

Deno.test("a skill replays with other inputs 50 times of 50, and again after a redesign", async () => {
  await using shop = await serveShop();
  await using axle = new Axle();
  const { skillId, parameters } = await record(axle, shop);
  assert.deepEqual([skillId, parameters.password], ["buy-one-thing", { secret: true }]);
  const products = Object.keys(PRODUCTS);
  for (const [design, times] of [["plain", 50], ["redesigned", 10]]) {
    shop.state.design = design;
    const inputs = Array.from(
      { length: times },
      (_, index) => inputsFor(`${design}${index}`, products[index % products.length]),
    );
    for (const one of inputs) {
      const { status, text } = await replay(axle, one);
      assert.equal(status, "succeeded", text);
    }
    assert.deepEqual(shop.orders.splice(0), inputs.map(({ user, product, address }) => [user, product, address, true]));
  }
  await axle.call("profiles_create", { name: "other" });
  assert.equal((await replay(axle, inputsFor("bo", "Teapot"), { profile_id: "other" })).status, "succeeded");

  const home = join(axle.sandbox.home, ".axle");
  const files = ["skills", "runs"].flatMap((top) =>
    readdirSync(join(home, top), { recursive: true, withFileTypes: true })
  );
  for (const file of files.filter((it) => it.isFile())) {
    assert.doesNotMatch(readFileSync(join(file.parentPath, file.name), "utf8"), /secret of/);
  }
  assert.doesNotMatch(axle.lines.join("\n"), /secret of/);
});

Deno.test("a skill stops, with the step, the reason and a view, rather than guess or go on", async () => {
  await using shop = await serveShop();
  await using axle = new Axle(["stdio", "--timeout-ms", "2000"]);
  await record(axle, shop);
  const { Kettle: _, ...noKettle } = PRODUCTS;
  const cases = [
    [{ without: "pay" }, "ELEMENT_NOT_FOUND", 8, ["add Kettle"]],
    [{ twice: true }, "AMBIGUOUS_TARGET", 8, ["add Kettle"]],
    [{ products: noKettle }, "ELEMENT_NOT_FOUND", 5, []],
    [{ products: { Kettle: 1, Lamp: 2 }, without: "add Kettle", design: "redesigned" }, "ELEMENT_NOT_FOUND", 5, []],
    [{ soldOut: "Kettle" }, "STEP_FAILED", 5, ["add Kettle"]],
  ];
  for (const [changes, code, step, clicked] of cases) {
    Object.assign(shop.state, { design: "plain", products: PRODUCTS, without: "", twice: false, soldOut: "" }, changes);
    shop.clicks.length = 0;
    const { status, error, text } = await replay(axle, inputsFor("bo", "Kettle"));
    assert.deepEqual([status, error?.code, error?.details.step], ["failed", code, step], text);
    assert.match(error.details.view, /heading "Welcome, bo"/);
    assert.deepEqual(shop.clicks.filter((what) => !/^[A-Z]+$/.test(what)), clicked);
    assert.ok(!shop.clicks.includes("A"));
  }
  const { error } = await replay(axle, { ...inputsFor("bo", "Lamp"), password: "a wrong one" });
  assert.match(error.message, /step 4 of 9.*the alert "Wrong password"/);
  assert.deepEqual(shop.orders, []);
});

Deno.test("`axle skills run FILE` shows its progress, exits with the outcome, and leaves nothing running", async () => {
  await using shop = await serveShop();
  using sandbox = new Sandbox();
  await using axle = new Axle(["stdio"], { sandbox });
  await record(axle, shop);
  await axle.end();
  const command = ["skills", "run", "buy.json", "user=bo", "product=Teapot", "address=x=y"];
  const good = await run(command, { sandbox, env: { AXLE_INPUT_PASSWORD: "secret of bo" } });
  assert.equal(good.status, 0, good.stdout + good.stderr);
  assert.match(good.stderr, /^\[5\/9\] click button "Add to cart" in "Teapot"$/m);
  assert.deepEqual(shop.orders, [["bo", "Teapot", "x=y", true]]);
  assert.equal((await run(command, { sandbox })).status, 2);
  assert.equal((await run([...command, "password=no"], { sandbox, env: { AXLE_TIMEOUT_MS: "2000" } })).status, 1);
  assert.deepEqual([(await run(["host", "status"], { sandbox })).status, sandbox.browsers()], [1, []]);
});

Deno.test("a held step makes the run wait for its confirmation", async () => {
  await using shop = await serveShop();
  using sandbox = new Sandbox();
  await using recorder = new Axle(["stdio"], { sandbox });
  await record(recorder, shop);
  writeFileSync(join(sandbox.cwd, "policy.json"), JSON.stringify({ confirm: ["browser_dialog"] }));
  await using axle = new Axle(["stdio", "--policy", "policy.json"], { sandbox });
  for (const approve of [false, true]) {
    const { runId: run_id, waiting } = await replay(axle, inputsFor("bo", "Lamp"));
    assert.deepEqual(shop.orders, []);
    await axle.call("actions_confirm", { confirmation_id: waiting.confirmationId, approve });
    const ended = await until(
      "the end",
      async () => (await axle.call("runs_get", { run_id, wait_ms: 1000 })).endedAt && axle.call("runs_get", { run_id }),
    );
    assert.equal(ended.error?.code ?? ended.status, approve ? "succeeded" : "BLOCKED_BY_POLICY");
  }
  assert.equal(shop.orders.length, 1);
});

Deno.test("batches, popups, selects, sections and nameless fields are recorded", async () => {
  const address = (kind) =>
    `<fieldset><legend>${kind}</legend><p><label>Street <input id=${kind}></label> Not a box number</p><p>More words</p></fieldset>`;
  await using page = await open({
    "/": `${address("Billing")}${address("Delivery")}<div><input size=1><input size=1></div>
      <label>Size <select id=size><option>S<option>M<option>L</select></label><a href="/terms" target=_blank>Terms</a>`,
    "/terms": `<button onclick="opener; fetch('/agreed'); this.after('Thank you')">Agree</button>`,
  });
  const again = await skillOn(page, { street: "Elm Street", size: "M" }, [
    ["browser_batch", {
      steps: [
        { tool: "browser_fill", args: { selector: "#Delivery", text: "Elm Street" } },
        { tool: "browser_fill", args: { selector: "div > input + input", text: "7" } },
        { tool: "browser_select", args: { selector: "#size", values: ["M"] } },
      ],
    }],
    ["browser_click", { by: { text: "Terms" } }],
    ["browser_tabs", { action: "switch", index: 1 }],
    ["browser_click", { by: { text: "Agree" } }],
    ["browser_tabs", { action: "close" }],
    ["browser_evaluate", { expression: "[...document.querySelectorAll('input,select')].map((it) => it.value)" }],
  ]);
  const { result, text } = await again({ street: "Oak Road", size: "L" });
  assert.deepEqual(result.outputs[0]?.value, ["", "Oak Road", "", "7", "L"], text);
  assert.equal(page.site.requests.filter((it) => it.includes("/agreed")).length, 2);
  assert.equal((await page.call("browser_tabs")).tabs.length, 1);
});

Deno.test("a test id stands in for a changed name, but not against another element of that name", async () => {
  let html = `<button data-testid=save onclick="this.after('Stored')">Save</button>`;
  await using page = await open({ "/": (_, response) => response.setHeader("content-type", "text/html").end(html) }, {
    flags: ["--timeout-ms", "2000"],
  });
  const again = await skillOn(page, {}, [["browser_click", { selector: "button" }]]);
  html = html.replace(">Save", ">Keep");
  assert.equal((await again()).status, "succeeded");
  html += "<button>Save</button>";
  assert.equal((await again()).error.code, "AMBIGUOUS_TARGET");
});

Deno.test("skills are listed, described and deleted, and mistakes are refused before anything runs", async () => {
  await using page = await open("<label>City <input></label>");
  assert.match((await page.fails("skills_save", { name: "a" })).hint, /skills_record/);
  await page.call("skills_record");
  await page.fails("browser_click", { selector: "#none", timeout_ms: 1500 });
  assert.match((await page.fails("skills_save", { name: "a" })).message, /no steps/);
  await page.call("browser_fill", { selector: "input", text: "Oslo" });
  assert.match(
    (await page.fails("skills_save", { name: "a", parameters: { city: "Bergen" } })).message,
    /parameter city/,
  );
  const { skillId: skill_id, path } = await page.call("skills_save", {
    name: "../天气 预报",
    parameters: { city: "Oslo" },
  });
  assert.equal(path, join(page.dir, ".home", "skills", "天气-预报.json"));
  assert.match(
    (await page.call("skills_describe", { skill_id })).text,
    /inputs: city\n1\. navigate .*\n2\. fill textbox "City"/,
  );

  const skill = JSON.parse(readFileSync(path, "utf8"));
  const before = page.site.requests.length;
  for (
    const [args, message] of [
      [{ skill_id }, /needs city/],
      [{ skill_id, inputs: { city: "a", town: "b" } }, /no input "town"/],
      [{ skill: { ...skill, version: 3, more: 1 } }, /newer axle/],
      [{
        skill: { ...skill, steps: [...skill.steps, { tool: "browser_press", args: { kee: "a" } }] },
        inputs: { city: "a" },
      }, /Step 3.*"kee"/],
      [{ skill: { ...skill, steps: [{ tool: "profiles_delete" }] } }, /steps\.0\.tool/],
    ]
  ) assert.match((await page.fails("skills_run", args)).message, message);
  assert.equal(page.site.requests.length, before);

  writeFileSync(join(page.dir, ".home", "skills", "broken.json"), "{");
  assert.deepEqual((await page.call("skills_list")).skills.map(({ error }) => Boolean(error)), [true, false]);
  await page.call("skills_delete", { skill_id });
  assert.equal((await page.fails("skills_describe", { skill_id })).code, "SKILL_NOT_FOUND");
});

Deno.test("a click on a check box is recorded by its state, whatever its label says", async () => {
  await using page = await open(`<label><input type=checkbox checked> Show [checked] items</label>`);
  await skillOn(page, {}, [["browser_click", { selector: "input" }]]);
  const { tool, args } = (await page.call("skills_describe", { skill_id: "s" })).steps.at(-1);
  assert.deepEqual([tool, args], ["browser_check", { checked: false }]);
});

Deno.test("a text with its values made parameters fills back to itself, and matches itself", async () => {
  const word = fc.stringMatching(/^[a-cé$.(中]{1,4}$/u);
  await fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), word, word, (words, one, two) => {
      const [text, values] = [words.join(" "), { one, two }];
      const pattern = parameterised(text, values);
      return filled(pattern, values) === text && matches(pattern, values, text);
    }),
    SEEDED,
  );
  assert.ok(matches("{{#}} results for {{q}}", { q: "a lamp" }, "1 result for “A lamp”"));
  assert.ok(!matches("{{q}}", { q: "{{*}}" }, "anything") && !matches("Delete {{id}}", { id: "1" }, "Delete 17"));
});

Deno.test("any JSON is a skill or a clear refusal", async () => {
  const step = fc.record({ tool: fc.constant("browser_click"), target: fc.jsonValue(), expect: fc.jsonValue() });
  const near = fc.record({
    version: fc.constant(1),
    name: fc.string(),
    steps: fc.array(step),
    parameters: fc.jsonValue(),
  });
  await fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), near), (json) => {
      try {
        return parseSkill(json, "it").steps.length > 0;
      } catch (error) {
        return error.code === "INVALID_PARAMETER";
      }
    }),
    SEEDED,
  );
});

Deno.test("a move of the pointer to a point is replayed", async () => {
  await using page = await open(`<div style="height: 200px" onmouseenter="fetch('/met')">Map</div>`);
  const again = await skillOn(page, {}, [["browser_mouse", { x: 50, y: 50 }], ["browser_mouse", { x: 50, y: 400 }]]);
  assert.equal((await again()).status, "succeeded");
  assert.equal(page.site.requests.filter((it) => it.includes("/met")).length, 2);
});
