import process from "node:process";
import type { Attached, Browser, TargetInfo } from "../../cdp/browser.ts";
import type { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import type { Wrapper } from "../../cdp/launch.ts";
import { makeScratch, removeScratch } from "../../cdp/scratch.ts";
import type { Failure } from "../base/errors.ts";
import type { Collect } from "../page/downloads.ts";
import type { Config } from "../policy/config.ts";
import { filtersNetwork, guardsWrites } from "../policy/policy.ts";
import { type Browsers, launchBrowser } from "./browsers.ts";
import { windowFor } from "./emulation.ts";
import type { Gate } from "../extras/isolation/gate/gate.ts";
import { parseProxy, type Proxy, proxyIn, proxyVariables } from "./proxy.ts";
import type { Sandbox } from "../extras/isolation/sandbox/sandbox.ts";
import type { Session } from "./session.ts";
import type { Jar } from "../extras/profiles/jar.ts";
import type { Profile } from "../extras/profiles/profiles.ts";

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
  /** Ties it to its session, and gives the listeners that end with it. */
  equip?(session: Session): Disposable[];
  /** Hears that a download is one of the session's. */
  expectDownload?(guid: string): void;
  /** Names the sandbox or the grid where it is the real cause of a failure. */
  explain?(failure: Failure): Failure;
  proxies?: Proxy[];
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

/** The first of these that is given: a profile's proxy, `--proxy`, one in the browser's arguments, and the variables'. */
function proxiesOf(config: Config, ofProfile: Proxy | undefined): Proxy[] {
  if (ofProfile) return [ofProfile];
  if (config.proxy) return [parseProxy(config.proxy)];
  if (config.browserArgs?.some((it) => /^--(no-)?proxy-(server|pac-url|auto-detect)/.test(it))) return [];
  const variables = config.proxyVariables ?? proxyVariables(process.env);
  return [proxyIn(variables, "http"), proxyIn(variables, "https")].filter((it) => it !== undefined);
}

/** Proxies as Chrome takes them. */
const wayThrough = (proxies: Proxy[]): { proxyServer?: string; proxyBypassList?: string } => ({
  proxyServer: proxies.map(({ scheme, server }) => scheme ? `${scheme}=${server}` : server).join(";") || undefined,
  proxyBypassList: proxies[0]?.bypass?.join(";"),
});

/** For a browser whose default context is to use them. */
const proxyArguments = ({ proxyServer, proxyBypassList }: ReturnType<typeof wayThrough>): string[] => [
  ...proxyServer ? [`--proxy-server=${proxyServer}`] : [],
  ...proxyBypassList ? [`--proxy-bypass-list=${proxyBypassList}`] : [],
];

/** A context in a browser that axle starts. `dataDir` and `proxy` are a profile's. */
export async function localContext(
  config: Config,
  browsers: Browsers,
  deadline: Deadline,
  { wrap, dataDir, proxy: ofProfile }: { wrap?: Wrapper; dataDir?: string; proxy?: Proxy },
): Promise<BrowserContext> {
  const { policy } = config;
  const proxies = proxiesOf(config, ofProfile);
  const options = { policy, upstreams: proxies, judgeUpstream: ofProfile !== undefined, resolve: browsers.resolve };
  const gate = filtersNetwork(policy)
    ? await (await import("../extras/isolation/gate/gate.ts")).Gate.open(options)
    : undefined;
  const way = wayThrough(gate ? [gate.proxy] : proxies);
  // A folder is kept, and extensions run, only in a browser's default context.
  const isDefault = dataDir !== undefined || (config.extensions !== undefined && !wrap);
  // A worker's request does not say whose it is, so writes are guarded in a browser of the session's own.
  const isAlone = isDefault || wrap || guardsWrites(policy);
  const args = [...gate?.browserArguments ?? [], ...isDefault ? proxyArguments(way) : []];
  let own: Browser | undefined;
  async function release(): Promise<void> {
    gate?.close();
    await own?.close();
  }
  try {
    if (isAlone) own = await launchBrowser(config, { args, wrap, dataDir }, deadline);
    const browser = own ?? await browsers.shared(config, args);
    const { root } = browser;
    const id = isDefault ? undefined : (await root.send("Target.createBrowserContext", way, deadline)).browserContextId;
    const staging = furnish(browser, id, config);
    return {
      browser,
      id,
      staging,
      gate,
      proxies,
      owns: (info) => isDefault || info.browserContextId === id,
      openTab: (deadline) => browser.openTab({ browserContextId: id, ...windowFor(config) }, deadline),
      async close(deadline) {
        if (id) await root.send("Target.disposeBrowserContext", { browserContextId: id }, deadline).catch(ignore);
        await release();
        await removeScratch(staging);
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}
