// The console's entry: the frame around the pages, with the key, the navigation and the addresses.
import { KEY, KEY_REFUSED } from "./api.ts";
import { go } from "./navigation.ts";
import { agentPage } from "./pages/agent.ts";
import { artifactPage } from "./pages/artifact.ts";
import { inspectPage } from "./pages/inspect.ts";
import { runsPage } from "./pages/runs.ts";
import { sessionsPage } from "./pages/sessions.ts";
import { skillsPage } from "./pages/skills.ts";
import { tasksPage } from "./pages/tasks.ts";
import type { Child, Page } from "./types.ts";
import { button, field, fill, form, h, heading, problem } from "./ui.ts";

const PAGES: Record<string, Page> = {
  inspect: inspectPage,
  sessions: sessionsPage,
  agent: agentPage,
  tasks: tasksPage,
  skills: skillsPage,
  runs: runsPage,
  artifacts: artifactPage,
};

const main = h("main");
const links = ["Inspect", "Sessions", "Agent", "Tasks", "Skills", "Runs"]
  .map((name) => h("a", { href: `/console/${name.toLowerCase()}` }, name));
const signOut = button("Sign out", main, () => (sessionStorage.clear(), show()), "quiet");
const nav = h("nav", { "aria-label": "Console" }, ...links);
let visit = new AbortController();

function refused(): void {
  if (sessionStorage.getItem(KEY) === null) return;
  sessionStorage.removeItem(KEY);
  show({ message: "The server does not accept that key", hint: "It may have been started again with another" });
}

function signIn(error: unknown): Child[] {
  const key = h("input", { type: "password", required: true, autocomplete: "off", pattern: "[ -~]+" });
  const submit = (): void => {
    sessionStorage.setItem(KEY, key.value.trim());
    show();
  };
  const help = "AXLE_API_KEY, or the key that axle serve printed. It is kept until this tab closes.";
  return [h(
    "div",
    { class: "card gate" },
    h("h1", {}, "Sign in"),
    form("Sign in", submit, field("API key", key, help)),
    error !== undefined && problem(error),
  )];
}

function takeKeyFromAddress(): void {
  const given = /^#key=(.+)/.exec(location.hash)?.[1];
  if (!given) return;
  history.replaceState(null, "", location.pathname);
  // Not as a form's field, where the + of a Base64 key would become a space.
  sessionStorage.setItem(KEY, new URLSearchParams(`key=${given.replaceAll("+", "%2B")}`).get("key") ?? "");
}

async function contentOf(name: string, id: string | undefined, signal: AbortSignal): Promise<Child[]> {
  const page = Object.hasOwn(PAGES, name) ? PAGES[name] : undefined;
  if (!page) return [heading("Not found", "The console has no page at this address.")];
  try {
    return await page(signal, id ? decodeURIComponent(id) : undefined);
  } catch (failure) {
    return [heading("Cannot show this page", ""), problem(failure)];
  }
}

async function show(error?: unknown): Promise<void> {
  visit.abort();
  const { signal } = visit = new AbortController();
  takeKeyFromAddress();
  if (/^\/(console\/?)?$/.test(location.pathname)) history.replaceState(null, "", "/console/sessions");
  const [, , name = "", id] = location.pathname.split("/");
  const known = sessionStorage.getItem(KEY) !== null;
  nav.hidden = signOut.hidden = !known;
  for (const link of links) link.ariaCurrent = link.pathname === `/console/${name}` ? "page" : null;
  fill(main, h("p", { class: "muted", role: "status" }, "Loading…"));
  const content = known ? await contentOf(name, id, signal) : signIn(error);
  if (signal.aborted) return;
  fill(main, ...content);
  document.title = `${main.querySelector("h1")?.textContent} · axle`;
  main.querySelector<HTMLElement>(known ? "h1" : "input")?.focus();
}

addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link?.getAttribute("href")?.startsWith("/console/") || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  event.preventDefault();
  go(link.pathname);
});
addEventListener(KEY_REFUSED, refused);
addEventListener("popstate", () => show());
addEventListener("pagehide", () => visit.abort());
addEventListener("pageshow", ({ persisted }) => persisted && show());
fill(document.body, h("header", {}, h("span", { class: "brand" }, "axle"), nav, signOut), main);
show();
