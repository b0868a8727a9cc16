// Drives a bundled page through dist/axle, and prints each call with the text that an agent would read.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { serve } from "../tests/support/server.ts";
import { EXECUTABLE, ROOT } from "./paths.ts";

const fixture = (name: string): string => readFileSync(join(ROOT, "fixtures", "demo", name), "utf8");
await using site = await serve({ "/": fixture("index.html"), "/stock.json": fixture("stock.json") });

const axle = spawn(EXECUTABLE, ["stdio"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: axle.stdout })[Symbol.asyncIterator]();
let lastId = 0;

/** Makes one call. It must succeed, or fail with the code that is `expected`. */
async function call(method: string, params: object, expected?: string): Promise<string> {
  const began = performance.now();
  axle.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++lastId, method, params })}\n`);
  const { value: line } = await replies.next();
  if (!line) throw new Error("axle exited without an answer");
  const { result, error } = JSON.parse(line);
  const text = error ? `${error.data.code}: ${error.message}\n${error.data.hint}` : result.text;
  console.log(`\n> ${method} ${JSON.stringify(params)}  (${Math.round(performance.now() - began)} ms)\n${text}`);
  if (error?.data.code !== expected) throw new Error(`${method} did not go as the demo expects`);
  return text;
}

/** The first ref after `words`, as an agent would pick it. */
function refAfter(text: string, words: string): string {
  const ref = text.includes(words) && /\[ref=(e\d+)\]/.exec(text.slice(text.indexOf(words)))?.[1];
  if (!ref) throw new Error(`The reply has no ref for ${words}`);
  return ref;
}

try {
  const page = await call("browser_navigate", { url: site.url() });
  const search = refAfter(page, 'searchbox "Find a tool"');

  console.log("\n# A notice lies over the page, so this click is refused, with the reason.");
  await call("browser_click", { ref: search, timeout_ms: 500 }, "ELEMENT_COVERED");
  await call("browser_click", { ref: refAfter(page, 'button "Got it"') });

  console.log("\n# The search waits 200 ms and then fetches. The reply waits for both, and says what changed.");
  const found = await call("browser_fill", { ref: search, text: "drill" });
  await call("browser_click", { ref: refAfter(found, "Hammer drill") });

  console.log("\n# The page as Markdown.");
  await call("browser_read", {});
} finally {
  axle.stdin.end();
  await once(axle, "exit");
}
