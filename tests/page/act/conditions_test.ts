import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

Deno.test("a wait and an expectation agree on an element's state, and say what is there instead", async () => {
  await using page = await open("<button id=off disabled>Pay</button><button>Pay</button><p id=note hidden>Note</p>");
  const pay = (nth) => ({ by: { role: "button", name: "Pay", nth } });
  for (const [tool, code] of [["browser_wait", "TIMEOUT"], ["browser_expect", "EXPECTATION_FAILED"]]) {
    await page.call(tool, { ...pay(1), state: "enabled" });
    await page.call(tool, { selector: "#note", state: "attached" });
    for (
      const [args, actual] of [
        [{ ...pay(0), state: "enabled" }, /it is disabled/],
        [{ selector: "#note" }, /it is hidden/],
        [{ selector: "#off", state: "detached" }, /it is attached/],
      ]
    ) {
      const failure = await page.fails(tool, { ...args, timeout_ms: 1000 });
      assert.equal(failure.code, code);
      assert.match(failure.message, actual);
    }
  }
  await page.call("browser_wait", { selector: "button", state: "enabled" });
});
