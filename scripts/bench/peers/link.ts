import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { runningBrowser } from "../../../tests/support/browser.ts";

export interface Link extends AsyncDisposable {
  address: string;
  /** Both ways, so far. */
  bytes: number;
}

/** A new browser, at the far end of a link that adds `ms` to every round trip. */
export async function farBrowser(ms: number): Promise<Link> {
  const browser = await runningBrowser();
  const { port, pathname } = new URL(browser.ws);
  const sockets: Socket[] = [];
  const carry = (from: Socket, to: Socket): unknown =>
    from.setNoDelay().on("error", () => to.destroy()).on("data", (chunk) => {
      link.bytes += chunk.length;
      setTimeout(() => to.writable && to.write(chunk), ms / 2);
    });
  const server = createServer((near) => {
    const far = connect(Number(port), "127.0.0.1");
    sockets.push(near, far);
    carry(near, far);
    carry(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const link: Link = {
    address: `ws://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}`,
    bytes: 0,
    async [Symbol.asyncDispose]() {
      for (const socket of sockets) socket.destroy();
      server.close();
      await browser[Symbol.asyncDispose]();
    },
  };
  return link;
}
