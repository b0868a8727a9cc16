import assert from "node:assert/strict";
import { open, refIn } from "../../support/page.ts";

// Like newer design systems, these keep roles and states in ElementInternals, and set no attribute.
const ELEMENTS = `<style>x-check, x-radio, x-slider, x-option, x-button { display: block; min-height: 20px }</style>
<script>
  const pressed = [];
  function define(name, role, start) {
    customElements.define(name, class extends HTMLElement {
      static formAssociated = name !== "x-option";
      own = this.attachInternals();
      connectedCallback() {
        this.own.role = role;
        this.own.ariaDisabled = String(this.hasAttribute("off"));
        start(this, this.own);
      }
    });
  }
  const toggle = (it, own) => {
    own.ariaChecked = "false";
    it.onclick = () => own.ariaChecked = String(own.ariaChecked === "false");
  };
  define("x-check", "checkbox", toggle);
  define("x-radio", "radio", toggle);
  define("x-button", "button", (it) => it.onclick = () => pressed.push(it.textContent));
  define("x-slider", "slider", (it, own) => {
    Object.assign(own, { ariaValueMin: "0", ariaValueMax: "1", ariaValueNow: "0.2" });
    it.tabIndex = 0;
    it.onkeydown = ({ key }) => own.ariaValueNow = (+own.ariaValueNow + (key === "ArrowRight" ? 0.1 : -0.1)).toFixed(1);
  });
  define("x-option", "option", (it) => it.onclick = () => {
    if (!it.hasAttribute("off")) opener_.textContent = it.textContent;
    opener_.click();
  });
</script>`;

const DROPDOWN = `<button id=opener_ role=combobox aria-expanded=false
  onclick="this.ariaExpanded = !(list.hidden = !list.hidden)">Pick</button>
  <div id=list role=listbox hidden><x-option>Cat</x-option><x-option>Dog</x-option><x-option off>Eel</x-option></div>`;

Deno.test("fields whose roles are in ElementInternals are found by label, set once, and read back", async () => {
  await using page = await open(`<form>
    <label for=agree>Agree</label><x-check id=agree></x-check>
    <label>Apple <x-radio name=fruit></x-radio></label><label>Pear <x-radio id=pear name=fruit></x-radio></label>
    <label>Volume <x-slider id=volume></x-slider></label></form>${ELEMENTS}`);
  const fields = [{ name: "Agree", value: "true" }, { name: "fruit", value: "Pear" }, { name: "Volume", value: "0.7" }];
  assert.match((await page.call("browser_fill_form", { fields })).text, /slider "Volume" \[value="0.7"\]/);
  assert.match((await page.call("browser_check", { by: { label: "Agree" } })).text, /already checked/);
  const held = await page.evaluate("[agree.own.ariaChecked, pear.own.ariaChecked, volume.own.ariaValueNow]");
  assert.deepEqual(held, ["true", "true", "0.7"]);
});

Deno.test("what is disabled through ElementInternals is refused until it is enabled", async () => {
  await using page = await open(`<x-button id=pay off>Pay</x-button>${ELEMENTS}`);
  const ref = refIn(page.first, "button", "Pay");
  assert.match((await page.fails("browser_click", { ref, timeout_ms: 1000 })).message, /it is disabled/);
  await page.evaluate(`pay.own.ariaDisabled = "false"`);
  await page.call("browser_click", { ref });
  assert.deepEqual(await page.evaluate("pressed"), ["Pay"]);
});

Deno.test("options whose role is in ElementInternals are chosen, also from a list that is open already", async () => {
  await using page = await open(DROPDOWN + ELEMENTS);
  const disabled = await page.fails("browser_select", { selector: "button", values: ["Eel"], timeout_ms: 1500 });
  assert.match(disabled.message, /option "Eel".* is disabled/);
  assert.equal(await page.evaluate("list.hidden"), false);
  await page.call("browser_select", { selector: "button", values: ["Dog"] });
  assert.deepEqual(await page.evaluate("[opener_.textContent, list.hidden]"), ["Dog", true]);
});

Deno.test("a custom element leads to the switch that it draws, whose parts get no lines", async () => {
  await using page = await open(`<x-switch><div id=inner role=switch aria-checked=false aria-label=Alerts
    onclick="this.ariaChecked = true"><div class=thumb style="height: 20px; cursor: pointer"></div></div></x-switch>`);
  assert.equal(page.first.elements.length, 1);
  await page.call("browser_check", { selector: "x-switch" });
  assert.equal(await page.evaluate("inner.ariaChecked"), "true");
});

Deno.test("a choice is found by what is seen of it, and borne out by a chip in a live region", async () => {
  for (const value of ["Cat", "Not selected, Cat"]) {
    await using page = await open(`<div aria-live=polite style="display: flex">
      <div id=chip role=option hidden>Cat</div>
      <input id=field role=combobox aria-expanded=false onclick="menu.hidden = false; this.ariaExpanded = true"></div>
      <x-menu id=menu style="position: absolute" hidden onclick="this.hidden = true; chip.hidden = field.ariaExpanded = false">
        <x-item><span style="position: absolute; width: 1px; height: 1px; overflow: hidden">Not selected,</span> Cat</x-item>
      </x-menu>`);
    assert.deepEqual((await page.call("browser_select", { selector: "input", values: [value] })).value, ["Cat"]);
    assert.equal(await page.evaluate("chip.hidden"), false);
  }
});

Deno.test("a field is filled by the name that the snapshot guessed for it", async () => {
  await using page = await open("<div><span>Town</span> <input id=f1></div>");
  await page.call("browser_fill_form", { fields: [{ name: "Town", value: "Oslo" }] });
  assert.equal(await page.evaluate("f1.value"), "Oslo");
});

const STAYS_OPEN =
  `<div><span id=chips></span><input id=field role=combobox aria-expanded=false aria-controls=menu></div>
  <ul id=menu role=listbox aria-multiselectable=true hidden><li role=option>Cat<li role=option>Dog</ul><script>
    let escapes = 0, applies = true;
    const show = (shown) => [menu.hidden, field.ariaExpanded] = [!shown, shown];
    field.onclick = () => show(true);
    menu.onmousedown = () => false;
    menu.onclick = ({ target }) => (target.ariaSelected = true) && applies && chips.append(target.textContent);
    onkeydown = ({ key }) => void (key === "Escape" && ++escapes && show(false));
  </script>`;

for (
  const [when, html, escapes] of [
    ["is closed by Escape", STAYS_OPEN, 1],
    ["gets no Escape in a dialog", `<dialog open>${STAYS_OPEN}</dialog>`, 0],
    ["gets no Escape while its choice waits to be applied", `${STAYS_OPEN}<script>applies = false</script>`, 0],
  ]
) {
  Deno.test(`a list that stays open ${when}`, async () => {
    await using page = await open(html);
    await page.call("browser_select", { selector: "input", values: ["Dog"] });
    assert.equal(await page.evaluate("escapes"), escapes);
  });
}

Deno.test("a field that lies under its widget's face, beside a hidden twin, is reached through that face", async () => {
  await using page = await open(
    `<div style="position: relative; height: 40px; width: 300px" onclick="window.opened = true">
    <input role=combobox readonly style="position: absolute; z-index: -1; opacity: 0">
    <input aria-hidden=true style="position: absolute; z-index: -1; opacity: 0"></div>`,
  );
  await page.call("browser_click", { by: { role: "combobox" } });
  assert.equal(await page.evaluate("opened"), true);
});

Deno.test("a list is opened by its face, not by the label of its clipped field, and its tokens are no options", async () => {
  await using page = await open(`<div><label for=field>Pet</label>
    <div id=face style="display: inline-block; width: 60px">
      <div style="position: absolute; width: 1px; height: 1px; overflow: hidden">
        <input id=field role=combobox aria-expanded=false readonly style="width: 300px"></div>Pick</div></div>
    <div id=menu role=listbox aria-multiselectable=true hidden><p role=option>Cat<p role=option>Dog</div>
    <div style="height: 200px"></div><ul id=tokens></ul><script>
      const show = (shown) => [menu.hidden, field.ariaExpanded] = [!shown, shown];
      face.onclick = ({ target }) => void (target !== field && (field.focus(), show(true)));
      field.onblur = () => show(false);
      menu.onmousedown = () => false;
      menu.onclick = ({ target }) => [target.ariaSelected, tokens.innerHTML] = [true, "<li>" + target.textContent];
    </script>`);
  await page.call("browser_select", { by: { label: "Pet" }, values: ["Dog"] });
  assert.equal(await page.evaluate("tokens.textContent"), "Dog");
});
