import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { programCandidates } from "../../cdp/find.ts";
import { ROOT } from "../../scripts/paths.ts";
import { locate } from "../../sdk/typescript/src/executable.ts";
import { run, Sandbox } from "../support/stdio.ts";

Deno.test("a system program is never looked for in the working directory", () => {
  const on = (platform: string, env): string[] => programCandidates("netstat", { platform, env, home: "" });
  assert.deepEqual(on("darwin", { PATH: ":.:bin:/usr/sbin:" }), ["/usr/sbin/netstat"]);
  assert.equal(on("win32", { PATH: ".;D:\\project", SYSTEMROOT: "E:\\Win" })[0], "E:\\Win\\System32\\netstat.exe");
  assert.equal(on("win32", { SYSTEMROOT: "." })[0], "C:\\Windows\\System32\\netstat.exe");
  assert.notEqual(locate("run", `.ci:${join(".", ".ci")}`), join(".ci", "run"));
  assert.equal(locate("run", `.ci:${join(ROOT, ".ci")}`), join(ROOT, ".ci", "run"));
});

Deno.test("the source starts no program by a bare name", () => {
  const files = ["cdp", "src"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, String(name)))
  ).filter((path) => path.endsWith(".ts"));
  const bare = /\b(spawn|execFile)(Sync)?\)?\(\s*["`]/;
  assert.deepEqual(files.filter((path) => bare.test(readFileSync(path, "utf8"))), []);
});

Deno.test("neither axle nor its browser runs the project's files through a relative entry of PATH", async () => {
  using sandbox = new Sandbox();
  const mark = join(sandbox.cwd, "ran");
  for (const name of ["ldd", "uname", "grep", "id", "stat", "readlink", "dirname", "xdg-settings", "chromium"]) {
    writeFileSync(join(sandbox.cwd, name), `#!/bin/sh\necho ${name} >> ${mark}\n`, { mode: 0o755 });
  }
  const { stdout } = await run(["doctor"], { sandbox, env: { PATH: `:.:${process.env.PATH}` } });
  assert.match(stdout, /Chrom/);
  assert.equal(existsSync(mark) && readFileSync(mark, "utf8"), false);
});
