import { Buffer } from "node:buffer";
import {
  BetaAbstractBrowserToolset20260801,
  type BetaBrowserNavigateResult,
  type BetaBrowserToolsetOptions,
  type BetaScreenshotResult,
  type BetaToolsetCallContext as Context,
  ToolError,
} from "@anthropic-ai/sdk/helpers/beta/toolsets";
import type * as beta from "@anthropic-ai/sdk/resources/beta";
import type { BrowserNavigateResult, Tools } from "./generated.ts";
import { Page } from "./page.ts";
import { Driver, type InTab } from "./toolset/driver.ts";
import { addressOf } from "./toolset/fence.ts";
import { keysOf, numberIn, oneOf, placeOf, pointOf, refOf, textIn, valueIn } from "./toolset/input.ts";
import { Logs } from "./toolset/logs.ts";
import { find, readPage } from "./toolset/reading.ts";
import { actionLine, LINE_CHARS, TEXT_CHARS, withoutCursor } from "./toolset/wording.ts";

type TabEntry = beta.BetaBrowserStateTabEntry;

const NOTCH_PIXELS = 120;
const MOST_REPEATS = 100;
/** With room for the advice that replaces a cursor. */
const READ_CHARS = TEXT_CHARS - 100;

/** Anthropic's browser toolset, driving one axle session under its policy. An action answers with what changed. */
export class AxleToolset extends BetaAbstractBrowserToolset20260801 {
  readonly #driver: Driver;
  readonly #logs = new Logs();

  constructor(session: Tools, options: Omit<BetaBrowserToolsetOptions, "browserState"> = {}) {
    const driver = new Driver(session, { urlPolicy: options.urlPolicy, filePolicy: options.filePolicy });
    super({ ...options, browserState: () => driver.report() });
    this.#driver = driver;
  }

  /** Takes the policies off the session, which stays open. */
  override async close(): Promise<void> {
    await super.close();
    await this.#driver.fence.lower();
  }

  #act(context: Context, input: InTab, tool: string, args: object): Promise<string> {
    return this.#driver.run(
      context,
      input,
      async (call) => actionLine((await call(tool, { ...args, max_chars: LINE_CHARS })).text),
    );
  }

  #click(context: Context, input: beta.BetaBrowserLeftClickInput, manner?: object): Promise<string> {
    const modifiers = input.modifiers ? keysOf(textIn("modifiers", input.modifiers)) : undefined;
    return this.#act(context, input, "click", { ...placeOf(input.target), modifiers, ...manner });
  }

  /** Gives the tab that is then active. */
  #changeTabs(context: Context, input: InTab, action: "new" | "switch" | "close"): Promise<TabEntry> {
    return this.#driver.run(
      context,
      action === "new" ? {} : { tab_id: textIn("tab_id", input.tab_id) },
      async (call) => {
        await call("tabs", { action });
        await this.#driver.look();
        return this.#driver.tabs.find(({ active }) => active) as TabEntry;
      },
    );
  }

  protected override navigate(
    context: Context,
    input: beta.BetaBrowserNavigateInput,
  ): Promise<BetaBrowserNavigateResult> {
    const { fence } = this.#driver;
    const address = /^(back|forward|reload)$/.test(input.url) ? undefined : addressOf(input.url);
    return this.#driver.run(context, input, async (call, tabId) => {
      if (address) {
        await fence.checkFile({ member: "navigate", tabId, toolUseId: context.toolUse?.id }, address);
        await fence.raiseFor([address]);
      }
      fence.refusal = undefined;
      const where = address ? { url: address } : { action: input.url };
      const reply = await call<BrowserNavigateResult>("navigate", where).catch((error) => {
        throw fence.refusal ?? error;
      });
      if (!reply.navigation && fence.refusal) throw fence.refusal;
      return { url: reply.url, title: reply.title, status: reply.status };
    });
  }

  protected override screenshot(context: Context, input: InTab): Promise<BetaScreenshotResult> {
    return this.#driver.run(context, input, async (_, tab) => {
      const picture = await new Page(this.#driver.session, { tab }).screenshot({}, {
        signal: context.signal ?? undefined,
      });
      return { data: Buffer.from(picture).toString("base64"), mediaType: "image/png" };
    });
  }

  protected override left_click(context: Context, input: beta.BetaBrowserLeftClickInput): Promise<string> {
    return this.#click(context, input);
  }

  protected override right_click(context: Context, input: beta.BetaBrowserRightClickInput): Promise<string> {
    return this.#click(context, input, { button: "right" });
  }

  protected override middle_click(context: Context, input: beta.BetaBrowserMiddleClickInput): Promise<string> {
    return this.#click(context, input, { button: "middle" });
  }

  protected override double_click(context: Context, input: beta.BetaBrowserDoubleClickInput): Promise<string> {
    return this.#click(context, input, { count: 2 });
  }

  protected override triple_click(context: Context, input: beta.BetaBrowserTripleClickInput): Promise<string> {
    return this.#click(context, input, { count: 3 });
  }

  protected override hover(context: Context, input: beta.BetaBrowserHoverInput): Promise<string> {
    return this.#act(context, input, input.target?.type === "ref" ? "hover" : "mouse", placeOf(input.target));
  }

  protected override mouse_move(context: Context, input: beta.BetaBrowserMouseMoveInput): Promise<string> {
    return this.#act(context, input, "mouse", pointOf(input.target));
  }

  protected override left_click_drag(context: Context, input: beta.BetaBrowserLeftClickDragInput): Promise<string> {
    const to = pointOf(input.target);
    return this.#act(context, input, "drag", { ...pointOf(input.from), to_x: to.x, to_y: to.y });
  }

  protected override scroll(context: Context, input: beta.BetaBrowserScrollInput): Promise<string> {
    const way = oneOf("scroll_direction", input.scroll_direction, ["up", "down", "left", "right"]);
    const pixels = numberIn("scroll_amount", input.scroll_amount ?? 3, 1, 10) * NOTCH_PIXELS;
    const turn = { [/up|down/.test(way) ? "dy" : "dx"]: /up|left/.test(way) ? -pixels : pixels };
    return this.#act(context, input, "mouse", { ...pointOf(input.target), ...turn });
  }

  protected override scroll_to(context: Context, input: beta.BetaBrowserScrollToInput): Promise<string> {
    return this.#act(context, input, "scroll", { ...refOf(input.target), dy: 0 });
  }

  protected override type_(context: Context, input: beta.BetaBrowserTypeInput): Promise<string> {
    return this.#act(context, input, "type", { text: input.text });
  }

  protected override key(context: Context, input: beta.BetaBrowserKeyInput): Promise<string> {
    const chords = textIn("text", input.text).trim().split(/\s+/).map((chord) => keysOf(chord).join("+"));
    const presses = Array.from({ length: numberIn("repeat", input.repeat ?? 1, 1, MOST_REPEATS) }, () => chords).flat();
    return this.#driver.run(context, input, async (call) => {
      let text = "";
      // One at a time, as any of them may open a dialog.
      for (const [done, key] of presses.entries()) {
        const quiet = done < presses.length - 1;
        ({ text } = await call("press", { key, quiet, max_chars: LINE_CHARS }).catch((error) => {
          if (done > 0) error.outcome = "unknown";
          throw error;
        }));
      }
      return actionLine(text);
    });
  }

  protected override form_input(context: Context, input: beta.BetaBrowserFormInputInput): Promise<string> {
    return this.#act(context, input, "fill_form", {
      fields: [{ ...refOf(input.target), value: valueIn(input.value) }],
    });
  }

  protected override read_page(context: Context, input: beta.BetaBrowserReadPageInput): Promise<string> {
    const wanted = {
      ref: input.ref || undefined,
      filter: input.filter ? oneOf("filter", input.filter, ["all", "interactive"]) : undefined,
      depth: numberIn("depth", input.depth ?? 15, 1, 1000),
    };
    return this.#driver.run(context, input, (call) => readPage(call, wanted));
  }

  protected override find(context: Context, input: beta.BetaBrowserFindInput): Promise<string> {
    return this.#driver.run(context, input, (call) => find(call, textIn("query", input.query)));
  }

  protected override get_page_text(context: Context, input: InTab): Promise<string> {
    return this.#driver.run(context, input, async (call) => {
      const { text, hasMore } = await call("read", { format: "text", max_chars: READ_CHARS });
      return hasMore ? withoutCursor(text, "find, and read_page with a ref, reach the rest") : text;
    });
  }

  protected override wait(context: Context, input: beta.BetaBrowserWaitInput): Promise<string> {
    const end = Date.now() + numberIn("duration", input.duration, 0, 30) * 1000;
    return this.#driver.run(context, input, async (call) => {
      let text: string;
      // A dialog ends axle's wait.
      do {
        const ms = Math.max(0, Math.ceil(end - Date.now()));
        ({ text } = await call("wait", { ms, timeout_ms: ms + 30_000, max_chars: LINE_CHARS }));
      } while (Date.now() < end);
      return actionLine(text);
    });
  }

  protected override read_console(context: Context, input: InTab): Promise<string> {
    return this.#driver.run(context, input, (call, tab) => this.#logs.read(call, tab, "console"));
  }

  protected override read_network(context: Context, input: InTab): Promise<string> {
    return this.#driver.run(context, input, (call, tab) => this.#logs.read(call, tab, "network"));
  }

  protected override file_upload(context: Context, input: beta.BetaBrowserFileUploadInput): Promise<string> {
    if (input.document_ids?.length || !input.paths?.length) {
      throw new ToolError("Cannot upload anything but files on this machine. Give paths, and no document_ids");
    }
    // The program's file policy has chosen them.
    const paths = this.#driver.session.offer(input.paths);
    return this.#act(context, input, "upload", { ...refOf(input.target), paths });
  }

  protected override javascript_exec(context: Context, input: beta.BetaBrowserJavascriptExecInput): Promise<string> {
    const args = { expression: textIn("text", input.text), preview: true, max_chars: TEXT_CHARS };
    return this.#driver.run(context, input, async (call) => (await call("evaluate", args)).text);
  }

  protected override new_tab(context: Context): Promise<TabEntry> {
    return this.#changeTabs(context, {}, "new");
  }

  protected override list_tabs(context: Context): Promise<TabEntry[]> {
    return this.#driver.run(context, {}, () => Promise.resolve(this.#driver.tabs));
  }

  protected override switch_tab(context: Context, input: InTab): Promise<TabEntry> {
    return this.#changeTabs(context, input, "switch");
  }

  protected override async close_tab(context: Context, input: InTab): Promise<void> {
    await this.#changeTabs(context, input, "close");
  }
}
