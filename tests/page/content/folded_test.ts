import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

async function read(html, args = {}) {
  await using page = await open(`<main>${html}</main>`);
  return (await page.call("browser_read", args)).text;
}

const FOLDS = {
  details: [
    "<details><summary>Open when?</summary>At <b>nine</b></details>",
    "Open when?\n\n[folded]\nAt **nine**\n[/folded]",
  ],
  "a panel that its button names": [
    "<h3><button aria-expanded=false aria-controls=a>Size?</button></h3><div id=a hidden>Ten</div>",
    "### Size?\n\n[folded]\nTen\n[/folded]",
  ],
  "an accordion of no height, without ARIA": [
    `<button class=accordion>Cost?</button><div style="max-height:0;overflow:hidden"><p>Nothing</div>`,
    "Cost?\n\n[folded]\nNothing\n[/folded]",
  ],
  "a grid whose row has no height": [
    `<button aria-expanded=false>Post?</button>
    <div style="display:grid;grid-template-rows:0fr"><div style="overflow:hidden"><p>Free</div></div>`,
    "Post?\n\n[folded]\nFree\n[/folded]",
  ],
  "the same, faded out": [
    `<button aria-controls=a>Post?</button>
    <div id=a style="display:grid;grid-template-rows:0fr;opacity:0"><div style="overflow:hidden">Free</div></div>`,
    "Post?\n\n[folded]\nFree\n[/folded]",
  ],
  "what a hidden check box opens, and not a shown one's message": [
    `<div><input type=checkbox id=a hidden><label for=a>Tax?</label><div hidden>None</div></div>
    <div><input type=checkbox id=b><label for=b>Agree</label><div hidden>You must agree</div></div>`,
    "Tax?\n\n[folded]\nNone\n[/folded]\n\n[ ] Agree",
  ],
  "an inactive tab": [
    `<div role=tablist><button role=tab>C</button> <button role=tab>Go</button></div>
    <div><div role=tabpanel>int</div><div role=tabpanel hidden><pre>if x {\n  y()\n}</pre></div></div>`,
    "C Go\n\nint\n\n[folded: Go]\n```\nif x {\n  y()\n}\n```\n[/folded]",
  ],
  "an invisible panel": [
    `<a href=#b>Terms</a><hr><div id=b style="visibility:hidden"><h2>One</h2><p>Two</div>`,
    /\[folded: Terms\]\n## One\n\nTwo\n\[\/folded\]$/,
  ],
  "a fold in a fold": [
    "<details><summary>A</summary><details><summary>B</summary>C</details></details>",
    "A\n\n[folded]\nB\n\n[folded]\nC\n[/folded]\n[/folded]",
  ],
  "a fold in a cell": [
    "<table><tr><th>Key<th>Use<tr><td>F1<td><details><summary>More</summary>Help</details></table>",
    /\| F1 \| More<br>\[folded\] Help \[\/folded\] \|/,
  ],
  "what the browser's search opens": ["<p>Shown<p hidden=until-found>Found", "Shown\n\n[folded]\nFound\n[/folded]"],
};

for (const [kind, [html, wanted]] of Object.entries(FOLDS)) {
  Deno.test(`read marks as folded: ${kind}`, async () => {
    const text = await read(html);
    typeof wanted === "string" ? assert.equal(text, wanted) : assert.match(text, wanted);
  });
}

Deno.test("what no control brings out stays out, in a fold too", async () => {
  const text = await read(`<details><summary>More</summary>Yes<p hidden>never<p style="font-size:0">never
    <p style="color:white">never<p style="position:absolute;left:-9999px">never<pre><i style="opacity:0">never</i></pre></details>
    <button disabled aria-controls=a>Later</button><div id=a hidden>never</div>
    <button hidden aria-controls=b>Gone</button><div id=b hidden>never</div>
    <button aria-controls=c>Save</button><div id=c role=status hidden>never</div>
    <button aria-haspopup=menu aria-controls=d>Menu</button><div id=d hidden>never</div>
    <details hidden><summary>never</summary>never</details><div hidden>never</div>`);
  assert.match(text, /\[folded\]\nYes/);
  assert.doesNotMatch(text, /never/);
});

Deno.test("hidden text is counted when it is most of the page", async () => {
  const story = "word ".repeat(100);
  assert.match(await read(`<p>Wait<div hidden>${story}</div>`), /^Wait\n\n\[About 499 more characters are hidden/);
  assert.doesNotMatch(await read(`<p>${story}${story}<div hidden>${story}</div>`), /hidden/);
});

Deno.test("a page that may run no scripts shows its noscript", async () => {
  const headers = { "content-type": "text/html", "content-security-policy": "sandbox allow-same-origin" };
  await using page = await open({
    "/": (_, response) => response.writeHead(200, headers).end("<noscript><p>The thread</p></noscript>"),
  });
  assert.equal((await page.call("browser_read")).text, "The thread");
});
