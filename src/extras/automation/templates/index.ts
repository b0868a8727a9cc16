import { Failure } from "../../../base/errors.ts";
import { clip } from "../../../base/text.ts";
import { crawl } from "./crawl/template.ts";
import { loginKeepSession, submitAndVerify } from "./forms.ts";
import { paginatedExtract } from "./lists.ts";
import { batchExtractPages, multiTabCompare } from "./pages.ts";
import { searchExtract } from "./search.ts";
import type { Template } from "./template.ts";

export const TEMPLATES: Template[] = [
  batchExtractPages,
  multiTabCompare,
  loginKeepSession,
  searchExtract,
  paginatedExtract,
  submitAndVerify,
  crawl,
];

export function templateOf(id: string): Template {
  const found = TEMPLATES.find((it) => it.id === id);
  if (found) return found;
  throw new Failure("TEMPLATE_NOT_FOUND", {
    message: `Cannot find the template ${JSON.stringify(clip(id, 60))}`,
    hint: `The templates are ${TEMPLATES.map((it) => it.id).join(", ")}`,
  });
}
