import type { Handle } from "../../../cdp/world.ts";
import { bare, clip, quote } from "../../base/text.ts";
import type { Attempt } from "../../page/attempt.ts";
import { identifyAll } from "../../page/refs/target.ts";
import { inStyles } from "../../page/remote.ts";

/** As in `div#banner "Sale" [ref=e4]`, by the element. */
export async function labelsOf(
  attempt: Attempt,
  handles: Handle[],
): Promise<(handle: Handle) => { ref?: string; text: string }> {
  await identifyAll(attempt, handles);
  const signs = new Map<Handle, string | undefined>();
  await Promise.all([...Map.groupBy(handles, ({ doc }) => doc)].map(async ([doc, group]) => {
    (await inStyles(doc, attempt.deadline).signs(group)).forEach((sign, index) =>
      signs.set(group[index] as Handle, sign)
    );
  }));
  return (handle) => {
    const { ref, shown } = attempt.tab.around.refs.at(handle.doc, handle.id) ?? {};
    const parts = [bare(signs.get(handle) ?? ""), shown?.name && quote(clip(shown.name, 50)), ref && `[ref=${ref}]`];
    return { ref, text: parts.filter(Boolean).join(" ") };
  };
}
