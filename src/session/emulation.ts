import type { CdpSession, Protocol } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { CdpError } from "../../cdp/errors.ts";
import { restoreMouse, setTouch } from "../../cdp/touch.ts";
import { LIMITS } from "../base/limits.ts";
import { StartScript } from "../page/start_script.ts";
import type { Config } from "../policy/config.ts";
import { configureAll, configureNew, type Preparing, type Renderer } from "./renderers.ts";
import type { Tabs } from "./tabs.ts";

export interface Screen {
  width: number;
  height: number;
  pixelRatio: number;
  /** Has a touch screen, and honours the viewport meta tag. */
  mobile: boolean;
}

/** What pages are told. Whatever is absent is the browser's own. */
export interface Settings {
  screen?: Screen;
  locale?: string;
  /** Omitted: the locale. */
  acceptLanguages?: string;
  timezone?: string;
  colorScheme?: "light" | "dark";
  userAgent?: string;
  reducedMotion?: boolean;
  media?: "print" | "screen";
  offline?: boolean;
  network?: keyof typeof NETWORKS;
  cpuSlowdown?: number;
  geolocation?: { latitude: number; longitude: number; accuracy?: number };
  permissions?: string[];
  initScript?: string;
}

/** Milliseconds, and bytes a second down and up, as the presets of DevTools have them. */
const NETWORKS = {
  "3g": [2000, 50_000, 50_000],
  "slow-4g": [562, 180_000, 84_375],
  "fast-4g": [165, 1_012_500, 168_750],
} as const;

const initScript = new StartScript(false);

const VIEWPORT = { width: 1280, height: 720 };

/** Where a new tab goes: with no screen, in a window of its own, as a tab behind another is not drawn. */
export const windowFor = ({ headless }: Config): object => headless ? { newWindow: true, ...VIEWPORT } : {};

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0";
const CHROME = "140";
const BLINK = `AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${CHROME}.0.0.0`;

export const DEVICES = {
  iphone: {
    screen: { width: 393, height: 852, pixelRatio: 3, mobile: true },
    userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) ${WEBKIT} Mobile/15E148 Safari/604.1`,
  },
  ipad: {
    screen: { width: 820, height: 1180, pixelRatio: 2, mobile: true },
    userAgent: `Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) ${WEBKIT} Mobile/15E148 Safari/604.1`,
  },
  android: {
    screen: { width: 360, height: 800, pixelRatio: 3, mobile: true },
    userAgent: `Mozilla/5.0 (Linux; Android 10; K) ${BLINK} Mobile Safari/537.36`,
  },
  laptop: { screen: { width: 1440, height: 900, pixelRatio: 2, mobile: false }, userAgent: undefined },
  desktop: { screen: { width: 1920, height: 1080, pixelRatio: 1, mobile: false }, userAgent: undefined },
} as const satisfies Record<string, Settings>;

/** The locale and the time zone belong to a process, so of the frames that share one, only the first can set them. */
function tolerateShared(error: unknown): void {
  if (!(error instanceof CdpError && /already in effect/.test(error.message))) throw error;
}

/** Overriding the user agent takes the client hints away, which is right for Safari but not for Chrome on Android. */
const ANDROID_HINTS: Protocol.Emulation.UserAgentMetadata = {
  brands: [{ brand: "Chromium", version: CHROME }],
  fullVersionList: [{ brand: "Chromium", version: `${CHROME}.0.0.0` }],
  platform: "Android",
  platformVersion: "10.0.0",
  architecture: "",
  model: "K",
  mobile: true,
  formFactors: ["Mobile"],
};

function identityOf(settings: Settings): Protocol.Emulation.SetUserAgentOverrideRequest {
  const { userAgent = "", acceptLanguages, locale } = settings;
  const userAgentMetadata = userAgent === DEVICES.android.userAgent ? ANDROID_HINTS : undefined;
  return { userAgent, userAgentMetadata, acceptLanguage: acceptLanguages ?? locale };
}

function conditionsOf({ network, offline = false }: Settings): Protocol.Network.EmulateNetworkConditionsRequest {
  const [latency, downloadThroughput, uploadThroughput] = network ? NETWORKS[network] : [0, -1, -1];
  return { offline, latency, downloadThroughput, uploadThroughput };
}

/** What a worker does not inherit from its page. */
const OF_WORKERS = ["offline", "network", "userAgent", "locale", "acceptLanguages"] as const;

/** Resolves once the worker has obeyed, or has been silent too long. */
function tellWorker(worker: CdpSession, settings: Settings): Promise<unknown> {
  return Deadline.run(LIMITS.frameSilenceMs, (own) =>
    Promise.allSettled([
      worker.send("Network.setUserAgentOverride", identityOf(settings), own),
      worker.send("Network.emulateNetworkConditions", conditionsOf(settings), own),
    ]));
}

/** Sends the settings that `changes` names, with their values in `settings`. */
function send({ session, tab }: Renderer, settings: Settings, changes: Settings, deadline: Deadline): Promise<unknown> {
  const { screen, locale, timezone = "", colorScheme = "" } = settings;
  const sent: Promise<unknown>[] = [];
  if ("screen" in changes) sent.push(setTouch(session, screen?.mobile ?? false, deadline));
  if ("screen" in changes && session === tab.page.session) {
    const metrics = screen && {
      width: screen.width,
      height: screen.height,
      screenWidth: screen.width,
      screenHeight: screen.height,
      deviceScaleFactor: screen.pixelRatio,
      mobile: screen.mobile,
    };
    sent.push(
      metrics
        ? session.send("Emulation.setDeviceMetricsOverride", metrics, deadline)
        : session.send("Emulation.clearDeviceMetricsOverride", {}, deadline),
    );
  }
  if ("locale" in changes) sent.push(session.send("Emulation.setLocaleOverride", { locale }, deadline));
  if ("locale" in changes || "userAgent" in changes || "acceptLanguages" in changes) {
    sent.push(session.send("Emulation.setUserAgentOverride", identityOf(settings), deadline));
  }
  if ("timezone" in changes) {
    sent.push(session.send("Emulation.setTimezoneOverride", { timezoneId: timezone }, deadline));
  }
  if ("colorScheme" in changes || "reducedMotion" in changes || "media" in changes) {
    const features = [
      { name: "prefers-color-scheme", value: colorScheme },
      { name: "prefers-reduced-motion", value: settings.reducedMotion ? "reduce" : "" },
    ];
    sent.push(session.send("Emulation.setEmulatedMedia", { features, media: settings.media ?? "" }, deadline));
  }
  if ("offline" in changes || "network" in changes) {
    sent.push(session.send("Network.emulateNetworkConditions", conditionsOf(settings), deadline));
  }
  if ("cpuSlowdown" in changes) {
    sent.push(session.send("Emulation.setCPUThrottlingRate", { rate: settings.cpuSlowdown ?? 1 }, deadline));
  }
  if ("geolocation" in changes && session === tab.page.session) {
    const { geolocation } = settings;
    sent.push(
      geolocation
        ? session.send("Emulation.setGeolocationOverride", { accuracy: 10, ...geolocation }, deadline)
        : session.send("Emulation.clearGeolocationOverride", {}, deadline),
    );
  }
  if ("initScript" in changes) sent.push(initScript.set(session, settings.initScript));
  return Promise.all(sent.map((command) => command.catch(tolerateShared)));
}

async function giveMouse({ session, tab: { page } }: Renderer, deadline: Deadline): Promise<void> {
  if (session === page.session) await restoreMouse(page, deadline);
}

/** A session's emulation, which holds in all of its tabs and frames, now and later. */
export class Emulation {
  #settings: Settings = {};
  readonly #tabs: Tabs;
  readonly #workers = new Set<CdpSession>();

  /** `findWorkers` has shared and service workers adopted from then on. Few sessions need that. */
  constructor(tabs: Tabs, preparing: Preparing, readonly findWorkers: (deadline: Deadline) => Promise<void>) {
    this.#tabs = tabs;
    preparing.on((renderer) => {
      renderer.tab.page.prepareWorker.set(this, (worker) => this.adopt(worker));
      configureNew(renderer, (it, own) => send(it, this.#settings, this.#settings, own));
    });
  }

  get settings(): Readonly<Settings> {
    return this.#settings;
  }

  get concernsWorkers(): boolean {
    return OF_WORKERS.some((name) => this.#settings[name]);
  }

  adopt(worker: CdpSession): void {
    this.#workers.add(worker);
    worker.ended.on(() => this.#workers.delete(worker));
    if (this.concernsWorkers) tellWorker(worker, this.#settings);
  }

  /** Sets what tabs start with, beneath anything that has been changed since. */
  preset(settings: Settings): void {
    this.#settings = { ...settings, ...this.#settings };
  }

  /** Applies the fields that `changes` has. One that is `undefined` goes back to the browser's own. */
  async change(changes: Settings, deadline: Deadline): Promise<void> {
    const merged = Object.entries({
      ...this.#settings,
      ..."locale" in changes && { acceptLanguages: undefined },
      ...changes,
    }).filter(([, value]) => value !== undefined);
    const wasMobile = this.#settings.screen?.mobile;
    const settings: Settings = this.#settings = Object.fromEntries(merged);
    await configureAll(this.#tabs, (renderer, own) => send(renderer, settings, changes, own), deadline);
    if (OF_WORKERS.some((name) => name in changes)) {
      if (this.concernsWorkers) await this.findWorkers(deadline);
      await deadline.race(Promise.all([...this.#workers].map((worker) => tellWorker(worker, settings))));
    }
    if (wasMobile && !settings.screen?.mobile) await configureAll(this.#tabs, giveMouse, deadline);
  }
}
