import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

Deno.test("fill steps a drawn spin button to a number or to its words, and goes back if it has none such", async () => {
  await using page = await open(
    `<div id=month role=spinbutton tabindex=0 aria-valuemin=0 aria-valuemax=3 aria-valuenow=1
    aria-valuetext=May>May</div><script>
    month.onkeydown = ({ key }) => {
      month.ariaValueNow = Math.max(0, Math.min(3, +month.ariaValueNow + ({ ArrowUp: 1, ArrowDown: -1 }[key] ?? 0)));
      month.textContent = month.ariaValueText = ["April", "May", "June", "July"][month.ariaValueNow];
    };
  </script>`,
  );
  for (const [text, shown] of [["3", "July"], ["april", "April"], ["June", "June"]]) {
    await page.call("browser_fill", { selector: "#month", text });
    assert.equal(await page.evaluate("month.textContent"), shown);
  }
  const failure = await page.fails("browser_fill", { selector: "#month", text: "March" });
  assert.deepEqual([failure.outcome, await page.evaluate("month.textContent")], ["not_done", "June"]);
});

Deno.test("fill moves a slider that shows its value, among others like it", async () => {
  const slider = (name) =>
    `<div><p id=${name}>${name}</p><div role=slider aria-labelledby=${name} tabindex=0 aria-valuenow=40
      onkeydown="this.firstChild.textContent = this.ariaValueNow = +this.ariaValueNow + 1"><span>40</span></div></div>`;
  await using page = await open(["Bass", "Middle", "Treble"].map(slider).join(""));
  await page.call("browser_fill", { by: { role: "slider", name: "Bass" }, text: "47" });
  assert.equal(await page.evaluate("Bass.nextSibling.ariaValueNow"), "47");
});

Deno.test("fill leaves exactly its text in a field that completes inline", async () => {
  await using page = await open(
    `<input id=tree role=combobox aria-autocomplete=both onfocus="className = 'active'"><script>
    tree.onkeyup = ({ key }) => {
      const typed = tree.value.slice(0, tree.selectionStart) || key;
      const found = key.length === 1 && ["Alder", "Rowan"].find((it) => it.toLowerCase().startsWith(typed.toLowerCase()));
      if (found) { tree.value = found; tree.setSelectionRange(typed.length, found.length) }
    };
  </script>`,
  );
  for (const text of ["Rowan", "Ald", "Rose"]) {
    await page.call("browser_fill", { selector: "#tree", text });
    assert.equal(await page.evaluate("tree.value"), text);
  }
});

Deno.test("many lines go in as written, with one real input event", async () => {
  const text = Array.from({ length: 300 }, (_, n) => `${" ".repeat(n % 3)}<b>${n}</b> &amp;  more`).join("\n");
  await using page = await open(`<textarea id=plain>old</textarea><div id=rich contenteditable>old</div>
    <div id=bare contenteditable=plaintext-only>old</div><textarea id=short maxlength=50></textarea>
    <script>const heard = []; oninput = ({ isTrusted }) => heard.push(isTrusted)</script>`);
  const spaced = `\n\t${text}\n\nend\n`;
  await page.call("browser_fill", { selector: "#plain", text: spaced });
  for (const selector of ["#rich", "#bare"]) await page.call("browser_fill", { selector, text });
  assert.deepEqual(
    await page.evaluate(`[plain.value, rich.innerText.replaceAll("\\u00a0", " "), bare.innerText, heard]`),
    [spaced, text, text, [true, true, true]],
  );
  assert.match((await page.fails("browser_fill", { selector: "#short", text })).message, /did not take/);
});

for (
  const [kind, attributes, style, script] of [
    ["lie in the flow", "", "", "city.oninput = () => setTimeout(show, 200)"],
    [
      "close on change",
      "",
      "position: absolute",
      "city.oninput = () => setTimeout(show, 200); city.onchange = city.onblur",
    ],
    [
      "come by a way that cannot be followed",
      "autocomplete=off",
      "position: absolute",
      "setInterval(() => city.value && show(), 700)",
    ],
  ]
) {
  Deno.test(`fill leaves open suggestions with no roles that ${kind}`, async () => {
    await using page = await open(`<input id=city ${attributes}><div id=menu hidden style="${style}"></div><script>
      let closed = false;
      city.onblur = () => closed = menu.hidden = true;
      const show = () => { menu.innerHTML = "<div>Lisbon</div><div>Lisburn</div>"; menu.hidden = closed };
      ${script}</script>`);
    await page.call("browser_fill", { selector: "#city", text: "Lis", wait: { text: "Lisbon" } });
    assert.equal(await page.evaluate("closed"), false);
  });
}

Deno.test("a selected passage reaches an editor that looks only as a button or a key comes up", async () => {
  for (const type of ["mouseup", "keyup"]) {
    await using page = await open(
      `<div contenteditable on${type}="window.chosen = String(getSelection())">By the <i>old</i> mill</div>
      <textarea on${type}="window.chosen = value.slice(selectionStart, selectionEnd)">Over the bridge</textarea>`,
    );
    for (const [selector, text] of [["div", "old mill"], ["textarea", "the bridge"]]) {
      await page.call("browser_select", { selector, text });
      assert.equal(await page.evaluate("chosen"), text);
    }
  }
});
