// The TypeScript SDK's page, locators and expectations, in a script and across a pipe.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Axle, expect } from "../../../sdk/typescript/src/index.ts";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";
import { EXECUTABLE, Sandbox } from "../../support/stdio.ts";

const PAGES = {
  "/": `<title>Desk</title><h1 class="big title">Desk</h1><p hidden id=hidden>Hidden</p><p id=out></p>
    <table><tr><td>Mara<td><button onclick="out.textContent = 'Mara'">Pick</button>
    <tr><td>Omar "O"<td><button ondblclick="out.textContent = 'Omar'">Pick</button></table>
    <input placeholder=Name><input type=password id=word value=swordfish><input type=checkbox title=Tick>
    <input type=checkbox checked hidden id=unseen><button disabled>Off</button><input type=file data-testid=file>
    <select aria-label=Size><option value=s>Small<option value=l>Large</select><a href=/next>Next</a>
    <canvas width=90 height=40 onclick="out.textContent = event.offsetX < 20"></canvas>
    <p draggable=true id=box>Box</p><p id=bin ondragover="return false" ondrop="out.textContent = 'Dropped'">Bin</p>
    <iframe src=/next></iframe>`,
  "/next": `<title>Next</title><h2>Inside</h2>`,
};

/** It is run as it is by the SDK, and as its text by browser_run. */
async function tour(page, expect) {
  const out = page.locator("#out");
  const rows = page.getByRole("row");
  await rows.filter({ hasNot: page.getByText(/omar/i) }).getByRole("button").click();
  await expect(out).toHaveText("Mara");
  await page.row('Omar "O"').getByRole("button", { name: "Pick", exact: true }).dblclick({ timeout: 9000 });
  await expect(out).toContainText("OM", { ignoreCase: true });
  await page.locator("canvas").click({ position: { x: 5, y: 5 } });
  await expect(out).toHaveText("true");
  await page.locator("#box").dragTo(page.locator("#bin"));
  await expect(out).toHaveText(/^Dropped$/g);
  await page.getByPlaceholder("Name").pressSequentially("Ad", { delay: 5 });
  await page.keyboard.press("a");
  await page.keyboard.press("Tab");
  await expect(page.locator("#word")).toBeFocused();
  await expect(page.getByPlaceholder("Name")).not.toBeFocused();
  await page.getByTitle("Tick").setChecked(true);
  await page.getByLabel("Size").selectOption({ index: 1 });
  await page.getByTestId("file").setInputFiles("note.txt");
  await expect(page.getByPlaceholder("Name")).toHaveValue("Ada");
  await expect(page.getByTitle("Tick")).toBeChecked();
  await expect(page.locator("#unseen")).toBeChecked();
  await expect(page.getByText("Off").or(page.getByText("Nothing"))).toBeDisabled();
  await expect(rows).toContainText(["Mara", /Omar/]);
  await expect(page.locator("#hidden")).toBeHidden();
  await expect(page.locator("h1")).toContainClass("big");
  await page.evaluate(() => void setTimeout(() => document.body.append(document.createElement("hr")), 200));
  const seen = [
    await page.locator("hr").getAttribute("id"),
    await rows.allInnerTexts(),
    await page.getByLabel("Size").inputValue(),
    await page.getByTestId("file").evaluate((it, key) => it.files[0][key], "name"),
    await page.locator("option").evaluateAll((all, end) => all.map((it) => it.value + end), "!"),
    await page.frameLocator("iframe").getByRole("heading").textContent(),
    await page.locator("#hidden").boundingBox(),
    /button "Pick"/.test(await rows.last().ariaSnapshot()),
    await page.evaluate(() => new Date(0)),
  ];
  await Promise.all([page.waitForURL("**/next"), page.getByRole("link").click()]);
  expect(page.url()).toContain("/next");
  await page.goBack();
  await expect(page).toHaveURL("/");
  await expect.poll(() => page.title()).not.toBe("Next");
  return seen;
}
const SEEN = [
  null,
  ["Mara\tPick", 'Omar "O"\tPick'],
  "l",
  "note.txt",
  ["s!", "l!"],
  "Inside",
  null,
  true,
  "1970-01-01T00:00:00.000Z",
];

Deno.test("a script uses Playwright's names", async () => {
  await using page = await open(PAGES);
  writeFileSync(join(page.dir, "note.txt"), "A note");
  assert.deepEqual((await page.call("browser_run", { script: `return (${tour})(page, expect)` })).value, SEEN);
});

Deno.test("the SDK uses the same, and no expectation passes by accident", async () => {
  await using site = await serve(PAGES);
  using box = new Sandbox();
  writeFileSync(join(box.cwd, "note.txt"), "A note");
  await using axle = new Axle({ executable: EXECUTABLE, private: true, cwd: box.cwd, env: box.env });
  await using session = await axle.start({ temporary: true });
  const { page } = session;
  await page.goto(site.url());
  assert.deepEqual(await tour(page, expect), SEEN);

  await page.locator("#word").fill("lantern-orchard");
  await page.evaluate("out.textContent = 'It is ' + word.value");
  await expect(page.locator("#out")).not.toContainText("error");
  const [none, several, title, soon] = [page.locator("#none"), page.locator("tr"), page.locator("h1"), { timeout: 1 }];
  const WRONG = [
    () => expect(none).not.toHaveText("a", soon),
    () => expect(none).not.toHaveText(["a"], soon),
    () => expect(none).toBeDisabled(soon),
    () => expect(none).not.toHaveAttribute("id", soon),
    () => expect(several).toBeVisible(soon),
    () => expect(several).toBeHidden(soon),
    () => expect(several).toHaveText(["Mara Pick"], soon),
    () => expect(several).toContainText(["Omar", "Mara"], soon),
    () => expect(several).not.toHaveCount(undefined, soon),
    () => expect(title).toHaveText("Des", soon),
    () => expect(title).toContainText("", soon),
    () => expect(title).toBeVisible({ visible: false, ...soon }),
    () => expect(title).not.toBeChecked(soon),
    () => expect(title).not.toHaveValue("a", soon),
    () => expect(title).toHaveAttribute("class", undefined),
    () => expect(page.locator("#word")).not.toHaveValue("swordfish", soon),
    () => expect(page.locator("#word")).toBeEmpty(soon),
    () => expect(page.locator("#out")).not.toContainText("lantern-orchard", soon),
    () => expect(page).toHaveURL("127.0.0.1", soon),
    () => expect(page).toHaveURL(() => Promise.resolve(false), soon),
    () => expect(none.isVisible()).toBeTruthy(),
    () => expect(undefined).not.toContain("a"),
    () => expect("3").not.toBeGreaterThan(5),
    () => expect(new Date(1)).toEqual(new Date(2)),
    () => expect(new Set([1])).toEqual(new Set([2])),
    () => expect({ a: [1] }).toEqual({ a: [1], b: 2 }),
  ];
  for (const wrong of WRONG) await assert.rejects(async () => await wrong(), { name: "AxleError" }, String(wrong));
  await assert.rejects(several.innerText(), { code: "AMBIGUOUS_TARGET" });
  await assert.rejects(page.evaluate((it) => it, title), { code: "INVALID_PARAMETER" });

  await session.browserNavigate({ url: site.url("/next") });
  assert.throws(() => page.url().includes("next"), /Cannot tell the address/);
  assert.equal(await page.url(), site.url("/next"));
});

Deno.test("the SDK's expectations keep secrets, and refuse what they would ignore", async () => {
  await using site = await serve({
    "/": `<input type=password value=swordfish><p id=out></p><h1 style="text-transform: uppercase">paid</h1>
      <select><option value=2>1<option value=1>2<option value=x>3</select>${"<button>Add</button>".repeat(120)}`,
  });
  using box = new Sandbox();
  await using axle = new Axle({ executable: EXECUTABLE, private: true, cwd: box.cwd, env: box.env });
  const session = await axle.start({ temporary: true });
  const { page } = session;
  const [word, token, soon] = ["lantern-orchard", "abcdef0123456789", { timeout: 1 }];
  const [field, out, title, select] = ["input", "#out", "h1", "select"].map((it) => page.locator(it));
  await page.goto(site.url(`/?access_token=${token}`));
  await field.fill(word);
  await out.evaluate((it, word) => void (it.textContent = it.title = document.title = `Is ${word}`), word);
  await expect(page).not.toHaveURL(/login/);
  await expect(page).not.toHaveURL("/login");
  const MASKED = [
    () => expect(page).not.toHaveURL(new RegExp(token), soon),
    () => expect(page).not.toHaveURL(`/?access_token=${token}`, soon),
    () => expect(page).not.toHaveTitle(`Is ${word}`, soon),
    () => expect(field).not.toHaveAttribute("value", "swordfish", soon),
    () => expect(field).toHaveValue(word, soon),
    () => expect(out).not.toHaveAttribute("title", /lantern/, soon),
    () => expect(out).not.toContainText(/LANTERN/, { ignoreCase: true, ...soon }),
    () => expect(title).toHaveText(word, soon),
    () => expect(page.getByText(word)).toBeHidden(soon),
    async () => expect(await out.innerText()).not.toContain(word),
  ];
  for (const wrong of MASKED) {
    await assert.rejects(wrong, ({ message }) => /•••/.test(message) && !/lantern|sword|abcdef/i.test(message));
  }

  await expect(title).toHaveText("PAID", { useInnerText: true });
  await select.selectOption({ value: "1" });
  await expect(select).toHaveValue("1");
  const REFUSED = [
    [() => expect(title), /no matcher/],
    [() => expect(title).not.toBeVisible, /no matcher/],
    [() => expect.poll(() => 1).toBe, /no matcher/],
    [() => expect(title).toBeChecked({ indeterminate: true }), /option indeterminate/],
    [() => page.waitForEvent("popup", { predicate: () => false }), /option predicate/],
    [() => page.screenshot({ mask: [title] }), /option mask/],
    [() => field.setInputFiles({ name: "a.txt", buffer: new Uint8Array() }), /but a path/],
    [() => select.selectOption({ label: "x" }, soon), /Cannot find the option/],
    [() => expect(page.locator("option")).toHaveText(["1", "5", "3"], soon), /item 2 of 3 reads "2", where "5"/],
  ];
  assert.equal((await page.observe()).all({ role: "button" }).length, await page.getByRole("button").count());
  for (const [wrong, why] of REFUSED) await assert.rejects(async () => await wrong(), why);
  await assert.rejects(session.browserRun({ script: "await expect(page).toHaveURL" }), /no matcher/);

  const forgotten = assert.rejects(expect(title).toBeHidden(), /was it awaited/);
  await axle.close();
  await forgotten;
});
