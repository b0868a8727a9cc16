import { Progress } from "./progress.ts";

export interface Download {
  /** How long the server may stay silent. */
  stallMs: number;
  progress?: boolean;
  onChunk(chunk: Uint8Array): void;
}

/** Fetches `url`, and rejects unless all of it arrived. */
export async function download(url: string, { stallMs, progress, onChunk }: Download): Promise<void> {
  const abort = new AbortController();
  const stalled = new Error(`the server sent nothing for ${stallMs} ms`);
  const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => abort.abort(stalled), stallMs);
  let timer = watch();
  try {
    // With no encoding, the length that is announced is the length that is counted.
    const response = await fetch(url, { signal: abort.signal, headers: { "accept-encoding": "identity" } });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const total = Number(response.headers.get("content-length")) || 0;
    using bar = progress ? new Progress(total) : undefined;
    let bytes = 0;
    for await (const chunk of response.body) {
      clearTimeout(timer);
      onChunk(chunk);
      bytes += chunk.length;
      bar?.update(bytes);
      timer = watch();
    }
    if (bytes < total) throw new Error(`only ${bytes} of ${total} bytes arrived`);
  } catch (error) {
    throw abort.signal.aborted ? stalled : error;
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}
