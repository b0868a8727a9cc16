import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import PAGE from "../../docs/guide.md" with { type: "text" };
import { Failure, invalid } from "../base/errors.ts";
import { writeAtomically } from "../policy/paths.ts";

/** Where coding agents look for a project's Agent Skills. */
const FOLDERS = [".agents/skills", ".claude/skills"];

/** It only points to the guide, and so stays true of every version. */
const POINTER = `---
name: axle
description: Drive a real web browser from the shell. Use it to open, read or test a web page, fill in a form, take a screenshot, or debug a site that you are building.
---

Run \`axle guide\` and follow what it prints. It is short, and it matches the installed version.
`;

export async function guide(install: boolean, folder: string | undefined): Promise<string> {
  if (!install && folder) {
    throw invalid(`Unexpected argument ${JSON.stringify(folder)}`, "Write axle guide --install DIR");
  }
  // The manual's page has words for people above a rule.
  if (!install) return PAGE.replace(/^.*?\n---\s+/s, "").replace(/ {2,}/g, " ").replace(/-{4,}/g, "---").trimEnd();
  const paths = (folder ? [folder] : FOLDERS).map((it) => join(it, "axle", "SKILL.md"));
  const taken = paths.find((path) =>
    existsSync(path) && (!statSync(path).isFile() || readFileSync(path, "utf8") !== POINTER)
  );
  if (taken) {
    const why = statSync(taken).isDirectory() ? "it is a folder" : "it has other words";
    throw new Failure("FILE_EXISTS", { message: `Cannot write ${taken}: ${why}`, hint: "Move it away first" });
  }
  for (const path of paths) {
    await writeAtomically(path, POINTER).catch(({ code }) => {
      throw invalid(`Cannot write ${path} (${code})`, "Give another folder");
    });
  }
  return `Wrote ${paths.join(" and ")}`;
}
