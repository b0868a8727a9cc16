import { Buffer } from "node:buffer";
import {
  createReadStream,
  createWriteStream,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { Readable, Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { crc32, createInflateRaw } from "node:zlib";

interface Entry {
  name: string;
  kind: "file" | "folder" | "link";
  executable: boolean;
  deflated: boolean;
  crc: number;
  packedSize: number;
  size: number;
  headerAt: number;
}

const END_RECORD = Buffer.from("PK\x05\x06", "latin1");
const END_RECORD_BYTES = 22;
const CENTRAL_HEADER = 0x02014b50;
const [STORED, DEFLATED] = [0, 8];
const [TYPE_BITS, LINK_TYPE] = [0o170000, 0o120000];

async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const buffer = Buffer.alloc(length);
  const { bytesRead } = await file.read(buffer, 0, length, position);
  if (bytesRead < length) throw new Error("the archive is cut short");
  return buffer;
}

/** Reads the central directory, the only place that has file modes. */
async function entriesOf(file: FileHandle): Promise<Entry[]> {
  const { size } = await file.stat();
  const tailBytes = Math.min(size, END_RECORD_BYTES + 0xffff);
  const tail = await readAt(file, size - tailBytes, tailBytes);
  const end = tail.lastIndexOf(END_RECORD);
  if (end < 0 || end + END_RECORD_BYTES > tailBytes) throw new Error("it is not a complete zip archive");
  const [count, bytes, start] = [tail.readUInt16LE(end + 10), tail.readUInt32LE(end + 12), tail.readUInt32LE(end + 16)];
  if (start + bytes > size) throw new Error("the archive is damaged, or in zip64 format");

  const directory = await readAt(file, start, bytes);
  const entries: Entry[] = [];
  for (let at = 0; entries.length < count;) {
    if (at + 46 > bytes || directory.readUInt32LE(at) !== CENTRAL_HEADER) throw new Error("the archive is damaged");
    const nameEnd = at + 46 + directory.readUInt16LE(at + 28);
    const name = directory.toString("utf8", at + 46, nameEnd);
    const [method, mode] = [directory.readUInt16LE(at + 10), directory.readUInt16LE(at + 40)];
    if (method !== STORED && method !== DEFLATED) throw new Error(`${name} is packed by an unknown method`);
    entries.push({
      name,
      kind: name.endsWith("/") ? "folder" : (mode & TYPE_BITS) === LINK_TYPE ? "link" : "file",
      executable: (mode & 0o111) !== 0,
      deflated: method === DEFLATED,
      crc: directory.readUInt32LE(at + 16),
      packedSize: directory.readUInt32LE(at + 20),
      size: directory.readUInt32LE(at + 24),
      headerAt: directory.readUInt32LE(at + 42),
    });
    at = nameEnd + directory.readUInt16LE(at + 30) + directory.readUInt16LE(at + 32);
  }
  return entries;
}

function verifier({ name, size, crc }: Entry): Transform {
  let [bytes, sum] = [0, 0];
  const damaged = (): Error => new Error(`${name} is damaged`);
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      bytes += chunk.length;
      sum = crc32(chunk, sum);
      done(bytes > size ? damaged() : null, chunk);
    },
    flush: (done) => done(bytes === size && sum === crc ? null : damaged()),
  });
}

async function extract(archive: string, file: FileHandle, entry: Entry, path: string): Promise<void> {
  const header = await readAt(file, entry.headerAt, 30);
  const start = entry.headerAt + 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
  const empty = entry.packedSize === 0;
  await pipeline([
    empty ? Readable.from([]) : createReadStream(archive, { start, end: start + entry.packedSize - 1 }),
    ...entry.deflated && !empty ? [createInflateRaw({ chunkSize: 1 << 20 })] : [],
    verifier(entry),
    createWriteStream(path, { flags: "wx", mode: entry.executable ? 0o755 : 0o644 }),
  ]);
}

function leadsInto(folder: string, link: string): boolean {
  try {
    return (realpathSync(link) + sep).startsWith(realpathSync(folder) + sep);
  } catch {
    return false;
  }
}

/** Unpacks `archive`, whose entries must all lie in the folder `top`, as `into/top`. */
export async function unzip(archive: string, top: string, into: string): Promise<void> {
  const file = await open(archive);
  const links: string[] = [];
  try {
    for (const entry of await entriesOf(file)) {
      const parts = entry.name.split(/[\\/]/);
      if (parts[0] !== top || parts.includes("..")) throw new Error(`${entry.name} lies outside ${top}`);
      const path = join(into, ...parts);
      mkdirSync(entry.kind === "folder" ? path : dirname(path), { recursive: true });
      if (entry.kind !== "folder") await extract(archive, file, entry, path);
      if (entry.kind === "link") links.push(path);
    }
  } finally {
    await file.close();
  }
  // Until now each link was a file that held its target, so nothing can have been written through one.
  for (const link of links) {
    const target = readFileSync(link, "utf8");
    rmSync(link);
    symlinkSync(target, link);
  }
  const stray = links.find((link) => !leadsInto(join(into, top), link));
  if (stray) throw new Error(`the link ${stray.slice(into.length + 1)} leads outside ${top}`);
}
