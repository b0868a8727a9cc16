import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { BetaNodeFilePolicy } from "@anthropic-ai/sdk/helpers/beta/toolsets/node";
import { type Json, until } from "../support/stdio.ts";
import { bench, Model } from "../support/toolset.ts";

const at = (x: number, y: number): Json => ({ type: "coordinate", x, y });
const box = (x: number, y: number): string => `position:absolute;left:${x}px;top:${y}px;width:200px;height:200px;`;
const many = (count: number, each: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => each(n)).join("");

Deno.test("the toolset's members act as their documents say", async (t) => {
  await using it = await bench({
    "/pointer": `<button style="${box(0, 4)}">Pad</button><p style="${box(300, 0)}">Aside</p><script>heard = [];
      for (const type of ["click", "auxclick", "mouseover", "mousedown", "mouseup"]) addEventListener(type, (e) =>
        heard.push([type, e.button, e.detail, e.clientX, e.shiftKey && e.ctrlKey].join(" ")))</script>`,
    "/panes": `<body style="height:3000px">${
      many(2, (n) =>
        `<div id=p${n} style="${box(n * 300, 0)}overflow:auto"><p style="height:2000px;width:2000px">Pane ${n}</div>`)
    }<iframe src={{other}}/tall style="${box(600, 0)}"></iframe><button style="${box(0, 2500)}">Far</button>
      <div role=region aria-label=List id=list style="${
      box(300, 2000)
    }overflow:auto"><p style="height:900px">Rows</div>`,
    "/tall": `<body style="height:3000px" onscroll="fetch('/scrolled?' + scrollY)">Tall`,
    "/form": `<input aria-label=Name><input type=number aria-label=Age><input type=checkbox aria-label=Agree>
      <select aria-label=Land><option>None<option value=no>Norway<option value=se>Sweden</select>
      <textarea aria-label=Note></textarea><script>keys = []; onkeydown = (e) => keys.push(e.key)</script>`,
    "/hop": { status: 302, headers: { location: "/missing" } },
  });
  const { site, session, session: { page } } = it;
  const model = new Model(session);
  const open = (path: string): Promise<Json> => model.use("navigate", { url: site.url(path) });

  await t.step("navigate", async () => {
    await open("/form");
    assert.equal((await open("/hop")).text, `Navigated to ${site.url("/missing")} — Not found (HTTP 404)`);
    for (const [url, path] of [["back", "/form"], ["Forward", "/missing"], ["reload", "/missing"]]) {
      assert.equal((await model.use("navigate", { url })).tabs[0].url, site.url(path));
    }
    assert.match(await model.fails("navigate", { url: site.url("/form").slice(7) }), /https:\/\/127/);
    assert.match(await model.fails("navigate", { url: site.url("/form"), tab_id: "nowhere" }), /Cannot find a tab/);
    assert.equal((await session.browserTabs()).tabs.length, 1);
  });
  await t.step("the pointer", async () => {
    await open("/pointer");
    const heard = async (name: string, input: Json): Promise<string> => {
      await model.use(name, input);
      return await page.evaluate("heard.splice(0).join()");
    };
    assert.match(await heard("hover", { target: at(20, 20) }), /mouseover 0 0 20 false$/);
    assert.match(await heard("mouse_move", { target: at(320, 40) }), /^mouseover 0 0 320 false$/);
    assert.match(await heard("hover", await model.on("Pad")), /^mouseover 0 0 100 false$/);
    assert.match(await heard("left_click", { target: at(9, 9), modifiers: "ctrl+shift" }), /,click 0 1 9 true$/);
    assert.match(await heard("right_click", await model.on("Pad")), /mousedown 2 1/);
    assert.match(await heard("middle_click", { target: at(9, 9) }), /auxclick 1 1/);
    assert.match(await heard("double_click", { target: at(9, 9) }), /,click 0 2 9 false$/);
    assert.match(await heard("triple_click", await model.on("Pad")), /,click 0 3 100 false$/);
    assert.match(await heard("left_click_drag", { from: at(9, 9), target: at(350, 50) }), /down 0 1 9 .*up 0 1 350/);
  });
  await t.step("scroll moves the pane under the point", async () => {
    await open("/panes");
    const scroll = async (x: number, scroll_direction: string, scroll_amount?: number): Promise<unknown> => {
      await model.use("scroll", { target: at(x, 100), scroll_direction, scroll_amount });
      return await page.evaluate("[p0.scrollTop, p1.scrollTop, p1.scrollLeft, scrollY]");
    };
    assert.deepEqual(await scroll(400, "down"), [0, 360, 0, 0]);
    assert.deepEqual(await scroll(100, "down", 1), [120, 360, 0, 0]);
    assert.deepEqual(await scroll(400, "up", 2), [120, 120, 0, 0]);
    assert.deepEqual(await scroll(400, "right", 1), [120, 120, 120, 0]);
    assert.deepEqual(await scroll(700, "down", 2), [120, 120, 120, 0]);
    await until("the frame", () => site.requests.includes("GET /scrolled?240"));
    assert.deepEqual(await scroll(900, "down", 1), [120, 120, 120, 120]);
    await model.use("scroll_to", await model.on("Far"));
    assert.match((await model.use("read_page")).text, /"Far"/);
    await page.evaluate("scrollTo(0, 0)");
    await model.use("scroll_to", await model.on("List"));
    assert.deepEqual(await page.evaluate("[scrollY > 1000, list.scrollTop]"), [true, 0]);
  });
  await t.step("keys and fields", async () => {
    await open("/form");
    const values = "[...document.querySelectorAll('input,select,textarea')].map((it) => it.checked || it.value)";
    for (const [name, value] of Object.entries({ Name: "Bo", Age: 41, Agree: true, Land: "se", Note: "a\nb" })) {
      await model.use("form_input", { ...await model.on(name), value });
    }
    assert.deepEqual(await page.evaluate(values), ["Bo", "41", true, "se", "a\nb"]);
    for (const [name, value] of Object.entries({ Agree: false, Land: "Norway", Note: "" })) {
      await model.use("form_input", { ...await model.on(name), value });
    }
    await model.fails("form_input", { ...await model.on("Land"), value: "Peru" });
    await model.use("left_click", await model.on("Name"));
    await model.use("key", { text: "ctrl+a BackSpace" });
    await model.use("type", { text: "Zoë Lindqvist" });
    await model.use("key", { text: "BackSpace Backspace", repeat: 2 });
    assert.deepEqual(await page.evaluate(values), ["Zoë Lindq", "41", "on", "no", ""]);
    await page.evaluate("keys = []");
    await model.use("key", { text: "Return Page_Down Escape space plus minus Up F5 Tab" });
    assert.equal(await page.evaluate("keys.join()"), "Enter,PageDown,Escape, ,+,-,ArrowUp,F5,Tab");
    assert.match(await model.fails("key", { text: "End Nonsense" }), /not a key.*may have acted/);
  });
  await t.step("screenshot, wait and javascript_exec", async () => {
    await session.browserEmulate({ viewport: { width: 500, height: 400 } });
    const png = Buffer.from((await model.use("screenshot")).content[0].source.data, "base64");
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [500, 400]);
    await page.evaluate("void setTimeout(() => document.body.append('Late'), 100)");
    assert.match((await model.use("wait", { duration: 0.5 })).text, /^Waited 0.5s.[^]*Late/);
    assert.equal((await model.use("javascript_exec", { text: "const n = keys.length; n * 0 + 7" })).text, "7");
    assert.match(await model.fails("javascript_exec", { text: "missing()" }), /ReferenceError/);
  });
  await t.step("a missing or malformed field is refused", async () => {
    const wrong: [string, Json][] = [
      ["wait", { duration: 31 }],
      ["scroll", { target: at(1, 1), scroll_direction: "in" }],
      ["scroll", { target: at(1, 1), scroll_direction: "up", scroll_amount: 11 }],
      ["left_click", { target: at(9000, 1) }],
      ["left_click", { target: { type: "ref", ref: "e9999" } }],
      ["read_page", { filter: "some" }],
      ["form_input", await model.on("Name")],
      ...[
        "wait",
        "left_click",
        "hover",
        "left_click_drag",
        "scroll_to",
        "key",
        "type",
        "find",
        "close_tab",
        "switch_tab",
      ]
        .map((name): [string, Json] => [name, {}]),
    ];
    for (const [name, input] of wrong) assert.match(await model.fails(name, input), /Cannot /, name);
    assert.equal((await session.browserTabs()).tabs.length, 1);
  });
});

Deno.test("the toolset's members read as their documents say", async (t) => {
  await using it = await bench({
    "/": `<nav aria-label=Top><ul><li><a href=/a>Near</a></ul></nav><p>Words<p style="margin-top:3000px">Below
      <section aria-label=End><button>Far</button></section>`,
    "/long": many(1500, (n) => `<p>Paragraph ${n} says a good many words about <a href=/${n}>thing ${n}</a>`),
    "/modal":
      `<p>Behind</p><div role=dialog aria-modal=true style="position:fixed;inset:0;background:#0008"><button>Close</button></div>`,
    "/article": `<article><h1>Tides</h1><p>The <b>moon</b> pulls the <a href=/sea>sea</a>.</article>`,
    "/shop": `<input type=search placeholder="What do you need?"><label>Email <input type=email></label>
      <p><button>Add to cart</button><p><a href=/in>Sign in</a><p><select aria-label=Country><option>Peru</select>
      <p><label><input type=checkbox> Remember me</label>${many(30, (n) => `<p><a href=/${n}>Offer ${n}</a>`)}`,
    "/plain": `<h1>Search our shop</h1><input aria-label="Shoes, hats"><input hidden>`,
    "/logs": `<script>console.log("one\\ntwo"); console.warn("three"); fetch("/data.json")</script>`,
    "/data.json": "{}",
  });
  const { site, session, session: { page } } = it;
  const model = new Model(session);
  const open = (path: string): Promise<Json> => model.use("navigate", { url: site.url(path) });
  const read = async (name: string, input?: Json): Promise<string> => (await model.use(name, input)).text;
  const among = (text: string): string[] => ["Near", "Words", "Below", "Far"].filter((word) => text.includes(word));

  await t.step("read_page", async () => {
    await open("/");
    assert.deepEqual(among(await read("read_page")), ["Near", "Words"]);
    assert.deepEqual(among(await read("read_page", { filter: "interactive" })), ["Near"]);
    assert.deepEqual(among(await read("read_page", { filter: "all" })), ["Near", "Words", "Below", "Far"]);
    assert.deepEqual(among(await read("read_page", { filter: "all", depth: 1 })), ["Words", "Below"]);
    assert.deepEqual(among(await read("read_page", { ref: (await model.on("Far")).target.ref })), ["Far"]);
    await open("/modal");
    assert.match(await read("read_page", { filter: "all" }), /Close[^]*Behind/);
  });
  await t.step("a long page is cut at 50,000 characters, and says so", async () => {
    await open("/long");
    for (const text of [await read("read_page", { filter: "all" }), await read("get_page_text")]) {
      assert.ok(text.length > 45_000 && text.length <= 50_000, `${text.length}`);
      assert.match(text, /\n\.\.\. .*find.*$/);
    }
  });
  await t.step("get_page_text", async () => {
    await open("/article");
    assert.match(await read("get_page_text"), /^Tides\n+The moon pulls the sea\.$/m);
  });
  await t.step("find", async () => {
    await open("/shop");
    const firsts = {
      "search bar": "searchbox",
      "the search box": "searchbox",
      "add to cart button": 'button "Add to cart"',
      "email input field": 'textbox "Email"',
      "sign in button": 'link "Sign in"',
      "country drop-down": 'combobox "Country"',
      "remember me checkbox": 'checkbox "Remember me"',
      "buttons": 'button "Add to cart"',
    };
    for (const [query, first] of Object.entries(firsts)) {
      const text = await read("find", { query });
      assert.ok(/.*ref=e.*/.exec(text)?.[0].includes(first), `${query}: ${text}`);
    }
    assert.equal((await read("find", { query: "offer links" })).match(/ref=e/g)?.length, 20);
    await open("/plain");
    assert.match(await read("find", { query: "search bar" }), /Search our shop[^]*textbox "Shoes, hats".*ref=e/);
  });
  await t.step("the logs give each entry once, on one line", async () => {
    const { tabs } = await model.use("new_tab");
    await open("/logs");
    assert.match(await read("read_console"), /^\w+: one\\ntwo\nwarn: three.*$/);
    assert.match(await read("read_network"), /\/logs 200 text\/html \d+ ms\nGET \S+\/data.json 200 application\/json/);
    assert.deepEqual([await read("read_console"), await read("read_network")], ["(empty)", "(empty)"]);
    assert.match(await read("read_network", { tab_id: tabs[0].tab_id }), /\/shop 200/);
    await page.evaluate(`for (let n = 0; n < 300; n++) console.log(n, "x".repeat(200))`);
    const both = `${await read("read_console")}\n${await read("read_console")}`;
    assert.match(both, /Read again/);
    assert.deepEqual(both.match(/\d+(?= x)/g)?.map(Number), [...Array(300).keys()]);
  });
});

Deno.test("the toolset reports tabs, dialogs and downloads", async (t) => {
  const held: ServerResponse[] = [];
  const attachment = { "content-disposition": "attachment; filename=a.txt", "content-type": "text/plain" };
  await using it = await bench({
    "/": `<title>Home</title><button onclick="this.after(confirm('Sure?') ? 'Yes' : 'Kept')">Ask</button>
      <button onclick="alert('One'); alert('Two')">Twice</button><a href=/other target=_blank>Tab</a>
      <button onclick="window.open('/asks')">Popup</button><a href=/file>File</a><a href=/slow>Slow</a>
      <button onclick="onbeforeunload = (e) => e.preventDefault()">Cling</button>`,
    "/other": "<title>Other</title>Other",
    "/asks": "<script>alert('Welcome')</script><title>Asked</title>Asked",
    "/file": { body: "hello", headers: attachment },
    "/slow": (_, response) => {
      response.writeHead(200, { ...attachment, "content-length": "8000" }).write("x".repeat(4000));
      held.push(response);
    },
  });
  const { site, session, sandbox } = it;
  const model = new Model(session);
  const home = (await model.use("navigate", { url: site.url() })).tabs[0].tab_id;
  const active = ({ tabs }: Json): string[] => tabs.filter((it: Json) => it.active).map((it: Json) => it.tab_id);
  const click = async (name: string, by = model): Promise<Json> => await by.use("left_click", await by.on(name, home));
  const next = (type: string, by = model): Promise<Json> =>
    until(type, async () => (await by.use("list_tabs")).changes.find((it) => it.type === type));

  await t.step("tabs", async () => {
    const ask = await model.on("Ask");
    const opened = await model.use("new_tab");
    const [tab_id] = active(opened);
    assert.deepEqual([opened.changes, opened.tabs.length], [[{ type: "tab_opened", tab_id }], 2]);
    // A ref belongs to its tab.
    await model.fails("left_click", ask);
    assert.deepEqual(active(await model.use("switch_tab", { tab_id: home })), [home]);
    assert.equal((await model.use("close_tab", { tab_id })).tabs.length, 1);
    const { changes, tabs } = await click("Tab");
    assert.deepEqual(changes, [{ type: "tab_opened", tab_id: tabs[1].tab_id }]);
    await model.use("switch_tab", { tab_id: tabs[1].tab_id });
  });
  await t.step("a dialog is dismissed in its own tab, whenever it opens", async () => {
    assert.match((await click("Ask")).text, /Kept[^]*A confirm dialog "Sure\?" was dismissed/);
    assert.match((await click("Twice")).text, /"One" was dismissed.\n.*"Two" was dismissed/);
    const popup = (await click("Popup")).text + (await model.use("wait", { duration: 0.3 })).text;
    assert.match(popup, /"Welcome" was dismissed/);
    await session.tab(home).evaluate("void setTimeout(() => alert('Late'), 200)");
    assert.match((await model.use("wait", { duration: 0.6, tab_id: home })).text, /"Late" was dismissed/);
    assert.match((await model.send("javascript_exec", { text: "alert('Mine')", tab_id: home })).text, /"Mine" was/);
    assert.ok((await session.browserTabs()).tabs.every(({ hasDialog }) => !hasDialog));
    await click("Cling");
    const left = await model.use("navigate", { url: site.url("/other"), tab_id: home });
    assert.equal(left.text, `Navigated to ${site.url("/other")} — Other (HTTP 200)`);
    assert.match(
      (await model.use("navigate", { url: site.url("/asks"), tab_id: home })).text,
      /asks — Asked[^]*Welcome/,
    );
    await model.use("navigate", { url: site.url(), tab_id: home });
  });
  await t.step("downloads, whose paths only the file policy shows", async () => {
    const { text, changes } = await click("File");
    const done = changes.find((it: Json) => it.type === "download_completed") ?? await next("download_completed");
    assert.deepEqual([done.url, done.size_bytes, done.path], [site.url("/file"), 5, undefined]);
    assert.ok(!text.includes(sandbox.root), text);

    const [started] = (await click("Slow")).changes;
    assert.equal(started.type, "download_started");
    held.pop()?.end("x".repeat(4000));
    assert.equal((await next("download_completed")).download_id, started.download_id);
    assert.ok(!(await model.use("read_page", { tab_id: home })).text.includes(sandbox.root));

    const filePolicy = new BetaNodeFilePolicy({ downloadDir: sandbox.root, exposeDownloadPaths: true });
    const trusted = new Model(session, { filePolicy });
    const { changes: [saved] } = await click("File", trusted);
    assert.equal(readFileSync(saved.path ?? (await next("download_completed", trusted)).path, "utf8"), "hello");
    await click("Slow", trusted);
    await until("a failure", async () => {
      held.pop()?.destroy();
      return (await trusted.use("list_tabs")).changes.some(({ type }) => type === "download_failed");
    });
  });
  await t.step("a session that has gone fails the call, and not the run", async () => {
    await session.close();
    assert.match(await model.fails("screenshot"), /session/i);
  });
});
