import * as v from "valibot";
import { Failure } from "../../../base/errors.ts";
import { parseGiven } from "../../../dispatch/arguments.ts";
import { resolveAddress } from "../../../page/address.ts";
import type { Config } from "../../../policy/config.ts";
import { judge } from "../../../policy/permissions.ts";
import type { Driver } from "../runs/driver.ts";
import type { RunStatus } from "../../../tools/automation/run_record.ts";
import type { Job } from "../runs/runs.ts";

export interface Template {
  id: string;
  description: string;
  inputs: v.StrictObjectSchema<v.ObjectEntries, undefined>;
  example: object;
  localOnly?: boolean;
  /** Refuses bad inputs, before anything has started. */
  plan(inputs: unknown, config: Config): Job;
}

type Inputs<E extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<E, undefined>>;

interface Declaration<E extends v.ObjectEntries>
  extends Pick<Template, "id" | "description" | "example" | "localOnly"> {
  inputs: E;
  steps(inputs: Inputs<E>): number;
  long?(inputs: Inputs<E>): boolean;
  /** Refuses what the schema cannot judge. */
  check?(inputs: Inputs<E>, config: Config): void;
  work(inputs: Inputs<E>, driver: Driver): Promise<RunStatus>;
}

/** Inputs are named in camelCase, but tools' arguments in snake_case, so both are taken. */
function camelCased(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(camelCased);
  if (!value || typeof value !== "object") return value;
  const camel = (key: string): string => key.replace(/(?<=[a-z])_([a-z])/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [camel(key), camelCased(item)]));
}

export function template<E extends v.ObjectEntries>({ steps, long, check, work, ...about }: Declaration<E>): Template {
  const { id, localOnly } = about;
  const schema = v.strictObject(about.inputs);
  return {
    ...about,
    inputs: schema,
    plan(given, config) {
      if (localOnly && config.policy?.trust === "remote") {
        const hint = "Only whoever starts axle can allow it, with --trust local";
        throw new Failure("TRUST_LEVEL_NOT_ALLOWED", { message: `Cannot run ${id} at the trust level remote`, hint });
      }
      const inputs = parseGiven(schema, camelCased(given ?? {}), `run ${id}`, "templates_list gives its inputs");
      const { startUrl, urls = [], out } = inputs as { startUrl?: string; urls?: string[]; out?: string };
      if (out) judge("templates_run", ["paths"], {}, [config]);
      check?.(inputs, config);
      if (startUrl) resolveAddress(startUrl, config);
      // One host that the policy refuses fails its own item, and not the batch.
      for (const url of urls) resolveAddress(url, { ...config, policy: undefined });
      const job = { kind: "template", name: id, totalSteps: steps(inputs), long: long?.(inputs) } as const;
      return { ...job, work: (driver) => work(inputs, driver) };
    },
  };
}
