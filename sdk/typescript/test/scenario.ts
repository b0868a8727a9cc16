// Run from a project that has installed the package, with the address of the shared page's file.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import process from "node:process";
import { Axle, AxleError, expect } from "axle-browser";
import { AxleToolset } from "axle-browser/anthropic";

const html = readFileSync(process.argv[2]);
const waiting = new EventTarget();
const server = createServer((request, response) => {
  if (request.url === "/hang") return waiting.dispatchEvent(new Event("hang"));
  response.setHeader("content-type", "text/html").end(request.url === "/framed" ? "<iframe src=/></iframe>" : html);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${server.address().port}/`;

const tests = {
  async "the shared scenario"() {
    const first = new Axle();
    const { profileId } = await first.profilesCreate({ name: crypto.randomUUID() });
    const session = await first.start({ profileId, headless: true });
    await session.page.goto(url);
    const snapshot = await session.page.observe();
    await session.browserFill({ ref: snapshot.one({ role: "textbox", name: "Name" }).id, text: "Zoë 😀" });
    const greet = snapshot.one({ role: "button" }).id;
    assert.match(JSON.stringify((await session.call("browser_click", { ref: greet })).diff), /Hello, Zoë 😀/);
    await assert.rejects(session.browserClick({ selector: "#none", timeoutMs: 300 }), {
      code: "ELEMENT_NOT_FOUND",
      outcome: "not_done",
      hint: /./,
    });
    await session.detach();
    await first.close();
    await assert.rejects(first.sessionsList(), { code: "CLIENT_CLOSED" });

    await using second = new Axle();
    await using attached = await second.attach(session.id);
    await attached.browserClick({ ref: greet });
    assert.equal(await attached.page.evaluate("greetings"), 2);
    await assert.rejects(attached.browserWait({ text: "never" }, { signal: AbortSignal.timeout(100) }), {
      code: "TIMEOUT",
    });
    await assert.rejects(attached.browserClick({ ref: greet }, { signal: AbortSignal.abort() }), {
      code: "CANCELED",
      outcome: "not_done",
    });
    assert.equal(await attached.page.evaluate("greetings"), 2);
    await attached.close();
    await assert.rejects(second.attach(session.id), { code: "SESSION_NOT_FOUND" });
  },

  async "results are whole, tabs go by index, and a program uploads its own files"() {
    await using axle = new Axle();
    await using session = await axle.start({ temporary: true, baseURL: url });
    const { page, tabs } = session;
    await page.goto("/");
    await expect(page).toHaveURL("./");
    await assert.rejects(expect(page).not.toHaveURL("**/"), { code: "INVALID_PARAMETER" });
    const rows = "<tr><td>A book<td>with a title that is long enough".repeat(600);
    await page.evaluate((html) => document.body.innerHTML = html, `<input type=file><table><th>A<th>B${rows}`);
    assert.equal((await session.browserRead({ format: "json" })).rows.length, 600);
    await assert.rejects(session.browserUpload({ selector: "input", paths: [process.argv[2]] }), {
      code: "PATH_NOT_ALLOWED",
    });
    await page.locator("input").setInputFiles(process.argv[2]);
    assert.equal(await page.locator("input").evaluate((it) => it.files[0].size), html.length);
    await session.browserTabs({ action: "new" });
    assert.equal((await tabs.get(1)).scope.tab, (await tabs()).tabs[1].targetId);
  },

  async "a call that axle dies in has an unknown outcome"() {
    await using axle = new Axle({ private: true });
    waiting.addEventListener("hang", () => process.kill(axle.pid, "SIGKILL"), { once: true });
    await assert.rejects(axle.browserNavigate({ url: `${url}hang` }), { code: "DISCONNECTED", outcome: "unknown" });
    await assert.rejects(axle.sessionsList(), { code: "DISCONNECTED", outcome: "not_done" });
  },

  async "an axle that cannot start says why"() {
    for (
      const [options, message] of [[{ executable: "/no/such/axle" }, /no\/such/], [
        { args: ["--wrong"] },
        /Unknown flag/,
      ]]
    ) {
      await using axle = new Axle(options);
      await assert.rejects(axle.sessionsList(), { code: "START_FAILED", message });
    }
  },

  async "snapshots, refs, queries and frames"() {
    await using axle = new Axle({ private: true });
    await using session = await axle.start({ temporary: true });
    const page = session.tab("second");
    await page.goto(`${url}framed`);
    const [, frame] = await page.frames();
    const name = frame.find({ label: "Name" });
    assert.match((await name.fill("Ada", { timeoutMs: 9000 })).text, /^filled/);
    assert.deepEqual([await name.inputValue(), await name.isVisible(), await frame.find("#none").isVisible()], [
      "Ada",
      true,
      false,
    ]);
    const before = await frame.observe({ interactive: false });
    assert.throws(() => before.one({}), AxleError);
    assert.throws(() => before.text = "");
    const greet = before.one({ name: "Gre" });
    const result = await greet.click({ wait: { text: "Hello" } });
    assert.deepEqual([result.before, result.diff.changed, /Hello, Ada/.test(result.after.text)], [before, true, true]);

    const old = (await page.observe()).one({ role: "button" });
    await page.goto(url);
    await assert.rejects(old.click(), { code: "STALE_REF" });
    await (await old.refresh()).click();
    assert.equal(await page.find("#said").text(), "Hello,");
  },

  async "places, functions, every match and pictures"() {
    await using axle = new Axle({ private: true });
    await using session = await axle.start({ temporary: true, allowedDomains: ["127.0.0.1"] });
    const { page } = session;
    await page.goto(url);
    const fill = (title, { count }) => {
      document.title = title;
      document.body.innerHTML = "<p data-testid=item>Item".repeat(count);
      return count;
    };
    assert.equal(await page.evaluate(fill, 'a "b" ${c}', { count: 45 }), 45);
    assert.deepEqual([await page.url(), await page.title()], [url, 'a "b" ${c}']);
    const items = await page.find({ testId: "item" }).all();
    assert.deepEqual([items.length, await items[44].text()], [45, "Item"]);
    assert.deepEqual([...await page.screenshot({ path: "pictures/a.jpg", fullPage: true })], [
      ...readFileSync("pictures/a.jpg"),
    ]);
  },

  async "Anthropic's browser toolset drives a session"() {
    await using axle = new Axle({ private: true });
    await using session = await axle.start({ temporary: true });
    const toolset = new AxleToolset(session);
    const use = async (name, input = {}) =>
      JSON.stringify(
        await toolset.toolResult({ type: "tool_use", id: "toolu_1", toolset_name: "browser", name, input }),
      );
    assert.match(await use("navigate", { url }), /HTTP 200.*browser_state/);
    const [field, button] = [...(await use("read_page")).matchAll(/ref=(e\d+)/g)].map(([, ref]) => ({
      target: { type: "ref", ref },
    }));
    await use("form_input", { ...field, value: "Bo" });
    await use("left_click", field);
    await use("key", { text: "ctrl+a BackSpace" });
    await use("type", { text: "Ada" });
    assert.match(await use("left_click", button), /Hello, Ada/);
    assert.match(await use("screenshot"), /image\/png/);
    assert.match(await use("left_click", { target: { type: "ref", ref: "e999" } }), /"is_error":true/);
    await session.page.evaluate(`document.querySelector("button").onclick = () => confirm("Sure?"); 0`);
    assert.match(await use("left_click", button), /was dismissed/);
    assert.doesNotMatch(await use("new_tab"), /"is_error":true/);
    assert.equal((await session.browserTabs()).tabs.length, 2);
  },
};

let failed = 0;
for (const [name, test] of Object.entries(tests)) {
  await test().catch((error) => console.error(`FAILED ${++failed}: ${name}\n`, error));
}
console.log(`${Object.keys(tests).length - failed} passed, ${failed} failed`);
process.exit(failed ? 1 : 0);
