import { readFileSync } from "node:fs";
import * as v from "valibot";
import { Failure } from "../base/errors.ts";
import { writeAtomically } from "../policy/paths.ts";

/** One kind of file that axle keeps: JSON with a format version, private to the user, and written whole or not at all. */
export class Stored<T extends object> {
  constructor(readonly version: number, readonly schema: v.GenericSchema<unknown, T>) {}

  /** Undefined if there is no such file. */
  read(path: string): T | undefined {
    const unreadable = (why: string, hint = "Restore it from a copy, or delete it"): Failure =>
      new Failure("EXECUTION_ERROR", { message: `Cannot read ${path}: ${why}`, hint });
    let json;
    try {
      json = JSON.parse(readFileSync(path, "utf8").trim());
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "ENOENT" || code === "ENOTDIR") return undefined;
      // A parser's message quotes the text, which may be secret.
      throw unreadable(code ?? "it is not JSON");
    }
    if (json?.version > this.version) {
      throw unreadable(`its format version is ${json.version}`, "Use the newer axle that wrote it");
    }
    const result = v.safeParse(this.schema, json);
    if (!result.success || json.version !== this.version) {
      throw unreadable(`${v.getDotPath(result.issues?.[0] as v.BaseIssue<unknown> ?? {}) ?? "version"} is wrong`);
    }
    return result.output;
  }

  /** Undefined too if it cannot be read, for going through many files. */
  peek(path: string): T | undefined {
    try {
      return this.read(path);
    } catch {
      return undefined;
    }
  }

  write(path: string, value: T): Promise<void> {
    return writeAtomically(path, `${JSON.stringify({ version: this.version, ...value }, null, 2)}\n`, 0o600);
  }
}
