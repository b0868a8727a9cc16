// Runs the manual's examples as they are printed, against dist/axle, with the example hosts served on loopback.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { dirname, join } from "node:path";
import process from "node:process";
import { ROOT } from "../../scripts/paths.ts";
import { catalog, ERROR_CODES } from "../../src/mod.ts";
import { Shell } from "../support/host.ts";
import { calling, serveModel } from "../support/model.ts";
import { serve } from "../support/server.ts";
import { Axle, browserPath, EXECUTABLE, INITIALIZE, type Json, refIn, until } from "../support/stdio.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`),
];
const TESTED_ELSEWHERE = ["docs/install.md", "docs/library.md", "docs/formats.md", "docs/edge.md"];

/** The blocks that cannot be run here: the page, words of the block, and the reason. */
const NOT_RUN = [
  ["README.md", "Browser.launch", "It needs the wheel, whose own example `deno task test:install` runs"],
  ["README.md", "axle test", "It needs a recorded skill, as in the examples of docs/testing.md"],
  ["docs/security.md", "--writes", "writes_test.ts runs it"],
  ["docs/console.md", "axle console", "It runs until it is stopped; console_trust_test.ts runs it"],
  ["docs/each.md", "axle each", "It needs a list of people; each_test.ts runs it"],
  ["docs/actions.md", "axle do", "It needs a page of settings; steps_test.ts runs it"],
  ["README.md", "npx -y deno task", "It installs Deno, builds, and runs this very test"],
  ["docs/reading.md", "card.pdf", "It needs a PDF; pdf_read_test.ts runs it"],
  ["docs/remote.md", "--connect", "Its hosts are examples; connect_test.ts tries each form of address"],
  ["docs/remote.md", "--grid", "It needs a Selenium Grid, as `deno task test:grid` has"],
  ...process.platform === "linux" ? [] : [["docs/isolation.md", "--sandbox", "The sandbox needs Linux"]],
];

const FENCE = /^```(\w*)\n(.*?)^```$/gms;
const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");

/** A page's examples. A block with no language only illustrates output. */
function examplesOf(page: string): string[] {
  return [...read(page).matchAll(FENCE)].filter(([, language]) => language).map(([, , code]) => code);
}

const LOGIN = `<title>Sign in</title><form method=post action=/><label>User name <input id=user name=user></label>
  <label>Password <input id=password name=password type=password></label><button>Sign in</button></form>`;
const row = (name: string): string =>
  `<tr><td>${name}<td><button onclick="cart.textContent = 'Added ${name}, ' + count.value + ' in your cart'">Add</button>`;
const SHOP = `<title>Shop</title><label>Count <input id=count value=1></label>
  <table><tr><th>Product<th>Buy${row("Lamp")}${row("Kettle")}</table>
  <section aria-label=Cart><p role=status id=cart></p></section>`;
const SITES: Record<string, string> = {
  "example.com/": `<title>Example</title><h1>Example</h1><p>Open from 9 to 5.</p><a href=/a>More</a>`,
  "example.com/a": "<title>A</title><h1>Page A</h1>",
  "example.com/b": "<title>B</title><h1>Page B</h1>",
  "example.com/login": LOGIN.replace("action=/", "action=/account"),
  "example.com/account": `<title>Account</title><button onclick="document.title = 'Saved'">Save</button>`,
  "shop.example/": SHOP,
  "next.shop.example/": SHOP,
  "shop.example/login": LOGIN,
  "login.shop.example/": LOGIN,
};

/**
 * A proxy that leads every connection to one loopback server, which has the example hosts' pages, and a browser that
 * accepts that server's certificate.
 */
function serveExamples(folder: string) {
  const [key, cert, browser] = ["key.pem", "cert.pem", "browser"].map((name) => join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=example".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
  writeFileSync(browser, `#!/bin/sh\nexec "${browserPath()}" --ignore-certificate-errors "$@"\n`, { mode: 0o755 });

  const posted: string[] = [];
  const tls = { key: readFileSync(key, "utf8"), cert: readFileSync(cert, "utf8") };
  const site = Deno.serve({ hostname: "127.0.0.1", port: 0, ...tls, onListen() {} }, async (request) => {
    const { hostname, pathname } = new URL(request.url);
    if (request.method === "POST") posted.push(await request.text());
    const page = SITES[hostname + pathname];
    const headers = { "content-type": "text/html; charset=utf-8" };
    return new Response(`<!doctype html>${page ?? "Not found"}`, { status: page ? 200 : 404, headers });
  });

  const sockets: Socket[] = [];
  const proxy = createServer((near) => {
    sockets.push(near.on("error", () => {}));
    near.once("data", (head) => {
      if (!String(head).startsWith("CONNECT ")) return near.destroy();
      const far = connect(site.addr.port, "127.0.0.1").on("error", () => near.destroy());
      sockets.push(far);
      near.write("HTTP/1.1 200 OK\r\n\r\n");
      near.pipe(far).pipe(near);
    });
  });
  return new Promise<{ posted: string[]; env: Record<string, string> } & AsyncDisposable>((resolve) =>
    proxy.listen(0, "127.0.0.1", () =>
      resolve({
        posted,
        env: { CHROME_PATH: browser, PROXY_SERVER: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` },
        async [Symbol.asyncDispose]() {
          sockets.forEach((socket) => socket.destroy());
          proxy.close();
          await site.shutdown();
        },
      }))
  );
}

/** Someone who follows one page, in an empty folder with `axle` on `PATH`. */
class Reader {
  readonly unread: Set<string>;

  constructor(page: string, readonly shell: Shell, readonly posted: string[]) {
    const excused = (code: string) => NOT_RUN.some(([where, words]) => where === page && code.includes(words));
    this.unread = new Set(examplesOf(page).filter((code) => !excused(code)));
  }

  /** Takes the one example that has these words. */
  block(words: string): string {
    const found = [...this.unread].filter((code) => code.includes(words));
    assert.equal(found.length, 1, `the examples with ${words}`);
    this.unread.delete(found[0]);
    return found[0];
  }

  write(name: string, content: string): void {
    writeFileSync(join(this.shell.sandbox.cwd, name), content);
  }

  /** Starts a script of one command, which stays running. */
  start(script: string, env = {}): Axle {
    const replaced = script.replace(/^((?:\w+=\S+ )*)axle /, "$1exec axle ");
    return new Axle([replaced], { sandbox: this.shell.sandbox, command: ["sh", "-c"], env });
  }

  /** The output of a script, every command of which must succeed. */
  async sh(script: string, env = {}): Promise<string> {
    const { status, stdout, stderr } = await this.shell.run([script], { command: ["sh", "-ec"], env });
    assert.equal(status, 0, `${script}\n${stderr}${stdout}`);
    return stdout;
  }

  /** The results of JSON-RPC lines, each sent once the one before has succeeded. */
  async rpc(lines: string): Promise<Json[]> {
    await using axle = this.start("axle stdio");
    const results = [];
    for (const line of lines.trim().split("\n")) {
      axle.child.stdin.write(`${line}\n`);
      const { result, error } = await axle.response(JSON.parse(line).id);
      assert.equal(error, undefined, line);
      results.push(result);
    }
    return results;
  }
}

/** Starts a server's example on a free port. Trust `remote` would have axle itself look the example hosts up. */
const listen = (reader: Reader): Axle =>
  reader.start(reader.block("axle serve").replace("--port 3000", "--port 0"), { AXLE_TRUST: "local" });
const addressOf = (server: Axle): Promise<string> => until("it to listen", () => server.lines[0]?.split(" ").at(-1));

const WALKS: Record<string, (reader: Reader) => Promise<void>> = {
  async "README.md"(reader) {
    assert.match(await reader.sh(reader.block("axle open")), /# Page A/);

    const { command, args } = JSON.parse(reader.block("mcpServers")).mcpServers.axle;
    await using axle = new Axle(args, {
      sandbox: reader.shell.sandbox,
      command: [command.replace("/path/to/axle", EXECUTABLE)],
    });
    assert.equal((await axle.call("initialize", INITIALIZE)).serverInfo.name, "axle");

    await reader.sh(reader.block("axle guide"));
    const [request, ...reply] = reader.block('> {"jsonrpc"').trimEnd().split("\n");
    await using demo = await serve({
      "/": read("fixtures/demo/index.html"),
      "/stock.json": read("fixtures/demo/stock.json"),
    });
    const { text } = await axle.call("browser_navigate", { url: demo.url() });
    await axle.call("browser_click", { ref: refIn(text, "Got it") });
    const message = JSON.parse(request.slice(2));
    axle.send(message);
    assert.equal((await axle.response(message.id)).result.text, reply.join("\n"));
  },

  async "docs/agent.md"(reader) {
    await using model = await serveModel([
      calling("browser_navigate", { url: "https://example.com" }),
      (page: string) => /Open from.*/.exec(page)[0],
    ]);
    assert.match(await reader.sh(reader.block("axle agent"), model.env), /Open from 9 to 5/);
  },

  async "docs/cli.md"(reader) {
    reader.write("password.txt", "open-sesame\n");
    assert.match(await reader.sh(reader.block("axle open")), /"value":"Saved"/);
    assert.deepEqual(reader.posted, ["user=ada%40example.com&password=open-sesame"]);
  },

  async "docs/guide.md"(reader) {
    assert.match(await reader.sh(reader.block("axle do")), /Added Kettle, 2 in your cart/);
  },

  async "docs/scripts.md"(reader) {
    assert.match(await reader.sh(reader.block("axle run")), /returned: \["Added Lamp, 2 .*"Added Kettle, 2 /);
  },

  async "docs/http.md"(reader) {
    await using server = listen(reader);
    const call = reader.block("curl").replace("localhost:3000", await addressOf(server));
    assert.match(JSON.parse(await reader.sh(call)).text, /heading "Example"/);
  },

  async "docs/inspecting.md"(reader) {
    await reader.sh(reader.block("axle route"));
    const routes = await reader.shell.ok("route", "list");
    assert.ok(routes.includes("/api/items") && !routes.includes("*.png"), routes);
  },

  async "docs/login.md"(reader) {
    reader.write("cookies.txt", "example.com\tFALSE\t/\tFALSE\t0\tvisit\t1\n");
    await reader.rpc(reader.block("browser_cookies"));
    const { cookies } = JSON.parse(readFileSync(join(reader.shell.sandbox.cwd, "login.json"), "utf8"));
    assert.deepEqual(cookies.map(({ name }) => name), ["visit"]);
  },

  async "docs/protocol.md"(reader) {
    const replies = (await reader.sh(reader.block("axle stdio"))).trim().split("\n").map((line) => JSON.parse(line));
    assert.match(replies.find(({ id }) => id === 2).result.text, /# Example/);
  },

  async "docs/reading.md"(reader) {
    assert.match(await reader.sh(reader.block("csv")), /^Product,Buy\nLamp,Add/);
    await reader.shell.ok("open", "example.com");
    const found = await reader.sh(reader.block("axle query"));
    for (const field of ['href="https://example.com/a"', '@href="/a"', '.tabIndex="0"']) {
      assert.ok(found.includes(field), found);
    }
  },

  async "docs/isolation.md"(reader) {
    if (process.platform !== "linux") return;
    // The sandbox shows a browser its own folder, which is not that of the script around it.
    await reader.sh(reader.block("--sandbox"), { CHROME_PATH: browserPath() });
    assert.match(await reader.shell.ok("sessions", "list"), /apart/);
  },

  async "docs/security.md"(reader) {
    reader.write("policy.json", reader.block("allowed_domains"));
    reader.write("secrets.json", reader.block("SHOP_PASSWORD"));
    await using axle = reader.start(reader.block("axle stdio"));
    const refusal = async (tool: string, args = {}) => (await axle.request(tool, args)).error?.data.code;
    await axle.call("browser_navigate", { url: "login.shop.example" });
    assert.equal(await refusal("browser_click", { selector: "button" }), "CONFIRMATION_REQUIRED");
    await axle.call("browser_fill", { selector: "#password", text: "{{SHOP_PASSWORD}}", submit: true });
    assert.deepEqual(reader.posted, ["user=&password=correct+horse"]);
    assert.equal(await refusal("profiles_list"), "BLOCKED_BY_POLICY");
    assert.equal(await refusal("browser_navigate", { url: "ads.shop.example" }), "BLOCKED_BY_POLICY");
  },

  async "docs/sessions.md"(reader) {
    const [, updated] = await reader.rpc(reader.block("profiles_create"));
    assert.match(JSON.stringify(updated), /de-DE.*Europe\/Berlin/);
  },

  async "docs/skills.md"(reader) {
    reader.write("password.txt", "open-sesame\n");
    await reader.sh(reader.block("axle skills record"));
    assert.deepEqual(reader.posted, ["user=ada&password=open-sesame", "user=bo&password=open-sesame"]);
    reader.write("add.json", reader.block('"steps"'));
    assert.match(await reader.sh("axle skills run add.json product=Kettle count=3 --json"), /Added Kettle, 3 in/);
  },

  async "docs/testing.md"(reader) {
    assert.match(await reader.sh(reader.block("axle skills record")), /^1 passed, 0 failed/m);
    assert.match(await reader.sh(reader.block("--data")), /^2 passed, 0 failed/m);
    const skill = JSON.parse(await reader.sh("cat flows/add.json"));
    reader.write(
      "flows/add.json",
      JSON.stringify({ ...skill, steps: [...skill.steps, JSON.parse(reader.block('"mask"'))] }),
    );
    assert.match(await reader.sh(reader.block("--update-baselines")), /baselines.add-1\.png\n.*flows.cart\.png/);
    assert.match(await reader.sh(reader.block("--compare")), /^1 passed/m);
    assert.match(await reader.sh(`${reader.block("--junit")} cat results.xml`), /tests="1" failures="0"/);
  },

  async "docs/templates.md"(reader) {
    assert.match(await reader.sh(reader.block("batch_extract")), /succeeded.*example\.com\/a.*example\.com\/b/s);
    assert.match(await reader.sh(`${reader.block("paginated_extract")} cat rows.csv`), /Kettle,Add/);
    assert.match(await reader.sh(`${reader.block("axle crawl")} cat site/a-*.md`), /# Page A/);
  },
};

for (const [page, walk] of Object.entries(WALKS)) {
  Deno.test(`the examples of ${page} run as printed`, async () => {
    await using shell = new Shell();
    const { root, env } = shell.sandbox;
    await using examples = await serveExamples(root);
    symlinkSync(EXECUTABLE, join(root, "axle"));
    // No example may fall back on the default provider of models.
    Object.assign(env, examples.env, { PATH: `${root}:${env.PATH}`, LLM_BASE_URL: examples.env.PROXY_SERVER });
    const reader = new Reader(page, shell, examples.posted);
    await walk(reader);
    assert.deepEqual([...reader.unread], [], "These examples are neither run nor listed in NOT_RUN");
  });
}

Deno.test("every other example is listed with the reason that it is not run", () => {
  for (const [page, words] of NOT_RUN) assert.ok(examplesOf(page).some((code) => code.includes(words)), words);
  for (const page of PAGES.filter((page) => !(page in WALKS) && !TESTED_ELSEWHERE.includes(page))) {
    assert.deepEqual([...new Reader(page, undefined, []).unread], [], page);
  }
});

Deno.test("every relative link and anchor resolves, and the README links every page", () => {
  const prose = (path: string) => read(path).replace(FENCE, "");
  const anchorsOf = (path: string) =>
    [...prose(path).matchAll(/^#+ (.*)/gm)]
      .map(([, heading]) => heading.toLowerCase().replace(/[^\p{L}\d_ -]/gu, "").replaceAll(" ", "-"));
  const broken = PAGES.flatMap((page) =>
    [...prose(page).replace(/`[^`\n]*`/g, "").matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`)
  );
  assert.deepEqual(broken, []);
  assert.deepEqual(PAGES.slice(1).filter((page) => !read("README.md").includes(`](${page})`)), []);
});

Deno.test("the guide and the table of capabilities name only tools and error codes that exist", () => {
  const tools = /`((?:browser|sessions|profiles|skills|templates|runs|artifacts|tasks|agent|requests|runtime)_\w+)`/g;
  const text = read("docs/guide.md") + read("docs/capabilities.md");
  for (const [, name] of text.matchAll(tools)) assert.ok(catalog.has(name), name);
  for (const [, code] of read("docs/guide.md").matchAll(/`([A-Z_]{5,})`/g)) assert.ok(code in ERROR_CODES, code);
});
