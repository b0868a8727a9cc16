import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import type { Doc, Frame } from "../../../cdp/frames.ts";
import { type Handle, World } from "../../../cdp/world.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip } from "../../base/text.ts";
import type { Finished, Received, Wait } from "../../injected/action/finish.ts";
import { usable } from "../attempt.ts";
import type { Expectation } from "../observe/capture.ts";
import { type Crossed, inFinish } from "../remote.ts";
import { type Effects, STILL_LOADING } from "./effects.ts";
import type { Pending } from "./record.ts";

// The wait for an action's effects to end. It asks each page and the browser in turn, until neither has any left.

type Answer = Crossed<Finished>;

export interface Settling extends Pick<Wait, "acted" | "afterFrame"> {
  /** A field to read along with the wait. */
  field?: Handle;
}

export interface Settled {
  /** What had not ended when the time was up. */
  pending: Pending[];
  /** What each document first said of the input. */
  received: Map<Doc, Crossed<Received>>;
  /** The field as the wait has left it. */
  field?: Answer["settledField"];
  suggests?: boolean;
  /** The main document as the wait has left it. */
  expected?: Expectation;
}

const CHECK_MS = 4;
/** How long a page that has committed may take to parse, and to import its modules, before it is shown as it is. */
const PARSE_MS = 10_000;
const MOST_REDIRECTS = 10;
const MOST_NAMED = 5;
/** As the time of an action's start: all that a new document does follows from its loading. */
const LOADING = 1;

const named = (all: Pending[]): Pending[] =>
  [...new Map(all.map((it) => [it.label, { ...it, label: clip(it.label, 100) }])).values()].slice(0, MOST_NAMED);

class Settler {
  readonly settled: Settled = { pending: [], received: new Map() };
  /** What a new document was asked while it loaded. */
  #early: { doc: Doc; answer: Promise<Answer | undefined> } | undefined;
  #rounds = 0;

  constructor(readonly effects: Effects, readonly settling: Settling, readonly deadline: Deadline) {}

  async run(): Promise<Pending[]> {
    const { effects, effects: { tab: { page: { frames } } }, deadline } = this;
    let { doc } = effects;
    let [began, end] = [performance.now(), performance.now() + LIMITS.settleMs];
    // A message from one frame to another arrives after the second may have been asked.
    let quietRounds = frames.main.children.size > 0 ? 2 : 1;
    for (let redirects = 0;;) {
      await frames.changed.until(() => !effects.isNavigating(frames.main), deadline);
      if (effects.isNew(frames.main.doc) && !await this.#parsed()) return [STILL_LOADING];
      if (frames.main.doc !== doc && redirects++ < MOST_REDIRECTS) {
        [began, end] = [performance.now(), performance.now() + LIMITS.settleMs];
      }
      doc = frames.main.doc;
      const latest = performance.now() + usable(deadline, 1000);
      const left = (): number => {
        // A development server sends an application as hundreds of modules, and no control works before the last.
        if (effects.isNew(doc) && effects.imports.areComing) {
          end = Math.max(end, Math.min(began + PARSE_MS, performance.now() + LIMITS.settleMs));
        }
        return Math.min(end, latest) - performance.now();
      };
      const isLeaving = (): boolean => frames.main.doc !== doc || effects.isNavigating(frames.main);

      const inside = await this.#askPages(left());
      let outside = effects.pending();
      if (outside.length === 0) quietRounds--;
      for (; outside.length > 0 && left() > CHECK_MS && !isLeaving(); outside = effects.pending()) {
        await deadline.sleep(CHECK_MS);
      }
      if (isLeaving() && redirects < MOST_REDIRECTS) quietRounds = Math.max(1, quietRounds);
      else if (left() <= CHECK_MS || quietRounds <= 0) return named([...inside, ...outside]);
    }
  }

  async #parsed(): Promise<boolean> {
    const { effects, effects: { tab: { page: { frames } } }, deadline, settling: { acted } } = this;
    const isParsed = (): boolean =>
      frames.main.doc.reached.has("DOMContentLoaded") || effects.isNavigating(frames.main);
    if (isParsed()) return true;
    const [{ doc }, ms] = [frames.main, Math.min(PARSE_MS, usable(deadline, 1500))];
    return true === await deadline.attempt(ms, async (brief) => {
      await frames.changed.until(() => isParsed() || (doc.main && doc.isolated), brief);
      if (!isParsed() && doc.current) {
        World.of(doc).willListen("document", deadline);
        const wait = { since: LOADING, ms: LIMITS.settleMs, acted };
        this.#early = { doc, answer: inFinish(doc, deadline).onceParsed(wait, ms, usable(deadline, 1000)) };
        this.#early.answer.catch(ignore);
      }
      // A document whose connection broke is never parsed to its end.
      await frames.changed.until(
        () => isParsed() || (effects.tab.page.navigation.error && !frames.main.unreachableUrl),
        brief,
      );
      return isParsed();
    });
  }

  async #askFrame({ doc, parent }: Frame, ms: number): Promise<Answer | undefined> {
    const { effects, deadline, settling: { acted, afterFrame, field } } = this;
    const wait = {
      since: effects.isNew(doc) ? LOADING : effects.since,
      ms,
      acted,
      afterFrame: afterFrame && this.#rounds === 0,
    };
    const ask = (limit: Deadline): Promise<Answer> =>
      inFinish(doc, limit).finish(wait, field?.doc === doc ? field : undefined);
    World.of(doc).willListen("document", deadline);
    if (parent) {
      return await deadline.attempt(Math.max(0, ms) + 200, ask).catch(tolerate("context", "detached", "crashed"));
    }
    const early = this.#early?.doc === doc ? this.#early.answer : undefined;
    this.#early = undefined;
    return await (early?.then((it) => it ?? ask(deadline)) ?? ask(deadline)).catch(tolerate("context"));
  }

  async #askPages(ms: number): Promise<Pending[]> {
    const { effects, effects: { tab: { page, observer } }, settled } = this;
    if (effects.isNavigating(page.frames.main)) return [];
    const frames = (await observer.answering(this.deadline)).filter((frame) =>
      !page.navigation.of(frame) && !(effects.isNew(frame.doc) && effects.rotates(frame))
    );
    const answers = (await Promise.all(frames.map((frame) => this.#askFrame(frame, ms)))).filter((it) =>
      it !== undefined
    );
    this.#rounds++;
    const own = answers.find(({ settledField }) => settledField);
    [settled.field, settled.suggests] = [own?.settledField, own?.suggests];
    for (const { document: { doc, id }, small, verdict, field } of answers) {
      if (!doc.frame.parent) settled.expected = { doc, root: id, small };
      if (!settled.received.has(doc)) settled.received.set(doc, { verdict, field });
    }
    const asked = answers.reduce((sum, { downloads }) => sum + downloads, 0);
    effects.downloadsAskedFor = Math.max(effects.downloadsAskedFor, asked);
    return answers.flatMap(({ pending, late }) => [...pending, ...late]);
  }
}

/** Waits for what an action has caused. `hopeless` resolves to something that no wait will see the end of. */
export async function settle(
  effects: Effects,
  settling: Settling,
  deadline: Deadline,
  hopeless?: Promise<Pending>,
): Promise<Settled> {
  const settler = new Settler(effects, settling, deadline);
  const pending = await Promise.race([settler.run(), ...hopeless ? [hopeless.then((it) => [it])] : []]);
  return { ...settler.settled, pending };
}
