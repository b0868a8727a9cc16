import AXE from "axe-core/axe.min.js" with { type: "text" };
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import type { Handle } from "../../../cdp/world.ts";
import { LIMITS } from "../../base/limits.ts";
import { bare, shortUrl } from "../../base/text.ts";
import type { Fault, Timing } from "../../injected/inspect/audit.ts";
import { maskFields } from "../../policy/credentials.ts";
import { type Attempt, usable } from "../../page/attempt.ts";
import { type Crossed, inAudit } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";
import { labelsOf } from "./labels.ts";
import { describePlace } from "./source_maps.ts";
import { placeAtOffset } from "./stacks.ts";

export interface Audit {
  findings: { kind: string; what: string; count: number; cases: { ref?: string; text: string }[] }[];
  vitals: { lcpMs?: number; cls: number; inpMs?: number };
}

type Found = Crossed<Fault>;

/** Past these, Google's measure is no longer "good". */
const GOOD = { lcpMs: 2500, cls: 0.1, inpMs: 200 };
const MOST_CASES = 5;

const loaded = new WeakSet<Doc>();

async function accessibility(doc: Doc, deadline: Deadline): Promise<Found[]> {
  if (!loaded.has(doc)) {
    const { uniqueId: uniqueContextId } = await doc.context("isolated", deadline);
    await doc.session.send("Runtime.evaluate", { expression: `${AXE};0`, uniqueContextId }, deadline);
    loaded.add(doc);
  }
  return await inAudit(doc, deadline).accessibility();
}

function failedRequests({ logs, page }: Tab): Found[] {
  const since = page.navigation.answer?.serial ?? Infinity;
  const failed = logs.network.after().filter(({ serial, url, status = 0, error }) =>
    serial >= since && !url.endsWith("/favicon.ico") && (status >= 400 || (error && error !== "net::ERR_ABORTED"))
  );
  const notes = new Map(failed.map(({ method, url, status, error, seq }) => {
    return [`${method} ${shortUrl(maskFields(url), 150)} ${status ?? error}`, seq];
  }));
  const cases = [...notes].map(([note, id]) => ({ note: `${note} (id ${id})` }));
  const what = "Requests failed; browser_network shows one by its id";
  return cases.length > 0 ? [{ kind: "request", what, count: cases.length, cases: cases.slice(-MOST_CASES) }] : [];
}

async function slowness({ lcp, cls, inp, tasks }: Crossed<Timing>, { tab, deadline }: Attempt): Promise<Found[]> {
  const cases = await Promise.all(
    tasks.slice(0, 3).map(async ({ ms, cause, element, url, offset }) => {
      const place = await deadline.attempt(LIMITS.mappingMs, (brief) => placeAtOffset(tab, url, offset, brief)).catch(
        ignore,
      );
      const where = place && !place.library
        ? ` from ${describePlace(place, tab.url)}`
        : element && `; repeat it with detail "full" for its handler`;
      return { element, note: `${ms} ms on ${cause}${where ?? ""}` };
    }),
  );
  const vital = (what: string, element?: Handle): Found => ({ kind: "speed", what, count: 1, cases: [{ element }] });
  return [
    cases.length > 0 && { kind: "speed", what: "Long tasks blocked the page", count: tasks.length, cases },
    lcp && lcp.ms > GOOD.lcpMs && vital(`The largest paint came after ${lcp.ms} ms (LCP)`, lcp.element),
    cls.score > GOOD.cls && vital(`The layout shifted by ${cls.score.toFixed(2)} (CLS)`, cls.element),
    inp && inp.ms > GOOD.inpMs && vital(`An input took ${inp.ms} ms to show (INP)`, inp.element),
  ].filter((it) => typeof it === "object");
}

export async function audit(attempt: Attempt): Promise<Audit> {
  const { tab, tab: { observer }, deadline } = attempt;
  const timing = await inAudit(tab.doc, deadline).timing();
  const ofFrames = await Promise.all(
    (await observer.frames(deadline)).map((frame) =>
      observer.inFrame(frame, async () => {
        const layout = await inAudit(frame.doc, deadline).layout();
        const faults = await deadline.attempt(usable(deadline, 5000) * 0.8, (brief) => accessibility(frame.doc, brief));
        const what = `Accessibility was not checked in time in ${shortUrl(frame.url, 100)}; raise timeout_ms`;
        return [...layout, ...faults ?? [{ kind: "unchecked", what, count: 1, cases: [] }]];
      })
    ),
  );
  const all = [...failedRequests(tab), ...await slowness(timing, attempt), ...ofFrames.flatMap((it) => it ?? [])];
  const label = await labelsOf(attempt, all.flatMap(({ cases }) => cases.flatMap(({ element }) => element ?? [])));
  const findings = all.map(({ cases, ...fault }) => ({
    ...fault,
    cases: cases.filter(({ element, note }) => element || note).map(({ element, note }) => {
      const { ref, text } = element ? label(element) : { text: "" };
      return { ref, text: [text, note && bare(note)].filter(Boolean).join(": ") };
    }),
  }));
  const { lcp, cls, inp } = timing;
  return { findings, vitals: { lcpMs: lcp?.ms, cls: Number(cls.score.toFixed(3)), inpMs: inp?.ms } };
}
