import { join } from "node:path";
import type { Attached, Browser, TargetInfo } from "../../cdp/browser.ts";
import type { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import type { Wrapper } from "../../cdp/launch.ts";
import { makeScratch, removeScratch } from "../../cdp/scratch.ts";
import type { Collect } from "../page/downloads.ts";
import type { Config } from "../policy/config.ts";
import { filtersNetwork, guardsWrites } from "../policy/policy.ts";
import { checkEnforceable } from "../policy/restrictions.ts";
import { type Browsers, launchBrowser } from "./browsers.ts";
import { windowFor } from "./emulation.ts";
import type { Gate } from "../extras/isolation/gate/gate.ts";
import { parseProxy, type Proxy } from "./proxy.ts";
import type { Sandbox } from "../extras/isolation/sandbox/sandbox.ts";
import type { Visited } from "./login/visited.ts";
import type { Jar } from "./profiles/jar.ts";
import type { Profile } from "./profiles/profiles.ts";

/** The part of a browser that one session uses: its cookies and storage, and where its downloads land. */
export interface BrowserContext {
  browser: Browser;
  /** Undefined for the browser's own default context. */
  id?: string;
  /** Where Chrome writes downloads. Undefined in a browser that someone else runs. */
  staging?: string;
  /** In such a browser, the bytes of a download that has ended. Undefined where there is no disk to put them on. */
  collect?: Collect;
  /** Whether the browser's other tabs may be borrowed. */
  lends?: boolean;
  profile?: Profile;
  jar?: Jar;
  /** The file that a profile keeps its passkeys in. */
  passkeys?: string;
  /** Gives a session the places that its profile has stored things in, and keeps those that it adds. */
  recall?(visited: Visited): void;
  proxy?: Proxy;
  gate?: Gate;
  sandbox?: Sandbox;
  /** Whether a tab that no page opened, such as one from Ctrl and a click, is this session's. */
  owns(info: TargetInfo): boolean;
  openTab(deadline: Deadline): Promise<Attached>;
  close(deadline: Deadline): Promise<void>;
}

/** Readies a context of our own, and returns the folder that its downloads arrive in. */
function furnish({ root, launched }: Browser, browserContextId: string | undefined, { headless }: Config): string {
  const downloadPath = makeScratch(launched?.shared);
  // A browser with a window allows this after a click. The headless shell would fail every "Copy" button.
  const permission = { name: "clipboard-write" };
  if (headless) root.post("Browser.setPermission", { browserContextId, permission, setting: "granted" });
  root.post("Browser.setDownloadBehavior", {
    browserContextId,
    behavior: "allowAndName",
    downloadPath,
    eventsEnabled: true,
  });
  return downloadPath;
}

/** How a session's traffic leaves: through its gate if a policy filters it, and through its proxy if it has one. */
async function wayOut(
  config: Config,
  { resolve }: Browsers,
  ofProfile?: Proxy,
): Promise<{ gate?: Gate; proxy?: Proxy; upstream?: Proxy }> {
  const { policy } = config;
  const upstream = ofProfile ?? (config.proxy ? parseProxy(config.proxy) : undefined);
  if (!filtersNetwork(policy)) return { proxy: upstream, upstream };
  const { Gate } = await import("../extras/isolation/gate/gate.ts");
  const gate = await Gate.open({ policy, upstream, judgeUpstream: ofProfile !== undefined, resolve });
  return { gate, proxy: gate.proxy, upstream };
}

/** For a browser whose default context is to go that way. */
const argumentsFor = (gate: Gate | undefined, proxy: Proxy | undefined): string[] => [
  ...gate?.browserArguments ?? [],
  ...proxy ? [`--proxy-server=${proxy.server}`] : [],
  ...proxy?.bypass ? [`--proxy-bypass-list=${proxy.bypass.join(";")}`] : [],
];

async function temporary(
  config: Config,
  browsers: Browsers,
  deadline: Deadline,
  wrap?: Wrapper,
): Promise<BrowserContext> {
  const { gate, proxy, upstream } = await wayOut(config, browsers);
  const args = gate?.browserArguments;
  let own: Browser | undefined;
  try {
    // A worker's request does not say whose it is, so writes are guarded in a browser of the session's own.
    const browser = wrap || guardsWrites(config.policy)
      ? own = await launchBrowser(config, { args, wrap }, deadline)
      : await browsers.shared(config, args);
    const { browserContextId: id } = await browser.root.send("Target.createBrowserContext", {
      proxyServer: proxy?.server,
      proxyBypassList: proxy?.bypass?.join(";"),
    }, deadline);
    const staging = furnish(browser, id, config);
    return {
      browser,
      id,
      staging,
      gate,
      proxy: upstream,
      owns: (info) => info.browserContextId === id,
      openTab: (deadline) => browser.openTab({ browserContextId: id, ...windowFor(config) }, deadline),
      async close(deadline) {
        await browser.root.send("Target.disposeBrowserContext", { browserContextId: id }, deadline).catch(ignore);
        gate?.close();
        await own?.close();
        await removeScratch(staging);
      },
    };
  } catch (error) {
    gate?.close();
    await own?.close();
    throw error;
  }
}

/** Extensions run only in a browser's default context, so the session has a browser of its own. */
async function extended(config: Config, browsers: Browsers, deadline: Deadline): Promise<BrowserContext> {
  const { gate, proxy, upstream } = await wayOut(config, browsers);
  const browser = await launchBrowser(config, { args: argumentsFor(gate, proxy) }, deadline).catch((error) => {
    gate?.close();
    throw error;
  });
  const staging = furnish(browser, undefined, config);
  return {
    browser,
    staging,
    gate,
    proxy: upstream,
    owns: () => true,
    openTab: (deadline) => browser.openTab(windowFor(config), deadline),
    close: () => (gate?.close(), browser.close().then(() => removeScratch(staging))),
  };
}

/** A profile is a browser of its own, on its own folder, for as long as this process holds the profile's lock. */
async function ofProfile(
  config: Config,
  browsers: Browsers,
  deadline: Deadline,
  wrap?: Wrapper,
): Promise<BrowserContext> {
  const [{ Profiles }, { Jar }, { keepOrigins }] = await Promise.all([
    import("./profiles/profiles.ts"),
    import("./profiles/jar.ts"),
    import("./profiles/origins.ts"),
  ]);
  const store = new Profiles(config.home);
  const { profile, lock } = await store.take(store.get(config.profile));
  const folder = store.folder(profile.id);
  let browser: Browser | undefined;
  let gate: Gate | undefined;
  try {
    const { proxy, upstream } = ({ gate } = await wayOut(config, browsers, profile.settings.proxy));
    const own = browser = await launchBrowser(config, {
      dataDir: join(folder, "data"),
      args: argumentsFor(gate, proxy),
      wrap,
    }, deadline);
    lock.covers(own.launched?.pid);
    const jar = new Jar(folder, own.root);
    await jar.restore(deadline);
    const staging = furnish(own, undefined, config);
    let origins: AsyncDisposable | undefined;
    return {
      browser: own,
      staging,
      profile,
      jar,
      passkeys: join(folder, "passkeys.json"),
      recall: (visited) => void (origins = keepOrigins(folder, visited, jar.origins)),
      gate,
      proxy: upstream,
      owns: () => true,
      openTab: (deadline) => jar.resume(deadline).then(() => own.openTab(windowFor(config), deadline)),
      async close() {
        using _ = lock;
        await jar.close();
        await origins?.[Symbol.asyncDispose]();
        gate?.close();
        await own.close();
        await removeScratch(staging);
      },
    };
  } catch (error) {
    using _ = lock;
    await browser?.close();
    gate?.close();
    throw error;
  }
}

export async function openBrowserContext(
  config: Config,
  browsers: Browsers,
  deadline: Deadline,
): Promise<BrowserContext> {
  checkEnforceable(config);
  if (config.connect || config.grid) {
    return await (await import("../extras/far/context.ts")).farContext(config, browsers, deadline);
  }
  function open(wrap?: Wrapper): Promise<BrowserContext> {
    if (config.profile) return ofProfile(config, browsers, deadline, wrap);
    if (config.extensions && !wrap) return extended(config, browsers, deadline);
    return temporary(config, browsers, deadline, wrap);
  }
  if (!config.sandbox) return await open();
  return await (await import("../extras/isolation/sandbox/sandbox.ts")).Sandbox.around(config, config.sandbox, open);
}
