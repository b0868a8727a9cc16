import type { CdpSession } from "../../cdp/connection.ts";
import type { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { Failure } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { Ring } from "../base/ring.ts";
import { asksForSecret, isCardNumber } from "../base/secret_names.ts";
import { clip, quote } from "../base/text.ts";

export interface Dialog {
  type: "alert" | "confirm" | "prompt" | "beforeunload";
  message: string;
  defaultValue?: string;
  /** The address of the frame that opened it. */
  url: string;
  timestamp: number;
  /** Absent while the dialog is open. */
  answer?: "accepted" | "dismissed";
}

export function describeDialog({ type, message, defaultValue }: Dialog, length = 1000): string {
  const asks = type === "beforeunload" ? "Leave this page?" : clip(message, length);
  return `${type} ${quote(asks)}${defaultValue ? ` [value=${quote(clip(defaultValue, 100))}]` : ""}`;
}

/** `tab` is the target id of the tab that has the dialog, when that is not the one that was called. */
export function dialogOpen(dialog: Dialog, tab?: string): Failure {
  return new Failure("DIALOG_OPEN", {
    message: `The page is blocked by ${describeDialog(dialog, 150)}${tab ? ` in tab ${tab}` : ""}`,
    hint: "Accept or dismiss it with browser_dialog",
    details: { dialog, ...tab && { tab } },
  });
}

/** A tab's JavaScript dialogs. While one is open, the page answers nothing. */
export class Dialogs {
  pending: Dialog | undefined;
  readonly history: Ring<Dialog> = new Ring(LIMITS.dialogHistory);
  readonly opened = new Emitter<Dialog>();
  /** Says which dialogs to dismiss as they open. */
  dismisses: ((dialog: Dialog) => boolean) | undefined;

  /** `keepSecret` hears the answer to a prompt that asks for a secret, whoever has given it. */
  constructor(readonly session: CdpSession, keepSecret: (answer: string) => void) {
    session.on("Page.javascriptDialogOpening", ({ type, message, url, defaultPrompt }) => {
      const defaultValue = clip(defaultPrompt ?? "", 2000) || undefined;
      const dialog = this.history.add({
        type,
        message: clip(message, 2000),
        defaultValue,
        url: clip(url, 500),
        timestamp: Date.now(),
      });
      if (this.dismisses?.(dialog)) {
        dialog.answer = "dismissed";
        return session.post("Page.handleJavaScriptDialog", { accept: false });
      }
      this.opened.emit(this.pending = dialog);
    });
    session.on("Page.javascriptDialogClosed", ({ result, userInput }) => {
      if (asksForSecret(this.pending?.message ?? "") || isCardNumber(userInput)) keepSecret(userInput);
      if (this.pending) this.pending.answer = result ? "accepted" : "dismissed";
      this.pending = undefined;
    });
    session.ended.on(() => this.pending = undefined);
  }

  async answer(accept: boolean, text: string | undefined, deadline: Deadline): Promise<void> {
    const dialog = this.pending;
    await this.session.send(
      "Page.handleJavaScriptDialog",
      { accept, promptText: text ?? dialog?.defaultValue },
      deadline,
    );
    if (dialog) dialog.answer = accept ? "accepted" : "dismissed";
    if (this.pending === dialog) this.pending = undefined;
  }
}
