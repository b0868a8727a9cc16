import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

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

Deno.test("a text is not found where two cells only run together to it", async () => {
  await using page = await open(`<div id=pane style="height: 100px; overflow: auto"><table>
    <tr><td>Item 70<td>0<tr style="height: 900px"><td><tr><td id=real>Item <b>7</b>00<td>1</table></div>`);
  const { elements } = await page.call("browser_query", { by: { text: "Item 700" } });
  assert.deepEqual(elements.map(({ attributes }) => attributes.id), ["real"]);
  await page.call("browser_scroll", { selector: "#pane", until: "Item 700" });
  assert.ok(await page.evaluate("pane.scrollTop") > 800);
});
