import { ToolError } from "@anthropic-ai/sdk/helpers/beta/toolsets";
import type { AxleError } from "../errors.ts";

// axle's replies, for a model that has the toolset's members and none of axle's tools.

/** The SDK cuts an action's line at 4,096 characters, and says nothing of it. */
export const LINE_CHARS = 3000;
export const TEXT_CHARS = 50_000;

const MEMBERS: Record<string, string> = {
  browser_snapshot: "read_page",
  browser_query: "find",
  browser_read: "get_page_text",
  browser_screenshot: "screenshot",
  browser_navigate: "navigate",
  browser_click: "left_click",
  browser_hover: "hover",
  browser_fill: "form_input",
  browser_select: "form_input",
  browser_check: "form_input",
  browser_type: "type",
  browser_press: "key",
  browser_scroll: "scroll",
  browser_wait: "wait",
  browser_upload: "file_upload",
  browser_evaluate: "javascript_exec",
  browser_tabs: "list_tabs",
};
const OUTCOMES = { not_done: "Nothing was done", done: "The action itself was done", unknown: "It may have acted" };

export function failureFor({ code, message, hint, outcome }: AxleError): ToolError {
  if (code === "DIALOG_OPEN") return new ToolError(`A dialog has cut the call short. ${OUTCOMES[outcome]}`);
  const [what, advice = ""] = [message, hint].map((it) =>
    it.replace(/\bbrowser_[a-z_]+/g, (tool) => MEMBERS[tool] ?? tool)
  );
  const isOfUse = advice && !/browser_|timeout_ms|cursor|resubmit| --[a-z]/.test(advice);
  return new ToolError([what, ...isOfUse ? [advice] : [], OUTCOMES[outcome]].join(". "));
}

/** With `advice` in the place of a cursor, which the model cannot send. */
export const withoutCursor = (text: string, advice: string): string =>
  text.replace(/^(\.\.\. .*) cursor=\S+$/gm, (_, rest) => `${rest} ${advice}`);

/** Without what the state's report tells. That shows a download's path only if the file policy allows it. */
export const withoutEvents = (text: string): string =>
  text.replace(/^(downloaded "|downloading "|download of "|dialog open[: ]|dismissed |new tab \d+: ).*\n?/gm, "");

export const actionLine = (text: string): string =>
  withoutCursor(withoutEvents(text), "read_page shows the page")
    .replace(/^(a file chooser is open.*)browser_upload$/m, "$1file_upload");

/** How many of these lines fit in one result, with room for a last word. */
export function fitting(lines: string[]): number {
  let chars = 200;
  const over = lines.findIndex((line) => (chars += line.length + 1) > TEXT_CHARS);
  return over < 0 ? lines.length : over;
}
