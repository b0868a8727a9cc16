import { Buffer } from "node:buffer";
import { createReadStream, statSync } from "node:fs";
import { unescape } from "node:querystring";
import { fileURLToPath } from "node:url";
import type { CdpSession } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Frame } from "../../../cdp/frames.ts";
import { gather, readStream } from "../../../cdp/streams.ts";
import { LIMITS } from "../../base/limits.ts";
import { isGuarded, limitsFetches } from "../../page/resources.ts";
import type { Tab } from "../../page/tab.ts";
import { refusalOf } from "../../policy/addresses.ts";
import { webUrl } from "../../policy/domains.ts";
import { guardsWrites } from "../../policy/policy.ts";
import { listsGets } from "../../policy/writes.ts";
import type { Session } from "../../session/session.ts";
import { StandIn } from "../logins/stand_in.ts";

// Gets the bytes of a source map, unseen by the page. The browser fetches them, so the proxy and the policy hold.

const FETCH = `fetch(url, { credentials, redirect: "error" }).then((it) => it.ok && it.blob())`;

/** The stand-ins that are open for a frame, each shared by the maps that are wanted together. */
const standIns = new WeakMap<Frame["doc"], { opened: Promise<StandIn>; users: number }>();

const sessionOf = (tab: Tab): Session => tab.around as Session;

function inline({ href }: URL): Buffer {
  const [, head = "", body = ""] = /^([^,]*),(.*)$/s.exec(href) ?? [];
  return Buffer.from(unescape(body), /; *base64 *$/i.test(head) ? "base64" : "utf8");
}

/** Only what the page itself could load. */
async function fromDisk(tab: Tab, frame: Frame, url: URL): Promise<Buffer | undefined> {
  const { routes } = sessionOf(tab);
  if (!frame.url.startsWith("file:") || !routes.holdsFiles || routes.fileRefusal(url.href)) return undefined;
  const path = fileURLToPath(url);
  return statSync(path).isFile() ? await gather(createReadStream(path), LIMITS.sourceMapBytes) : undefined;
}

async function openStandIn(tab: Tab, { doc }: Frame, deadline: Deadline): Promise<StandIn> {
  const standIn = await StandIn.open(await sessionOf(tab).context(deadline), deadline, true);
  try {
    const origin = webUrl(doc.main?.origin)?.origin;
    if (origin) await standIn.visit({ origin, embeddedIn: [] }, deadline);
    return standIn;
  } catch (error) {
    await standIn[Symbol.asyncDispose]();
    throw error;
  }
}

/** Lends an empty page of the frame's origin, which has its cookies and none of its content policy. */
async function besides<T>(tab: Tab, frame: Frame, deadline: Deadline, use: (it: StandIn) => Promise<T>): Promise<T> {
  const { doc } = frame;
  const shared = standIns.get(doc) ?? { opened: openStandIn(tab, frame, deadline), users: 0 };
  standIns.set(doc, shared);
  shared.users++;
  try {
    return await use(await shared.opened);
  } finally {
    if (--shared.users === 0) {
      standIns.delete(doc);
      shared.opened.then((it) => it[Symbol.asyncDispose](), ignore);
    }
  }
}

async function fromWeb(
  tab: Tab,
  frame: Frame,
  url: URL,
  withCookies: boolean,
  deadline: Deadline,
): Promise<Buffer | undefined> {
  const { policy } = tab.around.config;
  if (isGuarded(tab, url.href) || refusalOf(policy, url.hostname)) return undefined;
  const read = (session: CdpSession, stream: string): Promise<Buffer | undefined> =>
    gather(readStream(session, stream, deadline), LIMITS.sourceMapBytes);

  async function load(session: CdpSession, frameId: string): Promise<Buffer | undefined> {
    const options = { disableCache: false, includeCredentials: withCookies };
    const { resource } = await session.send(
      "Network.loadNetworkResource",
      { frameId, url: url.href, options },
      deadline,
    );
    return resource.stream ? await read(session, resource.stream) : undefined;
  }

  async function loadUnredirected({ session, passing }: StandIn): Promise<Buffer | undefined> {
    passing.add(url.href.replace(/#.*/s, ""));
    const given = JSON.stringify([url, withCookies ? "include" : "omit"]);
    const { result: { objectId }, exceptionDetails } = await session.send("Runtime.evaluate", {
      expression: `(([url, credentials]) => ${FETCH})(${given})`,
      awaitPromise: true,
    }, deadline);
    if (exceptionDetails || !objectId) return undefined;
    return await read(session, `blob:${(await session.send("IO.resolveBlob", { objectId }, deadline)).uuid}`);
  }

  // Chrome's own loader follows redirects where no interception sees them.
  if (guardsWrites(policy) && listsGets(policy?.writes)) return await besides(tab, frame, deadline, loadUnredirected);
  if (!await limitsFetches(frame, deadline)) return await load(frame.session, frame.id);
  return await besides(tab, frame, deadline, ({ session, targetId }) => load(session, targetId));
}

/** The map at `url` of what the frame was served from `source`. Undefined if it is refused, missing or too large. */
export async function loadMap(
  tab: Tab,
  frame: Frame,
  url: URL,
  source: URL | null,
  deadline: Deadline,
): Promise<Buffer | undefined> {
  if (url.protocol === "data:") return inline(url);
  if (url.protocol === "file:") return source?.protocol === "file:" ? await fromDisk(tab, frame, url) : undefined;
  return webUrl(url.href) && await fromWeb(tab, frame, url, url.origin === source?.origin, deadline);
}
