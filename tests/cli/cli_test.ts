import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import process from "node:process";
import { ROOT } from "../../scripts/paths.ts";
import { COMMANDS } from "../../src/cli/commands.ts";
import { type Env, readFlags } from "../../src/dispatch/grammar/flags.ts";
import { CONFIG_FLAGS } from "../../src/cli/flags.ts";
import { keepsSandbox } from "../../src/session/browsers.ts";
import { configOf, resolveConfig } from "../../src/cli/settings.ts";
import type { Config } from "../../src/policy/config.ts";
import { catalog } from "../../src/catalog.ts";
import { EXECUTABLE, run, Sandbox } from "../support/stdio.ts";

const config = (args: string[], env: Env = {}): Promise<Config> => configOf(readFlags(args, CONFIG_FLAGS, env));

function fakeBrowser(sandbox: Sandbox, complaint: string): string {
  const path = join(sandbox.root, "browser");
  writeFileSync(path, `#!/bin/sh\necho '${complaint}' >&2\nexit 1\n`, { mode: 0o755 });
  return path;
}

Deno.test("--version agrees with package.json", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  assert.deepEqual(await run(["--version"]), { status: 0, stdout: `axle ${version}\n`, stderr: "" });
});

Deno.test("the help and the manual name every command and flag", async () => {
  const manual = readFileSync(join(ROOT, "docs", "cli.md"), "utf8");
  const general = (await run(["help", "all"])).stdout;
  for (const { name, flags } of COMMANDS) {
    assert.ok(general.includes(`\n  ${name} `) && manual.includes(`axle ${name}`), name);
    const { stdout } = await run([name, "--help"]);
    for (const flag of Object.keys(flags)) {
      assert.ok(stdout.includes(`--${flag}`) && manual.includes(`--${flag}`), flag);
    }
  }
});

Deno.test("axle tools lists the catalog and describes a tool", async () => {
  const { stdout } = await run(["tools"]);
  for (const name of catalog.keys()) assert.ok(stdout.includes(`  ${name} `), name);
  assert.match((await run(["tools", "press"])).stdout, /key +string \(required\).*timeout_ms.*Result:/s);
});

Deno.test("a wrong command line exits with 2, and says on stderr what is valid", async () => {
  const cases: [string[], RegExp][] = [
    [["fly"], /Unknown command "fly"\n.*stdio/],
    [["stdio", "--hedded"], /Unknown flag --hedded\n.*--headed/],
    [["stdio", "--browser"], /--browser needs a value/],
    [["stdio", "--proxy", "--headed"], /--proxy needs a value/],
    [["stdio", "extra"], /Unexpected argument "extra"/],
    [["--tools", "core,nope"], /"nope"\n.*inspect/],
    [["--timeout-ms", "soon"], /"soon".*\n.*whole number/],
    [["--headed=maybe"], /neither true nor false/],
    [["--file-root", "absent"], /absent as a file root/],
    [["tools", "nope"], /Unknown tool "nope"\n.*browser_click/],
  ];
  for (const [args, expected] of cases) {
    const { status, stdout, stderr } = await run(args);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, expected);
  }
});

Deno.test("with no command it serves piped input, unmoved by the folder's .env and bunfig.toml", async () => {
  using sandbox = new Sandbox();
  writeFileSync(join(sandbox.cwd, ".env"), "AXLE_TOOLS=nonsense\n");
  writeFileSync(join(sandbox.cwd, "bunfig.toml"), 'preload = ["./noisy.js"]\n');
  writeFileSync(join(sandbox.cwd, "noisy.js"), 'console.log("preloaded")\n');
  const { status, stdout } = await run([], { sandbox, input: '{"jsonrpc":"2.0","id":1,"method":"ping"}' });
  assert.deepEqual([status, JSON.parse(stdout)], [0, { jsonrpc: "2.0", id: 1, result: {} }]);
});

Deno.test("a flag beats its variable, which beats the conventional one", async () => {
  const env = { CHROME_PATH: "plain", AXLE_BROWSER: "ours" };
  assert.equal((await config(["--browser=given"], env)).browser, "given");
  assert.equal((await config([], env)).browser, "ours");
  assert.equal((await config([], { ...env, AXLE_BROWSER: "" })).browser, "plain");
  assert.equal((await config([], { HEADLESS: "false" })).headless, false);
  assert.equal((await config([], { HEADLESS: "false", AXLE_HEADED: "0" })).headless, true);
  assert.equal((await config([], { PROXY_SERVER: "socks5://proxy:1080" })).proxy, "socks5://proxy:1080");
});

Deno.test("Chrome's sandbox is off only for root or on request", async () => {
  assert.equal(keepsSandbox(await config([])), process.getuid?.() !== 0);
  assert.equal((await config(["--no-browser-sandbox"])).browserSandbox, false);
  assert.equal((await config([], { AXLE_NO_BROWSER_SANDBOX: "false" })).browserSandbox, true);
});

Deno.test("the file root is the working directory, unless that holds the user's home", async () => {
  using sandbox = new Sandbox();
  const { cwd, home, temp } = sandbox;
  const here = resolveConfig({ cwd });
  assert.deepEqual([here.fileRoots, here.downloadDir], [[cwd], join(cwd, "axle-downloads")]);
  for (const wide of ["/", homedir(), dirname(homedir())]) {
    const narrowed = resolveConfig({ cwd: wide, home });
    assert.deepEqual([narrowed.fileRoots, narrowed.cwd], [[join(home, "files")], join(home, "files")]);
  }
  const given = await config(["--file-root", temp, "--file-root", cwd]);
  assert.deepEqual([given.fileRoots, given.artifactDir], [[temp, cwd], join(temp, "axle-artifacts")]);
  assert.deepEqual((await config([], { AXLE_FILE_ROOT: temp + delimiter + cwd })).fileRoots, [temp, cwd]);
  assert.equal((await config(["--home", "~/elsewhere"])).home, join(homedir(), "elsewhere"));
});

Deno.test("doctor starts the browser and leaves nothing behind", async () => {
  using sandbox = new Sandbox();
  const { status, stdout } = await run(["doctor"], { sandbox });
  assert.equal(status, 0, stdout);
  assert.match(stdout, /ok +launch +\S+\/\d+\..*\n(ok|note) +fonts .*\n(.*\n)?Ready\.\n$/);
  assert.deepEqual(sandbox.tempFiles(), []);
});

Deno.test("doctor says what is wrong and how to mend it", async () => {
  using sandbox = new Sandbox();
  const diagnose = async (args: string[], expected: RegExp): Promise<void> => {
    const { status, stdout } = await run(["doctor", ...args], { sandbox });
    assert.equal(status, 1, stdout);
    assert.match(stdout, expected);
  };
  await diagnose(["--browser", "./absent"], /FAIL +browser .*absent.*\n.*--browser/);

  const library = fakeBrowser(sandbox, "error while loading shared libraries: libnss3.so: cannot open");
  await diagnose(["--browser", library], /FAIL +launch .*libnss3\.so.*\n.*library/);
  await diagnose(["--browser", library, "--home", join(library, "home")], /FAIL +home .*not a folder\n.*--home/);
  if (process.platform === "linux") await diagnose(["--browser", library, "--headed"], /FAIL +display .*\n.*xvfb-run/);

  const unsafe = ["--browser", fakeBrowser(sandbox, "No usable sandbox!"), "--no-browser-sandbox=false"];
  await diagnose(unsafe, /FAIL +sandbox .*\n.*--no-browser-sandbox/);
});

Deno.test("axle guide prints the manual's page, and installs a pointer that replaces nobody's words", async () => {
  using sandbox = new Sandbox();
  assert.match((await run(["guide"], { sandbox })).stdout, /^You drive a real browser.*request_id/s);
  for (const _ of [1, 2]) assert.equal((await run(["guide", "--install"], { sandbox })).status, 0);
  const path = join(sandbox.cwd, ".claude", "skills", "axle", "SKILL.md");
  assert.match(readFileSync(path, "utf8"), /^---\nname: axle\ndescription: .*`axle guide`/s);
  writeFileSync(path, "Mine");
  assert.deepEqual([(await run(["guide", "--install"], { sandbox })).status, readFileSync(path, "utf8")], [1, "Mine"]);
});

Deno.test("a fault of the file system ends any command with a message and a failure", async () => {
  using sandbox = new Sandbox();
  mkdirSync(join(sandbox.cwd, "skills", "axle", "SKILL.md"), { recursive: true });
  writeFileSync(join(sandbox.cwd, "plain"), "");
  const folder = await run(["guide", "--install", "skills"], { sandbox });
  assert.match(folder.stderr, /^axle: Cannot write .*SKILL.md: it is a folder\n.*\n$/);
  const { status, stdout } = await run(["snapshot", "--json", "--file-root", "plain/inner"], { sandbox });
  assert.match(JSON.parse(stdout).error.message, /^Cannot use .*plain.inner/);
  assert.notEqual(status, 0);
  if (!existsSync("/dev/full")) return;
  const full = spawnSync("sh", ["-c", `"$0" guide > /dev/full`, EXECUTABLE], { encoding: "utf8" });
  assert.deepEqual([full.status, /Cannot write the output: the disk is full/.test(full.stderr)], [1, true]);
});

Deno.test("an unknown flag names the nearest and the command's own", async () => {
  const { stderr } = await run(["screenshot", "--fullpage"]);
  assert.match(stderr, /The nearest: --full-page.*takes .*--annotate/);
  assert.doesNotMatch(stderr, /--proxy/);
});
