import process from "node:process";
import { Failure } from "../base/errors.ts";
import { fileFailure } from "../base/system_errors.ts";

/** Resolves once the line is written out, so that the process may exit. A reader that has left is no error. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  if (stream.listenerCount("error") === 0) stream.on("error", () => {});
  return new Promise((resolve, reject) =>
    stream.write(`${text}\n`, (error) => {
      const failure = stream === process.stdout && fileFailure(error, "write the output");
      if (failure) reject(failure);
      else resolve();
    })
  );
}

/** Whatever has stopped a command, as a message and a hint. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const message = `Cannot finish: ${error instanceof Error ? error.message : error}`;
  return fileFailure(error) ?? new Failure("EXECUTION_ERROR", { message, hint: "axle doctor checks the set-up" });
}

/** Two indented columns. */
export function columns(rows: (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd()).join("\n");
}
