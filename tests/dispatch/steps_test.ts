import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { Failure } from "../../src/base/errors.ts";
import { commandsIn } from "../../src/dispatch/grammar/command.ts";
import { parseSelector } from "../../src/page/refs/locator.ts";
import { Shell } from "../support/host.ts";
import { open } from "../support/page.ts";
import { serve } from "../support/server.ts";
import { Sandbox } from "../support/stdio.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 20270102, numRuns: 300 });
const word = fc.array(fc.oneof(fc.string(), fc.constantFrom(";", "'", '"', "\\", "\n", "$HOME", "#", ">>", "é")))
  .map((parts) => parts.join(""));

const DESK =
  `<button onclick="panel.hidden = false">Settings</button> <button onclick="fetch('/save', { method: 'POST' })">Send</button>
  <form id=panel hidden onsubmit="done.textContent = 'Kept ' + who.value; return false">
  <label>Name <input id=who></label><button>Save</button></form><p id=done role=status></p>`;

Deno.test("a step's words come back as they were quoted", () => {
  const single = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
  const double = (text) => `"${text.replace(/["\\$`]/g, "\\$&")}"`;
  const commands = fc.array(fc.array(word, { minLength: 1 }));
  check(commands, fc.constantFrom(single, double), fc.constantFrom(";", " ;\n", "\r\n"), (given, quoted, between) => {
    assert.deepEqual(commandsIn(given.map((words) => words.map(quoted).join(" ")).join(between)), given);
  });
});

Deno.test("a locator keeps any text as text, and any selector is read or refused", () => {
  check(word, (text) => {
    const [{ name }, { hasText }] = parseSelector(
      `getByRole("row", {name: ${JSON.stringify(text)}}).filter({hasText: ${JSON.stringify(text)}})`,
    );
    assert.deepEqual([name, hasText], [text, text]);
  });
  const piece = fc.constantFrom(
    "getByRole(",
    "locator(",
    ":has-text(",
    ":has(",
    ":not(",
    "text=",
    " >> ",
    ...`"'(){}[],:.=/ a1`,
  );
  check(fc.array(piece, { maxLength: 14 }), (pieces) => {
    try {
      assert.ok(parseSelector(pieces.join("")).length > 0);
    } catch (error) {
      assert.ok(error instanceof Failure, error.stack);
    }
  });
});

Deno.test("steps are all read before any runs, stop at a failure, and meet the policy as calls", async () => {
  using sandbox = new Sandbox();
  writeFileSync(join(sandbox.cwd, "policy.json"), `{"deny": ["browser_evaluate"]}`);
  await using page = await open(DESK, { sandbox, flags: ["--policy", "policy.json"] });
  for (const late of ["clik Save", "fill Name 'Ann", "click Save --fast"]) {
    assert.equal(
      (await page.fails("browser_batch", { steps: ["click Settings", late] })).code,
      "INVALID_PARAMETER",
      late,
    );
  }
  assert.equal((await page.fails("browser_batch", { steps: "click Settings; eval 1" })).code, "BLOCKED_BY_POLICY");
  assert.doesNotMatch((await page.call("browser_snapshot")).text, /Save/);

  const stopped = await page.fails("browser_batch", { steps: "click Settings; fill Surname Reed; click Save" });
  assert.deepEqual([stopped.details.step, stopped.outcome], [2, "done"]);
  assert.match(stopped.message, /textbox: Name/);
  const { text } = await page.call("browser_batch", {
    steps: [`fill Name "Ann; Reed"`, { tool: "browser_click", args: { by: "Save" } }],
  });
  assert.match(text, /status: Kept Ann; Reed/);
});

Deno.test("a quiet command prints only trouble, and a later reply does not claim its effects", async () => {
  await using site = await serve({ "/": DESK, "/save": { status: 500 } });
  await using shell = new Shell();
  await shell.ok("open", site.url());
  assert.equal(await shell.ok("click", "Settings", "-q"), "");
  assert.doesNotMatch(await shell.ok("fill", "Name", "Ann"), /Save/);
  assert.match(await shell.ok("click", "Send", "-q"), /POST \/save 500/);
  const { status, stderr } = await shell.run(["do", "-q", "click Nothing"]);
  assert.ok(status !== 0 && stderr.includes("Nothing"), stderr);
});

Deno.test("a shell writes where its command line says, unless it is fenced, and replaces only axle's own pictures", async () => {
  await using site = await serve({ "/": DESK });
  await using shell = new Shell();
  using ending = new DisposableStack();
  const folder = ending.adopt(mkdtempSync(join(tmpdir(), "axle-out-")), (it) => rmSync(it, { recursive: true }));
  const [picture, copy, fenced] = ["a.png", "b.png", "c.png"].map((name) => join(folder, name));
  await shell.ok("open", site.url());
  await shell.ok("screenshot", picture);
  await shell.ok("do", `click Settings; screenshot ${picture}`);
  writeFileSync(copy, readFileSync(picture));
  assert.match((await shell.run(["screenshot", copy])).stderr, /FILE_EXISTS/);
  for (const fence of ["--file-root=.", "--allow-domain=127.0.0.1"]) {
    assert.match((await shell.run(["screenshot", site.url(), fenced, fence])).stderr, /PATH_NOT_ALLOWED/);
  }
  assert.ok(!existsSync(fenced));
});
