// Each tool's call, and the same work by raw CDP or, where CDP has no such call, by Playwright.
import type { Raw } from "../raw.ts";
import { FIELDS } from "./pages.ts";

interface Locator {
  all(): Promise<Locator[]>;
  fill(text: string): Promise<void>;
  click(): Promise<void>;
  hover(): Promise<void>;
  setChecked(checked: boolean): Promise<void>;
  selectOption(label: string): Promise<unknown>;
  allInnerTexts(): Promise<string[]>;
  innerText(): Promise<string>;
  ariaSnapshot(): Promise<string>;
}

/** As much of Playwright's page as is used here. It is fetched when the benchmark runs. */
export interface Peer {
  goto(url: string): Promise<unknown>;
  locator(selector: string): Locator;
  getByRole(role: string, options: { name: string }): Locator;
  getByText(text: string): Locator;
}

export interface Work {
  tool: string;
  args(count: number, url: string): Record<string, unknown>;
  /** The reply must have these words. */
  shows: string;
  raw?(raw: Raw, count: number, url: string): Promise<unknown>;
  peer?(page: Peer, count: number): Promise<unknown>;
}

const FIRST_LINKS = `[...document.links].slice(0, 20).map((it) => [it.innerText, it.href])`;
const CELLS = `[...crew.rows].map((row) => [...row.cells].map((it) => it.innerText))`;
const sizeOf = (count: number): string => count % 2 ? "Wide" : "Narrow";

async function threeSteps(page: Peer, count: number): Promise<void> {
  await page.locator("[name=Town]").fill(`Hull ${count}`);
  await page.locator("#size").selectOption(sizeOf(count));
  await page.locator("#add").click();
}

export const WORK: Record<string, Work> = {
  navigate: {
    tool: "browser_navigate",
    args: (_, url) => ({ url }),
    shows: "Add one",
    raw: (raw, _, url) => raw.open(url),
  },
  snapshot: {
    tool: "browser_snapshot",
    args: () => ({}),
    shows: "Add one",
    peer: (page) => page.locator("body").ariaSnapshot(),
  },
  read: {
    tool: "browser_read",
    args: () => ({}),
    shows: "# ",
    raw: (raw) => raw.evaluate("document.body.innerText"),
  },
  csv: {
    tool: "browser_read",
    args: () => ({ selector: "#crew", format: "csv" }),
    shows: "Quay 4",
    raw: (raw) => raw.evaluate(CELLS),
  },
  links: {
    tool: "browser_query",
    args: () => ({ selector: "a[href]", fields: ["text", "href"], limit: 20 }),
    shows: "href=",
    raw: (raw) => raw.evaluate(FIRST_LINKS),
  },
  role: {
    tool: "browser_query",
    args: () => ({ by: { role: "button", name: "Add one" } }),
    shows: "Add one",
    peer: (page) => page.getByRole("button", { name: "Add one" }).allInnerTexts(),
  },
  search: {
    tool: "browser_query",
    args: () => ({ search: "quince harvest" }),
    shows: "quince",
    peer: (page) => page.getByText("quince harvest").allInnerTexts(),
  },
  evaluate: {
    tool: "browser_evaluate",
    args: () => ({ expression: "6 * 7" }),
    shows: "42",
    raw: (raw) => raw.evaluate("6 * 7"),
  },
  click: {
    tool: "browser_click",
    args: () => ({ selector: "#add" }),
    shows: "Pressed",
    peer: (page) => page.locator("#add").click(),
  },
  hover: {
    tool: "browser_hover",
    args: (count) => ({ selector: count % 2 ? "#gift" : "#add" }),
    shows: "hovered",
    peer: (page, count) => page.locator(count % 2 ? "#gift" : "#add").hover(),
  },
  fill: {
    tool: "browser_fill",
    args: (count) => ({ selector: "[name=Town]", text: `Bath ${count}` }),
    shows: "filled",
    peer: (page, count) => page.locator("[name=Town]").fill(`Bath ${count}`),
  },
  fill_form: {
    tool: "browser_fill_form",
    args: (count) => ({ fields: FIELDS.map((name) => ({ selector: `[name=${name}]`, value: `${name} ${count}` })) }),
    shows: "8 fields",
    async peer(page, count) {
      for (const name of FIELDS) await page.locator(`[name=${name}]`).fill(`${name} ${count}`);
    },
  },
  select: {
    tool: "browser_select",
    args: (count) => ({ selector: "#size", values: [sizeOf(count)] }),
    shows: "Size",
    peer: (page, count) => page.locator("#size").selectOption(sizeOf(count)),
  },
  check: {
    tool: "browser_check",
    args: (count) => ({ selector: "#gift", checked: count % 2 === 1 }),
    shows: "Gift",
    peer: (page, count) => page.locator("#gift").setChecked(count % 2 === 1),
  },
  do: {
    tool: "browser_batch",
    args: (count) => ({ steps: [`fill Town "Hull ${count}"`, `select Size ${sizeOf(count)}`, `click "Add one"`] }),
    shows: "Pressed",
    peer: threeSteps,
  },
  run: {
    tool: "browser_run",
    args: (count) => ({
      script: `await page.locator("[name=Town]").fill("Hull ${count}");
        await page.locator("#size").selectOption("${sizeOf(count)}");
        await page.locator("#add").click();
        return "ran";`,
    }),
    shows: "ran",
    peer: threeSteps,
  },
  each: {
    tool: "browser_each",
    args: () => ({ rows: "Sailor", open: "Open", search: "Berth" }),
    shows: "5 rows",
    async peer(page) {
      for (const button of await page.locator("#crew button").all()) {
        await button.click();
        await page.locator("#card").innerText();
      }
    },
  },
  screenshot: {
    tool: "browser_screenshot",
    args: () => ({}),
    shows: ".png",
    raw: (raw) => raw.send("Page.captureScreenshot"),
  },
  pdf: { tool: "browser_pdf", args: () => ({}), shows: ".pdf", raw: (raw) => raw.send("Page.printToPDF") },
};
