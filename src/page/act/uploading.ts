import { tolerate } from "../../../cdp/errors.ts";
import type { Point } from "../../../cdp/geometry.ts";
import type { Handle } from "../../../cdp/world.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { type Found, hasTarget, notActionable, type Target } from "../refs/target.ts";
import { inDrop, inFields, inFind } from "../remote.ts";
import type { Action } from "./action.ts";
import { click } from "./pressing.ts";
import { locateField } from "./typing.ts";

// Giving files to a page. Each way returns the element that took them, if a target named it.

/** How files reach the browser. */
export interface Courier {
  count: number;
  give(action: Action, input: Handle): Promise<unknown>;
  /** Says whether the page took them. `point` is in the tab's viewport. */
  drop(action: Action, found: Found, point: Point): Promise<boolean>;
}

/** For a browser that can open the files by itself. */
export const byPath = (files: string[]): Courier => ({
  count: files.length,
  give: (action, { doc, id }) =>
    action.input(() => doc.session.send("DOM.setFileInputFiles", { files, backendNodeId: id }, action.deadline)),
  drop: (action, found, point) => carry(action, found, point, files),
});

export async function chooseFiles(action: Action, target: Target, courier: Courier): Promise<Found | undefined> {
  const { tab, deadline } = action;
  const located = hasTarget(target) ? await locateField(action, target) : undefined;
  if (located?.field.kind === "file") tab.chooser = located.found.handle;
  else if (located) {
    tab.chooser = undefined;
    await click(action, located.given.target);
    await action.settle();
    if (!tab.chooser) {
      const hint = "Target the file input, as with selector input[type=file], or pass drop: true";
      throw notActionable(located.given, "it was clicked, but opened no file input's chooser", hint, "upload to");
    }
  }
  const input = tab.chooser;
  if (!input) throw invalid("Cannot upload: no file chooser is open", "Give the ref of the file input or its button");
  const [enabled, takes] = await Promise.all([
    inFind(input.doc, deadline).isEnabled(input),
    inFields(input.doc, deadline).takes(input),
  ]);
  const unfit = takes === "a folder" || (takes === "one file" && courier.count > 1);
  const refusal = !enabled ? "is disabled" : unfit && `takes ${takes}`;
  if (located?.field.kind === "file" || !refusal) tab.chooser = undefined;
  if (refusal) {
    throw new Failure("NOT_ACTIONABLE", {
      message: `Cannot upload: the input ${refusal}`,
      hint: takes === "a folder" ? "axle gives only files: look for another input, or a drop zone" : "Look at the page",
      outcome: "not_done",
    });
  }
  await courier.give(action, input);
  return located?.given;
}

export async function dropFiles(action: Action, target: Target, courier: Courier): Promise<Found> {
  if (courier.count === 0) throw invalid("Cannot drop no files", "Give paths");
  const { found, point } = await action.reach(target, "rest");
  if (await courier.drop(action, found, point)) return found;
  throw notActionable(found, "it takes no dropped files", "Target the drop zone, or leave out drop", "drop files on");
}

async function carry(action: Action, found: Found, point: Point, files: string[]): Promise<boolean> {
  const { tab: { page: { mouse } }, deadline } = action;
  const page = inDrop(found.handle.doc, deadline);
  await page.watch();
  mouse.carry(files);
  try {
    await mouse.move(point, deadline);
    // Many pages put up their drop zone only once something is dragged in. Chrome takes one move to enter it.
    await action.settle();
    await mouse.move(point, deadline);
    await mouse.move(point, deadline);
    if (!await page.isWanted()) return false;
    await action.input(() => mouse.release(deadline));
  } finally {
    mouse.abandon();
  }
  // A document that has gone took the drop.
  const landed = await page.hasLanded().catch(tolerate("context", "detached")) ?? true;
  if (!landed) action.ledger.heldBack();
  return landed;
}
