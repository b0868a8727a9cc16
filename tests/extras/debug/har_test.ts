import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Network } from "../../../cdp/network.ts";
import { CdpSession } from "../../../cdp/connection.ts";
import { tripOf } from "../../../cdp/trips.ts";
import { open } from "../../support/page.ts";
import { until } from "../../support/stdio.ts";

const PICTURE = Uint8Array.fromBase64(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
);
const KEPT = { "cache-control": "max-age=999" };

const valuesOf = ({ headers }, name) => headers.filter((it) => it.name.toLowerCase() === name).map((it) => it.value);
const fetching = (url, options = {}) =>
  `await fetch("${url}", ${JSON.stringify(options)}).then((it) => it.text(), () => {});`;

async function harOf(page) {
  const text = readFileSync((await page.call("browser_network", { har: "run.har", overwrite: true })).path, "utf8");
  const { entries } = JSON.parse(text).log;
  for (const { time, timings: { ssl, ...phases } } of entries) {
    const sum = Object.values(phases).filter((it) => it !== -1).reduce((a, b) => a + b);
    assert.ok(Math.abs(time - sum) < 0.01 && ssl <= phases.connect, JSON.stringify([time, phases]));
    assert.ok(phases.send >= 0 && phases.wait >= 0 && phases.receive >= 0);
  }
  return { text, at: (path) => entries.filter(({ request }) => new URL(request.url).pathname === path) };
}

Deno.test("each hop has the headers that its server got and sent, from pages, frames and workers", async () => {
  const heard = new Map();
  const answer = (status, headers = {}, body = "") => (request, response) => {
    heard.set(request.url, request.headers);
    response.writeHead(status, { "x-from": request.url, "content-type": "text/html", ...headers }).end(body);
  };
  const cookies = ["sid=key-111111; Path=/; HttpOnly; Max-Age=60", "key-222222"];
  await using page = await open({
    "/": answer(302, { location: "/home", "set-cookie": cookies }),
    "/home": answer(
      200,
      { vary: ["Origin", "Accept"] },
      "<form method=post action=/form><input name=a value=b><button>",
    ),
    "/frame": answer(200, {}, `<script>fetch("/framed")</script>`),
    "/worker.js": answer(200, { "content-type": "text/javascript" }, `fetch("/working")`),
    "/first": answer(307, { location: "/second" }),
    "/second": answer(303, { location: "/third" }),
    "/form": answer(302, { location: "/sent" }),
    "*": answer(200),
  });
  await page.call("browser_emulate", { headers: { "x-bypass": "key-333333" } });
  await page.evaluate(`${fetching("/first", { method: "POST", body: "café" })} ${fetching(page.site.other("/closed"))}
    new Worker("/worker.js");
    document.body.append(Object.assign(document.createElement("iframe"), { src: "${page.site.other("/frame")}" }));`);
  await until("the frame and the worker", () => heard.has("/framed") && heard.has("/working"));
  await page.call("browser_click", { selector: "button" });
  const { text, at } = await harOf(page);
  for (const [path, headers] of heard) {
    const [{ request, response }] = at(path);
    const expected = {
      ...headers,
      ...headers.cookie && { cookie: "•••" },
      ...headers["x-bypass"] && { "x-bypass": "•••" },
    };
    assert.deepEqual(
      Object.fromEntries(request.headers.map((it) => [it.name.toLowerCase(), it.value])),
      expected,
      path,
    );
    assert.deepEqual(valuesOf(response, "x-from"), [path]);
  }
  const [[{ response: moved }], [home]] = [at("/"), at("/home")];
  assert.deepEqual([moved.redirectURL, moved.statusText, moved.httpVersion], [
    page.site.url("/home"),
    "Found",
    "HTTP/1.1",
  ]);
  assert.deepEqual(valuesOf(moved, "set-cookie"), ["•••", "•••"]);
  const { expires, ...cookie } = moved.cookies[0];
  assert.deepEqual(cookie, { name: "sid", value: "•••", path: "/", httpOnly: true, secure: false });
  assert.ok(Date.parse(expires) > Date.parse(home.startedDateTime));
  assert.deepEqual(home.request.cookies.map(({ name }) => name).sort(), ["", "sid"]);
  assert.deepEqual(valuesOf(home.response, "vary"), ["Origin", "Accept"]);
  const posted = ["/first", "/second", "/third", "/form"].map((path) => at(path)[0].request);
  assert.deepEqual(posted.map((it) => [it.postData?.text, it.bodySize]), [["café", 5], ["café", 5], [undefined, 0], [
    "a=b",
    3,
  ]]);
  const log = await page.call("browser_network", { include_headers: true, max_chars: 1e6 });
  assert.match(log.text, /> Cookie: •••.*< set-cookie: •••\n {2}< set-cookie: •••/s);
  assert.match(log.text, /\/closed net::ERR_FAILED.*\n( {2}.*\n)* {2}< x-from: \/closed/);
  assert.doesNotMatch(text + JSON.stringify(log), /key-\d/);
});

Deno.test("a HAR file has true sizes, also from the cache, and whole addresses", async () => {
  const packed = gzipSync("a".repeat(5000));
  await using page = await open({
    "/": "<img src=/dot.png>",
    "/again": "<img src=/dot.png>",
    "/dot.png": { body: PICTURE, headers: KEPT },
    "/packed": { body: new Uint8Array(packed), headers: { "content-encoding": "gzip" } },
    "/moved": { status: 301, headers: { location: "/key", ...KEPT } },
    "/key": `{"password":"a long and secret one"}`,
    "/tagged": ({ headers }, response) =>
      response.writeHead(headers["if-none-match"] ? 304 : 200, { etag: '"1"', "cache-control": "no-cache" }).end("Tag"),
  });
  const query = `?ids=${"7,".repeat(2500)}&page=2`;
  await page.call("browser_navigate", { url: page.site.url("/again") });
  const paths = ["/packed", "/moved", "/moved", "/tagged", "/tagged", `/find${query}#part`];
  await page.evaluate(paths.map((it) => fetching(it)).join(""));
  const { at } = await harOf(page);
  const sizes = (path) => at(path).map(({ response }) => [response.status, response.content.size, response.bodySize]);
  assert.deepEqual(sizes("/dot.png"), [[200, PICTURE.length, PICTURE.length], [200, PICTURE.length, 0]]);
  assert.deepEqual(sizes("/packed"), [[200, 5000, packed.length]]);
  assert.deepEqual(sizes("/tagged"), [[200, 3, 3], [304, 3, 0]]);
  assert.deepEqual(sizes("/key")[0], [200, 51, 51]);
  const hosts = (path) => at(path).map(({ request }) => valuesOf(request, "host").length);
  assert.deepEqual([hosts("/moved"), hosts("/key")], [[1, 0], [1, 1]]);
  const [{ request }] = at("/find");
  assert.deepEqual([request.url, request.queryString[1]], [page.site.url(`/find${query}`), {
    name: "page",
    value: "2",
  }]);
  const { text, requests } = await page.call("browser_network");
  assert.match(text, /tagged 200 .*cache revalidated[^]*moved 301 .*cache hit/);
  assert.match(requests.find(({ url }) => url.includes("/find")).url, /…$/);
});

Deno.test("headers find their hop whenever they come, and those of unknown requests are not kept for good", () => {
  const sent = (
    requestId,
    requestTime,
    text = "",
  ) => ["requestWillBeSentExtraInfo", {
    requestId,
    connectTiming: { requestTime },
    headers: { hop: requestTime + text },
  }];
  const got = (statusCode) => ["responseReceivedExtraInfo", { requestId: "a", statusCode, headers: {} }];
  const answer = (requestTime) => ({ headers: {}, timing: { requestTime } });
  const begun = { requestId: "a", request: { url: "http://127.0.0.1/", headers: {} }, documentURL: "" };
  const told = [
    ["requestWillBeSent", begun],
    ["requestWillBeSent", { ...begun, redirectResponse: answer(1), redirectHasExtraInfo: true }],
    ["responseReceived", { requestId: "a", response: answer(2), hasExtraInfo: true }],
    ["loadingFinished", { requestId: "a" }],
  ];
  const wire = [sent("a", 1), got(302), sent("a", 2), got(200)];
  function tripsAfter(events) {
    const [network, session, hops] = [new Network(), Object.assign(new CdpSession(undefined), { post() {} }), []];
    network.watch(session);
    network.started.on((it) => hops.push(it));
    for (const [name, params] of events) session.deliver(`Network.${name}`, params);
    return hops.map(tripOf).map((it) => it && [it.sent.hop, it.status]);
  }
  for (let order = 0; order < 256; order++) {
    const sources = [[...told], [...wire]];
    const events = Array.from({ length: 8 }, (_, at) => sources[order >> at & 1].shift());
    if (events.every(Boolean)) assert.deepEqual(tripsAfter(events), [["1", 302], ["2", 200]]);
  }
  const strays = Array.from({ length: 50 }, (_, at) => sent(`stray ${at}`, 1, "x".repeat(1e5)));
  assert.deepEqual(tripsAfter([...wire, ...strays, ...told]), [undefined, undefined]);
});

Deno.test("plain text that names no charset is logged as the page read it", async () => {
  await using page = await open({
    "/": "Shop",
    "/note": { headers: { "content-type": "text/plain" }, body: "café 日本" },
  });
  assert.equal(await page.evaluate(`(await fetch("/note")).text()`), "café 日本");
  const { requests: [{ id }] } = await page.call("browser_network", { url_pattern: "/note" });
  assert.match((await page.call("browser_network", { id })).text, /café 日本/);
});
