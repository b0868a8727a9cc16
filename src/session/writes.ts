import { Buffer } from "node:buffer";
import type { CdpSession, Protocol } from "../../cdp/connection.ts";
import type { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { isFault } from "../../cdp/errors.ts";
import type { Reply } from "../base/cursors.ts";
import { Failure } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { bare, clip, shortUrl } from "../base/text.ts";
import type { Tab } from "../page/tab.ts";
import { maskFields } from "../policy/credentials.ts";
import type { Policy, WriteRules } from "../policy/policy.ts";
import type { Secrets } from "../policy/secrets.ts";
import { isWrite } from "../policy/writes.ts";
import type { Confirmations, Subject } from "./confirmations.ts";
import type { Tabs } from "./tabs.ts";

type Paused = Protocol.Fetch.RequestPausedEvent;

/** A write that waits for someone's word. */
export interface HeldWrite {
  id: string;
  summary: string;
  tab: Tab | undefined;
  /** `page`: the tab answers nothing until it is decided. `beacon`: the page does not wait for it. */
  kind: "page" | "script" | "beacon";
}

export interface Guarded extends Subject {
  tabs: Tabs;
  secrets: Secrets;
  confirmations: Confirmations;
  record(type: string, tab: Tab, fields: Record<string, unknown>): void;
}

const [SHOWN_CHARS, NOTICE_CHARS] = [4000, 400];
const ANSWER_MS = 10_000;

/** Chrome keeps back the parts of a body that are files or streams. */
function bodyOf({ hasPostData, postDataEntries = [] }: Protocol.Network.Request): string {
  const parts = postDataEntries.map(({ bytes }) =>
    bytes === undefined ? "[a file]" : Buffer.from(bytes, "base64").toString()
  );
  return parts.join("") || (hasPostData ? "[a body that cannot be shown]" : "");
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
  #count = 0;

  constructor(readonly session: Guarded, readonly root: CdpSession, readonly policy: Policy) {
    root.on("Fetch.requestPaused", (paused) => this.#judge(paused));
  }

  async start(deadline: Deadline): Promise<void> {
    await this.root.send("Fetch.enable", { patterns: [{ urlPattern: "http*" }] }, deadline);
  }

  /** What a socket carries cannot be stopped, so it is at least said. */
  watch(renderer: CdpSession, tab: Tab): void {
    renderer.on(
      "Network.webSocketFrameSent",
      () => tab.notices.add("the page sent a WebSocket message, which --writes does not stop"),
    );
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
      isWrite(this.policy.writes as WriteRules, { method: "GET", url, body: "" });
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
    const { tabs, secrets } = this.session;
    const tab = tabs.all.find(({ page }) => page.frames.get(frameId)) ?? tabs.active;
    const shown = (text: string, chars: number): string => {
      const masked = secrets.mask(maskFields(text));
      return masked.length > chars ? `${clip(masked, chars)} (${text.length} characters in all)` : masked;
    };
    const summary = bare(`${method} ${shown(url, 1000)}${body && ` with ${shown(body, SHOWN_CHARS)}`}`);
    const isPage = resourceType === "Document" && frameId === tab?.page.frames.main.id;
    const kind = isPage ? "page" : /^(Ping|CSPViolationReport)$/.test(resourceType) ? "beacon" : "script";
    if (this.policy.writes?.ruling === "confirm" && this.session.confirmations.hasRoom) {
      return this.#hold(paused, { summary, tab, kind });
    }
    if (kind !== "beacon") this.refused++;
    this.#say({ summary, tab, kind }, "refused", "refused, and not sent");
    this.#fail(paused);
  }

  #noteStopped({ networkId = "" }: Paused, how: "held" | "refused"): void {
    this.stopped.set(networkId, how);
    if (this.stopped.size > LIMITS.networkEntries) this.stopped.delete(this.stopped.keys().next().value as string);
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

  #say({ summary, tab, kind }: Omit<HeldWrite, "id">, event: string, words: string): void {
    // Beacons are many, and must not crowd out the others.
    tab?.notices.add(
      `${kind === "beacon" ? kind : "write"} ${words}: ${clip(summary, NOTICE_CHARS)}`,
      kind === "beacon" ? "beacon" : `write ${++this.#count}`,
    );
    if (tab) this.session.record(`write.${event}`, tab, { request: clip(summary, NOTICE_CHARS) });
  }

  #hold(paused: Paused, about: Omit<HeldWrite, "id">): void {
    const { session: { confirmations }, policy: { confirmers, confirmMs } } = this;
    const listeners = new DisposableStack();
    const { id } = confirmations.hold({
      tool: "write",
      summary: about.summary,
      session: this.session,
      expiresAt: Date.now() + confirmMs,
      confirmers,
      finish: (deadline) => (listeners.dispose(), this.#send(paused, about, deadline)),
      abandon: (why) => {
        listeners.dispose();
        this.#say(about, "refused", `not sent, as ${why}`);
        this.#fail(paused);
      },
    });
    const write = { ...about, id };
    this.waiting.set(id, write);
    this.#noteStopped(paused, "held");
    listeners.defer(() => this.waiting.delete(id));
    const withdraw = (): void => confirmations.withdraw(id, "the page gave it up");
    listeners.use(about.tab?.page.network.finished.on((it) => it.id === paused.networkId && it.error && withdraw()));
    if (about.kind !== "beacon") listeners.use(about.tab?.page.session.ended.on(withdraw));
    const how = confirmers.includes("shell")
      ? `a person runs \`axle confirm ${id}\``
      : `actions_confirm approves ${id}`;
    this.#say(about, "held", `held, and not sent until ${how}`);
    this.held.emit(write);
  }

  async #send(paused: Paused, about: Omit<HeldWrite, "id">, deadline: Deadline): Promise<Reply> {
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
