import type { CdpSession } from "../../cdp/connection.ts";
import { bare, clip, quote, shortUrl } from "../base/text.ts";
import { setLatest } from "../base/latest.ts";
import type { Signal } from "../injected/channel.ts";
import { maskFields } from "../policy/credentials.ts";
import type { Secrets } from "../policy/secrets.ts";

const MOST_KEPT = 8;
const TERMINAL_CHARS = 3000;
const COPIED_CHARS = 2000;
const BROWSERS_OWN = /^(https?|wss?|file|blob|about|data|javascript|chrome.*|devtools|filesystem):/;

/** Something that has happened, and that no capture shows. */
export interface Notice {
  /** A `message` is one that the page has shown and taken away again. */
  kind: "message" | "other";
  /** For a message, its own words. */
  text: string;
  line: string;
}

/** What has happened in a tab that no capture shows, until a reply says it. */
export class Notices {
  readonly #unsaid = new Map<string, Notice>();
  #look: string | undefined;

  /** `unattended`: the browser has no window. */
  constructor(readonly unattended: boolean, readonly secrets: Secrets) {}

  watch(session: CdpSession): void {
    const linked = (url: string): unknown => url && !BROWSERS_OWN.test(url) && this.hear({ kind: "link", text: url });
    session.on("Page.frameRequestedNavigation", ({ url }) => linked(url));
    session.on("Page.windowOpen", ({ url }) => linked(url));
    session.on("Network.requestWillBeSent", ({ request, redirectResponse }) => redirectResponse && linked(request.url));
  }

  /** A line with the same `key` gives way to this one. */
  add(line: string, key: string = line): void {
    this.#keep({ kind: "other", text: line, line }, key);
  }

  /** For what a reply says in another way. */
  drop(key: string): void {
    this.#unsaid.delete(key);
  }

  take(): Notice[] {
    const notices = [...this.#unsaid.values()];
    this.#unsaid.clear();
    return notices;
  }

  /** How the look of what was last pressed has changed. */
  takeLook(): string | undefined {
    const look = this.#look;
    this.#look = undefined;
    return look;
  }

  #keep(notice: Notice, key: string = notice.line): void {
    setLatest(this.#unsaid, key, notice, MOST_KEPT);
  }

  hear(notice: Exclude<Signal, { kind: "caused" }>): void {
    const text = clip(notice.text, 300);
    if (notice.kind === "secret") this.secrets.hear(notice.text, notice.isPart, notice.continues);
    else if (notice.kind === "look") this.#look = text || undefined;
    else if (notice.kind === "terminal") {
      const unread = "the terminal is a canvas that cannot be read now; a screenshot shows it";
      this.add(notice.text ? `the terminal shows: ${quote(notice.text.slice(-TERMINAL_CHARS))}` : unread, "terminal");
    } else if (notice.kind === "copied") {
      this.add(
        `copied to the clipboard: ${quote(clip(maskFields(this.secrets.mask(notice.text)), COPIED_CHARS))}`,
        "copied",
      );
    } else if (notice.kind === "message") this.#keep({ kind: "message", text, line: `came and went: ${quote(text)}` });
    else if (notice.kind === "request") this.add(bare(`the page asked for ${text}: ${clip(notice.answer, 100)}`), text);
    else {
      const answer = this.unattended ? "its prompt was cancelled" : "the browser may be showing a prompt";
      this.add(`the page asked to open ${shortUrl(notice.text, 150)} in another application: ${answer}`);
    }
  }
}
