import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serveModel } from "../support/model.ts";
import { open } from "../support/page.ts";
import { run, Sandbox } from "../support/stdio.ts";

/** Each secret as a person reads its name and as a program writes it. The last is no secret, and must get through. */
const TABLE = [
  ["Password", "password"],
  ["Passphrase", "passphrase"],
  ["PIN", "user_pin"],
  ["Card number", "card_number"],
  ["CVV", "cardCvv"],
  ["Security code", "securityCode"],
  ["One-time code", "otp"],
  ["API key", "api_key"],
  ["Access token", "access_token"],
  ["Client secret", "client_secret"],
  ["Private key", "privateKey"],
  ["Mot de passe", "mot_de_passe"],
  ["Recovery phrase", "recoveryPhrase"],
  ["Town", "town"],
].map(([label, name], index) => ({ label, name, value: `decoy${String(index).padStart(2, "0")}valueQx` }));
const BY_NAME = Object.fromEntries(TABLE.map(({ name, value }) => [name, value]));

function assertOnlyPlain(outputs) {
  for (const [way, output] of Object.entries(outputs)) {
    const text = typeof output === "string" ? output : JSON.stringify(output);
    assert.deepEqual(TABLE.filter(({ value }) => text.includes(value)).map(({ name }) => name), ["town"], way);
  }
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).filter((it) => it.isFile())
    .map((it) => readFileSync(join(it.parentPath, it.name), "utf8")).join();

/** The page trims what it is given, and passes it on under names that say nothing. */
const FORM = `${TABLE.map(({ label }) => `<p><label>${label} <input></label>`).join("")}<p id=echo></p>
  <button onclick="const all = [...document.querySelectorAll('input')].map(({ value }) => value.trim());
    fetch('/save', { method: 'POST', body: JSON.stringify(all) }); echo.append(all.join(' ')); console.log(all.join(' '))">Save</button>`;

Deno.test("what is filled in under a secret's name reaches no reply, request, log or skill", async () => {
  await using page = await open({ "/": FORM, "/save": "" });
  await page.call("skills_record");
  const fields = TABLE.map(({ value }, at) => ({ selector: `p:nth-of-type(${at + 1}) input`, value: ` ${value} ` }));
  const filled = await page.call("browser_fill_form", { fields });
  const clicked = await page.call("browser_click", { selector: "button" });
  const [{ id }] = (await page.call("browser_network", { url_pattern: "/save" })).requests;
  assertOnlyPlain({
    filled,
    clicked,
    snapshot: await page.call("browser_snapshot"),
    read: await page.call("browser_read"),
    request: await page.call("browser_network", { id }),
    console: await page.call("browser_console"),
    skill: readFileSync((await page.call("skills_save", { name: "save" })).path, "utf8"),
  });
});

Deno.test("what a person types under a secret's name is not on a held write, in an event or in the next reply", async () => {
  await using page = await open({ "/": FORM, "/save": "" }, { flags: ["--writes", "confirm"] });
  // These go straight to the page, as a person's keys do.
  await page.evaluate(`${JSON.stringify(TABLE)}.forEach(({ value }, at) => {
    document.querySelectorAll("input")[at].focus();
    for (const key of value + " ") document.execCommand("insertText", false, key);
  }); setTimeout(() => (document.querySelector("button").click(), document.querySelectorAll("input").forEach((it) => it.remove())), 50)`);
  const reply = await page.call("browser_wait", { text: "decoy" });
  assertOnlyPlain({ reply, held: await page.call("actions_confirm"), events: await page.call("browser_events") });
});

Deno.test("a secret that comes in a textarea inside its label, or in a box for each digit, is not shown", async () => {
  await using page = await open(`<label>Client secret <textarea>decoy-key-12345</textarea></label>
    <fieldset><legend>Verification code</legend><input maxlength=1 aria-label="Digit 1" value=7></fieldset>`);
  assert.doesNotMatch(page.first.text.replace(/^page .*/m, ""), /decoy|value=/);
});

Deno.test("the answer to a prompt for a secret reaches no reply or skill", async () => {
  await using page = await open(
    `<p id=echo></p><button onclick="echo.append(${
      JSON.stringify(TABLE.map(({ label }) => label)).replaceAll('"', "'")
    }.map((it) => prompt('Enter your ' + it + ' to go on')).join(' '))">Ask</button>`,
  );
  await page.call("skills_record");
  const replies = [await page.call("browser_click", { selector: "button" })];
  for (const { value } of TABLE) replies.push(await page.call("browser_dialog", { action: "accept", text: value }));
  assertOnlyPlain({ replies, skill: readFileSync((await page.call("skills_save", { name: "ask" })).path, "utf8") });
});

Deno.test("a task's input under a secret's name reaches neither the model nor the run's files", async () => {
  await using model = await serveModel(["Done"]);
  await using page = await open("Bill", { env: model.env });
  const inputs = { ...BY_NAME, payer: { card: { number: 7391739173, cvv: 8264 }, other: "4111 1111 1111 1111" } };
  const reply = await page.call("tasks_submit", { goal: `Pay at ${page.site.url()}`, inputs, mode: "sync" });
  assertOnlyPlain({
    model: model.asked,
    stored: filesIn(join(page.dir, ".home")) + JSON.stringify(reply) + BY_NAME.town,
  });
  assert.doesNotMatch(JSON.stringify(model.asked.map(({ messages }) => messages)), /7391|8264|4111/);
});

const CHATTY = {
  "/": `<a href="/next?${new URLSearchParams(
    BY_NAME,
  )}">Next</a><button id=go>Go</button><script>go.onclick = async () => {
    const text = await (await fetch("/account")).text(), all = JSON.parse(text).account;
    await fetch("/save?" + new URLSearchParams(all), { method: "POST", headers: all, body: new URLSearchParams(all) });
    console.log("got", all);
    await navigator.clipboard.writeText(text).catch(() => {});
    throw new Error("Unexpected " + JSON.stringify(Object.fromEntries(Object.entries(all).reverse())));
  }</script>`,
  "/account": { headers: { "content-type": "application/json" }, body: JSON.stringify({ account: BY_NAME }) },
  "/save": "",
};

Deno.test("what a page sends or logs under a secret's name reaches no reply, HAR file or report", async () => {
  await using page = await open(CHATTY);
  const clicked = await page.call("browser_click", { selector: "#go" });
  const requestTo = async (url_pattern) =>
    await page.call("browser_network", { id: (await page.call("browser_network", { url_pattern })).requests[0].id });
  await page.call("browser_network", { har: "run.har" });
  assertOnlyPlain({
    clicked,
    links: await page.call("browser_read", { format: "links" }),
    answer: await requestTo("/account"),
    request: await requestTo("/save"),
    console: await page.call("browser_console", { detail: "full" }),
    har: readFileSync(join(page.dir, "run.har"), "utf8"),
  });

  using sandbox = new Sandbox();
  const steps = [
    { tool: "browser_navigate", args: { url: page.site.url() } },
    { tool: "browser_click", target: { role: "button", name: "Go" } },
  ];
  writeFileSync(join(sandbox.cwd, "go.json"), JSON.stringify({ version: 2, name: "go", steps }));
  const { stdout } = await run(["test", "go.json", "--junit", "junit.xml", "--report", "report.html"], { sandbox });
  const [junit, report] = ["junit.xml", "report.html"].map((it) => readFileSync(join(sandbox.cwd, it), "utf8"));
  assertOnlyPlain({ stdout, junit, report });
});
