import { readdirSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "../../src/policy/config.ts";
import { ROOT } from "../paths.ts";
import { bytesOf, digestOf, type Files, lay, RELEASE, source, zip } from "./files.ts";
import type { Build } from "./platforms.ts";

const STEM = `axle_browser-${VERSION}`;

/** The Python SDK, with the executable as a script, which installers put on the PATH. */
export function writeWheel({ wheel, program, bytes }: Build): void {
  const setting = (key: string): string | undefined =>
    new RegExp(`^${key} = "(.*)"`, "m").exec(source("sdk/python/pyproject.toml"))?.[1];
  const modules = readdirSync(join(ROOT, "sdk/python/src"), { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(py|typed)$/.test(name)
  ).sort();
  const metadata = [
    "Metadata-Version: 2.4",
    `Name: ${setting("name")}`,
    `Version: ${VERSION}`,
    `Summary: ${setting("description")}`,
    `Requires-Python: ${setting("requires-python")}`,
    "License-Expression: MIT",
    "License-File: LICENSE",
    "Description-Content-Type: text/markdown",
  ];
  const files: Files = {
    ...Object.fromEntries(modules.map((name) => [name.replaceAll("\\", "/"), source(`sdk/python/src/${name}`)])),
    [`${STEM}.data/scripts/${program}`]: bytes,
    [`${STEM}.dist-info/METADATA`]: `${metadata.join("\n")}\n\n${source("sdk/python/README.md")}`,
    [`${STEM}.dist-info/WHEEL`]:
      `Wheel-Version: 1.0\nGenerator: axle\nRoot-Is-Purelib: false\nTag: py3-none-${wheel}\n`,
    [`${STEM}.dist-info/entry_points.txt`]: `[pytest11]\naxle = ${setting("axle")}\n`,
    [`${STEM}.dist-info/licenses/LICENSE`]: source("LICENSE"),
  };
  const record = `${STEM}.dist-info/RECORD`;
  const lines = Object.entries(files).map(([name, it]) =>
    `${name},sha256=${digestOf(it, "base64url")},${bytesOf(it).length}\n`
  );
  lay(RELEASE, { [`${STEM}-py3-none-${wheel}.whl`]: zip({ ...files, [record]: `${lines.join("")}${record},,\n` }) });
}
