import { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { clip, shortUrl } from "../base/text.ts";
import { Settler } from "../page/act/settler.ts";
import { usable } from "../page/attempt.ts";
import { formatDiff } from "../page/observe/format_diff.ts";
import type { Tab } from "../page/tab.ts";
import { isChanged, withoutTicks } from "../snapshot/diff.ts";
import type { ActionResult } from "./action_result.ts";
import type { TabCall } from "./tool.ts";

const LEAST_CHARS = 400;

/** What an action in a popup does to the tab that opened it, as signing in does. */
export class OpenerWatch implements Disposable {
  readonly #settler: Settler;

  private constructor(readonly opener: Tab) {
    this.#settler = new Settler(opener, { outcome: "done" });
  }

  /** Undefined if there is no opener, or it is busy with a call of its own. */
  static of({ opener }: Tab): OpenerWatch | undefined {
    return opener && !opener.failure && !opener.dialogs.pending && opener.queue.isIdle
      ? new OpenerWatch(opener)
      : undefined;
  }

  /** The action has been done, so nothing that goes wrong here fails it. */
  async addTo(result: ActionResult, call: TabCall, since: number): Promise<ActionResult> {
    const { opener } = this;
    const { deadline, ledger, maxChars, session: { cursors, tabs } } = call;
    if (
      ledger.outcome === "not_done" || result.dialog || result.hasMore || !opener.queue.isIdle || opener.dialogs.pending
    ) return result;
    // The call's own deadline has ended if the popup has closed.
    const report = await Deadline.run(Math.min(usable(deadline), LIMITS.settleMs * 2), async (brief) => {
      using _turn = await opener.queue.turn(brief);
      if (!await opener.page.responds(opener.page.session, LIMITS.frameSilenceMs, brief)) return undefined;
      this.#settler.since = since;
      await this.#settler.settle(brief);
      const where = `in tab ${tabs.all.indexOf(opener)}, which opened it`;
      if (opener.doc !== this.#settler.doc) return `${where}: a new page, ${shortUrl(opener.url)}`;
      const room = maxChars - result.text.length - 1;
      if (!opener.observer.hasShown || room < LEAST_CHARS) return undefined;
      const { diff } = withoutTicks(await opener.observer.changes({}, brief));
      const notices = opener.notices.take();
      if (!isChanged(diff) && notices.length === 0) return undefined;
      return clip(
        formatDiff({ head: [`${where}:`, ...notices], diff: { ...diff, focused: undefined } }, room, cursors).text,
        room,
      );
    }).catch(ignore);
    if (!report) return result;
    const own = result.text.replace(/\nNo change seen.*/, "");
    return { ...result, text: `${own}\n${report}`, diff: { ...result.diff, changed: true } };
  }

  [Symbol.dispose](): void {
    this.#settler[Symbol.dispose]();
  }
}
