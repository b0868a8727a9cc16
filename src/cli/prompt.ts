import process from "node:process";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";

let lines: AsyncIterator<string> | undefined;
let muted = false;

/** Reads one line from standard input. A terminal does not show a secret one. Undefined at the end of input. */
export async function prompt(label: string, secret: boolean): Promise<string | undefined> {
  const { stdin, stderr } = process;
  const output = new Writable({ write: (chunk, _, done) => (muted || stderr.write(chunk), done()) });
  lines ??= createInterface({ input: stdin, output, terminal: stdin.isTTY, prompt: "", historySize: 0 })
    .on("SIGINT", () => process.kill(process.pid, "SIGINT"))[Symbol.asyncIterator]();
  stderr.write(label);
  muted = secret;
  const { value } = await lines.next();
  muted = false;
  if (secret || !stdin.isTTY) stderr.write("\n");
  return value;
}
