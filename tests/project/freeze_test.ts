import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesIn, HOST, offered, PAGES, rehost, RELEASED, ROOT } from "../../scripts/freeze.ts";
import { serve } from "../support/server.ts";
import { Axle, type Json, Sandbox } from "../support/stdio.ts";

const VERSIONS = readdirSync(RELEASED);
const readJson = (...path: string[]): Json => JSON.parse(readFileSync(join(...path), "utf8"));
const readLines = (...path: string[]): Json[] =>
  readFileSync(join(...path), "utf8").trim().split("\n").slice(1).map((line) => JSON.parse(line));

const branchesOf = (schema: Json): Json[] => (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];
const valuesOf = (schema: Json): unknown[] | undefined => "const" in schema ? [schema.const] : schema.enum;
const fits = (narrow: Json, wide: Json): boolean =>
  !wide.type || wide.type === narrow.type || (wide.type === "number" && narrow.type === "integer");

/** What a schema no longer takes from a caller, or no longer promises to one. */
function schemaBreaks(side: "arguments" | "result", old: Json, now: Json, at: string): string[] {
  const given = side === "arguments";
  const [olds, nows] = [branchesOf(old), branchesOf(now)];
  if (olds.length > 1 || nows.length > 1) {
    const holds = (a: Json, b: Json) => schemaBreaks(side, a, b, at).length === 0;
    const kept = given
      ? olds.every((a) => nows.some((b) => holds(a, b)))
      : nows.every((b) => olds.some((a) => holds(a, b)));
    return kept ? [] : [`${at} has other alternatives`];
  }
  if (!(given ? fits(old, now) : fits(now, old))) return [`${at} has another type`];
  const found: string[] = [];
  const [before, after] = [valuesOf(old), valuesOf(now)];
  if (after && (before ? before.some((it) => !after.includes(it)) : given)) found.push(`${at} has fewer choices`);
  if (given) {
    for (const key of ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"]) {
      if (now[key] > (old[key] ?? -Infinity)) found.push(`${at} has a higher ${key}`);
    }
    for (const key of ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"]) {
      if (now[key] < (old[key] ?? Infinity)) found.push(`${at} has a lower ${key}`);
    }
    for (const key of ["pattern", "format", "multipleOf"]) {
      if (key in now && now[key] !== old[key]) found.push(`${at} has another ${key}`);
    }
    if ("default" in old && JSON.stringify(old.default) !== JSON.stringify(now.default)) {
      found.push(`${at} has another default`);
    }
    if (now.additionalProperties === false && old.additionalProperties !== false) found.push(`${at} takes fewer keys`);
  }
  const [more, fewer] = given ? [now, old] : [old, now];
  for (const name of more.required ?? []) {
    if (fewer.required?.includes(name) || !now.properties?.[name]) continue;
    found.push(`${at}.${name} is ${given ? "newly required" : "not always there"}`);
  }
  for (const [name, schema] of Object.entries(old.properties ?? {})) {
    const next = now.properties?.[name];
    found.push(...next ? schemaBreaks(side, schema, next, `${at}.${name}`) : [`${at}.${name} is gone`]);
  }
  for (const key of ["items", "additionalProperties", "propertyNames"]) {
    if (old[key] !== false && (old[key] || now[key])) {
      found.push(...schemaBreaks(side, { ...old[key] }, { ...now[key] }, `${at}[]`));
    }
  }
  return found;
}

/** Every change from one catalog to another that could break a caller. */
function breaks(old: Json, now: Json): string[] {
  const changed = (name: string, a: unknown, b: unknown) => a === b ? [] : [`${name} has changed`];
  const compare = {
    tools: (name, a, b) => [
      ...changed(`${name}.group`, a.group, b.group),
      ...schemaBreaks("arguments", a.arguments, b.arguments, `${name}.arguments`),
      ...schemaBreaks("result", a.result, b.result, `${name}.result`),
    ],
    commands: (name, a, b) => [
      ...changed(`${name}.tool`, a.tool, b.tool),
      ...a.flags.filter((flag) => !b.flags.includes(flag)).map((flag) => `${name} ${flag} is gone`),
      ...a.operands.flatMap((words, index) => words.split("|").map((word) => [word, b.operands[index]]))
        .filter(([word, words]) => !words?.split("|").includes(word)).map(([word]) => `${name} ${word} has moved`),
    ],
    errors: changed,
    routes: changed,
  };
  return Object.entries(compare).flatMap(([section, differences]) =>
    Object.entries(old[section]).flatMap(([name, it]) =>
      name in now[section] ? differences(name, it, now[section][name]) : [`${name} is gone`]
    )
  );
}

Deno.test("the comparison names each kind of breaking change, and lets additions pass", () => {
  const old = readJson(RELEASED, VERSIONS[0], "catalog.json");
  const click = "tools/browser_click/arguments";
  const view = "tools/browser_snapshot/result";
  // A place in the catalog, its new value, and what is reported.
  const changes: [string, unknown, RegExp?][] = [
    ["tools/browser_pdf", undefined, /^browser_pdf is gone$/],
    ["errors/TIMEOUT", undefined, /^TIMEOUT is gone$/],
    ["errors/CANCELED", -32000, /^CANCELED has changed$/],
    ["routes", {}, /POST \/rpc is gone/],
    ["commands/open", undefined, /^open is gone$/],
    ["commands/host/flags", ["home=", "json="], /^host json is gone$/],
    ["commands/host/operands", ["status"], /^host stop has moved$/],
    [`${click}/properties/button`, undefined, /button is gone$/],
    [`${click}/required`, ["ref"], /ref is newly required$/],
    [`${click}/properties/x/type`, "integer", /x has another type$/],
    [`${click}/properties/button/enum`, ["left"], /button has fewer choices$/],
    [`${click}/properties/selector/enum`, ["a"], /selector has fewer choices$/],
    [`${click}/properties/selector/pattern`, "^#", /selector has another pattern$/],
    [`${click}/properties/timeout_ms/maximum`, 1000, /timeout_ms has a lower maximum$/],
    [`${click}/properties/x/minimum`, 5, /x has a higher minimum$/],
    ["tools/browser_batch/arguments/properties/steps/items/type", "string", /steps\[\] has another type$/],
    [`${view}/properties/nextCursor`, undefined, /nextCursor is gone$/],
    [`${view}/properties/elements/items/required`, [], /elements\[\]\.ref is not always there/],
    [`${view}/properties/title`, { anyOf: [{ type: "string" }, { type: "null" }] }, /title has other alternatives$/],
    ["tools/browser_new", {}],
    ["errors/NEW", -32000],
    ["routes/GET new", true],
    ["commands/host/operands", ["status|stop|restart", "NAME"]],
    [`${click}/properties/force`, { type: "boolean" }],
    [`${click}/properties/button/enum`, undefined],
    [`${click}/properties/timeout_ms`, { anyOf: [{ type: "number" }, { type: "string" }] }],
    ["tools/browser_type/arguments/required", []],
    [`${view}/properties/more`, { type: "string" }],
    [`${view}/required`, Object.keys(old.tools.browser_snapshot.result.properties)],
  ];
  for (const [path, value, expected = /^$/] of changes) {
    const now = structuredClone(old);
    const keys = path.split("/");
    const last = keys.pop();
    keys.reduce((it, key) => it[key], now)[last] = value;
    assert.match(breaks(old, JSON.parse(JSON.stringify(now))).join("\n"), expected, path);
  }
});

/** Puts a version's samples in a new home and working directory, as if they had been made there. */
async function thaw(version: string) {
  const stack = new AsyncDisposableStack();
  const sandbox = stack.use(new Sandbox());
  const site = stack.use(await serve(PAGES));
  const home = join(sandbox.home, ".axle");
  for (const [from, to] of [["home", home], ["work", sandbox.cwd]]) {
    for (const name of filesIn(join(RELEASED, version, from))) {
      const text = readFileSync(join(RELEASED, version, from, name), "utf8").replaceAll(ROOT, sandbox.root);
      mkdirSync(dirname(join(to, name)), { recursive: true });
      // A result is an artifact, which must keep its size and its time of change.
      const isResult = /results?\.jsonl?$/.test(name);
      writeFileSync(join(to, name), isResult ? text : rehost(text, HOST, new URL(site.url()).host));
    }
  }
  for (const name of readdirSync(join(home, "artifacts"))) {
    const { path, modifiedAt } = readJson(home, "artifacts", name);
    utimesSync(path, new Date(), (modifiedAt + 0.5) / 1000);
  }
  const start = (...flags: string[]) => stack.use(new Axle(["stdio", ...flags], { sandbox }));
  return { site, home, start, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

for (const version of VERSIONS) {
  Deno.test(`everything that ${version} offered is still offered`, async () => {
    assert.deepEqual(breaks(readJson(RELEASED, version, "catalog.json"), await offered()), []);
  });

  Deno.test(`the runs, artifacts, recording and skill of ${version} open whole`, async () => {
    await using samples = await thaw(version);
    const { home, site } = samples;
    const axle = samples.start();
    const { runs } = await axle.call("runs_list");
    assert.deepEqual(runs.map(({ kind }) => kind), ["task", "template"]);
    for (const { runId: run_id } of runs) {
      const folder = join(home, "runs", run_id);
      const run = await axle.call("runs_get", { run_id, offset: 0, max_chars: 1e6 });
      const { version: _, ...record } = readJson(folder, "run.json");
      assert.deepEqual({ ...run, ...record }, run);
      assert.deepEqual(run.changes, readLines(folder, "events.jsonl"));
      assert.deepEqual(run.result, readJson(folder, "result.json"));
      const { data, complete } = await axle.call("artifacts_get", { artifact_id: run.artifactIds[0], limit: 1e6 });
      assert.deepEqual([data, complete], [readFileSync(join(folder, "result.json"), "utf8"), true]);
    }
    await axle.call("skills_save", { run_id: runs[0].runId, name: "Recorded" });
    for (const [skill_id, product] of [["Order", "Kettle"], ["Recorded", "Teapot"]]) {
      const { status, text } = await axle.call("skills_run", { skill_id, inputs: { product } });
      assert.equal(status, "succeeded", text);
      assert.ok(site.requests.includes(`GET /add/${product}`));
    }
  });

  Deno.test(`the default profile and the login state of ${version} open whole`, async () => {
    await using samples = await thaw(version);
    const axle = samples.start();
    const url = samples.site.url("/whoami");
    const { sessionId: session_id, profileId } = await axle.call("sessions_start");
    const { version: _, id: _id, ...stored } = readJson(samples.home, "profiles", profileId, "profile.json");
    const profile = await axle.call("profiles_get", { profile_id: "Work" });
    assert.deepEqual({ ...profile, ...stored, default: true }, profile);
    const evaluate = async (expression, more = {}) =>
      (await axle.call("browser_evaluate", { expression, ...more })).value;
    assert.match((await axle.call("browser_navigate", { url, session_id })).text, /member=two visit=one/);
    assert.deepEqual(await evaluate("[navigator.language, innerWidth]", { session_id }), ["de-DE", 900]);

    const { sessionId: other } = await axle.call("sessions_start", { temporary: true });
    await axle.call("browser_state", { action: "load", path: "login.json", session_id: other });
    assert.match((await axle.call("browser_navigate", { url, session_id: other })).text, /member=two visit=one/);
    assert.equal(await evaluate("localStorage.theme", { session_id: other }), "dark");
  });

  Deno.test(`the passkeys and the crawl of ${version} open whole`, { ignore: version === "0.1.0" }, async () => {
    await using samples = await thaw(version);
    const axle = samples.start();
    const { sessionId: session_id, profileId } = await axle.call("sessions_start");
    const [{ credentialId }] = readJson(samples.home, "profiles", profileId, "passkeys.json").credentials;
    await axle.call("browser_navigate", { url: samples.site.other("/passkey"), session_id });
    const { value } = await axle.call("browser_evaluate", { expression: "use()", session_id });
    assert.equal(value, credentialId.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
    const inputs = { startUrl: samples.site.url(), out: "site" };
    const { result } = await axle.call("templates_run", { template_id: "crawl", inputs, mode: "sync" });
    assert.deepEqual([result.summary.saved, samples.site.requests.includes("GET /")], [1, false]);
  });

  Deno.test(`the policy and secrets files of ${version} mean what they meant`, async () => {
    await using samples = await thaw(version);
    const axle = samples.start("--policy", "policy.json", "--secrets", "secrets.json");
    const refusal = async (tool, args) => (await axle.request(tool, args)).error?.data;
    assert.deepEqual((await axle.call("runtime_info")).domains, [
      { allowed: ["127.0.0.1", "*.shop.example"], blocked: ["ads.shop.example"] },
    ]);
    await axle.call("browser_navigate", { url: samples.site.url() });
    await axle.call("browser_fill", { selector: "#product", text: "{{CODE}}" });
    assert.equal(
      (await axle.call("browser_evaluate", { expression: "product.value === 'sample-' + 'code'" })).value,
      true,
    );
    assert.equal((await refusal("profiles_list", {})).code, "BLOCKED_BY_POLICY");
    const held = await refusal("browser_hover", { selector: "button" });
    await axle.call("actions_confirm", { confirmation_id: held.details.confirmationId, approve: true });
    await axle.call("browser_cdp", { method: "Browser.getVersion" });
    assert.equal((await refusal("browser_cdp", { method: "Page.getFrameTree" })).code, "BLOCKED_BY_POLICY");
  });
}

Deno.test("each safer default since 0.1.0 has its upgrade step in the changelog, and the step works", async () => {
  await using samples = await thaw("0.1.0");
  const [axle, named] = [samples.start(), samples.start("--file-root", ".")];
  const url = samples.site.url();
  const changelog = readFileSync(join(RELEASED, "../../docs/changelog.md"), "utf8");
  const codeOf = async (who, tool, args) => (await who.request(tool, args)).error?.data.code;
  for (const it of [axle, named]) await it.call("browser_navigate", { url });

  assert.match(changelog, /`FILE_EXISTS`, not `PATH_NOT_ALLOWED`/);
  assert.equal(await codeOf(axle, "browser_screenshot", { path: "policy.json", overwrite: true }), "FILE_EXISTS");
  assert.equal(await codeOf(axle, "browser_state", { action: "save", path: "login.json" }), "FILE_EXISTS");
  assert.equal(await codeOf(axle, "browser_state", { action: "save", path: "login.json", overwrite: true }), undefined);

  assert.match(changelog, /hold credentials.*Name the folder with `--file-root`/);
  const file = { url: pathToFileURL(join(axle.sandbox.cwd, "secrets.json")).href };
  assert.equal(await codeOf(axle, "browser_navigate", file), "PATH_NOT_ALLOWED");
  assert.equal(await codeOf(named, "browser_navigate", file), undefined);

  assert.match(changelog, /`headers` to one origin.*`header_origins`/);
  const headers = { "X-Team": "a" };
  assert.match((await axle.call("browser_emulate", { headers })).text, new RegExp(`for ${new URL(url).origin}`));
  assert.match((await axle.call("browser_emulate", { headers, header_origins: ["*"] })).text, /for \*/);
});
