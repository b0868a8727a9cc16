import type { Readable, Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { Deadline } from "../../cdp/deadline.ts";
import { Failure, invalid } from "../base/errors.ts";
import { isRecord } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import {
  type Answer,
  answerFor,
  type Id,
  idAtEnds,
  INVALID_REQUEST,
  isId,
  PARSE_ERROR,
  refusal,
  type Request,
  SHAPE_HINT,
  toRequest,
} from "./jsonrpc.ts";
import { LineSplitter, type Oversized } from "./lines.ts";

export interface Handler {
  /** Called in arrival order. `deadline` ends when the request is cancelled. `undefined`: send nothing. */
  answer(request: Request, deadline: Deadline): Promise<Answer | undefined>;
  /** No more requests will come: end those that would never finish by themselves. */
  inputEnded(): void;
  /** Hears the answer to a request of ours. */
  answered?(message: Record<string, unknown>): void;
}

interface Call {
  id: Id | undefined;
  deadline: Deadline;
  silent: boolean;
}

const LINES_AT_ONCE = 32;

function serialize(id: Id, answer: Answer): string {
  try {
    return JSON.stringify({ jsonrpc: "2.0", id, ...answer });
  } catch (error) {
    return serialize(id, answerFor(error));
  }
}

/** The serving end of JSON-RPC 2.0 on a pair of byte streams, one message a line. */
export class Peer {
  readonly #calls = new Set<Call>();
  readonly #unanswered = new Set<Promise<void>>();
  #flushed: Promise<unknown> = Promise.resolve();
  #abandoned = false;
  #unreadChars = 0;
  #congestion: PromiseWithResolvers<void> | undefined;

  constructor(readonly input: Readable, readonly output: Writable, readonly maxBytes: number = LIMITS.messageBytes) {}

  /** Resolves when input has ended and every answer is written out, or as soon as nobody reads the output. */
  serve(handler: Handler): Promise<void> {
    const waiting: (string | Oversized)[] = [];
    let waitingChars = 0;
    let pumping: Promise<void> | undefined;
    const pump = async (): Promise<void> => {
      for (let taken = 0; taken < waiting.length && !this.#abandoned; taken++) {
        // Quick answers are written in between, which shows whether anyone reads them.
        if (taken > 0 && taken % LINES_AT_ONCE === 0) await setImmediate();
        while (this.#congestion) await this.#congestion.promise;
        const line = waiting[taken] as string | Oversized;
        waiting[taken] = "";
        waitingChars -= typeof line === "string" ? line.length : 0;
        if (waitingChars < this.maxBytes) this.input.resume();
        const answered = this.#receive(line, handler).finally(() => this.#unanswered.delete(answered));
        this.#unanswered.add(answered);
      }
      waiting.length = 0;
    };
    const lines = new LineSplitter(this.maxBytes, (line) => {
      waiting.push(line);
      waitingChars += typeof line === "string" ? line.length : 0;
      if (waitingChars >= this.maxBytes) this.input.pause();
    });
    const start = (): unknown =>
      pumping ??= pump().then(() => (pumping = undefined, waiting.length > 0 && start(), undefined));
    return new Promise((resolve) => {
      const finish = async (): Promise<void> => {
        lines.endLine();
        for (start(); pumping;) await pumping;
        handler.inputEnded();
        await Promise.all(this.#unanswered);
        await this.#flushed;
        resolve();
      };
      this.output.on("error", () => {
        this.abandon();
        resolve();
      });
      this.input.on("data", (chunk: Uint8Array) => (lines.push(chunk), start()));
      this.input.once("end", finish).once("close", finish).on("error", finish);
    });
  }

  /** While the other end is behind with reading: resolves once it has caught up. */
  readonly congestion = (): Promise<void> | undefined => this.#congestion?.promise;

  /** Sends a message that answers no request. */
  notify(message: object): void {
    this.#write(`${JSON.stringify(message)}\n`);
  }

  /** Cancels every call, and neither reads nor writes any more. */
  abandon(): void {
    this.#abandoned = true;
    for (const call of this.#calls) this.#cancel(call);
    this.#noteUnread(-this.#unreadChars);
  }

  #noteUnread(chars: number): void {
    this.#unreadChars += chars;
    if (this.#unreadChars > LIMITS.unreadChars) this.#congestion ??= Promise.withResolvers();
    else this.#congestion = void this.#congestion?.resolve();
  }

  async #receive(line: string | Oversized, handler: Handler): Promise<void> {
    if (typeof line !== "string") {
      const message = `Cannot accept a message of ${line.bytes} bytes: the limit is ${this.maxBytes}`;
      return this.#refuseSize(idAtEnds(line.head, line.tail), message);
    }
    let parsed: unknown;
    try {
      parsed = JSON.parse(line);
    } catch (error) {
      const reason = (error as Error).message.slice(0, 120).toWellFormed();
      return this.#refuse(null, invalid(`Cannot parse the line as JSON: ${reason}`, SHAPE_HINT), PARSE_ERROR);
    }
    if (Array.isArray(parsed)) return await this.#batch(parsed, handler);
    const response = await this.#respond(parsed, handler);
    if (response) this.#write(`${response}\n`);
  }

  async #batch(messages: unknown[], handler: Handler): Promise<void> {
    const { length } = messages;
    if (length === 0) return this.#refuse(null, invalid("Invalid request: the batch is empty", SHAPE_HINT));
    if (length > LIMITS.queuedCalls) {
      return this.#refuseSize(null, `Cannot accept a batch of ${length} calls: the limit is ${LIMITS.queuedCalls}`);
    }
    const responses = (await Promise.all(messages.map((message) => this.#respond(message, handler)))).filter(Boolean);
    // Joined, large replies could pass the longest string that the engine allows.
    responses.forEach((response, index) => this.#write(`${index === 0 ? "[" : ","}${response}`));
    if (responses.length > 0) this.#write("]\n");
  }

  async #respond(message: unknown, handler: Handler): Promise<string | undefined> {
    const members = isRecord(message) ? message : {};
    // Answering an answer could go on for ever.
    if (!("method" in members) && ("result" in members || "error" in members)) return void handler.answered?.(members);
    const request = toRequest(message);
    if (request instanceof Failure) {
      return serialize(isId(members.id) ? members.id : null, refusal(request, INVALID_REQUEST));
    }
    const answer = this.#cancellation(request) ?? await this.#run(request, handler);
    return answer && request.id !== undefined ? serialize(request.id, answer) : undefined;
  }

  async #run(request: Request, handler: Handler): Promise<Answer | undefined> {
    const call = { id: request.id, deadline: new Deadline(Infinity), silent: false };
    this.#calls.add(call);
    const answer = await handler.answer(request, call.deadline).catch(answerFor);
    this.#calls.delete(call);
    return call.silent ? undefined : answer;
  }

  /** Carries out `request` if it is a cancellation. */
  #cancellation({ method, params }: Request): Answer | undefined {
    // MCP forbids an answer to a cancelled request; the language server convention requires one.
    const silent = method === "notifications/cancelled";
    if (!silent && method !== "$/cancelRequest") return undefined;
    const id = isRecord(params) ? params.requestId ?? params.id : undefined;
    const calls = id === undefined ? [] : [...this.#calls].filter((call) => call.id === id);
    for (const call of calls) {
      call.silent = silent;
      this.#cancel(call);
    }
    return { result: { canceled: calls.length > 0 } };
  }

  #cancel({ deadline }: Call): void {
    const hint = "Take a snapshot to see how far it got";
    deadline.end(new Failure("CANCELED", { message: "The call was cancelled", hint }));
  }

  #refuseSize(id: Id, message: string): void {
    this.#refuse(id, new Failure("LIMIT_EXCEEDED", { message, hint: "Send it in smaller parts" }));
  }

  #refuse(id: Id, failure: Failure, code: number = INVALID_REQUEST): void {
    this.#write(`${serialize(id, refusal(failure, code))}\n`);
  }

  #write(text: string): void {
    if (this.#abandoned) return;
    const { length } = text;
    this.#noteUnread(length);
    this.#flushed = new Promise((resolve) => this.output.write(text, resolve)).then(() => this.#noteUnread(-length));
  }
}
