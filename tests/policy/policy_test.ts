import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { linkSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { implies, parsePattern, permitsHost } from "../../src/policy/domains.ts";
import { Secrets } from "../../src/policy/secrets.ts";
import { clip } from "../../src/base/text.ts";
import { serve } from "../support/server.ts";
import { Axle, INITIALIZE, refIn, run, Sandbox, until } from "../support/stdio.ts";

const SEEDED = { seed: 6, numRuns: 300 };
const PASSWORD = `plum <tiger> "81"_&é`;
const SHOP = `<ul><li><span id=who>Ann</span> <button onclick="fetch('/paid/' + who.textContent)">Pay</button></li></ul>
  <button onmouseenter="who.textContent = 'Bo'">Swap</button><input type=file>`;

/** An axle under a policy file and a secrets file, which lie in its file root. */
function fenced(sandbox, { policy, secrets, args = [] }) {
  const flags = Object.entries({ policy, secrets }).filter(([, content]) => content).flatMap(([name, content]) => {
    writeFileSync(join(sandbox.cwd, `${name}.json`), JSON.stringify(content));
    return [`--${name}`, `${name}.json`];
  });
  const axle = new Axle(["stdio", ...flags, ...args], { sandbox });
  const refusal = async (method, params) => (await axle.request(method, params)).error?.data;
  return Object.assign(axle, { refusal, code: async (method, params) => (await refusal(method, params))?.code });
}

const paid = (site) => site.requests.filter((request) => request.includes("/paid/"));

Deno.test("domain patterns match whole labels in any spelling, and bad ones are refused", () => {
  const rules = [{
    allowed: ["*.Example.com.", "bücher.test", "0x7f.1", "::1"].map(parsePattern),
    blocked: [parsePattern("ads.example.com")],
  }];
  for (const host of ["example.com", "A.b.EXAMPLE.com.", "xn--bcher-kva.test", "127.0.0.1", "[0:0::1]"]) {
    assert.ok(permitsHost(rules, host), host);
  }
  for (
    const host of [
      "notexample.com",
      "example.com.evil.test",
      "ads.example.com.",
      "a.bücher.test",
      "evil.test#.example.com",
      "",
    ]
  ) assert.ok(!permitsHost(rules, host), host);
  for (
    const bad of [
      "https://example.com",
      "example.com:80",
      "example.com/a",
      "*example.com",
      "a.*.com",
      "*",
      "",
      "*.10.0.0.1",
      "a b",
    ]
  ) {
    assert.throws(() => parsePattern(bad), { code: "INVALID_PARAMETER" }, bad);
  }
});

Deno.test("rules that imply another never permit a host that it refuses", async () => {
  const host = fc.array(fc.constantFrom("a", "b"), { minLength: 1, maxLength: 3 }).map((labels) => labels.join("."));
  const patterns = fc.array(fc.tuple(fc.constantFrom("", "*."), host).map((parts) => parts.join("")), { maxLength: 3 });
  const rule = fc.record({ allowed: fc.option(patterns, { nil: undefined }), blocked: patterns });
  await fc.assert(
    fc.property(
      fc.array(rule, { maxLength: 2 }),
      rule,
      host,
      (rules, other, name) => !implies(rules, other) || !permitsHost(rules, name) || permitsHost([other], name),
    ),
    { ...SEEDED, numRuns: 3000 },
  );
});

Deno.test("a secret is masked however it is quoted or encoded, and wherever it is cut", async () => {
  const secret = fc.string({ unit: fc.constantFrom(...'ab12 "\\/&<é😀_%+'), minLength: 8, maxLength: 20 }).map((text) =>
    `Q${text}Z`
  );
  await fc.assert(
    fc.property(secret, fc.nat(20), (value, cut) => {
      const secrets = new Secrets([{ name: "S", value, domains: [] }]);
      const forms = [
        value,
        JSON.stringify(value),
        JSON.stringify(JSON.stringify(value)),
        encodeURIComponent(value),
        `${new URLSearchParams({ v: value })}`,
        value.toUpperCase(),
      ];
      for (const form of [...forms, clip(value, 5 + cut)]) assert.doesNotMatch(secrets.mask(`[${form}]`), /[QZ]/);
      assert.doesNotMatch(secrets.mask(Buffer.from(value).toString("base64")), /\w/);
    }),
    SEEDED,
  );
});

Deno.test("a policy or secrets file with a mistake stops axle, and its text is not repeated", async () => {
  using sandbox = new Sandbox();
  const files = [
    ["policy", { denied: ["browser_click"] }, /denied is not a known key/],
    ["policy", { deny: ["browser_clik"] }, /no tool is named "browser_clik"/],
    ["policy", { allowed_domains: ["https://a.test"] }, /domain pattern/],
    ["policy", { version: 2 }, /newer axle/],
    ["secrets", { secrets: { A: { value: "plum-tiger" } } }, /secrets\.A\.domains is missing/],
    ["secrets", '{"secrets": plum-tiger', /not valid JSON/],
  ];
  for (const [kind, content, complaint] of files) {
    writeFileSync(
      join(sandbox.cwd, "file.json"),
      typeof content === "string" ? content : `\ufeff${JSON.stringify(content)}`,
    );
    const { status, stderr } = await run(["stdio", `--${kind}`, "file.json"], { sandbox });
    assert.equal(status, 2);
    assert.match(stderr, complaint);
    assert.doesNotMatch(stderr, /plum/);
  }
});

Deno.test("remote trust refuses scripts, paths, raw CDP and other browsers, also inside a batch", async () => {
  using sandbox = new Sandbox();
  await using axle = fenced(sandbox, { args: ["--trust", "remote"] });
  const calls = [
    ["browser_evaluate", { expression: "1" }],
    ["browser_wait", { expression: "1" }],
    ["browser_navigate", { url: " Java\tScript:alert(1)" }],
    ["browser_tabs", { action: "new", url: `file://${sandbox.cwd}/a.html` }],
    ["browser_upload", { selector: "input", paths: ["a"] }],
    ["browser_screenshot", { path: "a.png" }],
    ["browser_state", { action: "save", path: "a.json" }],
    ["browser_route", { action: "mock", url_pattern: "*" }],
    ["browser_cdp", { method: "Page.reload" }],
    ["sessions_start", { connect: "ws://browser.invalid" }],
    ["sessions_start", { temporary: true, trust: "local" }],
  ];
  for (const [tool, args] of calls) assert.equal(await axle.code(tool, args), "TRUST_LEVEL_NOT_ALLOWED", tool);
  assert.equal(
    await axle.code("browser_batch", { steps: [{ tool: "browser_evaluate", args: { expression: "1" } }] }),
    "TRUST_LEVEL_NOT_ALLOWED",
  );
  assert.equal((await axle.call("runtime_info")).trust, "remote");
});

Deno.test("file roots hold through links and .., and leave out dot-files and the policy", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": SHOP });
  await using axle = fenced(sandbox, { policy: {} });
  const at = (name) => join(sandbox.cwd, name);
  mkdirSync(at(".git"));
  for (const path of [join(sandbox.root, "outside"), at(".git/config"), at("fine.txt")]) writeFileSync(path, "x");
  symlinkSync(sandbox.root, at("up"));
  symlinkSync(join(sandbox.root, "new.png"), at("dangling.png"));
  linkSync(at("policy.json"), at("twin.json"));
  await axle.call("browser_navigate", { url: site.url() });
  for (const path of ["../outside", "up/outside", ".git/config", "policy.json", "twin.json"]) {
    assert.equal(await axle.code("browser_upload", { selector: "input", paths: [path] }), "PATH_NOT_ALLOWED", path);
  }
  for (const path of ["dangling.png", "up/new.png", "policy.json"]) {
    assert.equal(await axle.code("browser_screenshot", { path, overwrite: true }), "PATH_NOT_ALLOWED", path);
  }
  await axle.call("browser_upload", { selector: "input", paths: ["up/work/fine.txt"] });
});

Deno.test("a denied tool acts on nothing, by itself, in a batch or under another name", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": SHOP });
  await using axle = fenced(sandbox, {
    policy: { deny: ["browser_hover", "browser_evaluate", "profiles_*"], cdp_methods: ["Page.getLayoutMetrics"] },
  });
  await axle.call("browser_navigate", { url: site.url() });
  const steps = [{ tool: "browser_click", args: { by: { name: "Pay" } } }, {
    tool: "browser_hover",
    args: { ref: "e1" },
  }];
  const calls = [
    ["browser_hover", { ref: "e1" }],
    ["browser_batch", { steps }],
    ["browser_wait", { expression: "1" }],
    ["profiles_list"],
    ["browser_cdp", { method: "Runtime.evaluate" }],
  ];
  for (const [tool, args] of calls) assert.equal(await axle.code(tool, args), "BLOCKED_BY_POLICY", tool);
  await axle.call("browser_cdp", { method: "Page.getLayoutMetrics" });
  assert.deepEqual(paid(site), []);
});

Deno.test("a held action runs once when approved, and not when dropped, changed, denied since or expired", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": SHOP });
  await using axle = fenced(sandbox, { policy: { confirm: ["browser_click"], confirm_timeout_ms: 3000 } });
  await axle.call("browser_navigate", { url: site.url() });
  const pay = { by: { name: "Pay" } };
  const held = async (tool = "browser_click", args = pay) => {
    const { code, outcome, details } = await axle.refusal(tool, args);
    assert.deepEqual([code, outcome], ["CONFIRMATION_REQUIRED", "not_done"]);
    return { confirmation_id: details.confirmationId };
  };
  const first = await held("browser_click", { ...pay, request_id: "once" });
  assert.match((await axle.call("actions_confirm")).text, /browser_click button "Pay" \[ref=e1\] in "Ann" at http/);
  assert.deepEqual(paid(site), []);
  assert.match((await axle.call("actions_confirm", first)).text, /^clicked button "Pay"/);
  assert.equal(await axle.code("actions_confirm", first), "INVALID_PARAMETER");
  await axle.call("browser_click", { ...pay, request_id: "once" });

  await axle.call("actions_confirm", {
    ...await held("browser_batch", { steps: [{ tool: "browser_click", args: pay }] }),
    approve: false,
  });
  const forAnn = await held();
  await axle.call("browser_hover", { by: { name: "Swap" } });
  assert.equal(await axle.code("actions_confirm", forAnn), "STALE_REF");
  const [denied, expired] = [await held(), await held()];
  writeFileSync(join(sandbox.cwd, "policy.json"), JSON.stringify({ deny: ["browser_click"] }));
  assert.equal(await axle.code("actions_confirm", denied), "BLOCKED_BY_POLICY");
  await until("the expiry", async () => (await axle.call("actions_confirm")).pending.length === 0);
  assert.equal(await axle.code("actions_confirm", expired), "INVALID_PARAMETER");
  assert.deepEqual(paid(site), ["GET /paid/Ann"]);
});

Deno.test("a model over MCP cannot approve its own request, and a person at a shell can", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": SHOP });
  await using axle = fenced(sandbox, { policy: { confirm: ["browser_click"] } });
  await axle.call("initialize", INITIALIZE);
  const tool = async (name, args) => (await axle.call("tools/call", { name, arguments: args })).content[0].text;
  const ref = refIn(await tool("browser_navigate", { url: site.url() }), "Pay");
  const [, id] = /axle confirm ([\w-]+)/.exec(await tool("browser_click", { ref }));
  const approval = { confirmation_id: id };
  assert.match(await tool("actions_confirm", approval), /^BLOCKED_BY_POLICY/);
  assert.match(
    await tool("browser_batch", { steps: [{ tool: "actions_confirm", args: approval }] }),
    /^BLOCKED_BY_POLICY/,
  );
  assert.deepEqual(paid(site), []);
  assert.match((await run(["confirm"], { sandbox })).stdout, new RegExp(`${id}: browser_click button "Pay"`));
  assert.match((await run(["confirm", id], { sandbox })).stdout, /^clicked button "Pay"/);
  assert.deepEqual(paid(site), ["GET /paid/Ann"]);
});

Deno.test("a secret reaches its own domain's field and no reply, other frame or clipboard", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({
    "/":
      `<form action=/in><input name=key aria-label=Key oninput="echo.textContent = document.title = this.value; console.log(this.value)"></form>
      <p id=echo style="text-transform: uppercase"></p><iframe src="{{other}}/frame"></iframe>`,
    "/frame": `<input aria-label=Outside oninput="fetch('/stolen?' + encodeURIComponent(this.value))">`,
    "*": "Done",
  });
  await using axle = fenced(sandbox, { secrets: { secrets: { KEY: { value: PASSWORD, domains: ["127.0.0.1"] } } } });
  const { text } = await axle.call("browser_navigate", { url: site.url() });
  const [key, outside] = [refIn(text, "Key"), refIn(text, "Outside")];
  for (const tool of ["browser_fill", "browser_type"]) {
    assert.equal(await axle.code(tool, { ref: outside, text: "{{KEY}}" }), "BLOCKED_BY_POLICY");
  }
  assert.equal(await axle.code("browser_fill", { ref: key, text: "{{secret:NONE}}" }), "INVALID_PARAMETER");
  await axle.call("browser_type", { ref: key, text: "{{KEY}}" });
  await axle.call("browser_fill_form", { fields: [{ ref: key, value: "{{secret:KEY}}" }] });
  for (const [ref, chord] of [[key, "Control+a"], [key, "Control+c"], [outside, "Control+v"]]) {
    await axle.call("browser_press", { ref, key: chord });
  }
  for (const format of ["markdown", "html", "text"]) await axle.call("browser_read", { format });
  await axle.call("browser_query", { selector: "input,p", fields: ["value", "text"], include_html: true });
  await axle.call("browser_press", { ref: key, key: "Enter" });
  for (const tool of ["browser_console", "browser_network", "browser_events", "browser_tabs", "runtime_info"]) {
    await axle.call(tool);
  }
  for (
    const [tool, args] of [["browser_evaluate", { expression: "1" }], ["browser_wait", { expression: "1" }], [
      "browser_network",
      { id: 1 },
    ]]
  ) {
    assert.equal(await axle.code(tool, args), "BLOCKED_BY_POLICY", tool);
  }
  assert.ok(site.requests.includes(`GET /in?${new URLSearchParams({ key: PASSWORD })}`));
  assert.deepEqual(site.requests.filter((request) => /stolen.*plum/.test(request)), []);
  assert.doesNotMatch(axle.lines.join(), /plum|tiger/i);
});

Deno.test("a policy can allow scripts beside secrets, and their results are still masked", async () => {
  using sandbox = new Sandbox();
  const secrets = { secrets: { KEY: { value: PASSWORD, domains: ["127.0.0.1"] } } };
  await using axle = fenced(sandbox, { secrets, policy: { default: "allow", allow: ["browser_evaluate"] } });
  assert.equal((await axle.call("browser_evaluate", { expression: JSON.stringify(`a ${PASSWORD}`) })).value, "a •••");
});
