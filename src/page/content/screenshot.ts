import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import { type Point, type Rect, toViewport } from "../../../cdp/geometry.ts";
import { capture } from "../../../cdp/touch.ts";
import type { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Label } from "../../injected/pictures/picture.ts";
import { inDom, inPicture } from "../remote.ts";
import type { Tab } from "../tab.ts";
import { Bullets } from "./bullets.ts";

/** The share of the deadline that is kept back, to tell a tab that is not drawn from one that has hung. */
const DIAGNOSIS_SHARE = 0.1;

const IMAGES_MS = 5000;
const NAMED_GLYPHS = 8;

export const FORMATS = ["png", "jpeg", "webp"] as const;
export type Format = typeof FORMATS[number];

export interface Shot {
  /** Omitted: the viewport. */
  of?: Handle | "page";
  format: Format;
  quality: number;
  annotate: boolean;
  /** Texts that are drawn as bullets, as secrets are. */
  hidden?: string[];
}

export interface Drawn {
  ref: string;
  role: string;
  name: string;
}

export interface Picture {
  base64: string;
  width: number;
  height: number;
  /** Where the picture's top left corner lies in the viewport. */
  origin: Point;
  /** The size that was asked for, if the picture is only the top left part of it. */
  cutFrom?: { width: number; height: number };
  drawn: Drawn[];
  /** What the picture does not show, in words. */
  lacks: string[];
}

async function reveal(tab: Tab, element: Handle, deadline: Deadline): Promise<Rect> {
  const { doc, id } = element;
  await doc.session.send("DOM.scrollIntoViewIfNeeded", { backendNodeId: id }, deadline).catch(tolerate("node"));
  // A frame in another process asks its parent to scroll, and each hop takes a frame.
  for (let frame = doc.frame.parent && doc.frame; frame; frame = frame.parent) {
    if (frame.isRoot) await inDom(frame.doc, deadline).nextFrame();
  }
  if (doc.session !== tab.page.session) await inDom(doc, deadline).nextFrame();
  return (await toViewport(doc.frame, deadline))(await inPicture(doc, deadline).box(element));
}

/** A tab behind another stops drawing soon after it has loaded, unless it is being cast. */
function keepDrawing({ page: { session } }: Tab): Disposable {
  session.post("Page.startScreencast", { maxWidth: 1, maxHeight: 1 });
  return { [Symbol.dispose]: () => session.post("Page.stopScreencast", {}) };
}

function intersect(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

function rounded({ x, y, width, height }: Rect): Rect {
  const [left, top] = [Math.round(x), Math.round(y)];
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}

type Shown = Drawn & { handle: Handle };

/** The refs that are on screen once the picture's subject is. */
async function shownRefs(tab: Tab, of: Shot["of"], deadline: Deadline): Promise<Shown[]> {
  if (typeof of === "object") await reveal(tab, of, deadline);
  return (await tab.observer.viewport(deadline))
    .flatMap(({ element, handle }) => element?.ref && handle ? [{ ...element, handle }] : []);
}

/** Those that fall within `area` of the viewport, placed relative to it. */
async function labelsIn(shown: Shown[], area: Rect, deadline: Deadline): Promise<(Label & Drawn)[]> {
  const labels = await Promise.all([...Map.groupBy(shown, ({ handle }) => handle.doc)].map(async ([doc, elements]) => {
    const measured = await Promise.all([
      toViewport(doc.frame, deadline),
      inPicture(doc, deadline).shownBoxes(elements.map(({ handle }) => handle)),
    ]).catch(tolerate("context", "node"));
    return elements.flatMap(({ ref, role, name }, index) => {
      const own = measured?.[1][index];
      if (!measured || !own || own.width < 1 || own.height < 1) return [];
      const box = intersect(measured[0](own), area);
      if (box.width < 1 || box.height < 1) return [];
      return [{ ...box, x: box.x - area.x, y: box.y - area.y, text: ref, ref, role, name }];
    });
  }));
  return labels.flat();
}

/** Says, as an entry of `lacks`, which characters this machine has no font for. */
export async function lackedFonts({ observer }: Tab, isWhole: boolean, deadline: Deadline): Promise<string[]> {
  const found = await Promise.all(
    (await observer.answering(deadline)).map((frame) =>
      observer.inFrame(frame, () => inPicture(frame.doc, deadline).missingGlyphs(isWhole && !frame.parent))
    ),
  );
  const missing = [...new Set(found.flatMap((it) => it ?? []))].slice(0, NAMED_GLYPHS).join("");
  return missing ? [`a font for ${missing}, drawn as empty boxes: install one, such as Noto`] : [];
}

/** Takes a picture in which one pixel is one CSS pixel, whatever the screen's density. */
export async function takePicture(
  tab: Tab,
  { of, format, quality, annotate, hidden = [] }: Shot,
  deadline: Deadline,
): Promise<Picture> {
  const { session } = tab.page;
  const lacks = of === "page"
    ? await inPicture(tab.doc, deadline).completePage(Math.min(IMAGES_MS, deadline.remaining / 3))
    : [];
  const view = await inPicture(tab.doc, deadline).view();
  // The page is read first, or its capture would keep the bullets.
  const shown = annotate ? await shownRefs(tab, of, deadline) : [];
  using _drawing = tab.around.unattended ? undefined : keepDrawing(tab);
  await using bullets = await Bullets.draw(tab, "still", hidden, deadline);
  if (bullets.blanksFrames) lacks.push("a frame that does not answer, whose secrets could not be hidden");
  const box = typeof of === "object" ? await reveal(tab, of, deadline) : undefined;
  const [{ cssVisualViewport: visual, cssLayoutViewport: layout, cssContentSize }, fonts] = await Promise.all([
    session.send("Page.getLayoutMetrics", {}, deadline),
    lackedFonts(tab, of === "page", deadline),
  ]);
  lacks.push(...fonts);
  // These are in the document's coordinates. The window's size includes scroll bars, but ignores zoom.
  const size = visual.scale === 1 ? view : { width: visual.clientWidth, height: visual.clientHeight };
  // On a right-to-left page, only the layout viewport counts from the left edge, as a clip does.
  const [scrollX, scrollY] = [layout.pageX, visual.pageY - visual.offsetY];
  const screen = rounded({ x: scrollX + visual.offsetX, y: visual.pageY, width: size.width, height: size.height });
  const page = {
    x: 0,
    y: 0,
    width: Math.max(cssContentSize.width, screen.width),
    height: Math.max(cssContentSize.height, screen.height),
  };
  const whole = of ? page : screen;
  const wanted = rounded(box ? intersect({ ...box, x: box.x + scrollX, y: box.y + scrollY }, page) : whole);
  if (wanted.width < 1 || wanted.height < 1) {
    const message = "Cannot take a picture of the target: it covers no part of the page";
    throw new Failure("NOT_ACTIONABLE", { message, hint: "Choose an element around it" });
  }
  const width = Math.min(wanted.width, LIMITS.screenshotSide);
  const height = Math.min(wanted.height, LIMITS.screenshotSide, Math.floor(LIMITS.screenshotPixels / width));
  const area = { ...wanted, width, height };
  const origin = { x: area.x - screen.x, y: area.y - screen.y };
  const inLayout = { ...area, x: area.x - scrollX, y: area.y - scrollY };
  const labels = await labelsIn(shown, inLayout, deadline);

  const onScreen = intersect(area, screen);
  const params = {
    ...labels.length > 0 || format === "png" ? { format: "png" as const } : { format, quality },
    clip: { ...area, scale: 1 / view.pixelRatio },
    // This makes the page lay itself out again, so it is only for what does not fit.
    captureBeyondViewport: onScreen.width < width || onScreen.height < height,
  };
  const patience = deadline.remaining * (1 - DIAGNOSIS_SHARE);
  const captured = await deadline.attempt(patience, (own) => capture(tab.page, params, own));
  if (!captured) {
    await session.send("Runtime.evaluate", { expression: "0" }, deadline);
    throw new Failure("PAGE_NOT_VISIBLE", {
      message: "Cannot take a picture: the page answers, but the browser did not draw it in time",
      hint: "Switch to the tab and restore its window, or raise timeout_ms for a large page",
    });
  }
  const base64 = labels.length === 0
    ? captured.data
    : await inPicture(tab.doc, deadline).annotate(captured.data, labels, `image/${format}`, quality);
  const isCut = width < wanted.width || height < wanted.height;
  const drawn = labels.map(({ ref, role, name }) => ({ ref, role, name }));
  return { base64, width, height, origin, cutFrom: isCut ? wanted : undefined, drawn, lacks };
}
