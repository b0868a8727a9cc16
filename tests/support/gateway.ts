import { once } from "node:events";
import { createServer, get } from "node:http";
import { connect } from "node:net";

/** A gateway in front of a browser. `refuse` is given each request, and may answer with a status and a body. */
export async function gateway(browser, refuse = () => undefined) {
  const { port, pathname } = new URL(browser.ws);
  const [requests, links] = [[], []];
  const judge = ({ url, headers }, upgrade) => (requests.push({ url, headers, upgrade }), refuse(requests.at(-1)));
  const server = createServer(async (request, response) => {
    const [status, body, headers] = await judge(request, false) ?? [];
    if (status) return response.writeHead(status, headers).end(body);
    get(`${browser.http}/json/version`, (answer) => answer.pipe(response.writeHead(answer.statusCode)));
  }).on("upgrade", async (request, near) => {
    near.on("error", () => {});
    const [status, body = ""] = await judge(request, true) ?? [];
    if (status) return near.end(`HTTP/1.1 ${status} No\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
    const far = connect(Number(port), "127.0.0.1").setNoDelay().on("error", () => {});
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`).join("");
    far.write(`GET ${pathname} HTTP/1.1\r\n${headers}\r\n`);
    near.pipe(far).pipe(near);
    links.push({ near, far });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const drop = () => links.splice(0).forEach(({ near, far }) => (near.destroy(), far.destroy()));
  const host = `127.0.0.1:${server.address().port}`;
  return {
    host,
    http: `http://${host}`,
    ws: `ws://${host}${pathname}`,
    requests,
    drop,
    /** Nothing crosses any more, and neither end is told. */
    silence: () => links.forEach(({ near, far }) => (far.unpipe().resume(), near.unpipe().resume())),
    async [Symbol.asyncDispose]() {
      drop();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
