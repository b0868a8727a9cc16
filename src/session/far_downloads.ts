import type { Browser } from "../../cdp/browser.ts";
import type { FarDownloads } from "../extras/far/downloads.ts";

/** For each browser on another machine, what has been downloaded there. */
export const farDownloads = new WeakMap<Browser, FarDownloads>();
