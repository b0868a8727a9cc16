import type { CdpSession, Protocol } from "./connection.ts";
import { Emitter } from "./emitter.ts";
import { charsOf, type Trip, Trips } from "./trips.ts";

/** One request. Each hop of a redirect is a request of its own. */
export interface Exchange {
  id: string;
  /** Counts upward within the tab. */
  serial: number;
  /** The session that holds the bodies. */
  session: CdpSession;
  frameId: string | undefined;
  loaderId: string;
  /** The address of the document that it was made for. */
  documentUrl?: string;
  redirectedFrom?: Exchange;
  type: string;
  method: string;
  url: string;
  /** Only where `url` has been cut. */
  wholeUrl?: string;
  /** As far as the page knows them, like `responseHeaders`. `tripOf` gives those that travelled. */
  requestHeaders: Record<string, string>;
  /** Those of all its hops. */
  trips: Trip[];
  /** Whether it went to the network. Undefined until it is answered. */
  travels?: boolean;
  /** Whether the browser's cache answered it, without asking the server. */
  cached?: boolean;
  hasBody: boolean;
  /** A short body's parts, as base64. Chrome forgets a body at a redirect. */
  body?: string[];
  /** In seconds: when it began by the calendar, and when it began and ended by the clock of `timing`. */
  clock?: { wallTime: number; start: number; end?: number };
  timing?: Protocol.Network.ResourceTiming;
  startedAt: number;
  status?: number;
  responseHeaders?: Record<string, string>;
  mimeType?: string;
  bytes?: number;
  /** Whether any of the answer's body has come. */
  hasData?: boolean;
  /** How much of it, once it is decoded. */
  dataBytes?: number;
  /** How many of `bytes` came before it. */
  headBytes?: number;
  durationMs?: number;
  error?: string;
  statusText?: string;
  protocol?: string;
  /** How long the answer took to begin. */
  waitMs?: number;
  /** For a WebSocket: its latest messages, and how many there have been. */
  messages?: { sent: boolean; at: number; text: string }[];
  messageCount?: number;
}

const URL_KEPT = 4000;
const BODY_KEPT = 16_000;
const MESSAGE = { kept: 200, chars: 2000 };
const MOST_SOCKETS = 200;
// What Chrome keeps of response bodies for later reading.
const BUFFERS = { maxTotalBufferSize: 50_000_000, maxResourceBufferSize: 10_000_000, maxPostDataSize: BODY_KEPT };

/** A slice alone would keep the whole address alive. */
const keptUrl = (url: string): string => url.length > URL_KEPT ? structuredClone(url.slice(0, URL_KEPT)) : url;

const addressed = (url: string): Pick<Exchange, "url" | "wholeUrl"> => ({
  url: keptUrl(url),
  wholeUrl: url.length > URL_KEPT ? url : undefined,
});

/** Chrome gives a form's body whatever its size, and no bytes for a part that is a file. */
function keptBody({ postDataEntries = [] }: Protocol.Network.Request): string[] | undefined {
  const parts = postDataEntries.flatMap(({ bytes }) => bytes ?? []);
  const isWhole = parts.length > 0 && parts.length === postDataEntries.length;
  return isWhole && parts.reduce((sum, it) => sum + it.length * 0.75, 0) <= BODY_KEPT ? parts : undefined;
}

/** The requests of one tab. A frame's document starts in one session and ends in another, so they share a table. */
export class Network {
  readonly started = new Emitter<Exchange>();
  readonly answered = new Emitter<Exchange>();
  readonly finished = new Emitter<Exchange>();
  /** What is kept of a request has grown by so many characters, or shrunk. */
  readonly grew = new Emitter<{ exchange: Exchange; chars: number }>();
  readonly open = new Map<string, Exchange>();
  readonly #trips = new Trips(this.open, (exchange, chars) => this.grew.emit({ exchange, chars }));
  serial = 0;

  watch(session: CdpSession): void {
    session.on("Network.requestWillBeSent", (event) => {
      const { requestId, request, redirectResponse, type, frameId, loaderId, documentURL, wallTime, timestamp } = event;
      if (request.url.startsWith("data:")) return;
      const hop = this.open.get(requestId);
      if (hop && redirectResponse) {
        this.#answer(hop, redirectResponse, event.redirectHasExtraInfo);
        this.#finish(requestId, {}, timestamp);
      }
      const exchange: Exchange = {
        id: requestId,
        serial: ++this.serial,
        session,
        frameId,
        loaderId,
        documentUrl: keptUrl(documentURL),
        redirectedFrom: redirectResponse && hop,
        type: type ?? "Other",
        method: request.method,
        ...addressed(request.url),
        requestHeaders: request.headers,
        trips: hop?.trips ?? this.#trips.take(requestId),
        hasBody: request.hasPostData ?? false,
        body: keptBody(request),
        clock: { wallTime, start: timestamp },
        startedAt: Date.now(),
      };
      this.open.set(requestId, exchange);
      this.started.emit(exchange);
    });
    session.on("Network.requestServedFromCache", ({ requestId }) => {
      const exchange = this.open.get(requestId);
      if (exchange) exchange.cached = true;
    });
    session.on("Network.responseReceived", ({ requestId, response, hasExtraInfo }) => {
      const exchange = this.open.get(requestId);
      if (!exchange) return;
      this.#answer(exchange, response, hasExtraInfo);
      Object.assign(exchange, { mimeType: response.mimeType, waitMs: Date.now() - exchange.startedAt });
      this.answered.emit(exchange);
    });
    session.on("Network.dataReceived", ({ requestId, dataLength }) => {
      const exchange = this.open.get(requestId);
      if (!exchange || dataLength === 0) return;
      exchange.hasData = true;
      exchange.dataBytes = (exchange.dataBytes ?? 0) + dataLength;
    });
    session.on("Network.loadingFinished", ({ requestId, encodedDataLength, timestamp }) => {
      this.#finish(requestId, { bytes: encodedDataLength, session }, timestamp);
    });
    session.on("Network.loadingFailed", ({ requestId, errorText, blockedReason, timestamp }) => {
      this.#finish(requestId, { error: errorText || `blocked (${blockedReason})` }, timestamp);
    });
    this.#trips.watch(session);
    this.#watchSockets(session);
    session.post("Network.enable", BUFFERS);
  }

  #answer(exchange: Exchange, response: Protocol.Network.Response, hasTrip: boolean): void {
    const { status, statusText, protocol, headers: responseHeaders, encodedDataLength: headBytes } = response;
    // What the renderer has kept is told of as it was when it first came.
    const fresh = !exchange.cached && { timing: response.timing, headBytes };
    Object.assign(
      exchange,
      { status, statusText, protocol, responseHeaders, travels: hasTrip && !exchange.cached },
      fresh,
    );
    exchange.cached ||= !hasTrip && (response.fromDiskCache || response.fromPrefetchCache);
    this.grew.emit({ exchange, chars: charsOf(responseHeaders) });
  }

  /** A socket is never among the `open` requests, as nothing should wait for it to end. */
  #watchSockets(session: CdpSession): void {
    const sockets = new Map<string, Exchange>();
    const update = (id: string, fields: Partial<Exchange>): void => {
      const exchange = sockets.get(id);
      if (!exchange) return;
      Object.assign(exchange, fields);
      this.grew.emit({ exchange, chars: charsOf(fields.requestHeaders) + charsOf(fields.responseHeaders) });
    };
    const hear = (sent: boolean) => ({ requestId, response }: Protocol.Network.WebSocketFrameSentEvent): void => {
      const socket = sockets.get(requestId);
      if (!socket?.messages) return;
      const { messages, messageCount = 0 } = socket;
      const { opcode, payloadData: data } = response;
      const binary = `[${Math.floor(data.replace(/=+$/, "").length * 0.75)} bytes of binary data]`;
      const start = data.length > MESSAGE.chars ? `${data.slice(0, MESSAGE.chars)}…` : data;
      const text = opcode === 1 ? start : binary;
      messages.push({ sent, at: Date.now(), text: structuredClone(text) });
      const oldest = messages.length > MESSAGE.kept ? messages.shift() : undefined;
      socket.messageCount = messageCount + 1;
      this.grew.emit({ exchange: socket, chars: text.length - (oldest?.text.length ?? 0) });
    };
    session.on("Network.webSocketCreated", ({ requestId: id, url }) => {
      const facts = {
        type: "WebSocket",
        method: "GET",
        ...addressed(url),
        requestHeaders: {},
        trips: [],
        hasBody: false,
      };
      const origin = { id, serial: ++this.serial, session, frameId: undefined, loaderId: "", startedAt: Date.now() };
      sockets.set(id, { ...facts, ...origin, messages: [] });
      if (sockets.size > MOST_SOCKETS) sockets.delete(sockets.keys().next().value as string);
      this.started.emit(sockets.get(id) as Exchange);
    });
    session.on("Network.webSocketWillSendHandshakeRequest", ({ requestId, request }) => {
      update(requestId, { requestHeaders: request.headers });
    });
    session.on("Network.webSocketHandshakeResponseReceived", ({ requestId, response }) => {
      const { status, statusText, headers, requestHeaders } = response;
      update(requestId, { status, statusText, responseHeaders: headers, ...requestHeaders && { requestHeaders } });
    });
    session.on("Network.webSocketFrameSent", hear(true));
    session.on("Network.webSocketFrameReceived", hear(false));
    session.on(
      "Network.webSocketFrameError",
      ({ requestId, errorMessage }) => update(requestId, { error: errorMessage }),
    );
    session.on("Network.webSocketClosed", ({ requestId }) => {
      update(requestId, { durationMs: Date.now() - (sockets.get(requestId)?.startedAt ?? 0) });
      sockets.delete(requestId);
    });
  }

  /** Chrome reports no end for the requests of a document, named by its loader, or of a worker that is gone. */
  abandon(owner: string | CdpSession): void {
    for (const { id, loaderId, session } of this.open.values()) {
      if (loaderId === owner || session === owner) this.#finish(id, {});
    }
  }

  #finish(id: string, ending: Partial<Exchange>, timestamp?: number): void {
    const exchange = this.open.get(id);
    if (!exchange) return;
    this.open.delete(id);
    this.#trips.linger(exchange);
    if (exchange.clock) exchange.clock.end = timestamp;
    this.finished.emit(Object.assign(exchange, ending, { durationMs: Date.now() - exchange.startedAt }));
  }
}
