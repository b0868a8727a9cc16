import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { createWriteStream, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { Writable } from "node:stream";

const [TYPE_BITS, LINK_TYPE] = [0o170000, 0o120000];

function leadsInto(folder: string, link: string): boolean {
  try {
    return (realpathSync(link) + sep).startsWith(realpathSync(folder) + sep);
  } catch {
    return false;
  }
}

/** Unpacks `archive`, whose entries must all lie in the folder `top`, as `into/top`. */
export async function unzip(archive: string, top: string, into: string): Promise<void> {
  const links: string[] = [];
  const reader = new ZipReader(new Uint8ArrayReader(readFileSync(archive)), {
    useWebWorkers: false,
    checkSignature: true,
  });
  for (const entry of await reader.getEntries()) {
    const parts = entry.filename.split(/[\\/]/);
    if (parts[0] !== top || parts.includes("..")) throw new Error(`${entry.filename} lies outside ${top}`);
    const [path, mode] = [join(into, ...parts), entry.externalFileAttributes >>> 16];
    mkdirSync(entry.directory ? path : dirname(path), { recursive: true });
    if (entry.directory) continue;
    const file = createWriteStream(path, { flags: "wx", mode: mode & 0o111 ? 0o755 : 0o644 });
    await entry.getData(Writable.toWeb(file) as WritableStream).catch((error) => {
      throw new Error(`${entry.filename} is damaged: ${error.message}`);
    });
    if ((mode & TYPE_BITS) === LINK_TYPE) links.push(path);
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
