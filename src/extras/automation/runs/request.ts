import * as v from "valibot";
import { MASK } from "../../../policy/credentials.ts";
import { Secrets } from "../../../policy/secrets.ts";
import { Stored } from "../../../session/stored.ts";
import { Request } from "../../../tools/automation/run_record.ts";
import { mapStrings } from "../skills/pattern.ts";
import { maskProse, withSecrets } from "./secret_inputs.ts";

// The arguments that a run was started with, kept without their secrets so that it can be started again.

export const REQUEST_FILE = new Stored(1, v.object({ request: Request }));

/** `declared` names the inputs that are secret whatever they are called. */
export function requestOf(args: Request, declared?: string[]): Request {
  const { inputs, llm, mode: _mode, request_id: _id, max_chars: _chars, detail: _detail, ...rest } = args;
  const { base_url, model, api_key = "" } = (llm ?? {}) as Record<string, string | undefined>;
  const found = new Secrets();
  found.add(api_key);
  const request = {
    ...rest,
    inputs: inputs && withSecrets(inputs as Request, (value) => (found.add(value), MASK), declared),
    // A provider may take its key in the address, under any name.
    llm: llm && { base_url: base_url?.replace(/([?&][^=&]*=)[^&]+/g, `$1${MASK}`), model },
  };
  // The goal may repeat one of them.
  return mapStrings(request, (text) => maskProse(found.mask(text)));
}
