import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect, createServer as createPlainServer } from "node:net";
import { join } from "node:path";
import { explainLoad } from "../../src/page/load_errors.ts";
import { parseProxy, proxyIn, proxyVariables } from "../../src/session/proxy.ts";
import { serve } from "../support/server.ts";
import { Axle, Sandbox } from "../support/stdio.ts";

const PASSWORD = "p@ss/w:rd é7";
const TOKEN = Buffer.from(`ann:${PASSWORD}`).toString("base64");
// Whichever way a request goes, it stays on this machine.
const LOCAL = ["--browser-arg", "--host-resolver-rules=MAP *.test 127.0.0.1"];

async function listening(server) {
  const sockets = [];
  await once(server.on("connection", (it) => sockets.push(it)).listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    [Symbol.dispose]: () => (sockets.forEach((it) => it.destroy()), server.close()),
  };
}

/** It answers plain requests by itself, and leads every tunnel to `port`. */
function proxyTo(port: number) {
  const isKnown = ({ headers }) => headers["proxy-authorization"] === `Basic ${TOKEN}`;
  const server = createServer((request, response) =>
    isKnown(request)
      ? response.setHeader("content-type", "text/html; charset=utf-8").end(
        `Through the proxy, as ${TOKEN} with ${PASSWORD}`,
      )
      : response.writeHead(407, { "proxy-authenticate": "Basic" }).end("Refused")
  );
  return listening(server.on("connect", (request, near) => {
    near.on("error", () => {});
    if (!isKnown(request)) return near.end("HTTP/1.1 407 No\r\nproxy-authenticate: Basic\r\ncontent-length: 0\r\n\r\n");
    near.write("HTTP/1.1 200 OK\r\n\r\n");
    near.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(near);
  }));
}

function secureSite(options = {}) {
  using sandbox = new Sandbox();
  const [key, cert] = ["key", "cert"].map((name) => join(sandbox.root, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=shop.test".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
  const own = { key: readFileSync(key), cert: readFileSync(cert) };
  return listening(createSecureServer({ ...own, ...options }, (_, response) => response.end("Secure shop")));
}

const addressOf = ({ port }, password = PASSWORD) => `http://ann:${encodeURIComponent(password)}@127.0.0.1:${port}`;
async function visit(axle, url) {
  const { result, error } = await axle.request("browser_navigate", { url });
  return result?.text ?? `${error.message}\n${error.data.hint}`;
}

Deno.test("a proxy's address is read as other programs read it", () => {
  assert.deepEqual(parseProxy("ann:12/3#%40@@proxy:80"), {
    server: "http://proxy",
    username: "ann",
    password: "12/3#@@",
  });
  const variables = proxyVariables({ all_proxy: "socks5h://a:1", HTTPS_PROXY: "b:2", NO_PROXY: ".c, ::1,10.0.0.0/8" });
  const bypass = ["c", ".c", "[::1]", "10.0.0.0/8"];
  assert.deepEqual(proxyIn(variables, "http"), { server: "socks5://a:1", scheme: "http", bypass });
  assert.equal(proxyIn(variables, "https").server, "http://b:2");
  assert.throws(
    () => proxyIn({ http: "ftp://ann:word@a" }, "http"),
    /^Failure: Cannot read the address in HTTP_PROXY or ALL_PROXY$/,
  );
});

Deno.test("each proxy variable's password is used, behind a fence too, and is never shown", async () => {
  await using plain = await serve({ "*": "Plain shop" });
  const { port } = new URL(plain.url());
  using secure = await secureSite();
  using first = await proxyTo(Number(port));
  using second = await proxyTo(secure.port);
  const env = { HTTP_PROXY: addressOf(first), all_proxy: addressOf(second), no_proxy: "near.test" };
  const flags = ["stdio", "--insecure-origin", "https://shop.test"];
  await using axle = new Axle([...flags, ...LOCAL], { env });
  assert.match(await visit(axle, "http://shop.test/"), /Through the proxy, as ••• with •••/);
  assert.match(await visit(axle, "https://shop.test/"), /Secure shop/);
  assert.match(await visit(axle, `http://www.near.test:${port}/`), /Plain shop/);
  await axle.call("browser_network", { detail: "full" });
  await axle.call("runtime_info");
  await using fenced = new Axle([...flags, "--allow-domain", "shop.test"], { env });
  assert.match(await visit(fenced, "http://shop.test/"), /Plain shop/);
  assert.match(await visit(fenced, "https://shop.test/"), /Secure shop/);
  assert.doesNotMatch([...axle.lines, ...fenced.lines].join(), new RegExp(`w:rd|w%3Ard|${TOKEN.slice(0, 16)}`));
});

Deno.test("a proxy that refuses or is down is not taken for the site", async () => {
  using proxy = await proxyTo(0);
  const gone = await listening(createServer());
  gone[Symbol.dispose]();
  for (const flags of [LOCAL, ["--allow-domain", "shop.test"]]) {
    const env = { http_proxy: addressOf(gone), https_proxy: addressOf(proxy, "wrong-word") };
    await using axle = new Axle(["stdio", ...flags], { env });
    assert.match(await visit(axle, "http://shop.test/"), /the proxy cannot be reached.*HTTP_PROXY/s);
    assert.match(await visit(axle, "https://shop.test/"), /the proxy wants a login.*name and password/s);
  }
  await using axle = new Axle(["stdio", ...LOCAL], { env: { http_proxy: addressOf(proxy, "wrong-word") } });
  assert.match(await visit(axle, "http://shop.test/"), /the proxy wants a login.*name and password/s);
});

Deno.test("a server that speaks no TLS, or wants a client certificate, is not said to be down", async () => {
  await using plain = await serve({ "*": "Plain shop" });
  using staff = await secureSite({ requestCert: true });
  const url = `https://127.0.0.1:${staff.port}`;
  await using axle = new Axle(["stdio", "--insecure-origin", url]);
  // This server hangs up with no alert, where OpenSSL's send one.
  assert.match(await visit(axle, url), /wants? a client certificate/);
  assert.match(explainLoad("net::ERR_BAD_SSL_CLIENT_AUTH_CERT", url).words, /^the site wants a client certificate/);
  assert.match(await visit(axle, plain.url().replace("http", "https")), /no secure connection.*use http:/s);
});

Deno.test("behind a fence, a SOCKS proxy gets the variable's password", async () => {
  let login = "";
  using proxy = await listening(createPlainServer(async (socket) => {
    socket.on("error", () => {});
    const next = (answer) => once(socket, "data").then(() => socket.write(answer), () => {});
    await next(Buffer.from([5, 2]));
    socket.once("data", (data) => login = String(data));
    await next(Buffer.from([1, 0]));
    await next(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    await next("HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: 7\r\n\r\nThrough");
  }));
  const env = { ALL_PROXY: addressOf(proxy).replace("http", "socks5h") };
  await using axle = new Axle(["stdio", "--allow-domain", "shop.test"], { env });
  assert.match(await visit(axle, "http://shop.test/"), /Through/);
  assert.ok(login.includes("ann") && login.endsWith(PASSWORD));
});
