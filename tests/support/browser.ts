import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import process from "node:process";
import { findBrowser } from "../../cdp/find.ts";
import { browserPath, type Json, Sandbox, until } from "./stdio.ts";

/** A browser with a debugging port. It cannot see the folder `blind`, as if it were on another machine. */
export async function runningBrowser({ url = "about:blank", full = false, blind = "" } = {}) {
  await using ending = new AsyncDisposableStack();
  const box = ending.use(new Sandbox());
  const profile = join(box.root, "profile");
  const line = [
    ...blind ? ["bwrap", "--dev-bind", "/", "/", "--tmpfs", blind] : [],
    full ? findBrowser({ headless: false, downloads: "" }) : browserPath(),
    ...["--headless", "--remote-debugging-port=0", `--user-data-dir=${profile}`, "--no-first-run"],
    ...["--disable-background-networking", "--disable-component-update"],
    ...box.env.AXLE_NO_BROWSER_SANDBOX === "true" ? ["--no-sandbox"] : [],
    url,
  ];
  const chrome = spawn(line[0] ?? "", line.slice(1), {
    stdio: ["ignore", "ignore", "pipe"],
    detached: true,
    env: box.env,
  });
  const exited = once(chrome, "exit");
  // The whole group, as Debian starts its browser through a script.
  ending.defer(async () => (process.kill(-Number(chrome.pid), "SIGKILL"), await exited, void chrome.stderr.destroy()));
  let log = "";
  chrome.stderr.on("data", (chunk) => log += chunk);
  const ws = await until("Chrome", () => /(ws:\S+)\s/.exec(log)?.[1]);
  const http = `http://${new URL(ws).host}`;
  const owned = ending.move();
  return {
    ws,
    http,
    profile,
    home: box.home,
    /** The addresses of its tabs. */
    tabs: async () =>
      (await (await fetch(`${http}/json/list`)).json()).filter(({ type }: Json) => type === "page").map((
        { url }: Json,
      ) => url)
        .sort(),
    open: async (url: string) => (await fetch(`${http}/json/new?${url}`, { method: "PUT" })).json(),
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
