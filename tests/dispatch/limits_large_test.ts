// The documented limits that take a large page or a long history to reach, each from both sides.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LIMITS } from "../../src/base/limits.ts";
import { inProcess } from "../support/library.ts";
import { calling, serveModel } from "../support/model.ts";
import { open } from "../support/page.ts";
import { serve } from "../support/server.ts";
import { until } from "../support/stdio.ts";

const SLOW = { timeout_ms: 120_000 };

/** `isCut` tries a figure, and tells whether something was cut or dropped. */
async function bothSides(limit: number, isCut) {
  assert.deepEqual([await isCut(limit), await isCut(limit + 1)], [false, true]);
}

Deno.test("a query keeps 10,000 matches, and says how many more there were", async () => {
  await using page = await open("Text");
  await bothSides(10_000, async (count) => {
    await page.evaluate(`void (document.body.innerHTML = "<p>x</p>".repeat(${count}))`);
    const reply = await page.call("browser_query", { selector: "p", limit: 10_000, max_chars: 5e6, ...SLOW });
    assert.deepEqual([reply.elements.length, reply.total], [10_000, count]);
    return reply.text.endsWith("1 more were not kept");
  });
});

Deno.test("a read takes 20 million characters, and says when it stopped", async () => {
  await using page = await open("<div hidden></div>");
  await bothSides(20e6, async (count) => {
    const around = '<div hidden=""></div>'.length;
    await page.evaluate(`void (document.querySelector("div").textContent = "x".repeat(${count - around}))`);
    const { text } = await page.call("browser_read", { selector: "div", format: "html", max_chars: 50e6, ...SLOW });
    assert.ok(text.length > 19e6);
    return text.endsWith("Give a target to read the rest.]");
  });
});

Deno.test("a script's result is kept up to 100 million characters", async () => {
  await using page = await open("Text");
  await bothSides(100e6, async (count) => {
    const { details } = await page.fails("browser_evaluate", { expression: `"x".repeat(${count})`, ...SLOW });
    assert.equal(details.chars, 100e6);
    return !details.complete;
  });
});

Deno.test("a picture has 40 million pixels at most", async () => {
  await using page = await open("<body style='margin: 0'><div style='width: 5000px'></div>");
  await bothSides(8000, async (height) => {
    await page.evaluate(`void (document.querySelector("div").style.height = "${height}px")`);
    const { path, truncated } = await page.call("browser_screenshot", { full_page: true, ...SLOW });
    const png = readFileSync(path);
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [5000, 8000]);
    return truncated;
  });
});

Deno.test("a picture is attached below 950,000 characters, and only saved above", async () => {
  await using page = await open("<canvas></canvas>");
  for (const [side, attached] of [[400, true], [600, false]]) {
    await page.evaluate(`{
      const canvas = Object.assign(document.querySelector("canvas"), { width: ${side}, height: ${side} });
      const noise = Uint8ClampedArray.from({ length: ${
      side * side * 4
    } }, (_, n) => n % 4 < 3 ? Math.random() * 256 : 255);
      canvas.getContext("2d").putImageData(new ImageData(noise, ${side}), 0, 0);
    }`);
    const { image, path } = await page.screenshot({ selector: "canvas" });
    assert.deepEqual([image !== undefined, readFileSync(path, "base64").length <= 950_000], [attached, attached]);
  }
});

// Lowered, as no page prints to 200 MB in a test's time.
Deno.test("a PDF of the largest size is saved, and a larger one is refused", async () => {
  const { pdfBytes } = LIMITS;
  using _ = { [Symbol.dispose]: () => Object.assign(LIMITS, { pdfBytes }) };
  await using site = await serve({ "/": "Text" });
  await inProcess(async (call) => {
    await call("browser_navigate", { url: site.url() });
    const { bytes } = await call("browser_pdf");
    Object.assign(LIMITS, { pdfBytes: bytes });
    assert.equal((await call("browser_pdf")).bytes, bytes);
    Object.assign(LIMITS, { pdfBytes: bytes - 1 });
    await assert.rejects(call("browser_pdf"), { name: "Failure", code: "LIMIT_EXCEEDED" });
  });
});

Deno.test("a response's body is shown up to 10 MB", async () => {
  await using page = await open({ "/": "Text", "/under": "x".repeat(9.9e6), "/over": "x".repeat(10.1e6) });
  for (const [path, shown] of [["/under", /x{100}/], ["/over", /no longer holds this body/]]) {
    await page.evaluate(`fetch("${path}").then((it) => it.text()).then(() => 0)`);
    const last = async () => (await page.call("browser_network", { url_pattern: path })).requests[0];
    await until("the request to end", async () => (await last())?.durationMs !== undefined);
    assert.match((await page.call("browser_network", { id: (await last()).id })).text, shown);
  }
});

Deno.test("a session keeps 2,000 events", async () => {
  await using page = await open("Text");
  const log = () => page.call("browser_events", { limit: 2000, max_chars: 5e6 });
  await bothSides(2000, async (count) => {
    // Chrome ignores a document's history entries past 200, so a new one is loaded for each 150.
    for (let seen; (seen = (await log()).events.at(-1).seq) < count;) {
      if (count - seen > 5) await page.call("browser_navigate", { action: "reload" });
      // The script's own run is an event too.
      const more = Math.min(150, count - (await log()).events.at(-1).seq - 1);
      const expression = `for (let n = 0; n < ${more}; n++) history.replaceState(0, "", "#" + Math.random())`;
      await page.call("browser_evaluate", { expression });
    }
    const { events, dropped } = await log();
    assert.deepEqual([events.length, events.at(-1).seq], [2000, count]);
    return dropped > 0;
  });
});

Deno.test("a tab keeps 20 dialogs, and a session 200 downloads", async () => {
  await using page = await open("<button onclick='alert(++n)'>Ask</button><script>let n = 0</script>");
  let asked = 0;
  await bothSides(20, async (count) => {
    for (; asked < count; asked++) {
      await page.call("browser_click", { selector: "button" });
      await page.call("browser_dialog", { action: "accept" });
    }
    const { history } = await page.call("browser_dialog", { action: "status", max_chars: 1e6 });
    assert.equal(history.length, 20);
    return !history.some(({ message }) => message === "1");
  });
  let saved = 0;
  await bothSides(200, async (count) => {
    for (; saved < count; saved++) await page.call("browser_download", { url: "/" });
    const { downloads, dropped } = await page.call("browser_downloads", { max_chars: 1e6 });
    assert.equal(downloads.length, 200);
    return dropped > 0;
  });
});

Deno.test("5 runs work and 100 wait, and the next is refused", async () => {
  await using page = await open({ "/": "Text", "/never": () => {} });
  const inputs = { urls: [page.site.url("/never")] };
  const args = { template_id: "batch_extract_pages", inputs, mode: "async" };
  const ids = [];
  while (ids.length < 105) ids.push((await page.call("templates_run", args)).runId);
  assert.equal((await page.fails("templates_run", args)).code, "LIMIT_EXCEEDED");
  const states = await Promise.all(ids.map(async (run_id) => (await page.call("runs_get", { run_id })).status));
  assert.deepEqual(states, ids.map((_, index) => index < 5 ? "running" : "queued"));
  for (const run_id of ids.reverse()) await page.call("runs_cancel", { run_id });
});

Deno.test("the agent has 40 steps and 200 calls unless told otherwise", async () => {
  await using page = await open("Text");
  /** Whether a model that answers after `calls` calls, each unlike the others, runs out of a budget. */
  async function exceeds(calls, budget) {
    const script = Array.from({ length: calls }, (_, n) => calling("browser_evaluate", { expression: `${n}` }));
    await using model = await serveModel([...script, "Done"]);
    const llm = { base_url: model.baseUrl, model: "scripted" };
    const task = { task: "Count", llm, mode: "sync", ...budget };
    const { error, text } = await page.call("agent_run", task);
    assert.ok(!error || error.code === "BUDGET_EXCEEDED", text);
    return error !== undefined;
  }
  await bothSides(40, (steps) => exceeds(steps - 1));
  await bothSides(200, (calls) => exceeds(calls, { max_steps: 1000, max_tokens: 1e8 }));
});
