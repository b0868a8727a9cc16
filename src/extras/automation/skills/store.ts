import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure, invalid } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { clip } from "../../../base/text.ts";
import { readJson } from "../../../policy/files.ts";
import { safeName, writeAtomically } from "../../../policy/paths.ts";
import { parseSkill, type Skill } from "../../../tools/automation/skill_format.ts";

/** A name as a file's name, which is also the skill's id. */
export function skillIdOf(name: string): string {
  const words = name.normalize("NFKC").toLowerCase().match(/[\p{L}\p{N}\p{M}_]+/gu) ?? [];
  return safeName(words.join("-"), "skill");
}

/** Undefined if the file holds sound JSON that `isMeant` rejects. */
export function readSkillIf(path: string, isMeant: (json: unknown) => boolean): Skill | undefined {
  const source = `the skill file ${path}`;
  const refuse = (why: string): Failure => invalid(`Cannot use ${source}: ${why}`, "docs/skills.md gives the format");
  const json = readJson(path, LIMITS.skillFileBytes, refuse);
  return isMeant(json) ? parseSkill(json, source) : undefined;
}

export const readSkill = (path: string): Skill => readSkillIf(path, () => true) as Skill;

export async function writeSkill(path: string, skill: Skill, replace = false, mode?: number): Promise<void> {
  const text = `${JSON.stringify(skill, null, 2)}\n`;
  if (new TextEncoder().encode(text).length > LIMITS.skillFileBytes) {
    const message = `Cannot save a skill of more than ${LIMITS.skillFileBytes} bytes`;
    throw new Failure("LIMIT_EXCEEDED", { message, hint: "Make its long texts parameters" });
  }
  await writeAtomically(path, text, mode, replace);
}

/** The skills of one home, a file each. A file that is copied into the folder is a skill too. */
export class Skills {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, "skills");
  }

  get ids(): string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.filter((name) => /^[^.].*\.json$/.test(name)).map((name) => name.slice(0, -".json".length)).sort();
  }

  pathOf(id: string): string {
    return join(this.#folder, `${id}.json`);
  }

  /** The id that an id or a name stands for. */
  find(idOrName: string): string {
    const { ids } = this;
    const id = [idOrName, skillIdOf(idOrName)].find((it) => ids.includes(it));
    if (id) return id;
    throw new Failure("SKILL_NOT_FOUND", {
      message: `Cannot find the skill ${JSON.stringify(clip(idOrName, 60))}`,
      hint: "skills_list shows the saved ones",
    });
  }

  get(id: string): Skill {
    return readSkill(this.pathOf(id));
  }

  async add(skill: Skill, overwrite = false): Promise<string> {
    const id = skillIdOf(skill.name);
    await writeSkill(this.pathOf(id), skill, overwrite, 0o600).catch((error) => {
      if (error.code !== "FILE_EXISTS") throw error;
      throw invalid(
        `Cannot save the skill ${JSON.stringify(id)}: there is one`,
        "Pass overwrite: true, or choose another name",
      );
    });
    return id;
  }

  remove(id: string): void {
    rmSync(this.pathOf(id), { force: true });
  }
}
