import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { open, refIn } from "./support/page.ts";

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

const OPTIONS = "<option value=f>Fragile<option value=h>Heavy<option value=c>Cold<option disabled>Urgent";

Deno.test("select chooses by label or value in a native list, and names what is on offer", async () => {
  await using page = await open(`<select id=one onchange="window.changed = value">${OPTIONS}</select>
    <select id=many multiple>${OPTIONS}</select>`);
  await page.call("browser_select", { selector: "#one", values: ["Heavy"] });
  await page.call("browser_select", { selector: "#many", values: ["Heavy"] });
  assert.deepEqual((await page.call("browser_select", { selector: "#many", values: ["f", "Cold"] })).value, [
    "Fragile",
    "Cold",
  ]);
  assert.match(
    (await page.fails("browser_select", { selector: "#one", values: ["Light"] })).hint,
    /"Fragile", "Heavy"/,
  );
  assert.match((await page.fails("browser_select", { selector: "#one", values: ["Urgent"] })).message, /disabled/);
  assert.equal(
    (await page.fails("browser_select", { selector: "#one", values: ["f", "c"] })).code,
    "INVALID_PARAMETER",
  );
  assert.deepEqual(await page.evaluate("[changed, [...many.selectedOptions].map((it) => it.value)]"), ["h", [
    "f",
    "c",
  ]]);
});

Deno.test("select types to find an option, and clears what it typed if there is none", async () => {
  await using page = await open(`<input id=f role=combobox aria-controls=offers><ul id=offers role=listbox></ul><script>
    f.oninput = () => setTimeout(() => offers.innerHTML = ["Oslo East", "Oslo", "Osaka"]
      .filter((it) => f.value && it.startsWith(f.value)).map((it) => "<li role=option>" + it).join(""), 50);
    offers.onclick = ({ target }) => { f.value = window.chosen = target.textContent; offers.innerHTML = "" };
  </script>`);
  const failure = await page.fails("browser_select", { selector: "#f", values: ["Paris"] });
  assert.deepEqual([failure.code, failure.outcome, await page.evaluate("f.value")], [
    "ELEMENT_NOT_FOUND",
    "not_done",
    "",
  ]);
  await page.call("browser_select", { selector: "#f", values: ["Oslo"] });
  assert.equal(await page.evaluate("chosen"), "Oslo");
});

Deno.test("select leaves a listbox's chosen option chosen", async () => {
  await using page = await open(`<ul role=listbox aria-multiselectable=true
    onclick="event.target.ariaSelected = event.target.ariaSelected !== 'true'">
    <li role=option aria-selected=true>Red<li role=option>Green<li role=option>Blue</ul>`);
  await page.call("browser_select", { selector: "ul", values: ["Red", "Blue"] });
  const chosen = `[...document.querySelectorAll("[aria-selected=true]")].map((it) => it.textContent)`;
  assert.deepEqual(await page.evaluate(chosen), ["Red", "Blue"]);
});

/** A multiple choice whose chips fill its middle and go when pressed, and whose list stays open until it is left. */
const chips = (native: string): string =>
  `${native}
  <div id=box role=combobox aria-label=Tags aria-expanded=false aria-controls=offers style="display:flex;width:300px">
    <div id=held style="display:flex;flex:1"></div><input id=search size=3></div>
  <div id=offers role=listbox style="position:absolute" hidden></div><script>
  let chosen = ["Fragile"];
  const items = (labels, more) => labels.map((it) => "<div role=option " + more + ">" + it + "</div>").join("");
  function draw() {
    held.innerHTML = items(chosen, "aria-selected=true style=flex:1");
    offers.innerHTML = items(["Fragile", "Heavy", "Cold"].filter((it) => !chosen.includes(it)), "");
    for (const option of document.querySelectorAll("option")) option.selected = chosen.includes(option.label);
  }
  search.onfocus = search.onblur = ({ type }) => box.ariaExpanded = !(offers.hidden = type === "blur");
  held.onclick = ({ target }) => draw(chosen = chosen.filter((it) => it !== target.textContent));
  offers.onmousedown = (event) => event.preventDefault();
  offers.onclick = ({ target }) => draw(chosen.push(target.textContent));
  draw();
  </script>`;

Deno.test("select keeps a widget's chips, and closes its list", async () => {
  await using page = await open(chips(""));
  await page.call("browser_select", { ref: refIn(page.first, "combobox", "Tags"), values: ["Fragile", "Cold"] });
  assert.deepEqual(await page.evaluate("[chosen, offers.hidden]"), [["Fragile", "Cold"], true]);

  const failure = await page.fails("browser_select", { selector: "#box", values: ["Heavy", "Wet"] });
  assert.equal(failure.outcome, "done");
  assert.match(failure.hint, /Selected before that: "Heavy"/);
});

Deno.test("select on a hidden native list goes through its widget, and says what else it holds", async () => {
  await using page = await open(chips(`<select multiple tabindex=-1 style="opacity:0">${OPTIONS}</select>`));
  const reply = await page.call("browser_select", { selector: "select", values: ["h"] });
  assert.match(reply.text, /also holds "Fragile"/);
  await page.call("browser_select", { selector: "#box", values: ["c"] });
  assert.deepEqual(await page.evaluate("chosen"), ["Fragile", "Heavy", "Cold"]);
});

Deno.test("check clicks only when it must, and fails if the page refuses", async () => {
  await using page = await open(`<label><input id=terms type=checkbox hidden onclick="clicks++">Terms</label>
    <input id=locked type=checkbox onclick="return false"><script>clicks = 0</script>`);
  const ref = refIn(page.first, "checkbox", "Terms");
  await page.call("browser_check", { ref });
  assert.match((await page.call("browser_check", { ref })).text, /already checked/);
  assert.deepEqual(await page.evaluate("[terms.checked, clicks]"), [true, 1]);
  assert.match((await page.fails("browser_check", { selector: "#locked" })).message, /still unchecked/);
});

const ORDER = `<form action=/sent><label>Customer <input name=who></label><select name=tag>${OPTIONS}</select>
  <label><input type=radio name=ship value=road checked>Road</label><label><input type=radio name=ship value=air>By air</label>
  <input type=checkbox name=gift><button>Send</button></form>`;

Deno.test("fill_form sets every kind of field, and submits", async () => {
  await using page = await open({ "/": ORDER, "/sent": "<h1>Sent</h1>" });
  const values = { Customer: "Ada", tag: "Cold", ship: "By air", gift: "true" };
  const fields = Object.entries(values).map(([name, value]) => ({ name, value }));
  assert.match((await page.call("browser_fill_form", { fields, submit: true })).text, /heading "Sent"/);
  assert.ok(page.site.requests.includes("GET /sent?who=Ada&tag=c&ship=air&gift=on"), page.site.requests.join());
});

Deno.test("fill_form does not submit when a field fails, and says which", async () => {
  await using page = await open(ORDER);
  const fields = [{ name: "tag", value: "Wet" }, { name: "ship", value: "sea" }, { name: "who", value: "Ada" }];
  const failure = await page.fails("browser_fill_form", { fields, submit: true });
  assert.deepEqual(failure.details.fields.map(({ ok }) => ok), [false, false, true]);
  assert.deepEqual(await page.evaluate("[location.pathname, document.forms[0].who.value]"), ["/", "Ada"]);
});

Deno.test("upload goes through an input or its button, and only from a file root", async () => {
  await using page = await open(`<input id=shown type=file multiple><input id=unseen type=file hidden>
    <button onclick="unseen.click()">Attach</button>`);
  const paths = ["a.txt", "b.txt"];
  for (const name of paths) writeFileSync(join(page.dir, name), `in ${name}`);
  await page.call("browser_upload", { selector: "#shown", paths });
  assert.match((await page.fails("browser_upload", { selector: "#unseen", paths })).message, /takes one file/);
  await page.call("browser_upload", { ref: refIn(page.first, "button", "Attach"), paths: ["b.txt"] });
  assert.equal(
    (await page.fails("browser_upload", { selector: "#shown", paths: ["../c.txt"] })).code,
    "PATH_NOT_ALLOWED",
  );
  const contents = "Promise.all([...shown.files, ...unseen.files].map((file) => file.text()))";
  assert.deepEqual(await page.evaluate(contents), ["in a.txt", "in b.txt", "in b.txt"]);
});

Deno.test("scroll moves the pane at a target and not the page, and says when nothing moved", async () => {
  await using page = await open(
    `<div id=pane style="height:100px;overflow:auto"><p style="height:900px;margin:0">Terms</div>
    <p style="height:3000px">Rest`,
  );
  await page.call("browser_scroll", { selector: "#pane", to: "bottom" });
  assert.match(
    (await page.call("browser_scroll", { selector: "#pane", dy: 50 })).text,
    /did not move: y is 800 of 800/,
  );
  assert.deepEqual(await page.evaluate("[pane.scrollTop, scrollY]"), [800, 0]);
  await page.call("browser_scroll", { dy: 300 });
  assert.equal(await page.evaluate("scrollY"), 300);
});

/** 300 rows, of which 12 are drawn. With a delay, each shows a stand-in for that long first. */
const virtualList = (delay: number): string =>
  `<div id=pane style="height:200px;overflow:auto"><div id=rows style="height:6000px;position:relative"></div></div><script>
  let timer;
  function draw(loaded) {
    const first = Math.floor(pane.scrollTop / 20);
    rows.innerHTML = Array.from({ length: Math.min(12, 300 - first) }, (_, i) => first + i).map((i) =>
      '<div style="position:absolute;height:20px;top:' + i * 20 + 'px"><b>' + i + "</b> <i>" +
      (loaded ? "Parcel " + i + "." : "Loading…") + "</i></div>").join("");
  }
  pane.onscroll = () => { draw(${!delay}); clearTimeout(timer); timer = setTimeout(draw, ${delay}, true) };
  draw(true);
  </script>`;

Deno.test("scroll finds a row of a virtual list in either direction, or says that it reached the end", async () => {
  await using page = await open(virtualList(0));
  assert.match(page.first.text, /rows=12 of about 300/);
  assert.match((await page.call("browser_scroll", { selector: "#pane", until: "Parcel 251." })).text, /Parcel 251\./);
  assert.match(
    (await page.call("browser_scroll", { selector: "#pane", until: "Parcel 200.", dy: -1 })).text,
    /Parcel 200\./,
  );
  assert.match((await page.fails("browser_scroll", { selector: "#pane", until: "Parcel 7." })).message, /to the end/);
  assert.equal(await page.evaluate("pane.scrollTop"), 5800);
});

Deno.test("scroll does not pass over rows that are still loading", async () => {
  await using page = await open(virtualList(200));
  assert.match((await page.call("browser_scroll", { selector: "#pane", until: "Parcel 40." })).text, /Parcel 40\./);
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

Deno.test("select scrolls a virtual list whose options have no roles, down or back up", async () => {
  await using page = await open(`<input id=city role=combobox readonly onclick="menu.hidden = false; draw()">
    <div id=menu hidden style="height: 100px; overflow: hidden" onscroll="draw()">
      <div style="height: 2000px"><div id=rows></div></div></div>
    <style>.list-option { height: 20px; cursor: pointer }</style><script>
    function draw() {
      const first = Math.floor(menu.scrollTop / 20);
      rows.style.transform = "translateY(" + first * 20 + "px)";
      rows.innerHTML = [0, 1, 2, 3, 4, 5].filter((n) => first + n < 100)
        .map((n) => "<div class=list-option><div class=option-text>City " + (first + n) + "</div></div>").join("");
    }
    rows.onclick = ({ target }) => { city.value = target.textContent; menu.style.visibility = "hidden" };
    city.onmousedown = () => menu.style.visibility = "";
  </script>`);
  for (const wanted of ["City 83", "City 7", "City 99"]) {
    await page.call("browser_select", { selector: "#city", values: [wanted] });
    assert.equal(await page.evaluate("city.value"), wanted);
  }
  assert.equal((await page.fails("browser_select", { selector: "#city", values: ["City 100"] })).outcome, "not_done");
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
