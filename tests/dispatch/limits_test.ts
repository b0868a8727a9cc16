// Each documented limit from both sides. The figures are written out as the manual gives them.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text as textOf } from "node:stream/consumers";
import { LIMITS } from "../../src/base/limits.ts";
import { catalog, Deadline, Failure } from "../../src/mod.ts";
import { Queue } from "../../src/base/queue.ts";
import { loadPolicy, loadSecrets } from "../../src/policy/files.ts";
import { Tenants } from "../../src/extras/http/tenants.ts";
import { Peer } from "../../src/serve/peer.ts";
import { Confirmations } from "../../src/session/confirmations.ts";
import { Cursors } from "../../src/base/cursors.ts";
import { parseCookies, parseLogin } from "../../src/extras/logins/parse.ts";
import { Visited } from "../../src/session/visited.ts";
import { patched } from "../../src/extras/profiles/settings.ts";
import { Requests } from "../../src/session/requests.ts";
import { RunFolder } from "../../src/extras/automation/runs/folder.ts";
import { parseSkill } from "../../src/tools/automation/skill_format.ts";
import { readSkill } from "../../src/extras/automation/skills/store.ts";
import { parseArguments } from "../../src/dispatch/arguments.ts";
import { KEY, Server } from "../support/http.ts";
import { inProcess } from "../support/library.ts";
import { serveModel } from "../support/model.ts";
import { open } from "../support/page.ts";
import { INITIALIZE, Sandbox, until } from "../support/stdio.ts";

const MIB = 2 ** 20;
const [INVALID, EXCEEDED] = ["INVALID_PARAMETER", "LIMIT_EXCEEDED"];
const x = (length: number) => "x".repeat(length);
const times = (length: number, make) => Array.from({ length }, (_, index) => make(index));
const refused = (work, code: string) =>
  assert.rejects(
    async () => await work(),
    (error) => (assert.equal(error.code, code, error.stack), error instanceof Failure),
  );

const args = (tool: string, given: object) => parseArguments(catalog.get(tool), given);
const skill = (steps: number) => ({ version: 1, name: "s", steps: times(steps, () => ({ tool: "browser_read" })) });
const cookies = (count: number) => times(count, (n) => ({ name: `c${n}`, value: "1", domain: "a.example" }));
const origins = (count: number) => times(count, (n) => ({ origin: `https://s${n}.example` }));
const nested = (depth: number) => depth === 0 ? 1 : { notes: nested(depth - 1) };
const secret = (length: number) => ({ secrets: { A: { value: x(length), domains: ["a.example"] } } });

function fromFile(read, json: object, bytes = 0) {
  using sandbox = new Sandbox();
  const path = join(sandbox.cwd, "file.json");
  writeFileSync(path, JSON.stringify(json).padEnd(bytes));
  return read(path);
}

async function send(line: string) {
  const output = new PassThrough();
  const handler = { answer: () => Promise.resolve({ result: 1 }), inputEnded() {} };
  const served = new Peer(new PassThrough().end(`${line}\n`), output).serve(handler).then(() => output.end());
  const { error } = JSON.parse((await Promise.all([textOf(output), served]))[0]);
  if (error) throw new Failure(error.data.code, { ...error.data, message: error.message });
}
const REQUEST = { jsonrpc: "2.0", id: 1, method: "m" };

/** A name, the last figure that is taken and the first that is not, the refusal, and how to try a figure. */
const REFUSED: [string, number, number, string, (figure: number) => unknown][] = [
  ["bytes of a message", 64 * MIB, 64 * MIB + 1, EXCEEDED, (n) => send(JSON.stringify(REQUEST).padEnd(n))],
  ["requests in one array", 10_000, 10_001, EXCEEDED, (n) => send(JSON.stringify(times(n, () => REQUEST)))],
  ["max_chars", 200, 199, INVALID, (max_chars) => args("browser_read", { max_chars })],
  ["max_chars", 50e6, 50e6 + 1, INVALID, (max_chars) => args("browser_read", { max_chars })],
  ["timeout_ms", 600_000, 600_001, INVALID, (timeout_ms) => args("browser_read", { timeout_ms })],
  ["time_limit_ms", 864e5, 864e5 + 1, INVALID, (time_limit_ms) => args("skills_run", { time_limit_ms })],
  [
    "steps in a batch",
    100,
    101,
    INVALID,
    (n) => args("browser_batch", { steps: times(n, () => ({ tool: "browser_read" })) }),
  ],
  [
    "fields in a form",
    200,
    201,
    INVALID,
    (n) => args("browser_fill_form", { fields: times(n, () => ({ name: "a", value: "b" })) }),
  ],
  ["typed characters", 20_000, 20_001, INVALID, (n) => args("browser_type", { text: x(n) })],
  ["characters of a mock", 5e6, 5e6 + 1, INVALID, (n) => args("browser_route", { body: x(n) })],
  ["characters of a goal", 100_000, 100_001, INVALID, (n) => args("tasks_submit", { goal: x(n) })],
  ["steps of a skill", 1000, 1001, INVALID, (n) => parseSkill(skill(n), "it")],
  [
    "levels of a step's argument",
    16,
    17,
    INVALID,
    (n) => parseSkill({ ...skill(1), steps: [{ tool: "browser_read", args: { a: nested(n) } }] }, "it"),
  ],
  ["bytes of a skill", 4 * MIB, 4 * MIB + 1, INVALID, (n) => fromFile(readSkill, skill(1), n)],
  ["bytes of a policy", 4 * MIB, 4 * MIB + 1, INVALID, (n) => fromFile(loadPolicy, {}, n)],
  ["bytes of a secrets file", 4 * MIB, 4 * MIB + 1, INVALID, (n) => fromFile(loadSecrets, secret(4), n)],
  ["characters of a secret", 4, 3, INVALID, (n) => fromFile(loadSecrets, secret(n))],
  ["characters of a secret", 4000, 4001, INVALID, (n) => fromFile(loadSecrets, secret(n))],
  ["imported cookies", 10_000, 10_001, EXCEEDED, (n) => parseCookies(cookies(n))],
  ["imported origins", 1000, 1001, EXCEEDED, (n) => parseLogin(Buffer.from(JSON.stringify({ origins: origins(n) })))],
  ["levels of a patch", 16, 17, INVALID, (n) => patched({}, nested(n))],
  ["characters of settings", 262_144, 262_145, INVALID, (n) => patched({}, { tags: [x(n - '{"tags":[""]}'.length)] })],
  ["held actions", 100, 101, EXCEEDED, (n) => {
    const held = new Confirmations();
    times(n, () => held.hold({ expiresAt: Infinity }));
  }],
  ["waiting calls", 10_000, 10_001, EXCEEDED, async (n) => {
    using deadline = new Deadline(Infinity);
    const queue = new Queue();
    await Promise.all(times(n, async () => (await queue.turn(deadline))[Symbol.dispose]()));
  }],
  ["cursors", 64, 65, INVALID, (n) => {
    const cursors = new Cursors();
    return cursors.follow(times(n, () => cursors.add(() => ({ text: "" }), 200))[0]);
  }],
  ["HTTP users", 1000, 1001, EXCEEDED, (n) =>
    inProcess(async (_, config, runtime) => {
      const tenants = new Tenants(runtime, config, {});
      await using _closing = { [Symbol.asyncDispose]: () => tenants.close() };
      times(n, (user) => tenants.of(`user${user}`));
    })],
];

for (const [name, taken, past, code, tryWith] of REFUSED) {
  Deno.test(`${name}: ${taken} is taken, and ${past} is refused`, async () => {
    await tryWith(taken);
    await refused(() => tryWith(past), code);
  });
}

Deno.test("a request_id and a visited origin are remembered among 1,000, and forgotten with one more", async () => {
  const [requests, visited] = [new Requests(), new Visited()];
  for (let n = 1; n <= 1001; n++) {
    await requests.once(`r${n}`, "tool", {}, () => Promise.resolve({ text: "" }));
    visited.add({ origin: `r${n}`, embeddedIn: [] });
    assert.deepEqual([Boolean(requests.get("r1")), visited.areas[0].origin === "r1"], [n <= 1000, n <= 1000]);
  }
});

// Lowered, as 10,000 folders take too long to make.
Deno.test("the last profile is made and no more, and only the latest runs are kept", async () => {
  const { profiles, keptRuns } = LIMITS;
  assert.deepEqual([profiles, keptRuns], [10_000, 10_000]);
  Object.assign(LIMITS, { profiles: 3, keptRuns: 3 });
  using _ = { [Symbol.dispose]: () => Object.assign(LIMITS, { profiles, keptRuns }) };
  await inProcess(async (call, config) => {
    for (const name of ["a", "b", "c"]) await call("profiles_create", { name });
    await refused(() => call("profiles_create", { name: "d" }), EXCEEDED);

    const now = Date.now();
    const runs = times(4, (n) => join(config.home, "runs", `run-${(now - n).toString(36)}-0`));
    for (const folder of runs) mkdirSync(folder, { recursive: true });
    await RunFolder.sweep(config);
    assert.deepEqual(runs.map((folder) => existsSync(folder)), [true, true, true, false]);
  });
});

Deno.test("a model's reply may have 4 million characters, and no more", async () => {
  const body = JSON.stringify({ choices: [{ message: { content: "Done" } }] });
  for (const [length, code] of [[4e6, undefined], [4e6 + 1, "MODEL_FAILED"]]) {
    await using model = await serveModel([{ status: 200, body: body.padEnd(length) }]);
    await using page = await open("Text");
    const llm = { base_url: model.baseUrl, model: "scripted" };
    const { error, text } = await page.call("agent_run", { task: "Say so", llm, mode: "sync" });
    assert.equal(error?.code, code, text);
  }
});

Deno.test("HTTP takes a body of 16 MiB and 1,000 MCP connections, and no more", async () => {
  await using server = await Server.start(["--rate-limit", "1000000"]);
  await server.json("POST /v1/tools/sessions_list", "{}".padEnd(16 * MIB));
  // Sent in full, a body that is refused unread may meet a closed connection.
  const { port } = new URL(server.url);
  using socket = await Deno.connect({ hostname: "127.0.0.1", port: Number(port) });
  const head = [
    "POST /rpc HTTP/1.1",
    "host: localhost",
    `authorization: Bearer ${KEY}`,
    `content-length: ${16 * MIB + 1}`,
  ];
  await socket.write(Buffer.from(`${head.join("\r\n")}\r\n\r\n{`));
  const answer = Buffer.alloc(100);
  await socket.read(answer);
  assert.match(answer.toString(), /^HTTP\/1.1 413/);

  async function connect() {
    const message = { ...REQUEST, method: "initialize", params: INITIALIZE };
    const response = await server.fetch("POST /mcp", message, { accept: "application/json, text/event-stream" });
    await response.text();
    return response.status;
  }
  for (let n = 0; n < 1000; n++) assert.equal(await connect(), 200);
  assert.equal(await connect(), 429);
});

Deno.test("a session takes a file of 32 MiB, 100 routes, 1,000 addresses and 20 tabs, and no more", async () => {
  await using page = await open("Text");
  const load = (bytes) => {
    writeFileSync(join(page.dir, "in.json"), JSON.stringify(cookies(1)).padEnd(bytes));
    return page.call("browser_state", { action: "load", path: "in.json" });
  };
  assert.equal((await load(32 * MIB)).cookieCount, 1);
  await refused(() => load(32 * MIB + 1), EXCEEDED);

  const batch = (count) => {
    const inputs = { urls: times(count, (n) => page.site.url(`/?${n}`)) };
    return page.call("templates_run", { template_id: "batch_extract_pages", inputs, mode: "async" });
  };
  await page.call("runs_cancel", { run_id: (await batch(1000)).runId });
  await refused(() => batch(1001), INVALID);

  for (
    const [room, tool, given] of [[100, "browser_route", { action: "block", url_pattern: "/ad" }], [
      19,
      "browser_tabs",
      { action: "new" },
    ]]
  ) {
    for (let n = 0; n < room; n++) await page.call(tool, given);
    await refused(() => page.call(tool, given), EXCEEDED);
  }
});

Deno.test("a snapshot cuts a name past 200 characters, a value past 1,000 and options past 25", async () => {
  const pages = [0, 1].map((more) => [
    `/${more}`,
    `<button aria-label="${"n".repeat(200 + more)}"></button><input value="${"v".repeat(1000 + more)}">
    <select>${times(25 + more, (n) => `<option>o${n + 1}`).join("")}</select>`,
  ]);
  await using page = await open({ "/": "Text", ...Object.fromEntries(pages) });
  const view = async (path) => {
    await page.call("browser_navigate", { url: page.site.url(path) });
    return (await page.call("browser_snapshot")).text;
  };
  assert.match(await view("/0"), /"n{200}"[^]*"v{1000}"[^]*o25/);
  const cut = await view("/1");
  assert.match(cut, /"n{199}…"[^]*"v{999}…"[^]*o25/);
  assert.doesNotMatch(cut, /o26/);
});

Deno.test("logs, queries, results and pictures are whole at their limits, and cut with one more", async (test) => {
  await using page = await open({ "/": "<body style='margin: 0'>", "*": "ok" });
  const large = { max_chars: 1e6 };
  const picture = async (height) => {
    await page.evaluate(`document.body.innerHTML = "<div style='height: ${height}px'></div>"`);
    return await page.screenshot({ full_page: true });
  };
  /** Adds to a log until it has had `count` entries, and tells whether it has dropped any. */
  const filled = (tool, add) => async (count) => {
    const seen = async () => {
      const { total, dropped } = await page.call(tool);
      return total + dropped;
    };
    await page.evaluate(`(async () => { for (let n = ${await seen()}; n < ${count}; n++) ${add} })()`);
    await until("the entries", async () => await seen() === count);
    return (await page.call(tool)).dropped > 0;
  };
  const isCut = {
    "characters of a message": [4000, async (n) => {
      await page.evaluate(`console.log("x".repeat(${n}))`);
      return (await page.call("browser_console", large)).entries.at(-1).text !== x(n);
    }],
    "console entries": [1000, filled("browser_console", "console.log(n)")],
    "network entries": [1000, filled("browser_network", "fetch('/' + n).then((it) => it.text())")],
    "levels of a result": [200, async (n) => {
      const value = await page.evaluate(`JSON.parse("[".repeat(${n}) + "]".repeat(${n}))`);
      return JSON.stringify(value).includes("too deep");
    }],
    "side of an attached picture": [2000, async (n) => {
      const { image } = await picture(n);
      return !image || Buffer.from(image.data, "base64").readUInt32BE(20) !== n;
    }],
    "side of a picture": [16_000, async (n) => (await picture(n)).truncated],
  };
  for (const [name, [limit, tryWith]] of Object.entries(isCut)) {
    await test.step(
      name,
      async () => assert.deepEqual([await tryWith(limit), await tryWith(limit + 1)], [false, true]),
    );
  }
});

Deno.test("a process takes 100 sessions, and no more", async () => {
  await using page = await open("Text");
  for (let n = 1; n < 100; n++) await page.call("sessions_start", { temporary: true });
  await refused(() => page.call("sessions_start", { temporary: true }), EXCEEDED);
});
