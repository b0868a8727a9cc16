// A small shop. Each bug of `bugs.ts` is a change to this text.
import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

const money = (amount) => `$${amount.toFixed(2)}`;

async function api(path, body) {
  const answer = await fetch(`/api/${path}`, body && { method: "POST", body: JSON.stringify(body) });
  const data = await answer.json();
  if (!answer.ok) throw new Error(data.error);
  return data;
}

function Field({ label, ...rest }) {
  return (
    <p>
      <label>
        {label} <input {...rest} />
      </label>
    </p>
  );
}

function Login({ go }) {
  const [error, setError] = useState("");
  const submit = (form) =>
    api("login", Object.fromEntries(form)).then(() => go("/account"), (it) => setError(it.message));
  return (
    <form action={submit}>
      <h2>Sign in</h2>
      <Field label="User" name="user" />
      <Field label="Password" name="password" type="password" />
      <button type="submit">Continue</button>
      {error && <p role="alert">{error}</p>}
    </form>
  );
}

function Account() {
  const [said, say] = useState("");
  const [town, setTown] = useState("Ely");
  const [news, setNews] = useState(true);
  async function save() {
    await api("profile", { town, news });
    say("Profile saved");
  }
  return (
    <>
      <h2>Your account</h2>
      <Field label="Town" value={town} onChange={(it) => setTown(it.target.value)} aria-invalid={town === ""} />
      <Field label="Newsletter" type="checkbox" checked={news} onChange={() => setNews(!news)} />
      <button type="button" onClick={save}>Save</button>
      <p role="status">{said}</p>
    </>
  );
}

function Products({ add }) {
  const [products, setProducts] = useState([]);
  const [query, setQuery] = useState("");
  useEffect(() => void api("products").then(setProducts), []);
  const found = products.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase()))
    .toSorted((a, b) => a.price - b.price);
  return (
    <>
      <h2>Products</h2>
      <Field label="Search" value={query} onChange={(it) => setQuery(it.target.value)} />
      <table>
        <thead>
          <tr>
            <th>Name</th>
            <th>Price</th>
            <th>Buy</th>
          </tr>
        </thead>
        <tbody>
          {found.map((it) => (
            <tr key={it.name}>
              <td>{it.name}</td>
              <td>{money(it.price)}</td>
              <td>
                <button type="button" onClick={() => add(it)}>Add</button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Cart({ lines, setLines, go }) {
  const total = lines.reduce((sum, { price }) => sum + price, 0);
  async function order() {
    const { id } = await api("orders", { items: lines.map(({ name }) => name) });
    setLines([]);
    go(`/orders/${id}`);
  }
  return (
    <>
      <h2>Your cart</h2>
      <ul>
        {lines.map((line) => (
          <li key={line.name}>
            {line.name}{" "}
            <button type="button" onClick={() => setLines(lines.filter((it) => it !== line))}>Remove</button>
          </li>
        ))}
      </ul>
      <p id="total">Total: {money(total)}</p>
      <button type="button" className="main" disabled={lines.length === 0} onClick={order}>Place order</button>
    </>
  );
}

function App() {
  const [path, setPath] = useState(location.pathname);
  const [lines, setLines] = useState([]);
  const [said, say] = useState("");
  function go(to) {
    history.pushState(null, "", to);
    setPath(to);
    say("");
  }
  function add(product) {
    setLines([...lines, product]);
    say(`Added ${product.name}`);
  }
  const link = (to, text) => <a href={to} onClick={(it) => (it.preventDefault(), go(to))}>{text}</a>;
  return (
    <>
      <style>{".main { background: #15803d; color: white } nav a { margin-right: 1em }"}</style>
      <h1>Corner shop</h1>
      <nav>{link("/", "Shop")}{link("/cart", `Cart (${lines.length})`)}{link("/login", "Account")}</nav>
      {path === "/" && <Products add={add} />}
      {path === "/cart" && <Cart lines={lines} setLines={setLines} go={go} />}
      {path === "/login" && <Login go={go} />}
      {path === "/account" && <Account />}
      {path.startsWith("/orders/") && <h2>Order {path.slice(8)} is placed</h2>}
      <p role="status">{said}</p>
      <footer>Drawn at {new Date().toISOString()}</footer>
    </>
  );
}

createRoot(document.getElementById("root")).render(<App />);
