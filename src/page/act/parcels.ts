import mime from "mime";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { ignore } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { World } from "../../../cdp/world.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { CHUNK_BYTES, CHUNKS_AHEAD } from "../../base/limits.ts";
import { quote } from "../../base/text.ts";
import type { Upload } from "../../policy/uploads.ts";
import { inParcels } from "../remote.ts";
import type { Action } from "./action.ts";
import type { Courier } from "./uploading.ts";

/** Sends the files' bytes into a document, and makes sure that all have arrived before the page sees any. */
async function send(paths: string[], doc: Doc, { deadline }: Action): Promise<void> {
  const page = inParcels(doc, deadline);
  const stats = await Promise.all(paths.map((path) => stat(path)));
  const underway = [page.begin(paths.length)];
  for (const [file, path] of paths.entries()) {
    let piece = 0;
    for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
      underway.push(page.add(file, piece++, chunk.toString("base64")));
      for (const call of underway) call.catch(ignore);
      await World.of(doc).sent();
      if (underway.length >= CHUNKS_AHEAD) await underway.shift();
    }
  }
  const parcels = paths.map((path, index) => ({
    name: basename(path),
    type: mime.getType(path) ?? "",
    lastModified: Math.floor(stats[index]?.mtimeMs ?? 0),
  }));
  const [sizes] = await Promise.all([page.seal(parcels), ...underway]);
  const short = parcels.find((_, index) => sizes[index] !== stats[index]?.size);
  if (!short) return;
  page.begin(0).catch(ignore);
  throw new Failure("EXECUTION_ERROR", {
    message: `Cannot upload ${quote(short.name)}: it did not reach the browser whole`,
    hint: "The file may have changed meanwhile, or the browser may have no room for it",
  });
}

/** For a browser that cannot see our disk. */
export function throughLink(uploads: Upload[]): Courier {
  // No script can make a file that has a relative path, or a dropped folder.
  if (uploads.some(({ files }) => files)) {
    throw invalid(
      "Cannot give a folder to a browser that runs elsewhere: it takes folders only from its own disk",
      "Give the files, if the page takes them, or use a browser that axle starts",
    );
  }
  const paths = uploads.map(({ path }) => path);
  return {
    uploads,

    async give(action, input) {
      await send(paths, input.doc, action);
      await action.input(() => inParcels(input.doc, action.deadline).give(input));
    },

    async drop(action, { handle }) {
      const page = inParcels(handle.doc, action.deadline);
      await send(paths, handle.doc, action);
      const point = await page.middleOf(handle);
      await page.drag("dragover", ...point);
      await action.settle();
      const isWanted = await page.drag("dragover", ...point);
      await (isWanted ? action.input(() => page.drag("drop", ...point)) : page.drag("dragleave", ...point));
      return isWanted;
    },
  };
}
