import { watchJobs, watchRequests, watchTimers } from "./causes.ts";
import { watchPrompts } from "./prompts.ts";
import { now, serve } from "./work.ts";
import { keepTexts, lendOn } from "./wrap.ts";

// The one script that runs in the page's own world, as no other can see its timers. It defines no global.

export function start(channel: string, unattended: boolean): void {
  watchPrompts(channel, unattended);
  watchTimers();
  watchRequests();
  watchJobs();
  keepTexts();
  lendOn(`${channel}:lend`);
  // A link that downloads gives no other sign until the file starts to arrive.
  let downloadedAt = 0;
  const { navigation } = globalThis as { navigation?: EventTarget };
  navigation?.addEventListener("navigate", (event) => {
    if (typeof (event as { downloadRequest?: unknown }).downloadRequest === "string") downloadedAt = now();
  });
  serve(channel, (since) => downloadedAt >= since);
}
