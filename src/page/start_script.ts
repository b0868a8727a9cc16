import type { CdpSession } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { WORLD } from "../../cdp/frames.ts";

/** A script that runs in each new document, before the page's own, until it is withdrawn. */
export class StartScript {
  readonly #added = new WeakMap<CdpSession, Promise<string | undefined>>();

  /** `isolated`: it runs in the isolated world, and not in the page's. */
  constructor(readonly isolated = true) {}

  /** Replaces the script of one renderer, or with no `source` withdraws it. It is sent at once. */
  set(session: CdpSession, source?: string): Promise<unknown> {
    this.#added.get(session)?.then((identifier) =>
      identifier && session.post("Page.removeScriptToEvaluateOnNewDocument", { identifier })
    );
    this.#added.delete(session);
    if (!source) return Promise.resolve();
    const worldName = this.isolated ? WORLD : undefined;
    // A renderer that is busy answers late, and the script must still be withdrawn then.
    const added = session
      .send("Page.addScriptToEvaluateOnNewDocument", { source, worldName }, new Deadline(Infinity))
      .then(({ identifier }) => identifier, () => undefined);
    this.#added.set(session, added);
    return added;
  }
}
