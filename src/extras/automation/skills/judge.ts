import { clip, quote } from "../../../base/text.ts";
import type { Alert } from "../../../injected/inspect/evidence.ts";
import { hasFailed } from "../../../page/requests.ts";
import { type Effect, messagesIn } from "./effect.ts";
import { countIn, type Listing } from "./lists.ts";
import { filled, type Inputs, matches, matchesAmong } from "./pattern.ts";
import { shownPatterns } from "./postconditions.ts";
import { type Answer, isOpen, isRead, isTrouble } from "./requests.ts";
import { pathOf } from "./sighting.ts";
import { ELSEWHERE, type Expectation, type Tolerances, UNANSWERED } from "../../../tools/automation/skill_format.ts";
import type { Troubles } from "./troubles.ts";

// Whether a step has worked. Replays, tests and templates all ask here.

/** All that is known to have followed a step so far. */
export interface Aftermath extends Troubles {
  effects: Effect[];
  url: string;
  listing?: Listing;
  /** The page had nothing left to do, so it will not try a write again. */
  settled: boolean;
}

export interface Standard {
  expect: Expectation;
  tolerated: Tolerances[];
  inputs: Inputs;
  reads?: string[];
  /** For a step that has no recording to say which alerts are normal. */
  isHarmless?(alert: Alert): boolean;
}

export interface Objection {
  reason: string;
  /** Waiting would not help. */
  final: boolean;
}

const isAmong = (patterns: string[] | undefined, inputs: Inputs, text: string): boolean =>
  patterns?.some((it) => matches(it, inputs, text)) === true;
export const tolerates = ({ tolerated, inputs }: Standard, kind: keyof Tolerances, text: string): boolean =>
  tolerated.some((it) => isAmong(it[kind], inputs, text));
const needs = ({ expect, inputs }: Standard, { request }: Answer): boolean => isAmong(expect.requests, inputs, request);

function unexpected({ effects }: Aftermath, { expect, inputs }: Standard): string | undefined {
  for (const { status = 0, dialog } of effects) {
    if (status >= 400 && status !== expect.status) return `the page answered with HTTP ${status}`;
    if (dialog !== undefined && !(expect.dialog !== undefined && matches(expect.dialog, inputs, dialog))) {
      return `the page opened the dialog ${quote(clip(dialog, 100))}`;
    }
  }
}

function refusal({ requests, settled }: Aftermath, standard: Standard): Objection | undefined {
  const refused = requests.find((it) => {
    if (needs(standard, it)) return hasFailed(it);
    const isExpectedPage = it.isPage && it.status !== undefined && it.status === standard.expect.status;
    const isExcused = tolerates(standard, "requests", it.request) ||
      (it.isThirdParty && tolerates(standard, "requests", `${it.request} ${ELSEWHERE}`));
    const counts = isTrouble(it) ||
      (hasFailed(it) && standard.reads?.some((read) => isRead(read, standard.inputs, it.request)));
    return counts && !isExpectedPage && !isExcused;
  });
  return refused && {
    reason: `the server refused ${clip(refused.request, 100)} (${refused.status ?? refused.error})`,
    // A page may renew its login, and then read again.
    final: refused.made ? settled : isTrouble(refused),
  };
}

function alarm({ errors, alerts, invalid }: Aftermath, standard: Standard): string | undefined {
  const error = errors.find((it) => !tolerates(standard, "errors", it));
  if (error !== undefined) return `the page threw ${quote(error)}`;
  const alert = alerts.filter(({ isScreen }) => !isScreen || standard.expect.status === undefined).find((it) =>
    !tolerates(standard, "alerts", it.text) && !standard.isHarmless?.(it)
  );
  if (alert) return `the page showed the alert ${quote(clip(alert.text, 200))}`;
  const field = invalid.find((it) => !tolerates(standard, "invalid", it));
  return field === undefined ? undefined : `the field ${quote(field)} is not valid`;
}

function lacking({ effects, url }: Aftermath, { expect, inputs }: Standard): string | undefined {
  const { path, dialog, shows = [], shows_all = [], changes, download } = expect;
  const shown = (pattern: string): string => quote(filled(pattern, inputs).replace(/±?\{\{[*#]\}\}/g, "…"));
  if (dialog !== undefined && effects.every((it) => it.dialog === undefined)) {
    return `no dialog ${shown(dialog)} opened`;
  }
  if (path !== undefined && !matches(path, inputs, pathOf(url))) {
    return `the page is ${quote(clip(pathOf(url), 100))}, not ${shown(path)}`;
  }
  if (download && !effects.some((it) => it.download)) return "no download started";
  if ((changes || path !== undefined) && !effects.some((it) => it.changed)) return "the page did not change";
  const messages = messagesIn(effects.flatMap(({ lines }) => lines));
  const isShown = (pattern: string): boolean => matchesAmong(pattern, inputs, messages);
  if (shows.length > 0 && !shownPatterns({ shows }).some(isShown)) {
    return `the page did not show ${shows.slice(0, 3).map(shown).join(" or ")}`;
  }
  const missing = shows_all.filter((pattern) => !isShown(pattern));
  if (missing.length === 0 || isShown(shows_all.join(" "))) return undefined;
  return `the page did not show ${missing.slice(0, 3).map(shown).join(" and ")}`;
}

function misListed({ listing }: Aftermath, { expect: { row }, inputs }: Standard): string | undefined {
  if (!row || !listing) return undefined;
  const [{ has, change }, { before, after, isPaged }] = [row, listing];
  const [count, texts] = [countIn(after, has, inputs), has.map((it) => quote(filled(it, inputs))).join(" and ")];
  const had = before && countIn(before, has, inputs);
  if (change === -1) return count > 0 && count >= (had ?? 0) ? `the row with ${texts} is still there` : undefined;
  const isMissing = count === 0 || (change === 1 && count <= (had ?? 0));
  // It may be on another page, unless this one has it as it was.
  const [key = ""] = has;
  if (
    isMissing && isPaged &&
    countIn(after, [key], inputs) <= (change === 1 && before ? countIn(before, [key], inputs) : 0)
  ) {
    return undefined;
  }
  if (isMissing) return `no ${count > 0 ? "new " : ""}row has ${texts}`;
  if (change === 1 && had !== undefined && count > had + 1) return `${count - had} new rows have ${texts}`;
}

function silence({ requests }: Aftermath, standard: Standard): string | undefined {
  const isExcused = ({ request, overdue }: Answer): boolean =>
    tolerates(standard, "requests", request) ||
    (!!overdue && tolerates(standard, "requests", `${request} ${UNANSWERED}`));
  const open = requests.filter(isOpen).find((it) => needs(standard, it) || (it.made && !isExcused(it)));
  return open && `the server did not answer ${clip(open.request, 100)}`;
}

/** What speaks against a step, if anything does. */
export function judge(aftermath: Aftermath, standard: Standard): Objection | undefined {
  const wrong = unexpected(aftermath, standard);
  if (wrong) return { reason: wrong, final: true };
  const [refused, alarmed] = [refusal(aftermath, standard), alarm(aftermath, standard)];
  // An alarm is often the page's answer to a refusal, which says more.
  if (alarmed) return { reason: refused?.reason ?? alarmed, final: true };
  if (refused) return refused;
  const missing = lacking(aftermath, standard) ?? misListed(aftermath, standard) ?? silence(aftermath, standard);
  return missing ? { reason: missing, final: false } : undefined;
}
