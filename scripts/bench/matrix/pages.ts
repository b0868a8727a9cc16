// A small page, a large one and a dense application. Each starts with the same form and list, for the tools to act on.
import { existsSync, readFileSync } from "node:fs";
import { contentType, type Handler, type Routes } from "../../../tests/support/server.ts";

const DOCS = "/usr/share/doc/python3.11/html";
const many = (count: number, each: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => each(at)).join("");

export const FIELDS = ["Given", "Family", "Street", "Town", "Postcode", "Country", "Phone", "Remark"];

const COMMON = `<section><form>${FIELDS.map((name) => `<label>${name} <input name=${name}></label>`).join(" ")}</form>
  <label>Size <select id=size><option>Narrow<option>Wide</select></label> <label><input type=checkbox id=gift> Gift</label>
  <button id=add onclick="tally.textContent = 'Pressed ' + (window.presses = (window.presses ?? 0) + 1)">Add one</button>
  <p id=tally>Pressed 0</p><p>The quince harvest is late.</p>
  <table id=crew><tr><th>Member<th>Port<th>Card${
  many(5, (at) =>
    `<tr><td>Sailor ${at}<td>Quay ${at}<td><button onclick="card.textContent = 'Berth ${at}'">Open</button>`)
}</table><p id=card></p></section>`;

const SMALL = `<title>Shop</title><nav>${many(24, (at) => `<a href=/shelf/${at}>Shelf ${at}</a> `)}</nav>
  <main><h1>Shop</h1>${COMMON}${many(6, (at) => `<p>Lamp ${at} is made of brass, and is sent within a week.`)}</main>`;

const order = (at: number): string =>
  `<div role=row class=row><div role=cell><input type=checkbox aria-label="Order ${at}"></div>
  <div role=cell><a href=/order/${at}>Order ${at}</a></div>${
    many(
      4,
      (column) => `<div role=cell><span class=chip><span>${at * 37 % (90 + column)}.${column}0</span></span></div>`,
    )
  }<div role=cell><button><svg width=12 height=12><path d="M0 0h12v12z"/></svg>Edit</button></div></div>`;

const DENSE =
  `<title>Orders</title><style>body{display:flex;margin:0;font:13px sans-serif}nav{width:160px}nav a{display:block}
  main{flex:1;height:100vh;overflow:auto}.row{display:grid;grid-template-columns:30px repeat(6,1fr)}
  .chip{border-radius:8px;background:#eef;padding:2px}</style>
  <nav>${many(30, (at) => `<a href=/view/${at}>View ${at}</a>`)}</nav>
  <main><h1>Orders</h1>${COMMON}<div role=table aria-label=Orders>${many(200, order)}</div></main>`;

const fromDocs: Handler = (request, response) => {
  const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
  if (!existsSync(DOCS + pathname)) return response.writeHead(404).end();
  const body = readFileSync(DOCS + pathname);
  response.setHeader("content-type", contentType(pathname))
    .end(pathname.endsWith(".html") ? body.toString().replace(/role="main">/, `$&${COMMON}`) : body);
};

export const PATHS = { small: "/small", large: "/library/datetime.html", dense: "/dense" };
export const ROUTES: Routes = { "/small": SMALL, "/dense": DENSE, "*": fromDocs };
