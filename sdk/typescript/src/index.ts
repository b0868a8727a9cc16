/// <reference lib="esnext.disposable" preserve="true" />
export { Axle, type AxleOptions, type SessionOptions } from "./client.ts";
export type { CallOptions } from "./connection.ts";
export { AxleError, type ErrorCode, type Outcome } from "./errors.ts";
export type { Carried } from "./evaluation.ts";
export { expect } from "./expect.ts";
export { Frame } from "./frame.ts";
export * from "./generated.ts";
export { Page } from "./page.ts";
export { Query, Query as Locator } from "./query.ts";
export { Session } from "./session.ts";
export { type ActionResult, type Criteria, Ref, Snapshot, type SnapshotSpec } from "./snapshot.ts";
export type { Dialog, Evidence } from "./tab.ts";
