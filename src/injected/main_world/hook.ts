import { watchErrors } from "./errors.ts";
import { isDueWithin, watchJobs, watchTimers } from "./jobs.ts";
import { isHoping, isLinked, watchNetwork } from "./network.ts";
import { watchPrompts } from "./prompts.ts";
import { now, serve } from "./work.ts";
import { emit, keepTexts, lendOn, on } from "./wrap.ts";

// The one script that runs in the page's own world, as no other can see its timers. It defines no global.

const MOST_DOWNLOADS = 50;

export function start(channel: string, unattended: boolean): void {
  watchPrompts(channel, unattended);
  watchTimers();
  watchNetwork(channel);
  watchErrors(channel);
  watchJobs();
  keepTexts();
  lendOn(`${channel}:lend`);
  // A link that downloads gives no other sign until the file starts to arrive.
  let downloads: number[] = [];
  const { navigation } = globalThis as { navigation?: EventTarget };
  navigation?.addEventListener("navigate", (event) => {
    if (typeof (event as { downloadRequest?: unknown }).downloadRequest === "string") {
      downloads = [...downloads.slice(-MOST_DOWNLOADS), now()];
    }
  });
  on(`${channel}:restless`, (ms: number) => emit(`${channel}:answer`, `${isLinked() || isDueWithin(ms)}`));
  serve(channel, (since) => `${downloads.filter((at) => at >= since).length} ${isHoping()}`);
}
