/// <reference lib="esnext.disposable" preserve="true" />
export { Axle, type AxleOptions } from "./client.ts";
export type { CallOptions } from "./connection.ts";
export type { Evidence } from "./element.ts";
export { AxleError, type ErrorCode, type Outcome } from "./errors.ts";
export * from "./generated.ts";
export { Frame, Page } from "./page.ts";
export { Query } from "./query.ts";
export { Session } from "./session.ts";
export { type ActionResult, type Criteria, Ref, Snapshot, type SnapshotSpec } from "./snapshot.ts";
