// The console's script, bundled. The bundle is committed, so that the source runs with no build step.
import { join } from "node:path";
import { bundle, moduleOf } from "../bundle/bun.ts";
import { ROOT } from "../paths.ts";

const SCRIPT = bundle("main.tsx", join(ROOT, "src", "extras", "console"), "--production", "--jsx-import-source=preact");

// It is served inside a <script> tag. An HTML parser would end the tag at the first of these, keep it open after the
// second, and rewrite the others, which would change the script's hash.
const [unsafe] = /<\/script|<!--|[\r\0]/i.exec(SCRIPT) ?? [];
if (unsafe) throw new Error(`Cannot inline the console's script: it holds ${JSON.stringify(unsafe)}`);

export const files: Record<string, string> = { "src/extras/console/bundles.ts": moduleOf({ SCRIPT }) };
