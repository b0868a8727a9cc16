import type { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import type { Tab } from "../page/tab.ts";
import type { Tabs } from "./tabs.ts";

/** How long a page may be busy before a navigation takes it for hung. */
const BUSY_MS = 2000;
const AFTER_INTERRUPT_MS = 500;

export const HUNG: Error = new Error("the page has hung");

/** Whether a page answers, once any script that keeps it busy has been interrupted. */
async function isAlive({ page, doc, dialogs }: Tab, deadline: Deadline): Promise<boolean> {
  if (await page.responds(page.session, BUSY_MS, deadline) || !doc.current || dialogs.pending) return true;
  // Interrupting the script keeps the tab's history and session storage.
  page.session.post("Runtime.terminateExecution", {});
  return await page.responds(page.session, BUSY_MS + AFTER_INTERRUPT_MS, deadline) || !doc.current;
}

async function canNavigate(tab: Tab, deadline: Deadline): Promise<boolean> {
  const { page, dialogs } = tab;
  if (tab.failure) return false;
  const isSuspect = tab.mayBeHung || dialogs.pending || page.navigation.of(page.frames.main);
  if (dialogs.pending) await dialogs.answer(false, undefined, deadline).catch(ignore);
  page.stopNavigating();
  tab.mayBeHung = !!isSuspect && !await isAlive(tab, deadline);
  return !tab.mayBeHung;
}

/** Ends `attention` if the page turns out to have hung. The question travels with the navigation, and so costs no time. */
export function endIfHung(tab: Tab, attention: Deadline): void {
  isAlive(tab, attention).then((alive) => {
    tab.mayBeHung = !alive && !tab.failure;
    if (tab.mayBeHung) attention.end(HUNG);
  }, ignore);
}

/** A page that opens one dialog after another could otherwise never be left. */
export function dismissWhileLeaving(tab: Tab): Disposable {
  const { dialogs, doc, page, url: left } = tab;
  const wasAsking = dialogs.pending !== undefined;
  dialogs.dismisses = ({ type, url }) => {
    if (type === "beforeunload") return false;
    // The old page's process may raise one more after the next page has come.
    if (!doc.current) return url === left && tab.url !== left;
    return wasAsking || page.navigation.of(page.frames.main) !== undefined;
  };
  return { [Symbol.dispose]: () => void (dialogs.dismisses = undefined) };
}

/** A tab that is fit to navigate: this one, or a new one in its place if it has crashed, hung or gone. */
export async function revive(tabs: Tabs, tab: Tab, deadline: Deadline): Promise<Tab> {
  if (await canNavigate(tab, deadline)) return tab;
  return Object.assign(await tabs.replace(tab, deadline), { replacedUrl: tab.url });
}
