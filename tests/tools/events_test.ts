import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "../support/page.ts";

const NEXT = "<title>Next</title><h1>Next</h1>";
const FILE = {
  body: new TextEncoder().encode("1,2"),
  headers: { "content-disposition": 'attachment; filename="a.csv"' },
};
const BUTTON = { selector: "button", timeout_ms: 5000 };
const ACCEPT = { action: "accept", timeout_ms: 5000 };
const DISMISS = { action: "dismiss", timeout_ms: 5000 };

Deno.test("chained dialogs are each reported by what caused them, and kept in the history", async () => {
  await using page = await open(
    `<button onclick="out.textContent = [confirm('Sure?'), prompt('Name?', 'Ann'), prompt('Town?', 'Oslo')]">Go</button>
    <p id="out"></p>`,
  );
  const click = await page.call("browser_click", BUTTON);
  assert.deepEqual([click.dialog.type, click.dialog.message, click.settled], ["confirm", "Sure?", false]);
  assert.equal(click.nextActions[0].tool, "browser_dialog");
  const blocked = await page.fails("browser_click", BUTTON);
  assert.deepEqual([blocked.code, blocked.outcome], ["DIALOG_OPEN", "not_done"]);
  assert.equal((await page.call("browser_dialog", DISMISS)).dialog.defaultValue, "Ann");
  assert.equal((await page.call("browser_dialog", { ...ACCEPT, text: "Bo" })).dialog.message, "Town?");
  assert.match((await page.call("browser_dialog", ACCEPT)).text, /^accepted prompt[^]*false,Bo,Oslo/);
  const { history } = await page.call("browser_dialog", { action: "status" });
  assert.deepEqual(history.map(({ answer }) => answer), ["dismissed", "accepted", "accepted"]);
  assert.equal((await page.fails("browser_dialog", ACCEPT)).code, "INVALID_PARAMETER");
});

Deno.test("a dialog on mouse-down does not leave the button held", async () => {
  await using page = await open(`<button onmousedown="alert('Down')">Go</button>
    <a href="#" onmousemove="window.held = event.buttons" onclick="document.title = 'Clicked'">Next</a>`);
  assert.equal((await page.call("browser_click", BUTTON)).dialog.message, "Down");
  await page.call("browser_dialog", ACCEPT);
  assert.equal((await page.call("browser_click", { selector: "a" })).after.title, "Clicked");
  assert.equal(await page.evaluate("held"), 0);
});

Deno.test("a dialog in a cross-origin frame is reported and answered", async () => {
  await using page = await open({
    "/": `<iframe src="{{other}}/frame"></iframe>`,
    "/frame": `<button onclick="this.after(confirm('Pay?') ? 'Paid' : 'Not paid')">Pay</button>`,
  });
  assert.equal((await page.call("browser_click", BUTTON)).dialog.message, "Pay?");
  assert.match((await page.call("browser_dialog", ACCEPT)).text, /Paid/);
});

Deno.test("a dialog while loading is reported, and its answer shows the page", async () => {
  await using page = await open({ "/": "Home", "/next": `<script>alert("Welcome")</script>${NEXT}` });
  const url = page.site.url("/next");
  const reply = await page.call("browser_navigate", { url });
  assert.deepEqual([reply.dialog.message, reply.partial], ["Welcome", true]);
  assert.match((await page.call("browser_dialog", ACCEPT)).text, /heading "Next"/);
  await page.call("browser_navigate", { url });
  assert.match((await page.call("browser_navigate", { url: page.site.url() })).text, /Home/);
});

for (const how of ["click", "navigate"]) {
  Deno.test(`leaving a guarded page by ${how} asks first, and follows the answer`, async () => {
    await using page = await open({
      "/": `<button onclick="onbeforeunload = (event) => event.preventDefault()">Edit</button><a href="/next">Go</a>`,
      "/next": NEXT,
    });
    await page.call("browser_click", BUTTON);
    const leave = () =>
      page.call(`browser_${how}`, how === "click" ? { selector: "a" } : { url: page.site.url("/next") });
    assert.equal((await leave()).dialog.type, "beforeunload");
    const stayed = await page.call("browser_dialog", DISMISS);
    assert.deepEqual([stayed.after.url, stayed.settled], [page.site.url(), true]);
    assert.equal((await leave()).dialog.type, "beforeunload");
    if (how === "navigate") {
      assert.match((await page.call("browser_navigate", { action: "reload" })).text, /^the page has not been left/);
      await leave();
    }
    const left = await page.call("browser_dialog", ACCEPT);
    assert.deepEqual([left.after.title, left.navigation.status], ["Next", 200]);
  });
}

Deno.test("every kind of popup is reported by its click, with the way to reach it", async () => {
  await using page = await open({
    "/": `<a id="blank" href="/next" target="_blank" rel="opener">1</a>
      <a id="noopener" href="{{other}}/next" target="_blank" rel="noopener">2</a> <a id="plain" href="/next">3</a>
      <button onclick="window.open().document.write('<h1>Written</h1>')">4</button>`,
    "/next": NEXT,
  });
  const cases = [
    [{ selector: "#blank" }, page.site.url("/next"), /Next/],
    [{ selector: "#noopener" }, page.site.other("/next"), /Next/],
    [{ selector: "#plain", modifiers: ["Control"] }, page.site.url("/next"), /Next/],
    [BUTTON, undefined, /Written/],
  ] as const;
  for (const [args, url, shows] of cases) {
    const reply = await page.call("browser_click", args);
    assert.deepEqual([reply.newTabs?.length, reply.settled], [1, true], reply.text);
    if (url) assert.equal(reply.newTabs[0].url, url);
    const [{ tool, args: next }] = reply.nextActions;
    assert.match((await page.call(tool, next)).text, new RegExp(`heading "${shows.source}"`));
    assert.equal((await page.call("browser_tabs", { action: "close" })).tabs.length, 1);
  }
});

Deno.test("a popup that closes itself hands back to its opener", async () => {
  await using page = await open({
    "/": `<title>Home</title><button onclick="window.open('/login')">Log in</button>
      <a href="#" onclick="window.open('/gone'); return false">Flash</a>`,
    "/login": `<button onclick="opener.document.body.append('Logged in'); window.close()">Allow</button>`,
    "/gone": "<script>window.close()</script>",
  });
  await page.call("browser_click", BUTTON);
  await page.call("browser_tabs", { action: "switch", index: 1 });
  assert.equal((await page.call("browser_click", BUTTON)).closed, true);
  assert.match((await page.call("browser_snapshot")).text, /Logged in/);
  assert.equal((await page.call("browser_click", { selector: "a" })).settled, true);
});

Deno.test("a popup that opens with a dialog does not hold up its opener", async () => {
  await using page = await open({
    "/": `<button onclick="window.open('/next')">Go</button>`,
    "/next": `<script>alert("Hello")</script>${NEXT}`,
  });
  const reply = await page.call("browser_click", BUTTON);
  assert.equal(reply.dialog.message, "Hello");
  const [{ tool, args }] = reply.nextActions;
  assert.match((await page.call(tool, args)).text, /heading "Next"/);
});

Deno.test("every kind of download is reported by its click, and no file is replaced", async () => {
  await using page = await open({
    "/": `<a id="attachment" href="/file">1</a> <a id="attribute" href="/plain.txt" download="a.csv">2</a>
      <a id="popup" href="/file" target="_blank">3</a> <a id="untyped" href="/a.zip">4</a>
      <button onclick="Object.assign(document.createElement('a'),
        { href: window.URL.createObjectURL(new Blob(['1,2'])), download: 'a.csv' }).click()">5</button>`,
    "/file": FILE,
    "/plain.txt": "1,2",
    "/a.zip": "1,2",
  });
  const paths = new Set<string>();
  for (const selector of ["#attachment", "#attachment", "#attribute", "#popup", "#untyped", "button"]) {
    const reply = await page.call("browser_click", { selector });
    assert.deepEqual([reply.downloads?.length, reply.settled, reply.newTabs], [1, true, undefined], reply.text);
    assert.equal(readFileSync(reply.downloads[0].path, "utf8"), "1,2");
    paths.add(reply.downloads[0].path);
  }
  assert.equal(paths.size, 6);
  assert.equal((await page.call("browser_tabs")).tabs.length, 1);
});

Deno.test("a file chooser is reported by its click, and takes the next upload", async () => {
  await using page = await open(`<button onclick="file.click()">Attach</button>
    <input id="file" type="file" hidden onchange="this.after('Got ' + this.files[0].name)">`);
  writeFileSync(join(page.dir, "note.txt"), "hello");
  const reply = await page.call("browser_click", BUTTON);
  assert.deepEqual([reply.fileChooser, reply.nextActions[0].tool], [true, "browser_upload"]);
  const upload = await page.call("browser_upload", { paths: ["note.txt"] });
  assert.match(upload.text, /Got note.txt/);
  assert.equal(upload.fileChooser, undefined);
});
