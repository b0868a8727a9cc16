import assert from "node:assert/strict";
import * as fc from "fast-check";
import { keyFor, MODIFIERS, parseChord } from "../../../cdp/keys.ts";
import { took } from "../../../src/page/act/values.ts";

const SEEDED = { seed: 20310417, numRuns: 500 };
const digits = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(..."0123456789"), minLength, maxLength });
const shows = (wanted: string, value: string): boolean => took(wanted, { value, kind: "text" });
const phone = (number: string): string => `(${number.slice(0, 3)}) ${number.slice(3, 6)}-${number.slice(6)}`;

Deno.test("a mask may format digits, but not lose or change one", async () => {
  await fc.assert(
    fc.property(digits(10, 10), fc.nat(9), (number, at) => {
      const changed = [...number].with(at, String((Number(number[at]) + 1) % 10)).join("");
      assert.ok(shows(number, phone(number)));
      assert.ok(shows(number, `+1 ${phone(number)}`));
      assert.ok(!shows(number, phone(changed)));
      assert.ok(!shows(number, phone(number.slice(0, 9))));
    }),
    SEEDED,
  );
});

Deno.test("an amount may be written in any locale, but not move its point", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), fc.constantFrom("en-US", "de-DE", "fr-FR"), (cents, locale) => {
      const written = (amount: number): string => amount.toLocaleString(locale, { style: "currency", currency: "EUR" });
      assert.ok(shows(String(cents / 100), written(cents / 100)));
      assert.ok(!shows(String(cents), written(cents / 100)));
      assert.ok(!shows(String(cents / 100), written(cents)));
      assert.ok(!shows(String(-cents), written(cents)));
      assert.ok(!shows(String(cents), `-${cents}`));
    }),
    SEEDED,
  );
});

Deno.test("a mask may pad the parts of a date, a time or an amount, but not move digits between them", () => {
  const kept = [
    ["1/2/2027", "01/02/2027"],
    ["01-02-2027", "01/02/2027"],
    ["01/02/2027", "1/2/2027"],
    ["03042027", "03/04/2027"],
    ["9:30", "09:30"],
    ["9:30 pm", "09:30 PM"],
    ["12/27", "12 / 27"],
    ["1,250", "$1,250.00"],
    ["12,5", "12,50 €"],
    ["12-34-56", "123456"],
    ["06.12.34.56.78", "061 234 5678"],
    ["4111-1111-1111-1111", "4111 1111 1111 1111"],
  ];
  const changed = [
    ["1/2/2027", "12/20/27"],
    ["1/2/2027", "122027"],
    ["2027-01-02", "20/27/0102"],
    ["1/2/27", "01/02/0027"],
    ["1 2 2027", "12/20/27"],
    ["1/27", "12/7"],
    ["1:30", "13:0"],
    ["1:30 pm", "13:0 PM"],
    ["1:30 pm", "01:30 AM"],
    ["12,50", "1,250"],
    ["$1,250", "$12.50"],
    ["1,250.5", "12,505"],
    ["12.5%", "125%"],
    ["10.1.2.30", "101.230"],
  ];
  assert.deepEqual(kept.filter(([wanted, value]) => !shows(wanted, value)), []);
  assert.deepEqual(changed.filter(([wanted, value]) => shows(wanted, value)), []);
});

Deno.test("text that was cut short or added to did not take", async () => {
  const kinds = fc.constantFrom("text", "rich", "code");
  await fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{1,8}( [a-z]{1,8}){1,4}$/), kinds, (text, kind) => {
      assert.ok(took(text, { value: text, kind }));
      assert.ok(!took(text, { value: text.slice(0, -1), kind }));
      assert.ok(!took(text, { value: `old${text}`, kind }));
      assert.ok(!took("", { value: text, kind }));
    }),
    SEEDED,
  );
});

Deno.test("long code is judged by the lines that are drawn, and short code by its indentation too", () => {
  const lines = Array.from({ length: 100 }, (_, index) => `line(${index});`);
  const drawn = (shown: string[]): boolean => took(lines.join("\n"), { value: shown.join("\n"), kind: "code" });
  assert.ok(drawn([lines[0], ...lines.slice(80)]));
  assert.ok(!drawn([...lines.slice(80), "}"]));
  assert.ok(!drawn(lines.slice(0, 3)));
  assert.ok(!took("if a:\n  b\nc", { value: "if a:\n  b\n  c", kind: "code" }));
});

Deno.test("every character has a key that types it, alone or in a chord", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme-ascii", minLength: 1, maxLength: 1 }), (character) => {
      assert.equal(keyFor(character).text, character);
      assert.deepEqual(parseChord(character), { key: keyFor(character), modifiers: [] });
      assert.equal(parseChord(`Control+${character}`)?.key.code, keyFor(character).code);
    }),
    SEEDED,
  );
});

Deno.test("a chord's modifiers may come in any order and case", async () => {
  const keys = fc.constantFrom("Enter", "F5", "ArrowUp", "Tab");
  await fc.assert(
    fc.property(fc.shuffledSubarray([...MODIFIERS]), keys, fc.boolean(), (held, key, lower) => {
      const text = [...held, key].join("+");
      const chord = parseChord(lower ? text.toLowerCase() : text);
      assert.deepEqual([chord?.modifiers, chord?.key.key], [held.toSorted(), key]);
      assert.equal(parseChord(`Hyper+${text}`), undefined);
    }),
    SEEDED,
  );
});

Deno.test("a number may be written without its zero, or with a sign or a bare point", () => {
  for (const [wanted, value] of [[".5", "0.50"], ["-.5", "-0.50"], ["+5", "5.00"], ["5.", "5.00"], ["0.5", "$.50"]]) {
    assert.ok(shows(wanted, value), `${wanted} as ${value}`);
  }
  for (const [wanted, value] of [[".5", "5"], ["5", ".5"], ["+5", "-5"], ["5.", "0.05"]]) {
    assert.ok(!shows(wanted, value), `${wanted} as ${value}`);
  }
});
