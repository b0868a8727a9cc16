import assert from "node:assert/strict";
import { once } from "node:events";
import { Axle, run, Sandbox, until } from "../support/stdio.ts";

const FOREVER = { id: 1, method: "browser_evaluate", params: { expression: "new Promise(() => {})" } };

async function withBrowser(): Promise<Axle> {
  const axle = new Axle();
  try {
    await axle.call("browser_evaluate", { expression: "1" });
    assert.ok(axle.sandbox.browsers().length > 0 && axle.sandbox.tempFiles().length > 0);
    return axle;
  } catch (error) {
    await axle[Symbol.asyncDispose]();
    throw error;
  }
}

async function assertNothingLeft(sandbox: Sandbox): Promise<void> {
  // A killed process takes a moment to leave the table.
  await until("the browser to end", () => sandbox.browsers().length === 0);
  assert.deepEqual(sandbox.tempFiles(), []);
}

Deno.test("the end of input leaves no browser and no temporary folder", async () => {
  await using axle = await withBrowser();
  assert.equal((await axle.end()).status, 0);
  await assertNothingLeft(axle.sandbox);
});

for (const [signal, status] of [["SIGHUP", 129], ["SIGINT", 130], ["SIGTERM", 143]] as const) {
  Deno.test(`${signal} during a call leaves nothing behind`, async () => {
    await using axle = await withBrowser();
    axle.send(FOREVER);
    axle.signal(signal);
    assert.equal((await axle.ended).status, status);
    await assertNothingLeft(axle.sandbox);
  });
}

Deno.test("a signal while the browser is starting leaves nothing behind", async () => {
  await using axle = new Axle();
  axle.send(FOREVER);
  await until("the launch to begin", () => axle.sandbox.tempFiles().length > 0);
  axle.signal("SIGTERM");
  assert.equal((await axle.ended).status, 143);
  await assertNothingLeft(axle.sandbox);
});

Deno.test("it exits and leaves nothing behind when nobody reads its output", async () => {
  await using axle = await withBrowser();
  axle.child.stdout.destroy();
  await once(axle.child.stdout, "close");
  axle.send(FOREVER, { id: 2, method: "rpc.discover" });
  const { status, stderr } = await axle.ended;
  assert.deepEqual([status, stderr], [0, ""]);
  await assertNothingLeft(axle.sandbox);
});

Deno.test("after SIGKILL the browser ends, and the next start sweeps the folder", async () => {
  await using axle = await withBrowser();
  const { sandbox } = axle;
  const folders = sandbox.tempFiles();
  assert.equal(folders.length, 2, "one for the browser's profile and one for downloads");
  await run(["stdio"], { sandbox });
  assert.deepEqual(sandbox.tempFiles(), folders, "a running axle's folders must be left alone");

  axle.signal("SIGKILL");
  await axle.ended;
  await until("the browser to end", () => sandbox.browsers().length === 0);
  assert.deepEqual(sandbox.tempFiles(), folders);
  await run(["stdio"], { sandbox });
  await assertNothingLeft(sandbox);
});
