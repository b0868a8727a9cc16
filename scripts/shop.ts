// A shop that counts its orders, and a checkout in it that checks every reply.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export type Caller = (tool: string, args: object) => Promise<{ text: string; sessionId?: string }>;

const LIST =
  `<!doctype html><title>Shop</title><input id=q aria-label=Search><button id=find>Find</button><ul id=list></ul>
<p id=note role=status></p><a href="/checkout">Checkout</a><script>
document.getElementById("find").onclick = async () => {
  const names = await (await fetch("/search?" + q.value)).json();
  list.innerHTML = names.map((name) => "<li>" + name + " <button>Add " + name + "</button>").join("");
};
list.onclick = ({ target }) => note.textContent = "Added " + (sessionStorage.item = target.textContent.slice(4));
</script>`;
const CHECKOUT = `<!doctype html><title>Checkout</title><h1>Checkout</h1><form action="/order">
<label>Name <input name=buyer></label><label>Street <input name=street></label>
<label>Country <select name=country><option>Norway<option>Peru</select></label>
<label><input type=checkbox required> I agree</label><input type=hidden name=item><button>Place order</button></form>
<script>document.forms[0].item.value = sessionStorage.item</script>`;

export async function serveShop(): Promise<AsyncDisposable & { url: string; orders: Map<string, number> }> {
  const orders = new Map<string, number>();
  const server = createServer((request, response) => {
    const { pathname, search, searchParams } = new URL(request.url ?? "/", "http://shop");
    const buyer = searchParams.get("buyer") ?? "";
    if (pathname === "/order") orders.set(buyer, (orders.get(buyer) ?? 0) + 1);
    const body = {
      "/search": JSON.stringify(Array.from({ length: 10 }, (_, index) => `${search.slice(1)} ${100 + index}`)),
      "/checkout": CHECKOUT,
      "/order": `<h1>Thank you, ${[...searchParams.values()].join(", ").replaceAll("<", "")}</h1>`,
    }[pathname] ?? LIST;
    setTimeout(() => response.setHeader("content-type", "text/html").end(body), 20);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): Promise<void> => Promise.resolve(void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, orders, [Symbol.asyncDispose]: close };
}

export class WrongReply extends Error {}

/** Eleven actions, each by a ref from an earlier reply. */
export async function checkout(call: Caller, url: string, buyer: string): Promise<void> {
  let seen = "";
  async function step(tool: string, name: string | undefined, args: object, shows: string): Promise<void> {
    const ref = name && seen.split("\n").findLast((line) => line.includes(`"${name}"`))?.match(/ref=(e\d+)/)?.[1];
    const { text } = await call(`browser_${tool}`, { ref, ...args });
    if (!text.includes(shows)) throw new WrongReply(`${tool} should have shown ${shows}, but gave: ${text}`);
    seen += `\n${text}`;
  }
  await step("navigate", undefined, { url }, "Find");
  await step("fill", "Search", { text: buyer }, buyer);
  await step("click", "Find", {}, `Add ${buyer} 109`);
  await step("click", `Add ${buyer} 103`, {}, `Added ${buyer} 103`);
  await step("click", `Add ${buyer} 107`, {}, `Added ${buyer} 107`);
  await step("click", "Checkout", {}, "Place order");
  await step("fill", "Name", { text: buyer }, buyer);
  await step("fill", "Street", { text: "1 Elm Street" }, "1 Elm Street");
  await step("select", "Country", { values: ["Peru"] }, "Peru");
  await step("click", "I agree", {}, "[checked]");
  await step("click", "Place order", {}, `Thank you, ${buyer}, 1 Elm Street, Peru, ${buyer} 107`);
}
