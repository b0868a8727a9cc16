import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "../../../cdp/find.ts";
import { open } from "../../support/page.ts";

const STYLE = `<style>input, textarea, p { font: bold 40px sans-serif; color: magenta; caret-color: transparent;
  width: 700px; margin: 0 } iframe { width: 800px; height: 70px }</style>`;
const field = (text: string, more = ""): string => `${STYLE}<input aria-label="API token" value="${text}" ${more}>`;
const [WIDE, NARROW] = ["WWWWWWWWWW", "iiiiiiiiii"];

/** Secret fields in each kind of place. */
const places = (text: string): string =>
  `${field(text, 'id=plain style="margin: 0"')}<iframe src="{{other}}/frame-${text}"></iframe>
  <x-open></x-open><x-closed></x-closed><textarea name="secret">${text}</textarea><script>
    for (const mode of ["open", "closed"]) customElements.define("x-" + mode, class extends HTMLElement {
      connectedCallback() { this.attachShadow({ mode }).innerHTML = \`${field(text)}\` }
    });
    var mutations = 0;
    onload = () => new MutationObserver(() => mutations++)
      .observe(document, { subtree: true, attributes: true, childList: true });
  </script>`;

Deno.test("no form of screenshot shows a secret field, wherever it is, and the page is left as it was", async () => {
  const routes = [WIDE, NARROW].flatMap((it) => [[`/${it}`, places(it)], [`/frame-${it}`, field(it)]]);
  await using page = await open({ "/": "", ...Object.fromEntries(routes) });
  const pictures: string[][] = [];
  for (const text of [WIDE, NARROW]) {
    await page.call("browser_navigate", { url: page.site.url(`/${text}`) });
    pictures.push([]);
    for (const args of [{}, { full_page: true }, { selector: "#plain" }, { format: "jpeg" }]) {
      pictures.at(-1)?.push(readFileSync((await page.call("browser_screenshot", args)).path, "base64"));
    }
    const state = "[mutations, document.adoptedStyleSheets.length, getComputedStyle(plain).webkitTextSecurity]";
    assert.deepEqual(await page.evaluate(state), [0, 0, "none"]);
  }
  assert.deepEqual(pictures[0].map((it, index) => it === pictures[1][index]), [true, true, true, true]);
});

Deno.test("a secret that the page repeats is hidden, ordinary text is not, and no diff tells of it", async () => {
  await using page = await open(`${field("", 'id=token oninput="echo.textContent = copy.value = value"')}
    <input id=copy aria-label=Copy><p id=echo></p><input id=city aria-label=City>`);
  const pictureOf = async (token: string, city: string): Promise<string> => {
    await page.call("browser_fill", { selector: "#token", text: token });
    await page.call("browser_fill", { selector: "#city", text: city });
    return readFileSync((await page.call("browser_screenshot")).path, "base64");
  };
  const first = await pictureOf(WIDE, "Oslo");
  assert.ok(first === await pictureOf(NARROW, "Oslo"));
  assert.ok(first !== await pictureOf(NARROW, "Rome"));
  await page.call("browser_screenshot", { annotate: true });
  assert.equal((await page.call("browser_press", { key: "Shift" })).diff.changed, false);
});

Deno.test("a PDF holds no secret field's text", async () => {
  const routes = { "/": `${field(WIDE)}<input aria-label=City value=Oslo>` };
  await using page = await open(routes);
  const { path } = await page.call("browser_pdf");
  routes["/page.pdf"] = { body: readFileSync(path), headers: { "content-type": "application/pdf" } };
  await page.call("browser_navigate", { url: page.site.url("/page.pdf") });
  const { text } = await page.call("browser_read");
  assert.deepEqual([text.includes("Oslo"), /WW/.test(text)], [true, false], text);
});

/** The most magenta pixels in any one frame. */
const MOST_INK =
  `fetch("/film.mp4", { cache: "no-store" }).then((it) => it.blob()).then((film) => new Promise((resolve) => {
  const video = Object.assign(document.createElement("video"), { src: URL.createObjectURL(film), muted: true });
  const pen = new OffscreenCanvas(640, 360).getContext("2d", { willReadFrequently: true });
  let most = 0;
  video.onloadeddata = video.onseeked = () => {
    pen.drawImage(video, 0, 0, 640, 360);
    const { data } = pen.getImageData(0, 0, 640, 360);
    let ink = 0;
    for (let at = 0; at < data.length; at += 4) ink += data[at] - data[at + 1] > 100 && data[at + 2] - data[at + 1] > 100;
    most = Math.max(most, ink);
    if (video.currentTime + 1 / 15 > video.duration) resolve(most);
    else video.currentTime += 1 / 15;
  };
}))`;

Deno.test("no frame of a video shows a secret that is there, revealed, drawn anew or on the next page", async () => {
  const routes = {
    "/": `${STYLE}<main><input type=password id=pass aria-label=Word></main><p id=echo></p>
      <button id=show onclick="pass.type = 'text'">Show</button>
      <button id=anew onclick="pass.outerHTML = '<input id=word value=' + pass.value + '>'">Anew</button>
      <button id=say onclick="echo.textContent = word.value; echo.style.fontSize = '20px'">Say</button>`,
    "/first": field(WIDE),
    "/next": `<iframe width=800 src="{{other}}/first"></iframe>`,
  };
  await using page = await open(routes);
  const inkOf = async (work: () => Promise<unknown>): Promise<number> => {
    await page.call("browser_video", { action: "start" });
    await work();
    await page.call("browser_wait", { ms: 300 });
    const { path } = await page.call("browser_video", { action: "stop" });
    routes["/film.mp4"] = { body: readFileSync(path), headers: { "content-type": "video/mp4" } };
    return await page.evaluate(MOST_INK);
  };
  await page.call("browser_fill", { selector: "#pass", text: NARROW });
  const bullets = await inkOf(() => Promise.resolve());
  await page.call("browser_navigate", { url: page.site.url("/first") });
  const ink = await inkOf(async () => {
    for (const path of ["/next", "/"]) await page.call("browser_navigate", { url: page.site.url(path) });
    await page.call("browser_fill", { selector: "#pass", text: WIDE });
    for (const selector of ["#show", "#anew", "#say"]) await page.call("browser_click", { selector });
  });
  assert.ok(bullets > 0 && ink < bullets * 1.4, `${ink} against ${bullets}`);
  assert.equal(await page.evaluate("document.adoptedStyleSheets.length + CSS.highlights.size"), 0);
});

Deno.test("fields are hidden under a strict policy, with no scripts, and in a frame that has hung", async () => {
  const frames = (text: string) => ({
    headers: { "content-security-policy": "style-src 'none'" },
    body: `<input name=otp type=number value=${text === WIDE ? 123456 : 777777}>
      <iframe sandbox src="/frame-${text}"></iframe><iframe srcdoc='${field(text)}'></iframe>
      <iframe id=busy src="{{other}}/busy-${text}"></iframe>`,
  });
  const HANG = "<script>onmessage = () => { for (const end = Date.now() + 4000; Date.now() < end;); }</script>";
  const routes = [WIDE, NARROW].flatMap((it) => [
    [`/${it}`, frames(it)],
    [`/frame-${it}`, field(it)],
    [`/busy-${it}`, field(it) + HANG],
  ]);
  await using page = await open({ "/": "", ...Object.fromEntries(routes) }, {
    flags: ["--browser", findBrowser({ headless: false, downloads: "" })],
  });
  const pictures: string[] = [];
  for (const text of [WIDE, NARROW]) {
    await page.call("browser_navigate", { url: page.site.url(`/${text}`) });
    await page.evaluate(`busy.contentWindow.postMessage("hang", "*")`);
    const reply = await page.call("browser_screenshot");
    assert.match(reply.text, /lacks a frame that does not answer/);
    pictures.push(readFileSync(reply.path, "base64"));
  }
  assert.ok(pictures[0] === pictures[1]);
});

Deno.test("a skill's secret input is hidden in a field with an ordinary name", async () => {
  await using page = await open(`${STYLE}<input aria-label=Reference>`);
  const target = { role: "textbox", name: "Reference" };
  const steps = [
    { tool: "browser_navigate", args: { url: page.site.url() } },
    { tool: "browser_fill", target, args: { text: "{{word}}" } },
  ];
  const skill = { version: 2, name: "enter", parameters: { word: { secret: true } }, steps };
  writeFileSync(join(page.dir, "enter.json"), JSON.stringify(skill));
  const pictures: string[] = [];
  for (const word of [WIDE, NARROW]) {
    const session_id = await page.sessionId();
    const run = await page.call("skills_run", { path: "enter.json", inputs: { word }, session_id });
    assert.equal(run.status, "succeeded", run.text);
    pictures.push(readFileSync((await page.call("browser_screenshot")).path, "base64"));
  }
  assert.ok(pictures[0] === pictures[1]);
});
