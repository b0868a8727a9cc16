import type { Handle } from "../../../cdp/world.ts";
import type { Choices } from "../../injected/widgets/drawn_list.ts";
import type { DrawnOption } from "../../injected/widgets/option.ts";
import { readInternals } from "../observe/internals.ts";
import type { Found } from "../refs/target.ts";
import { type Crossed, inDrawnList } from "../remote.ts";
import type { Action } from "./action.ts";

export type Offer = Crossed<Choices>;
export type Option = Crossed<DrawnOption>;

/** What a drawn list, menu or tree offers now, or what one of its branches does. */
export async function choicesOf({ deadline }: Action, { handle }: Found, under?: Handle): Promise<Offer> {
  const widgets = inDrawnList(handle.doc, deadline);
  const choices = await widgets.choices(handle, under);
  if (choices.unread.length === 0) return choices;
  await readInternals(choices.unread, deadline);
  return await widgets.choices(handle, under);
}
