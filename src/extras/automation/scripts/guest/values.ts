import { Finder } from "../../../../../sdk/typescript/src/finder.ts";

const MAX_DEPTH = 100;

/** A value as JSON can carry it, by the rules of `browser_evaluate`. */
export function plain(value: unknown, ancestors: unknown[] = []): unknown {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[function ${value.name || "anonymous"}]`;
  if (typeof value === "symbol" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  if (!value || typeof value !== "object") return value;
  if (value instanceof Promise) return "[a promise, which was not awaited]";
  if (value instanceof Finder) return `[${"target" in value ? value : "page"}]`;
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (ancestors.includes(value)) return "[circular]";
  if (ancestors.length >= MAX_DEPTH) return "[too deep]";
  const path = [...ancestors, value];
  if ("toJSON" in value && typeof value.toJSON === "function") return plain(value.toJSON(), path);
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, (item) => plain(item, path));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item, path)]));
}

export function printed(value: unknown): string {
  const data = plain(value);
  return typeof data === "object" ? JSON.stringify(data) : String(data);
}
