import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Cursors } from "../../src/base/cursors.ts";
import { diffLines, followedBy, isChanged } from "../../src/snapshot/diff.ts";
import { bare, clip, quote } from "../../src/base/text.ts";
import { formatDiff } from "../../src/page/observe/format_diff.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 20261225, numRuns: 300 });
const hostile = fc.array(
  fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\n", "\r", "\u2028", '"', "\\", "[ref=e1]", " cursor=c1", "re\u200bf=e2"),
  ),
)
  .map((parts) => parts.join(""));
const line = ([id, words]) => ({
  key: `k${id}`,
  depth: 0,
  item: { id, role: "button", name: words, states: {}, children: [] },
  words,
  text: `- button ${quote(words)} [ref=e${id}]`,
  element: { ref: `e${id}`, states: [] },
});
const lines = fc.uniqueArray(fc.tuple(fc.nat(30), fc.constantFrom("a", "b", "c".repeat(90))), {
  selector: ([id]) => id,
  maxLength: 30,
}).map((all) => all.map(line));

Deno.test("escaped text stays on its line and holds no ref or cursor", async () => {
  await check(
    hostile,
    (text) => assert.doesNotMatch(`${quote(text)} ${bare(text)}`, /[\n\r\u2028\u2029]|\b(ref|cursor)=/),
  );
  await check(hostile, (text) => assert.equal(typeof JSON.parse(quote(text)), "string"));
});

Deno.test("clipping keeps to its length and splits no character", async () => {
  await check(fc.string({ unit: "binary" }), fc.integer({ min: 1, max: 20 }), (text, length) => {
    assert.ok(clip(text, length).length <= length && clip(text, length).isWellFormed());
  });
});

Deno.test("a diff, applied to the lines before, gives the lines after", async () => {
  await check(lines, lines, (before, after) => {
    const diff = diffLines(before, after);
    const touched = new Set([...diff.removed, ...diff.was.values()].map(({ key }) => key));
    const untouched = before.filter(({ key }) => !touched.has(key)).map(({ text }) => text);
    const reported = new Set([...diff.added.filter((it) => !diff.context.has(it)), ...diff.was.keys()]);
    assert.deepEqual(untouched, after.filter((it) => !reported.has(it)).map(({ text }) => text));
    assert.equal(isChanged(diff), JSON.stringify(before) !== JSON.stringify(after));
  });
});

Deno.test("a report keeps to any budget, and says so when it is cut", async () => {
  await check(lines, lines, fc.integer({ min: 400, max: 3000 }), (before, after, budget) => {
    const diff = diffLines(before, after);
    const { text, hasMore, elements } = formatDiff({ head: ["clicked"], diff }, budget, new Cursors());
    assert.ok(text.length <= budget);
    assert.equal(hasMore, elements.length < diff.added.length + diff.updated.length);
  });
});

Deno.test("two diffs in a row, joined, give the last lines", async () => {
  await check(lines, lines, lines, (first, second, third) => {
    const { added, updated, removed, was } = followedBy(diffLines(first, second), diffLines(second, third));
    const texts = new Map(first.map(({ key, text }) => [key, text]));
    for (const { key } of [...removed, ...[...added, ...updated].flatMap((it) => was.get(it) ?? [])]) texts.delete(key);
    for (const { key, text } of [...added, ...updated]) texts.set(key, text);
    assert.deepEqual([...texts.values()].sort(), third.map(({ text }) => text).sort());
  });
});
