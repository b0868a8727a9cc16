import assert from "node:assert/strict";
import { hasAged } from "../../../src/injected/identity/ageing.ts";
import { open, refIn } from "../../support/page.ts";

const ROWS = [
  "林芳芳",
  "来自王芳芳的订单",
  "<mark>Ann</mark>a Holm",
  "Eva-Lena Berg",
  "INV-1042, $1,250.00",
  `Unpaid <span style="opacity: 0">Paid</span>`,
  "12<td>34",
];
const FOUND = {
  "林芳芳": 0,
  "订单": 1,
  "anna": 2,
  "Berg": 3,
  "Eva-Lena": 3,
  "1042": 4,
  "$1,250.00": 4,
  "Unpaid": 5,
  "12 | 34": 6,
};
const NOT_FOUND = ["林芳", "林", "芳芳", "王芳", "Ann", "Lena", "250", "Paid", "1234"];

Deno.test("row finds whole words of seen text, and never part of a name", async () => {
  await using page = await open(
    `<table>${ROWS.map((it) => `<tr><td>${it}<td><button>Delete</button>`).join("")}</table>`,
  );
  const refsFor = async (row) =>
    (await page.call("browser_query", { by: { role: "button", name: "Delete" }, row })).elements.map(({ ref }) => ref);
  for (const [row, nth] of Object.entries(FOUND)) {
    assert.deepEqual(await refsFor(row), [refIn(page.first, "button", "Delete", nth)], row);
  }
  for (const row of NOT_FOUND) assert.deepEqual(await refsFor(row), [], row);
});

Deno.test("a relative time may only age", () => {
  const aged = [["59 seconds ago", "1 minute ago"], ["just now", "2 min ago"], ["today", "yesterday"], [
    "in 2 days",
    "in 1 day",
  ]];
  const other = [["in 30 days", "now"], ["today", "in 3 weeks"], ["3 minutes ago", "2 minutes ago"], [
    "2h ago",
    "3 years ago",
  ]];
  for (const [then, now] of aged) assert.ok(hasAged(then, now, 0), `${then}, ${now}`);
  for (const [then, now] of other) assert.ok(!hasAged(then, now, 0), `${then}, ${now}`);
  assert.ok(hasAged("in 30 minutes", "now", 30 * 60_000));
});

Deno.test("a control that is awaited may be enabled with its note, but not with another record", async () => {
  for (const [note, expected] of [["Ready", true], ["Refund of $48 for Bo", false]]) {
    await using page = await open(`<form onsubmit="return false"><h2>Review</h2><p id=note>Checking</p>
      <button id=go disabled onclick="window.sent = true">Send</button></form><script>window.sent = false</script>`);
    await page.evaluate(`void setTimeout(() => { note.textContent = "${note}"; go.disabled = false }, 1500)`);
    await page.call("browser_click", { ref: refIn(page.first, "button", "Send") }).catch(({ code }) =>
      assert.equal(code, "STALE_REF")
    );
    assert.equal(await page.evaluate("sent"), expected, note);
  }
});
