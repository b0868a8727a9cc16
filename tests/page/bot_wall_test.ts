import assert from "node:assert/strict";
import { open } from "../support/page.ts";

const WALLS = {
  "/title": "<title>Just a moment...</title><h1>shop.test</h1><p>Enable JavaScript and cookies to continue",
  "/box": "<h1>shop.test</h1><p>Verify you are human by completing the action below.</p><input type=checkbox>",
  "/letters":
    "<h4>Type the characters</h4><p>We just need to make sure you're not a robot.</p><input><button>Go</button>",
  "/refused": {
    status: 403,
    headers: { "content-type": "text/html" },
    body: "<p>Please enable JS and disable any ad blocker",
  },
  "/ducks": "<p>Please complete the following challenge to confirm this search was made by a human.",
  "/marked": { headers: { "cf-mitigated": "challenge", "content-type": "text/html" }, body: "<h1>Un instant</h1>" },
};
const PAGES = {
  "/form":
    "<h1>Write to us</h1><input name=from><textarea></textarea><p>Confirm that you are human<input type=checkbox>",
  "/essay": `<h1>How sites verify you are human</h1>${"<p>A puzzle is one of the oldest ways to do it.".repeat(30)}`,
  "/wait": "<title>Just a moment...</title><p>We are preparing your invoice.",
  "/help": `<h1>How to fix the "Verify you are human" loop</h1><p>Clear your cookies.`,
  "/alert": "<h1>Alerts</h1><p>We detected unusual traffic from your network at 03:00.",
  "/role": {
    status: 403,
    headers: { "content-type": "text/html" },
    body: "<h1>Access denied</h1><p>Ask for the Billing role.",
  },
};

Deno.test("a check for bots is named on arrival and by a read, and a page that only speaks of one is not", async () => {
  await using page = await open({ "/": `<a href="/box">On</a>`, ...WALLS, ...PAGES });
  const isNamed = ({ text }) => /check for bots.*a person can take over/.test(text);
  assert.ok(isNamed(await page.call("browser_click", { selector: "a" })));
  for (const path of Object.keys({ ...WALLS, ...PAGES })) {
    const replies = [
      await page.call("browser_navigate", { url: page.site.url(path) }),
      await page.call("browser_read"),
    ];
    assert.deepEqual(replies.map(isNamed), [path in WALLS, path in WALLS], path);
  }
});
