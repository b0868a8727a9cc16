import type { CdpSession, Protocol } from "./connection.ts";
import type { Deadline } from "./deadline.ts";
import type { Page } from "./page.ts";

// A browser with no screen finds no mouse, so a flag gives it one. That flag and touch emulation overwrite each other:
// turning touch off leaves no pointer at all, and a picture beyond the viewport makes Chrome apply the flag again.

export const MOUSE_FLAG =
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4";

const SPECK = { x: 0, y: 0, width: 1, height: 1, scale: 1 };
const touched = new WeakSet<CdpSession>();

/** Once it is off in all of a page's renderers, `restoreMouse` must follow. */
export async function setTouch(session: CdpSession, enabled: boolean, deadline: Deadline): Promise<void> {
  if (enabled) touched.add(session);
  else if (!touched.delete(session)) return;
  await session.send("Emulation.setTouchEmulationEnabled", { enabled }, deadline);
}

/** Takes a picture, in which and after which a touch screen is still one. */
export async function capture(
  page: Page,
  params: Protocol.Page.CaptureScreenshotRequest,
  deadline: Deadline,
): Promise<Protocol.Page.CaptureScreenshotResponse> {
  const keepTouch = (): void => {
    if (!params.captureBeyondViewport) return;
    for (const session of page.sessions) {
      if (touched.has(session)) session.post("Emulation.setTouchEmulationEnabled", { enabled: true });
    }
  };
  const picture = page.session.send("Page.captureScreenshot", params, deadline);
  keepTouch();
  return await picture.finally(keepTouch);
}

export async function restoreMouse(page: Page, deadline: Deadline): Promise<void> {
  await capture(page, { captureBeyondViewport: true, clip: SPECK }, deadline);
}
