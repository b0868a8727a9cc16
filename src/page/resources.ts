import type { Buffer } from "node:buffer";
import type { CdpSession } from "../../cdp/connection.ts";
import type { Deadline } from "../../cdp/deadline.ts";
import { gather, readStream } from "../../cdp/streams.ts";
import { guardsWrites } from "../policy/policy.ts";
import { getWrites, listsGets } from "../policy/writes.ts";
import type { Tab } from "./tab.ts";

// What axle fetches for itself. The browser does it, so it passes the session's proxy and its network policy.

export interface Wanted {
  session: CdpSession;
  frameId: string | undefined;
  url: string;
  includeCredentials: boolean;
  mostBytes: number;
}

const FETCH = `(url, credentials) => fetch(url, { credentials, redirect: "error" }).then((it) => it.ok && it.blob())`;

export const isGuarded = ({ around: { config: { policy } } }: Tab, url: string): boolean =>
  guardsWrites(policy) && getWrites(policy?.writes, url);

/** Undefined if it cannot be had, is too large, or counts as a write. */
export async function loadResource(tab: Tab, wanted: Wanted, deadline: Deadline): Promise<Buffer | undefined> {
  const { session, frameId, url, includeCredentials, mostBytes } = wanted;
  if (isGuarded(tab, url)) return undefined;
  const { policy } = tab.around.config;
  if (guardsWrites(policy) && listsGets(policy?.writes) && url.startsWith("http")) {
    return await loadUnredirected(tab, wanted, deadline);
  }
  const options = { disableCache: false, includeCredentials };
  const { resource } = await session.send("Network.loadNetworkResource", { frameId, url, options }, deadline);
  return resource.stream ? await gather(readStream(session, resource.stream, deadline), mostBytes) : undefined;
}

/** Chrome's own loader follows redirects where no interception sees them, so the page fetches it instead. */
async function loadUnredirected(tab: Tab, wanted: Wanted, deadline: Deadline): Promise<Buffer | undefined> {
  const { frames } = tab.page;
  const { doc, doc: { session } } = frames.get(wanted.frameId ?? "") ?? frames.main;
  const { result: { objectId }, exceptionDetails } = await session.send("Runtime.callFunctionOn", {
    functionDeclaration: FETCH,
    executionContextId: (await doc.context("isolated", deadline)).id,
    arguments: [{ value: wanted.url }, { value: wanted.includeCredentials ? "include" : "omit" }],
    awaitPromise: true,
  }, deadline);
  if (exceptionDetails || !objectId) return undefined;
  try {
    const { uuid } = await session.send("IO.resolveBlob", { objectId }, deadline);
    return await gather(readStream(session, `blob:${uuid}`, deadline), wanted.mostBytes);
  } finally {
    session.post("Runtime.releaseObject", { objectId });
  }
}
