import type { Deadline } from "../../cdp/deadline.ts";
import { isFault } from "../../cdp/errors.ts";
import { invalid } from "../base/errors.ts";
import { clip, quote } from "../base/text.ts";
import type { BrowserContext } from "./browser_context.ts";

/** Gives or takes back some permissions, for one origin or for all. */
export async function setPermissions(
  { browser: { root }, id: browserContextId }: BrowserContext,
  names: string[],
  { granted, origin }: { granted: boolean; origin?: string },
  deadline: Deadline,
): Promise<void> {
  await Promise.all(names.map((name) => {
    const params = { browserContextId, origin, permission: { name }, setting: granted ? "granted" : "prompt" } as const;
    return root.send("Browser.setPermission", params, deadline).catch((error) => {
      if (!isFault(error, "protocol")) throw error;
      const hint = "Give names such as geolocation, notifications, clipboard-read, camera or microphone";
      throw Object.assign(invalid(`Cannot give the permission ${quote(clip(name, 60))}`, hint), {
        outcome: "not_done",
      });
    });
  }));
}
