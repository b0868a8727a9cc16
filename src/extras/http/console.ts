import { catalog, dispatch } from "../../catalog.ts";
import { userOf } from "./access.ts";
import { checkMayUse } from "./live.ts";
import { type App, jsonBody } from "./request_context.ts";
import type { HttpSettings } from "./settings.ts";

/** The console's one document. It holds no data, so it also goes with a 401, and then asks for the key. */
export function addConsole(app: App, settings: HttpSettings): void {
  app.on("GET", ["/", "/console/*"], async (c) => {
    const { HTML, CONTENT_POLICY } = await import("../console/document.ts");
    const known = await userOf(c, settings) !== undefined;
    return c.html(HTML, known ? 200 : 401, {
      "content-security-policy": CONTENT_POLICY,
      "referrer-policy": "no-referrer",
      ...!known && { "www-authenticate": "Bearer" },
    });
  });
}

/** The routes that the console's page calls. */
export function addConsoleCalls(app: App): void {
  app.post("/v1/console/tools/:name", async (c) => {
    const name = c.req.param("name");
    const { tenant: { client, door }, deadline } = c.var;
    const tool = catalog.get(name);
    if (tool) c.set("tool", name);
    // A person who opens a list has asked for it. Holding that would only fill the list of held actions.
    const confirmed = tool?.scope === "client" && tool.effect === "read";
    if (confirmed) checkMayUse(c, name, client.desk);
    // An approval is carried through, though the link to whoever gave it is lost.
    const options = { door, confirmed, deadline: name === "actions_confirm" ? undefined : deadline };
    return c.json(await dispatch(client, name, await jsonBody(c), options));
  });

  app.get("/v1/console/held/:id", async (c) => {
    const [id, { confirmations }] = [c.req.param("id"), c.var.tenant.runtime];
    return c.json(await confirmations.ending(id) ?? { how: "waiting", words: confirmations.get(id).summary });
  });
}
