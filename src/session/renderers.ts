import type { CdpSession } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import type { Emitter } from "../../cdp/emitter.ts";
import { ignore, tolerate } from "../../cdp/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { Tab } from "../page/tab.ts";
import type { Tabs } from "./tabs.ts";

/** The top frame of a tab, or a frame of it in another process. Most of Chrome's settings hold for one only. */
export interface Renderer {
  session: CdpSession;
  tab: Tab;
}

export type Preparing = Emitter<Renderer>;

/** Must send all of its commands at once: a new renderer starts as soon as this returns. */
export type Configure = (renderer: Renderer, deadline: Deadline) => Promise<unknown>;

export function configureNew(renderer: Renderer, configure: Configure): void {
  Deadline.run(LIMITS.defaultTimeoutMs, (deadline) => configure(renderer, deadline)).catch(ignore);
}

/** Configures every renderer that is running. One that is silent gets the commands when it wakes. */
export async function configureAll(tabs: Tabs, configure: Configure, deadline: Deadline): Promise<void> {
  tabs.areConfigured = true;
  tabs.configured.emit();
  const renderers = tabs.all.flatMap((tab) => [...tab.page.sessions].map((session) => ({ session, tab })));
  await Promise.all(
    renderers.map((renderer) =>
      deadline.attempt(LIMITS.frameSilenceMs, (own) => configure(renderer, own)).catch(tolerate("detached", "crashed"))
    ),
  );
}
