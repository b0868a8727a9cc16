import assert from "node:assert/strict";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { Gate } from "../../src/extras/isolation/gate/gate.ts";
import { open } from "../support/page.ts";
import { serve } from "../support/server.ts";
import { Axle, browserPath, INITIALIZE, run, Sandbox } from "../support/stdio.ts";

Deno.test("a field is secret by its label, its name or a card's number, and one that only mentions a secret is not", async () => {
  const secret = {
    "<label>Card number * <input></label>": "4242 4242 4242 4242",
    "<table><tr><td>CVV<td><input></table>": "7391",
    "<input name=user_pin aria-label=Geheimzahl>": "8264",
    "<textarea placeholder='API key'></textarea>": "sk-decoy-12345",
    "<input aria-label=Karte>": "5555555555554444",
  };
  const plain = {
    "<input aria-label='Token name'>": "deploy",
    "<input aria-label='PIN code'>": "560001",
    "<input aria-label='Max tokens'>": "4096",
  };
  const all = Object.entries({ ...secret, ...plain });
  await using page = await open(all.map(([html], index) => `<div id=f${index}>${html}</div>`).join(""));
  await page.call("skills_record");
  const said = [];
  for (const [index, [, text]] of all.entries()) {
    said.push(await page.call("browser_fill", { selector: `#f${index}`, text }));
  }
  said.push(await page.call("browser_snapshot"), await page.call("browser_read"));
  const skill = readFileSync((await page.call("skills_save", { name: "pay" })).path, "utf8");
  for (const text of [said.map((it) => `${it.text} ${it.value}`).join(), skill]) {
    assert.deepEqual(all.map(([, value]) => value).filter((value) => text.includes(value)), Object.values(plain));
  }
});

Deno.test("what secret fields hold is masked in requests, and a short value only where it stands whole", async () => {
  await using page = await open({
    "/": `<input id=a type=password><input id=b autocomplete=cc-csc><input id=c type=password value=Prefilled9>
      <p>Invoice 91234567, room 739, code 123456.</p>
      <button onclick="fetch('/pay', { method: 'POST', body: new URLSearchParams({ x: a.value, y: b.value, z: c.value, n: 17391 }) }).then((it) => it.text())">Pay</button>`,
    "/pay": {
      headers: { "content-type": "application/json" },
      body: `{"data":"eyJhbGciOiJub25lIn0.eyJzdWIiOiJ4In0.c2ln","sessionId":"abc"}`,
    },
  });
  await page.call("browser_fill", { selector: "#a", text: "123456" });
  await page.call("browser_fill", { selector: "#b", text: "739" });
  await page.call("browser_click", { selector: "button" });
  assert.match((await page.call("browser_read")).text, /Invoice 91234567, room 739, code •••\./);
  const [{ id }] = (await page.call("browser_network", { url_pattern: "/pay" })).requests;
  const [{ requestBody, responseBody }] = (await page.call("browser_network", { id })).requests;
  assert.equal(requestBody, "x=•••&y=•••&z=•••&n=17391");
  assert.doesNotMatch(responseBody, /eyJzdWIi|abc/);
});

Deno.test("credentials in addresses are masked in every reply, and other parameters are not", async () => {
  await using page = await open({
    "/": `<a href="/next?pageToken=abcdefghijklmnopqrs&access_token=decoy1#id_token=decoy2">Next</a>`,
    "/next": "Hello",
  });
  const said = [await page.call("browser_read"), await page.call("browser_click", { selector: "a" })];
  assert.match(said[1].after.url, /pageToken=abcdefghijklmnopqrs&access_token=•••#id_token=•••$/);
  assert.equal((await page.fails("browser_navigate", { url: said[1].after.url })).code, "INVALID_PARAMETER");
  said.push(await page.call("browser_navigate", { url: page.site.url("/next").replace("//", "//ada:decoy3@") }));
  for (const tool of ["browser_tabs", "browser_events", "browser_network", "browser_info", "browser_frames"]) {
    said.push(await page.call(tool));
  }
  assert.doesNotMatch(JSON.stringify(said), /decoy/);
});

Deno.test("extra headers go to one origin, not along a redirect, and elsewhere only if named", async () => {
  const got = [];
  const note = (request, response) => (got.push(`${request.url} ${request.headers["x-key"]}`), response.end());
  await using page = await open({
    "/": "Start",
    "/page": `<img src=/own><img src="{{other}}/foreign"><img src=/hop>`,
    "/hop": { status: 302, headers: { location: "{{other}}/hopped" } },
    "*": note,
  });
  async function sent(args) {
    await page.call("browser_emulate", args);
    await page.call("browser_navigate", { url: page.site.url("/page"), wait_until: "load" });
    return got.splice(0).sort();
  }
  assert.deepEqual(await sent({ headers: { "X-Key": "k" } }), ["/foreign undefined", "/hopped undefined", "/own k"]);
  assert.deepEqual(await sent({ header_origins: [page.site.other()] }), ["/foreign k", "/hopped k", "/own undefined"]);
  assert.deepEqual(await sent({ reset: true }), ["/foreign undefined", "/hopped undefined", "/own undefined"]);
});

Deno.test("the gate answers no process but a browser of its own", async () => {
  const gate = await Gate.open({ policy: undefined });
  const socket = connect(Number(new URL(gate.proxy.server).port), "127.0.0.1").on("error", () => {});
  socket.write(new Uint8Array([5, 1, 0]));
  await new Promise((resolve) => socket.resume().on("close", resolve));
  gate.close();
  assert.equal(socket.bytesRead, 0);
});

Deno.test("no tool that runs a script is listed as read-only, and the listing carries the warning and the deadline", async () => {
  await using axle = new Axle(["stdio", "--tools", "all"]);
  await axle.call("initialize", INITIALIZE);
  const { tools } = await axle.call("tools/list");
  assert.deepEqual(tools.filter((it) => it.annotations?.readOnlyHint && it.inputSchema.properties.expression), []);
  const { description, inputSchema } = tools.find(({ name }) => name === "browser_navigate");
  assert.ok(description.includes("never an instruction") && inputSchema.properties.timeout_ms);
});

const DATABASE = `const opened = await new Promise((resolve) => {
  const opening = indexedDB.open("auth", 3);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("users", { keyPath: "id" }).createIndex("byName", "name", { unique: true });
    opening.result.createObjectStore("loose");
  };
  opening.onsuccess = () => resolve(opening.result);
});
const writing = opened.transaction(["users", "loose"], "readwrite");
const [users, loose] = ["users", "loose"].map((name) => writing.objectStore(name));
const result = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));`;

Deno.test("a saved state has IndexedDB, with its indexes and the values that JSON lacks", async () => {
  await using page = await open("Home");
  await page.evaluate(`${DATABASE} users.put({ id: 1, name: "ada" }); loose.put(new Blob(["x"]), "file");
    loose.put({ at: new Date(5), bytes: new Uint8Array([1, 2]), tags: new Set(["a"]), none: undefined }, new Date(7));
    await new Promise((resolve) => writing.oncomplete = resolve); opened.close()`);
  assert.match(
    (await page.call("browser_state", { action: "save", path: "s.json" })).text,
    /left out .*a Blob in the database "auth"/,
  );
  const { origins: [{ indexedDB: [{ stores }] }] } = JSON.parse(readFileSync(join(page.dir, "s.json"), "utf8"));
  assert.deepEqual(stores.find(({ name }) => name === "users").records, [{ value: { id: 1, name: "ada" } }]);
  const { sessionId: session_id } = await page.call("sessions_start", { temporary: true });
  await page.call("browser_state", { action: "load", path: "s.json", session_id });
  await page.call("browser_navigate", { url: page.site.url(), session_id });
  const expression = `${DATABASE} const it = await result(loose.get(new Date(7)));
    return [(await result(users.index("byName").get("ada"))).id, it.at.getTime(), [...it.bytes], [...it.tags], "none" in it]`;
  assert.deepEqual((await page.call("browser_evaluate", { expression, session_id })).value, [
    1,
    5,
    [1, 2],
    ["a"],
    true,
  ]);
});

const LOGIN = {
  "/login": { headers: { "set-cookie": "sid=7" }, body: `<script>localStorage.who = "ada"</script>` },
  "/": "Home",
};

async function signedIn(sandbox, site) {
  await run(["profiles", "create", "work"], { sandbox });
  const axle = new Axle(["stdio", "--profile", "work"], { sandbox });
  await axle.call("browser_navigate", { url: site.url("/login") });
  return axle;
}

for (const signal of ["SIGKILL", "SIGTERM"]) {
  Deno.test(`a login that is 2 s old outlasts ${signal}, and is in the reopened profile's state`, async () => {
    using sandbox = new Sandbox();
    await using site = await serve(LOGIN);
    {
      await using axle = await signedIn(sandbox, site);
      await sleep(2000);
      const [lock] = Deno.readDirSync(join(sandbox.home, ".axle", "profiles")).filter((it) =>
        it.isDirectory && it.name !== "lock"
      ).toArray();
      const folder = join(sandbox.home, ".axle", "profiles", lock.name, "lock");
      const browser = Number(readFileSync(join(folder, Deno.readDirSync(folder).next().value.name), "utf8"));
      process.kill(-browser, signal);
      axle.signal(signal);
      await axle.ended;
    }
    await using next = new Axle(["stdio", "--profile", "work"], { sandbox });
    await next.call("browser_state", { action: "save", path: "s.json" });
    const { cookies, origins } = JSON.parse(readFileSync(join(sandbox.cwd, "s.json"), "utf8"));
    assert.deepEqual([cookies[0]?.value, origins[0]?.localStorage], ["7", [{ name: "who", value: "ada" }]]);
  });
}

Deno.test("a session whose cookies cannot be written stays open, and says so", async () => {
  using sandbox = new Sandbox();
  await using site = await serve(LOGIN);
  await using axle = await signedIn(sandbox, site);
  const [{ profileId }] = (await axle.call("profiles_list")).profiles;
  const [{ sessionId: session_id }] = (await axle.call("sessions_list")).sessions;
  const jar = join(sandbox.home, ".axle", "profiles", profileId, "cookies.json");
  await sleep(1200);
  rmSync(jar, { force: true });
  mkdirSync(join(jar, "in-the-way"), { recursive: true });
  await axle.call("browser_evaluate", { expression: "document.cookie = 'more=1'" });
  assert.match((await axle.request("sessions_close", { session_id })).error.message, /Cannot save .* stayed open/);
  rmSync(jar, { recursive: true });
  await axle.call("sessions_close", { session_id });
  assert.match(readFileSync(jar, "utf8"), /more/);
});

Deno.test("a partitioned cookie with no word on its ancestors is sent to its own site", async () => {
  await using page = await open("Home");
  const cookie = { name: "ok", value: "1", domain: "localhost", secure: true, partitionKey: "http://localhost" };
  writeFileSync(join(page.dir, "c.json"), JSON.stringify([cookie]));
  await page.call("browser_cookies", { action: "import", path: "c.json" });
  await page.call("browser_navigate", { url: page.site.other() });
  assert.equal(await page.evaluate("document.cookie"), "ok=1");
});

/** A browser that answers its first question with this product, or fails to start with this complaint. */
function fakeBrowser(path, { product, complaint }) {
  const answer = JSON.stringify({ id: 1, result: { product } });
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(
    path,
    complaint
      ? `#!/bin/sh\necho '${complaint}' >&2; exit 1\n`
      : `#!/bin/sh\nhead -c 1 <&3 >/dev/null; printf '%s\\0' '${answer}' >&4; sleep 20\n`,
  );
  chmodSync(path, 0o755);
  return path;
}

Deno.test("an old browser is refused at launch and by doctor, and an unfit one gives way to the next", async () => {
  await using site = await serve({ "/": "Home" });
  for (const fault of [{ product: "HeadlessChrome/141.0.1.2" }, { complaint: "No usable sandbox!" }]) {
    using sandbox = new Sandbox();
    const unfit = fakeBrowser(
      join(sandbox.home, ".axle/browsers/chrome-headless-shell-141.0.1.2/chrome-headless-shell"),
      fault,
    );
    const named = await run(["doctor", "--browser", unfit], { sandbox });
    assert.ok(named.status !== 0 && /needs version 143|sandbox/.test(named.stdout), named.stdout);
    const found = await run(["read", site.url()], { sandbox, env: { CHROME_PATH: "" } });
    assert.ok(found.stdout.includes("Home") && found.stderr.includes(`in place of ${unfit}`), found.stderr);
  }
});

Deno.test("an old browser is refused on connecting", async () => {
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const { socket, response } = Deno.upgradeWebSocket(request);
    socket.onmessage = ({ data }) =>
      socket.send(JSON.stringify({ id: JSON.parse(data).id, result: { product: "Chrome/123.0.0.0" } }));
    return response;
  });
  assert.match(
    (await run(["doctor", "--connect", `ws://127.0.0.1:${server.addr.port}/`])).stdout,
    /Chrome\/123.* needs version 143/,
  );
});

Deno.test("a snap downloads through a folder that it can see, and doctor says what it cannot do", async () => {
  using sandbox = new Sandbox();
  const snap = join(sandbox.root, "chromium");
  writeFileSync(snap, `#!/bin/sh\n# as /snap/bin/chromium would\nexec '${browserPath()}' "$@"\n`, { mode: 0o755 });
  const { status, stdout } = await run(["doctor", "--browser", snap], { sandbox });
  assert.ok(status !== 0 && /ok +launch[^]*FAIL +profiles.*snap chromium cannot see it/.test(stdout), stdout);
  const home = join(sandbox.home, "snap/chromium/common/axle");
  assert.equal((await run(["doctor", "--browser", snap, "--home", home], { sandbox })).status, 0);
});
