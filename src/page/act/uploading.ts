import { tolerate } from "../../../cdp/errors.ts";
import type { Point } from "../../../cdp/geometry.ts";
import type { Handle } from "../../../cdp/world.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { plural } from "../../base/text.ts";
import type * as Fields from "../../injected/action/fields.ts";
import type { Upload } from "../../policy/uploads.ts";
import { type Found, hasTarget, notActionable, type Target } from "../refs/target.ts";
import { inDrop, inFields, inFind } from "../remote.ts";
import type { Action } from "./action.ts";
import { reach } from "./perform.ts";
import { click } from "./pressing.ts";
import { locateField } from "./typing.ts";

// Giving files to a page. Each way returns the element that took them, if a target named it.

/** How files reach the browser. */
export interface Courier {
  uploads: Upload[];
  give(action: Action, input: Handle): Promise<unknown>;
  /** Says whether the page took them. `point` is in the tab's viewport. */
  drop(action: Action, found: Found, point: Point): Promise<boolean>;
}

/** For a browser that can open the files by itself, at `files`. */
export const byPath = (uploads: Upload[], files: string[]): Courier => ({
  uploads,
  async give(action, input) {
    const { doc, id } = input;
    const set = (): Promise<unknown> =>
      doc.session.send("DOM.setFileInputFiles", { files, backendNodeId: id }, action.deadline);
    const folder = uploads[0]?.files;
    await (folder ? giveFolder(action, input, folder.size, set) : action.input(set));
  },
  drop: (action, found, point) => carry(action, found, point, files),
});

/** Chrome answers at once, and lists the folder for the page afterwards. */
async function giveFolder(action: Action, input: Handle, count: number, set: () => Promise<unknown>): Promise<void> {
  const page = inDrop(input.doc, action.deadline);
  await page.watchInput(input);
  // A document that has gone took the files.
  const got = await action.input(() => set().then(() => page.filesGot().catch(tolerate("context", "detached"))));
  if (got === undefined || got === count) return;
  throw new Failure("EXECUTION_ERROR", {
    message: `Cannot upload the whole folder: the browser gave the page ${got} of its ${plural(count, "file")}`,
    hint: "Look at the page before trying again",
  });
}

/** Why an input cannot take these, and what to do about it. */
function misfit(takes: ReturnType<typeof Fields.takes>, uploads: Upload[]): [why: string, hint: string] | undefined {
  const hasFolder = uploads.some(({ files }) => files);
  if (takes === "a folder") {
    return hasFolder && uploads.length === 1
      ? undefined
      : ["takes a folder", "Give the path of one folder, and no other"];
  }
  if (hasFolder) {
    return [`takes ${takes}, and no folder`, "Name the files in it, or look for an input that takes a folder"];
  }
  if (takes === "one file" && uploads.length > 1) return ["takes one file", "Give one path"];
  return undefined;
}

async function openChooser(action: Action, button: Found): Promise<void> {
  const nothingChanged = action.ledger.checkpoint();
  action.tab.chooser = undefined;
  await click(action, button.target);
  await action.settle();
  if (action.tab.chooser) return nothingChanged();
  const hint = "Target the file input, as with selector input[type=file], or pass drop: true";
  throw notActionable(button, "it was clicked, but opened no file input's chooser", hint, "upload to");
}

export async function chooseFiles(action: Action, target: Target, courier: Courier): Promise<Found | undefined> {
  const { tab, deadline } = action;
  const located = hasTarget(target) ? await locateField(action, target) : undefined;
  if (located?.field.kind === "file") tab.chooser = located.found.handle;
  else if (located) await openChooser(action, located.given);
  const input = tab.chooser;
  if (!input) throw invalid("Cannot upload: no file chooser is open", "Give the ref of the file input or its button");
  const [enabled, takes] = await Promise.all([
    inFind(input.doc, deadline).isEnabled(input),
    inFields(input.doc, deadline).takes(input),
  ]);
  const [why, hint = "Look at the page"] = enabled ? misfit(takes, courier.uploads) ?? [] : ["is disabled"];
  if (located?.field.kind === "file" || !why) tab.chooser = undefined;
  if (why) throw new Failure("NOT_ACTIONABLE", { message: `Cannot upload: the input ${why}`, hint });
  await courier.give(action, input);
  return located?.given;
}

export async function dropFiles(action: Action, target: Target, courier: Courier): Promise<Found> {
  if (courier.uploads.length === 0) throw invalid("Cannot drop no files", "Give paths");
  const { found, point } = await reach(action, target, "rest");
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
