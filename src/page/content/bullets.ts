import type { CdpSession } from "../../../cdp/connection.ts";
import { Deadline } from "../../../cdp/deadline.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import type { Doc, Frame } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Wanted } from "../../injected/pictures/bullets.ts";
import * as bundles from "../../injected/bundles.ts";
import type { Secrets } from "../../policy/secrets.ts";
import { enterClosedRoots } from "../observe/closed_roots.ts";
import { inBullets } from "../remote.ts";
import { StartScript } from "../start_script.ts";
import type { Tab } from "../tab.ts";

const MOST_ENTERED = 200;

/** For each session, the secrets that were entered and where. A page could test guesses against any other. */
const entered = new WeakMap<Secrets, Wanted["texts"]>();
const drawing = new Set<Bullets>();

/** Keeps a secret that is about to be entered in a field out of all pictures of that site. */
export async function noteEntered(tab: Tab, field: Handle, text: string, deadline: Deadline): Promise<void> {
  const { secrets } = tab.around;
  const { origin } = await field.doc.context("main", deadline);
  const others = entered.get(secrets)?.filter((it) => it.text !== text || it.origin !== origin) ?? [];
  const kept = structuredClone(text.slice(0, LIMITS.secretChars));
  entered.set(secrets, [...others, { text: kept, origin }].slice(-MOST_ENTERED));
  for (const bullets of drawing) if (bullets.tab.around.secrets === secrets) bullets.renew();
}

/** While this lasts, a tab draws its secrets as bullets, in every frame and in the documents that come. */
export class Bullets implements AsyncDisposable {
  readonly #id = crypto.randomUUID();
  readonly #script = new StartScript();
  readonly #listeners: Disposable[];
  #silent: Frame[] = [];

  private constructor(readonly tab: Tab, readonly isFilm: boolean, readonly texts: string[]) {
    drawing.add(this);
    for (const session of tab.page.sessions) this.#prepare(session);
    this.#listeners = [
      tab.preparing.on((session) => this.#prepare(session)),
      // A page from the back-forward cache runs no script as it comes back, and a closed root must be entered.
      tab.page.frames.committed.on(({ doc }) => this.#soon((own) => this.#start(doc, own))),
      tab.page.session.ended.on(() => drawing.delete(this)),
    ];
  }

  /** `texts` are hidden too, wherever they stand. */
  static async draw(tab: Tab, use: "still" | "film", texts: string[], deadline: Deadline): Promise<Bullets> {
    await using undo = new AsyncDisposableStack();
    const bullets = undo.use(new Bullets(tab, use === "film", texts));
    await bullets.#startAll(deadline);
    undo.move();
    return bullets;
  }

  /** Whether a frame is left blank, because it does not answer and may show anything. */
  get blanksFrames(): boolean {
    return !this.isFilm && this.#silent.length > 0;
  }

  renew(): void {
    for (const session of this.tab.page.sessions) this.#prepare(session);
    for (const { doc } of this.tab.page.frames.all()) this.#soon((own) => this.#start(doc, own));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (!drawing.delete(this)) return;
    for (const listener of this.#listeners) listener[Symbol.dispose]();
    const { sessions, frames } = this.tab.page;
    for (const session of sessions) this.#script.set(session);
    // The call's own deadline may be what has ended it. A frame that is busy stops when it can.
    const awaited = frames.all().flatMap((frame) => {
      const stopped = inBullets(frame.doc, new Deadline(Infinity)).stop(this.#id).catch(ignore);
      return this.#silent.includes(frame) ? [] : [stopped];
    });
    await Deadline.run(LIMITS.frameSilenceMs, (own) => own.race(Promise.all(awaited))).catch(ignore);
  }

  get #wanted(): Wanted {
    const texts = [...entered.get(this.tab.around.secrets) ?? [], ...this.texts.map((text) => ({ text }))];
    return { texts, isFilm: this.isFilm };
  }

  #prepare(session: CdpSession): void {
    const args = JSON.stringify([this.#id, this.#wanted]);
    this.#script.set(session, `(axle.bullets ??= ${bundles.BULLETS}).start(...${args});`);
  }

  #soon(work: (deadline: Deadline) => Promise<unknown>): void {
    Deadline.run(LIMITS.videoMs, work).catch(ignore);
  }

  async #startAll(deadline: Deadline): Promise<void> {
    const { observer, page: { frames } } = this.tab;
    const answering = await observer.answering(deadline);
    this.#silent = frames.all().filter((frame) => frame.parent && !answering.includes(frame));
    for (const { doc } of this.#silent) this.#soon((own) => this.#start(doc, own));
    const heard = frames.all().filter((frame) => !this.#silent.includes(frame));
    // A document that is replaced meanwhile has a successor, which is started as it commits.
    await Promise.all(
      heard.map((frame) => observer.inFrame(frame, () => this.#start(frame.doc, deadline).catch(tolerate("context")))),
    );
  }

  async #start(doc: Doc, deadline: Deadline): Promise<void> {
    const page = inBullets(doc, deadline);
    const blanked = this.blanksFrames ? this.#silent.filter(({ parent }) => parent === doc.frame) : [];
    const owners = await Promise.all(blanked.map(async (frame) => new Handle(doc, await frame.owner(deadline))));
    for (let isNew = true; isNew && drawing.has(this);) {
      const [, hosts] = await Promise.all([page.start(this.#id, this.#wanted, owners), page.hosts(), page.drawn()]);
      isNew = await enterClosedRoots(doc, hosts, deadline);
    }
  }
}
