import * as dom from "../dom/dom.ts";

// Entering text that keys would not enter well. The events are made here, as real ones would overwrite the clipboard.

const escape = (text: string): string => text.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const asParagraphs = (paragraphs: string[]): string =>
  paragraphs.map((it) => `<p>${escape(it).replaceAll("\n", "<br>")}</p>`).join("");

/** Offers text to an editor as a paste, and says whether it was taken. Several paragraphs go as HTML too. */
export function paste(element: Element, paragraphs: string[]): boolean {
  const clipboardData = new DataTransfer();
  if (paragraphs.length > 1) clipboardData.setData("text/html", asParagraphs(paragraphs));
  clipboardData.setData("text/plain", paragraphs.join("\n"));
  const init = { clipboardData, bubbles: true, cancelable: true, composed: true };
  // A terminal takes the text and stops the event without cancelling it.
  let passed = false;
  const hear = (): boolean => passed = true;
  addEventListener("paste", hear);
  const cancelled = !element.dispatchEvent(new ClipboardEvent("paste", init));
  removeEventListener("paste", hear);
  return cancelled || !passed;
}

/** The markup that typing these lines would leave. */
function asLines(field: Element, text: string): string {
  if (field instanceof HTMLTextAreaElement || dom.is(field, "[contenteditable=plaintext-only]")) return escape(text);
  const collapses = getComputedStyle(field).whiteSpaceCollapse === "collapse";
  const spaced = (line: string): string => collapses ? line.replace(/^ | (?= |$)/g, "\u00a0") : line;
  return text.split("\n").map((line) => `<div>${spaced(escape(line)) || "<br>"}</div>`).join("");
}

/**
 * Puts many lines in place of the selection in one edit, for which Chrome sends a real `input` event. It would lay the
 * field out again after each line that is typed. Says whether the field has had them.
 */
export function insertLines(field: Element, text: string): boolean {
  if (field instanceof HTMLInputElement || !dom.contains(field, dom.focused() ?? document)) return false;
  const init = { inputType: "insertText", data: text, bubbles: true, cancelable: true, composed: true };
  if (!field.dispatchEvent(new InputEvent("beforeinput", init))) return true;
  return document.execCommand("insertHTML", false, asLines(field, text));
}
