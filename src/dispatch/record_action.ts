import type { Exchange } from "../../cdp/network.ts";
import { isBotWall } from "../base/bot_wall.ts";
import { shortUrl } from "../base/text.ts";
import type { Action } from "../page/act/action.ts";
import type { ActionRecord, Pending, SentRequest } from "../page/act/record.ts";
import { errorIn } from "../page/logs.ts";
import { GIVEN_UP } from "../page/requests.ts";
import type { Tab } from "../page/tab.ts";
import { askingTab } from "../session/blocking.ts";
import { TEXT_FIELDS } from "../snapshot/tree.ts";
import type { Causes } from "./causes.ts";
import type { TabCall } from "./tool.ts";

// Gathers what is known of an action without asking the page.

/** How an action has ended. */
export interface Ending extends Pick<ActionRecord, "action" | "summary" | "value" | "pending" | "opener"> {
  /** Whether the page stopped answering before the action was over. */
  blocked: boolean;
  waited: boolean;
  causes?: Causes;
}

/** What the first refusal that wants a user name and a password says. A page handles other kinds by itself. */
function challengeIn(exchanges: (Exchange | undefined)[]): string | undefined {
  return exchanges.flatMap((it) => it?.status === 401 ? Object.entries(it.responseHeaders ?? {}) : [])
    .find(([name, value]) => /^www-authenticate$/i.test(name) && /^(basic|digest|ntlm|negotiate)\b/i.test(value))?.[1];
}

/** Judged by the last capture. */
export function showsBotWall({ observer, doc, page }: Tab, title: string): boolean {
  const capture = observer.lastCapture(doc);
  const lines = capture?.large ? undefined : capture?.all;
  const notice = lines && {
    title,
    text: lines.map(({ words }) => words).join(" "),
    fields: lines.filter(({ item }) => TEXT_FIELDS.has(item.role)).length,
  };
  return isBotWall(notice, page.navigation.answer);
}

const addressOf = ({ page, url }: Tab): string => page.navigation.of(page.frames.main)?.url ?? url;

function sent(exchange: Exchange, { session: { writes } }: TabCall): SentRequest {
  const { method, url, status } = exchange;
  const error = status && exchange.error === GIVEN_UP ? undefined : exchange.error;
  const ruling = writes?.stopped.get(exchange.id);
  return { method, url, status, error, ...ruling && { [ruling]: true }, exchange };
}

export function recordOf(call: TabCall, action: Action, ending: Ending): ActionRecord {
  const { tab, tab: { page, url }, session: { tabs } } = call;
  const { effects, effects: { downloads, requests, popups }, touched: [found], title } = action;
  const { blocked, waited, causes, ...given } = ending;
  const related = askingTab(tabs, tab);
  const asking = related && (related === tab || blocked || popups.includes(related)) ? related : undefined;
  const dialog = asking?.dialogs.pending;
  const sameDocument = tab.doc === effects.doc;
  const closed = tab.failure !== undefined;
  const isLeaving = !dialog && !closed && page.navigation.of(page.frames.main);
  const pending: Pending[] = isLeaving
    ? [{ kind: "navigation", label: `the navigation to ${shortUrl(addressOf(tab), 100)}` }]
    : given.pending;
  for (const { id } of [...downloads, ...requests]) tab.notices.drop(id);
  // A tab that only started a download shows nothing.
  const opened = popups.filter((it) => !it.failure && !(downloads.length > 0 && it.url === "about:blank"));
  return {
    ...given,
    target: found &&
      { ref: found.ref, role: found.role, name: found.name, followed: found.entry.followed || undefined },
    before: { url: effects.url, title },
    after: { url, title: sameDocument ? title : "" },
    navigation: sameDocument && url === effects.url
      ? undefined
      : { url, status: sameDocument ? undefined : page.navigation.status, sameDocument },
    requests: requests.map((it) => sent(it, call)),
    challenge: challengeIn(sameDocument ? requests : [page.navigation.answer]),
    notices: [],
    errors: effects.errors.map((entry) => ({
      text: errorIn(entry) ?? "",
      place: causes?.places.get(entry),
      caught: entry.source !== "exception",
    })),
    chain: causes?.chain,
    pending,
    settled: waited && pending.length === 0 && !dialog,
    dialog: dialog && { ...dialog },
    dialogTab: asking && asking !== tab ? { index: tabs.all.indexOf(asking), targetId: asking.targetId } : undefined,
    newTabs: opened.map((it) => ({ index: tabs.all.indexOf(it), targetId: it.targetId, url: addressOf(it) })),
    downloads: downloads.map((download) => ({ ...download })),
    fileChooser: tab.chooser !== undefined,
    closed,
  };
}
