import { call } from "../api.ts";
import type { Child } from "../types.ts";
import { button, card, code, empty, h, heading } from "../ui.ts";

interface Chunk {
  mimeType: string;
  encoding: "utf8" | "base64";
  data: string;
  totalSize: number;
  nextOffset: number;
  complete: boolean;
}

const SHOWN_BYTES = 20 * 1024 * 1024;

/** One artifact: a picture or text is shown, and anything can be downloaded. */
export async function artifactPage(signal: AbortSignal, id = ""): Promise<Child[]> {
  const read = (offset: number): Promise<Chunk> => call<Chunk>("artifacts_get", { artifact_id: id, offset });
  const first = await read(0);
  const { mimeType, totalSize } = first;

  async function whole(type: string): Promise<Blob> {
    const parts: BlobPart[] = [];
    for (let chunk = first;; chunk = await read(chunk.nextOffset)) {
      signal.throwIfAborted();
      parts.push(chunk.encoding === "utf8" ? chunk.data : Uint8Array.from(atob(chunk.data), (it) => it.charCodeAt(0)));
      if (chunk.complete) return new Blob(parts, { type });
    }
  }

  async function download(): Promise<void> {
    // Under its own type, a page that was downloaded could be opened with the console's origin.
    const href = URL.createObjectURL(await whole("application/octet-stream"));
    const ending = mimeType === "text/plain" ? "txt" : /\/(\w{2,4})(\+|$)/.exec(mimeType)?.[1];
    h("a", { href, download: ending ? `${id}.${ending}` : id }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function preview(): Promise<Child[]> {
    if (mimeType.startsWith("image/") && totalSize <= SHOWN_BYTES) {
      const [image, reader] = [h("img", { alt: `The picture ${id}` }), new FileReader()];
      reader.onload = () => image.src = String(reader.result);
      reader.readAsDataURL(await whole(mimeType));
      return [h("div", { class: "screen" }, image)];
    }
    if (first.encoding !== "utf8") return [empty("This file cannot be shown here. Download it to open it.")];
    let content: unknown = first.data;
    try {
      if (mimeType.endsWith("json")) content = JSON.parse(first.data);
    } catch {
      // It is cut short or is not JSON, and is shown as it is.
    }
    return [code(content), !first.complete && h("small", {}, "This is the start. Download it for the rest.")];
  }

  const errors = h("div", { class: "errors" });
  const lead = `${id}, ${mimeType}, ${totalSize.toLocaleString()} bytes`;
  return [
    heading("Artifact", lead, button("Download", errors, download, "primary")),
    errors,
    card("Content", ...await preview()),
  ];
}
