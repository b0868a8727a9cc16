import { useEffect, useState } from "preact/hooks";
import { tryJson } from "../../../base/json.ts";
import { call } from "../api.ts";
import { useAttempt, useCall } from "../hooks.ts";
import type { PageProps } from "../types.ts";
import { Button, Card, Code, Empty, Heading, Problem, Unread, type View } from "../ui.tsx";

interface Chunk {
  filename: string;
  mimeType: string;
  encoding: "utf8" | "base64";
  data: string;
  totalSize: number;
  nextOffset: number;
  complete: boolean;
}

const SHOWN_BYTES = 20 * 1024 * 1024;

async function whole(id: string, first: Chunk, type: string): Promise<Blob> {
  const parts: BlobPart[] = [];
  for (let chunk = first;; chunk = await call<Chunk>("artifacts_get", { artifact_id: id, offset: chunk.nextOffset })) {
    parts.push(chunk.encoding === "utf8" ? chunk.data : Uint8Array.from(atob(chunk.data), (it) => it.charCodeAt(0)));
    if (chunk.complete) return new Blob(parts, { type });
  }
}

async function download(id: string, first: Chunk): Promise<void> {
  // Under its own type, a page that was downloaded could be opened with the console's origin.
  const href = URL.createObjectURL(await whole(id, first, "application/octet-stream"));
  Object.assign(document.createElement("a"), { href, download: first.filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function Picture({ id, first }: { id: string; first: Chunk }): View {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const reader = Object.assign(new FileReader(), { onload: () => setSource(String(reader.result)) });
    whole(id, first, first.mimeType).then((blob) => reader.readAsDataURL(blob));
  }, []);
  return (
    <div class="screen">
      <img alt={`The picture ${id}`} src={source} />
    </div>
  );
}

function Content({ id, first }: { id: string; first: Chunk }): View {
  const { mimeType, totalSize, encoding, data, complete } = first;
  if (mimeType.startsWith("image/") && totalSize <= SHOWN_BYTES) return <Picture id={id} first={first} />;
  if (encoding !== "utf8") return <Empty>This file cannot be shown here. Download it to open it.</Empty>;
  return (
    <>
      <Code value={mimeType.endsWith("json") && tryJson(data) || data} />
      {!complete && <small>This is the start. Download it for the rest.</small>}
    </>
  );
}

/** One artifact: a picture or text is shown, and anything can be downloaded. */
export function ArtifactPage({ id = "" }: PageProps): View {
  const [first, unread] = useCall<Chunk>("artifacts_get", { artifact_id: id });
  const { busy, error, attempt } = useAttempt();
  if (!first) return <Unread what="artifact" error={unread} />;
  const { filename, mimeType, totalSize } = first;
  return (
    <>
      <Heading title={filename} lead={`${id}, ${mimeType}, ${totalSize.toLocaleString()} bytes`}>
        <Button look="primary" busy={busy} act={() => attempt(() => download(id, first))}>Download</Button>
      </Heading>
      <Problem error={error} />
      <Card title="Content">
        <Content id={id} first={first} />
      </Card>
    </>
  );
}
