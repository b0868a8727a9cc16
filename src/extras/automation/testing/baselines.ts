import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { type Rect, toViewport } from "../../../../cdp/geometry.ts";
import { invalid } from "../../../base/errors.ts";
import { plural } from "../../../base/text.ts";
import type { Attempt } from "../../../page/attempt.ts";
import { search } from "../../../page/refs/search.ts";
import { findTarget, hasTarget, type Target } from "../../../page/refs/target.ts";
import { inPicture } from "../../../page/remote.ts";
import { isOfKind } from "../../../policy/file_kinds.ts";
import { isInside, realPath, writeAtomically } from "../../../policy/paths.ts";
import type { Replay } from "../skills/replay.ts";
import type { Baseline, Step } from "../../../tools/automation/skill_format.ts";
import type { Case } from "./cases.ts";
import { type Bitmap, bitmapOf, difference, mask, pngOf } from "./pictures.ts";
import { Shown, stillOf } from "./trial.ts";

// A screenshot step against the picture that is kept beside its skill.

const MOST_MASKED = 500;
const RETAKE_MS = 100;
/** How long a page may take to come to look right. */
const SETTLE_MS = 1500;

/** The name that a baseline gets by default, with that of its skill's file. */
const DEFAULT_NAME = /^(.*?)-\d+(-row-\w+)?\.png$/;
const HINT = "If the page is right, run with --update-baselines";

export interface Place {
  path: string;
  /** Where the picture is now, if there is one. Version 0.2 named that of a row by its number. */
  kept?: string;
}

/** By the index of their steps. One without a `path` is named after the skill's file, and counts its screenshots. */
export function baselinesOf({ file, row, plans: [plan] }: Case): Map<number, Place> {
  const shots = [...plan?.skill.steps.entries() ?? []].filter(([, { tool }]) => tool === "browser_screenshot");
  return new Map(shots.map(([index, { baseline }], count) => {
    const given = baseline?.path ?? join("baselines", `${basename(file).replace(/\.json$/i, "")}-${count + 1}.png`);
    const names = row ? [row.key, row.number].map((it) => given.replace(/\.png$/i, `-row-${it}.png`)) : [given];
    const paths = names.map((name) => join(dirname(file), name));
    if (!paths.every((path) => isInside(dirname(file), path))) {
      throw invalid(`${file}: cannot keep a baseline outside the skill's folder`, "Change its path");
    }
    const kept = paths.find((path) => existsSync(path));
    if (kept && !isOfKind(kept, "picture")) {
      throw invalid(`Cannot use the baseline ${kept}: it is no picture`, "Check it out again, or delete it");
    }
    return [index, { path: paths[0] as string, kept }];
  }));
}

/** A folder, and those above it as far as the working directory. */
const upFrom = (folder: string): string[] =>
  folder === resolve(".") || !isInside(".", dirname(folder)) || dirname(folder) === folder
    ? [folder]
    : [folder, ...upFrom(dirname(folder))];

/** The baselines in or above the tests' folders that nothing is compared with: their skill, step or row has changed. */
export function straysOf(cases: Case[], searched: string[]): string[] {
  const used = new Set(
    cases.flatMap((it) => [...baselinesOf(it).values()].flatMap(({ kept }) => kept ? realPath(kept) : [])),
  );
  const files = [...new Set(cases.map(({ file }) => resolve(file)))];
  const running = new Set(files.map((file) => realPath(file)));
  const folders = new Set([...searched, ...files.flatMap((file) => upFrom(dirname(file))).map((it) => realPath(it))]);
  return [...folders].flatMap((folder) => {
    const store = join(folder, "baselines");
    const names = statSync(store, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(store).sort() : [];
    return names.filter((name) => {
      const owner = realPath(join(folder, name.replace(DEFAULT_NAME, "$1.json")));
      const isOthers = existsSync(owner) && !running.has(owner);
      return DEFAULT_NAME.test(name) && !isOthers && !used.has(realPath(join(store, name)));
    }).map((name) => relative(".", join(store, name)));
  });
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

/** Fails unless the page looks as the baseline does. With `update`, it gives the picture to keep instead, if that is new. */
export async function checkBaseline(
  replay: Replay,
  { baseline }: Step,
  args: object,
  place: Place,
  { update, stray }: { update: boolean; stray?: string },
): Promise<Uint8Array | undefined> {
  const path = place.kept ?? place.path;
  const kept = place.kept ? bitmapOf(readFileSync(path)) : undefined;
  for (const end = Date.now() + SETTLE_MS;; await replay.driver.run.stop.sleep(RETAKE_MS)) {
    const now = await take(replay, args, baseline ?? {});
    const { width, height } = now;
    const found = kept && difference(kept, now);
    const isResized = kept && (kept.width !== width || kept.height !== height);
    if (found && !isResized && found.count <= (baseline?.threshold ?? 0) * width * height) {
      return update && path !== place.path ? pngOf(kept) : undefined;
    }
    if (kept && Date.now() < end) continue;
    if (update) return pngOf(now);
    const actual = { label: "Now", png: pngOf(now) };
    if (!kept || !found) {
      const clue = stray ? ` No test uses ${stray}: move it there if it is this step's, or else delete it` : "";
      throw new Shown(`There is no baseline ${path}; --update-baselines makes it.${clue}`, HINT, [actual]);
    }
    const how = isResized
      ? `is ${width}x${height}, not ${kept.width}x${kept.height} as`
      : `differs in ${plural(found.count, "pixel")} (${(found.count / width / height).toPrecision(2)} of all) from`;
    const pictures = [
      { label: "Difference", png: pngOf(found.picture) },
      { label: "Baseline", png: pngOf(kept) },
      actual,
    ];
    throw new Shown(`The picture ${how} ${path}`, HINT, pictures);
  }
}

export async function keepBaseline({ path, kept }: Place, png: Uint8Array): Promise<void> {
  await writeAtomically(path, png);
  if (kept && kept !== path) rmSync(kept, { force: true });
}
