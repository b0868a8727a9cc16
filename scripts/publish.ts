// Publishes a release's folder: publish.ts github|npm [FOLDER]. Either may be run again after a failure.
// It needs no package, so Node 24 runs it in a job that holds the right to publish and installs nothing.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const { name: SDK, version } = JSON.parse(
  readFileSync(new URL("../sdk/typescript/package.json", import.meta.url), "utf8"),
);
const [target = "", given = "dist/release"] = process.argv.slice(2);
const folder = resolve(given);

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function run(program: string, ...args: string[]): void {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (status !== 0) fail(`Cannot run ${program} ${args.slice(0, 2).join(" ")}: ${error?.message ?? "see above"}`);
}

/** What a command prints, or nothing if it says that the thing is `absent`. No other failure passes for that. */
function look(absent: RegExp, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8" });
  if (status === 0) return stdout.trim();
  if (!error && absent.test(stderr)) return "";
  fail(`Cannot ask ${program} what is published: ${error?.message ?? stderr}`);
}

function toGitHub(): void {
  const tag = `v${version}`;
  const isDraft = look(/release not found/, "gh", "release", "view", tag, "--json", "isDraft", "--jq", ".isDraft");
  if (isDraft === "false") {
    // A second build has other bytes, and every registry must get those that are already out.
    console.log(`${tag} is already published: taking its files`);
    return run("gh", "release", "download", tag, "--clobber", "--dir", folder);
  }
  // A draft stays hidden until it is whole.
  if (!isDraft) run("gh", "release", "create", tag, "--draft", "--verify-tag", "--generate-notes");
  const files = readdirSync(folder).map((name) => join(folder, name));
  run("gh", "release", "upload", tag, "--clobber", ...files, fileURLToPath(new URL("install.sh", import.meta.url)));
  run("gh", "release", "edit", tag, "--draft=false");
}

function toNpm(): void {
  const ending = `-${version}.tgz`;
  const names = readdirSync(folder).filter((it) => it.endsWith(ending)).map((it) => it.slice(0, -ending.length));
  if (!names.includes(SDK)) fail(`Cannot publish ${folder}: it has no ${SDK}${ending}`);
  // The SDK comes last, so that no one installs it without an executable.
  for (const name of [...names.filter((it) => it !== SDK).sort(), SDK]) {
    const file = join(folder, name + ending);
    const ours = `sha512-${createHash("sha512").update(readFileSync(file)).digest("base64")}`;
    const theirs = look(/\bE404\b/, "npm", "view", "--prefer-online", `${name}@${version}`, "dist.integrity");
    if (!theirs) run("npm", "publish", file);
    else if (theirs === ours) console.log(`${name}@${version} is already published`);
    else fail(`Cannot publish ${name}@${version}: npm has another file under that name. Raise the version`);
  }
}

if (target === "github") toGitHub();
else if (target === "npm") toNpm();
else fail("Usage: publish.ts github|npm [FOLDER]");
