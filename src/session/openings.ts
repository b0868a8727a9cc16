import type { CdpSession, Protocol } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { LIMITS } from "../base/limits.ts";

type Paused = Protocol.Fetch.RequestPausedEvent;

/**
 * Holds documents at the browser. Full Chrome sends the first request of a tab that opens in the background before
 * that tab can be set up. It has a channel of its own, as other sessions may be listening to the same browser.
 */
export class Openings {
  #watch: { root: CdpSession; channel: Promise<CdpSession> } | undefined;

  constructor(readonly passes: (paused: Paused) => Promise<boolean>) {}

  async start(root: CdpSession): Promise<void> {
    if (this.#watch?.root !== root) {
      this.#watch = { root, channel: Deadline.run(LIMITS.defaultTimeoutMs, (own) => this.#listen(root, own)) };
    }
    await this.#watch.channel;
  }

  stop(): void {
    const { root, channel } = this.#watch ?? {};
    this.#watch = undefined;
    channel?.then(({ id }) => root?.post("Target.detachFromTarget", { sessionId: id }), () => {});
  }

  async #listen(root: CdpSession, deadline: Deadline): Promise<CdpSession> {
    const { sessionId } = await root.send("Target.attachToBrowserTarget", {}, deadline);
    const channel = root.connection.session(sessionId) as CdpSession;
    channel.on("Fetch.requestPaused", async (paused) => {
      const { requestId } = paused;
      if (await this.passes(paused)) channel.post("Fetch.continueRequest", { requestId });
      else channel.post("Fetch.failRequest", { requestId, errorReason: "Aborted" });
    });
    await channel.send("Fetch.enable", { patterns: [{ resourceType: "Document" }] }, deadline);
    return channel;
  }
}
