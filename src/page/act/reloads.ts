import type { Failure } from "../../base/errors.ts";
import { search } from "../refs/search.ts";
import { type Found, notActionable } from "../refs/target.ts";
import { inFields } from "../remote.ts";
import type { Action, FieldState } from "./action.ts";

// Reading back a field whose change has loaded its page again.

/** Ends the summary of a change that could not be checked. */
export const UNREAD = "; the page was replaced before that could be read back";

const placeOf = (url: string): string => url.replace(/[?#].*/, "");

/**
 * Gives the way to read the like field of the page that comes, if that is the same page again. Another page's may mean
 * anything, and of a list's like fields the one that is left may be another record's.
 */
export function readerAfterReload(action: Action, found: Found): () => Promise<FieldState | undefined> {
  const { tab, deadline } = action;
  const { role, name, handle: { doc, id } } = found;
  const nodes = tab.observer.lastCapture(doc)?.tree.nodes;
  const own = nodes?.get(id);
  const isSole = own && !nodes?.values().some((it) => it !== own && it.role === own.role && it.name === own.name);
  const place = placeOf(doc.frame.url);
  return async () => {
    if (doc.current || !isSole || placeOf(doc.frame.url) !== place || !tab.page.frames.get(doc.frame.id)) {
      return undefined;
    }
    const query = { by: { role, name, exact: true }, frame_id: doc.frame.id };
    const { matches: [like, another] } = await search(tab, query, { start: 0, most: 2, choosing: true }, deadline);
    return like && !another ? await inFields(like.handle.doc, deadline).read(like.handle) : undefined;
  };
}

export function lostInReload(found: Found, shows: string, verb: string): Failure {
  const why = `the page was loaded again, and now shows ${shows}`;
  return notActionable(found, why, "Look at the page before trying again, as the change may have been sent", verb);
}
