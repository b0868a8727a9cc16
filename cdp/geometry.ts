import type { Deadline } from "./deadline.ts";
import type { Frame } from "./frames.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** Where a frame's viewport lies in the top frame of its parent's process: an origin, and a vector for each axis. */
interface Placement {
  origin: Point;
  across: Point;
  down: Point;
}

async function placementOf(frame: Frame, parent: Frame, deadline: Deadline): Promise<Placement> {
  const { model } = await parent.session.send(
    "DOM.getBoxModel",
    { backendNodeId: await frame.owner(deadline) },
    deadline,
  );
  const [x = 0, y = 0, rightX = 0, rightY = 0, , , bottomX = 0, bottomY = 0] = model.content;
  const [left = 0, top = 0, borderX = 0, borderY = 0, , , cornerX = 0, cornerY = 0] = model.border;
  // The quads are transformed and `width` and `height` are not, so their ratio is the scale.
  const width = Math.hypot(rightX - x, rightY - y) * model.width / Math.hypot(borderX - left, borderY - top);
  const height = Math.hypot(bottomX - x, bottomY - y) * model.height / Math.hypot(cornerX - left, cornerY - top);
  return {
    origin: { x, y },
    across: { x: (rightX - x) / width, y: (rightY - y) / width },
    down: { x: (bottomX - x) / height, y: (bottomY - y) / height },
  };
}

function outward({ origin, across, down }: Placement, { x, y }: Point): Point {
  return { x: origin.x + x * across.x + y * down.x, y: origin.y + x * across.y + y * down.y };
}

function inward({ origin, across, down }: Placement, point: Point): Point {
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  const area = across.x * down.y - across.y * down.x;
  return { x: (x * down.y - y * down.x) / area, y: (y * across.x - x * across.y) / area };
}

/** A function from a frame's viewport to its parent's, through any scaling or rotation. */
export async function toParent(frame: Frame, deadline: Deadline): Promise<(point: Point) => Point> {
  const { parent } = frame;
  if (!parent) return (point) => point;
  const own = await placementOf(frame, parent, deadline);
  if (parent.isRoot || !parent.parent) return (point) => outward(own, point);
  const parents = await placementOf(parent, parent.parent, deadline);
  return (point) => inward(parents, outward(own, point));
}

/** A function from rectangles in a frame's viewport to their bounds in the tab's. */
export async function toViewport(frame: Frame, deadline: Deadline): Promise<(rect: Rect) => Rect> {
  const steps: ((point: Point) => Point)[] = [];
  for (let at = frame; at.parent; at = at.parent) steps.push(await toParent(at, deadline));
  return ({ x, y, width, height }) => {
    const corners = [{ x, y }, { x: x + width, y }, { x, y: y + height }, { x: x + width, y: y + height }]
      .map((corner) => steps.reduce((point, step) => step(point), corner));
    const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return { x: left, y: top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
  };
}
