import { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { OpenerNews } from "../page/act/record.ts";
import { Effects } from "../page/act/effects.ts";
import { settle } from "../page/act/settler.ts";
import { usable } from "../page/attempt.ts";
import type { Tab } from "../page/tab.ts";
import { isChanged, withoutTicks } from "../snapshot/diff.ts";
import type { TabCall } from "./tool.ts";

/** What an action in a popup does to the tab that opened it, as signing in does. */
export class OpenerWatch implements Disposable {
  readonly #effects: Effects;

  private constructor(readonly opener: Tab) {
    this.#effects = new Effects(opener);
  }

  /** Undefined if there is no opener, or it is busy with a call of its own. */
  static of({ opener }: Tab): OpenerWatch | undefined {
    return opener && !opener.failure && !opener.dialogs.pending && opener.queue.isIdle
      ? new OpenerWatch(opener)
      : undefined;
  }

  /** The action has been done, so nothing that goes wrong here fails it. */
  async news({ tab, deadline, ledger, session: { tabs } }: TabCall, since: number): Promise<OpenerNews | undefined> {
    const { opener, opener: { page, observer } } = this;
    const isBusy = !opener.queue.isIdle || opener.dialogs.pending || tab.dialogs.pending;
    if (ledger.outcome === "not_done" || isBusy) return undefined;
    // The call's own deadline has ended if the popup has closed.
    return await Deadline.run(Math.min(usable(deadline) / 2, LIMITS.settleMs * 2), async (brief) => {
      using _turn = await opener.queue.turn(brief);
      if (!await page.responds(page.session, LIMITS.frameSilenceMs, brief)) return undefined;
      this.#effects.since = since;
      await settle(this.#effects, { acted: true }, brief);
      const index = tabs.all.indexOf(opener);
      if (opener.doc !== this.#effects.doc) return { index, url: opener.url };
      if (!observer.hasShown) return undefined;
      const { diff } = withoutTicks(await observer.changes({}, brief));
      const notices = opener.notices.take();
      return isChanged(diff) || notices.length > 0
        ? { index, diff: { ...diff, focused: undefined }, notices }
        : undefined;
    }).catch(ignore);
  }

  [Symbol.dispose](): void {
    this.#effects[Symbol.dispose]();
  }
}
