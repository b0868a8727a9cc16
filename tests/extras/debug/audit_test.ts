import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const HEAD = `<html lang=en><title>Shop</title><meta name=viewport content="width=device-width">`;

Deno.test("a clean page gets one line, with wide things that scroll or are clipped", async () => {
  const wide = `<div style="width: 3000px">Wide</div>`;
  await using page = await open(`${HEAD}<h1>Shop</h1><div style="overflow: auto" tabindex=0>${wide}</div>
    <div style="overflow: hidden">${wide}</div><div style="position: fixed; left: 100%">Drawer</div><img loading=lazy alt="" hidden src=/no.png>`);
  for (let count = 0; count < 2; count++) {
    assert.match((await page.call("browser_audit")).text, /^No fault found; (LCP \d+ ms, )?CLS 0$/);
  }
});

Deno.test("an audit names each fault's element, in frames and shadow roots too, under a strict policy", async () => {
  await using page = await open({
    "/": {
      headers: { "content-security-policy": "script-src 'self'" },
      body: `${HEAD}<p id=word>${
        "w".repeat(400)
      }</p><img id=logo alt=Logo src=/no.png><iframe title=Form src="{{other}}/frame"></iframe>
        <div><template shadowrootmode=open><button id=blank></button></template></div>${
        "<input>".repeat(40)
      }<script src=/slow.js></script>`,
    },
    "/frame": "<select id=size><option>Large</select>",
    "/slow.js":
      `\nfunction crunch() { for (const end = Date.now() + 300; Date.now() < end;); }\naddEventListener("load", crunch); addEventListener("keydown", crunch);`,
  });
  // Chrome may not name the script of a long task until the page has been drawn.
  await page.call("browser_screenshot");
  await page.call("browser_press", { key: "x" });
  const { findings, text } = await page.call("browser_audit");
  const refs = findings.flatMap(({ cases }) => cases.flatMap(({ ref }) => ref ?? []));
  const ids = await Promise.all(
    refs.map(async (ref) => (await page.call("browser_evaluate", { ref, expression: "element.id" })).value),
  );
  assert.deepEqual([...new Set(ids)].sort(), ["", "blank", "logo", "size", "word"], text);
  assert.match(text, /- and 35 more/);
  assert.match(text, /GET \S+\/no\.png 404/);
  assert.match(text, /\d+ ms on DOMWindow\.onload/);
  assert.match(text, /\d+ ms on \S+ from slow\.js:2/);
});

const STYLED = {
  "/": `<link rel=stylesheet href=/a.css><style>\n.gone { display: none }\n#both { padding-top: 9px }</style>
    <main><p id=both class="one two" style="color: blue; top: 1px">Both</p><div class=gone><b id=inner>Inner</b></div>
    <p id=faint style="color: white">Faint</p><div style="height: 0; overflow: hidden"><p id=folded>Folded</p></div>
    <button id=under>Under</button><div id=veil style="position: fixed; inset: 100px 0 0"></div></main>`,
  "/a.css": `main { font: 20px/30px serif; --gap: 3px }
.one { color: red !important; padding: 1px; margin-inline-start: var(--gap) }
.one.two { color: green }
@layer low { #both { top: 2px !important; z-index: 1 } }
p { top: 3px !important; z-index: 2; position: relative }
#under { margin-top: 200px }`,
};

Deno.test("each style is given with the declaration that won", async () => {
  await using page = await open(STYLED);
  const properties = ["color", "top", "zIndex", "font-size", "padding", "margin-left", "display", "--gap", "opacity"];
  const styled = await page.call("browser_styles", { selector: "#both", properties });
  assert.deepEqual(
    styled.properties.map(({ name, value, selector, place }) => [name, value, selector, place].join(" ").trim()),
    [
      "color rgb(255, 0, 0) .one a.css:2",
      "top 2px #both a.css:4",
      "z-index 2 p a.css:5",
      "font-size 20px main a.css:1",
      "padding-top 9px #both index.html:3",
      ...["right", "bottom", "left"].map((side) => `padding-${side} 1px .one a.css:2`),
      "margin-left 3px .one a.css:2",
      "display block the browser's rule for p",
      "--gap 3px main a.css:1",
      "opacity 1",
    ],
  );
  assert.equal(styled.hidden, undefined);
  assert.equal(
    (await page.fails("browser_styles", { selector: "#both", properties: ["colour"] })).code,
    "INVALID_PARAMETER",
  );
});

Deno.test("an element that is not seen is told why", async () => {
  await using page = await open(STYLED);
  const why = async (selector) => (await page.call("browser_styles", { selector, properties: [] })).hidden;
  assert.match(await why("#inner"), /^div\.gone .*has display: none, from \.gone in index\.html:2/);
  assert.match(await why("#faint"), /colour of its background, from its style attribute/);
  assert.match(await why("#folded"), /^div .*has no height, from its style attribute/);
  assert.match(await why("#under"), /^div#veil .*lies over it/);
});
