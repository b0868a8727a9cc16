import { randomBytes } from "node:crypto";
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { extname, join } from "node:path";
import * as v from "valibot";
import { ignore } from "../../cdp/errors.ts";
import { Failure } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { clip } from "../base/text.ts";
import type { Config } from "../policy/config.ts";
import type { FileKind } from "../policy/file_kinds.ts";
import { isNamedOutput, writablePath, writeAtomically } from "../policy/paths.ts";
import { Stored } from "./stored.ts";

export const Artifact = v.object({ artifactId: v.string(), path: v.string(), bytes: v.number() });
export type Artifact = v.InferOutput<typeof Artifact>;

const Entry = v.object({
  path: v.string(),
  mimeType: v.string(),
  bytes: v.number(),
  modifiedAt: v.number(),
  expiresAt: v.number(),
  /** axle chose the file's place, so the file goes with the entry. */
  owned: v.boolean(),
});
type Entry = v.InferOutput<typeof Entry>;
const ARTIFACT_FILE = new Stored(1, Entry);

const SWEEP_MS = 60_000;
const TYPES: Record<string, string> = {
  ".csv": "text/csv",
  ".har": "application/json",
  ".html": "text/html",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".json": "application/json",
  ".md": "text/markdown",
  ".mp4": "video/mp4",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".txt": "text/plain",
  ".webp": "image/webp",
  ".xml": "text/xml",
  ".zip": "application/zip",
};

const KINDS: Record<string, FileKind> = { pdf: "PDF", har: "HAR file", mp4: "video", json: "trace" };

/** For each home: when it was last swept, and how much has been added since. */
const sweeps = new Map<string, { at: number; bytes: number }>();

export const newArtifactId = (kind: string): string => `${kind}-${randomBytes(6).toString("hex")}`;

/** A file that has been changed or replaced, perhaps by a link, is no longer the artifact. */
function isIntact({ path, bytes, modifiedAt }: Entry): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isFile() === true && stats.size === bytes && Math.floor(stats.mtimeMs) === modifiedAt;
}

/** The index of the files that tools and runs have made, which any later process of the same home can read. */
export class Artifacts {
  readonly #folder: string;

  constructor(readonly config: Pick<Config, "home" | "keepMs" | "artifactBytes">) {
    this.#folder = join(config.home, "artifacts");
  }

  async add(id: string, path: string, owned: boolean, extension: string = extname(path)): Promise<void> {
    const { keepMs = LIMITS.keepMs, artifactBytes = LIMITS.artifactBytes } = this.config;
    const { size: bytes, mtimeMs } = lstatSync(path);
    const mimeType = TYPES[extension.toLowerCase()] ?? "application/octet-stream";
    const entry = { path, mimeType, bytes, modifiedAt: Math.floor(mtimeMs), expiresAt: Date.now() + keepMs, owned };
    await ARTIFACT_FILE.write(this.#pathOf(id), entry);
    const last = sweeps.get(this.#folder) ?? { at: 0, bytes: 0 };
    last.bytes += owned ? bytes : 0;
    if (Date.now() - last.at < Math.min(SWEEP_MS, keepMs) && last.bytes < artifactBytes / 100) return;
    sweeps.set(this.#folder, { at: Date.now(), bytes: 0 });
    await this.#sweep(id, artifactBytes);
  }

  get(id: string): Entry {
    const entry = /^[\w-]{1,100}$/.test(id) ? ARTIFACT_FILE.read(this.#pathOf(id)) : undefined;
    const expired = !entry || entry.expiresAt <= Date.now();
    if (!expired && isIntact(entry)) return entry;
    throw new Failure("ARTIFACT_NOT_FOUND", {
      message: `Cannot find the artifact ${JSON.stringify(clip(id, 60))}: ${
        expired ? "it has expired, or never was" : "its file has been changed or removed"
      }`,
      hint: "Ids come from screenshots, PDFs, downloads and runs",
    });
  }

  /** Whether a file is as a tool left it. */
  hasMade(path: string): boolean {
    return existsSync(path) && this.#entries().some((entry) => entry.path === path && isIntact(entry));
  }

  #entries(): (Entry & { id: string })[] {
    return (existsSync(this.#folder) ? readdirSync(this.#folder) : []).filter((name) => name.endsWith(".json")).flatMap(
      (name) => {
        const entry = ARTIFACT_FILE.peek(join(this.#folder, name));
        return entry ? [{ ...entry, id: name.slice(0, -".json".length) }] : [];
      },
    );
  }

  #pathOf(id: string): string {
    return join(this.#folder, `${id}.json`);
  }

  /** Removes what has expired, and then the oldest until the rest fits. */
  async #sweep(spared: string, room: number): Promise<void> {
    for (const entry of this.#entries().sort((a, b) => b.modifiedAt - a.modifiedAt)) {
      if (entry.owned) room -= entry.bytes;
      if (entry.id === spared || (entry.expiresAt > Date.now() && (room >= 0 || !entry.owned))) continue;
      if (entry.owned && isIntact(entry)) await rm(entry.path, { force: true });
      await rm(this.#pathOf(entry.id), { force: true });
    }
  }
}

export interface Destination {
  /** Omitted: a new file in the artifact folder. */
  path?: string;
  overwrite?: boolean;
}

/**
 * Refuses a bad destination before any work is done. The function that comes back writes the file. `mayKeep`: the
 * caller can take the bytes themselves, so a file with no name and no place to go is not saved, and has an empty path.
 */
export function planArtifact(
  config: Config,
  { path: wanted, overwrite }: Destination,
  kind: string,
  extension: string,
): (data: Parameters<typeof writeAtomically>[1], mayKeep?: boolean) => Promise<Artifact> {
  const artifactId = newArtifactId(kind);
  const fileKind = KINDS[extension] ?? "picture";
  const isOwnPicture = (path: string): boolean =>
    fileKind === "picture" && isNamedOutput(config, path) &&
    new Artifacts(config).hasMade(writablePath(config, path, fileKind, true));
  let replaces = false;
  const resolve = (): string => {
    if (!wanted) return join(config.artifactDir, `${artifactId}.${extension}`);
    replaces = overwrite || isOwnPicture(wanted);
    return writablePath(config, wanted, fileKind, replaces);
  };
  resolve();
  return async (data, mayKeep) => {
    const unsaved = { artifactId: "", path: "", bytes: data instanceof Uint8Array ? data.length : 0 };
    if (config.edge) return unsaved;
    // A file may have appeared in the meantime.
    const path = resolve();
    try {
      await writeAtomically(path, data, undefined, replaces);
    } catch (error) {
      if (wanted || !mayKeep) throw error;
      return unsaved;
    }
    // With a home that cannot be written, the file is still there by its path.
    await new Artifacts(config).add(artifactId, path, !wanted, `.${extension}`).catch(ignore);
    return { artifactId, path, bytes: lstatSync(path).size };
  };
}
