import { remembered } from "../../base/remembered.ts";

// What the commonest line drawings are called, for an icon that nothing else names.

type Point = [x: number, y: number];

/** Each is some strokes through points, in the unit square that the drawing fills. */
const SHAPES: [name: string, strokes: Point[][]][] = [
  ["cross", [[[0, 0], [1, 1]], [[1, 0], [0, 1]]]],
  ["plus", [[[0.5, 0], [0.5, 1]], [[0, 0.5], [1, 0.5]]]],
  ["tick", [[[0, 0.55], [0.33, 1], [1, 0]]]],
  ["arrow down", [[[0, 0], [0.5, 1], [1, 0]]]],
  // A triangle may mean sort, open or download, so it is only drawn again.
  ["▼", [[[0, 0], [0.5, 1], [1, 0], [0, 0]]]],
  ["arrow up", [[[0, 1], [0.5, 0], [1, 1]]]],
  ["arrow right", [[[0, 0], [1, 0.5], [0, 1]]]],
  ["arrow left", [[[1, 0], [0, 0.5], [1, 1]]]],
  ["menu", [[[0, 0], [1, 0]], [[0, 0.5], [1, 0.5]], [[0, 1], [1, 1]]]],
];
const SAMPLES = 40;
const MOST_STROKES = 3;
const MOST_REMEMBERED = 500;
/** How far a drawing may stray from a shape, as a share of its size. An outline lies to both sides of the stroke. */
const STRAY = 0.19;

const known = new Map<string, string | undefined>();

function pointsOf(stroke: SVGGeometryElement): Point[] {
  const [length, matrix] = [stroke.getTotalLength(), stroke.getScreenCTM()];
  if (length === 0 || !matrix) return [];
  return Array.from({ length: SAMPLES + 1 }, (_, at) => {
    const { x, y } = stroke.getPointAtLength(length * at / SAMPLES).matrixTransform(matrix);
    return [x, y];
  });
}

function along(stroke: Point[]): Point[] {
  return stroke.slice(1).flatMap(([x, y], at) => {
    const [fromX, fromY] = stroke[at] as Point;
    return Array.from(
      { length: 11 },
      (_, step): Point => [fromX + (x - fromX) * step / 10, fromY + (y - fromY) * step / 10],
    );
  });
}

/** How far the furthest of some points is from all of the others. */
const gap = (some: Point[], others: Point[]): number =>
  Math.max(...some.map(([x, y]) => Math.min(...others.map(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY)))));

function match(points: Point[]): string | undefined {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  if (!(width > 0 && height > 0) || Math.max(width / height, height / width) > 2.5) return undefined;
  const drawn = points.map(([x, y]): Point => [(x - left) / width, (y - top) / height]);
  const fits = SHAPES.map(([name, strokes]) => {
    const ideal = strokes.flatMap(along);
    return { name, stray: Math.max(gap(drawn, ideal), gap(ideal, drawn)) };
  });
  const [best] = fits.sort((a, b) => a.stray - b.stray);
  // Three bars come near to every point of their square, so they must fit closely.
  return best && best.stray <= (best.name === "menu" ? STRAY / 2 : STRAY) ? best.name : undefined;
}

/** The shape of a drawing, as it is turned now. */
export function shapeOf(svg: Element): string | undefined {
  if (!(svg instanceof SVGSVGElement) || svg.childElementCount > MOST_STROKES || !svg.checkVisibility()) return;
  const { a = 0, b = 0 } = svg.getScreenCTM() ?? {};
  const key = `${Math.round(Math.atan2(b, a))} ${svg.innerHTML}`;
  if (known.size > MOST_REMEMBERED) known.clear();
  const isInked = (it: Element): boolean =>
    getComputedStyle(it).fill !== "none" || getComputedStyle(it).stroke !== "none";
  return remembered(known, key, () => {
    const strokes = [...svg.querySelectorAll("*")].filter((it) => it instanceof SVGGeometryElement).filter(isInked);
    return strokes.length <= MOST_STROKES ? match(strokes.flatMap(pointsOf)) : undefined;
  });
}
