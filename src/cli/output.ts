import process from "node:process";

/** Resolves once the line is written out, so that the process may exit. A reader that has left is no error. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  if (stream.listenerCount("error") === 0) stream.on("error", () => {});
  return new Promise((resolve) => stream.write(`${text}\n`, () => resolve()));
}

/** Two indented columns. */
export function columns(rows: (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd()).join("\n");
}
