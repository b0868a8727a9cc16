import { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import { identifyAll, notActionable } from "../refs/target.ts";
import { inCommit, inDrawnList, inSuggestions } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { select } from "./choosing.ts";
import { fill } from "./filling.ts";
import { fold } from "./options.ts";
import { click } from "./pressing.ts";
import type { Located } from "./typing.ts";

// Text fields with a list. A picker's text counts only once an option is chosen, while mere suggestions bind nobody.
// Nothing says which a field is, so an option that reads as the value is chosen, and other text must outlast leaving.

/** Longer text is no option's label. */
const LABEL_CHARS = 200;

/** Leaves the field, as a picker then drops text that is no option. */
async function leave(action: Action, { found: { handle } }: Located): Promise<void> {
  await action.input(() => inCommit(handle.doc, action.deadline).leave());
  await action.settle();
}

const sentFor = ({ deadline }: Action, { found: { handle } }: Located): Promise<string | undefined> =>
  inSuggestions(handle.doc, deadline).sentFor(handle);

/** For a field that says that it has a list. */
async function chooseOrFill(action: Action, located: Located, value: string): Promise<Done> {
  try {
    return await select(action, located, [value]);
  } catch (noOption) {
    if (!(noOption instanceof Failure) || noOption.code !== "ELEMENT_NOT_FOUND" || located.field.readonly) {
      throw noOption;
    }
    const before = await sentFor(action, located);
    const done = await fill(action, { ...located, prepared: undefined }, value);
    await action.settle();
    await leave(action, located);
    await done.verify?.().catch((error) => Promise.reject(error instanceof Failure ? noOption : error));
    const sent = await sentFor(action, located);
    if (sent !== undefined && sent !== value && (sent === "" || sent === before)) throw noOption;
    return done;
  }
}

/** For a field that shows only by what its text brings up whether it has a list. */
async function fillAndChoose(action: Action, located: Located, value: string): Promise<Done> {
  const { found, found: { handle, handle: { doc } } } = located;
  const done = await fill(action, located, value, true);
  if (action.hasNoSuggestions) return done;
  await action.settle();
  if (!doc.current) return done;
  const page = inSuggestions(doc, action.deadline);
  const [areOpen, mayCome, element] = await Promise.all([
    page.areOpen(handle),
    page.mayCome(handle),
    page.matching(handle, value),
  ]);
  const [suggestion] = element ? await identifyAll(action, [element]) : [];
  if (!suggestion) {
    if (areOpen || mayCome) await leave(action, located);
    if (!areOpen || await sentFor(action, located) !== "") return done;
    throw notActionable(
      found,
      `none of its suggestions is ${quote(clip(value, 60))}`,
      "Fill it alone to see them",
      "set",
    );
  }
  await click(action, suggestion.target);
  return {
    summary: done.summary,
    value: [value],
    async verify() {
      const now = doc.current ? await inDrawnList(doc, action.deadline).choices(handle) : undefined;
      if (!now?.connected || fold(now.shown).includes(fold(value))) return {};
      const why = `${quote(clip(value, 60))} was clicked, but it shows ${quote(clip(now.shown, 80))}`;
      throw notActionable(found, why, "Look at the page", "select in");
    },
  };
}

/** Gives a text field its value so that it counts. */
export function setText(action: Action, located: Located, value: string): Promise<Done> {
  const { kind, type, secret, hasList } = located.field;
  const isSecret = secret || action.tab.around.secrets.isWanted(value);
  const mayBeLabel = value !== "" && value.length <= LABEL_CHARS && !/[\r\n]/.test(value) && !isSecret;
  const mayHaveList = hasList || (kind === "text" && type !== "textarea");
  if (!mayBeLabel || !mayHaveList) return fill(action, located, value, true);
  return hasList ? chooseOrFill(action, located, value) : fillAndChoose(action, located, value);
}
