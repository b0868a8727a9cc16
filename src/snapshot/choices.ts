import type { Traits } from "../injected/observe/traits.ts";
import type { Item } from "./line.ts";

// What a field offers, for the end of its line.

const OPTIONS_SHOWN = 25;

const listed = (shown: string[], more: number): string => shown.join(" | ") + (more > 0 ? ` | … ${more} more` : "");

/** The first of a group's options stands after the group's name. */
function labelsOf(items: Item[]): string[] {
  return items.flatMap(({ kind, role, name, children }) => {
    if (kind === "control") return name;
    const labels = labelsOf(children);
    return role === "group" && name && labels.length > 0 ? labels.with(0, `${name}: ${labels[0]}`) : labels;
  });
}

/** A select's options, from the items in it. */
export function optionsText(inner: Item[], all: boolean): string {
  const labels = labelsOf(inner);
  return all ? listed(labels, 0) : listed(labels.slice(0, OPTIONS_SHOWN), labels.length - OPTIONS_SHOWN);
}

export const suggestionsText = ({ suggests }: Traits): string | undefined =>
  suggests && listed(suggests.first, suggests.more);
