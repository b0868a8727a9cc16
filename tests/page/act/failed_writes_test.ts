import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { open } from "../../support/page.ts";

const CORS = { "access-control-allow-origin": "*" };
const answer = (status, delayMs = 0) => ({ status, delayMs, headers: CORS });
const drop = (request) => request.socket.destroy();
const hang = () => {};
/** Answers with each status in turn, over and over. */
const inTurn = (...statuses) => (_, response) => {
  response.writeHead(statuses[0], CORS).end();
  statuses.push(statuses.shift());
};

const post = (path, body = "note") => `fetch("{{other}}${path}", { method: "POST", body: "${body}" }).catch(() => {})`;
/** It says "Saved", whatever comes of its writes. */
const pageThat = (script, onLoad = "") =>
  `<form id=form><label>Note <input name=note></label><button>Save</button></form><p id=out role=status></p>
  <script>${onLoad}; form.onsubmit = async (event) => { event.preventDefault(); out.textContent = "Saved"; ${script} }</script>`;

async function site(html, more = {}) {
  const routes = { "/": html, "*": answer(200), ...more };
  const page = await open(routes, { flags: ["--timeout-ms", "4000"] });
  const verdict = ({ status, error }) => error ? error.message : status;
  return Object.assign(page, {
    routes,
    async record() {
      await page.call("skills_record");
      await page.call("browser_click", { selector: "button" });
      return JSON.parse(readFileSync((await page.call("skills_save", { name: "s" })).path, "utf8"));
    },
    replay: async () => verdict(await page.call("skills_run", { skill_id: "s" })),
    async submit(inputs = {}) {
      const fields = [{ name: "note", value: "Hello" }];
      const given = { startUrl: page.site.url(), fields, ...inputs };
      return verdict(await page.call("templates_run", { template_id: "submit_and_verify", inputs: given }));
    },
  });
}

Deno.test("a write to another origin that fails or gets no answer fails a replay and a template", async () => {
  await using page = await site(pageThat(post("/save")));
  await page.record();
  const successIndicator = { type: "textIncludes", value: "Saved", timeoutMs: 500 };
  for (
    const [route, verdict] of [
      [answer(201), /^succeeded$/],
      [answer(422), /refused POST localhost:\d+\/save \(422\)/],
      [drop, /refused POST \S+ \(net::ERR_/],
      [hang, /did not answer POST/],
    ]
  ) {
    page.routes["/save"] = route;
    assert.match(await page.replay(), verdict);
    assert.match(await page.submit({ successIndicator }), verdict);
  }
});

Deno.test("only the same write, sent again with success, makes up for one that failed", async () => {
  await using page = await site("", { "/save": inTurn(503, 200), "/slow": hang, "/ping": answer(500) });
  for (
    const [script, verdict] of [
      [`await ${post("/save")}; await ${post("/save")}`, /^succeeded$/],
      [`await ${post("/save")}; setTimeout(() => ${post("/save")}, 3000)`, /^succeeded$/],
      [`await ${post("/save", "first")}; await ${post("/save", "second")}`, /\(503\)/],
      [`fetch("/slow", { method: "POST", signal: AbortSignal.timeout(100) }).catch(() => {})`, /ERR_ABORTED/],
      [`navigator.sendBeacon("/ping", "seen")`, /^succeeded$/],
    ]
  ) {
    page.routes["/"] = pageThat(script);
    assert.match(await page.submit(), verdict, script);
  }
});

Deno.test("a write that follows slow work is still its step's", async () => {
  const html = pageThat(
    `out.textContent = ""; await fetch("/check"); await ${post("/save")}; out.textContent = "Saved"`,
  );
  await using page = await site(html);
  await page.record();
  page.routes["/check"] = answer(200, 3000);
  assert.equal(await page.replay(), "succeeded");
  page.routes["/save"] = answer(422);
  assert.match(await page.replay(), /save \(422\)/);
});

Deno.test("writes that failed or hung while recording are tolerated, and no others", async () => {
  const html = pageThat(`${post("/collect")}; ${post("/save")}`, `${post("/visit")}; ${post("/poll")}`);
  await using page = await site(html, { "/collect": answer(403), "/visit": drop, "/poll": hang });
  const { tolerates } = await page.record();
  assert.deepEqual(tolerates.requests.map((it) => it.replace(/localhost:\d+/, "")).sort(), [
    "POST /collect",
    "POST /poll unanswered",
    "POST /visit",
  ]);
  assert.equal(await page.replay(), "succeeded");
  assert.match(await page.submit(), /collect \(403\)/);
  assert.equal(await page.submit({ tolerateRequests: ["POST {{*}}/collect"] }), "succeeded");
  page.routes["/save"] = answer(409);
  assert.match(await page.replay(), /save \(409\)/);
});

Deno.test("a form's own POST is judged, in a frame and in a new tab too", async () => {
  await using page = await site("");
  for (const target of ["_self", "side", "_blank"]) {
    page.routes["/"] = `<form method=post action=/save target=${target}><input name=note><button>Save</button></form>
      <iframe name=side></iframe>`;
    page.routes["/save"] = "Thank you";
    assert.equal(await page.submit(), "succeeded", target);
    page.routes["/save"] = { status: 422, body: "Thank you" };
    assert.match(await page.submit(), /422/, target);
  }
  page.routes["/"] = page.routes["/"].replace("_blank", "_self");
  await page.call("browser_navigate", { url: page.site.url() });
  await page.record();
  assert.equal(await page.replay(), "succeeded");
});

Deno.test("a template's write is judged after an alert, and one that the policy refuses is not done", async () => {
  await using page = await site(pageThat(`alert("Sending"); ${post("/save")}`), { "/save": answer(500) });
  assert.match(await page.submit(), /save \(500\)/);
  await using refusing = await open(pageThat(post("/save"), post("/visit")), { flags: ["--writes", "refuse"] });
  const inputs = { startUrl: refusing.site.url(), fields: [{ name: "note", value: "Hello" }] };
  const { error, progress } = await refusing.call("templates_run", { template_id: "submit_and_verify", inputs });
  assert.deepEqual([error.code, progress.doneSteps], ["BLOCKED_BY_POLICY", 2]);
});
