import { join } from "node:path";
import type { Deadline } from "../../../cdp/deadline.ts";
import type { Wrapper } from "../../../cdp/launch.ts";
import type { Config } from "../../policy/config.ts";
import { type BrowserContext, localContext } from "../../session/browser_context.ts";
import type { Browsers } from "../../session/browsers.ts";
import { Jar } from "./jar.ts";
import { keepOrigins } from "./origins.ts";
import { Profiles } from "./profiles.ts";
import { emulationOf } from "./settings.ts";

/** A profile is a browser of its own, on its own folder, for as long as this process holds the profile's lock. */
export async function profileContext(
  config: Config,
  browsers: Browsers,
  deadline: Deadline,
  wrap?: Wrapper,
): Promise<BrowserContext> {
  const store = new Profiles(config.home);
  const { profile, profile: { settings }, lock } = await store.take(store.get(config.profile));
  const folder = store.folder(profile.id);
  await using undo = new AsyncDisposableStack();
  undo.use(lock);
  const start = { wrap, dataDir: join(folder, "data"), proxy: settings.proxy };
  const context = undo.adopt(await localContext(config, browsers, deadline, start), (it) => it.close(deadline));
  lock.covers(context.browser.launched?.pid);
  const jar = new Jar(folder, context.browser.root);
  await jar.restore(deadline);
  const closing = undo.move();
  return {
    ...context,
    profile,
    jar,
    passkeys: join(folder, "passkeys.json"),
    equip(session) {
      closing.use(keepOrigins(folder, session.visited, jar.origins));
      session.emulation.preset(emulationOf(settings));
      return jar.follow(session);
    },
    openTab: (deadline) => jar.resume(deadline).then(() => context.openTab(deadline)),
    close: () => jar.close().then(() => closing.disposeAsync()),
  };
}
