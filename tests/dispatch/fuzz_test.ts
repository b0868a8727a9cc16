// Seeded and quick. For a long run: FUZZ_RUNS=50000 FUZZ_SEED=1 deno test -A --no-check tests/dispatch/fuzz_test.ts
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import process from "node:process";
import { PassThrough, Readable } from "node:stream";
import { text as textOf } from "node:stream/consumers";
import * as fc from "fast-check";
import { parseChord } from "../../cdp/keys.ts";
import { catalog, Deadline, Failure } from "../../src/mod.ts";
import { covers, implies, parsePattern, permitsHost } from "../../src/policy/domains.ts";
import { Peer } from "../../src/serve/peer.ts";
import { Cursors } from "../../src/base/cursors.ts";
import { parseLogin } from "../../src/extras/logins/parse.ts";
import {
  filled,
  fixedWords,
  matches,
  parameterised,
  placeholdersIn,
} from "../../src/extras/automation/skills/pattern.ts";
import { planSkill } from "../../src/extras/automation/skills/job.ts";
import { describeStep } from "../../src/extras/automation/skills/plan.ts";
import { parseSkill } from "../../src/tools/automation/skill_format.ts";
import { pageList } from "../../src/base/paging.ts";

const SETTINGS = { numRuns: Number(process.env.FUZZ_RUNS ?? 400), seed: Number(process.env.FUZZ_SEED ?? 1) };
const check = (...parts) => {
  const holds = parts.pop();
  return fc.assert(fc.asyncProperty(...parts, async (...given) => void await holds(...given)), SETTINGS);
};

/** The result, or undefined after a refusal that a caller can read. Any other exception goes on. */
async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    assert.match(error.message, /^(Step \d+ of the skill is wrong\. )?Cannot [^]{1,1000}$/);
    assert.ok(error.hint);
  }
}

const AWKWARD = ["__proto__", "constructor", "toString", "\0", "\ud800", "\ufeff", "\n", "\r", "\t", " ", "İ", "𝒳"];
const soup = (...tokens) =>
  fc.array(fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...tokens) },
    fc.constantFrom(...AWKWARD),
    fc.string({ unit: "binary", maxLength: 3 }),
  )).map((parts) => parts.join(""));
/** JSON, with the objects that cannot be made a string or a number. */
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(...AWKWARD, { toString: 1, valueOf: 1 }, [{ toString: null }], 1e308, -1, "", null, []),
);

function placesIn(value, path = []) {
  const inner = value && typeof value === "object" ? Object.entries(value) : [];
  return inner.flatMap(([key, it]) => [[...path, key], ...placesIn(it, [...path, key])]);
}

/** A good document with a few of its values replaced or removed. */
const altered = (good, values = junk) =>
  fc.array(fc.tuple(fc.constantFrom(...placesIn(good)), fc.option(values, { nil: undefined })), { maxLength: 3 })
    .map((edits) => {
      const copy = structuredClone(good);
      for (const [path, value] of edits.toSorted(([a], [b]) => b.length - a.length)) {
        path.slice(0, -1).reduce((it, key) => it[key], copy)[path.at(-1)] = value;
      }
      return JSON.stringify(copy);
    });

/** Texts with a few stretches of their bytes overwritten or cut out. */
const damaged = (texts) =>
  fc.tuple(texts, fc.array(fc.tuple(fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 3 })), { maxLength: 2 }))
    .map(([text, edits]) =>
      edits.reduce((bytes, [place, cut, put]) => {
        const at = place % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]);
      }, Buffer.from(text))
    );
const mangled = (texts) => fc.oneof(texts.map((text) => Buffer.from(text)), damaged(texts));

async function frame(bytes, maxBytes?: number) {
  const output = new PassThrough();
  const input = Readable.from([bytes, Buffer.from('\n{"jsonrpc":"2.0","id":"last","method":"m"}')]);
  const handler = { answer: () => Promise.resolve({ result: 1 }), inputEnded() {} };
  const [written] = await Promise.all([
    textOf(output),
    new Peer(input, output, maxBytes).serve(handler).then(() => output.end()),
  ]);
  const answers = written.trimEnd().split("\n").flatMap((line) => JSON.parse(line));
  for (const { jsonrpc, id, result, error } of answers) {
    assert.ok(jsonrpc === "2.0" && (id === null || ["string", "number"].includes(typeof id)));
    assert.ok(error ? [-32700, -32600, -32800].includes(error.code) && error.data.hint : result !== undefined);
  }
  assert.equal(answers.filter(({ id }) => id === "last").length, 1);
}

Deno.test("damaged requests, batches and cancellations get well-formed answers, and the next is served", async () => {
  const request = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });
  const good = [
    request("m", { a: [1] }),
    request("$/cancelRequest", { id: 1 }),
    request("notifications/cancelled", { requestId: 1 }),
  ];
  const lines = fc.array(fc.oneof(...[good, ...good].map((it) => altered(it))), { maxLength: 3 });
  await check(mangled(lines.map((all) => all.join("\n"))), fc.constantFrom(60, 1e6), frame);
});

Deno.test("any text is a chord that Chrome can be sent, or none", async () => {
  await check(soup("+", "+", "Control", "shift", "Cmd", "Enter", "a", "A", "F12", "KeyA", "é"), (text) => {
    const chord = parseChord(text);
    if (!chord) return;
    const { key, code, keyCode } = chord.key;
    assert.ok(typeof key === "string" && key && typeof code === "string" && Number.isInteger(keyCode));
    assert.equal(new Set(chord.modifiers).size, chord.modifiers.length);
  });
});

const COOKIE = {
  name: "id",
  value: "1",
  domain: ".shop.example",
  url: "https://shop.example/",
  path: "/",
  expires: "2030-01-02T03:04:05Z",
  maxAge: 5,
  secure: true,
  sameSite: "None",
  partitionKey: { topLevelSite: "https://shop.example", hasCrossSiteAncestor: true },
};
const ORIGIN = {
  origin: "https://shop.example",
  embeddedIn: ["https://a.example"],
  localStorage: [{ name: "a", value: "b" }],
  indexedDB: { length: 0 },
};

Deno.test("a damaged cookie file is read as whole cookies, or refused", async () => {
  const line = ["#HttpOnly_.shop.example", "TRUE", "/", "FALSE", "1900000000", "__Host-id", "1"];
  const field = soup("-", ":", ".", "[", "]", "1", "e", "Jan ", "2030", "TRUE", "#", "=", ";");
  const files = fc.oneof(
    altered({ cookies: [COOKIE], origins: [ORIGIN] }),
    altered([COOKIE], fc.oneof(junk, field)),
    fc.tuple(altered(line, field), fc.constantFrom("\t", " ")).map(([json, gap]) => JSON.parse(json).join(gap)),
  );
  await check(mangled(files), async (bytes) => {
    const login = await attempt(() => parseLogin(bytes, 1.8e9));
    for (const { cookie: { name, value, domain, path, expires } } of login?.cookies ?? []) {
      assert.ok(domain && path.startsWith("/") && (expires === -1 || (expires > 1.8e9 && Number.isFinite(expires))));
      assert.doesNotMatch(name + value, /[;\r\n]/);
    }
    for (const { origin } of login?.areas ?? []) assert.equal(new URL(origin).origin, origin);
  });
});

Deno.test("a domain pattern is refused, or has one spelling and matches its own host", async () => {
  const text = soup(
    "*.",
    "*",
    ".",
    ".",
    "a",
    "B",
    "example",
    "xn--",
    "ü",
    "。",
    "0x7f",
    "1",
    "::",
    "[",
    "]",
    ":",
    "%41",
  );
  assert.equal(parsePattern("0x7f.1.."), "127.0.0.1");
  await check(text, text, async (given, host) => {
    const pattern = await attempt(() => parsePattern(given));
    if (!pattern) return;
    const [allow, block] = [{ allowed: [pattern], blocked: [] }, { blocked: [pattern] }];
    const own = pattern.replace("*.", "");
    assert.equal(parsePattern(pattern), pattern);
    assert.ok(covers(pattern, pattern) && implies([allow], allow) && implies([block], block));
    assert.ok(permitsHost([allow], own) && !permitsHost([block], own));
    assert.ok(!permitsHost([allow, block], host));
  });
});

Deno.test("cursors give each item once under changing budgets, and any other cursor is refused", async () => {
  using deadline = new Deadline(Infinity);
  const items = fc.array(fc.string({ unit: "binary", maxLength: 150, size: "max" }), { maxLength: 12 });
  const budgets = fc.array(fc.integer({ min: 200, max: 900 }), { minLength: 1 });
  await check(items, budgets, soup("c", "0", "1", "-", "e9"), async (items, budgets, guess) => {
    const cursors = new Cursors();
    let part = pageList({ items, line: String, data: (some) => ({ some }) }, budgets[0], cursors);
    const [seen, issued] = [[...part.some], []];
    while (part.hasMore) {
      const budget = budgets[issued.push(part.nextCursor) % budgets.length];
      part = await cursors.follow(part.nextCursor, budget, deadline);
      assert.ok(part.text.length <= budget && part.some.length > 0);
      seen.push(...part.some);
    }
    assert.deepEqual(seen, items);
    assert.equal(Boolean(await attempt(() => cursors.follow(guess, 200, deadline))), issued.includes(guess));
  });
});

const SKILL = {
  version: 1,
  name: "Order",
  parameters: { product: { example: "Lamp", default: "Fan", secret: false } },
  steps: [
    { tool: "browser_navigate", args: { url: "https://shop.example/?q={{product}}" }, expect: { path: "/" } },
    { tool: "browser_fill", target: { role: "textbox", row: ["{{product}}"] }, args: { text: "{{product}}" } },
    { tool: "browser_select", tab: 2, target: { role: "combobox", frame: { title: "a" } }, args: { values: ["a"] } },
    { tool: "browser_press", args: { key: "Enter" }, expect: { shows: ["Added {{#}} {{*}}"] } },
  ],
};
const phrase = soup(
  "{{",
  "}}",
  "{{a}}",
  "{{b}}",
  "{{*}}",
  "{{#}}",
  "{{toString}}",
  "$&",
  "\\",
  "(",
  " ",
  "1",
  "s",
  "字",
);

function plan(json, inputs = {}) {
  const skill = parseSkill(json, "the skill");
  for (const step of skill.steps) assert.ok(describeStep(step, inputs));
  assert.equal(planSkill("id", skill, inputs, { tools: { catalog } }).totalSteps, skill.steps.length);
  return skill;
}

Deno.test("a damaged skill is planned or refused, and one that is taken reads back the same", async () => {
  plan(SKILL);
  await check(altered(SKILL, fc.oneof(junk, phrase)), phrase, async (json, product) => {
    const skill = await attempt(() => plan(JSON.parse(json), { product }));
    if (skill) assert.equal(JSON.stringify(parseSkill(JSON.parse(JSON.stringify(skill)), "it")), JSON.stringify(skill));
  });
});

Deno.test("any text serves as a skill's pattern, input or page, and an input is never a wildcard", async () => {
  await check(phrase, phrase, phrase, fc.constantFrom("", "i"), (text, a, b, flags) => {
    const pattern = parameterised(text, { a, b }, flags);
    assert.equal(typeof matches(pattern, { a, b }, text), "boolean");
    assert.ok(fixedWords(pattern) >= 0 && placeholdersIn(pattern).every((name) => pattern.includes(`{{${name}}}`)));
    assert.equal(filled("{{a}}{{b}}", { a, b }), a + b);
    assert.ok(matches("{{*}}", {}, text));
    assert.ok(!matches("{{a}}", { a }, `${a} and other words`));
  });
});

// A parser that took quadratic time would not get through these, and one that recursed would throw.
Deno.test("very long and very deep inputs are read or refused", async (test) => {
  const long = (...units) => units.flatMap((unit) => ["", "!"].map((end) => unit.repeat(3e5 / unit.length) + end));
  const deep = ["[".repeat(1e5) + "]".repeat(1e5), `${'{"a":'.repeat(1e5)}1${"}".repeat(1e5)}`];
  const deepIn = (good) =>
    placesIn(good).flatMap((path) => {
      const copy = structuredClone(good);
      path.slice(0, -1).reduce((it, key) => it[key], copy)[path.at(-1)] = "HERE";
      return deep.map((json) => JSON.stringify(copy).replace('"HERE"', json));
    });
  const readLogin = (text) => parseLogin(Buffer.from(text));
  const cases = {
    "messages": [
      (text) => frame(Buffer.from(text)),
      [...long("[", " ", "\r\n", '"'), ...deep, ...deepIn({ jsonrpc: "2.0", id: 1, method: "m", params: 1 })],
    ],
    "keys": [parseChord, long("+", "a+", "Shift+", " ")],
    "cookie files": [
      readLogin,
      [...long(" ", "\n", "\r", "#", "# a\n", "a ", "\t", "[", '["\\', "[,  ", "`"), `[${" ".repeat(3e5)},x`],
    ],
    "deep cookie files": [readLogin, [...deep, ...deepIn({ cookies: [COOKIE], origins: [ORIGIN] })]],
    "cookie fields": [
      ([field, text]) => readLogin(JSON.stringify([{ ...COOKIE, [field]: text }])),
      Object.keys(COOKIE).flatMap((field) =>
        [...long(" ", "1", ":", "a.", "="), `(http,${"a".repeat(3e5)}`].map((text) => [field, text])
      ),
    ],
    "domain patterns": [parsePattern, long(".", "a.", "a", "*.", ":", "[", "-").flatMap((it) => [it, `a${it}a`])],
    "hosts": [(host) => permitsHost([{ blocked: ["*.a"] }], `a${host}a`), long(".", "a.", "1")],
    "skills": [(json) => plan(JSON.parse(json)), deepIn(SKILL)],
    "skill patterns": [
      (text) => [matches("{{*}} a {{*}} {{#}} b", {}, text), matches(text, {}, "a 1"), filled(text, {})],
      long("a ", "1.", "{{", "{{a", "{{*}}", "字"),
    ],
    "skill parameters": [
      (text) => parameterised(text, { a: text.slice(0, 1e5), b: "a a" }, "i"),
      long("a ", "{{", "("),
    ],
  };
  for (const [name, [read, inputs]] of Object.entries(cases)) {
    await test.step(name, async () => {
      for (const input of inputs) await attempt(() => read(input));
    });
  }
});
