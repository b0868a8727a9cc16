import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { json } from "node:stream/consumers";
import { ROOT } from "../../scripts/paths.ts";
import { VERSION } from "../../src/policy/config.ts";
import { serve } from "../support/server.ts";
import { type Json, run, Sandbox } from "../support/stdio.ts";

function publish(sandbox: Sandbox, target: string) {
  const command = [process.execPath, "run", "-A", "--no-config", join(ROOT, "scripts", "publish.ts")];
  return run([target, "."], { sandbox, command });
}

Deno.test("every package has the version of the executable", () => {
  const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
  for (
    const path of [
      "package.json",
      "sdk/typescript/package.json",
      "sdk/python/pyproject.toml",
      "sdk/rust/Cargo.toml",
      "sdk/java/pom.xml",
    ]
  ) {
    assert.equal(/\bversion\W+(\d+\.\d+\.\d+)/.exec(read(path))[1], VERSION, path);
  }
});

Deno.test("publishing to GitHub goes on from any failure, and never changes a release that is out", async () => {
  using sandbox = new Sandbox();
  // It keeps the release in the home folder, and fails once it has done the step that BREAK names.
  const gh = `#!/bin/sh
    cd; step=$2; shift 3
    case $step:$(cat draft 2>/dev/null) in
      view:) echo release not found >&2; exit 1 ;;
      view:*) cat draft ;;
      create:) echo true > draft; mkdir assets ;;
      upload:true) shift; cp "$@" assets ;;
      edit:true) echo false > draft ;;
      download:false) cp assets/* "$3" ;;
      *) exit 2 ;;
    esac
    [ $step != "$BREAK" ]`;
  writeFileSync(join(sandbox.root, "gh"), gh, { mode: 0o755 });
  sandbox.env.PATH = `${sandbox.root}:${sandbox.env.PATH}`;
  for (const step of ["create", "view", "upload", "edit", "none"]) {
    writeFileSync(join(sandbox.cwd, "SHA256SUMS"), `built before ${step}`);
    sandbox.env.BREAK = step;
    assert.equal((await publish(sandbox, "github")).status, step === "none" ? 0 : 1, step);
  }
  for (const folder of [sandbox.cwd, join(sandbox.home, "assets")]) {
    assert.equal(readFileSync(join(folder, "SHA256SUMS"), "utf8"), "built before edit");
    assert.match(readFileSync(join(folder, "install.sh"), "utf8"), /^#!/);
  }
});

Deno.test("publishing to npm goes on from a failure, ends with the SDK, and takes no other file for its own", async () => {
  using sandbox = new Sandbox();
  const [sdk, linux, macos] = ["axle-browser", "axle-browser-linux-x64", "axle-browser-macos-x64"];
  const published = new Map<string, Json>();
  let refused = macos;
  await using registry = await serve({
    async "*"(request, response) {
      const name = request.url.slice(1);
      if (request.method === "PUT") {
        const sent = await json(request);
        if (name === refused || published.has(name)) return void response.writeHead(403).end("{}");
        published.set(name, sent);
      }
      response.writeHead(published.has(name) ? 200 : 404).end(JSON.stringify(published.get(name) ?? {}));
    },
  });
  const settings = [
    `registry=${registry.url()}`,
    `${registry.url().slice(5)}:_authToken=test`,
    "update-notifier=false",
  ];
  writeFileSync(join(sandbox.home, ".npmrc"), settings.join("\n"));
  function pack(name: string, description = ""): void {
    mkdirSync(join(sandbox.root, "package"), { recursive: true });
    writeFileSync(join(sandbox.root, "package/package.json"), JSON.stringify({ name, version: VERSION, description }));
    execFileSync("tar", ["-czf", join(sandbox.cwd, `${name}-${VERSION}.tgz`), "package"], { cwd: sandbox.root });
  }
  for (const name of [sdk, linux, macos]) pack(name);

  assert.equal((await publish(sandbox, "npm")).status, 1);
  assert.deepEqual([...published.keys()], [linux]);
  refused = "";
  const { status, stderr } = await publish(sandbox, "npm");
  assert.deepEqual([status, ...published.keys()], [0, linux, macos, sdk], stderr);
  pack(linux, "Another build");
  assert.match((await publish(sandbox, "npm")).stderr, /npm has another file/);
});
