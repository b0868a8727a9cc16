import type { CdpSession, Protocol } from "./connection.ts";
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
  /** The address of the document that it was made for. */
  documentUrl?: string;
  redirectedFrom?: Exchange;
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
  /** Whether any of the answer's body has come. */
  hasData?: boolean;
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
const MESSAGE = { kept: 200, chars: 2000 };
const MOST_SOCKETS = 200;
// What Chrome keeps of response bodies for later reading.
const BUFFERS = { maxTotalBufferSize: 50_000_000, maxResourceBufferSize: 10_000_000, maxPostDataSize: 1 };

/** A slice alone would keep the whole address alive. */
const keptUrl = (url: string): string => url.length > URL_KEPT ? structuredClone(url.slice(0, URL_KEPT)) : url;

/** The requests of one tab. A frame's document starts in one session and ends in another, so they share a table. */
export class Network {
  readonly started = new Emitter<Exchange>();
  readonly answered = new Emitter<Exchange>();
  readonly finished = new Emitter<Exchange>();
  /** A socket's messages have grown by so many characters, or shrunk. */
  readonly messaged = new Emitter<{ socket: Exchange; chars: number }>();
  readonly open = new Map<string, Exchange>();
  serial = 0;

  watch(session: CdpSession): void {
    session.on("Network.requestWillBeSent", (event) => {
      const { requestId, request, redirectResponse, type, frameId, loaderId, documentURL } = event;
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
        documentUrl: keptUrl(documentURL),
        redirectedFrom: redirectResponse && hop,
        type: type ?? "Other",
        method: request.method,
        url: keptUrl(request.url),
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
      const { mimeType, statusText, protocol } = response;
      Object.assign(exchange, { mimeType, statusText, protocol, waitMs: Date.now() - exchange.startedAt });
      this.answered.emit(exchange);
    });
    session.on("Network.dataReceived", ({ requestId, dataLength }) => {
      const exchange = this.open.get(requestId);
      if (exchange && dataLength > 0) exchange.hasData = true;
    });
    session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
      this.#finish(requestId, { bytes: encodedDataLength, session });
    });
    session.on("Network.loadingFailed", ({ requestId, errorText, blockedReason }) => {
      this.#finish(requestId, { error: errorText || `blocked (${blockedReason})` });
    });
    this.#watchSockets(session);
    session.post("Network.enable", BUFFERS);
  }

  /** A socket is never among the `open` requests, as nothing should wait for it to end. */
  #watchSockets(session: CdpSession): void {
    const sockets = new Map<string, Exchange>();
    const update = (id: string, fields: Partial<Exchange>): unknown => Object.assign(sockets.get(id) ?? {}, fields);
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
      this.messaged.emit({ socket, chars: text.length - (oldest?.text.length ?? 0) });
    };
    session.on("Network.webSocketCreated", ({ requestId: id, url }) => {
      const facts = {
        type: "WebSocket",
        method: "GET",
        url: keptUrl(url),
        requestHeaders: {},
        hasBody: false,
      };
      const origin = { id, serial: ++this.serial, session, frameId: undefined, loaderId: "", startedAt: Date.now() };
      sockets.set(id, { ...facts, ...origin, messages: [] });
      if (sockets.size > MOST_SOCKETS) sockets.delete(sockets.keys().next().value as string);
      this.started.emit(sockets.get(id) as Exchange);
    });
    session.on("Network.webSocketHandshakeResponseReceived", ({ requestId, response }) => {
      const { status, statusText, headers, requestHeaders = {} } = response;
      update(requestId, { status, statusText, responseHeaders: headers, requestHeaders });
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

  #finish(id: string, ending: Partial<Exchange>): void {
    const exchange = this.open.get(id);
    if (!exchange) return;
    this.open.delete(id);
    this.finished.emit(Object.assign(exchange, ending, { durationMs: Date.now() - exchange.startedAt }));
  }
}
