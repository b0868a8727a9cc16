import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { urlMatcher } from "../../../../base/glob.ts";
import { LIMITS } from "../../../../base/limits.ts";
import { escaped, normalised } from "./spelling.ts";

// robots.txt, as RFC 9309 defines it.

interface Rule {
  allows: boolean;
  length: number;
  /** One for each of a path's spellings. */
  tests: ((path: string) => boolean)[];
}

/** The name that robots.txt may address. */
const AGENT = "axle";

/** A path as it is written, and with its reserved characters escaped: `?to=/a` and `?to=%2Fa` are one to a rule. */
function spellingsOf(path: string): string[] {
  const plain = normalised(path).replaceAll("$", "%24");
  return [
    plain,
    plain.replace(/\?.*/, (query) => `?${query.slice(1).replace(/[/?]/g, escaped)}`).replace(/[:@!&'()+,;=]/g, escaped),
  ];
}

function ruleOf(pattern: string, allows: boolean): Rule {
  const spellings = spellingsOf(pattern.replace(/\$$/, ""));
  const tests = spellings.map((it) => {
    if (!pattern.endsWith("$")) return urlMatcher(`${it}*`);
    return it.includes("*") ? urlMatcher(it) : (path: string) => path === it;
  });
  return { allows, length: normalised(pattern).length, tests };
}

export class Robots {
  readonly sitemaps: string[] = [];
  readonly gapMs: number;
  /** The one that decides comes first. */
  readonly #rules: Rule[];

  constructor(bytes: Uint8Array = new Uint8Array()) {
    const lines = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes.subarray(0, LIMITS.robotsBytes))
      .split(/[\r\n]+/);
    // Half a rule would say something else.
    if (bytes.length > LIMITS.robotsBytes) lines.pop();
    const groups = new Map<string, { rules: Rule[]; gapMs: number }>();
    let [agents, hasRules] = [new Set<string>(), false];
    for (const line of lines) {
      const [, key = "", rest = ""] = /^\s*([\w-]+)\s*:([^#]*)/.exec(line) ?? [];
      const [name, value] = [key.toLowerCase(), rest.trim()];
      if (name === "sitemap" && value) this.sitemaps.push(value);
      if (name === "user-agent") {
        if (hasRules) [agents, hasRules] = [new Set(), false];
        const agent = /^(\*(?!\S)|[\w-]*)/.exec(value.toLowerCase())?.[0] ?? "";
        if (agent === AGENT || agent === "*") agents.add(agent);
        if (agents.has(agent) && !groups.has(agent)) groups.set(agent, { rules: [], gapMs: 0 });
      }
      const isRule = name === "allow" || name === "disallow";
      hasRules ||= isRule;
      for (const group of agents.values().flatMap((it) => [groups.get(it)!])) {
        if (isRule && value) group.rules.push(ruleOf(value, name === "allow"));
        if (name === "crawl-delay" && Number.isFinite(Number(value))) group.gapMs = Number(value) * 1000;
      }
    }
    const { rules = [], gapMs = 0 } = groups.get(AGENT) ?? groups.get("*") ?? {};
    this.#rules = rules.sort((a, b) => b.length - a.length || Number(b.allows) - Number(a.allows));
    this.gapMs = gapMs;
  }

  allows(url: string): boolean {
    const path = url.replace(/^[^/]*\/\/[^/]*|#.*/gs, "");
    const spellings = spellingsOf(path.replaceAll("*", "%2A"));
    const rule = this.#rules.find(({ tests }) => spellings.some((it, index) => tests[index]?.(it)));
    return path === "/robots.txt" || (rule?.allows ?? true);
  }
}
