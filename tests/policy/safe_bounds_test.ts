import assert from "node:assert/strict";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { Cursors } from "../../src/base/cursors.ts";
import { LIMITS } from "../../src/base/limits.ts";
import { pageText } from "../../src/base/paging.ts";
import { Peer } from "../../src/serve/peer.ts";
import { open, refIn } from "../support/page.ts";

Deno.test("a whole reply is bounded, whatever the page's address and a batch's steps ask", async () => {
  await using page = await open(
    `<button onclick="location.hash = 'x'.repeat(1e6)">Share</button>${
      "<p>The tide came in and went out.".repeat(400)
    }`,
  );
  const steps = Array(50).fill({ tool: "browser_read", args: { max_chars: 10_000 } });
  const batch = await page.call("browser_batch", { steps });
  assert.ok(batch.results.length === 50 && batch.results.at(-1).result.nextCursor);
  for (
    const reply of [batch, await page.call("browser_click", { selector: "button" }), await page.call("browser_tabs")]
  ) {
    assert.ok(JSON.stringify(reply).length < 100_000);
  }
});

Deno.test("an argument that Chrome could not take is refused, and the tab stays", async () => {
  await using page = await open("Still here");
  const { code, outcome } = await page.fails("browser_evaluate", {
    expression: `1 /* ${"x".repeat(LIMITS.argumentChars)} */`,
  });
  assert.deepEqual([code, outcome, await page.evaluate("document.body.innerText")], [
    "LIMIT_EXCEEDED",
    "not_done",
    "Still here",
  ]);
});

Deno.test("cursors are limited by what they hold, and the parts of one text count once", async () => {
  const cursors = new Cursors();
  const [first, second, third] = [1, 2, 3].map(() =>
    pageText("x".repeat(LIMITS.cursorChars * 0.4), {}, 200, cursors).nextCursor
  );
  await assert.rejects(cursors.follow(first), /expired/);
  for (let cursor = third, count = 0; count < 10; count++) cursor = (await cursors.follow(cursor)).nextCursor;
  await cursors.follow(second);
});

Deno.test("requests wait while their answers go unread, and none is lost", async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const result = "x".repeat(200_000);
  let asked = 0;
  const served = new Peer(input, output).serve({
    answer: () => (asked++, Promise.resolve({ result })),
    inputEnded() {},
  });
  input.end(`{"jsonrpc":"2.0","id":1,"method":"m"}\n`.repeat(500));
  await sleep(300);
  assert.ok(asked < 150, `${asked} were answered with nobody reading`);
  output.resume();
  await served;
  assert.equal(asked, 500);
});

Deno.test("an empty string is absent where it is no value, and stays where it is one", async () => {
  await using page = await open(`<input id=a value=old><button onclick="window.got = a.value">Save</button>`);
  await page.call("browser_snapshot", { ref: "", selector: "", tab: "", cursor: "", mode: "", limit: "", by: "" });
  await page.call("browser_fill", { selector: "input", text: "", submit: "", wait: "" });
  await page.call("browser_click", {
    ref: refIn(page.first, "button", "Save"),
    by: { role: "", name: "" },
    modifiers: "",
    x: "",
  });
  assert.equal(await page.evaluate("got"), "");
  assert.match((await page.fails("browser_press", { key: "" })).message, /key/);
});
