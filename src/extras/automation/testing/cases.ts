import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { Failure, invalid } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { isCardNumber, isCredentialName, isSecretName } from "../../../base/secret_names.ts";
import { rule } from "../../../dispatch/approval.ts";
import type { Catalog, Tool } from "../../../dispatch/tool.ts";
import type { Config } from "../../../policy/config.ts";
import { MASK } from "../../../policy/credentials.ts";
import { safeName } from "../../../policy/paths.ts";
import { filled, type Inputs, mapStrings } from "../skills/pattern.ts";
import { type Plan, planOf } from "../skills/plan.ts";
import type { Skill } from "../../../tools/automation/skill_format.ts";
import type { Row } from "./rows.ts";

// From the command's files and data to the runs that it is to make.

export interface Case {
  name: string;
  file: string;
  /** What its video and pictures are named after. No other case has the same. */
  stem: string;
  /** Its row of the data. `values` has the secret ones masked, and `key` stands for them wherever the row moves. */
  row?: { number: number; values: Inputs; key: string };
  /** For each address that it is to run on. */
  plans: Plan[];
}

export interface Selection {
  /** By file. */
  skills: Map<string, Skill>;
  /** From the command line, and from variables. */
  given: Inputs;
  variable(name: string): string | undefined;
  data?: string;
  /** None: the recorded origin. */
  bases: URL[];
}

/** It leaves room in a file's name for what follows. */
const STEM_BYTES = 150;

const hashOf = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 10);

const firstAddress = ({ steps }: Skill): string =>
  String(steps.find(({ tool, args }) => tool === "browser_navigate" && args?.url)?.args?.url ?? "");

/** The same skill and inputs on another origin. A path in `base` goes before the recorded ones. */
function rebased(skill: Skill, inputs: Inputs, base: URL): [Skill, Inputs] {
  const address = filled(firstAddress(skill), inputs);
  const withScheme = (url: string): string => /^(\w+:\/\/|\/|\{\{)/.test(url) ? url : `${base.protocol}//${url}`;
  const origin = /^https?:\/\/[^/?#]+/i.exec(withScheme(address))?.[0];
  if (!origin && !address.startsWith("/")) {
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
  const moved: [Skill, Inputs] = [{ ...skill, steps }, mapStrings(inputs, move)];
  if (filled(firstAddress(moved[0]), moved[1]).startsWith(base.origin)) return moved;
  throw invalid("Cannot move it to another address: an input is part of its host", "Give that input, and no address");
}

function inputsFor({ parameters }: Skill, { given, variable }: Selection, row?: Row): Inputs {
  return Object.fromEntries(
    Object.entries(parameters).flatMap(([name, it]) => {
      const value = row?.cells.get(name) ?? (Object.hasOwn(given, name) ? given[name] : variable(name)) ??
        it.default ?? it.example;
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** A skill that was written by hand may not say which of its inputs are secret. */
function isSecret({ parameters, steps }: Skill, input: string, value: string): boolean {
  const fields = steps.filter(({ args }) => String(args?.text).includes(`{{${input}}}`))
    .flatMap(({ target, args }) => [target?.name, target?.label, target?.field, args?.selector]);
  const names = [input, ...fields.filter((it) => typeof it === "string")];
  return parameters[input]?.secret || isCardNumber(value) ||
    names.some((it) => isSecretName(it) || isCredentialName(it));
}

/** `seen` counts the rows that read alike. */
function describeRow(skill: Skill, { number, cells }: Row, seen: Map<string, number>): Case["row"] {
  const own = [...cells].filter(([name]) => Object.hasOwn(skill.parameters, name))
    .map(([name, value]) => [name, isSecret(skill, name, value) ? MASK : value]);
  const reading = JSON.stringify(own.filter(([, value]) => value !== MASK).sort());
  seen.set(reading, (seen.get(reading) ?? 0) + 1);
  return { number, values: Object.fromEntries(own), key: hashOf(reading, seen.get(reading)) };
}

function withStems(cases: Omit<Case, "stem">[]): Case[] {
  const plain = ({ file, row }: Omit<Case, "stem">): string =>
    safeName(`${file.replace(/\.json$/i, "").replace(/[\\/]+/g, "-")}${row ? `-row-${row.number}` : ""}`);
  // Some file systems ignore case.
  const namesakes = Map.groupBy(cases, (it) => plain(it).toLowerCase());
  return cases.map((it) => {
    const stem = plain(it);
    const isOwn = namesakes.get(stem.toLowerCase())?.length === 1 && Buffer.byteLength(stem) <= STEM_BYTES;
    return {
      ...it,
      stem: isOwn ? stem : `${[...stem].slice(0, STEM_BYTES / 4).join("")}-${hashOf(it.file, it.row?.number)}`,
    };
  });
}

/** Every case, checked before any runs, in an order that is the same on every machine. */
export async function casesOf(
  selection: Selection,
  config: Config,
  catalog: Catalog,
): Promise<{ cases: Case[]; skipped: string[] }> {
  const { given, data, bases } = selection;
  const skills = [...selection.skills].map(([file, skill]) => ({ file, skill }));
  const names = [...new Set(skills.flatMap(({ skill }) => Object.keys(skill.parameters)))];
  const stray = Object.keys(given).find((name) => !names.includes(name));
  if (stray) {
    throw invalid(`Cannot use the input ${stray}: no skill has it`, `The inputs are: ${names.join(", ") || "none"}`);
  }
  const settled = names.filter((name) => Object.hasOwn(given, name) || selection.variable(name));
  const { rows, skipped } = data
    ? (await import("./rows.ts")).readRows(data, names, settled)
    : { rows: [], skipped: [] };
  const isFed = ({ parameters }: Skill): boolean => Object.keys(parameters).some((name) => rows[0]?.cells.has(name));
  if (skills.filter(({ skill }) => isFed(skill)).length * rows.length > LIMITS.testCases) {
    throw invalid(`Cannot run more than ${LIMITS.testCases} tests at once`, "Split the data");
  }
  const cases = skills.flatMap(({ file, skill }) => {
    const seen = new Map<string, number>();
    return (isFed(skill) ? rows : [undefined]).map((row) => {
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
        return {
          name,
          file,
          row: row && describeRow(skill, row, seen),
          plans: versions.map(([one, its]) => planOf(one, its, catalog)),
        };
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        const hint = / needs /.test(error.message)
          ? "Give it as NAME=VALUE, in AXLE_INPUT_NAME or in --data"
          : error.hint;
        throw invalid(`${file}${row ? `, row ${row.number}` : ""}: ${error.message}`, hint);
      }
    });
  });
  return { cases: withStems(cases), skipped };
}
