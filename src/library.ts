// What both entry points of the package export.
export { Deadline } from "../cdp/deadline.ts";
export { ERROR_CODES, type ErrorCode, Failure, type Outcome } from "./base/errors.ts";
export { catalog, dispatch } from "./catalog.ts";
export type { DispatchOptions, Reply, Tool } from "./dispatch/tool.ts";
export { type Config, VERSION } from "./policy/config.ts";
export { mcpServer } from "./serve/mcp_server.ts";
export { type Client, Runtime } from "./session/runtime.ts";
