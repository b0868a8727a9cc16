import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { linkTo, openConsole, startWith } from "../../support/console.ts";
import { KEY } from "../../support/http.ts";
import { serve } from "../../support/server.ts";
import { Axle, run, Sandbox, until } from "../../support/stdio.ts";

const STYLE = `<style>body { margin: 0 } button, input, select, iframe { display: block; box-sizing: border-box;
  width: 300px; height: 100px; border: 0; outline: 1px solid; font-size: 30px }</style>`;
/** The page tells the server what happens to it with `say`, and runs the scripts that the test gives it. */
const SCRIPT = `<script>
  const say = (words) => fetch("/said?" + encodeURIComponent(words));
  (async () => { while (top === self) { (0, eval)(await (await fetch("/next")).text()); } })();
</script>`;

/** A page in a session, and a person who has taken control of it over a link of their own. */
async function control(pages: Record<string, string>, { policy = {}, takes = true } = {}) {
  await using stack = new AsyncDisposableStack();
  const sandbox = stack.use(new Sandbox());
  const listeners = [];
  const site = stack.use(
    await serve({
      ...Object.fromEntries(Object.entries(pages).map(([path, body]) => [path, STYLE + SCRIPT + body])),
      "/next": (_, response) => listeners.push(response.setHeader("cache-control", "no-store")),
      "*": "ok",
    }),
  );
  const server = stack.use(await startWith(sandbox, policy));
  await server.call("browser_navigate", { url: site.url() });
  const link = stack.use(await linkTo(server));
  const [{ sessionId }] = (await server.call("sessions_list")).sessions;
  const path = `/console/sessions/${sessionId}`;
  const file = join(sandbox.root, "person.json");
  writeFileSync(file, JSON.stringify({ version: 1, cdp_methods: ["Input.*"] }));
  const person = stack.use(await openConsole(link, path, `#key=${KEY}`, new Axle(["stdio", "--policy", file])));
  if (takes) await person.click("Take control").then(() => person.sees("You have control"));
  await person.pointAt(0, 0);
  const said = () =>
    site.requests.filter((it) => it.startsWith("GET /said?")).map((it) => decodeURIComponent(it.slice(10)));
  const kept = stack.move();
  return {
    site,
    server,
    link,
    person,
    said,
    hears: (words) => until(words, () => said().includes(words)).catch(() => assert.fail(`No ${words} in ${said()}`)),
    /** Changes the page, with no input and no call. */
    async change(script: string) {
      await until("the page to listen", () => listeners.length);
      listeners.splice(0).forEach((it) => it.end(script));
      await until("the change", () => listeners.length);
    },
    /** Presses keys one after another, without waiting for the console. */
    async type(...keys: string[]) {
      for (const key of keys) {
        await person.call("cdp", { method: "Input.dispatchKeyEvent", params: { type: "keyDown", key } });
      }
    },
    /** One step of a drag with the left button, at a point of the tab. */
    async mouse(type: string, x: number, y: number) {
      const params = { type, ...await person.pointAt(x, y), button: "left", buttons: 1, clickCount: 1 };
      await person.call("cdp", { method: "Input.dispatchMouseEvent", params });
    },
    /** Waits until the console shows the page as it now is. */
    isCurrent: () =>
      until("the present picture", async () => {
        const { frame, state } = await server.json(`GET /v1/live/${sessionId}/look`);
        const [src, url] = await person.evaluate(
          `[document.querySelector(".screen:not([data-stale]) img")?.src, document.querySelector(".address").innerText]`,
        );
        // A picture from before the address changed may have the same pixels.
        return src?.endsWith(frame?.data) && url === state.tabs[0].url && link.drawn() === frame.id;
      }),
    isLive: () => person.has(".screen:not([data-stale]) img:not([hidden])"),
    async value(expression: string) {
      await person.click("Hand back");
      return (await server.call("browser_evaluate", { expression })).value;
    },
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}

Deno.test("on a stalled link the view says so, and a click is refused if it is late or the page has changed", async () => {
  const row = (name) =>
    `<div style="display:flex"><button onclick="say('removed ${name}')">Remove</button>${name}</div>`;
  await using it = await control({
    "/": `<button id=go onclick="say(this.textContent)">Archive</button><div id=rows>${row("Ada")}${row("Bob")}${
      row("Cy")
    }</div>
      <iframe src="{{other}}/inner"></iframe>`,
    "/inner": `<button onclick="say(this.textContent)">Inner</button>
      <script>onmessage = () => document.querySelector("button").textContent = "Wipe"</script>`,
  });
  const { person, link } = it;
  await person.clickLive(50, 450);
  await it.hears("Inner");
  const changes = [
    [50, `history.pushState(0, "", "/account"); go.textContent = "Delete account"`],
    [50, `history.pushState(0, "", "/account/2")`],
    [50, `go.textContent = "Pay"`],
    [50, `document.body.insertAdjacentHTML("beforeend", "<p id=veil style='position:fixed;inset:0;background:#fff'>")`],
    [50, `veil.remove()`],
    [450, `frames[0].postMessage(1, "*")`],
    [150, `rows.firstChild.remove()`],
    [150, `rows.firstChild.lastChild.data = "Dee"`],
  ];
  for (const [y, script] of changes) {
    // The link stalls one way, so that the click is in time.
    link.stall(["replies"]);
    await it.change(script);
    await person.clickLive(50, y);
    link.resume();
    await person.sees("Your click was not sent: the page has changed");
    await person.shot("refused-click");
    await person.call("click", { selector: ".problem" });
    await person.has(".screen:not(:has(.problem))");
    await it.isCurrent();
  }
  link.stall();
  await person.sees("Not live");
  await person.clickLive(50, 50);
  await person.shot("stale");
  await sleep(4000);
  link.resume();
  await person.sees("too slow");
  await it.isLive();
  await person.clickLive(50, 50);
  await it.hears("Pay");
  assert.deepEqual(it.said(), ["Inner", "Pay"]);
});

Deno.test("Enter, a lone button, a checkbox and a drop are for what was pictured, and Enter answers an alert", async () => {
  await using it = await control({
    "/": `<input id=chat aria-activedescendant=option onkeydown="say(event.key)">
      <div style="display:flex"><button onclick="say('paid')">Confirm</button><p id=sum>Send $10</p></div>
      <input type=checkbox id=share checked onclick="say('shared')">
      <div style="display:flex"><button draggable=true>Card</button>
      <button id=zone ondragover="return false" ondrop="say('dropped')">Archive</button></div>
      <button onclick="alert('Hello'); say('alerted')">Greet</button><h2 id=to>Ada</h2><p id=option>Ada</p>`,
  });
  const { person, link } = it;
  const drag = async () => {
    await it.mouse("mousePressed", 50, 350);
    for (const x of [200, 340, 350]) await it.mouse("mouseMoved", x, 350);
    await it.mouse("mouseReleased", 350, 350);
  };
  for (
    const [script, act] of [
      [`to.textContent = "Bob"`, () => it.type("Enter")],
      [`option.textContent = "All staff"`, () => it.type("Enter")],
      [`history.pushState(0, "", "/bob")`, () => it.type("Enter")],
      [`sum.textContent = "Send $900"`, () => person.clickLive(50, 150)],
      [`share.checked = false`, () => person.clickLive(150, 250)],
      [`zone.textContent = "Trash"`, drag],
    ]
  ) {
    await person.clickLive(50, 50);
    await person.has(".screen:not(:has(.problem))").catch(async () =>
      assert.fail(`Before ${script}: ${await person.evaluate(`document.querySelector(".screen").innerText`)}`)
    );
    await sleep(500);
    await it.isCurrent();
    link.stall(["replies"]);
    await it.change(script);
    await act();
    link.resume();
    await person.sees("was not sent: the page has changed");
    await person.call("click", { selector: ".problem" });
    await it.isCurrent();
  }
  await drag();
  await it.hears("dropped");
  await person.clickLive(50, 450);
  await person.sees("Hello");
  await person.call("press", { key: "Enter" });
  await it.hears("alerted");
  assert.deepEqual(it.said(), ["dropped", "alerted"]);
});

Deno.test("a drag whose last movement is the first over its target still drops there", async () => {
  await using it = await control({
    "/": `<div style="display:flex"><button draggable=true ondragenter="say('began')">Card</button>
      <button ondragover="return false" ondrop="say('dropped')">Archive</button></div>`,
  });
  await it.isCurrent();
  await it.mouse("mousePressed", 50, 50);
  await it.mouse("mouseMoved", 200, 50);
  await it.hears("began");
  await it.mouse("mouseMoved", 350, 50);
  await it.mouse("mouseReleased", 350, 50);
  await it.hears("dropped");
});

Deno.test("the rest of a password does not follow the page to another field", async () => {
  const chat = `<input id=chat autofocus onkeydown="say('chat ' + event.key)">`;
  await using it = await control({
    "/": `<input type=password oninput="say(this.value)">`,
    "/chat": chat,
  });
  const { person, link } = it;
  const ways = [
    `document.body.innerHTML = ${JSON.stringify(chat)}; chat.focus()`,
    `location = "/chat"`,
  ];
  for (const [index, script] of ways.entries()) {
    await it.change(`document.body.innerHTML = '<input type=password oninput="say(${index} + this.value)">'`);
    await it.isCurrent();
    await person.clickLive(50, 50);
    await it.type(..."hun");
    await it.hears(`${index}hun`);
    if (index === 0) link.stall();
    await it.change(script);
    // The second time, the new picture has come, but the person is looking at their keys.
    if (index === 1) await it.isCurrent();
    await it.type(..."te");
    link.resume();
    await person.sees("Your typing was not sent");
    await it.isLive();
    await it.type(..."r2", "Enter");
  }
  await it.isCurrent();
  await it.type("Escape", "x");
  await it.hears("chat x");
  assert.deepEqual(it.said().filter((words) => words.startsWith("chat")), ["chat Escape", "chat x"]);
});

Deno.test("a clock, an animation, and the person's own typing and scrolling refuse nothing", async () => {
  await using it = await control({
    "/": `<style>@keyframes sway { to { translate: 20px; background: gold } }</style><h1 id=clock hidden></h1>
      <ul style="margin:0;padding:0"><li style="display:flex"><button id=go style="animation: sway 1s infinite alternate"
        onclick="say('go')">Go</button><span id=time>0</span></ul>
      <label style="display:flex"><input id=q oninput="history.replaceState(0, '', '/find/' + value); hint.textContent = value"><i id=hint></i></label>
      <input id=card maxlength=2 name=card oninput="value.length > 1 && setTimeout(() => date.focus())"><input id=date name=date>
      <button onclick="say('far')">Far</button><button onclick="say('other')">Other</button><div style="height:3000px"></div>
      <script>let n = 0; setInterval(() => { time.textContent = go.textContent = "Go in " + ++n + " s" }, 50)</script>`,
  });
  const { person, link } = it;
  for (const count of [1, 2]) await person.clickLive(150, 50, { count });
  await person.clickLive(50, 150);
  await it.type(..."lamp", "Tab", ..."42");
  await sleep(100);
  await it.type(..."0130");
  await until("three clicks", () => it.said().length === 3);
  await person.sees("/find/lamp");
  await it.isLive();
  // The picture has not yet followed the wheel, and the click is for what it shows.
  const point = await person.pointAt(50, 450);
  link.stall(["replies"]);
  await it.change("scrollBy(0, 100)");
  await person.call("cdp", {
    method: "Input.dispatchMouseEvent",
    params: { type: "mouseWheel", ...point, deltaX: 0, deltaY: 20 },
  });
  await person.clickLive(50, 450);
  link.resume();
  await it.hears("far");
  assert.equal(await person.evaluate(`document.querySelector(".problem")?.innerText ?? ""`), "");
  assert.deepEqual(await it.value("[q.value, card.value, date.value]"), ["lamp", "42", "0130"]);
});

Deno.test("a page that is busy, or whose write is held, says so, takes no click, and is pictured after a reload", async () => {
  await using it = await control({
    "/":
      `<button id=go onclick="say(this.textContent)">Keep</button><form method=post action=/sent><input type=hidden name=a value=1><button>Send</button></form>`,
    "/sent": `<button onclick="say('sent')">One</button>`,
  }, { policy: { writes: "confirm" } });
  const { person } = it;
  const busy = it.change(`for (const end = Date.now() + 3500; Date.now() < end;); go.textContent = "Delete"`);
  await person.sees("Not live: the page is busy");
  await person.clickLive(50, 50);
  await busy;
  await person.sees("Your click was not sent");
  await it.isLive();
  await person.clickLive(50, 150);
  await person.sees("Not live: the page waits for its write");
  await person.clickLive(50, 50);
  await person.sees("was not sent");
  await person.call("navigate", { action: "reload" });
  await person.sees("Not live: the page waits for its write");
  await person.pointAt(0, 0);
  await person.sees("Waiting for your approval");
  await person.shot("held");
  await person.click("Approve");
  await person.sees("HTTP 200");
  await it.isLive();
  assert.deepEqual(it.said(), []);
});

Deno.test("a double click answers one dialog, and chooses one option among a select's groups", async () => {
  await using it = await control({
    "/": `<div style="position:fixed;inset:0" onmousedown="say('beneath')"></div><div style="position:relative">
      <button onclick="alert('Saved'); say('asked ' + confirm('Delete all?'))">Save</button>
      <select onchange="say(value)"><option>None<optgroup label=Fruit><option>Apple</optgroup><optgroup label=Trees><option>Oak</select></div>`,
  });
  const { person } = it;
  /** The second click comes when the first has had its effect. */
  async function twice(name, effect) {
    const [{ bounds }] = (await person.call("query", { by: { role: "button", name } })).elements;
    for (const clickCount of [1, 2]) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        const params = { type, x: bounds.x + 30, y: bounds.y + 10, button: "left", clickCount };
        await person.call("cdp", { method: "Input.dispatchMouseEvent", params });
      }
      await effect();
    }
  }
  await person.clickLive(50, 50);
  await person.sees("The page asks: Saved");
  await twice("Accept", () => person.sees("The page asks: Delete all?"));
  await person.shot("confirm-dialog");
  await person.click("Dismiss");
  await it.hears("asked false");
  await person.has(".screen:not(:has(.notice))");
  await person.clickLive(50, 150);
  await person.has(".choices");
  assert.match(
    await person.evaluate(`document.querySelector(".choices").innerText`),
    /None\s+Fruit\s+Apple\s+Trees\s+Oak/i,
  );
  await person.shot("groups");
  await twice("Oak", () => it.hears("Oak"));
  await it.value("1");
  assert.deepEqual(it.said(), ["asked false", "Oak"]);
});

Deno.test("handing back waits for the last keys on a slow page", async () => {
  await using it = await control({
    "/": `<input id=note onkeydown="for (const end = Date.now() + 500; Date.now() < end;);">`,
  });
  await it.person.clickLive(50, 50);
  await it.type(..."to the end");
  assert.equal(await it.value("note.value"), "to the end");
});

Deno.test("on a phone a swipe scrolls the page, and a tap clicks", async () => {
  await using it = await control({
    "/":
      `<button onclick="say('tap')">Tap</button><div style="height:3000px;background:linear-gradient(gold,teal)"></div>
      <script>onscroll = () => scrollY > 200 && say("scrolled")</script>`,
  });
  const { person } = it;
  await person.call("emulate", { viewport: { width: 375, height: 700 } });
  async function touch(...heights) {
    const points = [];
    for (const y of heights) points.push(await person.pointAt(150, y));
    const events = [...points.map((at, index) => [index ? "touchMove" : "touchStart", [at]]), ["touchEnd", []]];
    for (const [type, touchPoints] of events) {
      await person.call("cdp", { method: "Input.dispatchTouchEvent", params: { type, touchPoints } });
    }
  }
  await touch(50);
  await it.hears("tap");
  await touch(600, 500, 400, 300);
  await it.hears("scrolled");
  await it.change(`setTimeout(() => prompt("Your name?"), 300)`);
  await person.sees("Your name?");
  await person.shot("phone-dialog");
});

Deno.test("an approval whose reply is lost still gives its outcome, whole", async () => {
  const address = `/orders/${"long/".repeat(20)}`;
  await using it = await control({
    "/": `<button onclick="fetch('${address}', { method: 'POST', body: 'a=1' })">Pay</button>`,
  }, { policy: { writes: "confirm" }, takes: false });
  const { person, link, site } = it;
  await it.server.call("browser_click", { selector: "button" });
  await person.sees("Waiting for your approval");
  link.stall(["replies"]);
  await person.click("Approve");
  await until("the write", () => site.requests.includes(`POST ${address}`));
  link.cut();
  link.resume();
  await person.sees("Approved: sent POST");
  await person.sees("HTTP 200");
  await person.call("emulate", { viewport: { width: 375, height: 900 } });
  await person.shot("phone-approved");
  assert.ok(
    await person.evaluate(
      `[...document.querySelectorAll(".decided *:not(h2)")].every((it) => it.scrollWidth <= it.clientWidth)`,
    ),
  );
});

Deno.test("the console's own reads are not held, unless it may not confirm, and then they are refused", async () => {
  for (
    const [confirmers, words] of [[["program"], "No session is open"], [["shell"], "sessions_list must be confirmed"]]
  ) {
    using sandbox = new Sandbox();
    await using server = await startWith(sandbox, { default: "confirm", confirmers });
    await using person = await openConsole(server, "/");
    await person.sees(words);
    for (const page of ["Runs", "Skills", "Tasks"]) await person.click(page, "link");
    assert.deepEqual((await server.call("actions_confirm")).pending, []);
    await server.json("POST /v1/console/tools/sessions_start", {}, 409);
  }
});

Deno.test("a suspended axle stops no other's view, and stopping the console leaves its sessions open", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "*": "<title>Page</title><h1>Page</h1>" });
  await using one = new Axle(["stdio"], { sandbox });
  await using two = new Axle(["stdio"], { sandbox });
  for (const axle of [one, two]) await axle.call("browser_navigate", { url: site.url() });
  await using _ = { [Symbol.asyncDispose]: () => run(["host", "stop"], { sandbox }) };
  await using served = new Axle(["console"], { sandbox });
  const [, url, key] = /(http:\S+)\/(#\S+)/.exec(await until("the link", () => served.lines[0]));
  await using person = await openConsole({ url }, "/", key);
  await person.has("tbody tr:nth-child(2)");
  for (const [index, [suspended, other]] of [[one, two], [two, one]].entries()) {
    suspended.signal("SIGSTOP");
    using _resume = { [Symbol.dispose]: () => suspended.signal("SIGCONT") };
    await person.call("navigate", {
      url: `${url}/console/sessions/${(await other.call("sessions_list")).sessions[0].sessionId}`,
    });
    await other.call("browser_navigate", { url: site.url(`/later${index}`) });
    await person.sees(`/later${index}`);
    await person.has(".screen:not([data-stale]) img:not([hidden])");
  }
  await person.click("Sessions", "link");
  await person.fill("Address", site.url("/own"));
  await person.click("Start session");
  await person.sees("page.navigated");
  const id = await person.evaluate(`location.pathname.split("/").at(-1)`);
  served.signal("SIGINT");
  await served.ended;
  assert.match(served.lines.at(-1), /sessions stay open/);
  assert.match((await run(["snapshot", "--session", id], { sandbox })).stdout, /\/own/);
});
