import { invalid } from "../../../base/errors.ts";
import { isCardNumber, isSecretName } from "../../../base/secret_names.ts";
import { MASK, maskFields } from "../../../policy/credentials.ts";
import type { Secrets } from "../../../policy/secrets.ts";
import { likenessOf } from "./likeness.ts";
import { changedRow } from "./lists.ts";
import { type Inputs, mapStrings, mapTexts, parameterised, placeholdersIn } from "./pattern.ts";
import { expectationOf, shownPatterns } from "./postconditions.ts";
import type { Taken } from "./recording.ts";
import {
  ANY,
  causes,
  parseSkill,
  type Skill,
  SKILL_VERSION,
  type Step,
} from "../../../tools/automation/skill_format.ts";
import { failedRequests, readsOf, tolerancesOf } from "./troubles.ts";

// From a recording to a skill.

const inUrls = (
  value: string,
): string[] => [value, encodeURIComponent(value.toWellFormed()), `${new URLSearchParams({ v: value })}`.slice(2)];

/** What to call the secret that went into a field of this name. */
function stemOf(name: string): string {
  const words = isSecretName(name) && !/pass/i.test(name) ? name.toLowerCase().match(/[a-z\d]+/g) : undefined;
  return words?.slice(0, 4).join("_") ?? "password";
}

/** The parameters that were asked for, and one more for each password that was not. */
function withSecrets(steps: Taken[], asked: Inputs, secrets: Secrets): { values: Inputs; secret: Set<string> } {
  const values = { ...asked };
  const secret = new Set(
    Object.keys(asked).filter((name) =>
      secrets.mask(asked[name]) !== asked[name] || isSecretName(name) || isCardNumber(asked[name] ?? "")
    ),
  );
  const add = (stem: string, value: string): void => {
    let name = Object.keys(values).find((it) => values[it] === value) ?? stem;
    for (let count = 2; (values[name] ?? value) !== value; count++) name = `${stem}_${count}`;
    values[name] = value;
    secret.add(name);
  };
  for (const { args: { text, url, key }, secret: isSecret, target } of steps) {
    if (isSecret && key) {
      throw invalid("Cannot save a password that was pressed key by key", "Record it again, with browser_fill");
    }
    if (typeof text === "string" && text !== "" && isSecret && !secrets.isWanted(text)) {
      add(stemOf(target?.name ?? ""), text);
    }
    if (typeof url === "string" && maskFields(url) !== url) add("url", url);
  }
  return { values, secret };
}

function stepOf({ tool, tab, args, target, to, effect }: Taken, values: Inputs, open: Inputs, failed: string[]): Step {
  const general = mapTexts(args, (text, key) => parameterised(text, values, "", key === "url" ? inUrls : undefined));
  const step = {
    tool,
    tab: tab === 1 ? undefined : tab,
    target: target && likenessOf(target, open),
    to: to && likenessOf(to, open),
    args: Object.keys(general).length > 0 ? general : undefined,
  };
  const depends = placeholdersIn(JSON.stringify(step)).length > 0;
  // To name a request is to override `tolerates`, which another origin's analytics must be left to.
  const requests = effect?.requests.filter(({ foreign, request }) => !foreign || failed.includes(request)) ?? [];
  return { ...step, expect: effect && expectationOf({ ...effect, requests }, open, causes({ tool, args }), depends) };
}

export function compose(
  taken: Taken[],
  { name, description, goal, inputs = {}, parameters: named }: {
    name: string;
    description?: string;
    goal?: string;
    /** A run's inputs. Unless others are named, those that a step uses become the parameters. */
    inputs?: Inputs;
    parameters?: Inputs;
  },
  secrets: Secrets,
): Skill {
  if (taken.length === 0) {
    throw invalid("Cannot save a skill with no steps", "Act in the session first; the recording goes on");
  }
  const asked = named ?? inputs;
  const { values, secret } = withSecrets(taken, asked, secrets);
  const open = Object.fromEntries(Object.entries(values).filter(([key]) => !secret.has(key)));
  const hidden = Object.fromEntries(Object.entries(values).filter(([key]) => secret.has(key)));
  const bound = new Set(secrets.bound.map((it) => it.name));
  // A password that the page showed, or that a script held, must not be kept either.
  const scrub = (text: string): string => secrets.mask(parameterised(text, hidden));
  const met = taken.flatMap(({ troubles = [] }) => troubles);
  const failed = failedRequests(met);
  const picked: string[] = [];
  const steps = taken.map((it) => {
    const { target, to, expect: caused, args, ...step } = stepOf(it, values, open, failed);
    picked.push(...placeholdersIn(JSON.stringify([target, to])));
    const row = it.listing && changedRow(it.listing, open, picked);
    const expect = row ? { ...caused, row } : caused;
    const described = (like: Step["target"]): Step["target"] =>
      like && { ...like, ...mapStrings({ row: like.row, section: like.section }, scrub) };
    const marked = (text: string): string =>
      text.replace(/\{\{(\w+)\}\}/g, (whole, key) => bound.has(key) && !(key in values) ? `{{secret:${key}}}` : whole);
    const kept = args && mapStrings(args, (text) => /^\{\{\w+\}\}$/.test(text) ? marked(text) : marked(scrub(text)));
    return {
      ...step,
      target: described(target),
      to: described(to),
      args: kept,
      expect: expect && mapStrings(expect, scrub),
    };
  });
  const used = new Set(placeholdersIn(JSON.stringify(steps.map(({ expect: _, ...step }) => step))));
  const needed = Object.entries(asked).filter(([, value]) => [...used].some((key) => values[key] === value));
  if (!named && needed.length < Object.keys(asked).length) {
    return compose(taken, { name, description, goal, parameters: Object.fromEntries(needed) }, secrets);
  }
  const twins = [...Map.groupBy(Object.keys(asked), (key) => asked[key]).values()].find(({ length }) => length > 1);
  if (twins) {
    throw invalid(
      `Cannot tell the parameters ${twins.join(" and ")} apart: they had the same value`,
      "Record with different values",
    );
  }
  const unused = Object.keys(values).find((key) => !used.has(key));
  if (unused) {
    throw invalid(
      `Cannot find the value of the parameter ${unused} in any step`,
      "Give it exactly as it was entered or clicked; the recording goes on",
    );
  }
  const parameters = Object.fromEntries(
    Object.keys(values).map((key) => [key, secret.has(key) ? { secret: true } : { example: values[key] }]),
  );
  const masked = mapStrings(met, (text) => secrets.mask(text).replaceAll(MASK, ANY));
  const tolerates = tolerancesOf(masked, open, steps.flatMap(({ expect }) => shownPatterns(expect)));
  return parseSkill(
    mapStrings({
      // A recording that did not look for troubles cannot vouch for their absence.
      version: met.length > 0 ? SKILL_VERSION : 1,
      name,
      description,
      goal: goal && parameterised(goal, open, "i"),
      parameters,
      tolerates: tolerates && mapStrings(tolerates, scrub),
      reads: readsOf(masked, open)?.map(scrub),
      steps,
    }, (it) => it),
    "the recording",
  );
}
