// What runs a script of browser_run, bundled: its thread, and the page and locators inside QuickJS.
import { join } from "node:path";
import { bundle, moduleOf } from "../bundle/bun.ts";
import { ROOT } from "../paths.ts";

const SOURCE = join(ROOT, "src", "extras", "automation", "scripts");

export const files: Record<string, string> = {
  "src/extras/automation/scripts/bundles.ts": moduleOf({
    THREAD: bundle("thread.ts", SOURCE, "--format=cjs", "--external=node:*"),
    GUEST: bundle("guest/main.ts", SOURCE, "--format=iife", "--external=node:*"),
  }),
};
