import { WALL_ADVICE } from "../base/bot_wall.ts";
import type { Cursors } from "../base/cursors.ts";
import { whole } from "../base/paging.ts";
import { bare, clip, plural, quote, shortUrl } from "../base/text.ts";
import type { ActionRecord, Changed, Pending, SentRequest } from "../page/act/record.ts";
import { describeDialog } from "../page/dialogs.ts";
import { describeDownload } from "../page/downloads.ts";
import { formatDiff } from "../page/observe/format_diff.ts";
import { describeRequests, hasFailed, isEmptyAnswer, isWrite } from "../page/requests.ts";
import { maskFields } from "../policy/credentials.ts";
import type { Short } from "../snapshot/short.ts";
import type { ActionResult, NextAction } from "./action_result.ts";

// Turns an action's record into its reply. Nothing here asks the page anything.

export interface Budget {
  maxChars: number;
  cursors: Cursors;
  /** Set if the reply is to have the short form. */
  short?: Short;
}

const MOST_DOWNLOADS = 10;
const MOST_REQUESTS = 20;
const LEAST_SCROLL_PX = 10;
const URL_CHARS = 300;
const OPENER_SHARE = 1 / 3;
const UNSEEN = {
  "canvas": " outside the canvas; a screenshot shows what that draws",
  "far parts": " where this large page was read again",
};

const some = <T>(list: T[]): T[] | undefined => list.length > 0 ? list : undefined;
const matters = (request: SentRequest): boolean => isWrite(request) || hasFailed(request);

/** A page is shown and not named, unless it never came. Of what a new page asks for, only trouble is news. */
function requestsToName({ requests, navigation, before }: ActionRecord): SentRequest[] {
  const hasArrived = navigation?.sameDocument === false;
  return requests.filter((request) => {
    const { exchange, url } = request;
    if (exchange.type !== "Document") return !hasArrived || (exchange.documentUrl === before.url && matters(request));
    return isEmptyAnswer(exchange) || (isWrite(request) && hasFailed(request) && url !== navigation?.url);
  });
}

/** A page cannot leave its origin and stay the same document. */
const withinSite = (url: string): string => url.replace(/^https?:\/\/[^/]*/, "");

function verdictOf(record: ActionRecord): string {
  const { summary, target, navigation, after, scrolled = 0 } = record;
  return [
    summary + (target?.followed ? " (re-rendered, and followed)" : ""),
    navigation?.sameDocument && `now at ${shortUrl(withinSite(navigation.url))}`,
    navigation?.status && `HTTP ${navigation.status}`,
    ...describeRequests(requestsToName(record), after.url),
    Math.abs(scrolled) >= LEAST_SCROLL_PX && `scrolled ${scrolled > 0 ? "down" : "up"} ${Math.abs(scrolled)} px`,
  ].filter(Boolean).join("; ");
}

/** A line for each thing that has happened besides what the page shows. */
function eventsOf(record: ActionRecord): string[] {
  const { challenge, dialog, dialogTab, newTabs, downloads, errors, pending, notices } = record;
  const where = dialogTab ? ` in tab ${dialogTab.index}` : "";
  return [
    challenge && `the site asks for a login: ${bare(clip(challenge, 200))}. browser_emulate takes its credentials`,
    record.botWall && `the page is a check for bots: ${WALL_ADVICE}`,
    dialog && `dialog open${where}: ${describeDialog(dialog)}. Answer it with browser_dialog`,
    ...newTabs.map(({ index, url }) => `new tab ${index}: ${shortUrl(url)}. Switch to it with browser_tabs`),
    ...downloads.slice(0, MOST_DOWNLOADS).map(describeDownload),
    record.fileChooser && "a file chooser is open. Give it files with browser_upload",
    record.closed && "the tab has closed",
    ...errors.map(({ text, place }) => `page error: ${quote(text)}${place ? ` at ${place}` : ""}`),
    pending.length > 0 && `still busy with ${bare(pending.map(({ label }) => label).join(", "))}`,
    ...notices.map(({ line }) => line),
  ].filter((line) => typeof line === "string");
}

function openerLines({ opener }: ActionRecord, { maxChars, cursors }: Budget): string[] {
  if (!opener) return [];
  const where = `in tab ${opener.index}, which opened it:`;
  if ("url" in opener) return [`${where} a new page, ${shortUrl(opener.url)}`];
  const head = [where, ...opener.notices.map(({ line }) => line)];
  return [formatDiff({ head, diff: opener.diff }, maxChars * OPENER_SHARE, cursors).text];
}

/** Without what a caller who goes by words has no use for. A timer that comes with a write or a message is a toast's. */
function inShort(record: ActionRecord): ActionRecord {
  const { summary, target, pending, requests, changes } = record;
  const hasAnswered = requests.some((it) => isWrite(it) && it.status) ||
    (changes && "added" in changes && changes.added.some(({ item }) => item.isMessage));
  return {
    ...record,
    summary: target?.name ? summary.replace(` [ref=${target.ref}]`, "") : summary,
    target: undefined,
    scrolled: 0,
    navigation: record.navigation?.sameDocument && !changes ? undefined : record.navigation,
    pending: pending.filter(({ kind }) => kind !== "timer" || !hasAnswered),
  };
}

function ownHead(whole: ActionRecord, { short }: Budget): string[] {
  const record = short ? inShort(whole) : whole;
  return [verdictOf(record), ...eventsOf(record), ...record.chain ? [`chain: ${record.chain}`] : []];
}

/** The lines that go above a view of the page. */
export const headOf = (record: ActionRecord, budget: Budget): string[] => [
  ...ownHead(record, budget),
  ...openerLines(record, budget),
];

function waitFor(pending: Pending[]): NextAction["args"] {
  const ms = Math.max(0, ...pending.map(({ kind, ms = 0 }) => kind === "timer" ? ms : 0));
  if (ms > 0) return { ms };
  return { load: pending.some(({ kind }) => kind === "load" || kind === "navigation") ? "load" : "stable" };
}

function nextActionsOf({ dialog, dialogTab, newTabs, fileChooser, closed, pending }: ActionRecord): NextAction[] {
  return [
    dialog && {
      tool: "browser_dialog",
      args: { action: "accept", ...dialogTab && { tab: dialogTab.targetId } },
      reason: "A dialog blocks the page; dismiss is the other answer",
    },
    ...newTabs.map(({ targetId }) => ({
      tool: "browser_tabs",
      args: { action: "switch", tab: targetId },
      reason: "The action opened a tab",
    })),
    fileChooser && { tool: "browser_upload", args: { paths: [] }, reason: "A file chooser is open" },
    closed && { tool: "browser_tabs", args: { action: "list" }, reason: "The tab has closed" },
    pending.length > 0 && { tool: "browser_wait", args: waitFor(pending), reason: "The page is still busy" },
  ].filter((next) => typeof next === "object");
}

/** In the order in which they were sent. Of too many, failures and then writes are kept. */
function requestsOf({ requests }: ActionRecord): ActionResult["requests"] {
  const kept = new Set(
    [...requests.filter(hasFailed), ...requests.filter(isWrite), ...requests].slice(0, MOST_REQUESTS),
  );
  return some(
    requests.filter((it) => kept.has(it)).map(({ exchange: _, url, ...rest }) => ({
      ...rest,
      url: clip(maskFields(url), URL_CHARS),
    })),
  );
}

/** The result's fields, but for those that say what the page shows. */
export function fieldsOf(record: ActionRecord): Omit<ActionResult, "text"> {
  const { action, target, before, after, settled, value, navigation, dialog, chain } = record;
  return {
    action,
    summary: verdictOf(record),
    target,
    before,
    after,
    diff: { changed: navigation !== undefined || record.opener !== undefined, added: [], updated: [], removed: [] },
    elements: [],
    settled,
    value,
    navigation,
    requests: requestsOf(record),
    dialog,
    newTabs: some(record.newTabs),
    downloads: some(record.downloads),
    fileChooser: record.fileChooser || undefined,
    closed: record.closed || undefined,
    pageErrors: some(record.errors.map(({ text }) => text)),
    chain,
    notices: some(record.notices.map(({ line }) => line)),
    pending: some(record.pending.map(({ label }) => label)),
    nextActions: some(nextActionsOf(record)),
    truncated: false,
    hasMore: false,
  };
}

/** The reply of an action that has not looked at the page. */
export function printUnseen(record: ActionRecord, budget: Budget): ActionResult {
  return { ...fieldsOf(record), ...whole(headOf(record, budget).join("\n")) };
}

/** The reply of an action on a page that has stayed. `passive`: it is normal for nothing to change. */
export function printChanges(record: ActionRecord, changed: Changed, budget: Budget, passive = false): ActionResult {
  const { earlier, rerouted, knowsRest, ticks, look, blindTo } = changed;
  const fields = fieldsOf(record);
  const hasNews = fields.diff.changed || look !== undefined;
  const isQuiet = !hasNews && !passive && eventsOf(record).length === 0;
  const report = {
    head: [...ownHead(record, budget), ...look ? [`it looks different: it ${bare(look)}`] : []],
    diff: changed,
    earlier,
    rerouted,
    knowsRest,
    short: budget.short,
    waived: changed.isWaived ? "earlier" as const : undefined,
    unchanged: isQuiet ? `No change seen${blindTo ? UNSEEN[blindTo] : ""}` : undefined,
    foot: [...ticks > 0 ? [`ticking by itself: ${plural(ticks, "line")}`] : [], ...openerLines(record, budget)],
  };
  const printed = formatDiff(report, budget.maxChars, budget.cursors);
  return { ...fields, ...printed, diff: { ...printed.diff, changed: printed.diff.changed || hasNews } };
}
