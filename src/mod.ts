/**
 * axle as a library.
 *
 * ```ts
 * const runtime = new Runtime();
 * const client = runtime.connect(resolveConfig());
 * console.log((await dispatch(client, "browser_navigate", { url: "example.com" })).text);
 * await runtime.close();
 * ```
 *
 * @module
 */
export { Deadline } from "../cdp/deadline.ts";
export { resolveConfig, type Settings } from "./cli/settings.ts";
export { type Config, VERSION } from "./policy/config.ts";
export { ERROR_CODES, type ErrorCode, Failure, type Outcome } from "./base/errors.ts";
export { mcpServer } from "./serve/mcp_server.ts";
export { type Client, Runtime } from "./session/runtime.ts";
export { catalog, dispatch } from "./catalog.ts";
export type { DispatchOptions } from "./dispatch/dispatcher.ts";
export type { Reply, Tool } from "./dispatch/tool.ts";
