import { Failure } from "../../base/errors.ts";
import { clip, quote, solid } from "../../base/text.ts";
import type { Finding } from "../../injected/widgets/passage.ts";
import { type Found, notActionable } from "../refs/target.ts";
import { inInsertion, inPassage } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { reach } from "./perform.ts";
import { keysTo, type Located, pressKey, requireWritable } from "./typing.ts";

// Selecting and changing one passage of a field's text.

const AROUND_CHARS = 40;
/** Typing more lines than this takes long enough to matter. */
const TYPED_LINES = 100;

export const hasManyLines = (text: string): boolean => text.split(/\r\n?|\n/, TYPED_LINES + 1).length > TYPED_LINES;

const plain = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Fails unless a field holds exactly this. */
export function requireText(found: Found, wanted: string, now: string, loose = false): void {
  const [meant = "", held = ""] = [wanted, now].map(loose ? solid : plain);
  if (meant === held) return;
  let at = 0;
  while (meant[at] === held[at]) at++;
  const near = (text: string): string => quote(text.slice(Math.max(0, at - AROUND_CHARS), at + AROUND_CHARS));
  const line = loose ? "" : ` in line ${held.slice(0, at).split("\n").length}`;
  const why = `the text did not take; it now has ${near(held)}${line}, not ${near(meant)}`;
  throw notActionable(found, why, "browser_read shows what it holds", "fill");
}

async function selectOnce(action: Action, { found, field }: Located, passage: string): Promise<Finding> {
  const takeBack = action.ledger.checkpoint();
  const refuse = (failure: Failure): Failure => (takeBack(), failure);
  if (field.secret || field.terminal || !/^(text|rich|code|none)$/.test(field.kind)) {
    throw notActionable(found, "its text cannot be selected", "Give a text field or an editor", "select in");
  }
  const page = inPassage(found.handle.doc, action.deadline);
  if (field.kind === "none") await reach(action, found.target, "rest");
  else {
    await keysTo(action, found, () => pressKey(action, "Shift"));
    // An editor places the caret a moment after it gets the focus.
    await action.settle();
  }
  const finding = await action.input(() => page.select(found.handle, plain(passage)));
  const what = quote(clip(passage, 60));
  if (!finding) throw refuse(notActionable(found, "it does not give its text", "Replace all of it", "select in"));
  if (finding.count === 0) {
    const message = `Cannot find ${what} in ${found.label}`;
    throw refuse(new Failure("ELEMENT_NOT_FOUND", { message, hint: "Give it exactly as browser_read shows it" }));
  }
  if (finding.count > 1) {
    const message = `Cannot choose among ${finding.count} places with ${what} in ${found.label}`;
    throw refuse(new Failure("AMBIGUOUS_TARGET", { message, hint: "Give more of the text around it" }));
  }
  if (finding.selected && field.kind !== "code") {
    // Some editors look at the selection only as a button or a key comes up.
    await action.input(() => page.releaseMouse(found.handle));
    await action.input(() => pressKey(action, "Shift"));
  }
  await action.settle(true);
  if (finding.selected && await page.isSelected(found.handle, passage)) return finding;
  throw refuse(notActionable(found, `it did not keep ${what} selected`, "Replace all of its text", "select in"));
}

export async function selectPassage(action: Action, located: Located, passage: string): Promise<Done> {
  await selectOnce(action, located, passage);
  return { summary: `selected the text ${quote(clip(passage, 100))} in ${located.found.label}` };
}

/** Enters text in place of what is selected in an editor. In rich text, a blank line starts a paragraph. */
export async function enter(
  action: Action,
  { found: { handle }, field: { kind } }: Pick<Located, "found" | "field">,
  text: string,
): Promise<void> {
  const { tab: { page: { keyboard } }, deadline } = action;
  if (text === "") return await pressKey(action, "Backspace");
  const paragraphs = kind === "rich" ? plain(text).split(/\n\s*\n/) : [text];
  const [page, lines, isLong] = [inInsertion(handle.doc, deadline), paragraphs.join("\n"), hasManyLines(text)];
  // Typed code would be indented and have its brackets closed, and Enter might send a message.
  const pastes = kind === "code" || paragraphs.length > 1 || (kind === "rich" && isLong);
  if (pastes && await page.paste(handle, paragraphs)) return;
  if (isLong && await page.insertLines(handle, plain(lines))) return await keyboard.endText(lines, deadline);
  await keyboard.replaceAll(lines, false, deadline);
}

export async function replacePassage(action: Action, located: Located, passage: string, text: string): Promise<Done> {
  const { found, field } = located;
  if (field.kind === "none") throw notActionable(found, "it takes no text", "Give a text field or an editor", "fill");
  requireWritable(located, "fill");
  const { text: before, loose } = await selectOnce(action, located, passage);
  await action.input(() => enter(action, located, text));
  if (field.kind === "text") action.commit(found);
  const wanted = loose
    ? before.replace(passage.replace(/\s+/g, " ").trim(), () => text)
    : before.replace(plain(passage), () => text);
  return {
    summary: `replaced ${quote(clip(passage, 60))} in ${found.label}`,
    async verify() {
      requireText(
        found,
        wanted,
        await inPassage(found.handle.doc, action.deadline).wholeText(found.handle) ?? "",
        loose,
      );
      return {};
    },
  };
}
