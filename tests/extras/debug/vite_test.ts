// A real Vite and React application with planted faults, found with the default tools alone.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { ROOT } from "../../../scripts/paths.ts";
import { Axle, INITIALIZE, run, Sandbox, until } from "../../support/stdio.ts";

const API = `export async function saveCart() {
  const response = await fetch("/api/cart", { method: "POST" });
  const { cart } = await response.json();
  return cart.items.length;
}`;
const APP = `import { useState } from "react";
import { saveCart } from "./api.js";
import "./app.css";

export default function App() {
  const [count, setCount] = useState(0);
  async function save() {
    setCount(await saveCart());
  }
  function sort() {
    for (const end = performance.now() + 900; performance.now() < end;);
    setCount(count + 1);
  }
  return (
    <main>
      <h1>Cart of {count}</h1>
      <button onClick={save}>Save</button>
      <button onClick={sort}>Sort</button>
      <button>Idle</button>
      <input id="coupon" />
      <p className="terms">Returns are free for thirty days.</p>
      <div className="banner">Spring sale</div>
    </main>
  );
}`;
const FILES = {
  "index.html": `<!doctype html><html lang=en><title>Cart</title><meta name=viewport content="width=device-width">
    <div id=root></div><script type=module src=/src/main.jsx></script>`,
  "src/main.jsx": `import { createRoot } from "react-dom/client";\nimport App from "./App.jsx";
    createRoot(document.getElementById("root")).render(<App />);`,
  "src/App.jsx": APP,
  "src/api.js": API,
  "src/app.css": `.terms {\n  color: #ccc;\n}\n.banner {\n  width: 600px;\n}`,
  "vite.config.mjs": `import react from "@vitejs/plugin-react";
    const refuse = ({ middlewares }) => void middlewares.use("/api", (_, response) => response.writeHead(500).end('{"error":"no such cart"}'));
    export default { cacheDir: "cache/node_modules/.vite", build: { sourcemap: true },
      plugins: [react(), { name: "api", configureServer: refuse, configurePreviewServer: refuse }] };`,
};
const VITE = ["node", join(ROOT, "node_modules", "vite", "bin", "vite.js")];

async function serveApp(sandbox, mode) {
  mkdirSync(join(sandbox.cwd, "src"));
  symlinkSync(join(ROOT, "node_modules"), join(sandbox.cwd, "node_modules"));
  for (const [name, text] of Object.entries({ ...FILES, "package.json": "{}" })) {
    writeFileSync(join(sandbox.cwd, name), text);
  }
  const native = ["--configLoader", "native"];
  if (mode === "preview") {
    const { status, stderr } = await run(["build", ...native], { sandbox, command: VITE });
    assert.equal(status, 0, stderr);
  }
  const line = [...VITE.slice(1), mode, ...native, "--host", "127.0.0.1", "--port", "0"];
  const vite = spawn(VITE[0], line, { cwd: sandbox.cwd, env: { ...sandbox.env, NO_COLOR: "1" } });
  const closed = once(vite, "close");
  let said = "";
  for (const stream of [vite.stdout, vite.stderr]) stream.on("data", (chunk) => said += chunk);
  const url = await until("Vite", () => (assert.equal(vite.exitCode, null, said), /http:\S+(?=\s)/.exec(said)?.[0]));
  return { url, [Symbol.asyncDispose]: () => (vite.kill("SIGKILL"), closed) };
}

for (const [mode, words] of [["dev", "in development"], ["preview", "as a minified build"]]) {
  Deno.test(`each fault of a Vite and React application is located, ${words}`, async () => {
    using sandbox = new Sandbox();
    await using app = await serveApp(sandbox, mode);
    await using axle = new Axle(["stdio", "--allow-domain", "127.0.0.1"], { sandbox });
    await axle.call("initialize", INITIALIZE);
    const listed = (await axle.call("tools/list")).tools.map(({ name }) => name);
    async function call(tool, args = {}) {
      assert.ok(listed.includes(`browser_${tool}`));
      const { content: [{ text }] } = await axle.call("tools/call", { name: `browser_${tool}`, arguments: args });
      if (process.env.SHOW) console.log(text);
      return text;
    }
    const click = (name, detail?) => call("click", { by: { role: "button", name }, detail });
    await call("navigate", { url: app.url, wait: { text: "Cart of 0" } });

    const chain = /chain: "Save" → src\/App\.jsx:7 → POST \/api\/cart 500 → TypeError at src\/api\.js:4$/m;
    assert.match(await click("Save", "full"), chain);
    assert.match(await click("Save"), /page error: "TypeError: .*" at src\/api\.js:4/);
    assert.match(await click("Idle", "full"), /chain: "Idle" → no handler of the application's ran\nNo change seen/);
    assert.match(await call("console", { level: "error" }), /at \S+ \(src\/api\.js:4:\d+\).*src\/App\.jsx:8/);
    const [, id] = /^(\d+) POST \S+\/api\/cart 500/m.exec(await call("network", { filter: "failed" }));
    assert.match(await call("network", { id: Number(id) }), /no such cart/);

    await click("Sort");
    await call("emulate", { device: "iphone" });
    const audit = await call("audit");
    assert.match(audit, /must have labels.*\n {2}- input#coupon .*\[ref=e\d+\]/);
    assert.match(audit, /contrast: .*\n {2}- p\.terms .*\[ref=e\d+\]: 1\.6:1, #cccccc on #ffffff/);
    assert.match(audit, /overflow: .* viewport of 393.*\n {2}- div\.banner .*\[ref=e\d+\]: reaches 608 px/);
    assert.match(audit, /- button "Sort" \[ref=e\d+\]: (9\d\d|\d{4}) ms on click/);
    assert.match(audit, /POST \S+\/api\/cart 500/);
    assert.match(await click("Sort", "full"), /chain: "Sort" → src\/App\.jsx:10$/m);
    if (mode !== "dev") return;

    const { text } = await axle.call("browser_styles", { selector: ".banner", properties: ["width"] });
    assert.match(text, /width: 600px, from \.banner in \S*src\/app\.css:5/);
    writeFileSync(join(sandbox.cwd, "src/App.jsx"), APP.replace("</h1>", "</h2>"));
    await call("wait", { selector: "vite-error-overlay", state: "attached" });
    assert.match(await call("snapshot"), /src\/App\.jsx:16/);
  });
}
