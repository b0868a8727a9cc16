import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const boxes = (attributes, script) =>
  open(`<form>${`<span><input size=1 ${attributes}></span>`.repeat(4)}</form><script>
    const all = [...document.querySelectorAll("input")], code = () => all.map((it) => it.value).join("");
    all.forEach((box, at) => box.oninput = () => { ${script} });
  </script>`);
const FILL = { by: { role: "textbox", nth: 0 }, text: "4821" };
const ADVANCE = "setTimeout(() => all[at + 1]?.focus())";

for (
  const [kind, attributes, script] of [
    ["share out what is pasted", "", "[...box.value].forEach((digit, index) => all[at + index].value = digit)"],
    ["take one key and pass the focus on", "maxlength=1", ADVANCE],
    ["go once they are full", "maxlength=1", `${ADVANCE}; if (code().length === 4) document.forms[0].remove()`],
  ]
) {
  Deno.test(`a code is filled into boxes that ${kind}`, async () => {
    await using page = await boxes(attributes, script);
    await page.call("browser_fill", FILL);
    assert.equal(await page.evaluate("code()"), "4821");
  });
}

Deno.test("boxes that do not pass the focus on are not said to hold the code", async () => {
  await using page = await boxes("maxlength=1", "");
  assert.match((await page.fails("browser_fill", FILL)).message, /did not take/);
  assert.equal(await page.evaluate("code()"), "4");
});

Deno.test("a figure that takes only keys, heard at the root, is typed, and other text is never entered twice", async () => {
  await using page = await open(`<input id=price role=spinbutton value=42><input id=tag><script>
    const tags = [];
    let keyed = false;
    document.onkeydown = () => void (keyed = true);
    document.onkeyup = () => void (keyed = false);
    document.oninput = ({ target }) => {
      if (target === tag) tags.push(tag.value);
      if (!keyed) target.value = "";
    };
  </script>`);
  assert.equal((await page.call("browser_fill", { selector: "#price", text: "17.5" })).value, "17.5");
  await page.fails("browser_fill", { selector: "#tag", text: "red" });
  assert.deepEqual(await page.evaluate("[price.value, tags]"), ["17.5", ["red"]]);
});

Deno.test("text that lands in a field whose picker has just taken the focus counts as filled", async () => {
  await using page = await open(`<input id=day><span id=cell tabindex=0 style="user-select: none">17</span><script>
    let opened = false;
    document.addEventListener("focusin", () => opened ||= !queueMicrotask(() => [cell.focus(), cell.blur()]));
  </script>`);
  await page.call("browser_fill", { selector: "input", text: "04/17/2031" });
  assert.equal(await page.evaluate("day.value"), "04/17/2031");
});

Deno.test("a range behind a drawn slider ends with a real key, which commits it", async () => {
  await using page = await open(`<div style="width: 20px; height: 20px; background: gray">
    <div style="width: 1px; height: 1px; overflow: hidden"><input id=range type=range max=500 step=5 value=20></div></div>
    <script>const committed = []; range.onkeyup = () => void committed.push(range.value)</script>`);
  for (const text of ["300", "0"]) await page.call("browser_fill", { selector: "input", text });
  assert.deepEqual(await page.evaluate("committed"), ["300", "0"]);
});
