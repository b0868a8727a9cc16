import type { Deadline } from "../../../cdp/deadline.ts";
import { toViewport } from "../../../cdp/geometry.ts";
import { type Line, restated } from "../../snapshot/line.ts";
import { inPicture } from "../remote.ts";

/** The same lines, where each element that is on screen says the point at its middle. */
export async function positioned(lines: Line[], deadline: Deadline): Promise<Line[]> {
  const placed = new Map<Line, Line>();
  for (const [doc, group] of Map.groupBy(lines.filter(({ element }) => element), ({ handle }) => handle.doc)) {
    const [place, boxes] = await Promise.all([
      toViewport(doc.frame, deadline),
      inPicture(doc, deadline).shownBoxes(group.map(({ handle }) => handle)),
    ]);
    group.forEach((line, index) => {
      const own = boxes[index];
      if (!own || own.width <= 0 || own.height <= 0) return;
      const { x, y, width, height } = place(own);
      placed.set(line, restated(line, { at: { x: Math.round(x + width / 2), y: Math.round(y + height / 2) } }));
    });
  }
  return lines.map((line) => placed.get(line) ?? line);
}
