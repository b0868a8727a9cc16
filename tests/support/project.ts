import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { run, Sandbox } from "./stdio.ts";

/** A folder of tests, and `axle test` in it. */
export function project() {
  const sandbox = new Sandbox();
  const at = (name) => join(sandbox.cwd, name);
  return Object.assign(sandbox, {
    at,
    read: (name) => readFileSync(at(name), "utf8"),
    write(name, content) {
      mkdirSync(dirname(at(name)), { recursive: true });
      writeFileSync(
        at(name),
        typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
      );
    },
    async test(status, ...args) {
      const { stdout, stderr, ...ending } = await run(["test", ...args], { sandbox });
      assert.equal(ending.status, status, stdout + stderr);
      return stdout + stderr;
    },
  });
}
