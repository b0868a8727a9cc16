import type { Member } from "../../injected/widgets/toggle_group.ts";
import { type Found, identifyAll, notActionable } from "../refs/target.ts";
import { type Crossed, inToggleGroup } from "../remote.ts";
import type { Action, Done, FieldState } from "./action.ts";
import { list, match, noOption, requireOne } from "./options.ts";
import { click } from "./pressing.ts";
import { lostInReload, readerAfterReload, UNREAD } from "./reloads.ts";
import { type Located, locateField, readBack } from "./typing.ts";

// Setting check boxes, radio buttons and switches, one at a time or as a group.

/** Brings a check box, radio button or switch to a state, clicking only if it is not in it. `last` is as for `fill`. */
export async function setChecked(action: Action, located: Located, checked: boolean, last = false): Promise<Done> {
  const { given, found, field, prepared } = located;
  const verb = checked ? "check" : "uncheck";
  if (field.kind !== "toggle") {
    throw notActionable(found, "it is not a check box, radio button or switch", "Use browser_click", verb);
  }
  const stateOf = (now?: FieldState): string => now?.checked === "mixed" ? "mixed" : `${checked ? "un" : ""}checked`;
  if (field.checked === checked) return { summary: `${given.label} was already ${verb}ed`, value: checked };
  if (!checked && (field.type === "radio" || found.role === "radio")) {
    throw notActionable(found, "it is a radio button", "Check another one of its group", verb);
  }
  if (field.checked === "mixed") {
    // A click on a half-checked box checks it on some pages and clears it on others.
    await click(action, found.target);
    await action.settle();
    const now = await readBack(action, found);
    if (!now || now.checked === checked) return { summary: `${verb}ed ${given.label}`, value: checked };
  }
  const readReloaded = readerAfterReload(action, found);
  const { field: atOnce } = await click(action, found.target, { prepared, last, reads: true });
  return {
    summary: `${verb}ed ${given.label}`,
    value: checked,
    async verify() {
      const now = await readBack(action, found) ?? await readReloaded();
      if (now?.checked === checked) return {};
      if (!found.handle.doc.current) {
        if (now) throw lostInReload(found, `it ${stateOf(now)}`, verb);
        return { summary: `${verb}ed ${given.label}${UNREAD}` };
      }
      // A list of open tasks drops the one that is ticked.
      if (!now && (atOnce?.checked ?? checked) === checked) {
        return { summary: `${verb}ed ${given.label}, which has left the page` };
      }
      throw notActionable(
        found,
        `it was clicked, but is still ${stateOf(now)}`,
        "Look at the page for a reason",
        verb,
      );
    },
  };
}

/** Leaves exactly these members of a group checked. */
export async function selectInGroup(
  action: Action,
  group: Found,
  members: Crossed<Member>[],
  values: string[],
): Promise<Done> {
  const multiple = members.every((it) => it.multiple);
  if (!multiple) requireOne(group, values);
  const wanted = values.map((value) => {
    const member = match(members, value);
    if (!member) throw noOption(group, value, members);
    return member;
  });
  const surplus = multiple ? members.filter((it) => it.selected && !wanted.includes(it)) : [];
  // Buttons do not say whether pressing one releases the others, and may refuse to be all released.
  const inTurn = members.some(({ isButton }) => isButton) ? [...wanted, ...surplus] : [...surplus, ...wanted];
  for (const member of inTurn) {
    const [found] = await identifyAll(action, [member.element]);
    if (!found) throw noOption(group, member.label, []);
    const done = await setChecked(action, await locateField(action, found.target), wanted.includes(member));
    await action.settle();
    await done.verify?.();
  }
  const labels = [...new Set(wanted)].map(({ label }) => label);
  const summary = `selected ${list(labels) || "nothing"} in ${group.label}`;
  return {
    summary,
    value: labels,
    async verify() {
      const { doc } = group.handle;
      if (!doc.current) return { summary: summary + UNREAD };
      const now = await inToggleGroup(doc, action.deadline).members(group.handle);
      const held = now.filter(({ selected }) => selected).map(({ label }) => label);
      const lost = wanted.filter(({ element }) => now.some((it) => it.element.id === element.id && !it.selected));
      if (lost.length === 0 && (!multiple || held.length <= labels.length)) return {};
      throw notActionable(
        group,
        `the page changed the choice to ${list(held) || "nothing"}`,
        "Look at the page",
        "select in",
      );
    },
  };
}
