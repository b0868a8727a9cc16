import * as dom from "../dom/dom.ts";

// Files that arrive through the protocol, for a browser that cannot see axle's disk.

export interface Parcel {
  name: string;
  type: string;
  lastModified: number;
}

/** Blobs live outside the page's heap, and move to the browser's disk when they are many. */
let pieces: Blob[][] = [];
let files: File[] = [];
let over: Element | undefined;

export function begin(count: number): void {
  [pieces, files, over] = [Array.from({ length: count }, () => []), [], undefined];
}

export function add(file: number, piece: number, base64: string): void {
  (pieces[file] as Blob[])[piece] = new Blob([Uint8Array.fromBase64(base64)]);
}

/** Puts the files together, and gives the size of each. A browser with no room for one says so only when it is read. */
export function seal(parcels: Parcel[]): Promise<number[]> {
  files = parcels.map(({ name, ...options }, index) => new File(pieces[index] ?? [], name, options));
  pieces = [];
  return Promise.all(files.map((file) => file.slice(-1).arrayBuffer().then(() => file.size, () => -1)));
}

function transfer(): DataTransfer {
  const data = new DataTransfer();
  for (const file of files) data.items.add(file);
  return data;
}

export function give(input: HTMLInputElement): void {
  input.files = transfer().files;
  files = [];
  input.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Drags the files to a point of the document, or ends that, and says whether the page has asked for them. */
export function drag(type: "dragover" | "drop" | "dragleave", clientX: number, clientY: number): boolean {
  const init = { bubbles: true, cancelable: true, composed: true, clientX, clientY, dataTransfer: transfer() };
  const send = (kind: string, to: Element | undefined): boolean =>
    to?.dispatchEvent(new DragEvent(kind, init)) === false;
  const under = type === "dragover" ? dom.elementAt(clientX, clientY) ?? undefined : over;
  if (under !== over) {
    send("dragenter", under);
    send("dragleave", over);
    over = under;
  }
  const wanted = send(type, over);
  if (type !== "dragover") files = [];
  return wanted;
}

export function middleOf(element: Element): [number, number] {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const middle = (from: number, to: number, most: number): number => (Math.max(from, 0) + Math.min(to, most)) / 2;
  return [middle(left, right, innerWidth), middle(top, bottom, innerHeight)];
}
