import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const marked = (state: string): string =>
  `[...document.querySelectorAll("[aria-${state}=true]")].map((it) => it.dataset.name ?? it.textContent.trim())`;

Deno.test("select checks one of a group's radio buttons, native or drawn, and fails if it stays unchecked", async () => {
  await using page = await open(`<fieldset id=ship><legend>Shipping</legend>
      <label><input type=radio name=ship value=r checked>Road</label><label><input type=radio name=ship value=a>Air</label></fieldset>
    <svg id=heat role=radiogroup width=100 height=40>
      <g role=radio aria-label=Mild aria-checked=false data-name=Mild onclick="this.ariaChecked = true"><circle cx=20 cy=20 r=15 /></g>
      <g role=radio aria-label=Hot aria-checked=false><circle cx=60 cy=20 r=15 /></g></svg>`);
  assert.deepEqual((await page.call("browser_select", { selector: "#ship", values: ["a"] })).value, ["Air"]);
  await page.call("browser_select", { selector: "#heat", values: ["Mild"] });
  assert.deepEqual(await page.evaluate(`[document.querySelector(":checked").value, ${marked("checked")}]`), ["a", [
    "Mild",
  ]]);
  assert.match((await page.fails("browser_select", { selector: "#heat", values: ["Hot"] })).message, /still unchecked/);
  assert.match((await page.fails("browser_select", { selector: "#ship", values: ["Sea"] })).hint, /"Road", "Air"/);
  await page.call("browser_fill_form", { fields: [{ name: "Shipping", value: "Road" }] });
  assert.equal(await page.evaluate(`document.querySelector(":checked").value`), "r");
});

Deno.test("a radio group that also holds a text field is still chosen in", async () => {
  await using page = await open(`<div role=radiogroup aria-label=Reason>
    <p role=radio aria-checked=false onclick="this.ariaChecked = true">Price</p><p role=radio aria-checked=false>Other</p><input></div>`);
  await page.call("browser_fill_form", { fields: [{ name: "Reason", value: "Price" }] });
  assert.deepEqual(await page.evaluate(marked("checked")), ["Price"]);
});

Deno.test("select leaves exactly the check boxes given in a group", async () => {
  await using page = await open(`<fieldset><label><input type=checkbox checked>Ham</label>
    <label><input type=checkbox checked>Egg</label><label><input type=checkbox>Leek</label></fieldset>`);
  await page.call("browser_select", { selector: "fieldset", values: ["Egg", "Leek"] });
  assert.deepEqual(await page.evaluate(`[...document.querySelectorAll("input")].map((it) => it.checked)`), [
    false,
    true,
    true,
  ]);
});

Deno.test("check sets a switch that is drawn in SVG", async () => {
  await using page = await open(`<svg role=switch aria-label=Lamp aria-checked=false tabindex=0 width=40 height=20
    onclick="this.ariaChecked = this.ariaChecked !== 'true'"><rect width=40 height=20 /></svg>`);
  await page.call("browser_check", { by: { role: "switch" } });
  assert.equal(await page.evaluate(`document.querySelector("svg").ariaChecked`), "true");
});

for (
  const [kind, handler] of [
    ["gain a tick", "it.ariaSelected = it.ariaSelected !== 'true'"],
    [
      "need a key held",
      "if (!event.ctrlKey && !event.metaKey) for (const other of children) other.ariaSelected = false; it.ariaSelected = it.ariaSelected !== 'true'",
    ],
  ]
) {
  Deno.test(`select keeps several options that ${kind}`, async () => {
    const option = (name) => `<li role=option aria-selected=false><i></i>${name}`;
    await using page = await open(`<style>[aria-selected=true] i::before { content: "✓" }</style>
      <ul role=listbox aria-multiselectable=true onclick="const it = event.target.closest('li'); ${handler}">
      ${["Olive", "Caper", "Basil"].map(option).join("")}</ul>`);
    for (const values of [["Olive", "Basil"], ["Caper", "Basil"], ["Caper"]]) {
      await page.call("browser_select", { selector: "ul", values });
      assert.deepEqual(await page.evaluate(marked("selected")), values);
    }
  });
}

Deno.test("a menu's command succeeds once it has run, also if it removes the menu", async () => {
  await using page = await open(
    `<div id=card><button aria-haspopup=menu aria-controls=menu onclick="menu.hidden = false">More</button>
    <ul id=menu role=menu hidden onclick="ran.push(event.target.firstChild.data.trim()); hidden = true">
      <li role=menuitem>Copy <kbd>Ctrl+C</kbd><li role=menuitem onclick="card.remove()">Discard</ul></div><script>ran = []</script>`,
  );
  for (const command of ["Copy", "Discard"]) {
    await page.call("browser_select", { selector: "button", values: [command] });
  }
  assert.deepEqual(await page.evaluate("ran"), ["Copy", "Discard"]);
});

Deno.test("a ticked menu item is judged by its own state, and is not unticked", async () => {
  await using page = await open(
    `<button aria-haspopup=menu aria-controls=menu onclick="menu.hidden = false">View</button>
    <ul id=menu role=menu hidden onclick="hidden = true">
      <li role=menuitemcheckbox aria-checked=false onclick="this.ariaChecked = this.ariaChecked !== 'true'">Ruler
      <li role=menuitemcheckbox aria-checked=false>Grid</ul>`,
  );
  assert.match((await page.fails("browser_select", { selector: "button", values: ["Grid"] })).message, /not marked/);
  for (let times = 0; times < 2; times++) await page.call("browser_select", { selector: "button", values: ["Ruler"] });
  assert.deepEqual(await page.evaluate(marked("checked")), ["Ruler"]);
});

Deno.test("select finds a command in submenus that are made as they open, or follows its path", async () => {
  await using page = await open(`<div id=bar role=menubar style="display: flex; gap: 40px"></div><script>
    const ran = [], opened = [];
    const close = (depth) => opened.splice(depth).forEach(([item, menu]) => { item.ariaExpanded = false; menu.remove() });
    function draw(holder, entries, path) {
      for (const [name, inner] of Object.entries(entries)) {
        const item = Object.assign(document.createElement("div"), { role: "menuitem", textContent: name });
        holder.append(item);
        if (!inner) { item.onclick = () => { ran.push([...path, name].join("/")); close(0) }; continue }
        Object.assign(item, { ariaHasPopup: "menu", ariaExpanded: false });
        item[path.length ? "onmouseenter" : "onclick"] = () => {
          close(path.length);
          const menu = Object.assign(document.createElement("div"), { role: "menu" });
          menu.style = "position: absolute; top: 40px; left: " + path.length * 100 + "px";
          document.body.append(menu);
          opened.push([Object.assign(item, { ariaExpanded: true }), menu]);
          draw(menu, inner, [...path, name]);
        };
      }
    }
    draw(bar, { File: { New: 0, Export: { PDF: 0, Text: 0 } }, Edit: { Undo: 0, Paste: { Text: 0 } } }, []);
  </script>`);
  for (const values of [["PDF"], ["Undo"], ["Edit", "Paste", "Text"], ["File > Export > Text"]]) {
    await page.call("browser_select", { selector: "#bar", values });
  }
  for (const values of [["Quit"], ["File"]]) {
    assert.equal((await page.fails("browser_select", { selector: "#bar", values })).outcome, "not_done");
  }
  assert.deepEqual(await page.evaluate("ran"), ["File/Export/PDF", "Edit/Undo", "Edit/Paste/Text", "File/Export/Text"]);
});

Deno.test("select reaches the end of a menu that would open below the screen", async () => {
  const menu = (name) =>
    `<li style="position: relative"><span role=menuitem aria-haspopup=menu>${name}</span>
    <ul role=menu onclick="window.ran = event.target.textContent">${
      [1, 2, 3, 4, 5, 6].map((n) => `<li role=menuitem>${name} ${n}`).join("")
    }</ul></li>`;
  await using page = await open(
    `<style>ul { margin: 0; padding: 0; list-style: none } li:not(:hover) > ul { display: none }
      li > ul { position: absolute; width: 80px; line-height: 40px }</style>
    <ul role=menubar style="display: flex; gap: 90px; margin: 92vh 0 100vh">${
      ["File", "Edit"].map(menu).join("")
    }</ul>`,
  );
  await page.call("browser_select", { selector: "[role=menubar]", values: ["Edit 6"] });
  assert.equal(await page.evaluate("ran"), "Edit 6");
});

Deno.test("select opens a tree's branches, and asks for the path of a label that two hold", async () => {
  const leaf = (name, id = name) => `<li role=treeitem aria-selected=false data-name=${id}>${name}</li>`;
  const branch = (name, inner) =>
    `<li role=treeitem aria-expanded=false aria-selected=false data-name=${name}><span>${name}</span><ul role=group>${inner}</ul></li>`;
  await using page = await open(`<style>[aria-expanded=false] > ul { display: none }</style><ul id=tree role=tree>
    ${branch("Herbs", leaf("Other", "herb") + branch("Dried", leaf("Sage")))}${
    branch("Spices", leaf("Other", "spice"))
  }</ul><script>
    tree.onclick = ({ target }) => {
      const item = target.closest("li");
      if (item.ariaExpanded) item.ariaExpanded = item.ariaExpanded === "false";
      for (const other of tree.querySelectorAll("li")) other.ariaSelected = other === item;
    };
  </script>`);
  assert.match((await page.fails("browser_select", { selector: "#tree", values: ["Other"] })).hint, /"Spices > Other"/);
  for (const [value, name] of [["Sage", "Sage"], ["Spices > Other", "spice"]]) {
    await page.call("browser_select", { selector: "#tree", values: [value] });
    assert.deepEqual(await page.evaluate(marked("selected")), [name]);
  }
});

Deno.test("select clicks a tree's row on its words, and says when the tree keeps no state", async () => {
  await using page = await open(
    `<div role=tree><div role=treeitem><span onclick="window.chosen = textContent">Sage</span></div></div>`,
  );
  const { text } = await page.call("browser_select", { selector: "[role=tree]", values: ["Sage"] });
  assert.equal(await page.evaluate("chosen"), "Sage");
  assert.match(text, /does not say what is selected/);
});

Deno.test("select picks a row of a grid popup by its first cell, if only one has that", async () => {
  const row = (cells) =>
    `<tr onclick="port.value = cells[0].textContent; found.hidden = true"><td>${cells.join("<td>")}`;
  await using page = await open(
    `<input id=port role=combobox aria-haspopup=grid aria-controls=found oninput="found.hidden = !value">
    <table id=found role=grid hidden>${
      [["Bergen", "Norway"], ["Brest", "France"], ["Brest", "Belarus"]].map(row).join("")
    }</table>`,
  );
  assert.match(
    (await page.fails("browser_select", { selector: "#port", values: ["Brest"] })).hint,
    /"Brest France", "Brest Belarus"/,
  );
  await page.call("browser_select", { selector: "#port", values: ["Bergen"] });
  assert.equal(await page.evaluate("port.value"), "Bergen");
});

const box = (caption: string, onPick: string): string =>
  `<div id=box role=combobox aria-controls=menu tabindex=0 style="height: 24px" onclick="menu.hidden = false">
    <span id=caption role=textbox aria-readonly=true>${caption}</span></div>
  <ul id=menu role=listbox hidden onclick="const it = event.target; ${onPick}"><li role=option>Oslo<li role=option>Oslo East</ul>`;

Deno.test("select opens a box whose caption is a read-only text box", async () => {
  await using page = await open(box("", "caption.textContent = it.textContent; hidden = true"));
  for (const [selector, value] of [["#box", "Oslo East"], ["#caption", "Oslo"]]) {
    await page.call("browser_select", { selector, values: [value] });
    assert.equal(await page.evaluate("caption.textContent"), value);
  }
});

Deno.test("a list whose caption does not follow the choice is not called set", async () => {
  for (const [caption, wanted] of [["Choose", "Oslo"], ["Oslo East", "Oslo"], ["Oslo", "Oslo East"]]) {
    for (const closes of [true, false]) {
      await using page = await open(box(caption, `it.ariaSelected = true; hidden = ${closes}`));
      const failure = await page.fails("browser_select", { selector: "#box", values: [wanted] });
      assert.match(failure.message, new RegExp(`it shows "${caption}"`));
    }
  }
});

Deno.test("a choice that removes its list's box has been made", async () => {
  await using page = await open(box("Choose", "window.chosen = it.textContent; box.remove(); this.remove()"));
  await page.call("browser_select", { selector: "#box", values: ["Oslo"] });
  assert.equal(await page.evaluate("chosen"), "Oslo");
});

Deno.test("a missing option leaves a picker's text and choice as they were", async () => {
  await using page = await open(`<input role=combobox value=Oslo oninput="if (!value) chosen = ''">
    <script>chosen = "Oslo"</script>`);
  await page.fails("browser_select", { selector: "input", values: ["Rome"] });
  assert.deepEqual(await page.evaluate(`[document.querySelector("input").value, chosen]`), ["Oslo", "Oslo"]);
});

/** A multiple choice of herbs. `caption` and `onPick` are script, and `most` is how many it holds. */
const herbs = (caption: string, { most = 9, onPick = "", disables = false, onEscape = "" } = {}): string =>
  `<div id=face></div><button id=opener aria-haspopup=listbox aria-controls=menu aria-expanded=false>Herbs</button>
  <ul id=menu role=listbox aria-multiselectable=true hidden style="margin-top: 140px"></ul><script>
    let held = ["Dill", "Mint"];
    const button = document.querySelector("button");
    const show = (isOpen) => { button.ariaExpanded = isOpen; menu.hidden = !isOpen; draw() };
    const toggle = (it) => held = held.includes(it) ? held.filter((other) => other !== it) : [...held, it].slice(0, ${most});
    const chip = (it) => "<span>" + it + "<i class=remove onclick=toggle('" + it + "');draw()>×</i></span> ";
    function draw() {
      face.innerHTML = ${caption};
      menu.innerHTML = menu.hidden ? "" : ["Dill", "Mint", "Sage"].map((it) => "<li role=option aria-selected=" + held.includes(it) +
        " aria-disabled=" + (${disables} && held.length === ${most} && !held.includes(it)) + ">" + it).join("");
    }
    button.onclick = () => show(menu.hidden);
    menu.onclick = ({ target }) => { toggle(target.textContent); draw(); ${onPick} };
    onkeydown = ({ key }) => { if (key === "Escape") { ${onEscape}; show(false) } };
    draw();
  </script>`;
const inBox = (html: string): string => html.replace("<div id=face>", "<div><div id=face>").replace("<ul", "</div><ul");
const CHIPS = `held.map(chip).join("")`;

for (
  const [kind, html] of Object.entries({
    "counts its choice": herbs(`""`, { onPick: `button.textContent = held.length + " chosen"` }),
    "closes at each click": herbs(`held.join(", ")`, { onPick: "show(false)" }),
    "shows one chip and a count": herbs(`held.slice(0, 1).map(chip) + (held[1] ? "+" + (held.length - 1) : "")`),
    "disables options when full": herbs(CHIPS, { most: 2, disables: true }),
    "ignores clicks when full": herbs(CHIPS, { most: 2 }),
  })
) {
  Deno.test(`select leaves just what is given in a multiple choice that ${kind}`, async () => {
    await using page = await open(inBox(html));
    await page.call("browser_select", { selector: "#opener", values: ["Sage"] });
    assert.deepEqual(await page.evaluate("[held, menu.hidden]"), [["Sage"], true]);
  });
}

Deno.test("a multiple choice that Escape takes back is not called set", async () => {
  await using page = await open(inBox(herbs(`held.length + " chosen"`, { onEscape: `held = ["Dill"]` })));
  await page.fails("browser_select", { selector: "#opener", values: ["Sage"] });
});

Deno.test("a button's menu is left with just the ticks given in their group, and a menu bar's others are named", async () => {
  const item = (name, on) =>
    `<p role=menuitemcheckbox aria-checked=${on} onclick="this.ariaChecked = this.ariaChecked !== 'true'">${name}</p>`;
  for (
    const [role, ticks, says] of [["button", [], /unticked "Ruler"/], ["menuitem", ["Ruler"], /left "Ruler" ticked/]]
  ) {
    await using page = await open(
      `<p id=view role=${role} aria-haspopup=menu aria-controls=menu onclick="menu.hidden = false">View</p>
      <div id=menu role=menu hidden onclick="hidden = true">
        <div role=group>${item("Ruler", true)}${item("Grid", false)}</div>${item("Sync", true)}</div>`,
    );
    assert.match((await page.call("browser_select", { selector: "#view", values: ["Grid"] })).summary, says);
    assert.deepEqual(await page.evaluate(marked("checked")), [...ticks, "Grid", "Sync"]);
  }
});

Deno.test("a link in a menu with no roles is a command, unless it is disabled", async () => {
  await using page = await open(`<button onclick="menu.hidden = false">Actions</button>
    <ul id=menu hidden onclick="ran.push(event.target.localName); hidden = true">
    <li><a href=#>Edit</a><li><a class=disabled style="pointer-events: none">Erase</a></ul><script>ran = []</script>`);
  await page.call("browser_select", { selector: "button", values: ["Edit"] });
  assert.match((await page.fails("browser_select", { selector: "button", values: ["Erase"] })).message, /is disabled/);
  assert.deepEqual(await page.evaluate("ran"), ["a"]);
});

Deno.test("a list that shuts out the dialog around its box is closed, and the dialog stays", async () => {
  await using page = await open(`<div id=sheet role=dialog style="position: fixed">
    <div id=box role=combobox aria-expanded=false aria-controls=menu onclick="show(true)">None</div></div>
    <ul id=menu role=listbox aria-multiselectable=true hidden style="position: fixed; top: 200px">
    <li role=option tabindex=-1 onclick="ariaSelected = true; box.textContent = textContent">Sage</li></ul><script>
    const show = (isOpen) => { menu.hidden = !isOpen; sheet.ariaHidden = box.ariaExpanded = isOpen };
    onkeydown = ({ key }) => { if (key === "Escape") menu.hidden ? sheet.hidden = true : show(false) }</script>`);
  await page.call("browser_select", { selector: "#box", values: ["Sage"] });
  assert.deepEqual(await page.evaluate("[menu.hidden, sheet.hidden]"), [true, false]);
});

Deno.test("select presses toggle buttons, whether or not one releases the others", async () => {
  for (
    const onPress of [
      "it.ariaPressed = it.ariaPressed !== 'true'",
      "for (const b of children) b.ariaPressed = b === it",
    ]
  ) {
    await using page = await open(`<div role=group onclick="const it = event.target; ${onPress}">
      <button aria-pressed=true>Day</button><button aria-pressed=false>Week</button></div>`);
    await page.call("browser_select", { selector: "div", values: ["Week"] });
    assert.deepEqual(await page.evaluate(marked("pressed")), ["Week"]);
  }
});
