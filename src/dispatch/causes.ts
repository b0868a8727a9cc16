import { LIMITS } from "../base/limits.ts";
import { bare, clip, quote } from "../base/text.ts";
import type { Action } from "../page/act/action.ts";
import type { Handlers } from "../extras/debug/handlers.ts";
import { type ConsoleEntry, errorIn } from "../page/logs.ts";
import { describeRequests } from "../page/requests.ts";

export interface Causes {
  places: Map<ConsoleEntry, string | undefined>;
  /** From the target, through its handlers and their requests, to what was thrown. */
  chain?: string;
}

/** Where in the source an action's effects came from. */
export async function causesOf(
  { tab, deadline, effects, touched }: Action,
  handlers: Handlers | undefined,
): Promise<Causes> {
  const { errors, requests, url } = effects;
  if (!handlers && errors.length === 0) return { places: new Map() };
  const { trace, whereFrom } = await import("../extras/debug/stacks.ts");
  const ran = await handlers?.describe(deadline);
  await trace(tab, errors, Math.min(LIMITS.mappingMs, deadline.remaining / 3), deadline);
  const places = new Map(errors.map((error) => [error, whereFrom(tab, error)]));
  if (!ran) return { places };
  const thrown = [...places].map(([entry, place]) =>
    `${bare(clip(errorIn(entry)?.split(":", 1)[0] ?? "", 40))}${place ? ` at ${place}` : ""}`
  );
  const [{ name = "", role = "the page" } = {}] = touched;
  const links = [
    name ? quote(clip(name, 60)) : role,
    ran,
    describeRequests(requests.filter(({ type }) => type !== "Document"), url).join(", "),
    thrown.join(", "),
  ];
  return { places, chain: links.filter(Boolean).join(" → ") };
}
