import { Buffer } from "node:buffer";
import { extname } from "node:path";
import * as v from "valibot";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { bare, clip, plural, quote } from "../base/text.ts";
import { integer, optional, Text, tool } from "../dispatch/tool.ts";
import { type Format, FORMATS, type Picture, takePicture } from "../page/content/screenshot.ts";
import { findTarget, hasTarget } from "../page/refs/target.ts";
import { Artifact, planArtifact } from "../session/artifacts.ts";

const DEFAULT_QUALITY = 80;
const UNLISTED = "\n... browser_snapshot names the rest";
const BY_EXTENSION: Record<string, Format> = { ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp" };
const OTHER_FORMAT = /\.(pdf|gif|svg|bmp|tiff?|avif|heic)$/i;

function chooseFormat(format: Format | undefined, path = "", quality?: number): Format {
  if (OTHER_FORMAT.test(path)) {
    throw invalid(`Cannot write a picture as ${extname(path)}`, "Name it .png, .jpg or .webp. browser_pdf makes a PDF");
  }
  const named = BY_EXTENSION[extname(path).toLowerCase()];
  if (format && named && format !== named) {
    throw invalid(
      `Cannot write a ${format} picture to a ${extname(path)} file`,
      "Leave out format, or rename the file",
    );
  }
  return format ?? named ?? (quality === undefined ? "png" : "jpeg");
}

/** A larger image can make a model's every later request fail. */
function fitsInline({ width, height, base64 }: Picture): boolean {
  return Math.max(width, height) <= LIMITS.inlineImageSide && base64.length <= LIMITS.inlineImageChars;
}

function remarks(picture: Picture, annotate: boolean, isAttached: boolean): string[] {
  const { origin, cutFrom, drawn } = picture;
  return [
    ...picture.lacks.map((what) => `It lacks ${bare(what)}.`),
    cutFrom && `It is the top left part of ${cutFrom.width}x${cutFrom.height}; scroll or give a target for the rest.`,
    (origin.x !== 0 || origin.y !== 0) && `To click a point in it, add ${origin.x} to x and ${origin.y} to y.`,
    !isAttached && "It is too large to attach: open the file, or take a smaller or a jpeg one.",
    annotate && `${plural(drawn.length, "ref")} drawn, of those in the viewport`,
    ...drawn.map(({ role, name, ref }) => `- ${role}${name ? ` ${quote(clip(name, 60))}` : ""} [ref=${ref}]`),
  ].filter((line) => typeof line === "string");
}

export const screenshot = tool({
  name: "browser_screenshot",
  group: "core",
  summary: "Take a picture of the viewport, page or an element. Viewport pixels are click coordinates.",
  effect: "write",
  shared: ["target"],
  input: {
    full_page: v.optional(v.boolean()),
    annotate: optional(v.boolean(), "Draw refs on it"),
    format: v.optional(v.picklist(FORMATS)),
    quality: v.optional(integer(1, 100)),
    path: v.optional(Text),
    overwrite: v.optional(v.boolean()),
  },
  output: {
    ...Artifact.entries,
    width: v.number(),
    height: v.number(),
    origin: v.object({ x: v.number(), y: v.number() }),
    truncated: v.boolean(),
    image: v.optional(v.object({ data: v.string(), mimeType: v.string() })),
  },
  async run(args, call) {
    const { full_page, annotate = false, quality = DEFAULT_QUALITY } = args;
    const { tab, deadline } = call;
    if (full_page && hasTarget(args)) throw invalid("Cannot take both full_page and a target", "Leave out one of them");
    const format = chooseFormat(args.format, args.path, args.quality);
    const save = planArtifact(call.config, args, "screenshot", format === "jpeg" ? "jpg" : format);
    const target = hasTarget(args) ? await findTarget(call, args) : undefined;
    const of = target?.handle ?? (full_page ? "page" : undefined);
    const picture = await takePicture(tab, { of, format, quality, annotate }, deadline);
    const { base64, width, height, origin, cutFrom } = picture;
    const artifact = await save(Buffer.from(base64, "base64"), call.door !== "shell");
    const isAttached = fitsInline(picture) || (!artifact.path && call.door !== "mcp");
    if (!artifact.path && !isAttached) {
      const message = "Cannot give the picture: it is too large to attach, and there is no folder to save it in";
      throw new Failure("LIMIT_EXCEEDED", { message, hint: "Take a smaller or a jpeg one" });
    }
    call.ledger.record("done");
    const subject = target?.label ?? (full_page ? "the page" : "the viewport");
    const what = `a ${width}x${height} picture of ${subject}`;
    const head = artifact.path
      ? `saved ${what} to ${quote(artifact.path)}`
      : `took ${what}, with no folder to save it in`;
    const lines = [head, ...remarks(picture, annotate, isAttached)].join("\n");
    const room = call.maxChars - UNLISTED.length;
    return {
      text: lines.length <= call.maxChars
        ? lines
        : lines.slice(0, Math.max(head.length, lines.lastIndexOf("\n", room))) + UNLISTED,
      ...artifact,
      width,
      height,
      origin,
      truncated: cutFrom !== undefined,
      image: isAttached ? { data: base64, mimeType: `image/${format}` } : undefined,
    };
  },
});
