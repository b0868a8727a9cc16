import type { Buffer } from "node:buffer";
import { Deadline } from "../../../cdp/deadline.ts";
import { ignore, isFault } from "../../../cdp/errors.ts";
import type { Point } from "../../../cdp/geometry.ts";
import { readStream } from "../../../cdp/streams.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { Bullets } from "../../page/content/bullets.ts";
import { inCursor } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";

const QUALITY = { frameRate: 15, maxWidth: 1920, maxHeight: 1200 };

/** A tab that Chrome is filming. */
export class Video {
  readonly #listeners: Disposable[];
  readonly #timer: ReturnType<typeof setTimeout>;
  #ended: Promise<unknown> | undefined;

  private constructor(readonly tab: Tab, readonly stream: string, readonly bullets: Bullets) {
    const { session, mouse } = tab.page;
    // Chrome films no pointer.
    const draw = ({ x, y }: Point): void => this.#inPage((page) => page.draw(x, y));
    this.#listeners = [
      mouse.moved.on(draw),
      session.on("Page.domContentEventFired", () => draw(mouse.position)),
      session.ended.on(() => this.#quit()),
    ];
    this.#timer = setTimeout(() => this.end(new Deadline(Infinity)).catch(ignore), LIMITS.videoMs);
  }

  /** It shows no secret, nor any of `hidden`. */
  static async start(tab: Tab, deadline: Deadline, hidden: string[] = []): Promise<Video> {
    const bullets = await Bullets.draw(tab, "film", hidden, deadline);
    const started = await tab.page.session.send("Page.startScreenRecording", QUALITY, deadline)
      .catch(async (error) => {
        await bullets[Symbol.asyncDispose]();
        if (!isFault(error, "protocol") || !/wasn't found/.test(error.message)) throw error;
        const hint = "It takes Chrome 153 or later: update it, or run `axle install`";
        throw new Failure("EXECUTION_ERROR", { message: `Cannot film in this browser (${error.message})`, hint });
      });
    return new Video(tab, started.stream, bullets);
  }

  end(deadline: Deadline): Promise<unknown> {
    this.#quit();
    const { session } = this.tab.page;
    // The bullets stay for as long as Chrome films, even if the caller gives up.
    this.#ended ??= session.send("Page.stopScreenRecording", {}, new Deadline(Infinity))
      .finally(() => this.bullets[Symbol.asyncDispose]());
    return deadline.race(this.#ended).finally(() => this.#inPage((page) => page.erase()));
  }

  /** Ends it, and gives the MP4. */
  async *bytes(deadline: Deadline): AsyncGenerator<Buffer> {
    await this.end(deadline);
    yield* readStream(this.tab.page.session, this.stream, deadline);
  }

  #inPage(work: (page: ReturnType<typeof inCursor>) => Promise<void>): void {
    Deadline.run(LIMITS.reachTimeoutMs, (deadline) => work(inCursor(this.tab.doc, deadline))).catch(ignore);
  }

  #quit(): void {
    clearTimeout(this.#timer);
    for (const listener of this.#listeners) listener[Symbol.dispose]();
  }
}
