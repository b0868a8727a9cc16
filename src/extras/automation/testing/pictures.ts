import { convertIndexedToRgb, decode, encode } from "fast-png";
import pixelmatch from "pixelmatch";
import type { Rect } from "../../../../cdp/geometry.ts";

// Comparing pictures.

/** Four bytes a pixel. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array;
}

/** A region of this colour counts in no comparison. */
const MASKED = [255, 0, 255, 255];
/** How far two colours may be apart, of 1. It leaves room for how text is smoothed. */
const COLOUR_DISTANCE = 0.05;
const CELL_PX = 16;

export function bitmapOf(png: Uint8Array): Bitmap {
  const image = decode(png);
  const { width, height, palette, depth } = image;
  const [source, channels] = palette
    ? [convertIndexedToRgb(image), palette[0]?.length ?? 3]
    : [image.data, image.channels];
  const [data, shift] = [new Uint8Array(width * height * 4).fill(255), depth === 16 ? 8 : 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let part = 0; part < 3; part++) {
      data[pixel * 4 + part] = (source[pixel * channels + (channels < 3 ? 0 : part)] as number) >> shift;
    }
  }
  return { width, height, data };
}

export const pngOf = (bitmap: Bitmap): Uint8Array => encode(bitmap);

export function mask(bitmap: Bitmap, regions: Rect[]): Bitmap {
  const { width, height, data } = bitmap;
  for (const it of regions) {
    for (let y = Math.max(0, Math.floor(it.y)); y < Math.min(height, it.y + it.height); y++) {
      for (let x = Math.max(0, Math.floor(it.x)); x < Math.min(width, it.x + it.width); x++) {
        data.set(MASKED, (y * width + x) * 4);
      }
    }
  }
  return bitmap;
}

/** Copies of one size, filled up with white. */
function aligned(pair: Bitmap[]): { width: number; height: number; a: Uint8Array; b: Uint8Array } {
  const [width, height] = [Math.max(...pair.map((it) => it.width)), Math.max(...pair.map((it) => it.height))];
  const [a, b] = pair.map((it) => {
    const data = new Uint8Array(width * height * 4).fill(255);
    for (let y = 0; y < it.height; y++) {
      data.set(it.data.subarray(y * it.width * 4, (y + 1) * it.width * 4), y * width * 4);
    }
    return data;
  }) as [Uint8Array, Uint8Array];
  return { width, height, a, b };
}

/** How many pixels differ outside `regions`, and a picture with those in red. */
export function difference(one: Bitmap, other: Bitmap, regions: Rect[] = []): { count: number; picture: Bitmap } {
  const { width, height, a, b } = aligned([one, other]);
  const [first, second] = [a, b].map((data) => new Uint32Array(mask({ width, height, data }, regions).data.buffer)) as [
    Uint32Array,
    Uint32Array,
  ];
  const masked = new Uint32Array(Uint8Array.from(MASKED).buffer)[0] as number;
  for (let at = 0; at < first.length; at++) {
    if (first[at] === masked || second[at] === masked) first[at] = second[at] = masked;
  }
  const data = new Uint8Array(a.length);
  const count = pixelmatch(a, b, data, width, height, { threshold: COLOUR_DISTANCE, alpha: 0.25 });
  return { count, picture: { width, height, data } };
}

/** The regions around all that differs. With `lines`, whole lines, as a text of another length moves what follows it. */
export function unsteady(one: Bitmap, other: Bitmap, lines: boolean): Rect[] {
  const { width, height, a, b } = aligned([one, other]);
  const [first, second] = [new Uint32Array(a.buffer), new Uint32Array(b.buffer)];
  const cells = new Set<number>();
  for (let at = 0; at < first.length; at++) {
    if (first[at] === second[at]) continue;
    cells.add(Math.floor(at / width / CELL_PX) * width + (lines ? 0 : Math.floor(at % width / CELL_PX)));
  }
  const regions = [...cells].map((cell) => ({
    x: (cell % width - 1) * CELL_PX,
    y: (Math.floor(cell / width) - 1) * CELL_PX,
    width: lines ? width + CELL_PX : CELL_PX * 3,
    height: CELL_PX * 3,
  }));
  const shorter = Math.min(one.height, other.height);
  return shorter < height ? [...regions, { x: 0, y: shorter, width, height: Infinity }] : regions;
}
