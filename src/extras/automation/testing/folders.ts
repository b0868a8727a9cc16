import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { invalid } from "../../../base/errors.ts";
import { isRecord } from "../../../base/json.ts";
import { isInside } from "../../../policy/paths.ts";
import type { Skill } from "../../../tools/automation/skill_format.ts";
import { readSkillIf } from "../skills/store.ts";

// Finding the skills that the command's paths lead to.

export interface Found {
  /** By file. */
  skills: Map<string, Skill>;
  /** Those that were searched. */
  folders: string[];
  /** What was passed over, and why. */
  skipped: string[];
}

const isSkill = (json: unknown): boolean =>
  isRecord(json) && ("steps" in json || ("name" in json && typeof json.version === "number"));

/** In a folder, a file that is sound JSON of another kind is passed over. A broken one may be a test, and is an error. */
export function findSkills(paths: string[]): Found {
  const [skills, skipped, searched] = [new Map<string, Skill>(), new Set<string>(), new Map<string, string[]>()];
  const skip = (path: string, why: string): string[] => (skipped.add(`${path}, which ${why}`), []);

  function filesIn(folder: string, root: string): string[] {
    const real = realpathSync(folder);
    const known = searched.get(real);
    if (known) return known;
    if (real !== realpathSync(root) && isInside(real, root)) return skip(folder, "links to a folder above the tests");
    searched.set(real, []);
    const files = readdirSync(folder).sort().flatMap((name) => {
      const [path, isJson] = [join(folder, name), /\.json$/i.test(name)];
      if (!existsSync(path) && !isJson) return skip(path, "is a link that leads nowhere");
      const isFolder = existsSync(path) && statSync(path).isDirectory();
      if (!isFolder && !isJson) return [];
      if (/^(\.|node_modules$)/.test(name)) return skip(path, "is searched only if you name it");
      return isFolder ? filesIn(path, root) : [path];
    });
    searched.set(real, [...new Set(files)]);
    return files;
  }

  function read(file: string, isNamed: boolean): string[] {
    const skill = readSkillIf(file, (json) => isNamed || isSkill(json));
    if (!skill) return skip(file, "is no skill");
    skills.set(relative(".", resolve(file)).replaceAll(sep, "/"), skill);
    return [file];
  }

  for (const path of paths) {
    if (!existsSync(path)) throw invalid(`Cannot find ${path}`, "Give a skill's file, or a folder of them");
    const isFolder = statSync(path).isDirectory();
    const found = (isFolder ? filesIn(path, path).toSorted() : [path]).flatMap((file) => read(file, !isFolder));
    if (found.length === 0) throw invalid(`Cannot find a skill in ${path}`, "Save one there with skills_save and path");
  }
  return { skills, folders: [...searched.keys()], skipped: [...skipped] };
}
