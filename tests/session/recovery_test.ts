import assert from "node:assert/strict";
import process from "node:process";
import { open } from "../support/page.ts";
import { until } from "../support/stdio.ts";

const HOME = `<title>Home</title><button onclick="this.after('Pressed')">Press</button>`;
const FRAMED = {
  "/": `${HOME}<iframe title="Widget" src="{{other}}/frame"></iframe>`,
  "/frame": "<a href=#>Inner</a>",
};
/** Tells the server just before it hangs. */
const HANG = `setTimeout(() => {
  const request = new XMLHttpRequest();
  request.open("GET", "/hanging", false);
  request.send();
  for (;;);
}, 100)`;
/** With any settings, no earlier test has used the browser. */
const OWN_BROWSER = { flags: [] };

type Page = Awaited<ReturnType<typeof open>>;
const frameId = async (page: Page, index: number) => (await page.call("browser_frames")).frames[index].frameId;

async function hang(page: Page, index: number): Promise<void> {
  const frame_id = await frameId(page, index);
  await page.call("browser_cdp", { method: "Runtime.evaluate", params: { expression: HANG }, frame_id });
  await until("the hang", () => page.site.requests.includes("GET /hanging"));
}

/** Kills the browser's processes of one type while a call holds the tab's turn, and gives that call's failure. */
async function killDuringWait(page: Page, type: "browser" | "renderer") {
  const { result } = await page.call("browser_cdp", { method: "SystemInfo.getProcessInfo", to: "browser" });
  const waiting = page.fails("browser_wait", { text: "Never" });
  // Calls start in order, so by this one's answer the wait has its place.
  await page.call("sessions_list");
  for (const it of result.processInfo) if (it.type === type) process.kill(it.id, "SIGKILL");
  return await waiting;
}

async function assertRecovers(page: Page, args: object = { url: page.site.url() }): Promise<void> {
  assert.equal((await page.call("browser_navigate", args)).title, "Home");
  assert.match((await page.call("browser_click", { selector: "button" })).text, /Pressed/);
  assert.equal((await page.call("browser_tabs")).tabs.length, 1);
}

Deno.test("a hung page times out with nothing done, and navigation recovers it", async () => {
  await using page = await open(HOME);
  await hang(page, 0);
  const failure = await page.fails("browser_click", { selector: "button", timeout_ms: 1500 });
  assert.deepEqual([failure.code, failure.outcome], ["TIMEOUT", "not_done"]);
  assert.match(failure.hint, /browser_navigate/);
  await assertRecovers(page);
});

Deno.test("a handler that never returns leaves the outcome unknown", async () => {
  await using page = await open(`${HOME}<a href="#" onclick="for (;;);">Hang</a>`);
  const failure = await page.fails("browser_click", { selector: "a", timeout_ms: 1000 });
  assert.deepEqual([failure.code, failure.outcome], ["TIMEOUT", "unknown"]);
  await assertRecovers(page, { action: "reload" });
});

Deno.test("a page that hangs again after every interruption is replaced", async () => {
  await using page = await open({ "/": HOME, "/bad": `<script>setInterval(() => { for (;;); })</script>` });
  await page.call("browser_navigate", { url: page.site.url("/bad"), timeout_ms: 1500 }).catch(() => {});
  await assertRecovers(page, { url: page.site.url(), timeout_ms: 10_000 });
});

Deno.test("a hung frame is marked, and the rest of the page works", async () => {
  await using page = await open(FRAMED);
  const inner = await page.ref("link", "Inner");
  await hang(page, 1);
  assert.match((await page.call("browser_snapshot")).text, /iframe "Widget".*\[unresponsive\]/);
  assert.match((await page.call("browser_click", { selector: "button" })).text, /Pressed/);
  assert.equal((await page.fails("browser_click", { ref: inner, timeout_ms: 1500 })).outcome, "not_done");
  assert.equal((await page.call("browser_navigate", { url: page.site.url("/frame") })).status, 200);
});

Deno.test("a crashed tab says so, and reloads", async () => {
  await using page = await open(HOME, OWN_BROWSER);
  assert.equal((await killDuringWait(page, "renderer")).code, "PAGE_CRASHED");
  const failure = await page.fails("browser_click", { selector: "button" });
  assert.deepEqual([failure.code, failure.outcome], ["PAGE_CRASHED", "not_done"]);
  assert.match((await page.call("browser_tabs")).text, /\[crashed\]/);
  await assertRecovers(page, { action: "reload" });
});

Deno.test("a crashed frame takes nothing else with it", async () => {
  await using page = await open(FRAMED);
  const inner = await page.ref("link", "Inner");
  await page.fails("browser_cdp", { method: "Page.crash", frame_id: await frameId(page, 1) });
  assert.match((await page.call("browser_snapshot")).text, /iframe "Widget".*\[crashed\]/);
  assert.match((await page.call("browser_click", { selector: "button" })).text, /Pressed/);
  const failure = await page.fails("browser_click", { ref: inner, timeout_ms: 1500 });
  assert.deepEqual([failure.code, failure.outcome], ["NOT_ACTIONABLE", "not_done"]);
  assert.match(failure.message, /its frame does not answer/);
  assert.match((await page.call("browser_navigate", { action: "reload" })).text, /link "Inner"/);
});

Deno.test("closing a tab ends the calls that run or wait on it", async () => {
  await using page = await open(HOME);
  const calls = [page.fails("browser_wait", { text: "Never" }), page.fails("browser_click", { selector: "button" })];
  await page.call("browser_tabs", { action: "close" });
  for (const failure of await Promise.all(calls)) {
    assert.deepEqual([failure.code, failure.outcome], ["TAB_NOT_FOUND", "not_done"]);
  }
  await assertRecovers(page);
});

Deno.test("a dead browser is reported, and the next navigation starts another", async () => {
  await using page = await open(HOME, OWN_BROWSER);
  assert.equal((await killDuringWait(page, "browser")).code, "BROWSER_FAILED");
  assert.equal((await page.fails("browser_snapshot")).code, "BROWSER_FAILED");
  await assertRecovers(page);
});
