import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/server.ts";
import { Axle, Sandbox, until } from "../support/stdio.ts";

const codeOf = async (axle, method, params) => (await axle.request(method, params)).error?.data.code;
const folderOf = (sandbox, id = "") => join(sandbox.home, ".axle", "profiles", id);
const SITE = {
  "/login": {
    body: "<script>localStorage.draft = 'kept'</script>",
    headers: { "set-cookie": ["sid=abc; HttpOnly", "theme=dark; Max-Age=9999"] },
  },
  "/echo": (request, response) => response.end(JSON.stringify(request.headers)),
};

Deno.test("profiles are made, found, patched, listed and deleted without a browser", async () => {
  await using axle = new Axle(["stdio"], { env: { CHROME_PATH: "/nowhere" } });
  const { profileId } = await axle.call("profiles_create", {
    name: " 默认环境 ../x ",
    language: "de-DE",
    group_name: "Shops",
  });
  await axle.call("profiles_create", { name: "Straße", group_name: "shops", default: true });
  assert.equal(await codeOf(axle, "profiles_create", { name: "STRASSE" }), "INVALID_PARAMETER");
  await axle.call("profiles_update", {
    profile_id: profileId,
    patch: { tags: ["a", "b"], user_agent: "Old", proxy: "http://ann:s%40cret-word@proxy.test:8080" },
  });
  const updated = await axle.call("profiles_update", {
    profile_id: "默认环境 ../x",
    name: "Work",
    default: true,
    patch: { locale: { timezone: "Europe/Berlin" }, tags: ["c"], user_agent: null },
  });
  assert.deepEqual(updated.settings, {
    locale: { language: "de-DE", timezone: "Europe/Berlin" },
    tags: ["c"],
    proxy: { server: "http://proxy.test:8080", hasCredentials: true },
  });
  for (
    const patch of [{ locale: { timezone: "Mars/Base" } }, { canvas: {} }, { viewport: { width: 5 } }, {
      user_agent: "a\r\nb: c",
    }]
  ) {
    assert.equal(await codeOf(axle, "profiles_update", { profile_id: "work", patch }), "INVALID_PARAMETER");
  }
  const { profiles, groups } = await axle.call("profiles_list");
  assert.deepEqual([profiles.map((it) => [it.name, it.default]), groups], [[["Work", true], ["Straße", false]], [
    "Shops",
  ]]);
  assert.doesNotMatch(axle.lines.join(), /cret-word|\bann\b/);
  const file = join(folderOf(axle.sandbox, profileId), "profile.json");
  assert.deepEqual([
    statSync(file).mode & 0o77,
    statSync(folderOf(axle.sandbox)).mode & 0o77,
    JSON.parse(readFileSync(file, "utf8")).version,
  ], [0, 0, 1]);

  assert.equal(await codeOf(axle, "profiles_delete", { profile_id: profileId }), "INVALID_PARAMETER");
  await axle.call("profiles_delete", { profile_id: profileId, confirm: true });
  assert.equal(await codeOf(axle, "profiles_get", { profile_id: profileId }), "PROFILE_NOT_FOUND");
  assert.equal(await codeOf(axle, "sessions_start", {}), "PROFILE_NOT_FOUND");
});

Deno.test("a missing profile is an error, and a newer or damaged one is named and left alone", async () => {
  await using axle = new Axle(["stdio", "--profile", "Nobody"]);
  assert.equal(await codeOf(axle, "browser_navigate", { url: "about:blank" }), "PROFILE_NOT_FOUND");
  const [newer] = [
    await axle.call("profiles_create", { name: "Newer" }),
    await axle.call("profiles_create", { name: "Sound" }),
  ];
  writeFileSync(join(folderOf(axle.sandbox, newer.profileId), "profile.json"), `{"version": 2}`);
  const { profiles, unreadable } = await axle.call("profiles_list");
  assert.deepEqual(profiles.map(({ name }) => name), ["Sound"]);
  assert.match(unreadable[0], /format version is 2/);
});

Deno.test("a profile's cookies, storage and settings are there after a restart", async () => {
  using sandbox = new Sandbox();
  await using site = await serve(SITE);
  await using first = new Axle(["stdio", "--profile", "Work"], { sandbox });
  const patch = {
    locale: { timezone: "Asia/Tokyo", accept_languages: "de-DE,fr" },
    viewport: { width: 800, height: 500 },
    user_agent: "Tester",
  };
  first.send({ id: 1, method: "profiles_create", params: { name: "Work", language: "de-DE", patch } }, {
    id: 2,
    method: "browser_navigate",
    params: { url: site.url("/login") },
  });
  assert.equal((await first.end()).status, 0);
  assert.deepEqual(sandbox.tempFiles(), []);

  await using second = new Axle(["stdio", "--profile", "Work"], { sandbox });
  await second.call("browser_navigate", { url: site.url("/echo") });
  const expression =
    `[JSON.parse(document.body.innerText.match(/{.*}/)), localStorage.draft, innerWidth, Intl.DateTimeFormat().resolvedOptions().timeZone]`;
  const [headers, ...seen] = (await second.call("browser_evaluate", { expression })).value;
  assert.deepEqual(headers.cookie.split("; ").sort(), ["sid=abc", "theme=dark"]);
  assert.deepEqual([headers["user-agent"], headers["accept-language"], ...seen], [
    "Tester",
    "de-DE,fr;q=0.9",
    "kept",
    800,
    "Asia/Tokyo",
  ]);
});

Deno.test("an open profile is refused to others, and a killed holder's lock clears itself", async () => {
  using sandbox = new Sandbox();
  await using site = await serve(SITE);
  await using holder = new Axle(["stdio"], { sandbox });
  await using other = new Axle(["stdio"], { sandbox });
  const { profileId } = await holder.call("profiles_create", { name: "Work", default: true });
  const { sessionId } = await holder.call("sessions_start");
  await holder.call("browser_navigate", { session_id: sessionId, url: site.url("/login") });
  for (const axle of [holder, other]) {
    assert.equal(await codeOf(axle, "sessions_start", { profile_id: "Work" }), "PROFILE_IN_USE");
    assert.equal(await codeOf(axle, "profiles_update", { profile_id: "Work", name: "Other" }), "PROFILE_IN_USE");
    assert.equal(await codeOf(axle, "profiles_delete", { profile_id: "Work", confirm: true }), "PROFILE_IN_USE");
  }
  const folder = folderOf(sandbox, profileId);
  await until(
    "the cookies",
    () =>
      readdirSync(folder).includes("cookies.json") &&
      readFileSync(join(folder, "cookies.json"), "utf8").includes("sid"),
  );
  holder.signal("SIGKILL");
  await holder.ended;
  const taken = await other.call("sessions_start");
  assert.match(
    (await other.call("browser_navigate", { session_id: taken.sessionId, url: site.url("/echo") })).text,
    /sid=abc/,
  );
});

Deno.test("killing axle at any moment of its profile writes leaves every profile readable", async () => {
  using sandbox = new Sandbox();
  let [written, seed] = [0, 7];
  for (let round = 0; written < 200 || round < 15; round++) {
    await using axle = new Axle(["stdio"], { sandbox });
    const { profiles, unreadable } = await axle.call("profiles_list", { max_chars: 1e6 });
    assert.deepEqual(unreadable, []);
    for (const { profileId } of profiles.slice(-3)) {
      const { notes = { n: 0, text: "" } } = (await axle.call("profiles_get", { profile_id: profileId })).settings;
      assert.equal(notes.text.length, notes.n * 100);
    }
    axle.send(
      ...Array.from(
        { length: 100 },
        (_, n) =>
          n % 10 === 0 ? { id: n, method: "profiles_create", params: { name: `P${round}.${n}`, default: true } } : {
            id: n,
            method: "profiles_update",
            params: { profile_id: `P${round}.${n - n % 10}`, patch: { notes: { n, text: "x".repeat(n * 100) } } },
          },
      ),
    );
    await sleep((seed = seed * 48271 % 2147483647) % 60);
    axle.signal("SIGKILL");
    await axle.ended;
    assert.deepEqual(axle.messages.filter(({ error }) => error), []);
    written += axle.messages.filter(({ id }) => id < 100).length;
  }
});

Deno.test("two processes that make profiles of one name at once make one", async () => {
  using sandbox = new Sandbox();
  await using a = new Axle(["stdio"], { sandbox });
  await using b = new Axle(["stdio"], { sandbox });
  await Promise.all(
    Array.from({ length: 20 }, (_, n) => [a, b].map((axle) => axle.request("profiles_create", { name: `P${n}` })))
      .flat(),
  );
  assert.equal((await a.call("profiles_list")).profiles.length, 20);
});

Deno.test("a proxy gets its credentials, and a site that asks for some does not", async () => {
  const seen = [];
  await using proxy = await serve({
    "*": (request, response) => {
      const given = request.headers["proxy-authorization"];
      if (given !== `Basic ${btoa("ann:plum-tiger")}`) {
        return response.writeHead(407, { "proxy-authenticate": "Basic" }).end();
      }
      seen.push(request.headers.authorization);
      if (request.url.endsWith("/private")) response.writeHead(401, { "www-authenticate": "Basic" });
      response.end(`Through the proxy: ${request.url}`);
    },
  });
  await using axle = new Axle(["stdio", "--proxy", proxy.url().replace("//", "//ann:plum-tiger@")]);
  await axle.call("profiles_create", {
    name: "Work",
    patch: { proxy: { server: proxy.url(), username: "ann", password: "plum-tiger" } },
  });
  for (const session_id of [(await axle.call("sessions_start", { profile_id: "Work" })).sessionId, undefined]) {
    assert.match(
      (await axle.call("browser_navigate", { session_id, url: "http://shop.test/" })).text,
      /Through the proxy: http:\/\/shop.test/,
    );
    assert.equal((await axle.call("browser_navigate", { session_id, url: "http://shop.test/private" })).status, 401);
  }
  assert.deepEqual([...new Set(seen)], [undefined]);
  assert.doesNotMatch(axle.lines.join(), /plum-tiger/);
});

Deno.test("a call that is sent right behind sessions_start runs on its profile, or not at all", async () => {
  await using axle = new Axle(["stdio"]);
  await axle.call("profiles_create", { name: "Work", patch: { user_agent: "Working" } });
  async function agentOf(name: string) {
    axle.send(
      { id: `start ${name}`, method: "sessions_start", params: { profile_id: name, name } },
      { id: name, method: "browser_evaluate", params: { session_id: name, expression: "navigator.userAgent" } },
    );
    const { result, error } = await axle.response(name);
    return result?.value ?? error.data.code;
  }
  assert.deepEqual([await agentOf("Work"), await agentOf("Missing")], ["Working", "SESSION_NOT_FOUND"]);
});
