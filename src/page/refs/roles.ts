import { invalid } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";

// The roles that an element can have. A check for the absence of any other would always pass.

const ARIA = `alert alertdialog application article banner blockquote button caption cell checkbox code columnheader
  combobox comment complementary contentinfo definition deletion dialog document emphasis feed figure form generic grid
  gridcell group heading image insertion link list listbox listitem log main mark marquee math menu menubar menuitem
  menuitemcheckbox menuitemradio meter navigation note option paragraph progressbar radio radiogroup region row rowgroup
  rowheader scrollbar search searchbox sectionfooter sectionheader separator slider spinbutton status strong subscript
  suggestion superscript switch tab table tablist tabpanel term textbox time timer toolbar tooltip tree treegrid
  treeitem`.split(/\s+/);
/** Those that only views or Chrome give. */
const OTHERS = new RegExp(
  "^(item|abbr|audio|canvas|colorwell|date(time)?|descriptionlist\\w*|details|disclosuretriangle\\w*|embeddedobject|" +
    "figcaption|iframe\\w*|inputtime|labeltext|layouttable\\w*|legend|linebreak|listmarker|mathml\\w+|menulist\\w+|" +
    "pluginobject|pre|rootwebarea|ruby\\w*|section|statictext|svgroot|video|(doc|graphics)-\\w+)$",
);
const ALIASES: Record<string, string> = { img: "image", summary: "DisclosureTriangle", directory: "list" };
const TEXTS = /^(text|none|presentation)$/;

/** These have no name of their own, and go by what they say. A dialog goes by its title. */
export const SAYING = new RegExp(
  "^(alert|alertdialog|article|blockquote|caption|code|definition|deletion|dialog|emphasis|insertion|listitem|log|mark|" +
    "marquee|note|paragraph|status|strong|term|time|timer|tooltip)$",
);

/** Chrome takes a small table with no header for mere layout, though a person sees its rows and cells. */
export const IN_LAYOUT: Record<string, string | undefined> = {
  table: "LayoutTable",
  row: "LayoutTableRow",
  cell: "LayoutTableCell",
};

/** The role as Chrome spells it. */
export function knownRole(given: string): string {
  const folded = given.trim().toLowerCase();
  if (Object.hasOwn(ALIASES, folded)) return ALIASES[folded] as string;
  if (ARIA.includes(folded)) return folded;
  if (OTHERS.test(folded)) return given.trim();
  const like = ARIA.filter((it) => it.startsWith(folded.slice(0, 3)) || folded.includes(it));
  const advice = like.length > 0 ? `The nearest: ${like.join(", ")}` : "Give a role that a snapshot shows";
  throw invalid(
    `Cannot find by the role ${quote(clip(given, 40))}: there is none`,
    TEXTS.test(folded) ? "Find it by its text" : advice,
  );
}
