import type { CdpSession } from "./connection.ts";
import { Emitter } from "./emitter.ts";

/** One request. Each hop of a redirect is a request of its own. */
export interface Exchange {
  id: string;
  /** Counts upward within the tab. */
  serial: number;
  /** The session that holds the bodies. */
  session: CdpSession;
  frameId: string | undefined;
  loaderId: string;
  type: string;
  method: string;
  url: string;
  requestHeaders: Record<string, string>;
  hasBody: boolean;
  startedAt: number;
  status?: number;
  responseHeaders?: Record<string, string>;
  mimeType?: string;
  bytes?: number;
  durationMs?: number;
  error?: string;
}

const URL_KEPT = 4000;
// What Chrome keeps of response bodies for later reading.
const BUFFERS = { maxTotalBufferSize: 50_000_000, maxResourceBufferSize: 10_000_000, maxPostDataSize: 1 };

/** The requests of one tab. A frame's document starts in one session and ends in another, so they share a table. */
export class Network {
  readonly started = new Emitter<Exchange>();
  readonly answered = new Emitter<Exchange>();
  readonly finished = new Emitter<Exchange>();
  readonly open = new Map<string, Exchange>();
  serial = 0;

  watch(session: CdpSession): void {
    session.on("Network.requestWillBeSent", ({ requestId, request, redirectResponse, type, frameId, loaderId }) => {
      if (request.url.startsWith("data:")) return;
      const hop = this.open.get(requestId);
      if (hop && redirectResponse) {
        this.#finish(requestId, { status: redirectResponse.status, responseHeaders: redirectResponse.headers });
      }
      const exchange: Exchange = {
        id: requestId,
        serial: ++this.serial,
        session,
        frameId,
        loaderId,
        type: type ?? "Other",
        method: request.method,
        url: request.url.slice(0, URL_KEPT),
        requestHeaders: request.headers,
        hasBody: request.hasPostData ?? false,
        startedAt: Date.now(),
      };
      this.open.set(requestId, exchange);
      this.started.emit(exchange);
    });
    session.on("Network.responseReceived", ({ requestId, response }) => {
      const exchange = this.open.get(requestId);
      if (!exchange) return;
      Object.assign(exchange, { status: response.status, responseHeaders: response.headers });
      exchange.mimeType = response.mimeType;
      this.answered.emit(exchange);
    });
    session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
      this.#finish(requestId, { bytes: encodedDataLength, session });
    });
    session.on("Network.loadingFailed", ({ requestId, errorText, blockedReason }) => {
      this.#finish(requestId, { error: errorText || `blocked (${blockedReason})` });
    });
    session.post("Network.enable", BUFFERS);
  }

  /** Chrome reports no end for the requests of a document that is gone. */
  abandon(loaderId: string): void {
    for (const exchange of this.open.values()) if (exchange.loaderId === loaderId) this.#finish(exchange.id, {});
  }

  #finish(id: string, ending: Partial<Exchange>): void {
    const exchange = this.open.get(id);
    if (!exchange) return;
    this.open.delete(id);
    this.finished.emit(Object.assign(exchange, ending, { durationMs: Date.now() - exchange.startedAt }));
  }
}
