import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { clip } from "../../base/text.ts";
import { RESULT } from "../../injected/bundles.ts";
import { maskFields } from "../../policy/credentials.ts";
import { type ConsoleEntry, format, originOf, show } from "../../page/logs.ts";

async function jsonOf(
  session: CdpSession,
  objectId: string,
  most: number,
  deadline: Deadline,
): Promise<string | undefined> {
  // In an array, a promise is described and not awaited.
  const functionDeclaration = `function () { return ${RESULT}.result(() => [this], ${most}, ${most}) }`;
  const call = { objectId, functionDeclaration, awaitPromise: true, returnByValue: true, silent: true };
  const [encoding, length, head] = (await session.send("Runtime.callFunctionOn", call, deadline)).result.value;
  if (encoding !== "json") return undefined;
  return length > most ? `${head.slice(1)}…` : head.slice(1, -1);
}

/** An entry's text with the objects that were logged in full, as they are now. */
export async function inFull(entry: ConsoleEntry, most: number, deadline: Deadline): Promise<string> {
  const { session, args } = originOf(entry) ?? {};
  const isData = ({ type, subtype }: Protocol.Runtime.RemoteObject): boolean =>
    type === "object" && /^(array|map|set|proxy|typedarray|)$/.test(subtype ?? "");
  if (!session || !args?.some(isData)) return entry.text;
  const texts = await Promise.all(args.map(async (it) => {
    const json = it.objectId && isData(it)
      ? await jsonOf(session, it.objectId, most, deadline).catch(ignore)
      : undefined;
    // An error's stack is in the entry already, in terms of the source.
    return json ?? (it.subtype === "error" ? show(it).split("\n", 1)[0] ?? "" : show(it));
  }));
  return clip(maskFields(format(args, texts)) + (/\n +at [^]*/.exec(entry.text)?.[0] ?? ""), most);
}
