import { join } from "node:path";
import type { Attached, Browser } from "../../cdp/browser.ts";
import type { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import { makeScratch, removeScratch } from "../../cdp/scratch.ts";
import type { Config } from "../config.ts";
import { type Browsers, launchBrowser } from "./browsers.ts";
import type { Jar } from "./jar.ts";
import type { Profile } from "./profiles.ts";
import { parseProxy, type Proxy } from "./proxy.ts";

export const VIEWPORT = { width: 1280, height: 720 };

/** The part of a browser that one session uses: its cookies and storage, and where its downloads land. */
export interface Context {
  browser: Browser;
  /** Undefined for the browser's own default context. */
  id?: string;
  /** Where Chrome writes downloads. Undefined in a browser that someone else runs. */
  staging?: string;
  profile?: Profile;
  jar?: Jar;
  proxy?: Proxy;
  /** Whether a tab that no page opened, such as one from Ctrl and a click, is this session's. */
  owns(target: Attached): boolean;
  openTab(deadline: Deadline): Promise<Attached>;
  close(deadline: Deadline): Promise<void>;
}

function stageDownloads({ root }: Browser, browserContextId: string | undefined): string {
  const downloadPath = makeScratch();
  root.post("Browser.setDownloadBehavior", {
    browserContextId,
    behavior: "allowAndName",
    downloadPath,
    eventsEnabled: true,
  });
  return downloadPath;
}

const windowFor = ({ headless }: Config): object => headless ? { newWindow: true, ...VIEWPORT } : {};

/** In a browser that someone else runs, a session uses their logins, and changes none of their settings or tabs. */
function borrowed(browser: Browser): Context {
  return {
    browser,
    owns: () => false,
    openTab: (deadline) => browser.openTab({ background: true }, deadline),
    close: () => Promise.resolve(),
  };
}

async function temporary(browser: Browser, config: Config, deadline: Deadline): Promise<Context> {
  const proxy = config.proxy ? parseProxy(config.proxy) : undefined;
  const { browserContextId: id } = await browser.root.send("Target.createBrowserContext", {
    proxyServer: proxy?.server,
  }, deadline);
  const staging = stageDownloads(browser, id);
  return {
    browser,
    id,
    staging,
    proxy,
    owns: ({ info }) => info.browserContextId === id,
    openTab: (deadline) => browser.openTab({ browserContextId: id, ...windowFor(config) }, deadline),
    async close(deadline) {
      await browser.root.send("Target.disposeBrowserContext", { browserContextId: id }, deadline).catch(ignore);
      await removeScratch(staging);
    },
  };
}

/** A profile is a browser of its own, on its own folder, for as long as this process holds the profile's lock. */
async function ofProfile(config: Config, deadline: Deadline): Promise<Context> {
  const [{ Profiles }, { Jar }] = await Promise.all([import("./profiles.ts"), import("./jar.ts")]);
  const store = new Profiles(config.home);
  const { profile, lock } = await store.take(store.get(config.profile));
  const folder = store.folder(profile.id);
  let browser: Browser | undefined;
  try {
    const proxy = profile.settings.proxy ?? (config.proxy ? parseProxy(config.proxy) : undefined);
    const args = [
      proxy && `--proxy-server=${proxy.server}`,
      proxy?.bypass && `--proxy-bypass-list=${proxy.bypass.join(";")}`,
    ];
    const own = browser = await launchBrowser(config, {
      dataDir: join(folder, "data"),
      args: args.filter((arg) => arg !== undefined),
    }, deadline);
    lock.covers(own.launched?.pid);
    const jar = new Jar(folder, own.root);
    await jar.restore(deadline);
    const staging = stageDownloads(own, undefined);
    return {
      browser: own,
      staging,
      profile,
      jar,
      proxy,
      owns: () => true,
      openTab: (deadline) => jar.resume(deadline).then(() => own.openTab(windowFor(config), deadline)),
      async close() {
        using _ = lock;
        await jar.close();
        await own.close();
        await removeScratch(staging);
      },
    };
  } catch (error) {
    using _ = lock;
    await browser?.close();
    throw error;
  }
}

export async function openContext(config: Config, browsers: Browsers, deadline: Deadline): Promise<Context> {
  if (config.profile) return await ofProfile(config, deadline);
  const browser = await browsers.shared(config);
  return browser.launched ? await temporary(browser, config, deadline) : borrowed(browser);
}
