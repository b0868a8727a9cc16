import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { serve } from "../../support/server.ts";
import { Axle } from "../../support/stdio.ts";

Deno.test("a grid is asked for Chrome or Edge, with its sandbox unless the user says otherwise", async () => {
  let asked;
  await using hub = await serve({
    "/session": async (request, response) => {
      asked = { key: request.headers["x-key"], wanted: (await json(request)).capabilities.firstMatch };
      response.writeHead(500).end(JSON.stringify({ value: { message: "No room" } }));
    },
  });
  async function ask(...flags) {
    await using axle = new Axle(["stdio", "--grid", hub.url(), ...flags], { env: { AXLE_NO_BROWSER_SANDBOX: "" } });
    assert.match((await axle.request("browser_snapshot")).error.message, /No room/);
    return [
      asked.wanted.map(({ browserName }) => browserName),
      JSON.stringify(asked).includes("no-sandbox"),
      asked.key,
    ];
  }
  assert.deepEqual(await ask(), [["chrome", "MicrosoftEdge"], false, undefined]);
  const flags = ["--browser", "edge", "--no-browser-sandbox", "--connect-header", "X-Key: 1"];
  assert.deepEqual(await ask(...flags), [["MicrosoftEdge"], true, "1"]);
});
