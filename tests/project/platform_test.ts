import assert from "node:assert/strict";
import { open, refIn } from "../support/page.ts";

Deno.test("full screen is waited for, and Escape leaves it", async () => {
  await using page = await open(
    `<div id=player><button onclick="player.requestFullscreen()">Enlarge</button></div><button>Behind</button>`,
  );
  assert.match((await page.call("browser_click", { by: { name: "Enlarge" } })).diff.removed.join(), /Behind/);
  assert.match((await page.call("browser_press", { key: "Escape" })).text, /button "Behind"/);
  assert.equal(await page.evaluate("!document.fullscreenElement"), true);
});

Deno.test("a frame that loads only near the screen says so, and is scrolled to by its ref", async () => {
  await using page = await open({
    "/": `<div style="height: 20000px">Top</div><iframe loading=lazy title=Payment src="{{other}}/frame"></iframe>`,
    "/frame": "<button>Pay</button>",
  });
  assert.match(page.first.text, /iframe "Payment" \[unrendered\]/);
  await page.call("browser_scroll", { ref: refIn(page.first, "iframe", "Payment") });
  await page.call("browser_wait", { text: "Pay" });
  assert.match((await page.call("browser_snapshot", {})).text, /iframe "Payment":\n {2}- button "Pay"/);
});

Deno.test("a select that the page styles is one line, like any other", async () => {
  await using page = await open(`<style>select, ::picker(select) { appearance: base-select }</style>
    <select id=pet aria-label=Pet><button><selectedcontent></selectedcontent></button><option>Cat<option>Dog</select>`);
  assert.match(page.first.text, /combobox "Pet" .*: Cat \| Dog$/);
  await page.call("browser_select", { by: { label: "Pet" }, values: ["Dog"] });
  assert.equal(await page.evaluate("pet.value"), "Dog");
});

Deno.test("a framework's root, which listens for everything, is no drop zone and gets no line", async () => {
  await using page = await open(`<div id=root><p>Welcome</p><div id=zone>Drop here</div></div><script>
    for (const key in root) if (key.startsWith("on")) root.addEventListener(key.slice(2), () => {});
    zone.addEventListener("drop", () => {});
  </script>`);
  assert.equal(page.first.elements.length, 1);
  assert.match(page.first.text, /^- text: Welcome$/m);
});
