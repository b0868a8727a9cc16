import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findBrowser } from "../../../cdp/find.ts";
import { runningBrowser } from "../../support/browser.ts";
import { open } from "../../support/page.ts";

const PAGE = `<input type=file id=folder webkitdirectory onchange="take(files); value = ''">
  <input type=file id=kept webkitdirectory onchange="take(files)"><input type=file id=plain multiple onchange="take(files)">
  <button onclick="Object.assign(document.createElement('input'),
    { type: 'file', webkitdirectory: true, onchange() { take(this.files) } }).click()">Pick</button>
  <div id=zone ondragover="return false" ondrop="taken = walk(event.dataTransfer.items[0].webkitGetAsEntry()); return false">Drop</div>
  <script>
    taken = null;
    const take = (files) => taken = Promise.all([...files].map(async (it) => it.webkitRelativePath + "=" + await it.text()));
    const walk = async (entry) => entry.isFile
      ? [entry.fullPath.slice(1) + "=" + await (await new Promise((resolve) => entry.file(resolve))).text()]
      : (await Promise.all((await new Promise((resolve) => entry.createReader().readEntries(resolve))).map(walk))).flat();
  </script>`;
const SCANS = ["scans/a.txt=one", "scans/linked.txt=beside", "scans/may/é b.txt=two"];

function write(path, text = "") {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

async function withScans(settings?) {
  const page = await open(PAGE, settings);
  write(join(page.dir, "scans/a.txt"), "one");
  write(join(page.dir, "scans/may/é b.txt"), "two");
  write(join(page.dir, "beside.txt"), "beside");
  symlinkSync("../beside.txt", join(page.dir, "scans/linked.txt"));
  return page;
}

const SETTINGS = {
  "the default browser": undefined,
  "a full browser": { env: { CHROME_PATH: findBrowser({ headless: false, downloads: "" }) } },
  "a sandbox": { flags: ["--sandbox"] },
};

for (const [name, settings] of Object.entries(SETTINGS)) {
  const ignore = name === "a sandbox" && Deno.build.os !== "linux";
  Deno.test(`a page in ${name} gets every file of a folder, with its path`, { ignore }, async () => {
    await using page = await withScans(settings);
    utimesSync(join(page.dir, "scans/a.txt"), 1000, 1000);
    for (const selector of ["#folder", "#kept", "#kept", "button", "#zone"]) {
      await page.evaluate("taken = null");
      const { text } = await page.call("browser_upload", { selector, paths: ["scans"], drop: selector === "#zone" });
      assert.match(text, /the folder "scans" \(3 files\)/);
      assert.deepEqual((await page.evaluate("taken")).sort(), SCANS, selector);
    }
    assert.equal(await page.evaluate(`[...kept.files].find(({ name }) => name === "a.txt").lastModified`), 1e6);
  });
}

Deno.test("a folder is refused whole for one file that may not be given", async () => {
  await using page = await withScans({});
  const outside = join(page.dir, "../outside");
  write(join(outside, "notes.txt"));
  for (
    const [name, make, code] of [
      ["out.txt", (path) => symlinkSync(join(outside, "notes.txt"), path), "PATH_NOT_ALLOWED"],
      ["out", (path) => symlinkSync(outside, path), "PATH_NOT_ALLOWED"],
      [".env", write, "PATH_NOT_ALLOWED"],
      ["credentials.json", write, "PATH_NOT_ALLOWED"],
      ["notes.txt", (path) => write(path, "-----BEGIN PRIVATE KEY-----"), "PATH_NOT_ALLOWED"],
      ["circle", (path) => symlinkSync("..", path), "INVALID_PARAMETER"],
      ["dangling", (path) => symlinkSync("gone", path), "INVALID_PARAMETER"],
    ]
  ) {
    const path = join(page.dir, "scans/may", name);
    make(path);
    for (const target of [{ selector: "#folder" }, { selector: "#zone", drop: true }]) {
      const failure = await page.fails("browser_upload", { ...target, paths: ["scans"] });
      assert.deepEqual([failure.code, failure.outcome], [code, "not_done"], name);
      assert.ok(failure.message.includes(name), failure.message);
    }
    rmSync(path);
  }
  assert.equal(await page.evaluate("taken"), null);
});

Deno.test("an input is given nothing that it does not take, and its chooser stays open", async () => {
  await using page = await withScans();
  mkdirSync(join(page.dir, "empty"));
  for (
    const [selector, paths, why] of [
      ["#plain", ["scans"], /takes files, and no folder/],
      ["#folder", ["scans", "scans/may"], /takes a folder/],
      ["#folder", ["empty"], /holds no files/],
      ["button", ["beside.txt"], /takes a folder/],
    ]
  ) {
    const { message, outcome } = await page.fails("browser_upload", { selector, paths });
    assert.match(message, why);
    assert.deepEqual([outcome, await page.evaluate("taken")], ["not_done", null]);
  }
  await page.call("browser_upload", { paths: ["scans"] });
  assert.deepEqual((await page.evaluate("taken")).sort(), SCANS);
});

Deno.test("a connected browser is refused a folder", async () => {
  await using browser = await runningBrowser();
  await using page = await withScans({ flags: ["--connect", browser.ws] });
  for (const target of [{ selector: "button" }, { selector: "#zone", drop: true }]) {
    const { message, outcome } = await page.fails("browser_upload", { ...target, paths: ["scans"] });
    assert.match(message, /a browser that runs elsewhere/);
    assert.deepEqual([outcome, await page.evaluate("taken")], ["not_done", null]);
  }
});
