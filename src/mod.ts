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
export { resolveConfig, type Settings } from "./cli/settings.ts";
export * from "./library.ts";
