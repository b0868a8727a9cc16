// Which characters no font has. It imports nothing, so that `axle doctor` can run it by itself.

/** No font has this character, so it is drawn as the box that stands for any missing one. */
const UNASSIGNED = "\u{10FFFF}";
const SIZE_PX = 64;

/** The characters that would be drawn as empty boxes in a CSS font family. */
export function undrawn(characters: string[], family: string): string[] {
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.font = `${SIZE_PX}px ${family}`;
  const shapeOf = (character: string): string => {
    const it = pen.measureText(character);
    const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = it;
    return [it.width, left, right, it.actualBoundingBoxAscent, it.actualBoundingBoxDescent].join();
  };
  const box = shapeOf(UNASSIGNED);
  return characters.filter((it) => shapeOf(it) === box);
}
