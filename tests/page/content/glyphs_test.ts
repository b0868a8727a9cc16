import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, Sandbox } from "../../support/stdio.ts";
import { open } from "../../support/page.ts";

Deno.test("pictures, PDFs and doctor say which characters the machine has no font for", async () => {
  using sandbox = new Sandbox();
  copyFileSync(String(execFileSync("fc-match", ["-f", "%{file}", "DejaVu Sans"])), join(sandbox.cwd, "only.ttf"));
  const env = { FONTCONFIG_FILE: join(sandbox.cwd, "fonts.conf") };
  writeFileSync(
    env.FONTCONFIG_FILE,
    `<fontconfig><dir>${sandbox.cwd}</dir><cachedir>${sandbox.root}</cachedir></fontconfig>`,
  );
  await using page = await open(`<p>Café Москва → ✓</p><p hidden>한</p><p style="margin-top: 2000px">東京</p>`, {
    env,
  });
  assert.doesNotMatch((await page.call("browser_screenshot")).text, /font/);
  assert.match((await page.call("browser_screenshot", { full_page: true })).text, /lacks a font for 東京,/);
  assert.match((await page.call("browser_pdf")).text, /lacks a font for 東京,/);
  await page.evaluate(
    `document.body.innerHTML = '<style>i::after { content: "한국" }</style><i></i><select><option>の</select>' +
    '<input placeholder="这"><iframe srcdoc="ก"></iframe>'; await new Promise((it) => frames[0].frameElement.onload = it)`,
  );
  assert.match((await page.call("browser_screenshot")).text, /lacks a font for 한국の这ก,/);
  assert.equal((await page.fails("browser_screenshot", { path: "page.pdf" })).code, "INVALID_PARAMETER");
  const { status, stdout } = await run(["doctor"], { sandbox, env });
  assert.match(stdout, /^note +fonts +none for Chinese, Japanese, Korean/m);
  assert.equal(status, 0);
});
