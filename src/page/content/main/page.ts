import { render } from "../markdown/markdown.ts";
import { descendants } from "../markdown/parts.ts";
import type { Page } from "./features.ts";
import { type Model, split } from "./main.ts";
// `deno task train` writes it.
import weights from "./weights.json" with { type: "text" };

const { names, words, titles, first, second } = JSON.parse(weights);
const mapOf = (scores: Record<string, number>): Map<string, number> => new Map(Object.entries(scores));
const MODEL: Model = { scores: { names: mapOf(names), words: mapOf(words), titles: mapOf(titles) }, first, second };

export const renderMain = (page: Page, plain: boolean): string => render(split(page, MODEL).main, plain, true);

/** A whole page. Open dialogs and the main content come first, and everything else follows under a notice. */
export function renderPage(page: Page, plain: boolean): string {
  const dialogs = descendants(page.root, ({ floats }) => !floats).filter(({ floats }) => floats);
  const { main, rest } = split(page, MODEL);
  const lead = [render(dialogs, plain), render(main, plain, true)].filter(Boolean).join("\n\n");
  const outside = render(rest, plain, true);
  return lead && outside ? `${lead}\n\n[Outside the main content]\n\n${outside}` : lead || outside;
}
