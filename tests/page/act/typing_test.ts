import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

Deno.test("fill replaces a controlled input's value with trusted input", async () => {
  await using page = await open(`<input id=f aria-label=Name value=Old><script>
    let state = f.value, trusted = true;
    addEventListener("input", (event) => { trusted &&= event.isTrusted; state = f.value; setTimeout(() => f.value = state) });
  </script>`);
  const reply = await page.call("browser_fill", { ref: refIn(page.first, "textbox", "Name"), text: "Zoë 👩‍🚀" });
  assert.equal(reply.value, "Zoë 👩‍🚀");
  assert.deepEqual(await page.evaluate("[state, trusted]"), ["Zoë 👩‍🚀", true]);

  await page.call("browser_fill", { selector: "#f", text: "" });
  assert.equal(await page.evaluate("state"), "");
});

Deno.test("fill works in a mask that reads keys and moves the caret after focus", async () => {
  await using page = await open(`<input id=f value="111-222"><script>
    let digits = "111222";
    const draw = () => f.value = digits.replace(/^(...)(.)/, "$1-$2");
    f.onfocus = () => setTimeout(() => f.setSelectionRange(9, 9), 30);
    f.oninput = draw;
    f.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      if (f.selectionStart < f.selectionEnd) digits = "";
      if (/^\\d$/.test(event.key) && digits.length < 6) digits += event.key;
      event.preventDefault();
      draw();
    };
  </script>`);
  const reply = await page.call("browser_fill", { selector: "#f", text: "415555" });
  assert.match(reply.text, /which shows "415-555"/);
  assert.equal(await page.evaluate("digits"), "415555");
});

Deno.test("fill fails when the value is cut short or put back", async () => {
  await using page = await open(`<input id=short maxlength=3>
    <input id=back value=Kept oninput="setTimeout(() => this.value = 'Kept', 100)">`);
  const cut = await page.fails("browser_fill", { selector: "#short", text: "abcdef" });
  assert.deepEqual([cut.code, cut.outcome, cut.details.value], ["NOT_ACTIONABLE", "done", "abc"]);
  assert.match((await page.fails("browser_fill", { selector: "#back", text: "New" })).message, /now holds "Kept"/);
});

Deno.test("fill replaces all of a rich editor, and type adds to its end", async () => {
  await using page = await open(`<div id=f contenteditable><p>One <b>two</b></p><p>Three</p></div><input id=other>`);
  await page.call("browser_fill", { selector: "#f b", text: "New\ntext" });
  await page.call("browser_click", { selector: "#other" });
  await page.call("browser_type", { selector: "#f", text: "!" });
  assert.deepEqual((await page.evaluate("f.innerText")).split(/\n+/), ["New", "text!"]);
});

Deno.test("fill sets a date, and refuses what a date or number cannot hold", async () => {
  await using page = await open(
    `<input id=day type=date onchange="window.changed = value"><input id=n type=number value=4>`,
  );
  await page.call("browser_fill", { selector: "#day", text: "2031-04-17" });
  const failure = await page.fails("browser_fill", { selector: "#day", text: "18/04/2031" });
  assert.deepEqual([failure.outcome, failure.hint], ["not_done", "Write it like 2031-04-17"]);
  assert.equal((await page.fails("browser_fill", { selector: "#n", text: "four" })).outcome, "not_done");
  assert.deepEqual(await page.evaluate("[day.value, changed, n.value]"), ["2031-04-17", "2031-04-17", "4"]);
});

Deno.test("a password is in no reply, even once the page reveals it", async () => {
  await using page = await open(`<input id=f type=password aria-label=Password maxlength=12>
    <button onclick="f.type = 'text'">Show</button>`);
  const replies = [
    await page.fails("browser_fill", { selector: "#f", text: "hunter2-is-far-too-long" }),
    await page.call("browser_fill", { selector: "#f", text: "hunter2" }),
    await page.call("browser_type", { text: "xyz" }),
    await page.call("browser_click", { selector: "button" }),
    await page.call("browser_fill_form", { fields: [{ name: "Password", value: "hunter2xyz" }] }),
    await page.call("browser_snapshot"),
  ];
  for (const reply of replies) assert.doesNotMatch(`${reply.message} ${JSON.stringify(reply)}`, /hunter|xyz/);
  assert.equal(await page.evaluate("f.value.length"), 10);
});

Deno.test("a code editor that draws its own lines is shown with numbers, and filled as written", async () => {
  await using page = await open(`<div style="font-family:monospace;position:relative">
      <div style="position:absolute;overflow:hidden;width:3px;height:0"><textarea id=keys style="width:900px"></textarea></div>
      <div id=gutter style="position:absolute;white-space:pre"></div><div id=lines style="margin-left:30px;white-space:pre"></div>
    </div><script>
    let code = "", all = false;
    function put(text) {
      code = (all ? "" : code) + text;
      all = false;
      keys.value = "";
      lines.innerHTML = code.split("\\n").map((line) => "<div>" + line + "</div>").join("");
      gutter.innerHTML = code.split("\\n").map((_, i) => "<div>" + (i + 1) + "</div>").join("");
    }
    keys.onkeydown = (event) => all ||= event.key === "a" && (event.ctrlKey || event.metaKey);
    keys.oninput = () => put(keys.value.replaceAll("\\n", "\\n    "));
    keys.onpaste = (event) => { event.preventDefault(); put(event.clipboardData.getData("text/plain")) };
    put("old\\n  7");
  </script>`);
  assert.ok(page.first.text.includes("1| old\\n2|   7"), page.first.text);
  await page.call("browser_fill", { ref: refIn(page.first, "code", ""), text: "if a:\n  b\nc" });
  assert.equal(await page.evaluate("code"), "if a:\n  b\nc");
});

Deno.test("type follows the focus through the boxes of a code", async () => {
  await using page = await open(`<input maxlength=1 oninput="nextElementSibling?.focus()">`.repeat(4));
  await page.call("browser_type", { selector: "input:first-child", text: "4071" });
  assert.equal(await page.evaluate(`[...document.querySelectorAll("input")].map((it) => it.value).join()`), "4,0,7,1");
});

Deno.test("press sends chords and repeats, and refuses what is no key", async () => {
  await using page = await open(`<input id=f value=abcdef><script>
    saves = 0;
    onkeydown = (event) => { if (event.ctrlKey && !event.shiftKey && event.key === "s") saves++, event.preventDefault() };
  </script>`);
  await page.call("browser_press", { selector: "#f", key: "Backspace", repeat: 2 });
  await page.call("browser_press", { key: "Ctrl+S" });
  assert.equal((await page.fails("browser_press", { key: "hello" })).code, "INVALID_PARAMETER");
  assert.deepEqual(await page.evaluate("[f.value, saves]"), ["abcd", 1]);
});

Deno.test("fill moves a drawn slider by its keys, whichever way they go, and refuses what it cannot hold", async () => {
  const slider = (id, keys, max = 100) =>
    `<div id=${id} role=slider tabindex=0 aria-valuemin=0 aria-valuemax=${max} aria-valuenow=0 style="height: 20px"
      onkeydown="this.ariaValueNow = Math.max(0, Math.min(${max}, +this.ariaValueNow + ((${keys})[event.key] ?? 0)))"></div>`;
  await using page = await open(
    slider("plain", "{ ArrowRight: 5, ArrowLeft: -5 }") + slider("mirrored", "{ ArrowRight: -5, ArrowLeft: 5 }") +
      slider("upright", "{ ArrowUp: 5, ArrowDown: -5 }") + slider("fine", "{ ArrowRight: 1, ArrowLeft: -1 }", 9999),
  );
  for (const id of ["plain", "mirrored", "upright"]) {
    for (const text of ["70", "15", "100", "0"]) {
      await page.call("browser_fill", { selector: `#${id}`, text });
      assert.equal(await page.evaluate(`${id}.ariaValueNow`), text);
    }
  }
  for (const [text, outcome] of [["105", "not_done"], ["many", "not_done"], ["", "not_done"], ["42", "done"]]) {
    const failure = await page.fails("browser_fill", { selector: "#plain", text });
    assert.deepEqual([failure.code, failure.outcome], ["NOT_ACTIONABLE", outcome]);
  }
  await page.call("browser_fill", { selector: "#fine", text: "2001" });
  assert.match((await page.fails("browser_fill", { selector: "#fine", text: "4003" })).message, /2001 presses/);
  assert.equal(await page.evaluate("fine.ariaValueNow"), "2002");
});

Deno.test("fill is not misled by a picker that opens under the pointer and previews what is hovered", async () => {
  await using page = await open(`<input id=day><div style="height: 60px"><button id=other>Other</button></div>
    <div id=picker hidden style="position: absolute; top: 30px; width: 300px; height: 80px">June</div><script>
    let typed = "";
    const show = () => day.value = picker.matches(":hover") ? "2026-06-04" : typed;
    day.oninput = () => { typed = day.value; picker.hidden = false; setTimeout(show, 200) };
    picker.onmouseleave = show;
  </script>`);
  await page.call("browser_click", { selector: "#other" });
  assert.equal((await page.call("browser_fill", { selector: "#day", text: "2026-05-06" })).value, "2026-05-06");
  assert.equal(await page.evaluate("day.value"), "2026-05-06");
});

Deno.test("an empty spin button shows no value", async () => {
  await using page = await open(`<input role=spinbutton aria-label=Count>`);
  assert.match(page.first.text, /spinbutton "Count" \[ref=/);
});

Deno.test("fill types over one segment of a date, and keeps digits from running into the next", async () => {
  const segment = (id, most) =>
    `<span id=${id} role=spinbutton contenteditable aria-label=${id} aria-valuemin=1 aria-valuemax=${most}>--</span>`;
  await using page = await open(`<p>${segment("month", 12)}/${segment("day", 31)}</p><script>
    let typed = "";
    addEventListener("focusin", () => typed = "");
    addEventListener("keydown", (event) => {
      event.preventDefault();
      if (!/^\\d$/.test(event.key)) return;
      event.target.textContent = (event.target.ariaValueNow = typed += event.key).padStart(2, "0");
      if (typed.length === 2) event.target.nextElementSibling?.focus();
    });
  </script>`);
  await page.call("browser_fill", { selector: "#month", text: "11" });
  await page.call("browser_fill", { selector: "#day", text: "7" });
  assert.equal((await page.fails("browser_fill", { selector: "#month", text: "1201" })).outcome, "not_done");
  assert.equal(await page.evaluate("month.parentNode.textContent"), "11/07");
});

Deno.test("fill sends no text once selecting it has replaced the editor", async () => {
  await using page = await open(`<div id=old contenteditable onkeydown="this.remove(); other.focus()">Draft</div>
    <input id=other>`);
  assert.equal((await page.fails("browser_fill", { selector: "#old", text: "New" })).outcome, "not_done");
  assert.equal(await page.evaluate("other.value"), "");
});

Deno.test("fill replaces all of an editor that places its caret a moment after it gets the focus", async () => {
  await using page = await open(`<div id=editor contenteditable>Old</div><script>
    let ready = false;
    editor.onfocus = () => setTimeout(() => { ready = true; getSelection().collapse(editor, 1) }, 50);
    editor.onkeydown = (event) => ready || event.preventDefault();
  </script>`);
  await page.call("browser_fill", { selector: "#editor", text: "New" });
  assert.equal(await page.evaluate("editor.innerText"), "New");
});

Deno.test("an editor in any font is filled, and a paste that is taken but not cancelled goes in once", async () => {
  await using page = await open(`<div style="position:relative">
      <div style="position:absolute;overflow:hidden;width:3px;height:0"><textarea id=keys>scratch</textarea></div>
      <div id=lines style="font-family:serif"><pre style="font:inherit">old</pre></div>
    </div><script>
    const taken = [];
    const put = (text) => taken.push(lines.firstChild.textContent = text);
    keys.oninput = () => put(keys.value);
    keys.onpaste = (event) => { event.stopPropagation(); put(event.clipboardData.getData("text/plain")) };
  </script>`);
  assert.doesNotMatch(page.first.text, /scratch/);
  await page.call("browser_fill", { ref: refIn(page.first, "code", ""), text: "new" });
  assert.deepEqual(await page.evaluate("taken"), ["new"]);
});

Deno.test("a typed tab is text, so what follows it stays in the field", async () => {
  await using page = await open(`<textarea id=notes></textarea><button onclick="notes.value = 'sent'">Send</button>`);
  await page.call("browser_type", { selector: "#notes", text: "a\tb\nc" });
  assert.equal(await page.evaluate("notes.value"), "a\tb\nc");
});
