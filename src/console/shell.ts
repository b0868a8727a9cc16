import type { createApi } from "./api.ts";
import type { Child, Kit, Page } from "./types.ts";
import type { Ui } from "./ui.ts";

/** The frame around the pages: the key, the navigation and the addresses. */
export function shell(
  ui: Ui,
  connect: typeof createApi,
  views: Pick<Kit, "liveView" | "runView" | "modelSettings">,
  pages: Record<string, Page>,
): void {
  const { h, fill } = ui;
  const KEY = "axle.key";
  const main = h("main");
  const links = ["Inspect", "Sessions", "Agent", "Tasks", "Skills", "Runs"]
    .map((name) => h("a", { href: `/console/${name.toLowerCase()}` }, name));
  const signOut = ui.button("Sign out", main, () => (sessionStorage.clear(), show()), "quiet");
  const nav = h("nav", { "aria-label": "Console" }, ...links);
  let visit = new AbortController();

  function go(path: string): void {
    history.pushState(null, "", path);
    show();
  }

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
      ui.form("Sign in", submit, ui.field("API key", key, help)),
      error !== undefined && ui.problem(error),
    )];
  }

  async function show(error?: unknown): Promise<void> {
    visit.abort();
    const { signal } = visit = new AbortController();
    const given = /^#key=(.+)/.exec(location.hash)?.[1];
    if (given) {
      history.replaceState(null, "", location.pathname);
      // Not as a form's field, where the + of a Base64 key would become a space.
      sessionStorage.setItem(KEY, new URLSearchParams(`key=${given.replaceAll("+", "%2B")}`).get("key") ?? "");
    }
    if (/^\/(console\/?)?$/.test(location.pathname)) history.replaceState(null, "", "/console/sessions");
    const [, , name = "", id] = location.pathname.split("/");
    const known = sessionStorage.getItem(KEY) !== null;
    nav.hidden = signOut.hidden = !known;
    for (const link of links) link.ariaCurrent = link.pathname === `/console/${name}` ? "page" : null;
    const kit = { ...ui, ...connect(signal, refused), ...views, signal, go };
    const page = Object.hasOwn(pages, name) ? pages[name] : undefined;
    let content: Child[];
    fill(main, h("p", { class: "muted", role: "status" }, "Loading…"));
    try {
      content = !known ? signIn(error) : await page?.(kit, id ? decodeURIComponent(id) : undefined) ??
        [ui.heading("Not found", "The console has no page at this address.")];
    } catch (failure) {
      content = [ui.heading("Cannot show this page", ""), ui.problem(failure)];
    }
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
  addEventListener("popstate", () => show());
  addEventListener("pagehide", () => visit.abort());
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  fill(document.body, h("header", {}, h("span", { class: "brand" }, "axle"), nav, signOut), main);
  show();
}
