import { type Zippable, zipSync } from "fflate";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { ROOT } from "../paths.ts";

export type Files = Record<string, Uint8Array | string>;

export const RELEASE: string = join(ROOT, "dist", "release");
export const WORK: string = join(ROOT, "dist", ".release");
/** Where the release is published. The workflow gives it. */
export const REPOSITORY: string = process.env.GITHUB_REPOSITORY ?? "OWNER/axle";
export const MCP_NAME: string = `io.github.${REPOSITORY}`;

const UNIX = 3;

export const source = (path: string): string => readFileSync(join(ROOT, path), "utf8");
export const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
export const bytesOf = (content: Files[string]): Uint8Array =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;
export const digestOf = (content: Files[string], encoding: "hex" | "base64url"): string =>
  createHash("sha256").update(content).digest(encoding);

const modeOf = (name: string): number => /(^|\/)axle(\.exe)?$/.test(name) ? 0o755 : 0o644;

export function zip(files: Files): Uint8Array {
  const entries: Zippable = {};
  for (const [name, content] of Object.entries(files)) {
    entries[name] = [bytesOf(content), { os: UNIX, attrs: (0o100000 | modeOf(name)) << 16 }];
  }
  return zipSync(entries);
}

export function lay(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: modeOf(name) });
  }
}
