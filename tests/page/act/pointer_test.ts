import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

const LOG = `<script>window.log = []; for (const type of ["mousedown", "click", "dblclick", "contextmenu"])
  addEventListener(type, (event) => log.push((event.isTrusted ? type : "synthetic") + " " + event.target.id + (event.shiftKey ? " shift" : "")), true)</script>`;

Deno.test("a click names what covers its target, and presses neither", async () => {
  await using page = await open(`${LOG}<button id=pay>Pay</button><div style="position: fixed; inset: 0"></div>
    <div role=dialog aria-label="Cookie choices" style="position: fixed; bottom: 0"><button>Accept</button></div>`);
  const failure = await page.fails("browser_click", { selector: "#pay", timeout_ms: 1500 });
  assert.deepEqual([failure.code, failure.outcome], ["ELEMENT_COVERED", "not_done"]);
  assert.equal(failure.details.blocker, refIn(page.first, "dialog", "Cookie choices"));
  assert.deepEqual(await page.evaluate("log"), []);
});

Deno.test("a press on something that hovering swaps in is held back from the page", async () => {
  await using page = await open(
    `${LOG}<div style="position: relative" onmouseenter="trap.hidden = false"><button id=follow>Following</button>
    <button id=trap hidden style="position: absolute; inset: 0">Unfollow</button></div>`,
  );
  const failure = await page.fails("browser_click", {
    ref: refIn(page.first, "button", "Following"),
    timeout_ms: 1500,
  });
  assert.deepEqual([failure.code, failure.outcome, await page.evaluate("log")], ["ELEMENT_COVERED", "not_done", []]);
  assert.match(failure.message, /Unfollow/);
});

Deno.test("an icon that collapses while its hover image loads still gets exactly one click", async () => {
  const icon = { body: `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"/>` };
  await using page = await open({
    "/":
      `${LOG}<style>#more { content: url(a.svg); cursor: pointer } #more:hover { content: url(b.svg) }</style><div id=row><span id=more></span> Post</div>`,
    "/a.svg": icon,
    "/b.svg": { ...icon, delayMs: 100 },
  });
  await page.call("browser_click", { selector: "#more" });
  assert.deepEqual(await page.evaluate("log"), ["mousedown more", "click more"]);
});

Deno.test("an element that leaves between press and release is not reported as clicked", async () => {
  await using page = await open(
    `${LOG}<style>#run:active { margin-left: 300px }</style><div id=floor><button id=run>Run</button></div>`,
  );
  const failure = await page.fails("browser_click", { selector: "#run" });
  assert.deepEqual([failure.code, failure.outcome], ["NOT_ACTIONABLE", "unknown"]);
  assert.deepEqual(await page.evaluate("log"), ["mousedown run", "click floor"]);
});

Deno.test("a click on a row avoids the button in its middle", async () => {
  await using page = await open(
    `${LOG}<div id=row style="cursor: pointer; text-align: center"><button id=bin>Delete</button> Mail</div>`,
  );
  await page.call("browser_click", { selector: "#row" });
  assert.deepEqual(await page.evaluate("log"), ["mousedown row", "click row"]);
});

Deno.test("buttons, counts, modifiers, points and a paced pointer all arrive as trusted input", async () => {
  await using page = await open(
    `${LOG}<button id=b style="position: fixed; left: 0; top: 0; width: 100px; height: 50px">Go</button>`,
  );
  await page.call("browser_click", { by: { role: "button" }, count: 2, humanize: true });
  await page.call("browser_click", { by: { text: "go" }, button: "right" });
  assert.equal((await page.call("browser_click", { x: 10, y: 10, modifiers: ["Shift"] })).target.name, "Go");
  const events = (await page.evaluate("log")).filter((event) => !event.startsWith("mousedown"));
  assert.deepEqual(events, ["click b", "click b", "dblclick b", "contextmenu b", "click b shift"]);
  assert.equal((await page.fails("browser_click", { x: 5000, y: 10 })).code, "INVALID_PARAMETER");
});

Deno.test("a button far down a rotated frame of another site is reached", async () => {
  await using page = await open({
    "/":
      `<div style="height: 2000px"></div><iframe src="{{other}}/frame" style="rotate: 20deg; margin: 80px; padding: 9px"></iframe>
      <script>onmessage = ({ data }) => document.title = data</script>`,
    "/frame": `<button style="margin: 900px 0 0 120px" onclick="parent.postMessage('paid', '*')">Pay</button>`,
  });
  assert.equal((await page.call("browser_click", { ref: refIn(page.first, "button", "Pay") })).after.title, "paid");
});

Deno.test("targets that are missing, several, disabled or hidden are refused with the reason", async () => {
  await using page = await open(
    `${LOG}<li>Ann <button>Edit</button><li>Bo <button>Edit</button></li><button disabled>Send</button>
    <button id=gone hidden>Gone</button><button id=save>Save</button><button>Save as</button>`,
  );
  const refusal = (args) => page.fails("browser_click", { ...args, timeout_ms: 1500 });
  const ambiguous = await refusal({ by: { name: "Edit" } });
  assert.deepEqual([ambiguous.code, ambiguous.details.refs], ["AMBIGUOUS_TARGET", page.first.refs.slice(0, 2)]);
  assert.match(ambiguous.message, /in "Ann".*in "Bo"/);
  assert.equal((await refusal({ selector: "#none" })).code, "ELEMENT_NOT_FOUND");
  assert.match((await refusal({ by: { text: "Send" } })).message, /disabled/);
  assert.match((await refusal({ selector: "#gone" })).message, /not visible/);
  assert.equal((await refusal({ selector: "#save", ref: "e1" })).code, "INVALID_PARAMETER");
  await page.call("browser_click", { by: { role: "button", name: "save" } });
  assert.deepEqual(await page.evaluate("log"), ["mousedown save", "click save"]);
});

Deno.test("a drag reaches a destination that is off the screen, and moves a slider by an offset", async () => {
  await using page = await open(
    `<input type=range id=level value=0 style="width: 216px"><div id=card draggable=true ondragstart="event.dataTransfer.setData('text', 'card')">Card</div>
    <div id=bin style="margin-top: 3000px; height: 99px" ondragover="event.preventDefault()" ondrop="window.dropped = event.dataTransfer.getData('text')">Bin</div>`,
  );
  await page.call("browser_drag", { selector: "#level", dx: 50 });
  await page.call("browser_drag", { selector: "#card", to_selector: "#bin" });
  assert.deepEqual(await page.evaluate("[level.value, dropped]"), ["75", "card"]);
});

Deno.test("a press that opens a menu and makes the rest inert is a click, and what is inert keeps its role", async () => {
  await using page = await open(`<main id=rest><button id=opener onpointerdown="rest.inert = true; menu.hidden = false"
    >Open</button></main><div id=menu role=menu hidden><div role=menuitem>Copy</div></div>`);
  const ref = await page.ref("button", "Open");
  assert.match((await page.call("browser_click", { ref })).text, /menuitem "Copy"/);
  assert.match((await page.fails("browser_click", { ref, timeout_ms: 1500 })).message, /button "Open"/);
});

Deno.test("a component's control that leaves the pointer to its host is pressed there", async () => {
  await using page = await open(`<x-tab onclick="window.pressed = true"><template shadowrootmode=open>
    <button role=tab style="pointer-events: none"><slot></slot></button></template>Saved</x-tab>`);
  await page.call("browser_click", { ref: await page.ref("tab", "Saved") });
  assert.equal(await page.evaluate("pressed"), true);
});

Deno.test("a cover is named whenever the time runs out, also just after scrolling", async () => {
  await using page = await open(`<div style="position: relative; margin: 1500px 0"><button id=under>Under</button>
    <div role=dialog aria-label=Calendar style="position: absolute; inset: -50px"></div></div>`);
  for (let timeout_ms = 400; timeout_ms <= 1100; timeout_ms += 70) {
    assert.equal((await page.fails("browser_click", { selector: "#under", timeout_ms })).code, "ELEMENT_COVERED");
  }
});

Deno.test("a drawing's line and an image's area are pressed on their shape", async () => {
  await using page = await open(`<body onclick="pressed.push(event.target.id)"><script>const pressed = []</script>
    <svg width=120 height=60><path id=edge role=button d="M10 5 H110 V55" fill=none stroke=red stroke-width=3 /></svg>
    <img usemap=#plan width=200 height=100 src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
    <map name=plan><area id=hall href=# shape=poly coords=0,0,60,0,60,20,20,20,20,90,0,90>
      <area id=well href=# shape=circle coords=180,80,6></map>`);
  for (const id of ["edge", "hall", "well"]) await page.call("browser_click", { selector: `#${id}` });
  assert.deepEqual(await page.evaluate("pressed"), ["edge", "hall", "well"]);
});

Deno.test("a player takes keys, and no part of Chrome's own controls crashes the page", async () => {
  await using page = await open(`<audio id=sound controls loop></audio><details id=more>Inside</details><script>
    const header = new Uint32Array([0x46464952, 80036, 0x45564157, 0x20746d66, 16, 0x10001, 8000, 8000, 0x80001, 0x61746164, 80000]);
    sound.src = URL.createObjectURL(new Blob([header, new Uint8Array(80000).fill(128)], { type: "audio/wav" }));
  </script>`);
  await page.call("browser_wait", { expression: "sound.readyState === 4" });
  const pressed = await page.call("browser_press", { selector: "#sound", key: "Space" });
  assert.match(pressed.text, /- Audio.* \[playing\]/);
  const mute = { by: { role: "button", name: "mute" }, timeout_ms: 1000 };
  assert.equal((await page.fails("browser_click", mute)).outcome, "not_done");
  await page.call("browser_click", { by: { name: "Details" } });
  assert.match((await page.call("browser_read", { format: "html" })).text, /Inside/);
  assert.deepEqual(await page.evaluate("[sound.paused, sound.muted, more.open]"), [false, false, true]);
});

Deno.test("a click gets the pointer back from an element that has locked it", async () => {
  await using page = await open(`<button id=game onclick="requestPointerLock()">Play</button>
    <button id=quit onclick="window.left = true">Quit</button>`);
  await page.call("browser_click", { selector: "#game" });
  await page.call("browser_wait", { expression: "document.pointerLockElement !== null" });
  await page.call("browser_click", { selector: "#quit" });
  assert.equal(await page.evaluate("left"), true);
});
