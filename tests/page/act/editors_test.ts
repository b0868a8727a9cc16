import assert from "node:assert/strict";
import { bundle } from "../../../scripts/bundle/bun.ts";
import { ROOT } from "../../../scripts/paths.ts";
import { load, openWith } from "../../support/packages.ts";
import { open, refIn } from "../../support/page.ts";

// Real editors and a real terminal, judged by their own state.

const SOURCE = Array.from(
  { length: 150 },
  (_, n) => `def step_${n}(order):\n\tif order.late:  # ${"é😀 word ".repeat(n % 20)}\n        return ${1000 + n}\n`,
).join("\n");

const monaco = (options) => ({
  html: load("monaco-editor/min/vs/loader.js"),
  script: `require.config({ paths: { vs: "/monaco-editor/min/vs" } });
    require(["vs/editor/editor.main"], () => it = monaco.editor.create(box, { value: SOURCE, language: "python", ...${options} }))`,
  text: "it.getValue()",
  select: "it.setSelection(new monaco.Selection(301, 9, 301, 5))",
  selection: "String(it.getSelection())",
});

const EDITORS = {
  "Monaco": monaco("{}"),
  "Monaco with a wide field": monaco(`{ editContext: false, wordWrap: "on" }`),
  "CodeMirror 5": {
    html: load("codemirror5/lib/codemirror.css", "codemirror5/lib/codemirror.js"),
    script:
      `box.innerHTML = "<textarea id=native></textarea>"; native.value = SOURCE; it = CodeMirror.fromTextArea(native, { lineNumbers: true })`,
    text: "it.getValue()",
    select: "it.setCursor(300, 0)",
    selection: "it.listSelections().map(({ anchor, head }) => [anchor.line, anchor.ch, head.line, head.ch]).join()",
  },
  "CodeMirror 6": {
    html: "<style>.cm-editor { height: 300px }</style>",
    script:
      `import("/cm6.js").then(({ EditorView, basicSetup }) => it = new EditorView({ doc: SOURCE, parent: box, extensions: [basicSetup, EditorView.lineWrapping] }))`,
    text: "it.state.doc.toString()",
    select: "it.dispatch({ selection: { anchor: 4, head: 50 } })",
    selection: "JSON.stringify(it.state.selection)",
  },
  "Ace": {
    html: load("ace-builds/src-min-noconflict/ace.js"),
    script: "it = ace.edit(box, { value: SOURCE })",
    text: "it.getValue()",
    select: "it.selection.setRange(new ace.Range(400, 2, 402, 10))",
    selection: "String(it.getSelectionRange())",
  },
};

for (const [name, { html, script, text, select, selection }] of Object.entries(EDITORS)) {
  Deno.test(`${name} is read whole, searched, changed in one place and filled exactly`, async () => {
    await using page = await openWith(
      `${html}<input id=other><div id=box style="width: 600px; height: 300px"></div><script>SOURCE = ${
        JSON.stringify(SOURCE)
      }; ${script}</script>`,
      name === "CodeMirror 6" ? { "/cm6.js": bundle("node_modules/codemirror/dist/index.js", ROOT) } : {},
    );
    await page.call("browser_wait", { text: "step_1" });
    assert.match((await page.call("browser_snapshot")).text, /\[partial\]/);
    const before = await page.evaluate(`(${select}, other.focus(), ${selection})`);
    const box = { selector: "#box" };
    assert.ok((await page.call("browser_read", { ...box, max_chars: 50_000 })).text.includes(SOURCE.trimEnd()));
    const { elements: [found] } = await page.call("browser_query", { search: "return 1120" });
    assert.equal(found.text, "483|         return 1120");
    assert.deepEqual(await page.evaluate(`[${selection}, document.activeElement.id, ${text} === SOURCE]`), [
      before,
      "other",
      true,
    ]);

    const { ref } = found;
    for (const [replace, code] of [["return 9", "ELEMENT_NOT_FOUND"], ["step_14", "AMBIGUOUS_TARGET"]]) {
      const failure = await page.fails("browser_fill", { ref, replace, text: "x" });
      assert.deepEqual([failure.code, failure.outcome], [code, "not_done"]);
    }
    const [replace, given] = ["return 1061\n\ndef step_62(", "pass\n\nif a:\n    def [b("];
    await page.call("browser_fill", { ref, replace, text: given });
    assert.equal(await page.evaluate(text), SOURCE.replace(replace, given));
    for (const all of ["if a:\n    if (b):\n\t\tc = '\nd\n", ""]) {
      await page.call("browser_fill", { ...name === "CodeMirror 5" ? { selector: "#native" } : box, text: all });
      assert.equal(await page.evaluate(text), all);
    }
  });
}

Deno.test("rich text takes paragraphs and one changed passage, and shows its selection and formatting", async () => {
  await using page = await openWith(`${load("quill/dist/quill.snow.css", "quill/dist/quill.js")}<input aria-label=Title>
    <section><h2>Body</h2><div id=draft></div></section><script>quill = new Quill("#draft", { theme: "snow" })</script>`);
  await page.call("browser_fill_form", { fields: [{ name: "Body", value: "Bread <b> at noon.\n\nCake at four." }] });
  const editor = { selector: ".ql-editor" };
  await page.call("browser_fill", { ...editor, replace: "four", text: "five" });
  assert.match((await page.call("browser_select", { ...editor, text: "at noon" })).text, /\[selection="at noon"\]/);
  assert.match((await page.call("browser_press", { key: "Control+b" })).text, /\[bold="at noon"\]/);
  assert.equal(
    await page.evaluate("quill.root.innerHTML"),
    "<p>Bread &lt;b&gt; <strong>at noon</strong>.</p><p>Cake at five.</p>",
  );
});

for (const renderer of ["rows", "WebGL"]) {
  Deno.test(`a terminal drawn with ${renderer} gives a slow command's output, and the shell gets only what was typed`, async () => {
    await using page = await openWith(
      `${
        load("@xterm/xterm/css/xterm.css", "@xterm/xterm/lib/xterm.js", "@xterm/addon-webgl/lib/addon-webgl.js")
      }<div id=box></div><script>
        term = new Terminal(); term.open(box); sent = "";
        ${renderer === "WebGL" ? "term.loadAddon(new WebglAddon.WebglAddon())" : ""}
        term.write("$ ");
        // Like a socket's, this answer is no work that the page can be seen to wait for.
        const shell = new Worker(URL.createObjectURL(new Blob(["onmessage = () => setTimeout(() => postMessage('4172 files'), 400)"])));
        shell.onmessage = ({ data }) => term.write(data + "\\r\\n$ ");
        term.onData((data) => { sent += data; term.write(data.replace("\\r", "\\r\\n")); if (data === "\\r") shell.postMessage(0) });
      </script>`,
    );
    const { text } = await page.call("browser_type", { selector: "textarea", text: "count", submit: true });
    assert.match(text, /4172 files/);
    assert.match((await page.call("browser_read")).text, /\$ count\n4172 files/);
    assert.deepEqual(await page.evaluate("[sent, term.hasSelection()]"), ["count\r", false]);
  });
}

Deno.test("like lines are folded unless positions tell them apart, and a drag follows a path with a key held", async () => {
  await using page = await open(
    `<body style="margin: 0"><div style="display: flex">${
      "<button style='width: 20px; height: 20px' aria-label=Port></button>".repeat(30)
    }</div>
    <canvas width=400 height=300></canvas><script>log = []; onpointermove = onpointerup = (it) => (it.buttons || it.type === "pointerup") && log.push([it.x, it.y, it.shiftKey].join())</script>`,
  );
  assert.match(page.first.text, /\[ref=e3\]\n\.\.\. 27 more like it, from e4 to e30/);
  const view = await page.call("browser_snapshot", { positions: true });
  assert.match(view.text, new RegExp(`\\[at=590,10\\] \\[ref=${refIn(view, "button", "Port", 29)}\\]`));
  const { text } = await page.call("browser_drag", { path: [[10, 50], [90, 200], [300, 60]], modifiers: ["Shift"] });
  assert.match(text, /canvas; a screenshot/);
  assert.deepEqual(await page.evaluate("[log[0], log.at(-1)]"), ["90,200,true", "300,60,true"]);
});

Deno.test("a menu that the last page had is one line, unless it has changed", async () => {
  const menu = (count) =>
    `<nav aria-label=Site>${
      ["Home", "Shop", "Help", "News", "Jobs", `Cart ${count}`].map((it) => `<a href=/b>${it}</a>`).join(" ")
    }</nav>`;
  await using page = await open({
    "/": `${menu(0)}<h1>A</h1>`,
    "/b": `${menu(0)}<h1>B</h1>`,
    "/c": `${menu(1)}<h1>C</h1>`,
  });
  const next = await page.call("browser_click", { ref: refIn(page.first, "link", "Shop") });
  assert.match(next.text, /\n\.\.\. as on the last page: "Site" to "Cart 0", now e8 to e14\n- heading "B"/);
  assert.equal(refIn(next, "link", "Cart 0"), "e14");
  assert.match((await page.call("browser_navigate", { url: page.site.url("/c") })).text, /link "Cart 1"/);
});

Deno.test("a dense screen shows its main part first, and its diffs and refusals name the right places", async () => {
  await using page = await open(`<nav aria-label=Files><button>Open</button><ul id=files></ul></nav>
    <main><h1>Notebook</h1><button id=drop>Drop</button><div role=dialog aria-label=Ask id=ask hidden><p>Sure?</p></div>
    <section aria-label=Cell><div role=group aria-label=Output><p id=out>Old</p></div><button>Open</button></section></main><script>
      const names = Array.from({ length: 500 }, (_, n) => "a_file_of_data_" + n);
      files.innerHTML = "<li>".repeat(500);
      const draw = () => [...files.children].forEach((it, n) => names[n] ? it.innerHTML = names[n] + "<div>Today</div>" : it.remove());
      draw();
      drop.onclick = () => { names.splice(400, 1); draw(); ask.hidden = false; out.insertAdjacentHTML("afterend", "<p>New</p>") };
    </script>`);
  assert.match(page.first.text, /main part; its top comes last\n- heading "Notebook"/);
  const { text, diff } = await page.call("browser_click", { selector: "#drop" });
  assert.deepEqual([diff.updated, diff.removed], [[], ["- row: a_file_of_data_400 | Today"]]);
  assert.match(text, /\n {2}- text: Sure\?\nadded:\nin "Output":\n {2}- text: New/);
  const { message } = await page.fails("browser_click", { by: { role: "button", name: "Open" } });
  assert.match(message, /in navigation "Files".*(in region "Cell"|in "Notebook")|in "Notebook"/);
});
