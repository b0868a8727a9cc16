import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../../../src/base/limits.ts";
import type { Reply } from "../../../src/base/cursors.ts";
import { runningBrowser } from "../../support/browser.ts";
import { open } from "../../support/page.ts";

type Page = Awaited<ReturnType<typeof open>>;

const RED = "255,0,0";
const square = (style: string): string =>
  `<div id="red" style="position: absolute; width: 60px; height: 40px; background: red; ${style}"></div>`;

/** Decodes the saved file in the browser, checks its size against the reply, and gives the colours at some points. */
async function colours(page: Page, { path, width, height }: Reply, ...points: [number, number][]): Promise<string[]> {
  const [size, found] = await page.evaluate(`
    const bytes = Uint8Array.from(atob("${readFileSync(path as string, "base64")}"), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const colours = ${JSON.stringify(points)}.map(([x, y]) => pen.getImageData(x, y, 1, 1).data.slice(0, 3).join());
    return [[image.width, image.height], colours]`) as [number[], string[]];
  assert.deepEqual(size, [width, height]);
  return found;
}

Deno.test("a viewport picture's pixels are click coordinates, when scrolled and on a dense screen", async () => {
  await using page = await open(`<meta name="viewport" content="width=device-width"><body style="height: 4000px">
    ${square("left: 100px; top: 1200px")}<script>var hits = 0; red.onclick = () => hits++</script>`);
  for (const device of [undefined, "laptop", "iphone"]) {
    await page.call("browser_emulate", { device });
    await page.evaluate("scrollTo(0, 1000); hits = 0");
    const reply = await page.screenshot();
    assert.deepEqual([reply.width, reply.height], await page.evaluate("[innerWidth, innerHeight]"));
    assert.deepEqual(await colours(page, reply, [102, 202], [157, 237], [97, 197]), [RED, RED, "255,255,255"]);
    assert.deepEqual(reply.image, { data: readFileSync(reply.path as string, "base64"), mimeType: "image/png" });
    await page.call("browser_click", { x: 102, y: 202 });
    assert.equal(await page.evaluate("hits"), 1);
  }
});

Deno.test("a full page too tall to attach goes to a file only, and one past the cap is cut", async () => {
  await using page = await open(`<body style="height: 3000px; margin: 0">${square("left: 0; top: 2900px")}`);
  const tall = await page.screenshot({ full_page: true });
  assert.deepEqual([tall.height, tall.image, tall.truncated], [3000, undefined, false]);
  assert.match(tall.text, /open the file/);
  assert.deepEqual(await colours(page, tall, [10, 2910]), [RED]);
  await page.evaluate("document.body.style.height = '90000px'");
  const cut = await page.call("browser_screenshot", { full_page: true, format: "jpeg" });
  assert.deepEqual([cut.height, cut.truncated], [LIMITS.screenshotSide, true]);
});

Deno.test("a target is found in a scaled cross-origin frame below the fold", async () => {
  await using page = await open({
    "/": `<iframe src="{{other}}/frame" style="margin: 2000px 90px; scale: 2; translate: 200px"></iframe>`,
    "/frame": `<body style="height: 900px">${square("left: 30px; top: 500px")}`,
  });
  const reply = await page.call("browser_screenshot", { selector: "#red" });
  assert.deepEqual([reply.width, reply.height], [120, 80]);
  assert.deepEqual(await colours(page, reply, [2, 2], [117, 77]), [RED, RED]);
});

Deno.test("annotate draws refs without the page noticing", async () => {
  await using page = await open(`
    <button style="position: absolute; left: 100px; top: 100px; width: 80px; height: 30px">Pay</button>
    <script>var noticed = 0; onresize = () => noticed++;
    onload = () => new MutationObserver(() => noticed++).observe(document, { subtree: true, childList: true, attributes: true });
    </script>`);
  const reply = await page.call("browser_screenshot", { annotate: true });
  assert.ok(reply.text.includes(`- button "Pay" [ref=${await page.ref("button", "Pay")}]`));
  assert.equal(await page.evaluate("noticed"), 0);
  assert.deepEqual(await colours(page, reply, [100, 87], [140, 129]), ["214,0,28", "214,0,28"]);
});

Deno.test("a path picks the format, stays in the file root, and replaces a file only when told to", async () => {
  await using page = await open("<h1>Hello</h1>");
  const path = join(page.dir, "shots", "a.webp");
  await page.call("browser_screenshot", { path });
  assert.equal(readFileSync(path).toString("latin1", 8, 12), "WEBP");
  assert.equal((await page.fails("browser_screenshot", { path })).code, "FILE_EXISTS");
  await page.call("browser_screenshot", { path, overwrite: true });
  assert.equal(
    (await page.fails("browser_screenshot", { path: join(page.dir, "..", "a.png") })).code,
    "PATH_NOT_ALLOWED",
  );
  assert.equal((await page.fails("browser_screenshot", { path: "b.png", format: "jpeg" })).code, "INVALID_PARAMETER");
});

Deno.test("a background tab of a connected browser is pictured when it has been idle, also while it is filmed", async () => {
  await using browser = await runningBrowser({ full: true });
  await using page = await open(square("left: 0; top: 0"), { flags: ["--connect", browser.ws] });
  await page.call("browser_wait", { ms: 1000 });
  assert.deepEqual(await colours(page, await page.call("browser_screenshot"), [5, 5]), [RED]);
  await page.call("browser_video", { action: "start" });
  assert.deepEqual(await colours(page, await page.call("browser_screenshot"), [5, 5]), [RED]);
  await page.call("browser_wait", { ms: 300 });
  assert.ok((await page.call("browser_video", { action: "stop" })).bytes > 0);
});
