import type { Protocol } from "./connection.ts";
import type { Deadline } from "./deadline.ts";
import type { Page } from "./page.ts";

// The commands that start a navigation.

/** How long Chrome may take to start a navigation that it has accepted. */
export const START_MS = 1000;
/** Chrome's errors for what are still answers: an error status with no body, and a demand to log in. */
const ANSWERS = new Set(["net::ERR_HTTP_RESPONSE_CODE_FAILURE", "net::ERR_INVALID_AUTH_CREDENTIALS"]);

/** Runs `send`, and waits for the navigation to start unless it returns a reason why none will. */
async function started<T>(page: Page, send: () => Promise<T | undefined>, deadline: Deadline): Promise<T | undefined> {
  const { frames, navigation, session } = page;
  const { serial } = navigation;
  let moved = false;
  using _ = session.on("Page.navigatedWithinDocument", () => (moved = true, frames.changed.emit()));
  const reason = await send();
  if (reason !== undefined) return reason;
  await deadline.attempt(START_MS, (brief) => frames.changed.until(() => moved || navigation.serial > serial, brief));
}

/** Resolves to nothing once a page is on its way, and otherwise to what came instead. */
export function goTo(page: Page, url: string, deadline: Deadline): Promise<"download" | { error: string } | undefined> {
  const { frames, navigation } = page;
  const from = frames.main.doc;
  return started(page, async () => {
    const { errorText, isDownload } = await page.session.send("Page.navigate", { url }, deadline);
    if (isDownload) return "download";
    if (!errorText || ANSWERS.has(errorText)) return undefined;
    const ended = (): boolean => errorText === "net::ERR_ABORTED" ? !navigation.of(frames.main) : !from.current;
    await deadline.attempt(START_MS, (brief) => frames.changed.until(ended, brief));
    return { error: errorText };
  }, deadline);
}

/** The entry of the tab's history that is `steps` from the present one. */
export async function historyEntry(
  page: Page,
  steps: number,
  deadline: Deadline,
): Promise<Protocol.Page.NavigationEntry | undefined> {
  const { currentIndex, entries } = await page.session.send("Page.getNavigationHistory", {}, deadline);
  const entry = entries[currentIndex + steps];
  // Every tab starts on an empty page, which nobody means to go back to.
  return steps < 0 && entry === entries[0] && entry?.url === "about:blank" ? undefined : entry;
}

export const goToEntry = (page: Page, entryId: number, deadline: Deadline): Promise<unknown> =>
  started(
    page,
    async () => void await page.session.send("Page.navigateToHistoryEntry", { entryId }, deadline),
    deadline,
  );

export const reload = (page: Page, deadline: Deadline): Promise<unknown> =>
  started(page, async () => void await page.session.send("Page.reload", {}, deadline), deadline);
