import { readdirSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { Failure, invalid } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { rule } from "../../dispatch/approval.ts";
import type { Catalog, Tool } from "../../dispatch/tool.ts";
import type { Config } from "../../policy/config.ts";
import { readJson } from "../../policy/files.ts";
import { mapStrings } from "../skills/compose.ts";
import { filled, type Inputs } from "../skills/pattern.ts";
import { type Plan, planOf } from "../skills/plan.ts";
import { parseSkill, type Skill } from "../skills/skill.ts";
import { keyOf, readRows, type Row } from "./rows.ts";

// From the command's files and data to the runs that it is to make.

export interface Case {
  name: string;
  file: string;
  /** The row of the data, if it has one. */
  row?: number;
  /** For each address that it is to run on. */
  plans: Plan[];
}

export interface Selection {
  paths: string[];
  /** From the command line, and from variables. */
  given: Inputs;
  variable(name: string): string | undefined;
  data?: string;
  /** None: the recorded origin. */
  bases: URL[];
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !/^(\.|node_modules$)/.test(name))
    .flatMap((it) =>
      it.isDirectory() ? filesIn(join(folder, it.name)) : /\.json$/i.test(it.name) ? join(folder, it.name) : []
    );
}

/** In a folder, a file that is sound JSON of another kind is passed over. A broken one may be a test, and is an error. */
function skillsAt(path: string): { file: string; skill: Skill }[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw invalid(`Cannot find ${path}`, "Give a skill's file, or a folder of them");
  const found = (stats.isDirectory() ? filesIn(path).sort() : [path]).flatMap((file) => {
    const source = `the skill file ${file}`;
    const json = readJson(
      file,
      LIMITS.skillFileBytes,
      (why) => invalid(`Cannot use ${source}: ${why}`, "docs/skills.md gives the format"),
    );
    const isSkill = isRecord(json) && ("steps" in json || ("name" in json && typeof json.version === "number"));
    const name = relative(".", resolve(file)).replaceAll(sep, "/");
    return isSkill || stats.isFile() ? [{ file: name, skill: parseSkill(json, source) }] : [];
  });
  if (found.length === 0) throw invalid(`Cannot find a skill in ${path}`, "Save one there with skills_save and path");
  return found;
}

/** The same skill and inputs on another origin. A path in `base` goes before the recorded ones. */
function rebased(skill: Skill, inputs: Inputs, base: URL): [Skill, Inputs] {
  const first = skill.steps.find(({ tool, args }) => tool === "browser_navigate" && args?.url)?.args?.url;
  const address = filled(String(first ?? ""), inputs);
  const withScheme = (url: string): string => /^(\w+:\/\/|\/|\{\{)/.test(url) ? url : `${base.protocol}//${url}`;
  const origin = /^https?:\/\/[^/?#]+/i.exec(withScheme(address))?.[0];
  if (!first || (!origin && !address.startsWith("/"))) {
    throw invalid(
      "Cannot move it to another address: it opens none on the web",
      "Start it with a browser_navigate step",
    );
  }
  const prefix = base.pathname.replace(/\/$/, "");
  const recorded = URL.parse(address)?.pathname ?? address;
  const added = `${recorded}/`.startsWith(`${prefix}/`) ? "" : prefix;
  const move = (text: string): string =>
    origin && text.startsWith(origin) && /^([/?#*]|$)/.test(text.slice(origin.length))
      ? base.origin + added + text.slice(origin.length)
      : text;
  const steps = skill.steps.map(({ args, expect, ...step }) => {
    const url = step.tool === "browser_navigate" && typeof args?.url === "string" ? withScheme(args.url) : undefined;
    const opened = url && { url: url.startsWith("/") ? base.origin + added + url : url };
    return {
      ...step,
      args: args && mapStrings({ ...args, ...opened }, move),
      expect: expect && { ...expect, path: expect.path && added + expect.path },
    };
  });
  const moved = { ...skill, steps };
  const still = filled(
    String(steps.find(({ args, tool }) => tool === "browser_navigate" && args?.url)?.args?.url),
    mapStrings(inputs, move),
  );
  if (still.startsWith(base.origin)) return [moved, mapStrings(inputs, move)];
  throw invalid("Cannot move it to another address: an input is part of its host", "Give that input, and no address");
}

function inputsFor({ parameters }: Skill, { given, variable }: Selection, row?: Row): Inputs {
  return Object.fromEntries(
    Object.entries(parameters).flatMap(([name, it]) => {
      const value = row?.cells.get(keyOf(name)) ?? (Object.hasOwn(given, name) ? given[name] : variable(name)) ??
        it.default ?? it.example;
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** Every case, checked before any runs, in an order that is the same on every machine. */
export function casesOf(selection: Selection, config: Config, catalog: Catalog): Case[] {
  const { paths, given, data, bases } = selection;
  const skills = [...new Map(paths.flatMap(skillsAt).map((it) => [it.file, it])).values()];
  const names = [...new Set(skills.flatMap(({ skill }) => Object.keys(skill.parameters)))];
  const stray = Object.keys(given).find((name) => !names.includes(name));
  if (stray) {
    throw invalid(`Cannot use the input ${stray}: no skill has it`, `The inputs are: ${names.join(", ") || "none"}`);
  }
  const rows = data
    ? readRows(data, names, names.filter((name) => Object.hasOwn(given, name) || selection.variable(name)))
    : [];
  const isFed = ({ parameters }: Skill): boolean =>
    Object.keys(parameters).some((name) => rows[0]?.cells.has(keyOf(name)));
  if (skills.filter(({ skill }) => isFed(skill)).length * rows.length > LIMITS.testCases) {
    throw invalid(`Cannot run more than ${LIMITS.testCases} tests at once`, "Split the data");
  }
  return skills.flatMap(({ file, skill }) =>
    (isFed(skill) ? rows : [undefined]).map((row): Case => {
      const name = row ? `${skill.name} [row ${row.number}]` : skill.name;
      try {
        const inputs = inputsFor(skill, selection, row);
        const versions = bases.length > 0
          ? bases.map((base) => rebased(skill, inputs, base))
          : [[skill, inputs] as const];
        const held = skill.steps.find(({ tool, args = {} }) =>
          rule(catalog.get(tool) as Tool, args, [config]) === "confirm"
        );
        if (held) {
          throw invalid(
            `Cannot run ${held.tool}: the policy holds it, and a test has nobody to confirm it`,
            "Allow it",
          );
        }
        return { name, file, row: row?.number, plans: versions.map(([one, its]) => planOf(one, its, catalog)) };
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        const hint = / needs /.test(error.message)
          ? "Give it as NAME=VALUE, in AXLE_INPUT_NAME or in --data"
          : error.hint;
        throw invalid(`${file}${row ? `, row ${row.number}` : ""}: ${error.message}`, hint);
      }
    })
  );
}
