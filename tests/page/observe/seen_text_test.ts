import assert from "node:assert/strict";
import { PADDING } from "../../support/layouts.ts";
import { open } from "../../support/page.ts";

const shows = ({ text }, words) => text.replace(/\[hidden\] \S+/g, "").includes(words);
const fillIn = (parts, word) => parts.map((part, index) => part.replace("$", `${word}${index}x`)).join("");
const SR = "position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0)";
const RAISED = "font-size: 11px; position: relative; top: -0.7em";
const HALF = "<mfrac><mn>1</mn><mn>2</mn></mfrac>";

/** Markup, and how it reads. */
const FIGURES = [
  ["<math><mi>sin</mi><mo>&#x2061;</mo><mi>x</mi></math>", "sin x"],
  [`<math><mn>2</mn>${HALF}</math>`, "2 1/2"],
  [
    "<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mrow><mn>2</mn><mi>b</mi></mrow></mfrac></math>",
    "(a+1)/(2b)",
  ],
  ["<math><msqrt><mn>49</mn></msqrt><mo>×</mo><msup><mn>10</mn><mn>4</mn></msup></math>", "√49×10^4"],
  [`<span><span style="${SR}"><math>${HALF}</math></span><span aria-hidden=true><b>2</b><b>1</b></span></span>`, "1/2"],
  [`<span><span hidden><math>${HALF}</math></span><svg aria-hidden=true width=9 height=9></svg></span>`, "1/2"],
  [`<span style="${RAISED}">€</span>35<span style="${RAISED}">49</span>`, "€35.49"],
  ["1.299<sup>95</sup> € for 2<sup>10</sup>", "1.299,95 € for 2^10"],
  [`<span>36<span style="position: absolute; opacity: 0">.</span></span><span style="${RAISED}">49</span>`, "36^49"],
  ["10<sup>−3</sup> and 2<sup>n+1</sup>", "10^−3 and 2^(n+1)"],
  ["101<sub>2</sub> of H<sub>2</sub>O on the 1<sup>st</sup>", "101_2 of H2O on the 1st"],
  ["1<sup>1</sup>/<sub>2</sub>", "1 1/2"],
  ["in 2019.<sup>1</sup>", "in 2019.^1"],
  [`<span>40</span><span style="margin-left: 30px">12</span>`, "40 12"],
  [`<span>41</span><span style="color: red">12</span>`, "4112"],
];

Deno.test("figures keep their values in views, reads, tables and waits", async () => {
  const rows = FIGURES.map(([html], index) => `<tr><td>${index}<td>Is ${html} here`);
  await using page = await open(`<meta charset=utf-8><table><tr><th>Case<th>Text${rows.join("")}</table>`);
  const reads = ["text", "csv"].map((format) => page.call("browser_read", { format }));
  for (const { text } of [page.first, ...await Promise.all(reads)]) {
    for (const [, words] of FIGURES) assert.ok(text.includes(`Is ${words} here`), `${words} in ${text}`);
  }
  for (const [, text] of FIGURES) await page.call("browser_wait", { text, timeout_ms: 3000 });
  await page.fails("browser_wait", { text: "3549", timeout_ms: 300 });
});

const OVER = "position: absolute; inset: 0; background: white";
const box = (html, style = "") => `<div style="position: relative; height: 40px; ${style}">${html}</div>`;
const FACE = "position: absolute; backface-visibility: hidden";
const card = (turn, front, back) =>
  box(
    `<div style="${FACE}">${front}</div><div style="${FACE}; transform: rotateY(180deg)"><b>${back}</b></div>`,
    `transform-style: preserve-3d; ${turn}`,
  );
const COVERED = [
  box(`<div>$</div><div style="${OVER}">Declined</div>`),
  box(`<div style="${OVER}; pointer-events: none"></div><div>$ <b>now</b></div>`),
  box(`<div style="${OVER}; z-index: 2"></div><div style="position: relative; z-index: 1">$</div>`),
  box(`<div>$</div><div style="position: absolute; inset: 0"><div style="height: 100%; background: red"></div></div>`),
  box(`<div style="grid-area: 1/1">$</div><div style="grid-area: 1/1; background: white"></div>`, "display: grid"),
  `<div style="position: fixed; top: 0; right: 0">$</div><div style="position: fixed; top: 0; right: 0; width: 200px; height: 30px; background: white"></div>`,
  card("", "Front", "$"),
  card("transform: rotateY(180deg)", "$", "Back"),
  card("rotate: y 180deg", "$", "Back"),
];
const UNCOVERED = [
  box(`<div>$</div><a href=/a aria-label=Open style="position: absolute; inset: 0"></a>`),
  box(`<div>$</div><div style="${OVER}; opacity: .5"></div>`),
  box(`<div>$</div><div style="${OVER}; background: #fff8"></div>`),
  box(`<div>$</div><div style="${OVER}; left: 30px"></div>`),
  box(`<div>$</div><div style="${OVER}; z-index: -1"></div>`),
  box(`<div style="${OVER}"></div><div style="position: relative">$</div>`),
  box(`<div>$</div><div style="${OVER}; visibility: hidden"></div>`),
  box(`<div>$</div><div role=tooltip style="${OVER}">Tip</div>`),
  box(`<div>$</div><div style="${OVER}; width: 200px; box-shadow: 0 2px 4px grey">A drawn menu</div>`),
  box(
    `<div style="height: 40px; overflow: auto">$<p style="height: 99px"></p></div><div style="${OVER}; height: 25px"></div>`,
  ),
  card("", "$", "Back"),
  card("transform: rotateY(180deg)", "Front", "$"),
];

for (const [size, padding] of Object.entries(PADDING)) {
  Deno.test(`text that is covered or turned away is not seen, on a ${size} page`, async () => {
    const far = `<div style="height: 2000px"></div>${COVERED[0].replace("$", "LostFar")}`;
    await using page = await open(fillIn(COVERED, "Lost") + fillIn(UNCOVERED, "Seen") + far + padding);
    for (const reply of [page.first, await page.call("browser_read")]) {
      assert.doesNotMatch(reply.text, /Lost/);
      assert.deepEqual(UNCOVERED.filter((_, index) => !shows(reply, `Seen${index}x`)), []);
    }
    for (const wait of [{ text: "Lost" }, { by: { text: "Lost" } }]) {
      await page.call("browser_wait", { ...wait, state: "hidden", timeout_ms: 3000 });
    }
  });
}

Deno.test("a transparent message is not shown before its time, however low it lies", async () => {
  for (const height of [560, 3000]) {
    await using page = await open(`<style>p { opacity: 0; transition: opacity .05s } .on { opacity: 1 }</style>
      <div style="height: ${height}px">Notes</div><button onclick="note.className = 'on'">Save</button><p id=note>Saved</p>
      <hr><p>Completed</p>`);
    for (const reply of [page.first, await page.call("browser_read")]) {
      assert.ok(!shows(reply, "Saved") && !shows(reply, "Completed"), reply.text);
    }
    assert.ok(shows(await page.call("browser_click", { by: { role: "button", name: "Save" } }), "Saved"));
  }
});
