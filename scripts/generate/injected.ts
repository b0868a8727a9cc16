// The code that runs in pages, bundled. The bundles are committed, so that the source runs with no build step.
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { bundle, moduleOf } from "../bundle/bun.ts";
import { guardForms } from "../bundle/guard_forms.ts";
import { ROOT } from "../paths.ts";

const SOURCE = join(ROOT, "src", "injected");
/** These run among the page's own scripts, so they may lean on nothing. */
const MAIN_WORLD = {
  HOOK: "main_world/hook.ts",
  RESULT: "main_world/result.ts",
  DATABASES: "main_world/databases.ts",
  ANY_AUTHENTICATOR: "main_world/any_authenticator.ts",
  GLYPHS: "pictures/glyphs.ts",
  PDF_TEXT: "main_world/pdf_text.ts",
};
/** These are sent on first use, and share the core's modules with their state. */
const LAZY = {
  AUDIT: "inspect/audit.ts",
  BULLETS: "pictures/bullets.ts",
  BUTTONS: "inspect/buttons.ts",
  CALLED: "find/called.ts",
  CONTENT: "read/content.ts",
  CONTEXT: "identity/context.ts",
  CURSOR: "pictures/cursor.ts",
  DRAWN_LIST: "widgets/drawn_list.ts",
  DROP: "action/drop.ts",
  EVIDENCE: "inspect/evidence.ts",
  INSERTION: "action/insertion.ts",
  MARKUP: "read/markup.ts",
  METADATA: "read/metadata.ts",
  PAGE_INFO: "inspect/page_info.ts",
  PARCELS: "transfer/parcels.ts",
  PASSAGE: "widgets/passage.ts",
  PICTURE: "pictures/picture.ts",
  PICTURED: "pictures/pictured.ts",
  SAVE: "transfer/save.ts",
  SCROLLING: "action/scrolling.ts",
  SEED: "transfer/seed.ts",
  VACANCY: "read/vacancy.ts",
  STYLES: "inspect/styles.ts",
  SUBMISSION: "action/submission.ts",
  TOGGLE_GROUP: "widgets/toggle_group.ts",
  WORDS: "find/words.ts",
};

/** An expression whose value is an object of the module's exports. */
function expressionOf(entry: string, folder: string): string {
  const [, code, list = ""] = /^(.*)export\{([^}]*)\};$/s.exec(bundle(entry, folder)) ?? [];
  return `(()=>{"use strict";${code}return{${list.replace(/([\w$]+) as (\w+)/g, "$2:$1")}}})()`;
}

const bundlesOf = (entries: Record<string, string>, folder: string): Record<string, string> =>
  Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, expressionOf(entry, folder)]));

function isolatedBundles(stage: string): Record<string, string> {
  const names = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"))
    .filter((name) => name.endsWith(".ts") && name !== "bundles.ts" && name !== "form_guard.ts");
  const modules = guardForms(names.map((name) => join(SOURCE, name)));
  copyFileSync(join(SOURCE, "form_guard.ts"), join(stage, "form_guard.ts"));
  names.forEach((name, index) => {
    const guard = `import { own as $own } from "./${"../".repeat(name.split("/").length - 1)}form_guard.ts";`;
    mkdirSync(dirname(join(stage, name)), { recursive: true });
    writeFileSync(join(stage, name), guard + modules[index]?.text);
  });
  const CORE = expressionOf("core.ts", stage);
  for (
    const [, key, name = ""] of readFileSync(join(SOURCE, "core.ts"), "utf8").matchAll(/\* as (\w+) from "..(.+)"/g)
  ) {
    const borrowed = modules[names.indexOf(name)]?.exports
      .map((it) => `export const ${it} = /* @__PURE__ */ (() => axle.${key}.${it})();`);
    writeFileSync(join(stage, name), borrowed?.join("\n") ?? "");
  }
  return { CORE, ...bundlesOf(LAZY, stage) };
}

function allBundles(): Record<string, string> {
  const stage = mkdtempSync(join(tmpdir(), "axle-bundle-"));
  try {
    cpSync(join(ROOT, "src", "base"), join(stage, "base"), { recursive: true });
    mkdirSync(join(stage, "injected"));
    return { ...bundlesOf(MAIN_WORLD, SOURCE), ...isolatedBundles(join(stage, "injected")) };
  } finally {
    rmSync(stage, { recursive: true });
  }
}

export const files: Record<string, string> = { "src/injected/bundles.ts": moduleOf(allBundles()) };
