import assert from "node:assert/strict";
import { load, openWith } from "../../support/packages.ts";

const XTERM = load("@xterm/xterm/css/xterm.css", "@xterm/xterm/lib/xterm.js", "@xterm/addon-webgl/lib/addon-webgl.js");
const TOP = "term.buffer.active.viewportY";

async function withTerminal(renderer, around = "") {
  const page = await openWith(`${XTERM}${around}<div id=box></div>${around}<script>
    term = new Terminal(); term.open(box); sent = "";
    ${renderer === "WebGL" ? "term.loadAddon(new WebglAddon.WebglAddon())" : ""}
    term.onData((data) => sent += data);
    for (let line = 0; line < 900; line++) term.writeln("line " + line + ".");
  </script>`);
  // It takes in what is written a part at a time.
  await page.call("browser_wait", { expression: `${TOP} === 877` });
  return page;
}

for (const renderer of ["rows", "WebGL"]) {
  Deno.test(`the history of a terminal drawn with ${renderer} scrolls, and the reply shows it`, async () => {
    await using page = await withTerminal(renderer);
    const drawn = renderer === "rows" ? ".xterm-rows" : ".xterm-link-layer";
    for (const selector of ["textarea", "#box", drawn, undefined]) {
      const before = await page.evaluate(TOP);
      const { text } = await page.call("browser_scroll", { selector, dy: -300 });
      const top = await page.evaluate(TOP);
      assert.ok(before - top > 10 && before - top < 24, `${selector}: from ${before} to ${top}`);
      assert.match(text, new RegExp(`^scrolled the terminal[^]*line ${top}\\.`));
    }
    assert.match((await page.call("browser_scroll", { until: "line 700.", dy: -1 })).text, /line 700\./);
    assert.match((await page.call("browser_scroll", { to: "top" })).text, /line 0\./);
    assert.match((await page.call("browser_scroll", { dy: -300 })).text, /^the terminal shows the same rows/);
    assert.match((await page.fails("browser_scroll", { until: "line 900.", dy: -1 })).message, /to the top/);
    assert.match((await page.call("browser_scroll", { to: "bottom" })).text, /line 899\./);
    assert.deepEqual(await page.evaluate(`[${TOP}, sent, term.hasSelection()]`), [877, "", false]);
  });

  Deno.test(`a long page and its terminal drawn with ${renderer} scroll apart`, async () => {
    await using page = await withTerminal(renderer, `<p style="height: 2000px">Notes</p>`);
    await page.call("browser_scroll", { dy: 1900 });
    assert.deepEqual(await page.evaluate(`[scrollY, ${TOP}]`), [1900, 877]);
    assert.match((await page.call("browser_scroll", { selector: "#box", to: "top" })).text, /line 0\./);
    assert.deepEqual(await page.evaluate(`[scrollY, ${TOP}]`), [1900, 0]);
  });
}

Deno.test("a canvas that cannot be read is not said to have moved or stayed", async () => {
  await using page = await withTerminal("WebGL");
  await page.evaluate("term.selectAll()");
  assert.match((await page.call("browser_scroll", { dy: -300 })).text, /^turned the wheel[^]*cannot be read now/);
  assert.deepEqual(await page.evaluate(`[${TOP} < 877, term.hasSelection()]`), [true, true]);
});
