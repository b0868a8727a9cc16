import { Deadline } from "../../../../cdp/deadline.ts";
import { ignore } from "../../../../cdp/errors.ts";
import type { Config } from "../../../policy/config.ts";
import { hostFolder, listenersOf } from "../../../serve/address.ts";
import { connectHost } from "../../../serve/connect_host.ts";
import { ownDisplay } from "../../../serve/greeting.ts";
import { hostFailure, Link } from "../../../serve/link.ts";

const WELCOME_MS = 2000;

/** The axles of one home, each with a door open to the console. */
export class Processes implements Disposable {
  readonly #links = new Map<string, Promise<Link | undefined>>();
  readonly #config: Config;

  constructor(config: Config, readonly key: string) {
    this.#config = {
      ...config,
      display: ownDisplay(),
    };
  }

  /** The host's door. The host is started if there is none. */
  async host(): Promise<string> {
    const folder = hostFolder(this.#config.home);
    const url = (await this.#join(folder))?.welcome.url;
    if (url) return url;
    const starter = await connectHost(this.#config);
    const link = await this.#join(folder).finally(() => starter.leave());
    if (link?.welcome.url) return link.welcome.url;
    throw hostFailure("The host does not serve the console", "`axle host stop` ends it, and the next is new");
  }

  /** The doors of the others. One that is slow to answer is left for a later look. */
  others(): Promise<string | undefined>[] {
    return listenersOf(this.#config.home).slice(1).map((folder) =>
      Deadline.run(WELCOME_MS, (brief) => brief.race(this.#join(folder))).then((link) => link?.welcome.url, ignore)
    );
  }

  #join(folder: string): Promise<Link | undefined> {
    const known = this.#links.get(folder);
    if (known) return known;
    const forget = (): void => void this.#links.delete(folder);
    const link = Link.open(folder, { want: "console", config: this.#config, key: this.key });
    this.#links.set(folder, link);
    link.then((it) => it ? it.closed.then(forget) : forget(), forget);
    return link;
  }

  [Symbol.dispose](): void {
    for (const link of this.#links.values()) link.then((it) => it?.close(), ignore);
  }
}
