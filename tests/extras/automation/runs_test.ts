import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { shrunk } from "../../../src/base/paging.ts";
import { wholeCharacters } from "../../../src/tools/automation/artifacts.ts";
import { Shell } from "../../support/host.ts";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";
import { Axle, INITIALIZE, Sandbox, until } from "../../support/stdio.ts";

const PAGES = { "/": "Hello", "/hang": () => {}, "*": `<title>Page</title><p>${"Grüße 😀 ".repeat(40)}` };

/** A batch whose first pages answer, and whose others never do. */
const batch = (site, quick, hanging = 0, more = {}) => ({
  template_id: "batch_extract_pages",
  inputs: {
    urls: Array.from(
      { length: quick + hanging },
      (_, index) => site.url(`${index < quick ? "/page" : "/hang"}?${index}`),
    ),
  },
  ...more,
});
const reached = (axle, run_id, steps) =>
  until(`step ${steps}`, async () => (await axle.call("runs_get", { run_id })).progress.doneSteps >= steps);

async function readArtifact(axle, artifact_id, limit) {
  const chunks = [];
  for (let part = { nextOffset: 0 }; !part.complete;) {
    part = await axle.call("artifacts_get", { artifact_id, offset: part.nextOffset, limit });
    chunks.push(part.encoding === "utf8" ? part.data : Buffer.from(part.data, "base64"));
  }
  return typeof chunks[0] === "string" ? chunks.join("") : Buffer.concat(chunks);
}

Deno.test("a long batch starts at once, says what is new at each poll, and keeps its results when cancelled", async () => {
  await using site = await serve(PAGES);
  await using axle = new Axle();
  const { runId: run_id, status } = await axle.call("templates_run", batch(site, 12, 5));
  assert.match(status, /queued|running/);
  const steps = [];
  await until("12 pages", async () => steps.push(...(await axle.call("runs_get", { run_id })).changes) === 12);
  assert.deepEqual(steps.map(({ seq }) => seq), Array.from({ length: 12 }, (_, index) => index + 1));

  let part = await axle.call("runs_cancel", { run_id, max_chars: 4000 });
  assert.deepEqual([part.status, part.error.code, part.result.summary], ["canceled", "RUN_CANCELED", {
    total: 17,
    succeeded: 12,
    failed: 0,
  }]);
  const whole = JSON.parse(await readArtifact(axle, part.artifactIds[0], 333));
  const items = [...part.result.items];
  while (part.nextCursor) {
    assert.ok(part.text.length <= 4000);
    items.push(...(part = await axle.call("runs_get", { cursor: part.nextCursor })).result.items);
  }
  assert.deepEqual([items.length, items], [12, whole.items]);
  assert.equal((await axle.call("runs_cancel", { run_id })).status, "canceled");
  assert.deepEqual((await axle.call("sessions_list")).sessions, []);
});

Deno.test("a run stops at its time limit, and with the call that waits for it", async () => {
  await using site = await serve(PAGES);
  await using axle = new Axle();
  for (const limit of [{ time_limit_ms: 500 }, { timeout_ms: 4000 }]) {
    const { status, error } = await axle.call("templates_run", batch(site, 0, 1, limit));
    assert.deepEqual([status, error.code], ["failed", "RUN_TIMEOUT"]);
  }
  axle.send({ id: 1, method: "templates_run", params: batch(site, 0, 1) });
  await until("it to run", async () => (await axle.call("runs_list", { status: "running" })).total);
  axle.send({ method: "$/cancelRequest", params: { id: 1 } });
  await until("it to stop", async () => (await axle.call("runs_list", { status: "canceled" })).total);
  const { runs, total, nextCursor } = await axle.call("runs_list", { template_id: "batch_extract_pages", limit: 2 });
  assert.deepEqual([total, runs.map(({ status }) => status)], [3, ["canceled", "failed"]]);
  assert.equal((await axle.call("runs_list", { cursor: nextCursor })).runs.length, 1);
  assert.equal((await axle.request("runs_get", { run_id: "../run-1" })).error.data.code, "RUN_NOT_FOUND");
});

Deno.test("five runs work at once, a hundred wait, and one more is refused", async () => {
  await using site = await serve(PAGES);
  await using axle = new Axle();
  const start = () => axle.request("templates_run", batch(site, 0, 1, { mode: "async" }));
  const ids = [];
  while (ids.length < 105) ids.push((await start()).result.runId);
  assert.equal((await start()).error.data.code, "LIMIT_EXCEEDED");
  assert.equal((await axle.call("runs_list", { status: "running" })).total, 5);
  for (const run_id of [ids[5], ids[0]]) await axle.call("runs_cancel", { run_id });
  await until("the next to start", async () => (await axle.call("runs_get", { run_id: ids[6] })).status === "running");
});

for (const ending of ["killed", "closed"]) {
  Deno.test(`a run whose process is ${ending} says so afterwards, keeps its results and is not repeated`, async () => {
    await using site = await serve(PAGES);
    using sandbox = new Sandbox();
    await using first = new Axle(["stdio"], { sandbox });
    await using second = new Axle(["stdio"], { sandbox });
    const done = await first.call("templates_run", batch(site, 1));
    const { runId: run_id } = await first.call("templates_run", batch(site, 2, 1, { mode: "async" }));
    await reached(second, run_id, 2);
    if (ending === "killed") first.signal("SIGKILL");
    await first.end();
    const requests = site.requests.length;
    const { status, error, result } = await second.call("runs_get", { run_id });
    assert.deepEqual([status, error.code, result.items.length], ["failed", "RUN_INTERRUPTED", 2]);
    assert.deepEqual((await second.call("runs_get", { run_id: done.runId })).result, done.result);
    assert.equal(site.requests.length, requests);
  });
}

Deno.test("a run that the shell starts outlives the command, and another process can cancel it", async () => {
  await using site = await serve(PAGES);
  await using shell = new Shell();
  const { inputs } = batch(site, 1, 1);
  const { runId: run_id } = await shell.json(
    "templates",
    "run",
    "batch_extract_pages",
    "--inputs",
    JSON.stringify(inputs),
    "--mode",
    "async",
  );
  await using axle = new Axle(["stdio"], { sandbox: shell.sandbox });
  await reached(axle, run_id, 1);
  assert.equal((await axle.call("runs_cancel", { run_id })).status, "canceled");
  assert.match(await shell.ok("runs", "get", run_id), /canceled, 1 of 2 steps/);
});

Deno.test("an MCP client that asks for progress is sent it", async () => {
  await using site = await serve(PAGES);
  await using axle = new Axle();
  await axle.call("initialize", INITIALIZE);
  const { content } = await axle.call("tools/call", {
    name: "templates_run",
    arguments: batch(site, 3),
    _meta: { progressToken: "p" },
  });
  assert.match(content[0].text, /succeeded, 3 of 3 steps[^]*Grüße/);
  const told = axle.messages.filter(({ method }) => method === "notifications/progress").map(({ params }) => params);
  assert.deepEqual(told.map(({ progressToken, progress, total }) => `${progressToken} ${progress}/${total}`), [
    "p 0/3",
    "p 1/3",
    "p 2/3",
    "p 3/3",
  ]);
});

Deno.test("screenshots, PDFs and downloads are artifacts, until their file is replaced", async () => {
  await using page = await open({
    "/": "Hello",
    "/a.txt": "é😀é",
    "/latin.txt": { body: Buffer.from("café au lait", "latin1") },
  });
  for (const [tool, args] of [["browser_screenshot"], ["browser_pdf"], ["browser_download", { url: "/a.txt" }]]) {
    const { artifactId, path, bytes } = await page.call(tool, args);
    assert.deepEqual(Buffer.from(await readArtifact(page, artifactId, Math.ceil(bytes / 8))), readFileSync(path));
    rmSync(path);
    symlinkSync(join(page.dir, ".home", "artifacts", `${artifactId}.json`), path);
    assert.equal((await page.fails("artifacts_get", { artifact_id: artifactId })).code, "ARTIFACT_NOT_FOUND");
  }
  const { artifactId } = await page.call("browser_download", { url: "/latin.txt" });
  assert.equal((await readArtifact(page, artifactId)).toString("latin1"), "café au lait");
});

Deno.test("artifacts expire and give way to newer ones, but a file that the caller named stays", async () => {
  for (const flags of [["--keep-ms", "50"], ["--artifact-bytes", "100"]]) {
    await using page = await open("Hello", { flags });
    const [named, old] = [
      await page.call("browser_screenshot", { path: "mine.png" }),
      await page.call("browser_screenshot"),
    ];
    await sleep(60);
    const latest = await page.call("browser_screenshot");
    assert.equal((await page.fails("artifacts_get", { artifact_id: old.artifactId })).code, "ARTIFACT_NOT_FOUND");
    assert.deepEqual([named, old, latest].map(({ path }) => existsSync(path)), [true, false, true]);
  }
});

Deno.test("chunks never split a character, and shrunk values fit", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "binary", minLength: 1 }), fc.integer({ min: 1, max: 9 }), (text, limit) => {
      let [rest, read] = [Buffer.from(text), ""];
      for (let chunk; rest.length > 0; rest = rest.subarray(chunk.length)) read += chunk = wholeCharacters(rest, limit);
      return read === text;
    }),
    { seed: 7, numRuns: 300 },
  );
  const page = fc.record({
    title: fc.string({ maxLength: 3000, size: "max" }),
    rows: fc.array(fc.array(fc.string()), { maxLength: 99, size: "max" }),
  });
  await fc.assert(
    fc.property(
      page,
      fc.integer({ min: 200, max: 9000 }),
      (it, room) => JSON.stringify(shrunk(it, room)).length <= room,
    ),
    { seed: 7 },
  );
});
