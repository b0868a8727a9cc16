import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import type { Config } from "../policy/config.ts";
import { isTooWide } from "../policy/paths.ts";
import type { Request } from "./jsonrpc.ts";
import type { Peer } from "./peer.ts";

const ANSWER_MS = 2000;
const ID = "axle-roots-";

function foldersIn(roots: unknown): string[] {
  return (Array.isArray(roots) ? roots : []).flatMap((root) => {
    try {
      const path = fileURLToPath(root.uri);
      return statSync(path).isDirectory() && !isTooWide(path) ? [path] : [];
    } catch {
      return [];
    }
  });
}

/** Takes an MCP client's roots for the file roots, where the user has named none. */
export class ClientRoots {
  readonly #atStart: Config;
  #offered = false;
  #asked = 0;
  #listing: PromiseWithResolvers<void> | undefined;

  constructor(readonly config: Config, readonly peer: Pick<Peer, "notify">) {
    this.#atStart = { ...config };
  }

  /** Gives a promise if the request must wait for the roots. */
  hear({ method, params }: Request): Promise<unknown> | undefined {
    if (method === "initialize") {
      this.#offered = !this.config.rootsGiven &&
        !!(params as { capabilities?: { roots?: object } } | undefined)?.capabilities?.roots;
    }
    if (this.#offered && /^notifications\/(initialized|roots\/list_changed)$/.test(method)) {
      this.#listing ??= Promise.withResolvers();
      this.peer.notify({ jsonrpc: "2.0", id: ID + ++this.#asked, method: "roots/list" });
    }
    const listing = method === "tools/call" && this.#listing;
    if (!listing) return undefined;
    return Deadline.run(ANSWER_MS, (deadline) => deadline.race(listing.promise)).catch(ignore).then(() => {
      if (this.#listing === listing) this.#listing = undefined;
    });
  }

  answered({ id, result }: Record<string, unknown>): void {
    if (id !== ID + this.#asked) return;
    const folders = foldersIn((result as { roots?: unknown } | undefined)?.roots);
    const { cwd, fileRoots, fileRoots: [first = ""], downloadDir, artifactDir } = this.#atStart;
    const [root] = folders;
    // Folders that the user has named stay.
    const moved = (folder: string, name: string): string =>
      root && folder === join(first, name) ? join(root, name) : folder;
    Object.assign(this.config, {
      cwd: root ?? cwd,
      fileRoots: root ? folders : fileRoots,
      downloadDir: moved(downloadDir, "axle-downloads"),
      artifactDir: moved(artifactDir, "axle-artifacts"),
    });
    this.#listing?.resolve();
  }
}
