// What every document's isolated world has from its start. The other modules are sent on first use.
export { call } from "./bridge.ts";
export * as changes from "./changes.ts";
export * as dom from "./dom.ts";
export * as fallbackName from "./fallback_name.ts";
export * as fields from "./fields.ts";
export * as find from "./find.ts";
export * as guard from "./guard.ts";
export * as pointer from "./pointer.ts";
export * as scan from "./scan.ts";
export * as settle from "./settle.ts";
export * as viewport from "./viewport.ts";
