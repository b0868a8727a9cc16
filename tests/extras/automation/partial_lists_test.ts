import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const rows = (part) => Array.from({ length: 40 }, (_, at) => `<tr><td>${part * 40 + at}<td>Town`).join("");
const HEAD = "<table><thead><tr><th>Order<th>Place<tbody id=rows>";
const LOGIN = "<form><input name=user><input type=password><button>Go</button></form>";
const NOISE = `fetch("/collect", { method: "POST" }); fetch("{{other}}/banner").catch(() => {});`;

/** Four parts, which a script fetches. One that `skips` counts a part before it has come. */
const scripted = (how, skips, polls) =>
  `${HEAD}</table><button id=next>Next</button><script>let part = 0, busy;
  async function more() {
    ${NOISE}
    if (busy || part === 4) return;
    busy = true;
    const answer = await fetch("/rows?part=" + ${skips ? "part++" : "part"}).catch(() => {});
    const html = answer?.ok && await answer.text().catch(() => {});
    if (html) ${how === "next" ? "rows.innerHTML = html" : `rows.insertAdjacentHTML("beforeend", html)`};
    if (html && ${!skips}) part++;
    next.disabled = part === 4;
    busy = false;
  }
  more();
  ${polls ? `(async () => { for (let n = 0;; n++) await (await fetch("/news?since=" + n)).text() })();` : ""}
  ${
    how === "next"
      ? "next.onclick = more"
      : "onscroll = () => innerHeight + scrollY > document.body.scrollHeight - 50 && more()"
  }
  </script>`;

const html = (response, status = 200, more = {}) =>
  response.writeHead(status, { "content-type": "text/html", ...more });
const FAULTS = {
  slow: (response, body) => setTimeout(() => html(response).end(body), 3200),
  500: (response) => html(response, 500).end("Oops"),
  429: (response) => html(response, 429, { "retry-after": "1" }).end("Wait"),
  401: (response) => html(response, 401).end("Who?"),
  empty: (response) => html(response).end(),
  cut: (response, body) =>
    html(response, 200, { "content-length": 90_000 }).write(body.slice(0, 300).padEnd(2000), () => {
      setTimeout(() => response.destroy(), 100);
    }),
  redirect: (response) => html(response, 302, { location: "/gate" }).end(),
  sorry: (response) => html(response).end("<h1>Oops</h1>Something went wrong"),
  dropped: (response) => response.destroy(),
  wall: (response) =>
    html(response).end("<h1>Verify you are human</h1><ul><li>Allow cookies<li>Turn off a VPN<li>Ask us</ul>"),
  other: (response) => html(response).end("<h1>Halt</h1><ul><li>Cookies erlauben<li>VPN abschalten<li>Uns fragen</ul>"),
  form: (response) => html(response).end(LOGIN),
};

/** Reads a list whose third part meets `fault` so many `times`. */
async function readList(how, fault, times, skips = false) {
  const serving = (bodyOf) => (request, response) => {
    const part = Number(/\d+$/.exec(request.url)?.[0] ?? 0);
    return part === 2 && times-- > 0 ? FAULTS[fault](response, bodyOf(part)) : html(response).end(bodyOf(part));
  };
  await using page = await open({
    "/": "Home",
    "/next": scripted("next", skips, fault === "slow"),
    "/scroll": scripted("scroll", skips),
    "/rows": serving(rows),
    "/link": serving((part) =>
      `${HEAD}${rows(part)}</table>${
        part < 3 ? `<a id=next href=?${part + 1}>Next</a>` : ""
      }<script>fetch("/weather")</script>`
    ),
    "/gate": LOGIN,
    "/news": { body: "None", delayMs: 1500 },
    "*": { status: 500 },
  });
  const inputs = {
    startUrl: page.site.url(`/${how}`),
    pagination: how === "scroll" ? {} : { next: { selector: "#next" } },
  };
  return await page.call("templates_run", { template_id: "paginated_extract", mode: "sync", inputs, max_chars: 5e6 });
}

const PASSING = { next: ["slow", "500", "cut"], scroll: ["slow", "429", "empty"], link: ["429", "empty"] };
for (const [how, faults] of Object.entries(PASSING)) {
  for (const fault of faults) {
    Deno.test(`a list read by ${how} is whole though a part was once ${fault}, and though its extras fail`, async () => {
      const { status, result } = await readList(how, fault, 1);
      assert.deepEqual([status, result.omitted], ["succeeded", undefined]);
      assert.deepEqual(result.pages.flatMap(({ rows }) => rows.map(({ Order }) => +Order)), [...Array(160).keys()]);
    });
  }
}

for (
  const [how, fault, reason, skips] of [
    ["next", "401", /GET \/rows 401/],
    ["next", "500", /GET \/rows 500/, true],
    ["next", "redirect", /login/],
    ["scroll", "401", /GET \/rows 401/],
    ["scroll", "form", /login/, true],
    ["scroll", "empty", /nothing in it/, true],
    ["link", "401", /401/],
    ["link", "sorry", /only an error/],
    ["link", "dropped", /ERR_/],
    ["link", "redirect", /login/],
    ["link", "form", /login/],
    ["link", "wall", /bots/],
    ["link", "other", /something else/],
  ]
) {
  Deno.test(`a list read by ${how} says that it ${skips ? "skipped" : "stopped at"} a part that is ${fault}`, async () => {
    const { status, result } = await readList(how, fault, Infinity, skips);
    assert.notEqual(status, "succeeded");
    assert.deepEqual([result.truncated, result.summary.rows], [true, skips ? 120 : 80]);
    assert.match(result.omitted, reason);
  });
}

Deno.test("a list whose pager gives way to an error has not ended", async () => {
  await using page = await open({
    "/": `${HEAD}${rows(0)}</table><button id=next onclick="fetch('/rows?page=2').then(() => {
      rows.innerHTML = '<tr><td>None<td>today'; this.remove() })">Next</button>`,
    "/rows": { status: 500 },
  });
  const inputs = { startUrl: page.site.url(), pagination: { next: { selector: "#next" } } };
  const { status, result } = await page.call("templates_run", { template_id: "paginated_extract", inputs });
  assert.deepEqual([status, result.omitted], ["partial_success", "a request has failed: GET /rows 500"]);
});

for (
  const [name, third, note, reason] of [
    ["holds only an error", { errors: [{ message: "Slow down" }], data: { rows: null } }, "", /only an error/],
    ["makes the page show an error", { message: "Slow down" }, "Could not load more.", /Could not load more/],
    ["is its end", { errors: [], data: { rows: "" } }, ""],
  ]
) {
  Deno.test(`a list is judged by an answer with status 200 that ${name}`, async () => {
    await using page = await open({
      "/":
        `${HEAD}</table><button id=next>More</button><p id=note></p><p>Could not load the weather<script>let part = 0;
        (next.onclick = () => fetch("/api?page=" + part).then((it) => it.json()).then(({ data }) => {
          rows.innerHTML += data.rows.trim(); part++ }).catch(() => note.textContent = "${note}"))()</script>`,
      "/api": ({ url }, response) =>
        html(response, 200, { "content-type": "application/json", "retry-after": "1" })
          .end(JSON.stringify(url.at(-1) < 2 ? { data: { rows: rows(+url.at(-1)) } } : third)),
    });
    const inputs = { startUrl: page.site.url(), pagination: { next: { selector: "#next" } } };
    const { result } = await page.call("templates_run", { template_id: "paginated_extract", inputs });
    assert.deepEqual([result.summary.rows, result.truncated], [80, !!reason]);
    if (reason) assert.match(result.omitted, reason);
  });
}
