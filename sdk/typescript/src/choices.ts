import type { MatchInfo } from "./generated.ts";

export interface Choice {
  value?: string;
  label?: string;
  index?: number;
}

const fold = (text: string): string => text.replace(/\s+/g, " ").trim().toLowerCase();

/** The text by which `browser_select`, which tries labels before values, takes this option and no other. */
export function nameOf({ value, label, index }: Choice, matches: MatchInfo[]): string | undefined {
  const all = matches.map(({ fields = {} }, at) => ({ at, label: fields[".label"] ?? "", value: fields[".value"] }));
  const placed = all.filter((it) => (value ?? it.value) === it.value && (index ?? it.at) === it.at);
  const own = placed.find((it) => (label ?? it.label) === it.label) ??
    placed.find((it) => fold(it.label) === fold(label ?? ""));
  const isByLabel = value === undefined && index === undefined;
  // A list may fetch its options once it is opened.
  if (isByLabel) return own?.label ?? (all.some((it) => it.value === label) ? undefined : label);
  return own?.value && !all.some((it) => it.label === own.value) ? own.value : own?.label;
}
