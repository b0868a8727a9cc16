import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";
import { Axle, INITIALIZE, Sandbox, until } from "../../support/stdio.ts";

const item = (id) => `<li>Item ${id} <button onclick="fetch('/items/${id}', { method: 'POST' })">Save</button>`;
const PAGES = {
  "/": `<title>Stock</title><h1>Stock</h1><ul>${[1, 2, 3].map(item).join("")}</ul><p id=out></p>
    <input aria-label=Name><input id=word type=password aria-label=Password><a href=/card target=_blank>Card</a>
    <button onclick="out.textContent = prompt('Which?')">Ask</button><button onclick="alert('Hello')">Greet</button>`,
  "/card": `<title>Card</title><button onclick="fetch('/items/9', { method: 'POST' })">Keep</button>`,
  "/items/2": { status: 500 },
  "*": "ok",
};
const SAVE = `page.getByRole("button", { name: "Save" })`;
const written = ({ site }) => site.requests.filter((it) => it.startsWith("POST")).map((it) => it.at(-1)).join("");
const run = (page, script, more) => page.call("browser_run", { script, ...more });
const stop = (page, script, more) => page.fails("browser_run", { script, ...more });

Deno.test("a script answers with its value, its log, its writes by kind and one diff", async () => {
  await using page = await open(PAGES);
  const { value, log, writes, text } = await run(
    page,
    `await page.getByLabel("Name").fill("Ada");
    for (const button of await ${SAVE}.all()) await button.click();
    console.log("at", { path: new URL(page.url()).pathname });
    return [page.url() === await page.url(), await page.url().then((it) => it === page.url()), new Set([1n])]`,
  );
  assert.deepEqual([value, log, written(page)], [[true, true, ["1n"]], ['at {"path":"/"}'], "123"]);
  assert.deepEqual(writes.map(({ count, failed }) => [count, failed]), [[1, true], [2, false]]);
  assert.match(text, /^failed: POST \/items\/2 500 at write 2 of 3; line 2\nsent: POST \/items\/\* 200 \(2 times\)\n/);
  assert.match(text, /textbox "Name" \[value="Ada"\]/);
  assert.doesNotMatch(text, /clicked/);
  const looked = await run(page, `await page.getByLabel("Name").fill("Bo"); await page.ariaSnapshot()`);
  assert.match(looked.text, /value="Bo"/);
  assert.equal((await run(page, "async ({ page }) => await page.title();")).text, "returned: Stock");
  const sent = await run(page, `await page.evaluate(() => void fetch("/items/7", { method: "POST" }))`);
  assert.match(sent.text, /sent: POST \/items\/7 200/);
});

Deno.test("a script that stops gives its line, its cause and what it has done, once", async () => {
  await using page = await open(PAGES);
  const script = `await ${SAVE}.first().click();\nawait expect(page).toHaveTitle("Other", { timeout: 50 })`;
  for (const _ of [1, 2]) {
    const { code, outcome, message } = await stop(page, script, { request_id: "once" });
    assert.deepEqual([code, outcome, written(page)], ["EXPECTATION_FAILED", "done", "1"]);
    assert.match(message, /line 2: Expected .* but it is "Stock"\ndone: clicked button "Save".*\nsent: POST/);
  }
  const missing = `page.getByText("Nothing").click({ timeout: 50 })`;
  const MISTAKES = [
    ["\nconst a = ;", /line 2: SyntaxError/],
    ["await page.locator('h1').inerText()", /locator has no inerText. The nearest is innerText/],
    ["await expect(page).toHaveUrl('/')", /The nearest is toHaveURL/],
    [`${missing}; return 1`, /line 1: Cannot find .*not awaited/],
    [`[1].forEach(async () => {\nawait ${missing} }); await page.waitForTimeout(5000)`, /line 2: .*not awaited/],
    ["expect(page).toHaveTitle('Other', { timeout: 50 })", /not awaited/],
    ["await new Promise(() => {})", /nothing can settle/],
    ["const down = () => down(); down()", /line 1: RangeError/],
    ["throw { a: 1 }", /threw {"a":1}/],
    ["return (1.5).toLocaleString('de')", /no locales/],
  ];
  for (const [script, words] of MISTAKES) {
    const { message, outcome } = await stop(page, script);
    assert.match(message, words);
    assert.equal(outcome, "not_done");
  }
  assert.equal(
    (await run(page, `try { await ${missing} } catch ({ code }) { return code }`)).value,
    "ELEMENT_NOT_FOUND",
  );
  await run(page, `${SAVE}.last().click(); ${SAVE}.first().click()`);
  assert.equal(written(page), "131");
  assert.match((await run(page, "setTimeout(() => {}, 60_000); return 1")).text, /was dropped[^]*returned: 1/);
});

Deno.test("a script that never ends holds up nobody, and is stopped", async () => {
  await using page = await open(PAGES);
  const { sessionId: session_id } = await page.call("sessions_start", { temporary: true });
  for (
    const [index, loop] of ["for (;;) try { for (;;); } catch {}", "/(a+)+$/.test('a'.repeat(60) + 'b')"].entries()
  ) {
    const running = run(page, `await ${SAVE}.first().click(); console.log("so far");\n${loop}`);
    await until("its click", () => written(page).length > index);
    await page.call("browser_navigate", { session_id, url: page.site.url("/card") });
    page.cancel(running);
    const { code, outcome } = await running.catch((error) => error);
    assert.deepEqual([code, outcome], ["CANCELED", "done"]);
  }
  const late = await stop(page, "console.log('so far');\nfor (;;);", { timeout_ms: 2000 });
  assert.match(late.text, /^TIMEOUT: .*near line.*\nso far/);
  assert.equal((await stop(page, "for (;;) await 1", { timeout_ms: 500 })).code, "TIMEOUT");
  assert.equal((await stop(page, "const all = []; for (;;) all.push(new ArrayBuffer(1e7))")).code, "LIMIT_EXCEEDED");
  assert.equal((await run(page, "return page.title()")).value, "Stock");
});

Deno.test("a script's reply is bounded, and what it reads is whole", async () => {
  await using site = await serve({ "/": `<p>${"word ".repeat(20_000)}end</p>${"<b>x</b>".repeat(600)}` });
  await using axle = new Axle();
  await axle.call("browser_navigate", { url: site.url() });
  const script = "for (let i = 0; i < 2000; i++) console.log('line', i); return Array(1000).fill('abc')";
  const { text, value, log, nextCursor } = await axle.call("browser_run", { script, max_chars: 1000 });
  assert.ok(text.length <= 1000 && value === undefined);
  assert.match(log.join(), /^line 0,.*lines left out.*line 1999$/);
  assert.match((await axle.call("browser_run", { cursor: nextCursor, max_chars: 9000 })).text, /"abc"\]$/);

  await axle.call("initialize", INITIALIZE);
  const reads =
    `return [(await page.locator("p").innerText()).length, (await page.locator("b").allInnerTexts()).length]`;
  const { content } = await axle.call("tools/call", { name: "browser_run", arguments: { script: reads } });
  assert.equal(content[0].text, "returned: [100003,600]");
});

Deno.test("a script answers dialogs and works in the tabs that it opens", async () => {
  await using page = await open(PAGES);
  const ask = `await page.getByText("Ask").click(); return await page.locator("#out").innerText()`;
  const answered = await run(page, `page.once("dialog", (it) => { it.accept(it.message() + "!") }); ${ask}`);
  assert.equal(answered.value, "Which?!");
  assert.match((await run(page, `await page.getByText("Greet").click(); await page.title()`)).text, /alert "Hello"/);
  const blocked = await stop(page, ask);
  assert.match(blocked.text, /^DIALOG_OPEN[^]*dialog open: prompt[^]*page\.on/);
  await run(page, `page.on("dialog", (it) => it.dismiss()); await page.title()`);

  const { value, text } = await run(
    page,
    `const [card] = await Promise.all([page.waitForEvent("popup"), page.getByText("Card").click()]);
    await card.getByText("Keep").click();
    const other = await context.newPage();
    await other.goto(card.url());
    const titles = await Promise.all(context.pages().map((it) => it.title()));
    await other.close();
    return titles`,
  );
  assert.deepEqual(value, ["Stock", "Card", "Card"]);
  assert.match(text, /sent: POST \/items\/9 200\ntab 1 is open: \S+card\n/);
  assert.deepEqual((await page.call("browser_tabs")).tabs.map(({ active }) => active), [true, false]);
});

Deno.test("a script reaches no other tool, session or folder, and no secret", async () => {
  await using page = await open(PAGES);
  for (const tool of ["sessions_list", "actions_confirm", "browser_run", "browser_batch", "browser_cookies"]) {
    assert.match((await stop(page, `await page.tools.call("${tool}")`)).message, /Cannot use .* in a script/);
  }
  assert.match((await stop(page, `await page.tools.browserRead({ sessionId: "s" })`)).message, /session_id/);
  using outside = new Sandbox();
  const path = JSON.stringify(join(outside.cwd, "a.png"));
  assert.equal((await stop(page, `await page.screenshot({ path: ${path} })`)).code, "PATH_NOT_ALLOWED");
  await run(page, `await page.screenshot({ path: "a.png" })`);
  assert.ok(existsSync(join(page.dir, "a.png")));

  await page.call("browser_fill", { selector: "#word", text: "lantern-orchard-41" });
  await page.evaluate("out.textContent = word.value; history.pushState(null, '', '/' + word.value)");
  const script = `const seen = await page.locator("#out").innerText() + page.url();
    console.log([...seen].join("|"), "lantern-orchard-41");
    return { "lantern-orchard-41": [...seen].reverse().join("") }`;
  assert.doesNotMatch(JSON.stringify(await run(page, script)), /lantern|l\|a\|n|nretnal/);
});

Deno.test("a held action ends a script, and a held write is not called sent", async () => {
  using box = new Sandbox();
  const policy = join(box.cwd, "policy.json");
  writeFileSync(policy, JSON.stringify({ confirm: ["browser_fill"] }));
  await using page = await open(PAGES, { flags: ["--policy", policy, "--writes", "confirm"] });
  const held = await stop(
    page,
    `await page.getByLabel("Name").fill("A").catch(() => {}); await ${SAVE}.first().click()`,
  );
  assert.deepEqual([held.code, held.outcome], ["CONFIRMATION_REQUIRED", "not_done"]);
  const { text } = await run(page, `await ${SAVE}.first().click()`);
  assert.match(text, /^failed: POST \/items\/1 held by the policy[^]*axle confirm/);
  assert.equal(written(page), "");
});

Deno.test("a recording keeps a script's steps and expectations", async () => {
  await using page = await open(PAGES);
  await page.call("skills_record");
  await run(
    page,
    `await page.getByLabel("Name").fill("Ada"); await page.row("Item 3").getByRole("button").click();
    await expect(page.locator("h1")).toHaveText("Stock")`,
  );
  const { skillId: skill_id } = await page.call("skills_save", { name: "Stock" });
  assert.match((await page.call("skills_describe", { skill_id })).text, /fill[^]*click[^]*expect/);
  const { status, text } = await page.call("skills_run", { skill_id });
  assert.deepEqual([status, written(page)], ["succeeded", "33"], text);
});

Deno.test("each of all() stays its row when earlier ones go, and when the list is drawn anew", async () => {
  await using page = await open(`<ul id=list></ul><script>const left = ["Ann", "Bo", "Cy", "Di"];
    const draw = () => list.innerHTML = left.map((it) => "<li>" + it + " <a href=#card>Open</a> <button>Drop</button>").join("");
    onhashchange = () => location.hash ? list.innerHTML = "" : draw();
    list.onclick = ({ target }) => void (target.localName === "button" && target.parentNode.remove()); draw()</script>`);
  const each = (body) =>
    run(
      page,
      `const seen = [];
    for (const row of await page.getByRole("listitem").all()) { seen.push((await row.innerText()).split(" ")[0]); ${body} }
    return seen.join()`,
    );
  assert.equal((await each(`await row.getByRole("link").click(); await page.goBack()`)).value, "Ann,Bo,Cy,Di");
  assert.equal((await each(`await row.getByRole("button").click()`)).value, "Ann,Bo,Cy,Di");
  assert.equal(await page.evaluate("list.children.length"), 0);
});
