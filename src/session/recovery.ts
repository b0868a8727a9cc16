import type { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import type { Tab } from "../page/tab.ts";
import type { Tabs } from "./tabs.ts";

/** How long a page may be busy before a navigation takes it for hung. */
const BUSY_MS = 2000;
const AFTER_INTERRUPT_MS = 500;

async function canNavigate(tab: Tab, deadline: Deadline): Promise<boolean> {
  const { page, dialogs } = tab;
  if (tab.failure) return false;
  if (dialogs.pending) await dialogs.answer(false, undefined, deadline).catch(ignore);
  page.stopNavigating();
  if (await page.responds(page.session, BUSY_MS, deadline)) return true;
  // Interrupting the script keeps the tab's history and session storage.
  page.session.post("Runtime.terminateExecution", {});
  return await page.responds(page.session, BUSY_MS + AFTER_INTERRUPT_MS, deadline);
}

/** A tab that is fit to navigate: this one, or a new one in its place if it has crashed, hung or gone. */
export async function revive(tabs: Tabs, tab: Tab, deadline: Deadline): Promise<Tab> {
  if (await canNavigate(tab, deadline)) return tab;
  return Object.assign(await tabs.replace(tab, deadline), { replacedUrl: tab.url });
}
