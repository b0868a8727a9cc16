import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Rect, toViewport } from "../../../cdp/geometry.ts";
import { invalid } from "../../base/errors.ts";
import { plural } from "../../base/text.ts";
import type { Attempt } from "../../page/attempt.ts";
import { search } from "../../page/refs/search.ts";
import { findTarget, hasTarget, type Target } from "../../page/refs/target.ts";
import { inPicture } from "../../page/remote.ts";
import { isOfKind } from "../../policy/file_kinds.ts";
import { isInside, writeAtomically } from "../../policy/paths.ts";
import type { Replay } from "../skills/replay.ts";
import type { Baseline, Step } from "../skills/skill.ts";
import type { Case } from "./cases.ts";
import { type Bitmap, bitmapOf, difference, mask, pngOf } from "./pictures.ts";
import { Shown, stillOf } from "./trial.ts";

// A screenshot step against the picture that is kept beside its skill.

const MOST_MASKED = 500;
const RETAKE_MS = 100;
/** How long a page may take to come to look right. */
const SETTLE_MS = 1500;

/** Without a `path`, it is named after the skill's file and counts that skill's screenshots. */
export function baselinePath({ file, row, plans: [plan] }: Case, index: number): string {
  const steps = plan?.skill.steps ?? [];
  const count = steps.slice(0, index + 1).filter(({ tool }) => tool === "browser_screenshot").length;
  const given = steps[index]?.baseline?.path ??
    join("baselines", `${basename(file).replace(/\.json$/i, "")}-${count}.png`);
  const path = join(dirname(file), row ? given.replace(/\.png$/i, `-row-${row}.png`) : given);
  if (!isInside(dirname(file), path)) {
    throw invalid(`${file}: cannot keep a baseline outside the skill's folder`, "Change its path");
  }
  if (existsSync(path) && !isOfKind(path, "picture")) {
    throw invalid(`Cannot use the baseline ${path}: it is no picture`, "Check it out again, or delete it");
  }
  return path;
}

async function boxesOf({ tab, deadline }: Attempt, selector: string): Promise<Rect[]> {
  const { matches } = await search(tab, { selector }, { start: 0, most: MOST_MASKED, choosing: false }, deadline);
  return await Promise.all(
    matches.map(async ({ handle }) =>
      (await toViewport(handle.doc.frame, deadline))(await inPicture(handle.doc, deadline).box(handle))
    ),
  );
}

function take(replay: Replay, args: Target & { full_page?: boolean }, { mask: masks = [] }: Baseline): Promise<Bitmap> {
  return replay.driver.look(replay.tab as Attempt["tab"], async (attempt) => {
    const of = hasTarget(args) ? (await findTarget(attempt, args)).handle : args.full_page ? "page" : undefined;
    const { png, origin } = await stillOf(replay, attempt, of);
    const regions = await Promise.all(
      masks.map(async (it) =>
        typeof it === "string"
          ? (await boxesOf(attempt, it)).map((box) => ({ ...box, x: box.x - origin.x, y: box.y - origin.y }))
          : [it]
      ),
    );
    return mask(bitmapOf(png), regions.flat());
  });
}

/** Fails unless the page looks as the baseline does, or with `update` replaces that. Says whether it wrote one. */
export async function checkBaseline(
  replay: Replay,
  { baseline }: Step,
  args: object,
  path: string,
  update: boolean,
): Promise<boolean> {
  const kept = existsSync(path) ? bitmapOf(readFileSync(path)) : undefined;
  if (!kept && !baseline && !update) return false;
  const hint = "If the page is right, run with --update-baselines";
  for (const end = Date.now() + SETTLE_MS;; await replay.driver.run.stop.sleep(RETAKE_MS)) {
    const now = await take(replay, args, baseline ?? {});
    const { width, height } = now;
    const found = kept && difference(kept, now);
    const isResized = kept && (kept.width !== width || kept.height !== height);
    if (found && !isResized && found.count <= (baseline?.threshold ?? 0) * width * height) return false;
    if (kept && Date.now() < end) continue;
    if (update) return await writeAtomically(path, pngOf(now)).then(() => true);
    const actual = { label: "Now", png: pngOf(now) };
    if (!kept || !found) throw new Shown(`There is no baseline ${path}; --update-baselines makes it`, hint, [actual]);
    const how = isResized
      ? `is ${width}x${height}, not ${kept.width}x${kept.height} as`
      : `differs in ${plural(found.count, "pixel")} (${(found.count / width / height).toPrecision(2)} of all) from`;
    const pictures = [
      { label: "Difference", png: pngOf(found.picture) },
      { label: "Baseline", png: pngOf(kept) },
      actual,
    ];
    throw new Shown(`The picture ${how} ${path}`, hint, pictures);
  }
}
