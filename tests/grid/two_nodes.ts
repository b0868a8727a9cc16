// A real hub and two nodes on loopback. It needs Java, Maven and chromedriver: `deno task test:grid`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import process from "node:process";
import { findBrowser } from "../../cdp/find.ts";
import { serve } from "../support/server.ts";
import { Axle, Sandbox, until } from "../support/stdio.ts";

const IDLE_SECONDS = 12;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function startGrid(sandbox) {
  const jars = join(sandbox.root, "jars");
  execFileSync("mvn", [
    "-q",
    "-f",
    join(import.meta.dirname, "pom.xml"),
    "dependency:copy-dependencies",
    `-DoutputDirectory=${jars}`,
  ]);
  const [hub, publish, subscribe, ...ports] = await Promise.all(Array.from({ length: 5 }, freePort));
  const bus = ["--publish-events", `tcp://127.0.0.1:${publish}`, "--subscribe-events", `tcp://127.0.0.1:${subscribe}`];
  const start = (role, port, ...args) =>
    spawn("java", [
      "-XX:TieredStopAtLevel=1",
      "-cp",
      `${jars}/*`,
      "org.openqa.selenium.grid.Main",
      role,
      "--host",
      "127.0.0.1",
      "--port",
      `${port}`,
      ...bus,
      ...args,
    ], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, TMPDIR: sandbox.temp, SE_OFFLINE: "true" },
    });
  const stereotype = {
    "browserName": "chrome",
    "goog:chromeOptions": { binary: findBrowser({ headless: false, downloads: "" }) },
  };
  const driver = [
    `webdriver-executable=${execFileSync("which", ["chromedriver"], { encoding: "utf8" }).trim()}`,
    `stereotype=${JSON.stringify(stereotype)}`,
  ];
  const settings = ["--session-timeout", `${IDLE_SECONDS}`, "--heartbeat-period", "2", "--detect-drivers", "false"];
  const children = [
    start("hub", hub),
    ...ports.map((port) =>
      start("node", port, ...settings, "--driver-configuration", "display-name=chrome", "max-sessions=1", ...driver)
    ),
  ];
  const url = `http://127.0.0.1:${hub}`;
  const nodes = () => fetch(`${url}/status`).then((it) => it.json()).then(({ value }) => value.nodes, () => []);
  const stop = (index) => children[index] && (process.kill(-children[index].pid, "SIGKILL"), delete children[index]);
  return {
    url,
    nodes,
    /** The numbers of the nodes that have a session. */
    busy: async () =>
      (await nodes()).filter(({ slots }) => slots.some(({ session }) => session)).map(({ uri }) =>
        ports.indexOf(Number(new URL(uri).port)) + 1
      ),
    stop,
    [Symbol.dispose]: () => [0, 1, 2].forEach(stop),
  };
}

Deno.test("sessions and batches run on a grid", async (t) => {
  using sandbox = new Sandbox();
  using grid = await startGrid(sandbox);
  await until("two nodes", async () => (await grid.nodes()).length === 2);
  await using site = await serve({
    "/": `<input type=file><a href="/a.zip">Get</a>`,
    "*": { body: "<h1>Page</h1>", delayMs: 200 },
  });
  await using axle = new Axle(["stdio", "--grid", grid.url], { sandbox });
  const refusal = async (method, params) => (await axle.request(method, params)).error;

  await t.step("a session is kept alive, passes files both ways, and is released", async () => {
    await axle.call("browser_navigate", { url: site.url() });
    writeFileSync(join(sandbox.cwd, "a.txt"), "a");
    await axle.call("browser_upload", { selector: "input", paths: ["a.txt"] });
    const expression = "document.querySelector('input').files[0].text()";
    assert.equal((await axle.call("browser_evaluate", { expression })).value, "a");
    assert.match(readFileSync((await axle.call("browser_download", { selector: "a" })).path, "utf8"), /Page/);
    await axle.call("browser_wait", { ms: (IDLE_SECONDS + 8) * 1000 });
    assert.equal((await grid.busy()).length, 1);
    await axle.call("sessions_close");
    await until("the release", async () => (await grid.busy()).length === 0);
  });

  await t.step("a batch completes over two nodes though one is stopped midway", async () => {
    const urls = Array.from({ length: 60 }, (_, index) => site.url(`/page?${index}`));
    const { runId: run_id } = await axle.call("templates_run", {
      template_id: "batch_extract_pages",
      inputs: { urls },
    });
    await until(
      "both nodes to work",
      async () =>
        (await grid.busy()).length === 2 && (await axle.call("runs_get", { run_id })).progress.doneSteps >= 15,
    );
    grid.stop(1);
    assert.equal((await axle.call("runs_get", { run_id })).status, "running");
    const { status, result } = await until(
      "its end",
      () => axle.call("runs_get", { run_id, wait_ms: 5000 }).then((it) => it.endedAt && it),
    );
    assert.deepEqual([status, result.summary], ["succeeded", { total: 60, succeeded: 60, failed: 0 }]);
  });

  await t.step("a lost node is reported", async () => {
    await axle.call("browser_navigate", { url: site.url() });
    grid.stop(2);
    const error = await until("the loss", () => refusal("browser_snapshot"));
    assert.deepEqual(
      [error.data.code, /node has been lost/.test(error.message)],
      ["BROWSER_FAILED", true],
      error.message,
    );
  });
});
