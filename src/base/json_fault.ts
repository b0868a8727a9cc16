import { parse } from "@humanwhocodes/momoa";

/** Where a text stops being JSON, as in " at line 7". Engines either do not say, or quote what may be a secret. */
export function whereBroken(text: string): string {
  try {
    parse(text);
    return "";
  } catch (error) {
    const { line } = error as { line?: number };
    return line ? ` at line ${line}` : "";
  }
}
