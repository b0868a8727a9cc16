import { type Browser, letGo } from "../../cdp/browser.ts";
import { Failure, invalid } from "../base/errors.ts";
import { clip, plural, quote, shortUrl } from "../base/text.ts";
import type { Call } from "../dispatch/tool.ts";
import type { Tab } from "../page/tab.ts";

// The tabs that a connected browser's user has open.

/** How long a tab may take to wake. */
const WAKE_MS = 3000;

interface Existing {
  targetId: string;
  url: string;
  title: string;
}

async function lender({ session, deadline }: Call): Promise<Browser> {
  const context = session.config.connect ? await session.context(deadline) : undefined;
  if (context?.lends) return context.browser;
  throw invalid(
    "Cannot list existing tabs: the session is not in a user's browser",
    "Start axle with --connect chrome",
  );
}

async function existingIn(browser: Browser, { deadline }: Call): Promise<Existing[]> {
  // The browser's own pages hold its settings and passwords.
  return (await browser.otherTabs(deadline)).filter(({ url }) => /^(https?:|about:blank)/.test(url))
    .map(({ targetId, url, title }) => ({ targetId, url: clip(url, 2000), title: clip(title, 200) }));
}

export async function listExisting(call: Call): Promise<{ text: string; existing: Existing[] }> {
  const existing = await existingIn(await lender(call), call);
  const lines = existing.map(({ targetId, title, url }) =>
    `${targetId}: ${quote(clip(title, 80))} ${shortUrl(url, 120)}`
  );
  const head = `${plural(existing.length, "tab")} of the user's${
    lines[0] ? ". Switch to one by its id, given as tab" : ""
  }`;
  return { text: [head, ...lines].join("\n"), existing };
}

export async function attachExisting(call: Call, id: string): Promise<Tab> {
  const { session: { tabs }, deadline } = call;
  const browser = await lender(call);
  if (!(await existingIn(browser, call)).some(({ targetId }) => targetId === id)) throw tabs.missing(id);
  return await tabs.open(undefined, deadline, async (limit) => {
    const target = await browser.borrow(id, limit);
    const { session } = target;
    session.post("Page.setWebLifecycleState", { state: "active" });
    const answer = await limit.attempt(WAKE_MS, (brief) => session.send("Runtime.evaluate", { expression: "0" }, brief))
      .catch(() => undefined);
    if (answer) return target;
    letGo(session);
    throw new Failure("TIMEOUT", {
      message: "Cannot use that tab: it is asleep, has hung, or shows a dialog",
      hint: "Ask the person to look at it, or open its address in a new tab",
    });
  });
}
