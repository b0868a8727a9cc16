import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/paths.ts";
import { serve } from "../support/server.ts";
import { type Ending, run, Sandbox } from "../support/stdio.ts";

const ARCHIVE = "axle-linux-x64.tar.gz";
const script = (body: string): string => `#!/bin/sh\n${body}\n`;
const OLD = script("echo axle old");
const NEW = script("echo axle new");

/** A machine of a given kind that has an older axle. */
class Machine extends Sandbox {
  readonly bin = join(this.home, ".local", "bin");

  constructor(system = "Linux", processor = "x86_64", libc = "GNU libc") {
    super();
    const uname = `if [ "$1" = -s ]; then echo ${system}; else echo ${processor}; fi`;
    writeFileSync(join(this.root, "uname"), script(uname), { mode: 0o755 });
    writeFileSync(join(this.root, "ldd"), script(`echo ${libc} >&2`), { mode: 0o755 });
    this.env.PATH = `${this.root}:${this.env.PATH}`;
    mkdirSync(this.bin, { recursive: true });
    writeFileSync(join(this.bin, "axle"), OLD);
  }

  /** Makes the working directory a release of one stand-in archive. */
  release(name = ARCHIVE, program = NEW): { archive: Uint8Array; sums: string } {
    writeFileSync(join(this.root, "axle"), program);
    const archive = execFileSync("tar", ["-czf", "-", "axle"], { cwd: this.root });
    const sums = `${createHash("sha256").update(archive).digest("hex")}  ${name}\n`;
    writeFileSync(join(this.cwd, name), archive);
    writeFileSync(join(this.cwd, "SHA256SUMS"), sums);
    return { archive, sums };
  }

  install(...args: string[]): Promise<Ending> {
    return run(args, { sandbox: this, command: ["sh", join(ROOT, "scripts", "install.sh")] });
  }

  /** That `program` is installed, and that nothing else is left behind. */
  assertHas(program: string): void {
    assert.equal(readFileSync(join(this.bin, "axle"), "utf8"), program);
    assert.deepEqual([readdirSync(this.bin), this.tempFiles()], [["axle"], []]);
  }

  async assertRefuses(from: string, reason: RegExp): Promise<void> {
    const { status, stderr } = await this.install(from);
    assert.equal(status, 1);
    assert.match(stderr, reason);
    this.assertHas(OLD);
  }
}

Deno.test("install.sh replaces axle from a base URL", async () => {
  using machine = new Machine();
  const { archive, sums } = machine.release();
  await using site = await serve({
    "/v1/SHA256SUMS": { body: sums, headers: { "content-type": "text/plain" } },
    [`/v1/${ARCHIVE}`]: { body: archive },
  });
  const { status, stdout, stderr } = await machine.install(site.url("/v1/"));
  assert.equal(status, 0, stderr);
  assert.match(stdout, /Installed axle new/);
  machine.assertHas(NEW);
});

Deno.test("install.sh refuses a download that does not match its checksum, or is missing", async () => {
  using machine = new Machine();
  const { sums } = machine.release();
  const listing = { body: sums, headers: { "content-type": "text/plain" } };
  await using site = await serve({
    "/changed/SHA256SUMS": listing,
    [`/changed/${ARCHIVE}`]: { body: machine.release(ARCHIVE, script("echo axle changed")).archive },
    "/missing/SHA256SUMS": listing,
  });
  await machine.assertRefuses(site.url("/changed"), /checksum .* does not match/);
  await machine.assertRefuses(site.url("/missing"), /Cannot get .*tar\.gz/);
  await machine.assertRefuses(site.url("/nothing"), /Cannot get .*SHA256SUMS/);
});

Deno.test("install.sh refuses an archive that is not listed, or whose program does not run", async () => {
  using machine = new Machine();
  machine.release(ARCHIVE, script("exit 127"));
  await machine.assertRefuses(".", /does not run here/);
  machine.release("axle-linux-x64-musl.tar.gz");
  await machine.assertRefuses(".", /does not list axle-linux-x64\.tar\.gz/);
});

Deno.test("install.sh picks the archive for the system", async () => {
  for (
    const [platform, ...kind] of [
      ["linux-x64-musl", "Linux", "x86_64", "musl libc"],
      ["linux-arm64", "Linux", "aarch64"],
      ["linux-arm64-musl", "Linux", "aarch64", "musl libc"],
      ["macos-x64", "Darwin", "x86_64"],
      ["macos-arm64", "Darwin", "arm64"],
    ]
  ) {
    using machine = new Machine(...kind);
    machine.release(`axle-${platform}.tar.gz`);
    assert.equal((await machine.install(".")).stderr, "");
    machine.assertHas(NEW);
  }
  using other = new Machine("Linux", "riscv64");
  await other.assertRefuses(".", /no build for the processor riscv64/);
});

Deno.test("install.sh takes a destination, and needs a source", async () => {
  using machine = new Machine();
  machine.release();
  assert.equal((await machine.install()).status, 2);
  assert.equal((await machine.install(machine.cwd, "my tools")).status, 0);
  assert.equal(execFileSync(join(machine.cwd, "my tools", "axle"), { encoding: "utf8" }), "axle new\n");
  machine.assertHas(OLD);
});
