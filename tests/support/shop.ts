import { text } from "node:stream/consumers";
import { serve } from "./server.ts";

export const PRODUCTS = { "Lamp": 20, "Kettle": 35, "Kettle descaler": 4, "Desk fan": 18, "Teapot": 12 };

const designs = {
  plain: {
    login: `<h1>Sign in</h1><form method=post><p><label for=u>User name</label> <input id=u name=user>
      <p><label for=p>Password</label> <input id=p name=pass type=password><p><button id=go>Sign in</button></form>`,
    list: (rows) => `<table><tr><th>Product<th>Price<th>${rows.join("")}</table>`,
    row: (name, price, button) => `<tr id="row-${price}"><td>${name}<td>$${price}<td>${button}`,
    frame: `<iframe id=pay title="Payment" src="{{other}}/pay" height=150></iframe>`,
    address: `<label>Deliver to <input id=to></label>`,
  },
  redesigned: {
    login: `<nav><a href="/help">Help</a></nav><div class=x1><h2>Sign in</h2><form method=post><div class=x2>
      <div><input aria-label="Password" name=pass type=password class=q></div>
      <div><span><input aria-label="User name" name=user class=q></span></div></div>
      <input type=submit value="Sign in"></form></div>`,
    list: (rows) => `<div class=grid>${rows.reverse().join("")}</div>`,
    row: (name, price, button) =>
      `<div class=card><div class=foot>${button}</div><span><b>${name} — $${price}</b></span></div>`,
    frame:
      `<section><div><iframe id=f9 title="Payment" src="{{other}}/v2/checkout" height=150></iframe></div></section>`,
    address: `<div class=w><span id=l>Deliver to</span><div><input id=to aria-labelledby=l></div></div>`,
  },
};

/** A shop with a login, a payment frame from another site, and a dialog. Changing `state` changes what it serves. */
export async function serveShop() {
  const state = { design: "plain", products: PRODUCTS, without: "", twice: false, soldOut: "" };
  const [orders, clicks] = [[], []];
  const design = () => designs[state.design];
  const page = (response, html) => {
    response.setHeader("content-type", "text/html; charset=utf-8");
    const spy =
      `<script>addEventListener("click", ({ target }) => navigator.sendBeacon("/clicked", target.dataset.what ?? target.tagName))</script>`;
    response.end(`<!doctype html><title>Shop</title>${html.replaceAll("{{other}}", site.other(""))}${spy}`);
  };
  const button = (what, label, onclick) =>
    state.without === what ? "" : `<button data-what="${what}" onclick="${onclick}">${label}</button>`;
  const pay = (_, response) =>
    page(
      response,
      `${design().address} <label><input type=checkbox id=gift> Gift wrap</label>
      ${button("pay", "Place order", "parent.postMessage([to.value, gift.checked], '*')").repeat(state.twice ? 2 : 1)}
      ${button("cancel", "Cancel order", "")} <a href="#">Place order</a>`,
    );

  const site = await serve({
    "/login": async (request, response) => {
      const form = new URLSearchParams(await text(request));
      const user = form.get("user");
      if (form.get("pass") !== `secret of ${user}`) {
        return page(response, design().login + (user ? "<p role=alert>Wrong password</p>" : ""));
      }
      response.writeHead(303, { "location": "/shop", "set-cookie": `user=${user}` }).end();
    },
    "/shop": (request, response) => {
      const rows = Object.entries(state.products)
        .map(([name, price]) => design().row(name, price, button(`add ${name}`, "Add to cart", `add('${name}')`)));
      page(
        response,
        `<h1>Welcome, ${request.headers.cookie?.slice(5)}</h1>${design().list(rows)}<p role=status id=note></p>
        ${design().frame}<script>
        let item;
        const add = (name) => note.textContent = name === "${state.soldOut}" ? "Could not add " + name : "Added " + (item = name) + " to your cart";
        onmessage = async ({ data }) => {
          if (!confirm("Order " + item + "?")) return;
          note.textContent = await (await fetch("/order", { method: "POST", body: JSON.stringify([item, ...data]) })).text();
        };</script>`,
      );
    },
    "/pay": pay,
    "/v2/checkout": pay,
    "/order": async (request, response) => {
      orders.push([request.headers.cookie?.slice(5), ...JSON.parse(await text(request))]);
      response.end(`Order A-${1000 + orders.length} is on its way`);
    },
    "/clicked": async (request, response) => (clicks.push(await text(request)), response.end()),
  });
  return Object.assign(site, { state, orders, clicks });
}

/** Buys a lamp, as an agent would. `call` makes one call that must succeed. */
export async function buyLamp(call, shop) {
  await call("browser_navigate", { url: shop.url("/login") });
  await call("browser_fill", { by: { label: "User name" }, text: "ada" });
  await call("browser_fill", { selector: "#p", text: "secret of ada" });
  await call("browser_click", { selector: "#go" });
  await call("browser_click", { selector: "#row-20 button" });
  await call("browser_fill_form", { fields: [{ name: "to", value: "1 Elm Street" }, { name: "gift", value: "true" }] });
  await call("browser_click", { by: { role: "button", name: "Place order" } });
  await call("browser_dialog", { action: "accept" });
}

export const RECORDED_WITH = { user: "ada", product: "Lamp", address: "1 Elm Street" };
export const inputsFor = (user, product) => ({
  user,
  password: `secret of ${user}`,
  product,
  address: `${user}'s {{home}}`,
});
