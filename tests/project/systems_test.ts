// What differs on Windows and Alpine, with stand-ins for each.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { ROOT } from "../../scripts/paths.ts";
import { commandOf } from "../../scripts/release/mcp.ts";
import { PLATFORMS } from "../../scripts/release/platforms.ts";
import { serve } from "../support/server.ts";
import { EXECUTABLE, run, Sandbox } from "../support/stdio.ts";

const ON_ALPINE =
  "bwrap --dev-bind / / --tmpfs /etc --ro-bind /etc/alternatives /etc/alternatives --dir /etc/alpine-release".split(
    " ",
  );
const linux = { ignore: process.platform !== "linux" };

function writeScript(path: string, body: string, mode = 0o755): void {
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode });
}

/** The output of a program that has one of axle's modules as `it`, and takes the system for Windows. */
async function onWindows(sandbox: Sandbox, module: string, program: string): Promise<string> {
  const code = `import fs from "node:fs"; import process from "node:process";
    const it = await import("${pathToFileURL(join(ROOT, module))}");
    Object.defineProperty(process, "platform", { value: "win32" }); ${program}`;
  // Without its capabilities, root too can be refused a file.
  const command = [..."bwrap --dev-bind / / --cap-drop ALL".split(" "), process.execPath, "eval", "--no-config"];
  const { status, stdout, stderr } = await run([code], { sandbox, command });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

Deno.test("on Windows, a rename waits for a file that is held, and for no other failure", linux, async () => {
  using sandbox = new Sandbox();
  const program = `fs.writeFileSync("new", "whole");
    fs.chmodSync(".", 0o500);
    setTimeout(() => fs.chmodSync(".", 0o700), 300);
    await it.rename("new", "kept");
    const late = setTimeout(() => fs.writeFileSync("new", "late"), 5000);
    await it.rename("new", "kept").catch(({ code }) => console.log(code));
    clearTimeout(late)`;
  assert.equal(await onWindows(sandbox, "src/base/rename.ts", program), "ENOENT");
  assert.equal(readFileSync(join(sandbox.cwd, "kept"), "utf8"), "whole");
});

Deno.test("on Windows, the gate waits for a slow PowerShell, and starts one for many connections", linux, async () => {
  using sandbox = new Sandbox();
  // Here a Windows path is the name of one file.
  const system = join(sandbox.cwd, "C:\\Windows\\System32\\");
  sandbox.env.PATH += `:${sandbox.cwd}`;
  writeScript(
    `${system}netstat.exe`,
    "for port in 1 2 3; do echo TCP 127.0.0.1:$port 127.0.0.1:9 ESTABLISHED 77; done",
  );
  writeScript(`${system}WindowsPowerShell\\v1.0\\powershell.exe`, "echo started >> log; sleep 6; echo 77 $PPID");
  const program = "console.log((await Promise.all([1, 2, 3, 4].map((port) => it.isOwnBrowser(port, 9)))).join())";
  assert.equal(await onWindows(sandbox, "src/extras/isolation/gate/callers.ts", program), "true,true,true,false");
  assert.equal(readFileSync(join(sandbox.cwd, "log"), "utf8"), "started\n");
});

Deno.test("npm's command takes the system's C library, even in a node_modules copied to Alpine", linux, async () => {
  using sandbox = new Sandbox();
  const modules = join(sandbox.cwd, "node_modules");
  const [glibc, command] = [join(modules, `axle-browser-linux-${process.arch}`), join(modules, ".bin", "axle")];
  for (const folder of [glibc, join(modules, ".bin"), join(modules, "sdk")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(modules, "sdk", "package.json"), `{ "type": "module" }`);
  for (const name of ["command", "executable"]) {
    const source = readFileSync(join(ROOT, "sdk/typescript/src", `${name}.ts`), "utf8");
    const built = ts.transpile(source, { target: ts.ScriptTarget.ESNext, rewriteRelativeImportExtensions: true });
    writeFileSync(join(modules, "sdk", `${name}.js`), built, { mode: 0o755 });
  }
  symlinkSync("../sdk/command.js", command);
  writeScript(join(glibc, "axle"), `basename "$(dirname "$0")"`);
  const start = (...system: string[]) => run([command], { sandbox, command: system });

  assert.match((await start()).stdout, /(x|arm)64\n$/);
  assert.match((await start(...ON_ALPINE)).stderr, /Install the package axle-browser-linux-\w+-musl/);
  cpSync(glibc, `${glibc}-musl`, { recursive: true });
  assert.match((await start(...ON_ALPINE)).stdout, /-musl\n$/);
  assert.match((await start()).stdout, /(x|arm)64\n$/);
});

Deno.test("a bundle starts without its run bit, and that for glibc refuses Alpine", linux, async () => {
  async function start(name: string, ...system: string[]) {
    using sandbox = new Sandbox();
    const folder = join(sandbox.cwd, `it's "$here"`);
    mkdirSync(folder);
    writeScript(join(folder, "axle"), "echo started $1", 0o600);
    const { command, args } = commandOf({ ...PLATFORMS.find((it) => it.name === name), program: "axle" });
    const filled = args.map((it) => it.replace("${__dirname}", () => folder));
    const { stdout, stderr } = await run(filled, { sandbox, command: [...system, command] });
    return stdout + stderr;
  }
  for (const name of ["macos-arm64", "linux-x64"]) assert.equal(await start(name), "started stdio\n");
  assert.equal(await start("linux-x64-musl", ...ON_ALPINE), "started stdio\n");
  assert.match(await start("linux-x64", ...ON_ALPINE), /^Cannot run .* Install axle-linux-x64-musl\.mcpb\n$/);
});

Deno.test("on Alpine with glibc added, nothing that needs glibc is downloaded", linux, async () => {
  using sandbox = new Sandbox();
  const start = (...args: string[]) => run(args, { sandbox, command: ON_ALPINE });
  writeFileSync(join(sandbox.cwd, "SHA256SUMS"), "");
  assert.match((await start("sh", join(ROOT, "scripts/install.sh"), ".")).stderr, /not list axle-linux-\w+-musl/);
  await using site = await serve({});
  const { stderr } = await start(EXECUTABLE, "install", "--download-source", site.url());
  assert.match(stderr, /no build for Alpine.*package manager/s);
  assert.deepEqual(site.requests, []);
});
