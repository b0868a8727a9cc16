// Records five flows on a React shop, plants each bug in it, and asks whether `axle test` or `--compare` notices.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { bundle } from "../../bundle/bun.ts";
import { ROOT } from "../../paths.ts";
import { type Bug, BUGS } from "./bugs.ts";

type Step = [tool: string, args: object];

const HEALTHY_ROUNDS = 20;
const PRODUCTS = [["Kettle", 30], ["Lamp", 12.5], ["Rug", 80], ["Vase", 9]].map(([name, price]) => ({ name, price }));
const SOURCE = readFileSync(new URL("app.jsx", import.meta.url), "utf8");
const work = mkdtempSync(join(tmpdir(), "axle-bugs-"));

const click = (name: string, row?: string): Step => ["click", { by: { text: name }, row }];
const fill = (label: string, text: string): Step => ["fill", { by: { label }, text }];
const FLOWS: Record<string, Step[]> = {
  login: [["navigate", { url: "/login" }], fill("User", "ann"), fill("Password", "open-sesame"), click("Continue")],
  search: [["navigate", { url: "/" }], fill("Search", "lamp"), ["expect", { selector: "tbody tr", count: 1 }]],
  order: [
    ...[["navigate", { url: "/" }] as Step, click("Add", "Lamp"), click("Add", "Kettle"), click("Cart")],
    ...[["expect", { selector: "#total", text: "Total: $42.50" }] as Step, click("Place order")],
  ],
  remove: [
    ["navigate", { url: "/" }],
    click("Add", "Vase"),
    click("Add", "Lamp"),
    click("Cart"),
    click("Remove", "Vase"),
  ],
  profile: [["navigate", { url: "/account" }], fill("Town", "Rye"), click("Save")],
};

function scriptOf({ edit: [from, to] = ["", ""] }: Bug): string {
  if (!SOURCE.includes(from)) throw new Error(`The application has no ${from}`);
  // Where its imports resolve.
  const entry = join(ROOT, "dist", "shop.jsx");
  writeFileSync(entry, SOURCE.replace(from, () => to));
  try {
    return bundle(entry, ROOT);
  } finally {
    rmSync(entry);
  }
}

async function serve(bug: Bug): Promise<{ url: string } & Disposable> {
  const script = scriptOf(bug);
  const page =
    `<!doctype html><meta charset=utf-8><title>Corner shop</title><div id=root></div><script type=module src=/app.js></script>`;
  const server = createServer(({ url = "" }, response) => {
    const send = (type: string, body: string, status = 200): unknown =>
      response.writeHead(status, { "content-type": type }).end(body);
    if (url === bug.fails) return send("application/json", '{"error": "the database is gone"}', 500);
    if (!url.startsWith("/api/")) return url === "/app.js" ? send("text/javascript", script) : send("text/html", page);
    send(
      "application/json",
      JSON.stringify(url === "/api/products" ? PRODUCTS : { id: Math.ceil(Math.random() * 1e5) }),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => void server.close(),
  };
}

function axle(args: string[], input = ""): Promise<{ status: unknown; output: string }> {
  const env = { ...process.env, AXLE_HOME: join(work, ".home"), AXLE_INPUT_PASSWORD: "open-sesame" };
  return new Promise((resolve) =>
    execFile(
      join(ROOT, "dist", "axle"),
      args,
      { cwd: work, env },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, output: stdout + stderr }),
    ).stdin?.end(input)
  );
}

async function record(origin: string): Promise<void> {
  for (const [name, steps] of Object.entries(FLOWS)) {
    const calls = [
      ["skills_record", {}],
      ...steps.map(([tool, args]) => [`browser_${tool}`, "url" in args ? { url: origin + args.url } : args]),
      ["skills_save", { name, path: `flows/${name}.json` }],
    ];
    const lines = calls.map(([method, params], id) => JSON.stringify({ jsonrpc: "2.0", id, method, params }));
    const { output } = await axle(["stdio"], lines.join("\n"));
    if (output.includes('"error":')) throw new Error(`Cannot record ${name}: ${output}`);
  }
}

const test = (...args: string[]): ReturnType<typeof axle> => axle(["test", "flows", "--jobs", "2", ...args]);
const lineOf = (output: string, pattern: RegExp): string => pattern.exec(output)?.[0].slice(0, 150) ?? output;

try {
  using healthy = await serve({});
  await record(healthy.url);
  let [caught, passed] = [0, 0];
  for (const [name, bug] of Object.entries(BUGS)) {
    using broken = await serve(bug);
    let [how, run] = ["test", await test("--base-url", broken.url)];
    if (run.status === 0) [how, run] = ["compare", await test("--compare", healthy.url, broken.url)];
    caught += Number(run.status === 1);
    const why = lineOf(run.output, how === "test" ? /Step .*/ : /(text|requests|errors|pixels)[,:] .*/);
    console.log(`${name.padEnd(28)} ${run.status === 1 ? how.padEnd(8) + why : "MISSED"}`);
  }
  for (let round = 0; round < HEALTHY_ROUNDS; round++) {
    const { status, output } = await test();
    passed += Number(/^(\d+) passed/m.exec(output)?.[1]);
    if (status !== 0) console.log(output);
  }
  using twin = await serve({});
  const same = await test("--compare", healthy.url, twin.url);
  const [bugs, runs] = [Object.keys(BUGS).length, HEALTHY_ROUNDS * Object.keys(FLOWS).length];
  console.log(`${caught} of ${bugs} bugs caught; ${passed} of ${runs} healthy runs passed`);
  console.log(`Two healthy builds compared: ${lineOf(same.output, same.status === 0 ? /\d+ passed.*/ : /$^/)}`);
  process.exitCode = Number(caught < bugs || passed < runs || same.status !== 0);
} finally {
  rmSync(work, { recursive: true });
}
