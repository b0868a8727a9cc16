import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "../../cdp/find.ts";
import { Shell } from "../support/host.ts";
import { serve } from "../support/server.ts";
import { Axle, until } from "../support/stdio.ts";

const SITE = {
  "/": `<button onclick="this.textContent = 'Pressed'">Press</button><input type=file><a href="/login">Log in</a>`,
  "/login": {
    body: "<script>localStorage.draft = 'kept'</script>Welcome",
    headers: { "set-cookie": "sid=abc; HttpOnly" },
  },
  "/echo": (request, response) => response.end(`cookie: ${request.headers.cookie}`),
};

/** One host, and a way to connect clients with flags of their own. */
function host() {
  const ending = new AsyncDisposableStack();
  const { sandbox } = ending.use(new Shell());
  return {
    sandbox,
    connect(...flags) {
      const axle = ending.use(new Axle(["stdio", "--shared", ...flags], { sandbox }));
      return {
        call: (name, args) => axle.call(name, args),
        close: () => axle.end(),
        code: async (name, args) => (await axle.request(name, args)).error?.data.code ?? "none",
      };
    },
    [Symbol.asyncDispose]: () => ending.disposeAsync(),
  };
}

Deno.test("20 sessions side by side see no cookie, storage or tab of another", async () => {
  await using site = await serve(SITE);
  await using axle = new Axle();
  const seen = await Promise.all(Array.from({ length: 20 }, async (_, n) => {
    const { sessionId: session_id } = await axle.call("sessions_start", { temporary: true });
    await axle.call("browser_navigate", { session_id, url: site.url(`/?${n}`) });
    await axle.call("browser_evaluate", {
      session_id,
      expression: `document.cookie = "c${n}=1"; localStorage.s${n} = 1`,
    });
    return async () => [
      (await axle.call("browser_evaluate", { session_id, expression: `document.cookie + Object.keys(localStorage)` }))
        .value,
      (await axle.call("browser_tabs", { session_id })).tabs.map(({ url }) => url),
    ];
  }));
  assert.deepEqual(
    await Promise.all(seen.map((look) => look())),
    seen.map((_, n) => [`c${n}=1s${n}`, [site.url(`/?${n}`)]]),
  );
  assert.equal((await axle.call("sessions_list")).sessions.length, 20);
});

Deno.test("a session has one owner, and keeps its refs from one to the next", async () => {
  await using site = await serve(SITE);
  await using shared = host();
  const [first, second] = [shared.connect(), shared.connect()];
  const { refs } = await first.call("browser_navigate", { url: site.url() });
  const [{ sessionId: session_id }] = (await second.call("sessions_list")).sessions;
  for (const tool of ["sessions_attach", "sessions_close", "sessions_detach", "browser_snapshot"]) {
    assert.equal(await second.code(tool, { session_id }), "SESSION_OWNED");
  }
  await first.call("sessions_detach");
  assert.equal(await first.code("browser_snapshot", { session_id }), "SESSION_OWNED");
  await first.close();
  await second.call("sessions_attach", { session_id });
  assert.match((await second.call("browser_click", { session_id, ref: refs[0] })).text, /"Pressed"/);
  await second.call("sessions_close", { session_id });
  assert.equal(await second.code("browser_snapshot", { session_id }), "SESSION_NOT_FOUND");
});

Deno.test("a client's end closes its temporary sessions, and detaches its profile's for the next client", async () => {
  await using site = await serve(SITE);
  await using shared = host();
  const first = shared.connect("--profile", "Work");
  await first.call("profiles_create", { name: "Work" });
  await first.call("sessions_start", { temporary: true });
  await first.call("browser_navigate", { url: site.url() });
  await first.close();
  const { sessions } = await shared.connect().call("sessions_list");
  assert.deepEqual(sessions.map(({ kind, owner, tabCount }) => [kind, owner, tabCount]), [["profile", "nobody", 1]]);
  assert.equal((await shared.connect("--profile", "Work").call("browser_snapshot")).url, site.url());
});

Deno.test("a session keeps its creator's file roots, and is refused to a client with narrower ones", async () => {
  await using site = await serve(SITE);
  await using shared = host();
  const [inner, outer] = [join(shared.sandbox.cwd, "inner"), shared.sandbox.cwd];
  mkdirSync(join(inner, "deep"), { recursive: true });
  for (const folder of [inner, outer]) writeFileSync(join(folder, "a.txt"), "a");
  const creator = shared.connect("--file-root", inner);
  await creator.call("browser_navigate", { url: site.url() });
  const { sessionId: session_id } = await creator.call("sessions_detach");
  assert.equal(
    await shared.connect("--file-root", join(inner, "deep")).code("sessions_attach", { session_id }),
    "BLOCKED_BY_POLICY",
  );
  const wider = shared.connect("--file-root", outer);
  await wider.call("sessions_attach", { session_id });
  const upload = (path) => wider.code("browser_upload", { session_id, selector: "input", paths: [path] });
  assert.deepEqual([await upload("a.txt"), await upload("inner/a.txt")], ["PATH_NOT_ALLOWED", "none"]);
});

Deno.test("an idle session expires, but not in the middle of a call, and not a connection's default one", async () => {
  await using shared = host();
  const client = shared.connect("--session-idle-ms", "500");
  await client.call("browser_navigate", { url: "about:blank" });
  const { sessionId: session_id } = await client.call("sessions_start", { temporary: true });
  await client.call("browser_wait", { session_id, ms: 900 });
  const listed = async () => (await client.call("sessions_list")).sessions.map(({ sessionId }) => sessionId);
  await until("the expiry", async () => !(await listed()).includes(session_id));
  assert.equal(await client.code("browser_snapshot", { session_id }), "SESSION_NOT_FOUND");
  assert.equal((await client.call("sessions_list")).sessions.length, 1);
});

Deno.test("calls sent after the default session's close get a new one", async () => {
  await using site = await serve(SITE);
  await using axle = new Axle();
  await axle.call("browser_navigate", { url: site.url("/login") });
  axle.send({ id: 1, method: "sessions_close" }, {
    id: 2,
    method: "browser_navigate",
    params: { url: site.url("/echo") },
  });
  assert.match((await axle.response(2)).result.text, /cookie: undefined/);
});

function fullBrowser() {
  try {
    return findBrowser({ headless: false, downloads: "" });
  } catch {
    return undefined;
  }
}

Deno.test("a login made in a window goes on headless, with its session cookie", {
  ignore: !fullBrowser() || Boolean(spawnSync("Xvfb", ["-help"]).error),
}, async () => {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const DISPLAY = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
    await using site = await serve(SITE);
    await using axle = new Axle(["stdio"], { env: { DISPLAY, CHROME_PATH: fullBrowser() } });
    await axle.call("profiles_create", { name: "Work", default: true });
    const { sessionId: headed } = await axle.call("sessions_start", { headless: false });
    await axle.call("browser_navigate", { session_id: headed, url: site.url() });
    await axle.call("browser_click", { session_id: headed, by: { text: "Log in" } });
    assert.doesNotMatch(
      (await axle.call("browser_evaluate", { session_id: headed, expression: "navigator.userAgent" })).value,
      /Headless/,
    );
    // As when the person closes the window.
    await axle.call("browser_tabs", { session_id: headed, action: "close" });
    await axle.call("sessions_close", { session_id: headed });

    const { sessionId: session_id } = await axle.call("sessions_start");
    assert.match((await axle.call("browser_navigate", { session_id, url: site.url("/echo") })).text, /sid=abc/);
    assert.deepEqual(
      (await axle.call("browser_evaluate", {
        session_id,
        expression: "[localStorage.draft, /Headless/.test(navigator.userAgent)]",
      })).value,
      ["kept", true],
    );
  } finally {
    screen.kill();
  }
});
