import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { PassThrough, Writable } from "node:stream";
import * as fc from "fast-check";
import { LineSplitter, type Oversized } from "../../src/serve/lines.ts";
import { type Handler, Peer } from "../../src/serve/peer.ts";
import type { Json } from "../support/stdio.ts";

const SEED = { seed: 20_240_229, numRuns: 300 };
const cuts = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

function split(text: string, sizes: number[], maxBytes = 1e6): (string | Oversized)[] {
  const lines: (string | Oversized)[] = [];
  const splitter = new LineSplitter(maxBytes, (line) => lines.push(line));
  const bytes = Buffer.from(text);
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    splitter.push(bytes.subarray(at, at += sizes[turn % sizes.length]!));
  }
  splitter.endLine();
  return lines;
}

const echo: Handler = {
  answer: ({ method, params }, deadline) =>
    method === "hang" ? deadline.race(new Promise(() => {})) : Promise.resolve({ result: params ?? null }),
  inputEnded() {},
};

/** What a peer that echoes parameters answers to `input`, through an output that is slow to take it. */
async function exchange(input: string | Uint8Array, maxBytes?: number): Promise<Json[]> {
  let written = "";
  const output = new Writable({
    write: (chunk, _encoding, done) =>
      void setImmediate(() => {
        written += chunk;
        done();
      }),
  });
  await new Peer(new PassThrough().end(input), output, maxBytes).serve(echo);
  return written.split("\n").slice(0, -1).map((line) => JSON.parse(line));
}

const message = (members: object): string => JSON.stringify({ jsonrpc: "2.0", method: "echo", ...members });

Deno.test("lines come out whole however the bytes are cut", async () => {
  const lines = fc.array(fc.string({ unit: "grapheme" }).map((text) => JSON.stringify(text)));
  const ending = fc.constantFrom("\n", "\r\n", "\n\n", "\n \t\r\n");
  await fc.assert(
    fc.property(lines, ending, fc.constantFrom("", "\uFEFF"), cuts, (lines, ending, mark, sizes) => {
      assert.deepEqual(split(mark + lines.join(ending), sizes), lines);
    }),
    SEED,
  );
});

Deno.test("only the ends of an oversized line are kept, and its neighbours are unharmed", async () => {
  const lines = fc.array(fc.stringMatching(/^[a-z]{1,600}$/, { size: "max" }));
  await fc.assert(
    fc.property(lines, cuts, (lines, sizes) => {
      const expected = lines.map((line) =>
        line.length <= 300 ? line : { bytes: line.length, head: line.slice(0, 256), tail: line.slice(-256) }
      );
      assert.deepEqual(split(lines.join("\n"), sizes, 300), expected);
    }),
    SEED,
  );
});

Deno.test("a request is still answered after any bytes or any JSON", async () => {
  const noise = fc.oneof(fc.uint8Array(), fc.json().map((json) => Buffer.from(json)));
  await fc.assert(
    fc.asyncProperty(noise, async (bytes) => {
      const answers = await exchange(Buffer.concat([bytes, Buffer.from(`\n${message({ id: "last", params: [1] })}`)]));
      assert.deepEqual(answers.find(({ id }) => id === "last").result, [1]);
      for (const { id, error } of answers.flat()) assert.ok(id === "last" || [-32700, -32600].includes(error.code));
    }),
    SEED,
  );
});

Deno.test("a malformed request is refused under its id, if that can be read", async () => {
  const cases: [string, unknown, number][] = [
    ["{nope", null, -32700],
    ["7", null, -32600],
    ["[]", null, -32600],
    [message({ id: 1, jsonrpc: "1.0" }), 1, -32600],
    [message({ id: "a", method: 5 }), "a", -32600],
    [message({ id: 0, params: "text" }), 0, -32600],
    [message({ id: {} }), null, -32600],
    [`[${"1,".repeat(10_000)}1]`, null, -32600],
  ];
  for (const [line, id, code] of cases) {
    assert.deepEqual((await exchange(line)).map((answer) => [answer.id, answer.error.code]), [[id, code]], line);
  }
});

Deno.test("a batch gets one array, and notifications and stray answers get nothing", async () => {
  const [batch] = await exchange(`[${message({ id: 1 })},${message({})},4,${message({ id: 2, params: { a: 1 } })}]`);
  assert.deepEqual(batch.map((it: Json) => [it.id, it.error?.code ?? it.result]), [
    [1, null],
    [null, -32600],
    [2, { a: 1 }],
  ]);
  assert.deepEqual(await exchange(`${message({})}\n[${message({})}]\n{"jsonrpc":"2.0","id":1,"result":{}}`), []);
});

Deno.test("an oversized message is refused under its own id, never one from its parameters", async () => {
  const params = { id: 99, filler: "x".repeat(2000), last: { a: 1, id: 98 } };
  const lines = [message({ id: 1, params }), JSON.stringify({ params, jsonrpc: "2.0", id: "b" }), message({ params })];
  const answers = await exchange(lines.join("\n"), 1000);
  assert.deepEqual(answers.map(({ id }) => id), [1, "b", null]);
  assert.ok(answers.every(({ error }) => error.data.code === "LIMIT_EXCEEDED"));
});

Deno.test("$/cancelRequest gets the call answered, and notifications/cancelled gets it dropped", async () => {
  const answers = await exchange([
    message({ id: 1, method: "hang" }),
    message({ id: 2, method: "hang" }),
    message({ method: "$/cancelRequest", params: { id: 1 } }),
    message({ method: "notifications/cancelled", params: { requestId: 2 } }),
    message({ method: "$/cancelRequest", params: { id: 3 } }),
  ].join("\n"));
  assert.deepEqual(answers.map(({ id, error }) => [id, error.code, error.data.code]), [[1, -32800, "CANCELED"]]);
});
