// Drives a bundled page through dist/axle, and prints each call with the text that an agent would read.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../tests/support/server.ts";
import { Executable } from "./executable.ts";
import { ROOT } from "./paths.ts";

const fixture = (name: string): string => readFileSync(join(ROOT, "fixtures", "demo", name), "utf8");
await using site = await serve({ "/": fixture("index.html"), "/stock.json": fixture("stock.json") });

await using axle = new Executable();

/** Makes one call. It must succeed, or fail with the code that is `expected`. */
async function call(method: string, params: object, expected?: string): Promise<string> {
  const began = performance.now();
  const { result, error } = await axle.ask(method, params);
  const text = error ? `${error.data.code}: ${error.message}\n${error.data.hint}` : result?.text ?? "";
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
