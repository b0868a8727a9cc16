import type { Browser } from "../../../cdp/browser.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { isProfile } from "../../../cdp/endpoint.ts";
import { ignore, isFault, LaunchError } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import type { Config } from "../../policy/config.ts";
import type { BrowserContext } from "../../session/browser_context.ts";
import type { Browsers } from "../../session/browsers.ts";
import { windowFor } from "../../session/emulation.ts";
import { parseProxy } from "../../session/proxy.ts";
import { FarDownloads } from "./downloads.ts";
import { GridSession } from "./grid.ts";
import { Links } from "./links.ts";

// A session's part of a browser that someone else runs.

/** Less than a call has, so that it is told what is being waited for. */
const PERSON_MS = 25_000;

/** It uses their logins, and leaves their tabs alone. */
function borrowed({ edge }: Config, browser: Browser): BrowserContext {
  const downloads = FarDownloads.of(browser);
  downloads.overhear(!edge);
  return {
    browser,
    collect: edge ? undefined : downloads.collect,
    expectDownload: downloads.expect,
    lends: true,
    owns: () => false,
    openTab: (deadline) => browser.openTab({ background: true }, deadline),
    close: () => Promise.resolve(),
  };
}

/** A context of our own, which ends with the connection at the latest. */
async function apart(config: Config, browser: Browser, deadline: Deadline): Promise<BrowserContext> {
  const proxy = config.proxy ? parseProxy(config.proxy) : undefined;
  const { root } = browser;
  const params = { proxyServer: proxy?.server, disposeOnDetach: true };
  const { browserContextId: id } = await root.send("Target.createBrowserContext", params, deadline);
  const downloads = FarDownloads.of(browser);
  downloads.direct(id, !config.edge);
  if (proxy?.username) browser.hold();
  return {
    browser,
    id,
    proxies: proxy && [proxy],
    collect: config.edge ? undefined : downloads.collect,
    expectDownload: downloads.expect,
    owns: (info) => info.browserContextId === id,
    openTab: (deadline) => browser.openTab({ browserContextId: id, ...windowFor(config) }, deadline),
    close: (deadline) =>
      root.send("Target.disposeBrowserContext", { browserContextId: id }, deadline).then(ignore, ignore),
  };
}

async function onGrid(config: Config, deadline: Deadline): Promise<BrowserContext> {
  const grid = new GridSession(config);
  const browser = await grid.open(deadline);
  const close = (): Promise<void> => browser.close().then(() => grid.release());
  const context = await apart(config, browser, deadline).catch((error) => close().then(() => Promise.reject(error)));
  function explain(failure: Failure): Failure {
    if (browser.alive || failure.code !== "BROWSER_FAILED" || !failure.message.startsWith("The ")) return failure;
    const message = "The grid's node has been lost, or has ended the session, and its tabs with it";
    const hint = "browser_navigate asks the grid for another browser";
    return new Failure(failure.code, { message, hint, outcome: failure.outcome });
  }
  return { ...context, close, explain };
}

export async function farContext(config: Config, browsers: Browsers, deadline: Deadline): Promise<BrowserContext> {
  if (!config.connect) return await onGrid(config, deadline);
  const links = browsers.links ??= new Links();
  using patience = deadline.within(isProfile(config.connect) ? PERSON_MS : Infinity);
  const browser = await patience.race(links.to(config)).catch((error) => {
    if (!isFault(error, "timeout") || !patience.expired) throw error;
    const hint = "Ask the person to press Allow there, and repeat the call; it will not ask again";
    throw new LaunchError(false, "The browser is asking its user whether to allow the connection", hint);
  });
  return config.fresh ? await apart(config, browser, deadline) : borrowed(config, browser);
}
