import { Buffer } from "node:buffer";
import {
  BetaAbstractBrowserToolset20260801,
  type BetaBrowserNavigateResult,
  type BetaBrowserState,
  type BetaBrowserToolsetOptions,
  type BetaScreenshotResult,
  type BetaToolsetCallContext as Context,
  ToolError,
} from "@anthropic-ai/sdk/helpers/beta/toolsets";
import type * as beta from "@anthropic-ai/sdk/resources/beta";
import type { Evidence } from "./tab.ts";
import { AxleError } from "./errors.ts";
import type { Tools } from "./generated.ts";
import { Page } from "./page.ts";

type InTab = { tab_id?: string | null };
type Changes = NonNullable<BetaBrowserState["state_changes"]>;

const NOTCH_PIXELS = 120;
/** The model names keys as xdotool does. */
const KEYS: Record<string, string> = {
  ctrl: "Control",
  cmd: "Meta",
  super: "Meta",
  return: "Enter",
  page_down: "PageDown",
  page_up: "PageUp",
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
};

const keysOf = (chord: string): string[] => chord.split(/\+(?!$)/).map((key) => KEYS[key.toLowerCase()] ?? key);
const placeOf = (target: beta.BetaBrowserClickTarget): object =>
  target.type === "ref" ? { ref: target.ref } : { x: target.x, y: target.y };

async function tabsOf(session: Tools): Promise<beta.BetaBrowserStateTabEntry[]> {
  const { tabs } = await session.browserTabs({ maxChars: 1_000_000 });
  return tabs.map(({ targetId, title, url, active }) => ({ tab_id: targetId, title, url, active }));
}

/** Anthropic's browser toolset, driving one axle session under its policy. An action answers with what changed. */
export class AxleToolset extends BetaAbstractBrowserToolset20260801 {
  readonly #session: Tools;
  readonly #changes: Changes;

  constructor(session: Tools, options: Omit<BetaBrowserToolsetOptions, "browserState"> = {}) {
    const changes: Changes = [];
    super({
      ...options,
      browserState: async () => ({ tabs: await tabsOf(session), state_changes: changes.splice(0) }),
    });
    this.#session = session;
    this.#changes = changes;
  }

  async #call<T = object>(tool: string, { tab_id }: InTab, args: object = {}): Promise<Evidence & T> {
    const reply = await this.#session.call<Evidence & T>(`browser_${tool}`, { tab: tab_id ?? undefined, ...args })
      .catch((error) => {
        throw error instanceof AxleError
          ? new ToolError(`${error.message}. ${error.hint} (outcome: ${error.outcome})`)
          : error;
      });
    for (const { targetId } of reply.newTabs ?? []) this.#changes.push({ type: "tab_opened", tab_id: targetId });
    // The toolset has no way to answer a dialog.
    if (reply.dialog) {
      this.#changes.push({ type: "dialog_dismissed", kind: reply.dialog.type, message: reply.dialog.message });
      await this.#call("dialog", {}, { action: "dismiss" });
    }
    return reply;
  }

  async #say(tool: string, input: InTab, args?: object): Promise<string> {
    return (await this.#call(tool, input, args)).text;
  }

  #click(input: beta.BetaBrowserLeftClickInput, manner?: object): Promise<string> {
    return this.#say("click", input, {
      ...placeOf(input.target),
      modifiers: input.modifiers ? keysOf(input.modifiers) : undefined,
      ...manner,
    });
  }

  async #activeTab(): Promise<beta.BetaBrowserStateTabEntry> {
    return (await tabsOf(this.#session)).find(({ active }) => active) as beta.BetaBrowserStateTabEntry;
  }

  protected override async navigate(
    _: Context,
    input: beta.BetaBrowserNavigateInput,
  ): Promise<BetaBrowserNavigateResult> {
    const where = /^(back|forward|reload)$/.test(input.url) ? { action: input.url } : { url: input.url };
    const { url, title, status } = await this.#call<BetaBrowserNavigateResult>("navigate", input, where);
    return { url, title, status };
  }

  protected override async screenshot(_: Context, { tab_id }: InTab): Promise<BetaScreenshotResult> {
    const picture = await new Page(this.#session, { tab: tab_id ?? undefined }).screenshot();
    return { data: Buffer.from(picture).toString("base64"), mediaType: "image/png" };
  }

  protected override left_click(_: Context, input: beta.BetaBrowserLeftClickInput): Promise<string> {
    return this.#click(input);
  }

  protected override right_click(_: Context, input: beta.BetaBrowserRightClickInput): Promise<string> {
    return this.#click(input, { button: "right" });
  }

  protected override middle_click(_: Context, input: beta.BetaBrowserMiddleClickInput): Promise<string> {
    return this.#click(input, { button: "middle" });
  }

  protected override double_click(_: Context, input: beta.BetaBrowserDoubleClickInput): Promise<string> {
    return this.#click(input, { count: 2 });
  }

  protected override triple_click(_: Context, input: beta.BetaBrowserTripleClickInput): Promise<string> {
    return this.#click(input, { count: 3 });
  }

  protected override hover(_: Context, input: beta.BetaBrowserHoverInput): Promise<string> {
    if (input.target.type !== "ref") {
      throw new ToolError("Cannot hover over a point. Give a ref from read_page or find");
    }
    return this.#say("hover", input, placeOf(input.target));
  }

  protected override left_click_drag(_: Context, input: beta.BetaBrowserLeftClickDragInput): Promise<string> {
    return this.#say("drag", input, { ...placeOf(input.from), to_x: input.target.x, to_y: input.target.y });
  }

  protected override scroll(_: Context, input: beta.BetaBrowserScrollInput): Promise<string> {
    const pixels = (input.scroll_amount ?? 3) * NOTCH_PIXELS * (/up|left/.test(input.scroll_direction) ? -1 : 1);
    return this.#say("scroll", input, { [/up|down/.test(input.scroll_direction) ? "dy" : "dx"]: pixels });
  }

  protected override scroll_to(_: Context, input: beta.BetaBrowserScrollToInput): Promise<string> {
    return this.#say("scroll", input, placeOf(input.target));
  }

  protected override type_(_: Context, input: beta.BetaBrowserTypeInput): Promise<string> {
    return this.#say("type", input, { text: input.text });
  }

  protected override key(_: Context, input: beta.BetaBrowserKeyInput): Promise<string> {
    const presses = input.text.trim().split(/\s+/).map((chord) => ({
      tool: "browser_press",
      args: { key: keysOf(chord).join("+") },
    }));
    return this.#say("batch", input, { steps: Array.from({ length: input.repeat ?? 1 }, () => presses).flat() });
  }

  protected override form_input(_: Context, input: beta.BetaBrowserFormInputInput): Promise<string> {
    return this.#say("fill_form", input, { fields: [{ ref: input.target.ref, value: String(input.value) }] });
  }

  protected override read_page(_: Context, input: beta.BetaBrowserReadPageInput): Promise<string> {
    return this.#say("snapshot", input, {
      ref: input.ref ?? undefined,
      mode: input.filter === "interactive" ? "interactive" : "compact",
    });
  }

  protected override find(_: Context, input: beta.BetaBrowserFindInput): Promise<string> {
    return this.#say("query", input, { search: input.query });
  }

  protected override get_page_text(_: Context, input: InTab): Promise<string> {
    return this.#say("read", input, { max_chars: 45_000 });
  }

  protected override wait(_: Context, input: beta.BetaBrowserWaitInput): Promise<string> {
    const ms = Math.round(input.duration * 1000);
    return this.#say("wait", input, { ms, timeout_ms: ms + 30_000 });
  }

  protected override read_console(_: Context, input: InTab): Promise<string> {
    return this.#say("console", input);
  }

  protected override read_network(_: Context, input: InTab): Promise<string> {
    return this.#say("network", input);
  }

  protected override file_upload(_: Context, input: beta.BetaBrowserFileUploadInput): Promise<string> {
    if (!input.paths?.length) throw new ToolError("Cannot upload documents by their ids. Give paths");
    return this.#say("upload", input, { ref: input.target.ref, paths: input.paths });
  }

  protected override javascript_exec(_: Context, input: beta.BetaBrowserJavascriptExecInput): Promise<string> {
    return this.#say("evaluate", input, { expression: input.text, preview: true });
  }

  protected override async new_tab(): Promise<beta.BetaBrowserStateTabEntry> {
    await this.#call("tabs", {}, { action: "new" });
    const tab = await this.#activeTab();
    this.#changes.push({ type: "tab_opened", tab_id: tab.tab_id });
    return tab;
  }

  protected override list_tabs(): Promise<beta.BetaBrowserStateTabEntry[]> {
    return tabsOf(this.#session);
  }

  protected override async switch_tab(_: Context, input: InTab): Promise<beta.BetaBrowserStateTabEntry> {
    await this.#call("tabs", input, { action: "switch" });
    return await this.#activeTab();
  }

  protected override async close_tab(_: Context, input: InTab): Promise<void> {
    await this.#call("tabs", input, { action: "close" });
  }
}
