import { userOf } from "./access.ts";
import type { App } from "./request_context.ts";
import type { HttpSettings } from "./settings.ts";

/** The console's one document. It holds no data, so it also goes with a 401, and then asks for the key. */
export function addConsole(app: App, settings: HttpSettings): void {
  app.on("GET", ["/", "/console/*"], async (c) => {
    const { HTML, CONTENT_POLICY } = await import("../../console/document.ts");
    const known = await userOf(c, settings) !== undefined;
    return c.html(HTML, known ? 200 : 401, {
      "content-security-policy": CONTENT_POLICY,
      "referrer-policy": "no-referrer",
      ...!known && { "www-authenticate": "Bearer" },
    });
  });
}
