import { autoAttach } from "../../../cdp/browser.ts";
import type { CdpSession } from "../../../cdp/connection.ts";
import { shortUrl } from "../../base/text.ts";
import { isGuarded } from "../../page/resources.ts";
import type { Tab } from "../../page/tab.ts";

/** What a socket carries cannot be stopped, nor can an encrypted one be kept from opening, so they are at least said. */
export function reportSockets(sender: CdpSession, who: string, tabOf: () => Tab | undefined): void {
  const say = (what: string): void => tabOf()?.notices.add(`${who} ${what}, which --writes does not stop`);
  sender.on("Network.webSocketFrameSent", () => say("sent a WebSocket message"));
  sender.on("Network.webSocketCreated", ({ url }) => {
    const tab = tabOf();
    if (!tab || !url.startsWith("wss:") || !isGuarded(tab, url.replace("wss:", "https:"))) return;
    say(`opened a WebSocket at a listed address, ${shortUrl(url, 150)}`);
  });
}

/** The same for a worker that has yet to start, and for those that it starts. */
export function reportWorker(worker: CdpSession, tab: () => Tab | undefined): void {
  reportSockets(worker, "a worker of the page", tab);
  // No bodies are wanted.
  worker.post("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0 });
  // Chrome keeps the target of a shared or service worker that has ended, and holds its next start.
  worker.on("Inspector.targetReloadedAfterCrash", () => worker.post("Runtime.runIfWaitingForDebugger", {}));
  autoAttach(worker, ({ session }) => {
    reportWorker(session, tab);
    session.post("Runtime.runIfWaitingForDebugger", {});
    return true;
  }, [{ type: "worker" }]);
}
