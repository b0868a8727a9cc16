import type { CdpSession } from "../../../cdp/connection.ts";
import { WORLD } from "../../../cdp/frames.ts";

/** A redirect may leave the origin, where only a navigation can follow it. */
const SOURCE = String.raw`navigation.addEventListener("navigate", async (event) => {
  const { downloadRequest, destination: { url } } = event;
  if (downloadRequest === null || !url.startsWith("http")) return;
  event.preventDefault();
  const response = await fetch(url, { redirect: "manual" }).catch(() => {});
  if (response?.type === "opaqueredirect") location.assign(url);
  if (!response?.ok) return;
  const given = /filename\*?=(?:utf-8'')?"?([^";]+)/i.exec(response.headers.get("content-disposition") ?? "")?.[1];
  const name = given || downloadRequest || new URL(url).pathname.split("/").pop();
  const download = await Promise.try(decodeURIComponent, name).catch(() => name);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download }).click();
  URL.revokeObjectURL(href);
})`;

/** Chrome intercepts the request of a `download` link only while no other is under way, so the page fetches each. */
export function fetchLinkDownloads(renderer: CdpSession): void {
  renderer.post("Page.addScriptToEvaluateOnNewDocument", { source: SOURCE, worldName: WORLD, runImmediately: true });
}
