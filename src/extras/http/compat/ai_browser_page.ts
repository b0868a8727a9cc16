import type { Section } from "../../../page/content/markdown/sections.ts";
import type { Ask } from "../request_context.ts";
import { type Match, matchesOf, shownValue } from "./common.ts";

// A page in ai-browser's terms.

const KINDS: Record<string, [prefix: string, actions: string[]]> = {
  button: ["btn", ["click"]],
  link: ["link", ["click"]],
  textbox: ["input", ["click", "type"]],
  searchbox: ["input", ["click", "type"]],
  spinbutton: ["input", ["click", "type"]],
  checkbox: ["chk", ["click"]],
  switch: ["chk", ["click"]],
  radio: ["radio", ["click"]],
  combobox: ["select", ["click", "select"]],
  menuitem: ["menu", ["click"]],
  tab: ["tab", ["click"]],
};
const REGIONS: Record<string, string> = { banner: "header", complementary: "sidebar", contentinfo: "footer" };

/** What a type of page is for, and the roles that serve that. */
const INTENTS: Record<string, [name: string, description: string, roles: string[]]> = {
  login: ["login", "Sign in", ["textbox", "button"]],
  search_engine: ["search", "Search for something", ["searchbox", "textbox", "button"]],
  search_results: ["select_result", "Open a result", ["link"]],
  list: ["select_result", "Open an item", ["link"]],
  form: ["submit_form", "Fill in and submit the form", ["textbox", "button"]],
  register: ["submit_form", "Fill in and submit the form", ["textbox", "button"]],
  checkout: ["submit_form", "Fill in and submit the form", ["textbox", "button"]],
  article: ["read", "Read the page", []],
  email_compose: ["send_email", "Write and send a message", ["textbox", "button"]],
};

/** An element's id ends with the number of its ref, so it is as safe to use. */
export const idOf = ({ role, name, ref }: Match): string =>
  `${KINDS[role]?.[0] ?? role}_${name.slice(0, 20).toWellFormed().replace(/\s/g, "_") || "unnamed"}_${ref.slice(1)}`;
export const refOf = (id: string | undefined): string | undefined => id?.replace(/^.*_(?=\d+$)/s, "e");

export async function semantic(ask: Ask, tab: string): Promise<object> {
  const matches = (await matchesOf(ask, { tab, limit: 1000 })).filter(({ role }) => Object.hasOwn(KINDS, role));
  const elements = matches.sort((a, b) => a.bounds.y - b.bounds.y).map((match) => {
    const { role, name, states, bounds } = match;
    const checked = /checkbox|radio|switch/.test(role) ? states.includes("checked") : undefined;
    const state = {
      visible: true,
      enabled: !states.includes("disabled"),
      focused: states.includes("focused"),
      checked,
      value: shownValue(states),
    };
    return { id: idOf(match), type: role, label: name, actions: KINDS[role]?.[1], state, region: "main", bounds };
  });
  const { url, title, pageType: type } = await ask("browser_read", { tab, format: "outline", max_chars: 200 });
  const { landmarks, metadata, viewport } = await ask("browser_info", { tab, limit: 0 });
  const found = (landmarks as { role: string; bounds: object }[]).map((it) => ({
    name: REGIONS[it.role] ?? it.role,
    ...it,
  }));
  const [name, description, roles] = INTENTS[type as string] ?? [];
  const suggestedElementIds = elements.filter((it) => roles?.includes(it.type)).slice(0, 5).map(({ id }) => id);
  return {
    page: { url, title, type, summary: (metadata as Record<string, string>).description ?? title },
    elements,
    regions: found.length > 0 ? found : [{ name: "main", role: "main", bounds: { x: 0, y: 0, ...viewport as object } }],
    intents: name ? [{ name, description, requiredElements: roles }] : [],
    recommendedByIntent: name ? [{ intent: name, suggestedElementIds }] : [],
  };
}

export async function content(ask: Ask, tab: string): Promise<object> {
  const { title, sections } = await ask("browser_read", { tab, format: "sections" });
  const { links, images, metadata } = await ask("browser_info", { tab, limit: 50 });
  return { title, sections: (sections as Section[]).sort((a, b) => a.order - b.order), links, images, metadata };
}
