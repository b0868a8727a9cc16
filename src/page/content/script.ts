import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { type Handle, scriptError } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { clip, squash } from "../../base/text.ts";
import { RESULT } from "../../injected/bundles.ts";
import type { Encoding } from "../../injected/main_world/result.ts";
import type { Tab } from "../tab.ts";
import { formOf } from "./script_form.ts";

/** How long a page may be silent, once a script's time is up, before the script is taken to be still running. */
const BUSY_MS = 150;
const RECOVERY_MS = 2000;
const DEEP = { serialization: "deep", maxDepth: 1 } as const;

type Evaluated = Protocol.Runtime.EvaluateResponse;

let scripts = 0;

/** The text of a script's value, which stays in the page until it is released. */
export class Kept {
  readonly encoding: Encoding;
  readonly length: number;
  readonly head: string;
  readonly #objectId: string | undefined;

  constructor(readonly session: CdpSession, readonly group: string, { result, exceptionDetails }: Evaluated) {
    if (exceptionDetails) throw scriptError(exceptionDetails);
    const [encoding, length, head] = result.deepSerializedValue?.value as [
      { value: Encoding },
      { value: number },
      { value: string },
    ];
    [this.encoding, this.length, this.head] = [encoding.value, length.value, head.value];
    this.#objectId = result.objectId;
  }

  async slice(start: number, end: number, deadline: Deadline): Promise<string> {
    const { result } = await this.session.send("Runtime.callFunctionOn", {
      objectId: this.#objectId,
      functionDeclaration: "function (start, end) { return this[3](start, end) }",
      arguments: [{ value: start }, { value: end }],
    }, deadline);
    return result.value;
  }

  release(): void {
    this.session.post("Runtime.releaseObjectGroup", { objectGroup: this.group });
  }
}

export interface Script {
  source: string;
  doc: Doc;
  world: "main" | "isolated";
  element?: Handle;
  /** How much of the result comes back at once, and how much of it is produced at all. */
  headChars: number;
  mostChars: number;
}

/** Checks a script's syntax and finds its element. The function that comes back runs it. */
export async function prepareScript(script: Script, deadline: Deadline): Promise<() => Promise<Kept>> {
  const { source, doc, world, element, headChars, mostChars } = script;
  const { session } = doc;
  const { id: executionContextId, uniqueId: uniqueContextId } = await doc.context(world, deadline);

  async function compile(expression: string): Promise<string | undefined> {
    const params = { expression, sourceURL: "", persistScript: false, executionContextId };
    const { exceptionDetails } = await session.send("Runtime.compileScript", params, deadline);
    return exceptionDetails && scriptError(exceptionDetails).message;
  }
  // Only `Runtime.evaluate` lifts a content security policy's ban on `eval`, and it takes no arguments.
  async function canEval(): Promise<boolean> {
    const probe = { expression: `(0, eval)("0; 1") === 1`, uniqueContextId, silent: true };
    return !element && (await session.send("Runtime.evaluate", probe, deadline)).result.value === true;
  }
  const form = await formOf(source, compile, canEval);
  if ("error" in form) {
    const message = `Cannot run the script: ${clip(squash(form.error), 200)}`;
    throw new Failure("EXECUTION_ERROR", { message, hint: "Mend the syntax; nothing has run", outcome: "not_done" });
  }

  const objectGroup = `script-${++scripts}`;
  // One command runs the script and returns its value: a second would be held back if the script navigates.
  const call = (parameter: string, invoke: string): string =>
    `${RESULT}.result(() => (async function (${parameter}) {\n${form.body}\n})${invoke}, ${headChars}, ${mostChars})`;
  const options = { objectGroup, awaitPromise: true, serializationOptions: DEEP };
  const resolved = element &&
    await session.send("DOM.resolveNode", { backendNodeId: element.id, executionContextId, objectGroup }, deadline);
  doc.check();
  const run = (): Promise<Evaluated> => {
    if (!resolved) {
      return session.send("Runtime.evaluate", { expression: call("", "()"), uniqueContextId, ...options }, deadline);
    }
    const functionDeclaration = `function () { return ${call("element", ".call(this, this)")} }`;
    return session.send("Runtime.callFunctionOn", {
      functionDeclaration,
      objectId: resolved.object.objectId,
      ...options,
    }, deadline);
  };
  return async () => {
    try {
      return new Kept(session, objectGroup, await run());
    } catch (error) {
      session.post("Runtime.releaseObjectGroup", { objectGroup });
      throw error;
    }
  };
}

/** Stops a script that is keeping its renderer busy, and says whether there was one. */
export async function interrupt({ page, dialogs }: Tab, session: CdpSession): Promise<boolean> {
  // A page that waits for a dialog or a navigation is silent too, and termination would hit its next script.
  if (session.failure || dialogs.pending || page.navigation.of(page.frames.main)) return false;
  using deadline = new Deadline(RECOVERY_MS);
  if (await page.responds(session, BUSY_MS, deadline)) return false;
  await session.send("Runtime.terminateExecution", {}, deadline).catch(ignore);
  await page.responds(session, RECOVERY_MS, deadline).catch(ignore);
  return true;
}
