import { clip, squash } from "../base/text.ts";
import { type Client, SHELL } from "./client.ts";
import type { Runtime } from "./runtime.ts";

// What a person would call each owner of sessions.

const ofRuntime = new WeakMap<Runtime, Map<string, string>>();

export function nameClient({ runtime, owner }: Client, name: string): void {
  const names = ofRuntime.get(runtime) ?? new Map<string, string>();
  const owners = new Set(runtime.sessions.map((it) => it.owner));
  for (const known of names.keys()) if (!owners.has(known)) names.delete(known);
  ofRuntime.set(runtime, names.set(owner, clip(squash(name), 100)));
}

export function clientName(runtime: Runtime, owner: string): string {
  return owner === SHELL ? "Shell" : ofRuntime.get(runtime)?.get(owner) ?? "Program";
}
