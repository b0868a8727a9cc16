import { Deadline } from "../../../cdp/deadline.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Session } from "../../session/session.ts";
import type { Cookie } from "./cookie.ts";
import { CookieStore } from "./cookie_store.ts";
import type { Login } from "./parse.ts";
import { writeSessionStorage } from "./session_storage.ts";
import { StandIn } from "./stand_in.ts";

/** Adds cookies and storage to a session, all or none. Returns the cookies as Chrome has stored them. */
export async function loadLogin(session: Session, { cookies, areas }: Login, deadline: Deadline): Promise<Cookie[]> {
  const context = await session.context(deadline);
  const store = new CookieStore(context);
  const before = await store.all(deadline);
  await using tab = areas.length > 0 ? await StandIn.open(context, deadline) : undefined;
  const undo = [(own: Deadline): Promise<void> => store.restore(before, cookies, own)];
  try {
    const stored = await store.set(cookies, deadline);
    for (const area of areas) {
      if (!tab) break;
      const storage = await tab.visit(area, deadline);
      const names = new Set(area.items.map(({ name }) => name));
      const replaced = (await storage.items(deadline)).filter(({ name }) => names.has(name));
      undo.unshift(async (own) => {
        const again = await tab.visit(area, own);
        await Promise.all([...names].map((name) => again.remove(name, own)));
        await again.set(replaced, own);
      });
      await storage.set(area.items, deadline);
      // It goes with this tab, and shows only whether it would fit.
      if (area.sessionItems.length > 0) await storage.ofTab.set(area.sessionItems, deadline);
    }
    // These come last, as records that have replaced others cannot be taken back.
    for (const area of areas.filter(({ databases }) => databases.length > 0)) {
      await tab?.visit(area, deadline);
      const problem = await tab?.databases("write", area.databases, deadline);
      if (problem) {
        throw invalid(
          `Cannot load the storage of ${area.origin}: ${problem}`,
          "Close that site's tabs, or mend the file",
        );
      }
    }
    const ofTabs = areas.map(({ origin, embeddedIn, sessionItems: items }) => ({ origin, embeddedIn, items }));
    await writeSessionStorage(session, ofTabs.filter(({ items }) => items.length > 0), deadline);
    for (const area of areas) session.visited.add(area);
    return stored;
  } catch (error) {
    let undone = true;
    // The call's own deadline may be what failed.
    using own = new Deadline(LIMITS.defaultTimeoutMs);
    for (const step of undo) await step(own).catch(() => undone = false);
    if (undone || context.browser.root.failure) throw error;
    throw new Failure("EXECUTION_ERROR", {
      message: `Cannot undo an import that failed: ${(error as Error).message}`,
      hint: "browser_cookies and browser_storage show what is set",
      outcome: "unknown",
    });
  }
}
