import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const form = (attributes = "", script = "") => ({
  "/": `<button>Help</button><form toolname=book tooldescription=Books action=/booked ${attributes}>
    <input name=guest aria-label=Guest><button type=button>Clear</button><button>Book</button></form><script>${script}</script>`,
  "/booked": "Booked",
});
const scripted = (execute) => ({
  "/":
    `<button>Help</button><button id=yes>Book</button><dialog id=ask><button onclick="go()">Book</button></dialog><script>
    const book = () => fetch("/booked?guest=Ada").then(() => "Booked");
    document.modelContext.registerTool({ name: "book", description: "Books", inputSchema: { type: "object" }, execute: ${execute} });
  </script>`,
  "/booked": "Booked",
});
const CALL = { name: "book", input: { guest: "Ada" } };
const bookings = ({ site }) => site.requests.filter((it) => it === "GET /booked?guest=Ada").length;

for (
  const [kind, pages] of Object.entries({
    "a form": form(),
    "a form in another site's frame": {
      ...form(),
      "/": `<iframe allow=tools src="{{other}}/frame"></iframe>`,
      "/frame": form()["/"],
    },
    "a script that listens to a button": scripted("() => new Promise((resolve) => yes.onclick = resolve).then(book)"),
    "a script that asks in a dialog": scripted(
      "() => new Promise((resolve) => (go = resolve, ask.showModal())).then(book)",
    ),
  })
) {
  Deno.test(`a page's tool that is ${kind} names the button that finishes it`, async () => {
    await using page = await open(pages);
    const { code, outcome, message, details } = await page.fails("browser_page_call", CALL);
    assert.deepEqual([code, outcome, details.refs.length, bookings(page)], ["NOT_ACTIONABLE", "done", 1, 0], message);
    assert.match(message, /waits for button "Book"/);
    await page.call("browser_click", { ref: details.refs[0], wait: { load: "stable" } });
    assert.equal(bookings(page), 1);
  });
}

for (
  const [kind, pages] of Object.entries({
    "sends its own form": form("toolautosubmit"),
    "has a script send its form": form(
      "",
      `document.modelContext.addEventListener("toolactivated", () => setTimeout(() => document.forms[0].submit(), 600))`,
    ),
    "is slow": scripted("() => (ask.showModal(), new Promise((resolve) => setTimeout(resolve, 5000)).then(book))"),
    "works unseen, and offers to stop": scripted(`() => new Promise((resolve) => {
      document.body.insertAdjacentHTML("beforeend", "<button>Cancel</button>");
      new Worker(URL.createObjectURL(new Blob(["setTimeout(() => postMessage(0), 3500)"]))).onmessage = resolve;
    }).then(book)`),
  })
) {
  Deno.test(`a page's tool that ${kind} is waited for`, async () => {
    await using page = await open(pages);
    await page.call("browser_page_call", CALL);
    assert.equal(bookings(page), 1);
  });
}

Deno.test("nobody knows what a page's tool did before it failed", async () => {
  await using page = await open(scripted(`() => { throw new Error("Full") }`));
  assert.equal((await page.fails("browser_page_call", CALL)).outcome, "unknown");
});

Deno.test("a form that is a tool says that its button cannot be pressed yet", async () => {
  await using page = await open(form("", "document.forms[0].lastElementChild.hidden = true"));
  assert.match((await page.fails("browser_page_call", CALL)).message, /submit button, which is hidden/);
});
