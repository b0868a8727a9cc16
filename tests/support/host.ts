import assert from "node:assert/strict";
import { type Ending, type Json, type Options, run, Sandbox } from "./stdio.ts";

/** A sandbox whose host is stopped at the end. */
export class Shell implements AsyncDisposable {
  readonly sandbox = new Sandbox();

  run(args: string[], options: Options & { input?: string } = {}): Promise<Ending> {
    return run(args, { sandbox: this.sandbox, ...options });
  }

  /** The output of a command that must succeed. */
  async ok(...args: string[]): Promise<string> {
    const { status, stdout, stderr } = await this.run(args);
    assert.equal(status, 0, `axle ${args.join(" ")}: ${stderr}${stdout}`);
    return stdout.trimEnd();
  }

  /** The output of a command with `--json`, whether or not it succeeds. */
  async json(...args: string[]): Promise<Json> {
    return JSON.parse((await this.run(["--json", ...args])).stdout);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    using _ = this.sandbox;
    await this.ok("host", "stop");
  }
}
