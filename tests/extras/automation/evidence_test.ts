import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

const API = {
  "/api": { body: "ok", status: 201, delayMs: 150 },
  "/endless": (_, response) => response.writeHead(200).write("start"),
  "/never": () => {},
  "/late.js": { body: `out.textContent = "Done"`, delayMs: 150 },
};

/** Clicks a button whose handler is `script`, and returns the reply. */
async function afterClick(script, setup = "") {
  await using page = await open({
    ...API,
    "/": `<button id=go>Go</button><p id=out></p><script>const show = (text = "Done") => out.textContent = text;
      const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms)); go.onclick = async () => { ${script} }; ${setup}</script>`,
  });
  return await page.call("browser_click", { selector: "#go" });
}

const AWAITED = {
  "a debounce and then a request": `await sleep(400); await fetch("/api"); show()`,
  "an XMLHttpRequest and then a timer":
    `const x = new XMLHttpRequest(); x.open("GET", "/api"); x.onload = () => setTimeout(show, 100); x.send()`,
  "a script that loads on demand":
    `document.body.append(Object.assign(document.createElement("script"), { src: "/late.js" }))`,
  "a scripted animation": `let frames = 15; (function step() { frames-- ? requestAnimationFrame(step) : show() })()`,
  "the end of a transition":
    `go.ontransitionend = () => show(); go.style.cssText = "transition: opacity .3s; opacity: .5"`,
  "work handed on through messages":
    `const { port1, port2 } = new MessageChannel(); let n = 20; port1.onmessage = () => n-- ? port2.postMessage(0) : show(); port2.postMessage(0)`,
  "a worker's reply": `const code = "onmessage = () => setTimeout(() => postMessage(0), 30)";
    const worker = new Worker(URL.createObjectURL(new Blob([code]))); worker.onmessage = () => show(); worker.postMessage(0)`,
  "the page's database": `const opening = indexedDB.open("notes");
    opening.onupgradeneeded = () => opening.result.createObjectStore("all");
    opening.onsuccess = () => opening.result.transaction("all").objectStore("all").count().onsuccess = () => show()`,
  "a file's reading": `const reader = new FileReader(); reader.onload = () => show();
    reader.readAsDataURL(new Blob([new Uint8Array(5e6)]))`,
  "cryptography and then a request":
    `for (let n = 0; n < 4; n++) await crypto.subtle.digest("SHA-256", new Uint8Array(5e6)); await fetch("/api"); show()`,
  "a scheduled task": `scheduler.postTask(() => show(), { delay: 150 })`,
  "a view transition": `await document.startViewTransition().finished; show()`,
  "a copy to the clipboard": `await navigator.clipboard.writeText("copied"); show()`,
};

for (const [cause, script] of Object.entries(AWAITED)) {
  Deno.test(`an action waits for ${cause}`, async () => {
    const reply = await afterClick(script);
    assert.deepEqual([reply.diff.added, reply.settled], [["- text: Done"], true]);
  });
}

// Had the action waited for these, it would show their end or run out of time.
const NOT_AWAITED = {
  "a poll that was running": [
    `show()`,
    `(async () => { for (;;) { await (await fetch("/api?" + Date.now())).text(); await sleep(10) } })()`,
  ],
  "a worker that never answers": [`new Worker(URL.createObjectURL(new Blob([""]))).postMessage(0); show()`],
  "an endless chain of idle callbacks": [`show(); (function idle() { requestIdleCallback(idle) })()`],
  "a body that is never read": [`await fetch("/endless"); show()`],
  "an endless animation": [`show(); go.animate({ opacity: [0, 1] }, { duration: 300, iterations: Infinity })`],
};

Deno.test("an action names a poll that it starts, and does not wait for it", async () => {
  const reply = await afterClick(`show(); (async function poll() { await fetch("/api"); setTimeout(poll, 100) })()`);
  assert.deepEqual([reply.diff.added, reply.pending], [["- text: Done"], ["a poll of GET /api"]]);
  // Until its time ran out, the poll would have asked over twenty times.
  assert.doesNotMatch(reply.text, /\(\d\d+ times\)/);
});

for (const [cause, [script, setup]] of Object.entries(NOT_AWAITED)) {
  Deno.test(`an action does not wait for ${cause}`, async () => {
    const reply = await afterClick(script, setup);
    assert.deepEqual([reply.diff.added, reply.settled], [["- text: Done"], true]);
  });
}

Deno.test("an action does not wait for a toast's dismissal, and names its timer", async () => {
  const reply = await afterClick(`show(); setTimeout(() => show("Gone"), 2000)`);
  assert.deepEqual([reply.diff.added, reply.pending], [["- text: Done"], ["a 2000 ms timer"]]);
});

Deno.test("a reply names its requests, the page's errors, what is still pending, or that nothing changed", async () => {
  assert.match(
    (await afterClick(`await fetch("/api?key=1", { method: "POST" })`)).text,
    /^clicked button "Go" \[ref=e1\]; POST \/api 201\nNo change seen$/,
  );
  assert.deepEqual((await afterClick(`await fetch("/api"); throw new Error("broken")`)).pageErrors, ["Error: broken"]);
  const busy = await afterClick(`fetch("/never")`);
  assert.deepEqual([busy.settled, busy.pending, busy.nextActions[0].tool], [false, ["GET /never"], "browser_wait"]);
});

Deno.test("watching the page's timers leaves them as they were", async () => {
  await using page = await open(`<script>window.seen = []; onunhandledrejection = () => seen.push("unhandled");
    setTimeout(function (a, b) { seen.push(a + b, this === window) }, 0, 1, 2); setTimeout("seen.push('text')"); clearTimeout(setTimeout(() => seen.push("cleared")));
    fetch("nowhere://")</script>`);
  assert.deepEqual((await page.evaluate("seen")).map(String).sort(), ["3", "text", "true", "unhandled"]);
  assert.deepEqual(
    await page.evaluate(`[fetch.name, setTimeout.length, /native code/.test(fetch), "axle" in window]`),
    ["fetch", 1, true, false],
  );
});

for (const [size, padding] of [["small", ""], ["large", `<div>${"<p>filler</p>".repeat(3000)}</div>`]]) {
  Deno.test(`on a ${size} page, the diff has what was added, updated and removed, with refs that work`, async () => {
    await using page = await open(
      `<div><button id=go>Go</button><p id=count>0 results</p><a id=old href=#>Old</a></div>${padding}
      <div id=modal style="display: none"><button onclick="window.agreed = true">Agree</button></div><script>go.onclick = () => {
        count.textContent = "3 results"; old.remove(); modal.style.display = "block"; document.body.insertAdjacentHTML("beforeend", "<p role=alert>Saved</p>"); }</script>`,
    );
    const reply = await page.call("browser_click", { ref: refIn(page.first, "button", "Go") });
    const agree = refIn(reply, "button", "Agree");
    assert.deepEqual(reply.diff, {
      changed: true,
      added: [`- button "Agree" [ref=${agree}]`, "- alert: Saved"],
      updated: ["- text: 3 results"],
      removed: [`- link "Old" [ref=${refIn(page.first, "link", "Old")}]`],
    });
    await page.call("browser_click", { ref: agree });
    assert.equal(await page.evaluate("agreed"), true);
  });

  Deno.test(`on a ${size} page, a menu that only a style opens is seen, and an earlier change is kept apart`, async () => {
    await using page = await open(
      `<style>nav a { display: none } nav:hover a { display: block }</style><nav><button>Account</button><a href=#>Sign out</a></nav><p id=news>Calm</p>${padding}`,
    );
    await page.evaluate(`news.textContent = "Storm"`);
    const reply = await page.call("browser_hover", { ref: page.first.refs[0] });
    assert.deepEqual([reply.diff.added.length, reply.diff.updated], [1, []]);
    assert.match(reply.text, /added:\n- link "Sign out".*\nchanged before this action:\n- text: Storm/);
  });
}

Deno.test("a long diff keeps to its budget, and its cursor gives the rest", async () => {
  await using page = await open(
    `<button onclick="out.innerHTML = Array.from({ length: 200 }, (_, n) => '<p>Line ' + n).join('')">Go</button><div id=out></div>`,
  );
  const reply = await page.call("browser_click", { selector: "button", max_chars: 500 });
  const rest = await page.call("browser_snapshot", { cursor: reply.nextCursor, max_chars: 9000 });
  assert.ok(reply.text.length <= 500);
  assert.deepEqual(
    `${reply.text}\n${rest.text}`.match(/Line \d+/g),
    Array.from({ length: 200 }, (_, n) => `Line ${n}`),
  );
});

for (const [size, padding] of [["small", 0], ["large", 1500]]) {
  Deno.test(`on a ${size} page, a change inside one of several like rows gives that row whole`, async () => {
    const rows = ["Lamp", "Rug", "Vase"].map((name) => `<li>${name} <button>More</button> <p>In stock</p>`);
    await using page = await open(
      `<button id=go onclick="document.querySelectorAll('p')[1].textContent = 'Sold out'">Go</button>
      <ul>${rows.join("")}</ul>${"<div>Padding</div>".repeat(padding)}`,
    );
    const { text, diff } = await page.call("browser_click", { selector: "#go" });
    assert.match(text, /^updated:\n- row: Rug \| button "More" \[ref=e\d+\] \| Sold out$/m);
    assert.deepEqual(diff.updated, ["- row: Rug | Sold out"]);
  });
}

Deno.test("an action waits for an animation inside a shadow root", async () => {
  const reply = await afterClick(
    `box.animate({ opacity: [1, 0] }, 300).onfinish = () => show()`,
    `const host = document.body.appendChild(document.createElement("div"));
    const box = host.attachShadow({ mode: "open" }).appendChild(document.createElement("p")); box.append("Box")`,
  );
  assert.match(reply.text, /Done/);
});

Deno.test("a line that has moved says where to", async () => {
  const item = (name) => `<li>${name} <button onclick="move(parentNode)" id=${name}>Move</button></li>`;
  await using page = await open(`<ul id=list>${["Oak", "Ash", "Elm", "Yew"].map(item).join("")}</ul><script>
    const move = (it) => it === list.firstChild ? list.lastChild.before(it) : list.prepend(it);
  </script>`);
  assert.match(
    (await page.call("browser_click", { selector: "#Oak" })).text,
    /moved after "Elm":\n {2}- row: Oak/,
  );
  assert.match((await page.call("browser_click", { selector: "#Yew" })).text, /moved to the top:\n {2}- row: Yew/);
  assert.equal(await page.evaluate("[...list.children].map((it) => it.lastChild.id).join()"), "Yew,Ash,Elm,Oak");
});
