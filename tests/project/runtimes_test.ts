import assert from "node:assert/strict";
import { join } from "node:path";
import process from "node:process";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { bunPath, ROOT } from "../../scripts/paths.ts";
import { dispatch, Failure, mcpServer, resolveConfig, Runtime } from "../../src/mod.ts";
import { serve } from "../support/server.ts";
import { Axle, browserPath, EXECUTABLE, INITIALIZE, refIn, Sandbox } from "../support/stdio.ts";

const MAIN = join(ROOT, "src", "main.ts");
const PAGE = `<button onclick="this.after('Pressed ' + event.isTrusted)">Press</button>`;

const COMMANDS: Record<string, () => string[]> = {
  "the executable": () => [EXECUTABLE],
  // The test's home has no package cache, so Deno must take node_modules as it is.
  "the source under Deno": () => [process.execPath, "run", "-A", "--node-modules-dir=manual", MAIN],
  "the source under Bun": () => [bunPath(), "run", MAIN],
};

for (const [name, command] of Object.entries(COMMANDS)) {
  Deno.test(`${name} clicks a button, runs a script, speaks MCP and cleans up`, async () => {
    await using site = await serve({ "/": PAGE });
    await using axle = new Axle(["stdio"], { command: command(), env: { DENO_NO_UPDATE_CHECK: "1" } });
    const { text } = await axle.call("browser_navigate", { url: site.url() });
    assert.equal(
      (await axle.call("browser_run", { script: "return page.locator('button').innerText()" })).value,
      "Press",
    );
    await axle.call("initialize", INITIALIZE);
    const click = { name: "browser_click", arguments: { ref: refIn(text, 'button "Press"') } };
    assert.match((await axle.call("tools/call", click)).content[0].text, /Pressed true/);
    assert.equal((await axle.end()).status, 0);
    assert.deepEqual(axle.sandbox.tempFiles().filter((file) => file.startsWith("axle-")), []);
  });
}

Deno.test("the library drives a page, rejects with a Failure, and serves MCP", async () => {
  await using site = await serve({ "/": PAGE });
  using sandbox = new Sandbox();
  const runtime = new Runtime();
  const browserSandbox = sandbox.env.AXLE_NO_BROWSER_SANDBOX !== "true";
  const client = runtime.connect(resolveConfig({ cwd: sandbox.cwd, browser: browserPath(), browserSandbox }));
  try {
    assert.match((await dispatch(client, "browser_navigate", { url: site.url() })).text, /button "Press"/);
    await assert.rejects(dispatch(client, "browser_click", { ref: "button" }), Failure);
    const [near, far] = InMemoryTransport.createLinkedPair();
    const mcp = new Client({ name: "test", version: "1" });
    await mcpServer(client).connect(far);
    await mcp.connect(near);
    const { content } = await mcp.callTool({ name: "browser_click", arguments: { selector: "button" } });
    assert.match(content[0].text, /Pressed true/);
    await mcp.close();
  } finally {
    await runtime.close();
  }
});
