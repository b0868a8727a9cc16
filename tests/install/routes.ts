// Each way of installing axle, from outside the checkout. Too slow for `deno task test`: run `deno task test:install`.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/paths.ts";
import { serve } from "../support/server.ts";
import { Axle, EXECUTABLE, INITIALIZE, refIn, run, Sandbox } from "../support/stdio.ts";

const RUNTIMES = ["node", "nodejs", "npm", "npx", "deno", "bun", "bunx"];
const AS_NOBODY = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"];
// Under Deno, a bare `node` may start Deno itself.
const NODE = execFileSync("sh", ["-c", "command -v node"], { encoding: "utf8" }).trim();

/** Opens a page, clicks in it and sees the change, as an MCP client. */
async function assertDrives(sandbox: Sandbox, command: string[], env?: Record<string, string>): Promise<void> {
  await using site = await serve({ "/": `<button onclick="this.textContent = 'Ordered'">Order</button>` });
  await using axle = new Axle(["stdio"], { sandbox, command, env });
  const use = async (name: string, args: object): Promise<string> =>
    (await axle.call("tools/call", { name, arguments: args })).content[0].text;

  await axle.call("initialize", INITIALIZE);
  const page = await use("browser_navigate", { url: site.url("/") });
  assert.match(await use("browser_click", { ref: refIn(page, "Order") }), /Ordered/);
  assert.match(await use("browser_run", { script: "return page.getByRole('button').innerText()" }), /Ordered/);
  assert.equal((await axle.end()).status, 0);
}

/** A folder of every command but those that run JavaScript. */
function withoutRuntimes(sandbox: Sandbox): string {
  const bin = join(sandbox.root, "bin");
  mkdirSync(bin);
  // Debian starts its browser through a script, which needs the usual commands.
  for (const name of readdirSync("/usr/bin")) {
    if (!RUNTIMES.includes(name) && name !== "axle") symlinkSync(join("/usr/bin", name), join(bin, name));
  }
  return bin;
}

async function npm(cwd: string, ...args: string[]): Promise<void> {
  await promisify(execFile)("npm", [...args, "--no-audit", "--no-fund", "--prefer-offline"], { cwd });
}

async function assertInstalls(sandbox: Sandbox, source: string): Promise<void> {
  writeFileSync(join(sandbox.cwd, "package.json"), "{}");
  await npm(sandbox.cwd, "install", source);
  await assertDrives(sandbox, [join(sandbox.cwd, "node_modules", ".bin", "axle")]);

  const example = readFileSync(join(ROOT, "docs", "library.md"), "utf8").match(/```js\n(.*?)```/s)![1]!;
  writeFileSync(join(sandbox.cwd, "example.mjs"), example);
  const { status, stdout, stderr } = await run(["example.mjs"], { sandbox, command: [NODE] });
  assert.equal(status, 0, stderr);
  assert.match(stdout, /heading "Hello"/);

  // The oldest Node that the package claims, as a package of npm's.
  const oldest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).engines.node.slice(2);
  const platform = `node-${process.platform}-${process.arch}`;
  await npm(sandbox.cwd, "install", "--no-save", `${platform}@${oldest}.0`);
  const node = join(sandbox.cwd, "node_modules", platform, "bin", "node");
  assert.match((await run(["example.mjs"], { sandbox, command: [node] })).stdout, /heading "Hello"/);
  await assertDrives(sandbox, [node, join(sandbox.cwd, "node_modules", ".bin", "axle")]);

  const installed = join(sandbox.cwd, "node_modules", "axle");
  const { types } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).exports["."];
  assert.ok(existsSync(join(installed, types)), "The types are missing");
}

Deno.test("the executable works from an empty folder, with no JavaScript runtime, for a user other than root", async () => {
  using sandbox = new Sandbox();
  const bin = withoutRuntimes(sandbox);
  copyFileSync(process.env.AXLE_EXECUTABLE ?? EXECUTABLE, join(bin, "axle"));
  const root = process.getuid?.() === 0;
  if (root) execFileSync("chown", ["nobody", sandbox.root, sandbox.home, sandbox.cwd, sandbox.temp]);
  const user = root ? AS_NOBODY : [];
  // Root has to do without Chrome's sandbox, but this user must not inherit that.
  const env = { PATH: bin, AXLE_NO_BROWSER_SANDBOX: process.env.AXLE_NO_BROWSER_SANDBOX ?? "false" };

  const survey = `id -u; for name in ${RUNTIMES.join(" ")}; do command -v $name; done`;
  assert.match((await run(["-c", survey], { sandbox, env, command: [...user, "sh"] })).stdout, /^[1-9]\d*\n$/);
  await assertDrives(sandbox, [...user, "axle"], env);
  assert.deepEqual([readdirSync(sandbox.cwd), sandbox.browsers()], [[], []]);
});

/** Installs what is committed, by way of a clone: packing in the checkout would rewrite its lib and node_modules. */
async function assertRoute(sourceOf: (clone: string) => string | Promise<string>): Promise<void> {
  using sandbox = new Sandbox();
  const clone = join(sandbox.root, "clone");
  execFileSync("git", ["clone", "--quiet", ROOT, clone]);
  await assertInstalls(sandbox, await sourceOf(clone));
}

async function pack(clone: string): Promise<string> {
  await npm(clone, "pack");
  return join(clone, readdirSync(clone).find((name) => name.endsWith(".tgz"))!);
}

Deno.test("npm installs a working command and library, from a packed tarball and from a Git address", async () => {
  // Side by side, as each spends long on fetching and building.
  const [tarball, git] = await Promise.allSettled([
    assertRoute(pack),
    assertRoute((clone) => `git+${pathToFileURL(clone)}`),
  ]);
  if (tarball.status === "rejected") throw new Error("The tarball failed", { cause: tarball.reason });
  if (git.status === "rejected") throw new Error("The Git address failed", { cause: git.reason });
});

Deno.test("a release's wheel, npm packages and MCP bundle each bring the executable", async () => {
  using sandbox = new Sandbox();
  const [release, venv] = [join(ROOT, "dist", "release"), join(sandbox.root, "venv", "bin")];
  const made = (ending: string) =>
    readdirSync(release).filter((name) => name.endsWith(ending)).map((name) => join(release, name));
  const exec = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd: sandbox.cwd, encoding: "utf8" });
  execFileSync(process.execPath, ["task", "release", `linux-${process.arch}`], { cwd: ROOT });
  async function assertSays(command: string[], env: Record<string, string>, words: RegExp) {
    const { stdout, stderr } = await run([], { sandbox, command, env });
    assert.match(stdout, words, stderr);
  }

  await assertSays(
    [process.execPath, "run", "-A", "--no-config", join(ROOT, "scripts", "smoke.ts"), release],
    {},
    /^4 passed/m,
  );

  exec("python3", "-m", "venv", join(venv, ".."));
  exec(join(venv, "pip"), "install", "--quiet", "--no-index", "--find-links", release, "axle-browser");
  exec(join(venv, "pip"), "install", "--quiet", "uv");
  const env = { PATH: withoutRuntimes(sandbox), AXLE_EXECUTABLE: "" };
  const exampleOf = (sdk: string) =>
    readFileSync(join(ROOT, "sdk", sdk, "README.md"), "utf8").match(/```(?:python|ts)\n(.*?)```/s)![1]!;
  await assertSays([join(venv, "python"), "-c", exampleOf("python")], env, /Hello, Ada/);
  await assertDrives(sandbox, [join(venv, "uvx"), "--offline", "--from", ...made(".whl"), "axle"], env);

  writeFileSync(join(sandbox.cwd, "package.json"), "{}");
  await npm(sandbox.cwd, "install", "--offline", "--ignore-scripts", ...made(".tgz"));
  const command = join(sandbox.cwd, "node_modules", ".bin", "axle");
  await assertDrives(sandbox, [NODE, command], env);
  // It has run once, so it needs Node no more, which is not on this PATH. Node can still run it.
  await assertDrives(sandbox, [command], env);
  await assertSays([NODE, command, "--version"], env, /^axle \d/);
  const script = exampleOf("typescript").replaceAll("await using", "const").replace(
    "new Axle()",
    "new Axle({ private: true })",
  );
  await assertSays([NODE, "--input-type=module", "-e", `${script}await axle.close();`], env, /- text: Hello/);

  const mcpb = (...args: string[]) => exec("npx", "--yes", "@anthropic-ai/mcpb@2.1.2", ...args);
  mcpb("unpack", ...made(".mcpb"), "bundle");
  assert.match(mcpb("validate", "bundle/manifest.json"), /passes/);
});
