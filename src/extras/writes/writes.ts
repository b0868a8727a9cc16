import { Buffer } from "node:buffer";
import type { Browser } from "../../../cdp/browser.ts";
import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { Emitter } from "../../../cdp/emitter.ts";
import { isFault } from "../../../cdp/errors.ts";
import type { Reply } from "../../base/cursors.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { bare, clip, shortUrl } from "../../base/text.ts";
import { setLatest } from "../../base/latest.ts";
import type { Tab } from "../../page/tab.ts";
import { maskFields } from "../../policy/credentials.ts";
import type { Policy, WriteRules } from "../../policy/policy.ts";
import type { Secrets } from "../../policy/secrets.ts";
import { getWrites, isWrite, listsGets } from "../../policy/writes.ts";
import type { Confirmations, Held, Subject } from "../../session/confirmations.ts";
import type { Gate } from "../isolation/gate/gate.ts";
import type { Opening } from "../isolation/gate/opening.ts";
import type { Endpoint } from "../isolation/gate/sockets.ts";
import { fetchLinkDownloads } from "./link_downloads.ts";
import { reportSockets, reportWorker } from "./sockets.ts";
import type { Tabs } from "../../session/tabs.ts";
import { likenessOf } from "./likeness.ts";
import { bracketed } from "../../policy/domains.ts";

type Paused = Protocol.Fetch.RequestPausedEvent;

/** A write that waits for someone's word. */
export interface HeldWrite {
  id: string;
  summary: string;
  tab: Tab | undefined;
  /** `page`: the tab answers nothing until it is decided. `beacon`: the page does not wait for it. */
  kind: "page" | "script" | "beacon";
}

type About = Omit<HeldWrite, "id"> & { likeness: string };
type Write = About & { paused: Paused };

/** One confirmation: the write that it shows, and like ones that came after it. */
interface Place {
  held: Held;
  first: Write;
  behind: Write[];
}

export interface Guarded extends Subject {
  tabs: Tabs;
  secrets: Secrets;
  confirmations: Confirmations;
  record(type: string, tab: Tab, fields: Record<string, unknown>): void;
}

const [SHOWN_CHARS, NOTICE_CHARS] = [4000, 400];
const ANSWER_MS = 10_000;
/** How many like writes get a confirmation, and a line in a reply, of their own. */
const APART = { page: Infinity, script: 5, beacon: 1 };
const GIVEN_UP = "the page gave it up";

/** Chrome keeps back the parts of a body that are files or streams. */
function bodyOf({ hasPostData, postDataEntries = [] }: Protocol.Network.Request): string {
  const parts = postDataEntries.map(({ bytes }) =>
    bytes === undefined ? "[a file]" : Buffer.from(bytes, "base64").toString()
  );
  return parts.join("") || (hasPostData ? "[a body that cannot be shown]" : "");
}

const withOthers = (summary: string, count: number): string =>
  count > 0 ? `${summary} (and ${count} more like it)` : summary;

function describe({ held, first, behind }: Place): void {
  held.summary = withOthers(first.summary, behind.length);
}

/**
 * Judges every request of a browser that one session has to itself. It listens on the browser and not on its tabs,
 * as only that hears workers, and pages that are closing.
 */
export class Writes implements Disposable {
  readonly waiting = new Map<string, HeldWrite>();
  readonly held = new Emitter<HeldWrite>();
  /** How many it has refused, beacons apart. */
  refused = 0;
  /** What it has done with the latest writes that it has not let through, by their ids in a tab's network. */
  readonly stopped = new Map<string, "held" | "refused">();
  readonly #answered = new Emitter<Paused>();
  readonly #places = new Set<Place>();
  /** How many writes of each likeness have been spoken of. */
  readonly #said = new Map<string, number>();

  constructor(readonly session: Guarded, readonly root: CdpSession, readonly policy: Policy) {
    root.on("Fetch.requestPaused", (paused) => this.#judge(paused));
  }

  async start(browser: Browser, gate: Gate | undefined, deadline: Deadline): Promise<void> {
    browser.workers.on(({ session }) => reportWorker(session, () => this.session.tabs.active));
    await browser.holdWorkers(deadline);
    await this.root.send("Fetch.enable", { patterns: [{ urlPattern: "http*" }] }, deadline);
    if (gate) gate.admits = (opening, to) => this.#admits(opening, to);
  }

  watch(renderer: CdpSession, tab: Tab): void {
    reportSockets(renderer, "the page", () => tab);
    if (listsGets(this.policy.writes)) fetchLinkDownloads(renderer);
    tab.page.prepareWorker.set(this, (worker) => reportWorker(worker, () => tab));
  }

  /** For what interception does not see: WebRTC through a relay, and the GET that opens a WebSocket. */
  #admits({ isWeb, socketPath }: Opening, { host, port }: Endpoint): boolean {
    const url = `http://${bracketed(host)}:${port}${socketPath ?? "/"}`;
    if (isWeb && !(socketPath && getWrites(this.policy.writes, url))) return true;
    const summary = isWeb ? `a WebSocket to ${this.#shown(url, 1000)}` : `a connection to ${host} that is not HTTP`;
    const about = { summary, tab: this.session.tabs.active, kind: "beacon", likeness: host } as const;
    this.#say(about, "refused", "refused, and not sent");
    return false;
  }

  /** Why a tab can answer nothing now, if a write is the reason. */
  obstacle(tab: Tab): Failure | undefined {
    const write = this.waiting.values().find((it) => it.kind === "page" && it.tab === tab);
    return write && new Failure("CONFIRMATION_REQUIRED", {
      message: `The page waits for its write to be confirmed: ${clip(write.summary, 200)}`,
      hint: `Ask the person to run \`axle confirm ${write.id}\`. Navigating gives the write up`,
      details: { confirmationId: write.id, action: "write", summary: write.summary },
    });
  }

  /** Why an address that a call asked for was not opened, if it counts as a write. */
  explain(failure: Failure): Failure {
    const { url } = failure.details ?? {};
    const isRefused = failure.code === "NAVIGATION_FAILED" && typeof url === "string" &&
      failure.message.includes("ERR_ABORTED") &&
      getWrites(this.policy.writes, url);
    const message = `Cannot open ${shortUrl(String(url), 150)}: the policy counts it as a write`;
    return isRefused
      ? new Failure("BLOCKED_BY_POLICY", {
        message,
        hint: "Only whoever starts axle can change that",
        outcome: "not_done",
      })
      : failure;
  }

  #judge(paused: Paused): void {
    const { requestId, request, request: { method, url }, frameId, resourceType } = paused;
    const isAnswer = paused.responseStatusCode !== undefined || paused.responseErrorReason !== undefined;
    if (isAnswer) this.#answered.emit(paused);
    const body = isAnswer ? "" : bodyOf(request);
    if (isAnswer || !isWrite(this.policy.writes as WriteRules, { method, url, body })) {
      return this.root.post("Fetch.continueRequest", { requestId });
    }
    const { tabs } = this.session;
    const tab = tabs.all.find(({ page }) => page.frames.get(frameId)) ?? tabs.active;
    const summary = bare(`${method} ${this.#shown(url, 1000)}${body && ` with ${this.#shown(body, SHOWN_CHARS)}`}`);
    const isPage = resourceType === "Document" && frameId === tab?.page.frames.main.id;
    const unawaited = /^(Ping|CSPViolationReport)$/.test(resourceType) ? "beacon" : "script";
    const kind = isPage ? "page" : unawaited;
    this.#stop({
      paused,
      summary,
      tab,
      kind,
      likeness: `${kind} ${tab?.targetId} ${likenessOf({ method, url, body })}`,
    });
  }

  #shown(text: string, chars: number): string {
    const masked = this.session.secrets.mask(maskFields(text));
    return masked.length > chars ? `${clip(masked, chars)} (${text.length} characters in all)` : masked;
  }

  #stop(write: Write): void {
    const { kind, likeness } = write;
    if (this.policy.writes?.ruling !== "confirm") return this.#refuse(write, "refused, and not sent");
    const alike = [...this.#places].filter(({ first }) => first.likeness === likeness);
    const shared = alike.find(({ behind }) => behind.length > 0) ?? alike[APART[kind] - 1];
    if (!shared && this.session.confirmations.hasRoom(kind === "beacon")) return this.#hold(write, []);
    if (shared && shared.behind.length < LIMITS.likeWrites) return this.#holdBehind(shared, write);
    this.#refuse(write, "refused, as too many are waiting, and not sent");
  }

  #refuse(write: Write, words: string): void {
    if (write.kind !== "beacon") this.refused++;
    this.#say(write, "refused", words);
    this.#fail(write.paused);
  }

  #noteStopped({ networkId = "" }: Paused, how: "held" | "refused"): void {
    setLatest(this.stopped, networkId, how, LIMITS.networkEntries);
  }

  #fail(paused: Paused): void {
    const { requestId, resourceType } = paused;
    this.#noteStopped(paused, "refused");
    // Any other reason would replace the page with an error page.
    this.root.post("Fetch.failRequest", {
      requestId,
      errorReason: resourceType === "Document" ? "Aborted" : "BlockedByClient",
    });
  }

  #say({ summary, tab, kind, likeness }: About, event: string, words: string): void {
    // A line gives way to a like one, so that a page's habits do not crowd out the others.
    const count = this.#said.get(likeness) ?? 0;
    if (this.#said.size > LIMITS.likeWrites) this.#said.clear();
    this.#said.set(likeness, count + 1);
    // A form that opens a tab of its own has nothing to show there yet.
    const isUnopened = kind === "page" && tab?.url === "about:blank";
    ((isUnopened && tab.opener) || tab)?.notices.add(
      `${kind === "beacon" ? kind : "write"} ${words}: ${clip(summary, NOTICE_CHARS)}`,
      kind === "beacon" ? "beacon" : `${likeness} ${count % APART[kind]}`,
    );
    if (tab) this.session.record(`write.${event}`, tab, { request: clip(summary, NOTICE_CHARS) });
  }

  /** Approval sends only the write that was shown, and the next then takes its place. A drop ends them all. */
  #hold(first: Write, behind: Write[]): void {
    const { session: { confirmations }, policy: { confirmers, confirmMs } } = this;
    const { paused, summary, tab, kind } = first;
    const listeners = new DisposableStack();
    const moveUp = (): void => behind[0] && this.#hold(behind[0], behind.slice(1));
    const held = confirmations.hold({
      tool: "write",
      summary,
      session: this.session,
      isBeacon: kind === "beacon",
      expiresAt: Date.now() + confirmMs,
      confirmers,
      finish: (deadline) => {
        listeners.dispose();
        moveUp();
        return this.#send(paused, first, deadline);
      },
      abandon: (why) => {
        listeners.dispose();
        if (why === GIVEN_UP) moveUp();
        const ended = why === GIVEN_UP ? [first] : [first, ...behind];
        this.#say({ ...first, summary: withOthers(summary, ended.length - 1) }, "refused", `not sent, as ${why}`);
        for (const write of ended) this.#fail(write.paused);
      },
    });
    const [{ id }, place] = [held, { held, first, behind }];
    const write = { id, summary, tab, kind };
    this.waiting.set(id, write);
    this.#places.add(place);
    this.#noteStopped(paused, "held");
    describe(place);
    listeners.defer(() => void (this.waiting.delete(id), this.#places.delete(place)));
    listeners.use(
      tab?.page.network.finished.on(({ id: networkId, error }) => {
        if (!error) return;
        if (networkId === paused.networkId) return confirmations.withdraw(id, GIVEN_UP);
        const at = behind.findIndex((it) => it.paused.networkId === networkId);
        for (const gone of at < 0 ? [] : behind.splice(at, 1)) this.#fail(gone.paused);
        describe(place);
      }),
    );
    if (kind !== "beacon") {
      listeners.use(tab?.page.session.ended.on(() => confirmations.withdraw(id, "its tab has closed")));
    }
    const how = confirmers.includes("shell")
      ? `a person runs \`axle confirm ${id}\``
      : `actions_confirm approves ${id}`;
    this.#say(first, "held", `held, and not sent until ${how}`);
    this.held.emit(write);
  }

  #holdBehind(place: Place, write: Write): void {
    const { held: { id }, behind } = place;
    const { summary, tab, kind, paused, likeness } = write;
    behind.push(write);
    this.#noteStopped(paused, "held");
    describe(place);
    if (kind === "beacon") return;
    tab?.notices.add(`write held behind ${id}, which is like it: ${clip(summary, NOTICE_CHARS)}`, likeness);
    this.held.emit({ id, summary, tab, kind });
  }

  async #send(paused: Paused, about: About, deadline: Deadline): Promise<Reply> {
    const { requestId, request, networkId = "" } = paused;
    this.stopped.delete(networkId);
    let answer: Paused | undefined;
    using _ = this.#answered.on((it) => it.requestId === requestId && (answer = it));
    await this.root.send("Fetch.continueRequest", { requestId, interceptResponse: true }, deadline).catch((error) => {
      if (!isFault(error, "protocol")) throw error;
      const message = "Cannot send the write: its page has given it up";
      throw new Failure("STALE_REF", { message, hint: "Repeat the action", outcome: "not_done" });
    });
    await deadline.attempt(ANSWER_MS, (brief) => this.#answered.until(() => answer, brief));
    const { responseStatusCode: status, responseErrorReason: error = "no answer yet" } = answer ?? {};
    const outcome = status ? `HTTP ${status}` : error;
    this.#say(about, "sent", `approved and sent (${outcome})`);
    return {
      text: `sent ${request.method} ${shortUrl(this.session.secrets.mask(maskFields(request.url)), 150)}: ${outcome}`,
      status,
    };
  }

  [Symbol.dispose](): void {
    for (const id of this.waiting.keys()) this.session.confirmations.withdraw(id, "its browser has closed");
  }
}
