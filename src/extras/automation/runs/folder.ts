import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import process from "node:process";
import { makeScratch, removeAllScratch } from "../../../../cdp/scratch.ts";
import { Failure } from "../../../base/errors.ts";
import { isRecord } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import { clip } from "../../../base/text.ts";
import type { Config } from "../../../policy/config.ts";
import { writeAtomically } from "../../../policy/paths.ts";
import { Artifacts, newArtifactId } from "../../../session/artifacts.ts";
import { Lock } from "../../../session/lock.ts";
import {
  hasEnded,
  type Request,
  RUN_FILE,
  type RunEvent,
  type RunRecord,
} from "../../../tools/automation/run_record.ts";
import { Journal, jsonPieces, type Span } from "./journal.ts";
import { REQUEST_FILE } from "./request.ts";

export type Fields = Record<string, unknown>;

/** The result's own fields so far, or one item of its list. */
type Piece = { fields: Fields; list?: string } | { index: number; item: Fields };

/** A result whose items are read only when they are asked for. */
export interface Result {
  fields: Fields;
  /** The field that the items belong in. */
  list?: string;
  count: number;
  items(from?: number): IteratorObject<Fields>;
}

/** Whether its items are pages, each of which has succeeded or failed by itself. */
export function isBatch({ list, fields }: Pick<Result, "list" | "fields">): boolean {
  return list !== undefined && isRecord(fields.summary) && "total" in fields.summary;
}

/** How long another process may take to finish the record of a run that it too has found dead. */
const MEND_MS = 10_000;

/** For each home that cannot be written: the folder that holds its runs while this process lives. */
const standIns = new Map<string, string>();

const runsOf = ({ home }: Config): string => standIns.get(home) ?? join(home, "runs");

export function makeRoomForRuns(config: Config): void {
  try {
    mkdirSync(runsOf(config), { recursive: true, mode: 0o700 });
    accessSync(runsOf(config), constants.W_OK);
  } catch {
    standIns.set(config.home, makeScratch());
    process.once("exit", removeAllScratch);
  }
}

export function interrupted(): Failure {
  return new Failure("RUN_INTERRUPTED", {
    message: "The run was interrupted: the axle that ran it has ended",
    hint: "It is not repeated. Check what it had done before you start it again",
    outcome: "unknown",
  });
}

/** One run on disk. Whoever holds its lock writes it, and any process of the same home may read it. */
export class RunFolder {
  readonly path: string;
  readonly events: Journal<RunEvent>;
  readonly pieces: Journal<Piece>;

  constructor(readonly config: Config, readonly id: string) {
    this.path = join(runsOf(config), id);
    this.events = new Journal(join(this.path, "events.jsonl"));
    this.pieces = new Journal(join(this.path, "results.jsonl"));
  }

  /** Newest first. */
  static async all(config: Config): Promise<RunFolder[]> {
    const names = await readdir(runsOf(config)).catch(() => []);
    return names.filter((name) => name.startsWith("run-")).sort().reverse().map((id) => new RunFolder(config, id));
  }

  /** Removes the runs that have expired, and the oldest beyond the limit. */
  static async sweep(config: Config): Promise<void> {
    const oldest = Date.now() - (config.keepMs ?? LIMITS.keepMs);
    for (const [index, folder] of (await RunFolder.all(config)).entries()) {
      if (index < LIMITS.keptRuns && parseInt(folder.id.split("-")[1] ?? "", 36) > oldest) continue;
      const endedAt = Date.parse(RUN_FILE.peek(folder.#record)?.endedAt ?? "");
      if (folder.#isHeld || (index < LIMITS.keptRuns && endedAt > oldest)) continue;
      await rm(folder.path, { recursive: true, force: true });
    }
  }

  get #record(): string {
    return join(this.path, "run.json");
  }

  get #isHeld(): boolean {
    return Lock.holder(join(this.path, "lock")) !== undefined;
  }

  get cancelAsked(): boolean {
    return existsSync(join(this.path, "cancel"));
  }

  /** Asks whichever process runs it to stop. */
  askCancel(): void {
    writeFileSync(join(this.path, "cancel"), "", { mode: 0o600 });
  }

  lock(): Promise<Lock | undefined> {
    return Lock.take(join(this.path, "lock"), MEND_MS);
  }

  write(record: RunRecord): Promise<void> {
    return RUN_FILE.write(this.#record, record);
  }

  keepRequest(request: Request): Promise<void> {
    return REQUEST_FILE.write(join(this.path, "request.json"), { request });
  }

  request(): Request | undefined {
    return REQUEST_FILE.read(join(this.path, "request.json"))?.request;
  }

  /** The record. That of a run whose process has died is first brought to its end. */
  async read(): Promise<RunRecord> {
    const record = this.#stored();
    if (hasEnded(record) || this.#isHeld) return record;
    using _ = await this.lock();
    const latest = this.#stored();
    if (hasEnded(latest)) return latest;
    const { message, data } = interrupted();
    return await this.finish({ ...latest, status: "failed", error: { message, ...data } });
  }

  result(): Result | undefined {
    const spans: Span[] = [];
    let head: { fields: Fields; list?: string } | undefined;
    let succeeded = 0;
    for (const [piece, span] of this.pieces.entries()) {
      if ("fields" in piece) head = piece;
      else {
        spans[piece.index] = span;
        if (piece.item.success) succeeded++;
      }
    }
    if (!head) return undefined;
    const present = spans.filter(Boolean);
    // Counted here, so that the figures agree with the items however the run ended.
    if (isBatch(head)) Object.assign(head.fields.summary as Fields, { succeeded, failed: present.length - succeeded });
    const items = (from = 0): IteratorObject<Fields> =>
      present.values().drop(from).map((span) => (this.pieces.at(span) as { item: Fields }).item);
    return { ...head, count: present.length, items };
  }

  /** Writes the whole result as an artifact, and then the last record. */
  async finish(record: RunRecord): Promise<RunRecord> {
    const ended = { ...record, endedAt: new Date().toISOString(), waiting: undefined };
    const result = this.result();
    if (result) {
      const [artifactId, path] = [newArtifactId("result"), join(this.path, "result.json")];
      const { fields, list, items } = result;
      await writeAtomically(path, list ? jsonPieces(fields, list, items()) : `${JSON.stringify(fields)}\n`, 0o600);
      if (!standIns.has(this.config.home)) {
        await new Artifacts(this.config).add(artifactId, path, true);
        ended.artifactIds = [artifactId, ...record.artifactIds];
      }
    }
    await this.write(ended);
    return ended;
  }

  #stored(): RunRecord {
    const record = /^run-[\w-]{1,60}$/.test(this.id) ? RUN_FILE.read(this.#record) : undefined;
    const expired = Date.parse(record?.endedAt ?? "") + (this.config.keepMs ?? LIMITS.keepMs) <= Date.now();
    if (record && !expired) return record;
    throw new Failure("RUN_NOT_FOUND", {
      message: `Cannot find the run ${JSON.stringify(clip(this.id, 60))}: it has expired, or never was`,
      hint: "runs_list shows the runs",
    });
  }
}
