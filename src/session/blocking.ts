import type { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import { dialogOpen } from "../page/dialogs.ts";
import type { Tab } from "../page/tab.ts";
import type { Tabs } from "./tabs.ts";

// A popup can share a renderer with its opener, and then a dialog in either stops both.

/** Chrome does not say which tabs share a renderer, so one that stays silent for this long is taken to. */
const SILENCE_MS = 400;

const firstOpener = (tab: Tab): Tab => tab.opener ? firstOpener(tab.opener) : tab;

/** The tab that has a dialog open: this one, or else one that is related to it by popups. */
export function askingTab(tabs: Tabs, tab: Tab): Tab | undefined {
  return [tab, ...tabs.all].find((other) => other.dialogs.pending && firstOpener(other) === firstOpener(tab));
}

/** Ends a call on `tab` if a dialog in another tab stops its page, now or later. */
export function endIfBlocked(tabs: Tabs, tab: Tab, call: Deadline): Disposable {
  const { page } = tab;
  async function check(): Promise<void> {
    if (!askingTab(tabs, tab) || await page.responds(page.session, SILENCE_MS, call)) return;
    const other = askingTab(tabs, tab);
    if (!other?.dialogs.pending || page.navigation.of(page.frames.main)) return;
    call.end(dialogOpen(other.dialogs.pending, other === tab ? undefined : other.targetId));
  }
  check().catch(ignore);
  return tabs.asked.on(() => check().catch(ignore));
}
