import assert from "node:assert/strict";
import { LIMITS } from "../../../src/base/limits.ts";
import { open } from "../../support/page.ts";

const FORMS: [script: string, value: unknown][] = [
  ["ran() + 1", 2],
  ["ran(); // done", 1],
  ["{ a: ran() }", { a: 1 }],
  ["const a = ran(); a + 1", 2],
  ["const a = ran(); if (a) 'yes'; else 'no'", "yes"],
  ["const a = ran(); return [a]", [1]],
  ["await Promise.resolve(ran())", 1],
  ["const a = await ran()\na + 2", 3],
  ["const a = await ran(); // then; ran()", undefined],
  ["const f = await (() => ran)\n()\nf()", 1],
  ["await ran(); if (false)\nran()", undefined],
  ["new Promise((resolve) => setTimeout(resolve, 5, ran()))", 1],
  ["() => ran()", 1],
  ["// note\nasync function named() { return ran() }", 1],
  ["(() => ran())()", 1],
  ["(ran(), ran)", "[function ran]"],
];
const COUNTER = "var runs = 0; function ran() { return ++runs }";

Deno.test("every form of script gives its value and runs once, under a strict content security policy", async () => {
  const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
  await using page = await open({
    "/": { body: `<script src="app.js"></script>`, headers: { "content-security-policy": policy } },
    "/app.js": COUNTER,
  });
  for (const [script, value] of FORMS) {
    await page.evaluate("runs = 0");
    assert.deepEqual(await page.evaluate(script), value, script);
    assert.equal(await page.evaluate("runs"), 1, script);
  }
});

Deno.test("evaluate works on a page that has replaced the built-ins", async () => {
  await using page = await open(`<p id="p">Hi</p><script>
    const real = new Map([["k", 1]]);
    Array.prototype.toJSON = Object.prototype.toJSON = () => "wrong";
    JSON.stringify = Array.from = Array.isArray = Object.keys = () => "wrong";
    window.Map = window.Set = window.Node = window.Promise = window.Symbol = window.eval = function () {};
  </script>`);
  assert.deepEqual(await page.evaluate("const list = [1]; ({ list, real, p })"), {
    list: [1],
    real: [["k", 1]],
    p: '<p id="p">Hi',
  });
});

Deno.test("values that JSON lacks are described", async () => {
  await using page = await open("<li>a</li><li>b</li>");
  const value = await page.evaluate(`const shared = { n: 1 };
    const all = { big: 5n, nan: NaN, set: new Set([1]), date: new Date(0), error: new RangeError("far"), window,
      nodes: document.querySelectorAll("li"), bytes: new Uint8Array([7]), holes: [undefined], twice: [shared, shared],
      text: 'q"\\\\\\n\\u0001🎉', get broken() { throw new Error("no") } };
    all.self = all`);
  assert.deepEqual(value, {
    big: "5n",
    nan: "NaN",
    set: [1],
    date: "1970-01-01T00:00:00.000Z",
    error: { name: "RangeError", message: "far" },
    window: "[Window]",
    nodes: ["<li>a", "<li>b"],
    bytes: [7],
    holes: [null],
    twice: [{ n: 1 }, { n: 1 }],
    text: 'q"\\\n\u0001🎉',
    broken: "[threw Error: no]",
    self: "[circular]",
  });
  assert.equal((await page.evaluate("location") as { pathname: string }).pathname, "/");
  assert.equal(await page.evaluate("null"), null);
});

Deno.test("a target reaches the script, in its own frame and in either world", async () => {
  await using page = await open({
    "/": `<iframe src="{{other}}/frame"></iframe>`,
    "/frame": `<button>Pay</button><script>var mine = 1</script>`,
  });
  const run = async (expression: string, world?: string): Promise<unknown> =>
    (await page.call("browser_evaluate", { selector: "button", expression, world })).value;
  assert.equal(await run("(button) => button.textContent + location.hostname"), "Paylocalhost");
  assert.equal(await run("const { localName } = element; localName"), "button");
  assert.equal(await run("typeof mine"), "number");
  assert.equal(await run("typeof mine", "isolated"), "undefined");
});

Deno.test("an error says whether the script ran", async () => {
  await using page = await open(`<script>${COUNTER}</script>`);
  const syntax = await page.fails("browser_evaluate", { expression: "ran(); )" });
  assert.deepEqual([syntax.code, syntax.outcome, await page.evaluate("runs")], ["EXECUTION_ERROR", "not_done", 0]);
  const thrown = await page.fails("browser_evaluate", { expression: "ran(); JSON.parse('{')" });
  assert.deepEqual([thrown.code, thrown.outcome, await page.evaluate("runs")], ["EXECUTION_ERROR", "unknown", 1]);
  assert.match(thrown.message, /SyntaxError/);
  const long = await page.fails("browser_evaluate", { expression: "throw 'x'.repeat(1e7)" });
  assert.ok(long.message.length < 300);
});

Deno.test("a script that navigates still answers", async () => {
  await using page = await open({ "/": "One", "/next": "Two" });
  assert.equal(await page.evaluate("location.href = '/next'; 5"), 5);
  await page.call("browser_wait", { text: "Two" });
});

Deno.test("a 50 MB result runs once and is paged to its end", async () => {
  await using page = await open(`<script>${COUNTER}</script>`);
  const failure = await page.fails("browser_evaluate", { expression: "ran(); 'abcdefgh🎉'.repeat(5e6)" });
  assert.deepEqual([failure.code, failure.outcome], ["RESULT_TOO_LARGE", "done"]);
  let cursor = failure.details?.nextCursor;
  assert.ok(failure.hint.endsWith(`cursor=${cursor}`));
  let joined = "";
  while (cursor) {
    const part = await page.call("browser_evaluate", { cursor, max_chars: 4_000_069 });
    assert.ok(part.text.length <= 4_000_069 && (part.value as string).isWellFormed());
    [joined, cursor] = [joined + part.value, part.nextCursor];
  }
  assert.ok(joined === "abcdefgh🎉".repeat(5e6));
  assert.equal(await page.evaluate("runs"), 1);
});

Deno.test("the parts of a large structure join into its JSON, and preview cuts it instead", async () => {
  await using page = await open("Rows");
  const expression = "Array.from({ length: 500 }, (_, id) => ({ id, note: 'cursor=c1' }))";
  let cursor = (await page.fails("browser_evaluate", { expression, max_chars: 1000 })).details?.nextCursor;
  let joined = "";
  while (cursor) {
    const part = await page.call("browser_evaluate", { cursor });
    assert.ok(part.text.length <= 1000);
    [joined, cursor] = [joined + part.value, part.nextCursor];
  }
  assert.deepEqual(JSON.parse(joined), Array.from({ length: 500 }, (_, id) => ({ id, note: "cursor=c1" })));
  const preview = await page.call("browser_evaluate", { expression, max_chars: 1000, preview: true });
  assert.ok(preview.truncated && preview.text.length <= 1000 && joined.startsWith(preview.value as string));
});

Deno.test("only the latest large results are kept", async () => {
  await using page = await open("Text");
  const cursors = [];
  for (let count = 0; count <= LIMITS.keptResults; count++) {
    cursors.push(
      (await page.fails("browser_evaluate", { expression: `'${count}'.repeat(20000)` })).details?.nextCursor,
    );
  }
  assert.equal((await page.fails("browser_evaluate", { cursor: cursors[0] })).code, "INVALID_PARAMETER");
  assert.match((await page.call("browser_evaluate", { cursor: cursors[1] })).text, /^1111/);
});

Deno.test("the tab outlives an endless loop and a promise that never settles", async () => {
  await using page = await open("<script>var kept = 7</script>");
  for (const expression of ["for (;;);", "await 0; for (;;);", "new Promise(() => {})"]) {
    const failure = await page.fails("browser_evaluate", { expression, timeout_ms: 1000 });
    assert.deepEqual([failure.code, failure.outcome], ["TIMEOUT", "unknown"]);
    assert.equal(await page.evaluate("kept"), 7);
  }
});

Deno.test("a page's workers run, whatever their kind", async () => {
  await using page = await open({
    "/": "Workers",
    "/inner.js": "postMessage('nested')",
    "/outer.js": "new Worker('/inner.js').onmessage = ({ data }) => postMessage(data)",
    "/shared.js": "onconnect = ({ ports }) => ports[0].postMessage('shared')",
    "/empty.js": "0",
  });
  const heard = await page.evaluate(`Promise.all([
    ...[new Worker("/outer.js"), new SharedWorker("/shared.js").port]
      .map((it) => new Promise((done) => it.onmessage = ({ data }) => done(data))),
    navigator.serviceWorker.register("/empty.js").then(() => navigator.serviceWorker.ready).then(() => "service"),
    new AudioContext().audioWorklet.addModule("/empty.js").then(() => "worklet"),
  ])`);
  assert.deepEqual(heard, ["nested", "shared", "service", "worklet"]);
});
